//! A generational heap that never moves an object. `docs/collector.md` explains the design.
//!
//! The heap is a row of *blocks*, each made of *lines*. A line that no marked object lies in is free. Marks stay set
//! after a collection, so a marked object is *old*, and a *minor* collection traces only the young, from the roots and
//! from the cards that the write barrier has dirtied. A *major* collection builds a second set of marks, a slice at a
//! time, which then replaces the first.
//!
//! All records are on the host's side. The only thing that is read from guest memory and steers the collector is a
//! header, which is believed no further than its block goes. So a guest that forges one can harm only itself.
//!
//! A *position* is a number of bytes from the start of the heap.
//!
//! | File | Its job |
//! |---|---|
//! | `blocks` | Which blocks are in use, and which have pages |
//! | `allocate` | Runs of free lines for the allocator |
//! | `shapes`, `space` | Reading objects |
//! | `marks`, `tracer` | The state of a search, and the search |
//! | `suspects`, `cards` | Where a search starts: the words of frames, and what has been stored to |
//! | `sweep` | Freeing what has no mark |
//! | `pacer` | When to collect |
//! | `verify` | Checking the barrier |
//! | `bits`, `bins`, `queue` | Containers |

mod allocate;
mod bins;
mod bits;
mod blocks;
mod cards;
mod marks;
mod pacer;
mod queue;
mod shapes;
mod space;
mod suspects;
mod sweep;
mod tracer;
mod verify;

pub use allocate::FreeRun;
pub(crate) use pacer::Effort;
pub(crate) use tracer::{Scope, Tracer, Unfinished};

use crate::memory::Memory;
use allocate::Hole;
use bins::Bins;
use bits::Bits;
use blocks::{Block, Blocks};
use cilvm_ir::{CARD_SHIFT, NULL_ZONE, SLOT};
use marks::Marks;
use pacer::Pacer;
use std::ops::Range;

/// As on .NET.
pub const MAX_ARRAY_LENGTH: u32 = 0x7FFF_FFC7;

pub(crate) const BLOCK: usize = 32 << 10;
const LINE: usize = 1 << CARD_SHIFT;
const WORD: usize = SLOT as usize;
const LINES_PER_BLOCK: usize = BLOCK / LINE;
const WORDS_PER_BLOCK: usize = BLOCK / WORD;
/// An object of this size shares no block, so that when it dies another as large can take its place.
const SOLITARY_SIZE: usize = 16 * BLOCK;
/// How many entries a grey stack may have for each block.
const GREY_PER_BLOCK: usize = 16;
/// What a block costs against the memory limit: itself, its cards and its record, and its share of the marks and the
/// stacks of both searches.
const BLOCK_COST: u64 = {
    let search = (WORDS_PER_BLOCK + 2 * LINES_PER_BLOCK) / 8 + GREY_PER_BLOCK * size_of::<usize>();
    (BLOCK + LINES_PER_BLOCK + size_of::<Block>() + 2 * search) as u64
};
/// Kept back for creating the `OutOfMemoryException`.
pub(crate) const RESERVE: u64 = 2 * BLOCK_COST;

/// What a heap has done so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct HeapStatistics {
    /// Of any kind: a major one ends just after a minor one, and the two count as one.
    pub collections: u64,
    pub major_collections: u64,
    /// Bytes handed to the allocator since the start.
    pub allocated: u64,
    /// Bytes of the objects that the last collection kept.
    pub live: u64,
    /// The most bytes that were ever in blocks at once.
    pub peak: u64,
}

