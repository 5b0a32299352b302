//! The Rust types in which natives take their arguments and give their results.

use crate::{Call, Class, Kind, Raise, Ref, Value};
use bytemuck::Pod;
use cilvm_metadata::Primitive;
use std::marker::PhantomData;

/// What a native expects of one argument.
#[derive(Clone, Copy, Debug)]
pub enum Abi {
    /// With the type that it suits best, or `None` for a pointer.
    Scalar(Class, Option<Primitive>),
    /// With the size of an element.
    Span(u32),
    Struct(u32),
}

impl Abi {
    /// `None` if an argument of this kind cannot be passed as `self`; otherwise higher is better.
    pub(super) fn closeness(self, kind: Kind, primitive: Option<Primitive>, element_size: Option<u32>) -> Option<u32> {
        match (self, kind) {
            (Abi::Scalar(wanted, best), Kind::Scalar(class)) if wanted == class => Some((best == primitive).into()),
            (Abi::Span(wanted), Kind::Struct { size: 16, .. }) => Some(2 * u32::from(element_size == Some(wanted))),
            (Abi::Struct(wanted), _) if wanted == kind.storage().size() => Some(element_size.is_none().into()),
            _ => None,
        }
    }
}

pub trait Argument: Sized {
    const ABI: Abi;
    fn take(call: &mut Call) -> Result<Self, Raise>;
}

pub trait Returnable {
    fn give(self, call: &mut Call) -> Result<u64, Raise>;
}

/// A type of which natives can make arrays.
pub trait ArrayElement: Pod {
    const PRIMITIVE: Primitive;
}

macro_rules! scalars {
    ($($ty:ty: $primitive:ident as $wide:ty),*) => {$(
        impl Argument for $ty {
            const ABI: Abi = Abi::Scalar(<$wide>::CLASS, Some(Primitive::$primitive));

            #[inline]
            fn take(call: &mut Call) -> Result<Self, Raise> {
                call.argument()
            }
        }

        impl Returnable for $ty {
            #[inline]
            fn give(self, _: &mut Call) -> Result<u64, Raise> {
                Ok((self as $wide).bits())
            }
        }

        impl ArrayElement for $ty {
            const PRIMITIVE: Primitive = Primitive::$primitive;
        }
    )*};
}

scalars!(i8: I1 as i32, u8: U1 as i32, i16: I2 as i32, u16: Char as i32, i32: I4 as i32, u32: U4 as i32);
scalars!(i64: I8 as i64, u64: U8 as i64, f32: R4 as f32, f64: R8 as f64);

/// Implements both traits for a type that travels as another.
macro_rules! wrappers {
    ($([$($generics:tt)*] $ty:ty: $abi:expr, $inner:ty, $wrap:expr, $unwrap:expr;)*) => {$(
        impl<$($generics)*> Argument for $ty {
            const ABI: Abi = $abi;

            #[inline]
            fn take(call: &mut Call) -> Result<Self, Raise> {
                <$inner>::take(call).map($wrap)
            }
        }

        impl<$($generics)*> Returnable for $ty {
            #[inline]
            fn give(self, call: &mut Call) -> Result<u64, Raise> {
                <$inner>::give($unwrap(self), call)
            }
        }
    )*};
}

wrappers! {
    [] bool: Abi::Scalar(Class::I32, Some(Primitive::Bool)), u8, |byte| byte != 0, u8::from;
    [] Ref: Abi::Scalar(Class::I64, Some(Primitive::Object)), u64, Ref, |object: Ref| object.0;
    [T] Ptr<T>: Abi::Scalar(Class::I64, None), u64, Ptr::new, |pointer: Self| pointer.address;
    [T] Span<T>: Abi::Span(size_of::<T>() as u32), Struct<SpanFields>, |Struct(fields)| Span::new(fields.address, fields.length),
        |span: Self| Struct(SpanFields { address: span.address, length: span.length, padding: 0 });
}

impl ArrayElement for Ref {
    const PRIMITIVE: Primitive = Primitive::Object;
}

impl Returnable for () {
    #[inline]
    fn give(self, _: &mut Call) -> Result<u64, Raise> {
        Ok(0)
    }
}

/// A guest struct, passed by value.
#[derive(Clone, Copy, Debug)]
pub struct Struct<T>(pub T);

impl<T: Pod> Argument for Struct<T> {
    const ABI: Abi = Abi::Struct(size_of::<T>() as u32);

    #[inline]
    fn take(call: &mut Call) -> Result<Self, Raise> {
        call.argument().map(Struct)
    }
}

impl<T: Pod> Returnable for Struct<T> {
    #[inline]
    fn give(self, call: &mut Call) -> Result<u64, Raise> {
        call.write_result(bytemuck::bytes_of(&self.0))
    }
}

/// A guest pointer: `ref T`, `out T` or `T*`.
#[derive(Debug)]
pub struct Ptr<T> {
    pub address: u64,
    target: PhantomData<fn() -> T>,
}

impl<T> Ptr<T> {
    pub fn new(address: u64) -> Self {
        Ptr { address, target: PhantomData }
    }
}

/// A guest span. It is only a claim until [`crate::Machine::slice`] has checked it.
#[derive(Debug)]
pub struct Span<T> {
    pub address: u64,
    pub length: u32,
    element: PhantomData<fn() -> T>,
}

#[derive(Clone, Copy, Pod, bytemuck::Zeroable)]
#[repr(C)]
struct SpanFields {
    address: u64,
    length: u32,
    padding: u32,
}

impl<T> Span<T> {
    pub fn new(address: u64, length: u32) -> Self {
        Span { address, length, element: PhantomData }
    }

    pub fn len(self) -> usize {
        self.length as usize
    }

    pub fn is_empty(self) -> bool {
        self.length == 0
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
