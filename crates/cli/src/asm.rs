//! `cilvm asm`

use crate::arguments::Asm;
use crate::failure::Failure;
use crate::{inputs, output};
use cilvm::Input;
use cilvm::front::{Options, assemble_unchecked};
use std::mem::ManuallyDrop;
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

pub fn asm(arguments: &Asm) -> Result<ExitCode, Failure> {
    let first = &arguments.files[0];
    if arguments.output.is_none() && first == Path::new(inputs::STANDARD_STREAM) {
        return Err(Failure::Usage("text from standard input has no name; give the output one with `-o`".into()));
    }
    let image = Input::new(first.to_string_lossy(), assemble(arguments)?).into_image()?;
    let extension = if image.is_library() { "dll" } else { "exe" };
    let path = arguments.output.clone().unwrap_or_else(|| first.with_extension(extension));
    output::protect_inputs(&path, &arguments.files)?;
    output::write_file(&path, image.bytes())?;
    // One that is there already may hold the user's own settings.
    let config = path.with_extension("runtimeconfig.json");
    let is_assembly_file = path.symlink_metadata().is_ok_and(|found| found.is_file());
    if image.entry_point().is_some() && is_assembly_file && !config.exists() {
        output::write_file(&config, RUNTIME_CONFIG.as_bytes())?;
    }
    Ok(ExitCode::SUCCESS)
}

fn assemble(arguments: &Asm) -> Result<Vec<u8>, Failure> {
    let texts = inputs::read_all(&arguments.files)?;
    if let Some(image) = texts.iter().find(|input| input.is_image()) {
        let reason = "it is an image, not text; `cilvm disasm` turns it into text".into();
        return Err(Failure::Unsuitable { path: image.name.as_str().into(), reason });
    }
    let output_name = arguments.output.as_deref().and_then(Path::file_name).and_then(|name| name.to_str());
    let library = (arguments.dll || arguments.exe).then_some(arguments.dll);
    let options = Options { output_name, library, verify: true, allow_library_gaps: true, ..Options::default() };
    if arguments.no_verify {
        let (image, warnings) =
            arguments.loading.with_options(options, |options| assemble_unchecked(texts, options))?;
        output::diagnostics(&warnings);
        return Ok(image);
    }
    let loaded = arguments.loading.load_inputs(texts, options)?;
    output::diagnostics(&loaded.warnings);
    if arguments.exe {
        loaded.entry_point(None)?;
    }
    // The process is about to end, which frees the loader's many small parts at once.
    Ok(ManuallyDrop::new(loaded).image().to_vec())
}
