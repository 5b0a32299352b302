//! Entering compiled code, and the ways in which it calls back.
//!
//! The interpreter enters a unit at a hotspot. The unit calls [`native`] for a native, [`decline`] if it cannot start,
//! and [`serve`] for all else. Each of those first notes where it stands, so that its frames can be shown. Once
//! it has left, the frames are the interpreter's, and every native frame returns at once.
//!
//! # Safety
//!
//! The callbacks share one contract. `context` is the pointer that the unit was given, `station` is one of its own, and
//! `frame` is its native frame. All that is live at the station is in its slot. `fuel` is the unit's count, from which
//! the station's debt has yet to be taken. If the code can go on, its count is left in the meter.

#![allow(clippy::missing_safety_doc, reason = "the contract above covers the callbacks")]

use super::Machine;
use crate::context::{Activation, CastKey, Context, DispatchKey, HiddenFrames, NativeFrame, Trap};
use crate::memory::Preamble;
use crate::program::{Function, Hotspot, Request, Station, Unit, Version, count};
use crate::thread::{CallRecord, Registers};
use cilvm_ir::{ExceptionKind, NULL_ZONE};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;

/// The bytes of guest stack in which compiled code may make frames. Beyond that it leaves, and starts afresh. Each time
/// that a host function calls back into compiled code, that gets half as much.
pub const WINDOW: usize = 24 << 10;
/// A unit that calls others takes at most this many bytes of native stack for each byte of the window.
pub const NATIVE_BYTES_PER_BYTE: u32 = 16;

/// A function that makes compiled code leave gains this many visits more from being compiled than its count shows.
const LEAVING_COST: u32 = 3;
/// Each takes native stack beyond the window.
const MAX_NESTED_CALLS: u32 = 4;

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
    let function = thread.function_at(thread.calls.len() - 1).0.id;
    machine.tell_compiler(function, hotspot.block);
}

/// Whether the guest's stack and the native stack both have room for a unit in the frame at `fp`.
#[inline(always)]
pub fn has_room(context: &Context, unit: &Unit, fp: *mut u8) -> bool {
    context.thread.has_room(fp, unit.extent.into())
        && unit.window_share as usize <= WINDOW.unbounded_shr(context.activation.nesting)
}

/// Runs a unit in the top frame, and gives the first word of its result. With `None` it has left a trap, and the
/// thread's registers say where.
///
/// # Safety
///
/// `context` must be the pointer that running code was given. That code must stand at the unit's hotspot, with its fuel
/// in the meter, and [`has_room`] must hold.
#[inline(always)]
pub unsafe fn enter(context: *mut Context, unit: &Unit, fp: *mut u8) -> Option<u64> {
    // SAFETY: the caller vouches for it. No reference to the context is held while the unit runs.
    unsafe {
        let Activation { entered, nesting, .. } = (*context).activation;
        let memory = &(*context).memory;
        let preamble = memory.preamble();
        let outer_end = (*preamble).end;
        let spare = WINDOW.unbounded_shr(nesting) - unit.window_share as usize;
        let end = (*context).thread.end.min(fp.addr() + unit.extent as usize + spare);
        (*preamble).context = context.cast();
        (*preamble).cards = memory.cards;
        (*preamble).end = end;
        (*preamble).limit = memory.limit;
        (*preamble).has_left = false;
        (*context).activation.entered = fp;
        (*context).activation.nesting = nesting + 1;
        (*context).meter.slice.update(|slice| slice + i64::from(unit.prepaid));

        let result = (unit.gate)(context, fp, unit.code);

        (*preamble).end = outer_end;
        (*context).activation.entered = entered;
        (*context).activation.nesting = nesting;
        if !std::mem::take(&mut (*preamble).has_left) {
            return Some(result);
        }
        if let Some(panic) = (*Machine::of_context(context)).panic.take() {
            resume_unwind(panic);
        }
        None
    }
}

/// Does what the station in the preamble before `base` asks. Gives the count of fuel.
pub unsafe extern "C" fn serve(base: *mut u8, frame: *const NativeFrame) -> i64 {
    // SAFETY: see the module. The unit has filled in the preamble.
    unsafe {
        let preamble = base.cast::<Preamble>().sub(1);
        let Preamble { context, station, fuel, mut detail, .. } = *preamble;
        let context = context.cast::<Context>();
        attend(context, station.cast(), frame, fuel, |machine, station| match station.request {
            Request::Native => machine.native_for(station, &mut detail),
            Request::CallInPlace => machine.call_in_place(station, &mut detail),
            _ => machine.serve(station, &mut detail),
        });
        (*preamble).detail = detail;
        (*context).meter.slice.get()
    }
}

