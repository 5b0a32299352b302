//! Values whose types are known only at run time.

use crate::convert::{Fields, Form, GuestReader, GuestType, GuestWriter, elements_at, pass_elements};
use crate::{Error, FromGuest, Object, Result, ToGuest};
use cilvm_loader::Loader;
use cilvm_metadata::Primitive::{self, Bool, Char, I, I1, I2, I4, I8, R4, R8, U, U1, U2, U4, U8};
use cilvm_runtime::Ref;

/// How deeply structs and spans may nest in one value. Unsafe guest code can make a span that holds itself.
const MAX_DEPTH: u32 = 64;

/// Any value that can cross between host and guest, for a host that learns signatures at run time.
///
/// ```
/// # use cilvm::*;
/// let module = Module::new(&Engine::new(), ".method static int16 Negate(int16 n) { ldarg n neg ret }")?;
/// let mut instance = Linker::new().instantiate(&module, ())?;
/// let negate = module.func("Negate")?;
/// assert_eq!(negate.call(&mut instance, &[Value::Int(7)])?, Value::Int(-7));
/// assert!(negate.call(&mut instance, &[Value::Int(40_000)]).is_err());
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    /// The result of a `void` method.
    #[default]
    Void,
    /// A null reference.
    Null,
    /// A `bool`.
    Bool(bool),
    /// An integer, `char` or enum. It must be in the range of the guest's type; a `float` or `double` accepts it too.
    Int(i64),
    /// The same, and how a `ulong` or `nuint` comes from the guest.
    UInt(u64),
    /// A `double`, or a `float` by rounding.
    Float(f64),
    /// A copy of a string.
    String(String),
    /// The fields of a struct, in order.
    Struct(Vec<Value>),
    /// The elements of a span, or of a new array. An array comes from the guest as a [`Value::Object`].
    Array(Vec<Value>),
    /// Any other object.
    Object(Object),
}

impl ToGuest for Value {
    #[inline]
    fn fits(_: &Loader, guest: GuestType) -> bool {
        guest.form != Form::Unsupported
    }

    #[inline(always)]
    fn pass(&self, writer: &mut GuestWriter, guest: GuestType, address: u64) -> Result<u64> {
        let word = match (self, guest.form) {
            (&Value::Int(number), Form::Scalar(primitive)) => integer_word(number.into(), primitive),
            (&Value::UInt(number), Form::Scalar(primitive)) => integer_word(number.into(), primitive),
            (&Value::Float(number), Form::Scalar(primitive)) => float_word(number, primitive),
            (&Value::Bool(truth), Form::Scalar(Bool)) => Some(truth.into()),
            (Value::Void, Form::Void) | (Value::Null, Form::Reference) => Some(0),
            _ => None,
        };
        match word {
            Some(word) => Ok(word),
            None => self.pass_compound(writer, guest, address),
        }
    }
}

#[inline]
fn float_word(number: f64, primitive: Primitive) -> Option<u64> {
    match primitive {
        R4 => Some((number as f32).to_bits().into()),
        R8 => Some(number.to_bits()),
        _ => None,
    }
}

#[inline]
fn integer_word(number: i128, primitive: Primitive) -> Option<u64> {
    let fits = match primitive {
        I1 => i8::try_from(number).is_ok(),
        U1 => u8::try_from(number).is_ok(),
        I2 => i16::try_from(number).is_ok(),
        U2 | Char => u16::try_from(number).is_ok(),
        I4 => i32::try_from(number).is_ok(),
        U4 => u32::try_from(number).is_ok(),
        I8 | I => return i64::try_from(number).ok().map(i64::cast_unsigned),
        U8 | U => return u64::try_from(number).ok(),
        _ => return float_word(number as f64, primitive),
    };
    fits.then_some((number as u32).into())
}

