//! Verifiability (III.1.8): the rules that prove a correct method safe.
//!
//! They only add findings. The stack types are those that every mode computes.

mod assignability;
mod calls;
mod construction;
mod delegates;
mod memory;

use crate::access::{Access, inherits};
use crate::decode::PrefixSet;
use crate::interpreter::{Interpreter, Popped};
use crate::stacks::{Traits, Value};
use crate::{Code, Finding, Resolved, StackType};
use cilvm_loader::TypeId;
use cilvm_metadata::Opcode;

impl Interpreter<'_> {
    /// Reports an instruction that is unverifiable whatever its operands are.
    pub fn refuse_unverifiable_opcode(&mut self) {
        let (opcode, reason) = match self.opcode() {
            _ if self.detail().prefixes.contains(PrefixSet::NO) => (Opcode::No, "turns safety checks off"),
            opcode @ Opcode::Localloc => (opcode, "gives a pointer to raw memory"),
            opcode @ (Opcode::Cpblk | Opcode::Initblk) => (opcode, "writes bytes with no regard to types"),
            opcode @ Opcode::Calli => (opcode, "calls a pointer whose signature cannot be checked"),
            opcode @ Opcode::Jmp => (opcode, "replaces the running method"),
            _ => return,
        };
        self.report(|_| Finding::new(Code::Unverifiable, format!("`{opcode}` is never verifiable: it {reason}")));
    }

    /// Applies the strict rules to the current instruction, whose operands have the right kinds.
    pub fn check_verifiable(&mut self) {
        let opcode = self.opcode();
        match self.instruction().operand {
            Resolved::Method(method) | Resolved::VarargMethod(method, _) if opcode != Opcode::Ldtoken => {
                self.check_verifiable_call(method);
            }
            Resolved::Field(field) if opcode != Opcode::Ldtoken => self.check_verifiable_field(field),
            _ if opcode == Opcode::Ret && self.operand(0).traits.contains(Traits::IN_FRAME) => self.report(|this| {
                let message = "the method returns a pointer into its own frame, which ends when it returns";
                this.with_origin(Finding::new(Code::EscapingPointer, message), this.operand(0))
            }),
            _ => self.check_verifiable_memory(),
        }
    }

    /// The value that many entries below the top of the stack that the current instruction finds.
    fn operand(&self, depth: usize) -> Popped {
        let found = self.typed.stacks.values(self.instruction().stack.unwrap_or_default()).nth(depth);
        let Value { ty, traits, origin } =
            found.unwrap_or(Value { ty: StackType::Null, traits: Traits::empty(), origin: 0 });
        Popped { ty, traits, origin, depth: depth as u16 }
    }

    /// A derived class reaches a `family` member only in objects of its own kind (I.8.5.3.2).
    fn check_family_receiver(&mut self, owner: TypeId, flags: u16, receiver: Popped) {
        let (loader, StackType::Object(class)) = (self.loader, receiver.ty) else { return };
        let Some(home) = loader.ty(owner).definition() else { return };
        let relies_on_family = match Access::of_member(flags) {
            Access::Family | Access::FamilyAndAssembly => true,
            Access::FamilyOrAssembly => !self.is_friend_of(home.module),
            _ => false,
        };
        let classes = self.bounds(class);
        let is_own_kind = |own| classes.iter().any(|&class| inherits(loader, class, own));
        if relies_on_family && !self.family_classes(home).any(is_own_kind) {
            self.report(|this| {
                let (own, found) = (this.name(this.owner()), this.describe(receiver.ty));
                let message =
                    format!("`{own}` may use this `family` member only on its own objects, not on any {found}");
                this.with_origin(Finding::new(Code::NoAccess, message), receiver)
            });
        }
    }

    /// The strict rules that need the stacks of all instructions.
    pub fn check_verifiable_method(&mut self) {
        self.check_construction();
        for index in 1..self.details.len() as u32 {
            self.at = index;
            let top = self.instruction().stack.and_then(|stack| self.typed.stacks.pop(stack));
            // An exception has no origin, and a handler may come before its try block.
            if self.detail().first_arrival >= index && top.is_some_and(|top| top.0.origin != u32::MAX) {
                let message = "only a later branch leads here, so the stack must be empty";
                let finding = Finding::new(Code::BackwardBranch, message)
                    .label(self.place_of(self.detail().first_arrival), "this branch brings values")
                    .help("keep the values in locals; one forward pass must be able to work out every stack");
                self.record(finding);
            }
        }
    }
}