/// Calls a native for the guest frame at `fp`, and gives the first word of its result.
pub unsafe extern "C" fn native(
    context: *mut Context,
    station: *const Station,
    frame: *const NativeFrame,
    fuel: i64,
    fp: *mut u8,
) -> u64 {
    let mut word = fp.expose_provenance() as u64;
    // SAFETY: see the module.
    unsafe { attend(context, station, frame, fuel, |machine, station| machine.native_for(station, &mut word)) };
    word
}

/// For a function that another unit has just called, and that has no unit or no room. Its caller leaves.
pub unsafe extern "C" fn decline(
    context: *mut Context,
    function: *const Function,
    frame: *const NativeFrame,
    fuel: i64,
) {
    // SAFETY: see the module. The callee has done nothing yet, so the frames are as they were at its caller's station.
    unsafe {
        let machine = &*Machine::of_context(context);
        let call = machine.context.stations.find(&machine.program, (*frame).return_address);
        let call = std::ptr::from_ref(call.expect("only units call units"));
        attend(context, call, (*frame).caller, fuel, |machine, _| Some(machine.call_interpreted(&*function)));
    }
}

/// Does `work` for compiled code whose frames are hidden. If that gives a trap, the code leaves.
#[inline(always)]
unsafe fn attend(
    context: *mut Context,
    station: *const Station,
    frame: *const NativeFrame,
    fuel: i64,
    work: impl FnOnce(&mut Machine, &Station) -> Option<Trap>,
) {
    // SAFETY: the context lies in a machine that is borrowed mutably, whose program keeps the station.
    let (machine, station) = unsafe { (&mut *Machine::of_context(context), &*station) };
    let depth = machine.context.thread.calls.byte_length();
    machine.context.meter.slice.set(fuel.wrapping_sub(station.owed));
    machine.context.activation.hidden = Some(HiddenFrames { station, native: frame });
    // A host function may panic, and compiled frames cannot be unwound.
    let trap = catch_unwind(AssertUnwindSafe(|| work(machine, station))).unwrap_or_else(|panic| {
        machine.panic = Some(panic);
        Some(Trap::DeadEnd)
    });
    if let Some(trap) = trap {
        return machine.hand_over(trap);
    }
    machine.context.meter.slice.update(|slice| slice.wrapping_add(station.owed));
    // SAFETY: memory that code runs in is not retired.
    unsafe { (*machine.context.memory.preamble()).limit = machine.context.memory.limit };
    if machine.context.activation.hidden.take().is_none() {
        machine.context.thread.calls.truncate_to_bytes(depth);
    }
}

impl Machine {
    /// Serves [`Request::Native`].
    #[inline(always)]
    unsafe fn native_for(&mut self, station: &Station, detail: &mut u64) -> Option<Trap> {
        let fp = std::ptr::with_exposed_provenance_mut(*detail as usize);
        // SAFETY: a call to a native ends at the `ip` of such a station.
        let Some(bits) = (unsafe { self.call_native(station.ip, fp) }) else { return Some(Trap::Native) };
        *detail = bits;
        if self.meter().is_poll_due() { self.poll_after_native(station, bits) } else { None }
    }

    /// Serves [`Request::CallInPlace`], by entering the callee's unit as the interpreter would.
    unsafe fn call_in_place(&mut self, station: &Station, detail: &mut u64) -> Option<Trap> {
        // SAFETY: units name only functions of their own program.
        let (caller, function) =
            unsafe { (&*station.function, &*std::ptr::with_exposed_provenance::<Function>(*detail as usize)) };
        self.show_frames();
        let caller_fp = self.context.thread.registers.fp;
        let fp = caller_fp.wrapping_add(caller.stack_base() as usize);
        let unit = function.hotspot.unit().filter(|unit| has_room(&self.context, unit, fp));
        let Some(unit) = unit.filter(|_| self.context.activation.nesting < MAX_NESTED_CALLS) else {
            return Some(self.call_interpreted(function));
        };
        let detours = self.context.thread.detours.len();
        self.context.thread.calls.push(CallRecord { return_address: station.ip, caller_fp, function });
        self.meter().spend(unit.prepaid.into());
        // SAFETY: the callee's frame has been pushed and paid for, and has room.
        let Some(bits) = (unsafe { enter(self.context_pointer(), unit, fp) }) else { return Some(self.context.trap) };
        *detail = bits;
        // A poll may have asked to see the callee's return.
        if self.context.thread.detours.len() > detours {
            self.context.thread.pop_detour();
            self.meter_mut().notice_returns();
        }
        None
    }

