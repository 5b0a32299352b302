//! The natives of `Number`, `Decimal`, `UInt128`, `BigInteger` and `Convert`'s bases.

use cilvm_runtime::{Call, Ptr, Raise, Ref, Span, Struct};
use num_bigint::{BigInt, BigUint, Sign};
use num_traits::ToPrimitive;

use super::big_integer::{self, MAX_BITS, Operation, product_cost};
use super::conversion::{Conversion, convert};
use super::decimal::{Decimal, Rounding};
use super::error::NumberError;
use super::parse::{self, Styles};
use super::radix;
use super::standard_format::{self, Format};
use super::symbols::Symbols;
use super::value::{self, Kind, Value};

/// A `decimal` or a `UInt128`, the low half first.
type Wide = Struct<[u64; 2]>;

/// More than the whole part of any double, with a sign and a pattern around it.
const MAX_PLAIN_LENGTH: u64 = 400;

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

/// Null is the empty string.
fn text_of(vm: &Call, string: Ref) -> Result<String, Raise> {
    Ok(if string.is_null() { String::new() } else { String::from_utf16_lossy(vm.string(string)?) })
}

/// What `NumberFormatInfo.Pack` wrote. Null stands for the invariant symbols.
fn packed<'a>(vm: &'a Call, symbols: Ref) -> Result<&'a [u8], Raise> {
    if symbols.is_null() { Ok(&[]) } else { vm.array(symbols) }
}

fn symbols_of<'a>(vm: &'a Call, symbols: Ref) -> Result<Symbols<'a>, Raise> {
    Ok(Symbols::unpack(str::from_utf8(packed(vm, symbols)?).unwrap_or_default()))
}

fn format(vm: &Call, kind: i32, bytes: Span<u8>, format: &str, symbols: Ref) -> Result<String, Raise> {
    let kind = Kind::from_code(kind)?;
    let value = Value::read(kind, vm.slice(bytes)?)?;
    let (format, symbols) = (Format::parse(format)?, symbols_of(vm, symbols)?);
    let bits = if let Value::Big(big) = &value { big.bits() } else { 0 };
    let (extra, longest) = (format.padding() as u64 + bits, symbols.longest() as u64);
    vm.check_size((extra + MAX_PLAIN_LENGTH).saturating_mul(longest).try_into().unwrap_or(usize::MAX))?;
    vm.afford(extra * longest + product_cost(bits, bits))?;
    Ok(standard_format::format(&value, kind, format, &symbols)?)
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
    Ok(big_integer::within_limit(big_integer::signed(small < 0, BigUint::from_slice(vm.array(magnitude)?)))?)
}

fn write_big(vm: &mut Call, value: &BigInt, small: Ptr<i64>) -> Result<Ref, Raise> {
    let fitted = value.to_i64();
    vm.write(small, fitted.unwrap_or(if value.sign() == Sign::Minus { -1 } else { 1 }))?;
    if fitted.is_some() { Ok(Ref::NULL) } else { vm.new_array(&value.magnitude().to_u32_digits()) }
}

