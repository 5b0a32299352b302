//! Text in guest memory.

use std::ops::Range;

use cilvm_runtime::{ExceptionKind, Raise, Ref, Span, Store};

use super::search::UnitSet;

pub type Text = Span<u16>;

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
pub fn or_empty(vm: &Store, string: Ref) -> Result<Text, Raise> {
    if string.is_null() { Ok(Span::new(0, 0)) } else { vm.elements(string) }
}

/// The characters of a string, which are yet to be paid for.
#[inline]
pub fn units(vm: &Store, string: Ref) -> Result<&[u16], Raise> {
    vm.unpaid_slice(vm.elements(string)?)
}

#[inline]
pub fn part(text: Text, range: Range<usize>) -> Result<Text, Raise> {
    if range.start > range.end || range.end > text.len() {
        return Err(ExceptionKind::ArgumentOutOfRange.into());
    }
    Ok(text.part(range))
}

/// `count` units of a string or an array of characters, from `start` on.
#[inline]
pub fn part_of(vm: &Store, object: Ref, start: i32, count: i32) -> Result<Text, Raise> {
    let start = unsigned(start)?;
    part(vm.elements(object)?, start..start + unsigned(count)?)
}

/// A new string of these parts, copied within guest memory.
#[inline]
pub fn concat(vm: &mut Store, parts: impl IntoIterator<Item = Text, IntoIter: Clone>) -> Result<Ref, Raise> {
    let parts = parts.into_iter();
    let string = vm.allocate_string(parts.clone().fold(0, |length, part| part.len().saturating_add(length)))?;
    let mut to = string.data();
    for part in parts {
        vm.copy_repeatably(to, part.address, part.size())?;
        to += part.size();
    }
    Ok(string)
}

/// What is left of `text` without the units of `set`, or white space if it is empty, at its start and end.
pub fn trim(vm: &Store, text: Text, set: Text, start: bool, end: bool) -> Result<Range<usize>, Raise> {
    let set = UnitSet::or_white_space(vm.meter(), vm.unpaid_slice(set)?)?;
    Ok(set.trim(vm.meter(), vm.unpaid_slice(text)?, start, end)?)
}
