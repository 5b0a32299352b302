//! The layout of a frame.
//!
//! ```text
//! | arguments | what is cleared on entry | other areas | other registers | the next callee's frame
//! ```

use crate::tree::Location;
use cilvm_ir::three_address::{Analysis, AreaId, Holder, Home, Procedure, Reg};
use cilvm_ir::{MIN_FRAME, add_to_frame};
use cilvm_threaded::tree::FrameOffset;
use std::ops::Range;

/// Where the registers and the areas of one function live.
pub struct FrameLayout {
    /// By the first register of each register or record that has a slot.
    holders: Vec<Option<u32>>,
    areas: Vec<Option<u32>>,
    pub arguments_size: u32,
    /// The words that the collector will see before the code has written them.
    pub cleared: Range<u32>,
    /// After all that has a slot so far.
    end: u32,
}

impl FrameLayout {
    /// Places all but the registers that can share slots.
    pub(crate) fn new(procedure: &Procedure, analysis: &Analysis) -> FrameLayout {
        let holders = vec![None; procedure.registers.len()];
        let areas = vec![None; procedure.areas.len()];
        let mut frame = FrameLayout { holders, areas, arguments_size: 0, cleared: 0..0, end: 0 };
        procedure.parameters.iter().for_each(|&home| frame.append(procedure, home));
        frame.arguments_size = frame.end;

        let all_areas = || (0..procedure.areas.len() as u32).map(AreaId);
        let pinned = (0..procedure.registers.len() as u32).filter(|&reg| analysis.liveness.is_pinned(reg)).map(Reg);
        for reg in pinned.chain(analysis.live_on_entry.iter().copied()) {
            if procedure.root_words(Holder::Reg(reg)) > 0 {
                frame.append(procedure, Home::Held(procedure.whole(reg)));
            }
        }
        all_areas()
            .filter(|&area| procedure[area].root_words > 0)
            .for_each(|area| frame.append(procedure, Home::Area(area)));
        frame.cleared = frame.arguments_size..frame.end;
        all_areas().for_each(|area| frame.append(procedure, Home::Area(area)));
        frame
    }

    /// Gives a home a new slot at the end, unless it has one.
    pub(crate) fn append(&mut self, procedure: &Procedure, home: Home) {
        let end = self.end;
        let offset = self.entry(procedure, home);
        if offset.is_none() {
            *offset = Some(end);
            self.end = add_to_frame(end, procedure.size_of(home));
        }
    }

    /// Gives a register or a record the slot of another, which no longer needs it.
    pub(crate) fn reuse(&mut self, procedure: &Procedure, holder: Holder, offset: u32) {
        *self.entry(procedure, Home::Held(holder)) = Some(offset);
    }

    fn entry(&mut self, procedure: &Procedure, home: Home) -> &mut Option<u32> {
        let (table, index) = match home {
            Home::Held(holder) => (&mut self.holders, procedure.span(holder).start as usize),
            Home::Area(area) => (&mut self.areas, area.index()),
        };
        // Constants that are put in registers add to those that there were at first.
        table.resize(table.len().max(index + 1), None);
        &mut table[index]
    }

    /// `None` for a register that no instruction names.
    pub fn home_offset(&self, procedure: &Procedure, home: Home) -> Option<u32> {
        let reg = match home {
            Home::Area(area) => return self.areas[area.index()],
            Home::Held(Holder::Reg(reg)) => reg,
            Home::Held(Holder::Record(record)) => procedure[record].first,
        };
        let first = procedure.span(procedure.whole(reg)).start;
        Some((*self.holders.get(first as usize)?)? + procedure[reg].offset)
    }

    /// Where the next callee's frame starts, once every register has its slot.
    pub fn outgoing(&self) -> u32 {
        self.end.max(MIN_FRAME)
    }

    pub(crate) fn offset(&self, procedure: &Procedure, location: Location) -> FrameOffset {
        FrameOffset(match location {
            Location::Fixed(offset) => offset,
            Location::Outgoing(offset) => self.outgoing().saturating_add(offset),
            _ => {
                location.holder().and_then(|holder| self.home_offset(procedure, Home::Held(holder))).unwrap_or_default()
            }
        })
    }
}
