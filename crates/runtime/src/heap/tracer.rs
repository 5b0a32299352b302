//! Marks all that some roots lead to. Minor and major collections differ only in which marks they start with.

use super::marks::Marks;
use super::shapes::Shapes;
use super::space::Space;
use super::{GREY_PER_BLOCK, Heap, LINE, WORD, WORDS_PER_BLOCK};
use crate::memory::{Memory, prefetch};
use cilvm_ir::{DIRTY_CARD, NULL_ZONE};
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
/// How many objects are on their way into the cache while one is traced.
const PREFETCHED: usize = 16;
/// The words of a large object that are traced at a time.
const PIECE: usize = 1 << 10;
const MIN_GREY: usize = 4 * WORDS_PER_BLOCK;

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
        let address = NULL_ZONE + offsets.start as u64;
        let words = bytemuck::cast_slice(&memory.all()[offsets]);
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
            space: Space { words, address, blocks: &self.blocks, shapes: Shapes::new(loader) },
            marks,
            unmarked,
            cards,
            its_card,
            seen_card,
            suspects: Vec::new(),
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
        self.marks.reach(object, self.space.address);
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
            if self.marks.grey.is_empty() {
                let Some((start, next)) = self.marks.large.pop() else { return Ok(()) };
                self.trace_piece(start, next);
            }
            self.spill_if_full();
            self.check()?;
        }
    }

    /// The inner loop. It ends when nothing is grey, too much is, or a check is due.
    #[inline(never)]
    fn trace_some(&mut self) {
        let Tracer { space, marks, .. } = self;
        let words = space.words;
        let heap = space.address;
        let mut work = self.work;
        // An object waits here between its prefetch and its turn.
        let mut waiting = [0; PREFETCHED];
        let mut entered = 0;
        let mut left = 0;
        while work < self.next_check && marks.grey.len() <= self.max_grey {
            while entered - left < PREFETCHED
                && let Some(start) = marks.grey.pop()
            {
                prefetch(words, start);
                waiting[entered % PREFETCHED] = start;
                entered += 1;
            }
            if entered == left {
                break;
            }
            let (object, shape) = space.object_at(waiting[left % PREFETCHED]);
            left += 1;
            marks.cover(&object);
            work += OBJECT_WORK;
            if shape.references.is_empty() {
                continue;
            }
            if object.len() > WORDS_PER_BLOCK {
                marks.large.push((object.start, 0));
                continue;
            }
            work += object.len().max(shape.references.len()) as u64;
            shape.visit_all(&words[object], |reference| marks.reach(reference, heap));
        }
        marks.grey.extend((left..entered).map(|index| waiting[index % PREFETCHED]));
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
            shape.visit_some(&words[object.clone()], part, |reference| self.marks.reach(reference, heap));
        }
        object.end
    }

    #[inline]
    pub(super) fn spill_if_full(&mut self) {
        if self.marks.grey.len() > self.max_grey {
            self.spill();
        }
    }

    /// Keeps the grey stack within what the limit has been charged for it. Half of its objects count as traced, and
    /// their cards are marked instead, so that a scan of the cards will do the work.
    #[cold]
    fn spill(&mut self) {
        for index in 0..self.marks.grey.len() / 2 {
            let (object, shape) = self.space.object_at(self.marks.grey[index]);
            self.marks.cover(&object);
            self.work += OBJECT_WORK;
            if !shape.references.is_empty() {
                self.cards[object.start * WORD / LINE..(object.end * WORD).div_ceil(LINE)].fill(self.its_card);
                self.marks.has_spilled = true;
            }
        }
        self.marks.grey.drain(..self.marks.grey.len() / 2);
    }

    /// Fails if the work or the time has run out.
    #[inline]
    pub(super) fn check(&mut self) -> Result<(), Unfinished> {
        if self.work < self.next_check {
            return Ok(());
        }
        self.next_check = self.max_work.min(self.work + CHECK_WORK);
        if self.work >= self.max_work || self.work >= GRACE_WORK && (self.is_late)() { Err(Unfinished) } else { Ok(()) }
    }
}
