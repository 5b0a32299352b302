//! From stack code to statements, by running it on a stack of names.
//!
//! Pushing a constant, a variable or a variable's address emits nothing: the name goes on the stack, and whatever pops
//! it reads it in place. So a variable whose address is only used to reach its own fields stays in registers. One whose
//! address goes anywhere else *escapes* and becomes an area; that is found out by building, and then building again.

mod joins;
mod memory;
mod structs;
mod variables;

use cilvm_ir::lowered::{Body, CallSite, Instruction, Op, Var};
use cilvm_ir::three_address::*;
use cilvm_ir::{Kind, MAX_FRAME, NewException, NumType, Site, add_to_frame, invalid_program};
use cilvm_loader::Loader;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// What an entry of the evaluation stack stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Name {
    Const(NumType, u64),
    Held(Holder),
    /// An offset into a variable.
    Address(Var, u32),
}

struct Builder<'a> {
    loader: &'a Loader,
    body: &'a Body,
    procedure: Procedure,
    stack: Vec<Name>,
    site: Site,
    /// Of the operation at hand.
    is_member: bool,
    escapes: &'a mut [bool],
    found_escape: bool,
    /// What each variable that is assigned once stands for, if that cannot change.
    aliases: Vec<Option<Name>>,
    /// Where each variable is copied to for the callees that only read it.
    lent_copies: FxHashMap<Var, AreaId>,
    /// The temporary that the last statement wrote, as long as only the stack knows of it.
    fresh: Option<Holder>,
    structs: &'a mut structs::Structs,
    /// The kind of each record.
    record_kinds: Vec<Kind>,
    joins: joins::Joins,
}

/// The procedure that does what a body does, statement for operation. It fails if the frame would be too large.
pub fn build(loader: &Loader, body: &Body) -> Result<Procedure, NewException> {
    let mut escapes: Vec<_> = body.variables.iter().map(|variable| variable.is_in_frame).collect();
    let mut structs = structs::Structs::default();
    loop {
        let mut builder = Builder {
            loader,
            body,
            procedure: Procedure { variables: vec![None; body.variables.len()], ..Procedure::default() },
            stack: Vec::new(),
            site: Site::default(),
            is_member: false,
            escapes: &mut escapes,
            found_escape: false,
            aliases: vec![None; body.variables.len()],
            lent_copies: FxHashMap::default(),
            fresh: None,
            structs: &mut structs,
            record_kinds: Vec::new(),
            joins: joins::Joins::new(body),
        };
        builder.declare_variables();
        builder.run();
        if builder.procedure.areas.iter().fold(0, |size, area| add_to_frame(size, area.size)) > MAX_FRAME {
            return Err(invalid_program("the method is too large"));
        }
        if !builder.found_escape {
            return Ok(builder.finish());
        }
    }
}

