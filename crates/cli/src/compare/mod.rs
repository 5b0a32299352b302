//! `cilvm compare`
//!
//! [`measure`] runs a program on each back end, plain and optimised, in the [`replay`]ed surroundings that make its
//! runs comparable. [`report`] shows the figures.

mod measure;
mod replay;
mod report;

use crate::arguments::{CompareCommand, Format};
use crate::failure::{DISAGREED, Failure};
use crate::{output, page};
use measure::Halt;
use serde_json::Value;
use std::process::ExitCode;

pub fn compare(arguments: &CompareCommand) -> Result<ExitCode, Failure> {
    if let Some(path) = &arguments.html {
        output::protect_inputs(path, &arguments.files)?;
    }
    let prints_report = arguments.html.as_ref().is_none_or(|path| path != crate::inputs::STANDARD_STREAM);
    let input = replay::Recording::default();
    // A slip in the last file should not wait for the others to be timed.
    let subjects = arguments.files.iter().map(|file| measure::Subject::new(arguments, file, &input));
    let subjects = subjects.collect::<Result<Vec<_>, _>>()?;

    let mut comparisons = Vec::new();
    let mut code = ExitCode::SUCCESS;
    for subject in subjects {
        let comparison = match subject.compare() {
            Ok(comparison) => comparison,
            Err(Halt::Failed(failure)) => return Err(failure),
            Err(Halt::Stopped { variant, ending }) => {
                output::tell(format_args!("`{}` does not run to its end on {variant}:", subject.name()));
                code = arguments.limits.report(ending);
                continue;
            }
        };
        let text = match arguments.format {
            Format::Text => format!("{}{}", if comparisons.is_empty() { "" } else { "\n" }, report::text(&comparison)),
            Format::Json => format!("{}\n", report::json(&comparison)),
        };
        if prints_report {
            output::print(text.as_bytes())?;
        }
        if !comparison.agrees() {
            output::error(&format_args!("the runs of `{}` do not all give the same result", comparison.file));
            code = ExitCode::from(DISAGREED);
        }
        comparisons.push(comparison);
    }
    if prints_report && arguments.format == Format::Text && comparisons.len() > 1 {
        output::print(report::summary(&comparisons).as_bytes())?;
    }
    if let Some(path) = &arguments.html {
        let data = comparisons.iter().map(report::json).collect::<Value>();
        output::write_file(path, page::build(include_str!("page.html"), include_str!("page.js"), &data).as_bytes())?;
    }
    Ok(code)
}
