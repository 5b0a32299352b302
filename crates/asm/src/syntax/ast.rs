//! The syntax tree. Every node is `Copy` and lives in an arena, so building it is cheap and dropping it is free.

use crate::Span;
use cilvm_metadata::{Opcode, Primitive};

/// A node and where it was written.
#[derive(Clone, Copy)]
pub struct At<T> {
    pub value: T,
    pub span: Span,
}

impl<T> At<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> At<U> {
        At { value: change(self.value), span: self.span }
    }
}

pub type Name<'a> = At<&'a str>;
pub type Item<'a> = At<ItemKind<'a>>;
pub type Type<'a> = &'a At<TypeKind<'a>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Integer {
    pub magnitude: u64,
    pub is_negative: bool,
    pub is_hex: bool,
}

impl Integer {
    pub fn value(self) -> i128 {
        if self.is_negative { -i128::from(self.magnitude) } else { self.magnitude.into() }
    }

    /// The low 64 bits, in two's complement.
    pub fn bits(self) -> i64 {
        self.value() as i64
    }
}

#[derive(Clone, Copy)]
pub enum ItemKind<'a> {
    Instruction(Opcode, At<Operand<'a>>),
    Label(&'a str),
    Block(Block<'a>),
    Try(&'a Try<'a>),
    Locals(&'a Locals<'a>),
    Class(&'a Class<'a>),
    Method(&'a Method<'a>),
    Field(&'a Field<'a>),
    Property(&'a Property<'a>),
    Event(&'a Event<'a>),
    /// `.get`, `.addon` and the like.
    Accessor(&'a str, &'a MethodRef<'a>),
    Override(&'a Override<'a>),
    Target(&'a Target<'a>),
    Custom(&'a Custom<'a>),
    Security(&'a Security<'a>),
    Data(&'a Data<'a>),
    Directive(&'a Directive<'a>),
    /// Debugging information, which is not kept, or text that did not parse.
    Nothing,
}

#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub items: &'a [Item<'a>],
    pub close: Span,
}

/// A directive that the grammar does not look into. One that has a body is followed by a block item.
#[derive(Clone, Copy)]
pub struct Directive<'a> {
    pub name: &'a str,
    pub atoms: &'a [Atom<'a>],
}

/// A piece of a directive or of an attribute's arguments. Signs are words, and inner parentheses are dropped.
#[derive(Clone, Copy, PartialEq)]
pub enum Atom<'a> {
    Word(&'a str),
    Integer(i64),
    Text(&'a str),
    Bytes(&'a [u8]),
}

/// A word such as `public`, or one with arguments such as `pinvokeimpl(...)`.
#[derive(Clone, Copy)]
pub struct Attribute<'a> {
    pub word: Name<'a>,
    pub arguments: Option<&'a [Atom<'a>]>,
}

#[derive(Clone, Copy)]
pub enum Operand<'a> {
    None,
    Place(Place<'a>),
    Switch(&'a [At<Place<'a>>]),
    Integer(Integer),
    Float(f64),
    Value(&'a Value<'a>),
    Text(&'a str),
    Bytes(&'a [u8]),
    Entity(Entity<'a>),
    Signature(&'a Signature<'a>),
}

/// A label, variable or generic parameter.
#[derive(Clone, Copy)]
pub enum Place<'a> {
    Named(&'a str),
    Numbered(i64),
}

#[derive(Clone, Copy)]
pub struct Try<'a> {
    pub protected: Region<'a>,
    pub handlers: &'a [At<Handler<'a>>],
}

#[derive(Clone, Copy)]
pub enum Region<'a> {
    Block(Block<'a>),
    Range(At<Place<'a>>, At<Place<'a>>),
}

#[derive(Clone, Copy)]
pub struct Handler<'a> {
    pub kind: At<HandlerKind<'a>>,
    pub region: Region<'a>,
}

