//! Finds the runs of free memory through which code bumps its pointer.
//!
//! A block with free lines waits in a bin until it is *opened*, which lists its holes. An open block is swept again by
//! the next collection, so holes are never joined or taken off a list.

use super::{BLOCK, BLOCK_COST, Heap, LINE, LINES_PER_BLOCK, SOLITARY_SIZE};
use crate::memory::Memory;
use std::ops::Range;

/// Narrower holes make allocation slow, so a block that has only such is used only where the heap would have to grow.
const FAIR_HOLE: usize = 4 * LINE;
/// A larger object may start in the tail of the last and go on into new blocks, so that little is lost between such.
const CROSSING_SIZE: usize = BLOCK / 8;

/// Zeroed memory from which objects may be taken without asking, as offsets in memory. Whoever takes one writes its
/// header at once: that is all that the collector knows of it.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct FreeRun {
    pub next: u64,
    pub end: u64,
}

impl FreeRun {
    /// The offset of a new object, if there is room. `bytes` is a multiple of 8, and far from overflowing.
    #[inline(always)]
    pub fn take(&mut self, bytes: u64) -> Option<u64> {
        let object = self.next;
        (object + bytes <= self.end).then(|| {
            self.next = object + bytes;
            object
        })
    }

    pub(crate) fn bytes_left(&self) -> u64 {
        self.end - self.next
    }
}

/// Whole free lines in an open block.
#[derive(Clone, Default)]
pub(super) struct Hole {
    positions: Range<usize>,
    is_zero: bool,
}

impl Heap {
    /// Makes the run hold `bytes`, and gives how much was handed out. `None` if the limit forbids it.
    #[inline]
    pub fn refill(&mut self, memory: &mut Memory, run: &mut FreeRun, bytes: u64) -> Option<u64> {
        let bytes = usize::try_from(bytes).ok().filter(|_| bytes <= self.limit)?;
        let Some(Hole { positions, is_zero }) = self.find_hole(bytes) else {
            return self.take_blocks(memory, run, bytes).or_else(|| {
                let Hole { positions, .. } = self.open_block(bytes)?;
                Some(self.start_run(memory, run, positions, false))
            });
        };
        Some(self.start_run(memory, run, positions, is_zero))
    }

    /// Ends the run. What is left of it becomes a hole.
    #[inline]
    pub fn close_run(&mut self, run: &mut FreeRun) {
        let run = std::mem::take(run);
        if run.end == 0 {
            return;
        }
        self.statistics.allocated -= run.bytes_left();
        let young = self.young.last_mut().expect("the run is the last of the young ones");
        let used_end = run.next as usize - self.blocks.start;
        let positions = used_end.next_multiple_of(LINE)..young.end;
        young.end = used_end;
        if !positions.is_empty() && positions.len() <= BLOCK {
            self.holes.push(positions.len(), Hole { positions, is_zero: true });
        }
    }

    #[inline]
    fn start_run(&mut self, memory: &mut Memory, run: &mut FreeRun, positions: Range<usize>, is_zero: bool) -> u64 {
        self.close_run(run);
        let offsets = self.blocks.start + positions.start..self.blocks.start + positions.end;
        *run = FreeRun { next: offsets.start as u64, end: offsets.end as u64 };
        if !is_zero {
            memory.all_mut()[offsets].fill(0);
        }
        self.young.push(positions);
        self.statistics.allocated += run.bytes_left();
        run.bytes_left()
    }

    /// `None` if there is none that fits, or a free block is the better choice.
    #[inline]
    fn find_hole(&mut self, bytes: usize) -> Option<Hole> {
        let fair = self.holes.pop(bytes).or_else(|| self.open_block(bytes.max(FAIR_HOLE)));
        fair.or_else(|| self.take_tail(bytes)).or_else(|| {
            let free = self.blocks.find_free(1);
            if self.blocks.is_committed(free) { None } else { self.open_block(bytes) }
        })
    }

    /// Lists the holes of a block that has room for `bytes`, and gives one that fits. The fullest blocks are taken
    /// first, so that the others can empty and serve large objects.
    fn open_block(&mut self, bytes: usize) -> Option<Hole> {
        let block = self.recyclable.pop(bytes)?;
        self.open.push(block);
        let lines = block as usize * LINES_PER_BLOCK..(block as usize + 1) * LINES_PER_BLOCK;
        let least = if bytes <= LINE { 1 } else { 2 };
        for free in self.old.lines.stretches(lines, false).filter(|free| free.len() >= least) {
            let positions = free.start * LINE..free.end * LINE;
            self.holes.push(positions.len(), Hole { positions, is_zero: false });
        }
        self.holes.pop(bytes)
    }

    /// Takes what a large object needs of the tail, or all of it for small ones.
    fn take_tail(&mut self, bytes: usize) -> Option<Hole> {
        if bytes > self.tail.len() {
            return None;
        }
        let length = if bytes > CROSSING_SIZE { bytes.next_multiple_of(LINE) } else { self.tail.len() };
        let positions = self.tail.start..self.tail.start + length;
        self.tail.start = positions.end;
        Some(Hole { positions, is_zero: true })
    }

    /// Refills the run from free blocks.
    fn take_blocks(&mut self, memory: &mut Memory, run: &mut FreeRun, bytes: usize) -> Option<u64> {
        let first = self.blocks.find_free(bytes.div_ceil(BLOCK));
        let is_large = bytes > CROSSING_SIZE;
        let may_cross = is_large && bytes < SOLITARY_SIZE;
        let start = if may_cross && self.tail.end == first * BLOCK { self.tail.start } else { first * BLOCK };
        let object = start..start.checked_add(bytes)?;
        let blocks = first..object.end.div_ceil(BLOCK);
        if self.in_use() + blocks.len() as u64 * BLOCK_COST > self.limit || !self.blocks.claim(memory, blocks.clone()) {
            return None;
        }
        self.note_growth(memory);
        for block in blocks.clone() {
            self.blocks.all[block].entering = if block * BLOCK > start { object.clone() } else { 0..0 };
            self.open.push(block as u32);
        }
        if may_cross {
            self.tail = object.end.next_multiple_of(LINE)..blocks.end * BLOCK;
        }
        let positions = if is_large { object } else { start..blocks.end * BLOCK };
        Some(self.start_run(memory, run, positions, true))
    }

    fn note_growth(&mut self, memory: &mut Memory) {
        let size = self.blocks.all.len() * BLOCK;
        std::iter::once(&mut self.old).chain(&mut self.major).for_each(|marks| marks.grow_to(size));
        self.statistics.peak = self.statistics.peak.max((self.blocks.used_count * BLOCK) as u64);
        self.keep_within_limit(memory);
    }

    /// Leaves the run just `bytes`, so that the next allocation must ask again.
    pub fn cut_run(&mut self, run: &mut FreeRun, bytes: u64) {
        let cut = run.bytes_left() - bytes;
        run.end -= cut;
        self.statistics.allocated -= cut;
    }
}
