//! The heap's blocks: which are in use, which have pages, and which objects reach from one into the next.

use super::BLOCK;
use super::bits::Bits;
use crate::memory::Memory;
use std::ops::Range;

/// Past this many blocks, large pages repay the memory that they waste.
const LARGE_HEAP: usize = (2 << 20) / BLOCK;
/// More blocks than this are zeroed by giving their pages back, which leaves the work to when they are used.
const MAX_FILLED: usize = (128 << 20) / BLOCK;
/// Searches for more blocks than this share one starting point.
const HINTS: usize = 16;

#[derive(Clone, Default)]
pub(super) struct Block {
    /// The object that enters it from the block before, or an empty range.
    pub entering: Range<usize>,
    /// How many of its lines were marked when it was last swept.
    pub marked_lines: u32,
}

#[derive(Clone, Default)]
pub(super) struct Blocks {
    /// The offset in memory of the first.
    pub start: usize,
    /// Every block that has ever been used.
    pub all: Vec<Block>,
    used: Bits,
    /// Those that have been used since their pages were last given back. All others are zero.
    committed: Bits,
    pub used_count: usize,
    pub committed_count: usize,
    /// No stretch of more free blocks than its index starts before each of these.
    hints: [usize; HINTS],
}

impl Blocks {
    pub fn new(start: usize) -> Blocks {
        Blocks { start, ..Blocks::default() }
    }

    pub fn is_used(&self, block: usize) -> bool {
        self.used.get(block)
    }

    pub fn is_committed(&self, block: usize) -> bool {
        self.committed.get(block)
    }

    /// The offsets in memory of some blocks.
    pub fn offsets(&self, blocks: Range<usize>) -> Range<usize> {
        self.start + blocks.start * BLOCK..self.start + blocks.end * BLOCK
    }

    pub fn used_stretches(&self) -> impl Iterator<Item = Range<usize>> + '_ {
        self.used.stretches(0..self.all.len(), true)
    }

    /// How far the object that starts at a position can reach, whatever its header says.
    #[inline(always)]
    pub fn bound_of(&self, object: usize) -> usize {
        let next = object / BLOCK + 1;
        match self.all.get(next) {
            Some(block) if block.entering.start == object && block.entering.end != 0 => block.entering.end,
            _ => next * BLOCK,
        }
    }

    /// The first of the lowest `count` free blocks in a row, which may reach past the end. The lowest were the last to
    /// be used, so they have pages and may be in the cache.
    pub fn find_free(&mut self, count: usize) -> usize {
        let end = self.all.len();
        let hint = &mut self.hints[count.min(HINTS) - 1];
        let mut first = *hint;
        loop {
            first = self.used.find(first..end, false);
            let wanted_end = end.min(first + count);
            let free_end = self.used.find(first..wanted_end, true);
            if free_end == wanted_end {
                break;
            }
            first = free_end;
        }
        if count <= HINTS {
            *hint = first;
        }
        first
    }

    /// Takes free blocks into use, and zeroes them. False if they lie beyond the region.
    pub fn claim(&mut self, memory: &mut Memory, blocks: Range<usize>) -> bool {
        if blocks.end > self.all.len() && !self.grow_to(memory, blocks.end) {
            return false;
        }
        for dirty in self.committed.stretches(blocks.clone(), true) {
            match self.offsets(dirty) {
                offsets if blocks.len() > MAX_FILLED => memory.release(offsets),
                offsets => memory.all_mut()[offsets].fill(0),
            }
        }
        self.used_count += blocks.len();
        for block in blocks {
            self.used.insert(block);
            self.committed_count += usize::from(self.committed.insert(block));
        }
        true
    }

    fn grow_to(&mut self, memory: &mut Memory, count: usize) -> bool {
        // One more, so that the end of the last object is still an address in memory.
        if !memory.extend_to(self.start as u64 + (count as u64 + 1) * BLOCK as u64) {
            return false;
        }
        if self.all.len() <= LARGE_HEAP && count > LARGE_HEAP {
            memory.expect_growth(self.start + self.all.len() * BLOCK);
        }
        self.all.resize(count, Block::default());
        self.used.grow_to(count);
        self.committed.grow_to(count);
        true
    }

    pub fn free(&mut self, block: usize) {
        self.used_count -= usize::from(self.used.remove(block));
        self.hints = [0; _];
    }

    /// Gives the pages of up to `count` free blocks back to the system, the highest first.
    pub fn release(&mut self, memory: &mut Memory, count: usize) {
        let wanted_count = self.committed_count.saturating_sub(count).max(self.used_count);
        let mut end = self.all.len();
        while self.committed_count > wanted_count {
            let mut first = end;
            while self.committed_count > wanted_count && !self.used.get(first - 1) && self.committed.remove(first - 1) {
                self.committed_count -= 1;
                first -= 1;
            }
            if first < end {
                memory.release(self.offsets(first..end));
            }
            end = first.saturating_sub(1);
        }
    }

    /// For a copy of the heap, in a new region to which only the blocks in use will be copied.
    pub fn move_to(&mut self, memory: &Memory) {
        self.committed = self.used.clone();
        self.committed_count = self.used_count;
        if self.all.len() > LARGE_HEAP {
            memory.expect_growth(self.start + LARGE_HEAP * BLOCK);
        }
    }
}
