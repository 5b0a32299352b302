//! Every interpreter, plain and optimised, gives the same output, exceptions and backtraces for generated programs.
//! `compiled` holds machine code to more than that.

use crate::generator;
use crate::harness::{LIMITS, Mode, Transcript, instance, run_main, seeds};
use cilvm::{Ending, Engine, Module};
use std::fs;
use std::path::Path;

/// Far more than any generated program needs, unless a back end has broken one of its loops.
const FUEL: u64 = 200_000_000;

fn first_difference(wanted: &Transcript, got: &Transcript) -> String {
    match (1..).zip(wanted.output.lines().zip(got.output.lines())).find(|(_, (wanted, got))| wanted != got) {
        Some((number, (wanted, got))) => format!("line {number} of the output is {got:?}, not {wanted:?}"),
        None => format!("it ends with {:?} after {} lines", got.ending, got.output.lines().count()),
    }
}

/// Gives what they all printed.
fn compare(text: &str, stresses_collector: bool) -> Result<String, String> {
    Module::new(&Engine::new(), text).map_err(|why| format!("it is not valid: {why}"))?;
    let run = |mode: Mode| {
        let mut instance = instance(&mode.load(text), LIMITS, Some(FUEL));
        instance.stress_collector(stresses_collector);
        run_main(&mut instance, &[])
    };
    let mut runs = Mode::interpreters().map(|mode| (mode, run(mode)));
    let (_, wanted) = runs.next().unwrap();
    if wanted.ending != Ending::Exited(0) || wanted.output.contains("InvalidProgram") {
        return Err(format!("it fails, and ends with {:?}", wanted.ending));
    }
    match runs.find(|(_, got)| *got != wanted) {
        Some((mode, got)) => Err(format!("with {mode:?}, {}", first_difference(&wanted, &got))),
        None => Ok(wanted.output),
    }
}

#[test]
fn back_ends_agree_on_generated_programs() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("generated");
    fs::create_dir_all(&folder).unwrap();
    let (mut failures, mut backtraces) = (Vec::new(), 0);
    for seed in seeds(250) {
        // Saved first, so that it is there even after a panic.
        let (text, path) = (generator::program(seed), folder.join(format!("{seed}.il")));
        fs::write(&path, &text).unwrap();
        match compare(&text, seed % 16 == 0) {
            Ok(output) => {
                backtraces += output.matches(" in test.il:").count();
                if std::env::var_os("CILVM_KEEP").is_none() {
                    fs::remove_file(path).unwrap();
                }
            }
            Err(why) => failures.push(format!("{}: {why}", path.display())),
        }
    }
    assert!(failures.is_empty(), "{} programs failed:\n{}", failures.len(), failures.join("\n"));
    assert!(backtraces > 0, "no backtrace was compared");
}
