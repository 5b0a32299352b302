//! Strings, arrays and spans. They cross as copies.

use super::{Form, FromGuest, Reader, Shape, ToGuest};
use crate::{Error, Result};
use cilvm_loader::{Loader, TypeKind};
use cilvm_metadata::Primitive;
use cilvm_runtime::{Machine, Ptr, Ref, Span};

impl ToGuest for str {
    fn fits(loader: &Loader, shape: Shape) -> bool {
        shape.can_hold(loader, Primitive::String)
    }

    fn pass(&self, machine: &mut Machine, _: Shape, _: u64) -> Result<u64> {
        Ok(machine.new_string_from(self)?.0)
    }
}

impl FromGuest for String {
    fn fits(loader: &Loader, shape: Shape) -> bool {
        <str>::fits(loader, shape)
    }

    fn from_reference(reader: &mut Reader, _: Shape, object: Ref) -> Result<String> {
        let class = reader.machine.type_of(reader.require::<String>(object)?)?;
        let loader = reader.machine.program().loader();
        if loader.ty(class).primitive != Some(Primitive::String) {
            return Err(Shape::of(loader, class)?.mismatch::<String>(reader.machine));
        }
        reader.spend(2 * u64::from(reader.machine.length(object)?))?;
        Ok(reader.machine.rust_string(object)?)
    }
}

impl<T: ToGuest> ToGuest for [T] {
    fn fits(loader: &Loader, shape: Shape) -> bool {
        shape.element(loader).is_some_and(|element| T::fits(loader, element))
    }

    fn pass(&self, machine: &mut Machine, shape: Shape, address: u64) -> Result<u64> {
        pass_elements(self, machine, shape, address)
    }
}

/// Makes an array of `items`, and passes it or a span of it.
pub fn pass_elements<T: ToGuest>(items: &[T], machine: &mut Machine, shape: Shape, address: u64) -> Result<u64> {
    let loader = machine.program().loader();
    let element = shape.element(loader).ok_or_else(|| shape.refuse(machine, "an array"))?;
    let class = if shape.form == Form::Span { loader.intern_type(TypeKind::Vector(element.ty))? } else { shape.ty };
    let length = i32::try_from(items.len()).or(Err(Error::OutOfMemory))?;
    let array = machine.allocate_array(class, &[(0, length)])?;
    for (index, item) in (0..).zip(items) {
        item.store(machine, element, array.data() + index * u64::from(element.size))?;
    }
    if shape.form != Form::Span {
        return Ok(array.0);
    }
    machine.write(Ptr::new(address), [array.data(), length as u64])?;
    Ok(array.data())
}

/// The shape and the addresses of the elements of a vector or span, with `T`'s room for each accounted for.
pub fn elements_at<T>(
    reader: &mut Reader,
    shape: Shape,
    Span { address, length, .. }: Span<u8>,
) -> Result<(Shape, impl ExactSizeIterator<Item = u64> + use<T>)> {
    let element = shape.element(reader.machine.program().loader());
    let element = element.ok_or_else(|| shape.mismatch::<Vec<T>>(reader.machine))?;
    reader.spend(u64::from(length) * size_of::<T>().max(1) as u64)?;
    Ok((element, (0..length).map(move |index| address.wrapping_add(u64::from(index) * u64::from(element.size)))))
}

impl Reader<'_> {
    pub(crate) fn span_at(&self, address: u64) -> Result<Span<u8>> {
        let [first, length] = self.machine.read::<[u64; 2]>(Ptr::new(address))?;
        Ok(Span::new(first, length as u32))
    }

    fn load_elements<T: FromGuest>(&mut self, shape: Shape, span: Span<u8>) -> Result<Vec<T>> {
        let (element, addresses) = elements_at::<T>(self, shape, span)?;
        let mut items = Vec::with_capacity(addresses.len());
        for address in addresses {
            items.push(T::load(self, element, address)?);
        }
        Ok(items)
    }
}

impl<T: FromGuest> FromGuest for Vec<T> {
    fn fits(loader: &Loader, shape: Shape) -> bool {
        shape.element(loader).is_some_and(|element| T::fits(loader, element))
    }

    fn load(reader: &mut Reader, shape: Shape, address: u64) -> Result<Self> {
        match shape.form {
            Form::Span => reader.load_elements(shape, reader.span_at(address)?),
            _ => reader.load_reference(shape, address),
        }
    }

    fn from_reference(reader: &mut Reader, shape: Shape, object: Ref) -> Result<Self> {
        reader.load_elements(shape, reader.machine.elements(reader.require::<Self>(object)?)?)
    }
}

/// Owned sequences pass as what they borrow as.
macro_rules! owned {
    ($([$($generics:tt)*] $ty:ty => $borrowed:ty;)*) => {$(
        impl<$($generics)*> ToGuest for $ty {
            fn fits(loader: &Loader, shape: Shape) -> bool {
                <$borrowed>::fits(loader, shape)
            }

            fn pass(&self, machine: &mut Machine, shape: Shape, address: u64) -> Result<u64> {
                <$borrowed>::pass(self, machine, shape, address)
            }
        }
    )*};
}

owned! {
    [] String => str;
    [T: ToGuest] Vec<T> => [T];
    [T: ToGuest, const N: usize] [T; N] => [T];
}
