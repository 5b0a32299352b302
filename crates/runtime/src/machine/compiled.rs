//! Entering compiled code, and the three ways in which it calls back.
//!
//! The interpreter enters a unit at a hotspot. The unit calls [`serve`] or [`native`] for what can be done where it
//! stands, and [`leave`] for the rest. Each of those first notes where it stands, so that its frames can be shown. Once
//! it has left, the frames are the interpreter's, and every native frame returns at once.
//!
//! # Safety
//!
//! The callbacks share one contract. `context` is the pointer that the unit was given, `station` is one of its own, `fp`
//! is its guest frame and `frame` its native one. All that is live at the station is in its slot. `fuel` is the unit's
//! count, from which the station's debt has yet to be taken. If the code can go on, its count is left in the meter.

#![allow(clippy::missing_safety_doc, reason = "the contract above covers the callbacks")]

use super::Machine;
use super::polling::Polled;
use crate::Raise;
use crate::context::{Activation, CastKey, Context, DispatchKey, HiddenFrames, NativeFrame, Trap};
use crate::program::{Hotspot, Request, Station, Unit};
use crate::thread::Stance;
use cilvm_ir::{ExceptionKind, LENGTH_OFFSET, NULL_ZONE, TypeNumber};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;

/// How far above the frame that was entered compiled code may make frames. Beyond that it leaves, and starts afresh.
pub const WINDOW: usize = 24 << 10;
/// A unit that calls others takes at most this many bytes of native stack for each byte of the window.
pub const NATIVE_BYTES_PER_BYTE: u32 = 16;

/// Tells the compiler that the interpreter keeps passing a hotspot of the top frame's function.
///
/// # Safety
///
/// `context` must be the pointer that running code was given.
#[cold]
#[inline(never)]
pub unsafe fn report(context: *mut Context, hotspot: &Hotspot) {
    // SAFETY: the context lies in a machine that is borrowed mutably for as long as its code runs.
    let machine = unsafe { &mut *Machine::of_context(context) };
    let thread = &machine.context.thread;
    let (function, _) = thread.function_at(thread.calls.len() - 1);
    let program = machine.program.up_to(function.key.generation());
    if let Some(compiler) = &program.options().compiler {
        Arc::clone(compiler).notice(program, function.id, hotspot);
    }
    machine.meter_mut().notice_clock();
}

/// Runs a unit in the top frame, and gives the first word of its result. With `None` it has left a trap, and the
/// thread's registers say where.
///
/// # Safety
///
/// `context` must be the pointer that running code was given. That code must stand at the unit's hotspot, with its fuel
/// in the meter and room for the unit's extent at `fp`.
#[inline(always)]
pub unsafe fn enter(context: *mut Context, unit: &Unit, fp: *mut u8) -> Option<u64> {
    // SAFETY: the caller vouches for it. No reference to the context is held while the unit runs.
    unsafe {
        let Activation { end, entered, nesting, .. } = (*context).activation;
        let window = WINDOW.unbounded_shr(nesting);
        (*context).activation.end = (*context).thread.end.min(fp.addr() + unit.extent as usize + window);
        (*context).activation.entered = fp;
        (*context).activation.nesting = nesting + 1;
        (*context).meter.slice.update(|slice| slice + i64::from(unit.prepaid));

        let result = (unit.gate)(context, fp, unit.code);

        (*context).activation.end = end;
        (*context).activation.entered = entered;
        (*context).activation.nesting = nesting;
        if !(*context).activation.has_left {
            return Some(result);
        }
        (*context).activation.has_left = false;
        if let Some(panic) = (*Machine::of_context(context)).panic.take() {
            resume_unwind(panic);
        }
        None
    }
}

/// Serves a poll, an allocation or a cast.
pub unsafe extern "C" fn serve(
    context: *mut Context,
    station: *const Station,
    fp: *mut u8,
    frame: *const NativeFrame,
    fuel: i64,
    detail: u64,
) {
    let hidden = HiddenFrames { station, fp, native: frame };
    // SAFETY: see the module.
    unsafe { attend(context, hidden, fuel, |machine, station| machine.serve(station, detail)) }
}

/// Calls a native, and gives the first word of its result.
pub unsafe extern "C" fn native(
    context: *mut Context,
    station: *const Station,
    fp: *mut u8,
    frame: *const NativeFrame,
    fuel: i64,
) -> u64 {
    let hidden = HiddenFrames { station, fp, native: frame };
    // SAFETY: see the module. A call to a native ends at the `ip` of such a station.
    unsafe {
        attend(context, hidden, fuel, |machine, station| {
            let Some(bits) = machine.call_native(station.ip, fp.add(station.frame_offset as usize)) else {
                return Some(Trap::Native);
            };
            machine.context.activation.answer = bits;
            let trap = machine.poll_in_place()?;
            machine.show_frames();
            machine.context.thread.registers.set_result(bits);
            machine.context.thread.position.stance = Stance::Returned;
            Some(trap)
        });
        (*context).activation.answer
    }
}

