//! Conversion between any two numeric types.

use num_bigint::{BigInt, Sign};
use num_traits::ToPrimitive;

use super::decimal::{Decimal, MAX_MANTISSA, Rounding};
use super::error::{NumberError, Result};
use super::value::{Integer, Kind, Value, float_bits};

/// What becomes of a value that is out of range. As `Conversion` in `Number.Arithmetic.cs`.
#[derive(Clone, Copy, PartialEq)]
pub enum Conversion {
    Checked,
    Saturating,
    /// Integers wrap; the others saturate.
    Truncating,
    /// `System.Convert`'s: checked, with fractions rounded to even.
    Rounding,
}

impl Conversion {
    pub fn from_code(code: i32) -> Result<Self> {
        let all = [Self::Checked, Self::Saturating, Self::Truncating, Self::Rounding];
        all.get(code as usize).copied().ok_or(NumberError::Malformed)
    }

    fn saturates(self) -> bool {
        matches!(self, Self::Saturating | Self::Truncating)
    }
}

/// The bits of `value`, a `from`, as a `to`.
pub fn convert(value: &Value, from: Kind, to: Kind, mode: Conversion) -> Result<u128> {
    match (value, to) {
        (Value::Integer(integer), Kind::Single) if from.size() <= 8 => {
            // By way of a double it would be rounded twice.
            Ok(float_bits(to, signed(integer.negative, (integer.magnitude as f32).into())))
        }
        _ if to.is_float() => Ok(float_bits(to, to_f64(value))),
        (_, Kind::Decimal) => to_decimal(value, from, mode).map(Decimal::to_bits),
        _ => to_integer(value, to, mode),
    }
}

fn signed(negative: bool, magnitude: f64) -> f64 {
    if negative { -magnitude } else { magnitude }
}

fn to_f64(value: &Value) -> f64 {
    match value {
        Value::Integer(integer) => signed(integer.negative, integer.magnitude as f64),
        Value::Float(float) => *float,
        Value::Decimal(decimal) => signed(decimal.negative, decimal.magnitude_as_f64()),
        Value::Big(big) => {
            // .NET drops the bits that do not fit, without rounding.
            let dropped = big.bits().saturating_sub(f64::MANTISSA_DIGITS.into());
            let leading = (big.magnitude() >> dropped).to_f64().unwrap_or(f64::INFINITY);
            signed(big.sign() == Sign::Minus, libm::scalbn(leading, dropped as i32))
        }
    }
}

fn to_decimal(value: &Value, from: Kind, mode: Conversion) -> Result<Decimal> {
    let (negative, whole) = whole_part(value, mode);
    let decimal = match *value {
        Value::Decimal(decimal) => Some(decimal),
        Value::Float(float) if float.is_nan() && mode.saturates() => Some(Decimal { scale: 1, ..Decimal::default() }),
        Value::Float(float) => Decimal::from_float(float, if from == Kind::Double { 15 } else { 7 }),
        _ => whole.filter(|&whole| whole <= MAX_MANTISSA).map(|mantissa| Decimal { negative, mantissa, scale: 0 }),
    };
    let saturated = mode.saturates().then_some(Decimal { negative, mantissa: MAX_MANTISSA, scale: 0 });
    decimal.or(saturated).ok_or(NumberError::OutOfRange(Kind::Decimal))
}

/// The sign, and the magnitude without its fraction if that is a number below 2^128.
fn whole_part(value: &Value, mode: Conversion) -> (bool, Option<u128>) {
    let rounds = mode == Conversion::Rounding;
    match value {
        Value::Integer(integer) => (integer.negative, Some(integer.magnitude)),
        Value::Float(float) => (*float < 0.0, if rounds { float.round_ties_even() } else { *float }.abs().to_u128()),
        Value::Decimal(decimal) => {
            let rounding = if rounds { Rounding::ToEven } else { Rounding::ToZero };
            (decimal.negative, Some(decimal.round(0, rounding).mantissa))
        }
        Value::Big(big) => (big.sign() == Sign::Minus, big.magnitude().to_u128()),
    }
}

fn to_integer(value: &Value, to: Kind, mode: Conversion) -> Result<u128> {
    let (negative, magnitude) = whole_part(value, mode);
    if let Some(integer) = magnitude.map(|magnitude| Integer { negative, magnitude }).filter(|whole| whole.fits(to)) {
        return Ok(integer.bits());
    }
    match (value, mode) {
        (Value::Integer(integer), Conversion::Truncating) => Ok(integer.bits()),
        (Value::Big(big), Conversion::Truncating) => Ok((big & BigInt::from(u128::MAX)).to_u128().unwrap_or(0)),
        (Value::Float(float), _) if float.is_nan() && mode.saturates() => Ok(0),
        _ if mode.saturates() => Ok(Integer { negative, magnitude: to.limit(negative) }.bits()),
        _ => Err(overflow(value, to, mode)),
    }
}

/// .NET names the type, except where it leaves the check to a `conv.ovf` instruction.
fn overflow(value: &Value, to: Kind, mode: Conversion) -> NumberError {
    match value {
        Value::Decimal(_) => NumberError::OutOfRange(to),
        Value::Big(big) if big.bits() > 31 => NumberError::OutOfRange(to),
        Value::Float(_) if to.size() == 8 => NumberError::Overflow,
        Value::Float(float) if mode == Conversion::Rounding && to.size() < 4 && float.to_i32().is_none() => {
            NumberError::OutOfRange(Kind::Int32)
        }
        _ if mode == Conversion::Rounding => NumberError::OutOfRange(to),
        _ => NumberError::Overflow,
    }
}
