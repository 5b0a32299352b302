//! The `cilvm` command.

#![forbid(unsafe_code)]

mod arguments;
mod asm;
mod compare;
mod console;
mod disasm;
mod failure;
mod inputs;
mod methods;
mod output;
mod page;
mod run;
mod trace;
mod translated;
mod verify;

use arguments::{Arguments, Command};
use clap::{CommandFactory, Parser};
use failure::Failure;
use std::process::ExitCode;

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Run(arguments) => run::run(&arguments),
        Command::Verify(arguments) => verify::verify(&arguments),
        Command::Asm(arguments) => asm::asm(&arguments),
        Command::Disasm(arguments) => disasm::disasm(&arguments),
        Command::Trace(arguments) => trace::trace(&arguments),
        Command::Compare(arguments) => compare::compare(&arguments),
        Command::Completions { shell } => completions(shell),
    };
    outcome.unwrap_or_else(Failure::report)
}

fn completions(shell: clap_complete::Shell) -> Result<ExitCode, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "cilvm", &mut script);
    output::print(&script).map(|()| ExitCode::SUCCESS)
}
