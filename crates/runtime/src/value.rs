//! The machine's view of values: four classes of scalar, and structs as runs of bytes.

use cilvm_loader::{Scalar, Storage, TypeId};

/// Every argument, local and stack entry takes a whole number of slots.
pub const SLOT: u32 = 8;

/// What a scalar is in a machine register. References and pointers are `I64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
    I32,
    I64,
    F32,
    F64,
}

impl Class {
    pub const fn of(scalar: Scalar) -> Class {
        match scalar {
            Scalar::I8 | Scalar::U8 | Scalar::I16 | Scalar::U16 | Scalar::I32 => Class::I32,
            Scalar::I64 | Scalar::Ref => Class::I64,
            Scalar::F32 => Class::F32,
            Scalar::F64 => Class::F64,
        }
    }

    pub const fn scalar(self) -> Scalar {
        match self {
            Class::I32 => Scalar::I32,
            Class::I64 => Scalar::I64,
            Class::F32 => Scalar::F32,
            Class::F64 => Scalar::F64,
        }
    }

    pub const fn is_float(self) -> bool {
        matches!(self, Class::F32 | Class::F64)
    }

    /// The class that names the accumulator in which this one travels: both integer classes share one.
    pub const fn accumulator(self) -> Class {
        if self.is_float() { self } else { Class::I64 }
    }
}

/// What an entry of the evaluation stack is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Scalar(Class),
    Struct { ty: TypeId, size: u32 },
}

impl Kind {
    pub const I32: Kind = Kind::Scalar(Class::I32);
    pub const I64: Kind = Kind::Scalar(Class::I64);

    pub const fn of(storage: Storage) -> Kind {
        match storage {
            Storage::Scalar(scalar) => Kind::Scalar(Class::of(scalar)),
            Storage::Struct { ty, size } => Kind::Struct { ty, size },
        }
    }

    pub const fn storage(self) -> Storage {
        match self {
            Kind::Scalar(class) => Storage::Scalar(class.scalar()),
            Kind::Struct { ty, size } => Storage::Struct { ty, size },
        }
    }

    /// The bytes that it takes in a frame.
    pub const fn frame_size(self) -> u32 {
        self.storage().size().next_multiple_of(SLOT)
    }
}

/// The Rust type that carries a [`Class`]. As bits, a 32-bit value is zero-extended.
pub trait Value: Copy {
    const CLASS: Class;
    fn from_bits(bits: u64) -> Self;
    fn bits(self) -> u64;
}

macro_rules! values {
    ($($ty:ty: $class:ident, $from:expr, $to:expr;)*) => {$(
        impl Value for $ty {
            const CLASS: Class = Class::$class;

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

/// A guest reference: an address in guest memory, or 0. It is untrusted, and keeps nothing alive by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Ref(pub u64);

impl Ref {
    pub const NULL: Ref = Ref(0);

    pub fn is_null(self) -> bool {
        self.0 == 0
    }

    /// The address of its first field, element or character.
    pub fn data(self) -> u64 {
        self.0.wrapping_add(HEADER.into())
    }
}

/// An object starts with its type id, then the length if it is an array or a string.
pub const HEADER: u32 = 8;
pub const LENGTH_OFFSET: u32 = 4;
/// A rectangular array has a length and a lower bound for each dimension between its header and its elements.
pub const BOUNDS_SIZE: u32 = 8;
