//! Copy and constant propagation, in one pass through the blocks as they are laid out.
//!
//! A fact about a register is dropped when either register that it mentions is written. At the start of a block, the
//! facts that remain are those learnt no later than the first block that leads to it: they have held everywhere since, so
//! on every way in. If later code leads there too, they must also be about registers that no later code writes.

use crate::fold::{fold_expression, fold_terminator};
use cilvm_ir::three_address::*;
use cilvm_ir::{MAX_FIELD_OFFSET, NumType};

/// How many facts are carried into a loop, which bounds the work at its head.
const MAX_LOOP_FACTS: usize = 48;

/// A register as it was between two writes.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Version {
    reg: Reg,
    writes: u32,
}

/// What a register's value is known to be.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Known {
    #[default]
    Nothing,
    Const(NumType, u64),
    /// The length of this array.
    Length(Version),
    /// This value plus an offset.
    Copy(Version, u32),
}

#[derive(Clone, Copy, Default)]
struct Facts {
    writes: u32,
    value: Known,
    is_not_null: bool,
}

/// A fact that was learnt about a register, and in which block.
#[derive(Clone, Copy)]
struct Lesson {
    block: BlockId,
    reg: Reg,
    /// Otherwise it was that the register is not null.
    is_value: bool,
}

impl Lesson {
    fn forget(self, facts: &mut [Facts]) {
        let facts = &mut facts[self.reg.index()];
        if self.is_value { facts.value = Known::Nothing } else { facts.is_not_null = false }
    }
}

/// Which facts reach the start of a block.
#[derive(Clone, Copy)]
struct Horizon {
    /// Those learnt in this block or a later one do not.
    first_lost: BlockId,
    /// Whether it or later code leads to it.
    is_loop_head: bool,
}

/// The last block that may change a register, and the array whose length it is from then on. Loading that length again
/// changes it only if the array's register has changed.
#[derive(Clone, Copy)]
struct LastWrite {
    block: BlockId,
    measured: Option<Reg>,
}

struct Propagation<'a> {
    /// Without its blocks.
    procedure: &'a Procedure,
    facts: Vec<Facts>,
    /// In order.
    lessons: Vec<Lesson>,
    block: BlockId,
}

/// Gives whether it decided any branch.
pub fn propagate(procedure: &mut Procedure) -> bool {
    let horizons = horizons(procedure);
    let has_loop = horizons.iter().any(|horizon| horizon.is_loop_head);
    let last_writes = if has_loop { last_writes(procedure) } else { Vec::new() };
    let mut blocks = std::mem::take(&mut procedure.blocks);
    let facts = vec![Facts::default(); procedure.registers.len()];
    let mut pass = Propagation { procedure, facts, lessons: Vec::new(), block: BlockId::ENTRY };
    let mut has_decided = false;
    for (block, horizon) in blocks.iter_mut().zip(horizons) {
        pass.forget_since(horizon.first_lost);
        if horizon.is_loop_head {
            pass.enter_loop(&last_writes);
        }
        block.statements.retain_mut(|statement| pass.visit(statement));
        block.terminator.operands_mut().iter_mut().for_each(|operand| pass.substitute(operand));
        if let Terminator::Return(Some(Value::Record(record))) = &mut block.terminator {
            pass.substitute_record(record);
        }
        has_decided |= fold_terminator(&mut block.terminator);
        pass.block = pass.block.next();
    }
    procedure.blocks = blocks;
    has_decided
}

fn horizons(procedure: &Procedure) -> Vec<Horizon> {
    let mut horizons = vec![Horizon { first_lost: BlockId(u32::MAX), is_loop_head: false }; procedure.blocks.len()];
    procedure.handlers.iter().for_each(|handler| horizons[handler.index()].first_lost = BlockId::ENTRY);
    for id in procedure.block_ids() {
        for &target in procedure[id].terminator.targets() {
            let horizon = &mut horizons[target.index()];
            if target <= id {
                horizon.is_loop_head = true;
            } else {
                horizon.first_lost = horizon.first_lost.min(id.next());
            }
        }
    }
    // The way back to a loop's head may start with a jump over it.
    let mut first_over = BlockId(u32::MAX);
    for horizon in horizons.iter_mut().rev() {
        first_over = first_over.min(horizon.first_lost);
        if horizon.is_loop_head {
            horizon.first_lost = first_over;
        }
    }
    horizons
}