/// What `TryParse` makes of a failure, or `Parse` if it `throws`.
fn parsed<T>(result: Result<T, NumberError>, throws: bool) -> Result<Option<T>, Raise> {
    Ok(if throws { Some(result?) } else { result.ok() })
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
            let pattern = text_of(vm, pattern)?;
            let text = format(vm, kind, value, &pattern, symbols)?;
            vm.new_string_from(&text)
        }

        fn TryFormatValue(
            vm, kind: i32, value: Span<u8>, pattern: Span<u16>, symbols: Ref, destination: Span<u16>, written: Ptr<i32>
        ) -> bool {
            let pattern = String::from_utf16_lossy(vm.slice(pattern)?);
            let (mut buffer, general): (_, Vec<u16>);
            let is_plain = pattern.is_empty() && Symbols::has_plain_signs(packed(vm, symbols)?);
            let text = match Value::read(Kind::from_code(kind)?, vm.slice(value)?)? {
                Value::Integer(integer) if is_plain && integer.fits(Kind::Int64) => {
                    buffer = [0; 20];
                    plain_digits(integer.bits() as i64, &mut buffer)
                }
                _ => {
                    general = format(vm, kind, value, &pattern, symbols)?.encode_utf16().collect();
                    &general
                }
            };
            let fits = text.len() <= destination.len();
            if fits {
                vm.slice_mut(Span::<u16>::new(destination.address, text.len() as u32))?.copy_from_slice(text);
            }
            vm.write(written, if fits { text.len() as i32 } else { 0 })?;
            Ok(fits)
        }

        fn ParseValue(vm, kind: i32, text: Span<u16>, styles: i32, symbols: Ref, result: Span<u8>, throws: bool) -> bool {
            let kind = Kind::from_code(kind)?;
            let styles = Styles::validate(styles, kind)?;
            let text = vm.slice(text)?;
            let bits = match parse::plain_integer(text, kind, styles) {
                Some(bits) if Symbols::has_plain_signs(packed(vm, symbols)?) => Ok(bits),
                _ => parse::parse(&String::from_utf16_lossy(text), kind, styles, &symbols_of(vm, symbols)?),
            };
            let Some(bits) = parsed(bits, throws)? else { return Ok(false) };
            value::write(kind, bits, vm.slice_mut(result)?)?;
            Ok(true)
        }

        fn ConvertValue(vm, from: i32, value: Span<u8>, to: i32, result: Span<u8>, mode: i32) {
            let (from, to) = (Kind::from_code(from)?, Kind::from_code(to)?);
            let bits = convert(&Value::read(from, vm.slice(value)?)?, from, to, Conversion::from_code(mode)?)?;
            Ok(value::write(to, bits, vm.slice_mut(result)?)?)
        }
    }

    "System.Convert" {
        fn FormatInBase(vm, value: i64, base: i32) -> Ref {
            vm.new_string_from(&radix::format(value, base)?)
        }

        fn ParseInBase(vm, value: Ref, base: i32, kind: i32) -> i64 {
            let text = text_of(vm, value)?;
            Ok(radix::parse((!value.is_null()).then_some(&text), base, Kind::from_code(kind)?)?)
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
            vm.afford(operation.cost(&left, &right))?;
            write_big(vm, &operation.apply(left, right)?, small)
        }

        fn CompareMagnitudes(vm, left: Ref, right: Ref) -> i32 {
            Ok(read_big(vm, 1, left)?.cmp(&read_big(vm, 1, right)?) as i32)
        }

        fn FromValue(vm, kind: i32, value: Span<u8>, small: Ptr<i64>) -> Ref {
            let value = Value::read(Kind::from_code(kind)?, vm.slice(value)?)?;
            write_big(vm, &big_integer::from_value(value)?, small)
        }

        fn ToBytes(vm, small: i64, magnitude: Ref) -> Ref {
            let bytes = read_big(vm, small, magnitude)?.to_signed_bytes_le();
            vm.new_array(&bytes)
        }

        fn ParseBytes(vm, text: Span<u16>, styles: i32, symbols: Ref, throws: bool) -> Ref {
            let styles = Styles::validate(styles, Kind::BigInteger)?;
            let text = String::from_utf16_lossy(vm.slice(text)?);
            let result = parse::parse_big(&text, styles, &symbols_of(vm, symbols)?);
            // An exponent makes much of little text, so the cost is known only now.
            let bits = if result == Err(NumberError::TooManyBits) { MAX_BITS } else { result.as_ref().map_or(0, BigInt::bits) };
            vm.afford(product_cost(bits, bits))?;
            parsed(result, throws)?.map_or(Ok(Ref::NULL), |value| vm.new_array(&value.to_signed_bytes_le()))
        }
    }
}
