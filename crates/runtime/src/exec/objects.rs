//! Allocation, casts and lazily created statics. Each has a fast path here, and retries after the driver's slow one.

use super::{Const, Cpu, Element, Exit, Expression, Ip, Place, Statement, Trap, shape};
use crate::code::{Shape, symbol};
use crate::heap::{MAX_ARRAY_LENGTH, SizeClass};
use crate::ir::CastMode;
use crate::machine::CastQuestion;
use crate::memory::NULL_ZONE;
use crate::value::HEADER;
use crate::{ExceptionKind, SLOT, Value};
use std::marker::PhantomData;

impl Cpu {
    /// Bumps the pointer of a size class, whose run is already zeroed. Gives the object's offset in memory.
    #[inline(always)]
    unsafe fn allocate(&mut self, site: Ip, class: SizeClass, header: u64) -> Result<usize, Exit> {
        let Some(offset) = (*self.vm).heap.take(class) else {
            return Err(self.retry(site, Trap::Allocate, class.bytes));
        };
        self.host(offset as usize).cast::<u64>().write(header);
        Ok(offset as usize)
    }

    /// The answer to a question about two type ids, if it has been asked before.
    #[inline(always)]
    unsafe fn classify(&mut self, site: Ip, question: CastQuestion, target: u32, class: u32) -> Result<bool, Exit> {
        let key = question.key(target, class);
        match (*self.vm).casts.get(key) {
            Some(answer) => Ok(answer),
            None => Err(self.retry(site, Trap::Classify, key)),
        }
    }
}

#[inline(always)]
fn reference(offset: usize) -> i64 {
    (offset as u64 + NULL_ZONE) as i64
}

pub struct New;

impl Expression<i64> for New {
    const SHAPE: Shape = shape!(symbol::NEW);

    #[inline(always)]
    unsafe fn evaluate(cpu: &mut Cpu) -> Result<i64, Exit> {
        let (site, ty) = (cpu.site(), cpu.operand::<u32>());
        let class = SizeClass { index: cpu.operand::<u32>() as u8, bytes: cpu.operand::<u32>().into() };
        cpu.allocate(site, class, ty.into()).map(reference)
    }
}

pub struct NewArray<L>(PhantomData<L>);

impl<L: Expression<i32>> Expression<i64> for NewArray<L> {
    const SHAPE: Shape = shape!(symbol::NEW_ARRAY, L);

    #[inline(always)]
    unsafe fn evaluate(cpu: &mut Cpu) -> Result<i64, Exit> {
        let (site, ty, element_size, length) =
            (cpu.site(), cpu.operand::<u32>(), cpu.operand::<u32>(), L::evaluate(cpu)?);
        if length as u32 > MAX_ARRAY_LENGTH {
            let kind = if length < 0 { ExceptionKind::Overflow } else { ExceptionKind::OutOfMemory };
            return Err(cpu.fail(site, Trap::Exception(kind)));
        }
        let class = SizeClass::of(u64::from(HEADER) + length as u64 * u64::from(element_size));
        cpu.allocate(site, class, (length as u64) << 32 | u64::from(ty)).map(reference)
    }
}

pub struct Boxed<T, E>(PhantomData<(T, E)>);

impl<T: Value, E: Expression<T>> Expression<i64> for Boxed<T, E> {
    const SHAPE: Shape = shape!(symbol::BOXED + T::CLASS as u16, E);

    #[inline(always)]
    unsafe fn evaluate(cpu: &mut Cpu) -> Result<i64, Exit> {
        let (site, ty, value) = (cpu.site(), cpu.operand::<u32>(), E::evaluate(cpu)?);
        let object = cpu.allocate(site, const { SizeClass::of((HEADER + SLOT) as u64) }, ty.into())?;
        cpu.host(object + HEADER as usize).cast::<T>().write(value);
        Ok(reference(object))
    }
}

/// A [`CastMode`] as a type.
pub trait Mode {
    const MODE: CastMode;
}

macro_rules! modes {
    ($($name:ident $mode:ident),*) => {$(
        pub struct $name;

        impl Mode for $name {
            const MODE: CastMode = CastMode::$mode;
        }
    )*};
}

modes!(Checked Cast, Tested Test, TestedExact TestExact, Unboxed Unbox);

pub struct Cast<M, E>(PhantomData<(M, E)>);

impl<M: Mode, E: Expression<i64>> Expression<i64> for Cast<M, E> {
    const SHAPE: Shape = shape!(symbol::CAST + M::MODE as u16, E);

    #[inline(always)]
    unsafe fn evaluate(cpu: &mut Cpu) -> Result<i64, Exit> {
        let (site, target, object) = (cpu.site(), cpu.operand::<u32>(), E::evaluate(cpu)?);
        if object == 0 && M::MODE != CastMode::Unbox {
            return Ok(0);
        }
        let offset = cpu.check(site, object)?;
        let class: u32 = cpu.read(offset);
        let question = if M::MODE == CastMode::Unbox { CastQuestion::Unboxes } else { CastQuestion::IsInstance };
        // The table knows exact matches too, and asking it at once spares a test that is hard to predict.
        let fits = match M::MODE {
            CastMode::TestExact => class == target,
            CastMode::Test | CastMode::Cast => cpu.classify(site, question, target, class)?,
            CastMode::Unbox => class == target || cpu.classify(site, question, target, class)?,
        };
        match M::MODE {
            CastMode::Test | CastMode::TestExact => Ok(if fits { object } else { 0 }),
            _ if fits => Ok(object),
            _ => {
                cpu.request(question.key(target, class));
                Err(cpu.fail(site, Trap::BadCast))
            }
        }
    }
}

pub struct StoreReference<A, I, E>(PhantomData<(A, I, E)>);

impl<A: Expression<i64>, I: Expression<i32>, E: Expression<i64>> Statement for StoreReference<A, I, E> {
    const SHAPE: Shape = shape!(symbol::STORE_REFERENCE, A, I, E);

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let (operands @ (site, array, _), object) = (Element::<A, I>::operands(cpu)?, E::evaluate(cpu)?);
        let element = Element::<Const, Const>::locate(cpu, operands, SLOT)?;
        if object != 0 {
            let (array, offset) = (cpu.check(site, array)?, cpu.check(site, object)?);
            if !cpu.classify(site, CastQuestion::Holds, cpu.read(array), cpu.read(offset))? {
                return Err(cpu.fail(site, Trap::Exception(ExceptionKind::ArrayTypeMismatch)));
            }
        }
        element.cast::<i64>().write_unaligned(object);
        Ok(())
    }
}

pub struct Lazy;

impl Expression<i64> for Lazy {
    const SHAPE: Shape = shape!(symbol::LAZY);

    #[inline(always)]
    unsafe fn evaluate(cpu: &mut Cpu) -> Result<i64, Exit> {
        let (site, offset) = (cpu.site(), cpu.operand::<u32>());
        match cpu.read(offset as usize) {
            0 => Err(cpu.retry(site, Trap::Initialize, offset.into())),
            object => Ok(object),
        }
    }
}

pub struct Guard;

impl Statement for Guard {
    const SHAPE: Shape = shape!(symbol::GUARD);

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        Lazy::evaluate(cpu).map(drop)
    }
}
