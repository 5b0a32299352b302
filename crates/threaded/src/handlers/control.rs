//! Jumps within a method, and the statements that only check or observe.

use super::cpu::keep_on_this_path;
use super::{Cpu, Exit, Expression, Statement, shape};
use crate::tree::{Shape, symbol};
use cilvm_ir::ExceptionKind;
use cilvm_runtime::context::Trap;
use cilvm_runtime::program::Ip;
use std::marker::PhantomData;

/// The operands of a jump, and an entry of a switch's table.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct JumpOperands {
    /// An address rather than a distance, which takes an addition off the path from one jump to the next.
    target: Ip,
    fee: i64,
}

impl JumpOperands {
    /// The target, which comes first, is filled in once the code has its address.
    pub fn unlinked(fee: i32) -> JumpOperands {
        JumpOperands { target: Ip(std::ptr::null()), fee: fee.into() }
    }
}

impl Cpu {
    /// Takes the jump whose operands are at `operands`. Only one that pays, and so goes back, is a poll.
    #[inline(always)]
    unsafe fn jump(&mut self, operands: Ip) -> Result<(), Exit> {
        let JumpOperands { target, fee } = operands.peek(0);
        self.fuel = self.fuel.wrapping_sub(fee);
        self.now.ip = target;
        if self.fuel < 0 {
            std::hint::cold_path();
            // The fee is read again, so that the hot path can subtract it from where it lies.
            keep_on_this_path();
            if operands.peek::<JumpOperands>(0).fee > 0 {
                return Err(self.pause(Trap::Poll));
            }
        }
        Err(Exit::Jump)
    }
}

/// Always jumps.
pub struct Jump;

impl Statement for Jump {
    const SHAPE: Shape = shape!(symbol::JUMP);
    const TRANSFERS: bool = true;

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        cpu.jump(cpu.now.ip)
    }
}

/// Jumps unless `E` is 0.
pub struct Branch<E>(PhantomData<E>);

impl<E: Expression<i32>> Statement for Branch<E> {
    const SHAPE: Shape = shape!(symbol::BRANCH, E);
    const TRANSFERS: bool = true;

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let operands = cpu.now.ip;
        cpu.operand::<JumpOperands>();
        if E::evaluate(cpu)? != 0 { cpu.jump(operands) } else { Ok(()) }
    }
}

/// Jumps by entry `E` of its table, or goes on if there is none.
pub struct Switch<E>(PhantomData<E>);

impl<E: Expression<i32>> Statement for Switch<E> {
    const SHAPE: Shape = shape!(symbol::SWITCH, E);
    const TRANSFERS: bool = true;

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let count = cpu.operand::<u32>();
        let index = E::evaluate(cpu)? as u32;
        let table = cpu.now.ip;
        let entry = |index: u32| table.offset(size_of::<JumpOperands>() as isize * index as isize);
        cpu.now.ip = entry(count);
        if index < count { cpu.jump(entry(index)) } else { Ok(()) }
    }
}

/// Throws if `E` is null.
pub struct NullCheck<E>(PhantomData<E>);

impl<E: Expression<i64>> Statement for NullCheck<E> {
    const SHAPE: Shape = shape!(symbol::NULL_CHECK, E);

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let site = cpu.site();
        match E::evaluate(cpu)? {
            0 => Err(cpu.fail(site, Trap::Exception(ExceptionKind::NullReference))),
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
        Err(cpu.fail(site, Trap::Exception(ExceptionKind::InvalidProgram)))
    }
}

/// Hands control to a tracer.
pub struct Step;

impl Statement for Step {
    const SHAPE: Shape = shape!(symbol::STEP);
    const TRANSFERS: bool = true;

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let index = cpu.operand();
        Err(cpu.pause(Trap::Step(index)))
    }
}

/// Stands before a large copy.
pub struct Poll;

impl Statement for Poll {
    const SHAPE: Shape = shape!(symbol::POLL);

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let site = cpu.site();
        if cpu.fuel < 0 { Err(cpu.retry(site, Trap::Refuel)) } else { Ok(()) }
    }
}

/// Goes on to the next instruction by way of the driver, which empties the native stack.
pub struct Rest;

impl Statement for Rest {
    const SHAPE: Shape = shape!(symbol::REST);
    const TRANSFERS: bool = true;

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        Err(cpu.pause(Trap::Next))
    }
}

/// Stands before every instruction of a program that counts its dispatches.
pub struct Count;

impl Statement for Count {
    const SHAPE: Shape = shape!(symbol::COUNT);

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let counts = &mut (*cpu.context).dispatch_counts;
        if let Some(count) = counts.get_mut(cpu.operand::<u32>() as usize) {
            *count += 1;
        }
        Ok(())
    }
}