    #[cold]
    fn hand_over(&mut self, trap: Trap) {
        self.show_frames();
        self.context.trap = trap;
        // SAFETY: memory that code runs in is not retired.
        unsafe { (*self.context.memory.preamble()).has_left = true };
    }

    /// Tells the compiler that a unit has been found running, and so has the one that called it. Gives whether either
    /// has been replaced with a better one.
    pub(super) fn sample(&mut self, station: &Station) -> bool {
        let Some(hidden) = self.context.activation.hidden else { return false };
        let program = Arc::clone(&self.program);
        // SAFETY: hidden frames are those of code that is still in its call to the runtime.
        let caller = self.context.stations.find(&program, unsafe { (*hidden.native).return_address });
        let mut is_outdated = false;
        for version in std::iter::once(station).chain(caller).map(version_of) {
            if !version.is_thorough {
                count(&version.samples);
                self.tell_compiler(version.function, version.block);
            }
            let latest = program.function(version.function).hotspot_at(version.block).and_then(Hotspot::unit);
            is_outdated |= latest.is_some_and(|latest| !std::ptr::eq(&*latest.version, version));
        }
        is_outdated
    }

    /// Has compiled code leave by making its call as the interpreter would, if that needs no driver.
    fn call_interpreted(&mut self, function: &Function) -> Trap {
        function.hotspot.set_heat(function.hotspot.heat().saturating_add(LEAVING_COST));
        self.show_frames();
        let thread = &self.context.thread;
        let Registers { ip, fp: caller_fp, .. } = thread.registers;
        let (_, caller) = thread.function_at(thread.calls.len() - 1);
        let fp = caller_fp.wrapping_add(caller.stack_base as usize);
        let fits = thread.has_room(fp, function.frame_size()) && !caller.is_after_tail_call(ip);
        let Some(code) = function.code().filter(|_| fits) else { return Trap::Call(function) };
        let address = self.context.memory.address_of(fp);
        self.stacks().enter(function, code, address, Some((ip, caller_fp)));
        if self.meter().is_poll_due() { Trap::Poll } else { Trap::Next }
    }

    /// The trap that the interpreter would have left.
    pub(super) fn trap_for(&mut self, station: &Station, detail: u64) -> Trap {
        let bad_address = Trap::BadAddress(detail.wrapping_sub(NULL_ZONE));
        let out_of_range = Trap::Exception(ExceptionKind::IndexOutOfRange);
        let trap = match station.request {
            // SAFETY: units name only functions of their own program.
            Request::Call => self.call_interpreted(unsafe { &*std::ptr::with_exposed_provenance(detail as usize) }),
            Request::Dispatch(selector, index) => {
                // SAFETY: likewise.
                let probes = unsafe { &*station.function }.code().map(|code| &code.probes);
                probes.and_then(|probes| probes.of_call(index)).inspect(|subjects| subjects.note(detail as u32));
                let key = DispatchKey::new(selector, detail as u32);
                match self.context.callees.get(key) {
                    // SAFETY: so does the table.
                    Some(callee) => self.call_interpreted(unsafe { &*callee.function }),
                    None => Trap::Dispatch(key),
                }
            }
            Request::Throw(kind) => Trap::Exception(kind),
            Request::BadElement(size) if self.is_whole_array(detail, size) => out_of_range,
            Request::BadIndex if detail == Request::OUT_OF_RANGE => out_of_range,
            Request::BadAddress | Request::BadElement(_) | Request::BadIndex => bad_address,
            Request::BadCast => Trap::BadCast(CastKey::from_bits(detail)),
            _ => Trap::Next,
        };
        if station.is_surprise {
            let version = version_of(station);
            count(&version.surprises);
            self.tell_compiler(version.function, version.block);
        }
        trap
    }
}

fn version_of(station: &Station) -> &Version {
    // SAFETY: a unit keeps its version, and its program keeps both the unit and the station.
    unsafe { &*station.version }
}
