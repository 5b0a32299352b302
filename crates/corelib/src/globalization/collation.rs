//! Compares, hashes and searches text by the rules of a culture, or by code unit.
//!
//! Most text is ASCII, and the invariant culture and most languages order ASCII as Unicode's root collation does.
//! [`ASCII_ORDER`] is enough for that, and gives what ICU would. The rest goes to [`Collator`].

use std::cmp::Ordering;
use std::hash::BuildHasher;
use std::ops::Range;
use std::rc::Rc;

use cilvm_runtime::{Call, ExceptionKind, Meter, Raise, Ref, Stop};
use rustc_hash::FxBuildHasher;

use super::icu::Collator;
use super::segments::{self, SEGMENT};
use crate::collections::sort;
use crate::pieces;
use crate::text::guest::{self, Text};
use crate::text::search;

/// A search looks at this many units first, then at ever longer parts.
const FIRST_WINDOW: usize = 64;

/// ASCII in the root collation's order, without the control characters that it ignores and without capitals.
const ASCII_ORDER: &[u8] = b"\t\n\x0B\x0C\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz";

/// Each character's place in [`ASCII_ORDER`], from 1. A capital has that of its small letter.
const ASCII_WEIGHTS: [u8; 128] = {
    let mut weights = [0; 128];
    let mut place = 0;
    while place < ASCII_ORDER.len() {
        weights[ASCII_ORDER[place] as usize] = place as u8 + 1;
        weights[ASCII_ORDER[place].to_ascii_uppercase() as usize] = place as u8 + 1;
        place += 1;
    }
    weights
};

/// The most used of the languages whose own rules leave ASCII alone.
const PLAIN_LANGUAGES: [&[u8; 2]; 15] =
    [b"en", b"de", b"fr", b"es", b"pt", b"it", b"nl", b"pl", b"sv", b"id", b"ru", b"uk", b"ja", b"ko", b"zh"];

/// How far a match must be from the cut end of a part of a text, so that what was cut off cannot change it.
const MARGIN: usize = 32;

/// How many units of a text may stand for one unit that is sought, with accents and what is ignored.
const MOST_UNITS_PER_UNIT: usize = 8;

/// The fuel for each unit of text that a [`Collator`] reads.
pub const COST_PER_UNIT: u64 = 8;

/// A hash comes from this much of a sort key, which this much of a text is nearly always enough for.
const HASHED_BYTES: usize = 1 << 12;
const HASHED_UNITS: usize = 1 << 15;
/// Ends the part of a sort key that stands for the letters.
const LEVEL_SEPARATOR: u8 = 1;

/// About what a sort key takes.
const KEY_BYTES_PER_UNIT: usize = 4;
const KEY_OVERHEAD: usize = 80;

/// The most units of a text that are taken to stand for `wanted`. In a long one, accents and what is ignored are rarer.
fn longest_match(wanted: &[u16]) -> usize {
    (MOST_UNITS_PER_UNIT * wanted.len()).min(2 * wanted.len() + SEGMENT) + MARGIN
}

/// The weight of a character that [`ASCII_ORDER`] has.
#[inline]
pub fn ascii_weight(unit: u16) -> Option<u8> {
    ASCII_WEIGHTS.get(usize::from(unit)).copied().filter(|&weight| weight != 0)
}

/// Whether [`ASCII_ORDER`] has all of `text`.
#[inline]
fn is_plain(text: &[u16]) -> bool {
    search::first_of(text, |unit| !matches!(unit, 0x09..=0x0D | 0x20..0x7F)).is_none()
}

bitflags::bitflags! {
    /// .NET's `CompareOptions`, as far as they change a collation.
    #[derive(Clone, Copy, PartialEq)]
    pub struct Options: i32 {
        const IGNORE_CASE = 1;
        const IGNORE_ACCENTS = 2;
        const IGNORE_SYMBOLS = 4;
        const IGNORE_KANA_TYPE = 8;
        const IGNORE_WIDTH = 16;
        const NUMERIC = 32;
    }
}

/// Whether [`ASCII_ORDER`] holds for the collation with this language tag. A longer one may name another order.
#[inline]
pub fn orders_ascii_plainly(name: &[u16], options: Options) -> bool {
    let is_plain_language = match name {
        [] => true,
        &[first, second] | &[first, second, 0x2D, _, _] => PLAIN_LANGUAGES.contains(&&[first as u8, second as u8]),
        _ => false,
    };
    is_plain_language && !options.intersects(Options::IGNORE_SYMBOLS | Options::NUMERIC)
}

/// Where a search looks, as `Place` in `Collation.cs`.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    First,
    Last,
    Start,
    End,
}

impl Place {
    #[inline]
    pub fn from_code(code: i32) -> Result<Self, Raise> {
        let all = [Self::First, Self::Last, Self::Start, Self::End];
        Ok(*all.get(code as usize).ok_or(ExceptionKind::ArgumentOutOfRange)?)
    }

