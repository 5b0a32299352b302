//! Fuel, the deadline and interrupts.
//!
//! Running code counts down a slice of the fuel in a register, and polls when it runs out. So one test, at every call
//! and backward jump, serves all three limits, and no timer or signal is needed. A native cannot poll, so one that
//! works for long pays with [`Meter::afford`], which looks at the same limits after each stretch of work.

use crate::Stop;
use cilvm_ir::fuel::TICKS_PER_UNIT;
use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

const UNLIMITED: i64 = i64::MAX / 4;
/// In ticks: a few microseconds. Every poll empties the native stack. Rust does not promise sibling calls, so this is
/// also short enough that the stack stays small if some handler should make a real call.
const SLICE: i64 = 64 << 10;
/// Reading the clock costs about as much as a poll, so only one poll in this many does.
const SLICES_PER_CLOCK: u32 = 16;
/// How far below 0 the slice is taken to bring a poll forward: further than a forward jump can refund.
const DEBT: i64 = 1 << 31;
/// A poll that is put off is made all the same once the slice has been overrun by this much.
const GRACE: i64 = SLICE / 8;
/// In ticks: a native looks at the limits each time that it has done this much work, a few milliseconds at most.
const STRETCH: i64 = 1 << 20;
/// In ticks: a native may run this far into debt.
const OVERDRAFT: i64 = 16 << 20;

/// The limits on how long an instance runs. Fuel is counted in ticks, and shown in units of about one instruction.
#[derive(Clone)]
#[repr(C)]
pub struct Meter {
    /// The ticks until the next poll. Running code keeps them in a register.
    pub slice: Cell<i64>,
    /// What remains beyond the slice.
    reserve: i64,
    /// What has been used and what remains add up to this.
    granted: i64,
    is_limited: bool,
    /// What has been taken from the slice only to bring a poll forward. A guest cannot tell that any has.
    withheld: i64,
    slices_until_clock: u32,
    deadline: Option<Instant>,
    interrupt: Arc<AtomicBool>,
    /// A native looks at the limits before it takes the slice below this.
    next_look: Cell<i64>,
    looks: Cell<u64>,
}

impl Default for Meter {
    fn default() -> Self {
        Meter {
            slice: Cell::new(0),
            reserve: UNLIMITED,
            granted: UNLIMITED,
            is_limited: false,
            withheld: 0,
            slices_until_clock: 0,
            deadline: None,
            interrupt: Arc::default(),
            next_look: Cell::new(-STRETCH),
            looks: Cell::new(0),
        }
    }
}

#[cold]
fn has_passed(deadline: Instant) -> bool {
    Instant::now() >= deadline
}

impl Meter {
    /// `None` for no limit.
    pub fn set_fuel(&mut self, units: Option<u64>) {
        let ticks = units.map_or(UNLIMITED, |units| units.saturating_mul(TICKS_PER_UNIT).min(UNLIMITED as u64) as i64);
        self.granted = self.granted.wrapping_add(ticks.wrapping_sub(self.remaining()));
        self.is_limited = units.is_some();
        self.start_slice(ticks);
        self.slices_until_clock = 0;
    }

    /// The units that remain, if there is a limit.
    pub fn fuel(&self) -> Option<u64> {
        self.is_limited.then(|| self.remaining().max(0) as u64 / TICKS_PER_UNIT)
    }

    /// The units used since the instance was made.
    pub fn fuel_used(&self) -> u64 {
        self.granted.wrapping_sub(self.remaining()) as u64 / TICKS_PER_UNIT
    }

    /// `None` for no limit.
    pub fn set_deadline(&mut self, deadline: Option<Instant>) {
        self.deadline = deadline;
        self.hasten_poll();
    }

