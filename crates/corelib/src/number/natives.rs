//! The natives of `Number`, `Decimal`, `UInt128`, `BigInteger` and `Convert`'s bases.

use cilvm_runtime::{Call, Ptr, Raise, Ref, Span, Struct};
use num_bigint::{BigInt, BigUint, Sign};
use num_traits::ToPrimitive;

use super::big_integer::{self, ARITHMETIC_COPIES, MAX_BITS, Operation};
use super::conversion::{Conversion, convert};
use super::decimal::{Decimal, Rounding};
use super::error::NumberError;
use super::formatted::Formatted;
use super::parse::{self, LONGEST_TEXT, Styles};
use super::radix;
use super::standard_format::{self, Format};
use super::symbols::Symbols;
use super::value::{self, Kind, Value};
use crate::pieces::{self, CONVERTING, PIECE};
use crate::text::guest::or_empty;

/// A `decimal` or a `UInt128`, the low half first.
type Wide = Struct<[u64; 2]>;

/// In characters and bytes: far more than any that is meant for people to read.
const LONGEST_FORMAT: usize = 1 << 18;
const LONGEST_SYMBOLS: usize = 1 << 16;
const LONGEST_RESULT: usize = 1 << 26;
/// The bytes that a character of a custom format takes while it is read.
const TOKEN_SIZE: usize = 64;
/// How many times its own size the text of a number can take in the host's memory meanwhile.
const TEXT_COPIES: usize = 4;

fn join([low, high]: [u64; 2]) -> u128 {
    u128::from(high) << 64 | u128::from(low)
}

fn split(bits: u128) -> [u64; 2] {
    [bits as u64, (bits >> 64) as u64]
}

fn decimal(value: Wide) -> Decimal {
    Decimal::from_bits(join(value.0))
}

fn decimal_result(value: Decimal) -> Result<Wide, Raise> {
    Ok(Struct(split(value.to_bits())))
}

/// As much of a number's text as is ever read, in UTF-8.
fn text_to_parse(vm: &Call, text: Span<u16>) -> Result<String, Raise> {
    let units = vm.unpaid_slice(text.part(0..text.len().min(LONGEST_TEXT)))?;
    if units.len() > PIECE {
        let is_ascii = pieces::position(vm.meter(), units, false, |&unit| unit >= 0x80)?.is_none();
        vm.check_size(units.len() * TEXT_COPIES * if is_ascii { 1 } else { 3 })?;
    }
    vm.meter().afford_ticks(units.len() as u64 * CONVERTING)?;
    Ok(String::from_utf16_lossy(units))
}

/// Refuses a text that was cut short, unless what was read of it already rules out a number.
fn if_whole<T>(text: Span<u16>, parsed: Result<T, NumberError>) -> Result<T, NumberError> {
    if text.len() > LONGEST_TEXT && parsed.is_ok() { Err(NumberError::TooLong("The number")) } else { parsed }
}

/// What `NumberFormatInfo.Pack` wrote. Null stands for the invariant symbols.
fn packed<'a>(vm: &'a Call, symbols: Ref) -> Result<&'a [u8], Raise> {
    if symbols.is_null() {
        return Ok(&[]);
    }
    match vm.elements(symbols)? {
        bytes if bytes.len() > LONGEST_SYMBOLS => Err(NumberError::TooLong("A symbol of the number format").into()),
        bytes => vm.slice(bytes),
    }
}

fn symbols_of<'a>(vm: &'a Call, symbols: Ref) -> Result<Symbols<'a>, Raise> {
    Ok(Symbols::unpack(str::from_utf8(packed(vm, symbols)?).unwrap_or_default()))
}

fn read_value(vm: &Call, kind: Kind, bytes: Span<u8>) -> Result<Value, Raise> {
    let bytes = bytes.part(0..bytes.len().min(MAX_BITS as usize / 8 + 2));
    vm.check_size(bytes.len() * ARITHMETIC_COPIES)?;
    vm.meter().afford_ticks(bytes.size())?;
    Ok(Value::read(kind, vm.unpaid_slice(bytes)?)?)
}

fn format(vm: &Call, kind: Kind, value: &Value, pattern: Span<u16>, symbols: Ref) -> Result<Formatted, Raise> {
    if pattern.len() > LONGEST_FORMAT {
        return Err(NumberError::TooLong("The format").into());
    }
    vm.afford(pattern.size())?;
    let pattern = String::from_utf16_lossy(vm.unpaid_slice(pattern)?);
    let (format, symbols) = (Format::parse(&pattern)?, symbols_of(vm, symbols)?);
    let most_bytes = format.most_bytes(value, &symbols);
    if most_bytes > LONGEST_RESULT {
        return Err(NumberError::TooLong("The formatted number").into());
    }
    vm.check_size(2 * most_bytes + pattern.len() * TOKEN_SIZE)?;
    let formatted = standard_format::format(vm.meter(), value, kind, format, &symbols)?;
    vm.afford(formatted.text.len() as u64)?;
    Ok(formatted)
}

