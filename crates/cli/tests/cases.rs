//! Runs the programs in `tests/cases` on every back end, optimised and plain. `docs/testing.md` describes the files.
//!
//! `CILVM_CASE=word` runs only the programs whose path holds that word.

mod common;

use cilvm::Backend;
use common::{Folder, Outcome, command, finish, repository};
use serde_json::Value;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The folders that `diagnostics.rs` checks. Their files are never run.
const NOT_RUN: [&str; 3] = ["accepted", "mistakes", "strict"];

/// Ends a case that hangs, unless it sets a timeout of its own.
const PATIENCE: [&str; 2] = ["--timeout", "120"];

/// The folders that test the runtime rather than the library, and so are also run under stress.
const OF_THE_RUNTIME: [&str; 4] = ["il", "language", "pitfalls", "stacks"];

/// The programs that allocate too much to collect at every allocation, among the folders that are run that way.
const TOO_BUSY_TO_STRESS: [&str; 2] = ["gc_churn", "deep_recursion"];

/// A case's variables, unless its `.needs` file gives others: invariant globalization, and no program on the path.
const VARIABLES: [(&str, &str); 2] = [("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"), ("PATH", "")];

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// `NAME` for `NAME.il`, `NAME.dll` and `NAME.debug.dll` alike.
fn case_name(path: &Path) -> &str {
    path.file_prefix().and_then(OsStr::to_str).unwrap()
}

fn programs(in_folder: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let folders = entries(&repository().join("tests/cases"));
    let folders = folders.iter().filter(|folder| !NOT_RUN.contains(&case_name(folder)) && in_folder(case_name(folder)));
    let is_program = |path: &PathBuf| path.extension().is_some_and(|end| end == "il" || end == "dll" || end == "exe");
    let programs: Vec<_> = folders.flat_map(|folder| entries(folder)).filter(is_program).collect();
    assert!(!programs.is_empty());
    programs
}

fn sidecar(program: &Path, extension: &str) -> Option<Vec<u8>> {
    fs::read(program.with_file_name(case_name(program)).with_extension(extension)).ok()
}

fn sidecar_text(program: &Path, extension: &str) -> Option<String> {
    sidecar(program, extension).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}

fn sidecar_json(program: &Path, extension: &str) -> Option<Value> {
    sidecar(program, extension).map(|json| serde_json::from_slice(&json).unwrap())
}

fn list<'a>(expectation: &'a Value, key: &str) -> impl Iterator<Item = &'a Value> {
    expectation[key].as_array().into_iter().flatten()
}

fn judge_exit(wanted: &[i64], outcome: &Outcome) -> Result<(), String> {
    match wanted.contains(&outcome.code.into()) {
        true => Ok(()),
        false => Err(format!("exit code {}, not in {wanted:?}: {:.400}", outcome.code, outcome.stderr.trim_end())),
    }
}

fn judge_output(wanted: &str, outcome: &Outcome) -> Result<(), String> {
    let (mut wanted, mut printed) = (wanted.split('\n'), outcome.stdout.split('\n'));
    let lines = std::iter::from_fn(|| Some((wanted.next(), printed.next())).filter(|pair| *pair != (None, None)));
    match (1..).zip(lines).find(|(_, (wanted, printed))| wanted != printed) {
        Some((number, (wanted, printed))) => Err(format!("line {number}: wanted {wanted:?}, got {printed:?}")),
        None => Ok(()),
    }
}

fn judge_failure(program: &Path, expectation: &Value, outcome: &Outcome) -> Result<(), String> {
    judge_exit(&list(expectation, "exit").filter_map(Value::as_i64).collect::<Vec<_>>(), outcome)?;
    let says = |words: &str| outcome.stderr.to_lowercase().contains(&words.to_lowercase());
    let places: Vec<_> = list(expectation, "lines").map(|line| format!("{}.il:{line}", case_name(program))).collect();
    if !places.is_empty() && !places.iter().any(|place| says(place)) {
        return Err(format!("standard error names none of {places:?}: {:.400}", outcome.stderr));
    }
    match list(expectation, "stderr").filter_map(Value::as_str).find(|words| !says(words)) {
        Some(words) => Err(format!("standard error lacks {words:?}: {:.400}", outcome.stderr)),
        None => Ok(()),
    }
}

/// `cilvm run`, with the flags and variables that a `.needs` file asks for.
fn command_with(needs: &Value) -> Result<Command, String> {
    let mut fields = needs.as_object().into_iter().flat_map(|fields| fields.keys());
    if let Some(field) = fields.find(|field| !["args", "env", "files"].contains(&field.as_str())) {
        return Err(format!("the .needs file has the unknown field {field:?}"));
    }
    let mut command = command();
    command.arg("run").args(list(needs, "args").filter_map(Value::as_str)).envs(VARIABLES);
    command.env_remove("DOTNET_ROOT");
    for (name, value) in needs["env"].as_object().into_iter().flatten() {
        command.env(name, value.as_str().unwrap());
    }
    if needs["files"] == true {
        command.args(["--dir", "."]);
    }
    Ok(command)
}

