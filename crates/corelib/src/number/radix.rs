//! `System.Convert`'s integers in base 2, 8, 10 and 16. Outside base 10 the text is the two's complement.

use super::error::{NumberError, Result};
use super::value::{Integer, Kind};

const INVALID_BASE: NumberError = NumberError::Argument("Invalid Base.");

pub fn format(value: i64, radix: i32) -> Result<String> {
    match radix {
        2 => Ok(format!("{value:b}")),
        8 => Ok(format!("{value:o}")),
        10 => Ok(value.to_string()),
        16 => Ok(format!("{value:x}")),
        _ => Err(INVALID_BASE),
    }
}

/// A null string is zero.
pub fn parse(text: Option<&str>, radix: i32, kind: Kind) -> Result<i64> {
    if !matches!(radix, 2 | 8 | 10 | 16) {
        return Err(INVALID_BASE);
    }
    let Some(text) = text else { return Ok(0) };
    if text.is_empty() {
        return Err(NumberError::NoText);
    }
    let negative = text.starts_with('-');
    if negative && radix != 10 {
        return Err(NumberError::Argument("String cannot contain a minus sign if the base is not 10."));
    }
    if negative && !kind.is_signed_integer() {
        return Err(NumberError::Unrepresentable(
            "The string was being parsed as an unsigned number and could not have a negative sign.",
        ));
    }
    let mut digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    if radix == 16 {
        digits = digits.strip_prefix("0x").or(digits.strip_prefix("0X")).unwrap_or(digits);
    }
    let (digits, rest) = digits.split_at(digits.find(|c: char| !c.is_digit(radix as u32)).unwrap_or(digits.len()));
    if digits.is_empty() {
        return Err(NumberError::Format("Could not find any recognizable digits."));
    }

    // .NET reads 32 or 64 bits first, and its message says which step overflowed.
    let integer = Integer { negative, magnitude: u128::from_str_radix(digits, radix as u32).unwrap_or(u128::MAX) };
    let signed = radix == 10 && kind.is_signed_integer();
    let wide = match (kind.size() == 8, signed) {
        (false, false) => Kind::UInt32,
        (false, true) => Kind::Int32,
        (true, false) => Kind::UInt64,
        (true, true) => Kind::Int64,
    };
    if !integer.fits(wide) {
        Err(NumberError::OutOfRange(wide))
    } else if !rest.is_empty() {
        Err(NumberError::Format("Additional non-parsable characters are at the end of the string."))
    } else if if signed { integer.fits(kind) } else { integer.magnitude <= kind.mask() } {
        Ok(integer.bits() as i64)
    } else {
        Err(NumberError::OutOfRange(kind))
    }
}
