//! One file of a program, in memory.

use super::{Refusal, bad_image};
use cilvm_metadata::Image;
use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Keeps an endless stream from filling memory.
const MAX_INPUT_BYTES: u64 = 512 << 20;

/// A file's name and content: ILAsm text, or an image.
#[derive(Clone, Debug)]
pub struct Input {
    /// What diagnostics and backtraces call it.
    pub name: String,
    /// The content.
    pub bytes: Cow<'static, [u8]>,
}

impl Input {
    /// Takes the bytes, or borrows static ones.
    pub fn new(name: impl Into<String>, bytes: impl Into<Cow<'static, [u8]>>) -> Input {
        Input { name: name.into(), bytes: bytes.into() }
    }

    /// Reads a file, and names the input by its path. One of over 512 MiB is refused as
    /// [`io::ErrorKind::FileTooLarge`].
    pub fn read(path: impl AsRef<Path>) -> io::Result<Input> {
        let file = File::open(&path)?;
        Ok(Input::new(path.as_ref().to_string_lossy(), read_to_limit(&file, file.metadata()?.len())?))
    }

    /// Reads a stream to its end, within the same limit.
    pub fn from_reader(name: impl Into<String>, stream: impl Read) -> io::Result<Input> {
        Ok(Input::new(name, read_to_limit(stream, 0)?))
    }

    /// Goes by the content, never by the name.
    pub fn is_image(&self) -> bool {
        self.bytes.starts_with(b"MZ")
    }

    pub(crate) fn into_image(self) -> Result<Image, Refusal> {
        Image::parse(self.bytes).map_err(|error| bad_image(&error, &self.name))
    }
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
