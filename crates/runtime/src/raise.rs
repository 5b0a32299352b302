//! The ways in which an operation or a native can fail to return a value.

use crate::Ref;
use cilvm_loader::{Denied, LoadError};
use cilvm_verify::Rejection;

/// The exceptions that Rust code can raise. The library's `Runtime.Raise` takes these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum ExceptionKind {
    NullReference = 0,
    IndexOutOfRange = 1,
    InvalidCast = 2,
    DivideByZero = 3,
    Overflow = 4,
    Arithmetic = 5,
    ArrayTypeMismatch = 6,
    OutOfMemory = 7,
    InvalidProgram = 8,
    TypeLoad = 9,
    MissingMethod = 10,
    MissingField = 11,
    FileNotFound = 12,
    BadImageFormat = 13,
    EntryPointNotFound = 14,
    AmbiguousImplementation = 15,
    Verification = 16,
    DllNotFound = 17,
    Argument = 18,
    ArgumentNull = 19,
    ArgumentOutOfRange = 20,
    Format = 21,
    InvalidOperation = 22,
    NotSupported = 23,
    Rank = 24,
    Io = 25,
    MemberAccess = 26,
    /// A host function failed.
    Host = 27,
    FieldAccess = 28,
    MethodAccess = 29,
    TypeAccess = 30,
    PlatformNotSupported = 31,
}

/// An exception for the class library to create and throw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewException {
    pub kind: ExceptionKind,
    /// `None` for the class's default message.
    pub message: Option<String>,
    /// The name of the parameter at fault.
    pub detail: Option<String>,
}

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
    /// `Environment.FailFast`, a failed assertion, or a damaged class library.
    #[error("{0}")]
    Aborted(Box<str>),
}

impl Stop {
    /// Whether the stopped call can go on.
    pub fn is_resumable(&self) -> bool {
        matches!(self, Stop::OutOfFuel | Stop::Timeout | Stop::Interrupted)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Raise {
    New(Box<NewException>),
    /// Throws an exception object, starting its backtrace afresh.
    Throw(Ref),
    /// Throws an exception object, adding to its backtrace.
    Rethrow(Ref),
    /// Ends the program with this exit code.
    Exit(i32),
    /// If the stop is resumable, the native runs again from its start when the call goes on.
    Stop(Stop),
    /// Ends the call for good, even if the stop is of a resumable kind.
    Halt(Stop),
    /// Suspends the call; whoever resumes it supplies the native's result.
    Suspend,
    /// The end of a finally or fault handler that an exception entered.
    ResumeUnwind {
        exception: Ref,
        target: u64,
    },
    EndFilter {
        accepts: bool,
    },
}

impl Raise {
    #[cold]
    pub fn new(kind: ExceptionKind, message: impl Into<String>) -> Raise {
        Raise::New(Box::new(NewException { kind, message: Some(message.into()), detail: None }))
    }

    /// For a failure that no guest code can be given.
    pub fn into_stop(self) -> Stop {
        match self {
            Raise::Stop(stop) => stop,
            Raise::New(exception) => {
                Stop::Aborted(exception.message.unwrap_or_else(|| format!("{:?}", exception.kind)).into())
            }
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
        Raise::New(Box::new(NewException { kind, message: None, detail: None }))
    }
}

impl From<Stop> for Raise {
    fn from(stop: Stop) -> Raise {
        Raise::Stop(stop)
    }
}

impl From<LoadError> for Raise {
    #[cold]
    fn from(error: LoadError) -> Raise {
        let kind = match error {
            LoadError::Image(_) => ExceptionKind::BadImageFormat,
            LoadError::MissingAssembly { .. } => ExceptionKind::FileNotFound,
            LoadError::MissingMethod { .. } => ExceptionKind::MissingMethod,
            LoadError::MissingField { .. } => ExceptionKind::MissingField,
            LoadError::MethodConstraint { .. } => ExceptionKind::Verification,
            LoadError::AmbiguousImplementation { .. } => ExceptionKind::AmbiguousImplementation,
            LoadError::NoImplementation { .. } => ExceptionKind::EntryPointNotFound,
            LoadError::Inaccessible { what: Denied::Field, .. } => ExceptionKind::FieldAccess,
            LoadError::Inaccessible { what: Denied::Method, .. } => ExceptionKind::MethodAccess,
            LoadError::Inaccessible { what: Denied::Type, .. } => ExceptionKind::TypeAccess,
            LoadError::AbstractInstance => ExceptionKind::InvalidOperation,
            _ => ExceptionKind::TypeLoad,
        };
        Raise::new(kind, error.to_string())
    }
}

/// A platform stops the program from inside a read or write by giving a [`Stop`] as the error's cause.
impl From<std::io::Error> for Raise {
    fn from(error: std::io::Error) -> Raise {
        error.downcast::<Stop>().map_or_else(|error| Raise::new(ExceptionKind::Io, error.to_string()), Raise::Stop)
    }
}

impl From<cilvm_metadata::Error> for Raise {
    fn from(error: cilvm_metadata::Error) -> Raise {
        LoadError::from(error).into()
    }
}

impl From<Rejection> for Raise {
    fn from(rejection: Rejection) -> Raise {
        match rejection {
            Rejection::Load(error) => error.into(),
            Rejection::Invalid { offset: Some(offset), message } => {
                invalid_program(format!("IL_{offset:04x}: {message}"))
            }
            Rejection::Invalid { offset: None, message } => invalid_program(message),
        }
    }
}

pub fn invalid_program(cause: impl std::fmt::Display) -> Raise {
    Raise::new(ExceptionKind::InvalidProgram, format!("Common Language Runtime detected an invalid program: {cause}"))
}
