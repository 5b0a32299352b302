//! The exceptions that Rust code asks the class library to create: for an operation that fails, or a method that
//! cannot be translated.

use cilvm_loader::{Denied, LoadError};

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
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", message.clone().unwrap_or_else(|| format!("{kind:?}")))]
pub struct NewException {
    pub kind: ExceptionKind,
    /// `None` for the class's default message.
    pub message: Option<String>,
    /// The name of the parameter at fault.
    pub detail: Option<String>,
}

impl NewException {
    /// One with a message of its own.
    #[cold]
    pub fn new(kind: ExceptionKind, message: impl Into<String>) -> NewException {
        NewException { kind, message: Some(message.into()), detail: None }
    }
}

impl From<ExceptionKind> for NewException {
    fn from(kind: ExceptionKind) -> NewException {
        NewException { kind, message: None, detail: None }
    }
}

impl From<LoadError> for NewException {
    #[cold]
    fn from(error: LoadError) -> NewException {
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
            LoadError::OverBudget { .. } => ExceptionKind::OutOfMemory,
            _ => ExceptionKind::TypeLoad,
        };
        NewException::new(kind, error.to_string())
    }
}

impl From<cilvm_metadata::Error> for NewException {
    fn from(error: cilvm_metadata::Error) -> NewException {
        LoadError::from(error).into()
    }
}

/// An `InvalidProgramException`, whose message starts as .NET's does.
pub fn invalid_program(cause: impl std::fmt::Display) -> NewException {
    let message = format!("Common Language Runtime detected an invalid program: {cause}");
    NewException::new(ExceptionKind::InvalidProgram, message)
}