    /// Whether this is a test for a prefix or a suffix.
    pub fn is_anchored(self) -> bool {
        matches!(self, Self::Start | Self::End)
    }

    fn is_backwards(self) -> bool {
        matches!(self, Self::Last | Self::End)
    }

    /// The `length` units, at most, with which a search of `text` begins, and where they start.
    #[inline]
    fn window(self, text: Text, length: usize) -> Result<(Text, usize), Raise> {
        let length = length.min(text.len());
        let start = if self.is_backwards() { text.len() - length } else { 0 };
        Ok((guest::part(text, start..start + length)?, start))
    }

    #[inline]
    fn find_units(
        self,
        vm: &Call,
        text: &[u16],
        wanted: &[u16],
        ignore_case: bool,
    ) -> Result<Option<Range<usize>>, Raise> {
        let Some(last_start) = text.len().checked_sub(wanted.len()) else { return Ok(None) };
        let start = match self {
            Self::First | Self::Last => search::find(vm, text, wanted, ignore_case, self.is_backwards())?,
            Self::Start | Self::End => {
                let start = if self == Self::End { last_start } else { 0 };
                search::mismatch(vm.meter(), &text[start..], wanted, ignore_case)?.is_none().then_some(start)
            }
        };
        Ok(start.map(|start| start..start + wanted.len()))
    }
}

/// A way to compare text, as `Collation` in C#.
pub struct Collation<'a> {
    /// A language tag, which is empty for the root collation. With none, text is compared by code unit.
    name: Option<&'a [u16]>,
    options: Options,
}

impl<'a> Collation<'a> {
    #[inline]
    pub fn read(vm: &'a Call, name: Ref, options: i32) -> Result<Self, Raise> {
        let name = if name.is_null() { None } else { Some(guest::units(vm, name)?) };
        Ok(Self { name, options: Options::from_bits_truncate(options) })
    }

    fn ignores_case(&self) -> bool {
        self.options.contains(Options::IGNORE_CASE)
    }

    #[inline]
    fn knows_ascii(&self) -> bool {
        self.name.is_some_and(|name| orders_ascii_plainly(name, self.options))
    }

    fn collator(&self, vm: &Call, units: usize) -> Result<Rc<Collator>, Raise> {
        vm.afford(units as u64 * COST_PER_UNIT)?;
        Collator::of(self.name.unwrap_or_default(), self.options)
    }

    /// Negative, zero or positive. Only a comparison by code unit gives more than the sign.
    pub fn compare(&self, vm: &Call, left: &[u16], right: &[u16]) -> Result<i32, Raise> {
        if self.name.is_none() {
            return Ok(search::compare(vm.meter(), left, right, self.ignores_case())?);
        }
        if left.len().max(right.len()) > SEGMENT {
            return Ok(self.compare_long(vm, left, right)? as i32);
        }
        vm.meter().afford_ticks(4 * left.len().min(right.len()) as u64)?;
        if let Some(order) = self.compare_ascii(left, right) {
            return Ok(order as i32);
        }
        Ok(self.collator(vm, left.len() + right.len())?.compare(left, right) as i32)
    }

    #[inline(never)]
    fn compare_long(&self, vm: &Call, left: &[u16], right: &[u16]) -> Result<Ordering, Raise> {
        let shorter = left.len().min(right.len());
        let differs = |at: usize| ascii_weight(left[at]).is_none_or(|weight| ascii_weight(right[at]) != Some(weight));
        let alike =
            pieces::find(vm.meter(), shorter, 4, false, |mut range| range.position(differs))?.unwrap_or(shorter);
        match self.compare_ascii(&left[alike..], &right[alike..]) {
            Some(Ordering::Equal) if !self.ignores_case() => {
                let first_of_case = search::mismatch(vm.meter(), left, right, false)?;
                Ok(first_of_case.map_or(Ordering::Equal, |at| right[at].cmp(&left[at])))
            }
            Some(order) => Ok(order),
            None => self.collator(vm, 0)?.compare_long(vm, left, right),
        }
    }

    /// The first difference of letters decides, or else the first of case. None if other characters come before that.
    #[inline]
    fn compare_ascii(&self, left: &[u16], right: &[u16]) -> Option<Ordering> {
        if !self.knows_ascii() {
            return None;
        }
        let mut by_case = Ordering::Equal;
        // A letter and the accent after it may be another letter of the language.
        let is_bare = |text: &[u16], at: usize| text.get(at + 1).is_none_or(|&next| next < 0x80);
        for (at, (&one, &other)) in left.iter().zip(right).enumerate() {
            match ascii_weight(one)?.cmp(&ascii_weight(other)?) {
                Ordering::Equal => by_case = by_case.then(other.cmp(&one)),
                order => return (is_bare(left, at) && is_bare(right, at)).then_some(order),
            }
        }
        match left.get(right.len()).or(right.get(left.len())) {
            Some(&extra) => ascii_weight(extra).map(|_| left.len().cmp(&right.len())),
            None if self.ignores_case() => Some(Ordering::Equal),
            None => Some(by_case),
        }
    }

