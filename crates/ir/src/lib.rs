//! The forms that a method passes through between the verifier and a back end, and the operations that they share.
//!
//! | Module | Holds |
//! |---|---|
//! | [`ops`] | The meaning of each arithmetic operation, which handlers and constant folding both call |
//! | [`lowered`] | Stack code without a type system: what lowering makes |
//! | [`three_address`] | Blocks of statements over virtual registers: what the optimiser makes |
//! | [`liveness`] | Which values are live where, for both forms |
//! | [`fuel`] | What code costs, and where it polls |
//!
//! This crate is data and analysis only. It transforms nothing and runs nothing, so every other stage can depend on it.

#![forbid(unsafe_code)]

mod barrier;
mod exception;
pub mod fuel;
mod invalid;
mod layout;
pub mod liveness;
pub mod lowered;
pub mod ops;
mod point;
mod symbols;
pub mod three_address;
mod value;

pub use barrier::{Barrier, CARD_SHIFT, DIRTY_CARD};
pub use exception::{ExceptionKind, NewException, invalid_program};
pub use invalid::Invalid;
pub use layout::*;
pub use point::{Inlined, Phase, Point, Site};
pub use symbols::{FunctionId, Names, NativeId, Numbers, Selector, Service, Target, TypeNumber, lower_case};
pub use value::{Bits, Kind, NumType};
