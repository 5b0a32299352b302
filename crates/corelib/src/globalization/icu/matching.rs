//! Finds the part of a text that a collator takes for equal to another text.
//!
//! ICU4X can only compare, so the search is made of comparisons. The base letters of a text begin with those of
//! `wanted` exactly when the text sorts between `wanted` and `wanted` followed by the greatest character. A comparison
//! stops at the first difference, so that test rejects most starts at once. Bisection then finds the end. As in ICU, a
//! match never splits a letter from its accents.

use std::ops::Range;

use cilvm_runtime::{Call, Raise};
use icu_normalizer::DecomposingNormalizerBorrowed;

use super::collator::{Collator, GREATEST};
use crate::globalization::collation::{COST_PER_UNIT, Options, Place, ascii_weight, orders_ascii_plainly};
use crate::text::unicode::is_cluster_boundary;

/// The combining grapheme joiner. It has no weight, but keeps two letters from being read as one, such as Czech `ch`.
const SEPARATOR: u16 = 0x34F;

/// The most letters that a language reads as one, as in Hungarian `dzs`.
const LONGEST_CONTRACTION: usize = 3;

type Found = Result<Option<Range<usize>>, Raise>;

struct Search<'a> {
    vm: &'a Call<'a>,
    collator: &'a Collator,
    text: &'a [u16],
    wanted: &'a [u16],
    /// `wanted`, then [`GREATEST`].
    ceiling: Vec<u16>,
    /// .NET's plain tests for a prefix or a suffix heed letters and accents, and not clusters.
    splits_clusters: bool,
}

impl Collator {
    /// The part of `text` that equals `wanted`.
    pub fn find(&self, vm: &Call, text: &[u16], wanted: &[u16], place: Place) -> Found {
        let splits_clusters = place.is_anchored() && Options::IGNORE_CASE.contains(self.options);
        if self.is_blank(wanted) {
            let at = if matches!(place, Place::First | Place::Start) { 0 } else { text.len() };
            let is_refused = place.is_anchored() && !splits_clusters && (place == Place::End || text.is_empty());
            return Ok((wanted.is_empty() || !is_refused).then_some(at..at));
        }
        let ceiling = [wanted, &[GREATEST]].concat();
        let search = Search { vm, collator: self, text, wanted, ceiling, splits_clusters };
        let knows_ascii = orders_ascii_plainly(&self.name, self.options);
        let first_weight = ascii_weight(wanted[0]).filter(|_| knows_ascii);
        let may_start =
            |&start: &usize| first_weight.zip(ascii_weight(text[start])).is_none_or(|(one, other)| one == other);
        let mut starts = (0..text.len()).filter(may_start);
        let match_at = |start| search.match_at(start).transpose();
        match place {
            Place::First => starts.find_map(match_at).transpose(),
            Place::Last => starts.rev().find_map(match_at).transpose(),
            _ if splits_clusters => search.affix_of_parts(place),
            _ => search.affix(place),
        }
    }

    /// Whether `text` counts for nothing.
    fn is_blank(&self, text: &[u16]) -> bool {
        self.compare(text, &[]).is_eq()
    }
}

impl Search<'_> {
    fn has_letters(&self, part: &[u16]) -> bool {
        self.collator.primary.compare_utf16(part, &[]).is_ne()
    }

    fn is_boundary(&self, at: usize) -> bool {
        let starts_letter = || {
            let length = if matches!(self.text[at], 0xD800..0xDC00) { 2 } else { 1 };
            let next = &self.text[at..self.text.len().min(at + length)];
            !matches!(next[0], 0xDC00..0xE000) && self.has_letters(next)
        };
        is_cluster_boundary(self.text, at) || self.splits_clusters && starts_letter()
    }

    fn next_boundary(&self, from: usize) -> usize {
        (from..self.text.len()).find(|&at| self.is_boundary(at)).unwrap_or(self.text.len())
    }

    fn splits_contraction(&self, at: usize) -> bool {
        let before = &self.text[at.saturating_sub(LONGEST_CONTRACTION)..at];
        let after = &self.text[at..self.text.len().min(at + LONGEST_CONTRACTION)];
        let joined = [before, after].concat();
        self.collator.primary.compare_utf16(&joined, &[before, &[SEPARATOR], after].concat()).is_ne()
    }

    fn equals(&self, part: Range<usize>) -> Result<bool, Raise> {
        self.vm.afford(part.len() as u64 * COST_PER_UNIT)?;
        Ok(self.collator.compare(&self.text[part], self.wanted).is_eq())
    }

    fn match_at(&self, start: usize) -> Found {
        if !self.is_boundary(start) {
            return Ok(None);
        }
        let cluster = &self.text[start..self.next_boundary(start + 1)];
        let has_letter = self.has_letters(cluster);
        if !has_letter && self.collator.is_blank(cluster) {
            return Ok(None);
        }
        // A comparison reads on until it has met enough letters.
        let units_read = if has_letter { self.wanted.len() } else { self.text.len() - start };
        self.vm.afford(units_read as u64 * COST_PER_UNIT)?;
        let letters = |end: usize, other| self.collator.primary.compare_utf16(&self.text[start..end], other);
        if letters(self.text.len(), self.wanted).is_lt()
            || letters(self.text.len(), &self.ceiling).is_gt()
            || self.splits_contraction(start)
        {
            return Ok(None);
        }
        let mut too_short = start;
        let mut enough = self.text.len();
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

    /// A match with nothing between it and the text's start or end but what has no weight under any options.
    fn affix(&self, place: Place) -> Found {
        let plain = Collator::of(&[], Options::empty())?;
        if place == Place::Start {
            let start = (0..self.text.len()).find(|&at| !plain.is_blank(&self.text[at..=at]));
            let found = start.map_or(Ok(None), |start| self.match_at(start))?;
            return Ok(found.map(|found| 0..found.end));
        }
        let found = (0..self.text.len()).rev().find_map(|start| self.match_at(start).transpose()).transpose()?;
        Ok(found.filter(|found| plain.is_blank(&self.text[found.end..])).map(|found| found.start..self.text.len()))
    }

    /// A prefix or suffix of the text with its characters taken apart, so that a syllable of Hangul starts with its
    /// first letters.
    fn affix_of_parts(&self, place: Place) -> Found {
        let decompose = |text| DecomposingNormalizerBorrowed::new_nfd().normalize_utf16(text);
        let parts = decompose(self.text);
        let search = Search { text: &parts, ceiling: self.ceiling.clone(), ..*self };
        let found = if place == Place::Start { search.affix(place)? } else { search.plain_suffix()? };
        let Some(found) = found else { return Ok(None) };
        let mut missing = found.len();
        let mut is_needed = |&at: &usize| {
            let was_missing = missing > 0;
            missing = missing.saturating_sub(decompose(&self.text[at..=at]).len());
            was_missing
        };
        let all = 0..self.text.len();
        Ok(Some(match place {
            Place::Start => 0..all.take_while(&mut is_needed).count(),
            _ => self.text.len() - all.rev().take_while(&mut is_needed).count()..self.text.len(),
        }))
    }

    fn plain_suffix(&self) -> Found {
        let letters = DecomposingNormalizerBorrowed::new_nfkd().normalize_utf16(self.wanted).len();
        let counts = |&start: &usize| !self.collator.is_blank(&self.text[start..=start]);
        for start in (0..self.text.len()).rev().filter(counts).take(letters * LONGEST_CONTRACTION) {
            if self.equals(start..self.text.len())? && !self.splits_contraction(start) {
                return Ok(Some(start..self.text.len()));
            }
        }
        Ok(None)
    }
}
