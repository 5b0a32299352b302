//! A tree of files in the host's memory.
//!
//! Folders refer to their entries through one table, so that nothing recurses however deep a guest makes the tree. An
//! open file holds its node, which therefore outlives its name, as on Unix.

use crate::error::{FileError, Result};
use crate::volume::{Change, Creation, Entries, Entry, Identity, Kind, Opening, Status, Volume, VolumeFile};
use crate::{lock, path};
use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

const UMASK: u32 = 0o022;
const OWNER_READS: u32 = 0o400;
const OWNER_WRITES: u32 = 0o200;
/// No real device has this number.
const DEVICE: u64 = u64::MAX;

/// A folder that exists only in memory. Clones share its files, so a host can fill it and read what a guest wrote.
///
/// ```
/// # use cilvm_files::*;
/// let folder = MemoryFolder::new();
/// folder.write("levels/1.txt", "start")?;
/// assert_eq!(folder.list("levels")?, ["1.txt"]);
/// assert_eq!(folder.read("levels/1.txt")?, b"start");
/// # Ok::<(), FileError>(())
/// ```
#[derive(Clone)]
pub struct MemoryFolder(Arc<Mutex<Tree>>);

type Listing = BTreeMap<String, Arc<Node>>;

struct Tree {
    root: Arc<Node>,
    /// The entries of each folder.
    listings: HashMap<Identity, Listing>,
}

struct Node {
    kind: Kind,
    state: Mutex<NodeState>,
}

struct NodeState {
    bytes: Vec<u8>,
    mode: u32,
    modified: SystemTime,
    accessed: SystemTime,
    times_open: usize,
    is_open_exclusively: bool,
}

struct MemoryFile(Arc<Node>);

impl MemoryFolder {
    /// An empty folder.
    pub fn new() -> MemoryFolder {
        let root = Node::new(Kind::Folder, 0o777, SystemTime::UNIX_EPOCH);
        let listings = HashMap::from([(root.identity(), Listing::new())]);
        MemoryFolder(Arc::new(Mutex::new(Tree { root, listings })))
    }

    /// Makes or replaces a file, and makes the folders that lead to it. This counts against no quota.
    pub fn write(&self, path: &str, content: impl Into<Vec<u8>>) -> Result<()> {
        let names = path::names(path)?;
        let mut tree = lock(&self.0);
        for depth in 1..names.len() {
            tree.find_or_add(&names[..depth], Kind::Folder, 0o777, SystemTime::UNIX_EPOCH)?;
        }
        let node = tree.find_or_add(&names, Kind::File, 0o666, SystemTime::UNIX_EPOCH)?;
        lock(&node.as_file()?.state).bytes = content.into();
        Ok(())
    }

    /// The content of a file.
    pub fn read(&self, path: &str) -> Result<Vec<u8>> {
        let tree = lock(&self.0);
        Ok(lock(&tree.find(&path::names(path)?)?.as_file()?.state).bytes.clone())
    }

    /// The names in a folder, sorted.
    pub fn list(&self, path: &str) -> Result<Vec<String>> {
        Ok(lock(&self.0).listing_at(&path::names(path)?)?.keys().cloned().collect())
    }

    pub(crate) fn is(&self, other: &MemoryFolder) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Default for MemoryFolder {
    fn default() -> MemoryFolder {
        MemoryFolder::new()
    }
}

impl std::fmt::Debug for MemoryFolder {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("MemoryFolder").finish_non_exhaustive()
    }
}

impl Node {
    fn new(kind: Kind, mode: u32, now: SystemTime) -> Arc<Node> {
        let state = NodeState {
            bytes: Vec::new(),
            mode: mode & !UMASK,
            modified: now,
            accessed: now,
            times_open: 0,
            is_open_exclusively: false,
        };
        Arc::new(Node { kind, state: Mutex::new(state) })
    }

    fn identity(&self) -> Identity {
        (DEVICE, std::ptr::from_ref(self).addr() as u64)
    }

