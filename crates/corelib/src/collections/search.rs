//! Searching, comparing and reversing spans whose elements are equal exactly when their bytes are.

use std::ops::Range;

use cilvm_runtime::{Meter, Ref, Span, Stop};
use memchr::{memchr, memmem, memrchr};

use crate::pieces::{self, PIECE};
use crate::text::guest::index_or_none;

/// How many values one search may look for, which keeps it linear in the span.
const MAX_AMONG: usize = 128;

fn elements<const SIZE: usize>(bytes: &[u8]) -> &[[u8; SIZE]] {
    bytes.as_chunks().0
}

#[inline]
fn find<T>(meter: &Meter, items: &[T], from_end: bool, is_wanted: impl Fn(&T) -> bool) -> Result<i32, Stop> {
    pieces::position(meter, items, from_end, is_wanted).map(index_or_none)
}

/// Where `run` starts in `bytes`. Each window overlaps the next by the length of the run.
fn find_run(meter: &Meter, bytes: &[u8], run: &[u8], from_end: bool) -> Result<Option<usize>, Stop> {
    let mut starts = 0..(bytes.len() + 1).saturating_sub(run.len());
    // A long run is sought by its head, and the rest of it is compared wherever that is found.
    let (head, tail) = run.split_at(run.len().min(PIECE));
    loop {
        let found = pieces::find(meter, starts.len(), 1, from_end, |range| {
            let window = &bytes[starts.start + range.start..starts.start + range.end + head.len() - 1];
            if from_end { memmem::rfind(window, head) } else { memmem::find(window, head) }
        })?;
        let Some(start) = found.map(|offset| starts.start + offset) else { return Ok(None) };
        meter.afford_ticks(4 * head.len() as u64)?;
        if pieces::are_equal(meter, &bytes[start + head.len()..start + run.len()], tail)? {
            return Ok(Some(start));
        }
        starts = if from_end { starts.start..start } else { start + 1..starts.end };
    }
}

