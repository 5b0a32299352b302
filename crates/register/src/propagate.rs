//! Copy and constant propagation, in one pass in order of position.
//!
//! A fact about a register is dropped when either register that it mentions is written. At a label, the facts that
//! remain are those learnt before the first jump to it: they have held at every position since, so on every way in.
//! At a label that later code leads to, none remain.

use crate::function::{Function, Instruction, Location, Reg, Register, Statement, covered};
use crate::tree::swap_operands;
use cilvm_runtime::Class;
use cilvm_runtime::code::Node;
use cilvm_runtime::ir::MAX_FIELD_OFFSET;
use cilvm_runtime::ops::BinaryOp;

#[derive(Clone, Copy, Default)]
enum Known {
    #[default]
    Nothing,
    Const(Class, u64),
    /// It equals this register, plus an offset, as that was at this version.
    Copy {
        of: Reg,
        version: u32,
        offset: u32,
    },
}

#[derive(Clone, Copy, Default)]
struct Facts {
    /// Counts the writes.
    version: u32,
    value: Known,
    is_not_null: bool,
}

struct Propagation<'a> {
    registers: &'a [Register],
    facts: Vec<Facts>,
    /// When each fact was learnt, and whether it was a value, in order.
    history: Vec<(usize, Reg, bool)>,
    position: usize,
    is_receiver_not_null: bool,
}

/// Gives whether it decided any branch.
pub fn run(function: &mut Function) -> bool {
    let positions = function.label_positions();
    let mut first_jumps = vec![usize::MAX; function.labels as usize];
    function.handlers.iter().for_each(|&label| first_jumps[label as usize] = 0);
    for (position, instruction) in function.code.iter().enumerate() {
        for &label in instruction.targets() {
            let first = &mut first_jumps[label as usize];
            *first = if positions[label as usize] < position { 0 } else { position.min(*first) };
        }
    }
    let facts = vec![Facts::default(); function.registers.len()];
    let mut pass = Propagation {
        registers: &function.registers,
        facts,
        history: Vec::new(),
        position: 0,
        is_receiver_not_null: false,
    };
    let mut has_decided = false;
    for (position, instruction) in function.code.iter_mut().enumerate() {
        pass.position = position;
        match instruction {
            Instruction::Label(label) => pass.forget_since(first_jumps[*label as usize]),
            Instruction::Switch(statement, _) => pass.substitute(statement),
            Instruction::Do(statement) => {
                let was_branch = matches!(statement.root(), Node::Branch(_));
                if !pass.visit(statement) {
                    *instruction = Instruction::Nothing;
                }
                has_decided |= was_branch && !matches!(instruction.root(), Some(Node::Branch(_)));
            }
            Instruction::Nothing => {}
        }
    }
    has_decided
}