fn last_writes(procedure: &Procedure) -> Vec<LastWrite> {
    let mut last_writes = vec![LastWrite { block: BlockId::ENTRY, measured: None }; procedure.registers.len()];
    for block in procedure.block_ids() {
        for Statement { action, .. } in &procedure[block].statements {
            let measured = measurement(action).map(|(_, array)| array);
            for reg in action.written().into_iter().flat_map(|holder| procedure.parts(holder)) {
                if measured.is_none() || last_writes[reg.index()].measured != measured {
                    last_writes[reg.index()] = LastWrite { block, measured };
                }
            }
        }
    }
    last_writes
}

/// For an action that loads a length: the register that gets it, and the array's.
fn measurement(action: &Action) -> Option<(Reg, Reg)> {
    match *action {
        Action::Assign(length, Expression::Length(Operand::Reg(array))) => Some((length, array)),
        _ => None,
    }
}

/// The address that an action checks for null, and whether that is the only way in which it can throw.
fn checked_address(action: &Action) -> Option<(Operand, bool)> {
    match (action, action.place()) {
        (&Action::NullCheck(address) | &Action::Assign(_, Expression::Length(address)), _) => Some((address, true)),
        (_, Some(&Place::Field(address, _))) => Some((address, true)),
        (_, Some(&Place::Element([array, _]))) => Some((array, false)),
        (Action::Call(call), _) if call.checks_this => match call.arguments.first()?.value {
            Value::Number(receiver) => Some((receiver, false)),
            Value::Record(_) => None,
        },
        _ => None,
    }
}

