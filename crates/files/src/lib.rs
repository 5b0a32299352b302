//! The file system that a guest sees.
//!
//! A host describes its grants as [`Files`]: folders, each mounted at a Unix path of the guest's, to read or also to
//! write, and a [`Quota`]. The class library works on the [`FileSystem`] made of that. A guest is kept inside by
//! three layers:
//!
//! 1. [`FileSystem`] resolves `.` and `..` as text, finds the mount, and checks its access and the quota.
//! 2. A `Volume` does the work on a path relative to its root. It knows nothing of grants.
//! 3. For a real folder, `cap-std` has the operating system resolve that path beneath the folder, so no link leads out.
//!
//! Every operation touches one entry, or the bytes that it is given. Copying a file and deleting a tree are loops in
//! the guest, where they are metered and can be stopped. Nothing here knows of the VM.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod error;
mod file_system;
mod grants;
#[cfg(not(target_family = "wasm"))]
mod host;
mod memory;
mod open_file;
mod path;
mod quota;
mod volume;

pub use error::{FileError, GrantError};
pub use file_system::FileSystem;
pub use grants::{Access, Files};
pub use memory::MemoryFolder;
pub use open_file::OpenFile;
pub use quota::Quota;
pub use volume::{Change, Creation, Entry, Kind, Opening, Status};

use std::sync::{Mutex, MutexGuard, PoisonError};

/// No update here can panic halfway, so a poisoned lock still guards good data.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
