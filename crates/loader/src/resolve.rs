//! Resolves the tokens and signatures that instructions and rows hold.

use crate::{
    ArrayMethod, Definition, FieldId, LoadError, Loader, MethodId, MethodKind, ModuleId, Result, Signature, TypeId,
    TypeKind, TypeList,
};
use cilvm_metadata::*;

/// Where a token is read: its module, and what `!n` and `!!n` stand for. Without an argument, they stand for themselves.
#[derive(Clone, Copy, Debug)]
pub struct Scope<'a> {
    pub module: ModuleId,
    pub type_arguments: &'a [TypeId],
    pub method_arguments: &'a [TypeId],
}

impl Scope<'static> {
    pub fn of(module: ModuleId) -> Self {
        Scope { module, type_arguments: &[], method_arguments: &[] }
    }
}

/// What the operand of `ldtoken` can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Member {
    Type(TypeId),
    Method(MethodId),
    Field(FieldId),
}

impl Loader {
    pub fn resolve_member(&self, scope: &Scope, token: Token) -> Result<Member> {
        let is_field = match token.table {
            Table::TypeDef | Table::TypeRef | Table::TypeSpec => {
                return self.resolve_type(scope, token).map(Member::Type);
            }
            Table::MemberRef => is_field_signature(self.image(scope.module).get::<MemberRefRow>(token)?.signature),
            table => table == Table::Field,
        };
        match is_field {
            true => self.resolve_field(scope, token).map(Member::Field),
            false => self.resolve_method(scope, token).map(Member::Method),
        }
    }

    pub fn resolve_type(&self, scope: &Scope, token: Token) -> Result<TypeId> {
        match token.table {
            Table::TypeSpec => {
                self.resolve_sig(scope, &TypeSig::parse(self.image(scope.module).get::<TypeSpecRow>(token)?.signature)?)
            }
            _ => self.defined_type(self.type_definition(scope.module, token)?),
        }
    }

    pub fn resolve_sig(&self, scope: &Scope, signature: &TypeSig) -> Result<TypeId> {
        let inner = |signature| self.resolve_sig(scope, signature);
        self.intern_type(match signature {
            TypeSig::Primitive(primitive) => return self.primitive(*primitive),
            TypeSig::Class(token) | TypeSig::ValueType(token) => {
                return self.defined_type(self.type_definition(scope.module, *token)?);
            }
            TypeSig::Generic { definition, arguments, .. } => {
                let definition = self.type_definition(scope.module, *definition)?;
                return self.instantiate_type(definition, &self.resolve_sigs(scope, arguments)?);
            }
            TypeSig::Modified { inner: modified, .. } | TypeSig::Pinned(modified) => return inner(modified),
            TypeSig::TypeParam(n) => match scope.type_arguments.get(*n as usize) {
                Some(&argument) => return Ok(argument),
                None => TypeKind::TypeParam(*n),
            },
            TypeSig::MethodParam(n) => match scope.method_arguments.get(*n as usize) {
                Some(&argument) => return Ok(argument),
                None => TypeKind::MethodParam(*n),
            },
            TypeSig::Pointer(target) => TypeKind::Pointer(inner(target)?),
            TypeSig::ByRef(target) => TypeKind::ByRef(inner(target)?),
            TypeSig::Vector(element) => TypeKind::Vector(inner(element)?),
            TypeSig::Array(element, shape) => TypeKind::Array(inner(element)?, shape.rank),
            TypeSig::FunctionPointer(method) => {
                TypeKind::FunctionPointer(self.resolve_signature(scope, method)?.into())
            }
        })
    }

    pub fn resolve_sigs(&self, scope: &Scope, signatures: &[TypeSig]) -> Result<TypeList> {
        signatures.iter().map(|signature| self.resolve_sig(scope, signature)).collect()
    }

    /// Leaves out the extra arguments of a vararg call site. An explicit `this` becomes an ordinary parameter.
    pub fn resolve_signature(&self, scope: &Scope, signature: &MethodSig) -> Result<Signature> {
        Ok(Signature {
            has_this: signature.has_this && !signature.explicit_this,
            is_vararg: signature.is_vararg(),
            generic_arity: signature.generic_arity,
            returns: self.resolve_sig(scope, &signature.return_type)?,
            params: self.resolve_sigs(scope, split_at_sentinel(signature).0)?,
        })
    }

    /// The signature that a `calli` names.
    pub fn resolve_call_site(&self, scope: &Scope, token: Token) -> Result<Signature> {
        self.resolve_signature(
            scope,
            &MethodSig::parse(self.image(scope.module).get::<StandAloneSigRow>(token)?.signature)?,
        )
    }

    /// The types after the `...` in the operand of a call to a vararg method.
    pub fn resolve_extra_arguments(&self, scope: &Scope, token: Token) -> Result<TypeList> {
        let blob = match token.table {
            Table::MemberRef => self.image(scope.module).get::<MemberRefRow>(token)?.signature,
            Table::StandAloneSig => self.image(scope.module).get::<StandAloneSigRow>(token)?.signature,
            _ => return Ok(TypeList::new()),
        };
        self.resolve_sigs(scope, split_at_sentinel(&MethodSig::parse(blob)?).1)
    }

