//! The natives of `String`. One that would change nothing gives back the same object, as .NET does.

use std::ops::Range;

use cilvm_runtime::{Call, Raise, Ref, Span};
use smallvec::SmallVec;

use super::search::{self, UnitSet};
use super::split::{self, Separators};
use super::{index_or_none, out_of_range, unicode, unsigned};

/// Text on its way into a new string. Most is short enough to stay on the stack.
type Scratch = SmallVec<[u16; 128]>;

/// The units of a string, with null taken for empty.
pub(super) fn units_or_empty<'a>(vm: &'a Call, string: Ref) -> Result<&'a [u16], Raise> {
    if string.is_null() { Ok(&[]) } else { vm.string(string) }
}

/// Appends within the memory limit, since the guest decides how often.
fn append(vm: &Call, text: &mut Scratch, part: &[u16]) -> Result<(), Raise> {
    if part.len() > text.capacity() - text.len() {
        vm.check_size(2 * (text.len() + part.len()))?;
    }
    text.extend_from_slice(part);
    Ok(())
}

fn concat_strings(vm: &mut Call, parts: &[Ref]) -> Result<Ref, Raise> {
    let mut text = Scratch::new();
    let mut whole = None;
    for &part in parts {
        let units = units_or_empty(vm, part)?;
        if !units.is_empty() {
            whole = text.is_empty().then_some(part);
            append(vm, &mut text, units)?;
        }
    }
    whole.map_or_else(|| vm.new_string(&text), Ok)
}

fn concat_spans(vm: &mut Call, parts: &[Span<u16>]) -> Result<Ref, Raise> {
    let mut text = Scratch::new();
    for &part in parts {
        append(vm, &mut text, vm.slice(part)?)?;
    }
    vm.new_string(&text)
}

fn substring(vm: &mut Call, string: Ref, part: Range<usize>) -> Result<Ref, Raise> {
    let units = vm.string(string)?;
    if part == (0..units.len()) {
        return Ok(string);
    }
    let text = Scratch::from_slice(units.get(part).ok_or_else(out_of_range)?);
    vm.new_string(&text)
}

fn replaced_by(vm: &mut Call, string: Ref, text: &[u16]) -> Result<Ref, Raise> {
    if vm.string(string)? == text { Ok(string) } else { vm.new_string(text) }
}

pub(super) type Parts = SmallVec<[Range<usize>; 16]>;

/// Splits at any of `strings`, or at any unit of `set` if there are no strings.
pub(super) fn parts(vm: &Call, text: &[u16], set: &[u16], strings: &[Ref], most: i32, options: i32) -> Result<Parts, Raise> {
    let separators = if strings.is_empty() {
        Separators::Units(UnitSet::or_white_space(set))
    } else {
        Separators::Strings(strings.iter().map(|&string| units_or_empty(vm, string)).collect::<Result<_, _>>()?)
    };
    vm.afford(text.len().saturating_mul(separators.cost_per_unit()) as u64)?;
    let mut parts = Parts::new();
    for part in split::split(text, &separators, unsigned(most)?, options) {
        if parts.len() == parts.capacity() {
            vm.check_size(size_of_val(parts.as_slice()))?;
        }
        parts.push(part);
    }
    Ok(parts)
}

fn substrings(vm: &mut Call, string: Ref, parts: Parts) -> Result<Ref, Raise> {
    let strings: SmallVec<[Ref; 16]> = parts.into_iter().map(|part| substring(vm, string, part)).collect::<Result<_, _>>()?;
    vm.new_string_array(&strings)
}

