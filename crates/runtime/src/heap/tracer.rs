//! Marks all that some roots lead to. Minor and major collections differ only in which marks they start with.

use super::marks::Marks;
use super::queue::{QUEUE_LENGTH, Queue};
use super::space::Space;
use super::{GREY_PER_BLOCK, Heap, LINE, WORD, WORDS_PER_BLOCK};
use crate::memory::{Memory, prefetch};
use cilvm_ir::DIRTY_CARD;
use cilvm_loader::Loader;
use std::ops::Range;

/// A card that the minor collections have seen, and the major one has not.
const PASSED_CARD: u8 = DIRTY_CARD << 1;
/// Work is counted in words that are looked at, and an object counts as this many more.
const OBJECT_WORK: u64 = 4;
/// The work between looks at the clock: well under a millisecond.
const CHECK_WORK: u64 = 64 << 10;
/// This much is done however late it is: some milliseconds. So only long collections are ever cut short, and those
/// still advance under a deadline that is always near.
const GRACE_WORK: u64 = 2 << 20;
/// The words of a large object that are traced at a time.
const PIECE: usize = 1 << 10;
/// Most objects have no reference beyond this word, which may be in the next line of the cache.
const LIKELY_WORDS: usize = 4;
/// The most that one turn of the inner loop, and its end, add to the grey stack.
const STEP_ROOM: usize = WORDS_PER_BLOCK + 2 * QUEUE_LENGTH;
/// However small the heap, its grey stack may grow to this.
const MIN_GREY: usize = 64 << 10;

/// A search has used up its work or its time. It can go on later.
#[derive(Debug)]
pub(crate) struct Unfinished;

/// Which objects a search decides about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    /// The young. All others count as alive.
    Minor,
    /// All, at a time when none is young.
    Major,
}

/// One stretch of a search, during which the guest does not run.
pub(crate) struct Tracer<'a> {
    pub(super) space: Space<'a>,
    pub(super) marks: &'a mut Marks,
    /// Tells where the objects are that have no mark yet.
    pub(super) unmarked: Unmarked<'a>,
    pub(super) cards: &'a mut [u8],
    /// The value of the cards that concern this search, and what it leaves in them.
    pub(super) its_card: u8,
    pub(super) seen_card: u8,
    /// Words that may point anywhere into an object, and wait to be looked up.
    pub(super) suspects: Vec<usize>,
    /// What parts of objects refer to waits here until the next check.
    reached: Queue,
    pub(super) max_grey: usize,
    /// Done so far, in following references.
    pub work: u64,
    /// Done on cards, frames and tables, which every stretch of a search looks at anew. It is not held against the
    /// search's share of work, or that might never get beyond them.
    pub fixed_work: u64,
    next_check: u64,
    max_work: u64,
    is_late: &'a dyn Fn() -> bool,
}

pub(super) enum Unmarked<'a> {
    /// In these runs, one after the other.
    Young(&'a [Range<usize>]),
    /// Where these marks say.
    Old(&'a Marks),
}

impl Heap {
    /// Starts a search or goes on with it, for about `max_work`, or until it `is_late`.
    pub fn tracer<'a>(
        &'a mut self,
        scope: Scope,
        (memory, cards): (&'a Memory, &'a mut [u8]),
        loader: &'a Loader,
        max_work: u64,
        is_late: &'a dyn Fn() -> bool,
    ) -> Tracer<'a> {
        let offsets = self.touched_range();
        let cards = &mut cards[offsets.start / LINE..offsets.end / LINE];
        let (marks, unmarked, its_card, seen_card) = match (scope, &mut self.major) {
            (Scope::Major, Some(major)) => (major, Unmarked::Old(&self.old), PASSED_CARD, 0),
            (_, major) => {
                // An object that has not been traced yet needs no card.
                for run in &self.young[self.searched_runs..] {
                    cards[run.start / LINE..run.end.div_ceil(LINE)].fill(0);
                }
                self.searched_runs = self.young.len();
                (&mut self.old, Unmarked::Young(&self.young), DIRTY_CARD, if major.is_some() { PASSED_CARD } else { 0 })
            }
        };
        Tracer {
            space: Space::new(&self.blocks, memory, loader),
            marks,
            unmarked,
            cards,
            its_card,
            seen_card,
            suspects: Vec::new(),
            reached: Queue::default(),
            max_grey: MIN_GREY.max(self.blocks.all.len() * GREY_PER_BLOCK),
            work: 0,
            fixed_work: 0,
            next_check: CHECK_WORK.min(max_work),
            max_work,
            is_late,
        }
    }
}

