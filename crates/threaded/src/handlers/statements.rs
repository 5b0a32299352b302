//! Statements that move values: into accumulators, slots, memory and the operand stack.

use super::{Cpu, Exit, Expression, Place, Slot, Statement, Stored, shape};
use crate::tree::{Shape, symbol};
use cilvm_ir::fuel::bulk_cost;
use cilvm_ir::ops::Binary;
use cilvm_ir::{Barrier, Bits, Extent, SLOT};
use cilvm_loader::Scalar;
use std::marker::PhantomData;

/// Two statements in one dispatch. One that can retry must come first, or after one that is safe to repeat.
impl<A: Statement, B: Statement> Statement for (A, B) {
    const SHAPE: Shape = {
        assert!(!A::TRANSFERS);
        A::SHAPE.then(B::SHAPE)
    };
    const TRANSFERS: bool = B::TRANSFERS;
    const PARTS: [Shape; 5] = [A::SHAPE, B::PARTS[0], B::PARTS[1], B::PARTS[2], B::PARTS[3]];

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        A::execute(cpu)?;
        B::execute(cpu)
    }
}

impl<A: Statement, B: Statement, C: Statement> Statement for (A, B, C) {
    const SHAPE: Shape = <(A, (B, C))>::SHAPE;
    const TRANSFERS: bool = C::TRANSFERS;
    const PARTS: [Shape; 5] = <(A, (B, C))>::PARTS;

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        <(A, (B, C))>::execute(cpu)
    }
}

/// Sets the accumulator.
pub struct ToAcc<T, E>(PhantomData<(T, E)>);

impl<T: Bits, E: Expression<T>> Statement for ToAcc<T, E> {
    const SHAPE: Shape = shape!(symbol::TO_ACC + T::TYPE as u16, E);

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let value = E::evaluate(cpu)?;
        cpu.set_acc(value);
        Ok(())
    }
}

/// Writes a slot, and leaves the value in the accumulator too, where the next instruction has it sooner.
pub struct Keep<T, E>(PhantomData<(T, E)>);

impl<T: Bits, E: Expression<T>> Statement for Keep<T, E> {
    const SHAPE: Shape = shape!(symbol::KEEP + T::TYPE as u16).then(<Slot as Place>::SHAPE).then(E::SHAPE);

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let slot = Slot::operands(cpu)?;
        let value = E::evaluate(cpu)?;
        slot.cast::<T>().write_unaligned(value);
        cpu.set_acc(value);
        Ok(())
    }
}

/// Stores `E` at `P`, as an `M`.
pub struct Store<M, P, E>(PhantomData<(M, P, E)>);

impl<M: Stored, P: Place, E: Expression<M::Wide>> Statement for Store<M, P, E> {
    const SHAPE: Shape = shape!(symbol::STORE + M::SCALAR as u16, P, E);

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let place = P::operands(cpu)?;
        let value = E::evaluate(cpu)?;
        let to = P::locate(cpu, place, size_of::<M>() as u32)?;
        to.cast::<M>().write_unaligned(M::narrow(value));
        if const { matches!(M::SCALAR, Scalar::Ref) } {
            cpu.mark_cards(to, Barrier::REFERENCE);
        }
        Ok(())
    }
}

/// `place = place op value`, finding the place once.
pub struct Update<Op, T, P, E>(PhantomData<(Op, T, P, E)>);

impl<Op: Binary<T, Out = T>, T: Bits, P: Place, E: Expression<Op::Right>> Statement for Update<Op, T, P, E> {
    const SHAPE: Shape = {
        assert!(!Op::OP.can_fail(T::TYPE));
        shape!(symbol::UPDATE).then(shape!(symbol::of_binary(Op::OP, T::TYPE), P, E))
    };

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let place = P::find(cpu, size_of::<T>() as u32)?.cast::<T>();
        if let Ok(result) = Op::apply(place.read_unaligned(), E::evaluate(cpu)?) {
            place.write_unaligned(result);
        }
        Ok(())
    }
}

/// Pushes `E` onto the operand stack.
pub struct Push<T, E>(PhantomData<(T, E)>);

impl<T: Bits, E: Expression<T>> Statement for Push<T, E> {
    const SHAPE: Shape = shape!(symbol::PUSH + T::TYPE as u16, E);

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let value = E::evaluate(cpu)?;
        cpu.now.sp.cast::<T>().write_unaligned(value);
        cpu.now.sp = cpu.now.sp.add(SLOT as usize);
        Ok(())
    }
}

/// Moves the top of the operand stack.
pub struct Adjust;

impl Statement for Adjust {
    const SHAPE: Shape = shape!(symbol::ADJUST);

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        cpu.now.sp = cpu.now.sp.offset(cpu.operand::<i32>() as isize);
        Ok(())
    }
}

/// Slips copies of the pointer `E` beneath the top of the operand stack.
pub struct Bury<E>(PhantomData<E>);

impl<E: Expression<i64>> Statement for Bury<E> {
    const SHAPE: Shape = shape!(symbol::BURY, E);

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let words = (cpu.operand::<u32>() / SLOT) as usize * 2;
        let copies = cpu.operand::<u32>() as usize;
        let pointer = E::evaluate(cpu)?;
        let bottom = cpu.now.sp.cast::<Unaligned<u32>>().sub(words);
        // In halves of slots, the narrowest that an argument was just written in.
        for index in (0..words).rev() {
            bottom.add(index + 2 * copies).write_volatile(bottom.add(index).read_volatile());
        }
        bottom.cast::<i64>().write_unaligned(pointer);
        bottom.cast::<i64>().add(copies - 1).write_unaligned(pointer);
        cpu.now.sp = cpu.now.sp.add(copies * SLOT as usize);
        Ok(())
    }
}

