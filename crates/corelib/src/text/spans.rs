//! The natives that read spans of characters and single code points.

use cilvm_runtime::{Ptr, Ref, Span};

use super::guest::{self, Text, index_or_none, scan, unsigned};
use super::search::{self, UnitSet};
use super::strings;
use super::unicode::{self, Casing};

cilvm_runtime::natives! {
    "System.Text.Utf16" {
        fn Compare(vm, left: Text, right: Text, ignore_case: bool) -> i32 {
            Ok(search::compare(vm.slice(left)?, vm.slice(right)?, ignore_case))
        }

        fn Hash(vm, text: Text, ignore_case: bool) -> i32 { Ok(search::hash(vm.slice(text)?, ignore_case)) }

        fn IndexOfAny(vm, text: Text, set: Text) -> i32 {
            let set = UnitSet::of(vm.slice(set)?);
            scan(vm, text, false, |units| units.iter().position(|&unit| set.has(unit))).map(index_or_none)
        }

        fn LastIndexOfAny(vm, text: Text, set: Text) -> i32 {
            let set = UnitSet::of(vm.slice(set)?);
            scan(vm, text, true, |units| units.iter().rposition(|&unit| set.has(unit))).map(index_or_none)
        }

        fn Find(vm, text: Text, wanted: Text, ignore_case: bool) -> i32 {
            let wanted = vm.slice(wanted)?;
            scan(vm, text, false, |units| search::find(units, wanted, ignore_case)).map(index_or_none)
        }

        fn FindLast(vm, text: Text, wanted: Text, ignore_case: bool) -> i32 {
            let wanted = vm.slice(wanted)?;
            scan(vm, text, true, |units| search::find_last(units, wanted, ignore_case)).map(index_or_none)
        }

        fn EndOfLine(vm, text: Ref, start: i32) -> i32 {
            let (whole, start) = (vm.elements(text)?, unsigned(start)?);
            let rest = guest::part(whole, start..whole.len())?;
            let end = scan(vm, rest, false, |units| units.iter().position(|unit| matches!(unit, 0x0A | 0x0D)))?;
            Ok(index_or_none(end.map(|end| start + end)))
        }

        fn Trim(vm, text: Text, set: Text, start: bool, end: bool, length: Ptr<i32>) -> i32 {
            let kept = guest::trim(vm, text, set, start, end)?;
            vm.write(length, kept.len() as i32)?;
            Ok(kept.start as i32)
        }

        fn Split(vm, text: Text, set: Text, separators: Span<Ref>, most: i32, options: i32) -> Ref {
            let parts = strings::parts(vm, vm.slice(text)?, vm.slice(set)?, vm.slice(separators)?, most, options)?;
            vm.new_array(&parts.iter().flat_map(|part| [part.start as i32, part.end as i32]).collect::<Vec<_>>())
        }
    }

    "System.Globalization.StringInfo" {
        fn GetNextTextElementLength(vm, text: Text) -> i32 {
            Ok(scan(vm, text, false, unicode::end_of_first_cluster)?.unwrap_or(text.len()) as i32)
        }
    }

    "System.Globalization.CharUnicodeInfo" {
        fn CategoryOf(_, code_point: i32) -> i32 { Ok(unicode::category(code_point as u32)) }

        fn NumericValueOf(vm, code_point: i32, is_digit: Ptr<u8>) -> f64 {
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
