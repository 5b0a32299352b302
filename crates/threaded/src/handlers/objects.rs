//! Allocation, casts and lazily created statics. Each has a fast path here, and retries after the driver's slow one.

use super::{Const, Cpu, Element, Exit, Expression, Place, Statement, shape};
use crate::tree::{Shape, symbol};
use cilvm_ir::lowered::CastMode;
use cilvm_ir::{BOX_SIZE, Barrier, Bits, ExceptionKind, HEADER, NULL_ZONE, SLOT, TypeNumber, array_size};
use cilvm_runtime::MAX_ARRAY_LENGTH;
use cilvm_runtime::context::{CastKey, CastQuestion, Trap};
use cilvm_runtime::program::Ip;
use std::marker::PhantomData;

impl Cpu {
    /// Bumps the pointer of the free run, which is already zeroed. Gives the object's offset in memory.
    #[inline(always)]
    unsafe fn allocate(&mut self, site: Ip, bytes: u64, header: u64) -> Result<usize, Exit> {
        let Some(offset) = (*self.context).free_run.take(bytes) else {
            return Err(self.retry(site, Trap::Allocate(bytes)));
        };
        self.host(offset as usize).cast::<u64>().write(header);
        Ok(offset as usize)
    }

    /// The answer to a question about two type ids, if it has been asked before.
    #[inline(always)]
    unsafe fn classify(&mut self, site: Ip, question: CastQuestion, target: u32, class: u32) -> Result<bool, Exit> {
        let key = CastKey::new(question, TypeNumber(target), TypeNumber(class));
        match (*self.context).casts.get(key) {
            Some(answer) => Ok(answer),
            None => Err(self.retry(site, Trap::Classify(key))),
        }
    }
}

#[inline(always)]
fn reference(offset: usize) -> i64 {
    (offset as u64 + NULL_ZONE) as i64
}

/// A new, zeroed object.
pub struct New;

impl Expression<i64> for New {
    const SHAPE: Shape = shape!(symbol::NEW);

    #[inline(always)]
    unsafe fn evaluate(cpu: &mut Cpu) -> Result<i64, Exit> {
        let site = cpu.site();
        let ty = cpu.operand::<u32>();
        let bytes = cpu.operand::<u32>();
        cpu.allocate(site, bytes.into(), ty.into()).map(reference)
    }
}

/// A new, zeroed vector of length `L`.
pub struct NewArray<L>(PhantomData<L>);

impl<L: Expression<i32>> Expression<i64> for NewArray<L> {
    const SHAPE: Shape = shape!(symbol::NEW_ARRAY, L);

    #[inline(always)]
    unsafe fn evaluate(cpu: &mut Cpu) -> Result<i64, Exit> {
        let site = cpu.site();
        let ty = cpu.operand::<u32>();
        let element_size = cpu.operand::<u32>();
        let length = L::evaluate(cpu)?;
        if length as u32 > MAX_ARRAY_LENGTH {
            let kind = if length < 0 { ExceptionKind::Overflow } else { ExceptionKind::OutOfMemory };
            return Err(cpu.fail(site, Trap::Exception(kind)));
        }
        let bytes = array_size(length as u64 * u64::from(element_size));
        cpu.allocate(site, bytes, (length as u64) << 32 | u64::from(ty)).map(reference)
    }
}

/// A new box that holds `E`.
pub struct Boxed<T, E>(PhantomData<(T, E)>);

impl<T: Bits, E: Expression<T>> Expression<i64> for Boxed<T, E> {
    const SHAPE: Shape = shape!(symbol::BOXED + T::TYPE as u16, E);

    #[inline(always)]
    unsafe fn evaluate(cpu: &mut Cpu) -> Result<i64, Exit> {
        let site = cpu.site();
        let ty = cpu.operand::<u32>();
        let value = E::evaluate(cpu)?;
        let object = cpu.allocate(site, BOX_SIZE.into(), ty.into())?;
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
        #[doc = concat!("[`CastMode::", stringify!($mode), "`]")]
        pub struct $name;

        impl Mode for $name {
            const MODE: CastMode = CastMode::$mode;
        }
    )*};
}

modes!(Checked Cast, Tested Test, TestedExact TestExact, Unboxed Unbox);

/// The object `E`, once its class has been tested.
pub struct Cast<M, E>(PhantomData<(M, E)>);

impl<M: Mode, E: Expression<i64>> Expression<i64> for Cast<M, E> {
    const SHAPE: Shape = shape!(symbol::CAST + M::MODE as u16, E);

    #[inline(always)]
    unsafe fn evaluate(cpu: &mut Cpu) -> Result<i64, Exit> {
        let site = cpu.site();
        let target = cpu.operand::<u32>();
        let object = E::evaluate(cpu)?;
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
            _ => Err(cpu.fail(site, Trap::BadCast(CastKey::new(question, TypeNumber(target), TypeNumber(class))))),
        }
    }
}

/// Stores `E` in element `I` of array `A`, if that can hold it.
pub struct StoreReference<A, I, E>(PhantomData<(A, I, E)>);

impl<A: Expression<i64>, I: Expression<i32>, E: Expression<i64>> Statement for StoreReference<A, I, E> {
    const SHAPE: Shape = shape!(symbol::STORE_REFERENCE, A, I, E);

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let operands @ (site, array, _) = Element::<A, I>::operands(cpu)?;
        let object = E::evaluate(cpu)?;
        let element = Element::<Const, Const>::locate(cpu, operands, SLOT)?;
        if object != 0 {
            let array = cpu.check(site, array)?;
            let offset = cpu.check(site, object)?;
            if !cpu.classify(site, CastQuestion::Holds, cpu.read(array), cpu.read(offset))? {
                return Err(cpu.fail(site, Trap::Exception(ExceptionKind::ArrayTypeMismatch)));
            }
        }
        element.cast::<i64>().write_unaligned(object);
        cpu.mark_cards(element, Barrier::REFERENCE);
        Ok(())
    }
}

/// A literal or a type object, which the driver makes on first use.
pub struct Lazy;

impl Expression<i64> for Lazy {
    const SHAPE: Shape = shape!(symbol::LAZY);

    #[inline(always)]
    unsafe fn evaluate(cpu: &mut Cpu) -> Result<i64, Exit> {
        let site = cpu.site();
        let offset = cpu.operand::<u32>();
        match cpu.read(offset as usize) {
            0 => Err(cpu.retry(site, Trap::Initialize(offset))),
            object => Ok(object),
        }
    }
}

/// Has the driver run a static constructor, unless its flag is set.
pub struct Guard;

impl Statement for Guard {
    const SHAPE: Shape = shape!(symbol::GUARD);

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        Lazy::evaluate(cpu).map(drop)
    }
}
