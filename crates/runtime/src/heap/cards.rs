//! Traces again the parts of marked objects that have been stored to. A card is as long as a line.

use super::tracer::{Tracer, Unfinished};
use super::{LINE, WORD};
use crate::memory::prefetch;
use std::ops::Range;

/// Cards are read in groups that match a word of line marks.
const GROUP: usize = u64::BITS as usize;
/// The work of passing over a group.
const GROUP_WORK: u64 = 2;
const WORDS_PER_CARD: usize = LINE / WORD;
/// How many stretches of dirty cards are found, and prefetched, before any is traced.
const BATCH: usize = 32;
/// What the cards lead to is traced once this much is grey, so that the stack stays in the cache.
const EAGER_DEPTH: usize = 1 << 10;
const LOW_BITS: u64 = u64::from_le_bytes([1; _]);

/// A bit for each card that has the value `wanted`, which is a power of two.
#[inline(always)]
fn cards_with(cards: &[u8; GROUP], wanted: u8) -> u64 {
    let words = cards.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
    if words.clone().fold(0, |all, word| all | word) & (LOW_BITS * u64::from(wanted)) == 0 {
        return 0;
    }
    // The product gathers the low bit of each byte in the top one.
    let gather = |word: u64| (word >> wanted.ilog2() & LOW_BITS).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    words.rev().fold(0, |bits, word| bits << 8 | gather(word))
}

impl Tracer<'_> {
    /// Marks what the dirty cards of traced objects refer to, and cleans all cards.
    pub fn scan_cards(&mut self) -> Result<(), Unfinished> {
        let groups = self.cards.len() / GROUP;
        let mut batch = Vec::with_capacity(BATCH + GROUP / 2);
        let mut next = 0;
        self.marks.has_spilled = false;
        while next < groups {
            next = self.gather(next, &mut batch);
            for words in batch.drain(..) {
                self.trace_words(words);
            }
            if self.marks.depth > EAGER_DEPTH {
                self.drain()?;
            }
            self.check()?;
        }
        self.fixed_work += groups as u64 * GROUP_WORK;
        Ok(())
    }

    /// Fills the batch with the words of dirty cards, from a group on. Gives the group that is next.
    fn gather(&mut self, first: usize, batch: &mut Vec<Range<usize>>) -> usize {
        let groups = self.cards.as_chunks_mut::<GROUP>().0;
        for (index, cards) in groups.iter_mut().enumerate().skip(first) {
            let mut dirty = cards_with(cards, self.its_card);
            if dirty == 0 {
                continue;
            }
            cards.iter_mut().for_each(|card| *card = if *card == 0 { 0 } else { self.seen_card });
            dirty &= self.marks.lines.words[index];
            while dirty != 0 {
                let skipped = dirty.trailing_zeros();
                let count = (dirty >> skipped).trailing_ones();
                dirty &= u64::MAX.unbounded_shl(skipped + count);
                let start = (index * GROUP + skipped as usize) * WORDS_PER_CARD;
                prefetch(self.space.words, start);
                prefetch(self.space.words, start + WORDS_PER_CARD / 2);
                prefetch(self.space.words, start.wrapping_sub(1));
                prefetch(&self.marks.starts.words, start / GROUP);
                batch.push(start..start + count as usize * WORDS_PER_CARD);
            }
            if batch.len() >= BATCH {
                return index + 1;
            }
        }
        groups.len()
    }

    /// Marks what the marked objects among some words refer to from there.
    fn trace_words(&mut self, words: Range<usize>) {
        let first = self.space.start_before(self.marks, words.start);
        let mut start = first.unwrap_or_else(|| self.marks.starts.find(words.clone(), true));
        while start < words.end {
            let end = self.trace_part(start, words.clone());
            start = self.marks.starts.find(end.max(words.start)..words.end, true);
        }
        self.spill_if_full();
    }
}
