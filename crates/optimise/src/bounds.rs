//! Marks the accesses whose index a loop keeps within its array or span.
//!
//! A few facts about indexes and lengths are chosen from the code, and each gets a bit. One forward analysis then finds
//! which of them hold on every way to each block. It starts from "all", so a fact that a loop keeps true is found to
//! hold throughout it.

use cilvm_ir::NumType::I32;
use cilvm_ir::ops::BinaryOp;
use cilvm_ir::three_address::*;
use rustc_hash::{FxHashMap, FxHashSet};

/// A bit for each fact. Any more than fit are left out.
type Set = u128;

/// If the sets have not settled by then, nothing is marked.
const MAX_ROUNDS: usize = 10;

/// Comparisons are signed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Fact {
    NotNegative(Reg),
    Equals(Reg, i32),
    Less(Reg, Operand),
    /// A length, and the array that has it.
    Measures(Operand, Reg),
}

impl Fact {
    fn registers(self) -> [Option<Reg>; 2] {
        match self {
            Fact::NotNegative(reg) | Fact::Equals(reg, _) => [Some(reg), None],
            Fact::Less(reg, other) | Fact::Measures(other, reg) => [Some(reg), register(other)],
        }
    }
}

#[derive(Default)]
struct Facts {
    /// By bit.
    list: Vec<Fact>,
    bits: FxHashMap<Fact, Set>,
    /// By register: the facts that mention it.
    mentions: Vec<Set>,
}

fn register(operand: Operand) -> Option<Reg> {
    if let Operand::Reg(reg) = operand { Some(reg) } else { None }
}

fn constant(operand: Operand) -> Option<i32> {
    if let Operand::Const(I32, bits) = operand { Some(bits as i32) } else { None }
}

/// What an assignment adds to a register, if that is a constant.
fn step(expression: &Expression) -> Option<(Reg, i32)> {
    let Expression::Binary(BinaryOp::Add, I32, [from, by]) = *expression else { return None };
    register(from).zip(constant(by))
}

/// What holds after an assignment that measures or makes an array.
fn measurement(action: &Action) -> Option<Fact> {
    match *action {
        Action::Assign(length, Expression::Length(Operand::Reg(array))) => {
            Some(Fact::Measures(Operand::Reg(length), array))
        }
        Action::Assign(array, Expression::NewArray { length, .. }) => Some(Fact::Measures(length, array)),
        _ => None,
    }
}

/// Gives whether it marked any.
pub fn remove_bounds_checks(procedure: &mut Procedure) -> bool {
    let facts = Facts::choose(procedure);
    if facts.list.is_empty() {
        return false;
    }
    let Some(at_starts) = facts.solve(procedure) else { return false };
    let mut blocks = std::mem::take(&mut procedure.blocks);
    let mut has_marked = false;
    for (block, mut known) in blocks.iter_mut().zip(at_starts) {
        for statement in &mut block.statements {
            if statement.may_throw && statement.action.place().is_some_and(|place| facts.is_in_range(known, place)) {
                statement.may_throw = false;
                has_marked = true;
            }
            known = facts.after(procedure, known, &statement.action);
        }
    }
    procedure.blocks = blocks;
    has_marked
}

