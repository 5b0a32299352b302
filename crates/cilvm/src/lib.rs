//! A fast, sandboxed virtual machine for CIL (ECMA-335).

#![forbid(unsafe_code)]

pub mod front;

pub use front::{Diagnostic, Input, Label, Location, Refusal, Severity};
