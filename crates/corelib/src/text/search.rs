//! Comparing, hashing and searching UTF-16 text, all in linear time, and paid for as it is read.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use cilvm_runtime::{Meter, Raise, Stop, Store};
use rustc_hash::FxHasher;
use smallvec::SmallVec;

use super::unicode::{is_white_space, unit_with_case};
use crate::pieces;

/// Up to this length, scanning a set for every unit is quickest.
const SHORT: usize = 8;

/// Up to this length, a needle is tried wherever its first and last units fit.
const SHORT_NEEDLE: usize = 16;

/// How many units are tested at once. A test of them all without a branch compiles to vector instructions, which
/// for a needle it does not with fewer.
const BLOCK: usize = 32;

/// In ticks, the price of reading a unit, and of changing its case too.
const READING: u64 = 2;
pub const CASING: u64 = 32;

fn price(ignore_case: bool) -> u64 {
    if ignore_case { CASING } else { READING }
}

/// The unit at `at`, as a capital if case is to be ignored.
#[inline]
pub fn folded(text: &[u16], at: usize, ignore_case: bool) -> u16 {
    if ignore_case { unit_with_case(text, at, true) } else { text[at] }
}

/// Where the first unit is that passes a test which is as cheap as a comparison.
#[inline]
pub fn first_of<Unit: Copy>(text: &[Unit], test: impl Fn(Unit) -> bool) -> Option<usize> {
    let has_none = |block: &&[Unit; BLOCK]| !block.iter().fold(false, |any, &unit| any | test(unit));
    let skipped = BLOCK * text.as_chunks().0.iter().take_while(has_none).count();
    text[skipped..].iter().position(|&unit| test(unit)).map(|at| skipped + at)
}

/// [`first_of`], paid for.
#[inline]
pub fn position(meter: &Meter, text: &[u16], test: impl Fn(u16) -> bool) -> Result<Option<usize>, Stop> {
    pieces::find(meter, text.len(), READING, false, |range| first_of(&text[range], &test))
}

/// The first index at which two texts differ, if neither ends before.
#[inline]
pub fn mismatch(meter: &Meter, left: &[u16], right: &[u16], ignore_case: bool) -> Result<Option<usize>, Stop> {
    pieces::find(meter, left.len().min(right.len()), price(ignore_case), false, |mut range| {
        if ignore_case {
            range.position(|at| left[at] != right[at] && folded(left, at, true) != folded(right, at, true))
        } else {
            left[range.clone()].iter().zip(&right[range]).position(|(one, other)| one != other)
        }
    })
}

/// The difference of the first units that differ, or else of the lengths.
#[inline]
pub fn compare(meter: &Meter, left: &[u16], right: &[u16], ignore_case: bool) -> Result<i32, Stop> {
    Ok(match mismatch(meter, left, right, ignore_case)? {
        Some(at) => i32::from(folded(left, at, ignore_case)) - i32::from(folded(right, at, ignore_case)),
        None => (left.len() as i32).wrapping_sub(right.len() as i32),
    })
}

#[inline]
pub fn hash(meter: &Meter, text: &[u16], ignore_case: bool) -> Result<i32, Stop> {
    let mut hasher = FxHasher::default();
    pieces::for_each(meter, text.len(), price(ignore_case), |range| {
        if ignore_case {
            range.map(|at| folded(text, at, true)).collect::<SmallVec<[u16; 64]>>().hash(&mut hasher);
        } else {
            text[range].hash(&mut hasher);
        }
    })?;
    Ok(hasher.finish() as i32)
}

/// Where `needle` first occurs in `text`, or last if `backwards`.
#[inline]
pub fn find(
    vm: &Store,
    text: &[u16],
    needle: &[u16],
    ignore_case: bool,
    backwards: bool,
) -> Result<Option<usize>, Raise> {
    if needle.len() > text.len() {
        return Ok(None);
    }
    vm.check_size(needle.len() * Needle::UNIT_SIZE)?;
    Ok(Needle::new(vm.meter(), needle, ignore_case, backwards)?.find(vm.meter(), text)?)
}