#[derive(Clone, Copy)]
pub enum HandlerKind<'a> {
    Catch(Type<'a>),
    FilterBlock(Block<'a>),
    FilterAt(At<Place<'a>>),
    Finally,
    Fault,
}

#[derive(Clone, Copy)]
pub struct Locals<'a> {
    pub init: Option<Name<'a>>,
    pub locals: &'a [Param<'a>],
}

#[derive(Clone, Copy)]
pub struct Class<'a> {
    /// The attributes, then the name.
    pub words: &'a [Attribute<'a>],
    pub type_params: &'a [TypeParam<'a>],
    pub extends: Option<Type<'a>>,
    pub implements: &'a [Type<'a>],
    pub body: Block<'a>,
}

#[derive(Clone, Copy)]
pub struct TypeParam<'a> {
    pub flags: &'a [&'static str],
    pub constraints: &'a [Type<'a>],
    pub name: Name<'a>,
}

#[derive(Clone, Copy)]
pub struct Method<'a> {
    pub attributes: &'a [Attribute<'a>],
    pub result: Param<'a>,
    pub name: Name<'a>,
    pub type_params: &'a [TypeParam<'a>],
    pub params: &'a [Param<'a>],
    pub implementation: &'a [Attribute<'a>],
    pub body: Block<'a>,
}

/// A parameter, a result or a local.
#[derive(Clone, Copy)]
pub struct Param<'a> {
    /// What stands in brackets before the type: `[out]`, or a local's `[0]`.
    pub flags: &'a [At<Place<'a>>],
    pub ty: Type<'a>,
    pub marshal: Option<At<&'a [Atom<'a>]>>,
    pub name: Option<Name<'a>>,
}

#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub offset: Option<At<i64>>,
    pub attributes: &'a [Attribute<'a>],
    pub ty: Type<'a>,
    pub name: Name<'a>,
    pub data: Option<Name<'a>>,
    pub default: Option<At<Literal<'a>>>,
}

#[derive(Clone, Copy)]
pub struct Property<'a> {
    pub attributes: &'a [Attribute<'a>],
    pub ty: Type<'a>,
    pub name: Name<'a>,
    pub params: &'a [Param<'a>],
    pub default: Option<At<Literal<'a>>>,
    pub body: Block<'a>,
}

#[derive(Clone, Copy)]
pub struct Event<'a> {
    pub attributes: &'a [Attribute<'a>],
    pub ty: Option<Type<'a>>,
    pub name: Name<'a>,
    pub body: Block<'a>,
}

#[derive(Clone, Copy)]
pub struct Override<'a> {
    pub declaration: Overridden<'a>,
    /// Absent inside the overriding method.
    pub body: Option<&'a MethodRef<'a>>,
}

#[derive(Clone, Copy)]
pub enum Overridden<'a> {
    /// It has the signature of the overriding method.
    Named(Type<'a>, Name<'a>),
    Method(&'a MethodRef<'a>),
}

