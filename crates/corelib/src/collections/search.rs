//! Searching, comparing and reversing spans whose elements are equal exactly when their bytes are.

use cilvm_runtime::{Ref, Span};
use memchr::{memchr, memmem, memrchr};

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
    index(if from_end { items.rposition(is_wanted) } else { items.position(is_wanted) })
}

fn index(found: Option<usize>) -> i32 {
    found.map_or(-1, |index| index as i32)
}

/// An element, or as many of the low bytes of a value.
fn number<const SIZE: usize>(bytes: &[u8]) -> u64 {
    let mut wide = [0; 8];
    wide[..SIZE].copy_from_slice(&bytes[..SIZE]);
    u64::from_le_bytes(wide)
}

cilvm_runtime::natives! {
    "System.SpanSearch" {
        fn FindValue(vm, span: Span<u8>, size: i32, value: i64, from_end: bool) -> i32 {
            let (bytes, value) = (vm.slice(span)?, value.to_le_bytes());
            if size == 1 {
                return Ok(index(if from_end { memrchr(value[0], bytes) } else { memchr(value[0], bytes) }));
            }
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
                // For so few values, a loop with no early exit is the quickest.
                let is_among = |item| values.iter().fold(false, |is_among, value| is_among | (value == item));
                find(elements(bytes).iter(), from_end, |item| is_among(item) == among)
            })
        }

        fn FindBetween(vm, span: Span<u8>, size: i32, low: i64, high: i64, within: bool, from_end: bool) -> i32 {
            let bytes = vm.slice(span)?;
            with_element_size!(size, SIZE => {
                // Distances above `low` wrap around, so one comparison serves for signed and unsigned elements.
                let distance = |value: u64| number::<SIZE>(&value.wrapping_sub(low as u64).to_le_bytes());
                let is_within = |item: &[u8; SIZE]| distance(number::<SIZE>(item)) <= distance(high as u64);
                find(elements(bytes).iter(), from_end, |item| is_within(item) == within)
            })
        }

        fn FindBytes(vm, span: Span<u8>, run: Span<u8>, from_end: bool) -> i32 {
            let (bytes, run) = (vm.slice(span)?, vm.slice(run)?);
            Ok(index(if from_end { memmem::rfind(bytes, run) } else { memmem::find(bytes, run) }))
        }

        fn CountValue(vm, span: Span<u8>, size: i32, value: i64) -> i32 {
            let (bytes, value) = (vm.slice(span)?, value.to_le_bytes());
            with_element_size!(size, SIZE => {
                let wanted = elements::<SIZE>(&value)[0];
                elements(bytes).iter().filter(|&&item| item == wanted).count() as i32
            })
        }

        fn ReplaceValue(vm, span: Span<u8>, size: i32, old: i64, new: i64) -> () {
            let (bytes, old, new) = (vm.slice_mut(span)?, old.to_le_bytes(), new.to_le_bytes());
            with_element_size!(size, SIZE => {
                let (old, new) = (elements::<SIZE>(&old)[0], elements::<SIZE>(&new)[0]);
                for item in bytes.as_chunks_mut::<SIZE>().0 {
                    *item = if *item == old { new } else { *item };
                }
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
