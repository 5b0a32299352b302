//! Writes the instructions that feed a compiler, and tells a back end where its statements have landed.

use super::Encoder;
use crate::tree::{FrameOffset, symbol};
use cilvm_ir::{SLOT, Target};

impl Encoder<'_> {
    /// Ends the instruction at hand, and gives the position of the next.
    pub fn position(&mut self) -> u32 {
        self.flush(None);
        self.buffer.len() as u32
    }

    /// Counts the starts of a block. At the entry, or at a loop of [`super::Plan::probes`], compiled code can take over.
    pub fn visit(&mut self, block: u32) {
        self.flush(None);
        let probes = &self.plan.probes;
        let own = &self.program.function(self.function).hotspot;
        let hotspot = if block == 0 { Some(own) } else { probes.of_loop(block) }.map(std::ptr::from_ref);
        let counter = probes.blocks.get(block as usize).map(std::ptr::from_ref);
        if let Some(hotspot) = hotspot {
            self.write_own_handler(symbol::VISIT);
            self.buffer.push(hotspot);
        } else if let Some(counter) = counter {
            self.write_own_handler(symbol::TALLY);
            self.buffer.push(counter);
        }
    }

    /// Notes the subject of the call with this index, if it is one of [`super::Plan::probes`].
    pub fn observe(&mut self, index: u32, target: Target, FrameOffset(first_argument): FrameOffset) {
        if let Some(subjects) = self.plan.probes.of_call(index).map(std::ptr::from_ref) {
            self.flush(None);
            self.write_own_handler(symbol::OBSERVE + u16::from(matches!(target, Target::Delegate(_))));
            self.buffer.push(subjects);
            self.buffer.push(first_argument);
            self.reach(i64::from(first_argument) + i64::from(SLOT));
        }
    }
}
