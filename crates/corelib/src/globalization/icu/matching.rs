//! Finds the part of a text that a collator takes for equal to another text.
//!
//! ICU4X can only compare, so the search is made of comparisons. The base letters of a text begin with those of
//! `wanted` exactly when the text sorts between `wanted` and `wanted` followed by the greatest character. A comparison
//! stops at the first difference, so that test rejects most starts at once. Bisection then finds the end. As in ICU, a
//! match never splits a letter from its accents.

use std::ops::Range;

use cilvm_runtime::{Call, Raise};

use super::Collator;
use crate::globalization::collation::{COST_PER_UNIT, Options, Place, ascii_weight, orders_ascii_plainly};
use crate::text::unicode::is_cluster_boundary;

/// The character that every collation sorts last.
const GREATEST: u16 = 0xFFFF;

/// The most letters that one character stands for, which is those of U+FDFA.
const LONGEST_EXPANSION: usize = 18;

struct Search<'a> {
    vm: &'a Call<'a>,
    collator: &'a Collator,
    text: &'a [u16],
    wanted: &'a [u16],
    /// `wanted`, then [`GREATEST`].
    ceiling: Vec<u16>,
    /// .NET's plain tests for a prefix or a suffix heed letters only, and not clusters.
    splits_clusters: bool,
}

impl Collator {
    pub fn find(&self, vm: &Call, text: &[u16], wanted: &[u16], place: Place) -> Result<Option<Range<usize>>, Raise> {
        let text = self.fold(text);
        let wanted = self.fold(wanted);
        if self.compare_folded(&wanted, &[]).is_eq() {
            let at = if matches!(place, Place::First | Place::Start) { 0 } else { text.len() };
            return Ok(Some(at..at));
        }
        let ceiling = [&wanted[..], &[GREATEST]].concat();
        let splits_clusters = matches!(place, Place::Start | Place::End) && Options::IGNORE_CASE.contains(self.options);
        let search = Search { vm, collator: self, text: &text, wanted: &wanted, ceiling, splits_clusters };
        let mut starts = (0..text.len()).filter(|&start| search.may_start_at(start));
        let match_at = |start| search.match_at(start).transpose();
        match place {
            Place::First => starts.find_map(match_at).transpose(),
            Place::Last => starts.rev().find_map(match_at).transpose(),
            Place::Start => search.match_at(0),
            Place::End => search.suffix(),
        }
    }
}

impl Search<'_> {
    fn is_boundary(&self, at: usize) -> bool {
        let starts_letter = || {
            let length = if matches!(self.text[at], 0xD800..0xDC00) { 2 } else { 1 };
            let next = &self.text[at..self.text.len().min(at + length)];
            !matches!(next[0], 0xDC00..0xE000) && self.collator.primary.compare_utf16(next, &[]).is_ne()
        };
        is_cluster_boundary(self.text, at) || self.splits_clusters && starts_letter()
    }

    fn next_boundary(&self, from: usize) -> usize {
        (from..self.text.len()).find(|&at| self.is_boundary(at)).unwrap_or(self.text.len())
    }

    /// Whether a cluster that counts for something starts here.
    fn counts_at(&self, start: usize) -> bool {
        self.is_boundary(start)
            && self.collator.compare_folded(&self.text[start..self.next_boundary(start + 1)], &[]).is_ne()
    }

    fn may_start_at(&self, start: usize) -> bool {
        let knows_ascii = orders_ascii_plainly(&self.collator.name, self.collator.options);
        match (ascii_weight(self.text[start]), ascii_weight(self.wanted[0])) {
            (Some(found), Some(wanted)) if knows_ascii && found != wanted => false,
            _ => self.counts_at(start),
        }
    }

    fn equals(&self, part: Range<usize>) -> Result<bool, Raise> {
        self.vm.afford(part.len() as u64 * COST_PER_UNIT)?;
        Ok(self.collator.compare_folded(&self.text[part], self.wanted).is_eq())
    }

    fn match_at(&self, start: usize) -> Result<Option<Range<usize>>, Raise> {
        self.vm.afford(self.wanted.len() as u64 * COST_PER_UNIT)?;
        let letters = |end: usize, other| self.collator.primary.compare_utf16(&self.text[start..end], other);
        if letters(self.text.len(), self.wanted).is_lt() || letters(self.text.len(), &self.ceiling).is_gt() {
            return Ok(None);
        }
        let (mut too_short, mut enough) = (start, self.text.len());
        while too_short + 1 < enough {
            let middle = too_short.midpoint(enough).min(too_short + (too_short - start).max(self.wanted.len()));
            if letters(middle, self.wanted).is_lt() {
                too_short = middle;
            } else {
                enough = middle;
            }
        }
        // `wanted` may end with clusters that have no base letter, but no more than it has units.
        let mut end = self.next_boundary(enough);
        for _ in 0..self.wanted.len() {
            if self.equals(start..end)? {
                return Ok(Some(start..end));
            }
            end = self.next_boundary(end + 1);
            if letters(end, self.wanted).is_ne() {
                break;
            }
        }
        Ok(None)
    }

    fn suffix(&self) -> Result<Option<Range<usize>>, Raise> {
        let starts = (0..self.text.len()).rev().filter(|&start| self.counts_at(start));
        for start in starts.take(self.wanted.len() * LONGEST_EXPANSION) {
            if self.equals(start..self.text.len())? {
                return Ok(Some(start..self.text.len()));
            }
        }
        Ok(None)
    }
}
