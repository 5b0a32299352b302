//! Finds generic types whose bases and interfaces grow without end (II.9.2), such as `A<T> : B<A<T[]>>`.
//!
//! A type parameter *flows* into each parameter for which its type's supertypes give it as an argument. The flow
//! *expands* if the argument only contains it. No parameter may come back to itself by a path that expands.

use crate::{Definition, Loader, ModuleId, Result, TypeId, TypeKind};
use rustc_hash::FxHashSet;

/// A parameter that the search has come to, and whether the path to it expands.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Flow {
    owner: Definition,
    position: u32,
    expands: bool,
}

impl Loader {
    pub(crate) fn expands_endlessly(&self, definition: Definition) -> Result<bool> {
        for position in 0..self.generic_arity(definition) {
            let start = Flow { owner: definition, position, expands: false };
            let mut pending = vec![start];
            let mut seen = FxHashSet::default();
            while let Some(flow) = pending.pop() {
                if seen.insert(flow) {
                    self.follow_supertypes(flow, &mut pending)?;
                }
            }
            if seen.contains(&Flow { expands: true, ..start }) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn follow_supertypes(&self, from: Flow, found: &mut Vec<Flow>) -> Result<()> {
        let open = self.defined_type(from.owner)?;
        // A supertype that cannot be loaded is another rule's to report.
        let base = self.base(open).unwrap_or_default();
        for supertype in self.listed_interfaces(open).unwrap_or_default().into_iter().chain(base) {
            self.follow_into(supertype, from, found);
        }
        Ok(())
    }

    /// Says whether the parameter occurs in `ty`.
    fn follow_into(&self, ty: TypeId, from: Flow, found: &mut Vec<Flow>) -> bool {
        let info = self.ty(ty);
        if let TypeKind::TypeParam(position) = info.kind {
            return position == from.position;
        }
        let mut occurs = false;
        for (position, part) in (0..).zip(info.kind.components()).filter(|&(_, part)| self.ty(part).is_open) {
            if self.follow_into(part, from, found) {
                occurs = true;
                let expands = from.expands || !self.ty(part).is_parameter();
                // Nothing in the library leads back out of it.
                let owner = info.definition().filter(|owner| owner.module != ModuleId::LIBRARY);
                found.extend(owner.map(|owner| Flow { owner, position, expands }));
            }
        }
        occurs
    }
}
