//! A real folder of the host's.
//!
//! Every path is resolved by `cap-std` beneath a handle of the folder. Only regular files and folders are ever opened,
//! because opening or reading a pipe or a device can wait for ever.

use crate::error::{FileError, Result};
use crate::volume::{Change, Creation, Entries, Entry, Kind, Opening, Status, Volume, VolumeFile};
use cap_fs_ext::{DirExt, MetadataExt, OpenOptionsMaybeDirExt, OpenOptionsSyncExt};
use cap_std::fs::{Dir, FileType, Metadata, OpenOptions};
use std::fs::{File, FileTimes};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

pub struct HostFolder(Dir);

impl HostFolder {
    pub fn open(path: &Path) -> io::Result<HostFolder> {
        Dir::open_ambient_dir(path, cap_std::ambient_authority()).map(HostFolder)
    }

    /// Opens a regular file or a folder.
    fn open_ordinary(&self, path: &Path, options: &mut OpenOptions) -> Result<File> {
        // Looking first spares a device the effects of being opened.
        if self.0.metadata(path).is_ok_and(|metadata| kind_of(metadata.file_type()) == Kind::Special) {
            return Err(FileError::Special);
        }
        // The entry may have been replaced since, so the open must not wait, and what it gives is checked too.
        let file = self.0.open_with(path, options.nonblock(true))?.into_std();
        if file.status()?.kind == Kind::Special { Err(FileError::Special) } else { Ok(file) }
    }
}

fn relative(path: &[&str]) -> PathBuf {
    if path.is_empty() { ".".into() } else { path.join("/").into() }
}

fn kind_of(file_type: FileType) -> Kind {
    if file_type.is_file() {
        Kind::File
    } else if file_type.is_dir() {
        Kind::Folder
    } else if file_type.is_symlink() {
        Kind::Link
    } else {
        Kind::Special
    }
}

fn status_of(metadata: &Metadata) -> Result<Status> {
    Ok(Status {
        kind: kind_of(metadata.file_type()),
        length: metadata.len(),
        mode: system::mode(metadata),
        modified: metadata.modified()?.into_std(),
        accessed: metadata.accessed()?.into_std(),
        identity: (metadata.dev(), metadata.ino()),
        links: metadata.nlink(),
    })
}

impl Volume for HostFolder {
    fn status(&self, path: &[&str], follows_link: bool) -> Result<Status> {
        let path = relative(path);
        status_of(&if follows_link { self.0.metadata(path) } else { self.0.symlink_metadata(path) }?)
    }

    /// Works through a handle, because `cap-std`'s own ways to do this would wait on a pipe.
    fn change(&self, path: &[&str], change: Change) -> Result<()> {
        let mut options = system::options_to_change();
        self.open_ordinary(&relative(path), options.maybe_dir(true))?.change(change)
    }

    fn list(&self, path: &[&str]) -> Result<Entries> {
        Ok(Box::new(self.0.read_dir(relative(path))?.map(|entry| {
            let entry = entry?;
            let mut kind = kind_of(entry.file_type()?);
            // Some file systems do not say what an entry is.
            if kind == Kind::Special {
                kind = kind_of(entry.metadata()?.file_type());
            }
            Ok(Entry { name: entry.file_name().to_string_lossy().into_owned(), kind })
        })))
    }

    fn open(&self, path: &[&str], opening: Opening, _: SystemTime) -> Result<Box<dyn VolumeFile>> {
        let mut options = system::options_to_open(opening);
        options.read(opening.reads).write(opening.writes || opening.creation != Creation::Never);
        options.create(opening.creation == Creation::IfMissing).create_new(opening.creation == Creation::Always);
        let file = self.open_ordinary(&relative(path), &mut options)?;
        if file.status()?.kind == Kind::Folder {
            return Err(FileError::IsAFolder);
        }
        system::share(&file, opening)?;
        Ok(Box::new(file))
    }

    fn create_folder(&self, path: &[&str], mode: u32, _: SystemTime) -> Result<()> {
        Ok(system::create_folder(&self.0, &relative(path), mode)?)
    }

    fn remove_file(&self, path: &[&str]) -> Result<()> {
        Ok(self.0.remove_file_or_symlink(relative(path))?)
    }

    fn remove_folder(&self, path: &[&str]) -> Result<()> {
        Ok(self.0.remove_dir(relative(path))?)
    }

    fn rename(&self, from: &[&str], to: &[&str]) -> Result<()> {
        Ok(self.0.rename(relative(from), &self.0, relative(to))?)
    }

    /// The host's own programs follow links anywhere. So a guest's may only lead down, even once it is moved.
    fn create_link(&self, path: &[&str], target: &str) -> Result<()> {
        if !Path::new(target).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
            return Err(FileError::Escapes);
        }
        Ok(DirExt::symlink(&self.0, target, relative(path))?)
    }

    fn read_link(&self, path: &[&str]) -> Result<String> {
        Ok(self.0.read_link(relative(path))?.to_string_lossy().into_owned())
    }
}