/// A text to search for, by Knuth, Morris and Pratt's method unless it is short.
pub struct Needle {
    /// Folded. Those of a long needle are in the order in which the search meets them.
    units: SmallVec<[u16; SHORT_NEEDLE]>,
    /// `borders[n]` is the length of the longest proper prefix of the first `n + 1` units that also ends them. It is
    /// empty for a short needle.
    borders: SmallVec<[u32; 16]>,
    ignores_case: bool,
    is_backwards: bool,
}

impl Needle {
    /// The bytes that it takes for each unit, which are its maker's to check.
    pub const UNIT_SIZE: usize = size_of::<u16>() + size_of::<u32>();

    #[inline]
    pub fn new(meter: &Meter, text: &[u16], ignores_case: bool, is_backwards: bool) -> Result<Needle, Stop> {
        let mut needle = Needle { units: SmallVec::new(), borders: SmallVec::new(), ignores_case, is_backwards };
        if text.len() <= SHORT_NEEDLE {
            needle.units.extend((0..text.len()).map(|at| folded(text, at, ignores_case)));
            return Ok(needle);
        }
        needle.units.reserve_exact(text.len());
        needle.borders.reserve_exact(text.len());
        pieces::for_each(meter, text.len(), CASING, |range| {
            for step in range {
                let unit = folded(text, if is_backwards { text.len() - 1 - step } else { step }, ignores_case);
                needle.units.push(unit);
                let border = needle.borders.last().map_or(0, |&border| needle.advance(border as usize, unit));
                needle.borders.push(border as u32);
            }
        })?;
        Ok(needle)
    }

    pub fn len(&self) -> usize {
        self.units.len()
    }

    /// How many units match after one more of the text.
    #[inline]
    fn advance(&self, mut matched: usize, unit: u16) -> usize {
        while matched > 0 && self.units[matched] != unit {
            matched = self.borders[matched - 1] as usize;
        }
        matched + usize::from(self.units[matched] == unit)
    }

    /// Where it starts in `text`.
    #[inline]
    pub fn find(&self, meter: &Meter, text: &[u16]) -> Result<Option<usize>, Stop> {
        let units = self.units.as_slice();
        let Some(last_start) = text.len().checked_sub(units.len()) else { return Ok(None) };
        if self.borders.is_empty() {
            let starts_at =
                |start: usize| (start..).zip(units).all(|(at, &wanted)| folded(text, at, self.ignores_case) == wanted);
            if self.is_backwards || last_start < BLOCK || units.is_empty() {
                return self.find_index(meter, last_start + 1, starts_at);
            }
            let price = 2 * price(self.ignores_case);
            return pieces::find(meter, last_start + 1, price, false, |starts| {
                self.find_short(text, starts, starts_at)
            });
        }
        let mut matched = 0;
        let completed_at = self.find_index(meter, text.len(), |at| {
            matched = self.advance(matched, folded(text, at, self.ignores_case));
            matched == units.len()
        })?;
        Ok(completed_at.map(|at| if self.is_backwards { at } else { at + 1 - units.len() }))
    }

    /// The offset in `starts` of the first match. It passes over each block where the first and last units never fit.
    #[inline]
    fn find_short(&self, text: &[u16], starts: Range<usize>, starts_at: impl Fn(usize) -> bool) -> Option<usize> {
        // A unit of the needle, and the bits of it that are the same in each case.
        let pattern = |at: usize| match self.units[at] {
            unit if !self.ignores_case => (unit, u16::MAX),
            unit @ ..0x80 => (unit, !0x20),
            unit => (unit, 0),
        };
        let (first, first_bits) = pattern(0);
        let (last, last_bits) = pattern(self.len() - 1);
        let may_match = |(firsts, lasts): (&[u16; BLOCK], &[u16; BLOCK])| {
            let misfit = |at: usize| (firsts[at] ^ first) & first_bits | (lasts[at] ^ last) & last_bits;
            (0..BLOCK).fold(false, |any, at| any | (misfit(at) == 0))
        };
        let firsts = text[starts.clone()].as_chunks().0;
        let lasts = text[starts.start + self.len() - 1..].as_chunks().0;
        let matches = |&offset: &usize| starts_at(starts.start + offset);
        let mut candidates =
            (0..).step_by(BLOCK).zip(firsts.iter().zip(lasts)).filter(|&(_, blocks)| may_match(blocks));
        let found = candidates.find_map(|(offset, _)| (offset..offset + BLOCK).find(matches));
        found.or_else(|| (BLOCK * firsts.len()..starts.len()).find(matches))
    }

