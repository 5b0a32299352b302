//! The stack back end: a real operand stack, with its top cached in a machine register.
//!
//! A frame is the argument array, the local array and then the operand stack, which grows upwards. Without
//! optimisation each lowered operation is one instruction. With it, operations wait on a model of the stack until it
//! is known what consumes them, and a sequence that `instructions` lists becomes a single superinstruction.
//!
//! Each lowered operation costs the same fuel, however they are fused.

#![forbid(unsafe_code)]

mod instructions;
mod operands;
mod translate;
mod variables;

use cilvm_threaded::{Inlining, Interpreter};

/// The back end. Only accessors and other methods too small to repay a call are inlined.
pub static BACKEND: Interpreter = Interpreter {
    translate: |job| Ok(translate::translate(job)),
    instructions: &instructions::INSTRUCTIONS,
    inlining: Inlining { max_size: 12, max_hot_size: 24, budget: 200, recursion: 0 },
};