    /// Bytes that are ordered as the texts are.
    pub fn sort_key(&self, vm: &Call, text: &[u16]) -> Result<Vec<u8>, Raise> {
        if self.name.is_some() {
            segments::check_whole(vm, text)?;
            return Ok(self.collator(vm, text.len())?.sort_key(text));
        }
        vm.check_size(2 * size_of_val(text))?;
        let unit = |at| search::folded(text, at, self.ignores_case()).to_be_bytes();
        Ok(sort::gather(vm.meter(), text.len(), unit)?.into_flattened())
    }

    pub fn hash(&self, vm: &Call, text: &[u16]) -> Result<i32, Raise> {
        match self.name {
            None => Ok(search::hash(vm.meter(), text, self.ignores_case())?),
            Some(_) => {
                let mut key = self.sort_key(vm, &text[..text.len().min(HASHED_UNITS)])?;
                if text.len() > HASHED_UNITS && key.iter().take(2 * HASHED_BYTES).any(|&byte| byte == LEVEL_SEPARATOR) {
                    key = self.sort_key(vm, text)?;
                }
                Ok(FxBuildHasher.hash_one(&key[..key.len().min(HASHED_BYTES)]) as i32)
            }
        }
    }

    /// The rank of each text among them all, from 0. Texts that are equal by this collation have the same rank. `None`
    /// if that needs sort keys, and they take more bytes than `room` or are long.
    pub fn ranks(&self, vm: &Call, texts: &[&[u16]], room: usize) -> Result<Option<Vec<u32>>, Raise> {
        if self.name.is_none() && !self.ignores_case() {
            return Ok(Some(ranks_by(vm.meter(), texts, |left, right| left.cmp(right))?));
        }
        let mut is_all_plain = self.knows_ascii();
        let mut key_bytes = 0;
        for text in texts {
            vm.meter().afford_ticks(size_of_val(*text) as u64 + 8)?;
            is_all_plain = is_all_plain && is_plain(text);
            key_bytes += text.len() * KEY_BYTES_PER_UNIT + KEY_OVERHEAD;
        }
        if is_all_plain {
            let compare = |left: &[u16], right: &[u16]| self.compare_ascii(left, right).unwrap_or(Ordering::Equal);
            return Ok(Some(ranks_by(vm.meter(), texts, compare)?));
        }
        if key_bytes > room || texts.iter().any(|text| text.len() > SEGMENT) {
            return Ok(None);
        }
        let keys = texts.iter().map(|text| self.sort_key(vm, text)).collect::<Result<Vec<_>, _>>()?;
        Ok(Some(ranks_by(vm.meter(), &keys, <[u8]>::cmp)?))
    }

    /// The part of `text` that equals `wanted`. This looks at ever more of the text, so that an early match is cheap.
    #[inline]
    pub fn find(&self, vm: &Call, text: Text, wanted: &[u16], place: Place) -> Result<Option<Range<usize>>, Raise> {
        if self.name.is_none() {
            return place.find_units(vm, vm.unpaid_slice(text)?, wanted, self.ignores_case());
        }
        vm.meter().afford_ticks(wanted.len() as u64)?;
        let may_be_plain = self.knows_ascii() && is_plain(wanted);
        // The unit after a match may be an accent on its last letter.
        let mut length = wanted.len() + if place.is_anchored() { 1 } else { FIRST_WINDOW };
        let overlap = longest_match(wanted) + MARGIN + segments::REACH;
        // What has not been ruled out.
        let mut rest = 0..text.len();
        loop {
            let (window, offset) = place.window(text.part(rest.clone()), length)?;
            let start = rest.start + offset;
            vm.meter().afford_ticks(window.size())?;
            let units = vm.unpaid_slice(window)?;
            let (found, margin) = if may_be_plain && is_plain(units) {
                (place.find_units(vm, units, wanted, self.finds_any_case())?, 1)
            } else if place.is_anchored() {
                return self.find_affix(vm, text, wanted, place);
            } else {
                (self.find_by_collator(vm, units, wanted, place)?, MARGIN)
            };
            let distance_to_cut =
                |found: &Range<usize>| if place.is_backwards() { found.start } else { units.len() - found.end };
            let is_sure = found.as_ref().is_some_and(|found| distance_to_cut(found) >= margin);
            if is_sure || place.is_anchored() || units.len() == rest.len() {
                return Ok(found.map(|found| start + found.start..start + found.end));
            }
            if length < SEGMENT + 2 * overlap {
                length = (4 * length).min(SEGMENT + 2 * overlap);
            } else if place.is_backwards() {
                rest.end = start + segments::cut_near(vm, units, overlap)?;
            } else {
                rest.start += segments::cut_near(vm, units, length - overlap)?;
            }
        }
    }

