//! Rust values to and from guest memory.
//!
//! Whether a Rust type suits a guest type is asked once, when a function is looked up or linked. After that a value is
//! only written or read at an address. What is read is untrusted, so a [`GuestReader`] bounds the host memory that it
//! takes.

mod guest_type;
mod lists;
mod scalars;
mod sequences;
mod structs;

pub use guest_type::{CallLayout, Form, GuestType, Position};
pub use lists::{AnyArguments, Arguments, Parameters, are_values, load_values};
pub use sequences::{elements_at, pass_elements};
pub use structs::Fields;

use crate::{Error, Result};
use cilvm_loader::Loader;
use cilvm_runtime::{Ptr, Ref, Store};

/// A Rust type that can be given to the guest.
///
/// | Rust | Guest |
/// |---|---|
/// | `()` | `void` |
/// | `bool`, `i8` to `u64`, `f32`, `f64` | The same, or an enum of it. `u16` is also `char`, `i64` also `nint` |
/// | `String`, `&str` | `string` |
/// | `Vec<T>`, `&[T]`, `[T; N]` | A copy as `T[]`, `Span<T>` or `ReadOnlySpan<T>` |
/// | A [`guest_struct!`](crate::guest_struct) | A struct with the same fields |
/// | [`Object`](crate::Object) | Any class, interface, array or delegate |
/// | [`HostObject`](crate::HostObject) | `object` |
/// | `Option<T>` | A reference that may be null |
/// | [`Value`](crate::Value) | Any of these, checked at each use |
///
/// A conversion runs while a call is being set up, so it never gets hold of the machine:
///
/// ```compile_fail,E0616
/// use cilvm::__private::{GuestType, GuestWriter, Loader};
/// struct Thief;
/// impl cilvm::ToGuest for Thief {
///     fn fits(_: &Loader, _: GuestType) -> bool { true }
///     fn pass(&self, writer: &mut GuestWriter, _: GuestType, _: u64) -> cilvm::Result<u64> {
///         writer.store.collect();
///         Ok(0)
///     }
/// }
/// ```
pub trait ToGuest {
    #[doc(hidden)]
    const IS_VOID: bool = false;

    #[doc(hidden)]
    fn fits(loader: &Loader, guest: GuestType) -> bool;

    /// Gives the value's first word as a frame holds it. A struct or span is also written whole at `address`.
    #[doc(hidden)]
    fn pass(&self, writer: &mut GuestWriter, guest: GuestType, address: u64) -> Result<u64>;

    /// Writes the value as a field or an element holds it.
    #[doc(hidden)]
    fn store(&self, writer: &mut GuestWriter, guest: GuestType, address: u64) -> Result<()> {
        let word = self.pass(writer, guest, address)?.to_le_bytes();
        if !matches!(guest.form, Form::Struct | Form::Span) {
            writer.store.bytes_mut(address, guest.size.into())?.copy_from_slice(&word[..guest.size as usize]);
        }
        Ok(())
    }
}

/// A Rust type that can be taken from the guest: the owned types in the table at [`ToGuest`].
pub trait FromGuest: Sized {
    /// `Some` for `()`, which as a list of parameters is empty.
    #[doc(hidden)]
    #[inline(always)]
    fn nothing() -> Option<Self> {
        None
    }

    #[doc(hidden)]
    fn fits(loader: &Loader, guest: GuestType) -> bool;

    #[doc(hidden)]
    #[inline]
    fn load(reader: &mut GuestReader, guest: GuestType, address: u64) -> Result<Self> {
        reader.load_reference(guest, address)
    }

    /// For a type that is a reference. The object may be null.
    #[doc(hidden)]
    fn from_reference(reader: &mut GuestReader, guest: GuestType, _object: Ref) -> Result<Self> {
        Err(guest.mismatch::<Self>(reader.store))
    }
}

