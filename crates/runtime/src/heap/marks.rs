//! What a search for living objects has found, and what it has yet to look at.

use super::bits::Bits;
use super::{LINE, WORD};
use std::ops::Range;

/// It holds all of a search's state, so the search can stop anywhere and go on after the guest has run.
#[derive(Clone, Default)]
pub(super) struct Marks {
    /// A bit for each word, set where an object that has been reached starts.
    pub starts: Bits,
    /// A bit for each line, set where an object that has been traced lies.
    pub lines: Bits,
    /// The size of those objects.
    pub bytes: u64,
    /// Objects that have been reached and not traced, by the index of their first word.
    pub grey: Vec<usize>,
    /// Large objects, which are traced a piece at a time: where each starts, and the word in it that is next.
    pub large: Vec<(usize, usize)>,
    /// Whether `grey` was too long, and some of it was moved to the cards.
    pub has_spilled: bool,
}

impl Marks {
    /// For a heap of `size` bytes.
    pub fn new(size: usize) -> Marks {
        Marks { starts: Bits::new(size / WORD), lines: Bits::new(size / LINE), ..Marks::default() }
    }

    pub fn grow_to(&mut self, size: usize) {
        self.starts.grow_to(size / WORD);
        self.lines.grow_to(size / LINE);
    }

    /// Notes the object at an address, given the address of the heap. Anything outside the heap is passed over.
    #[inline(always)]
    pub fn reach(&mut self, address: u64, heap: u64) {
        let Ok(word) = usize::try_from(address.wrapping_sub(heap) / WORD as u64) else { return };
        if self.starts.insert(word) {
            self.grey.push(word);
        }
    }

    /// Keeps the lines of the object that is these words.
    #[inline(always)]
    pub fn cover(&mut self, object: &Range<usize>) {
        self.lines.insert_all(object.start * WORD / LINE, (object.end - 1) * WORD / LINE);
        self.bytes += (object.len() * WORD) as u64;
    }
}
