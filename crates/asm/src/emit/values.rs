//! Encodes literals: as default values, as `.data`, and as the arguments of custom attributes (II.23.3).

use super::{Emitter, utf16};
use crate::syntax::ast::*;
use crate::{Code, Span};
use cilvm_metadata::{ConstantRow, Primitive, Put, Token, element};

const TYPE: u8 = 0x50;
const BOXED: u8 = 0x51;
const FIELD: u8 = 0x53;
const PROPERTY: u8 = 0x54;
const ENUM: u8 = 0x55;
const NULL_STRING: u8 = 0xFF;

/// The text of a literal that is a single name, quoted or not.
fn word<'a>(literal: Literal<'a>) -> Option<&'a str> {
    if let Literal::Name(ClassName::Named(Scope::Local, [name])) = literal { Some(name.value) } else { None }
}

impl<'a> Emitter<'a, '_> {
    pub(super) fn constant(&mut self, parent: Token, literal: At<Literal<'a>>) {
        let mut value = Vec::new();
        let element_type = match literal.value {
            Literal::Value(typed) => self.write_constant(typed, literal.span, &mut value) as u8,
            Literal::Text(text) => {
                value = utf16(text);
                Primitive::String as u8
            }
            _ => {
                value.put_u32(0);
                element::CLASS
            }
        };
        self.builder.add(ConstantRow { element_type: element_type.into(), parent, value: &value });
    }

    /// Returns the value's type.
    pub(super) fn write_constant(&self, value: &Value, span: Span, out: &mut Vec<u8>) -> Primitive {
        match *value {
            Value::Typed { kind: ValueKind::Primitive(primitive), length: None, items: &[item] } => {
                self.write_scalar(primitive, item, out);
                return primitive;
            }
            Value::Bytes(bytes) => out.extend(bytes),
            Value::Typed { .. } => self.reporter.error(Code::BadValue.at(span, "expected one value, as in `int32(5)`")),
        }
        Primitive::String
    }

    pub(super) fn write_scalar(
        &self,
        primitive: Primitive,
        At { value: literal, span }: At<Literal>,
        out: &mut Vec<u8>,
    ) {
        let keyword = primitive.keyword();
        let bits = match (primitive, literal) {
            (Primitive::R4, Literal::Float(value)) => Some((value as f32).to_bits().into()),
            (Primitive::R8, Literal::Float(value)) => Some(value.to_bits().into()),
            (Primitive::R4 | Primitive::R8, Literal::Value(inner)) => {
                let mut bytes = Vec::new();
                match self.write_constant(inner, span, &mut bytes) {
                    Primitive::R4 if primitive == Primitive::R8 => {
                        bytes.try_into().ok().map(|bytes| f64::from(f32::from_le_bytes(bytes)).to_bits().into())
                    }
                    Primitive::R8 if primitive == Primitive::R4 => {
                        bytes.try_into().ok().map(|bytes| (f64::from_le_bytes(bytes) as f32).to_bits().into())
                    }
                    same if same == primitive => return out.extend(bytes),
                    _ => None,
                }
            }
            (_, Literal::Integer(integer)) => {
                if matches!(primitive, Primitive::R4 | Primitive::R8) && !integer.is_hex && integer.magnitude != 0 {
                    let warning =
                        Code::BadValue.at(span, format!("an integer gives the bits of a `{keyword}`, not its value"));
                    self.reporter.warn(warning.help(format!("for the value, write `{}.0`", integer.value())));
                }
                Some(integer.value())
            }
            (Primitive::Bool, _) => word(literal).and_then(|word| word.parse::<bool>().ok()).map(i128::from),
            _ => None,
        };
        let Some((bits, size)) = bits.zip(primitive.size()) else {
            return self.reporter.error(Code::BadValue.at(span, format!("this is not a constant of type `{keyword}`")));
        };
        if !(-(1 << (size * 8 - 1))..1 << (size * 8)).contains(&bits) {
            self.reporter.tolerable(Code::OutOfRange.at(span, format!("{bits} does not fit in `{keyword}`")));
        }
        out.extend(&bits.to_le_bytes()[..size]);
    }

    pub(super) fn attribute_blob(&self, fixed: &[At<&Value>], named: &[NamedArgument]) -> Vec<u8> {
        let mut out = vec![1, 0];
        fixed.iter().for_each(|&argument| self.write_argument(argument, &mut out));
        out.put_u16(named.len() as u16);
        self.write_named_arguments(named, &mut out);
        out
    }

    pub(super) fn write_named_arguments(&self, arguments: &[NamedArgument], out: &mut Vec<u8>) {
        for argument in arguments {
            out.push(if argument.is_field { FIELD } else { PROPERTY });
            self.write_kind(argument.kind, argument.is_array, argument.value.span, out);
            out.put_blob(argument.name.as_bytes());
            self.write_argument(argument.value, out);
        }
    }

    fn write_kind(&self, kind: ValueKind, is_array: bool, span: Span, out: &mut Vec<u8>) {
        out.extend(is_array.then_some(element::VECTOR));
        match kind {
            ValueKind::Primitive(Primitive::Object) => out.push(BOXED),
            ValueKind::Primitive(primitive) => out.push(primitive as u8),
            ValueKind::Type => out.push(TYPE),
            ValueKind::Enum(class) => {
                out.push(ENUM);
                out.put_blob(self.reflection_name(class, span).as_bytes());
            }
        }
    }

    fn write_argument(&self, At { value, span }: At<&Value>, out: &mut Vec<u8>) {
        match *value {
            Value::Bytes(bytes) => out.extend(bytes),
            Value::Typed { kind, length, items } => {
                let count = length.map_or(1, |length| length.value);
                if count.max(0) != items.len() as i64 {
                    self.reporter
                        .tolerable(Code::BadValue.at(span, format!("expected {count} values, found {}", items.len())));
                }
                out.extend(length.iter().flat_map(|length| (length.value as i32).to_le_bytes()));
                items.iter().for_each(|&item| self.write_element(kind, item, out));
            }
        }
    }

    fn write_element(&self, kind: ValueKind, item: At<Literal>, out: &mut Vec<u8>) {
        use ValueKind::Primitive as Of;
        match (kind, item.value) {
            (Of(Primitive::String) | ValueKind::Type, Literal::Null) => out.push(NULL_STRING),
            (Of(Primitive::String), Literal::Text(text)) => out.put_blob(text.as_bytes()),
            (Of(Primitive::String), name) if let Some(text) = word(name) => out.put_blob(text.as_bytes()),
            (ValueKind::Type, Literal::Name(class)) => out.put_blob(self.reflection_name(class, item.span).as_bytes()),
            (Of(Primitive::Object), Literal::Value(value @ &Value::Typed { kind, length, .. })) => {
                self.write_kind(kind, length.is_some(), item.span, out);
                self.write_argument(item.map(|_| value), out);
            }
            (Of(primitive), _) => self.write_scalar(primitive, item, out),
            _ => self.reporter.error(Code::BadValue.at(item.span, "expected the name of a class")),
        }
    }

    /// A class's name as `Type.GetType` reads it.
    pub(super) fn reflection_name(&self, class: &ClassName, span: Span) -> String {
        match *class {
            ClassName::Named(scope, path) => {
                let name = path.iter().map(|name| name.value).collect::<Vec<_>>().join("+");
                if let Scope::Assembly(alias) = scope { format!("{name}, {}", self.assembly_name(alias)) } else { name }
            }
            ClassName::Relative(".this") => self.full_name(self.class, "+"),
            _ => {
                self.reporter.error(Code::BadValue.at(span, "a class in an attribute must be written by its name"));
                String::new()
            }
        }
    }
}
