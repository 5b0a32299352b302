//! Appends operations to a body, simplifying those that meet a constant or undo their neighbour.

use crate::linkage::kinds::Kinds;
use crate::{Linkage, Lowered};
use cilvm_ir::lowered::{Access, Body, CallSite, Instruction, Label, Op, Var, Variable};
use cilvm_ir::ops::{BinaryOp, UnaryOp};
use cilvm_ir::{Kind, MAX_FIELD_OFFSET, NewException, NumType, Service, Site, Target};
use cilvm_loader::{Loader, Storage, TypeId};

pub(super) struct Builder<'a> {
    pub linkage: &'a Linkage,
    pub loader: &'a Loader,
    pub body: Body,
    pub site: Site,
    pub is_reachable: bool,
    pub optimises: bool,
    /// The type whose static constructor is known to have started.
    pub initialized: Option<TypeId>,
    is_label_used: Vec<bool>,
}

impl<'a> Builder<'a> {
    pub fn new(linkage: &'a Linkage) -> Self {
        Builder {
            linkage,
            loader: linkage.loader(),
            body: Body::default(),
            site: Site::default(),
            is_reachable: true,
            optimises: linkage.options().optimises,
            initialized: None,
            is_label_used: Vec::new(),
        }
    }

    pub fn variable(&mut self, storage: Storage) -> Var {
        self.body.variables.push(Variable {
            storage,
            is_address_taken: false,
            is_assigned_once: false,
            is_in_frame: false,
            is_kept: false,
            scope: 0,
        });
        self.body.variables.len() as Var - 1
    }

    pub fn frame_variable(&mut self, kind: Kind) -> Var {
        let var = self.variable(kind.storage());
        self.body.variables[var as usize].is_in_frame = true;
        var
    }

    /// Pops the top of the stack into a new variable.
    pub fn set_aside(&mut self, kind: Kind) -> Var {
        let var = self.variable(kind.storage());
        self.body.variables[var as usize].is_assigned_once = true;
        self.emit(Op::StoreVar(var));
        var
    }

    /// Pops values of these kinds into new variables, listed bottom first.
    pub fn set_all_aside(&mut self, kinds: &[Kind]) -> Vec<Var> {
        let mut vars: Vec<_> = kinds.iter().rev().map(|&kind| self.set_aside(kind)).collect();
        vars.reverse();
        vars
    }

    pub fn load_all(&mut self, vars: &[Var]) {
        vars.iter().for_each(|&var| self.emit(Op::LoadVar(var)));
    }

    /// Works on the value beneath those of the kinds `above`.
    pub fn beneath(&mut self, above: &[Kind], work: impl FnOnce(&mut Self) -> Lowered) -> Lowered {
        let vars = self.set_all_aside(above);
        work(self)?;
        self.load_all(&vars);
        Ok(())
    }

    pub fn label(&mut self) -> Label {
        self.body.labels.push(Box::default());
        self.is_label_used.push(false);
        self.body.labels.len() as Label - 1
    }

    /// Notes that a label will have a way in that has not been emitted yet.
    pub fn reserve(&mut self, label: Label) {
        self.is_label_used[label as usize] = true;
    }

    /// Leaves the label out if nothing leads to it.
    pub fn bind(&mut self, label: Label) {
        if self.is_label_used[label as usize] {
            self.body.code.pop_if(|last| matches!(last.op, Op::Jump(target) if target == label));
            self.is_reachable = true;
            self.emit(Op::Label(label));
        }
    }

    pub fn constant(&mut self, value: i32) {
        self.emit(Op::Const(NumType::I32, u64::from(value as u32)));
    }

    pub fn long(&mut self, value: u64) {
        self.emit(Op::Const(NumType::I64, value));
    }

    pub fn unary(&mut self, ops: &[UnaryOp]) {
        ops.iter().for_each(|&op| self.emit(Op::Unary(op)));
    }

    pub fn add_to_address(&mut self, offset: u32) {
        self.long(offset.into());
        self.emit(Op::Binary(BinaryOp::Add, NumType::I64));
    }

    pub fn call(&mut self, target: Target, params: Kinds, returns: Option<Kind>) {
        self.emit(Op::Call(Box::new(CallSite::new(target, params, returns))));
    }

    pub fn service(&mut self, service: Service, data: u32, params: &[Kind], returns: Option<Kind>) {
        self.call(Target::Native(service.into(), data), params.into(), returns);
    }

    /// Calls a service that never returns.
    pub fn raise(&mut self, service: Service, data: u32, params: &[Kind]) {
        self.service(service, data, params, None);
        self.emit(Op::Unreachable);
    }

    pub fn fail(&mut self, failure: NewException) {
        if self.is_reachable {
            self.raise(Service::Fail, self.linkage.defer_failure(failure), &[]);
        }
    }

