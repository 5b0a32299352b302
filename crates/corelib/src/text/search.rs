//! Comparing, hashing and searching UTF-16 text, all in linear time, and paid for as it is read.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use cilvm_runtime::{Meter, Raise, Stop, Store};
use rustc_hash::FxHasher;
use smallvec::SmallVec;

use super::unicode::{is_white_space, unit_with_case};
use crate::pieces;

/// Up to this length, trying a needle at every position, or scanning a set for every unit, is quickest.
const SHORT: usize = 8;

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

/// The first index at which two texts differ, if neither ends before.
#[inline]
pub fn mismatch(meter: &Meter, left: &[u16], right: &[u16], ignore_case: bool) -> Result<Option<usize>, Stop> {
    pieces::find(meter, left.len().min(right.len()), price(ignore_case), false, |mut range| {
        if ignore_case {
            range.position(|at| folded(left, at, true) != folded(right, at, true))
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
    /// Folded, and in the order in which the search meets them.
    units: SmallVec<[u16; 16]>,
    /// `borders[n]` is the length of the longest proper prefix of the first `n + 1` units that also ends them. It is
    /// empty for a needle that is tried at every position.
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
        if text.is_empty() || text.len() <= SHORT && !ignores_case {
            needle.units.extend_from_slice(text);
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
            let starts_at = |start: usize| units.iter().zip(&text[start..]).all(|(wanted, found)| wanted == found);
            return self.find_index(meter, last_start + 1, starts_at);
        }
        let mut matched = 0;
        let completed_at = self.find_index(meter, text.len(), |at| {
            matched = self.advance(matched, folded(text, at, self.ignores_case));
            matched == units.len()
        })?;
        Ok(completed_at.map(|at| if self.is_backwards { at } else { at + 1 - units.len() }))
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
        (0..length).map(|at| u16::from(b'a') + (bits >> at & 1) as u16).collect()
    }

    #[test]
    fn long_needles_are_found_where_a_plain_scan_finds_them() {
        let meter = Meter::default();
        let find = |text: &[u16], needle: &[u16], ignores_case, backwards| {
            Needle::new(&meter, needle, ignores_case, backwards).unwrap().find(&meter, text).unwrap()
        };
        for bits in (0..1 << 20).step_by(251) {
            let text = binary(bits, 32);
            let needle = binary(bits >> (bits % 16), SHORT + 1 + bits as usize % 4);
            let mut windows = text.windows(needle.len());
            assert_eq!(find(&text, &needle, false, false), windows.clone().position(|window| window == needle));
            assert_eq!(find(&text, &needle, true, true), windows.rposition(|window| window == needle));
        }
    }
}
