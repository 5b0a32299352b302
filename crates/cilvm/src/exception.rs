//! A guest exception as a Rust error. The guest controls every part of one, so each is read within a bound.

use crate::{Error, Object, Result};
use cilvm_loader::TypeId;
use cilvm_runtime::{FunctionKey, Machine, Outcome, Pause, Ptr, Ref, Stop};

const MAX_MESSAGE_LENGTH: usize = 16 << 10;
const MAX_FRAMES: usize = 1024;
const MAX_INNER_EXCEPTIONS: usize = 8;

/// An exception that the guest did not catch. A host function that returns it throws the same object again.
///
/// ```
/// # use cilvm::*;
/// let module = Module::new(&Engine::new(), ".method static int32 Div(int32 a, int32 b) { ldarg a ldarg b div ret }")?;
/// let mut instance = Linker::new().instantiate(&module, ())?;
/// let error = instance.call::<i32>("Div", (1, 0)).unwrap_err();
/// let exception = error.exception().unwrap();
/// assert_eq!(exception.type_name, "System.DivideByZeroException");
/// assert_eq!(exception.message, "Attempted to divide by zero.");
/// assert!(exception.backtrace.contains("Div(Int32 a, Int32 b)"));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, thiserror::Error)]
#[error("{type_name}: {message}")]
#[non_exhaustive]
pub struct Exception {
    /// The full name of its class.
    pub type_name: String,
    /// Its `Message`, cut at 16,384 characters.
    pub message: String,
    /// One line for each frame, innermost first.
    pub backtrace: String,
    /// Its `InnerException`, to a depth of eight.
    #[source]
    pub inner: Option<Box<Exception>>,
    /// The exception itself, for reading its fields.
    pub object: Object,
}

impl Exception {
    pub(crate) fn describe(machine: &mut Machine, thrown: Ref) -> Result<Exception> {
        let base = machine.program().loader().library_type("System", "Exception")?;
        Exception::describe_chain(machine, thrown, base, MAX_INNER_EXCEPTIONS)
    }

    fn describe_chain(machine: &mut Machine, thrown: Ref, base: TypeId, depth: usize) -> Result<Exception> {
        let object = Object::root(machine, thrown);
        let program = machine.program().clone();
        let type_name = program.loader().type_name(machine.type_of(thrown)?);
        let trace = machine.stored_trace(thrown).unwrap_or_default();
        let backtrace = program.describe_frames(&program.trace_frames(&trace[..trace.len().min(MAX_FRAMES)]));
        let message = match ask_message(machine, thrown)? {
            Some(message) => message,
            None => base_field(machine, thrown, base, "message").unwrap_or_default(),
        };
        let message = machine.string(message).unwrap_or_default();
        let message = String::from_utf16_lossy(&message[..message.len().min(MAX_MESSAGE_LENGTH)]);
        let inner = base_field(machine, thrown, base, "inner").filter(|inner| !inner.is_null() && depth > 0);
        let inner = inner.map(|inner| Exception::describe_chain(machine, inner, base, depth - 1)).transpose()?;
        Ok(Exception { type_name, message, backtrace, inner: inner.map(Box::new), object })
    }
}

/// `Message` is virtual, so it is guest code, and runs under the limits that remain. `None` if it does not return.
fn ask_message(machine: &mut Machine, thrown: Ref) -> Result<Option<Ref>> {
    let program = machine.program();
    let getter = program.function_id(FunctionKey::Method(
        program.linkage().runtime_method("MessageOf").map_err(cilvm_runtime::Raise::from)?,
    ));
    match machine.call(getter, &[thrown.0]) {
        Outcome::Returned(message) => Ok(Some(Ref(message))),
        Outcome::Threw(_) => Ok(None),
        // Unlike the other limits, an interrupt fires once, so it must not be lost here.
        stop @ (Outcome::Paused(_, Pause::Stop(Stop::Interrupted)) | Outcome::Stopped(Stop::Interrupted, _)) => {
            Err(Error::of_outcome(machine, stop))
        }
        other => {
            drop(Error::of_outcome(machine, other));
            Ok(None)
        }
    }
}

fn base_field(machine: &Machine, thrown: Ref, base: TypeId, name: &str) -> Option<Ref> {
    let loader = machine.program().loader();
    let offset = loader.field_offset(loader.fields_named(base, name).next()?).ok()?;
    machine.read(Ptr::new(thrown.data() + u64::from(offset))).ok()
}
