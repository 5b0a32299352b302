//! Gives each register and record that is left a slot, by linear scan. Sharing slots keeps frames small, so that deep
//! recursion fits and stays in the cache.

use crate::frame::FrameLayout;
use crate::sequence::Sequence;
use crate::tree::Location;
use cilvm_ir::SLOT;
use cilvm_ir::three_address::{Analysis, Holder, Home, Procedure, Reg};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The positions between which a register, or the record that starts with it, may hold a value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Interval {
    first: usize,
    reg: Reg,
    last: usize,
}

pub fn run(procedure: &Procedure, analysis: &Analysis, sequence: &Sequence, frame: &mut FrameLayout) {
    let mut intervals = intervals(procedure, analysis, sequence);
    let has_slot = |reg| frame.home_offset(procedure, Home::Held(Holder::Reg(reg))).is_some();
    intervals.retain(|interval| interval.first <= interval.last && !has_slot(interval.reg));
    intervals.sort_unstable();

    let mut active = BinaryHeap::new();
    let mut free_by_size = FxHashMap::<u32, Vec<u32>>::default();
    for interval in intervals {
        while let Some(&Reverse((last, size, offset))) = active.peek()
            && last < interval.first
        {
            active.pop();
            free_by_size.entry(size).or_default().push(offset);
        }
        let holder = procedure.whole(interval.reg);
        let home = Home::Held(holder);
        let size = procedure.size_of(home).next_multiple_of(SLOT);
        match free_by_size.get_mut(&size).and_then(Vec::pop) {
            Some(offset) => frame.reuse(procedure, holder, offset),
            None => frame.append(procedure, home),
        }
        let offset = frame.home_offset(procedure, home).unwrap_or_default() - procedure[interval.reg].offset;
        active.push(Reverse((interval.last, size, offset)));
    }
}

fn intervals(procedure: &Procedure, analysis: &Analysis, sequence: &Sequence) -> Vec<Interval> {
    let count = procedure.registers.len() as u32;
    let mut intervals: Vec<_> = (0..count).map(|reg| Interval { first: usize::MAX, reg: Reg(reg), last: 0 }).collect();
    let mut cover = |reg: u32, position: usize| {
        let interval = &mut intervals[procedure.span(procedure.whole(Reg(reg))).start as usize];
        interval.first = interval.first.min(position);
        interval.last = interval.last.max(position);
    };
    for reg in (0..count).filter(|&reg| analysis.liveness.is_pinned(reg)) {
        cover(reg, 0);
        cover(reg, sequence.entries.len());
    }
    for (block, bounds) in sequence.block_starts.windows(2).enumerate().filter(|(_, bounds)| bounds[0] < bounds[1]) {
        analysis.liveness.live_in(block).for_each(|reg| cover(reg, bounds[0]));
        analysis.liveness.live_out(block).for_each(|reg| cover(reg, bounds[1] - 1));
    }
    for (position, entry) in sequence.entries.iter().enumerate() {
        let nodes = entry.candidate().into_iter().flat_map(|candidate| &candidate.tree);
        for holder in nodes.filter_map(|located| Location::of(located.node)?.holder()) {
            cover(procedure.span(holder).start, position);
        }
    }
    intervals
}
