//! From stack code to statements, by running it on a stack of names.
//!
//! Pushing a constant, a variable or a variable's address emits nothing: the name goes on the stack, and whatever pops
//! it reads it in place. So a variable whose address is only used to reach its own fields stays in registers. One whose
//! address goes anywhere else *escapes* and lives in memory; that is found out by building, and then building again.

mod joins;
mod memory;
mod structs;

use crate::function::*;
use crate::tree::Tree;
use cilvm_loader::{Loader, Storage, TypeId};
use cilvm_runtime::code::{Bytes, Located, Node, add_to_frame};
use cilvm_runtime::ir::{self, Body, CallSite, Op, Site, Target, Var};
use cilvm_runtime::{Class, Kind, Program, Raise, SLOT, invalid_program};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Value {
    Const(Class, u64),
    Reg(Class, Reg),
    /// A struct, in the group that starts with this register.
    Whole(Reg),
    /// An offset into a variable.
    Address(Var, u32),
}

struct Builder<'a> {
    loader: &'a Loader,
    body: &'a Body,
    function: Function,
    stack: Vec<Value>,
    site: Site,
    optimises: bool,
    escapes: &'a mut [bool],
    found_escape: bool,
    /// What each variable that is assigned once stands for, if that cannot change.
    aliases: Vec<Option<Value>>,
    /// The temporary that the last statement wrote, as long as only the stack knows of it.
    fresh: Option<Value>,
    splits: &'a mut FxHashMap<TypeId, structs::Split>,
    joins: joins::Joins,
}

pub fn build(program: &Program, body: &Body) -> Result<Function, Raise> {
    let mut escapes: Vec<_> = body.variables.iter().map(|variable| variable.is_pinned).collect();
    let mut splits = FxHashMap::default();
    loop {
        let variables = vec![None; body.variables.len()];
        let function = Function {
            labels: body.labels.len() as u32,
            handlers: body.handler_entries().collect(),
            variables,
            ..Function::default()
        };
        let mut builder = Builder {
            loader: program.loader(),
            body,
            function,
            stack: Vec::new(),
            site: Site::default(),
            optimises: program.options().optimises,
            escapes: &mut escapes,
            found_escape: false,
            aliases: vec![None; body.variables.len()],
            fresh: None,
            splits: &mut splits,
            joins: joins::Joins::new(body),
        };
        builder.declare_variables(!builder.optimises || program.watches_collector());
        builder.run();
        if builder.function.fixed_size >= MAX_OFFSET {
            return Err(invalid_program("the method is too large"));
        }
        if !builder.found_escape {
            return Ok(builder.finish());
        }
    }
}

