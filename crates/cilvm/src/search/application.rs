//! The folder of a program, as `dotnet build` and `dotnet publish` lay it out.

use super::config::RuntimeConfig;
use super::folder::{Folder, read_image};
use super::manifest::Manifest;
use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// Each file is read when it is first needed, so a program that needs none starts no slower.
///
/// The errors in it are sentences for the user.
pub struct Application {
    /// The main file, which may be a symbolic link.
    main: PathBuf,
    real_main: OnceLock<PathBuf>,
    folders: OnceLock<Vec<Folder>>,
    manifest: OnceLock<Result<Manifest, String>>,
    config: OnceLock<Result<RuntimeConfig, String>>,
}

impl Application {
    pub fn new(main: PathBuf) -> Application {
        Application {
            main,
            real_main: OnceLock::new(),
            folders: OnceLock::new(),
            manifest: OnceLock::new(),
            config: OnceLock::new(),
        }
    }

    /// The main file with its links followed. Its manifest and its settings are beside it.
    fn real_main(&self) -> &Path {
        self.real_main.get_or_init(|| self.main.canonicalize().unwrap_or_else(|_| self.main.clone()))
    }

    /// That file's folder, and then the link's if that is another.
    pub fn folders(&self) -> &[Folder] {
        self.folders.get_or_init(|| {
            let mut parents: Vec<_> = self.real_main().parent().into_iter().chain(self.main.parent()).collect();
            parents.dedup();
            parents.into_iter().map(Folder::new).collect()
        })
    }

    pub fn manifest(&self) -> Result<&Manifest, &str> {
        let manifest = self.manifest.get_or_init(|| Manifest::read(&self.real_main().with_extension("deps.json")));
        manifest.as_ref().map_err(String::as_str)
    }

    /// It need not exist.
    pub fn config_file(&self) -> PathBuf {
        self.real_main().with_extension("runtimeconfig.json")
    }

    pub fn config(&self) -> Result<&RuntimeConfig, &str> {
        self.config.get_or_init(|| RuntimeConfig::read(&self.config_file())).as_ref().map_err(String::as_str)
    }

    pub fn settings(&self) -> std::io::Result<&[(String, String)]> {
        Ok(&self.config().map_err(std::io::Error::other)?.settings)
    }

    /// What the manifest lists comes first, since it may choose a version for this system from a subfolder.
    pub fn find(&self, name: &str) -> Result<Option<Cow<'static, [u8]>>, &str> {
        let listed = self.manifest()?.asset(name).zip(self.folders().first());
        let chosen = listed.and_then(|(asset, folder)| read_image(&folder.path().join(&asset.path)));
        Ok(chosen.or_else(|| self.folders().iter().find_map(|folder| folder.read_assembly(name))))
    }
}