    /// The first of `0..count` that is wanted, in the direction of the search.
    #[inline]
    fn find_index(
        &self,
        meter: &Meter,
        count: usize,
        mut is_wanted: impl FnMut(usize) -> bool,
    ) -> Result<Option<usize>, Stop> {
        pieces::find(meter, count, 2 * price(self.ignores_case), self.is_backwards, |mut range| {
            if self.is_backwards { range.rposition(&mut is_wanted) } else { range.position(&mut is_wanted) }
        })
    }
}

/// A set of units with a membership test in constant time.
pub enum UnitSet<'a> {
    WhiteSpace,
    One(u16),
    Few(&'a [u16]),
    Many(Vec<u64>),
}

impl<'a> UnitSet<'a> {
    #[inline]
    pub fn of(meter: &Meter, units: &'a [u16]) -> Result<Self, Stop> {
        match units {
            &[only] => Ok(Self::One(only)),
            _ if units.len() <= SHORT => Ok(Self::Few(units)),
            _ => Self::of_many(meter, units),
        }
    }

    fn of_many(meter: &Meter, units: &[u16]) -> Result<Self, Stop> {
        let mut bits = Vec::new();
        pieces::for_each(meter, units.len(), pieces::CONVERTING, |range| {
            let greatest = units[range.clone()].iter().fold(0, |most, &unit| unit.max(most));
            bits.resize(bits.len().max(usize::from(greatest) / 64 + 1), 0);
            units[range].iter().for_each(|&unit| bits[usize::from(unit) / 64] |= 1 << (unit % 64));
        })?;
        Ok(Self::Many(bits))
    }

    /// As `Trim` and `Split` take their argument: no units stand for white space.
    #[inline]
    pub fn or_white_space(meter: &Meter, units: &'a [u16]) -> Result<Self, Stop> {
        if units.is_empty() { Ok(Self::WhiteSpace) } else { Self::of(meter, units) }
    }

    /// What is left of `text` without these units at its start and end.
    #[inline]
    pub fn trim(&self, meter: &Meter, text: &[u16], start: bool, end: bool) -> Result<Range<usize>, Stop> {
        let mut kept = 0..text.len();
        if end {
            kept.end = pieces::position(meter, text, true, |&unit| !self.has(unit))?.map_or(0, |last| last + 1);
        }
        if start {
            kept.start =
                pieces::position(meter, &text[..kept.end], false, |&unit| !self.has(unit))?.unwrap_or(kept.end);
        }
        Ok(kept)
    }

    #[inline]
    pub fn has(&self, unit: u16) -> bool {
        match self {
            Self::WhiteSpace => is_white_space(unit),
            Self::One(only) => unit == *only,
            Self::Few(units) => units.contains(&unit),
            Self::Many(bits) => bits.get(usize::from(unit) / 64).is_some_and(|word| word >> (unit % 64) & 1 != 0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Texts over two letters, which is where a needle overlaps itself most.
    fn binary(bits: u32, length: usize) -> Vec<u16> {
        (0..length).map(|at| u16::from(b'a') + (bits >> (at % 23) & 1) as u16).collect()
    }

    #[test]
    fn needles_are_found_where_a_plain_scan_finds_them() {
        let meter = Meter::default();
        let find = |text: &[u16], needle: &[u16], ignores_case, backwards| {
            Needle::new(&meter, needle, ignores_case, backwards).unwrap().find(&meter, text).unwrap()
        };
        for bits in (0..1 << 20).step_by(251) {
            let text = binary(bits, 120);
            let needle = binary(bits >> (bits % 16), 1 + bits as usize % (SHORT_NEEDLE + 8));
            let mut windows = text.windows(needle.len());
            assert_eq!(find(&text, &needle, false, false), windows.clone().position(|window| window == needle));
            assert_eq!(find(&text, &needle, true, false), find(&text, &needle, false, false));
            assert_eq!(find(&text, &needle, true, true), windows.rposition(|window| window == needle));
        }
    }
}
