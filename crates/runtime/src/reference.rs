//! References, pointers and spans of the guest. Each is only a number until a store has checked it.

use bytemuck::Pod;
use cilvm_ir::HEADER;
use cilvm_metadata::Primitive;
use std::marker::PhantomData;

/// A guest reference: an address in guest memory, or 0. It is untrusted, and keeps nothing alive by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Ref(pub u64);

impl Ref {
    /// The reference to nothing.
    pub const NULL: Ref = Ref(0);

    /// Whether it is [`Ref::NULL`].
    pub fn is_null(self) -> bool {
        self.0 == 0
    }

    /// The address of its first field, element or character.
    pub fn data(self) -> u64 {
        self.0.wrapping_add(HEADER.into())
    }
}

/// A guest pointer: `ref T`, `out T` or `T*`.
#[derive(Debug)]
pub struct Ptr<T> {
    pub address: u64,
    target: PhantomData<fn() -> T>,
}

impl<T> Ptr<T> {
    /// The pointer to a guest address.
    pub fn new(address: u64) -> Self {
        Ptr { address, target: PhantomData }
    }
}

/// A guest span. It is only a claim until [`crate::Store::slice`] has checked it.
#[derive(Debug)]
pub struct Span<T> {
    pub address: u64,
    pub length: u32,
    element: PhantomData<fn() -> T>,
}

impl<T> Span<T> {
    /// The span of `length` elements at a guest address.
    pub fn new(address: u64, length: u32) -> Self {
        Span { address, length, element: PhantomData }
    }

    /// In elements.
    pub fn len(self) -> usize {
        self.length as usize
    }

    /// Whether it has no elements.
    pub fn is_empty(self) -> bool {
        self.length == 0
    }

    /// Some of its elements. The range should lie within it.
    #[inline]
    pub fn part(self, range: std::ops::Range<usize>) -> Self {
        Span::new(self.address.wrapping_add(range.start as u64 * size_of::<T>() as u64), range.len() as u32)
    }

    /// In bytes.
    pub fn size(self) -> u64 {
        u64::from(self.length) * size_of::<T>() as u64
    }
}

macro_rules! copy_for_any_element {
    ($($name:ident),*) => {$(
        impl<T> Clone for $name<T> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<T> Copy for $name<T> {}
    )*};
}

copy_for_any_element!(Ptr, Span);

/// A type of which natives can make arrays.
pub trait ArrayElement: Pod {
    const PRIMITIVE: Primitive;
}

macro_rules! array_elements {
    ($($ty:ty: $primitive:ident),*) => {$(
        impl ArrayElement for $ty {
            const PRIMITIVE: Primitive = Primitive::$primitive;
        }
    )*};
}

array_elements!(i8: I1, u8: U1, i16: I2, u16: Char, i32: I4, u32: U4, i64: I8, u64: U8, f32: R4, f64: R8, Ref: Object);
