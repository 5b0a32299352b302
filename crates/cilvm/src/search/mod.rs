//! Finds the assemblies that a program refers to and that were not given with it.

mod framework;

pub use framework::Framework;

use cilvm_loader::{AssemblySource, is_framework_assembly};
use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Gives the image of the assembly with a simple name.
pub type AssemblyResolver = dyn Fn(&str) -> Option<Vec<u8>> + Send + Sync;

/// The places to look in, in order.
#[derive(Clone, Default)]
pub struct Search {
    pub resolvers: Vec<Arc<AssemblyResolver>>,
    pub folders: Vec<PathBuf>,
    pub framework: Option<Framework>,
}

impl AssemblySource for Search {
    fn find(&self, name: &str) -> Result<Cow<'static, [u8]>, String> {
        // The name comes from the program, which must not lead us out of these folders.
        if name.contains(['/', '\\', ':']) {
            return Err("That is no name for an assembly.".to_owned());
        }
        let supplied = self.resolvers.iter().find_map(|resolve| resolve(name));
        if let Some(image) = supplied.or_else(|| self.folders.iter().find_map(|folder| read_assembly(folder, name))) {
            return Ok(image.into());
        }
        if !is_framework_assembly(name) {
            return Err(format!("Put {name}.dll beside the program, or give it with --reference."));
        }
        let Some(folder) = self.framework.as_ref().and_then(Framework::folder) else {
            return Err("It needs .NET's framework: install .NET 10, or name a folder with --framework.".to_owned());
        };
        let image = read_assembly(folder, name);
        image.map(Cow::Owned).ok_or_else(|| format!("The framework has no {name}.dll: put it beside the program."))
    }
}

fn read_assembly(folder: &Path, name: &str) -> Option<Vec<u8>> {
    let files = ["dll", "exe"].map(|kind| folder.join(format!("{name}.{kind}")));
    let contents = files.into_iter().filter(|file| file.is_file()).filter_map(|file| std::fs::read(file).ok());
    contents.into_iter().find(|bytes| bytes.starts_with(b"MZ"))
}
