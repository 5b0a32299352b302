//! Finds the program that a project's folder or file stands for. It builds nothing.

use crate::failure::Failure;
use crate::inputs;
use std::io;
use std::path::{Path, PathBuf};

const PROJECT_EXTENSIONS: [&str; 3] = [".csproj", ".fsproj", ".vbproj"];
const RUNTIME_CONFIG_EXTENSION: &str = ".runtimeconfig.json";
/// As in `bin/x64/Debug/net10.0/linux-x64`.
const MAX_OUTPUT_DEPTH: usize = 4;

/// What `dotnet build` last made of a project, or the one program in a folder of output. Any other path is itself.
pub fn program_at(path: &Path) -> Result<PathBuf, Failure> {
    if has_any_extension(path, &PROJECT_EXTENSIONS) {
        return built_from(path);
    }
    if !path.is_dir() {
        return Ok(path.to_owned());
    }
    if let Some(project) = only_file(path, &PROJECT_EXTENSIONS)? {
        return built_from(&project);
    }
    match only_file(path, &[RUNTIME_CONFIG_EXTENSION])? {
        Some(config) => Ok(config.with_extension("").with_extension("dll")),
        None => Err(not_found(path, "the folder holds no project, and no program with a .runtimeconfig.json")),
    }
}

fn has_any_extension(path: &Path, extensions: &[&str]) -> bool {
    extensions.iter().any(|extension| path.as_os_str().as_encoded_bytes().ends_with(extension.as_bytes()))
}

fn not_found(path: &Path, reason: impl Into<String>) -> Failure {
    Failure::Unreadable { path: path.to_owned(), error: io::Error::new(io::ErrorKind::NotFound, reason.into()) }
}

fn only_file(folder: &Path, extensions: &[&str]) -> Result<Option<PathBuf>, Failure> {
    let entries = folder.read_dir().map_err(|error| Failure::Unreadable { path: folder.to_owned(), error })?;
    let mut files: Vec<_> =
        entries.flatten().map(|entry| entry.path()).filter(|file| has_any_extension(file, extensions)).collect();
    files.sort();
    match &files[..] {
        [one, another, ..] => Err(Failure::Usage(format!(
            "both `{}` and `{}` could be meant; name one program",
            one.display(),
            another.display()
        ))),
        _ => Ok(files.pop()),
    }
}

/// The newest copy of the project's assembly, in any configuration.
fn built_from(project: &Path) -> Result<PathBuf, Failure> {
    let file_name = format!("{}.dll", assembly_name(project)?);
    let mut folders = vec![project.with_file_name("bin")];
    // With `UseArtifactsOutput`, the projects of a repository build into one folder at its top.
    let artifacts = Path::new("artifacts/bin").join(project.file_stem().unwrap_or_default());
    let absolute = std::path::absolute(project).unwrap_or_else(|_| project.to_owned());
    folders.extend(absolute.ancestors().skip(1).map(|folder| folder.join(&artifacts)).find(|folder| folder.is_dir()));

    let mut builds = Vec::new();
    for _ in 0..=MAX_OUTPUT_DEPTH {
        let files = folders.iter().map(|folder| folder.join(&file_name));
        builds.extend(files.filter_map(|file| Some((file.metadata().ok()?.modified().ok()?, file))));
        folders = folders.iter().flat_map(|folder| output_folders(folder)).collect();
    }
    let newest = builds.into_iter().max().map(|(_, file)| file);
    newest.ok_or_else(|| not_found(project, format!("there is no {file_name} under `bin`; run `dotnet build` first")))
}

/// Those inside a folder, but for `ref`, whose assemblies have no code, and `publish`, which `dotnet build` leaves
/// stale.
fn output_folders(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let folders = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
    folders.filter(|entry| entry.file_name() != "ref" && entry.file_name() != "publish").map(|entry| entry.path())
}

/// The project's `AssemblyName`, which is its own name by default.
fn assembly_name(project: &Path) -> Result<String, Failure> {
    let bytes = inputs::read(project)?.bytes;
    let text = String::from_utf8_lossy(&bytes);
    let unsuitable =
        |error: roxmltree::Error| Failure::Unsuitable { path: project.to_owned(), reason: error.to_string() };
    let document = roxmltree::Document::parse(&text).map_err(unsuitable)?;
    let own_name = project.file_stem().unwrap_or_default().to_string_lossy();
    let mut written =
        document.descendants().filter(|node| node.has_tag_name("AssemblyName")).filter_map(|node| node.text());
    Ok(written
        .next_back()
        .map_or_else(|| own_name.to_string(), |name| name.trim().replace("$(MSBuildProjectName)", &own_name)))
}
