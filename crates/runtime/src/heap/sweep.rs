//! Ends a collection. Sweeping reads only the marks of lines, and never the heap itself.

use super::marks::Marks;
use super::{BLOCK, Heap, LINE, LINES_PER_BLOCK, SOLITARY_SIZE, WORD};
use crate::memory::Memory;

impl Heap {
    /// After a minor search: whatever has no mark in the open blocks is free, and the rest is old. Gives the bytes of
    /// the lines that have become so.
    pub fn finish_minor(&mut self) -> u64 {
        let lines_before = self.old_lines;
        while let Some(block) = self.open.pop() {
            self.sweep(block as usize);
        }
        self.holes.clear();
        self.tail = 0..0;
        self.young.clear();
        self.searched_runs = 0;
        self.old.shrink();
        self.statistics.collections += 1;
        self.statistics.live = self.old.bytes;
        (self.old_lines - lines_before) * LINE as u64
    }

    /// Whether a major search has begun and not ended.
    pub fn is_marking(&self) -> bool {
        self.major.is_some()
    }

    /// Begins a major search, unless one is under way.
    pub fn begin_major(&mut self) {
        self.major.get_or_insert_with(|| Marks::new(self.blocks.all.len() * BLOCK));
    }

    /// Drops the marks of any that is.
    pub fn abandon_major(&mut self) {
        self.major = None;
    }

    /// Puts the objects that are old now in the oldest generation.
    pub fn age(&mut self) {
        self.eldest.clone_from(&self.old.lines);
    }

    /// After a major search: its marks become those of the old objects.
    pub fn finish_major(&mut self) {
        let Some(marks) = self.major.take() else { return };
        self.old = marks;
        self.eldest.words.iter_mut().zip(&self.old.lines.words).for_each(|(eldest, kept)| *eldest &= kept);
        self.recyclable.clear();
        // Downwards, so that the lowest are used first and the highest can empty.
        for block in (0..self.blocks.all.len()).rev() {
            if self.blocks.is_used(block) {
                self.sweep(block);
            }
        }
        self.statistics.live = self.old.bytes;
        self.statistics.major_collections += 1;
    }

    fn sweep(&mut self, index: usize) {
        const WORDS: usize = LINES_PER_BLOCK / u64::BITS as usize;
        let marked_lines = self.old.lines.words[index * WORDS..][..WORDS].iter().map(|word| word.count_ones()).sum();
        let block = &mut self.blocks.all[index];
        self.old_lines = self.old_lines + u64::from(marked_lines) - u64::from(block.marked_lines);
        block.marked_lines = marked_lines;
        if !self.old.starts.get(block.entering.start / WORD) {
            block.entering = 0..0;
        }
        if marked_lines == 0 {
            return self.blocks.free(index);
        }
        if block.entering.len() >= SOLITARY_SIZE {
            return;
        }
        let holes = self.old.lines.stretches(index * LINES_PER_BLOCK..(index + 1) * LINES_PER_BLOCK, false);
        if let Some(widest) = holes.map(|lines| lines.len()).max() {
            self.recyclable.push(widest * LINE, index as u32);
        }
    }

    /// Gives back the pages of at most `most` bytes of free blocks, but keeps what will be needed before the next major
    /// collection, with `wanted` bytes that are about to be allocated.
    pub fn release_spare_pages(&mut self, memory: &mut Memory, wanted: u64, most: u64) {
        let free = ((self.blocks.committed_count - self.blocks.used_count) * BLOCK) as u64;
        // Fresh pages are slow, so a heap that only wavers in size keeps them.
        let kept = self.pacer.growth_ahead(self.old_size()) + (self.blocks.used_count * BLOCK / 4) as u64;
        let spare = free.saturating_sub(kept.saturating_add(wanted));
        self.blocks.release(memory, (spare.min(most) / BLOCK as u64) as usize);
    }
}
