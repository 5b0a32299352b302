//! The natives that read spans of characters and single code points.

use cilvm_runtime::{Ptr, Ref, Span};

use super::search::{self, UnitSet};
use super::{index_or_none, out_of_range, split, strings, unicode, unsigned};

cilvm_runtime::natives! {
    "System.Text.Utf16" {
        fn Compare(vm, left: Span<u16>, right: Span<u16>, ignore_case: bool) -> i32 {
            Ok(search::compare(vm.slice(left)?, vm.slice(right)?, ignore_case))
        }

        fn Hash(vm, text: Span<u16>, ignore_case: bool) -> i32 { Ok(search::hash(vm.slice(text)?, ignore_case)) }

        fn IndexOfAny(vm, text: Span<u16>, set: Span<u16>) -> i32 {
            let set = UnitSet::of(vm.slice(set)?);
            Ok(index_or_none(vm.slice(text)?.iter().position(|&unit| set.has(unit))))
        }

        fn LastIndexOfAny(vm, text: Span<u16>, set: Span<u16>) -> i32 {
            let set = UnitSet::of(vm.slice(set)?);
            Ok(index_or_none(vm.slice(text)?.iter().rposition(|&unit| set.has(unit))))
        }

        fn Find(vm, text: Span<u16>, wanted: Span<u16>, ignore_case: bool) -> i32 {
            Ok(index_or_none(search::find(vm.slice(text)?, vm.slice(wanted)?, ignore_case)))
        }

        fn FindLast(vm, text: Span<u16>, wanted: Span<u16>, ignore_case: bool) -> i32 {
            Ok(index_or_none(search::find_last(vm.slice(text)?, vm.slice(wanted)?, ignore_case)))
        }

        fn EndOfLine(vm, text: Ref, start: i32) -> i32 {
            let start = unsigned(start)?;
            let rest = vm.string(text)?.get(start..).ok_or_else(out_of_range)?;
            Ok(index_or_none(rest.iter().position(|unit| matches!(unit, 0x0A | 0x0D)).map(|at| start + at)))
        }

        fn Trim(vm, text: Span<u16>, set: Span<u16>, start: bool, end: bool, length: Ptr<i32>) -> i32 {
            let text = vm.slice(text)?;
            let kept = split::trim(text, 0..text.len(), &UnitSet::or_white_space(vm.slice(set)?), start, end);
            vm.write(length, kept.len() as i32)?;
            Ok(kept.start as i32)
        }

        fn Split(vm, text: Span<u16>, set: Span<u16>, separators: Span<Ref>, most: i32, options: i32) -> Ref {
            let parts = strings::parts(vm, vm.slice(text)?, vm.slice(set)?, vm.slice(separators)?, most, options)?;
            vm.new_array(&parts.iter().flat_map(|part| [part.start as i32, part.end as i32]).collect::<Vec<_>>())
        }
    }

    "System.Globalization.StringInfo" {
        fn GetNextTextElementLength(vm, text: Span<u16>) -> i32 { Ok(unicode::first_cluster_length(vm.slice(text)?) as i32) }
    }

    "System.Globalization.CharUnicodeInfo" {
        fn CategoryOf(_vm, code_point: i32) -> i32 { Ok(unicode::category(code_point as u32)) }
        fn NumericValueOf(_vm, code_point: i32) -> f64 { Ok(unicode::numeric_value(code_point as u32).unwrap_or(-1.0)) }
        fn WithCase(_vm, code_point: i32, upper: bool) -> i32 { Ok(unicode::with_case(code_point as u32, upper) as i32) }
    }
}
