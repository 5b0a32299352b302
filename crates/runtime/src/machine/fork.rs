//! Copying an instance, paused calls included.
//!
//! Guest addresses are offsets, so memory is copied as it is. Only the host's pointers into it need moving.

use super::frames::Frame;
use super::thread::{Purpose, Thread};
use super::{Machine, MachineError};
use crate::exec::Registers;
use crate::{Platform, Sealed};
use std::any::Any;

impl Machine {
    /// Coroutines and roots mean the same in the copy. It has its own interrupt flag.
    pub fn fork(&self, platform: Box<dyn Platform>, data: Box<dyn Any + Send>) -> Result<Machine, MachineError> {
        if !self.thread.frames.is_empty() || self.parked.running > 0 {
            return Err(MachineError::Busy);
        }
        let mut copy = Machine::new(self.program.clone(), self.settings, self.imports.clone(), platform, data)?;
        copy.memory.extend_to(self.memory.limit);
        for range in std::iter::once(0..self.program.statics_size()).chain(self.heap.used_ranges()) {
            copy.memory.all_mut()[range.clone()].copy_from_slice(&self.memory.all()[range]);
        }
        let moved = |pointer: *mut u8| copy.memory.pointer_to(self.memory.address_of(pointer));
        let (thread, parked) = (self.thread.copied(moved), self.parked.copied(|thread| thread.copied(moved)));
        let interrupt = copy.fuel.interrupt.clone();
        (copy.thread, copy.parked, copy.heap, copy.fuel) = (thread, parked, self.heap.clone(), self.fuel.clone());
        copy.fuel.interrupt = interrupt;
        (copy.callees, copy.casts, copy.known) = (self.callees.clone(), self.casts.clone(), self.known.clone());
        (copy.tracked, copy.holdings, copy.temporaries) =
            (self.tracked.clone(), self.holdings.clone(), self.temporaries.clone());
        Ok(copy)
    }

    /// Becomes a copy of `saved` but for its platform, fuel, deadline and interrupt flag, which stay as they are.
    pub fn restore(&mut self, saved: &Machine, data: Box<dyn Any + Send>) -> Result<(), MachineError> {
        let mut copy = saved.fork(Box::new(Sealed::default()), data)?;
        std::mem::swap(&mut copy.platform, &mut self.platform);
        std::mem::swap(&mut copy.fuel, &mut self.fuel);
        *self = copy;
        Ok(())
    }
}

impl Thread {
    fn copied(&self, moved: impl Fn(*mut u8) -> *mut u8) -> Thread {
        let registers = |old: Registers| Registers { fp: moved(old.fp), sp: moved(old.sp), ..old };
        let end = |end: usize| if end == 0 { 0 } else { moved(std::ptr::without_provenance_mut(end)).addr() };
        let mut markers = self.markers.clone();
        for marker in &mut markers {
            (marker.caller, marker.end) = (registers(marker.caller), end(marker.end));
            if let Purpose::Filter(filter) = &mut marker.purpose {
                filter.search.cursor.fp = moved(filter.search.cursor.fp);
            }
        }
        Thread {
            frames: self
                .frames
                .copied(self.frames.capacity(), |frame| Frame { caller_fp: moved(frame.caller_fp), ..frame }),
            end: end(self.end),
            registers: registers(self.registers),
            markers,
            segments: self.segments.clone(),
            ..*self
        }
    }
}
