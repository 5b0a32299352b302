//! The ways in which a command fails, and the exit code of each.

use crate::output;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

pub const DISAGREED: u8 = 1;
pub const USAGE: u8 = 2;
pub const REFUSED: u8 = 65;
pub const UNREADABLE: u8 = 66;
pub const UNHANDLED: u8 = 70;
pub const STOPPED: u8 = 71;
pub const UNWRITABLE: u8 = 73;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Refused(#[from] cilvm::Refusal),
    /// A failure of the library besides a refusal.
    #[error(transparent)]
    Unloadable(cilvm::Error),
    /// A refusal that has no place in any text.
    #[error("`{}`: {reason}", path.display())]
    Unsuitable { path: PathBuf, reason: String },
    #[error("cannot read `{}`: {error}", path.display())]
    Unreadable { path: PathBuf, error: io::Error },
    #[error("cannot write `{}`: {error}", path.display())]
    Unwritable { path: PathBuf, error: io::Error },
}

impl From<cilvm::Error> for Failure {
    fn from(error: cilvm::Error) -> Failure {
        match error {
            cilvm::Error::Refused(refusal) => Failure::Refused(refusal),
            other => Failure::Unloadable(other),
        }
    }
}

impl Failure {
    /// Tells the user, and gives the exit code.
    pub fn report(self) -> ExitCode {
        match &self {
            Failure::Refused(refusal) => output::diagnostics(&refusal.diagnostics),
            other => output::error(other),
        }
        ExitCode::from(match self {
            Failure::Usage(_) => USAGE,
            Failure::Refused(_) | Failure::Unloadable(_) | Failure::Unsuitable { .. } => REFUSED,
            Failure::Unreadable { .. } => UNREADABLE,
            Failure::Unwritable { .. } => UNWRITABLE,
        })
    }
}
