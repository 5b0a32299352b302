//! Gives each statement and terminator of a procedure the plainest tree that does it.

use crate::frame::FrameLayout;
use crate::sequence::{Candidate, Entry, Sequence};
use crate::tree::{Located, Location, Node, Tree, is_instruction, make_instruction};
use cilvm_ir::fuel::MAX_SMALL_STRUCT;
use cilvm_ir::liveness::MANY_USES;
use cilvm_ir::three_address::*;
use cilvm_ir::{Extent, LENGTH_OFFSET, NumType, SLOT, Target};
use cilvm_loader::Scalar;
use cilvm_threaded::tree::Edge;

struct Chooser<'a> {
    /// Without its blocks. It gains a register for each constant that no instruction takes.
    procedure: &'a mut Procedure,
    analysis: &'a Analysis,
    frame: &'a FrameLayout,
    entries: Vec<Entry>,
    /// Of the statement or terminator at hand.
    index: u32,
    /// The nodes of the candidate at hand.
    tree: Tree,
}

pub fn run(procedure: &mut Procedure, analysis: &Analysis, frame: &FrameLayout) -> Sequence {
    let is_labelled = labelled_blocks(procedure);
    let blocks = std::mem::take(&mut procedure.blocks);
    let entries = Vec::with_capacity(analysis.uses.len() * 3 / 2);
    let mut chooser = Chooser { procedure, analysis, frame, entries, index: 0, tree: Tree::new() };
    let mut block_starts = Vec::with_capacity(blocks.len() + 1);
    for (id, block) in (0..).map(BlockId).zip(&blocks) {
        block_starts.push(chooser.entries.len());
        chooser.entries.extend(is_labelled[id.index()].then_some(Entry::Label(id)));
        let mut is_pristine = id == BlockId::ENTRY;
        for statement in &block.statements {
            is_pristine &= chooser.only_zeroes(&statement.action);
            if !(is_pristine && chooser.is_cleared_on_entry(&statement.action)) {
                chooser.statement(statement);
            }
            chooser.index += 1;
        }
        chooser.terminator(id, &block.terminator);
        chooser.index += 1;
    }
    let entries = chooser.entries;
    block_starts.push(entries.len());
    procedure.blocks = blocks;
    Sequence { entries, block_starts }
}

/// For each block, whether a jump or an exception leads to it.
fn labelled_blocks(procedure: &Procedure) -> Vec<bool> {
    let mut is_labelled = vec![false; procedure.blocks.len()];
    procedure.handlers.iter().for_each(|handler| is_labelled[handler.index()] = true);
    for id in procedure.block_ids() {
        let targets = procedure[id].terminator.targets();
        let falls_to = match procedure[id].terminator {
            Terminator::Branch(_, [taken, otherwise]) if taken == id.next() && otherwise != taken => 0,
            _ => targets.len().saturating_sub(1),
        };
        for (position, target) in targets.iter().enumerate() {
            is_labelled[target.index()] |= position != falls_to || *target != id.next();
        }
    }
    is_labelled
}

fn leaf(operand: Operand) -> Node {
    match operand {
        Operand::Reg(reg) => Node::Slot(Location::Reg(reg)),
        Operand::Const(ty, bits) => Node::Const(ty, bits),
    }
}

fn record_slot(record: RecordId) -> Node {
    Node::Slot(Location::Record(record))
}

