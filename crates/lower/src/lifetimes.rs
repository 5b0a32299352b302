//! Which variables keep their objects alive beyond their last use.
//!
//! The collector sees only what is live, and .NET's optimised code does the same. But .NET keeps every variable alive
//! until its method returns in an assembly that is built for debugging, and in any method's first few calls. Programs
//! come to rely on that where they can see it: in a debug build, and in a method that itself forces a collection.

use cilvm_ir::lowered::{Body, Op};
use cilvm_ir::root_words;
use cilvm_loader::{Loader, ModuleId};
use cilvm_metadata::{Table, Token};
use cilvm_verify::{Resolved, TypedMethod};

/// Marks the arguments and locals of a method whose code has yet to be lowered.
pub(crate) fn keep_variables(loader: &Loader, typed: &TypedMethod, body: &mut Body, keeps_all: bool) {
    let module = loader.scope_of(typed.method).module;
    // The library relies on neither: a pointer that it is using keeps its object alive.
    let is_library = module == ModuleId::LIBRARY;
    let keeps_objects = !is_library && (forces_collection(loader, typed) || is_built_for_debugging(loader, module));
    for var in 0..body.arguments + body.locals {
        let may_hold_object = || root_words(loader, body.kind_of(var as u32)) > 0;
        body.variables[var].is_kept = keeps_all || keeps_objects && may_hold_object();
    }
    for (variable, local) in body.variables[body.arguments..].iter_mut().zip(&typed.locals) {
        variable.is_in_frame = local.is_pinned && !is_library;
    }
}

/// Without calls, a method cannot tell when its objects die.
pub(crate) fn release_if_unobserved(body: &mut Body) {
    if !makes_calls(body) {
        body.variables.iter_mut().for_each(|variable| variable.is_kept = false);
    }
}

/// Whether a method could tell that it was inlined, since its locals would no longer be kept.
pub(crate) fn needs_own_frame(body: &Body) -> bool {
    body.variables[body.arguments..].iter().any(|variable| variable.is_kept) && makes_calls(body)
}

fn makes_calls(body: &Body) -> bool {
    body.code.iter().any(|instruction| matches!(instruction.op, Op::Call(_)))
}

fn forces_collection(loader: &Loader, typed: &TypedMethod) -> bool {
    typed.instructions.iter().any(|instruction| match instruction.operand {
        Resolved::Method(callee) => {
            loader.ty(loader.method(callee).owner).is_in_library()
                && matches!(loader.simple_method_name(callee), "Collect" | "GetTotalMemory")
        }
        _ => false,
    })
}

pub(crate) fn is_built_for_debugging(loader: &Loader, module: ModuleId) -> bool {
    // After the prologue come either two booleans or the modes. In both, the second byte says "do not optimise".
    let attribute =
        loader.attribute(module, Token::new(Table::Assembly, 1), "System.Diagnostics", "DebuggableAttribute");
    attribute.and_then(|value| value.get(3)).is_some_and(|byte| byte & 1 != 0)
}