impl Tracer<'_> {
    /// Keeps the object that starts at an address, and what that refers to.
    #[inline]
    pub fn mark(&mut self, object: u64) {
        self.fixed_work += 1;
        self.marks.change(self.space.address, 1, |marking| marking.reach(object));
        self.spill_if_full();
    }

    /// Whether the object that starts at an address has been reached.
    #[inline]
    pub fn is_marked(&self, object: u64) -> bool {
        self.word_at(object).is_some_and(|word| self.marks.starts.get(word))
    }

    /// The index of the heap's word at an address.
    #[inline]
    pub(super) fn word_at(&self, address: u64) -> Option<usize> {
        let word = address.wrapping_sub(self.space.address) / WORD as u64;
        (word < self.space.words.len() as u64).then_some(word as usize)
    }

    /// Marks all that the marked objects lead to.
    pub fn trace(&mut self) -> Result<(), Unfinished> {
        self.look_up_suspects();
        self.drain()?;
        while self.marks.has_spilled {
            self.scan_cards()?;
            self.drain()?;
        }
        Ok(())
    }

    /// Traces the grey objects, and those that become so.
    pub(super) fn drain(&mut self) -> Result<(), Unfinished> {
        loop {
            self.trace_some();
            if self.marks.depth == 0 {
                let Some((start, next)) = self.marks.large.pop() else { return Ok(()) };
                self.trace_piece(start, next);
            }
            self.spill_if_full();
            self.check()?;
        }
    }

    /// The inner loop. It ends when nothing is grey, the stack must grow, or a check is due.
    #[inline(never)]
    fn trace_some(&mut self) {
        let Tracer { space, marks, next_check, .. } = self;
        let words = space.words;
        let next_check = *next_check;
        let mut work = self.work;
        let mut large = std::mem::take(&mut marks.large);
        marks.change(space.address, 2 * STEP_ROOM, |marking| {
            // An object waits twice: for its mark, and then for its fields.
            let mut reached = Queue::default();
            let mut waiting = Queue::default();
            while work < next_check && marking.room() >= STEP_ROOM {
                while !waiting.is_full()
                    && let Some(start) = marking.pop()
                {
                    prefetch(words, start);
                    prefetch(words, start + LIKELY_WORDS);
                    waiting.push(start);
                }
                let Some(start) = waiting.pop() else {
                    if marking.reach_waiting(&mut reached) {
                        continue;
                    }
                    break;
                };
                let (object, shape) = space.object_at(start);
                marking.cover(&object);
                work += OBJECT_WORK;
                if shape.references.is_empty() {
                    continue;
                }
                if object.len() > WORDS_PER_BLOCK {
                    large.push((object.start, 0));
                    continue;
                }
                work += object.len().max(shape.references.len()) as u64;
                shape.visit_all(&words[object], |reference| marking.reach_later(reference, &mut reached));
            }
            marking.reach_waiting(&mut reached);
            while let Some(start) = waiting.pop() {
                marking.push(start);
            }
        });
        marks.large = large;
        self.work = work;
    }

    fn trace_piece(&mut self, start: usize, next: usize) {
        let (object, _) = self.space.object_at(start);
        if next + PIECE < object.len() {
            self.marks.large.push((start, next + PIECE));
        }
        self.trace_part(start, start + next..start + next + PIECE);
    }

    /// Marks what the object at `start` refers to from some words of the heap. Gives the object's end.
    #[inline]
    pub(super) fn trace_part(&mut self, start: usize, within: Range<usize>) -> usize {
        let words = self.space.words;
        let heap = self.space.address;
        let (object, shape) = self.space.object_at(start);
        let part = within.start.saturating_sub(start)..within.end.min(object.end) - start;
        self.work += OBJECT_WORK;
        if !shape.references.is_empty() {
            self.work += part.len() as u64;
            self.marks.change(heap, part.len(), |marking| {
                shape.visit_some(&words[object.clone()], part, |held| marking.reach_later(held, &mut self.reached));
            });
        }
        object.end
    }

    #[inline]
    pub(super) fn spill_if_full(&mut self) {
        if self.marks.depth > self.max_grey {
            self.spill();
        }
    }

    /// Keeps the grey stack within what the limit has been charged for it. Half of its objects count as traced, and
    /// their cards are marked instead, so that a scan of the cards will do the work.
    #[cold]
    fn spill(&mut self) {
        let count = self.marks.depth / 2;
        for index in 0..count {
            prefetch(self.space.words, self.marks.grey[index + QUEUE_LENGTH]);
            let address = self.space.address;
            let (object, shape) = self.space.object_at(self.marks.grey[index]);
            self.marks.change(address, 0, |marking| marking.cover(&object));
            self.work += OBJECT_WORK;
            if !shape.references.is_empty() {
                self.cards[object.start * WORD / LINE..(object.end * WORD).div_ceil(LINE)].fill(self.its_card);
                self.marks.has_spilled = true;
            }
        }
        self.marks.grey.copy_within(count..self.marks.depth, 0);
        self.marks.depth -= count;
    }

    /// Leaves the marks complete, and fails if the work or the time has run out.
    #[inline]
    pub(super) fn check(&mut self) -> Result<(), Unfinished> {
        self.marks.change(self.space.address, QUEUE_LENGTH, |marking| marking.reach_waiting(&mut self.reached));
        if self.work < self.next_check {
            return Ok(());
        }
        self.next_check = self.max_work.min(self.work + CHECK_WORK);
        if self.work >= self.max_work || self.work >= GRACE_WORK && (self.is_late)() { Err(Unfinished) } else { Ok(()) }
    }
}
