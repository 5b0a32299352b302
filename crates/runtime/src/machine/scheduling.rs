//! Blocking, yielding, and what a call does when none of its threads can run.
//!
//! A native never switches threads. It marks the current one as blocked or ready and brings the next poll forward, and
//! that poll, which follows the native at once, has the driver switch. Pre-emption is the same switch, at the poll that
//! ends a turn.

use super::Machine;
use crate::thread::Ticket;
use crate::{Raise, Stop};
use std::time::Duration;

/// A call that sleeps looks at its limits and at the clock this often.
const MOMENT: Duration = Duration::from_millis(20);
/// A clock that has shown no change for this long is taken to be one that the host moves only between calls.
const STANDSTILL: Duration = Duration::from_millis(50);

/// What has come of looking for a thread to run.
pub(super) enum Turn {
    /// The current thread is to run.
    Taken,
    /// All wait, for this long or, with `None`, until they are woken. The call's own stack is the current one.
    Idle(Option<Duration>),
}

/// A machine, seen as the giver of turns to its threads.
pub struct Turns<'a>(pub(super) &'a mut Machine);

impl Turns<'_> {
    /// For a native: blocks its thread until [`crate::Switcher::wake`] is given the ticket, or until `due` on
    /// the clock of [`Machine::now`].
    pub fn park(&mut self, due: Option<Duration>) -> Ticket {
        let seat = self.0.switcher().take_seat();
        self.0.scheduler.mark_blocked(seat, due);
        self.0.meter_mut().hasten_poll();
        seat
    }

    /// For a native: lets the threads that are ready run first. False if there are none.
    pub fn yield_now(&mut self) -> bool {
        let has_given_way = self.give_way();
        if has_given_way {
            self.0.meter_mut().hasten_poll();
        }
        has_given_way
    }

    /// Puts the current thread behind those that are ready. If there are none, it has another turn.
    pub(super) fn give_way(&mut self) -> bool {
        self.wake_sleepers();
        if !self.0.scheduler.has_ready() {
            self.0.scheduler.begin_turn();
            return false;
        }
        let seat = self.0.switcher().take_seat();
        self.0.scheduler.mark_ready(seat);
        true
    }

    /// How long it is until some thread can run, or `None` if each waits to be woken.
    pub fn time_until_next(&mut self) -> Option<Duration> {
        if self.0.scheduler.has_ready() {
            return Some(Duration::ZERO);
        }
        Some(self.0.scheduler.next_due()?.saturating_sub(self.0.now()))
    }

    /// Whether a read of the input would block, and so hold up other threads. Virtual time stands still while it does.
    pub fn would_input_hold_up_threads(&mut self) -> bool {
        self.0.scheduler.guest_count() > 0 && !self.0.platform.is_time_virtual() && !self.0.platform().is_input_ready()
    }

    /// Counts a slice of fuel that has been spent.
    pub(super) fn count_slice(&mut self) {
        self.0.clock.count_slice();
        self.0.scheduler.count_slice();
    }

    /// Finds the next thread to run, once the current one has given way.
    pub(super) fn next(&mut self) -> Result<Turn, Raise> {
        let current = self.0.switcher().take_seat();
        self.wake_sleepers();
        let mut next = self.0.scheduler.take_next(current);
        while next.is_none()
            && self.0.platform.is_time_virtual()
            && let Some(wait) = self.time_until_next()
        {
            self.0.clock.skip(wait);
            self.wake_sleepers();
            next = self.0.scheduler.take_next(current);
        }
        let in_use = self.0.memory_in_use();
        let call = self.0.scheduler[current].call;
        self.0.switcher().switch_to(next.unwrap_or(call));
        // Thread statics that have been laid out since the thread last left take room in its seat only now.
        if self.0.memory_in_use() > in_use && next != Some(call) {
            self.0.charge_external(0).or(Err(Stop::StackOverflow))?;
        }
        Ok(if next.is_some() { Turn::Taken } else { Turn::Idle(self.time_until_next()) })
    }

    /// Has the host's thread sleep for a while by the guest's clock, or until a limit is reached.
    pub(super) fn sleep(&mut self, length: Duration) -> Result<(), Stop> {
        let start = self.0.now();
        let mut slept = Duration::ZERO;
        loop {
            self.0.meter().check_clock()?;
            let passed = self.0.now() - start;
            if passed >= length {
                return Ok(());
            }
            if passed.is_zero() && slept >= length.max(STANDSTILL) {
                self.0.clock.skip(length);
                return Ok(());
            }
            let step = (length - passed).min(MOMENT);
            self.0.platform.sleep(step);
            slept += step;
        }
    }

    fn wake_sleepers(&mut self) {
        if self.0.scheduler.next_due().is_some() {
            let now = self.0.now();
            self.0.scheduler.wake_sleepers(now);
        }
    }
}
