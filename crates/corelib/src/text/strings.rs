//! The natives of `String`. One that would change nothing gives back the same object, as .NET does.

use std::ops::Range;

use cilvm_runtime::{Call, Ptr, Raise, Ref, Span, Store};
use smallvec::SmallVec;

use super::guest::{self, Text, concat, index_or_none, or_empty, units, unsigned};
use super::search::{self, CASING, Needle};
use super::split::{Separators, split};
use super::unicode::{self, Casing};
use crate::pieces::{self, PIECE};

/// In fuel, what it takes to find a part of a result and to start copying it.
const PART_COST: u64 = 4;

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

/// Fills a new string from its start.
struct Appender {
    rest: Text,
}

impl Appender {
    /// The string, and what fills it.
    fn allocate(vm: &mut Store, length: usize) -> Result<(Ref, Appender), Raise> {
        let string = vm.allocate_string(length)?;
        Ok((string, Appender { rest: vm.elements(string)? }))
    }

    #[inline]
    fn append(&mut self, vm: &mut Store, text: Text) -> Result<(), Raise> {
        let rest = guest::part(self.rest, text.len()..self.rest.len())?;
        vm.copy_repeatably(self.rest.address, text.address, text.size())?;
        self.rest = rest;
        Ok(())
    }
}

/// `values` with `separator` between them.
fn join(vm: &mut Store, separator: Text, values: Span<Ref>) -> Result<Ref, Raise> {
    let mut length = separator.len().saturating_mul(values.len().saturating_sub(1));
    for &value in vm.unpaid_slice(values)? {
        vm.afford(1)?;
        length = length.saturating_add(or_empty(vm, value)?.len());
    }
    let (string, mut appender) = Appender::allocate(vm, length)?;
    for index in 0..values.len() {
        vm.afford(PART_COST)?;
        if index > 0 {
            appender.append(vm, separator)?;
        }
        let value = or_empty(vm, vm.read(Ptr::new(values.part(index..index + 1).address))?)?;
        appender.append(vm, value)?;
    }
    Ok(string)
}

#[inline]
fn substring(vm: &mut Store, string: Ref, range: Range<usize>) -> Result<Ref, Raise> {
    let whole = vm.elements(string)?;
    if range == (0..whole.len()) { Ok(string) } else { concat(vm, [guest::part(whole, range)?]) }
}

/// The occurrences are counted first. Only so many of them are remembered, and the rest are found again.
fn replace(vm: &mut Store, string: Ref, needle: &Needle, new: Text) -> Result<Ref, Raise> {
    let whole = vm.elements::<u16>(string)?;
    let find_from = |vm: &Store, from: usize| -> Result<Option<usize>, Raise> {
        vm.afford(PART_COST)?;
        Ok(needle.find(vm.meter(), &vm.unpaid_slice(whole)?[from..])?.map(|offset| from + offset))
    };
    let mut remembered = SmallVec::<[u32; 32]>::new();
    let mut count = 0usize;
    let mut from = 0;
    while let Some(start) = find_from(vm, from)? {
        remembered.extend((count < PIECE).then_some(start as u32));
        count += 1;
        from = start + needle.len();
    }
    if count == 0 {
        return Ok(string);
    }
    let length = (whole.len() - count * needle.len()).saturating_add(count.saturating_mul(new.len()));
    let (result, mut appender) = Appender::allocate(vm, length)?;
    from = 0;
    for index in 0..count {
        let start = match remembered.get(index) {
            Some(&start) => start as usize,
            None => find_from(vm, from)?.unwrap_or(whole.len() - needle.len()),
        };
        appender.append(vm, guest::part(whole, from..start)?)?;
        appender.append(vm, new)?;
        from = start + needle.len();
    }
    appender.append(vm, whole.part(from..whole.len()))?;
    Ok(result)
}

