//! Fuel, the deadline and interrupts.
//!
//! Handlers count down a slice of the fuel in a register, and come here when it runs out. So one test, at every call
//! and jump, serves all three limits, and no timer or signal is needed.

use super::Machine;
use crate::{Raise, Stop};
use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// Fuel is counted in bytes of translated code, and shown in units of about one instruction.
pub(crate) const BYTES_PER_UNIT: u64 = 16;
const UNLIMITED: i64 = i64::MAX / 4;
const MIN_SLICE: i64 = 16 << 10;
/// A few hundred microseconds.
const MAX_SLICE: i64 = 4 << 20;
/// Handlers that jump to each other use no more native stack than this.
const FLAT_STACK: usize = 8 << 10;
/// A native may run this many units into debt without asking.
const OVERDRAFT: u64 = 1 << 20;

#[derive(Clone)]
pub(crate) struct Fuel {
    pub slice: Cell<i64>,
    /// An address on the native stack where the last run of handlers ended.
    pub native_stack: usize,
    driver_stack: usize,
    slice_size: i64,
    /// What remains beyond the slice.
    reserve: i64,
    /// `used` and what remains add up to this.
    granted: i64,
    is_limited: bool,
    deadline: Option<Instant>,
    pub(super) interrupt: Arc<AtomicBool>,
}

impl Default for Fuel {
    fn default() -> Self {
        let (slice, native_stack, driver_stack, is_limited, deadline, interrupt) = Default::default();
        let (slice_size, reserve, granted) = (MIN_SLICE, UNLIMITED, UNLIMITED);
        Fuel { slice, native_stack, driver_stack, slice_size, reserve, granted, is_limited, deadline, interrupt }
    }
}

#[cold]
fn has_passed(deadline: Instant) -> bool {
    Instant::now() >= deadline
}

impl Fuel {
    fn remaining(&self) -> i64 {
        self.slice.get().saturating_add(self.reserve)
    }

    #[inline]
    pub fn spend(&self, bytes: u64) {
        self.slice.set(self.slice.get().saturating_sub(bytes.min(UNLIMITED as u64) as i64).max(-UNLIMITED));
    }

    /// Brings the next poll forward, at no cost.
    #[cold]
    pub fn end_slice(&mut self) {
        // Further than a forward jump can refund.
        const DEBT: i64 = 1 << 31;
        self.reserve = self.remaining() + DEBT;
        self.slice.set(-DEBT);
    }

    #[inline(always)]
    pub fn note_native_stack(&mut self) {
        let here = 0u8;
        self.driver_stack = (&raw const here).addr();
    }

    /// Brings the next poll forward if it would stop the call. For where time may have passed that fuel does not show.
    #[inline(always)]
    pub fn notice_clock(&mut self) {
        if self.interrupt.load(Ordering::Relaxed) || self.deadline.is_some_and(has_passed) {
            self.end_slice();
        }
    }

    /// For after many returns, whose code was paid for long ago, and whose refunds may have swollen the slice.
    pub fn notice_returns(&mut self) {
        if self.slice.get() > MAX_SLICE { self.end_slice() } else { self.notice_clock() }
    }

    fn check_clock(&self) -> Result<(), Stop> {
        if self.interrupt.load(Ordering::Relaxed) && self.interrupt.swap(false, Ordering::Relaxed) {
            return Err(Stop::Interrupted);
        }
        if self.deadline.is_some_and(has_passed) { Err(Stop::Timeout) } else { Ok(()) }
    }

    pub fn next_slice(&mut self) -> Result<(), Raise> {
        let remaining = self.remaining();
        if remaining < 0 {
            return Err(Stop::OutOfFuel.into());
        }
        self.check_clock()?;
        // Rust does not promise sibling calls. Each trap empties the native stack, so if some handler should make a
        // real call, short slices keep the stack small.
        let is_flat = self.driver_stack.abs_diff(self.native_stack) < FLAT_STACK;
        self.slice_size = if is_flat { (self.slice_size * 2).min(MAX_SLICE) } else { MIN_SLICE };
        self.slice.set(remaining.min(self.slice_size));
        self.reserve = remaining - self.slice.get();
        Ok(())
    }
}

impl Machine {
    /// `None` for no limit.
    pub fn set_fuel(&mut self, units: Option<u64>) {
        let fuel = &mut self.fuel;
        let bytes = units.map_or(UNLIMITED, |units| units.saturating_mul(BYTES_PER_UNIT).min(UNLIMITED as u64) as i64);
        fuel.granted = fuel.granted.wrapping_add(bytes.wrapping_sub(fuel.remaining()));
        fuel.slice.set(bytes.min(MIN_SLICE));
        (fuel.reserve, fuel.is_limited) = (bytes - fuel.slice.get(), units.is_some());
    }

    pub fn fuel(&self) -> Option<u64> {
        self.fuel.is_limited.then(|| self.fuel.remaining().max(0) as u64 / BYTES_PER_UNIT)
    }

    pub fn fuel_used(&self) -> u64 {
        self.fuel.granted.wrapping_sub(self.fuel.remaining()) as u64 / BYTES_PER_UNIT
    }

    pub fn set_deadline(&mut self, deadline: Option<Instant>) {
        self.fuel.deadline = deadline;
        self.fuel.end_slice();
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.fuel.deadline
    }

    /// Polls at once if the deadline has passed or the interrupt flag is set. A host function ends with this.
    #[inline(always)]
    pub fn notice_clock(&mut self) {
        self.fuel.notice_clock();
    }

    /// Setting this flag, from any thread, pauses the running call within a slice. The pause clears it.
    pub fn interrupt_flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.fuel.interrupt)
    }

    /// Pays for work that is done or about to be, in units of about one instruction.
    #[inline]
    pub fn charge(&self, units: u64) {
        self.fuel.spend(units.saturating_mul(BYTES_PER_UNIT));
    }

    /// Pays for work before doing it, or stops if the work is far more than the limits leave. The native runs again
    /// when the call goes on, so it must have had no effect yet.
    pub fn afford(&self, units: u64) -> Result<(), Raise> {
        self.check_fuel_for(units).map(|()| self.charge(units))
    }

    /// The same test without the payment, for work on bytes that are paid for as they are accessed.
    #[inline]
    pub fn check_fuel_for_bytes(&self, bytes: u64) -> Result<(), Raise> {
        self.check_fuel_for(bytes.min(self.settings.limits.max_memory) / BYTES_PER_UNIT)
    }

    #[inline]
    fn check_fuel_for(&self, units: u64) -> Result<(), Raise> {
        if units > OVERDRAFT {
            if self.fuel().is_some_and(|left| units - OVERDRAFT > left) {
                return Err(Stop::OutOfFuel.into());
            }
            self.fuel.check_clock()?;
        }
        Ok(())
    }
}
