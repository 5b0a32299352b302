//! What can go wrong, and how errors cross between host and guest.

use crate::{Exception, Refusal};
use cilvm_loader::LoadError;
use cilvm_runtime::{ExceptionKind, Machine, MachineError, Outcome, Pause, Raise, Stop, TraceFrame};

/// The result of everything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Any failure of loading, linking or calling. The instance stays usable after each of them.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text or image was refused before any of it ran.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The linker lacks some of the module's imports, or defines them with other types.
    #[error("{}", .0.iter().map(ImportError::to_string).collect::<Vec<_>>().join("\n"))]
    Link(Vec<ImportError>),
    /// There is no such type, method or field, or it cannot be loaded.
    #[error("{0}")]
    NotFound(String),
    /// A Rust type or value does not fit the guest's.
    #[error("{0}")]
    Mismatch(String),
    /// A handle was used with an instance that it does not belong to.
    #[error("the handle belongs to another instance or module")]
    WrongInstance,
    /// A coroutine was used with an instance in which it is not suspended.
    #[error("the coroutine has ended, is running, or belongs to another instance")]
    NotSuspended,
    /// The guest threw an exception and did not catch it.
    #[error(transparent)]
    Exception(Box<Exception>),
    /// The VM ended the call. The guest cannot catch this, and its `finally` blocks did not run.
    #[error("{reason}")]
    Stopped {
        /// The limit that was reached.
        reason: StopReason,
        /// One line for each frame, innermost first.
        backtrace: Box<str>,
    },
    /// The guest called `Environment.FailFast` or failed an assertion.
    #[error("the guest aborted: {0}")]
    Aborted(String),
    /// The guest called `Environment.Exit`, which ends only the call.
    #[error("the guest exited with code {0}")]
    Exit(i32),
    /// A value on its way to or from the guest is larger than the memory limit allows. When the guest itself runs out,
    /// it gets an `OutOfMemoryException`.
    #[error("the value does not fit the instance's memory limit")]
    OutOfMemory,
    /// Not a failure: a host function returns this to suspend the [`Coroutine`](crate::Coroutine) that called it.
    #[error("a host function asks to suspend its call")]
    Suspend,
    /// A host function suspended a call that was not made to be suspended.
    #[error("a host function suspended the call; start it with `coroutine`, or `call_async` if the function is async")]
    CannotSuspend,
    /// The module's [`Engine`](crate::Engine) was not set up for this.
    #[error("{0}")]
    Unprepared(&'static str),
    /// An error of the host's own: see [`Error::host`].
    #[error(transparent)]
    Host(Box<dyn std::error::Error + Send + Sync>),
    /// A file could not be read, or the system refused an instance its address space.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

/// Why the VM ended a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StopReason {
    /// The instance's fuel is used up.
    #[error("out of fuel")]
    OutOfFuel,
    /// The instance's deadline has passed.
    #[error("timeout")]
    Timeout,
    /// An [`InterruptHandle`](crate::InterruptHandle) was used.
    #[error("interrupted")]
    Interrupted,
    /// The call went past the stack limit, or host and guest called each other too deeply.
    #[error("stack overflow")]
    StackOverflow,
    /// A guest pointer led to this address, outside the sandbox.
    #[error("memory fault at address {0:#x}")]
    MemoryFault(u64),
    /// Every thread waits for something that none of them will do. The backtrace has each thread's, and its wait.
    #[error("deadlock")]
    Deadlock,
}

impl StopReason {
    /// Fails with the message of a guest that aborted, which is no limit.
    pub(crate) fn of(stop: Stop) -> Result<StopReason, String> {
        Ok(match stop {
            Stop::OutOfFuel => StopReason::OutOfFuel,
            Stop::Timeout => StopReason::Timeout,
            Stop::Interrupted => StopReason::Interrupted,
            Stop::StackOverflow => StopReason::StackOverflow,
            Stop::MemoryFault(address) => StopReason::MemoryFault(address),
            Stop::Deadlock(_) => StopReason::Deadlock,
            Stop::Aborted(message) => return Err(message.into()),
        })
    }

    pub(crate) fn into_stop(self) -> Stop {
        match self {
            StopReason::OutOfFuel => Stop::OutOfFuel,
            StopReason::Timeout => Stop::Timeout,
            StopReason::Interrupted => Stop::Interrupted,
            StopReason::StackOverflow => Stop::StackOverflow,
            StopReason::MemoryFault(address) => Stop::MemoryFault(address),
            StopReason::Deadlock => Stop::Deadlock(Box::default()),
        }
    }
}