impl Builder<'_> {
    fn declare_variables(&mut self, pins_own: bool) {
        let body = self.body;
        self.function.code.reserve(body.code.len() * 2 / 3);
        self.function.registers.reserve(body.code.len());
        for var in 0..body.arguments as Var {
            let (offset, location) = (self.function.fixed_size, self.home(var));
            if let Location::Reg(first) | Location::Whole(first) = location {
                self.function.arguments.push((first, offset));
                self.function.fixed_size = add_to_frame(offset, body.kind_of(var));
            }
        }
        for var in body.arguments as Var..body.variables.len() as Var {
            if body.variables[var as usize].is_pinned || pins_own && (var as usize) < body.arguments + body.locals {
                self.home(var);
            }
        }
        self.function.registers.iter_mut().for_each(|register| register.is_pinned = pins_own);
    }

    /// Where a variable lives, which is decided when it is first used.
    fn home(&mut self, var: Var) -> Location {
        if let Some(location) = self.function.variables[var as usize] {
            return location;
        }
        let (kind, end) = (self.body.kind_of(var), self.function.fixed_size);
        let location = if self.escapes[var as usize] {
            self.function.fixed_size = add_to_frame(end, kind);
            Location::Memory(end)
        } else {
            let location = self.temporary(kind).1;
            covered(&self.function.registers, location)
                .for_each(|reg| self.function.registers[reg as usize].is_variable = true);
            location
        };
        *self.function.variables[var as usize].insert(location)
    }

    fn temporary(&mut self, kind: Kind) -> (Value, Location) {
        match kind {
            Kind::Scalar(class) => {
                let reg = self.function.new_group(kind, [0].into_iter());
                (Value::Reg(class, reg), Location::Reg(reg))
            }
            Kind::Struct { .. } => {
                let offsets = self.split(kind).map_or_else(
                    || [0].into_iter().collect(),
                    |fields| fields.iter().map(|field| field.0).collect::<SmallVec<[_; 8]>>(),
                );
                let first = self.function.new_group(kind, offsets.into_iter());
                (Value::Whole(first), Location::Whole(first))
            }
        }
    }

    fn kind_of(&self, value: Value) -> Kind {
        match value {
            Value::Const(class, _) | Value::Reg(class, _) => Kind::Scalar(class),
            Value::Whole(first) => self.function.registers[first as usize].kind,
            Value::Address(..) => Kind::I64,
        }
    }

    fn bytes(&self, kind: Kind) -> Bytes {
        Bytes::of(self.loader, kind.storage())
    }

    fn statement(&self, parts: &[&[Node]]) -> Statement {
        let mut tree = Tree::new();
        parts.iter().for_each(|part| part.iter().for_each(|&node| tree.push(Located { node, site: self.site })));
        Statement::new(tree)
    }

    fn emit(&mut self, parts: &[&[Node]]) {
        self.fresh = None;
        self.function.code.push(Instruction::Do(self.statement(parts)));
    }

    /// Emits a statement that writes a value of this kind to a whole slot.
    fn write(&mut self, kind: Kind, to: Location, source: &[&[Node]]) {
        let is_slot = matches!(source, [[Node::Slot(_)]])
            && !matches!(source, [[node]] if matches!(Location::of(*node), Some(Location::Memory(_))));
        let root = match kind {
            Kind::Scalar(class) => Node::Keep(class),
            _ if is_slot => Node::Copy(self.bytes(kind).padded()),
            _ => Node::Copy(self.bytes(kind)),
        };
        self.emit(&[&[root, to.node()], source[0], source.get(1).copied().unwrap_or_default()]);
    }

    fn compute(&mut self, kind: Kind, source: &[&[Node]]) -> Value {
        let (value, location) = self.temporary(kind);
        self.write(kind, location, source);
        self.fresh = Some(value);
        value
    }

    /// The leaf that reads a value.
    fn leaf(&mut self, value: Value) -> Node {
        match value {
            Value::Const(class, bits) => Node::Const(class, bits),
            Value::Reg(_, reg) => Location::Reg(reg).node(),
            Value::Whole(first) => Location::Whole(first).node(),
            Value::Address(var, offset) => {
                let slot = self.in_memory(var, offset).node();
                let address = self.compute(Kind::I64, &[&[Node::AddressOf(0), slot]]);
                self.leaf(address)
            }
        }
    }

    fn pop(&mut self) -> Value {
        self.stack.pop().expect("verified code does not underflow")
    }

    /// Pops values as leaves, the deepest first.
    fn operands(&mut self, count: usize) -> SmallVec<[Node; 4]> {
        let first = self.stack.len() - count;
        let mut leaves = SmallVec::new();
        (first..first + count).for_each(|index| leaves.push(self.leaf(self.stack[index])));
        self.stack.truncate(first);
        leaves
    }

    fn value(&mut self, class: Class, node: Node) {
        let operands = self.operands(node.children());
        let value = self.compute(Kind::Scalar(class), &[&[node], &operands]);
        self.stack.push(value);
    }

    fn effect(&mut self, node: Node) {
        let operands = self.operands(node.children());
        self.emit(&[&[node], &operands]);
    }

    fn run(&mut self) {
        let mut is_reachable = true;
        for ir::Instruction { op, site } in &self.body.code {
            self.site = *site;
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
            Op::Const(class, bits) => self.stack.push(Value::Const(class, bits)),
            Op::LoadVar(var) => self.load_variable(var),
            Op::StoreVar(var) => self.store_variable(var),
            Op::VarAddress(var) => self.stack.push(Value::Address(var, 0)),
            Op::ZeroVar(var) => self.zero_variable(var),
            Op::Dup => self.stack.extend(self.stack.last().copied()),
            Op::Pop => _ = self.pop(),
            Op::Bury { depth, copies } => {
                let (value, at) = (self.pop(), self.stack.len() - depth as usize);
                self.stack.splice(at..at, std::iter::repeat_n(value, copies as usize));
            }
            Op::Unary(op) => self.value(op.classes().1, Node::Unary(op)),
            Op::Binary(op, class) => self.value(op.classes(class).1, Node::Binary(op, class)),
            Op::Load(storage, access) => self.load(storage, access),
            Op::Store(storage, access) => self.store(storage, access),
            Op::Address(size, access) => self.address(size, access),
            Op::Zero(storage) => self.zero(storage),
            Op::StoreReference => self.effect(Node::StoreReference),
            Op::NullCheck if matches!(self.stack.last(), Some(Value::Address(..))) => _ = self.pop(),
            Op::NullCheck => self.effect(Node::NullCheck),
            Op::New { ty, size } => self.value(Class::I64, Node::New { ty, size }),
            Op::NewArray { ty, element_size } => self.value(Class::I64, Node::NewArray { ty, element_size }),
            Op::Box(class, ty) => self.value(Class::I64, Node::Boxed(class, ty)),
            Op::Cast(mode, ty) => self.value(Class::I64, Node::Cast(mode, ty)),
            Op::Lazy(offset) => self.value(Class::I64, Node::Lazy(offset)),
            Op::Guard(offset) => self.effect(Node::Guard(offset)),
            Op::Jump(label) => self.jump(&[Node::Jump(label)], 0, op),
            Op::Branch(test, class, label) => self.jump(&[Node::Branch(label), Node::Binary(test, class)], 2, op),
            Op::BranchZero(test, class, label) => {
                self.stack.push(Value::Const(class, 0));
                self.jump(&[Node::Branch(label), Node::Binary(test, class)], 2, op);
            }
            Op::Switch(ref labels) => self.jump(&[Node::Switch(labels.len() as u32)], 1, op),
            Op::Call(ref call) => self.call(call),
            Op::Return => self.effect(match self.body.returns {
                None => Node::ReturnVoid,
                Some(Kind::Scalar(class)) => Node::Return(class),
                Some(kind) => Node::ReturnStruct(self.bytes(kind).padded()),
            }),
            Op::Unreachable => self.effect(Node::Unreachable),
            Op::Label(_) | Op::Step(_) => {}
        }
    }

    fn load_variable(&mut self, var: Var) {
        let (variable, kind) = (self.body.variables[var as usize], self.body.kind_of(var));
        let value = self.aliases[var as usize].unwrap_or_else(|| match (self.home(var), kind) {
            (Location::Reg(reg), Kind::Scalar(class)) => Value::Reg(class, reg),
            (Location::Whole(first), _) => Value::Whole(first),
            (memory, _) => self
                .load_from(if variable.is_address_taken { variable.storage } else { kind.storage() }, &[memory.node()]),
        });
        self.stack.push(value);
    }

    /// Whether a value names a variable's registers, and so would change with it.
    fn is_borrowed(&self, value: Value) -> bool {
        matches!(value, Value::Reg(_, reg) | Value::Whole(reg) if self.function.registers[reg as usize].is_variable)
    }

    /// Copies to temporaries the stack's entries that name a variable and that `is_affected`.
    fn detach(&mut self, is_affected: impl Fn(&Self, Reg) -> bool) {
        for index in 0..self.stack.len() {
            if let value @ (Value::Reg(_, reg) | Value::Whole(reg)) = self.stack[index]
                && self.is_borrowed(value)
                && is_affected(self, reg)
            {
                self.stack[index] = self.copy_of(value);
            }
        }
    }

    /// Before a register of a variable is written.
    fn detach_group(&mut self, written: Reg) {
        let group = self.function.registers[written as usize].first;
        self.detach(|builder, reg| builder.function.registers[reg as usize].first == group);
    }

    fn copy_of(&mut self, value: Value) -> Value {
        let (copy, location) = self.temporary(self.kind_of(value));
        self.assign(location, value);
        copy
    }

    fn store_variable(&mut self, var: Var) {
        let (value, variable) = (self.pop(), self.body.variables[var as usize]);
        if variable.is_assigned_once && !self.is_borrowed(value) {
            (self.aliases[var as usize], self.fresh) = (Some(value), None);
            return;
        }
        let home = self.home(var);
        if let Location::Reg(reg) | Location::Whole(reg) = home {
            self.detach_group(reg);
        }
        if !self.redirect(home, value) {
            self.assign(home, value);
        }
    }

    /// Makes the statement that has just computed `value` write it to `to` instead.
    fn redirect(&mut self, to: Location, value: Value) -> bool {
        let renamed = match (to, value) {
            (Location::Reg(reg), Value::Reg(class, _)) => Some(Value::Reg(class, reg)),
            (Location::Whole(first), _) => Some(Value::Whole(first)),
            _ => None,
        };
        if self.fresh != Some(value) || renamed.is_none() && self.stack.contains(&value) {
            return false;
        }
        if let Some(Instruction::Do(statement)) = self.function.code.last_mut()
            && let Some(index) = statement.destination_index()
        {
            to.assign_to(&mut statement.tree[index].node);
        }
        self.stack.iter_mut().filter(|entry| **entry == value).for_each(|entry| *entry = renamed.unwrap_or(value));
        self.fresh = None;
        true
    }

    fn zero_variable(&mut self, var: Var) {
        let (kind, home) = (self.body.kind_of(var), self.home(var));
        if let Location::Reg(reg) | Location::Whole(reg) = home {
            self.detach_group(reg);
        }
        match (kind, home, self.split(kind)) {
            (Kind::Scalar(class), ..) => self.assign(home, Value::Const(class, 0)),
            (_, Location::Whole(first), Some(fields)) => self.zero_fields(first, &fields),
            _ => self.emit(&[&[Node::Zero(self.bytes(kind).padded()), home.node()]]),
        }
    }

    /// Writes the arguments where the callee's frame will start, which is above every slot of this one.
    fn call(&mut self, call: &CallSite) {
        let arguments: SmallVec<[Value; 8]> = self.stack.drain(self.stack.len() - call.params.len()..).collect();
        let mut offsets = SmallVec::<[u32; 8]>::from_elem(0, 1);
        call.params.iter().for_each(|&kind| offsets.push(add_to_frame(offsets[offsets.len() - 1], kind)));
        // The last argument is the likeliest to be fresh, and the first is then left in the accumulator for the call.
        for (position, &argument) in arguments.iter().enumerate().rev() {
            let to = Location::Outgoing(offsets[position]);
            if arguments[..position].contains(&argument) || !self.redirect(to, argument) {
                self.assign(to, argument);
            }
        }
        if call.checks_this && !matches!(arguments[0], Value::Address(..)) {
            self.emit(&[&[Node::NullCheck, Location::Outgoing(0).node()]]);
        }
        let (kind, target) = Node::call(call);
        let subject =
            Location::Outgoing(if let Target::Pointer(_) = call.target { call.arguments_size() - SLOT } else { 0 });
        let subject = target.filter(|target| target.children() > 0).map(|_| subject.node());
        let result = call.returns.map(|kind| self.temporary(kind));
        let link = Node::Link {
            base: 0,
            result: result.map_or(Location::Outgoing(0), |result| result.1).number(),
            result_size: call.result_size(),
        };
        self.emit(&[&[kind], target.as_slice(), subject.as_slice(), &[link]]);
        self.fresh = result.map(|result| result.0);
        self.stack.extend(self.fresh);
    }

    fn load_from(&mut self, storage: Storage, place: &[Node]) -> Value {
        match storage {
            Storage::Scalar(scalar) if scalar.size() < 4 || !matches!(place, [Node::Slot(_)]) => {
                self.compute(Kind::of(storage), &[&[Node::Load(scalar)], place])
            }
            _ => self.compute(Kind::of(storage), &[place]),
        }
    }
}