impl Facts {
    /// The facts about counters that are used as indexes, and about the arrays that they index.
    fn choose(procedure: &Procedure) -> Facts {
        let actions = || procedure.blocks.iter().flat_map(|block| &block.statements).map(|own| &own.action);
        let counts = |action: &Action| match action {
            Action::Assign(reg, expression) => step(expression).map(|step| step.0).filter(|from| from == reg),
            _ => None,
        };
        let counters: FxHashSet<Reg> = actions().filter_map(counts).collect();
        let mut facts = Facts { mentions: vec![0; procedure.registers.len()], ..Facts::default() };
        let mut arrays = FxHashSet::default();
        for place in actions().filter_map(Action::place) {
            if let Place::Element([array, Operand::Reg(index)]) | Place::Indexed([array, _, Operand::Reg(index)]) =
                *place
                && counters.contains(&index)
            {
                facts.add(Fact::NotNegative(index));
                arrays.extend(register(array));
            }
        }
        let is_index = |facts: &Facts, reg: Reg| facts.bits.contains_key(&Fact::NotNegative(reg));
        for block in &procedure.blocks {
            for Statement { action, .. } in &block.statements {
                match (measurement(action), action) {
                    (Some(fact @ Fact::Measures(_, array)), _) if arrays.contains(&array) => facts.add(fact),
                    (_, &Action::Assign(reg, Expression::Move(Operand::Const(_, bits)))) if is_index(&facts, reg) => {
                        facts.add(Fact::Equals(reg, bits as i32));
                    }
                    (_, Action::Assign(reg, expression)) if is_index(&facts, *reg) => {
                        let limit = step(expression).filter(|&(from, by)| from != *reg && by < 0);
                        limit.into_iter().for_each(|(from, _)| facts.add(Fact::Less(*reg, Operand::Reg(from))));
                    }
                    _ => {}
                }
            }
            if let Terminator::Branch(Condition { ty: I32, operands: [a, b], test }, _) = block.terminator
                && matches!(test, BinaryOp::Lt | BinaryOp::Le | BinaryOp::Gt | BinaryOp::Ge)
            {
                let (index, limit) = if matches!(test, BinaryOp::Lt | BinaryOp::Ge) { (a, b) } else { (b, a) };
                if let Some(index) = register(index).filter(|&reg| is_index(&facts, reg)) {
                    facts.add(Fact::Less(index, limit));
                }
            }
        }
        facts
    }

    fn add(&mut self, fact: Fact) {
        if let Some(bit) = Set::checked_shl(1, self.list.len() as u32).filter(|_| !self.bits.contains_key(&fact)) {
            self.list.push(fact);
            self.bits.insert(fact, bit);
            fact.registers().into_iter().flatten().for_each(|reg| self.mentions[reg.index()] |= bit);
        }
    }

    /// Empty for a fact that was not chosen.
    fn bit(&self, fact: Fact) -> Set {
        self.bits.get(&fact).copied().unwrap_or(0)
    }