/// Hands the frames to the interpreter, with a trap for the driver.
pub unsafe extern "C" fn leave(
    context: *mut Context,
    station: *const Station,
    fp: *mut u8,
    frame: *const NativeFrame,
    fuel: i64,
    first: u64,
    second: u64,
) {
    let hidden = HiddenFrames { station, fp, native: frame };
    // SAFETY: see the module.
    unsafe { attend(context, hidden, fuel, |machine, station| Some(machine.trap_for(station.request, first, second))) }
}

/// Does `work` for compiled code whose frames are hidden. If that gives a trap, the code leaves.
#[inline(always)]
unsafe fn attend(
    context: *mut Context,
    hidden: HiddenFrames,
    fuel: i64,
    work: impl FnOnce(&mut Machine, &Station) -> Option<Trap>,
) {
    // SAFETY: the context lies in a machine that is borrowed mutably, whose program keeps the station.
    let (machine, station) = unsafe { (&mut *Machine::of_context(context), &*hidden.station) };
    let depth = machine.context.thread.calls.byte_length();
    machine.context.meter.slice.set(fuel.wrapping_sub(station.owed));
    machine.context.activation.hidden = Some(hidden);
    // A host function may panic, and compiled frames cannot be unwound.
    let trap = catch_unwind(AssertUnwindSafe(|| work(machine, station))).unwrap_or_else(|panic| {
        machine.panic = Some(panic);
        Some(Trap::DeadEnd)
    });
    if let Some(trap) = trap {
        machine.show_frames();
        machine.context.thread.registers.ip = station.ip;
        machine.context.trap = trap;
        machine.context.activation.has_left = true;
        return;
    }
    machine.context.meter.slice.update(|slice| slice.wrapping_add(station.owed));
    if machine.context.activation.hidden.take().is_none() {
        machine.context.thread.calls.truncate_to_bytes(depth);
    }
}

impl Machine {
    fn serve(&mut self, station: &Station, detail: u64) -> Option<Trap> {
        match station.request {
            Request::Allocate => self.allocate_in_place(detail),
            Request::Classify => {
                self.context.activation.answer = self.classify(CastKey::from_bits(detail)).into();
                None
            }
            Request::PollAndLeave => self.poll_in_place().or_else(|| self.leaves_this_time().then_some(Trap::Next)),
            _ => self.poll_in_place(),
        }
    }

    /// Code that left at every poll would never get past the one at its start.
    fn leaves_this_time(&mut self) -> bool {
        self.has_just_left = !self.has_just_left;
        self.has_just_left
    }

    /// What is left for the driver of a poll, if one is due.
    #[inline(always)]
    fn poll_in_place(&mut self) -> Option<Trap> {
        if !self.is_time_to_poll() {
            return None;
        }
        let polled = self.poll(self.context.activation.entered);
        self.postpone(polled)
    }

    fn postpone(&mut self, polled: Result<Polled, Raise>) -> Option<Trap> {
        if let Ok(Polled::GoOn) = polled {
            return None;
        }
        self.postponed = Some(polled);
        Some(Trap::Postponed)
    }

    fn allocate_in_place(&mut self, bytes: u64) -> Option<Trap> {
        loop {
            let polled = self.prepare_allocation(bytes, self.context.activation.entered);
            if let Some(trap) = self.postpone(polled) {
                return Some(trap);
            }
            if let Some(offset) = self.context.free_run.take(bytes) {
                self.context.activation.answer = offset;
                return None;
            }
        }
    }

    /// The trap that the interpreter would have left.
    fn trap_for(&self, request: Request, first: u64, second: u64) -> Trap {
        let bad_address = |address: u64| Trap::BadAddress(address.wrapping_sub(NULL_ZONE));
        let out_of_range = Trap::Exception(ExceptionKind::IndexOutOfRange);
        match request {
            Request::Call => Trap::Call(std::ptr::with_exposed_provenance(first as usize)),
            Request::Dispatch(selector) => Trap::Dispatch(DispatchKey::new(selector, first as u32)),
            Request::Throw(kind) => Trap::Exception(kind),
            Request::BadAddress => bad_address(first),
            Request::BadElement(size) => {
                match self.context.memory.read::<u32>(first.saturating_add(LENGTH_OFFSET.into())) {
                    Err(_) => bad_address(first),
                    Ok(length) if second as u32 >= length => out_of_range,
                    Ok(_) => bad_address(first + u64::from(second as u32) * u64::from(size)),
                }
            }
            Request::BadIndex if second == 0 => out_of_range,
            Request::BadIndex => bad_address(first),
            Request::BadCast(question) => {
                Trap::BadCast(CastKey::new(question, TypeNumber(first as u32), TypeNumber(second as u32)))
            }
            _ => Trap::Next,
        }
    }
}
