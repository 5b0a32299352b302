//! A folder of assemblies. Their names match in either case, as on .NET, whatever the file system does.

use crate::Input;
use std::borrow::Cow;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

/// Clones share what has been learnt of it.
#[derive(Clone, Debug)]
pub struct Folder {
    path: PathBuf,
    /// The names in it, by their lower case. It is listed only when a name is not found as it is spelled.
    names: Arc<OnceLock<HashMap<String, String>>>,
}

impl Folder {
    pub fn new(path: impl Into<PathBuf>) -> Folder {
        Folder { path: path.into(), names: Arc::default() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The image of `NAME`, or of `CULTURE/NAME.resources`.
    pub fn read_assembly(&self, name: &str) -> Option<Cow<'static, [u8]>> {
        match name.split_once('/') {
            Some((culture, satellite)) => Folder::new(self.entry(culture)?).read_assembly(satellite),
            None => ["dll", "exe"].iter().find_map(|kind| read_image(&self.entry(&format!("{name}.{kind}"))?)),
        }
    }

    /// The names of the folders inside it.
    pub fn subfolders(&self) -> impl Iterator<Item = &str> {
        self.names().values().map(String::as_str).filter(|name| self.path.join(name).is_dir())
    }

    fn entry(&self, name: &str) -> Option<PathBuf> {
        let as_spelled = self.path.join(name);
        if as_spelled.exists() {
            return Some(as_spelled);
        }
        self.names().get(&name.to_ascii_lowercase()).map(|listed| self.path.join(listed))
    }

    fn names(&self) -> &HashMap<String, String> {
        self.names.get_or_init(|| {
            let entries = self.path.read_dir().into_iter().flatten().flatten();
            let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
            names.map(|name| (name.to_ascii_lowercase(), name)).collect()
        })
    }
}

/// `None` unless the file is an image.
pub fn read_image(file: &Path) -> Option<Cow<'static, [u8]>> {
    // Opening a pipe or a device could wait for ever.
    let input = file.is_file().then(|| Input::read(file))?.ok()?;
    input.is_image().then_some(input.bytes)
}