    pub fn resolve_locals(&self, scope: &Scope, token: Option<Token>) -> Result<TypeList> {
        let Some(token) = token else { return Ok(TypeList::new()) };
        self.resolve_sigs(
            scope,
            &TypeSig::parse_locals(self.image(scope.module).get::<StandAloneSigRow>(token)?.signature)?,
        )
    }

    pub fn resolve_method(&self, scope: &Scope, token: Token) -> Result<MethodId> {
        let image = self.image(scope.module);
        match token.table {
            Table::MethodDef => self.own_method(Definition { module: scope.module, row: token.row }),
            Table::MethodSpec => {
                let row: MethodSpecRow = image.get(token)?;
                let arguments = self.resolve_sigs(scope, &TypeSig::parse_instantiation(row.instantiation)?)?;
                self.instantiate_method(self.resolve_method(scope, row.method)?, &arguments)
            }
            _ => match image.get::<MemberRefRow>(token)? {
                row if row.parent.table == Table::MethodDef => self.resolve_method(scope, row.parent),
                row => self.find_method(scope, token.row, &row),
            },
        }
    }

    /// The method of a `MethodDef` token. Where the library's type takes its owner's place, that type's method.
    fn own_method(&self, definition: Definition) -> Result<MethodId> {
        let image = self.image(definition.module);
        let owner = Definition { row: image.method_owner(definition.row), ..definition };
        let Some(shadow) = self.shadow_of(owner) else {
            return self.method_at(self.defined_type(owner)?, definition.row);
        };
        let MethodDefRow { name, signature, .. } = image.row(definition.row)?;
        let reference = MemberRefRow { parent: Token::new(Table::TypeDef, owner.row), name, signature };
        let parent = self.defined_type(shadow)?;
        self.search_method(definition.module, parent, parent, &reference)
    }

    fn member_parent(&self, scope: &Scope, parent: Token) -> Result<TypeId> {
        match parent.table == Table::ModuleRef || parent.is_null() {
            true => self.defined_type(Definition { module: scope.module, row: 1 }),
            false => self.resolve_type(scope, parent),
        }
    }

    fn find_method(&self, scope: &Scope, row: u32, reference: &MemberRefRow) -> Result<MethodId> {
        let parent = self.member_parent(scope, reference.parent)?;
        // The reference is written in terms of the parent's type parameters, and so are the bases of its open form.
        let open_parent =
            self.ty(parent).definition().map_or(Ok(parent), |definition| self.defined_type(definition))?;
        let known = &self.module(scope.module).method_refs[row as usize];
        let found = match known.get() {
            Some(&(searched, found)) if searched == open_parent => found,
            _ => self
                .search_method(scope.module, parent, open_parent, reference)
                .or_else(|error| self.hardware_method(parent, scope.module, row)?.ok_or(error))?,
        };
        // A type argument can bring in a later generation, which the module must not remember.
        if open_parent.generation().max(found.generation()) <= scope.module.generation() {
            known.get_or_init(|| (open_parent, found));
        }
        let info = self.method(found);
        self.intern_method(
            self.substitute(info.owner, self.ty(parent).arguments(), &[])?,
            info.kind,
            info.arguments.clone(),
        )
    }

    fn search_method(
        &self,
        module: ModuleId,
        parent: TypeId,
        open_parent: TypeId,
        reference: &MemberRefRow,
    ) -> Result<MethodId> {
        let raw = MethodSig::parse(reference.signature)?;
        if let Some(which) = self.array_method(parent, reference.name, raw.params.len() as u32) {
            return self.intern_method(parent, MethodKind::Array(which), TypeList::new());
        }
        let searched = if reference.name == ".ctor" { 1 } else { usize::MAX };
        let owners = self.self_and_bases(open_parent).take(searched);
        let wanted = match self.resolve_signature(&Scope::of(module), &raw) {
            Err(error) if error.is_missing_type() => {
                let overloads = owners.flatten().flat_map(|owner| self.methods_named(owner, reference.name));
                return self.overload_spelled(overloads, &self.spell_signature(&Scope::of(module), &raw)?).ok_or(error);
            }
            wanted => wanted?,
        };
        for owner in owners {
            if let Some(found) = self.best_overload(self.methods_named(owner?, reference.name), &wanted, (module, &raw))
            {
                return Ok(found);
            }
        }
        Err(self.missing_method(parent, reference.name, self.describe_signature(parent, reference.name, &wanted)))
    }

    /// The method that a `MemberRef` row names, if that is a static one and `owner` an instruction set.
    fn hardware_method(&self, owner: TypeId, module: ModuleId, row: u32) -> Result<Option<MethodId>> {
        let raw = MethodSig::parse(self.image(module).row::<MemberRefRow>(row)?.signature)?;
        if raw.has_this || !self.ty(owner).definition().is_some_and(|owner| self.is_instruction_set(owner)) {
            return Ok(None);
        }
        self.count_entries(module.generation(), raw.generic_arity as usize)?;
        let parameters = (0..raw.generic_arity).map(|n| self.intern_type(TypeKind::MethodParam(n)));
        self.intern_method(owner, MethodKind::Hardware(module, row), parameters.collect::<Result<_>>()?).map(Some)
    }

