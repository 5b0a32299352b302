//! The Rust types in which natives take their arguments and give their results.

use crate::{Abi, Call, Completion, Ptr, Raise, Ref, Span, Transfer};
use bytemuck::Pod;
use cilvm_ir::{Bits, NumType};
use cilvm_metadata::Primitive;

/// A type in which a native can take an argument.
pub trait Argument: Sized {
    const ABI: Abi;
    fn take(call: &mut Call) -> Result<Self, Raise>;
}

/// A type that a native can give.
pub trait Returnable {
    fn give(self, call: &mut Call) -> Result<Completion, Raise>;
}

macro_rules! scalars {
    ($($ty:ty: $primitive:ident as $wide:ty),*) => {$(
        impl Argument for $ty {
            const ABI: Abi = Abi::Scalar(<$wide>::TYPE, Some(Primitive::$primitive));

            #[inline]
            fn take(call: &mut Call) -> Result<Self, Raise> {
                call.argument()
            }
        }

        impl Returnable for $ty {
            #[inline]
            fn give(self, _: &mut Call) -> Result<Completion, Raise> {
                Ok(Completion::Value((self as $wide).bits()))
            }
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
            fn give(self, call: &mut Call) -> Result<Completion, Raise> {
                <$inner>::give($unwrap(self), call)
            }
        }
    )*};
}

wrappers! {
    [] bool: Abi::Scalar(NumType::I32, Some(Primitive::Bool)), u8, |byte| byte != 0, u8::from;
    [] Ref: Abi::Scalar(NumType::I64, Some(Primitive::Object)), u64, Ref, |object: Ref| object.0;
    [T] Ptr<T>: Abi::Scalar(NumType::I64, None), u64, Ptr::new, |pointer: Self| pointer.address;
    [T] Span<T>: Abi::Span(size_of::<T>() as u32), Struct<SpanFields>, |Struct(fields)| Span::new(fields.address, fields.length),
        |span: Self| Struct(SpanFields { address: span.address, length: span.length, padding: 0 });
}

impl Returnable for () {
    #[inline]
    fn give(self, _: &mut Call) -> Result<Completion, Raise> {
        Ok(Completion::Value(0))
    }
}

impl Returnable for Transfer {
    #[inline]
    fn give(self, _: &mut Call) -> Result<Completion, Raise> {
        Ok(Completion::Transfer(self))
    }
}

impl Returnable for Completion {
    #[inline]
    fn give(self, _: &mut Call) -> Result<Completion, Raise> {
        Ok(self)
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
    fn give(self, call: &mut Call) -> Result<Completion, Raise> {
        call.write_result(bytemuck::bytes_of(&self.0)).map(Completion::Value)
    }
}

/// A span as the guest lays it out.
#[derive(Clone, Copy, Pod, bytemuck::Zeroable)]
#[repr(C)]
struct SpanFields {
    address: u64,
    length: u32,
    padding: u32,
}

/// Defines `pub const NATIVES: NativeTable`. The class library's README shows how.
#[macro_export]
macro_rules! natives {
    ($($owner:literal { $($(#[$note:meta])* fn $name:ident($vm:tt $(, $argument:tt: $ty:ty)* $(,)?) $(-> $result:ty)? $body:block)* })*) => {
        pub const NATIVES: $crate::NativeTable = &[$(($owner, &[$($crate::Native {
            name: stringify!($name),
            params: &[$(<$ty as $crate::Argument>::ABI),*],
            function: |call| {
                $(#[$note])*
                #[inline(always)]
                #[allow(unused_variables, clippy::too_many_arguments, clippy::unnecessary_wraps)]
                fn body($vm: &mut $crate::Call<'_> $(, $argument: $ty)*) -> Result<$crate::natives!(@result $($result)?), $crate::Raise> $body
                $crate::natives!(@call call body [] $($ty,)*)
            },
        }),*])),*];
    };
    (@result) => { () };
    (@result $result:ty) => { $result };
    (@call $call:ident $body:ident [$($read:ident)*]) => { $crate::Returnable::give($body($call $(, $read)*)?, $call) };
    (@call $call:ident $body:ident [$($read:ident)*] $ty:ty, $($rest:tt)*) => {{
        let argument = <$ty as $crate::Argument>::take($call)?;
        $crate::natives!(@call $call $body [$($read)* argument] $($rest)*)
    }};
}
