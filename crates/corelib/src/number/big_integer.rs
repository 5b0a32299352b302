//! The arithmetic of `BigInteger`, within a size at which no one operation takes long.

use num_bigint::{BigInt, Sign};
use num_traits::{FromPrimitive, ToPrimitive, Zero};

use super::decimal::Rounding;
use super::error::{NumberError, Result};
use super::value::Value;

/// About 2.5 million decimal digits. A native cannot be interrupted, and at this size the slowest take a second.
pub const MAX_BITS: u64 = 1 << 23;

/// As `Operation` in `BigInteger.cs`.
#[derive(Clone, Copy)]
pub enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    And,
    Or,
    Xor,
    /// To the right if the count is negative.
    ShiftLeft,
}

impl Operation {
    pub fn from_code(code: i32) -> Result<Self> {
        use Operation::*;
        let all = [Add, Subtract, Multiply, Divide, Remainder, And, Or, Xor, ShiftLeft];
        all.get(code as usize).copied().ok_or(NumberError::Malformed)
    }

    /// The work beyond reading the operands.
    pub fn cost(self, left: &BigInt, right: &BigInt) -> u64 {
        match self {
            Self::Multiply | Self::Divide | Self::Remainder => product_cost(left.bits(), right.bits()),
            _ => 0,
        }
    }

    pub fn apply(self, left: BigInt, right: BigInt) -> Result<BigInt> {
        within_limit(match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => {
                check_bits((left.bits() + right.bits()).saturating_sub(1))?;
                left * right
            }
            Self::Divide | Self::Remainder if right.is_zero() => return Err(NumberError::DivideByZero),
            Self::Divide => left / right,
            Self::Remainder => left % right,
            Self::And => left & right,
            Self::Or => left | right,
            Self::Xor => left ^ right,
            Self::ShiftLeft => match right.to_i64().ok_or(NumberError::Malformed)? {
                count if count < 0 => left >> count.unsigned_abs(),
                _ if left.is_zero() => left,
                count => {
                    check_bits(left.bits() + count as u64)?;
                    left << count
                }
            },
        })
    }
}

/// Roughly the word multiplications that a product takes; division and conversion of digits take a few times as many.
pub fn product_cost(left_bits: u64, right_bits: u64) -> u64 {
    (left_bits.max(right_bits) / 64).saturating_mul((left_bits.min(right_bits) / 64).isqrt())
}

fn check_bits(bits: u64) -> Result<()> {
    if bits > MAX_BITS { Err(NumberError::TooManyBits) } else { Ok(()) }
}

pub fn within_limit(value: BigInt) -> Result<BigInt> {
    check_bits(value.bits()).map(|()| value)
}

pub fn signed(negative: bool, magnitude: impl Into<num_bigint::BigUint>) -> BigInt {
    BigInt::from_biguint(if negative { Sign::Minus } else { Sign::Plus }, magnitude.into())
}

/// Drops any fraction.
pub fn from_value(value: Value) -> Result<BigInt> {
    match value {
        Value::Big(big) => Ok(big),
        Value::Integer(integer) => Ok(signed(integer.negative, integer.magnitude)),
        Value::Decimal(decimal) => Ok(signed(decimal.negative, decimal.round(0, Rounding::ToZero).mantissa)),
        Value::Float(float) if float.is_nan() => Err(NumberError::Unrepresentable("The value is not a number.")),
        Value::Float(float) => {
            BigInt::from_f64(float).ok_or(NumberError::Unrepresentable("BigInteger cannot represent infinity."))
        }
    }
}

/// ASCII decimal digits followed by `zeros` zeros.
pub fn from_digits(digits: &[u8], zeros: u64) -> Result<BigInt> {
    check_bits((digits.len() as u64 + zeros).saturating_sub(1) * 3321 / 1000)?;
    within_limit(parse_by_halves(digits) * BigInt::from(10).pow(zeros as u32))
}

/// One digit after another would take quadratic time.
fn parse_by_halves(digits: &[u8]) -> BigInt {
    if digits.len() <= 4096 {
        return BigInt::parse_bytes(digits, 10).unwrap_or_default();
    }
    let (high, low) = digits.split_at(digits.len() / 2);
    parse_by_halves(high) * BigInt::from(10).pow(low.len() as u32) + parse_by_halves(low)
}
