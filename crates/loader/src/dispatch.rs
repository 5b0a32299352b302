//! Which method a virtual or interface call reaches (II.10.3, II.12.2).
//!
//! There are no vtables here. Each question is answered by a search of the class chain, touching only methods of the
//! right name, and the runtime remembers the answer. A slot is named by the method that introduced it.

use crate::{Definition, LoadError, Loader, Method, MethodId, Result, Scope, TypeId, TypeKind, memoize};
use cilvm_metadata::{MemberRefRow, MethodAttributes, MethodDefRow, MethodImplRow, Table, TypeAttributes};
use smallvec::SmallVec;

/// Which of a class's methods is meant when type arguments give several the same signature.
#[derive(Clone, Copy, PartialEq)]
enum Tie {
    First,
    Last,
}

/// How a class supplies an interface method.
enum Mapping {
    Own(MethodId),
    /// The class does not name the interface, so this counts only if its abstract base left the method open.
    ForAbstractBase(MethodId),
}

impl Loader {
    /// The implementation of `method` for a receiver of class `receiver`. Static interface methods count too.
    pub fn resolve_virtual(&self, receiver: TypeId, method: MethodId) -> Result<MethodId> {
        let info = self.method(method);
        let Some(definition) = info.definition().filter(|_| info.is_virtual()) else { return Ok(method) };
        let declaration = self.method_at(info.owner, definition.row)?;
        let chain = self.self_and_bases(receiver).collect::<Result<Vec<_>>>()?;
        let found = match self.ty(info.owner).is_interface() {
            true => self.find_interface_method(&chain, declaration)?,
            false => self.find_override(&chain, declaration)?,
        };
        match found.filter(|&found| !self.method(found).is_abstract()) {
            Some(found) => self.instantiate_method(found, &info.arguments),
            None => Err(LoadError::NoImplementation { method: self.method_name(method), ty: self.type_name(receiver) }),
        }
    }

    /// Whether a concrete class supplies an abstract method. An ambiguous or re-abstracted default fails only when called.
    pub(crate) fn has_implementation(&self, class: TypeId, method: MethodId) -> bool {
        let is_interface_method = self.ty(self.method(method).owner).is_interface();
        !matches!(self.resolve_virtual(class, method), Err(LoadError::NoImplementation { .. }))
            || is_interface_method
                && (self.method(method).flags.contains(MethodAttributes::FINAL)
                    || self.default_implementation(class, method) != Ok(None))
    }

