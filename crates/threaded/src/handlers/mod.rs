//! The handlers: threaded code whose instructions are assembled from types.
//!
//! A handler is `handler` applied to a [`Statement`], and a statement is a tree of small types such as
//! `Store<i32, Field<Slot>, Bin<Add, i32, Acc, Const>>`. Each type says once what its node means; inlining fuses them.
//! A back end is a list of such trees, and differs from the other only in its leaves: where operands come from.
//!
//! # Safety
//!
//! This folder holds the interpreter's unsafe code. Every `unsafe fn` in it has the same contract: the `Cpu` is in
//! the middle of an instruction that [`crate::Encoder`] wrote for this very shape, in a frame that a call has
//! checked. So operands are where the handler reads them, slots and the operand stack lie inside the frame, offsets
//! into the statics lie inside them, and jumps lead to instructions. Nothing that is read from guest memory is trusted.

#![allow(clippy::missing_safety_doc, unsafe_op_in_unsafe_fn, reason = "the contract above covers the whole folder")]

mod calls;
mod control;
mod cpu;
mod objects;
mod places;
mod probes;
mod statements;
mod values;

pub use calls::*;
pub use control::*;
pub use cpu::IS_THREADED;
pub(crate) use cpu::handler;
pub use objects::*;
pub use places::*;
pub(crate) use probes::*;
pub use statements::*;
pub use values::*;

use crate::tree::Shape;
use cilvm_ir::Bits;
use cpu::{Cpu, Exit};

/// A node that yields a `T`.
pub trait Expression<T: Bits> {
    const SHAPE: Shape;
    unsafe fn evaluate(cpu: &mut Cpu) -> Result<T, Exit>;
}

/// A node that names memory. Its operands are evaluated first and checked last, as in IL, where the value to store is
/// computed in between.
pub trait Place {
    const SHAPE: Shape;
    /// Whether it passes the sandbox check, and so may be in an object.
    const IS_CHECKED: bool = true;
    type Operands;
    unsafe fn operands(cpu: &mut Cpu) -> Result<Self::Operands, Exit>;
    /// A host pointer to `size` bytes, of which at least as many as any struct of words has lie in the sandbox.
    unsafe fn locate(cpu: &mut Cpu, operands: Self::Operands, size: u32) -> Result<*mut u8, Exit>;

    #[inline(always)]
    unsafe fn find(cpu: &mut Cpu, size: u32) -> Result<*mut u8, Exit> {
        let operands = Self::operands(cpu)?;
        Self::locate(cpu, operands, size)
    }
}

/// A tree that is a whole instruction, or one of several that share an instruction.
pub trait Statement {
    const SHAPE: Shape;
    /// Whether it may leave `ip` anywhere but after its operands, which only the last of a sequence may do.
    const TRANSFERS: bool = false;
    /// The shapes of the statements of a sequence, padded with empty ones.
    const PARTS: [Shape; 5] = [Self::SHAPE, Shape::EMPTY, Shape::EMPTY, Shape::EMPTY, Shape::EMPTY];
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit>;
}

/// The shape of a node with this symbol and these children.
macro_rules! shape {
    ($symbol:expr $(, $child:ty)*) => { $crate::tree::Shape::of($symbol)$(.then(<$child>::SHAPE))* };
}
use shape;
