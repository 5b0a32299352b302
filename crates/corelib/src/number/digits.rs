//! A number as decimal digits: what formatting lays out and parsing gathers.

use cilvm_runtime::{Meter, Stop};
use smallvec::SmallVec;

use super::value::{Kind, Value};
use super::{half, long_arithmetic};

/// No double has more digits than this, significant or after the point.
pub const MAX_FLOAT_DIGITS: usize = 1100;

/// How many digits a format shows.
#[derive(Clone, Copy)]
pub enum Precision {
    /// All of an exact number; of a float, the fewest that identify it.
    Shortest,
    Significant(usize),
    Decimals(usize),
}

/// `0.digits * 10^point`.
#[derive(Default)]
pub struct Digits {
    pub negative: bool,
    /// ASCII, without leading zeros, so none at all for zero.
    pub digits: SmallVec<[u8; 48]>,
    pub point: i64,
    /// Whether a zero keeps its sign: that of a float does, and one parsed with a decimal point.
    pub signed_zero: bool,
}

impl Digits {
    /// A float is rounded from its exact binary value, ties to even; the others round ties away from zero.
    pub fn of(meter: &Meter, value: &Value, kind: Kind, precision: Precision) -> Result<Self, Stop> {
        let mut number = match value {
            Value::Float(float) => Self::of_float(*float, kind, precision),
            Value::Integer(integer) => Self::read(integer.negative, itoa::Buffer::new().format(integer.magnitude)),
            Value::Big(big) => {
                let mut text = String::new();
                long_arithmetic::print(meter, big.magnitude(), 0, &mut text)?;
                Self::read(big.sign() == num_bigint::Sign::Minus, &text)
            }
            Value::Decimal(decimal) => {
                let whole = Self::read(decimal.negative, itoa::Buffer::new().format(decimal.mantissa));
                Self { point: whole.point - i64::from(decimal.scale), ..whole }
            }
        };
        number.signed_zero = kind.is_float();
        number.round(match precision {
            Precision::Shortest => i64::MAX,
            Precision::Significant(count) => count as i64,
            Precision::Decimals(count) => number.point + count as i64,
        });
        Ok(number)
    }

    fn of_float(value: f64, kind: Kind, precision: Precision) -> Self {
        let (negative, value) = (value.is_sign_negative(), value.abs());
        let significant =
            |count: usize| Self::read(negative, &format!("{value:.*e}", count.clamp(1, MAX_FLOAT_DIGITS) - 1));
        match (precision, kind) {
            (Precision::Significant(count), _) => significant(count),
            (Precision::Decimals(count), _) => {
                Self::read(negative, &format!("{value:.*}", count.min(MAX_FLOAT_DIGITS)))
            }
            (Precision::Shortest, Kind::Half) => (1..5)
                .map(significant)
                .find(|number| half::from_f64(number.magnitude()) == half::from_f64(value))
                .unwrap_or_else(|| significant(5)),
            (Precision::Shortest, Kind::Single) => Self::read(negative, ryu::Buffer::new().format(value as f32)),
            (Precision::Shortest, _) => Self::read(negative, ryu::Buffer::new().format(value)),
        }
    }

    /// From an unsigned number as Rust prints it.
    fn read(negative: bool, text: &str) -> Self {
        let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let mut number = Self { negative, point: exponent.parse().unwrap_or(0), ..Self::default() };
        whole.bytes().for_each(|digit| number.push(digit, false));
        fraction.bytes().for_each(|digit| number.push(digit, true));
        number
    }

    pub fn push(&mut self, digit: u8, in_fraction: bool) {
        if digit == b'0' && self.is_zero() {
            self.point -= i64::from(in_fraction);
        } else {
            self.digits.push(digit);
            self.point += i64::from(!in_fraction);
        }
    }

    pub fn is_zero(&self) -> bool {
        self.digits.is_empty()
    }

    pub fn count(&self) -> i64 {
        self.digits.len() as i64
    }

    /// Zeros stretch without end on both sides.
    pub fn at(&self, index: i64) -> char {
        self.digits.get(index as usize).map_or('0', |&digit| digit.into())
    }

    /// Keeps `count` digits, rounding half away from zero, and drops trailing zeros.
    pub fn round(&mut self, count: i64) {
        let up = self.at(count) >= '5';
        self.digits.truncate(count.max(0) as usize);
        while self.digits.last() == Some(if up { &b'9' } else { &b'0' }) {
            self.digits.pop();
        }
        match self.digits.last_mut() {
            Some(last) => *last += u8::from(up),
            None if up => self.push(b'1', false),
            None => (self.point, self.negative) = (0, self.negative && self.signed_zero),
        }
    }

    /// The nearest float.
    pub fn magnitude<F: std::str::FromStr + Default>(&self) -> F {
        format!("0.{}e{}", String::from_utf8_lossy(&self.digits), self.point).parse().unwrap_or_default()
    }
}
