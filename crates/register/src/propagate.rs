//! Copy and constant propagation, in one pass in order of position.
//!
//! A fact about a register is dropped when either register that it mentions is written. At a label, the facts that
//! remain are those learnt before the first jump to it: they have held at every position since, so on every way in.
//! At a label that later code leads to, they must also be about registers that no later code writes.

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
    /// It is the length of the array in this register, as that was at this version.
    Length {
        of: Reg,
        version: u32,
    },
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

impl Facts {
    fn forget(&mut self, is_value: bool) {
        if is_value { self.value = Known::Nothing } else { self.is_not_null = false }
    }
}

/// How many facts are carried into a loop, which bounds the work at its head.
const MAX_LOOP_FACTS: usize = 48;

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
    let limits = if function.labels > 0 { label_limits(function) } else { Vec::new() };
    let last_writes = if limits.iter().any(|limit| limit.1) { last_writes(function) } else { Vec::new() };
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
            Instruction::Label(label) => match limits[*label as usize] {
                (limit, false) => pass.forget_since(limit),
                (limit, true) => pass.enter_loop(limit, &last_writes),
            },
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

/// For each label: the position from which facts do not reach it, and whether later code leads to it.
fn label_limits(function: &Function) -> Vec<(usize, bool)> {
    let positions = function.label_positions();
    let mut limits = vec![(usize::MAX, false); function.labels as usize];
    function.handlers.iter().for_each(|&label| limits[label as usize].0 = 0);
    for (position, instruction) in function.code.iter().enumerate() {
        for &label in instruction.targets() {
            let (first_jump, is_reentered) = &mut limits[label as usize];
            if positions[label as usize] < position {
                *is_reentered = true
            } else {
                *first_jump = position.min(*first_jump)
            }
        }
    }
    // The way back to a loop's head may start with a jump over it.
    let mut first_over = usize::MAX;
    for instruction in function.code.iter().rev() {
        if let Instruction::Label(label) = instruction {
            let (limit, is_reentered) = &mut limits[*label as usize];
            first_over = first_over.min(*limit);
            *limit = if *is_reentered { first_over } else { *limit };
        }
    }
    limits
}

/// For each register: the last position that may change it, and the array whose length it is from then on. Loading
/// that length again changes it only if the array's register has changed.
fn last_writes(function: &Function) -> Vec<(usize, Option<Reg>)> {
    let mut last_writes = vec![(0, None); function.registers.len()];
    for (position, statement) in
        function.code.iter().enumerate().filter_map(|(position, next)| Some((position, next.statement()?)))
    {
        let array = measured_array(statement);
        for reg in statement.destination().into_iter().flat_map(|written| covered(&function.registers, written)) {
            if array.is_none() || last_writes[reg as usize].1 != array {
                last_writes[reg as usize] = (position, array);
            }
        }
    }
    last_writes
}

fn measured_array(statement: &Statement) -> Option<Reg> {
    let Location::Reg(array) = Location::of(statement.tree.last().filter(|_| statement.is_length)?.node)? else {
        return None;
    };
    Some(array)
}

impl Propagation<'_> {
    fn enter_loop(&mut self, limit: usize, last_writes: &[(usize, Option<Reg>)]) {
        self.forget_since(limit);
        let first_kept = self.history.len().saturating_sub(MAX_LOOP_FACTS);
        let (mut index, head) = (0, self.position);
        self.history.retain(|&(_, reg, is_value)| {
            let facts = &mut self.facts[reg as usize];
            let source = match facts.value {
                Known::Copy { of, .. } | Known::Length { of, .. } if is_value => of,
                _ => reg,
            };
            let is_steady = |reg: Reg| last_writes[reg as usize].0 < head;
            let is_copy_of_length = source != reg && last_writes[source as usize].1.is_some();
            let holds = index >= first_kept && is_steady(reg) && is_steady(source) && !is_copy_of_length;
            index += 1;
            if !holds {
                facts.forget(is_value);
            }
            holds
        });
    }

    fn forget_since(&mut self, position: usize) {
        self.is_receiver_not_null = false;
        while let Some((_, reg, is_value)) = self.history.pop_if(|entry| entry.0 >= position) {
            self.facts[reg as usize].forget(is_value);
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
        let length = measured_array(statement).map(|of| (of, self.facts[of as usize].version));
        let measured = length
            .zip(statement.destination())
            .and_then(|((of, version), to)| if let Location::Reg(reg) = to { Some((reg, of, version)) } else { None });
        if let Some((reg, array, current)) = measured
            && matches!(self.facts[reg as usize].value, Known::Length { of, version } if (of, version) == (array, current))
        {
            return false;
        }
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
        if let Some((reg, of, version)) = measured {
            self.learn_value(reg, Known::Length { of, version });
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
        Node::Keep(_) if matches!(statement.tree[2].node, Node::Select) => return fold_selection(statement),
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

fn fold_selection(Statement { tree, .. }: &mut Statement) {
    match (tree[3].node, tree[4].node, tree[5].node) {
        (Node::Binary(test, class), Node::Const(_, a), Node::Const(_, b)) => {
            tree[2] = tree[if test.fold(class, a, b) == Some(0) { 7 } else { 6 }];
            tree.truncate(3);
        }
        (_, Node::Const(..), _) => _ = swap_operands(tree, 3),
        _ => {}
    }
}