#[derive(Clone)]
pub(crate) struct Heap {
    blocks: Blocks,
    /// Blocks with free lines, by their widest hole.
    recyclable: Bins<u32>,
    /// The blocks that are being allocated in, and their holes that are left.
    open: Vec<u32>,
    holes: Bins<Hole>,
    /// The zeroed lines between the last large object and the end of its block. Small objects go there last, since a
    /// survivor after each large object would leave gaps that are just too narrow for the next.
    tail: Range<usize>,
    /// The positions of the runs that hold young objects. The allocator's is the last.
    young: Vec<Range<usize>>,
    /// How many of them an unfinished minor search has seen.
    searched_runs: usize,
    old: Marks,
    /// How many lines those covered at the last sweep.
    old_lines: u64,
    /// The marks of the major collection that is under way.
    major: Option<Marks>,
    /// The lines whose objects were already old when a major collection kept them. Objects share a line only if they
    /// were young together.
    eldest: Bits,
    pacer: Pacer,
    pub limit: u64,
    /// Host memory that counts against the limit.
    pub external: u64,
    pub statistics: HeapStatistics,
}

impl Heap {
    /// `start` is an offset in memory, and a multiple of [`BLOCK`].
    pub fn new(start: usize, limit: u64) -> Heap {
        Heap {
            blocks: Blocks::new(start),
            recyclable: Bins::default(),
            open: Vec::new(),
            holes: Bins::default(),
            tail: 0..0,
            young: Vec::new(),
            searched_runs: 0,
            old: Marks::default(),
            old_lines: 0,
            major: None,
            eldest: Bits::default(),
            pacer: Pacer::new(),
            limit,
            external: 0,
            statistics: HeapStatistics::default(),
        }
    }

    /// A copy of it and of its objects, in the new region `to`.
    pub fn copied(&self, from: &Memory, to: &mut Memory) -> Heap {
        let mut copy = self.clone();
        copy.blocks.move_to(to);
        self.blocks.used_stretches().for_each(|blocks| to.copy_from(from, self.blocks.offsets(blocks)));
        copy
    }

    /// The bytes that count against the limit.
    pub fn in_use(&self) -> u64 {
        self.blocks.used_count as u64 * BLOCK_COST + self.external
    }

    /// The bytes of the objects that have not been found dead.
    pub fn object_bytes(&self, run: &FreeRun) -> u64 {
        self.statistics.live + self.young.iter().map(|run| run.len() as u64).sum::<u64>() - run.bytes_left()
    }

    /// What only a major collection can free.
    fn old_size(&self) -> u64 {
        self.old_lines * LINE as u64 + self.external
    }

    /// Gives back the pages of free blocks, where they and what is in use come to more than the limit.
    pub fn keep_within_limit(&mut self, memory: &mut Memory) {
        let excess = (self.blocks.committed_count as u64 * BLOCK_COST + self.external).saturating_sub(self.limit);
        self.blocks.release(memory, excess.div_ceil(BLOCK_COST) as usize);
    }

    /// The offsets of every block that has ever been used.
    pub fn touched_range(&self) -> Range<usize> {
        self.blocks.offsets(0..self.blocks.all.len())
    }

    fn position_of(&self, address: u64) -> Option<usize> {
        let position = address.wrapping_sub(NULL_ZONE + self.blocks.start as u64);
        (position < (self.blocks.all.len() * BLOCK) as u64).then_some(position as usize)
    }

    /// Whether an address is in the heap, be it in an object or not.
    pub fn spans(&self, address: u64) -> bool {
        self.position_of(address).is_some()
    }

    /// Whether a range that is longer than a block lies within one object.
    #[cold]
    pub fn is_one_object(&self, address: u64, length: u64) -> bool {
        let ends = self.position_of(address).zip(self.position_of(address + length - 1));
        ends.is_some_and(|(first, last)| {
            let object = &self.blocks.all[last / BLOCK].entering;
            object.contains(&first) && object.contains(&last)
        })
    }

    /// As .NET counts: 0 if the object is young, 2 if a major collection has kept it when it was old, and else 1.
    pub fn generation_of(&self, object: u64) -> u32 {
        self.position_of(object).map_or(2, |position| {
            u32::from(self.old.starts.get(position / WORD)) + u32::from(self.eldest.get(position / LINE))
        })
    }
}
