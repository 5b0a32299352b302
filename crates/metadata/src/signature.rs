//! Signatures as trees, and their decoding from blobs (II.23.2).

use crate::{CodedIndex, Error, Reader, Result, Token};

/// How deep types may nest in one signature.
pub const MAX_SIGNATURE_DEPTH: u32 = 128;

/// The bytes that signatures are made of (II.23.1.16), beyond those of [`Primitive`].
pub mod element {
    pub const POINTER: u8 = 0x0F;
    pub const BY_REF: u8 = 0x10;
    pub const VALUE_TYPE: u8 = 0x11;
    pub const CLASS: u8 = 0x12;
    pub const TYPE_PARAM: u8 = 0x13;
    pub const ARRAY: u8 = 0x14;
    pub const GENERIC_INSTANCE: u8 = 0x15;
    pub const FUNCTION_POINTER: u8 = 0x1B;
    pub const VECTOR: u8 = 0x1D;
    pub const METHOD_PARAM: u8 = 0x1E;
    pub const REQUIRED_MODIFIER: u8 = 0x1F;
    pub const OPTIONAL_MODIFIER: u8 = 0x20;
    pub const SENTINEL: u8 = 0x41;
    pub const PINNED: u8 = 0x45;
}

/// The first byte of a signature: a kind in the low four bits, and flags.
pub mod convention {
    pub const DEFAULT: u8 = 0;
    pub const VARARG: u8 = 5;
    pub const FIELD: u8 = 6;
    pub const LOCALS: u8 = 7;
    pub const PROPERTY: u8 = 8;
    pub const UNMANAGED: u8 = 9;
    pub const INSTANTIATION: u8 = 10;
    pub const KIND_MASK: u8 = 0x0F;
    pub const GENERIC: u8 = 0x10;
    pub const HAS_THIS: u8 = 0x20;
    pub const EXPLICIT_THIS: u8 = 0x40;
}

macro_rules! primitives {
    ($($name:ident $code:literal $keyword:literal $system_name:literal)*) => {
        /// A type that a signature names with one byte.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum Primitive { $($name = $code),* }

        impl Primitive {
            pub const ALL: &[Primitive] = &[$(Primitive::$name),*];

            pub fn from_code(code: u8) -> Option<Primitive> {
                match code { $($code => Some(Primitive::$name),)* _ => None }
            }

            pub fn from_keyword(keyword: &str) -> Option<Primitive> {
                match keyword { $($keyword => Some(Primitive::$name),)* _ => None }
            }

            /// Its spelling in ILAsm.
            pub const fn keyword(self) -> &'static str {
                match self { $(Primitive::$name => $keyword),* }
            }

            /// Its name in the `System` namespace.
            pub const fn system_name(self) -> &'static str {
                match self { $(Primitive::$name => $system_name),* }
            }
        }
    };
}

primitives! {
    Void 0x01 "void" "Void"
    Bool 0x02 "bool" "Boolean"
    Char 0x03 "char" "Char"
    I1 0x04 "int8" "SByte"
    U1 0x05 "uint8" "Byte"
    I2 0x06 "int16" "Int16"
    U2 0x07 "uint16" "UInt16"
    I4 0x08 "int32" "Int32"
    U4 0x09 "uint32" "UInt32"
    I8 0x0A "int64" "Int64"
    U8 0x0B "uint64" "UInt64"
    R4 0x0C "float32" "Single"
    R8 0x0D "float64" "Double"
    String 0x0E "string" "String"
    TypedRef 0x16 "typedref" "TypedReference"
    I 0x18 "native int" "IntPtr"
    U 0x19 "native uint" "UIntPtr"
    Object 0x1C "object" "Object"
}

