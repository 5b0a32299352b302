//! Marking and sweeping. Objects are traced precisely, by the layouts of their types; roots may be any words.

use super::size_class::{RECIPROCALS, SLOTS};
use super::{BLOCK, FreeRuns, Heap, MIN_BUDGET, Use};
use crate::memory::Memory;
use cilvm_ir::{BOUNDS_SIZE, HEADER, NULL_ZONE};
use cilvm_loader::{Loader, TypeKind};

/// Where the objects of one type hold references.
#[derive(Clone, Copy, Default)]
struct Tracing<'a> {
    references: &'a [u32],
    start: u32,
    /// The size of an element, or 0 if it is not an array.
    stride: u32,
}

/// One collection's search for what is alive.
pub(crate) struct Marking<'a> {
    heap: &'a mut Heap,
    memory: &'a [u8],
    loader: &'a Loader,
    /// By type id.
    tracings: Vec<Option<Tracing<'a>>>,
    /// Marked cells that are yet to be traced, as offset and size.
    grey: Vec<(u64, u64)>,
}

struct Cell {
    block: usize,
    index: usize,
    offset: u64,
    size: u64,
}

impl Heap {
    /// The cell that an address points into.
    #[inline(always)]
    fn cell_at(&self, address: u64) -> Option<Cell> {
        let offset = address.wrapping_sub(NULL_ZONE + self.start);
        let mut block = usize::try_from(offset / BLOCK).ok()?;
        let used_for = self.blocks.get(block)?.used_for;
        if let Use::Cells { class, size } = used_for {
            let index = ((offset % BLOCK) * u64::from(RECIPROCALS[usize::from(class) % SLOTS])) >> 32;
            let size = u64::from(size);
            let inside = index * size;
            let offset = self.offset_of(block as u32) + inside;
            return (inside + size <= BLOCK).then_some(Cell { block, index: index as usize, offset, size });
        }
        if let Use::Rest { first } = used_for {
            block = first as usize;
        }
        let Use::Large { blocks } = self.blocks[block].used_for else { return None };
        Some(Cell { block, index: 0, offset: self.offset_of(block as u32), size: u64::from(blocks) * BLOCK })
    }

    pub fn is_start_of_cell(&self, address: u64) -> bool {
        self.cell_at(address).is_some_and(|cell| cell.offset + NULL_ZONE == address)
    }

    #[cold]
    pub fn is_one_cell(&self, address: u64, length: u64) -> bool {
        self.cell_at(address).is_some_and(|cell| length <= cell.offset + cell.size - (address - NULL_ZONE))
    }

    pub fn is_marked(&self, address: u64) -> bool {
        self.cell_at(address)
            .is_some_and(|cell| self.blocks[cell.block].marks[cell.index / 64] >> (cell.index % 64) & 1 != 0)
    }

    /// Frees the blocks without marks. Cells are freed lazily, as runs are taken from between the marks.
    pub fn sweep(&mut self, runs: &mut FreeRuns) {
        self.abandoned += std::mem::take(runs).bytes_left();
        for supply in &mut self.supplies {
            supply.blocks.clear();
            supply.next_cell = 0;
        }
        let mut live = 0;
        for index in 0..self.blocks.len() {
            let marked = || self.blocks[index].marks.iter().map(|word| u64::from(word.count_ones())).sum::<u64>();
            let bytes = match self.blocks[index].used_for {
                Use::Free => continue,
                Use::Cells { class, size } => {
                    let bytes = marked() * u64::from(size);
                    // A nearly full block is not worth the tiny runs that it would give.
                    if bytes != 0 && BLOCK - bytes >= u64::from(size).max(BLOCK / 16) {
                        self.supplies[usize::from(class)].blocks.push(index as u32);
                    }
                    bytes
                }
                Use::Large { .. } => marked() * BLOCK,
                Use::Rest { first } => u64::from(self.blocks[first as usize].used_for != Use::Free) * BLOCK,
            };
            if bytes == 0 {
                self.blocks[index].used_for = Use::Free;
                self.blocks_in_use -= 1;
            }
            live += bytes;
        }
        self.list_free_blocks();
        self.statistics.live = live;
        self.statistics.collections += 1;
        self.next_collection = self.statistics.allocated + (2 * live).max(MIN_BUDGET);
    }

