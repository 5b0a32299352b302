//! Plain structs, which cross field by field, so the two sides need not agree on a layout.

use super::{Form, FromGuest, Member, Reader, Shape, ToGuest};
use crate::{Error, Result};
use cilvm_loader::Loader;
use cilvm_runtime::{Machine, SLOT};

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
                fn fits(loader: &vm::Loader, shape: vm::Shape) -> bool {
                    vm::Fields::fit(loader, shape, &[$(<$ty as $crate::ToGuest>::fits),+])
                }

                fn pass(&self, machine: &mut vm::Machine, shape: vm::Shape, address: u64) -> $crate::Result<u64> {
                    let mut fields = vm::Fields::at(shape, address);
                    $(fields.store(machine, &self.$field)?;)+
                    fields.first_word(machine)
                }
            }

            impl $crate::FromGuest for $name {
                fn fits(loader: &vm::Loader, shape: vm::Shape) -> bool {
                    <Self as $crate::ToGuest>::fits(loader, shape)
                }

                fn load(reader: &mut vm::Reader, shape: vm::Shape, address: u64) -> $crate::Result<Self> {
                    let mut fields = vm::Fields::at(shape, address);
                    Ok($name { $($field: fields.load(reader)?),+ })
                }
            }
        };
    };
}

/// A walk over the fields of one struct in guest memory.
pub struct Fields {
    shape: Shape,
    address: u64,
    next: usize,
}

impl Shape {
    /// `None` unless it is a struct.
    pub(crate) fn field_count(self, loader: &Loader) -> Option<usize> {
        loader.layout(self.ty).ok().filter(|_| self.form == Form::Struct).map(|layout| layout.fields.len())
    }

    fn field(self, loader: &Loader, index: usize) -> Result<Member> {
        let field = loader.layout(self.ty)?.fields.get(index);
        let &(field, offset) = field.ok_or_else(|| Error::Mismatch("the guest's struct has too few fields".into()))?;
        Ok(Member { shape: Shape::of(loader, loader.field_type(field)?)?, offset: offset.into() })
    }
}

impl Fields {
    /// Whether a struct has one field for each test, and each passes.
    pub fn fit(loader: &Loader, shape: Shape, tests: &[fn(&Loader, Shape) -> bool]) -> bool {
        let passes = |index: usize| shape.field(loader, index).is_ok_and(|field| tests[index](loader, field.shape));
        shape.field_count(loader) == Some(tests.len()) && (0..tests.len()).all(passes)
    }

    /// Starts at the first field.
    pub fn at(shape: Shape, address: u64) -> Fields {
        Fields { shape, address, next: 0 }
    }

    pub(crate) fn advance(&mut self, machine: &Machine) -> Result<(Shape, u64)> {
        let field = self.shape.field(machine.program().loader(), self.next)?;
        self.next += 1;
        Ok((field.shape, self.address.wrapping_add(field.offset)))
    }

    /// Writes the next field.
    pub fn store(&mut self, machine: &mut Machine, value: &impl ToGuest) -> Result<()> {
        let (shape, address) = self.advance(machine)?;
        value.store(machine, shape, address)
    }

    /// Reads the next field.
    pub fn load<T: FromGuest>(&mut self, reader: &mut Reader) -> Result<T> {
        let (shape, address) = self.advance(reader.machine)?;
        T::load(reader, shape, address)
    }

    /// What passing the struct gives.
    pub fn first_word(&self, machine: &Machine) -> Result<u64> {
        let bytes = machine.bytes(self.address, self.shape.size.min(SLOT).into())?;
        Ok(bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)))
    }
}
