//! The `cilvm` command.

#![forbid(unsafe_code)]

mod address_space;
mod arguments;
mod asm;
mod bundle;
mod compare;
mod console;
mod disasm;
mod failure;
mod grants;
mod inputs;
mod launch;
mod locale;
mod output;
mod page;
mod project;
mod run;
mod trace;
mod verify;
mod watchdog;

use arguments::{Arguments, Command};
use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, Parser};
use failure::Failure;
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let outcome = match parse_arguments().command {
        Command::Run(arguments) => run::run(&arguments),
        Command::Verify(arguments) => verify::verify(&arguments),
        Command::Asm(arguments) => asm::asm(&arguments),
        Command::Disasm(arguments) => disasm::disasm(&arguments),
        Command::Trace(arguments) => trace::trace(&arguments),
        Command::Compare(arguments) => compare::compare(&arguments),
        Command::Bundle(arguments) => bundle::bundle(&arguments),
        Command::Completions { shell } => completions(shell),
    };
    outcome.unwrap_or_else(Failure::report)
}

fn parse_arguments() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|mut error| {
        if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
            && Path::new(word).is_file()
        {
            let tip = format!("to run this file, use 'cilvm run {word}'");
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
        }
        error.exit()
    })
}

fn completions(shell: clap_complete::Shell) -> Result<ExitCode, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "cilvm", &mut script);
    output::print(&script).map(|()| ExitCode::SUCCESS)
}
