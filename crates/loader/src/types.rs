//! Types: what they are made of, interning, and substitution of type arguments.

use crate::intern::id;
use crate::{Definition, Generation, Layout, LoadError, Loader, ModuleId, Result, Signature, memoize};
use cilvm_metadata::{Primitive, Table, Token, TypeAttributes, TypeDefRow};
use smallvec::SmallVec;
use std::sync::OnceLock;

/// Bounds the types that endless generic expansion builds, and with them every recursion over a type.
const MAX_TYPE_DEPTH: u32 = 256;
const MAX_TYPE_PARTS: u32 = 16_384;
const MAX_RANK: u32 = 32;

pub type TypeList = SmallVec<[TypeId; 4]>;

id! {
    /// A type, open or closed.
    TypeId => Type in types, ty, type_from_number
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind {
    /// A class, struct, interface, enum or primitive, with its type arguments.
    Named(Definition, TypeList),
    /// `T[]`
    Vector(TypeId),
    /// A rectangular array and its rank.
    Array(TypeId, u32),
    Pointer(TypeId),
    ByRef(TypeId),
    FunctionPointer(Box<Signature>),
    /// `!n`
    TypeParam(u32),
    /// `!!n`
    MethodParam(u32),
    /// A type parameter as reflection sees it, which knows its owner: a `GenericParam` row.
    Parameter(Definition),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// A class, delegate or array.
    Class,
    Interface,
    Struct,
    Enum,
    /// A pointer of any kind, or a type parameter.
    Other,
}

pub struct Type {
    pub kind: TypeKind,
    pub category: Category,
    /// Empty unless the type is named.
    pub flags: TypeAttributes,
    /// Set for the types that signatures name with one byte, `string` and `object` included.
    pub primitive: Option<Primitive>,
    /// Whether a type parameter occurs in it.
    pub is_open: bool,
    depth: u32,
    parts: u32,
    pub(crate) base: OnceLock<Option<TypeId>>,
    pub(crate) interfaces: OnceLock<Box<[TypeId]>>,
    pub(crate) all_interfaces: OnceLock<Box<[TypeId]>>,
    pub(crate) layout: OnceLock<Layout>,
    pub(crate) validated: OnceLock<()>,
}

impl TypeKind {
    fn is_parameter(&self) -> bool {
        matches!(self, TypeKind::TypeParam(_) | TypeKind::MethodParam(_) | TypeKind::Parameter(_))
    }

    fn generation(&self) -> Generation {
        let own = match self {
            TypeKind::Named(definition, _) | TypeKind::Parameter(definition) => definition.module.generation(),
            _ => Generation::SHARED,
        };
        self.components().map(TypeId::generation).fold(own, Generation::max)
    }

    pub(crate) fn components(&self) -> impl Iterator<Item = TypeId> + '_ {
        let (first, rest): (_, &[TypeId]) = match self {
            TypeKind::Named(_, arguments) => (None, arguments),
            TypeKind::Vector(of) | TypeKind::Array(of, _) | TypeKind::Pointer(of) | TypeKind::ByRef(of) => {
                (Some(*of), &[])
            }
            TypeKind::FunctionPointer(signature) => (Some(signature.returns), &signature.params),
            TypeKind::TypeParam(_) | TypeKind::MethodParam(_) | TypeKind::Parameter(_) => (None, &[]),
        };
        first.into_iter().chain(rest.iter().copied())
    }
}

impl Type {
    pub fn definition(&self) -> Option<Definition> {
        if let TypeKind::Named(definition, _) = self.kind { Some(definition) } else { None }
    }

    pub fn arguments(&self) -> &[TypeId] {
        if let TypeKind::Named(_, arguments) = &self.kind { arguments } else { &[] }
    }

    /// The element type of an array of either kind.
    pub fn array_element(&self) -> Option<TypeId> {
        if let TypeKind::Vector(element) | TypeKind::Array(element, _) = self.kind { Some(element) } else { None }
    }

    pub fn is_value_type(&self) -> bool {
        matches!(self.category, Category::Struct | Category::Enum)
    }

    pub fn is_reference_type(&self) -> bool {
        matches!(self.category, Category::Class | Category::Interface)
    }

    pub fn is_interface(&self) -> bool {
        self.category == Category::Interface
    }

    pub fn is_parameter(&self) -> bool {
        self.kind.is_parameter()
    }

    pub fn is_void(&self) -> bool {
        self.primitive == Some(Primitive::Void)
    }