impl Propagation<'_> {
    fn forget_since(&mut self, position: usize) {
        self.is_receiver_not_null = false;
        while let Some((_, reg, is_value)) = self.history.pop_if(|entry| entry.0 >= position) {
            let facts = &mut self.facts[reg as usize];
            if is_value { facts.value = Known::Nothing } else { facts.is_not_null = false }
        }
    }

    /// The register and offset that `reg` is known to equal.
    fn origin(&self, reg: Reg) -> Option<(Reg, u32)> {
        let Known::Copy { of, version, offset } = self.facts[reg as usize].value else { return None };
        (self.facts[of as usize].version == version).then_some((of, offset))
    }

    fn is_not_null(&self, node: Node) -> bool {
        match Location::of(node) {
            Some(Location::Reg(reg)) => self.facts[reg as usize].is_not_null,
            Some(Location::Outgoing(0)) => self.is_receiver_not_null,
            _ => false,
        }
    }

    fn learn_value(&mut self, reg: Reg, value: Known) {
        self.facts[reg as usize].value = value;
        self.history.push((self.position, reg, true));
    }

    fn learn_not_null(&mut self, reg: Reg) {
        if !std::mem::replace(&mut self.facts[reg as usize].is_not_null, true) {
            self.history.push((self.position, reg, false));
        }
    }

    fn substitute(&self, statement: &mut Statement) {
        let destination = statement.destination_index();
        for index in (1..statement.tree.len()).filter(|&index| Some(index) != destination) {
            match Location::of(statement.tree[index].node) {
                Some(Location::Reg(reg)) => {
                    match (self.facts[reg as usize].value, self.origin(reg), &mut statement.tree[index - 1].node) {
                        (Known::Const(class, bits), ..) => statement.tree[index].node = Node::Const(class, bits),
                        (_, Some((origin, 0)), _) => statement.tree[index].node = Location::Reg(origin).node(),
                        (_, Some((origin, offset)), Node::Field(own)) if *own + offset < MAX_FIELD_OFFSET => {
                            *own += offset;
                            statement.tree[index].node = Location::Reg(origin).node();
                        }
                        _ => {}
                    }
                }
                Some(whole @ Location::Whole(first)) if let Some((origin, 0)) = self.origin(first) => {
                    let (own, other) = (self.registers[first as usize], self.registers[origin as usize]);
                    let is_same = |reg| self.origin(reg) == Some((origin + (reg - first), 0));
                    if other.first == origin && other.kind == own.kind && covered(self.registers, whole).all(is_same) {
                        statement.tree[index].node = Location::Whole(origin).node();
                    }
                }
                _ => {}
            }
        }
    }

    /// False if the statement is needless.
    fn visit(&mut self, statement: &mut Statement) -> bool {
        self.substitute(statement);
        fold(statement);
        let is_known_safe = |(index, located): (usize, &cilvm_runtime::code::Located)| match located.node {
            Node::Field(_) | Node::NullCheck => self.is_not_null(statement.tree[index + 1].node),
            node => !node.can_trap(),
        };
        statement.may_trap = !statement.tree.iter().enumerate().all(is_known_safe);
        match (statement.root(), statement.tree.get(1).map(|located| located.node)) {
            (Node::NullCheck, _) if !statement.may_trap => return false,
            (Node::Branch(_), Some(Node::Const(_, 0))) => return false,
            (Node::Branch(label), Some(Node::Const(..))) => {
                statement.tree.truncate(1);
                statement.tree[0].node = Node::Jump(label);
            }
            _ if statement.moved().is_some() && statement.moved() == statement.destination() => return false,
            _ => {}
        }
        for pair in statement.tree.windows(2) {
            if let (Node::Field(_) | Node::Element | Node::NullCheck, Some(Location::Reg(reg))) =
                (pair[0].node, Location::of(pair[1].node))
            {
                self.learn_not_null(reg);
            }
        }
        if let Some(destination) = statement.destination() {
            self.record(statement, destination);
        }
        true
    }

    fn record(&mut self, statement: &Statement, destination: Location) {
        let node =
            |index: usize| statement.tree.get(index).filter(|_| !statement.is_call()).map(|located| located.node);
        let copy = |node: Node, offset| match Location::of(node) {
            Some(Location::Reg(of) | Location::Whole(of)) => {
                Known::Copy { of, version: self.facts[of as usize].version, offset }
            }
            _ => Known::Nothing,
        };
        let value = match (node(2), node(3), node(4)) {
            (Some(Node::Const(class, bits)), ..) => Known::Const(class, bits),
            (Some(source @ Node::Slot(_)), ..) if covered(self.registers, destination).len() == 1 => copy(source, 0),
            (Some(Node::AddressOf(_)), Some(Node::Field(offset)), Some(object)) => copy(object, offset),
            _ => Known::Nothing,
        };
        let is_not_null = node(2).is_some_and(|source| {
            matches!(
                source,
                Node::New { .. } | Node::NewArray { .. } | Node::Boxed(..) | Node::Lazy(_) | Node::AddressOf(_)
            ) || self.is_not_null(source)
        });
        for reg in covered(self.registers, destination) {
            self.facts[reg as usize] = Facts { version: self.facts[reg as usize].version + 1, ..Facts::default() };
        }
        match destination {
            Location::Outgoing(0) => self.is_receiver_not_null = is_not_null,
            _ if statement.is_call() => self.is_receiver_not_null = false,
            Location::Reg(reg) | Location::Whole(reg) => {
                if !matches!(value, Known::Nothing) {
                    self.learn_value(reg, value);
                }
                if is_not_null {
                    self.learn_not_null(reg);
                }
            }
            _ => {}
        }
    }
}

/// Simplifies the operation in an assignment or a branch. Before fusion, its operands are leaves.
fn fold(statement: &mut Statement) {
    let at = match statement.root() {
        Node::Keep(_) => 2,
        Node::Branch(_) => 1,
        _ => return,
    };
    let tree = &mut statement.tree;
    let node = |index: usize| tree.get(at + index).map(|located| located.node);
    let result = match (node(0), node(1), node(2)) {
        (Some(Node::Unary(op)), Some(Node::Const(_, a)), _) => op.fold(a).map(|bits| Node::Const(op.classes().1, bits)),
        (Some(Node::Binary(op, class)), Some(Node::Const(_, a)), Some(Node::Const(_, b))) => {
            op.fold(class, a, b).map(|bits| Node::Const(op.classes(class).1, bits))
        }
        (Some(Node::Binary(..)), Some(Node::Const(..)), _) => {
            if swap_operands(tree, at) {
                fold(statement);
            }
            return;
        }
        (Some(Node::Binary(op, class)), Some(left), Some(Node::Const(_, b))) if !class.is_float() => {
            match (op, b, op.reduced(class, b)) {
                (BinaryOp::Add | BinaryOp::Sub | BinaryOp::Or | BinaryOp::Xor | BinaryOp::Shl, 0, _)
                | (BinaryOp::Mul | BinaryOp::Div, 1, _) => Some(left),
                (.., Some((cheaper, b))) => {
                    (tree[at].node, tree[at + 2].node) =
                        (Node::Binary(cheaper, class), Node::Const(cheaper.classes(class).0, b));
                    None
                }
                _ => None,
            }
        }
        _ => None,
    };
    if let Some(result) = result {
        tree.truncate(at + 1);
        tree[at].node = result;
    }
}
