//! Lowering: from the verifier's typed IL to [`crate::ir`].
//!
//! Every decision that needs the type system is made here, once for both back ends. An instruction that cannot be
//! lowered becomes code that raises the failure, so generic code may hold branches that make no sense for some of its
//! type arguments.

mod accessors;
mod arithmetic;
mod arrays;
mod boxing;
mod builder;
mod calls;
mod enums;
mod fields;
mod guards;
mod inline;
mod intrinsics;
mod method;
mod regions;
mod stack_blocks;
mod stubs;

pub use inline::Inlining;
pub(crate) use inline::Outline;

use crate::ir::Body;
use crate::program::Function;
use crate::{FunctionKey, Kind, Program, Raise};
use cilvm_loader::{MethodId, TypeId};
use smallvec::SmallVec;

type Kinds = SmallVec<[Kind; 4]>;
type Lowered<T = ()> = Result<T, Raise>;

/// The body that a back end translates for a function.
pub(crate) fn prepare(program: &Program, function: &Function) -> Lowered<Body> {
    let mut body = match function.inlinable.get() {
        Some(Some(body)) => Body::clone(body),
        _ => lower(program, function.key)?,
    };
    if program.options().optimises {
        body = inline::inline_calls(program, function.key, body);
        guards::remove_redundant(&mut body);
    }
    Ok(body)
}

fn lower(program: &Program, key: FunctionKey) -> Lowered<Body> {
    match key {
        FunctionKey::Method(method) if program.loader().method(method).has_body => method::lower(program, method),
        _ => stubs::lower(program, key),
    }
}

fn kind_of(program: &Program, ty: TypeId) -> Lowered<Kind> {
    Ok(Kind::of(program.loader().storage(ty)?))
}

fn result_kind(program: &Program, ty: TypeId) -> Lowered<Option<Kind>> {
    if program.loader().ty(ty).is_void() { Ok(None) } else { kind_of(program, ty).map(Some) }
}

/// What a method takes and gives. A vararg method takes the address of its extra arguments last.
pub(crate) fn signature_kinds(program: &Program, method: MethodId) -> Lowered<(Kinds, Option<Kind>)> {
    call_site_kinds(program, program.loader().signature(method)?)
}

fn call_site_kinds(program: &Program, signature: &cilvm_loader::Signature) -> Lowered<(Kinds, Option<Kind>)> {
    let mut kinds = Kinds::from_elem(Kind::I64, signature.has_this.into());
    for &ty in &signature.params {
        kinds.push(kind_of(program, ty)?);
    }
    kinds.extend(signature.is_vararg.then_some(Kind::I64));
    Ok((kinds, result_kind(program, signature.returns)?))
}
