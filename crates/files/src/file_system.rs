//! A guest's operations on paths: each finds the mount, checks the grant and the quota, and asks the volume.

use crate::error::{FileError, Result};
use crate::grants::{Files, Mount};
use crate::quota::Ledger;
use crate::volume::{Change, Creation, Entry, Kind, Opening, Status};
use crate::{OpenFile, path};
use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::SystemTime;

const PERMISSION_BITS: u32 = 0o777;

/// The status of a folder that only leads to what is granted.
const PASSAGE: Status = Status {
    kind: Kind::Folder,
    length: 0,
    mode: 0o555,
    modified: SystemTime::UNIX_EPOCH,
    accessed: SystemTime::UNIX_EPOCH,
    identity: (0, 0),
    links: 1,
};

/// A guest's view of its [`Files`]. Paths are absolute and untrusted. Clones share the folders and the quota.
///
/// `now` is the guest's clock, which dates what changes in a folder in memory.
#[derive(Clone)]
pub struct FileSystem(Arc<Shared>);

struct Shared {
    files: Files,
    ledger: Ledger,
}

/// A path, as a mount and the names that lead down from its root.
struct Place<'a> {
    mount: &'a Mount,
    names: Vec<&'a str>,
    /// Whether the path ends with a slash, so that it can name only a folder.
    is_folder: bool,
}

impl Place<'_> {
    fn status(&self, follows_link: bool) -> Result<Status> {
        self.mount.volume.status(&self.names, follows_link)
    }
}

impl From<Files> for FileSystem {
    fn from(files: Files) -> FileSystem {
        FileSystem(Arc::new(Shared { ledger: Ledger::new(files.quota), files }))
    }
}

impl FileSystem {
    /// Where the guest's relative paths start at first.
    pub fn working_directory(&self) -> String {
        path::absolute(&self.0.files.working_directory)
    }

    /// What is at a path. The folders above a grant or the working directory exist, but cannot be listed or changed.
    pub fn status(&self, path: &str, follows_link: bool) -> Result<Status> {
        let status = self.find(path).and_then(|place| place.status(follows_link));
        let names = path::names(path)?;
        let leads_to_grant = || self.0.files.mounts.iter().any(|mount| path::holds(&names, &mount.names));
        match status {
            Err(FileError::NotGranted) if path::holds(&names, &self.0.files.working_directory) => Ok(PASSAGE),
            Err(FileError::NotGranted | FileError::NotFound) if leads_to_grant() => Ok(PASSAGE),
            status => status,
        }
    }

    /// Changes a time or the mode of a file or folder.
    pub fn change(&self, path: &str, change: Change) -> Result<()> {
        let place = self.find(path)?;
        place.mount.access.permit_change(change)?;
        place.mount.volume.change(&place.names, change)
    }

    /// The entries of a folder, with the grants that are mounted in it.
    pub fn list(&self, path: &str) -> Result<impl Iterator<Item = Result<Entry>> + use<>> {
        let place = self.find(path)?;
        let names = path::names(path)?;
        let below = self.0.files.mounts.iter().filter(|mount| path::holds(&names, &mount.names));
        let mounted: BTreeSet<String> = below.filter_map(|mount| mount.names.get(names.len()).cloned()).collect();
        let own = match place.mount.volume.list(&place.names) {
            Err(FileError::NotFound) if !mounted.is_empty() => Box::new(std::iter::empty()),
            own => own?,
        };
        let folders = mounted.clone().into_iter().map(|name| Ok(Entry { name, kind: Kind::Folder }));
        Ok(own.filter(move |entry| !entry.as_ref().is_ok_and(|entry| mounted.contains(&entry.name))).chain(folders))
    }