    fn as_file(&self) -> Result<&Node> {
        if self.kind == Kind::File { Ok(self) } else { Err(FileError::IsAFolder) }
    }

    fn status(&self) -> Status {
        let state = lock(&self.state);
        Status {
            kind: self.kind,
            length: state.bytes.len() as u64,
            mode: state.mode,
            modified: state.modified,
            accessed: state.accessed,
            identity: self.identity(),
            links: 1,
        }
    }

    fn change(&self, change: Change) {
        let mut state = lock(&self.state);
        match change {
            Change::Mode(mode) => state.mode = mode,
            Change::Modified(time) => state.modified = time,
            Change::Accessed(time) => state.accessed = time,
        }
    }
}

impl Tree {
    fn listing(&self, folder: &Node) -> Result<&Listing> {
        self.listings.get(&folder.identity()).ok_or(FileError::NotAFolder)
    }

    fn find(&self, path: &[&str]) -> Result<&Arc<Node>> {
        path.iter().try_fold(&self.root, |folder, &name| self.listing(folder)?.get(name).ok_or(FileError::NotFound))
    }

    fn listing_at(&self, path: &[&str]) -> Result<&Listing> {
        self.listing(self.find(path)?)
    }

    /// The listing in which `path` belongs, and its name there.
    fn place<'a>(&mut self, path: &[&'a str]) -> Result<(&mut Listing, &'a str)> {
        let (&name, parent) = path.split_last().ok_or(FileError::Denied)?;
        let parent = self.find(parent)?.identity();
        Ok((self.listings.get_mut(&parent).ok_or(FileError::NotAFolder)?, name))
    }

    fn add(&mut self, path: &[&str], kind: Kind, mode: u32, now: SystemTime) -> Result<Arc<Node>> {
        if self.find(path).is_ok() {
            return Err(FileError::Exists);
        }
        let (listing, name) = self.place(path)?;
        let node = Node::new(kind, mode, now);
        listing.insert(name.to_owned(), Arc::clone(&node));
        if kind == Kind::Folder {
            self.listings.insert(node.identity(), Listing::new());
        }
        Ok(node)
    }

    fn find_or_add(&mut self, path: &[&str], kind: Kind, mode: u32, now: SystemTime) -> Result<Arc<Node>> {
        self.find(path).cloned().or_else(|_| self.add(path, kind, mode, now))
    }

    /// Removes a file or an empty folder, if it is of the kind that the caller expects.
    fn remove(&mut self, path: &[&str], expected: Kind) -> Result<()> {
        let node = Arc::clone(self.find(path)?);
        if expected == Kind::File {
            node.as_file()?;
        } else if !self.listing(&node)?.is_empty() {
            return Err(FileError::NotEmpty);
        }
        let (listing, name) = self.place(path)?;
        listing.remove(name);
        self.listings.remove(&node.identity());
        Ok(())
    }
}

impl Volume for MemoryFolder {
    fn status(&self, path: &[&str], _: bool) -> Result<Status> {
        Ok(lock(&self.0).find(path)?.status())
    }

    fn change(&self, path: &[&str], change: Change) -> Result<()> {
        lock(&self.0).find(path).map(|node| node.change(change))
    }

    fn list(&self, path: &[&str]) -> Result<Entries> {
        let entry = |(name, node): (&String, &Arc<Node>)| Ok(Entry { name: name.clone(), kind: node.kind });
        let entries: Vec<_> = lock(&self.0).listing_at(path)?.iter().map(entry).collect();
        Ok(Box::new(entries.into_iter()))
    }