/// The decimal digits of `value` at the end of `buffer`, after a minus sign if it is negative.
fn plain_digits(value: i64, buffer: &mut [u16; 20]) -> &[u16] {
    let mut digits = itoa::Buffer::new();
    let digits = digits.format(value).as_bytes();
    buffer.iter_mut().zip(digits).for_each(|(unit, &digit)| *unit = digit.into());
    &buffer[..digits.len()]
}

fn read_big(vm: &Call, small: i64, magnitude: Ref) -> Result<BigInt, Raise> {
    if magnitude.is_null() {
        return Ok(small.into());
    }
    let words = vm.elements::<u32>(magnitude)?;
    big_integer::check_bits(8 * words.size().saturating_sub(size_of::<u32>() as u64))?;
    vm.check_size(words.size() as usize * ARITHMETIC_COPIES)?;
    vm.meter().afford_ticks(words.size())?;
    Ok(big_integer::within_limit(big_integer::signed(small < 0, BigUint::from_slice(vm.unpaid_slice(words)?)))?)
}

fn write_big(vm: &mut Call, value: &BigInt, small: Ptr<i64>) -> Result<Ref, Raise> {
    let fitted = value.to_i64();
    vm.write(small, fitted.unwrap_or(if value.sign() == Sign::Minus { -1 } else { 1 }))?;
    if fitted.is_some() { Ok(Ref::NULL) } else { vm.new_array(&value.magnitude().to_u32_digits()) }
}

/// What `TryParse` makes of a failure, or `Parse` if it `throws`.
fn parsed<T>(result: Result<T, NumberError>, throws: bool) -> Result<Option<T>, Raise> {
    let is_refusal = matches!(result, Err(NumberError::Raised(_) | NumberError::TooLong(_)));
    Ok(if throws || is_refusal { Some(result?) } else { result.ok() })
}

