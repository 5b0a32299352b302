//! `cilvm bundle`

use crate::arguments::BundleCommand;
use crate::failure::Failure;
use crate::{output, project};
use std::process::ExitCode;

pub fn bundle(arguments: &BundleCommand) -> Result<ExitCode, Failure> {
    let program = [project::program_at(&arguments.file)?];
    let bundle = arguments.loading.read(&program)?.bundle(&arguments.loading.engine()?)?;
    output::diagnostics(&bundle.warnings);
    output::protect_inputs(&arguments.output.join(&bundle.main), &program)?;
    for (path, content) in &bundle.files {
        let file = arguments.output.join(path);
        let folder = file.parent().unwrap_or(&arguments.output);
        std::fs::create_dir_all(folder).map_err(|error| Failure::Unwritable { path: folder.to_owned(), error })?;
        output::write_file(&file, content)?;
    }
    for sentence in &bundle.missing {
        output::note(&format!("the bundle lacks an assembly. {}", cilvm::printable(sentence)));
    }
    Ok(ExitCode::SUCCESS)
}
