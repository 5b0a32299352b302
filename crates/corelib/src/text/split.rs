//! Splitting, into ranges of the text.

use std::ops::Range;

use cilvm_runtime::{Meter, Raise, Ref, Span, Stop, Store};
use smallvec::SmallVec;

use super::guest::{Text, or_empty};
use super::search::{Needle, UnitSet};
use crate::pieces;

const REMOVE_EMPTY_ENTRIES: i32 = 1;
const TRIM_ENTRIES: i32 = 2;

/// In fuel, what it takes to find and note a part.
const PART_COST: u64 = 4;

/// The start and the end of each part, of which there are usually few.
pub type Parts = SmallVec<[[i32; 2]; 16]>;

pub enum Separators<'a> {
    Units(UnitSet<'a>),
    String(Needle),
    /// Where several match at one place, the first listed wins.
    Strings(Vec<&'a [u16]>),
}

impl<'a> Separators<'a> {
    /// Any of `strings`, or any unit of `set` if there are no strings.
    #[inline]
    pub fn read(vm: &'a Store, set: Text, strings: Span<Ref>) -> Result<Self, Raise> {
        if strings.is_empty() {
            return Ok(Self::Units(UnitSet::or_white_space(vm.meter(), vm.unpaid_slice(set)?)?));
        }
        vm.check_size(strings.len() * size_of::<&[u16]>())?;
        let mut texts = Vec::with_capacity(strings.len());
        for &string in vm.unpaid_slice(strings)? {
            vm.afford(1)?;
            texts.push(vm.unpaid_slice(or_empty(vm, string)?)?);
        }
        match texts[..] {
            [only] if (1..=pieces::PIECE).contains(&only.len()) => {
                Ok(Self::String(Needle::new(vm.meter(), only, false, false)?))
            }
            _ => Ok(Self::Strings(texts)),
        }
    }

    /// The bytes of the host's that the guest can make them take.
    fn size(&self) -> usize {
        if let Self::Strings(strings) = self { size_of_val(strings.as_slice()) } else { 0 }
    }

    /// The first separator in `text` from `from` on.
    #[inline]
    fn next(&self, meter: &Meter, text: &[u16], from: usize) -> Result<Option<Range<usize>>, Stop> {
        let rest = &text[from..];
        let found = match self {
            Self::Units(set) => pieces::position(meter, rest, false, |&unit| set.has(unit))?.map(|offset| (offset, 1)),
            Self::String(needle) => needle.find(meter, rest)?.map(|offset| (offset, needle.len())),
            Self::Strings(strings) => first_of_any(meter, rest, strings)?,
        };
        Ok(found.map(|(offset, length)| from + offset..from + offset + length))
    }
}

/// The offset and the length of the first of `strings` to occur.
fn first_of_any(meter: &Meter, text: &[u16], strings: &[&[u16]]) -> Result<Option<(usize, usize)>, Stop> {
    for (offset, unit) in text.iter().enumerate() {
        for string in strings {
            meter.afford(1)?;
            if string.first() == Some(unit)
                && let Some(candidate) = text.get(offset..offset + string.len())
            {
                meter.afford_ticks(string.len().min(pieces::PIECE) as u64)?;
                if pieces::are_equal(meter, candidate, string)? {
                    return Ok(Some((offset, string.len())));
                }
            }
        }
    }
    Ok(None)
}

/// At most `most` parts of `text`, the last of which holds all the rest. `options` is a `StringSplitOptions`.
pub fn split(vm: &Store, text: &[u16], separators: &Separators, most: usize, options: i32) -> Result<Parts, Raise> {
    let entry = |mut part: Range<usize>| -> Result<Option<[i32; 2]>, Stop> {
        vm.meter().afford(PART_COST)?;
        if options & TRIM_ENTRIES != 0 {
            let kept = UnitSet::WhiteSpace.trim(vm.meter(), &text[part.clone()], true, false)?;
            part.start += kept.start;
            part.end = part.start + UnitSet::WhiteSpace.trim(vm.meter(), &text[part.clone()], false, true)?.end;
        }
        let is_kept = !part.is_empty() || options & REMOVE_EMPTY_ENTRIES == 0;
        Ok(is_kept.then_some([part.start as i32, part.end as i32]))
    };
    let mut parts = Parts::new();
    let mut from = 0;
    while most > 1
        && let Some(separator) = separators.next(vm.meter(), text, from)?
    {
        match entry(from..separator.start)? {
            Some(_) if parts.len() + 1 == most => break,
            part => parts.extend(part),
        }
        from = separator.end;
        if parts.len() == parts.capacity() {
            vm.check_size(2 * size_of_val(parts.as_slice()) + separators.size())?;
        }
    }
    if most > 0 {
        parts.extend(entry(from..text.len())?);
    }
    Ok(parts)
}