cilvm_runtime::natives! {
    "System.Number" {
        fn FormatInt64(vm, value: i64, symbols: Ref) -> Ref {
            if value >= 0 || Symbols::has_plain_signs(packed(vm, symbols)?) {
                return vm.new_string(plain_digits(value, &mut [0; 20]));
            }
            let text = format!("{}{}", symbols_of(vm, symbols)?.minus, value.unsigned_abs());
            vm.new_string_from(&text)
        }

        fn FormatValue(vm, kind: i32, value: Span<u8>, pattern: Ref, symbols: Ref) -> Ref {
            let kind = Kind::from_code(kind)?;
            format(vm, kind, &read_value(vm, kind, value)?, or_empty(vm, pattern)?, symbols)?.to_guest_string(vm)
        }

        fn TryFormatValue(
            vm, kind: i32, value: Span<u8>, pattern: Span<u16>, symbols: Ref, destination: Span<u16>, written: Ptr<i32>
        ) -> bool {
            let kind = Kind::from_code(kind)?;
            let is_plain = pattern.is_empty() && Symbols::has_plain_signs(packed(vm, symbols)?);
            let length = match read_value(vm, kind, value)? {
                Value::Integer(integer) if is_plain && integer.fits(Kind::Int64) => {
                    let mut buffer = [0; 20];
                    let digits = plain_digits(integer.bits() as i64, &mut buffer);
                    if digits.len() <= destination.len() {
                        vm.slice_mut(destination.part(0..digits.len()))?.copy_from_slice(digits);
                    }
                    digits.len()
                }
                value => {
                    let formatted = format(vm, kind, &value, pattern, symbols)?;
                    let length = formatted.len();
                    if length <= destination.len() {
                        formatted.write(vm, destination)?;
                    }
                    length
                }
            };
            let fits = length <= destination.len();
            vm.write(written, if fits { length as i32 } else { 0 })?;
            Ok(fits)
        }

        fn ParseValue(vm, kind: i32, text: Span<u16>, styles: i32, symbols: Ref, result: Span<u8>, throws: bool) -> bool {
            let kind = Kind::from_code(kind)?;
            let styles = Styles::validate(styles, kind)?;
            vm.charge(1);
            let bits = match parse::plain_integer(vm.unpaid_slice(text)?, kind, styles) {
                Some(bits) if Symbols::has_plain_signs(packed(vm, symbols)?) => Ok(bits),
                _ => if_whole(text, parse::parse(&text_to_parse(vm, text)?, kind, styles, &symbols_of(vm, symbols)?)),
            };
            let Some(bits) = parsed(bits, throws)? else { return Ok(false) };
            value::write(kind, bits, vm.unpaid_slice_mut(result)?.0)?;
            Ok(true)
        }

        fn ConvertValue(vm, from: i32, value: Span<u8>, to: i32, result: Span<u8>, mode: i32) {
            let (from, to) = (Kind::from_code(from)?, Kind::from_code(to)?);
            let bits = convert(&read_value(vm, from, value)?, from, to, Conversion::from_code(mode)?)?;
            Ok(value::write(to, bits, vm.unpaid_slice_mut(result)?.0)?)
        }
    }

    "System.Convert" {
        fn FormatInBase(vm, value: i64, base: i32) -> Ref {
            vm.new_string_from(&radix::format(value, base)?)
        }

        fn ParseInBase(vm, value: Ref, base: i32, kind: i32) -> i64 {
            let units = or_empty(vm, value)?;
            let text = text_to_parse(vm, units)?;
            Ok(if_whole(units, radix::parse((!value.is_null()).then_some(&text), base, Kind::from_code(kind)?))?)
        }
    }

    "System.Decimal" {
        fn Add(vm, left: Wide, right: Wide) -> Wide {
            decimal_result(decimal(left).add(decimal(right))?)
        }

        fn Multiply(vm, left: Wide, right: Wide) -> Wide {
            decimal_result(decimal(left).multiply(decimal(right))?)
        }

        fn Divide(vm, left: Wide, right: Wide) -> Wide {
            decimal_result(decimal(left).divide(decimal(right))?)
        }

        fn Remainder(vm, left: Wide, right: Wide) -> Wide {
            decimal_result(decimal(left).remainder(decimal(right))?)
        }

        fn Compare(vm, left: Wide, right: Wide) -> i32 {
            Ok(decimal(left).compare(decimal(right)) as i32)
        }

        fn RoundToScale(vm, value: Wide, scale: i32, mode: i32) -> Wide {
            decimal_result(decimal(value).round(scale as u32, Rounding::from_code(mode)?))
        }

        fn WithoutTrailingZeros(vm, value: Wide) -> Wide {
            decimal_result(decimal(value).without_trailing_zeros())
        }
    }

    "System.UInt128" {
        fn Divide(vm, left: Wide, right: Wide, remainder: Ptr<[u64; 2]>) -> Wide {
            let (left, right) = (join(left.0), join(right.0));
            let quotient = left.checked_div(right).ok_or(NumberError::DivideByZero)?;
            vm.write(remainder, split(left - quotient * right))?;
            Ok(Struct(split(quotient)))
        }
    }

    "System.Numerics.BigInteger" {
        fn Calculate(vm, operation: i32, left: i64, left_words: Ref, right: i64, right_words: Ref, small: Ptr<i64>) -> Ref {
            let operation = Operation::from_code(operation)?;
            let (left, right) = (read_big(vm, left, left_words)?, read_big(vm, right, right_words)?);
            let result = operation.apply(vm.meter(), left, right)?;
            write_big(vm, &result, small)
        }

        fn CompareMagnitudes(vm, left: Ref, right: Ref) -> i32 {
            Ok(read_big(vm, 1, left)?.cmp(&read_big(vm, 1, right)?) as i32)
        }

        fn FromValue(vm, kind: i32, value: Span<u8>, small: Ptr<i64>) -> Ref {
            let value = read_value(vm, Kind::from_code(kind)?, value)?;
            write_big(vm, &big_integer::from_value(value)?, small)
        }

        fn ToBytes(vm, small: i64, magnitude: Ref) -> Ref {
            let bytes = read_big(vm, small, magnitude)?.to_signed_bytes_le();
            vm.new_array(&bytes)
        }

        fn ParseBytes(vm, text: Span<u16>, styles: i32, symbols: Ref, throws: bool) -> Ref {
            let styles = Styles::validate(styles, Kind::BigInteger)?;
            let result = parse::parse_big(vm, &text_to_parse(vm, text)?, styles, &symbols_of(vm, symbols)?);
            let result = if_whole(text, result);
            parsed(result, throws)?.map_or(Ok(Ref::NULL), |value| vm.new_array(&value.to_signed_bytes_le()))
        }
    }
}
