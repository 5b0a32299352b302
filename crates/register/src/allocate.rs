//! Gives each group of registers a place in the frame, by linear scan. Sharing places keeps frames small, so that deep
//! recursion fits and stays in the cache.
//!
//! ```text
//! | arguments | variables in memory | registers | the next callee's frame
//! ```

use crate::function::{Function, Location, MAX_OFFSET, Reg};
use crate::liveness::Liveness;
use cilvm_runtime::code::{MIN_FRAME, add_to_frame};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A group of registers, and the positions between which it may hold a value.
#[derive(Clone, Copy)]
pub struct Interval {
    pub group: Reg,
    pub first: usize,
    pub last: usize,
}

pub struct Frame {
    /// For the first register of each group that is used.
    offsets: Vec<Option<u32>>,
    pub intervals: Vec<Interval>,
    pub outgoing: u32,
}

impl Frame {
    pub fn offset(&self, function: &Function, location: Location) -> Option<u32> {
        Some(match location {
            Location::Reg(reg) | Location::Whole(reg) => {
                let register = function.registers[reg as usize];
                self.offsets[register.first as usize]? + register.offset
            }
            Location::Memory(offset) => offset,
            Location::Outgoing(offset) => self.outgoing + offset,
        })
    }
}

pub fn run(function: &Function, liveness: &Liveness) -> Frame {
    let mut offsets = vec![None; function.registers.len()];
    function.arguments.iter().for_each(|&(group, offset)| offsets[group as usize] = Some(offset));
    let mut intervals = intervals(function, liveness);
    intervals.retain(|interval| interval.first <= interval.last && offsets[interval.group as usize].is_none());
    intervals.sort_unstable_by_key(|interval| (interval.first, interval.group));

    let (mut active, mut free, mut end) =
        (BinaryHeap::new(), FxHashMap::<u32, Vec<u32>>::default(), function.fixed_size);
    for interval in &intervals {
        while let Some(&Reverse((last, size, offset))) = active.peek()
            && last < interval.first
        {
            active.pop();
            free.entry(size).or_default().push(offset);
        }
        let kind = function.registers[interval.group as usize].kind;
        let offset = free.get_mut(&kind.frame_size()).and_then(Vec::pop).unwrap_or(end);
        end = end.max(add_to_frame(offset, kind));
        offsets[interval.group as usize] = Some(offset);
        active.push(Reverse((interval.last, kind.frame_size(), offset)));
    }
    Frame { offsets, intervals, outgoing: end.clamp(MIN_FRAME, MAX_OFFSET + 1) }
}

fn intervals(function: &Function, liveness: &Liveness) -> Vec<Interval> {
    let registers = &function.registers;
    let mut intervals: Vec<_> =
        (0..registers.len() as Reg).map(|group| Interval { group, first: usize::MAX, last: 0 }).collect();
    let mut cover = |reg: Reg, position: usize| {
        let interval = &mut intervals[registers[reg as usize].first as usize];
        (interval.first, interval.last) = (interval.first.min(position), interval.last.max(position));
    };
    for reg in (0..registers.len() as Reg).filter(|&reg| registers[reg as usize].is_pinned) {
        cover(reg, 0);
        cover(reg, function.code.len());
    }
    for (block, range) in liveness.blocks.iter().enumerate() {
        liveness.live_in(block).for_each(|reg| cover(reg, range.start));
        liveness.live_out(block).for_each(|reg| cover(reg, range.end - 1));
    }
    for (position, statement) in
        function.code.iter().enumerate().filter_map(|(position, next)| Some((position, next.statement()?)))
    {
        for located in &statement.tree {
            if let Some(Location::Reg(reg) | Location::Whole(reg)) = Location::of(located.node) {
                cover(reg, position);
            }
        }
    }
    intervals
}
