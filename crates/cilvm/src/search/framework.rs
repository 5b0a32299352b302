//! Microsoft's managed assemblies, and where an installed .NET keeps them.

use super::Folder;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

/// The major version of .NET whose core library ours stands in for.
const MAJOR_VERSION: u32 = 10;
/// The shared framework that every program runs on.
pub const BASIC_FRAMEWORK: &str = "Microsoft.NETCore.App";

/// A folder of .NET's own managed assemblies, such as `System.Text.Json.dll`, for what the built-in library lacks.
///
/// They run as guest code, inside the sandbox. Nothing is read until a program names something that needs them.
#[derive(Clone, Debug)]
pub struct Framework {
    folder: Arc<OnceLock<Option<Folder>>>,
}

impl Framework {
    /// The assemblies in a folder, such as `/usr/share/dotnet/shared/Microsoft.NETCore.App/10.0.0`.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Framework {
        Framework { folder: Arc::new(Some(Folder::new(folder)).into()) }
    }

    /// Those of the .NET 10 under `DOTNET_ROOT`, or else of the `dotnet` on `PATH`. It is looked for at first need.
    pub fn installed() -> Framework {
        Framework { folder: Arc::default() }
    }

    /// Where the assemblies are. `None` if no .NET 10 is installed.
    pub fn folder(&self) -> Option<&Path> {
        self.assemblies().map(Folder::path)
    }

    pub(crate) fn assemblies(&self) -> Option<&Folder> {
        self.folder.get_or_init(find_installed).as_ref()
    }

    /// The folder of another shared framework, if this one is part of an installation that has it.
    pub(crate) fn sibling(&self, name: &str) -> Option<Folder> {
        let versions = self.folder()?.parent().filter(|versions| versions.ends_with(BASIC_FRAMEWORK))?;
        newest_version(&versions.with_file_name(name))
    }
}

fn find_installed() -> Option<Folder> {
    let named = std::env::var_os("DOTNET_ROOT").filter(|root| !root.is_empty());
    named.and_then(|root| newest_runtime(root.as_ref())).or_else(|| newest_runtime(&root_on_path()?))
}

/// The folder that really holds the `dotnet` command, which is often reached through a link.
fn root_on_path() -> Option<PathBuf> {
    let command = format!("dotnet{}", std::env::consts::EXE_SUFFIX);
    let path = std::env::var_os("PATH")?;
    // An empty entry stands for the working directory, which is no place to take a framework from.
    let folders = std::env::split_paths(&path).filter(|folder| folder.is_absolute());
    let found = folders.map(|folder| folder.join(&command)).find(|file| file.is_file())?;
    Some(found.canonicalize().ok()?.parent()?.to_owned())
}

fn newest_runtime(root: &Path) -> Option<Folder> {
    newest_version(&root.join("shared").join(BASIC_FRAMEWORK))
}

fn newest_version(framework: &Path) -> Option<Folder> {
    let versions = framework.read_dir().ok()?.flatten();
    let ranked = versions.filter_map(|entry| Some((rank(entry.file_name().to_str()?)?, entry.path())));
    ranked.max().map(|(_, folder)| Folder::new(folder))
}

/// Orders the versions that suit us. A preview such as `10.0.0-rc.2` comes before its release.
fn rank(version: &str) -> Option<(u32, u32, bool)> {
    let numbers = version.split('-').next()?;
    let mut parts = numbers.split('.').map(|part| part.parse::<u32>().ok());
    let is_release = numbers == version;
    (parts.next()?? == MAJOR_VERSION).then_some((parts.next()??, parts.next()??, is_release))
}
