//! What a host grants: which folders, where the guest finds them, and what it may do there.

use crate::error::{FileError, GrantError};
use crate::volume::{Change, Volume};
use crate::{MemoryFolder, Quota, path};
use std::sync::Arc;

/// A file with one of these would run with the host's rights, whoever started it.
const SET_USER_OR_GROUP: u32 = 0o6000;

/// What a guest may do in a folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// List and read.
    Read,
    /// Also make, change, move and delete.
    Write,
}

impl Access {
    pub(crate) fn permit_writing(self) -> Result<(), FileError> {
        if self == Access::Write { Ok(()) } else { Err(FileError::ReadOnly) }
    }

    pub(crate) fn permit_change(self, change: Change) -> Result<(), FileError> {
        self.permit_writing()?;
        match change {
            Change::Mode(mode) if mode & SET_USER_OR_GROUP != 0 => Err(FileError::Denied),
            _ => Ok(()),
        }
    }
}

/// Where a granted folder really is.
#[derive(Clone, Debug)]
enum Origin {
    /// With every link resolved.
    #[cfg(not(target_family = "wasm"))]
    Host(std::path::PathBuf),
    Memory(MemoryFolder),
}

impl Origin {
    fn holds(&self, inner: &Origin) -> bool {
        match (self, inner) {
            (Origin::Memory(outer), Origin::Memory(inner)) => outer.is(inner),
            #[cfg(not(target_family = "wasm"))]
            (Origin::Host(outer), Origin::Host(inner)) => inner.starts_with(outer),
            #[cfg(not(target_family = "wasm"))]
            _ => false,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Mount {
    /// Of the guest's path.
    pub names: Vec<String>,
    pub access: Access,
    pub volume: Arc<dyn Volume>,
    origin: Origin,
}

impl Mount {
    fn check_cannot_write(&self, inner: &Mount) -> Result<(), GrantError> {
        if self.access == Access::Write && inner.access == Access::Read && self.origin.holds(&inner.origin) {
            let read_only = path::absolute(&inner.names);
            return Err(GrantError::Overlaps { read_only, writable: path::absolute(&self.names) });
        }
        Ok(())
    }
}

impl std::fmt::Debug for Mount {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:?} at {} to {:?}", self.origin, path::absolute(&self.names), self.access)
    }
}

/// The folders that a guest may use, and its quota. At first there are none, and the working directory is `/`.
///
/// ```
/// # use cilvm_files::*;
/// let saves = MemoryFolder::new();
/// let mut files = Files::new();
/// files.grant_folder("src", "/sources", Access::Read)?;
/// files.grant_memory(&saves, "/saves", Access::Write)?;
/// files.set_working_directory("/saves")?;
/// files.set_quota(Quota { bytes: Some(1 << 20), open_files: 8 });
/// # Ok::<(), GrantError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Files {
    pub(crate) mounts: Vec<Mount>,
    pub(crate) working_directory: Vec<String>,
    pub(crate) quota: Quota,
}

impl Files {
    /// Grants nothing, with the default [`Quota`].
    pub fn new() -> Files {
        Files::default()
    }

    /// Grants a real folder, which the guest finds at `guest_path`. The folder is opened now.
    ///
    /// A relative `guest_path` starts from the working directory.
    #[cfg(not(target_family = "wasm"))]
    pub fn grant_folder(
        &mut self,
        folder: impl AsRef<std::path::Path>,
        guest_path: &str,
        access: Access,
    ) -> Result<(), GrantError> {
        let unopened = |source| GrantError::Unopened { path: folder.as_ref().to_owned(), source };
        let real_path = folder.as_ref().canonicalize().map_err(unopened)?;
        let volume = Arc::new(crate::host::HostFolder::open(&real_path).map_err(unopened)?);
        self.add(Mount { names: self.resolve(guest_path)?, access, volume, origin: Origin::Host(real_path) })
    }

    /// Grants a folder in memory, which the guest finds at `guest_path`.
    pub fn grant_memory(&mut self, folder: &MemoryFolder, guest_path: &str, access: Access) -> Result<(), GrantError> {
        let origin = Origin::Memory(folder.clone());
        self.add(Mount { names: self.resolve(guest_path)?, access, volume: Arc::new(folder.clone()), origin })
    }

    /// Sets where the guest's relative paths start. That grants nothing.
    pub fn set_working_directory(&mut self, guest_path: &str) -> Result<(), GrantError> {
        self.working_directory = self.resolve(guest_path)?;
        Ok(())
    }

    /// Replaces the quota.
    pub fn set_quota(&mut self, quota: Quota) {
        self.quota = quota;
    }

    fn resolve(&self, guest_path: &str) -> Result<Vec<String>, GrantError> {
        let start = if guest_path.starts_with('/') { &[] } else { self.working_directory.as_slice() };
        let whole = format!("{}/{guest_path}", path::absolute(start));
        let names = path::names(&whole).map_err(|_| GrantError::InvalidPath(guest_path.to_owned()))?;
        Ok(names.into_iter().map(str::to_owned).collect())
    }

    fn add(&mut self, mount: Mount) -> Result<(), GrantError> {
        for other in &self.mounts {
            if other.names == mount.names {
                return Err(GrantError::Taken(path::absolute(&mount.names)));
            }
            other.check_cannot_write(&mount)?;
            mount.check_cannot_write(other)?;
        }
        self.mounts.push(mount);
        Ok(())
    }
}
