//! Checks lowered code by running it on a stack of kinds.

use super::{Access, Body, Label, Op, Var};
use crate::invalid::{Check, require};
use crate::{Invalid, Kind, MAX_FIELD_OFFSET};

impl Body {
    /// Gives the first rule that is broken: each operation finds its operands, and all ways to a label agree.
    pub fn validate(&self) -> Result<(), Invalid> {
        let reentered = self.reentered_labels().into_iter().zip(&self.labels);
        let at_labels = reentered.map(|(is_reentered, kinds)| is_reentered.then(|| kinds.to_vec())).collect();
        let mut checker = Checker { body: self, stack: Vec::new(), at_labels, is_reachable: true };
        for (index, instruction) in self.code.iter().enumerate() {
            checker.step(&instruction.op).map_err(|rule| Invalid { place: format!("operation {index}"), rule })?;
        }
        require(!checker.is_reachable, "control stays in the code")
            .map_err(|rule| Invalid { place: "the end".into(), rule })
    }
}

struct Checker<'a> {
    body: &'a Body,
    stack: Vec<Kind>,
    at_labels: Vec<Option<Vec<Kind>>>,
    is_reachable: bool,
}

/// Structs need only be of one size, since unverifiable code may use one as another.
fn is_alike(a: Kind, b: Kind) -> bool {
    match (a, b) {
        (Kind::Struct { size, .. }, Kind::Struct { size: other, .. }) => size == other,
        _ => a == b,
    }
}

fn all_alike(a: &[Kind], b: &[Kind]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| is_alike(a, b))
}

impl Checker<'_> {
    fn pop(&mut self, wanted: &[Kind]) -> Check {
        let first = self.stack.len().checked_sub(wanted.len()).ok_or("the stack has the operands")?;
        require(all_alike(&self.stack.split_off(first), wanted), "the operands have the right kinds")
    }

    fn replace(&mut self, operands: &[Kind], result: Kind) -> Check {
        self.pop(operands).map(|()| self.stack.push(result))
    }

    fn pop_place(&mut self, access: Access) -> Check {
        require(!matches!(access, Access::Field(offset) if offset >= MAX_FIELD_OFFSET), "a field is near its address")?;
        self.pop(&[Kind::I64, Kind::I32, Kind::I32][..access.operands()])
    }

    fn variable(&self, var: Var) -> Check<Kind> {
        require((var as usize) < self.body.variables.len(), "a variable exists").map(|()| self.body.kind_of(var))
    }

    fn arrive(&mut self, label: Label) -> Check {
        let known = self.at_labels.get_mut(label as usize).ok_or("a label exists")?;
        require(all_alike(known.get_or_insert_with(|| self.stack.clone()), &self.stack), "all ways to a label agree")
    }

    fn step(&mut self, op: &Op) -> Check {
        if let Op::Label(label) = *op {
            if self.is_reachable {
                self.arrive(label)?;
            }
            let known = self.at_labels.get(label as usize).cloned().flatten();
            self.is_reachable = known.is_some();
            self.stack = known.unwrap_or_default();
        } else if self.is_reachable {
            self.operation(op)?;
            op.targets().iter().try_for_each(|&label| self.arrive(label))?;
            self.is_reachable = op.falls_through();
        }
        Ok(())
    }

    fn operation(&mut self, op: &Op) -> Check {
        let top = self.stack.last().copied().ok_or("the stack has the operands");
        let scalar = Kind::Scalar;
        match *op {
            Op::Const(ty, _) => self.replace(&[], scalar(ty)),
            Op::LoadVar(var) => self.replace(&[], self.variable(var)?),
            Op::StoreVar(var) => self.pop(&[self.variable(var)?]),
            Op::VarAddress(var) => self.variable(var).and_then(|_| self.replace(&[], Kind::I64)),
            Op::ZeroVar(var) => self.variable(var).map(drop),
            Op::Dup => self.replace(&[], top?),
            Op::Pop => self.pop(&[top?]),
            Op::Bury { depth, copies } => {
                self.pop(&[Kind::I64])?;
                let at = self.stack.len().checked_sub(depth as usize).ok_or("the stack has the operands")?;
                self.stack.splice(at..at, std::iter::repeat_n(Kind::I64, copies as usize));
                Ok(())
            }
            Op::Unary(op) => self.replace(&[scalar(op.types().0)], scalar(op.types().1)),
            Op::Binary(op, ty) => self.replace(&[scalar(ty), scalar(op.types(ty).0)], scalar(op.types(ty).1)),
            Op::Load(storage, access) => self.pop_place(access).map(|()| self.stack.push(Kind::of(storage))),
            Op::Store(storage, access) => self.pop(&[Kind::of(storage)]).and_then(|()| self.pop_place(access)),
            Op::Address(_, access) => self.pop_place(access).map(|()| self.stack.push(Kind::I64)),
            Op::Zero(_) | Op::NullCheck => self.pop(&[Kind::I64]),
            Op::StoreReference => self.pop(&[Kind::I64, Kind::I32, Kind::I64]),
            Op::New { .. } | Op::Lazy(_) => self.replace(&[], Kind::I64),
            Op::NewArray { .. } => self.replace(&[Kind::I32], Kind::I64),
            Op::Box(ty, _) => self.replace(&[scalar(ty)], Kind::I64),
            Op::Cast(..) => self.replace(&[Kind::I64], Kind::I64),
            Op::Branch(_, ty, _) => self.pop(&[scalar(ty); 2]),
            Op::BranchZero(_, ty, _) => self.pop(&[scalar(ty)]),
            Op::Switch(_) => self.pop(&[Kind::I32]),
            Op::Call(ref call) => self.pop(&call.params).map(|()| self.stack.extend(call.returns)),
            Op::Return => self.pop(self.body.returns.as_slice()),
            Op::Guard(_) | Op::Label(_) | Op::Jump(_) | Op::Unreachable | Op::Step(_) => Ok(()),
        }
    }
}