/// An empty folder that only the calling test uses.
fn working_folder() -> PathBuf {
    let Folder(path) = Folder::with(&format!("cases/{:?}", std::thread::current().id()), &[]);
    fs::create_dir_all(&path).unwrap();
    path
}

/// Gives what it wrote to standard error.
fn run(program: &Path, flags: &[&str]) -> Result<String, String> {
    let expectation = sidecar_json(program, "expect");
    let mut command = command_with(&sidecar_json(program, "needs").unwrap_or_default())?;
    command.args(expectation.iter().flat_map(|expectation| list(expectation, "args")).filter_map(Value::as_str));
    let lacking: Vec<_> = flags.iter().filter(|&flag| !command.get_args().any(|given| given == *flag)).collect();
    command.args(lacking);
    if !command.get_args().any(|argument| argument == PATIENCE[0]) {
        command.args(PATIENCE);
    }
    command.arg(program).current_dir(working_folder());
    let outcome = finish(&mut command, &sidecar(program, "in").unwrap_or_default());
    match &expectation {
        Some(expectation) => judge_failure(program, expectation, &outcome)?,
        None => judge_exit(&[sidecar_text(program, "exit").map_or(0, |code| code.trim().parse().unwrap())], &outcome)?,
    }
    match sidecar_text(program, "out") {
        Some(wanted) => judge_output(&wanted, &outcome)?,
        None if expectation.is_none() => return Err("the case has neither a .out nor a .expect file".to_owned()),
        None => {}
    }
    Ok(outcome.stderr)
}

/// Reports every failure, not only the first.
fn check_each(programs: &[PathBuf], test: impl Fn(&Path) -> Result<(), String>) {
    let word = std::env::var("CILVM_CASE").unwrap_or_default();
    let mut failures = Vec::new();
    for program in programs.iter().filter(|program| program.to_string_lossy().contains(&word)) {
        let name = program.strip_prefix(repository()).unwrap().display();
        failures.extend(test(program).err().map(|why| format!("{name} {why}")));
    }
    assert!(failures.is_empty(), "{} programs failed:\n{}", failures.len(), failures.join("\n"));
}

fn run_on(backend: Backend, program: &Path, flags: &[&str]) -> Result<String, String> {
    let choice = format!("--backend={}", backend.name());
    let flags = [&[choice.as_str()], flags].concat();
    run(program, &flags).map_err(|why| format!("{}: {why}", flags.join(" ")))
}

fn check(programs: Vec<PathBuf>, flags: &[&str]) {
    let on_each = |program: &Path| Backend::ALL.iter().try_for_each(|&it| run_on(it, program, flags).map(drop));
    check_each(&programs, on_each);
}

#[test]
fn optimised() {
    check(programs(|_| true), &["--verify-collector"]);
}

#[test]
fn plain() {
    check(programs(|_| true), &["--plain", "--verify-collector"]);
}

#[test]
fn collecting_at_every_allocation() {
    let mut programs = programs(|folder| OF_THE_RUNTIME.contains(&folder));
    programs.retain(|program| !TOO_BUSY_TO_STRESS.contains(&case_name(program)));
    check(programs, &["--stress-collector"]);
}

/// The values of some rows of `--stats`.
#[cfg(feature = "jit")]
fn statistics(backend: Backend, program: &Path, flags: &[&str]) -> Result<[Option<String>; 3], String> {
    let stderr = run_on(backend, program, &[flags, &["--stats", "--virtual-time"]].concat())?;
    let row = |name| stderr.lines().rev().find_map(|line| Some(line.strip_prefix(name)?.trim().to_owned()));
    Ok(["fuel ", "collections ", "hot but not compiled "].map(row))
}

/// Each program must also use the fuel and make the collections of the register back end, and have nothing refused.
#[cfg(feature = "jit")]
fn check_compiled(flag: &str) {
    check_each(&programs(|folder| OF_THE_RUNTIME.contains(&folder) || folder == "apps"), |program| {
        let [fuel, collections, _] = statistics(Backend::Register, program, &[])?;
        let none_refused = fuel.as_ref().map(|_| "0".to_owned());
        let wanted = [fuel, collections, none_refused];
        let got = statistics(Backend::Jit, program, &[flag])?;
        if got == wanted { Ok(()) } else { Err(format!("{flag}: {got:?}, not {wanted:?}")) }
    });
    check_each(&programs(|folder| folder == "threads"), |program| run_on(Backend::Jit, program, &[flag]).map(drop));
}

#[test]
#[cfg(feature = "jit")]
fn compiling_everything() {
    check_compiled("--compile=all");
}

#[test]
#[cfg(feature = "jit")]
fn entering_and_leaving_compiled_code_all_the_time() {
    check_compiled("--stress-compiler");
}
