//! Text in guest memory. A slice costs fuel by its length, so these look at no more of a text than they need.

use std::ops::Range;

use cilvm_runtime::{Call, ExceptionKind, Raise, Ref, Span};

use super::search::UnitSet;

pub type Text = Span<u16>;

/// A search looks at this many units first, then at ever longer parts.
pub const FIRST_WINDOW: usize = 64;

/// An index as C# wants it: -1 for none.
pub fn index_or_none(index: Option<usize>) -> i32 {
    index.map_or(-1, |index| index as i32)
}

/// A count or index that its C# caller should have checked.
#[inline]
pub fn unsigned(value: i32) -> Result<usize, Raise> {
    usize::try_from(value).map_err(|_| ExceptionKind::ArgumentOutOfRange.into())
}

/// The characters of a string, with null taken for empty.
#[inline]
pub fn or_empty(vm: &Call, string: Ref) -> Result<Text, Raise> {
    if string.is_null() { Ok(Span::new(0, 0)) } else { vm.elements(string) }
}

#[inline]
pub fn part(text: Text, range: Range<usize>) -> Result<Text, Raise> {
    if range.start > range.end || range.end > text.len() {
        return Err(ExceptionKind::ArgumentOutOfRange.into());
    }
    Ok(Span::new(text.address.wrapping_add(2 * range.start as u64), range.len() as u32))
}

/// `count` units of a string or an array of characters, from `start` on.
#[inline]
pub fn part_of(vm: &Call, object: Ref, start: i32, count: i32) -> Result<Text, Raise> {
    let start = unsigned(start)?;
    part(vm.elements(object)?, start..start + unsigned(count)?)
}

/// A new string of these parts, copied within guest memory.
#[inline]
pub fn concat(vm: &mut Call, parts: impl IntoIterator<Item = Text, IntoIter: Clone>) -> Result<Ref, Raise> {
    let parts = parts.into_iter();
    let string = vm.allocate_string(parts.clone().fold(0, |length, part| part.len().saturating_add(length)))?;
    let mut to = string.data();
    for part in parts.filter(|part| !part.is_empty()) {
        vm.copy(to, part.address, part.size())?;
        to += part.size();
    }
    Ok(string)
}

/// What `search` finds in the shortest start of `text`, or end if `backwards`, in which it finds anything.
#[inline]
pub fn scan(
    vm: &Call,
    text: Text,
    backwards: bool,
    search: impl Fn(&[u16]) -> Option<usize>,
) -> Result<Option<usize>, Raise> {
    let mut window = FIRST_WINDOW;
    loop {
        let length = window.min(text.len());
        let start = if backwards { text.len() - length } else { 0 };
        let found = search(vm.slice(part(text, start..start + length)?)?);
        if found.is_some() || length == text.len() {
            return Ok(found.map(|at| start + at));
        }
        window *= 4;
    }
}

/// What is left of `text` without the units of `set`, or white space if it is empty, at its start and end.
pub fn trim(vm: &Call, text: Text, set: Text, start: bool, end: bool) -> Result<Range<usize>, Raise> {
    let set = UnitSet::or_white_space(vm.slice(set)?);
    let mut kept = 0..text.len();
    if end {
        kept.end =
            scan(vm, text, true, |units| units.iter().rposition(|&unit| !set.has(unit)))?.map_or(0, |last| last + 1);
    }
    if start {
        kept.start = scan(vm, text, false, |units| units.iter().position(|&unit| !set.has(unit)))?.unwrap_or(kept.end);
    }
    Ok(kept)
}
