//! The machine's view of values: four types of number, and structs as runs of bytes.
//!
//! Values carry no tags, and a reference is a number like any other.

use crate::SLOT;
use cilvm_loader::{Scalar, Storage, TypeId};

/// What a scalar is in a machine register. References and pointers are `I64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NumType {
    I32,
    I64,
    F32,
    F64,
}

impl NumType {
    /// The type in which a scalar is computed.
    pub const fn of(scalar: Scalar) -> NumType {
        match scalar {
            Scalar::I8 | Scalar::U8 | Scalar::I16 | Scalar::U16 | Scalar::I32 => NumType::I32,
            Scalar::I64 | Scalar::Ref => NumType::I64,
            Scalar::F32 => NumType::F32,
            Scalar::F64 => NumType::F64,
        }
    }

    /// How a number of this type is stored at its full width.
    pub const fn scalar(self) -> Scalar {
        match self {
            NumType::I32 => Scalar::I32,
            NumType::I64 => Scalar::I64,
            NumType::F32 => Scalar::F32,
            NumType::F64 => Scalar::F64,
        }
    }

    /// Whether it is `F32` or `F64`.
    pub const fn is_float(self) -> bool {
        matches!(self, NumType::F32 | NumType::F64)
    }

    /// A constant of this type, for people to read.
    pub fn constant_text(self, bits: u64) -> String {
        match self {
            NumType::I32 => (bits as i32).to_string(),
            NumType::I64 => (bits as i64).to_string(),
            NumType::F32 => format!("{:?}", <f32 as Bits>::from_bits(bits)),
            NumType::F64 => format!("{:?}", f64::from_bits(bits)),
        }
    }

    /// The type that names the accumulator in which this one travels: both integer types share one.
    pub const fn accumulator(self) -> NumType {
        if self.is_float() { self } else { NumType::I64 }
    }
}

/// What an entry of the evaluation stack is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Scalar(NumType),
    Struct { ty: TypeId, size: u32 },
}

impl Kind {
    /// An `int32`, or anything narrower.
    pub const I32: Kind = Kind::Scalar(NumType::I32);
    /// An `int64`, a native integer, a pointer or a reference.
    pub const I64: Kind = Kind::Scalar(NumType::I64);

    /// What a value that is stored like this becomes on the stack.
    pub const fn of(storage: Storage) -> Kind {
        match storage {
            Storage::Scalar(scalar) => Kind::Scalar(NumType::of(scalar)),
            Storage::Struct { ty, size } => Kind::Struct { ty, size },
        }
    }

    /// How it is stored at its full width.
    pub const fn storage(self) -> Storage {
        match self {
            Kind::Scalar(num_type) => Storage::Scalar(num_type.scalar()),
            Kind::Struct { ty, size } => Storage::Struct { ty, size },
        }
    }

    /// The bytes that it takes in a frame.
    pub const fn frame_size(self) -> u32 {
        self.storage().size().next_multiple_of(SLOT)
    }
}

/// The Rust type that carries a [`NumType`]. As bits, a 32-bit value is zero-extended.
pub trait Bits: Copy + sealed::Sealed {
    /// The type that it carries.
    const TYPE: NumType;
    /// Ignores the upper half if it is 32 bits wide.
    fn from_bits(bits: u64) -> Self;
    /// The inverse of [`Bits::from_bits`].
    fn bits(self) -> u64;
}

/// Handlers read and write a `Bits` by its size, so there must be no others.
mod sealed {
    pub trait Sealed {}
}

macro_rules! values {
    ($($ty:ty: $num_type:ident, $from:expr, $to:expr;)*) => {$(
        impl sealed::Sealed for $ty {}

        impl Bits for $ty {
            const TYPE: NumType = NumType::$num_type;

            #[inline(always)]
            fn from_bits(bits: u64) -> Self {
                $from(bits)
            }

            #[inline(always)]
            fn bits(self) -> u64 {
                $to(self)
            }
        }
    )*};
}

values! {
    i32: I32, |bits| bits as i32, |value| value as u32 as u64;
    i64: I64, |bits| bits as i64, |value| value as u64;
    f32: F32, |bits| f32::from_bits(bits as u32), |value: f32| value.to_bits() as u64;
    f64: F64, f64::from_bits, f64::to_bits;
}
