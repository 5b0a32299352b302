//! The rules that an override must keep for its class to load (II.10.3).
//!
//! The library may declare its methods otherwise than .NET does, so overrides of those are taken on trust.

use crate::{Definition, LoadError, Loader, MethodId, Result, Scope, TypeId};
use cilvm_metadata::*;
use rustc_hash::FxHashMap;

impl Loader {
    pub(crate) fn bad_method(&self, ty: TypeId, method: MethodId, problem: &str) -> LoadError {
        self.bad_type(ty, format!("method '{}' {problem}", self.method_name(method)))
    }

    /// `ty` is an open type, and `scope` is its own.
    pub(crate) fn validate_overrides(&self, ty: TypeId, scope: &Scope) -> Result<()> {
        for method in self.methods_of(ty) {
            let method = method?;
            let Ok(Some(overridden)) = self.overridden_method(method) else { continue };
            let problem = match () {
                _ if self.is_library_method(overridden) => continue,
                _ if self.is_final(overridden) => "is final and cannot be overridden",
                _ if self.narrows_access(method, overridden) => "is overridden with less access",
                _ if self.adds_constraints(method, overridden) => "is overridden with stricter constraints",
                _ => continue,
            };
            return Err(self.bad_method(ty, overridden, problem));
        }
        self.validate_explicit_overrides(ty, scope)
    }

    fn validate_explicit_overrides(&self, ty: TypeId, scope: &Scope) -> Result<()> {
        let image = self.image(scope.module);
        let rows = self.ty(ty).definition().map_or(0..0, |definition| image.method_impls(definition.row));
        let (mut pairs, mut bodies) = (Vec::new(), FxHashMap::default());
        for row in image.rows::<MethodImplRow>(rows) {
            let row = row?;
            match self.resolve_method(scope, row.declaration) {
                Ok(declaration) => pairs.push((declaration, self.resolve_method(scope, row.body).ok())),
                Err(LoadError::MissingMethod { owner, name, .. }) if owner == ty => {
                    return Err(self.bad_type(ty, format!("it has no '{name}' with the signature of its override")));
                }
                Err(error) if error.is_library_gap() || error.is_missing_type() => {}
                Err(error) => return Err(error),
            }
        }
        bodies.extend(pairs.iter().copied());
        // Two methods of different base classes can share a slot.
        let mut slot_bodies = FxHashMap::default();
        for (declaration, body) in pairs {
            let (info, Some(body)) = (self.method(declaration), body) else { continue };
            let is_related = || self.ty(info.owner).is_interface() || self.is_assignable(ty, info.owner);
            let params = |method| self.signature(method).map(|signature| &signature.params);
            let slot = self.slot_of(declaration).ok().filter(|_| !self.ty(info.owner).is_interface());
            let takes_filled_slot =
                slot.and_then(|slot| slot_bodies.insert(slot, body)).is_some_and(|other| other != body);
            let problem = match () {
                _ if !info.is_virtual() || self.is_final(declaration) => "cannot be overridden",
                _ if !info.is_static() && !self.method(body).is_virtual() => "is overridden by a non-virtual method",
                _ if self.is_library_method(declaration) => continue,
                _ if !is_related() => "is overridden by a class that does not inherit it",
                _ if bodies[&declaration] != Some(body) || takes_filled_slot => "is overridden twice",
                _ if bodies.get(&body).is_some_and(|&next| next != Some(body)) => {
                    "is overridden by an overridden method"
                }
                _ if params(body).is_ok() && params(declaration).is_ok() && params(body) != params(declaration) => {
                    "is overridden with other parameters"
                }
                _ if self.adds_constraints(body, declaration) => "is overridden with stricter constraints",
                _ => continue,
            };
            return Err(self.bad_method(ty, declaration, problem));
        }
        Ok(())
    }

    fn is_library_method(&self, method: MethodId) -> bool {
        self.ty(self.method(method).owner).is_in_library()
    }

    fn is_final(&self, method: MethodId) -> bool {
        self.method(method).flags.contains(MethodAttributes::FINAL)
    }

    fn narrows_access(&self, method: MethodId, overridden: MethodId) -> bool {
        // By access: a bit each for derived classes in the assembly, the rest of it, other derived classes, and all else.
        const AUDIENCES: [u8; 8] = [0, 0, 0b0001, 0b0011, 0b0101, 0b0111, 0b1111, 0b1111];
        let audience =
            |method| AUDIENCES[usize::from((self.method(method).flags & MethodAttributes::ACCESS_MASK).bits())];
        let is_foreign = self.scope_of(method).module != self.scope_of(overridden).module;
        audience(overridden) & !audience(method) & if is_foreign { 0b1100 } else { 0b1111 } != 0
    }

    /// Judges only the type parameters that the overridden method bounds by no type, since a bound can imply others.
    fn adds_constraints(&self, method: MethodId, overridden: MethodId) -> bool {
        use GenericParamAttributes as Flags;
        let demands = Flags::REFERENCE_TYPE | Flags::VALUE_TYPE | Flags::DEFAULT_CONSTRUCTOR;
        self.constraints(method).zip(self.constraints(overridden)).any(|((flags, is_bounded), (old, was_bounded))| {
            let implied = if old.contains(Flags::VALUE_TYPE) { old | Flags::DEFAULT_CONSTRUCTOR } else { old };
            !was_bounded && (is_bounded || !implied.contains(flags & demands))
        })
    }

    /// For each type parameter of a method: its flags, and whether a type bounds it further than those do.
    fn constraints(&self, method: MethodId) -> impl Iterator<Item = (GenericParamAttributes, bool)> + '_ {
        self.method(method).definition().into_iter().flat_map(move |Definition { module, row }| {
            let image = self.image(module);
            image.generic_params(Token::new(Table::MethodDef, row)).map(move |row| {
                let flags = image.row::<GenericParamRow>(row).map(|row| row.flags).unwrap_or_default();
                let says_nothing =
                    |bound| self.is_system_type(bound, "Object") || self.is_system_type(bound, "ValueType");
                let mut bounds = image.rows::<GenericParamConstraintRow>(image.generic_constraints(row)).flatten();
                (
                    flags,
                    bounds.any(|row| !self.resolve_type(&Scope::of(module), row.constraint).is_ok_and(says_nothing)),
                )
            })
        })
    }
}
