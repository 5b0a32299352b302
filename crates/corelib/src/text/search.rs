//! Comparing, hashing and searching UTF-16 text, all in linear time.

use std::borrow::Cow;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::unicode::{is_white_space, unit_with_case, units_with_case};

/// Up to this length, trying a needle at every position, or scanning a set for every unit, is quickest.
const SHORT: usize = 8;

/// The difference of the first units that differ, or else of the lengths.
pub fn compare(left: &[u16], right: &[u16], ignore_case: bool) -> i32 {
    let differ = |(left, right): &(u16, u16)| left != right;
    let first = if ignore_case {
        units_with_case(left, true).zip(units_with_case(right, true)).find(differ)
    } else {
        left.iter().copied().zip(right.iter().copied()).find(differ)
    };
    first.map_or((left.len() as i32).wrapping_sub(right.len() as i32), |(left, right)| left as i32 - right as i32)
}

/// `text`, in capitals if case is to be ignored.
pub fn folded(text: &[u16], ignore_case: bool) -> Cow<'_, [u16]> {
    if ignore_case { units_with_case(text, true).collect() } else { Cow::Borrowed(text) }
}

pub fn hash(text: &[u16], ignore_case: bool) -> i32 {
    FxBuildHasher.hash_one(&*folded(text, ignore_case)) as i32
}

/// Where `needle` first occurs in `text`.
pub fn find(text: &[u16], needle: &[u16], ignore_case: bool) -> Option<usize> {
    if ignore_case {
        find_by(text.len(), |at| unit_with_case(text, at, true), needle.len(), |at| unit_with_case(needle, at, true))
    } else {
        find_by(text.len(), |at| text[at], needle.len(), |at| needle[at])
    }
}

/// Where `needle` last occurs in `text`.
pub fn find_last(text: &[u16], needle: &[u16], ignore_case: bool) -> Option<usize> {
    let from_end = |units: &[u16], back: usize| {
        let at = units.len() - 1 - back;
        if ignore_case { unit_with_case(units, at, true) } else { units[at] }
    };
    let back = find_by(text.len(), |back| from_end(text, back), needle.len(), |back| from_end(needle, back))?;
    Some(text.len() - back - needle.len())
}

/// Knuth-Morris-Pratt over sequences given by their lengths and a function from index to unit.
fn find_by(length: usize, text: impl Fn(usize) -> u16, wanted: usize, needle: impl Fn(usize) -> u16) -> Option<usize> {
    let last_start = length.checked_sub(wanted)?;
    if wanted <= SHORT {
        return (0..=last_start).find(|&start| (0..wanted).all(|at| text(start + at) == needle(at)));
    }
    // `borders[n]` is the length of the longest proper prefix of the first `n + 1` units that also ends them.
    let advance = |borders: &[u32], mut matched: usize, unit: u16| {
        while matched > 0 && needle(matched) != unit {
            matched = borders[matched - 1] as usize;
        }
        matched + usize::from(needle(matched) == unit)
    };
    let mut borders = vec![0; wanted];
    for at in 1..wanted {
        borders[at] = advance(&borders, borders[at - 1] as usize, needle(at)) as u32;
    }
    let mut matched = 0;
    let end = (0..length).find(|&at| {
        matched = advance(&borders, matched, text(at));
        matched == wanted
    })?;
    Some(end + 1 - wanted)
}

/// The starts of the occurrences of `needle` that do not overlap. An empty needle has none.
pub fn occurrences(text: &[u16], needle: &[u16], ignore_case: bool) -> impl Iterator<Item = usize> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + find(&text[from..], needle, ignore_case).filter(|_| !needle.is_empty())?;
        from = start + needle.len();
        Some(start)
    })
}

/// A set of units with a membership test in constant time.
pub enum UnitSet<'a> {
    WhiteSpace,
    One(u16),
    Few(&'a [u16]),
    Many(Vec<u64>),
}

impl<'a> UnitSet<'a> {
    pub fn of(units: &'a [u16]) -> Self {
        match units {
            &[only] => Self::One(only),
            _ if units.len() <= SHORT => Self::Few(units),
            _ => {
                let mut bits = vec![0; usize::from(units.iter().fold(0, |most, &unit| unit.max(most))) / 64 + 1];
                for &unit in units {
                    bits[usize::from(unit) / 64] |= 1 << (unit % 64);
                }
                Self::Many(bits)
            }
        }
    }

    /// As `Trim` and `Split` take their argument: no units stand for white space.
    pub fn or_white_space(units: &'a [u16]) -> Self {
        if units.is_empty() { Self::WhiteSpace } else { Self::of(units) }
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
        for bits in (0..1 << 20).step_by(251) {
            let text = binary(bits, 32);
            let needle = binary(bits >> (bits % 16), SHORT + 1 + bits as usize % 4);
            let mut windows = text.windows(needle.len());
            assert_eq!(find(&text, &needle, false), windows.clone().position(|window| window == needle));
            assert_eq!(find_last(&text, &needle, true), windows.rposition(|window| window == needle));
        }
    }
}
