//! Arguments and locals.

use crate::advice::{Role, count};
use crate::interpreter::Interpreter;
use crate::stacks::Traits;
use crate::{Code, Finding, StackType};
use cilvm_loader::Result;
use cilvm_metadata::Opcode::{self, *};

impl Interpreter<'_> {
    pub(super) fn variable(&mut self, opcode: Opcode, index: u16) -> Result<()> {
        let is_local = matches!(opcode, Ldloc | Ldloca | Stloc);
        if is_local && let Ok(found) = self.missing_locals.binary_search_by_key(&index, |local| local.0) {
            return Err(self.missing_locals[found].1.clone());
        }
        let (ty, role) = match is_local {
            true => (self.typed.locals.get(usize::from(index)).map(|local| local.ty), Role::Local(index)),
            false => (self.typed.arguments.get(usize::from(index)).copied(), Role::Argument(index)),
        };
        let Some(ty) = ty else {
            self.report(|this| if is_local { this.no_such_local(index) } else { this.no_such_argument(index) });
            self.skip_unresolved();
            return Ok(());
        };
        match opcode {
            Ldarg if index == 0 && self.has_this() => self.push_with(self.kind_of(ty), Traits::THIS),
            Ldloc | Ldarg => self.push(self.kind_of(ty)),
            Ldloca | Ldarga => self.push_with(StackType::Pointer(ty), Traits::IN_FRAME),
            _ => _ = self.pop_into(ty, role),
        }
        Ok(())
    }

    pub fn has_this(&self) -> bool {
        self.loader.signature(self.typed.method).is_ok_and(|signature| signature.has_this)
    }

    fn no_such_local(&self, index: u16) -> Finding {
        let declared = self.typed.locals.len();
        let message = format!("there is no local {index}: the method declares {}", count(declared, "local"));
        Finding::new(Code::NoSuchLocal, message).help(match declared {
            0 => "declare locals with `.locals init (int32 name, ...)`".into(),
            _ => format!("locals are counted from 0, so the last is {}", declared - 1),
        })
    }

    fn no_such_argument(&self, index: u16) -> Finding {
        let declared = self.typed.arguments.len();
        let message = format!("there is no argument {index}: the method has {}", count(declared, "argument"));
        Finding::new(Code::NoSuchArgument, message).help(match declared {
            _ if self.has_this() => format!("`this` is argument 0, and the last is {}", declared - 1),
            0 => "a static method has no `this`; to load a local, use `ldloc`".into(),
            1 => "a static method has no `this`, so its argument is number 0".into(),
            _ => format!("a static method has no `this`, so its arguments are 0 to {}", declared - 1),
        })
    }

    pub(super) fn argument_list(&mut self) -> Result<()> {
        if !self.loader.signature(self.typed.method)?.is_vararg {
            self.report(|_| Finding::new(Code::Misplaced, "`arglist` is only for a method declared `vararg`"));
        }
        self.push_system_struct("RuntimeArgumentHandle")
    }
}