    pub fn is_in_library(&self) -> bool {
        self.definition().is_some_and(|definition| definition.module == ModuleId::LIBRARY)
    }
}

impl Loader {
    pub fn intern_type(&self, kind: TypeKind) -> Result<TypeId> {
        self.tables(kind.generation()).types.intern(kind, |kind| self.describe_type(kind)).map(TypeId)
    }

    fn describe_type(&self, kind: &TypeKind) -> Result<Type> {
        let mut is_open = kind.is_parameter();
        let (mut depth, mut parts) = (1, 1u32);
        for component in kind.components().map(|id| self.ty(id)) {
            is_open |= component.is_open;
            depth = depth.max(component.depth + 1);
            parts = parts.saturating_add(component.parts);
        }
        if depth > MAX_TYPE_DEPTH {
            return Err(LoadError::TooLarge { what: "levels of type arguments", limit: MAX_TYPE_DEPTH as usize });
        }
        if parts > MAX_TYPE_PARTS {
            return Err(LoadError::TooLarge { what: "type arguments in one type", limit: MAX_TYPE_PARTS as usize });
        }
        self.count_entries(kind.generation(), kind.components().count())?;
        let (category, flags, primitive) = match *kind {
            // An instantiation is of the same category as its definition, once that is known.
            TypeKind::Named(definition, _) => {
                match self.module(definition.module).types.get(definition.row as usize).and_then(OnceLock::get) {
                    Some(&defined) => (self.ty(defined).category, self.ty(defined).flags, self.ty(defined).primitive),
                    None => self.classify(definition)?,
                }
            }
            TypeKind::Array(_, rank) if !(1..=MAX_RANK).contains(&rank) => {
                return Err(LoadError::TooLarge { what: "array dimensions", limit: MAX_RANK as usize });
            }
            TypeKind::Vector(_) | TypeKind::Array(..) => (Category::Class, TypeAttributes::empty(), None),
            _ => (Category::Other, TypeAttributes::empty(), None),
        };
        let (base, interfaces, all_interfaces, layout, validated) = Default::default();
        Ok(Type {
            kind: kind.clone(),
            category,
            flags,
            primitive,
            is_open,
            depth,
            parts,
            base,
            interfaces,
            all_interfaces,
            layout,
            validated,
        })
    }

    fn classify(&self, definition: Definition) -> Result<(Category, TypeAttributes, Option<Primitive>)> {
        let row: TypeDefRow = self.image(definition.module).row(definition.row)?;
        let own_name = self.system_name(definition);
        let base = match row.extends.non_null() {
            Some(token) if token.table != Table::TypeSpec => self.type_definition(definition.module, token).ok(),
            _ => None,
        };
        let category = match base.and_then(|base| self.system_name(base)) {
            _ if row.flags.contains(TypeAttributes::INTERFACE) => Category::Interface,
            Some("Enum") => Category::Enum,
            Some("ValueType") if own_name != Some("Enum") => Category::Struct,
            _ => Category::Class,
        };
        let primitive = Primitive::ALL.iter().copied().find(|primitive| own_name == Some(primitive.system_name()));
        Ok((category, row.flags, primitive))
    }

    /// The name of a type of the library's `System` namespace.
    fn system_name(&self, definition: Definition) -> Option<&str> {
        let row: TypeDefRow = (definition.module == ModuleId::LIBRARY)
            .then(|| self.image(definition.module).row(definition.row))?
            .ok()?;
        (row.namespace == "System").then_some(row.name)
    }

    /// Whether `ty` is the library's `System.{name}`, or an instantiation of it.
    pub fn is_system_type(&self, ty: TypeId, name: &str) -> bool {
        let has_name = |definition: &Definition| {
            self.image(definition.module).raw_name(Table::TypeDef, definition.row) == Some(name.as_bytes())
        };
        self.ty(ty).is_in_library()
            && self
                .ty(ty)
                .definition()
                .filter(has_name)
                .is_some_and(|definition| self.system_name(definition).is_some())
    }

    pub fn generic_arity(&self, definition: Definition) -> u32 {
        self.image(definition.module).generic_params(Token::new(Table::TypeDef, definition.row)).len() as u32
    }

    /// The type that a row defines. A generic one is instantiated over its own parameters.
    pub fn defined_type(&self, definition: Definition) -> Result<TypeId> {
        let cell = self.module(definition.module).types.get(definition.row as usize);
        memoize(cell.ok_or(cilvm_metadata::Error::BadToken(Token::new(Table::TypeDef, definition.row)))?, || {
            let parameters = (0..self.generic_arity(definition)).map(|n| self.intern_type(TypeKind::TypeParam(n)));
            self.intern_type(TypeKind::Named(definition, parameters.collect::<Result<_>>()?))
        })
        .copied()
    }