impl Builder<'_> {
    fn run(&mut self) {
        self.procedure.registers.reserve(self.body.code.len() / 2);
        self.start_block();
        let mut is_reachable = true;
        for Instruction { op, site, is_member } in &self.body.code {
            self.site = *site;
            self.is_member = *is_member;
            if let Op::Label(label) = op {
                is_reachable = self.label(*label, is_reachable);
            } else if is_reachable {
                self.operation(op);
                is_reachable = op.falls_through();
            }
        }
    }

    fn operation(&mut self, op: &Op) {
        match *op {
            Op::Const(ty, bits) => self.stack.push(Name::Const(ty, bits)),
            Op::LoadVar(var) => self.load_variable(var),
            Op::StoreVar(var) => self.store_variable(var),
            Op::VarAddress(var) => self.stack.push(Name::Address(var, 0)),
            Op::ZeroVar(var) => self.zero_variable(var),
            Op::Dup => self.stack.extend(self.stack.last().copied()),
            Op::Pop => _ = self.pop(),
            Op::Bury { depth, copies } => {
                let name = self.pop();
                let at = self.stack.len() - depth as usize;
                self.stack.splice(at..at, std::iter::repeat_n(name, copies as usize));
            }
            Op::Unary(op) => self.apply(op.types().1, |[operand]| Expression::Unary(op, operand)),
            Op::Binary(op, ty) => self.apply(op.types(ty).1, |operands| Expression::Binary(op, ty, operands)),
            Op::Load(storage, access) => self.load(storage, access),
            Op::Store(storage, access) => self.store(storage, access),
            Op::Address(size, access) => self.address(size, access),
            Op::Zero(storage) => self.zero(storage),
            Op::StoreReference => {
                let operands = self.pop_operands();
                self.emit(Action::StoreReference(operands));
            }
            Op::NullCheck if matches!(self.stack.last(), Some(Name::Address(..))) => _ = self.pop(),
            Op::NullCheck => {
                let [object] = self.pop_operands();
                self.emit(Action::NullCheck(object));
            }
            Op::New { ty, size } => self.apply(NumType::I64, |[]| Expression::New { ty: ty.into(), size }),
            Op::NewArray { ty, element_size } => {
                self.apply(NumType::I64, |[length]| Expression::NewArray { ty: ty.into(), element_size, length });
            }
            Op::Box(_, ty) => self.apply(NumType::I64, |[value]| Expression::Box(ty.into(), value)),
            Op::Cast(mode, ty) => self.apply(NumType::I64, |[object]| Expression::Cast(mode, ty.into(), object)),
            Op::Lazy(offset) => self.apply(NumType::I64, |[]| Expression::Lazy(offset)),
            Op::Guard(offset) => self.emit(Action::Guard(offset)),
            Op::Jump(label) => self.jump(label),
            Op::Branch(test, ty, label) => self.branch(test, ty, label),
            Op::BranchZero(test, ty, label) => {
                self.stack.push(Name::Const(ty, 0));
                self.branch(test, ty, label);
            }
            Op::Switch(ref labels) => self.switch(labels),
            Op::Call(ref call) => self.call(call),
            Op::Return => {
                let result = self.body.returns.map(|_| self.pop()).map(|name| self.value(name));
                self.end_block(Terminator::Return(result));
            }
            Op::Unreachable => self.end_block(Terminator::Unreachable),
            Op::Label(_) | Op::Step(_) => {}
        }
    }

    fn current_block(&self) -> BlockId {
        BlockId(self.procedure.blocks.len() as u32 - 1)
    }

    fn statements(&mut self) -> &mut Vec<Statement> {
        let block = self.current_block();
        &mut self.procedure[block].statements
    }

    fn start_block(&mut self) {
        self.fresh = None;
        self.procedure.blocks.push(BasicBlock::ending_with(Terminator::Unreachable, self.site));
    }

    fn end_block(&mut self, terminator: Terminator) {
        let block = self.current_block();
        self.procedure[block].terminator = terminator;
        self.procedure[block].site = self.site;
    }

    fn emit(&mut self, action: Action) {
        self.fresh = None;
        let is_member = self.is_member && matches!(action.place(), Some(Place::Field(..)));
        let statement = Statement { is_member, ..Statement::new(action, self.site) };
        self.statements().push(statement);
    }

    /// Assigns to a new temporary.
    fn compute(&mut self, ty: NumType, expression: Expression) -> Reg {
        let reg = self.procedure.new_register(ty);
        self.emit(Action::Assign(reg, expression));
        self.fresh = Some(Holder::Reg(reg));
        reg
    }

    /// Replaces operands on the stack with the result of an operation on them.
    fn apply<const N: usize>(&mut self, ty: NumType, expression: impl FnOnce([Operand; N]) -> Expression) {
        let operands = self.pop_operands();
        let result = self.compute(ty, expression(operands));
        self.stack.push(Name::Held(Holder::Reg(result)));
    }

    fn kind_of(&self, name: Name) -> Kind {
        match name {
            Name::Const(ty, _) => Kind::Scalar(ty),
            Name::Held(Holder::Reg(reg)) => self.procedure[reg].ty.map_or(Kind::I64, Kind::Scalar),
            Name::Held(Holder::Record(record)) => self.record_kinds[record.index()],
            Name::Address(..) => Kind::I64,
        }
    }

    /// What a statement can read. An address must be computed for that.
    fn value(&mut self, name: Name) -> Value {
        match name {
            Name::Const(ty, bits) => Value::Number(Operand::Const(ty, bits)),
            Name::Held(Holder::Reg(reg)) => Value::Number(Operand::Reg(reg)),
            Name::Held(Holder::Record(record)) => Value::Record(record),
            Name::Address(var, offset) => {
                let place = self.in_memory(var, offset);
                Value::Number(Operand::Reg(self.compute(NumType::I64, Expression::Address(0, place))))
            }
        }
    }

    fn operand(&mut self, name: Name) -> Operand {
        match self.value(name) {
            Value::Number(operand) => operand,
            Value::Record(_) => unreachable!("lowered code never uses a struct as a number"),
        }
    }

    fn pop(&mut self) -> Name {
        self.stack.pop().expect("lowered code does not underflow")
    }

    /// The deepest comes first.
    fn pop_operands<const N: usize>(&mut self) -> [Operand; N] {
        let first = self.stack.len() - N;
        let operands = std::array::from_fn(|index| self.operand(self.stack[first + index]));
        self.stack.truncate(first);
        operands
    }

    fn call(&mut self, call: &CallSite) {
        let mut names: SmallVec<[Name; 8]> = self.stack.drain(self.stack.len() - call.params.len()..).collect();
        let checks_this = call.checks_this && !matches!(names[0], Name::Address(..));
        if call.only_reads_this {
            names[0] = self.lend_copy(names[0]);
        }
        let mut arguments = SmallVec::new();
        let mut end = call.arguments_size();
        // From the last, as a back end writes them: the first is then the freshest for the call.
        for (&name, kind) in names.iter().zip(&call.params).rev() {
            end = end.saturating_sub(kind.frame_size());
            self.add_argument(&mut arguments, end, name);
        }
        arguments.reverse();
        let result = call.returns.map(|kind| self.temporary(kind));
        let CallSite { target, is_tail, .. } = *call;
        let arguments_size = call.arguments_size();
        self.emit(Action::Call(Box::new(Call { target, arguments, arguments_size, result, checks_this, is_tail })));
        self.fresh = result;
        self.stack.extend(result.map(Name::Held));
    }
}
