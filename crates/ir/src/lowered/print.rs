//! Lowered code as text, an operation a line.

use super::{Body, ClauseKind, Op, Variable};
use crate::symbols::{lower_case, target_text};
use crate::{Kind, Names};
use cilvm_loader::Storage;

impl Body {
    /// The variables, the clauses and the code. Sites are left out.
    pub fn print(&self, names: &dyn Names) -> String {
        let mut lines = Vec::new();
        for (number, variable) in self.variables.iter().enumerate() {
            let role = if number < self.arguments { "argument" } else { "variable" };
            lines.push(format!("{role} v{number}: {}", variable_text(variable)));
        }
        for clause in &self.clauses {
            let kind = match clause.kind {
                ClauseKind::Catch(class) => format!("catch {}", names.ty(class.into())),
                ClauseKind::Filter(filter) => format!("filter L{filter}"),
                ClauseKind::Cleanup => "cleanup".to_owned(),
            };
            lines.push(format!("{kind} for IL {:?} at L{}", clause.protected, clause.handler));
        }
        for instruction in &self.code {
            let indent = if let Op::Label(_) = instruction.op { "" } else { "  " };
            lines.push(format!("{indent}{}", op_text(&instruction.op, names)));
        }
        lines.join("\n") + "\n"
    }
}

fn storage_text(storage: Storage) -> String {
    match storage {
        Storage::Scalar(scalar) => lower_case(scalar),
        Storage::Struct { size, .. } => format!("struct{size}"),
    }
}

fn variable_text(variable: &Variable) -> String {
    let flags =
        [(variable.is_address_taken, " addressed"), (variable.is_in_frame, " in frame"), (variable.is_kept, " kept")];
    storage_text(variable.storage) + &flags.iter().filter(|flag| flag.0).map(|flag| flag.1).collect::<String>()
}

fn kinds_text(kinds: &[Kind]) -> String {
    kinds.iter().map(|kind| storage_text(kind.storage())).collect::<Vec<_>>().join(", ")
}

fn op_text(op: &Op, names: &dyn Names) -> String {
    match *op {
        Op::Const(ty, bits) => format!("const {} {}", lower_case(ty), ty.constant_text(bits)),
        Op::LoadVar(var) => format!("load v{var}"),
        Op::StoreVar(var) => format!("store v{var}"),
        Op::VarAddress(var) => format!("address v{var}"),
        Op::ZeroVar(var) => format!("zero v{var}"),
        Op::Bury { depth, copies } => format!("bury {copies} under {depth}"),
        Op::Unary(op) => lower_case(op),
        Op::Binary(op, ty) => format!("{} {}", lower_case(op), lower_case(ty)),
        Op::Load(storage, access) => format!("load {} {}", storage_text(storage), lower_case(access)),
        Op::Store(storage, access) => format!("store {} {}", storage_text(storage), lower_case(access)),
        Op::Address(size, access) => format!("address {size} {}", lower_case(access)),
        Op::Zero(storage) => format!("zero {}", storage_text(storage)),
        Op::New { ty, size } => format!("new {} size {size}", names.ty(ty.into())),
        Op::NewArray { ty, element_size } => format!("newarray {} size {element_size}", names.ty(ty.into())),
        Op::Box(_, ty) => format!("box {}", names.ty(ty.into())),
        Op::Cast(mode, ty) => format!("{} {}", lower_case(mode), names.ty(ty.into())),
        Op::Lazy(offset) => format!("lazy {}", names.lazy(offset)),
        Op::Guard(offset) => format!("guard {}", names.lazy(offset)),
        Op::Label(label) => format!("L{label}:"),
        Op::Jump(label) => format!("jump L{label}"),
        Op::Branch(test, ty, label) => format!("branch {} {} L{label}", lower_case(test), lower_case(ty)),
        Op::BranchZero(test, ty, label) => format!("branch {} {} 0 L{label}", lower_case(test), lower_case(ty)),
        Op::Switch(ref labels) => {
            format!("switch{}", labels.iter().map(|label| format!(" L{label}")).collect::<String>())
        }
        Op::Call(ref call) => {
            let target = target_text(call.target, call.is_tail, call.checks_this, names);
            format!("{target} ({}) -> ({})", kinds_text(&call.params), kinds_text(call.returns.as_slice()))
        }
        Op::Dup | Op::Pop | Op::StoreReference | Op::NullCheck | Op::Return | Op::Unreachable | Op::Step(_) => {
            lower_case(op)
        }
    }
}