    /// Gives a definition its type arguments.
    pub fn instantiate_type(&self, definition: Definition, arguments: &[TypeId]) -> Result<TypeId> {
        let arity = self.ty(self.defined_type(definition)?).arguments().len();
        if arity != arguments.len() {
            let reason = format!("it takes {arity} type arguments and is given {}", arguments.len());
            return Err(self.bad_type(self.defined_type(definition)?, reason));
        }
        self.intern_type(TypeKind::Named(definition, arguments.into()))
    }

    pub fn primitive(&self, primitive: Primitive) -> Result<TypeId> {
        memoize(&self.primitives[primitive as usize], || self.library_type("System", primitive.system_name())).copied()
    }

    pub fn library_type(&self, namespace: &str, name: &str) -> Result<TypeId> {
        self.defined_type(self.find_definition(ModuleId::LIBRARY, namespace, name)?)
    }

    pub fn library_generic(&self, namespace: &str, name: &str, arguments: &[TypeId]) -> Result<TypeId> {
        self.instantiate_type(self.find_definition(ModuleId::LIBRARY, namespace, name)?, arguments)
    }

    /// Finds `Namespace.Outer/Inner` (or `Outer+Inner`) in a module.
    pub fn find_type(&self, module: ModuleId, full_name: &str) -> Option<TypeId> {
        let mut row = None;
        for part in full_name.split(['/', '+']) {
            let (namespace, name) = part.rsplit_once('.').unwrap_or(("", part));
            row = Some(self.module(module).find_type(row, namespace, name)?);
        }
        self.defined_type(Definition { module, row: row? }).ok()
    }

    /// The `T` of `Nullable<T>`.
    pub fn nullable_argument(&self, ty: TypeId) -> Option<TypeId> {
        let info = self.ty(ty);
        let &[argument] = info.arguments() else { return None };
        (info.is_value_type() && self.is_system_type(ty, "Nullable`1")).then_some(argument)
    }

    /// Whether the type mentions a parameter other than the first `types` of a type and `methods` of a method.
    pub fn has_parameters_beyond(&self, ty: TypeId, types: usize, methods: usize) -> bool {
        let info = self.ty(ty);
        match info.kind {
            TypeKind::TypeParam(n) => n as usize >= types,
            TypeKind::MethodParam(n) => n as usize >= methods,
            TypeKind::Parameter(_) => true,
            _ => info.is_open && info.kind.components().any(|part| self.has_parameters_beyond(part, types, methods)),
        }
    }

    /// Replaces `!n` and `!!n`. A parameter that has no argument stays as it is.
    pub fn substitute(&self, ty: TypeId, type_arguments: &[TypeId], method_arguments: &[TypeId]) -> Result<TypeId> {
        let info = self.ty(ty);
        if !info.is_open {
            return Ok(ty);
        }
        let inner = |&ty: &TypeId| self.substitute(ty, type_arguments, method_arguments);
        self.intern_type(match &info.kind {
            TypeKind::TypeParam(n) => return Ok(type_arguments.get(*n as usize).copied().unwrap_or(ty)),
            TypeKind::MethodParam(n) => return Ok(method_arguments.get(*n as usize).copied().unwrap_or(ty)),
            TypeKind::Parameter(_) => return Ok(ty),
            TypeKind::Named(definition, arguments) => {
                TypeKind::Named(*definition, arguments.iter().map(inner).collect::<Result<_>>()?)
            }
            TypeKind::Vector(element) => TypeKind::Vector(inner(element)?),
            TypeKind::Array(element, rank) => TypeKind::Array(inner(element)?, *rank),
            TypeKind::Pointer(target) => TypeKind::Pointer(inner(target)?),
            TypeKind::ByRef(target) => TypeKind::ByRef(inner(target)?),
            TypeKind::FunctionPointer(signature) => TypeKind::FunctionPointer(Box::new(Signature {
                returns: inner(&signature.returns)?,
                params: signature.params.iter().map(inner).collect::<Result<_>>()?,
                ..**signature
            })),
        })
    }

    pub(crate) fn bad_type(&self, ty: TypeId, reason: impl Into<String>) -> LoadError {
        LoadError::BadType { ty, name: self.type_name(ty), reason: reason.into() }
    }
}
