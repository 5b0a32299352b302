//! Nodes that yield a value: the leaves that say where an operand is, and the operations on them.

use super::cpu::opaque;
use super::{Cpu, Exit, Expression, Place, shape};
use crate::tree::{Shape, symbol};
use cilvm_ir::ops::{Binary, Unary};
use cilvm_ir::{Bits, NULL_ZONE, SLOT};
use cilvm_loader::Scalar;
use cilvm_runtime::context::Trap;
use std::marker::PhantomData;

/// The accumulator of the type that the parent wants.
pub struct Acc;

impl<T: Bits> Expression<T> for Acc {
    const SHAPE: Shape = shape!(symbol::ACC);

    #[inline(always)]
    unsafe fn evaluate(cpu: &mut Cpu) -> Result<T, Exit> {
        Ok(cpu.acc())
    }
}

/// Pops the operand stack.
pub struct Pop;

impl<T: Bits> Expression<T> for Pop {
    const SHAPE: Shape = shape!(symbol::POP);

    #[inline(always)]
    unsafe fn evaluate(cpu: &mut Cpu) -> Result<T, Exit> {
        cpu.now.sp = cpu.now.sp.sub(SLOT as usize);
        Ok(cpu.now.sp.cast::<T>().read_unaligned())
    }
}

/// A number in the instruction.
pub struct Const;

impl<T: Bits> Expression<T> for Const {
    const SHAPE: Shape = shape!(symbol::CONST + T::TYPE as u16);

    #[inline(always)]
    unsafe fn evaluate(cpu: &mut Cpu) -> Result<T, Exit> {
        Ok(cpu.operand())
    }
}

/// A unary operation.
pub struct Un<Op, A>(PhantomData<(Op, A)>);
/// The type of a unary operation's result.
pub type Out<Op> = <Op as Unary>::Out;

impl<Op: Unary, A: Expression<Op::In>> Expression<Op::Out> for Un<Op, A> {
    const SHAPE: Shape = shape!(symbol::UNARY + Op::OP as u16, A);

    #[inline(always)]
    unsafe fn evaluate(cpu: &mut Cpu) -> Result<Op::Out, Exit> {
        let site = if const { Op::OP.can_fail() } { cpu.site() } else { cpu.now.ip };
        match Op::apply(A::evaluate(cpu)?) {
            Ok(value) => Ok(value),
            Err(kind) => Err(cpu.fail(site, Trap::Exception(kind))),
        }
    }
}

/// A binary operation, whose left operand is a `T`.
pub struct Bin<Op, T, A, B>(PhantomData<(Op, T, A, B)>);

impl<Op: Binary<T>, T: Bits, A: Expression<T>, B: Expression<Op::Right>> Expression<Op::Out> for Bin<Op, T, A, B> {
    const SHAPE: Shape = shape!(symbol::of_binary(Op::OP, T::TYPE), A, B);

    #[inline(always)]
    unsafe fn evaluate(cpu: &mut Cpu) -> Result<Op::Out, Exit> {
        let site = if const { Op::OP.can_fail(T::TYPE) } { cpu.site() } else { cpu.now.ip };
        match Op::apply(A::evaluate(cpu)?, B::evaluate(cpu)?) {
            Ok(value) => Ok(value),
            Err(kind) => Err(cpu.fail(site, Trap::Exception(kind))),
        }
    }
}

/// `A` unless `C` is 0, else `B`. All three are evaluated.
pub struct Select<C, A, B>(PhantomData<(C, A, B)>);

impl<T: Bits, C: Expression<i32>, A: Expression<T>, B: Expression<T>> Expression<T> for Select<C, A, B> {
    const SHAPE: Shape = shape!(symbol::SELECT, C, A, B);

    #[inline(always)]
    unsafe fn evaluate(cpu: &mut Cpu) -> Result<T, Exit> {
        let holds = C::evaluate(cpu)? != 0;
        let a = A::evaluate(cpu)?;
        let b = B::evaluate(cpu)?;
        // Otherwise the compiler chooses between the two addresses, and the load waits for the condition.
        Ok(T::from_bits(std::hint::select_unpredictable(holds, opaque(a.bits()), opaque(b.bits()))))
    }
}

/// Handlers read and write a [`Stored`] by its size, so there must be no others.
mod sealed {
    pub trait Sealed {}
}

/// A scalar as memory holds it.
pub trait Stored: Copy + sealed::Sealed {
    const SCALAR: Scalar;
    type Wide: Bits;
    fn widen(self) -> Self::Wide;
    fn narrow(value: Self::Wide) -> Self;
}

/// The type in which a stored scalar is computed.
pub type Wide<M> = <M as Stored>::Wide;

macro_rules! stored {
    ($($ty:ty: $scalar:ident in $wide:ty),*) => {$(
        impl sealed::Sealed for $ty {}

        impl Stored for $ty {
            const SCALAR: Scalar = Scalar::$scalar;
            type Wide = $wide;

            #[inline(always)]
            fn widen(self) -> $wide {
                self as $wide
            }

            #[inline(always)]
            fn narrow(value: $wide) -> $ty {
                value as $ty
            }
        }
    )*};
}

stored!(i8: I8 in i32, u8: U8 in i32, i16: I16 in i32, u16: U16 in i32, i32: I32 in i32, i64: I64 in i64);
stored!(f32: F32 in f32, f64: F64 in f64);

/// A reference that is stored with the write barrier. It is loaded as an `i64`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Reference(i64);

impl sealed::Sealed for Reference {}

impl Stored for Reference {
    const SCALAR: Scalar = Scalar::Ref;
    type Wide = i64;

    #[inline(always)]
    fn widen(self) -> i64 {
        self.0
    }

    #[inline(always)]
    fn narrow(value: i64) -> Reference {
        Reference(value)
    }
}

/// The `M` at `P`, widened.
pub struct Load<M, P>(PhantomData<(M, P)>);

impl<M: Stored, P: Place> Expression<M::Wide> for Load<M, P> {
    const SHAPE: Shape = {
        assert!(!matches!(M::SCALAR, Scalar::Ref));
        shape!(symbol::LOAD + M::SCALAR as u16, P)
    };

    #[inline(always)]
    unsafe fn evaluate(cpu: &mut Cpu) -> Result<M::Wide, Exit> {
        Ok(P::find(cpu, size_of::<M>() as u32)?.cast::<M>().read_unaligned().widen())
    }
}

/// The guest address of `P`.
pub struct AddressOf<P>(PhantomData<P>);

impl<P: Place> Expression<i64> for AddressOf<P> {
    const SHAPE: Shape = shape!(symbol::ADDRESS_OF, P);

    #[inline(always)]
    unsafe fn evaluate(cpu: &mut Cpu) -> Result<i64, Exit> {
        let size = cpu.operand();
        Ok((P::find(cpu, size)?.addr() - cpu.host(0).addr()) as i64 + NULL_ZONE as i64)
    }
}
