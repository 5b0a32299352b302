//! `System.Decimal`. Each result is the exact one, rounded once to even so that it fits.

use std::cmp::Ordering;

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::error::{NumberError, Result};
use super::value::Kind;

pub const MAX_MANTISSA: u128 = (1 << 96) - 1;
pub const MAX_SCALE: u32 = 28;
const OVERFLOW: NumberError = NumberError::OutOfRange(Kind::Decimal);

/// `mantissa / 10^scale`. Trailing zeros and the sign of zero are kept, as in .NET.
#[derive(Clone, Copy, Debug, Default)]
pub struct Decimal {
    pub negative: bool,
    pub mantissa: u128,
    pub scale: u32,
}

/// As `MidpointRounding`.
#[derive(Clone, Copy)]
pub enum Rounding {
    ToEven,
    AwayFromZero,
    ToZero,
    ToNegativeInfinity,
    ToPositiveInfinity,
}

impl Rounding {
    pub fn from_code(code: i32) -> Result<Self> {
        let all = [Self::ToEven, Self::AwayFromZero, Self::ToZero, Self::ToNegativeInfinity, Self::ToPositiveInfinity];
        all.get(code as usize).copied().ok_or(NumberError::Malformed)
    }
}

fn power_of_ten(exponent: u32) -> u128 {
    10u128.pow(exponent)
}

/// Whether a quotient goes up, given how its remainder compares with half the divisor.
fn rounds_up_to_even(quotient: u128, remainder_to_half: Ordering) -> bool {
    remainder_to_half.is_gt() || (remainder_to_half.is_eq() && quotient % 2 == 1)
}

impl Decimal {
    /// The guest's layout: 32 bits of sign and scale, the high 32 bits of the mantissa, then its low 64.
    pub fn from_bits(bits: u128) -> Self {
        let mantissa = u128::from((bits >> 32) as u32) << 64 | bits >> 64;
        Self { negative: (bits as i32) < 0, mantissa, scale: u32::from((bits >> 16) as u8).min(MAX_SCALE) }
    }

    pub fn to_bits(self) -> u128 {
        self.mantissa << 64
            | (self.mantissa >> 64) << 32
            | u128::from(u32::from(self.negative) << 31 | self.scale << 16)
    }

    /// Drops as few digits as it must. `inexact` says that digits beyond the last one are not all zero.
    pub fn fit(negative: bool, mut mantissa: u128, mut scale: u32, mut inexact: bool) -> Result<Self> {
        let mut dropped = 0;
        while mantissa > MAX_MANTISSA || scale > MAX_SCALE {
            scale = scale.checked_sub(1).ok_or(OVERFLOW)?;
            inexact |= dropped != 0;
            (mantissa, dropped) = (mantissa / 10, mantissa % 10);
        }
        if rounds_up_to_even(mantissa, (dropped, inexact).cmp(&(5, false))) {
            return Self::fit(negative, mantissa + 1, scale, false);
        }
        Ok(Self { negative, mantissa, scale })
    }

    fn fit_wide(negative: bool, mantissa: BigUint, scale: u32) -> Result<Self> {
        // Enough digits to get below 2^128, and few enough that `fit` still has one to drop.
        let surplus = mantissa.bits().saturating_sub(128).div_ceil(3) as u32;
        let divisor = power_of_ten(surplus);
        let kept = (&mantissa / divisor).to_u128().ok_or(OVERFLOW)?;
        Self::fit(negative, kept, scale.checked_sub(surplus).ok_or(OVERFLOW)?, !(mantissa % divisor).is_zero())
    }

    fn mantissa_at(self, scale: u32) -> Option<u128> {
        self.mantissa.checked_mul(power_of_ten(scale - self.scale))
    }

    fn wide_mantissa_at(self, scale: u32) -> BigUint {
        BigUint::from(self.mantissa) * power_of_ten(scale - self.scale)
    }

    fn compare_magnitude(self, other: Self) -> Ordering {
        // At most one side is scaled up, and if that overflows it is the greater.
        let scale = self.scale.max(other.scale);
        self.mantissa_at(scale).unwrap_or(u128::MAX).cmp(&other.mantissa_at(scale).unwrap_or(u128::MAX))
    }

    pub fn compare(self, other: Self) -> Ordering {
        match (self.negative && self.mantissa != 0, other.negative && other.mantissa != 0) {
            (false, false) => self.compare_magnitude(other),
            (true, true) => other.compare_magnitude(self),
            (negative, other_negative) => other_negative.cmp(&negative),
        }
    }

    pub fn add(self, other: Self) -> Result<Self> {
        let scale = self.scale.max(other.scale);
        // A sum of zero has the sign of the operand with the smaller scale, the larger if both are zero, or else the first.
        let by_scale = if self.mantissa == 0 { self.scale.cmp(&other.scale) } else { other.scale.cmp(&self.scale) };
        let order = self.compare_magnitude(other).then(by_scale);
        let (large, small) = if order.is_lt() { (other, self) } else { (self, other) };
        let adds = large.negative == small.negative;
        if let (Some(a), Some(b)) = (large.mantissa_at(scale), small.mantissa_at(scale))
            && let Some(sum) = if adds { a.checked_add(b) } else { a.checked_sub(b) }
        {
            return Self::fit(large.negative, sum, scale, false);
        }
        let (a, b) = (large.wide_mantissa_at(scale), small.wide_mantissa_at(scale));
        Self::fit_wide(large.negative, if adds { a + b } else { a - b }, scale)
    }

