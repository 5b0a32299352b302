//! The arithmetic of `BigInteger`.

use cilvm_runtime::{Meter, Store};
use num_bigint::{BigInt, Sign};
use num_traits::{FromPrimitive, ToPrimitive, Zero};

use super::decimal::Rounding;
use super::error::{NumberError, Result};
use super::long_arithmetic;
use super::value::Value;

/// About 2.5 million decimal digits. At this size a sum or a shift, which cannot be stopped, takes a millisecond.
pub const MAX_BITS: u64 = 1 << 23;

/// How many times its own size a number can take in the host's memory while it is worked on.
pub const ARITHMETIC_COPIES: usize = 12;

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

    pub fn apply(self, meter: &Meter, left: BigInt, right: BigInt) -> Result<BigInt> {
        let signs_differ = left.sign() != right.sign();
        let divide = || long_arithmetic::divide(meter, left.magnitude(), right.magnitude());
        within_limit(match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => {
                check_bits((left.bits() + right.bits()).saturating_sub(1))?;
                signed(signs_differ, long_arithmetic::multiply(meter, left.magnitude(), right.magnitude())?)
            }
            Self::Divide | Self::Remainder if right.is_zero() => return Err(NumberError::DivideByZero),
            Self::Divide => signed(signs_differ, divide()?.0),
            Self::Remainder => signed(left.sign() == Sign::Minus, divide()?.1),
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

pub fn check_bits(bits: u64) -> Result<()> {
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
pub fn from_digits(vm: &Store, digits: &[u8], zeros: u64) -> Result<BigInt> {
    let bits = (digits.len() as u64 + zeros).saturating_sub(1) * 3321 / 1000;
    check_bits(bits)?;
    vm.check_size(bits as usize / 8 * ARITHMETIC_COPIES).map_err(NumberError::Raised)?;
    let meter = vm.meter();
    let scale = long_arithmetic::power_of_ten(meter, zeros as usize)?;
    within_limit(long_arithmetic::multiply(meter, &long_arithmetic::parse(meter, digits)?, &scale)?.into())
}
