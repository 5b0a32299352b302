//! What a real folder and one in memory both do, and the plain data that they take and give.

use crate::error::Result;
use std::time::SystemTime;

/// What an entry of a folder is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A regular file.
    File,
    /// A folder.
    Folder,
    /// A symbolic link.
    Link,
    /// A pipe, a socket or a device. It is listed, but never opened.
    Special,
}

/// Tells one file from all others, whatever its names.
pub(crate) type Identity = (u64, u64);

/// What is known of a file or folder.
#[derive(Clone, Copy, Debug)]
pub struct Status {
    /// What it is.
    pub kind: Kind,
    /// In bytes.
    pub length: u64,
    /// Unix permission bits.
    pub mode: u32,
    /// When its content last changed.
    pub modified: SystemTime,
    /// When it was last read.
    pub accessed: SystemTime,
    pub(crate) identity: Identity,
    /// How many names it has.
    pub(crate) links: u64,
}

/// A name in a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// With U+FFFD for what is not Unicode.
    pub name: String,
    /// A link is not followed.
    pub kind: Kind,
}

/// A change to a [`Status`].
#[derive(Clone, Copy, Debug)]
pub enum Change {
    /// Sets [`Status::mode`].
    Mode(u32),
    /// Sets [`Status::modified`].
    Modified(SystemTime),
    /// Sets [`Status::accessed`].
    Accessed(SystemTime),
}

/// Whether opening a file makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Creation {
    /// It must exist.
    Never,
    /// It is made unless it exists.
    IfMissing,
    /// It must not exist.
    Always,
}

/// How to open a file.
#[derive(Clone, Copy, Debug)]
pub struct Opening {
    /// Whether it may be read.
    pub reads: bool,
    /// Whether it may be written.
    pub writes: bool,
    /// Whether it is made.
    pub creation: Creation,
    /// Whether it may not be open anywhere else meanwhile.
    pub is_exclusive: bool,
    /// The permission bits of a new file, before the host's umask.
    pub mode: u32,
}

pub(crate) type Entries = Box<dyn Iterator<Item = Result<Entry>>>;

/// A tree of files. A path is the names that lead down from its root, none of them `.` or `..`.
///
/// `now` is the guest's clock. It dates what changes in a volume that has no clock of its own.
pub(crate) trait Volume: Send + Sync {
    fn status(&self, path: &[&str], follows_link: bool) -> Result<Status>;
    fn change(&self, path: &[&str], change: Change) -> Result<()>;
    fn list(&self, path: &[&str]) -> Result<Entries>;
    fn open(&self, path: &[&str], opening: Opening, now: SystemTime) -> Result<Box<dyn VolumeFile>>;
    fn create_folder(&self, path: &[&str], mode: u32, now: SystemTime) -> Result<()>;
    fn remove_file(&self, path: &[&str]) -> Result<()>;
    fn remove_folder(&self, path: &[&str]) -> Result<()>;
    /// Replaces a file or an empty folder at `to`.
    fn rename(&self, from: &[&str], to: &[&str]) -> Result<()>;
    fn create_link(&self, path: &[&str], target: &str) -> Result<()>;
    fn read_link(&self, path: &[&str]) -> Result<String>;
}

/// An open file. It has no position: the guest keeps that.
pub(crate) trait VolumeFile: Send {
    fn status(&self) -> Result<Status>;
    fn change(&self, change: Change) -> Result<()>;
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> Result<usize>;
    fn write_at(&self, bytes: &[u8], offset: u64, now: SystemTime) -> Result<()>;
    fn set_length(&self, length: u64, now: SystemTime) -> Result<()>;
    fn sync(&self) -> Result<()>;
}
