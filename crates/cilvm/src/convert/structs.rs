//! Plain structs, which cross field by field, so the two sides need not agree on a layout.

use super::{Form, FromGuest, GuestReader, GuestType, GuestWriter, Position, ToGuest};
use crate::{Error, Result};
use cilvm_loader::Loader;
use cilvm_runtime::{SLOT, Store};

/// Declares a `Copy` struct that crosses to and from any guest struct with the same field types in the same order.
/// Its fields are numbers, `bool`s and other such structs.
///
/// ```
/// # use cilvm::*;
/// guest_struct! {
///     #[derive(Debug, PartialEq)]
///     pub struct Point { pub x: f32, pub y: f32 }
/// }
///
/// let module = Module::new(&Engine::new(), "
///     .class sealed Point extends [System.Runtime]System.ValueType { .field public float32 X .field public float32 Y }
///     .method static float32 Height(valuetype Point p) { ldarg p ldfld float32 Point::Y ret }")?;
/// let mut instance = Linker::new().instantiate(&module, ())?;
/// assert_eq!(instance.call::<f32>("Height", Point { x: 1.0, y: 2.5 })?, 2.5);
/// # Ok::<(), Error>(())
/// ```
#[macro_export]
macro_rules! guest_struct {
    ($(#[$note:meta])* $access:vis struct $name:ident {
        $($(#[$field_note:meta])* $field_access:vis $field:ident: $ty:ty),+ $(,)?
    }) => {
        $(#[$note])*
        #[derive(Clone, Copy)]
        $access struct $name {
            $($(#[$field_note])* $field_access $field: $ty),+
        }

        const _: () = {
            use $crate::__private as vm;

            impl $crate::ToGuest for $name {
                fn fits(loader: &vm::Loader, guest: vm::GuestType) -> bool {
                    vm::Fields::fit(loader, guest, &[$(<$ty as $crate::ToGuest>::fits),+])
                }

                fn pass(
                    &self,
                    writer: &mut vm::GuestWriter,
                    guest: vm::GuestType,
                    address: u64,
                ) -> $crate::Result<u64> {
                    let mut fields = vm::Fields::at(guest, address);
                    $(fields.store(writer, &self.$field)?;)+
                    fields.first_word(writer)
                }
            }

            impl $crate::FromGuest for $name {
                fn fits(loader: &vm::Loader, guest: vm::GuestType) -> bool {
                    <Self as $crate::ToGuest>::fits(loader, guest)
                }

                fn load(reader: &mut vm::GuestReader, guest: vm::GuestType, address: u64) -> $crate::Result<Self> {
                    let mut fields = vm::Fields::at(guest, address);
                    Ok($name { $($field: fields.load(reader)?),+ })
                }
            }
        };
    };
}

/// A walk over the fields of one struct in guest memory.
pub struct Fields {
    guest: GuestType,
    address: u64,
    next: usize,
}

impl GuestType {
    /// `None` unless it is a struct.
    pub(crate) fn field_count(self, loader: &Loader) -> Option<usize> {
        loader.layout(self.ty).ok().filter(|_| self.form == Form::Struct).map(|layout| layout.fields.len())
    }

    fn field(self, loader: &Loader, index: usize) -> Result<Position> {
        let field = loader.layout(self.ty)?.fields.get(index);
        let &(field, offset) = field.ok_or_else(|| Error::Mismatch("the guest's struct has too few fields".into()))?;
        Ok(Position { guest: GuestType::of(loader, loader.field_type(field)?)?, offset: offset.into() })
    }
}

impl Fields {
    /// Whether a struct has one field for each test, and each passes.
    pub fn fit(loader: &Loader, guest: GuestType, tests: &[fn(&Loader, GuestType) -> bool]) -> bool {
        let passes = |index: usize| guest.field(loader, index).is_ok_and(|field| tests[index](loader, field.guest));
        guest.field_count(loader) == Some(tests.len()) && (0..tests.len()).all(passes)
    }

    /// Starts at the first field.
    pub fn at(guest: GuestType, address: u64) -> Fields {
        Fields { guest, address, next: 0 }
    }

    pub(crate) fn advance(&mut self, store: &Store) -> Result<(GuestType, u64)> {
        let field = self.guest.field(store.program().loader(), self.next)?;
        self.next += 1;
        Ok((field.guest, self.address.wrapping_add(field.offset)))
    }

    /// Writes the next field.
    pub fn store(&mut self, writer: &mut GuestWriter, value: &impl ToGuest) -> Result<()> {
        let (guest, address) = self.advance(writer.store)?;
        value.store(writer, guest, address)
    }

    /// Reads the next field.
    pub fn load<T: FromGuest>(&mut self, reader: &mut GuestReader) -> Result<T> {
        let (guest, address) = self.advance(reader.store)?;
        T::load(reader, guest, address)
    }

    /// What passing the struct gives.
    pub fn first_word(&self, writer: &GuestWriter) -> Result<u64> {
        let bytes = writer.store.bytes(self.address, self.guest.size.min(SLOT).into())?;
        Ok(bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)))
    }
}