    /// Whether it is one of the library's classes, such as `Sse2`, that have any static method that a program names.
    pub(crate) fn is_instruction_set(&self, owner: Definition) -> bool {
        let base = || self.image(owner.module).row::<TypeDefRow>(owner.row).ok()?.extends.non_null();
        let root = || self.module(owner.module).find_type(None, "System.Runtime.Intrinsics", "InstructionSet");
        owner.module == ModuleId::LIBRARY && root().is_some_and(|row| base() == Some(Token::new(Table::TypeDef, row)))
    }

    /// The first overload with the `wanted` signature. Custom modifiers only choose between otherwise equal ones.
    pub(crate) fn best_overload(
        &self,
        overloads: impl Iterator<Item = MethodId>,
        wanted: &Signature,
        (module, raw): (ModuleId, &MethodSig),
    ) -> Option<MethodId> {
        let mut matches = overloads.filter(|&method| {
            // Counting parameters first saves loading the types of most overloads.
            self.raw_signature(method).is_ok_and(|candidate| candidate.params.len() == wanted.params.len())
                && self.signature(method) == Ok(wanted)
        });
        let first = matches.next()?;
        if !has_modifiers(raw) && self.raw_signature(first).is_ok_and(|candidate| !has_modifiers(&candidate)) {
            return Some(first);
        }
        let modifiers = self.modifiers(module, raw);
        let has_same_modifiers = |&method: &MethodId| {
            self.raw_signature(method).is_ok_and(|raw| self.modifiers(self.scope_of(method).module, &raw) == modifiers)
        };
        std::iter::once(first).chain(matches).find(has_same_modifiers).or(Some(first))
    }

    /// The custom modifiers on the return type and on each parameter.
    fn modifiers(&self, module: ModuleId, signature: &MethodSig) -> Vec<(usize, bool, Option<Definition>)> {
        let mut found = Vec::new();
        for (position, mut ty) in std::iter::once(&signature.return_type).chain(&signature.params).enumerate() {
            while let TypeSig::Modified { required, modifier, inner } = ty {
                found.push((position, *required, self.type_definition(module, *modifier).ok()));
                ty = inner;
            }
        }
        found
    }

    fn array_method(&self, ty: TypeId, name: &str, parameters: u32) -> Option<ArrayMethod> {
        let (rank, constructor_fits) = match self.ty(ty).kind {
            TypeKind::Array(_, rank) => (rank, parameters == rank || parameters == 2 * rank),
            TypeKind::Vector(_) => (1, (1..=self.vector_levels(ty)).contains(&parameters)),
            _ => return None,
        };
        match name {
            "Get" if parameters == rank => Some(ArrayMethod::Get),
            "Address" if parameters == rank => Some(ArrayMethod::Address),
            "Set" if parameters == rank + 1 => Some(ArrayMethod::Set),
            ".ctor" if constructor_fits => Some(ArrayMethod::Constructor(parameters)),
            _ => None,
        }
    }

    pub fn resolve_field(&self, scope: &Scope, token: Token) -> Result<FieldId> {
        let image = self.image(scope.module);
        let MemberRefRow { parent, name, signature } = if token.table == Table::Field {
            let owner = Definition { module: scope.module, row: image.field_owner(token.row) };
            if self.shadow_of(owner).is_none() {
                return self.field_at(self.defined_type(owner)?, token.row);
            }
            let FieldRow { name, signature, .. } = image.get(token)?;
            MemberRefRow { parent: Token::new(Table::TypeDef, owner.row), name, signature }
        } else {
            image.get(token)?
        };
        let parent = self.member_parent(scope, parent)?;
        let wanted = self.resolve_sig(&Scope::of(scope.module), &TypeSig::parse_field(signature)?)?;
        for owner in self.self_and_bases(parent) {
            let has_type = |&field: &FieldId| self.declared_field_type(field, &[]) == Ok(wanted);
            if let Some(field) = self.fields_named(owner?, name).find(has_type) {
                return Ok(field);
            }
        }
        Err(LoadError::MissingField {
            owner: parent,
            name: name.to_owned(),
            description: format!("{}.{name}", self.type_name(parent)),
            in_library: self.ty(parent).is_in_library(),
            advice: self.advice_on_member_of(parent),
        })
    }
}

fn split_at_sentinel(signature: &MethodSig) -> (&[TypeSig], &[TypeSig]) {
    signature.params.split_at(signature.sentinel.unwrap_or(usize::MAX).min(signature.params.len()))
}

fn has_modifiers(signature: &MethodSig) -> bool {
    std::iter::once(&signature.return_type).chain(&signature.params).any(|ty| matches!(ty, TypeSig::Modified { .. }))
}