/// Swaps some of the first elements with their counterparts at the end.
fn swap_ends<T>(items: &mut [T], first: Range<usize>) {
    let (front, back) = items.split_at_mut(items.len() / 2);
    let counterparts = back.iter_mut().rev().skip(first.start);
    front[first].iter_mut().zip(counterparts).for_each(|(one, other)| std::mem::swap(one, other));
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
            let (bytes, value) = (vm.unpaid_slice(span)?, value.to_le_bytes());
            if size == 1 {
                let search = if from_end { memrchr } else { memchr };
                let found = pieces::find(vm.meter(), bytes.len(), 1, from_end, |range| search(value[0], &bytes[range]));
                return Ok(index_or_none(found?));
            }
            with_element_size!(size, SIZE => {
                let wanted = elements::<SIZE>(&value)[0];
                find(vm.meter(), elements(bytes), from_end, |item| *item == wanted)?
            })
        }

        fn FindAmong(vm, span: Span<u8>, size: i32, values: Span<u8>, among: bool, from_end: bool) -> i32 {
            let (bytes, values) = (vm.unpaid_slice(span)?, vm.unpaid_slice(values)?);
            with_element_size!(size, SIZE => {
                let values = elements::<SIZE>(values);
                let values = &values[..values.len().min(MAX_AMONG)];
                // For so few values, a loop with no early exit is the quickest.
                let is_among = |item: &_| values.iter().fold(false, |is_among, value| is_among | (value == item));
                let items = elements(bytes);
                let price = (SIZE * (1 + values.len())) as u64;
                index_or_none(pieces::find(vm.meter(), items.len(), price, from_end, |range| {
                    let mut piece = items[range].iter();
                    let is_wanted = |item| is_among(item) == among;
                    if from_end { piece.rposition(is_wanted) } else { piece.position(is_wanted) }
                })?)
            })
        }

        fn FindBetween(vm, span: Span<u8>, size: i32, low: i64, high: i64, within: bool, from_end: bool) -> i32 {
            let bytes = vm.unpaid_slice(span)?;
            with_element_size!(size, SIZE => {
                // Distances above `low` wrap around, so one comparison serves for signed and unsigned elements.
                let distance = |value: u64| number::<SIZE>(&value.wrapping_sub(low as u64).to_le_bytes());
                let is_within = |item: &[u8; SIZE]| distance(number::<SIZE>(item)) <= distance(high as u64);
                find(vm.meter(), elements(bytes), from_end, |item| is_within(item) == within)?
            })
        }

        fn FindBytes(vm, span: Span<u8>, run: Span<u8>, from_end: bool) -> i32 {
            Ok(index_or_none(find_run(vm.meter(), vm.unpaid_slice(span)?, vm.unpaid_slice(run)?, from_end)?))
        }

        fn CountValue(vm, span: Span<u8>, size: i32, value: i64) -> i32 {
            let (bytes, value) = (vm.unpaid_slice(span)?, value.to_le_bytes());
            with_element_size!(size, SIZE => {
                let (items, wanted) = (elements(bytes), elements::<SIZE>(&value)[0]);
                let mut count = 0;
                pieces::for_each(vm.meter(), items.len(), SIZE as u64, |range| {
                    count += items[range].iter().filter(|&&item| item == wanted).count();
                })?;
                count as i32
            })
        }

        fn ReplaceValue(vm, span: Span<u8>, size: i32, old: i64, new: i64) -> () {
            let (bytes, meter) = vm.unpaid_slice_mut(span)?;
            with_element_size!(size, SIZE => {
                let [old, new] = [old, new].map(|value| elements::<SIZE>(&value.to_le_bytes())[0]);
                let items = bytes.as_chunks_mut::<SIZE>().0;
                pieces::for_each(meter, items.len(), SIZE as u64, |range| {
                    items[range].iter_mut().for_each(|item| *item = if *item == old { new } else { *item });
                })?
            })
        }

        fn FindInSet(vm, span: Span<u8>, size: i32, set: Ref, among: bool, from_end: bool) -> i32 {
            let (bytes, set) = (vm.unpaid_slice(span)?, vm.unpaid_slice::<u8>(vm.elements(set)?)?);
            let is_wanted = |value: usize| set.get(value / 8).is_some_and(|bits| bits >> (value % 8) & 1 != 0) == among;
            Ok(match size {
                1 => find(vm.meter(), bytes, from_end, |&byte| is_wanted(byte.into()))?,
                _ => find(vm.meter(), elements(bytes), from_end, |&unit| is_wanted(u16::from_le_bytes(unit).into()))?,
            })
        }

        fn CommonBytes(vm, left: Span<u8>, right: Span<u8>) -> i32 {
            let (left, right) = (vm.unpaid_slice(left)?, vm.unpaid_slice(right)?);
            let (left_words, right_words) = (elements::<8>(left), elements::<8>(right));
            let count = left_words.len().min(right_words.len());
            let words = pieces::find(vm.meter(), count, 16, false, |range| {
                left_words[range.clone()].iter().zip(&right_words[range]).position(|(x, y)| x != y)
            })?;
            let start = 8 * words.unwrap_or(count);
            let rest = left[start..].iter().zip(&right[start..]).take_while(|(x, y)| x == y).count();
            Ok((start + rest) as i32)
        }
    }

    "System.MemoryExtensions" {
        fn ReverseElements(vm, span: Span<u8>, size: i32) -> () {
            with_element_size!(size, SIZE => vm.in_steps(span.size() / SIZE as u64 / 2, PIECE as u64, |vm, step| {
                vm.charge((step.end - step.start) * SIZE as u64 / 8);
                let items = vm.unpaid_slice_mut(span)?.0.as_chunks_mut::<SIZE>().0;
                swap_ends(items, step.start as usize..step.end as usize);
                Ok(())
            })?)
        }
    }
}
