//! The IL, locals and exception clauses of a method.

use super::{Id, invalid_handle, new_ids};
use cilvm_loader::{Loader, MethodId};
use cilvm_metadata::{ClauseKind, ExceptionClause, MethodBody, StandAloneSigRow, Token, TypeSig};
use cilvm_runtime::{Raise, Ref};

fn body_of(loader: &Loader, method: Id<MethodId>) -> Result<MethodBody<'_>, Raise> {
    loader.body(method.0)?.ok_or_else(invalid_handle)
}

/// A clause as II.25.4.6 stores it.
fn clause_words(clause: &ExceptionClause) -> [u32; 6] {
    let (flags, extra) = match clause.kind {
        ClauseKind::Catch(class) => (0, class.raw()),
        ClauseKind::Filter(start) => (1, start),
        ClauseKind::Finally => (2, 0),
        ClauseKind::Fault => (4, 0),
    };
    let try_length = clause.try_end - clause.try_start;
    [flags, clause.try_start, try_length, clause.handler_start, clause.handler_end - clause.handler_start, extra]
}

cilvm_runtime::natives! {
    "System.Reflection.RuntimeMethodBody" {
        fn ReadHeader(vm, method: Id<MethodId>) -> Ref {
            let Some(body) = vm.loader().body(method.0)? else { return Ok(Ref::NULL) };
            let header = [body.max_stack.into(), body.init_locals.into(), body.locals.map_or(0, Token::raw)];
            let words = header.into_iter().chain(body.clauses.iter().flat_map(clause_words));
            vm.new_array(&words.map(|word| word as i32).collect::<Vec<_>>())
        }

        fn ReadCode(vm, method: Id<MethodId>) -> Ref {
            let body = body_of(vm.loader(), method)?;
            vm.new_array(body.code)
        }

        fn ReadLocals(vm, method: Id<MethodId>) -> Ref {
            let scope = vm.loader().scope_of(method.0);
            new_ids(vm, vm.loader().resolve_locals(&scope, body_of(vm.loader(), method)?.locals)?)
        }

        fn ReadPinned(vm, method: Id<MethodId>) -> Ref {
            let image = vm.loader().image(vm.loader().scope_of(method.0).module);
            let locals = match body_of(vm.loader(), method)?.locals {
                Some(token) => TypeSig::parse_locals(image.get::<StandAloneSigRow>(token)?.signature)?,
                None => Vec::new(),
            };
            vm.new_array(&locals.iter().map(|local| u8::from(matches!(local, TypeSig::Pinned(_)))).collect::<Vec<_>>())
        }
    }
}