/// An import that the linker cannot supply.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("import `{name}` from `{library}` is declared as `{signature}`, {}", match defined.as_slice() {
    [] => "and the host does not define it".to_owned(),
    defined => format!("and the host defines it as `{}`", defined.join("` and `")),
})]
#[non_exhaustive]
pub struct ImportError {
    /// The first argument of `DllImport`.
    pub library: String,
    /// The method's name, or its `EntryPoint`.
    pub name: String,
    /// The guest's signature.
    pub signature: String,
    /// The signatures that the host has under this name. It is empty if the import is missing.
    pub defined: Vec<String>,
}

impl Error {
    /// Wraps a message or any error, for a host function to return. The guest sees an `ExternalException` with its
    /// text.
    ///
    /// ```
    /// let error = "x".parse::<i32>().map_err(cilvm::Error::host).unwrap_err();
    /// assert_eq!(error.to_string(), "invalid digit found in string");
    /// ```
    pub fn host(error: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Error {
        Error::Host(error.into())
    }

    /// The reason, if this is [`Error::Stopped`].
    pub fn stop_reason(&self) -> Option<StopReason> {
        if let Error::Stopped { reason, .. } = self { Some(*reason) } else { None }
    }

    /// The guest's exception, if this is [`Error::Exception`].
    pub fn exception(&self) -> Option<&Exception> {
        if let Error::Exception(exception) = self { Some(exception) } else { None }
    }

    /// The guest's frames, one to a line and innermost first, for an exception or a stop.
    pub fn backtrace(&self) -> Option<&str> {
        match self {
            Error::Exception(exception) => Some(&exception.backtrace),
            Error::Stopped { backtrace, .. } => Some(backtrace),
            _ => None,
        }
    }

    fn stopped(stop: Stop, backtrace: String) -> Error {
        let backtrace = stop.report().map_or(backtrace, String::from);
        match StopReason::of(stop) {
            Ok(reason) => Error::Stopped { reason, backtrace: backtrace.into() },
            Err(message) => Error::Aborted(message),
        }
    }

    /// The error for a call that did not return. One that paused is abandoned.
    #[cold]
    pub(crate) fn of_outcome(machine: &mut Machine, outcome: Outcome) -> Error {
        let stopped = |machine: &Machine, stop, frames: &[TraceFrame]| {
            Error::stopped(stop, machine.program().describe_frames(frames))
        };
        match outcome {
            Outcome::Threw(thrown) => {
                Exception::describe(machine, thrown).map_or_else(|error| error, |it| Error::Exception(Box::new(it)))
            }
            Outcome::Exited(code) => Error::Exit(code),
            Outcome::Stopped(stop, frames) => stopped(machine, stop, &frames),
            Outcome::Paused(coroutine, pause) => {
                let frames = machine.backtrace_of(coroutine).unwrap_or_default();
                machine.abandon(coroutine);
                machine.parcel = None;
                match pause {
                    Pause::Stop(stop) => stopped(machine, stop, &frames),
                    Pause::Waiting(None) => stopped(machine, Stop::Deadlock(Box::default()), &frames),
                    Pause::Host | Pause::Waiting(Some(_)) => Error::CannotSuspend,
                    Pause::Step(_) => Error::Unprepared("a module that is traced runs only from its entry point"),
                }
            }
            Outcome::Returned(_) => unreachable!("callers take the result themselves"),
        }
    }

    /// What the guest gets when a host function fails. A limit that a callback reached ends the outer call too, or the
    /// guest could catch it and go on.
    #[cold]
    pub(crate) fn into_raise(self, machine: &Machine) -> Raise {
        match self {
            Error::Exception(exception) if let Ok(thrown) = exception.object.address(machine) => Raise::Rethrow(thrown),
            Error::Stopped { reason, .. } => Raise::Halt(reason.into_stop()),
            Error::Aborted(message) => Raise::Halt(Stop::Aborted(message.into())),
            Error::Exit(code) => Raise::Exit(code),
            Error::OutOfMemory => ExceptionKind::OutOfMemory.into(),
            other => Raise::new(ExceptionKind::Host, other.to_string()),
        }
    }
}

#[doc(hidden)]
impl From<Raise> for Error {
    #[cold]
    fn from(raise: Raise) -> Error {
        match raise {
            Raise::Stop(stop) | Raise::Halt(stop) => Error::stopped(stop, String::new()),
            Raise::New(exception) => match exception.kind {
                ExceptionKind::OutOfMemory => Error::OutOfMemory,
                ExceptionKind::NullReference => Error::Mismatch("the guest's reference is null".to_owned()),
                kind => Error::NotFound(exception.message.unwrap_or_else(|| format!("{kind:?}"))),
            },
            other => Error::Aborted(format!("{other:?}")),
        }
    }
}

#[doc(hidden)]
impl From<LoadError> for Error {
    #[cold]
    fn from(error: LoadError) -> Error {
        Error::NotFound(error.to_string())
    }
}

#[doc(hidden)]
impl From<MachineError> for Error {
    fn from(error: MachineError) -> Error {
        Error::Io(std::io::Error::other(error))
    }
}
