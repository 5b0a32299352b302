//! Jumps within a method, and the statements that only check or observe.

use super::{Cpu, Exit, Expression, Ip, Statement, Trap, shape};
use crate::code::{Shape, symbol};
use std::marker::PhantomData;

/// Targets are addresses rather than distances, which takes an addition off the path from one jump to the next.
const TARGET_SIZE: isize = size_of::<Ip>() as isize;

impl Cpu {
    /// A backward jump pays for its distance and a forward one is refunded it, so fuel follows the code that really
    /// runs, and no loop escapes the poll.
    #[inline(always)]
    unsafe fn jump(&mut self, target: Ip) -> Result<(), Exit> {
        self.fuel = self.fuel.wrapping_sub(self.now.ip.0.addr() as i64).wrapping_add(target.0.addr() as i64);
        self.now.ip = target;
        self.poll().and(Err(Exit::Jump))
    }
}

pub struct Jump;

impl Statement for Jump {
    const SHAPE: Shape = shape!(symbol::JUMP);
    const TRANSFERS: bool = true;

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let target = cpu.operand();
        cpu.jump(target)
    }
}

pub struct Branch<E>(PhantomData<E>);

impl<E: Expression<i32>> Statement for Branch<E> {
    const SHAPE: Shape = shape!(symbol::BRANCH, E);
    const TRANSFERS: bool = true;

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let target = cpu.now.ip;
        cpu.operand::<Ip>();
        if E::evaluate(cpu)? != 0 { cpu.jump(target.peek(0)) } else { Ok(()) }
    }
}

pub struct Switch<E>(PhantomData<E>);

impl<E: Expression<i32>> Statement for Switch<E> {
    const SHAPE: Shape = shape!(symbol::SWITCH, E);
    const TRANSFERS: bool = true;

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let (count, index) = (cpu.operand::<u32>(), E::evaluate(cpu)? as u32);
        let table = cpu.now.ip;
        cpu.now.ip = table.offset(TARGET_SIZE * count as isize);
        if index < count { cpu.jump(table.peek(TARGET_SIZE * index as isize)) } else { Ok(()) }
    }
}

pub struct NullCheck<E>(PhantomData<E>);

impl<E: Expression<i64>> Statement for NullCheck<E> {
    const SHAPE: Shape = shape!(symbol::NULL_CHECK, E);

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let site = cpu.site();
        match E::evaluate(cpu)? {
            0 => Err(cpu.fail(site, Trap::Exception(crate::ExceptionKind::NullReference))),
            _ => Ok(()),
        }
    }
}

/// Reached only if a native that should always raise has returned.
pub struct Unreachable;

impl Statement for Unreachable {
    const SHAPE: Shape = shape!(symbol::UNREACHABLE);
    const TRANSFERS: bool = true;

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let site = cpu.site();
        Err(cpu.fail(site, Trap::Exception(crate::ExceptionKind::InvalidProgram)))
    }
}

pub struct Step;

impl Statement for Step {
    const SHAPE: Shape = shape!(symbol::STEP);
    const TRANSFERS: bool = true;

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        (*cpu.vm).request = cpu.operand::<u32>().into();
        Err(cpu.pause(Trap::Step))
    }
}

/// Stands before every instruction of a program that counts its dispatches.
pub struct Count;

impl Statement for Count {
    const SHAPE: Shape = shape!(symbol::COUNT);

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let counts = &mut (*cpu.vm).dispatch_counts;
        if let Some(count) = counts.get_mut(cpu.operand::<u32>() as usize) {
            *count += 1;
        }
        Ok(())
    }
}
