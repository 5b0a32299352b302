//! Finds the objects that the words of frames point into. Such a word may be an interior pointer, or just a number.
//!
//! An old object is found by the last mark before the word. A young one has no mark, so the headers of its run are
//! walked from the start. The words are sorted first, so that no run is walked twice.

use super::WORD;
use super::tracer::{Tracer, Unmarked};
use std::ops::Range;

impl Tracer<'_> {
    /// Keeps whatever a word points into, and what that refers to.
    #[inline]
    pub fn mark_suspect(&mut self, address: u64) {
        self.fixed_work += 1;
        self.suspects.extend(self.word_at(address));
        if self.suspects.len() >= self.max_grey {
            self.look_up_suspects();
        }
    }

    /// The same for every aligned word of `bytes`.
    pub fn mark_suspects(&mut self, bytes: &[u8]) {
        bytes.as_chunks().0.iter().for_each(|&word| self.mark_suspect(u64::from_ne_bytes(word)));
    }

    pub(super) fn look_up_suspects(&mut self) {
        let mut suspects = std::mem::take(&mut self.suspects);
        suspects.retain(|&word| !self.marks.starts.get(word));
        match self.unmarked {
            Unmarked::Old(old) => {
                for word in suspects {
                    if let Some(start) = self.space.start_before(old, word)
                        && word < self.space.object_at(start).0.end
                    {
                        self.mark_word(start);
                    }
                }
            }
            Unmarked::Young(_) if suspects.is_empty() => {}
            Unmarked::Young(runs) => {
                suspects.sort_unstable();
                runs.iter().for_each(|run| self.look_in_run(run.start / WORD..run.end / WORD, &suspects));
            }
        }
    }

    fn look_in_run(&mut self, run: Range<usize>, suspects: &[usize]) {
        let first = suspects.partition_point(|&word| word < run.start);
        let mut object = run.start..run.start;
        for &word in suspects[first..].iter().take_while(|&&word| word < run.end) {
            while object.end <= word {
                object = self.space.object_at(object.end).0;
                self.work += 1;
            }
            self.mark_word(object.start);
        }
    }

    fn mark_word(&mut self, start: usize) {
        self.mark(self.space.address + (start * WORD) as u64);
    }
}