impl Primitive {
    /// The size in bytes of a number, `bool` or `char` whose size is the same on every machine.
    pub const fn size(self) -> Option<usize> {
        use Primitive::*;
        match self {
            Bool | I1 | U1 => Some(1),
            Char | I2 | U2 => Some(2),
            I4 | U4 | R4 => Some(4),
            I8 | U8 | R8 => Some(8),
            Void | String | TypedRef | I | U | Object => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TypeSig {
    Primitive(Primitive),
    Class(Token),
    ValueType(Token),
    /// `!n`
    TypeParam(u32),
    /// `!!n`
    MethodParam(u32),
    Pointer(Box<TypeSig>),
    ByRef(Box<TypeSig>),
    /// `T[]`: one dimension, counted from zero.
    Vector(Box<TypeSig>),
    Array(Box<TypeSig>, Box<ArrayShape>),
    Generic {
        is_value_type: bool,
        definition: Token,
        arguments: Vec<TypeSig>,
    },
    FunctionPointer(Box<MethodSig>),
    Modified {
        required: bool,
        modifier: Token,
        inner: Box<TypeSig>,
    },
    Pinned(Box<TypeSig>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ArrayShape {
    pub rank: u32,
    pub sizes: Vec<u32>,
    pub lower_bounds: Vec<i32>,
}

/// The signature of a method, a call site or a property.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MethodSig {
    pub has_this: bool,
    pub explicit_this: bool,
    /// One of the kinds in [`convention`]; 1 to 4 are unmanaged conventions.
    pub kind: u8,
    pub generic_arity: u32,
    pub return_type: TypeSig,
    pub params: Vec<TypeSig>,
    /// At a vararg call site, the index in `params` of the first extra argument.
    pub sentinel: Option<usize>,
}

impl TypeSig {
    /// Decodes a `TypeSpec` row's blob.
    pub fn parse(blob: &[u8]) -> Result<TypeSig> {
        read_type(&mut Reader::new(blob), 0)
    }

    pub fn parse_field(blob: &[u8]) -> Result<TypeSig> {
        read_type(&mut after_kind(blob, convention::FIELD)?, 0)
    }

    pub fn parse_locals(blob: &[u8]) -> Result<Vec<TypeSig>> {
        read_types(&mut after_kind(blob, convention::LOCALS)?, 0)
    }

    /// Decodes a `MethodSpec` row's type arguments.
    pub fn parse_instantiation(blob: &[u8]) -> Result<Vec<TypeSig>> {
        read_types(&mut after_kind(blob, convention::INSTANTIATION)?, 0)
    }

    /// The type under any custom modifiers and `pinned`.
    pub fn unmodified(&self) -> &TypeSig {
        match self {
            TypeSig::Modified { inner, .. } | TypeSig::Pinned(inner) => inner.unmodified(),
            other => other,
        }
    }
}

impl MethodSig {
    pub fn parse(blob: &[u8]) -> Result<MethodSig> {
        read_method(&mut Reader::new(blob), 0)
    }

    pub fn is_vararg(&self) -> bool {
        self.kind == convention::VARARG
    }
}

/// Tells a `MemberRef` to a field from one to a method.
pub fn is_field_signature(blob: &[u8]) -> bool {
    blob.first().is_some_and(|first| first & convention::KIND_MASK == convention::FIELD)
}

const WRONG_KIND: Error = Error::Malformed("a signature is of the wrong kind");

fn after_kind(blob: &[u8], kind: u8) -> Result<Reader<'_>> {
    let mut reader = Reader::new(blob);
    if reader.u8()? & convention::KIND_MASK == kind { Ok(reader) } else { Err(WRONG_KIND) }
}

fn read_method(reader: &mut Reader, depth: u32) -> Result<MethodSig> {
    let first = reader.u8()?;
    let kind = first & convention::KIND_MASK;
    if matches!(kind, convention::FIELD | convention::LOCALS | convention::INSTANTIATION) {
        return Err(WRONG_KIND);
    }
    let generic_arity = if first & convention::GENERIC != 0 { reader.compressed()? } else { 0 };
    let count = reader.compressed()?;
    let return_type = read_type(reader, depth)?;
    let (mut params, mut sentinel) = (Vec::new(), None);
    for _ in 0..count {
        if sentinel.is_none() && reader.eat(element::SENTINEL) {
            sentinel = Some(params.len());
        }
        params.push(read_type(reader, depth)?);
    }
    let (has_this, explicit_this) = (first & convention::HAS_THIS != 0, first & convention::EXPLICIT_THIS != 0);
    Ok(MethodSig { has_this, explicit_this, kind, generic_arity, return_type, params, sentinel })
}

fn read_list<'a, T>(reader: &mut Reader<'a>, item: impl Fn(&mut Reader<'a>) -> Result<T>) -> Result<Vec<T>> {
    (0..reader.compressed()?).map(|_| item(reader)).collect()
}

fn read_types(reader: &mut Reader, depth: u32) -> Result<Vec<TypeSig>> {
    read_list(reader, |reader| read_type(reader, depth))
}

fn read_token(reader: &mut Reader) -> Result<Token> {
    CodedIndex::TypeDefOrRef.decode(reader.compressed()?)
}

fn read_type(reader: &mut Reader, depth: u32) -> Result<TypeSig> {
    const UNKNOWN: Error = Error::Malformed("a signature holds an unknown element type");
    if depth > MAX_SIGNATURE_DEPTH {
        return Err(Error::SignatureTooDeep);
    }
    let inner = |reader: &mut Reader| read_type(reader, depth + 1).map(Box::new);
    Ok(match reader.u8()? {
        element::CLASS => TypeSig::Class(read_token(reader)?),
        element::VALUE_TYPE => TypeSig::ValueType(read_token(reader)?),
        element::TYPE_PARAM => TypeSig::TypeParam(reader.compressed()?),
        element::METHOD_PARAM => TypeSig::MethodParam(reader.compressed()?),
        element::POINTER => TypeSig::Pointer(inner(reader)?),
        element::BY_REF => TypeSig::ByRef(inner(reader)?),
        element::VECTOR => TypeSig::Vector(inner(reader)?),
        element::PINNED => TypeSig::Pinned(inner(reader)?),
        element::ARRAY => {
            let (element, rank) = (inner(reader)?, reader.compressed()?);
            let sizes = read_list(reader, Reader::compressed)?;
            let lower_bounds = read_list(reader, Reader::compressed_signed)?;
            TypeSig::Array(element, Box::new(ArrayShape { rank, sizes, lower_bounds }))
        }
        element::GENERIC_INSTANCE => {
            let is_value_type = match reader.u8()? {
                element::CLASS => false,
                element::VALUE_TYPE => true,
                _ => return Err(UNKNOWN),
            };
            TypeSig::Generic {
                is_value_type,
                definition: read_token(reader)?,
                arguments: read_types(reader, depth + 1)?,
            }
        }
        element::FUNCTION_POINTER => TypeSig::FunctionPointer(Box::new(read_method(reader, depth + 1)?)),
        code @ (element::REQUIRED_MODIFIER | element::OPTIONAL_MODIFIER) => {
            let required = code == element::REQUIRED_MODIFIER;
            TypeSig::Modified { required, modifier: read_token(reader)?, inner: inner(reader)? }
        }
        code => TypeSig::Primitive(Primitive::from_code(code).ok_or(UNKNOWN)?),
    })
}