fn with_case(vm: &mut Store, string: Ref, upper: bool, casing: Casing) -> Result<Ref, Raise> {
    let changed = |text: &[u16], at: usize| match casing.special(text[at].into(), upper) {
        Some(special) => special as u16,
        None => unicode::unit_with_case(text, at, upper),
    };
    let old = vm.elements::<u16>(string)?;
    let text = vm.unpaid_slice(old)?;
    let first_change = |mut range: Range<usize>| range.position(|at| changed(text, at) != text[at]);
    if pieces::find(vm.meter(), text.len(), CASING, false, first_change)?.is_none() {
        return Ok(string);
    }
    let result = vm.allocate_string(old.len())?;
    let new = vm.elements::<u16>(result)?;
    for range in pieces::ranges(old.len()) {
        vm.meter().afford_ticks(range.len() as u64 * CASING)?;
        // The second half of a pair is mapped together with the first.
        let context = range.start.min(1);
        let (text, room) = vm.slice_pair(old.part(range.start - context..range.end), new.part(range))?;
        if casing != Casing::Turkic && unicode::is_ascii(text) {
            let units = room.iter_mut().zip(&text[context..]);
            units.for_each(|(slot, &unit)| *slot = unicode::ascii_with_case(unit, upper));
        } else {
            room.iter_mut().zip(context..).for_each(|(slot, at)| *slot = changed(text, at));
        }
    }
    Ok(result)
}

/// Splits at any of `strings`, or at any unit of `set` if there are no strings.
#[inline]
fn substrings(
    vm: &mut Store,
    string: Ref,
    set: Text,
    strings: Span<Ref>,
    most: i32,
    options: i32,
) -> Result<Ref, Raise> {
    let parts = split(vm, units(vm, string)?, &Separators::read(vm, set, strings)?, unsigned(most)?, options)?;
    vm.holding(size_of_val(parts.as_slice()), |vm| {
        let array = vm.allocate_string_array(parts.len())?;
        for (slot, &[start, end]) in (array.data()..).step_by(size_of::<Ref>()).zip(&parts) {
            vm.charge(PART_COST);
            vm.write_new(Ptr::new(slot), |vm| substring(vm, string, start as usize..end as usize))?;
        }
        Ok(array)
    })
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
            let room = vm.elements(string)?;
            pieces::fill(vm, room, unit)?;
            Ok(string)
        }

        fn JoinStrings(vm, separator: Text, values: Span<Ref>) -> Ref { join(vm, separator, values) }
        fn FindInterned(vm, string: Ref, add: bool) -> Ref { vm.intern(string, add) }

        fn SameUnits(vm, left: Ref, right: Ref) -> bool {
            Ok(pieces::are_equal(vm.meter(), units(vm, left)?, units(vm, right)?)?)
        }

        fn Hash(vm, string: Ref) -> i32 { Ok(search::hash(vm.meter(), units(vm, string)?, false)?) }

        fn IndexOf(vm, this: Ref, wanted: u16) -> i32 {
            Ok(index_or_none(search::position(vm.meter(), units(vm, this)?, |unit| unit == wanted)?))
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
            with_case(vm, this, upper, Casing::from_code(casing))
        }

        fn ReplaceAll(vm, this: Ref, old: Text, new: Text, ignore_case: bool) -> Ref {
            if old.is_empty() || old.length > vm.length(this)? {
                return Ok(this);
            }
            vm.holding(old.len() * Needle::UNIT_SIZE, |vm| {
                let needle = Needle::new(vm.meter(), vm.unpaid_slice(old)?, ignore_case, false)?;
                replace(vm, this, &needle, new)
            })
        }

        fn SplitOnAny(vm, this: Ref, set: Text, most: i32, options: i32) -> Ref {
            substrings(vm, this, set, Span::new(0, 0), most, options)
        }

        fn SplitOnStrings(vm, this: Ref, separators: Span<Ref>, most: i32, options: i32) -> Ref {
            substrings(vm, this, Span::new(0, 0), separators, most, options)
        }
    }
}
