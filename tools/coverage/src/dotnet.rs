//! Where the assemblies of the .NET installation under `DOTNET_ROOT` are.

use crate::Result;
use std::path::{Path, PathBuf};
use std::{env, fs};

const CORE_LIBRARY: &str = "System.Private.CoreLib.dll";

/// The SDK's folders of libraries that run on .NET 10, rather than on the .NET Framework.
const SDK_FOLDERS: [&str; 5] = ["", "FSharp", "Roslyn/bincore", "DotnetTools/dotnet-format", "Extensions"];

/// The reference assemblies, which declare the public surface.
pub fn reference_assemblies() -> Result<Vec<PathBuf>> {
    assemblies_in(&version_10("packs/Microsoft.NETCore.App.Ref")?.join("ref/net10.0"))
}

/// The assembly that holds the core types.
pub fn core_library() -> Result<PathBuf> {
    Ok(version_10("shared/Microsoft.NETCore.App")?.join(CORE_LIBRARY))
}

/// The assemblies that programs run on, the core library among them.
pub fn framework() -> Result<Vec<PathBuf>> {
    assemblies_in(&version_10("shared/Microsoft.NETCore.App")?)
}

/// The framework's other assemblies, and the SDK's libraries.
pub fn libraries() -> Result<Vec<PathBuf>> {
    let mut files = framework()?;
    files.retain(|file| !file.ends_with(CORE_LIBRARY));
    let sdk = version_10("sdk")?;
    for folder in SDK_FOLDERS {
        files.extend(assemblies_in(&sdk.join(folder))?);
    }
    Ok(files)
}

/// The newest folder of version 10 in a folder of versions.
fn version_10(versions: &str) -> Result<PathBuf> {
    let folder = Path::new(&env::var_os("DOTNET_ROOT").ok_or("DOTNET_ROOT is not set")?).join(versions);
    let is_10 = |path: &PathBuf| path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("10."));
    Ok(entries(&folder)?.into_iter().filter(is_10).max().ok_or(format!("{} has no version 10", folder.display()))?)
}

fn assemblies_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = entries(folder)?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "dll"));
    Ok(files)
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    entries.map(|entry| Ok(entry?.path())).collect()
}