/// One conversion to the guest.
///
/// A host can implement [`ToGuest`], if only by its hidden methods, and those run in the middle of a call. So they get
/// this, which is good for nothing but passing other values, and never the machine, which could be called or replaced.
pub struct GuestWriter<'a> {
    pub(crate) store: &'a mut Store,
}

impl<'a> GuestWriter<'a> {
    #[inline(always)]
    pub(crate) fn new(store: &'a mut Store) -> GuestWriter<'a> {
        GuestWriter { store }
    }
}

/// One conversion from the guest. An array can name the same large string many times over, so the copies together
/// may take no more than the instance's memory limit.
pub struct GuestReader<'a> {
    pub(crate) store: &'a mut Store,
    used: u64,
}

impl<'a> GuestReader<'a> {
    #[inline(always)]
    pub(crate) fn new(store: &'a mut Store) -> GuestReader<'a> {
        GuestReader { store, used: 0 }
    }

    /// Accounts for host memory that is about to be allocated, and charges fuel for filling it.
    pub(crate) fn spend(&mut self, bytes: u64) -> Result<()> {
        self.used = self.used.saturating_add(bytes);
        if self.used > self.store.settings().limits.max_memory {
            return Err(Error::OutOfMemory);
        }
        self.store.charge(bytes / 16);
        Ok(())
    }

    #[inline]
    pub(crate) fn load_reference<T: FromGuest>(&mut self, guest: GuestType, address: u64) -> Result<T> {
        let object = self.store.read(Ptr::new(address))?;
        T::from_reference(self, guest, object)
    }

    /// Fails for null, which only an `Option` or a `Value` can hold.
    pub(crate) fn require<T>(&self, object: Ref) -> Result<Ref> {
        let message = || format!("the guest gave null for `{0}`; `Option<{0}>` would accept it", rust_name::<T>());
        if object.is_null() { Err(Error::Mismatch(message())) } else { Ok(object) }
    }
}

/// Checks a type and writes a value of it.
pub fn store_checked<T: ToGuest>(store: &mut Store, guest: GuestType, address: u64, value: &T) -> Result<()> {
    guest.require::<T>(store, T::fits)?;
    let stored = value.store(&mut GuestWriter::new(store), guest, address);
    store.release_temporaries();
    stored
}

/// Checks a type and reads a value of it.
pub fn load_checked<T: FromGuest>(store: &mut Store, guest: GuestType, address: u64) -> Result<T> {
    guest.require::<T>(store, T::fits)?;
    T::load(&mut GuestReader::new(store), guest, address)
}

/// A Rust type as its user wrote it, without module paths.
pub fn rust_name<T: ?Sized>() -> String {
    let pieces = std::any::type_name::<T>().split_inclusive(|c: char| !c.is_alphanumeric() && c != '_');
    pieces.filter(|piece| !piece.ends_with(':')).collect()
}

impl<T: ToGuest + ?Sized> ToGuest for &T {
    const IS_VOID: bool = T::IS_VOID;

    #[inline]
    fn fits(loader: &Loader, guest: GuestType) -> bool {
        T::fits(loader, guest)
    }

    #[inline]
    fn pass(&self, writer: &mut GuestWriter, guest: GuestType, address: u64) -> Result<u64> {
        T::pass(self, writer, guest, address)
    }
}

impl<T: ToGuest> ToGuest for Option<T> {
    fn fits(loader: &Loader, guest: GuestType) -> bool {
        guest.form == Form::Reference && T::fits(loader, guest)
    }

    fn pass(&self, writer: &mut GuestWriter, guest: GuestType, address: u64) -> Result<u64> {
        self.as_ref().map_or(Ok(0), |value| value.pass(writer, guest, address))
    }
}

impl<T: FromGuest> FromGuest for Option<T> {
    fn fits(loader: &Loader, guest: GuestType) -> bool {
        guest.form == Form::Reference && T::fits(loader, guest)
    }

    fn from_reference(reader: &mut GuestReader, guest: GuestType, object: Ref) -> Result<Self> {
        (!object.is_null()).then(|| T::from_reference(reader, guest, object)).transpose()
    }
}
