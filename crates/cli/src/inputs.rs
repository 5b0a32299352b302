//! Reads a program's files, and finds those that they include or refer to.

use crate::arguments::Loading;
use crate::failure::Failure;
use cilvm::front::{self, Input, Loaded, Options};
use cilvm::search::{Framework, Search};
use cilvm_loader::AssemblySource;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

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
    /// Reads and loads the program in `files`. These flags fill in the rest of `options`.
    pub fn load(&self, files: &[PathBuf], options: Options) -> Result<Loaded, Failure> {
        self.load_inputs(read_all(files)?, options)
    }

    pub fn load_inputs(&self, main: Vec<Input>, options: Options) -> Result<Loaded, Failure> {
        let references = read_all(&self.references)?;
        let folders: Vec<_> =
            main.iter().chain(&references).map(|input| folder_of(input.name.as_ref()).to_owned()).collect();
        let framework = Some(self.framework.as_ref().map_or_else(Framework::installed, Framework::in_folder));
        let assemblies: Arc<dyn AssemblySource> = Arc::new(Search { folders, framework });
        let options = Options { assemblies: Some(&assemblies), ..options };
        Ok(self.with_options(options, |options| front::load(main, references, options))?)
    }

    pub fn with_options<T>(&self, options: Options, act: impl FnOnce(&Options) -> T) -> T {
        let includes = |name: &str, from: &str| self.find_include(name, from.as_ref());
        act(&Options { lenient: self.lenient, defines: &self.defines, includes: Some(&includes), ..options })
    }

    /// Looks beside the including file, and then in the `-I` folders.
    fn find_include(&self, name: &str, from: &Path) -> io::Result<Input> {
        // Text written on Windows separates folders with backslashes.
        let name = name.replace('\\', "/");
        let beside = folder_of(from).join(&name);
        let mut places = std::iter::once(beside.clone()).chain(self.includes.iter().map(|folder| folder.join(&name)));
        read_file(&places.find(|path| path.is_file()).unwrap_or(beside))
    }
}