    fn list_free_blocks(&mut self) {
        let in_use = self.blocks.iter().rposition(|block| block.used_for != Use::Free);
        self.blocks.truncate(in_use.map_or(0, |last| last + 1));
        self.free.clear();
        let mut first = 0;
        for stretch in self.blocks.chunk_by(|a, b| a.used_for == Use::Free && b.used_for == Use::Free) {
            self.free.extend((stretch[0].used_for == Use::Free).then_some((stretch.len() as u32, first)));
            first += stretch.len() as u32;
        }
    }
}

impl<'a> Marking<'a> {
    pub fn new(heap: &'a mut Heap, memory: &'a Memory, loader: &'a Loader) -> Self {
        heap.blocks.iter_mut().for_each(|block| block.marks.fill(0));
        Marking { heap, memory: memory.all(), loader, tracings: Vec::new(), grey: Vec::new() }
    }

    pub fn heap(&self) -> &Heap {
        self.heap
    }

    /// Keeps whatever `address` points into, and what that refers to.
    #[inline(always)]
    pub fn mark(&mut self, address: u64) {
        if let Some(cell) = self.set_mark(address) {
            self.grey.push((cell.offset, cell.size));
        }
    }

    /// Keeps a cell that is not an object.
    #[inline(always)]
    fn set_mark(&mut self, address: u64) -> Option<Cell> {
        let cell = self.heap.cell_at(address)?;
        let word = &mut self.heap.blocks[cell.block].marks[cell.index / 64];
        let bit = 1 << (cell.index % 64);
        (std::mem::replace(word, *word | bit) & bit == 0).then_some(cell)
    }

    pub fn keep_untraced(&mut self, address: u64) {
        self.set_mark(address);
    }

    /// Treats every aligned word of `bytes` as a possible reference.
    pub fn mark_words(&mut self, bytes: &[u8]) {
        bytes.as_chunks().0.iter().for_each(|&word| self.mark(u64::from_ne_bytes(word)));
    }

    #[inline(always)]
    pub fn word_at(&self, offset: u64) -> u64 {
        self.memory.get(offset as usize..).and_then(<[u8]>::first_chunk).map_or(0, |&word| u64::from_ne_bytes(word))
    }

    pub fn trace(&mut self) {
        while let Some((object, size)) = self.grey.pop() {
            let header = self.word_at(object);
            let Tracing { references, start, stride } = self.tracing(header as u32);
            // The header may be forged, so it is believed only as far as the cell goes.
            let count = match stride {
                0 => u64::from(references.last().is_some_and(|&last| u64::from(start + last) < size)),
                _ => (header >> 32).min(size.saturating_sub(start.into()) / u64::from(stride)),
            };
            for element in (0..count).map(|index| object + u64::from(start) + index * u64::from(stride)) {
                for &offset in references.iter().rev() {
                    self.mark(self.word_at(element + u64::from(offset)));
                }
            }
        }
    }

    #[inline(always)]
    fn tracing(&mut self, type_number: u32) -> Tracing<'a> {
        match self.tracings.get(type_number as usize) {
            Some(&Some(tracing)) => tracing,
            _ => self.learn_tracing(type_number).unwrap_or_default(),
        }
    }

    #[cold]
    fn learn_tracing(&mut self, type_number: u32) -> Option<Tracing<'a>> {
        let loader = self.loader;
        let ty = loader.type_from_number(type_number.into())?;
        let of_array = |element, rank| {
            let references = loader.references(element).ok()?;
            let stride = loader.storage(element).ok()?.size();
            Some(Tracing { references, start: HEADER + rank * BOUNDS_SIZE, stride }).filter(|_| !references.is_empty())
        };
        let tracing = match loader.ty(ty).kind {
            TypeKind::Vector(element) => of_array(element, 0),
            TypeKind::Array(element, rank) => of_array(element, rank),
            _ => loader.layout(ty).ok().map(|layout| Tracing {
                references: &layout.references,
                start: HEADER,
                stride: 0,
            }),
        };
        self.tracings.resize(self.tracings.len().max(type_number as usize + 1), None);
        self.tracings[type_number as usize] = Some(tracing.unwrap_or_default());
        tracing
    }
}
