//! Searching, comparing and reversing spans whose elements are equal exactly when their bytes are.

use cilvm_runtime::{Ref, Span};

/// How many values one search may look for, which keeps it linear in the span.
const MAX_AMONG: usize = 128;

fn elements<const SIZE: usize>(bytes: &[u8]) -> &[[u8; SIZE]] {
    bytes.as_chunks().0
}

fn find<T>(
    mut items: impl DoubleEndedIterator<Item = T> + ExactSizeIterator,
    from_end: bool,
    is_wanted: impl FnMut(T) -> bool,
) -> i32 {
    let found = if from_end { items.rposition(is_wanted) } else { items.position(is_wanted) };
    found.map_or(-1, |index| index as i32)
}

cilvm_runtime::natives! {
    "System.SpanSearch" {
        fn FindValue(vm, span: Span<u8>, size: i32, value: i64, from_end: bool) -> i32 {
            let (bytes, value) = (vm.slice(span)?, value.to_le_bytes());
            with_element_size!(size, SIZE => {
                let wanted = elements::<SIZE>(&value)[0];
                find(elements(bytes).iter(), from_end, |item| *item == wanted)
            })
        }

        fn FindAmong(vm, span: Span<u8>, size: i32, values: Span<u8>, among: bool, from_end: bool) -> i32 {
            let (bytes, values) = (vm.slice(span)?, vm.slice(values)?);
            with_element_size!(size, SIZE => {
                let values = elements::<SIZE>(values);
                let values = &values[..values.len().min(MAX_AMONG)];
                find(elements(bytes).iter(), from_end, |item| values.contains(item) == among)
            })
        }

        fn FindInSet(vm, span: Span<u8>, size: i32, set: Ref, among: bool, from_end: bool) -> i32 {
            let (bytes, set) = (vm.slice(span)?, vm.array::<u8>(set)?);
            let is_wanted = |value: usize| set.get(value / 8).is_some_and(|bits| bits >> (value % 8) & 1 != 0) == among;
            Ok(match size {
                1 => find(bytes.iter(), from_end, |&byte| is_wanted(byte.into())),
                _ => find(elements(bytes).iter(), from_end, |&unit| is_wanted(u16::from_le_bytes(unit).into())),
            })
        }

        fn CommonBytes(vm, left: Span<u8>, right: Span<u8>) -> i32 {
            let (left, right) = (vm.slice(left)?, vm.slice(right)?);
            let words = elements::<8>(left).iter().zip(elements(right)).take_while(|(x, y)| x == y).count();
            let rest = left[8 * words..].iter().zip(&right[8 * words..]).take_while(|(x, y)| x == y).count();
            Ok((8 * words + rest) as i32)
        }
    }

    "System.MemoryExtensions" {
        fn ReverseElements(vm, span: Span<u8>, size: i32) -> () {
            let bytes = vm.slice_mut(span)?;
            with_element_size!(size, SIZE => bytes.as_chunks_mut::<SIZE>().0.reverse())
        }
    }
}