impl VolumeFile for File {
    fn status(&self) -> Result<Status> {
        status_of(&Metadata::from_file(self)?)
    }

    fn change(&self, change: Change) -> Result<()> {
        Ok(match change {
            Change::Mode(mode) => system::set_mode(self, mode),
            Change::Modified(time) => self.set_times(FileTimes::new().set_modified(time)),
            Change::Accessed(time) => self.set_times(FileTimes::new().set_accessed(time)),
        }?)
    }

    fn read_at(&self, buffer: &mut [u8], offset: u64) -> Result<usize> {
        Ok(system::read_at(self, buffer, offset)?)
    }

    fn write_at(&self, bytes: &[u8], offset: u64, _: SystemTime) -> Result<()> {
        Ok(system::write_at(self, bytes, offset)?)
    }

    fn set_length(&self, length: u64, _: SystemTime) -> Result<()> {
        Ok(self.set_len(length)?)
    }

    fn sync(&self) -> Result<()> {
        Ok(self.sync_all()?)
    }
}

#[cfg(unix)]
mod system {
    use super::{Dir, File, FileError, Metadata, OpenOptions, Opening, Path, Result, io};
    use cap_std::fs::{DirBuilder, DirBuilderExt, MetadataExt, OpenOptionsExt};
    use std::fs::{Permissions, TryLockError};
    use std::os::unix::fs::{FileExt, PermissionsExt};

    pub fn mode(metadata: &Metadata) -> u32 {
        metadata.mode() & 0o7777
    }

    pub fn set_mode(file: &File, mode: u32) -> io::Result<()> {
        file.set_permissions(Permissions::from_mode(mode))
    }

    pub fn options_to_change() -> OpenOptions {
        OpenOptions::new().read(true).clone()
    }

    pub fn options_to_open(opening: Opening) -> OpenOptions {
        OpenOptions::new().mode(opening.mode).clone()
    }

    /// Takes the advisory lock that .NET takes, so that the two keep each other out.
    pub fn share(file: &File, opening: Opening) -> Result<()> {
        match if opening.is_exclusive { file.try_lock() } else { file.try_lock_shared() } {
            Err(TryLockError::WouldBlock) => Err(FileError::Locked),
            // As in .NET, a file system that has no locks does without.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(()),
        }
    }

    pub fn create_folder(root: &Dir, path: &Path, mode: u32) -> io::Result<()> {
        root.create_dir_with(path, DirBuilder::new().mode(mode))
    }

    pub fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        file.read_at(buffer, offset)
    }

    pub fn write_at(file: &File, bytes: &[u8], offset: u64) -> io::Result<()> {
        file.write_all_at(bytes, offset)
    }
}

#[cfg(windows)]
mod system {
    use super::{Dir, File, Metadata, OpenOptions, Opening, Path, Result, io};
    use cap_std::fs::OpenOptionsExt;
    use std::io::{Seek, SeekFrom, Write};
    use std::os::windows::fs::FileExt;

    const FILE_READ_AND_WRITE_ATTRIBUTES: u32 = 0x180;
    const FILE_SHARE_NONE: u32 = 0;
    const OWNER_WRITES: u32 = 0o200;

    pub fn mode(metadata: &Metadata) -> u32 {
        let mode = if metadata.is_dir() { 0o555 } else { 0o444 };
        if metadata.permissions().readonly() { mode } else { mode | OWNER_WRITES }
    }

    pub fn set_mode(file: &File, mode: u32) -> io::Result<()> {
        let mut permissions = file.metadata()?.permissions();
        permissions.set_readonly(mode & OWNER_WRITES == 0);
        file.set_permissions(permissions)
    }

    pub fn options_to_change() -> OpenOptions {
        OpenOptions::new().access_mode(FILE_READ_AND_WRITE_ATTRIBUTES).clone()
    }

    pub fn options_to_open(opening: Opening) -> OpenOptions {
        let mut options = OpenOptions::new();
        if opening.is_exclusive {
            options.share_mode(FILE_SHARE_NONE);
        }
        options
    }

    /// Sharing was settled as the file was opened.
    pub fn share(_: &File, _: Opening) -> Result<()> {
        Ok(())
    }

    pub fn create_folder(root: &Dir, path: &Path, _: u32) -> io::Result<()> {
        root.create_dir(path)
    }

    pub fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        file.seek_read(buffer, offset)
    }

    pub fn write_at(mut file: &File, bytes: &[u8], offset: u64) -> io::Result<()> {
        file.seek(SeekFrom::Start(offset))?;
        file.write_all(bytes)
    }
}
