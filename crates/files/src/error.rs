//! Why an operation or a grant fails.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

pub(crate) type Result<T> = std::result::Result<T, FileError>;

/// Why an operation on a guest's files failed.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum FileError {
    #[error("no such file or folder")]
    NotFound,
    #[error("a part of the path is not a folder")]
    NotAFolder,
    #[error("the path names a folder")]
    IsAFolder,
    #[error("the name is taken")]
    Exists,
    #[error("the folder is not empty")]
    NotEmpty,
    #[error("permission denied")]
    Denied,
    #[error("the path is in no granted folder")]
    NotGranted,
    #[error("the folder is granted only to read")]
    ReadOnly,
    #[error("a link leads out of the granted folder")]
    Escapes,
    #[error("the path names a pipe, a socket or a device")]
    Special,
    #[error("the file is in use")]
    Locked,
    #[error("the quota of bytes is used up")]
    QuotaExceeded,
    #[error("too many files are open")]
    TooManyOpenFiles,
    #[error("the path or a name in it is too long")]
    NameTooLong,
    #[error("the two paths are on different volumes")]
    CrossesVolumes,
    #[error("an argument is invalid")]
    Invalid,
    #[error("a folder in memory has no links")]
    NoLinks,
    #[error(transparent)]
    Other(io::Error),
}

/// `EMFILE`, which has no [`ErrorKind`].
const PROCESS_FILE_LIMIT: Option<i32> = if cfg!(unix) { Some(24) } else { None };

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> FileError {
        match (error.kind(), error.raw_os_error()) {
            (ErrorKind::NotFound, _) => FileError::NotFound,
            (ErrorKind::NotADirectory, _) => FileError::NotAFolder,
            (ErrorKind::IsADirectory, _) => FileError::IsAFolder,
            (ErrorKind::AlreadyExists, _) => FileError::Exists,
            (ErrorKind::DirectoryNotEmpty, _) => FileError::NotEmpty,
            // Only `cap-std` denies without a code of the system's.
            (ErrorKind::PermissionDenied, None) => FileError::Escapes,
            (ErrorKind::PermissionDenied, Some(_)) => FileError::Denied,
            (ErrorKind::WouldBlock, _) => FileError::Locked,
            (ErrorKind::InvalidFilename, _) => FileError::NameTooLong,
            (ErrorKind::CrossesDevices, _) => FileError::CrossesVolumes,
            (ErrorKind::InvalidInput, _) => FileError::Invalid,
            (_, code @ Some(_)) if code == PROCESS_FILE_LIMIT => FileError::TooManyOpenFiles,
            _ => FileError::Other(error),
        }
    }
}

/// Why a folder cannot be granted.
#[derive(Debug, thiserror::Error)]
pub enum GrantError {
    /// The host's folder cannot be opened.
    #[error("cannot open the folder {}: {source}", path.display())]
    Unopened {
        /// The folder.
        path: PathBuf,
        /// What the operating system said.
        source: io::Error,
    },
    /// The guest's path is too long, or has a NUL.
    #[error("`{0}` is not a valid path for the guest")]
    InvalidPath(String),
    /// Two folders are given the same path.
    #[error("two folders are granted at `{0}`")]
    Taken(String),
    /// A folder that is granted only to read could be written through another grant.
    #[error("the read-only folder at `{read_only}` could be written through the one at `{writable}`")]
    Overlaps {
        /// The guest's path of the inner folder.
        read_only: String,
        /// The guest's path of the folder that holds it.
        writable: String,
    },
}
