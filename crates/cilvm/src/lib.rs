//! A fast, sandboxed virtual machine for CIL (ECMA-335).

#![forbid(unsafe_code)]

mod backend;
pub mod front;
pub mod process;

pub use backend::Backend;
pub use front::{Diagnostic, Input, Label, Location, Refusal, Severity};
