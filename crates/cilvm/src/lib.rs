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
//! | Load a program | [`Engine`], [`Module`] |
//! | Offer it functions | [`Linker`], [`Caller`] |
//! | Call it | [`TypedFunc`], [`Func`], [`Error`] |
//! | Pass values | [`ToGuest`], [`Object`], [`HostObject`], [`guest_struct!`] |
//! | Limit it, or grant it a console | [`Instance`], [`Limits`], [`InterruptHandle`] |
//! | Suspend and inspect a call | [`Coroutine`], [`Frame`], [`Linker::func_async`] |
//! | Copy it, or roll it back | [`Instance::fork`], [`Instance::snapshot`] |
//!
//! The cargo feature `asm` reads ILAsm text, and `register` adds the faster back end. Both are on by default.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(all(doctest, feature = "asm"))]
#[doc = include_str!("../../../README.md")]
struct Readme;

mod backend;
mod context;
mod convert;
mod coroutine;
mod engine;
mod error;
mod exception;
mod frames;
#[doc(hidden)]
pub mod front;
mod func;
mod future;
mod grants;
mod instance;
mod linker;
mod lookup;
mod module;
mod object;
#[doc(hidden)]
pub mod process;
#[doc(hidden)]
pub mod search;
mod value;

pub use backend::Backend;
pub use context::{Caller, Context};
pub use convert::{Arguments, FromGuest, Parameters, ToGuest};
pub use coroutine::{Coroutine, Step, Suspension};
pub use engine::Engine;
pub use error::{Error, ImportError, Result, StopReason};
pub use exception::Exception;
pub use frames::{Frame, Variable};
#[doc(inline)]
pub use front::{Diagnostic, Input, Label, Location, Refusal, Severity};
pub use func::{Func, TypedFunc};
pub use future::{Pending, Reply};
pub use grants::OutputBuffer;
pub use instance::{Instance, InterruptHandle, Limits, Snapshot};
pub use linker::{InstancePre, Linker};
pub use module::{Import, Module};
pub use object::{HostObject, Object};
pub use search::Framework;
pub use value::Value;

/// What the expansion of [`guest_struct!`] names.
#[doc(hidden)]
pub mod __private {
    pub use crate::convert::{Fields, Reader, Shape};
    pub use cilvm_loader::Loader;
    pub use cilvm_runtime::Machine;
}
