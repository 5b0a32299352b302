//! The stack back end: a real operand stack, with its top cached in a machine register.
//!
//! A frame is the argument array, the local array and then the operand stack, which grows upwards. Without
//! optimisation each lowered operation is one instruction. With it, operations wait on a model of the stack until it
//! is known what consumes them, and a sequence that [`instructions`] lists becomes a single superinstruction.

#![forbid(unsafe_code)]

mod instructions;
mod operands;
mod translate;

use cilvm_runtime::{Backend, Inlining};

/// Only accessors and other methods too small to repay a call are inlined.
pub static BACKEND: Backend = Backend {
    translate: translate::translate,
    instructions: &instructions::INSTRUCTIONS,
    inlining: Inlining { max_size: 12, max_hot_size: 24, budget: 200, recursion: 0 },
};