    pub fn multiply(self, other: Self) -> Result<Self> {
        let (negative, scale) = (self.negative != other.negative, self.scale + other.scale);
        // .NET keeps the sign and scale of a zero product only on its path for 32-bit operands.
        let short = self.mantissa | other.mantissa <= u32::MAX.into();
        match self.mantissa.checked_mul(other.mantissa) {
            Some(0) if !short => Ok(Self::default()),
            Some(_) if short && scale > MAX_SCALE + 19 => Ok(Self::default()),
            Some(product) => Self::fit(negative, product, scale, false),
            None => Self::fit_wide(negative, BigUint::from(self.mantissa) * other.mantissa, scale),
        }
    }

    pub fn divide(self, other: Self) -> Result<Self> {
        let divisor = other.mantissa;
        let mut quotient = self.mantissa.checked_div(divisor).ok_or(NumberError::DivideByZero)?;
        let mut remainder = self.mantissa % divisor;
        let mut scale = self.scale as i32 - other.scale as i32;
        let exact = remainder == 0;
        while scale < 0 || (remainder != 0 && scale < MAX_SCALE as i32) {
            let longer = quotient * 10 + remainder * 10 / divisor;
            if longer > MAX_MANTISSA {
                break;
            }
            (quotient, remainder, scale) = (longer, remainder * 10 % divisor, scale + 1);
        }
        quotient += u128::from(rounds_up_to_even(quotient, (remainder * 2).cmp(&divisor)));
        let scale = u32::try_from(scale).map_err(|_| OVERFLOW)?;
        let result = Self::fit(self.negative != other.negative, quotient, scale, false)?;
        Ok(if exact { result } else { result.without_trailing_zeros() })
    }

    pub fn remainder(self, other: Self) -> Result<Self> {
        if other.mantissa == 0 {
            return Err(NumberError::DivideByZero);
        }
        if self.compare_magnitude(other).is_lt() {
            return Ok(self);
        }
        let scale = self.scale.max(other.scale);
        Self::fit_wide(self.negative, self.wide_mantissa_at(scale) % other.wide_mantissa_at(scale), scale)
    }

    pub fn round(self, scale: u32, rounding: Rounding) -> Self {
        if scale >= self.scale {
            return self;
        }
        let divisor = power_of_ten(self.scale - scale);
        let (quotient, remainder) = (self.mantissa / divisor, self.mantissa % divisor);
        let up = match rounding {
            Rounding::ToEven => rounds_up_to_even(quotient, (remainder * 2).cmp(&divisor)),
            Rounding::AwayFromZero => remainder * 2 >= divisor,
            Rounding::ToZero => false,
            Rounding::ToNegativeInfinity => remainder != 0 && self.negative,
            Rounding::ToPositiveInfinity => remainder != 0 && !self.negative,
        };
        Self { mantissa: quotient + u128::from(up), scale, ..self }
    }

    pub fn without_trailing_zeros(mut self) -> Self {
        while self.scale > 0 && self.mantissa.is_multiple_of(10) {
            self.mantissa /= 10;
            self.scale -= 1;
        }
        self
    }

    /// With .NET's three roundings, so not always the nearest double.
    pub fn magnitude_as_f64(self) -> f64 {
        let (high, low) = (self.mantissa >> 64 << 64, self.mantissa as u64);
        (low as f64 + high as f64) / power_of_ten(self.scale) as f64
    }

    /// Keeps `precision` significant digits, scaling in floating point as .NET does.
    pub fn from_float(value: f64, precision: u32) -> Option<Self> {
        let binary_exponent = libm::ilogb(value).saturating_add(1);
        if !value.is_finite() || binary_exponent > 96 {
            return None;
        }
        if binary_exponent < -94 {
            return Some(Self::default());
        }
        let decimal_exponent = (f64::from(binary_exponent) * std::f64::consts::LOG10_2).floor() as i32;
        let mut scale = (precision as i32 - 1 - decimal_exponent).min(MAX_SCALE as i32);
        if scale == -1 && value.abs() < power_of_ten(precision) as f64 {
            scale = 0;
        }
        let factor = power_of_ten(scale.unsigned_abs()) as f64;
        let mut scaled = if scale < 0 { value.abs() / factor } else { value.abs() * factor };
        if scaled < power_of_ten(precision - 1) as f64 && scale < MAX_SCALE as i32 {
            scaled *= 10.0;
            scale += 1;
        }
        match scaled.round_ties_even() as u128 * power_of_ten((-scale).max(0) as u32) {
            0 => Some(Self::default()),
            mantissa => {
                // One zero stays if rounding has made an extra digit, so that `0.01f` becomes 0.010.
                let scale = scale.max(0) as u32;
                let most = scale.min(precision - 1);
                let zeros = (1..=most).take_while(|&count| mantissa % power_of_ten(count) == 0).count() as u32;
                Self::fit(value < 0.0, mantissa / power_of_ten(zeros), scale - zeros, false).ok()
            }
        }
    }
}
