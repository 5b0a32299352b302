//! Reads a program's files, and finds those that they include or refer to.

use crate::arguments::Loading;
use crate::failure::Failure;
use cilvm::{Engine, Framework, Input, Inputs};
use std::io;
use std::path::{Path, PathBuf};

/// The file name that stands for standard input or output.
pub const STANDARD_STREAM: &str = "-";

pub fn read(path: &Path) -> Result<Input, Failure> {
    let input = match path == STANDARD_STREAM {
        true => Input::from_reader("<stdin>", io::stdin()),
        false => Input::read(path),
    };
    input.map_err(|error| match error.kind() {
        io::ErrorKind::FileTooLarge => Failure::Unsuitable { path: path.to_owned(), reason: error.to_string() },
        _ => Failure::Unreadable { path: path.to_owned(), error },
    })
}

pub fn read_all(paths: &[PathBuf]) -> Result<Vec<Input>, Failure> {
    paths.iter().map(|path| read(path)).collect()
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

impl Loading {
    /// An engine with the framework that these flags name.
    pub fn engine(&self) -> Result<Engine, Failure> {
        let Some(folder) = &self.framework else { return Ok(Engine::new().framework(Framework::installed())) };
        folder.read_dir().map_err(|error| Failure::Unreadable { path: folder.clone(), error })?;
        Ok(Engine::new().framework(Framework::in_folder(folder)))
    }

    /// Reads the program in `files`, of which there is at least one, and its references.
    pub fn read(&self, files: &[PathBuf]) -> Result<Inputs, Failure> {
        self.surround(read_all(files)?)
    }

    /// Joins the inputs of a main assembly, of which there is at least one, with all that these flags name.
    pub fn surround(&self, mut main: Vec<Input>) -> Result<Inputs, Failure> {
        let (mut folders, files): (Vec<_>, Vec<_>) = self.references.iter().cloned().partition(|path| path.is_dir());
        let references = read_all(&files)?;
        let main_file = main[0].name.clone();
        folders.extend(main[1..].iter().chain(&references).map(|input| folder_of(input.name.as_ref()).to_owned()));
        let include_folders = self.includes.clone();
        let mut inputs = Inputs::new(main.remove(0))
            .application(main_file)
            .lenient(self.lenient)
            .includes(move |name, from| find_include(name, from.as_ref(), &include_folders));
        inputs = main.into_iter().fold(inputs, Inputs::text);
        inputs = references.into_iter().fold(inputs, Inputs::reference);
        inputs = folders.into_iter().fold(inputs, Inputs::folder);
        Ok(self.defines.iter().fold(inputs, Inputs::define))
    }
}

/// Looks beside the including file, and then in the `-I` folders.
fn find_include(name: &str, from: &Path, folders: &[PathBuf]) -> io::Result<Input> {
    // Text written on Windows separates folders with backslashes.
    let name = name.replace('\\', "/");
    let beside = folder_of(from).join(&name);
    let mut places = std::iter::once(beside.clone()).chain(folders.iter().map(|folder| folder.join(&name)));
    Input::read(places.find(|path| path.is_file()).unwrap_or(beside))
}
