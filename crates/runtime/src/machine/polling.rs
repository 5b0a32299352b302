//! What is done at a poll, at an allocation and at a cast without touching a frame.
//!
//! The driver and compiled code both come here, which is why they stop, collect and switch threads at the same points.

use super::Machine;
use crate::Raise;
use crate::context::{CastKey, CastQuestion};
use crate::thread::Purpose;

/// What must follow a poll.
#[derive(Clone, Copy, Debug)]
pub(super) enum Polled {
    GoOn,
    ChangeTurns,
    RunFinalizers,
}

impl Machine {
    /// A poll waits a little for the end of an atomic section, since whatever runs after it may use what that guards.
    #[inline(always)]
    pub(super) fn is_time_to_poll(&self) -> bool {
        let is_put_off = || self.meter().has_grace() && self.is_atomic() && !self.has_given_way();
        self.meter().is_poll_due() && !is_put_off()
    }

    /// `top` is the highest frame that has a record, unless that record is about to be dropped.
    pub(super) fn poll(&mut self, top: Option<*mut u8>) -> Result<Polled, Raise> {
        if self.meter().is_slice_spent() {
            top.into_iter().for_each(|top| self.stacks().return_through_driver(top));
            self.turns().count_slice();
        }
        self.meter_mut().poll()?;
        if self.has_given_way() {
            return Ok(Polled::ChangeTurns);
        }
        let is_turn_over = self.scheduler.is_turn_over();
        if self.is_atomic() {
            // A loop of long sections might never be outside one when a slice ends, so the first chance is taken.
            if is_turn_over {
                self.meter_mut().hasten_poll();
            }
            return Ok(Polled::GoOn);
        }
        if is_turn_over && self.turns().give_way() {
            return Ok(Polled::ChangeTurns);
        }
        let is_signalled = self.tracked.take_finalizer_signal();
        let mut detours = self.context.thread.detours.iter();
        let has_finalizers = is_signalled && !detours.any(|detour| matches!(detour.purpose, Purpose::Finalizers));
        Ok(if has_finalizers { Polled::RunFinalizers } else { Polled::GoOn })
    }

    /// Takes one step towards an allocation, which is then tried again. Nothing may run between making room and using
    /// it, so a poll that is due comes first.
    pub(super) fn prepare_allocation(&mut self, bytes: u64, top: Option<*mut u8>) -> Result<Polled, Raise> {
        if self.is_time_to_poll() {
            return self.poll(top);
        }
        self.make_room(bytes).map(|()| Polled::GoOn)
    }

    /// Answers a cast that the table lacks, and adds it.
    pub(super) fn classify(&mut self, key: CastKey) -> bool {
        let loader = self.program.loader();
        let answer = key.target(loader).zip(key.class(loader)).is_some_and(|(target, class)| match key.question() {
            CastQuestion::IsInstance => loader.is_assignable(class, target),
            CastQuestion::Unboxes => loader.underlying_type(class) == loader.underlying_type(target),
            CastQuestion::Holds => {
                loader.ty(target).array_element().is_some_and(|element| loader.is_assignable(class, element))
            }
        });
        self.context.casts.insert(key, answer);
        self.meter_mut().notice_clock();
        answer
    }
}
