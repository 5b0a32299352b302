//! A number of any type, read from and written to the bytes that the guest holds it in.

use num_bigint::BigInt;

use super::decimal::Decimal;
use super::error::{NumberError, Result};
use super::{big_integer, half};

/// As `NumberType` in `Number.Text.cs`, which counts from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    SByte,
    Byte,
    Int16,
    UInt16,
    Int32,
    UInt32,
    Int64,
    UInt64,
    Int128,
    UInt128,
    Char,
    Half,
    Single,
    Double,
    Decimal,
    BigInteger,
}

/// Each kind in order, with its size in bytes and what an overflow message calls it.
const KINDS: [(Kind, usize, &str); 16] = [
    (Kind::SByte, 1, "a signed byte"),
    (Kind::Byte, 1, "an unsigned byte"),
    (Kind::Int16, 2, "an Int16"),
    (Kind::UInt16, 2, "a UInt16"),
    (Kind::Int32, 4, "an Int32"),
    (Kind::UInt32, 4, "a UInt32"),
    (Kind::Int64, 8, "an Int64"),
    (Kind::UInt64, 8, "a UInt64"),
    (Kind::Int128, 16, "an Int128"),
    (Kind::UInt128, 16, "a UInt128"),
    (Kind::Char, 2, "a character"),
    (Kind::Half, 2, "a Half"),
    (Kind::Single, 4, "a Single"),
    (Kind::Double, 8, "a Double"),
    (Kind::Decimal, 16, "a Decimal"),
    (Kind::BigInteger, 16, "a BigInteger"),
];

impl Kind {
    pub fn from_code(code: i32) -> Result<Self> {
        KINDS.get((code as usize).wrapping_sub(1)).map(|row| row.0).ok_or(NumberError::Malformed)
    }

    pub fn size(self) -> usize {
        KINDS[self as usize].1
    }

    pub fn noun(self) -> &'static str {
        KINDS[self as usize].2
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::Half | Self::Single | Self::Double)
    }

    pub fn is_signed_integer(self) -> bool {
        matches!(self, Self::SByte | Self::Int16 | Self::Int32 | Self::Int64 | Self::Int128)
    }

    /// Ones in all the bits of the type.
    pub fn mask(self) -> u128 {
        u128::MAX >> (128 - 8 * self.size())
    }

    /// The greatest magnitude that an integer type holds on one side of zero.
    pub fn limit(self, negative: bool) -> u128 {
        match (self.is_signed_integer(), negative) {
            (true, _) => (self.mask() >> 1) + u128::from(negative),
            (false, true) => 0,
            (false, false) => self.mask(),
        }
    }
}

/// Wide enough for every integer type but `BigInteger`.
#[derive(Clone, Copy, Debug)]
pub struct Integer {
    pub negative: bool,
    pub magnitude: u128,
}

impl Integer {
    pub fn fits(self, kind: Kind) -> bool {
        self.magnitude <= kind.limit(self.negative)
    }

    /// The two's complement.
    pub fn bits(self) -> u128 {
        if self.negative { self.magnitude.wrapping_neg() } else { self.magnitude }
    }
}

#[derive(Debug)]
pub enum Value {
    Integer(Integer),
    Float(f64),
    Decimal(Decimal),
    Big(BigInt),
}

impl Value {
    pub fn read(kind: Kind, bytes: &[u8]) -> Result<Self> {
        if kind == Kind::BigInteger {
            big_integer::check_bits(bytes.len().saturating_sub(1) as u64 * 8)?;
            return big_integer::within_limit(BigInt::from_signed_bytes_le(bytes)).map(Self::Big);
        }
        let mut padded = [0; 16];
        padded[..kind.size()].copy_from_slice(bytes.get(..kind.size()).ok_or(NumberError::Malformed)?);
        let bits = u128::from_le_bytes(padded);
        Ok(match kind {
            Kind::Half => Self::Float(half::to_f64(bits as u16)),
            Kind::Single => Self::Float(f32::from_bits(bits as u32).into()),
            Kind::Double => Self::Float(f64::from_bits(bits as u64)),
            Kind::Decimal => Self::Decimal(Decimal::from_bits(bits)),
            _ => {
                let negative = bits > kind.limit(false);
                let magnitude = if negative { bits.wrapping_neg() & kind.mask() } else { bits };
                Self::Integer(Integer { negative, magnitude })
            }
        })
    }
}

/// The bits of the float of that kind which is nearest to `value`.
pub fn float_bits(kind: Kind, value: f64) -> u128 {
    match kind {
        Kind::Half => half::from_f64(value).into(),
        Kind::Single => (value as f32).to_bits().into(),
        _ => value.to_bits().into(),
    }
}

pub fn write(kind: Kind, bits: u128, destination: &mut [u8]) -> Result<()> {
    let destination = destination.get_mut(..kind.size()).ok_or(NumberError::Malformed)?;
    destination.copy_from_slice(&bits.to_le_bytes()[..kind.size()]);
    Ok(())
}
