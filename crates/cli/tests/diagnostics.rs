//! Checks the diagnostics of the files in `tests/cases`, and the examples in `docs/diagnostics.md`.
//!
//! In a file, `//~ CODE` or `//~ warning CODE` marks each line that must get a diagnostic, and no other line may get one.
//! After `: `, a mark gives words that the message or the help must hold. `// flags: ...` adds flags to `cilvm verify`.

mod common;

use common::{Outcome, cilvm, repository};
use serde_json::Value;
use std::fs;

fn setting<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    text.lines().find_map(|line| line.strip_prefix("// ")?.strip_prefix(name)?.strip_prefix(": "))
}

fn run_on(text: &str, command: &[&str]) -> Outcome {
    let flags = setting(text, "flags").unwrap_or_default().split_whitespace();
    cilvm(command.iter().copied().chain(flags).chain(["-"]), text.as_bytes())
}

fn check(folder: &str) {
    let files: Vec<_> = fs::read_dir(repository().join("tests/cases").join(folder)).unwrap().collect();
    assert!(!files.is_empty());
    for path in files.into_iter().map(|entry| entry.unwrap().path()) {
        let text = fs::read_to_string(&path).unwrap();
        let marks = (1..).zip(text.lines()).filter_map(|(number, line)| Some((number, line.split_once("//~ ")?.1)));
        let marks: Vec<_> = marks.map(|(number, mark)| (number, mark.split_once(": ").unwrap_or((mark, "")))).collect();
        let outcome = run_on(&text, &["verify", "--format", "json"]);
        let found: Vec<Value> = outcome.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        let summary = |diagnostic: &Value| {
            let severity = if diagnostic["severity"] == "warning" { "warning " } else { "" };
            format!("{} {severity}{}", diagnostic["line"], diagnostic["code"].as_str().unwrap())
        };
        let wanted: Vec<_> = marks.iter().map(|(number, (code, _))| format!("{number} {code}")).collect();
        assert_eq!(found.iter().map(summary).collect::<Vec<_>>(), wanted, "{}\n{}", path.display(), outcome.stdout);
        for (diagnostic, (_, (_, words))) in found.iter().zip(&marks) {
            let says = |field| diagnostic[field].as_str().is_some_and(|text| text.contains(words));
            assert!(says("message") || says("help"), "{}: no {words:?} in {diagnostic}", path.display());
        }
        let has_errors = found.iter().any(|diagnostic| diagnostic["severity"] == "error");
        assert_eq!(outcome.code, if has_errors { 65 } else { 0 }, "{}", path.display());
    }
}

#[test]
fn mistakes() {
    check("mistakes");
}

#[test]
fn strict() {
    check("strict");
}

#[test]
fn accepted() {
    check("accepted");
}

#[test]
fn the_manual_explains_every_code_with_an_example_that_causes_it() {
    let manual = fs::read_to_string(repository().join("docs/diagnostics.md")).unwrap();
    let mut explained = Vec::new();
    for (code, section) in manual.split("\n### ").skip(1).map(|section| section.split_once('\n').unwrap()) {
        explained.push(code);
        // This one takes two files, and has its test among those of the commands.
        if code != "mixed-inputs" {
            let example = section.split_once("```il\n").and_then(|rest| rest.1.split_once("```")).expect(code).0;
            let stderr = run_on(example, &[setting(example, "command").unwrap_or("verify")]).stderr;
            let errors: Vec<_> = stderr.lines().filter(|line| line.starts_with("error")).collect();
            assert!(matches!(*errors, [only] if only.starts_with(&format!("error[{code}]"))), "{code}: {stderr}");
        }
    }
    let mut codes: Vec<_> = cilvm::Diagnostic::check_codes().collect();
    codes.sort_unstable();
    explained.sort_unstable();
    assert_eq!(explained, codes);
}
