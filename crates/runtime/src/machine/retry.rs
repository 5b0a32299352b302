//! Natives that do not end at their first attempt.
//!
//! A limit can stop a native in the middle of its work, and when the call goes on, the native is called again.
//!
//! | A native that | Pays with | And then |
//! |---|---|---|
//! | Changes what it must not change twice | [`Machine::in_steps`] | Goes on from the step that it had reached |
//! | Has only read, or written what it can write again | [`crate::Meter::afford`] | Starts again |
//!
//! One that starts again is not stopped before it has done twice the work that it lost. So it ends even if the host
//! only ever grants short turns, and all its attempts together cost a few times what one does.

use super::Machine;
use crate::Raise;
use crate::store::BULK_STEP;
use crate::thread::{Position, Progress, Registers, Stance};
use std::ops::Range;

impl Machine {
    /// Calls `work` for each part of `0..length` in turn, and looks at the limits in between. It must be the last
    /// thing that a native does, and all that comes before it must bear being done again.
    #[inline]
    pub fn in_steps(
        &mut self,
        length: u64,
        step: u64,
        mut work: impl FnMut(&mut Machine, Range<u64>) -> Result<(), Raise>,
    ) -> Result<(), Raise> {
        if length <= step {
            return work(self, 0..length);
        }
        let mut start = self.context.thread.progress.steps_done;
        while start < length {
            let end = length.min(start + step);
            work(self, start..end)?;
            start = end;
            if start < length {
                self.context.thread.progress.steps_done = start;
                self.afford(0)?;
            }
        }
        self.context.thread.progress.steps_done = 0;
        Ok(())
    }

    /// [`crate::Store::copy`], by [`Machine::in_steps`].
    #[inline]
    pub fn copy_in_steps(&mut self, to: u64, from: u64, length: u64) -> Result<(), Raise> {
        if length <= BULK_STEP {
            return self.copy(to, from, length);
        }
        self.check_range(from, length)?;
        self.check_range(to, length)?;
        self.in_steps(length, BULK_STEP, |machine, part| {
            // Where the ranges overlap, each byte must be read before it is written over.
            let offset = if to > from { length - part.end } else { part.start };
            machine.copy(to + offset, from + offset, part.end - part.start)
        })
    }

    /// Sets a range of bytes, by [`Machine::in_steps`].
    #[inline]
    pub fn fill_in_steps(&mut self, to: u64, byte: u8, length: u64) -> Result<(), Raise> {
        if length > BULK_STEP {
            self.check_range(to, length)?;
        }
        self.in_steps(length, BULK_STEP, |machine, part| {
            machine.bytes_mut(to + part.start, part.end - part.start)?.fill(byte);
            Ok(())
        })
    }

    /// Notes how far the native has come that has just given no result.
    pub(super) fn note_progress(&mut self, will_retry: bool) {
        let ticks = self.meter_mut().end_stretch();
        let progress = &mut self.context.thread.progress;
        if !will_retry {
            *progress = Progress::default();
        } else if progress.steps_done > 0 {
            progress.lost_ticks = 0;
        } else {
            progress.lost_ticks = progress.lost_ticks.max(ticks);
        }
    }

    /// Calls again the native that the current thread stands after. False if it has given no result again.
    ///
    /// # Safety
    ///
    /// The thread must stand after a call to a native.
    pub(super) unsafe fn retry_native(&mut self) -> bool {
        let lost_ticks = self.context.thread.progress.lost_ticks;
        self.meter_mut().allow_stretch(lost_ticks.saturating_mul(2));
        let Registers { ip, fp, .. } = self.context.thread.registers;
        // SAFETY: the caller vouches for the instruction.
        let result = unsafe { self.call_native(ip, fp) };
        let Some(bits) = result else { return false };
        self.meter_mut().end_stretch();
        let thread = &mut self.context.thread;
        thread.progress = Progress::default();
        thread.registers.set_result(bits);
        thread.position = Position::at_call(ip, Stance::Returned);
        true
    }

    /// The same for a native that gave [`Raise::Crowded`], after a collection.
    ///
    /// # Safety
    ///
    /// As for [`Machine::retry_native`].
    pub(super) unsafe fn retry_with_room(&mut self) -> bool {
        if let Err(raise) = self.collect_or_stop() {
            self.unfinished = Some(Err(raise));
            return false;
        }
        self.clear_room();
        // SAFETY: the caller's contract is the same.
        let has_returned = unsafe { self.retry_native() };
        self.is_cleared = false;
        has_returned
    }
}
