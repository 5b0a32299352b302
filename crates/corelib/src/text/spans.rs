//! The natives that read spans of characters and single code points.

use cilvm_runtime::{Ptr, Raise, Ref, Span, Store};

use super::guest::{self, Text, index_or_none, unsigned};
use super::search::{self, UnitSet};
use super::split::{Separators, split};
use super::unicode::{self, Casing};
use crate::pieces::{self, PIECE};

/// The end of a cluster is looked for in this many units first, and then in ever more.
const FIRST_WINDOW: usize = 16;
/// A cluster that goes on beyond a piece is taken up again this many units before that ends.
const CLUSTER_CONTEXT: usize = 64;
/// In fuel, for each unit.
const CLUSTER_COST: u64 = 4;
/// In fuel, for a search of the table of numerals.
const NUMERAL_COST: u64 = 500;

#[inline]
fn find_any(vm: &Store, text: Text, set: Text, backwards: bool) -> Result<i32, Raise> {
    let set = UnitSet::of(vm.meter(), vm.unpaid_slice(set)?)?;
    let text = vm.unpaid_slice(text)?;
    Ok(index_or_none(match set {
        UnitSet::One(only) if !backwards => search::position(vm.meter(), text, |unit| unit == only)?,
        _ => pieces::position(vm.meter(), text, backwards, |&unit| set.has(unit))?,
    }))
}

#[inline]
fn find(vm: &Store, text: Text, wanted: Text, ignore_case: bool, backwards: bool) -> Result<i32, Raise> {
    search::find(vm, vm.unpaid_slice(text)?, vm.unpaid_slice(wanted)?, ignore_case, backwards).map(index_or_none)
}

fn length_of_first_cluster(vm: &Store, text: &[u16]) -> Result<usize, Raise> {
    let mut window = 0..FIRST_WINDOW;
    loop {
        let units = &text[window.start..window.end.min(text.len())];
        vm.afford(units.len() as u64 * CLUSTER_COST)?;
        match unicode::end_of_first_cluster(units) {
            Some(end) => return Ok(window.start + end),
            None if window.end >= text.len() => return Ok(text.len()),
            None if window.len() < PIECE => window.end *= 2,
            None => {
                let start = window.end - CLUSTER_CONTEXT;
                let splits_pair = matches!(text[start], 0xDC00..0xE000);
                window = start + usize::from(splits_pair)..start + 2 * PIECE;
            }
        }
    }
}

cilvm_runtime::natives! {
    "System.Text.Utf16" {
        fn Compare(vm, left: Text, right: Text, ignore_case: bool) -> i32 {
            Ok(search::compare(vm.meter(), vm.unpaid_slice(left)?, vm.unpaid_slice(right)?, ignore_case)?)
        }

        fn Hash(vm, text: Text, ignore_case: bool) -> i32 {
            Ok(search::hash(vm.meter(), vm.unpaid_slice(text)?, ignore_case)?)
        }

        fn IndexOfAny(vm, text: Text, set: Text) -> i32 { find_any(vm, text, set, false) }
        fn LastIndexOfAny(vm, text: Text, set: Text) -> i32 { find_any(vm, text, set, true) }
        fn Find(vm, text: Text, wanted: Text, caseless: bool) -> i32 { find(vm, text, wanted, caseless, false) }
        fn FindLast(vm, text: Text, wanted: Text, caseless: bool) -> i32 { find(vm, text, wanted, caseless, true) }

        fn EndOfLine(vm, text: Ref, start: i32) -> i32 {
            let (whole, start) = (vm.elements(text)?, unsigned(start)?);
            let rest = vm.unpaid_slice(guest::part(whole, start..whole.len())?)?;
            let end = search::position(vm.meter(), rest, |unit| matches!(unit, 0x0A | 0x0D))?;
            Ok(index_or_none(end.map(|end| start + end)))
        }

        fn Trim(vm, text: Text, set: Text, start: bool, end: bool, length: Ptr<i32>) -> i32 {
            let kept = guest::trim(vm, text, set, start, end)?;
            vm.write(length, kept.len() as i32)?;
            Ok(kept.start as i32)
        }

        fn Split(vm, text: Text, set: Text, separators: Span<Ref>, most: i32, options: i32) -> Ref {
            let separators = Separators::read(vm, set, separators)?;
            let parts = split(vm, vm.unpaid_slice(text)?, &separators, unsigned(most)?, options)?;
            pieces::new_array(vm, parts.as_flattened())
        }
    }

    "System.Globalization.StringInfo" {
        fn GetNextTextElementLength(vm, text: Text) -> i32 {
            Ok(length_of_first_cluster(vm, vm.unpaid_slice(text)?)? as i32)
        }
    }

    "System.Globalization.CharUnicodeInfo" {
        fn CategoryOf(_, code_point: i32) -> i32 { Ok(unicode::category(code_point as u32)) }

        fn NumericValueOf(vm, code_point: i32, is_digit: Ptr<u8>) -> f64 {
            vm.charge(NUMERAL_COST);
            let (value, digit) = unicode::numeric_value(code_point as u32).unwrap_or((-1.0, false));
            vm.write(is_digit, digit.into())?;
            Ok(value)
        }

        fn WithCase(_, code_point: i32, upper: bool, casing: i32) -> i32 {
            let special = Casing::from_code(casing).special(code_point as u32, upper);
            Ok(special.unwrap_or_else(|| unicode::with_case(code_point as u32, upper)) as i32)
        }
    }
}