    /// Opens a regular file.
    pub fn open(&self, path: &str, opening: Opening, now: SystemTime) -> Result<OpenFile> {
        let place = self.find(path)?;
        let ledger = &self.0.ledger;
        let creates = match opening.creation {
            Creation::Never => false,
            Creation::IfMissing => place.status(true).is_err(),
            Creation::Always => true,
        };
        if creates && place.is_folder {
            return Err(FileError::IsAFolder);
        }
        if opening.writes || creates {
            place.mount.access.permit_writing()?;
        }
        let slot = ledger.claim_open_file()?;
        let entry = if creates { ledger.claim_entry()? } else { None };
        // What was not paid for must not be made, even if the file has gone since it was seen.
        let creation = if creates { opening.creation } else { Creation::Never };
        let opening = Opening { creation, mode: opening.mode & PERMISSION_BITS, ..opening };
        let file = place.mount.volume.open(&place.names, opening, now)?;
        let account = if opening.writes || creates { ledger.account(&file.status()?, entry) } else { None };
        Ok(OpenFile { file, opening, access: place.mount.access, account, _slot: slot })
    }

    /// Makes one folder, in a folder that exists.
    pub fn create_folder(&self, path: &str, mode: u32, now: SystemTime) -> Result<()> {
        self.create(path, |place| place.mount.volume.create_folder(&place.names, mode & PERMISSION_BITS, now))
    }

    /// Makes a symbolic link. Its target must be relative, and have no `..`.
    pub fn create_link(&self, path: &str, target: &str) -> Result<()> {
        self.create(path, |place| place.mount.volume.create_link(&place.names, target))
    }

    /// The target of a symbolic link, unless it is absolute: that would be a path of the host's.
    pub fn read_link(&self, path: &str) -> Result<String> {
        let place = self.find(path)?;
        place.mount.volume.read_link(&place.names)
    }

    /// Removes a file, a link or an empty folder.
    pub fn remove(&self, path: &str) -> Result<()> {
        let place = self.find_to_change(path)?;
        let status = place.status(false)?;
        match status.kind {
            Kind::Folder => place.mount.volume.remove_folder(&place.names)?,
            _ => place.mount.volume.remove_file(&place.names)?,
        }
        self.0.ledger.note_removal(&status);
        Ok(())
    }

    /// Moves a file or folder within one grant. It replaces a file or an empty folder at `to`.
    pub fn rename(&self, from: &str, to: &str) -> Result<()> {
        let from = self.find_to_change(from)?;
        let to = self.find_to_change(to)?;
        let moved = from.status(false)?;
        if to.is_folder && moved.kind == Kind::File {
            return Err(FileError::NotAFolder);
        }
        if !std::ptr::eq(from.mount, to.mount) {
            return Err(FileError::CrossesVolumes);
        }
        let replaced = to.status(false).ok().filter(|replaced| replaced.identity != moved.identity);
        from.mount.volume.rename(&from.names, &to.names)?;
        if let Some(replaced) = replaced {
            self.0.ledger.note_removal(&replaced);
        }
        Ok(())
    }

    fn create(&self, path: &str, make: impl FnOnce(&Place) -> Result<()>) -> Result<()> {
        if self.status(path, false).is_ok() {
            return Err(FileError::Exists);
        }
        let place = self.find_to_change(path)?;
        let entry = self.0.ledger.claim_entry()?;
        make(&place)?;
        self.0.ledger.account(&place.status(false)?, entry);
        Ok(())
    }

    /// Of the mounts that hold a path, the innermost serves it.
    fn find<'a>(&'a self, path: &'a str) -> Result<Place<'a>> {
        let mut names = path::names(path)?;
        let holders = self.0.files.mounts.iter().filter(|mount| path::holds(&mount.names, &names));
        let mount = holders.max_by_key(|mount| mount.names.len()).ok_or(FileError::NotGranted)?;
        let place = Place { mount, names: names.split_off(mount.names.len()), is_folder: path.ends_with('/') };
        if place.is_folder && place.status(true).is_ok_and(|status| status.kind != Kind::Folder) {
            return Err(FileError::NotAFolder);
        }
        Ok(place)
    }

    /// For making, moving or removing a name. The name of a granted folder itself is the host's.
    fn find_to_change<'a>(&'a self, path: &'a str) -> Result<Place<'a>> {
        let place = self.find(path)?;
        place.mount.access.permit_writing()?;
        if place.names.is_empty() { Err(FileError::Denied) } else { Ok(place) }
    }
}
