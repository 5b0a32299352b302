//! Shows a program to people: where its code was written, what its frames hold, and what each instruction did.
//!
//! The machine keeps no tags and no names, only slots. This crate joins those slots with the loader's names and the
//! verifier's types. It never runs guest code, and trusts nothing that it reads from guest memory.
//!
//! | To | See |
//! |---|---|
//! | Find the source of an instruction | [`SourceMaps`] |
//! | Name and find the variables of a frame | [`Variables`] |
//! | Show a value as short text | [`ValuePrinter`] |
//! | Spell a method's IL | `MethodText` |
//! | Turn the pauses of a stepping machine into events | `Tracer` |
//! | Show translated code beside its IL | `Listing` |
//!
//! The last three spell instructions as ILAsm does, and need the cargo feature `asm`.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod frames;
#[cfg(feature = "asm")]
mod listing;
#[cfg(feature = "asm")]
mod method;
mod names;
mod sources;
#[cfg(feature = "asm")]
mod trace;
mod values;

pub use frames::{DeclaredVariable, Variables};
#[cfg(feature = "asm")]
pub use listing::{Listing, list_methods};
#[cfg(feature = "asm")]
pub use method::{InstructionText, MethodText, VariableText};
pub use names::{MethodSummary, printable, short_method_name, short_type_name};
pub use sources::{Location, ModuleSource, SourceMaps, TextMap};
#[cfg(feature = "asm")]
pub use trace::{Activation, Event, MethodFilter, Observer, Tracer, must_pause_in};
pub use values::ValuePrinter;