cilvm_runtime::natives! {
    "System.String" {
        fn Ctor(vm, text: Span<u16>) -> Ref { concat_spans(vm, &[text]) }
        fn Concat(vm, a: Ref, b: Ref) -> Ref { concat_strings(vm, &[a, b]) }
        fn Concat(vm, a: Ref, b: Ref, c: Ref) -> Ref { concat_strings(vm, &[a, b, c]) }
        fn Concat(vm, a: Ref, b: Ref, c: Ref, d: Ref) -> Ref { concat_strings(vm, &[a, b, c, d]) }
        fn Concat(vm, a: Span<u16>, b: Span<u16>) -> Ref { concat_spans(vm, &[a, b]) }
        fn Concat(vm, a: Span<u16>, b: Span<u16>, c: Span<u16>) -> Ref { concat_spans(vm, &[a, b, c]) }
        fn Concat(vm, a: Span<u16>, b: Span<u16>, c: Span<u16>, d: Span<u16>) -> Ref { concat_spans(vm, &[a, b, c, d]) }

        fn Repeat(vm, unit: u16, count: i32) -> Ref {
            vm.check_size(2 * unsigned(count)?)?;
            vm.new_string(&Scratch::from_elem(unit, unsigned(count)?))
        }

        fn JoinStrings(vm, separator: Span<u16>, values: Span<Ref>) -> Ref {
            let mut text = Scratch::new();
            for (index, &value) in vm.slice(values)?.iter().enumerate() {
                if index > 0 {
                    append(vm, &mut text, vm.slice(separator)?)?;
                }
                append(vm, &mut text, units_or_empty(vm, value)?)?;
            }
            vm.new_string(&text)
        }

        fn FindInterned(vm, string: Ref, add: bool) -> Ref { vm.intern(string, add) }

        fn SameUnits(vm, left: Ref, right: Ref) -> bool { Ok(vm.string(left)? == vm.string(right)?) }
        fn Hash(vm, string: Ref) -> i32 { Ok(search::hash(vm.string(string)?, false)) }

        fn Order(vm, left: Ref, right: Ref, ignore_case: bool) -> i32 {
            if left.is_null() || right.is_null() {
                return Ok(i32::from(right.is_null()) - i32::from(left.is_null()));
            }
            Ok(search::compare(vm.string(left)?, vm.string(right)?, ignore_case))
        }

        fn IndexOf(vm, this: Ref, wanted: u16) -> i32 {
            Ok(index_or_none(vm.string(this)?.iter().position(|&unit| unit == wanted)))
        }

        fn Slice(vm, this: Ref, start: i32, length: i32) -> Ref {
            let start = unsigned(start)?;
            substring(vm, this, start..start + unsigned(length)?)
        }

        fn Trimmed(vm, this: Ref, set: Span<u16>, start: bool, end: bool) -> Ref {
            let text = vm.string(this)?;
            let kept = split::trim(text, 0..text.len(), &UnitSet::or_white_space(vm.slice(set)?), start, end);
            substring(vm, this, kept)
        }

        fn WithCase(vm, this: Ref, upper: bool) -> Ref {
            let text: Scratch = unicode::units_with_case(vm.string(this)?, upper).collect();
            replaced_by(vm, this, &text)
        }

        fn ReplaceAll(vm, this: Ref, old: Span<u16>, new: Span<u16>, ignore_case: bool) -> Ref {
            let (source, old) = (vm.string(this)?, vm.slice(old)?);
            let (mut text, mut copied) = (Scratch::new(), 0);
            for start in search::occurrences(source, old, ignore_case) {
                append(vm, &mut text, &source[copied..start])?;
                append(vm, &mut text, vm.slice(new)?)?;
                copied = start + old.len();
            }
            append(vm, &mut text, &source[copied..])?;
            replaced_by(vm, this, &text)
        }

        fn SplitOnAny(vm, this: Ref, set: Span<u16>, most: i32, options: i32) -> Ref {
            let parts = parts(vm, vm.string(this)?, vm.slice(set)?, &[], most, options)?;
            substrings(vm, this, parts)
        }

        fn SplitOnStrings(vm, this: Ref, separators: Span<Ref>, most: i32, options: i32) -> Ref {
            let parts = parts(vm, vm.string(this)?, &[], vm.slice(separators)?, most, options)?;
            substrings(vm, this, parts)
        }
    }
}