impl Chooser<'_> {
    fn only_zeroes(&self, action: &Action) -> bool {
        matches!(
            action,
            Action::Assign(_, Expression::Move(Operand::Const(_, 0)))
                | Action::Store(_, Place::Area(..), Operand::Const(_, 0))
                | Action::ZeroRecord(_)
                | Action::ZeroMemory(Place::Area(..), _)
        )
    }

    /// Whether all that an action writes lies in the part of the frame that is cleared on entry.
    fn is_cleared_on_entry(&self, action: &Action) -> bool {
        let home = match (action.written(), action.place()) {
            (Some(holder), _) => Home::Held(holder),
            (_, Some(&Place::Area(area, 0))) => Home::Area(area),
            _ => return false,
        };
        let fits = !matches!(action, Action::ZeroMemory(_, extent) if extent.size > self.procedure.size_of(home).next_multiple_of(SLOT));
        // Zeroing a large one has a price of its own.
        let is_small = self.procedure.size_of(home) <= MAX_SMALL_STRUCT;
        fits && is_small
            && self.frame.home_offset(self.procedure, home).is_some_and(|offset| self.frame.cleared.contains(&offset))
    }

    fn add(&mut self, nodes: impl IntoIterator<Item = Node>) {
        self.tree.extend(nodes.into_iter().map(|node| Located { node, index: self.index }));
    }

    fn add_with(&mut self, node: Node, operands: &[Operand]) {
        self.add([node]);
        self.add(operands.iter().copied().map(leaf));
    }

    fn add_place(&mut self, place: &Place) {
        let node = match *place {
            Place::Area(area, offset) => {
                let start = self.frame.home_offset(self.procedure, Home::Area(area)).unwrap_or_default();
                Node::Slot(Location::Fixed(start.saturating_add(offset)))
            }
            Place::Static(offset) => Node::Static(offset),
            Place::Field(_, offset) => Node::Field(offset),
            Place::Element(_) => Node::Element,
            Place::Element2(_) => Node::Element2,
            Place::Span(_) => Node::SpanElement,
            Place::Indexed(_) => Node::Indexed,
        };
        self.add_with(node, place.operands());
    }

    fn add_condition(&mut self, condition: &Condition) {
        self.add_with(Node::Binary(condition.test, condition.ty), &condition.operands);
    }

    fn add_expression(&mut self, expression: &Expression) {
        match *expression {
            Expression::Move(operand) => self.add([leaf(operand)]),
            Expression::Unary(op, operand) => self.add_with(Node::Unary(op), &[operand]),
            Expression::Binary(op, ty, operands) => self.add_with(Node::Binary(op, ty), &operands),
            Expression::Select(condition, values) => {
                self.add([Node::Select]);
                self.add_condition(&condition);
                self.add(values.map(leaf));
            }
            Expression::Load(scalar, place) => {
                // A slot that is wide enough is a value by itself.
                self.add((scalar.size() < 4 || !matches!(place, Place::Area(..))).then_some(Node::Load(scalar)));
                self.add_place(&place);
            }
            Expression::Length(array) => self.add([Node::Load(Scalar::I32), Node::Field(LENGTH_OFFSET), leaf(array)]),
            Expression::Address(size, place) => {
                self.add([Node::AddressOf(size)]);
                self.add_place(&place);
            }
            Expression::New { ty, size } => self.add([Node::New { ty, size }]),
            Expression::NewArray { ty, element_size, length } => {
                self.add_with(Node::NewArray { ty, element_size }, &[length])
            }
            Expression::Box(class, value) => self.add_with(Node::Boxed(self.type_of(value), class), &[value]),
            Expression::Cast(mode, class, object) => self.add_with(Node::Cast(mode, class), &[object]),
            Expression::Lazy(offset) => self.add([Node::Lazy(offset)]),
        }
    }

    fn type_of(&self, operand: Operand) -> NumType {
        self.procedure.type_of(operand).expect("an operand is a number")
    }

    /// Whether `size` bytes at a place are a whole area, whose slot has room to spare.
    fn is_whole_area(&self, place: &Place, size: u32) -> bool {
        matches!(*place, Place::Area(area, 0) if self.procedure[area].size == size)
    }

    /// Takes the nodes that have been added, after putting in registers the constants that no instruction takes.
    fn take_candidate(&mut self) -> Candidate {
        let mut tree = std::mem::take(&mut self.tree);
        let is_constant = |located: &Located| matches!(located.node, Node::Const(..));
        while tree.iter().any(is_constant) && !make_instruction(&mut tree) {
            let constants = || (0..tree.len()).filter(|&at| is_constant(&tree[at]));
            let any_slot = [Located { node: Node::Slot(Location::Fixed(0)), index: 0 }];
            let helps = |&at: &usize| is_instruction(&[&tree[..at], &any_slot, &tree[at + 1..]]);
            let Some(at) = constants().find(helps).or(constants().next()) else { break };
            let constant @ Node::Const(ty, _) = tree[at].node else { break };
            tree[at].node = Node::Slot(Location::Reg(self.procedure.new_register(ty)));
            self.add([Node::Keep(ty), tree[at].node, constant]);
            self.entries.push(Entry::Do(Candidate { uses: 1, ..Candidate::new(std::mem::take(&mut self.tree)) }));
        }
        Candidate::new(tree)
    }

    fn push_plain(&mut self) {
        let candidate = self.take_candidate();
        self.entries.push(Entry::Do(candidate));
    }

    fn statement(&mut self, statement: &Statement) {
        let action = &statement.action;
        let mut fills_slot = match action.written() {
            Some(Holder::Reg(reg)) => self.procedure[reg].record.is_none_or(|record| self.procedure[record].count == 1),
            _ => true,
        };
        match *action {
            Action::Assign(reg, ref expression) => {
                self.add([Node::Keep(self.type_of(Operand::Reg(reg))), Node::Slot(Location::Reg(reg))]);
                self.add_expression(expression);
            }
            Action::Store(scalar, ref place, value) => {
                let is_slot = matches!(place, Place::Area(..)) && scalar.size() >= 4;
                fills_slot = self.is_whole_area(place, scalar.size());
                let store = Node::store(scalar, self.procedure.barrier(action));
                self.add([if is_slot { Node::Keep(NumType::of(scalar)) } else { store }]);
                self.add_place(place);
                self.add([leaf(value)]);
            }
            Action::StoreReference(operands) => self.add_with(Node::StoreReference, &operands),
            Action::LoadRecord(to, ref place) => {
                let extent = self.procedure[to].extent;
                let extent = if self.is_whole_area(place, extent.size) { extent.padded() } else { extent };
                self.add([Node::Copy(extent), record_slot(to)]);
                self.add_place(place);
            }
            Action::StoreRecord(ref place, from) => {
                let extent = self.procedure[from].extent;
                fills_slot = self.is_whole_area(place, extent.size);
                self.add([Node::Copy(if fills_slot { extent.padded() } else { extent })]);
                self.add_place(place);
                self.add([record_slot(from)]);
            }
            Action::MoveRecord(to, from) => self.add([Node::Copy(self.padded(to)), record_slot(to), record_slot(from)]),
            Action::ZeroRecord(to) => self.add([Node::Zero(self.padded(to)), record_slot(to)]),
            Action::ZeroMemory(ref place, extent) => {
                self.add([Node::Zero(extent)]);
                self.add_place(place);
            }
            Action::NullCheck(object) => self.add_with(Node::NullCheck, &[object]),
            Action::Guard(offset) => self.add([Node::Guard(offset)]),
            Action::Poll => self.add([Node::Poll]),
            Action::Call(ref call) => self.call(call),
        }
        let candidate = Candidate {
            may_throw: statement.may_throw,
            is_safepoint: action.stops_before() || matches!(action, Action::Call(_)),
            uses: self.analysis.uses.get(self.index as usize).copied().unwrap_or(MANY_USES),
            fills_slot,
            ..self.take_candidate()
        };
        self.entries.push(Entry::Do(candidate));
    }

    fn padded(&self, record: RecordId) -> Extent {
        self.procedure[record].extent.padded()
    }

    /// Moves the arguments to where the callee's frame will start, and adds the nodes of the call.
    fn call(&mut self, call: &Call) {
        // The last argument is the likeliest to be fresh, and the first is then left in the accumulator for the call.
        for argument in call.arguments.iter().rev() {
            let to = Node::Slot(Location::Outgoing(argument.offset));
            match argument.value {
                Value::Number(operand) => self.add([Node::Keep(self.type_of(operand)), to, leaf(operand)]),
                Value::Record(record) => self.add([Node::Copy(self.padded(record)), to, record_slot(record)]),
            }
            // Of a struct that is passed in pieces, only one that has a slot to itself can take a call's result.
            let shares_slot =
                |other: &Argument| other.offset != argument.offset && other.offset / SLOT == argument.offset / SLOT;
            let neighbours = call.arguments.partition_point(|other| other.offset < argument.offset).saturating_sub(1);
            let fills_slot =
                argument.offset.is_multiple_of(SLOT) && !call.arguments[neighbours..].iter().take(3).any(shares_slot);
            let candidate = Candidate { fills_slot, ..self.take_candidate() };
            self.entries.push(Entry::Do(candidate));
        }
        let base = Location::Outgoing(0);
        if call.checks_this {
            self.add([Node::NullCheck, Node::Slot(base)]);
            let check = Candidate { may_throw: true, ..self.take_candidate() };
            self.entries.push(Entry::Do(check));
        }
        let (root, target) = Node::call(call.target, call.is_tail, call.arguments_size);
        let subject =
            if let Target::Pointer(_) = call.target { Location::Outgoing(call.arguments_size - SLOT) } else { base };
        let subject = target.filter(|target| target.children() > 0).map(|_| Node::Slot(subject));
        let result_size =
            call.result.map_or(0, |result| self.procedure.size_of(Home::Held(result)).next_multiple_of(SLOT));
        let link = Node::Link { base, result: call.result.map_or(base, Location::from), result_size };
        self.add([Some(root), target, subject, Some(link)].into_iter().flatten());
    }

    fn edge(&self, from: BlockId, to: BlockId) -> Edge {
        Edge::new(to.0, self.analysis.fee(from, to))
    }

    fn go_to(&mut self, from: BlockId, to: BlockId) {
        if to != from.next() {
            self.add([Node::Jump(self.edge(from, to))]);
            self.push_plain();
        }
    }

    fn terminator(&mut self, id: BlockId, terminator: &Terminator) {
        match *terminator {
            Terminator::Jump(target) => return self.go_to(id, target),
            Terminator::Branch(condition, [taken, otherwise]) if taken == id.next() && otherwise != taken => {
                return self.terminator(id, &Terminator::Branch(condition.negated(), [otherwise, taken]));
            }
            Terminator::Branch(ref condition, [taken, otherwise]) => {
                self.add([Node::Branch(self.edge(id, taken))]);
                self.add_condition(condition);
                self.push_plain();
                return self.go_to(id, otherwise);
            }
            Terminator::Switch(index, ref targets) => {
                let (&otherwise, cases) = targets.split_last().expect("a switch has a last target");
                self.add_with(Node::Switch(cases.len() as u32), &[index]);
                let candidate = self.take_candidate();
                self.entries.push(Entry::Switch(candidate, cases.iter().map(|&case| self.edge(id, case)).collect()));
                return self.go_to(id, otherwise);
            }
            Terminator::Return(Some(Value::Number(result))) => {
                self.add_with(Node::Return(self.type_of(result)), &[result])
            }
            Terminator::Return(Some(Value::Record(result))) => {
                self.add([Node::ReturnStruct(self.padded(result)), record_slot(result)]);
            }
            Terminator::Return(None) => self.add([Node::ReturnVoid]),
            Terminator::Unreachable => self.add([Node::Unreachable]),
        }
        self.push_plain();
    }
}
