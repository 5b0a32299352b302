//! The ways in which an operation or a native can fail to return a value.

use crate::Ref;
use cilvm_ir::{ExceptionKind, NewException};
use cilvm_loader::LoadError;

/// Why the VM stopped a program. The guest cannot catch it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stop {
    #[error("stack overflow")]
    StackOverflow,
    #[error("out of fuel")]
    OutOfFuel,
    #[error("timeout")]
    Timeout,
    #[error("interrupted")]
    Interrupted,
    #[error("memory fault at address {0:#x}")]
    MemoryFault(u64),
    /// Every thread waits for ever. The text has each one's wait and backtrace.
    #[error("deadlock")]
    Deadlock(Box<str>),
    /// `Environment.FailFast`, a failed assertion, or a damaged class library.
    #[error("{0}")]
    Aborted(Box<str>),
}

impl Stop {
    /// Whether the stopped call can go on.
    pub fn is_resumable(&self) -> bool {
        matches!(self, Stop::OutOfFuel | Stop::Timeout | Stop::Interrupted)
    }

    /// What there is to show in place of the backtrace of the call that was stopped.
    pub fn report(&self) -> Option<&str> {
        match self {
            Stop::Deadlock(report) if !report.is_empty() => Some(report),
            _ => None,
        }
    }
}

/// An error, which `?` passes on until it is thrown in the guest or ends the call. What merely changes where
/// control goes is a [`crate::Transfer`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Raise {
    /// Has the class library create an exception, and throws that.
    New(Box<NewException>),
    /// Throws an exception object, starting its backtrace afresh.
    Throw(Ref),
    /// Throws an exception object, adding to its backtrace.
    Rethrow(Ref),
    /// Ends the program with this exit code.
    Exit(i32),
    /// If the stop is resumable, the native runs again from its start when the call goes on.
    Stop(Stop),
    /// A native needs more memory than is free. It runs again after a collection, and if that has not helped, the guest
    /// gets an `OutOfMemoryException`.
    Crowded,
    /// Ends the call for good, even if the stop is of a resumable kind.
    Halt(Stop),
}

impl Raise {
    /// An exception with a message of its own.
    #[cold]
    pub fn new(kind: ExceptionKind, message: impl Into<String>) -> Raise {
        NewException::new(kind, message).into()
    }

    /// For a failure to get memory for a stack.
    pub(crate) fn into_stack_overflow(self) -> Raise {
        if let Raise::New(_) = self { Stop::StackOverflow.into() } else { self }
    }

    /// For a failure that no guest code can be given.
    pub fn into_stop(self) -> Stop {
        match self {
            Raise::Stop(stop) => stop,
            Raise::New(exception) => Stop::Aborted(exception.to_string().into()),
            other => Stop::Aborted(format!("{other:?}").into()),
        }
    }

    /// An exception about a parameter, whose name .NET appends to the message.
    #[cold]
    pub fn about(kind: ExceptionKind, parameter: &str, message: Option<&str>) -> Raise {
        Raise::New(Box::new(NewException { kind, message: message.map(Into::into), detail: Some(parameter.into()) }))
    }
}

impl From<ExceptionKind> for Raise {
    #[cold]
    fn from(kind: ExceptionKind) -> Raise {
        NewException::from(kind).into()
    }
}

impl From<NewException> for Raise {
    #[cold]
    fn from(exception: NewException) -> Raise {
        Raise::New(Box::new(exception))
    }
}

impl From<LoadError> for Raise {
    fn from(error: LoadError) -> Raise {
        NewException::from(error).into()
    }
}

impl From<cilvm_metadata::Error> for Raise {
    fn from(error: cilvm_metadata::Error) -> Raise {
        NewException::from(error).into()
    }
}

impl From<Stop> for Raise {
    fn from(stop: Stop) -> Raise {
        Raise::Stop(stop)
    }
}

/// A platform stops the program from inside a read or write by giving a [`Stop`] as the error's cause.
impl From<std::io::Error> for Raise {
    fn from(error: std::io::Error) -> Raise {
        error.downcast::<Stop>().map_or_else(|error| Raise::new(ExceptionKind::Io, error.to_string()), Raise::Stop)
    }
}

/// Throws an `InvalidProgramException`.
pub fn invalid_program(cause: impl std::fmt::Display) -> Raise {
    cilvm_ir::invalid_program(cause).into()
}
