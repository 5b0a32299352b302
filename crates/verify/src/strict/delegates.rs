//! The two instruction sequences that make a delegate verifiably (III.1.8.1.5).

use crate::StackType::*;
use crate::interpreter::Interpreter;
use crate::{Code, Finding, Resolved};
use cilvm_loader::{MethodId, Result, TypeId};
use cilvm_metadata::Opcode;

impl Interpreter<'_> {
    pub(super) fn check_delegate(&mut self, delegate: TypeId) {
        let finding = match self.delegate_target() {
            None => Finding::new(Code::BadDelegate, "nothing shows which method this delegate is made from")
                .help("put `ldftn`, or `dup` and `ldvirtftn`, straight before `newobj`, with no label between them"),
            Some((opcode, target)) => {
                let Ok(Some(problem)) = self.delegate_problem(delegate, opcode, target) else { return };
                let (target, delegate) = (self.loader.il_method_name(target), self.name(delegate));
                Finding::new(Code::BadDelegate, format!("`{target}` cannot make a {delegate}: {problem}"))
            }
        };
        self.report(|_| finding);
    }

    /// The instruction straight before the current one that pushes a pointer to a method, and that method.
    fn delegate_target(&self) -> Option<(Opcode, MethodId)> {
        let before = |distance| self.typed.instructions.get(self.at.checked_sub(distance)? as usize);
        let load = before(1).filter(|_| !self.instruction().is_target)?;
        let Resolved::Method(target) = load.operand else { return None };
        let is_pattern = load.opcode == Opcode::Ldftn
            || load.opcode == Opcode::Ldvirtftn && !load.is_target && before(2)?.opcode == Opcode::Dup;
        is_pattern.then_some((load.opcode, target))
    }

    fn delegate_problem(&self, delegate: TypeId, opcode: Opcode, target: MethodId) -> Result<Option<&'static str>> {
        let loader = self.loader;
        let invoke = loader.signature(loader.require_method(delegate, "Invoke")?)?;
        let (signature, object) = (loader.signature(target)?, self.operand(1));
        let this = signature.has_this.then_some(loader.method(target).owner);
        let arguments: Vec<_> = this.into_iter().chain(signature.params.iter().copied()).collect();
        // A delegate is closed over its method's first argument, or passes them all.
        let (bound, passed) = match arguments.split_first() {
            Some((&first, rest)) if rest.len() == invoke.params.len() => (Some(first), rest),
            _ => (None, &arguments[..]),
        };
        let takes_object = match (bound, object.ty) {
            (Some(first), Object(class)) => {
                self.is_assignable(class, first) && (signature.has_this || !loader.ty(first).is_value_type())
            }
            (_, found) => found == Null,
        };
        Ok(match () {
            _ if passed.len() != invoke.params.len() => Some("they take different numbers of parameters"),
            _ if !invoke.params.iter().zip(passed).all(|(&given, &taken)| self.is_compatible(given, taken)) => {
                Some("the method does not accept the delegate's parameters")
            }
            _ if !self.is_compatible(signature.returns, invoke.returns) => Some("the method returns another type"),
            _ if !takes_object => Some("the object does not suit the method"),
            _ if opcode == Opcode::Ldftn && signature.has_this && self.skips_overrides(target, object) => {
                Some("it is virtual, so it takes `dup` and `ldvirtftn`")
            }
            _ => None,
        })
    }
}
