//! Runs other people's C# or IL inside your process, in a sandbox that you can call, limit, pause and fork.
//!
//! ```
//! use cilvm::{Engine, Linker, Module};
//!
//! // An image from the C# compiler loads the same way.
//! let module = Module::new(&Engine::new(), r#"
//!     .method static pinvokeimpl("host") int32 Bonus(string) preservesig {}
//!     .method static int32 Score(string player, int32 points) {
//!         ldarg player
//!         call int32 Bonus(string)
//!         ldarg points
//!         add
//!         ret
//!     }"#)?;
//!
//! let mut linker = Linker::new();
//! linker.func("host", "Bonus", |_, player: String| Ok(player.len() as i32));
//! let mut instance = linker.instantiate(&module, ())?;
//! instance.set_fuel(Some(1_000_000));
//!
//! let score = module.typed_func::<(&str, i32), i32>("Score")?;
//! assert_eq!(score.call(&mut instance, ("Ada", 39))?, 42);
//! # Ok::<(), cilvm::Error>(())
//! ```
//!
//! | To | See |
//! |---|---|
//! | Load a program | [`Engine`], [`Module`], [`Inputs`], [`Framework`] |
//! | Run it as a process | [`EntryPoint`], [`Ending`] |
//! | Offer it functions | [`Linker`], [`Caller`] |
//! | Call it | [`TypedFunc`], [`Func`], [`Error`] |
//! | Pass values | [`ToGuest`], [`Object`], [`HostObject`], [`guest_struct!`] |
//! | Limit it, or grant it a console | [`Instance`], [`Limits`], [`InterruptHandle`] |
//! | Suspend and inspect a call | [`Coroutine`], [`Frame`], [`Linker::func_async`] |
//! | Copy it, or roll it back | [`Instance::fork`], [`Instance::snapshot`] |
//! | Measure or trace it | [`Statistics`], [`Engine::trace`], [`Module::listings`] |
//! | Check, assemble or disassemble it | [`Inputs::verify`], [`Inputs::assemble`], [`Inputs::disassemble`] |
//! | Gather it with what it needs | [`Inputs::bundle`] |
//!
//! The cargo feature `asm` reads ILAsm text, and `register` adds the faster back end. Both are on by default.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(all(doctest, feature = "asm"))]
#[doc = include_str!("../../../README.md")]
struct Readme;

#[cfg(feature = "asm")]
mod assembling;
mod backend;
mod bundle;
#[cfg(feature = "jit")]
mod compiling;
mod context;
mod convert;
mod coroutine;
mod engine;
mod error;
mod exception;
mod files;
mod frames;
mod front;
mod func;
mod future;
mod grants;
mod inputs;
mod instance;
mod linker;
mod lookup;
mod module;
mod object;
mod process;
mod search;
mod statistics;
mod threads;
#[cfg(feature = "asm")]
mod tracing;
mod value;

#[cfg(feature = "asm")]
pub use assembling::{Assembled, AssemblyKind, AssemblyOptions, Disassembled};
pub use backend::Backend;
pub use bundle::Bundle;
pub use cilvm_files::{Access, FileError, Files, GrantError, MemoryFolder, Quota};
#[cfg(feature = "asm")]
pub use cilvm_inspect::{
    Activation, Event, InstructionText, Listing, MethodSummary, MethodText, Observer, VariableText,
};
pub use cilvm_inspect::{Location, printable};
pub use cilvm_runtime::{Limits, Locale};
#[cfg(feature = "jit")]
pub use compiling::CompilationStatistics;
pub use context::{Caller, Context};
pub use convert::{Arguments, FromGuest, Parameters, ToGuest};
pub use coroutine::{Coroutine, Step, Suspension};
pub use engine::Engine;
pub use error::{Error, ImportError, Result, StopReason};
pub use exception::Exception;
pub use frames::{Frame, Variable};
pub use front::{Diagnostic, Input, Label, Refusal, Severity};
pub use func::{Func, TypedFunc};
pub use future::{Pending, Reply};
pub use grants::OutputBuffer;
pub use inputs::{Inputs, Strictness};
pub use instance::{Instance, InterruptHandle, Snapshot};
pub use linker::{InstancePre, Linker};
pub use module::{Import, Module};
pub use object::{HostObject, Object};
pub use process::{Ending, EntryPoint};
pub use search::Framework;
pub use statistics::{Statistics, TranslationStatistics};
pub use value::Value;

/// What the expansion of [`guest_struct!`] names. None of it leads to a machine.
#[doc(hidden)]
pub mod __private {
    pub use crate::convert::{Fields, GuestReader, GuestType, GuestWriter};
    pub use cilvm_loader::Loader;
}
