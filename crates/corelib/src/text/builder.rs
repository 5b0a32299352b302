//! The natives that write into a `StringBuilder`'s array, and the reader of its format strings.

use cilvm_runtime::{Call, ExceptionKind, Ptr, Raise, Ref, Span};
use smallvec::SmallVec;

use super::composite::{Reader, Segment};
use super::{out_of_range, unsigned};

/// Lets `fill` write `count` units of the array `chars` from `at` on, and gives the index after them.
fn put(vm: &mut Call, chars: Ref, at: i32, count: usize, fill: impl FnOnce(&mut [u16])) -> Result<i32, Raise> {
    let at = unsigned(at)?;
    fill(vm.array_mut::<u16>(chars)?.get_mut(at..at + count).ok_or_else(out_of_range)?);
    Ok((at + count) as i32)
}

cilvm_runtime::natives! {
    "System.Text.StringBuilder" {
        fn Put(vm, chars: Ref, at: i32, text: Ref) -> i32 {
            let text = SmallVec::<[u16; 128]>::from_slice(vm.string(text)?);
            put(vm, chars, at, text.len(), |room| room.copy_from_slice(&text))
        }

        fn Put(vm, chars: Ref, at: i32, text: Span<u16>) -> i32 {
            let text = SmallVec::<[u16; 128]>::from_slice(vm.slice(text)?);
            put(vm, chars, at, text.len(), |room| room.copy_from_slice(&text))
        }

        fn Put(vm, chars: Ref, at: i32, unit: u16, count: i32) -> i32 {
            put(vm, chars, at, unsigned(count)?, |room| room.fill(unit))
        }

        fn Put(vm, chars: Ref, at: i32, number: i64) -> i32 {
            let mut digits = itoa::Buffer::new();
            let digits = digits.format(number).as_bytes();
            put(vm, chars, at, digits.len(), |room| room.iter_mut().zip(digits).for_each(|(unit, &digit)| *unit = digit.into()))
        }
    }

    "System.Text.CompositeFormat" {
        fn Next(vm, format: Ref, at: i32, segment: Ptr<Segment>) -> i32 {
            let mut reader = Reader { format: vm.string(format)?, at: unsigned(at)? };
            let read = reader.segment().map_err(|error| Raise::new(ExceptionKind::Format, error.to_string()))?;
            let next = reader.at as i32;
            vm.write(segment, read)?;
            Ok(next)
        }
    }
}
