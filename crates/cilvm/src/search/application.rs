//! The folder of a program, as `dotnet build` and `dotnet publish` lay it out.

use super::folder::{Folder, read_image};
use super::manifest::{Manifest, further_frameworks};
use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::OnceLock;

/// Nothing is read until an assembly is looked for, so a program that needs none starts no slower.
pub struct Application {
    /// The main file, which may be a symbolic link.
    main: PathBuf,
    layout: OnceLock<Layout>,
}

struct Layout {
    /// The main file with its links followed. Its manifests are beside it.
    real_main: PathBuf,
    /// That file's folder, and then the link's if that is another.
    folders: Vec<Folder>,
    /// The error is a sentence for the user.
    manifest: Result<Manifest, String>,
    further_frameworks: Vec<String>,
}

impl Application {
    pub fn new(main: PathBuf) -> Application {
        Application { main, layout: OnceLock::new() }
    }

    fn layout(&self) -> &Layout {
        self.layout.get_or_init(|| {
            let real_main = self.main.canonicalize().unwrap_or_else(|_| self.main.clone());
            let mut parents: Vec<_> = real_main.parent().into_iter().chain(self.main.parent()).collect();
            parents.dedup();
            let folders = parents.into_iter().map(Folder::new).collect();
            let manifest = Manifest::read(&real_main.with_extension("deps.json"));
            let further_frameworks = further_frameworks(&real_main.with_extension("runtimeconfig.json"));
            Layout { real_main, folders, manifest, further_frameworks }
        })
    }

    /// What the manifest lists comes first, since it may choose a version for this system from a subfolder.
    pub fn find(&self, name: &str) -> Result<Option<Cow<'static, [u8]>>, String> {
        let Layout { folders, manifest, .. } = self.layout();
        let listed = manifest.as_ref().map_err(String::clone)?.asset(name);
        let chosen =
            listed.zip(folders.first()).and_then(|(asset, folder)| read_image(&folder.path().join(&asset.path)));
        Ok(chosen.or_else(|| folders.iter().find_map(|folder| folder.read_assembly(name))))
    }

    pub fn folders(&self) -> &[Folder] {
        &self.layout().folders
    }

    /// The name and version of the package that the manifest has an assembly from.
    pub fn package_of(&self, name: &str) -> Option<&str> {
        self.layout().manifest.as_ref().ok()?.asset(name)?.package.as_deref()
    }

    /// The assemblies that the manifest lists, whether or not any code names them.
    pub fn listed_assemblies(&self) -> impl Iterator<Item = &str> {
        self.layout().manifest.iter().flat_map(Manifest::names)
    }

    /// The shared frameworks that it runs on besides the basic one.
    pub fn further_frameworks(&self) -> &[String] {
        &self.layout().further_frameworks
    }

    /// The file of its settings, which need not exist.
    pub fn runtime_config(&self) -> PathBuf {
        self.layout().real_main.with_extension("runtimeconfig.json")
    }
}
