//! `cilvm asm`

use crate::arguments::AsmCommand;
use crate::failure::Failure;
use crate::{inputs, output};
use cilvm::{Assembled, AssemblyKind, AssemblyOptions};
use std::path::Path;
use std::process::ExitCode;

/// Tells `dotnet` to run the program on whichever version of .NET is installed.
const RUNTIME_CONFIG: &str = r#"{
  "runtimeOptions": {
    "rollForward": "LatestMajor",
    "framework": { "name": "Microsoft.NETCore.App", "version": "8.0.0" }
  }
}
"#;

pub fn asm(arguments: &AsmCommand) -> Result<ExitCode, Failure> {
    let first = &arguments.files[0];
    if arguments.output.is_none() && first == Path::new(inputs::STANDARD_STREAM) {
        return Err(Failure::Usage("text from standard input has no name; give the output one with `-o`".into()));
    }
    let assembled = assemble(arguments)?;
    output::diagnostics(&assembled.warnings);
    let extension = if assembled.kind == AssemblyKind::Library { "dll" } else { "exe" };
    let path = arguments.output.clone().unwrap_or_else(|| first.with_extension(extension));
    output::protect_inputs(&path, &arguments.files)?;
    output::write_file(&path, &assembled.image)?;
    // One that is there already may hold the user's own settings.
    let config = path.with_extension("runtimeconfig.json");
    let is_assembly_file = path.symlink_metadata().is_ok_and(|found| found.is_file());
    if assembled.has_entry_point && is_assembly_file && !config.exists() {
        output::write_file(&config, RUNTIME_CONFIG.as_bytes())?;
    }
    Ok(ExitCode::SUCCESS)
}

fn assemble(arguments: &AsmCommand) -> Result<Assembled, Failure> {
    let texts = inputs::read_all(&arguments.files)?;
    if let Some(image) = texts.iter().find(|input| input.is_image()) {
        let reason = "it is an image, not text; `cilvm disasm` turns it into text".into();
        return Err(Failure::Unsuitable { path: image.name.as_str().into(), reason });
    }
    let file_name = arguments.output.as_deref().and_then(Path::file_name).and_then(|name| name.to_str());
    let options = AssemblyOptions {
        file_name: file_name.map(str::to_owned),
        kind: arguments.dll.then_some(AssemblyKind::Library).or(arguments.exe.then_some(AssemblyKind::Executable)),
        skips_checks: arguments.no_verify,
    };
    Ok(arguments.loading.surround(texts)?.assemble(&arguments.loading.engine()?, &options)?)
}
