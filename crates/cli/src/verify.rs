//! `cilvm verify`

use crate::arguments::{Format, VerifyCommand};
use crate::failure::{Failure, REFUSED};
use crate::output;
use cilvm::{Diagnostic, Strictness};
use serde_json::{Value, json};
use std::process::ExitCode;

pub fn verify(arguments: &VerifyCommand) -> Result<ExitCode, Failure> {
    let strictness = if arguments.strict { Strictness::Verifiable } else { Strictness::Valid };
    let program = arguments.loading.read(&arguments.files)?;
    let (diagnostics, code) = match program.verify(&arguments.loading.engine()?, strictness) {
        Ok(warnings) => (warnings, ExitCode::SUCCESS),
        Err(refusal) => (refusal.diagnostics, REFUSED.into()),
    };
    match arguments.format {
        Format::Text => {
            output::diagnostics(&diagnostics);
            if arguments.files.len() > 1 && diagnostics.iter().any(|found| found.code == "duplicate-entry-point") {
                output::note("files that are given together make one assembly; check separate programs one at a time");
            }
        }
        Format::Json => {
            let lines: String = diagnostics.iter().map(|diagnostic| format!("{}\n", to_json(diagnostic))).collect();
            output::print(lines.as_bytes())?;
        }
    }
    Ok(code)
}

fn to_json(diagnostic: &Diagnostic) -> Value {
    let labels = diagnostic.labels.iter().map(|label| {
        let location = label.location.as_ref();
        json!({
            "message": label.message,
            "offset": label.offset,
            "file": location.map(|location| &location.file),
            "line": location.map(|location| location.line),
            "column": location.map(|location| location.column),
        })
    });
    json!({
        "severity": if diagnostic.is_error() { "error" } else { "warning" },
        "code": diagnostic.code,
        "message": diagnostic.message,
        "method": diagnostic.method,
        "offset": diagnostic.offset,
        "file": diagnostic.file,
        "line": diagnostic.line,
        "column": diagnostic.column,
        "stack": diagnostic.stack,
        "labels": labels.collect::<Value>(),
        "help": diagnostic.help,
    })
}
