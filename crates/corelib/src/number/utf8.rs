//! The quick paths of `Utf8Formatter` and `Utf8Parser`, through which System.Text.Json writes and reads every number.

use cilvm_runtime::{Ptr, Raise, Span, Store};

use super::error::NumberError;
use super::parse::LONGEST_TEXT;

/// Where the digits that start at `start` end.
fn digits_end(text: &[u8], start: usize) -> usize {
    start + text.iter().skip(start).take_while(|byte| byte.is_ascii_digit()).count()
}

/// Where an optional sign at `start`, and the digits after it, end.
fn integer_end(text: &[u8], start: usize) -> usize {
    digits_end(text, start + usize::from(matches!(text.get(start), Some(b'+' | b'-'))))
}

/// Where the longest start of `text` ends that has the shape of a number with a fraction and an exponent.
fn real_end(text: &[u8]) -> usize {
    let mut end = integer_end(text, 0);
    if text.get(end) == Some(&b'.') {
        end = digits_end(text, end + 1);
    }
    if matches!(text.get(end), Some(b'e' | b'E')) { integer_end(text, end + 1) } else { end }
}

/// The number with which `source` starts. Nothing after it is paid for.
#[inline]
fn leading(vm: &Store, source: Span<u8>, find_end: impl Fn(&[u8]) -> usize) -> Result<&[u8], Raise> {
    let text = vm.unpaid_slice(source.part(0..source.len().min(LONGEST_TEXT + 1)))?;
    let end = find_end(text);
    vm.afford(end as u64)?;
    if end > LONGEST_TEXT { Err(NumberError::TooLong("The number").into()) } else { Ok(&text[..end]) }
}

fn parse<T: std::str::FromStr>(text: &[u8]) -> Option<T> {
    str::from_utf8(text).ok()?.parse().ok()
}

cilvm_runtime::natives! {
    "System.Buffers.Text.Utf8Formatter" {
        fn WriteDigits(vm, value: i64, destination: Span<u8>) -> i32 {
            let mut buffer = itoa::Buffer::new();
            let digits = buffer.format(value).as_bytes();
            let Some(room) = vm.unpaid_slice_mut(destination)?.0.get_mut(..digits.len()) else { return Ok(0) };
            room.copy_from_slice(digits);
            Ok(digits.len() as i32)
        }
    }

    "System.Buffers.Text.Utf8Parser" {
        fn IntegerLength(vm, source: Span<u8>) -> i32 {
            Ok(leading(vm, source, |text| integer_end(text, 0))?.len() as i32)
        }

        fn RealLength(vm, source: Span<u8>) -> i32 {
            Ok(leading(vm, source, real_end)?.len() as i32)
        }

        fn ReadInt64(vm, source: Span<u8>, value: Ptr<i64>) -> i32 {
            let text = leading(vm, source, |text| integer_end(text, 0))?;
            let end = text.len();
            parse(text).map_or(Ok(0), |parsed| vm.write(value, parsed).map(|()| end as i32))
        }

        fn ReadDouble(vm, source: Span<u8>, value: Ptr<f64>) -> i32 {
            let text = leading(vm, source, real_end)?;
            let end = text.len();
            parse(text).map_or(Ok(0), |parsed| vm.write(value, parsed).map(|()| end as i32))
        }
    }
}
