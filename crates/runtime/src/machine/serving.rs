//! What the runtime does for compiled code that can then go on where it stands.
//!
//! Each step gives a trap if the code must leave after all, and `None` otherwise.

use super::Machine;
use super::polling::Polled;
use crate::Raise;
use crate::context::{CastKey, Trap};
use crate::program::{Request, Station};
use crate::thread::Stance;
use cilvm_ir::{FunctionId, LENGTH_OFFSET};
use std::sync::Arc;

/// Compiled code is sampled at one poll in this many.
const SAMPLE_PERIOD: u32 = 13;

impl Machine {
    /// An answer takes the place of the detail.
    pub(super) fn serve(&mut self, station: &Station, detail: &mut u64) -> Option<Trap> {
        match station.request {
            Request::Allocate => self.allocate_in_place(detail),
            Request::Classify => {
                *detail = self.classify(CastKey::from_bits(*detail)).into();
                None
            }
            Request::Poll => self.poll_in_place(station),
            Request::PollAndLeave => {
                self.compiled_polls = self.compiled_polls.wrapping_add(1);
                // Code that left at every poll would never get past the one at its start.
                let leaves = self.compiled_polls.is_multiple_of(3);
                self.poll_in_place(station).or(leaves.then_some(Trap::Next))
            }
            _ => Some(self.trap_for(station, *detail)),
        }
    }

    #[cold]
    pub(super) fn poll_after_native(&mut self, station: &Station, result: u64) -> Option<Trap> {
        let trap = self.poll_in_place(station)?;
        self.show_frames();
        self.context.thread.registers.set_result(result);
        self.context.thread.position.stance = Stance::Returned;
        Some(trap)
    }

    /// Code that has been replaced leaves, so that a long loop goes on in the new.
    fn poll_in_place(&mut self, station: &Station) -> Option<Trap> {
        if !self.is_time_to_poll() {
            return None;
        }
        let polled = self.poll(self.context.activation.lasting_top());
        self.postpone(polled).or_else(|| {
            self.compiled_polls = self.compiled_polls.wrapping_add(1);
            let is_outdated = self.compiled_polls.is_multiple_of(SAMPLE_PERIOD) && self.sample(station);
            is_outdated.then_some(Trap::Next)
        })
    }

    fn postpone(&mut self, polled: Result<Polled, Raise>) -> Option<Trap> {
        if let Ok(Polled::GoOn) = polled {
            return None;
        }
        self.postponed = Some(polled);
        Some(Trap::Postponed)
    }

    fn allocate_in_place(&mut self, detail: &mut u64) -> Option<Trap> {
        let bytes = *detail;
        loop {
            if let Some(offset) = self.context.free_run.take(bytes) {
                *detail = offset;
                return None;
            }
            let polled = self.prepare_allocation(bytes, self.context.activation.lasting_top());
            if let Some(trap) = self.postpone(polled) {
                return Some(trap);
            }
        }
    }

    /// Whether an array is in memory, with all the elements that it claims to have.
    pub(super) fn is_whole_array(&self, address: u64, element_size: u32) -> bool {
        let memory = &self.context.memory;
        let length = memory.read::<u32>(address.saturating_add(LENGTH_OFFSET.into()));
        length.is_ok_and(|length| memory.range(address, u64::from(length) * u64::from(element_size)).is_ok())
    }

    /// Compiling on this thread is free of charge, but must obey the deadline.
    pub(super) fn tell_compiler(&mut self, function: FunctionId, block: u32) {
        let function = self.program.function(function);
        let program = self.program.up_to(function.key.generation());
        if let Some((compiler, hotspot)) = program.options().compiler.as_ref().zip(function.hotspot_at(block)) {
            Arc::clone(compiler).notice(program, function.id, hotspot);
        }
        self.meter_mut().notice_clock();
    }
}