    pub fn last(&self, back: usize) -> Option<&Op> {
        self.body.code.len().checked_sub(back + 1).map(|index| &self.body.code[index].op)
    }

    /// Takes back the last `count` operations and emits `ops` instead.
    pub fn replace<const N: usize>(&mut self, count: usize, ops: [Op; N]) {
        self.body.code.truncate(self.body.code.len() - count);
        ops.into_iter().for_each(|op| self.emit(op));
    }

    pub fn emit(&mut self, op: Op) {
        if !self.is_reachable {
            return;
        }
        let Some(op) = (if self.optimises { self.simplify(op) } else { Some(op) }) else { return };
        for &label in op.targets() {
            self.is_label_used[label as usize] = true;
        }
        if let Op::VarAddress(var) = op {
            let variable = &mut self.body.variables[var as usize];
            variable.is_address_taken = true;
            variable.is_assigned_once = false;
        }
        self.is_reachable = op.falls_through();
        self.body.code.push(Instruction { op, site: self.site, is_member: false });
    }

    /// Emits an operation, noting whether it reaches a field from the start of its object.
    pub fn emit_access(&mut self, op: Op, is_member: bool) {
        let is_marked = is_member && self.is_reachable;
        self.emit(op);
        if let Some(last) = self.body.code.last_mut() {
            last.is_member |= is_marked;
        }
    }

    /// Gives the operation back unless it could be merged with those before it.
    fn simplify(&mut self, op: Op) -> Option<Op> {
        use BinaryOp::{Eq, Ne};
        use UnaryOp::{SignExtend, ToIndex, Truncate, ZeroExtend};
        let truth = |value: bool| Op::Const(NumType::I32, value.into());
        match (self.last(1), self.last(0), &op) {
            (_, Some(Op::Const(..) | Op::LoadVar(_) | Op::VarAddress(_) | Op::Dup), Op::Pop) => self.replace(1, []),
            (_, Some(Op::Unary(SignExtend | ZeroExtend)), Op::Unary(Truncate | ToIndex)) => self.replace(1, []),
            (_, Some(Op::Unary(SignExtend)), Op::Unary(UnaryOp::CheckedI32)) => self.replace(1, []),
            (_, Some(&Op::Const(_, a)), &Op::Unary(unary)) if let Some(bits) = unary.fold(a) => {
                self.replace(1, [Op::Const(unary.types().1, bits)]);
            }
            (Some(&Op::Const(_, a)), Some(&Op::Const(_, b)), &Op::Binary(binary, num_type))
                if let Some(bits) = binary.fold(num_type, a, b) =>
            {
                self.replace(2, [Op::Const(binary.types(num_type).1, bits)]);
            }
            (
                Some(&Op::Const(..)),
                Some(&Op::Const(..)),
                &Op::Branch(test, num_type @ (NumType::I32 | NumType::I64), label),
            ) => {
                self.replace(0, [Op::Binary(test, num_type), Op::BranchZero(Ne, NumType::I32, label)]);
            }
            // Literals and type objects are interned, so equal ones have the same slot.
            (Some(Op::Lazy(a)), Some(Op::Lazy(b)), &Op::Binary(test @ (Eq | Ne), _)) => {
                self.replace(2, [truth((a == b) == (test == Eq))])
            }
            (Some(&Op::Binary(test, num_type)), Some(Op::Const(_, 0)), Op::Binary(Eq, NumType::I32))
                if let Some(opposite) = test.negated(num_type) =>
            {
                self.replace(2, [Op::Binary(opposite, num_type)]);
            }
            (_, Some(&Op::Const(_, b)), &Op::Binary(binary, num_type))
                if let Some((cheaper, b)) = binary.reduced(num_type, b) =>
            {
                self.replace(1, [Op::Const(cheaper.types(num_type).0, b), Op::Binary(cheaper, num_type)]);
            }
            (_, Some(&Op::Const(_, a)), &Op::BranchZero(test, _, label)) => match (a == 0) == (test == Eq) {
                true => self.replace(1, [Op::Jump(label)]),
                false => self.replace(1, []),
            },
            (_, Some(&Op::Binary(compared, num_type)), &Op::BranchZero(test, _, label))
                if let Some(opposite) = compared.negated(num_type) =>
            {
                self.replace(1, [Op::Branch(if test == Eq { opposite } else { compared }, num_type, label)]);
            }
            (_, Some(&Op::Address(_, Access::Field(outer))), &Op::Load(storage, Access::Field(inner)))
                if outer + inner < MAX_FIELD_OFFSET
                    && self.body.code.last().is_some_and(|last| last.site.inlined == self.site.inlined) =>
            {
                // It keeps the site of the first, which is the one that fails for a null object.
                self.body.code.last_mut()?.op = Op::Load(storage, Access::Field(outer + inner));
            }
            _ => return Some(op),
        }
        None
    }
}
