//! Strings, arrays and spans. They cross as copies.

use super::{Form, FromGuest, GuestReader, GuestType, GuestWriter, ToGuest};
use crate::{Error, Result};
use cilvm_loader::{Loader, TypeKind};
use cilvm_metadata::Primitive;
use cilvm_runtime::{Ptr, Ref, Span};

impl ToGuest for str {
    fn fits(loader: &Loader, guest: GuestType) -> bool {
        guest.can_hold(loader, Primitive::String)
    }

    fn pass(&self, writer: &mut GuestWriter, _: GuestType, _: u64) -> Result<u64> {
        Ok(writer.store.new_string_from(self)?.0)
    }
}

impl FromGuest for String {
    fn fits(loader: &Loader, guest: GuestType) -> bool {
        <str>::fits(loader, guest)
    }

    fn from_reference(reader: &mut GuestReader, _: GuestType, object: Ref) -> Result<String> {
        let class = reader.store.type_of(reader.require::<String>(object)?)?;
        let loader = reader.store.program().loader();
        if loader.ty(class).primitive != Some(Primitive::String) {
            return Err(GuestType::of(loader, class)?.mismatch::<String>(reader.store));
        }
        reader.spend(2 * u64::from(reader.store.length(object)?))?;
        Ok(reader.store.rust_string(object)?)
    }
}

impl<T: ToGuest> ToGuest for [T] {
    fn fits(loader: &Loader, guest: GuestType) -> bool {
        guest.element(loader).is_some_and(|element| T::fits(loader, element))
    }

    fn pass(&self, writer: &mut GuestWriter, guest: GuestType, address: u64) -> Result<u64> {
        pass_elements(self, writer, guest, address)
    }
}

/// Makes an array of `items`, and passes it or a span of it.
pub fn pass_elements<T: ToGuest>(items: &[T], writer: &mut GuestWriter, guest: GuestType, address: u64) -> Result<u64> {
    let loader = writer.store.program().loader();
    let element = guest.element(loader).ok_or_else(|| guest.refuse(writer.store, "an array"))?;
    let class = if guest.form == Form::Span { loader.intern_type(TypeKind::Vector(element.ty))? } else { guest.ty };
    let length = i32::try_from(items.len()).or(Err(Error::OutOfMemory))?;
    let array = writer.store.allocate_array(class, &[(0, length)])?;
    for (index, item) in (0..).zip(items) {
        item.store(writer, element, array.data() + index * u64::from(element.size))?;
    }
    if guest.form != Form::Span {
        return Ok(array.0);
    }
    writer.store.write(Ptr::new(address), [array.data(), length as u64])?;
    Ok(array.data())
}

/// The type and the addresses of the elements of a vector or span, with `T`'s room for each accounted for.
pub fn elements_at<T>(
    reader: &mut GuestReader,
    guest: GuestType,
    Span { address, length, .. }: Span<u8>,
) -> Result<(GuestType, impl ExactSizeIterator<Item = u64> + use<T>)> {
    let element = guest.element(reader.store.program().loader());
    let element = element.ok_or_else(|| guest.mismatch::<Vec<T>>(reader.store))?;
    reader.spend(u64::from(length) * size_of::<T>().max(1) as u64)?;
    Ok((element, (0..length).map(move |index| address.wrapping_add(u64::from(index) * u64::from(element.size)))))
}

impl GuestReader<'_> {
    pub(crate) fn span_at(&self, address: u64) -> Result<Span<u8>> {
        let [first, length] = self.store.read::<[u64; 2]>(Ptr::new(address))?;
        Ok(Span::new(first, length as u32))
    }

    fn load_elements<T: FromGuest>(&mut self, guest: GuestType, span: Span<u8>) -> Result<Vec<T>> {
        let (element, addresses) = elements_at::<T>(self, guest, span)?;
        let mut items = Vec::with_capacity(addresses.len());
        for address in addresses {
            items.push(T::load(self, element, address)?);
        }
        Ok(items)
    }
}

impl<T: FromGuest> FromGuest for Vec<T> {
    fn fits(loader: &Loader, guest: GuestType) -> bool {
        guest.element(loader).is_some_and(|element| T::fits(loader, element))
    }

    fn load(reader: &mut GuestReader, guest: GuestType, address: u64) -> Result<Self> {
        match guest.form {
            Form::Span => reader.load_elements(guest, reader.span_at(address)?),
            _ => reader.load_reference(guest, address),
        }
    }

    fn from_reference(reader: &mut GuestReader, guest: GuestType, object: Ref) -> Result<Self> {
        reader.load_elements(guest, reader.store.elements(reader.require::<Self>(object)?)?)
    }
}

/// Owned sequences pass as what they borrow as.
macro_rules! owned {
    ($([$($generics:tt)*] $ty:ty => $borrowed:ty;)*) => {$(
        impl<$($generics)*> ToGuest for $ty {
            fn fits(loader: &Loader, guest: GuestType) -> bool {
                <$borrowed>::fits(loader, guest)
            }

            fn pass(&self, writer: &mut GuestWriter, guest: GuestType, address: u64) -> Result<u64> {
                <$borrowed>::pass(self, writer, guest, address)
            }
        }
    )*};
}

owned! {
    [] String => str;
    [T: ToGuest] Vec<T> => [T];
    [T: ToGuest, const N: usize] [T; N] => [T];
}
