//! A non-moving heap of blocks, each cut into cells of one size.
//!
//! Allocation bumps a pointer through a run of free cells. Everything about blocks is kept here on the host's side,
//! and any address maps to its cell by arithmetic alone. So interior pointers need no help, and no word that the guest
//! writes can mislead the collector into more than keeping garbage.

mod collect;
mod size_class;

pub(crate) use collect::Marking;
pub use size_class::SizeClass;

use crate::memory::Memory;
use std::collections::BTreeSet;

/// As on .NET.
pub const MAX_ARRAY_LENGTH: u32 = 0x7FFF_FFC7;

pub(crate) const BLOCK: u64 = 16 << 10;
const MARK_WORDS: usize = (BLOCK / size_class::SMALLEST / 64) as usize;
/// What a block costs against the memory limit, its bookkeeping included.
const BLOCK_COST: u64 = BLOCK + size_of::<Block>() as u64;
/// Kept back for creating the `OutOfMemoryException`.
pub(crate) const RESERVE: u64 = 4 * BLOCK_COST;
/// The least that is allocated between collections.
const MIN_BUDGET: u64 = 4 << 20;
/// Past this many blocks, large pages repay the memory that they waste.
const LARGE_HEAP: usize = 128;

#[derive(Clone, Copy, PartialEq)]
enum Use {
    Free,
    Cells {
        class: u8,
        size: u32,
    },
    /// The first block of one large object.
    Large {
        blocks: u32,
    },
    /// A later block of one.
    Rest {
        first: u32,
    },
}

#[derive(Clone)]
struct Block {
    used_for: Use,
    /// The cells that the last collection found alive.
    marks: [u64; MARK_WORDS],
}

/// Zeroed free cells, as offsets in memory.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct FreeRun {
    next: u64,
    end: u64,
}

/// The run from which each size class is allocating. A collection empties them.
#[derive(Clone)]
#[repr(C)]
pub struct FreeRuns([FreeRun; size_class::SLOTS]);

impl Default for FreeRuns {
    fn default() -> Self {
        FreeRuns([FreeRun::default(); _])
    }
}

impl FreeRuns {
    fn bytes_left(&self) -> u64 {
        self.0.iter().map(|run| run.end - run.next).sum()
    }

    /// The offset of a zeroed cell, if the class's run has one left.
    #[inline(always)]
    pub fn take(&mut self, class: SizeClass) -> Option<u64> {
        let run = &mut self.0[usize::from(class.index) % size_class::SLOTS];
        let cell = run.next;
        (cell + class.bytes <= run.end).then(|| {
            run.next = cell + class.bytes;
            cell
        })
    }
}

/// Where a size class looks for its next run.
#[derive(Clone, Default)]
struct Supply {
    /// Blocks with free cells; the last is the current one.
    blocks: Vec<u32>,
    next_cell: u32,
}

/// What a heap has done so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct HeapStatistics {
    pub collections: u64,
    /// Bytes handed to the allocator since the start.
    pub allocated: u64,
    /// Bytes that the last collection found alive.
    pub live: u64,
    /// The most bytes that were ever in blocks at once.
    pub peak: u64,
}

#[derive(Clone)]
pub(crate) struct Heap {
    /// The bytes that were left in runs when those were dropped.
    abandoned: u64,
    supplies: Vec<Supply>,
    /// The offset in memory of the first block.
    start: u64,
    blocks: Vec<Block>,
    /// Stretches of free blocks, as (length, first).
    free: BTreeSet<(u32, u32)>,
    /// Blocks from here on have never been used, so they are zero and uncommitted.
    untouched: usize,
    blocks_in_use: u64,
    pub limit: u64,
    /// Host memory that counts against the limit.
    pub external: u64,
    next_collection: u64,
    pub statistics: HeapStatistics,
}

impl Heap {
    pub fn new(start: u64, limit: u64) -> Heap {
        Heap {
            abandoned: 0,
            supplies: Vec::new(),
            start,
            blocks: Vec::new(),
            free: BTreeSet::new(),
            untouched: 0,
            blocks_in_use: 0,
            limit,
            external: 0,
            next_collection: MIN_BUDGET,
            statistics: HeapStatistics::default(),
        }
    }

    pub fn is_due_for_collection(&self, wanted: u64) -> bool {
        self.statistics.allocated.saturating_add(wanted) > self.next_collection
    }

    /// The bytes of all the objects that were ever made: what the allocator was handed, less what it has not used.
    pub fn ever_taken(&self, runs: &FreeRuns) -> u64 {
        self.statistics.allocated - self.abandoned - runs.bytes_left()
    }

    /// The bytes that count against the limit.
    pub fn in_use(&self) -> u64 {
        self.blocks_in_use * BLOCK_COST + self.external
    }

