//! Strict rules for calls.

use crate::StackType::*;
use crate::advice::Role;
use crate::decode::PrefixSet;
use crate::interpreter::{Interpreter, Popped};
use crate::stacks::Traits;
use crate::{Code, Finding, Resolved};
use cilvm_loader::{MethodId, TypeId};
use cilvm_metadata::{MethodAttributes, Opcode, TypeAttributes};

impl Interpreter<'_> {
    pub(super) fn check_verifiable_call(&mut self, method: MethodId) {
        let (loader, opcode) = (self.loader, self.opcode());
        let (info, Ok(signature)) = (loader.method(method), loader.signature(method)) else { return };
        let is_constructor = loader.is_named(method, ".ctor");
        let popped = usize::from(self.popped);
        match opcode {
            Opcode::Newobj if loader.is_delegate(info.owner) => self.check_delegate(info.owner),
            Opcode::Ldftn | Opcode::Ldvirtftn | Opcode::Callvirt if is_constructor => {
                self.refuse_call(method, "is a constructor, which only `newobj` and `call` may name");
            }
            Opcode::Ldvirtftn => {
                self.check_boxed_receiver(self.operand(0), method);
                self.check_family_receiver(info.owner, info.flags.bits(), self.operand(0));
            }
            Opcode::Call | Opcode::Callvirt if signature.has_this => {
                self.check_receiver(method, self.operand(popped.saturating_sub(1)), is_constructor);
            }
            _ => {}
        }
        if self.detail().prefixes.contains(PrefixSet::TAIL) {
            let stack = self.instruction().stack.unwrap_or_default();
            if self.typed.stacks.values(stack).take(popped).any(|value| matches!(value.ty, Pointer(_))) {
                let message =
                    "a `tail.` call cannot be given a managed pointer, which may lead into the frame that it ends";
                self.report(|_| Finding::new(Code::EscapingPointer, message));
            }
        }
    }

    fn refuse_call(&mut self, method: MethodId, problem: &str) {
        let message = format!("`{}` {problem}", self.loader.method_name(method));
        self.report(|_| Finding::new(Code::UnverifiableCall, message));
    }

    /// The receiver is an object even if the method is a value type's.
    fn check_boxed_receiver(&mut self, receiver: Popped, method: MethodId) {
        let owner = self.loader.method(method).owner;
        if matches!(receiver.ty, Object(class) if !self.is_assignable(class, owner)) {
            self.report(|this| Finding {
                code: Code::WrongClass,
                ..this.unexpected(receiver, &this.name(owner), Role::This(method))
            });
        }
    }

    fn check_receiver(&mut self, method: MethodId, mut receiver: Popped, is_constructor: bool) {
        let (loader, info) = (self.loader, self.loader.method(method));
        let is_struct = loader.ty(info.owner).is_value_type();
        if let Some(constrained) = self.instruction().prefixes.constrained {
            receiver.ty = Object(constrained);
            self.check_boxed_receiver(receiver, method);
        } else if self.opcode() == Opcode::Callvirt && is_struct {
            self.refuse_call(
                method,
                "belongs to a value type, so it takes `call`, or `constrained.` before `callvirt`",
            );
        } else if self.opcode() == Opcode::Call && self.skips_overrides(method, receiver) {
            self.refuse_call(
                method,
                "is virtual, so `call` may skip its overrides only on the method's own, unchanged `this`",
            );
        } else if is_constructor && !is_struct && !self.is_constructor_call_on_this(info.owner, receiver) {
            self.refuse_call(
                method,
                "may be called only on `this`, by a constructor of its class or of one derived directly",
            );
        }
        self.check_family_receiver(info.owner, info.flags.bits(), receiver);
    }

    fn is_constructor_call_on_this(&self, class: TypeId, receiver: Popped) -> bool {
        self.is_class_constructor()
            && receiver.traits.contains(Traits::THIS)
            && (class == self.owner() || self.loader.base(self.owner()) == Ok(Some(class)))
    }

    /// Whether using a method without dispatch could get round an override in someone else's object.
    pub(super) fn skips_overrides(&self, method: MethodId, receiver: Popped) -> bool {
        let (loader, info) = (self.loader, self.loader.method(method));
        let can_be_overridden = info.is_virtual()
            && !info.flags.contains(MethodAttributes::FINAL)
            && !loader.ty(info.owner).flags.contains(TypeAttributes::SEALED);
        let is_boxed = matches!(receiver.ty, Object(class) if loader.ty(class).is_value_type());
        can_be_overridden && !is_boxed && (!receiver.traits.contains(Traits::THIS) || self.changes_this())
    }

    fn changes_this(&self) -> bool {
        *self.changes_this.get_or_init(|| {
            self.typed.instructions.iter().any(|instruction| {
                matches!(instruction.opcode, Opcode::Starg | Opcode::Ldarga)
                    && instruction.operand == Resolved::Variable(0)
            })
        })
    }
}