    /// ICU's search cannot tell case where it ignores accents. In English, .NET searches ASCII without ICU.
    fn finds_any_case(&self) -> bool {
        let is_english = matches!(self.name, Some([] | [0x65, 0x6E, ..]));
        self.ignores_case() || self.options.contains(Options::IGNORE_ACCENTS) && !is_english
    }

    #[inline(never)]
    fn find_affix(&self, vm: &Call, text: Text, wanted: &[u16], place: Place) -> Result<Option<Range<usize>>, Raise> {
        let (window, start) = place.window(text, longest_match(wanted))?;
        let units = vm.unpaid_slice(window)?;
        // Most tests fail at the first letter, which an accent further on cannot change.
        if let (Place::Start, Some(initials), Some(initial)) = (place, units.get(..2), wanted.get(..1))
            && self.knows_ascii()
            && is_plain(initials)
            && is_plain(initial)
            && search::mismatch(vm.meter(), initials, initial, self.finds_any_case())?.is_some()
        {
            return Ok(None);
        }
        let found = self.find_by_collator(vm, units, wanted, place)?;
        Ok(found.map(|found| start + found.start..start + found.end))
    }

    #[inline(never)]
    fn find_by_collator(
        &self,
        vm: &Call,
        text: &[u16],
        wanted: &[u16],
        place: Place,
    ) -> Result<Option<Range<usize>>, Raise> {
        segments::check_whole(vm, text)?;
        segments::check_whole(vm, wanted)?;
        let mut options = self.options;
        options.set(Options::IGNORE_CASE, options.intersects(Options::IGNORE_CASE | Options::IGNORE_ACCENTS));
        Self { options, ..*self }.collator(vm, text.len() + wanted.len())?.find(vm, text, wanted, place)
    }
}

fn ranks_by<T>(
    meter: &Meter,
    keys: &[impl AsRef<[T]>],
    compare: impl Fn(&[T], &[T]) -> Ordering,
) -> Result<Vec<u32>, Stop> {
    let weigh = |key: &[T]| 1 + key.len() as u64 / 8;
    let mut sorted = sort::gather(meter, keys.len(), |index| (keys[index].as_ref(), index))?;
    sort::by(meter, &mut sorted, |left, right| compare(left.0, right.0), |entry| weigh(entry.0))?;
    let mut ranks = vec![0; keys.len()];
    for &[(previous, previous_index), (key, index)] in sorted.array_windows() {
        meter.afford(weigh(key))?;
        ranks[index] = ranks[previous_index] + u32::from(compare(previous, key).is_ne());
    }
    Ok(ranks)
}

#[cfg(all(test, feature = "globalization"))]
mod tests {
    use super::*;

    #[test]
    fn the_table_for_ascii_agrees_with_icu() {
        let singles = (0..128).map(|unit| vec![unit]);
        let words = ["", "ab", "aB", "Ab", "AB", "a b", "a-b", "abc", "Aa", "a\u{301}", "b\u{301}a", "a\0", "al\u{b7}"];
        assert!((0..256).all(|unit| is_plain(&[unit]) == ascii_weight(unit).is_some()));
        let texts: Vec<Vec<u16>> = singles.chain(words.map(|word| word.encode_utf16().collect())).collect();
        for options in [Options::empty(), Options::IGNORE_CASE, Options::IGNORE_ACCENTS] {
            let collation = Collation { name: Some(&[]), options };
            let collator = Collator::of(&[], options).unwrap();
            for left in &texts {
                for right in &texts {
                    let wanted = collator.compare(left, right);
                    assert_eq!(collation.compare_ascii(left, right).unwrap_or(wanted), wanted, "{left:?} {right:?}");
                }
            }
        }
    }

    #[test]
    fn the_plain_languages_order_pairs_of_characters_as_the_table_does() {
        let units: Vec<u16> = (0..128).filter(|&unit| ascii_weight(unit).is_some()).collect();
        let mut pairs: Vec<_> = units.iter().flat_map(|&first| units.iter().map(move |&next| [first, next])).collect();
        let root = Collation { name: Some(&[]), options: Options::empty() };
        pairs.sort_by(|left, right| root.compare_ascii(left, right).unwrap());
        for language in PLAIN_LANGUAGES {
            let collator = Collator::of(&language.map(u16::from), Options::empty()).unwrap();
            assert!(pairs.is_sorted_by(|left, right| collator.compare(left, right).is_lt()), "{language:?}");
        }
    }
}
