//! A constructor must call another one before it uses `this` or returns (III.1.8.1.4).

use crate::interpreter::Interpreter;
use crate::stacks::Traits;
use crate::{Code, Finding};
use cilvm_metadata::Opcode::*;

impl Interpreter<'_> {
    pub(super) fn is_class_constructor(&self) -> bool {
        self.loader.simple_method_name(self.typed.method) == ".ctor" && !self.loader.ty(self.owner()).is_value_type()
    }

    /// Walks all that can run before `this` is initialised.
    pub(super) fn check_construction(&mut self) {
        let Some(base) = self.loader.base(self.owner()).ok().flatten().filter(|_| self.is_class_constructor()) else {
            return;
        };
        let help = format!("first write `ldarg.0`, and `call` a constructor of {}", self.name(base));
        let (mut pending, mut is_seen) = (vec![0], vec![false; self.details.len()]);
        while let Some(index) = pending.pop() {
            if is_seen.get_mut(index as usize).is_none_or(|is_seen| std::mem::replace(is_seen, true)) {
                continue;
            }
            self.at = index;
            let Some(stack) = self.instruction().stack else { continue };
            let pops = self.arity().map_or(0, |arity| arity.0);
            let this = self.typed.stacks.values(stack).take(pops).position(|value| value.traits.contains(Traits::THIS));
            let is_receiver = this.is_some_and(|depth| depth + 1 == pops);
            let calls_constructor = self.callee().is_some_and(|callee| self.loader.is_named(callee, ".ctor"));
            let problem = match self.opcode() {
                Call if is_receiver && calls_constructor => continue,
                Ret => "the constructor can return without calling one of its base class",
                _ if self.innermost_region().is_some() => "a try block starts before `this` is initialised",
                Ldfld | Ldflda | Stfld if is_receiver => "",
                Dup | Pop | Brtrue | Brfalse | Beq | BneUn | Ceq => "",
                _ if this.is_some() => "`this` is used before a constructor of the base class has run",
                _ => "",
            };
            if problem.is_empty() {
                let instruction = self.instruction();
                pending.extend(
                    instruction.targets().iter().copied().chain(instruction.falls_through().then_some(index + 1)),
                );
            } else {
                self.record(Finding::new(Code::UninitializedThis, problem).help(&help));
            }
        }
    }
}