impl Value {
    fn pass_compound(&self, writer: &mut GuestWriter, guest: GuestType, address: u64) -> Result<u64> {
        let loader = writer.store.program().loader();
        match self {
            Value::String(text) if str::fits(loader, guest) => text.pass(writer, guest, address),
            Value::Object(object) if guest.form == Form::Reference => object.pass(writer, guest, address),
            Value::Array(items) => pass_elements(items, writer, guest, address),
            Value::Struct(values) if guest.field_count(loader) == Some(values.len()) => {
                let mut fields = Fields::at(guest, address);
                values.iter().try_for_each(|value| fields.store(writer, value))?;
                fields.first_word(writer)
            }
            Value::String(_) => Err(guest.refuse(writer.store, "a string")),
            Value::Object(_) => Err(guest.refuse(writer.store, "an object")),
            Value::Struct(values) => Err(guest.refuse(writer.store, &format!("a struct of {} fields", values.len()))),
            scalar => Err(guest.refuse(writer.store, &format!("`{scalar:?}`"))),
        }
    }

    #[inline]
    fn load_nested(reader: &mut GuestReader, guest: GuestType, address: u64, depth: u32) -> Result<Value> {
        let int = |number: i32| Value::Int(number.into());
        Ok(match guest.form {
            Form::Void => Value::Void,
            Form::Scalar(Bool) => Value::Bool(bool::load(reader, guest, address)?),
            Form::Scalar(I1) => int(i8::load(reader, guest, address)?.into()),
            Form::Scalar(U1) => int(u8::load(reader, guest, address)?.into()),
            Form::Scalar(I2) => int(i16::load(reader, guest, address)?.into()),
            Form::Scalar(U2 | Char) => int(u16::load(reader, guest, address)?.into()),
            Form::Scalar(I4) => int(i32::load(reader, guest, address)?),
            Form::Scalar(U4) => Value::Int(u32::load(reader, guest, address)?.into()),
            Form::Scalar(I8 | I) => Value::Int(i64::load(reader, guest, address)?),
            Form::Scalar(U8 | U) => Value::UInt(u64::load(reader, guest, address)?),
            Form::Scalar(R4) => Value::Float(f32::load(reader, guest, address)?.into()),
            Form::Scalar(R8) => Value::Float(f64::load(reader, guest, address)?),
            _ => return Value::load_compound(reader, guest, address, depth + 1),
        })
    }

    fn load_compound(reader: &mut GuestReader, guest: GuestType, address: u64, depth: u32) -> Result<Value> {
        if depth > MAX_DEPTH {
            return Err(Error::Mismatch(format!("the guest's value is nested more than {MAX_DEPTH} deep")));
        }
        match (guest.form, guest.field_count(reader.store.program().loader())) {
            (Form::Reference, _) => reader.load_reference(guest, address),
            (Form::Span, _) => {
                let (element, addresses) = elements_at::<Value>(reader, guest, reader.span_at(address)?)?;
                let items = addresses.map(|address| Value::load_nested(reader, element, address, depth));
                items.collect::<Result<_>>().map(Value::Array)
            }
            (_, Some(count)) => {
                reader.spend((count * size_of::<Value>()) as u64)?;
                let mut fields = Fields::at(guest, address);
                let values = (0..count).map(|_| {
                    let (guest, address) = fields.advance(reader.store)?;
                    Value::load_nested(reader, guest, address, depth)
                });
                values.collect::<Result<_>>().map(Value::Struct)
            }
            _ => Err(guest.mismatch::<Value>(reader.store)),
        }
    }
}

impl FromGuest for Value {
    fn fits(loader: &Loader, guest: GuestType) -> bool {
        <Value as ToGuest>::fits(loader, guest)
    }

    #[inline]
    fn load(reader: &mut GuestReader, guest: GuestType, address: u64) -> Result<Value> {
        Value::load_nested(reader, guest, address, 0)
    }

    fn from_reference(reader: &mut GuestReader, guest: GuestType, object: Ref) -> Result<Value> {
        if object.is_null() {
            return Ok(Value::Null);
        }
        match reader.store.program().loader().ty(reader.store.type_of(object)?).primitive {
            Some(Primitive::String) => FromGuest::from_reference(reader, guest, object).map(Value::String),
            _ => FromGuest::from_reference(reader, guest, object).map(Value::Object),
        }
    }
}

macro_rules! values_from {
    ($($variant:ident: $($ty:ty),*;)*) => {$($(
        impl From<$ty> for Value {
            fn from(value: $ty) -> Value {
                Value::$variant(value.into())
            }
        }
    )*)*};
}

values_from! {
    Bool: bool;
    Int: i8, u8, i16, u16, i32, u32, i64;
    UInt: u64;
    Float: f32, f64;
    String: &str, String;
    Object: Object;
}