/// What `.param` or `.interfaceimpl` selects for the custom attributes after it.
#[derive(Clone, Copy)]
pub enum Target<'a> {
    Param(i64, Option<At<Literal<'a>>>),
    TypeParam(Place<'a>),
    Constraint(Place<'a>, Type<'a>),
    Interface(Type<'a>),
}

#[derive(Clone, Copy)]
pub enum TypeKind<'a> {
    Primitive(Primitive),
    Class(ClassName<'a>),
    ValueType(ClassName<'a>),
    TypeParam(Place<'a>),
    MethodParam(Place<'a>),
    Pointer(Type<'a>),
    ByRef(Type<'a>),
    Pinned(Type<'a>),
    Array(Type<'a>, &'a [Bound]),
    Generic(Type<'a>, &'a [Type<'a>]),
    /// The type, whether the modifier is required, and the modifier.
    Modified(Type<'a>, bool, Type<'a>),
    FunctionPointer(&'a Signature<'a>),
    /// `...`, alone or before the first extra argument.
    Sentinel(Option<Type<'a>>),
}

#[derive(Clone, Copy)]
pub enum Bound {
    Empty,
    Open,
    Size(i64),
    Range(i64, Option<i64>),
}

#[derive(Clone, Copy)]
pub enum ClassName<'a> {
    /// The path runs from the outermost class inwards.
    Named(Scope<'a>, &'a [Name<'a>]),
    /// `.this`, `.base` or `.nester`.
    Relative(&'a str),
    Token(u32),
}

#[derive(Clone, Copy)]
pub enum Scope<'a> {
    Local,
    Assembly(&'a str),
    Module(&'a str),
    Exported,
}

#[derive(Clone, Copy)]
pub struct Signature<'a> {
    pub conventions: &'a [Attribute<'a>],
    pub result: Type<'a>,
    pub params: &'a [Param<'a>],
}

#[derive(Clone, Copy)]
pub enum Entity<'a> {
    Type(Type<'a>),
    Method(&'a MethodRef<'a>),
    Field(&'a FieldRef<'a>),
}

#[derive(Clone, Copy)]
pub enum Owner<'a> {
    Global,
    Type(Type<'a>),
    Scope(Scope<'a>),
}

#[derive(Clone, Copy)]
pub enum MethodRef<'a> {
    Named { owner: Owner<'a>, name: Name<'a>, generics: Generics<'a>, signature: Signature<'a> },
    Token(u32),
}

#[derive(Clone, Copy)]
pub enum Generics<'a> {
    Arity(i64),
    Arguments(&'a [Type<'a>]),
}

#[derive(Clone, Copy)]
pub enum FieldRef<'a> {
    Named { ty: Type<'a>, owner: Owner<'a>, name: Name<'a> },
    Token(u32),
}

#[derive(Clone, Copy)]
pub enum Literal<'a> {
    Integer(Integer),
    Float(f64),
    Text(&'a str),
    /// A class, `true`, `false`, or a string in single quotes.
    Name(&'a ClassName<'a>),
    Null,
    Value(&'a Value<'a>),
}

#[derive(Clone, Copy)]
pub enum Value<'a> {
    /// `int32(1)`, or with a length `int32[2](1 2)`.
    Typed {
        kind: ValueKind<'a>,
        length: Option<At<i64>>,
        items: &'a [At<Literal<'a>>],
    },
    Bytes(&'a [u8]),
}

#[derive(Clone, Copy)]
pub enum ValueKind<'a> {
    Primitive(Primitive),
    Type,
    Enum(&'a ClassName<'a>),
}

#[derive(Clone, Copy)]
pub struct Custom<'a> {
    pub owner: Option<Entity<'a>>,
    pub constructor: &'a MethodRef<'a>,
    pub value: Option<Blob<'a>>,
}

#[derive(Clone, Copy)]
pub enum Blob<'a> {
    Bytes(&'a [u8]),
    Verbal(&'a [At<&'a Value<'a>>], &'a [NamedArgument<'a>]),
}

#[derive(Clone, Copy)]
pub struct NamedArgument<'a> {
    pub is_field: bool,
    pub kind: ValueKind<'a>,
    pub is_array: bool,
    pub name: &'a str,
    pub value: At<&'a Value<'a>>,
}

#[derive(Clone, Copy)]
pub struct Security<'a> {
    pub action: Name<'a>,
    pub permissions: Permissions<'a>,
}

#[derive(Clone, Copy)]
pub enum Permissions<'a> {
    Bytes(&'a [u8]),
    Xml(&'a str),
    Attributes(&'a [(Type<'a>, &'a [NamedArgument<'a>])]),
}

#[derive(Clone, Copy)]
pub struct Data<'a> {
    pub label: Option<Name<'a>>,
    pub items: &'a [At<DataItem<'a>>],
}

#[derive(Clone, Copy)]
pub enum DataItem<'a> {
    Bytes(&'a [u8]),
    Text(&'a str),
    Address(Name<'a>),
    /// A type, its value or else zero, and a count.
    Repeated(Primitive, Option<At<Literal<'a>>>, Option<At<i64>>),
}