    fn open(&self, path: &[&str], opening: Opening, now: SystemTime) -> Result<Box<dyn VolumeFile>> {
        let mut tree = lock(&self.0);
        let is_new = tree.find(path).is_err();
        let node = match opening.creation {
            Creation::Never => Arc::clone(tree.find(path)?),
            Creation::IfMissing => tree.find_or_add(path, Kind::File, opening.mode, now)?,
            Creation::Always => tree.add(path, Kind::File, opening.mode, now)?,
        };
        let mut state = lock(&node.as_file()?.state);
        let may = |permission| is_new || state.mode & permission != 0;
        if (opening.reads && !may(OWNER_READS)) || (opening.writes && !may(OWNER_WRITES)) {
            return Err(FileError::Denied);
        }
        if state.times_open > 0 && (state.is_open_exclusively || opening.is_exclusive) {
            return Err(FileError::Locked);
        }
        state.times_open += 1;
        state.is_open_exclusively = opening.is_exclusive;
        Ok(Box::new(MemoryFile(Arc::clone(&node))))
    }

    fn create_folder(&self, path: &[&str], mode: u32, now: SystemTime) -> Result<()> {
        lock(&self.0).add(path, Kind::Folder, mode, now).map(drop)
    }

    fn remove_file(&self, path: &[&str]) -> Result<()> {
        lock(&self.0).remove(path, Kind::File)
    }

    fn remove_folder(&self, path: &[&str]) -> Result<()> {
        lock(&self.0).remove(path, Kind::Folder)
    }

    fn rename(&self, from: &[&str], to: &[&str]) -> Result<()> {
        let mut tree = lock(&self.0);
        let node = Arc::clone(tree.find(from)?);
        if to.starts_with(from) {
            return if to == from { Ok(()) } else { Err(FileError::Invalid) };
        }
        if tree.find(to).is_ok() {
            tree.remove(to, node.kind)?;
        }
        let (listing, name) = tree.place(to)?;
        listing.insert(name.to_owned(), node);
        let (listing, name) = tree.place(from)?;
        listing.remove(name);
        Ok(())
    }

    fn create_link(&self, _: &[&str], _: &str) -> Result<()> {
        Err(FileError::NoLinks)
    }

    fn read_link(&self, path: &[&str]) -> Result<String> {
        lock(&self.0).find(path).and(Err(FileError::Invalid))
    }
}

impl NodeState {
    fn resize(&mut self, length: u64) -> Result<()> {
        let length = usize::try_from(length).map_err(|_| FileError::QuotaExceeded)?;
        self.bytes.try_reserve(length.saturating_sub(self.bytes.len())).map_err(|_| FileError::QuotaExceeded)?;
        self.bytes.resize(length, 0);
        // What a guest gives back to its quota must go back to the host.
        self.bytes.shrink_to(length.saturating_mul(2));
        Ok(())
    }
}

impl VolumeFile for MemoryFile {
    fn status(&self) -> Result<Status> {
        Ok(self.0.status())
    }

    fn change(&self, change: Change) -> Result<()> {
        self.0.change(change);
        Ok(())
    }

    fn read_at(&self, buffer: &mut [u8], offset: u64) -> Result<usize> {
        let state = lock(&self.0.state);
        let rest = &state.bytes[offset.min(state.bytes.len() as u64) as usize..];
        let count = rest.len().min(buffer.len());
        buffer[..count].copy_from_slice(&rest[..count]);
        Ok(count)
    }

    fn write_at(&self, bytes: &[u8], offset: u64, now: SystemTime) -> Result<()> {
        let mut state = lock(&self.0.state);
        let end = offset.saturating_add(bytes.len() as u64);
        if end > state.bytes.len() as u64 {
            state.resize(end)?;
        }
        state.bytes[offset as usize..end as usize].copy_from_slice(bytes);
        state.modified = now;
        Ok(())
    }

    fn set_length(&self, length: u64, now: SystemTime) -> Result<()> {
        let mut state = lock(&self.0.state);
        state.resize(length)?;
        state.modified = now;
        Ok(())
    }

    fn sync(&self) -> Result<()> {
        Ok(())
    }
}

impl Drop for MemoryFile {
    fn drop(&mut self) {
        lock(&self.0.state).times_open -= 1;
    }
}
