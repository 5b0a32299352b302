//! The heap's memory as a collection reads it: words, which are counted from its start, and the objects in them.

use super::blocks::Blocks;
use super::marks::Marks;
use super::shapes::{Shape, Shapes};
use super::{BLOCK, WORD, WORDS_PER_BLOCK};
use crate::memory::Memory;
use cilvm_ir::NULL_ZONE;
use cilvm_loader::Loader;
use std::ops::Range;

pub(super) struct Space<'a> {
    pub words: &'a [u64],
    /// The guest address of the first word.
    pub address: u64,
    pub blocks: &'a Blocks,
    pub shapes: Shapes<'a>,
}

impl<'a> Space<'a> {
    pub fn new(blocks: &'a Blocks, memory: &'a Memory, loader: &'a Loader) -> Self {
        let offsets = blocks.offsets(0..blocks.all.len());
        let address = NULL_ZONE + offsets.start as u64;
        Space { words: bytemuck::cast_slice(&memory.all()[offsets]), address, blocks, shapes: Shapes::new(loader) }
    }

    /// The words of the object that starts at one, and its shape. The header may be forged, so it is believed only as
    /// far as an object that starts there can go.
    #[inline(always)]
    pub fn object_at(&mut self, start: usize) -> (Range<usize>, &Shape<'a>) {
        let header = self.words[start];
        let shape = self.shapes.of(header);
        let position = start * WORD;
        let mut size = shape.size(header);
        if size > (BLOCK - position % BLOCK) as u64 {
            std::hint::cold_path();
            size = size.min((self.blocks.bound_of(position) - position) as u64);
        }
        (start..start + size as usize / WORD, shape)
    }

    /// The start of the only marked object that can hold a word.
    #[inline]
    pub fn start_before(&self, marks: &Marks, word: usize) -> Option<usize> {
        let block = word / WORDS_PER_BLOCK;
        let entering = &self.blocks.all[block].entering;
        let entering_start = entering.start / WORD;
        if word < entering.end / WORD && marks.starts.get(entering_start) {
            return Some(entering_start);
        }
        marks.starts.find_back(word, block * WORDS_PER_BLOCK)
    }
}
