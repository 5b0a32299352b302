//! `cilvm run`

use crate::arguments::Run;
use crate::failure::Failure;
use crate::output;
use cilvm::front::Options;
use std::process::ExitCode;

pub fn run(arguments: &Run) -> Result<ExitCode, Failure> {
    let loaded = arguments.loading.load(std::slice::from_ref(&arguments.file), Options::default())?;
    output::diagnostics(&loaded.warnings);
    loaded.entry_point(arguments.entry.as_deref())?;
    Err(Failure::Usage("this build has no back end to run the program on".into()))
}
