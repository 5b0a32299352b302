//! `cilvm disasm`

use crate::arguments::{BackendFlag, DisasmCommand};
use crate::failure::Failure;
use crate::{inputs, output};
use cilvm::{Inputs, Listing, Module};
use std::process::ExitCode;

pub fn disasm(arguments: &DisasmCommand) -> Result<ExitCode, Failure> {
    let files = std::slice::from_ref(&arguments.file);
    let program = arguments.loading.read(files)?;
    let text = match arguments.backend {
        None => assembly_text(program)?,
        Some(_) => translated_code(program, arguments)?,
    };
    let path = arguments.output.as_deref().unwrap_or(inputs::STANDARD_STREAM.as_ref());
    output::protect_inputs(path, files)?;
    output::write_file(path, text.as_bytes()).map(|()| ExitCode::SUCCESS)
}

fn assembly_text(program: Inputs) -> Result<String, Failure> {
    let disassembled = program.disassemble()?;
    output::diagnostics(&disassembled.warnings);
    Ok(disassembled.text)
}

fn translated_code(program: Inputs, arguments: &DisasmCommand) -> Result<String, Failure> {
    let engine = arguments.loading.engine()?.backend(BackendFlag::choose(arguments.backend)?);
    let module = Module::load(&engine.optimise(!arguments.plain).keep_listings(true), program)?;
    output::diagnostics(module.warnings());
    let listings = module.listings(|method| arguments.methods.accepts(method))?;
    if listings.is_empty() && !arguments.methods.names.is_empty() {
        return Err(Failure::Usage("no method with code matches --method".into()));
    }
    Ok(listings.iter().map(Listing::to_string).collect::<Vec<_>>().join("\n"))
}
