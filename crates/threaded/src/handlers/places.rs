//! Nodes that name memory. Those in the frame and the statics are trusted; all others pass the sandbox check.

use super::{Cpu, Exit, Expression, Place, shape};
use crate::tree::{Shape, symbol};
use cilvm_ir::{BOUNDS_SIZE, Bits, ExceptionKind, HEADER, LENGTH_OFFSET, NULL_ZONE};
use cilvm_runtime::context::Trap;
use cilvm_runtime::program::Ip;
use std::marker::PhantomData;

macro_rules! trusted_places {
    ($($(#[$note:meta])* $name:ident $symbol:ident |$cpu:ident| $base:expr;)*) => {$(
        $(#[$note])*
        pub struct $name;

        impl Place for $name {
            const SHAPE: Shape = shape!(symbol::$symbol);
            const IS_CHECKED: bool = false;
            type Operands = *mut u8;

            #[inline(always)]
            unsafe fn operands($cpu: &mut Cpu) -> Result<*mut u8, Exit> {
                Ok($base.add($cpu.operand::<u32>() as usize))
            }

            #[inline(always)]
            unsafe fn locate(_: &mut Cpu, pointer: *mut u8, _: u32) -> Result<*mut u8, Exit> {
                Ok(pointer)
            }
        }

        impl<T: Bits> Expression<T> for $name {
            const SHAPE: Shape = <Self as Place>::SHAPE;

            #[inline(always)]
            unsafe fn evaluate(cpu: &mut Cpu) -> Result<T, Exit> {
                Ok(Self::operands(cpu)?.cast::<T>().read_unaligned())
            }
        }
    )*};
}

trusted_places! {
    /// At an offset in the frame.
    Slot SLOT |cpu| cpu.now.fp;
    /// At an offset from the top of the operand stack.
    Above ABOVE |cpu| cpu.now.sp;
    /// At an offset in the statics.
    Static STATIC |cpu| cpu.host(0);
}

/// At an offset from the address `A`.
pub struct Field<A>(PhantomData<A>);

impl<A: Expression<i64>> Place for Field<A> {
    const SHAPE: Shape = shape!(symbol::FIELD, A);
    type Operands = (Ip, u32, i64);

    #[inline(always)]
    unsafe fn operands(cpu: &mut Cpu) -> Result<Self::Operands, Exit> {
        Ok((cpu.site(), cpu.operand(), A::evaluate(cpu)?))
    }

    #[inline(always)]
    unsafe fn locate(cpu: &mut Cpu, (site, offset, address): Self::Operands, _: u32) -> Result<*mut u8, Exit> {
        // The slack after the end of memory covers the offset.
        let object = cpu.check(site, address)?;
        Ok(cpu.host(object).add(offset as usize))
    }
}

#[inline(always)]
unsafe fn check_index(cpu: &mut Cpu, site: Ip, index: i32, length: u32) -> Result<u64, Exit> {
    if index as u32 >= length {
        return Err(cpu.fail(site, Trap::Exception(ExceptionKind::IndexOutOfRange)));
    }
    Ok((index as u32).into())
}

/// A length in guest memory proves nothing, so the element's own address is checked as well.
#[inline(always)]
unsafe fn element(cpu: &mut Cpu, site: Ip, start: u64, index: u64, size: u32) -> Result<*mut u8, Exit> {
    let offset = cpu.check_offset(site, start.wrapping_add(index.wrapping_mul(size.into())))?;
    Ok(cpu.host(offset))
}

/// Element `I` of the vector or string `A`.
pub struct Element<A, I>(PhantomData<(A, I)>);

impl<A: Expression<i64>, I: Expression<i32>> Place for Element<A, I> {
    const SHAPE: Shape = shape!(symbol::ELEMENT, A, I);
    type Operands = (Ip, i64, i32);

    #[inline(always)]
    unsafe fn operands(cpu: &mut Cpu) -> Result<Self::Operands, Exit> {
        Ok((cpu.site(), A::evaluate(cpu)?, I::evaluate(cpu)?))
    }

    #[inline(always)]
    unsafe fn locate(cpu: &mut Cpu, (site, array, index): Self::Operands, size: u32) -> Result<*mut u8, Exit> {
        let array = cpu.check(site, array)?;
        let index = check_index(cpu, site, index, cpu.read(array + LENGTH_OFFSET as usize))?;
        Ok(element(cpu, site, array as u64, index, size)?.add(HEADER as usize))
    }
}

/// The element of the rectangular array `A` in row `I` and column `J`.
pub struct Element2<A, I, J>(PhantomData<(A, I, J)>);

impl<A: Expression<i64>, I: Expression<i32>, J: Expression<i32>> Place for Element2<A, I, J> {
    const SHAPE: Shape = shape!(symbol::ELEMENT2, A, I, J);
    type Operands = (Ip, i64, i32, i32);

    #[inline(always)]
    unsafe fn operands(cpu: &mut Cpu) -> Result<Self::Operands, Exit> {
        Ok((cpu.site(), A::evaluate(cpu)?, I::evaluate(cpu)?, J::evaluate(cpu)?))
    }

    #[inline(always)]
    unsafe fn locate(cpu: &mut Cpu, (site, array, row, column): Self::Operands, size: u32) -> Result<*mut u8, Exit> {
        let array = cpu.check(site, array)?;
        let [rows, first_row, columns, first_column]: [i32; 4] = cpu.read(array + HEADER as usize);
        let row = check_index(cpu, site, row.wrapping_sub(first_row), rows as u32)?;
        let column = check_index(cpu, site, column.wrapping_sub(first_column), columns as u32)?;
        let index = row * u64::from(columns as u32) + column;
        Ok(element(cpu, site, array as u64, index, size)?.add((HEADER + 2 * BOUNDS_SIZE) as usize))
    }
}

/// An element of a span whose two fields are separate operands.
pub struct Indexed<A, L, I>(PhantomData<(A, L, I)>);

impl<A: Expression<i64>, L: Expression<i32>, I: Expression<i32>> Place for Indexed<A, L, I> {
    const SHAPE: Shape = shape!(symbol::INDEXED, A, L, I);
    type Operands = (Ip, i64, i32, i32);

    #[inline(always)]
    unsafe fn operands(cpu: &mut Cpu) -> Result<Self::Operands, Exit> {
        Ok((cpu.site(), A::evaluate(cpu)?, L::evaluate(cpu)?, I::evaluate(cpu)?))
    }

    #[inline(always)]
    unsafe fn locate(cpu: &mut Cpu, (site, start, length, index): Self::Operands, size: u32) -> Result<*mut u8, Exit> {
        let index = check_index(cpu, site, index, length as u32)?;
        element(cpu, site, (start as u64).wrapping_sub(NULL_ZONE), index, size)
    }
}

/// Element `I` of the span at the address `A`.
pub struct SpanElement<A, I>(PhantomData<(A, I)>);

impl<A: Expression<i64>, I: Expression<i32>> Place for SpanElement<A, I> {
    const SHAPE: Shape = shape!(symbol::SPAN_ELEMENT, A, I);
    type Operands = (Ip, i64, i32);

    #[inline(always)]
    unsafe fn operands(cpu: &mut Cpu) -> Result<Self::Operands, Exit> {
        Element::<A, I>::operands(cpu)
    }

    #[inline(always)]
    unsafe fn locate(cpu: &mut Cpu, (site, span, index): Self::Operands, size: u32) -> Result<*mut u8, Exit> {
        let span = cpu.check(site, span)?;
        Indexed::<A, I, I>::locate(cpu, (site, cpu.read(span), cpu.read(span + 8), index), size)
    }
}
