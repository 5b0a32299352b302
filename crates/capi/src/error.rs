//! Errors, and the fence that keeps Rust's panics out of C.

use cilvm::StopReason;
use std::ffi::{CStr, CString, c_char};
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// A failure.
pub struct Error {
    pub(crate) cause: cilvm::Error,
    message: CString,
    backtrace: CString,
    type_name: CString,
}

/// What kind of failure an error is.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The text or image was refused.
    Refused,
    /// An import is missing or has another signature.
    Link,
    /// There is no such type, method or field.
    NotFound,
    /// A value does not fit the guest's type.
    Mismatch,
    /// A handle belongs to another instance, or a coroutine is not suspended in this one.
    WrongInstance,
    /// The guest threw an exception.
    Exception,
    /// The fuel is used up.
    OutOfFuel,
    /// The deadline has passed.
    Timeout,
    /// The call was interrupted.
    Interrupted,
    /// The call went past the stack limit.
    StackOverflow,
    /// A guest pointer led outside the sandbox.
    MemoryFault,
    /// A value does not fit the memory limit.
    OutOfMemory,
    /// The guest called `Environment.Exit`.
    Exit,
    /// Anything else: see the message.
    Other,
}

impl Error {
    #[cold]
    pub(crate) fn new(cause: cilvm::Error) -> Box<Error> {
        let text = |text: &str| CString::new(text.replace('\0', "\u{FFFD}")).unwrap_or_default();
        let message = text(&cause.to_string());
        let backtrace = text(cause.backtrace().unwrap_or_default());
        let type_name = text(cause.exception().map_or("", |exception| &exception.type_name));
        Box::new(Error { cause, message, backtrace, type_name })
    }
}

/// Runs the body of a function that can fail.
#[inline(always)]
pub(crate) fn attempt(body: impl FnOnce() -> cilvm::Result<()>) -> Option<Box<Error>> {
    match catch_unwind(AssertUnwindSafe(|| body().err().map(Error::new))) {
        Ok(error) => error,
        Err(_) => Some(Error::new(cilvm::Error::host("cilvm panicked, which is a bug in it"))),
    }
}

/// Runs the body of a function that has an output.
#[inline(always)]
pub(crate) fn produce<T>(out: &mut MaybeUninit<T>, body: impl FnOnce() -> cilvm::Result<T>) -> Option<Box<Error>> {
    attempt(|| body().map(|value| _ = out.write(value)))
}

/// An error for a host function to return. The guest gets an `ExternalException` with this message.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_error_new(message: *const c_char) -> Box<Error> {
    Error::new(cilvm::Error::host(CStr::from_ptr(message).to_string_lossy()))
}

/// What kind of failure it is.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_error_get_kind(error: &Error) -> ErrorKind {
    match error.cause {
        cilvm::Error::Refused(_) => ErrorKind::Refused,
        cilvm::Error::Link(_) => ErrorKind::Link,
        cilvm::Error::NotFound(_) => ErrorKind::NotFound,
        cilvm::Error::Mismatch(_) => ErrorKind::Mismatch,
        cilvm::Error::WrongInstance | cilvm::Error::NotSuspended => ErrorKind::WrongInstance,
        cilvm::Error::Exception(_) => ErrorKind::Exception,
        cilvm::Error::Stopped { reason: StopReason::OutOfFuel, .. } => ErrorKind::OutOfFuel,
        cilvm::Error::Stopped { reason: StopReason::Timeout, .. } => ErrorKind::Timeout,
        cilvm::Error::Stopped { reason: StopReason::Interrupted, .. } => ErrorKind::Interrupted,
        cilvm::Error::Stopped { reason: StopReason::StackOverflow, .. } => ErrorKind::StackOverflow,
        cilvm::Error::Stopped { reason: StopReason::MemoryFault(_), .. } => ErrorKind::MemoryFault,
        cilvm::Error::OutOfMemory => ErrorKind::OutOfMemory,
        cilvm::Error::Exit(_) => ErrorKind::Exit,
        _ => ErrorKind::Other,
    }
}

/// What went wrong. The text lives as long as the error.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_error_message(error: &Error) -> *const c_char {
    error.message.as_ptr()
}

/// The guest's frames, one to a line, or an empty string. The text lives as long as the error.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_error_backtrace(error: &Error) -> *const c_char {
    error.backtrace.as_ptr()
}

/// The class of the guest's exception, or an empty string. The text lives as long as the error.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_error_exception_type(error: &Error) -> *const c_char {
    error.type_name.as_ptr()
}

/// The code that the guest exited with, or 0.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_error_exit_code(error: &Error) -> i32 {
    if let cilvm::Error::Exit(code) = error.cause { code } else { 0 }
}

/// Like every `_delete` function of a handle, it accepts NULL.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_error_delete(error: Option<Box<Error>>) {
    drop(error);
}
