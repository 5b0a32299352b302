//! Threaded code: the handlers that both interpreters are made of, and the safe way to string them together.
//!
//! An instruction is a tree of nodes. A back end lists the trees that it wants as types, from which an
//! [`InstructionSet`] is built at compile time. While translating, it builds the same trees as data and gives them to an
//! [`Encoder`], which checks every operand. So a back end needs no `unsafe`, and cannot harm the host by mistake.
//!
//! | Module | Its job |
//! |---|---|
//! | [`tree`] | Instructions as data: nodes, their shapes and their text |
//! | [`handlers`] | Instructions as types, and what each node does |
//! | `instruction_set` | From a shape to its handler |
//! | `encode` | From trees to checked code |

#![deny(unsafe_code)]

#[allow(unsafe_code)]
mod encode;
#[allow(unsafe_code)]
pub mod handlers;
mod instruction_set;
pub mod tree;

pub use cilvm_runtime::Inlining;
pub use cilvm_runtime::program::RootRange;
pub use encode::{Encoder, Interpreter, Job, Plan, Translate};
pub use instruction_set::{InstructionSet, SetBuilder, Tables};
