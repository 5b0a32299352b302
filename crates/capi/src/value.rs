//! Values as a tagged union, and their conversion to and from Rust's.

use crate::{Object, slice};
use smallvec::SmallVec;
use std::ffi::c_char;
use std::ptr::slice_from_raw_parts_mut;

/// The result of a `void` method. A zeroed value is this.
pub const CILVM_VOID: u32 = 0;
/// A null reference.
pub const CILVM_NULL: u32 = 1;
/// `of.boolean`
pub const CILVM_BOOL: u32 = 2;
/// `of.integer`: any integer, `char` or enum, within the range of the guest's type.
pub const CILVM_INT: u32 = 3;
/// `of.unsigned_integer`: the same, and how a `ulong` comes from the guest.
pub const CILVM_UINT: u32 = 4;
/// `of.real`: a `double` or a `float`.
pub const CILVM_FLOAT: u32 = 5;
/// `of.text`
pub const CILVM_STRING: u32 = 6;
/// `of.list`: the fields in order.
pub const CILVM_STRUCT: u32 = 7;
/// `of.list`: the elements of a span, or of a new array. An array comes from the guest as an object.
pub const CILVM_ARRAY: u32 = 8;
/// `of.object`
pub const CILVM_OBJECT: u32 = 9;

/// How deeply the host's lists may nest. One that holds itself would otherwise overflow the native stack.
const MAX_NESTING: u32 = 64;

/// UTF-8. When it comes from cilvm, a NUL follows it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Text {
    /// The first byte.
    pub bytes: *const c_char,
    /// In bytes.
    pub length: usize,
}

/// Several values.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct List {
    /// The first value.
    pub items: *const Value,
    /// How many there are.
    pub length: usize,
}

/// The content of a value.
#[repr(C)]
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "each kind's constant names its field")]
pub union Payload {
    pub boolean: bool,
    pub integer: i64,
    pub unsigned_integer: u64,
    pub real: f64,
    pub text: Text,
    pub list: List,
    pub object: *mut Object,
}

/// An argument, a result or the content of a field.
#[repr(C)]
pub struct Value {
    /// `CILVM_VOID`, `CILVM_INT` and so on.
    pub kind: u32,
    /// The field that `kind` names.
    pub of: Payload,
}

impl Value {
    const VOID: Value = Value { kind: CILVM_VOID, of: Payload { integer: 0 } };

    /// A copy that owns what it points to, until `cilvm_value_delete`.
    #[inline]
    pub(crate) fn new(value: &cilvm::Value) -> Value {
        let (kind, of) = match *value {
            cilvm::Value::Void => return Value::VOID,
            cilvm::Value::Null => (CILVM_NULL, Value::VOID.of),
            cilvm::Value::Bool(boolean) => (CILVM_BOOL, Payload { boolean }),
            cilvm::Value::Int(integer) => (CILVM_INT, Payload { integer }),
            cilvm::Value::UInt(unsigned_integer) => (CILVM_UINT, Payload { unsigned_integer }),
            cilvm::Value::Float(real) => (CILVM_FLOAT, Payload { real }),
            cilvm::Value::String(ref text) => (CILVM_STRING, Payload { text: Text::new(text) }),
            cilvm::Value::Struct(ref fields) => (CILVM_STRUCT, Payload { list: List::new(fields) }),
            cilvm::Value::Array(ref items) => (CILVM_ARRAY, Payload { list: List::new(items) }),
            cilvm::Value::Object(ref object) => {
                (CILVM_OBJECT, Payload { object: Box::into_raw(Box::new(Object(object.clone()))) })
            }
        };
        Value { kind, of }
    }

    #[inline(always)]
    pub(crate) unsafe fn read(&self) -> cilvm::Result<cilvm::Value> {
        self.read_nested(0)
    }

    #[inline(always)]
    unsafe fn read_nested(&self, depth: u32) -> cilvm::Result<cilvm::Value> {
        Ok(match self.kind {
            CILVM_VOID => cilvm::Value::Void,
            CILVM_NULL => cilvm::Value::Null,
            // As a byte: C lets a union hold any bits, and Rust's `bool` does not.
            CILVM_BOOL => cilvm::Value::Bool((&raw const self.of).cast::<u8>().read() != 0),
            CILVM_INT => cilvm::Value::Int(self.of.integer),
            CILVM_UINT => cilvm::Value::UInt(self.of.unsigned_integer),
            CILVM_FLOAT => cilvm::Value::Float(self.of.real),
            _ => return self.read_compound(depth),
        })
    }

    unsafe fn read_compound(&self, depth: u32) -> cilvm::Result<cilvm::Value> {
        if depth > MAX_NESTING {
            return Err(cilvm::Error::Mismatch(format!("a value is nested more than {MAX_NESTING} deep")));
        }
        let items = || slice(self.of.list.items, self.of.list.length).iter().map(|item| item.read_nested(depth + 1));
        Ok(match self.kind {
            CILVM_STRING => {
                let text = str::from_utf8(slice(self.of.text.bytes.cast(), self.of.text.length));
                text.map_err(|error| cilvm::Error::Mismatch(format!("a string is not UTF-8: {error}")))?.into()
            }
            CILVM_STRUCT => cilvm::Value::Struct(items().collect::<Result<_, _>>()?),
            CILVM_ARRAY => cilvm::Value::Array(items().collect::<Result<_, _>>()?),
            CILVM_OBJECT => self.of.object.as_ref().map_or(cilvm::Value::Null, |object| object.0.clone().into()),
            kind => return Err(cilvm::Error::Mismatch(format!("{kind} is not a kind of value"))),
        })
    }

    #[inline(always)]
    pub(crate) unsafe fn release(&mut self) {
        if self.kind >= CILVM_STRING {
            cilvm_value_delete(self);
        }
    }
}

impl Text {
    fn new(text: &str) -> Text {
        let bytes: Box<[u8]> = [text.as_bytes(), b"\0"].concat().into();
        Text { bytes: Box::into_raw(bytes).cast(), length: text.len() }
    }
}

impl List {
    fn new(values: &[cilvm::Value]) -> List {
        let items: Box<[Value]> = values.iter().map(Value::new).collect();
        List { items: Box::into_raw(items).cast(), length: values.len() }
    }
}

/// Runs `body` with C's arguments as Rust's.
#[inline(always)]
pub(crate) unsafe fn with_values<T>(
    first: *const Value,
    count: usize,
    body: impl FnOnce(&[cilvm::Value]) -> cilvm::Result<T>,
) -> cilvm::Result<T> {
    let mut values = SmallVec::<[_; 4]>::new();
    for value in slice(first, count) {
        // The commonest kind is built in place: copying a value that was just written stalls.
        match value.kind {
            CILVM_INT => values.push(cilvm::Value::Int(value.of.integer)),
            _ => values.push(value.read()?),
        }
    }
    body(&values)
}

/// Frees what a value from cilvm points to, an object's handle included, and leaves it void.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_value_delete(value: &mut Value) {
    let Value { kind, of } = std::mem::replace(value, Value::VOID);
    match kind {
        CILVM_STRING => drop(Box::from_raw(slice_from_raw_parts_mut(of.text.bytes.cast_mut(), of.text.length + 1))),
        CILVM_STRUCT | CILVM_ARRAY => {
            let mut items = Box::from_raw(slice_from_raw_parts_mut(of.list.items.cast_mut(), of.list.length));
            items.iter_mut().for_each(|item| item.release());
        }
        CILVM_OBJECT => drop(Box::from_raw(of.object)),
        _ => {}
    }
}
