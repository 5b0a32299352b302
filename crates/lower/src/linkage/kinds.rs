//! What types and signatures come down to on the evaluation stack.

use cilvm_ir::{Kind, NewException};
use cilvm_loader::{Loader, MethodId, Signature, TypeId};
use smallvec::SmallVec;

pub(crate) type Kinds = SmallVec<[Kind; 4]>;

pub(crate) fn kind_of(loader: &Loader, ty: TypeId) -> Result<Kind, NewException> {
    Ok(Kind::of(loader.storage(ty)?))
}

pub(crate) fn result_kind(loader: &Loader, ty: TypeId) -> Result<Option<Kind>, NewException> {
    if loader.ty(ty).is_void() { Ok(None) } else { kind_of(loader, ty).map(Some) }
}

/// What a method takes and gives.
pub(crate) fn signature_kinds(loader: &Loader, method: MethodId) -> Result<(Kinds, Option<Kind>), NewException> {
    call_site_kinds(loader, loader.signature(method)?)
}

/// A vararg method takes the address of its extra arguments last.
pub(crate) fn call_site_kinds(loader: &Loader, signature: &Signature) -> Result<(Kinds, Option<Kind>), NewException> {
    let mut kinds = Kinds::from_elem(Kind::I64, signature.has_this.into());
    for &ty in &signature.params {
        kinds.push(kind_of(loader, ty)?);
    }
    kinds.extend(signature.is_vararg.then_some(Kind::I64));
    Ok((kinds, result_kind(loader, signature.returns)?))
}
