//! Base classes and interfaces.

use crate::{LoadError, Loader, Result, Scope, TypeId, TypeKind, memoize};
use cilvm_metadata::{InterfaceImplRow, TypeDefRow};
use rustc_hash::FxHashSet;

const MAX_INHERITANCE_DEPTH: usize = 1024;
const MAX_INTERFACES: usize = 4096;

/// The generic interfaces of `T[]`, besides those that they inherit.
const VECTOR_INTERFACES: [&str; 2] = ["IList`1", "IReadOnlyList`1"];

impl Loader {
    /// `None` for `object`, interfaces, pointers and type parameters.
    pub fn base(&self, ty: TypeId) -> Result<Option<TypeId>> {
        let info = self.ty(ty);
        memoize(&info.base, || match &info.kind {
            TypeKind::Named(definition, type_arguments) if !info.is_interface() => {
                let extends = self.image(definition.module).row::<TypeDefRow>(definition.row)?.extends.non_null();
                let scope = Scope { type_arguments, ..Scope::of(definition.module) };
                extends.map(|token| self.resolve_type(&scope, token)).transpose()
            }
            TypeKind::Vector(_) | TypeKind::Array(..) => self.library_type("System", "Array").map(Some),
            _ => Ok(None),
        })
        .copied()
    }

    /// From `ty` up to `object`. It ends with an error if a base is missing or the chain is circular.
    pub fn self_and_bases(&self, ty: TypeId) -> impl Iterator<Item = Result<TypeId>> + '_ {
        let (mut previous, mut depth) = (Some(ty), 0);
        std::iter::once(Ok(ty)).chain(std::iter::from_fn(move || {
            depth += 1;
            let next = match previous.take()? {
                _ if depth > MAX_INHERITANCE_DEPTH => Err(self.bad_type(ty, "it inherits from itself")),
                derived => self.base(derived).transpose()?,
            };
            previous = next.as_ref().ok().copied();
            Some(next)
        }))
    }

    /// Whether `ty` is, or inherits from, the library's `System.{name}`.
    pub fn derives_from_system(&self, ty: TypeId, name: &str) -> bool {
        self.self_and_bases(ty).flatten().any(|base| self.is_system_type(base, name))
    }

    pub fn is_delegate(&self, ty: TypeId) -> bool {
        self.base(ty).is_ok_and(|base| base.is_some_and(|base| self.is_system_type(base, "MulticastDelegate")))
    }

    /// The interfaces that `ty` itself declares, each followed by those that it inherits, but not those of its bases.
    ///
    /// That is .NET's order, which decides among interfaces that variance lets stand for one.
    pub fn declared_interfaces(&self, ty: TypeId) -> Result<&[TypeId]> {
        let compute = || {
            let mut found = Vec::new();
            let mut seen = FxHashSet::default();
            let mut pending = self.listed_interfaces(ty)?;
            pending.reverse();
            while let Some(interface) = pending.pop() {
                if interface == ty {
                    return Err(self.bad_type(ty, "it inherits from itself"));
                }
                if seen.insert(interface) {
                    found.push(interface);
                    pending.extend(self.listed_interfaces(interface)?.into_iter().rev());
                }
                if found.len() > MAX_INTERFACES {
                    return Err(too_many_interfaces());
                }
            }
            self.count_entries(ty.generation(), found.len())?;
            Ok(found.into())
        };
        memoize(&self.ty(ty).interfaces, compute).map(|interfaces| &**interfaces)
    }

    /// The interfaces that the definition of `ty` names, in its order.
    pub fn listed_interfaces(&self, ty: TypeId) -> Result<Vec<TypeId>> {
        match &self.ty(ty).kind {
            TypeKind::Named(definition, type_arguments) => {
                let (image, scope) =
                    (self.image(definition.module), Scope { type_arguments, ..Scope::of(definition.module) });
                (image.rows::<InterfaceImplRow>(image.interface_impls(definition.row)))
                    .map(|row| self.resolve_type(&scope, row?.interface))
                    // A program still runs on a type whose interface the library lacks, until it uses that interface.
                    .filter(|interface| !interface.as_ref().is_err_and(LoadError::is_library_gap))
                    .collect()
            }
            TypeKind::Vector(element) => (VECTOR_INTERFACES.iter())
                .map(|name| self.library_generic("System.Collections.Generic", name, &[*element]))
                .collect(),
            _ => Ok(Vec::new()),
        }
    }

    /// Every interface of `ty`, once each, those of the most derived class first.
    pub fn interfaces(&self, ty: TypeId) -> Result<Vec<TypeId>> {
        let compute = || {
            let (mut all, mut seen) = (Vec::new(), FxHashSet::default());
            for class in self.self_and_bases(ty) {
                all.extend(self.declared_interfaces(class?)?.iter().filter(|&&interface| seen.insert(interface)));
            }
            self.count_entries(ty.generation(), all.len())?;
            if all.len() > MAX_INTERFACES { Err(too_many_interfaces()) } else { Ok(all.into()) }
        };
        memoize(&self.ty(ty).all_interfaces, compute).map(|all| all.to_vec())
    }
}

fn too_many_interfaces() -> LoadError {
    LoadError::TooLarge { what: "interfaces of one type", limit: MAX_INTERFACES }
}
