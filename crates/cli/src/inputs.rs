//! Reads a program's files, and finds those that they include or refer to.

use crate::arguments::Loading;
use crate::failure::Failure;
use cilvm::{Engine, Framework, Input, Inputs};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The file name that stands for standard input or output.
pub const STANDARD_STREAM: &str = "-";
/// Keeps an endless stream from filling memory.
const MAX_INPUT_BYTES: u64 = 512 << 20;

pub fn read(path: &Path) -> Result<Input, Failure> {
    let input = match path == STANDARD_STREAM {
        true => read_to_limit(io::stdin(), 0).map(|bytes| Input::new("<stdin>", bytes)),
        false => read_file(path),
    };
    input.map_err(|error| match error.kind() {
        io::ErrorKind::FileTooLarge => Failure::Unsuitable { path: path.to_owned(), reason: error.to_string() },
        _ => Failure::Unreadable { path: path.to_owned(), error },
    })
}

pub fn read_all(paths: &[PathBuf]) -> Result<Vec<Input>, Failure> {
    paths.iter().map(|path| read(path)).collect()
}

fn read_file(path: &Path) -> io::Result<Input> {
    let file = File::open(path)?;
    Ok(Input::new(path.to_string_lossy(), read_to_limit(&file, file.metadata()?.len())?))
}

fn read_to_limit(stream: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    if expected <= MAX_INPUT_BYTES {
        let mut bytes = Vec::with_capacity(expected as usize + 1);
        if stream.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes)? as u64 <= MAX_INPUT_BYTES {
            return Ok(bytes);
        }
    }
    let reason = format!("the file is larger than the limit of {} MiB", MAX_INPUT_BYTES >> 20);
    Err(io::Error::new(io::ErrorKind::FileTooLarge, reason))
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
        let references = read_all(&self.references)?;
        let folders: Vec<_> =
            main.iter().chain(&references).map(|input| folder_of(input.name.as_ref()).to_owned()).collect();
        let include_folders = self.includes.clone();
        let mut inputs = Inputs::new(main.remove(0))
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
    read_file(&places.find(|path| path.is_file()).unwrap_or(beside))
}
