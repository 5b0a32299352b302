//! Methods and fields, each as a member of one instantiation of its type.

use crate::intern::id;
use crate::{Definition, Generation, LoadError, Loader, ModuleId, Result, Scope, TypeId, TypeKind, TypeList, memoize};
use cilvm_metadata::*;
use std::sync::OnceLock;

id! {
    /// A method, with the type arguments of its owner and its own.
    MethodId => Method in methods, method, method_from_number
}

id! {
    /// A field, with the type arguments of its owner.
    FieldId => Field in fields, field, field_from_number
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MethodKind {
    Defined(Definition),
    /// Array types have methods that no image defines (II.14.2).
    Array(ArrayMethod),
    /// An instruction of some processor, such as `Sse2.Add`, known only by the `MemberRef` row that names it. The
    /// library reports every instruction set as unsupported, so it need not declare their thousands of methods.
    Hardware(ModuleId, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ArrayMethod {
    Get,
    Set,
    Address,
    /// With this many `int32` parameters: lengths, or pairs of lower bound and length.
    Constructor(u32),
}

pub struct Method {
    pub owner: TypeId,
    pub kind: MethodKind,
    /// Its own type arguments: `!!0`, `!!1`, ... for a generic method that is not instantiated.
    pub arguments: TypeList,
    pub flags: MethodAttributes,
    pub impl_flags: MethodImplAttributes,
    /// Whether the image holds IL for it.
    pub has_body: bool,
    signature: OnceLock<Signature>,
    pub(crate) slot: OnceLock<Definition>,
}

pub struct Field {
    pub owner: TypeId,
    pub definition: Definition,
    pub flags: FieldAttributes,
    ty: OnceLock<TypeId>,
}

/// A resolved signature. `params` never includes `this`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    pub has_this: bool,
    pub is_vararg: bool,
    pub generic_arity: u32,
    pub returns: TypeId,
    pub params: TypeList,
}

impl Method {
    pub fn definition(&self) -> Option<Definition> {
        if let MethodKind::Defined(definition) = self.kind { Some(definition) } else { None }
    }

    pub fn is_static(&self) -> bool {
        self.flags.contains(MethodAttributes::STATIC)
    }

    pub fn is_virtual(&self) -> bool {
        self.flags.contains(MethodAttributes::VIRTUAL)
    }

    pub fn is_abstract(&self) -> bool {
        self.flags.contains(MethodAttributes::ABSTRACT)
    }
}

impl Field {
    pub fn is_static(&self) -> bool {
        self.flags.contains(FieldAttributes::STATIC)
    }
}

impl Loader {
    /// The method of `owner` at a `MethodDef` row of its module.
    pub fn method_at(&self, owner: TypeId, row: u32) -> Result<MethodId> {
        let module = self.defining_module(owner)?;
        let image = self.image(module);
        let arity = if image.is_generic_method(row) {
            image.generic_params(Token::new(Table::MethodDef, row)).len() as u32
        } else {
            0
        };
        let parameters = (0..arity).map(|n| self.intern_type(TypeKind::MethodParam(n))).collect::<Result<_>>()?;
        self.intern_method(owner, MethodKind::Defined(Definition { module, row }), parameters)
    }

    /// The method that a row defines, in the type that defines it.
    pub fn defined_method(&self, definition: Definition) -> Result<MethodId> {
        let row = self.image(definition.module).method_owner(definition.row);
        self.method_at(self.defined_type(Definition { row, ..definition })?, definition.row)
    }

    /// Gives a generic method its type arguments.
    pub fn instantiate_method(&self, method: MethodId, arguments: &[TypeId]) -> Result<MethodId> {
        let info = self.method(method);
        if info.arguments.len() != arguments.len() {
            return Err(LoadError::malformed("a generic method is given the wrong number of type arguments"));
        }
        if arguments.is_empty() { Ok(method) } else { self.intern_method(info.owner, info.kind, arguments.into()) }
    }

    pub(crate) fn intern_method(&self, owner: TypeId, kind: MethodKind, arguments: TypeList) -> Result<MethodId> {
        let named_in =
            if let MethodKind::Hardware(module, _) = kind { module.generation() } else { Generation::SHARED };
        let parts = arguments.iter().chain([&owner]).map(|part| part.generation());
        let generation = parts.fold(named_in, Generation::max);
        let describe = |(_, _, arguments): &(_, _, TypeList)| {
            let (flags, impl_flags, has_body) = match kind {
                MethodKind::Defined(definition) => {
                    let row: MethodDefRow = self.image(definition.module).row(definition.row)?;
                    (row.flags, row.impl_flags, row.rva != 0)
                }
                MethodKind::Array(_) => (MethodAttributes::PUBLIC, MethodImplAttributes::RUNTIME, false),
                MethodKind::Hardware(..) => {
                    (MethodAttributes::PUBLIC | MethodAttributes::STATIC, MethodImplAttributes::RUNTIME, false)
                }
            };
            self.count_entries(generation, arguments.len())?;
            let (signature, slot) = Default::default();
            Ok(Method { owner, kind, arguments: arguments.clone(), flags, impl_flags, has_body, signature, slot })
        };
        self.tables(generation).methods.intern((owner, kind, arguments), describe).map(MethodId)
    }

    /// The field of `owner` at a `Field` row of its module.
    pub fn field_at(&self, owner: TypeId, row: u32) -> Result<FieldId> {
        let describe = |_: &_| {
            let module = self.defining_module(owner)?;
            let flags = self.image(module).row::<FieldRow>(row)?.flags;
            Ok(Field { owner, definition: Definition { module, row }, flags, ty: OnceLock::new() })
        };
        self.tables(owner.generation()).fields.intern((owner, row), describe).map(FieldId)
    }

    fn defining_module(&self, ty: TypeId) -> Result<ModuleId> {
        self.ty(ty)
            .definition()
            .map(|definition| definition.module)
            .ok_or_else(|| self.bad_type(ty, "it has no members"))
    }

    /// The methods that `ty` itself declares.
    pub fn methods_of(&self, ty: TypeId) -> impl Iterator<Item = Result<MethodId>> + '_ {
        let rows = self.ty(ty).definition().map(|definition| self.image(definition.module).methods(definition.row));
        rows.into_iter().flatten().map(move |row| self.method_at(ty, row))
    }

    /// The methods and constructors that an array type has without any image defining them.
    pub fn array_methods(&self, array: TypeId) -> Result<Vec<MethodId>> {
        let constructors = match self.ty(array).kind {
            TypeKind::Array(_, rank) => vec![rank, 2 * rank],
            TypeKind::Vector(_) => (1..=self.vector_levels(array)).collect(),
            _ => return Ok(Vec::new()),
        };
        let accessors = [ArrayMethod::Get, ArrayMethod::Set, ArrayMethod::Address];
        let all = accessors.into_iter().chain(constructors.into_iter().map(ArrayMethod::Constructor));
        all.map(|which| self.intern_method(array, MethodKind::Array(which), TypeList::new())).collect()
    }

    /// 2 for `T[][]`.
    pub(crate) fn vector_levels(&self, ty: TypeId) -> u32 {
        let nested = std::iter::successors(Some(ty), |&ty| self.ty(ty).array_element());
        nested.take_while(|&ty| matches!(self.ty(ty).kind, TypeKind::Vector(_))).count() as u32
    }

    /// The fields that `ty` itself declares, static ones included.
    pub fn fields_of(&self, ty: TypeId) -> impl Iterator<Item = Result<FieldId>> + '_ {
        let rows = self.ty(ty).definition().map(|definition| self.image(definition.module).fields(definition.row));
        rows.into_iter().flatten().map(move |row| self.field_at(ty, row))
    }

    /// The overloads that `ty` itself declares under a name.
    pub fn methods_named<'a>(&'a self, ty: TypeId, name: &'a str) -> impl Iterator<Item = MethodId> + 'a {
        let rows = self.ty(ty).definition().map(|owner| self.module(owner.module).methods_named(owner.row, name));
        rows.into_iter().flatten().filter_map(move |row| self.method_at(ty, row).ok())
    }

    pub fn fields_named<'a>(&'a self, ty: TypeId, name: &'a str) -> impl Iterator<Item = FieldId> + 'a {
        let rows = self.ty(ty).definition().map(|owner| self.module(owner.module).fields_named(owner.row, name));
        rows.into_iter().flatten().filter_map(move |row| self.field_at(ty, row).ok())
    }

    /// The first method that `ty` declares under a name.
    pub fn require_method(&self, ty: TypeId, name: &str) -> Result<MethodId> {
        let missing = || self.missing_method(ty, name, format!("{}.{name}", self.type_name(ty)));
        self.methods_named(ty, name).next().ok_or_else(missing)
    }

    pub fn type_initializer(&self, ty: TypeId) -> Option<MethodId> {
        self.methods_named(ty, ".cctor").find(|&method| self.method(method).is_static())
    }

    pub fn default_constructor(&self, ty: TypeId) -> Option<MethodId> {
        let takes_nothing = |signature: &Signature| signature.has_this && signature.params.is_empty();
        self.methods_named(ty, ".ctor").find(|&method| self.signature(method).is_ok_and(takes_nothing))
    }

    pub fn method_row(&self, method: MethodId) -> Option<MethodDefRow<'_>> {
        self.method(method).definition().and_then(|definition| self.image(definition.module).row(definition.row).ok())
    }

    /// `None` for a method without IL: abstract, native, imported or provided by the runtime.
    pub fn body(&self, method: MethodId) -> Result<Option<MethodBody<'_>>> {
        let (Some(definition), Some(row)) = (self.method(method).definition(), self.method_row(method)) else {
            return Ok(None);
        };
        Ok(self.image(definition.module).method_body(row.rva)?)
    }

    /// The signature with all type arguments filled in.
    pub fn signature(&self, method: MethodId) -> Result<&Signature> {
        let info = self.method(method);
        memoize(&info.signature, || match info.kind {
            MethodKind::Defined(_) => {
                let raw = self.raw_signature(method)?;
                self.count_entries(method.generation(), raw.params.len())?;
                self.resolve_signature(&self.scope_of(method), &raw)
            }
            MethodKind::Array(which) => self.array_method_signature(info.owner, which),
            MethodKind::Hardware(module, row) => {
                let raw = MethodSig::parse(self.image(module).row::<MemberRefRow>(row)?.signature)?;
                self.count_entries(method.generation(), raw.params.len())?;
                self.resolve_signature(&Scope { module, ..self.scope_of(method) }, &raw)
            }
        })
    }

    pub(crate) fn raw_signature(&self, method: MethodId) -> Result<MethodSig> {
        Ok(MethodSig::parse(self.method_row(method).map_or(&[], |row| row.signature))?)
    }

    fn array_method_signature(&self, array: TypeId, which: ArrayMethod) -> Result<Signature> {
        let (element, rank) = match self.ty(array).kind {
            TypeKind::Array(element, rank) => (element, rank),
            TypeKind::Vector(element) => (element, 1),
            _ => return Err(self.bad_type(array, "it is not an array")),
        };
        let count = if let ArrayMethod::Constructor(count) = which { count } else { rank };
        let mut params = TypeList::from_elem(self.primitive(Primitive::I4)?, count as usize);
        params.extend((which == ArrayMethod::Set).then_some(element));
        let returns = match which {
            ArrayMethod::Get => element,
            ArrayMethod::Address => self.intern_type(TypeKind::ByRef(element))?,
            ArrayMethod::Set | ArrayMethod::Constructor(_) => self.primitive(Primitive::Void)?,
        };
        Ok(Signature { has_this: true, is_vararg: false, generic_arity: 0, returns, params })
    }

    /// The types of a method's argument array: `this` (a managed pointer for a value type), then its parameters.
    pub fn argument_types(&self, method: MethodId) -> Result<TypeList> {
        let (signature, owner) = (self.signature(method)?, self.method(method).owner);
        let mut types = signature.params.clone();
        if signature.has_this {
            types.insert(
                0,
                if self.ty(owner).is_value_type() { self.intern_type(TypeKind::ByRef(owner))? } else { owner },
            );
        }
        Ok(types)
    }

    pub fn field_type(&self, field: FieldId) -> Result<TypeId> {
        let info = self.field(field);
        memoize(&info.ty, || self.declared_field_type(field, self.ty(info.owner).arguments())).copied()
    }

    pub(crate) fn declared_field_type(&self, field: FieldId, type_arguments: &[TypeId]) -> Result<TypeId> {
        let Definition { module, row } = self.field(field).definition;
        let signature = TypeSig::parse_field(self.image(module).row::<FieldRow>(row)?.signature)?;
        self.resolve_sig(&Scope { type_arguments, ..Scope::of(module) }, &signature)
    }

    /// Where the tokens in a method's body and signature are resolved.
    pub fn scope_of(&self, method: MethodId) -> Scope<'_> {
        let info = self.method(method);
        Scope {
            module: info.definition().map_or(ModuleId::LIBRARY, |definition| definition.module),
            type_arguments: self.ty(info.owner).arguments(),
            method_arguments: &info.arguments,
        }
    }

    pub fn entry_point(&self, module: ModuleId) -> Result<Option<MethodId>> {
        let token = self.image(module).entry_point().filter(|token| token.table == Table::MethodDef);
        token.map(|token| self.defined_method(Definition { module, row: token.row })).transpose()
    }

    pub(crate) fn missing_method(&self, owner: TypeId, name: &str, description: String) -> LoadError {
        LoadError::MissingMethod {
            owner,
            name: name.to_owned(),
            description,
            in_library: self.ty(owner).is_in_library(),
            advice: self.advice_on_member_of(owner),
        }
    }
}
