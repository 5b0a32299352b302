//! The natives that write into a `StringBuilder`'s array, and the reader of its format strings.

use cilvm_runtime::{Call, Ptr, Raise, Ref};

use super::composite::{Reader, Segment};
use super::guest::{self, Text, unsigned};
use crate::pieces;

/// `count` units of the array `chars` from `at` on, and the index after them.
#[inline]
fn room(vm: &Call, chars: Ref, at: i32, count: usize) -> Result<(Text, i32), Raise> {
    let at = unsigned(at)?;
    Ok((guest::part(vm.elements(chars)?, at..at + count)?, (at + count) as i32))
}

#[inline]
fn put(vm: &mut Call, chars: Ref, at: i32, text: Text) -> Result<i32, Raise> {
    let (room, end) = room(vm, chars, at, text.len())?;
    vm.copy_in_steps(room.address, text.address, text.size())?;
    Ok(end)
}

cilvm_runtime::natives! {
    "System.Text.StringBuilder" {
        fn Put(vm, chars: Ref, at: i32, text: Text) -> i32 { put(vm, chars, at, text) }

        fn Put(vm, chars: Ref, at: i32, string: Ref, start: i32, count: i32) -> i32 {
            let text = guest::part_of(vm, string, start, count)?;
            put(vm, chars, at, text)
        }

        fn Put(vm, chars: Ref, at: i32, unit: u16, count: i32) -> i32 {
            let (room, end) = room(vm, chars, at, unsigned(count)?)?;
            pieces::fill(vm, room, unit)?;
            Ok(end)
        }

        fn Put(vm, chars: Ref, at: i32, number: i64) -> i32 {
            let mut buffer = itoa::Buffer::new();
            let digits = buffer.format(number).as_bytes();
            let (room, end) = room(vm, chars, at, digits.len())?;
            vm.slice_mut(room)?.iter_mut().zip(digits).for_each(|(unit, &digit)| *unit = digit.into());
            Ok(end)
        }
    }

    "System.Text.CompositeFormat" {
        fn Next(vm, format: Ref, at: i32, segment: Ptr<Segment>) -> i32 {
            let mut reader = Reader { meter: vm.meter(), format: guest::units(vm, format)?, at: unsigned(at)? };
            let read = reader.segment()?;
            let next = reader.at as i32;
            vm.write(segment, read)?;
            Ok(next)
        }
    }
}
