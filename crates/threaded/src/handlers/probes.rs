//! The instructions that a program with a compiler adds: they count, and hand over to compiled code. They cost no fuel.

use super::{Cpu, Exit, Statement, shape};
use crate::tree::{Shape, symbol};
use cilvm_ir::{HEADER, NULL_ZONE, SLOT};
use cilvm_runtime::compiled;
use cilvm_runtime::program::{Hotspot, Subjects, Unit, count};
use std::sync::atomic::AtomicU32;

/// Stands at a hotspot. If that has compiled code which fits the stack, the rest of the frame's work is done by it.
pub struct Visit;

impl Statement for Visit {
    const SHAPE: Shape = shape!(symbol::VISIT);
    const TRANSFERS: bool = true;

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let hotspot = &*cpu.operand::<*const Hotspot>();
        let context = cpu.context;
        let fp = cpu.now.fp;
        if hotspot.unit().is_none() {
            if hotspot.visit() & (*context).visit_mask != 0 {
                return Ok(());
            }
            std::hint::cold_path();
            (*context).meter.slice.set(cpu.fuel);
            compiled::report(context, hotspot);
            cpu.fuel = (*context).meter.slice.get();
        }
        // A unit would poll at once if the slice had run out, where the interpreter may not.
        let can_run = |unit: &&Unit| cpu.fuel >= 0 && compiled::has_room(&*context, unit, fp);
        let Some(unit) = hotspot.unit().filter(can_run) else { return Ok(()) };
        (*context).meter.slice.set(cpu.fuel);
        let result = compiled::enter(context, unit, fp);
        cpu.fuel = (*context).meter.slice.get();
        let Some(bits) = result else {
            let base = cpu.now.sp;
            cpu.now = (*context).thread.registers;
            cpu.now.sp = base;
            return Err(Exit::Pause);
        };
        let to = cpu.finish();
        if unit.result_size > SLOT {
            to.copy_from(fp, unit.result_size as usize);
        } else {
            to.cast::<u64>().write_unaligned(bits);
        }
        cpu.now.set_result(bits);
        Ok(())
    }
}

/// Stands at the start of any other block.
pub struct Tally;

impl Statement for Tally {
    const SHAPE: Shape = shape!(symbol::TALLY);

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        count(&*cpu.operand::<*const AtomicU32>());
        Ok(())
    }
}

/// Stands before a virtual or delegate call, whose first argument is in place, and notes what decides where it goes.
pub struct Observe<const IS_DELEGATE: bool>;

impl<const IS_DELEGATE: bool> Statement for Observe<IS_DELEGATE> {
    const SHAPE: Shape = shape!(symbol::OBSERVE + IS_DELEGATE as u16);

    #[inline(always)]
    unsafe fn execute(cpu: &mut Cpu) -> Result<(), Exit> {
        let subjects = &*cpu.operand::<*const Subjects>();
        let argument = cpu.now.fp.add(cpu.operand::<u32>() as usize);
        let object = argument.cast::<u64>().read_unaligned().wrapping_sub(NULL_ZONE);
        if object < (*cpu.context).memory.limit {
            let field = if IS_DELEGATE { HEADER + SLOT } else { 0 };
            subjects.note(cpu.read(object as usize + field as usize));
        }
        Ok(())
    }
}
