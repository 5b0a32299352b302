//! `cilvm disasm`

use crate::arguments::Disasm;
use crate::failure::Failure;
use crate::{inputs, output, translated};
use cilvm::front::{Options, assemble_unchecked};
use std::process::ExitCode;

pub fn disasm(arguments: &Disasm) -> Result<ExitCode, Failure> {
    let text = match arguments.backend {
        None => assembly_text(arguments)?,
        Some(_) => translated::list(arguments)?,
    };
    let path = arguments.output.as_deref().unwrap_or(inputs::STANDARD_STREAM.as_ref());
    output::protect_inputs(path, std::slice::from_ref(&arguments.file))?;
    output::write_file(path, text.as_bytes()).map(|()| ExitCode::SUCCESS)
}

fn assembly_text(arguments: &Disasm) -> Result<String, Failure> {
    let mut input = inputs::read(&arguments.file)?;
    if !input.is_image() {
        let assemble = |options: &Options| assemble_unchecked(vec![input.clone()], options);
        let (image, warnings) = arguments.loading.with_options(Options::default(), assemble)?;
        output::diagnostics(&warnings);
        input.bytes = image.into();
    }
    cilvm_asm::disassemble(&input.into_image()?)
        .map_err(|error| Failure::Unsuitable { path: arguments.file.clone(), reason: error.to_string() })
}
