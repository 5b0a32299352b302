//! Matches signatures that name a type which cannot be loaded.
//!
//! Such a method cannot be called, but it still overrides and implements others, and its class still loads. So each
//! signature is spelled out as a list, in which a type that loads stands as itself and a missing one as its name.

use crate::{LoadError, Loader, MethodId, Result, Scope, TypeId};
use cilvm_metadata::{MethodSig, Token, TypeSig};

/// One piece of a signature. A compound type is followed by its parts.
#[derive(PartialEq, Eq)]
enum Piece {
    Loaded(TypeId),
    Missing(String),
    Method { has_this: bool, generic_arity: u32, params: usize },
    Generic { arguments: usize },
    Pointer,
    ByRef,
    Vector,
    Array { rank: u32 },
}

/// A signature, by the names of the types that are missing from it.
#[derive(PartialEq, Eq)]
pub(crate) struct SpelledSignature(Vec<Piece>);

impl Loader {
    /// The first overload whose signature is spelled as one that names a missing type.
    pub(crate) fn overload_spelled(
        &self,
        mut overloads: impl Iterator<Item = MethodId>,
        wanted: &SpelledSignature,
    ) -> Option<MethodId> {
        overloads.find(|&method| self.spell_method(method).is_ok_and(|spelling| spelling == *wanted))
    }

    pub(crate) fn spell_method(&self, method: MethodId) -> Result<SpelledSignature> {
        self.spell_signature(&self.scope_of(method), &self.raw_signature(method)?)
    }

    pub(crate) fn spell_signature(&self, scope: &Scope, signature: &MethodSig) -> Result<SpelledSignature> {
        let mut pieces = Vec::new();
        self.push_signature(scope, signature, &mut pieces)?;
        Ok(SpelledSignature(pieces))
    }

    fn push_signature(&self, scope: &Scope, signature: &MethodSig, pieces: &mut Vec<Piece>) -> Result<()> {
        let MethodSig { has_this, generic_arity, .. } = *signature;
        pieces.push(Piece::Method { has_this, generic_arity, params: signature.params.len() });
        let mut types = std::iter::once(&signature.return_type).chain(&signature.params);
        types.try_for_each(|ty| self.push_type(scope, ty, pieces))
    }

    fn push_type(&self, scope: &Scope, ty: &TypeSig, pieces: &mut Vec<Piece>) -> Result<()> {
        let error = match self.resolve_sig(scope, ty) {
            Ok(loaded) => {
                pieces.push(Piece::Loaded(loaded));
                return Ok(());
            }
            Err(error) if error.is_missing_type() => error,
            Err(error) => return Err(error),
        };
        let (piece, inner) = match ty.unmodified() {
            TypeSig::Class(token) | TypeSig::ValueType(token) => return self.push_definition(scope, *token, pieces),
            TypeSig::FunctionPointer(signature) => return self.push_signature(scope, signature, pieces),
            TypeSig::Generic { definition, arguments, .. } => {
                pieces.push(Piece::Generic { arguments: arguments.len() });
                self.push_definition(scope, *definition, pieces)?;
                return arguments.iter().try_for_each(|argument| self.push_type(scope, argument, pieces));
            }
            TypeSig::Pointer(target) => (Piece::Pointer, target),
            TypeSig::ByRef(target) => (Piece::ByRef, target),
            TypeSig::Vector(element) => (Piece::Vector, element),
            TypeSig::Array(element, shape) => (Piece::Array { rank: shape.rank }, element),
            _ => return Err(error),
        };
        pieces.push(piece);
        self.push_type(scope, inner, pieces)
    }

    /// The assembly is left out of a name: two references may reach one type through different forwarders.
    fn push_definition(&self, scope: &Scope, token: Token, pieces: &mut Vec<Piece>) -> Result<()> {
        pieces.push(match self.type_definition(scope.module, token) {
            Ok(definition) => Piece::Loaded(self.defined_type(definition)?),
            Err(_) => Piece::Missing(self.reference_name(scope.module, token)),
        });
        Ok(())
    }
}

impl LoadError {
    /// Whether a type is absent, by itself or with its whole assembly, and not merely malformed.
    pub fn is_missing_type(&self) -> bool {
        matches!(self, LoadError::MissingType { .. } | LoadError::MissingAssembly { .. })
    }
}
