//! What a search for living objects has found, and what it has yet to look at.

use super::bits::{Bits, insert_all};
use super::queue::Queue;
use super::{LINE, WORD};
use crate::memory::prefetch;
use std::ops::Range;

const BITS: usize = u64::BITS as usize;
/// The length of stack that is kept between searches.
const KEPT_GREY: usize = 16 << 10;

/// It holds all of a search's state, so the search can stop anywhere and go on after the guest has run.
#[derive(Clone, Default)]
pub(super) struct Marks {
    /// A bit for each word, set where an object that has been reached starts.
    pub starts: Bits,
    /// A bit for each line, set where an object that has been traced lies.
    pub lines: Bits,
    /// The size of those objects.
    pub bytes: u64,
    /// Objects that have been reached and not traced, by the index of their first word: a stack of this `depth`.
    pub grey: Vec<usize>,
    pub depth: usize,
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

    /// Frees what a deep search has added to the stack, which is empty.
    pub fn shrink(&mut self) {
        self.grey.truncate(KEPT_GREY);
        self.grey.shrink_to(KEPT_GREY);
    }

    /// Lends the marks to `work`, which may reach up to `room` objects in the heap that starts at `address`.
    #[inline(always)]
    pub fn change<T>(&mut self, address: u64, room: usize, work: impl FnOnce(&mut Marking) -> T) -> T {
        if self.grey.len() <= self.depth + room {
            self.make_room(room);
        }
        let Marks { starts, lines, bytes, grey, depth, .. } = self;
        let starts = &mut starts.words;
        let mut marking = Marking { address, starts, lines: &mut lines.words, bytes: *bytes, grey, depth: *depth };
        let result = work(&mut marking);
        *bytes = marking.bytes;
        *depth = marking.depth;
        result
    }

    #[cold]
    fn make_room(&mut self, room: usize) {
        self.grey.resize(self.depth + self.depth / 4 + room + 1, 0);
    }
}

/// Marks that are being changed, in a form that fits machine registers.
pub(super) struct Marking<'a> {
    address: u64,
    starts: &'a mut [u64],
    lines: &'a mut [u64],
    bytes: u64,
    grey: &'a mut [usize],
    depth: usize,
}

impl Marking<'_> {
    /// Notes the object at an address. Anything outside the heap is passed over.
    #[inline(always)]
    pub fn reach(&mut self, object: u64) {
        if let Some(start) = self.start_of(object) {
            self.reach_word(start);
        }
    }

    /// The same, once the object has waited in a queue for its mark to be prefetched.
    #[inline(always)]
    pub fn reach_later(&mut self, object: u64, queue: &mut Queue) {
        let Some(start) = self.start_of(object) else { return };
        prefetch(self.starts, start / BITS);
        if queue.is_full()
            && let Some(oldest) = queue.pop()
        {
            self.reach_word(oldest);
        }
        queue.push(start);
    }

    /// Reaches all that waits, and gives whether anything is grey.
    #[inline(always)]
    pub fn reach_waiting(&mut self, queue: &mut Queue) -> bool {
        while let Some(start) = queue.pop() {
            self.reach_word(start);
        }
        self.depth > 0
    }

    #[inline(always)]
    fn start_of(&self, object: u64) -> Option<usize> {
        let word = object.wrapping_sub(self.address) / WORD as u64;
        (word / (BITS as u64) < self.starts.len() as u64).then_some(word as usize)
    }

    /// Whether an object has a mark is hard to predict, so nothing branches on that. It is always written above the
    /// stack, and the mark decides only whether the stack grows.
    #[inline(always)]
    fn reach_word(&mut self, start: usize) {
        let marks = &mut self.starts[start / BITS];
        let bit = 1 << (start % BITS);
        self.grey[self.depth] = start;
        self.depth += usize::from(*marks & bit == 0);
        *marks |= bit;
    }

    /// Takes a grey object.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        self.depth = self.depth.checked_sub(1)?;
        Some(self.grey[self.depth])
    }

    /// Puts one back.
    #[inline(always)]
    pub fn push(&mut self, start: usize) {
        self.grey[self.depth] = start;
        self.depth += 1;
    }

    /// How many more objects may be reached.
    #[inline(always)]
    pub fn room(&self) -> usize {
        self.grey.len() - self.depth - 1
    }

    /// Keeps the lines of the object that is these words.
    #[inline(always)]
    pub fn cover(&mut self, object: &Range<usize>) {
        insert_all(self.lines, object.start * WORD / LINE, (object.end - 1) * WORD / LINE);
        self.bytes += (object.len() * WORD) as u64;
    }
}
