//! Lowering: from the verifier's typed IL to [`cilvm_ir::lowered`], and inlining.
//!
//! Every decision that needs the type system is made here, once for all back ends. An instruction that cannot be
//! lowered becomes code that raises the failure, so generic code may hold branches that make no sense for some of its
//! type arguments.
//!
//! Lowered code names functions, statics and indirect calls by number. A program's [`Linkage`] hands those numbers out,
//! and tells the runtime what they stand for.

#![forbid(unsafe_code)]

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
mod lifetimes;
mod linkage;
mod method;
mod regions;
mod stack_blocks;
mod stubs;
mod synchronized;

pub use linkage::{
    CallSizes, FindNative, FunctionKey, Inlining, LazyStatic, Linkage, LowerOptions, MethodFilter, join_number,
    split_number,
};

use cilvm_ir::lowered::Body;
use cilvm_ir::{FunctionId, NewException};

type Lowered<T = ()> = Result<T, NewException>;

/// The body that a back end translates for a function, or the exception that every call of it throws.
pub fn lower(linkage: &Linkage, function: FunctionId) -> Result<Body, NewException> {
    let callee = linkage.callee(function);
    let linkage = linkage.of(callee.key.generation());
    let mut body = match callee.inlinable.get() {
        Some(Some(body)) => Body::clone(body),
        _ => lower_alone(linkage, callee.key)?,
    };
    check(linkage, &body, "lowering");
    if linkage.options().optimises {
        body = inline::inline_calls(linkage, callee.key, body);
        check(linkage, &body, "inlining");
        guards::remove_redundant(&mut body);
        lifetimes::release_if_unobserved(&mut body);
    }
    Ok(body)
}

/// Debug builds validate what each pass has made.
fn check(linkage: &Linkage, body: &Body, pass: &str) {
    if cfg!(debug_assertions)
        && let Err(invalid) = body.validate()
    {
        panic!("after {pass}, {invalid}\n{}", body.print(linkage));
    }
}

/// With nothing inlined.
fn lower_alone(linkage: &Linkage, key: FunctionKey) -> Lowered<Body> {
    let linkage = linkage.of(key.generation());
    match key {
        FunctionKey::Method(method) if linkage.loader().method(method).has_body => method::lower(linkage, method),
        _ => stubs::lower(linkage, key),
    }
}