impl Propagation<'_> {
    fn forget_since(&mut self, block: BlockId) {
        while let Some(lesson) = self.lessons.pop_if(|lesson| lesson.block >= block) {
            lesson.forget(&mut self.facts);
        }
    }

    fn enter_loop(&mut self, last_writes: &[LastWrite]) {
        let excess = self.lessons.len().saturating_sub(MAX_LOOP_FACTS);
        self.lessons.drain(..excess).for_each(|lesson| lesson.forget(&mut self.facts));
        let is_steady = |reg: Reg| last_writes[reg.index()].block < self.block;
        self.lessons.retain(|&lesson| {
            let source = match self.facts[lesson.reg.index()].value {
                Known::Copy(source, _) | Known::Length(source) if lesson.is_value => source.reg,
                _ => lesson.reg,
            };
            let is_copy_of_length = source != lesson.reg && last_writes[source.index()].measured.is_some();
            let holds = is_steady(lesson.reg) && is_steady(source) && !is_copy_of_length;
            if !holds {
                lesson.forget(&mut self.facts);
            }
            holds
        });
    }

    fn version(&self, reg: Reg) -> Version {
        Version { reg, writes: self.facts[reg.index()].writes }
    }

    /// The register and offset that `reg` is known to equal.
    fn origin(&self, reg: Reg) -> Option<(Reg, u32)> {
        let Known::Copy(source, offset) = self.facts[reg.index()].value else { return None };
        (source == self.version(source.reg)).then_some((source.reg, offset))
    }

    fn is_not_null(&self, operand: Operand) -> bool {
        matches!(operand, Operand::Reg(reg) if self.facts[reg.index()].is_not_null)
    }

    fn learn_value(&mut self, reg: Reg, value: Known) {
        self.facts[reg.index()].value = value;
        self.lessons.push(Lesson { block: self.block, reg, is_value: true });
    }

    fn learn_not_null(&mut self, reg: Reg) {
        if !std::mem::replace(&mut self.facts[reg.index()].is_not_null, true) {
            self.lessons.push(Lesson { block: self.block, reg, is_value: false });
        }
    }

    fn substitute(&self, operand: &mut Operand) {
        let Operand::Reg(reg) = *operand else { return };
        if let Known::Const(ty, bits) = self.facts[reg.index()].value {
            *operand = Operand::Const(ty, bits);
        } else if let Some((origin, 0)) = self.origin(reg) {
            *operand = Operand::Reg(origin);
        }
    }

    /// Names instead another record that this one is a copy of, field for field.
    fn substitute_record(&self, record: &mut RecordId) {
        let procedure = self.procedure;
        let Some(other) = self.origin(procedure[*record].first).and_then(|(origin, _)| procedure[origin].record) else {
            return;
        };
        let is_alike =
            procedure[other].extent == procedure[*record].extent && procedure[other].count == procedure[*record].count;
        let mut pairs = procedure.parts(Holder::Record(*record)).zip(procedure.parts(Holder::Record(other)));
        if is_alike
            && pairs
                .all(|(own, its)| self.origin(own) == Some((its, 0)) && procedure[own].offset == procedure[its].offset)
        {
            *record = other;
        }
    }

    /// Reaches a field from the object, rather than from the address of a struct within it.
    fn substitute_field(&self, place: &mut Place) {
        if let Place::Field(Operand::Reg(address), own) = *place
            && let Some((object, offset)) = self.origin(address)
            && own + offset < MAX_FIELD_OFFSET
        {
            *place = Place::Field(Operand::Reg(object), own + offset);
        }
    }

    /// False if the statement is needless.
    fn visit(&mut self, statement: &mut Statement) -> bool {
        let action = &mut statement.action;
        let measured = measurement(action).map(|(length, array)| (length, Known::Length(self.version(array))));
        if measured.is_some_and(|(length, known)| self.facts[length.index()].value == known) {
            return false;
        }
        action.place_mut().into_iter().for_each(|place| self.substitute_field(place));
        action.visit_reads_mut(|operand| self.substitute(operand), |record| self.substitute_record(record));
        if let Action::Assign(_, expression) = action {
            fold_expression(expression);
        }
        statement.may_throw = action.can_throw();
        if let Some((address, is_only_check)) = checked_address(action) {
            if self.is_not_null(address) {
                statement.may_throw = !is_only_check;
                if let Action::Call(call) = action {
                    call.checks_this = false;
                }
            } else if let Operand::Reg(reg) = address {
                self.learn_not_null(reg);
            }
        }
        match *action {
            Action::NullCheck(_) => return statement.may_throw,
            Action::Assign(to, Expression::Move(Operand::Reg(from))) if to == from => return false,
            Action::MoveRecord(to, from) if to == from => return false,
            _ => self.note_write(action),
        }
        if let Some((length, known)) = measured {
            self.learn_value(length, known);
        }
        true
    }

    fn note_write(&mut self, action: &Action) {
        let Some(written) = action.written() else { return };
        let procedure = self.procedure;
        let value = match *action {
            Action::Assign(_, Expression::Move(Operand::Const(ty, bits))) => Known::Const(ty, bits),
            Action::Assign(_, Expression::Move(Operand::Reg(from))) => Known::Copy(self.version(from), 0),
            Action::Assign(_, Expression::Address(_, Place::Field(Operand::Reg(object), offset))) => {
                Known::Copy(self.version(object), offset)
            }
            Action::MoveRecord(to, from) if procedure[procedure[to].first].ty.is_none() => {
                Known::Copy(self.version(procedure[from].first), 0)
            }
            _ => Known::Nothing,
        };
        let is_not_null = match *action {
            Action::Assign(_, Expression::Move(from)) => self.is_not_null(from),
            Action::Assign(_, expression) => expression.allocates() || matches!(expression, Expression::Address(..)),
            _ => false,
        };
        for reg in procedure.parts(written) {
            self.facts[reg.index()] = Facts { writes: self.facts[reg.index()].writes + 1, ..Facts::default() };
            if value != Known::Nothing {
                self.learn_value(reg, value);
            }
            if is_not_null {
                self.learn_not_null(reg);
            }
        }
    }
}
