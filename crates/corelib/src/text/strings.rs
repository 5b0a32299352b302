//! The natives of `String`. One that would change nothing gives back the same object, as .NET does.

use std::ops::Range;

use cilvm_runtime::{Call, Raise, Ref, Span};
use smallvec::SmallVec;

use super::guest::{self, Text, concat, index_or_none, or_empty, unsigned};
use super::search::{self, UnitSet};
use super::split::{self, Separators};
use super::unicode::{self, Casing};
use crate::installments::Installments;

/// Ranges of a text, of which there are usually few.
type Parts = SmallVec<[Range<usize>; 16]>;

#[inline]
fn concat_strings<const N: usize>(vm: &mut Call, strings: [Ref; N]) -> Result<Ref, Raise> {
    let mut parts = [Span::new(0, 0); N];
    for (part, string) in parts.iter_mut().zip(strings) {
        *part = or_empty(vm, string)?;
    }
    let mut filled = (0..N).filter(|&index| !parts[index].is_empty());
    match (filled.next(), filled.next()) {
        (Some(only), None) => Ok(strings[only]),
        _ => concat(vm, parts),
    }
}

/// `pieces` with `separator` between them.
fn join(vm: &mut Call, separator: Text, pieces: &[Text]) -> Result<Ref, Raise> {
    concat(vm, pieces.iter().flat_map(|&piece| [separator, piece]).skip(1))
}

#[inline]
fn substring(vm: &mut Call, string: Ref, range: Range<usize>) -> Result<Ref, Raise> {
    let whole = vm.elements(string)?;
    if range == (0..whole.len()) { Ok(string) } else { concat(vm, [guest::part(whole, range)?]) }
}

/// Collects within the memory limit, since the guest decides how many there are.
fn collect(vm: &Call, ranges: impl Iterator<Item = Result<Range<usize>, Raise>>) -> Result<Parts, Raise> {
    let mut parts = Parts::new();
    for range in ranges {
        if parts.len() == parts.capacity() {
            vm.check_size(size_of_val(parts.as_slice()))?;
        }
        parts.push(range?);
    }
    Ok(parts)
}

/// Splits at any of `strings`, or at any unit of `set` if there are no strings.
pub(super) fn parts(
    vm: &Call,
    text: &[u16],
    set: &[u16],
    strings: &[Ref],
    most: i32,
    options: i32,
) -> Result<Parts, Raise> {
    let separators = if strings.is_empty() {
        Separators::Units(UnitSet::or_white_space(set))
    } else {
        Separators::Strings(strings.iter().map(|&string| vm.slice(or_empty(vm, string)?)).collect::<Result<_, _>>()?)
    };
    vm.afford(text.len() as u64)?;
    collect(vm, split::split(text, &separators, unsigned(most)?, options, Installments::new(vm)))
}

fn substrings(vm: &mut Call, string: Ref, parts: &[Range<usize>]) -> Result<Ref, Raise> {
    let mut strings = SmallVec::<[Ref; 16]>::with_capacity(parts.len());
    for part in parts {
        strings.push(substring(vm, string, part.clone())?);
    }
    vm.new_string_array(&strings)
}

cilvm_runtime::natives! {
    "System.String" {
        fn Ctor(vm, text: Text) -> Ref { concat(vm, [text]) }
        fn Concat(vm, a: Ref, b: Ref) -> Ref { concat_strings(vm, [a, b]) }
        fn Concat(vm, a: Ref, b: Ref, c: Ref) -> Ref { concat_strings(vm, [a, b, c]) }
        fn Concat(vm, a: Ref, b: Ref, c: Ref, d: Ref) -> Ref { concat_strings(vm, [a, b, c, d]) }
        fn Concat(vm, a: Text, b: Text) -> Ref { concat(vm, [a, b]) }
        fn Concat(vm, a: Text, b: Text, c: Text) -> Ref { concat(vm, [a, b, c]) }
        fn Concat(vm, a: Text, b: Text, c: Text, d: Text) -> Ref { concat(vm, [a, b, c, d]) }

        fn FromArray(vm, chars: Ref, start: i32, length: i32) -> Ref {
            let text = guest::part_of(vm, chars, start, length)?;
            concat(vm, [text])
        }

        fn Repeat(vm, unit: u16, count: i32) -> Ref {
            let string = vm.allocate_string(unsigned(count)?)?;
            vm.string_mut(string)?.fill(unit);
            Ok(string)
        }

        fn JoinStrings(vm, separator: Text, values: Span<Ref>) -> Ref {
            let pieces = vm.slice(values)?.iter().map(|&value| or_empty(vm, value));
            let pieces: SmallVec<[Text; 16]> = pieces.collect::<Result<_, _>>()?;
            join(vm, separator, &pieces)
        }

        fn FindInterned(vm, string: Ref, add: bool) -> Ref { vm.intern(string, add) }

        fn SameUnits(vm, left: Ref, right: Ref) -> bool { Ok(vm.string(left)? == vm.string(right)?) }
        fn Hash(vm, string: Ref) -> i32 { Ok(search::hash(vm.string(string)?, false)) }

        fn IndexOf(vm, this: Ref, wanted: u16) -> i32 {
            guest::scan(vm, vm.elements(this)?, false, |units| units.iter().position(|&unit| unit == wanted))
                .map(index_or_none)
        }

        fn Slice(vm, this: Ref, start: i32, length: i32) -> Ref {
            let start = unsigned(start)?;
            substring(vm, this, start..start + unsigned(length)?)
        }

        fn Trimmed(vm, this: Ref, set: Text, start: bool, end: bool) -> Ref {
            let kept = guest::trim(vm, vm.elements(this)?, set, start, end)?;
            substring(vm, this, kept)
        }

        fn WithCase(vm, this: Ref, upper: bool, casing: i32) -> Ref {
            let old = vm.string(this)?;
            let casing = Casing::from_code(casing);
            let mut new: SmallVec<[u16; 128]> = unicode::units_with_case(old, upper).collect();
            if casing == Casing::Turkic || old.iter().any(|&unit| unit >= 0x80) {
                for (changed, &unit) in new.iter_mut().zip(old) {
                    *changed = casing.special(unit.into(), upper).map_or(*changed, |special| special as u16);
                }
            }
            if old == new.as_slice() { Ok(this) } else { vm.new_string(&new) }
        }

        fn ReplaceAll(vm, this: Ref, old: Text, new: Text, ignore_case: bool) -> Ref {
            let (whole, mut kept_from) = (vm.elements(this)?, 0);
            let starts = search::occurrences(vm.slice(whole)?, vm.slice(old)?, ignore_case).chain([whole.len()]);
            let kept = collect(vm, starts.map(|start| Ok(std::mem::replace(&mut kept_from, start + old.len())..start)))?;
            let kept = kept.into_iter().map(|range| guest::part(whole, range));
            let kept: SmallVec<[Text; 16]> = kept.collect::<Result<_, _>>()?;
            if kept.len() == 1 { Ok(this) } else { join(vm, new, &kept) }
        }

        fn SplitOnAny(vm, this: Ref, set: Text, most: i32, options: i32) -> Ref {
            let parts = parts(vm, vm.string(this)?, vm.slice(set)?, &[], most, options)?;
            substrings(vm, this, &parts)
        }

        fn SplitOnStrings(vm, this: Ref, separators: Span<Ref>, most: i32, options: i32) -> Ref {
            let parts = parts(vm, vm.string(this)?, &[], vm.slice(separators)?, most, options)?;
            substrings(vm, this, &parts)
        }
    }
}
