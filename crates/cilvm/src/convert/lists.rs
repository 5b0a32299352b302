//! Argument lists: nothing, one value, or a tuple.

use super::{Form, FromGuest, GuestReader, GuestWriter, Position, ToGuest};
use crate::{Error, Result, Value};
use cilvm_loader::Loader;
use cilvm_metadata::Primitive;
use cilvm_runtime::Ptr;
use smallvec::SmallVec;

/// What a guest method is called with: `()`, one [`ToGuest`] value, or a tuple of up to twelve.
pub trait Arguments {
    #[doc(hidden)]
    fn fit(loader: &Loader, params: &[Position]) -> bool;

    #[doc(hidden)]
    fn pass_all(&self, writer: &mut GuestWriter, params: &[Position], frame: u64) -> Result<()>;
}

/// What a host function takes: `()`, one [`FromGuest`] value, or a tuple of up to twelve.
pub trait Parameters: Sized {
    #[doc(hidden)]
    fn fit(loader: &Loader, params: &[Position]) -> bool;

    #[doc(hidden)]
    fn load_all(reader: &mut GuestReader, params: &[Position], frame: u64) -> Result<Self>;
}

impl Position {
    #[inline(always)]
    pub(crate) fn pass(&self, writer: &mut GuestWriter, frame: u64, value: &impl ToGuest) -> Result<()> {
        let word = value.pass(writer, self.guest, frame + self.offset)?;
        Ok(writer.store.write(Ptr::new(frame + self.offset), word)?)
    }

    #[inline(always)]
    fn load<T: FromGuest>(&self, reader: &mut GuestReader, frame: u64) -> Result<T> {
        T::load(reader, self.guest, frame + self.offset)
    }
}

#[cold]
fn wrong_count(params: &[Position], given: usize) -> Error {
    Error::Mismatch(format!("the method takes {} arguments, and was given {given}", params.len()))
}

impl<T: ToGuest> Arguments for T {
    fn fit(loader: &Loader, params: &[Position]) -> bool {
        if T::IS_VOID { params.is_empty() } else { <(T,) as Arguments>::fit(loader, params) }
    }

    #[inline(always)]
    fn pass_all(&self, writer: &mut GuestWriter, params: &[Position], frame: u64) -> Result<()> {
        if T::IS_VOID { Ok(()) } else { (self,).pass_all(writer, params, frame) }
    }
}

impl<T: FromGuest> Parameters for T {
    fn fit(loader: &Loader, params: &[Position]) -> bool {
        if T::nothing().is_some() { params.is_empty() } else { <(T,) as Parameters>::fit(loader, params) }
    }

    #[inline(always)]
    fn load_all(reader: &mut GuestReader, params: &[Position], frame: u64) -> Result<T> {
        match T::nothing() {
            Some(nothing) => Ok(nothing),
            None => Ok(<(T,)>::load_all(reader, params, frame)?.0),
        }
    }
}

macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        tuples!(@each $first $($rest)*);
        tuples!($($rest)*);
    };
    (@each $($name:ident)*) => {
        #[allow(non_snake_case)]
        impl<$($name: ToGuest),*> Arguments for ($($name,)*) {
            fn fit(loader: &Loader, params: &[Position]) -> bool {
                matches!(params, [$($name),*] if $($name::fits(loader, $name.guest))&&*)
            }

            #[inline(always)]
            fn pass_all(&self, writer: &mut GuestWriter, params: &[Position], frame: u64) -> Result<()> {
                const COUNT: usize = [$(stringify!($name)),*].len();
                let mut params = params.first_chunk::<COUNT>().ok_or_else(|| wrong_count(params, COUNT))?.iter();
                let ($($name,)*) = self;
                $(if let Some(param) = params.next() {
                    param.pass(writer, frame, $name)?;
                })*
                Ok(())
            }
        }

        #[allow(non_snake_case)]
        impl<$($name: FromGuest),*> Parameters for ($($name,)*) {
            fn fit(loader: &Loader, params: &[Position]) -> bool {
                matches!(params, [$($name),*] if $($name::fits(loader, $name.guest))&&*)
            }

            #[inline(always)]
            fn load_all(reader: &mut GuestReader, params: &[Position], frame: u64) -> Result<Self> {
                let [$($name),*] = params else { return Err(wrong_count(params, [$(stringify!($name)),*].len())) };
                Ok(($($name.load(reader, frame)?,)*))
            }
        }
    };
}

tuples!(A B C D E F G H I J K L);

/// The arguments of a dynamic call.
pub struct AnyArguments<'a>(pub &'a [Value]);

impl Arguments for AnyArguments<'_> {
    fn fit(loader: &Loader, params: &[Position]) -> bool {
        are_values(loader, params)
    }

    #[inline(always)]
    fn pass_all(&self, writer: &mut GuestWriter, params: &[Position], frame: u64) -> Result<()> {
        if params.len() != self.0.len() {
            return Err(wrong_count(params, self.0.len()));
        }
        params.iter().zip(self.0).try_for_each(|(param, value)| param.pass(writer, frame, value))
    }
}

/// Whether every parameter can be a [`Value`].
pub fn are_values(loader: &Loader, params: &[Position]) -> bool {
    params.iter().all(|param| <Value as FromGuest>::fits(loader, param.guest))
}

/// Reads the arguments of a dynamic host function.
#[inline(always)]
pub fn load_values(
    reader: &mut GuestReader,
    params: &[Position],
    frame: u64,
    values: &mut SmallVec<[Value; 4]>,
) -> Result<()> {
    for param in params {
        // The commonest kind is built in place: copying a value that was just written stalls.
        match param.guest.form {
            Form::Scalar(Primitive::I4) => values.push(Value::Int(param.load::<i32>(reader, frame)?.into())),
            _ => values.push(param.load(reader, frame)?),
        }
    }
    Ok(())
}