    fn members(&self, set: Set) -> impl Iterator<Item = Fact> {
        let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).filter_map(|rest| self.list.get(rest.trailing_zeros() as usize).copied())
    }

    /// The facts among `set` that pass a test.
    fn those(&self, set: Set, test: impl Fn(Fact) -> bool) -> Set {
        self.members(set).filter(|&fact| test(fact)).fold(0, |those, fact| those | self.bit(fact))
    }

    fn holds(&self, known: Set, fact: Fact) -> bool {
        known & self.bit(fact) != 0
    }

    /// What holds at the start of each block.
    fn solve(&self, procedure: &Procedure) -> Option<Vec<Set>> {
        let mut at_starts = vec![Set::MAX; procedure.blocks.len()];
        procedure.handlers.iter().chain([&BlockId::ENTRY]).for_each(|start| at_starts[start.index()] = 0);
        let mut is_reached: Vec<_> = at_starts.iter().map(|&known| known == 0).collect();
        for _ in 0..MAX_ROUNDS {
            let mut is_settled = true;
            for (id, block) in procedure.block_ids().zip(&procedure.blocks) {
                if !is_reached[id.index()] {
                    continue;
                }
                let actions = block.statements.iter().map(|statement| &statement.action);
                let at_end = actions.fold(at_starts[id.index()], |known, action| self.after(procedure, known, action));
                for (side, &target) in block.terminator.targets().iter().enumerate() {
                    let arriving = match block.terminator {
                        Terminator::Branch(condition, _) if side == 0 => self.given(at_end, condition),
                        Terminator::Branch(condition, _) => self.given(at_end, condition.negated()),
                        _ => at_end,
                    };
                    let has_changed = !is_reached[target.index()] || at_starts[target.index()] & !arriving != 0;
                    is_settled &= !has_changed || target > id;
                    is_reached[target.index()] = true;
                    at_starts[target.index()] &= arriving;
                }
            }
            if is_settled {
                return Some(at_starts);
            }
        }
        None
    }

    fn after(&self, procedure: &Procedure, known: Set, action: &Action) -> Set {
        let Some(written) = action.written() else { return known };
        let affected = procedure.parts(written).fold(0, |set, reg| set | self.mentions[reg.index()]);
        let gained = match (measurement(action), action) {
            _ if affected == 0 => 0,
            (Some(fact), _) => self.bit(fact),
            (_, Action::Assign(reg, expression)) => {
                self.those(affected, |fact| self.follows(known, *reg, expression, fact))
            }
            _ => 0,
        };
        known & !affected | gained
    }

    /// Whether a fact holds after `reg = expression`.
    fn follows(&self, known: Set, reg: Reg, expression: &Expression, fact: Fact) -> bool {
        if let Expression::Move(Operand::Const(I32, bits)) = *expression {
            let value = bits as i32;
            return match fact {
                Fact::NotNegative(_) => value >= 0,
                Fact::Equals(_, wanted) => value == wanted,
                Fact::Less(_, limit) => constant(limit).is_some_and(|limit| value < limit),
                Fact::Measures(..) => false,
            };
        }
        let Some((from, by)) = step(expression) else { return false };
        let about_source = || self.members(known & self.mentions[from.index()]);
        let was_not_negative = self.holds(known, Fact::NotNegative(from));
        match fact {
            // What is less than something can grow by one without wrapping.
            Fact::NotNegative(_) => {
                by == 1
                    && was_not_negative
                    && about_source().any(|fact| matches!(fact, Fact::Less(own, _) if own == from))
            }
            Fact::Less(index, limit) if index == reg && limit != Operand::Reg(reg) && by < 0 => {
                let is_length = about_source().any(|fact| matches!(fact, Fact::Measures(length, _) if length == limit));
                was_not_negative && self.holds(known, Fact::Less(from, limit))
                    || is_length && limit == Operand::Reg(from)
            }
            _ => false,
        }
    }

    /// What holds once a condition is known to.
    fn given(&self, known: Set, condition: Condition) -> Set {
        let Condition { ty: I32, test, operands: [a, b] } = condition else { return known };
        // As `low < high`, or `low <= high`.
        let (low, high, is_strict) = match test {
            BinaryOp::Lt | BinaryOp::Le => (a, b, test == BinaryOp::Lt),
            BinaryOp::Gt | BinaryOp::Ge => (b, a, test == BinaryOp::Gt),
            _ => return known,
        };
        let mut gained = 0;
        if let Some(index) = register(low).filter(|_| is_strict) {
            gained |= self.bit(Fact::Less(index, high));
        }
        if let Some((low, reg)) = constant(low).zip(register(high)) {
            let least = i64::from(low) + i64::from(is_strict);
            gained |= if least >= 0 { self.bit(Fact::NotNegative(reg)) } else { 0 };
            // The test before a loop's first turn has the counter's first value in place of the counter.
            for fact in self.members(known) {
                if let Fact::Equals(index, value) = fact
                    && i64::from(value) < least
                {
                    gained |= self.bit(Fact::Less(index, high));
                }
            }
        }
        known | gained
    }

    fn is_in_range(&self, known: Set, place: &Place) -> bool {
        let Some(&Operand::Reg(index)) = place.operands().last() else { return false };
        let is_below = |length: Operand| self.holds(known, Fact::Less(index, length));
        let is_below_length = || match *place {
            Place::Indexed([_, length, _]) => is_below(length),
            Place::Element([Operand::Reg(array), _]) => self
                .members(known & self.mentions[array.index()])
                .any(|fact| matches!(fact, Fact::Measures(length, own) if own == array && is_below(length))),
            _ => false,
        };
        self.holds(known, Fact::NotNegative(index)) && is_below_length()
    }
}
