//! Finds the assemblies that a program refers to and that were not given with it.
//!
//! The loader asks by name, before the program starts and while it runs, and a guest can choose the name. So a name
//! only ever becomes a file name inside one of the granted folders, and nothing but an image is ever handed back.

mod application;
mod config;
mod folder;
mod framework;
mod json;
mod manifest;

pub use application::Application;
pub use folder::Folder;
pub use framework::Framework;

use cilvm_loader::{AssemblySource, is_framework_assembly};
use std::borrow::Cow;
use std::sync::Arc;

/// Gives the image of the assembly with a simple name.
pub type AssemblyResolver = dyn Fn(&str) -> Option<Vec<u8>> + Send + Sync;

/// The places to look in, in order.
#[derive(Clone, Default)]
pub struct Search {
    pub resolvers: Vec<Arc<AssemblyResolver>>,
    pub application: Option<Arc<Application>>,
    pub folders: Vec<Folder>,
    pub framework: Option<Framework>,
}

impl AssemblySource for Search {
    fn find(&self, name: &str) -> Result<Cow<'static, [u8]>, String> {
        if !is_assembly_name(name) {
            return Err("That is no name for an assembly.".to_owned());
        }
        if let Some(image) = self.resolvers.iter().find_map(|resolve| resolve(name)) {
            return Ok(image.into());
        }
        if let Some(application) = &self.application
            && let Some(image) = application.find(name)?
        {
            return Ok(image);
        }
        match self.folders.iter().find_map(|folder| folder.read_assembly(name)) {
            Some(image) => Ok(image),
            None if is_framework_assembly(name) => self.find_in_framework(name),
            None => self.find_in_further_frameworks(name).ok_or_else(|| self.advice_on_package(name)),
        }
    }
}

impl Search {
    fn find_in_framework(&self, name: &str) -> Result<Cow<'static, [u8]>, String> {
        let folder = self.framework_folder().map_err(str::to_owned)?;
        let found = folder.read_assembly(name).or_else(|| self.find_in_further_frameworks(name));
        found.ok_or_else(|| format!("The framework has no {name}.dll. {}", self.advice_on_package(name)))
    }

    /// The error is the advice for a program that needs one.
    pub fn framework_folder(&self) -> Result<&Folder, &'static str> {
        let granted = self.framework.as_ref().ok_or("It needs .NET's framework, which the host has not granted.")?;
        granted.assemblies().ok_or("It needs .NET's framework: install .NET 10, or name its folder with --framework.")
    }

    /// Looks in those that the application asks for besides the basic one, such as ASP.NET Core.
    fn find_in_further_frameworks(&self, name: &str) -> Option<Cow<'static, [u8]>> {
        let wanted = &self.application.as_ref()?.config().ok()?.further_frameworks;
        let mut folders = wanted.iter().filter_map(|further| self.framework.as_ref()?.sibling(further));
        folders.find_map(|folder| folder.read_assembly(name))
    }

    fn advice_on_package(&self, name: &str) -> String {
        let manifest = self.application.as_ref().and_then(|application| application.manifest().ok());
        match manifest.and_then(|manifest| manifest.asset(name)?.package.as_ref()) {
            Some(package) => {
                format!("It comes from the package {package}, which `dotnet publish` puts beside the program.")
            }
            None => format!("Put {name}.dll beside the program, or give it as a reference."),
        }
    }

    /// The names of the folders that may hold satellites.
    pub fn cultures(&self) -> Vec<String> {
        let beside = self.application.iter().flat_map(|application| application.folders());
        beside.chain(&self.folders).flat_map(Folder::subfolders).map(str::to_owned).collect()
    }
}

/// `NAME`, or `CULTURE/NAME.resources` for a satellite. As a path, neither leads out of a folder.
pub fn is_assembly_name(name: &str) -> bool {
    let is_culture = |culture: &str| culture.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    let is_file_name = |file: &str| !file.is_empty() && !file.contains(['/', '\\', ':', '\0']);
    match name.split_once('/') {
        Some((culture, file)) => {
            !culture.is_empty() && is_culture(culture) && is_file_name(file) && file.ends_with(".resources")
        }
        None => is_file_name(name),
    }
}
