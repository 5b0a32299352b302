//! A file that a guest has open, with the checks that hold for as long as it is.

use crate::error::{FileError, Result};
use crate::grants::Access;
use crate::quota::{Account, Claim};
use crate::volume::{Change, Opening, Status, VolumeFile};
use std::sync::Arc;
use std::time::SystemTime;

/// An open file. Dropping it closes the file.
pub struct OpenFile {
    pub(crate) file: Box<dyn VolumeFile>,
    pub(crate) opening: Opening,
    /// That of its folder.
    pub(crate) access: Access,
    pub(crate) account: Option<Arc<Account>>,
    pub(crate) _slot: Claim,
}

impl OpenFile {
    /// Its length, times and mode.
    pub fn status(&self) -> Result<Status> {
        self.file.status()
    }

    /// Changes a time or the mode.
    pub fn change(&self, change: Change) -> Result<()> {
        self.access.permit_change(change)?;
        self.file.change(change)
    }

    /// Gives how many bytes it read, which is 0 at the end.
    pub fn read_at(&self, buffer: &mut [u8], offset: u64) -> Result<usize> {
        if self.opening.reads { self.file.read_at(buffer, offset) } else { Err(FileError::Denied) }
    }

    /// Writes all the bytes, or none if they would pass the quota.
    pub fn write_at(&self, bytes: &[u8], offset: u64, now: SystemTime) -> Result<()> {
        if bytes.is_empty() {
            return Ok(());
        }
        self.modify(offset.saturating_add(bytes.len() as u64), || self.file.write_at(bytes, offset, now))
    }

    /// Cuts the file, or extends it with zeros.
    pub fn set_length(&self, length: u64, now: SystemTime) -> Result<()> {
        self.modify(length, || self.file.set_length(length, now))
    }

    /// Waits until what was written is on the disk.
    pub fn sync(&self) -> Result<()> {
        if self.opening.writes { self.file.sync() } else { Ok(()) }
    }

    fn modify(&self, reach: u64, change: impl FnOnce() -> Result<()>) -> Result<()> {
        if !self.opening.writes {
            return Err(FileError::Denied);
        }
        match &self.account {
            Some(account) => account.pay_for(reach, || Ok(self.status()?.length), change),
            None => change(),
        }
    }
}
