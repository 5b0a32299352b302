//! The guest's paths, which are Unix paths on every host.

use crate::error::{FileError, Result};

/// Linux's limits, in bytes.
const MAX_PATH: usize = 4095;
const MAX_NAME: usize = 255;

/// The names that lead from the root to `path`. As in .NET, `..` is resolved as text, and stops at the root.
pub fn names(path: &str) -> Result<Vec<&str>> {
    if path.len() > MAX_PATH {
        return Err(FileError::NameTooLong);
    }
    let mut names = Vec::new();
    for name in path.split('/') {
        match name {
            "" | "." => {}
            ".." => _ = names.pop(),
            _ if name.len() > MAX_NAME => return Err(FileError::NameTooLong),
            _ if name.contains('\0') => return Err(FileError::Invalid),
            _ => names.push(name),
        }
    }
    Ok(names)
}

/// Whether the folder with the names `outer` is, or holds, what has the names `inner`.
pub fn holds(outer: &[impl AsRef<str>], inner: &[impl AsRef<str>]) -> bool {
    outer.len() <= inner.len() && outer.iter().zip(inner).all(|(left, right)| left.as_ref() == right.as_ref())
}

/// The absolute path that has these names.
pub fn absolute(names: &[String]) -> String {
    format!("/{}", names.join("/"))
}