/// Volatile accesses through this keep their width, where the compiler would merge plain ones into vectors.
#[derive(Clone, Copy, Default)]
#[repr(C, packed)]
struct Unaligned<T>(T);

/// What a small struct is moved in. No other crate can name it, so there are only these two.
mod word {
    pub trait Word: Copy + Default {}
    impl Word for u32 {}
    impl Word for u64 {}
}
use word::Word;

/// Set in the operand that gives the size of a struct that is copied, if that holds references.
pub(crate) const HAS_REFERENCES: u32 = 1 << 31;

/// How a struct is moved: `[u32; N]`, `[u64; N]`, or in [`Bulk`]. Either way its size is an operand.
pub trait Size {
    const SYMBOL: u16;
    const MAY_HAVE_REFERENCES: bool;
    unsafe fn bytes(cpu: &mut Cpu) -> u32;
    /// The two may overlap.
    unsafe fn copy(cpu: &mut Cpu, to: *mut u8, from: *const u8, size: u32) -> Result<(), Exit>;
    unsafe fn zero(cpu: &mut Cpu, to: *mut u8, size: u32) -> Result<(), Exit>;
}

impl<W: Word, const N: usize> Size for [W; N] {
    const SYMBOL: u16 = {
        assert!(N >= 1 && N <= symbol::MAX_WORDS as usize);
        symbol::of_words(size_of::<W>() as u32, N as u32)
    };
    const MAY_HAVE_REFERENCES: bool = size_of::<W>() == SLOT as usize;

    #[inline(always)]
    unsafe fn bytes(cpu: &mut Cpu) -> u32 {
        cpu.operand::<u32>();
        size_of::<Self>() as u32
    }

    #[inline(always)]
    unsafe fn copy(_: &mut Cpu, to: *mut u8, from: *const u8, _: u32) -> Result<(), Exit> {
        let mut words = [Unaligned(W::default()); N];
        for (index, word) in words.iter_mut().enumerate() {
            *word = from.cast::<Unaligned<W>>().add(index).read_volatile();
        }
        to.cast::<[Unaligned<W>; N]>().write(words);
        Ok(())
    }

    #[inline(always)]
    unsafe fn zero(_: &mut Cpu, to: *mut u8, _: u32) -> Result<(), Exit> {
        to.write_bytes(0, size_of::<Self>());
        Ok(())
    }
}

/// Any number of bytes.
pub struct Bulk;

impl Bulk {
    /// Checks the far end of a block that starts in the sandbox, and pays for its length.
    #[inline(always)]
    unsafe fn check(cpu: &mut Cpu, start: *const u8, size: u32) -> Result<(), Exit> {
        cpu.fuel -= i64::from(bulk_cost(size));
        let site = cpu.now.ip.offset(-1);
        cpu.check_offset(site, (start.addr() - cpu.host(0).addr()) as u64 + u64::from(size)).map(drop)
    }
}

impl Size for Bulk {
    const SYMBOL: u16 = symbol::of_words(0, 0);
    const MAY_HAVE_REFERENCES: bool = true;

    #[inline(always)]
    unsafe fn bytes(cpu: &mut Cpu) -> u32 {
        cpu.operand::<u32>() & !HAS_REFERENCES
    }

    #[inline(always)]
    unsafe fn copy(cpu: &mut Cpu, to: *mut u8, from: *const u8, size: u32) -> Result<(), Exit> {
        Self::check(cpu, from.max(to), size)?;
        to.copy_from(from, size as usize);
        Ok(())
    }

    #[inline(always)]
    unsafe fn zero(cpu: &mut Cpu, to: *mut u8, size: u32) -> Result<(), Exit> {
        Self::check(cpu, to, size)?;
        to.write_bytes(0, size as usize);
        Ok(())
    }
}

/// Copies a struct.
pub struct CopyStruct<S, To, From>(PhantomData<(S, To, From)>);

impl<S: Size, To: Place, From: Place> Statement for CopyStruct<S, To, From> {
    const SHAPE: Shape = shape!(symbol::COPY + S::SYMBOL, To, From);

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let has_references = cpu.now.ip.peek::<u32>(0) & HAS_REFERENCES != 0;
        let size = S::bytes(cpu);
        let to = To::operands(cpu)?;
        let from = From::find(cpu, size)?;
        let to = To::locate(cpu, to, size)?;
        S::copy(cpu, to, from, size)?;
        let extent = Extent { size, align: 1, has_references: has_references && S::MAY_HAVE_REFERENCES };
        if let Some(barrier) = Barrier::of(extent, To::IS_CHECKED) {
            cpu.mark_cards(to, barrier);
        }
        Ok(())
    }
}

/// Zeroes a struct.
pub struct Zero<S, P>(PhantomData<(S, P)>);

impl<S: Size, P: Place> Statement for Zero<S, P> {
    const SHAPE: Shape = shape!(symbol::ZERO + S::SYMBOL, P);

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let size = S::bytes(cpu);
        let to = P::find(cpu, size)?;
        S::zero(cpu, to, size)
    }
}
