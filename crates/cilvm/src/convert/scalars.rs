//! Numbers, `bool` and `()`.

use super::{Form, FromGuest, GuestReader, GuestType, GuestWriter, ToGuest};
use crate::Result;
use cilvm_loader::Loader;
use cilvm_metadata::Primitive::*;
use cilvm_runtime::{Bits as _, Ptr};

/// `$stored` is the type in memory, and `$wide` the type in a frame.
macro_rules! scalars {
    ($($ty:ty: $primitives:pat, $stored:ty, $wide:ty, $from_stored:expr;)*) => {$(
        impl ToGuest for $ty {
            #[inline]
            fn fits(_: &Loader, guest: GuestType) -> bool {
                matches!(guest.form, Form::Scalar($primitives))
            }

            #[inline(always)]
            fn pass(&self, _: &mut GuestWriter, _: GuestType, _: u64) -> Result<u64> {
                Ok((*self as $wide).bits())
            }

            #[inline]
            fn store(&self, writer: &mut GuestWriter, _: GuestType, address: u64) -> Result<()> {
                Ok(writer.store.write(Ptr::new(address), *self as $stored)?)
            }
        }

        impl FromGuest for $ty {
            #[inline]
            fn fits(loader: &Loader, guest: GuestType) -> bool {
                <Self as ToGuest>::fits(loader, guest)
            }

            #[inline(always)]
            fn load(reader: &mut GuestReader, _: GuestType, address: u64) -> Result<Self> {
                Ok($from_stored(reader.store.read::<$stored>(Ptr::new(address))?))
            }
        }
    )*};
}

scalars! {
    bool: Bool, u8, i32, |byte| byte != 0;
    i8: I1, i8, i32, i8::from;
    u8: U1, u8, i32, u8::from;
    i16: I2, i16, i32, i16::from;
    u16: U2 | Char, u16, i32, u16::from;
    i32: I4, i32, i32, i32::from;
    u32: U4, u32, i32, u32::from;
    i64: I8 | I, i64, i64, i64::from;
    u64: U8 | U, u64, i64, u64::from;
    f32: R4, f32, f32, f32::from;
    f64: R8, f64, f64, f64::from;
}

impl ToGuest for () {
    const IS_VOID: bool = true;

    #[inline]
    fn fits(_: &Loader, guest: GuestType) -> bool {
        guest.form == Form::Void
    }

    #[inline(always)]
    fn pass(&self, _: &mut GuestWriter, _: GuestType, _: u64) -> Result<u64> {
        Ok(0)
    }
}

impl FromGuest for () {
    #[inline(always)]
    fn nothing() -> Option<()> {
        Some(())
    }

    fn fits(_: &Loader, guest: GuestType) -> bool {
        guest.form == Form::Void
    }

    #[inline(always)]
    fn load(_: &mut GuestReader, _: GuestType, _: u64) -> Result<()> {
        Ok(())
    }
}
