//! A `synchronized` method, whose body becomes one `try` block with a monitor held around it.

use crate::Lowered;
use crate::calls::Manner;
use crate::method::MethodLowering;
use cilvm_ir::lowered::{Clause, ClauseKind, Instruction, Op, Var};
use cilvm_ir::{Kind, Service};
use cilvm_metadata::MethodImplAttributes;

/// The IL offset of the handler, which must lie outside the block that it protects.
const BEYOND_THE_BODY: u32 = u32::MAX;

impl MethodLowering<'_> {
    /// If the method is `synchronized`, makes the variable that holds its monitor's object, or null before and after.
    pub fn declare_monitor(&mut self) -> Option<Var> {
        let info = self.loader.method(self.typed.method);
        let has_object = info.is_static() || !self.loader.ty(info.owner).is_value_type();
        (has_object && info.impl_flags.contains(MethodImplAttributes::SYNCHRONIZED))
            .then(|| self.frame_variable(Kind::I64))
    }

    pub fn enter_monitor(&mut self, held: Var) -> Lowered {
        // Before all else, since the handler also covers the check for a static constructor.
        let clearing = Instruction { op: Op::ZeroVar(held), site: self.site, is_member: false };
        self.body.code.insert(0, clearing);
        let info = self.loader.method(self.typed.method);
        if info.is_static() {
            self.long(info.owner.number().into());
            self.service(Service::TypeObject, 0, &[Kind::I64], Some(Kind::I64));
        } else {
            self.emit(Op::LoadVar(0));
        }
        self.call_runtime("EnterSynchronized")?;
        self.emit(Op::StoreVar(held));
        Ok(())
    }

    /// Clears the variable first, so that the handler does not try again if this throws.
    pub fn exit_monitor(&mut self, held: Var) -> Lowered {
        self.replace(0, [Op::LoadVar(held), Op::ZeroVar(held)]);
        self.call_runtime("ExitSynchronized")
    }

    /// Adds the handler that exits the monitor when an exception leaves the method.
    pub fn protect_monitor(&mut self, held: Var) -> Lowered {
        let handler = self.label();
        let state = self.clause_state();
        self.body.clauses.push(Clause { kind: ClauseKind::Cleanup, protected: 0..BEYOND_THE_BODY, handler, state });
        self.site.offset = BEYOND_THE_BODY;
        self.reserve(handler);
        self.bind(handler);
        self.exit_monitor(held)?;
        self.resume_unwinding(state);
        Ok(())
    }

    fn call_runtime(&mut self, name: &str) -> Lowered {
        let method = self.linkage.runtime_method(name)?;
        self.call_method(method, Manner::default())
    }
}