    /// Gives a class a new run of at most `cells`, and returns its length in bytes. `None` if the limit forbids it.
    pub fn refill(&mut self, memory: &mut Memory, runs: &mut FreeRuns, class: SizeClass, cells: u32) -> Option<u64> {
        let (run, is_zero) = match class.is_large() {
            true => {
                let blocks = u32::try_from(class.bytes.div_ceil(BLOCK)).ok()?;
                let dirty_end = self.offset_of(self.untouched as u32);
                let first = self.claim_blocks(memory, blocks, Use::Large { blocks })?;
                let next = self.offset_of(first);
                memory.all_mut()[next as usize..dirty_end.clamp(next, next + class.bytes) as usize].fill(0);
                (FreeRun { next, end: next + class.bytes }, true)
            }
            false => self.next_run(memory, class, cells)?,
        };
        if !is_zero {
            memory.all_mut()[run.next as usize..run.end as usize].fill(0);
        }
        let old = std::mem::replace(&mut runs.0[usize::from(class.index)], run);
        self.abandoned += old.end - old.next;
        self.statistics.allocated += run.end - run.next;
        Some(run.end - run.next)
    }

    fn next_run(&mut self, memory: &mut Memory, class: SizeClass, most: u32) -> Option<(FreeRun, bool)> {
        let index = usize::from(class.index);
        let cells = (BLOCK / class.bytes) as u32;
        if self.supplies.len() <= index {
            self.supplies.resize_with(index + 1, Supply::default);
        }
        let mut is_zero = false;
        loop {
            let supply = &mut self.supplies[index];
            let Some(&block) = supply.blocks.last() else {
                let untouched = self.untouched;
                let block =
                    self.claim_blocks(memory, 1, Use::Cells { class: class.index, size: class.bytes as u32 })?;
                is_zero = block as usize >= untouched;
                self.supplies[index].blocks.push(block);
                continue;
            };
            let marks = &self.blocks[block as usize].marks;
            let first = find_mark(marks, supply.next_cell, false);
            if first >= cells {
                supply.blocks.pop();
                supply.next_cell = 0;
                continue;
            }
            let end = find_mark(marks, first, true).min(cells).min(first.saturating_add(most));
            supply.next_cell = end;
            let cell = |cell: u32| self.offset_of(block) + u64::from(cell) * class.bytes;
            return Some((FreeRun { next: cell(first), end: cell(end) }, is_zero));
        }
    }

    fn claim_blocks(&mut self, memory: &mut Memory, count: u32, used_for: Use) -> Option<u32> {
        if self.in_use() + u64::from(count) * BLOCK_COST > self.limit {
            return None;
        }
        let first = match self.free.range((count, 0)..).next().copied() {
            Some(stretch @ (length, first)) => {
                self.free.remove(&stretch);
                self.free.extend((length > count).then_some((length - count, first + count)));
                first
            }
            None => self.grow(memory, count)?,
        };
        for (index, block) in self.blocks[first as usize..][..count as usize].iter_mut().enumerate() {
            block.used_for = if index == 0 { used_for } else { Use::Rest { first } };
        }
        self.blocks_in_use += u64::from(count);
        self.statistics.peak = self.statistics.peak.max(self.blocks_in_use * BLOCK);
        Some(first)
    }

    fn grow(&mut self, memory: &mut Memory, count: u32) -> Option<u32> {
        let first = self.blocks.len();
        let end = self.blocks.len() + count as usize;
        if end as u64 * BLOCK > self.limit || !memory.extend_to(self.start + (end as u64 + 1) * BLOCK) {
            return None;
        }
        if self.untouched <= LARGE_HEAP && end > LARGE_HEAP {
            memory.expect_growth(self.offset_of(first as u32));
        }
        self.blocks.resize(end, Block { used_for: Use::Free, marks: [0; _] });
        self.untouched = self.untouched.max(end);
        Some(first as u32)
    }

    fn offset_of(&self, block: u32) -> u64 {
        self.start + u64::from(block) * BLOCK
    }

    /// The offsets of every block that has ever been used.
    pub fn touched_range(&self) -> std::ops::Range<usize> {
        self.start as usize..self.offset_of(self.untouched as u32) as usize
    }

    /// The offsets of the stretches of memory that may hold live objects.
    pub fn used_ranges(&self) -> impl Iterator<Item = std::ops::Range<usize>> + '_ {
        let mut next = self.start as usize;
        self.blocks.chunk_by(|a, b| (a.used_for == Use::Free) == (b.used_for == Use::Free)).filter_map(move |stretch| {
            let start = next;
            next += stretch.len() * BLOCK as usize;
            (stretch[0].used_for != Use::Free).then_some(start..next)
        })
    }
}

/// The first cell from `start` whose mark is `wanted`, or a number past the last cell.
fn find_mark(marks: &[u64; MARK_WORDS], start: u32, wanted: bool) -> u32 {
    let mut ignored = (1u64 << (start % 64)) - 1;
    for (index, &word) in marks.iter().enumerate().skip(start as usize / 64) {
        let candidates = if wanted { word } else { !word } & !std::mem::take(&mut ignored);
        if candidates != 0 {
            return index as u32 * 64 + candidates.trailing_zeros();
        }
    }
    MARK_WORDS as u32 * 64
}