    /// When calls stop.
    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    /// Setting this flag, from any thread, pauses the running call within a slice. The pause clears it.
    pub fn interrupt_flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.interrupt)
    }

    /// Brings the next poll forward if it would stop the call. For where time may have passed that fuel does not show.
    #[inline(always)]
    pub fn notice_clock(&mut self) {
        if self.is_late() {
            self.hasten_poll();
        }
    }

    /// Whether the interrupt flag is set or the deadline has passed.
    #[inline(always)]
    pub(crate) fn is_late(&self) -> bool {
        self.interrupt.load(Ordering::Relaxed) || self.deadline.is_some_and(has_passed)
    }

    /// The same limits, with an interrupt flag of their own.
    pub(crate) fn forked(&self) -> Meter {
        Meter { interrupt: Arc::default(), ..self.clone() }
    }

    fn remaining(&self) -> i64 {
        self.own_slice().saturating_add(self.reserve)
    }

    fn start_slice(&mut self, remaining: i64) {
        self.slice.set(remaining.min(SLICE));
        self.reserve = remaining - self.slice.get();
        self.next_look.set(-STRETCH);
        self.withheld = 0;
    }

    /// Leaves at most this much of the slice to the running code.
    fn withhold_beyond(&mut self, most: i64) {
        let own = self.own_slice();
        self.slice.set(own.min(most));
        self.withheld = own - self.slice.get();
    }

    #[inline(always)]
    pub(crate) fn is_poll_due(&self) -> bool {
        self.slice.get() < 0
    }

    #[inline]
    pub(crate) fn spend(&self, ticks: u64) {
        self.slice.set(self.slice.get().saturating_sub(ticks.min(UNLIMITED as u64) as i64).max(-UNLIMITED));
    }

    /// Brings the next poll forward, and has it read the clock. The slice still ends where it would have, so a guest
    /// cannot tell that this happened.
    #[cold]
    pub(crate) fn hasten_poll(&mut self) {
        self.withhold_beyond(-DEBT);
    }

    /// For after many returns, whose code was paid for long ago, and whose refunds may have swollen the slice.
    pub(crate) fn notice_returns(&mut self) {
        self.withhold_beyond(self.slice.get().min(SLICE));
        self.notice_clock();
    }

    /// The slice as it would be if no poll had been hastened.
    fn own_slice(&self) -> i64 {
        self.slice.get() + self.withheld
    }

    /// Whether the slice has really run out. Unlike [`Meter::is_poll_due`], this depends only on the guest's own work.
    pub(crate) fn is_slice_spent(&self) -> bool {
        self.own_slice() < 0
    }

    /// Whether a poll that is due could still be put off. The code then traps at each chance to poll.
    pub(crate) fn has_grace(&self) -> bool {
        self.own_slice() > -GRACE
    }

    /// Whether there is a deadline, or anyone who could interrupt.
    pub(crate) fn has_clock(&self) -> bool {
        self.deadline.is_some() || Arc::strong_count(&self.interrupt) > 1
    }

    /// Stops if the interrupt flag is set or the deadline has passed.
    pub(crate) fn check_clock(&self) -> Result<(), Stop> {
        self.check_interrupt()?;
        self.check_deadline()
    }

    fn check_interrupt(&self) -> Result<(), Stop> {
        let is_set = self.interrupt.load(Ordering::Relaxed) && self.interrupt.swap(false, Ordering::Relaxed);
        if is_set { Err(Stop::Interrupted) } else { Ok(()) }
    }

    fn check_deadline(&self) -> Result<(), Stop> {
        if self.deadline.is_some_and(has_passed) { Err(Stop::Timeout) } else { Ok(()) }
    }

    /// What a poll does: lets the code go on, with a new slice if it needs one, unless a limit has been reached.
    pub(crate) fn poll(&mut self) -> Result<(), Stop> {
        let remaining = self.remaining();
        if remaining < 0 {
            return Err(Stop::OutOfFuel);
        }
        self.check_interrupt()?;
        // Work that overran its slice by a whole one may have taken any time.
        if self.slices_until_clock == 0 || self.slice.get() < -SLICE {
            self.check_deadline()?;
            self.slices_until_clock = SLICES_PER_CLOCK;
        }
        self.slices_until_clock -= 1;
        if self.is_slice_spent() {
            self.start_slice(remaining);
        } else {
            self.withhold_beyond(SLICE);
        }
        Ok(())
    }

    /// Pays for a native's work, in units of about one instruction, or stops it if a limit has been reached. It runs
    /// again when the call goes on, so whatever it has changed so far must bear being changed again.
    #[inline]
    pub fn afford(&self, units: u64) -> Result<(), Stop> {
        self.afford_ticks(units.saturating_mul(TICKS_PER_UNIT))
    }

    /// The same for work as light as reading, where a byte costs about a tick.
    #[inline]
    pub fn afford_ticks(&self, ticks: u64) -> Result<(), Stop> {
        let ticks = ticks.min(UNLIMITED as u64) as i64;
        if self.slice.get() - ticks < self.next_look.get() {
            self.look_before(ticks)?;
        }
        self.spend(ticks as u64);
        Ok(())
    }

    #[cold]
    fn look_before(&self, ticks: i64) -> Result<(), Stop> {
        let slice_after = self.own_slice() - ticks;
        // A hastened poll must not move the place at which fuel runs out.
        if slice_after >= self.next_look.get() {
            return Ok(());
        }
        self.looks.set(self.looks.get() + 1);
        self.next_look.set(slice_after - STRETCH);
        if self.is_limited && self.remaining() - ticks < -OVERDRAFT {
            return Err(Stop::OutOfFuel);
        }
        self.check_clock()
    }

    /// How often natives have looked at the limits in the middle of their work.
    pub fn looks(&self) -> u64 {
        self.looks.get()
    }

    /// Lets the next native work for this many ticks before it looks at the limits, unless no fuel is left at all.
    pub(crate) fn allow_stretch(&mut self, ticks: u64) {
        if self.remaining() >= 0 {
            self.start_slice(self.remaining());
            self.next_look.set(-(ticks.min(UNLIMITED as u64) as i64).max(STRETCH));
        }
    }

    /// For when a native has ended. Gives about how many ticks it had used, with those that it was last refused.
    pub(crate) fn end_stretch(&mut self) -> u64 {
        self.next_look.replace(-STRETCH).unsigned_abs()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slices_never_grow() {
        let mut meter = Meter::default();
        for _ in 0..1000 {
            meter.spend(SLICE as u64 + 1);
            meter.poll().unwrap();
            assert_eq!(meter.slice.get(), SLICE);
        }
    }

    #[test]
    fn small_payments_add_up_to_a_look_at_the_limits() {
        let meter = Meter::default();
        meter.interrupt_flag().store(true, Ordering::Relaxed);
        let paid = (0..).take_while(|_| meter.afford_ticks(1).is_ok()).count();
        assert_eq!((paid, meter.looks()), (STRETCH as usize, 1));
    }

    #[test]
    fn a_hastened_poll_leaves_the_slice_as_it_was() {
        let mut meter = Meter::default();
        meter.set_fuel(Some(1 << 20));
        meter.spend(160);
        meter.hasten_poll();
        assert!(meter.is_poll_due() && !meter.is_slice_spent());
        meter.poll().unwrap();
        assert_eq!((meter.slice.get(), meter.fuel_used()), (SLICE - 160, 10));
    }
}
