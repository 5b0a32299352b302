//! Which method a virtual or interface call reaches (II.10.3, II.12.2).
//!
//! There are no vtables here. Each question is answered by a search of the class chain, touching only methods of the
//! right name, and the runtime remembers the answer. A slot is named by the method that introduced it.

use crate::{Definition, LoadError, Loader, Method, MethodId, Result, Scope, TypeId, TypeKind, memoize};
use cilvm_metadata::{MemberRefRow, MethodAttributes, MethodDefRow, MethodImplRow, Table};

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
            if let Some(found) = self.match_by_name(base?, open, Method::is_virtual)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn match_by_name(
        &self,
        class: TypeId,
        model: MethodId,
        eligible: impl Fn(&Method) -> bool,
    ) -> Result<Option<MethodId>> {
        let name = self.simple_method_name(model);
        if self.methods_named(class, name).next().is_none() {
            return Ok(None);
        }
        let raw = (self.scope_of(model).module, &self.raw_signature(model)?);
        Ok(self.best_overload(class, name, self.signature(model)?, raw, eligible))
    }

    fn slot_of(&self, method: MethodId) -> Result<Definition> {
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
        let declarations = self.compatible_declarations(receiver, method)?;
        for (level, &class) in chain.iter().enumerate() {
            for &declaration in &declarations {
                if let Some(found) = self.implementation_in(&chain[level..], class, declaration)? {
                    return self.most_derived(&chain[..level], found).map(Some);
                }
            }
        }
        for &declaration in &declarations {
            // A class may leave a method to a class that derives from it without naming the interface again.
            for (level, &class) in chain.iter().enumerate().rev() {
                let inherits = self.is_assignable(class, self.method(declaration).owner) && level + 1 < chain.len();
                let is_left_open = inherits && self.method(declaration).is_abstract();
                if is_left_open
                    && self.default_implementation(receiver, declaration)?.is_none()
                    && let Some(found) = self.match_by_name(class, declaration, can_implement)?
                {
                    return self.most_derived(&chain[..level], found).map(Some);
                }
            }
            if let Some(found) = self.default_implementation(receiver, declaration)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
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

    /// What `class`, the first of `chain`, contributes to an interface method.
    fn implementation_in(&self, chain: &[TypeId], class: TypeId, declaration: MethodId) -> Result<Option<MethodId>> {
        let (name, interface) = (self.simple_method_name(declaration), self.method(declaration).owner);
        if let Some(body) = self.explicit_override(class, name, |candidate| candidate == declaration)? {
            return Ok(Some(body));
        }
        if self.method(declaration).is_static() || !self.declared_interfaces(class)?.contains(&interface) {
            return Ok(None);
        }
        let base_implements = |&base: &TypeId| self.declared_interfaces(base).is_ok_and(|all| all.contains(&interface));
        // Inherited methods match by name only where no base class has already mapped the interface.
        let searched = chain[1..].iter().position(base_implements).map_or(chain.len(), |level| level + 1);
        for (level, &owner) in chain[..searched].iter().enumerate() {
            if let Some(found) = self.match_by_name(owner, declaration, can_implement)?
                && (level > 0 || self.matches_when_open(found, declaration)?)
            {
                return self.most_derived(&chain[..level], found).map(Some);
            }
        }
        Ok(None)
    }

    /// A class's `M(T)` does not come to implement a non-generic interface's `M(object)` when `T` is `object`.
    fn matches_when_open(&self, method: MethodId, declaration: MethodId) -> Result<bool> {
        let is_plain = self.ty(self.method(declaration).owner).arguments().is_empty();
        let Some(definition) = self.method(method).definition().filter(|_| is_plain) else { return Ok(true) };
        let open_owner = self.method(self.defined_method(definition)?).owner;
        Ok(open_owner == self.method(method).owner
            || self.match_by_name(open_owner, declaration, can_implement)?.is_some())
    }

    fn most_derived(&self, derived: &[TypeId], method: MethodId) -> Result<MethodId> {
        match self.method(method).is_virtual() && !derived.is_empty() {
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