    /// The virtual method of a base class that `method` overrides by name and signature.
    pub fn overridden_method(&self, method: MethodId) -> Result<Option<MethodId>> {
        let info = self.method(method);
        let overrides = info.is_virtual() && !info.flags.contains(MethodAttributes::NEW_SLOT);
        let Some(definition) = info.definition().filter(|_| overrides) else { return Ok(None) };
        // Compared in the open type, because type arguments can make different signatures equal.
        let open = self.defined_method(definition)?;
        for base in self.self_and_bases(self.method(open).owner).skip(1) {
            if let Some(found) = self.match_by_name(base?, open, Tie::Last, Method::is_virtual)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn match_by_name(
        &self,
        class: TypeId,
        model: MethodId,
        tie: Tie,
        eligible: impl Fn(&Method) -> bool,
    ) -> Result<Option<MethodId>> {
        let mut candidates: SmallVec<[_; 8]> = self.methods_named(class, self.simple_method_name(model)).collect();
        candidates.retain(|method| eligible(self.method(*method)));
        if candidates.is_empty() {
            return Ok(None);
        }
        if tie == Tie::Last {
            candidates.reverse();
        }
        if self.signature(model).is_err_and(|error| error.is_missing_type()) {
            return Ok(self.overload_spelled(candidates.into_iter(), &self.spell_method(model)?));
        }
        let raw = (self.scope_of(model).module, &self.raw_signature(model)?);
        Ok(self.best_overload(candidates.into_iter(), self.signature(model)?, raw))
    }

    /// What a plain `call` of a method runs. A class can give the slot of its own virtual method to another.
    pub fn direct_target(&self, method: MethodId) -> Result<MethodId> {
        let (info, owner) = (self.method(method), self.ty(self.method(method).owner));
        if !info.is_virtual() || owner.is_interface() || owner.is_in_library() {
            return Ok(method);
        }
        let is_it = |declaration| self.method(declaration).kind == info.kind;
        let body = self.explicit_override(info.owner, self.simple_method_name(method), is_it)?;
        body.map_or(Ok(method), |body| self.instantiate_method(body, &info.arguments))
    }

    pub(crate) fn slot_of(&self, method: MethodId) -> Result<Definition> {
        memoize(&self.method(method).slot, || {
            // Checking the chain once keeps the walk below from circling.
            self.self_and_bases(self.method(method).owner).try_for_each(|class| class.map(drop))?;
            let mut first = method;
            while let Some(overridden) = self.overridden_method(first)? {
                first = overridden;
            }
            self.method(first).definition().ok_or(LoadError::malformed("an array method is used as a virtual method"))
        })
        .copied()
    }

    /// The method in `method`'s slot, for the most derived class of `chain` that fills that slot.
    fn find_override(&self, mut chain: &[TypeId], mut method: MethodId) -> Result<Option<MethodId>> {
        let mut explicit_body = None;
        'follow_body: loop {
            let (slot, name) = (self.slot_of(method)?, self.simple_method_name(method));
            for (level, &class) in chain.iter().enumerate() {
                let fills_slot = |declaration: MethodId| self.slot_of(declaration) == Ok(slot);
                if let Some(body) = self.explicit_override(class, name, fills_slot)? {
                    // Whatever overrides the body further down takes over this slot as well.
                    (chain, method, explicit_body) = (&chain[..level], body, Some(body));
                    continue 'follow_body;
                }
                if let Some(found) =
                    self.methods_named(class, name).find(|&m| self.method(m).is_virtual() && fills_slot(m))
                {
                    return Ok(Some(found));
                }
            }
            return Ok(explicit_body);
        }
    }

    /// The body of an `.override` in `class` whose declaration has this name and is `wanted`.
    fn explicit_override(
        &self,
        class: TypeId,
        name: &str,
        wanted: impl Fn(MethodId) -> bool,
    ) -> Result<Option<MethodId>> {
        let TypeKind::Named(definition, type_arguments) = &self.ty(class).kind else { return Ok(None) };
        let (image, scope) = (self.image(definition.module), Scope { type_arguments, ..Scope::of(definition.module) });
        for row in image.rows::<MethodImplRow>(image.method_impls(definition.row)) {
            let MethodImplRow { body, declaration, .. } = row?;
            let declared_name = match declaration.table {
                Table::MethodDef => image.get::<MethodDefRow>(declaration)?.name,
                _ => image.get::<MemberRefRow>(declaration)?.name,
            };
            if declared_name == name && self.resolve_method(&scope, declaration).is_ok_and(&wanted) {
                let body = self.method(self.resolve_method(&scope, body)?);
                let (owner, kind) = (self.substitute(body.owner, type_arguments, &[])?, body.kind);
                let owner = if self.ty(body.owner).definition() == Some(*definition) { class } else { owner };
                return self.intern_method(owner, kind, body.arguments.clone()).map(Some);
            }
        }
        Ok(None)
    }

    fn find_interface_method(&self, chain: &[TypeId], method: MethodId) -> Result<Option<MethodId>> {
        let (receiver, interface) = (chain[0], self.method(method).owner);
        if let (TypeKind::Vector(_), &[element]) = (&self.ty(receiver).kind, self.ty(interface).arguments()) {
            let helper = self.library_generic("System", "ArrayInterfaces`1", &[element])?;
            return self.require_method(helper, self.simple_method_name(method)).map(Some);
        }
        let mut stand_in = None;
        for &class in chain {
            match self.mapping_in(class, method)? {
                Some(Mapping::Own(found)) => return self.most_derived(chain, found).map(Some),
                Some(Mapping::ForAbstractBase(found)) => stand_in = Some(found),
                None => {}
            }
        }
        if let Some(found) = stand_in {
            return self.most_derived(chain, found).map(Some);
        }
        let mut declarations = self.compatible_declarations(receiver, method)?.into_iter();
        declarations.find_map(|declaration| self.default_implementation(receiver, declaration).transpose()).transpose()
    }

    /// `method` in each interface of `receiver` that can stand for its own, an exact match first.
    fn compatible_declarations(&self, receiver: TypeId, method: MethodId) -> Result<Vec<MethodId>> {
        let info = self.method(method);
        let mut interfaces = self.interfaces(receiver)?;
        interfaces.extend(self.ty(receiver).is_interface().then_some(receiver));
        interfaces.retain(|&interface| self.is_variant_of(interface, info.owner));
        interfaces.sort_by_key(|&interface| interface != info.owner);
        interfaces
            .into_iter()
            .map(|interface| self.intern_method(interface, info.kind, info.arguments.clone()))
            .collect()
    }

    /// What `class` itself says about an interface method, or about one that variance lets stand for it.
    ///
    /// This is decided in the open class, where `I<T>` and `I<U>` stay apart whatever `T` and `U` become.
    fn mapping_in(&self, class: TypeId, method: MethodId) -> Result<Option<Mapping>> {
        let (info, arguments) = (self.method(method), self.ty(class).arguments());
        let Some(definition) = self.ty(class).definition() else { return Ok(None) };
        let open = self.defined_type(definition)?;
        let inherited = self.base(open)?.map_or(Ok(Vec::new()), |base| self.interfaces(base))?;
        let own = self.declared_interfaces(open)?.iter().chain(self.ty(open).is_interface().then_some(&open));
        let mut candidates = Vec::new();
        // As on .NET, those of the furthest base class come first.
        for &interface in inherited.iter().rev().chain(own) {
            if self.ty(interface).definition() == self.ty(info.owner).definition() {
                let closed = self.substitute(interface, arguments, &[])?;
                candidates.extend(self.is_variant_of(closed, info.owner).then_some((closed != info.owner, interface)));
            }
        }
        candidates.sort_by_key(|&(needs_variance, _)| needs_variance);
        let close = |found: MethodId| {
            let found = self.method(found);
            self.intern_method(self.substitute(found.owner, arguments, &[])?, found.kind, found.arguments.clone())
        };
        let mut weaker = None;
        for (_, interface) in candidates {
            let declaration = self.intern_method(interface, info.kind, info.arguments.clone())?;
            match self.open_mapping(open, declaration, inherited.contains(&interface))? {
                Some(Mapping::Own(found)) => return Ok(Some(Mapping::Own(close(found)?))),
                Some(Mapping::ForAbstractBase(found)) => {
                    weaker = weaker.or(Some(Mapping::ForAbstractBase(close(found)?)))
                }
                None => {}
            }
        }
        Ok(weaker)
    }

    /// `is_inherited` says that a base class has the declaration's interface too.
    fn open_mapping(&self, class: TypeId, declaration: MethodId, is_inherited: bool) -> Result<Option<Mapping>> {
        let (name, info) = (self.simple_method_name(declaration), self.method(declaration));
        if let Some(body) = self.explicit_override(class, name, |candidate| candidate == declaration)? {
            return Ok(Some(Mapping::Own(body)));
        }
        if info.is_static() {
            return Ok(None);
        }
        match self.match_by_name(class, declaration, Tie::First, can_implement)? {
            Some(own) if !is_inherited || self.listed_interfaces(class)?.contains(&info.owner) => {
                Ok(Some(Mapping::Own(own)))
            }
            Some(own) => {
                let is_abstract = |base| self.ty(base).flags.contains(TypeAttributes::ABSTRACT);
                Ok(self.base(class)?.is_some_and(is_abstract).then_some(Mapping::ForAbstractBase(own)))
            }
            None if is_inherited => Ok(None),
            None => {
                let matching = |base: Result<TypeId>| self.match_by_name(base?, declaration, Tie::Last, can_implement);
                let found = self.self_and_bases(class).skip(1).find_map(|base| matching(base).transpose());
                Ok(found.transpose()?.map(Mapping::Own))
            }
        }
    }

    /// `method`, or what overrides it in those classes of `chain` that derive from its own.
    fn most_derived(&self, chain: &[TypeId], method: MethodId) -> Result<MethodId> {
        let info = self.method(method);
        let derived = chain.split(|&class| class == info.owner).next().unwrap_or_default();
        match info.is_virtual() && !derived.is_empty() {
            true => Ok(self.find_override(derived, method)?.unwrap_or(method)),
            false => Ok(method),
        }
    }

    /// The most specific body that the interfaces of `receiver` give a method.
    fn default_implementation(&self, receiver: TypeId, declaration: MethodId) -> Result<Option<MethodId>> {
        let mut candidates = Vec::new();
        for interface in self.interfaces(receiver)? {
            candidates
                .extend(self.explicit_override(interface, self.simple_method_name(declaration), |m| m == declaration)?);
        }
        let owner = |method: MethodId| self.method(method).owner;
        let hides = |a, b| self.declared_interfaces(owner(a)).is_ok_and(|inherited| inherited.contains(&owner(b)));
        let mut most_specific =
            candidates.iter().filter(|&&method| !candidates.iter().any(|&other| hides(other, method)));
        match (most_specific.next(), most_specific.next()) {
            (None, _) => Ok((!self.method(declaration).is_abstract()).then_some(declaration)),
            (Some(&only), None) => Ok(Some(only)),
            _ => Err(LoadError::AmbiguousImplementation {
                method: self.method_name(declaration),
                ty: self.type_name(receiver),
            }),
        }
    }
}

fn can_implement(method: &Method) -> bool {
    method.is_virtual() && method.flags & MethodAttributes::ACCESS_MASK == MethodAttributes::PUBLIC
}
