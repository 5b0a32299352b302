//! Value numbering, in one pass through the blocks as they are laid out.
//!
//! It keeps three tables of facts about the point that it has reached: which value each register holds, which values
//! are known to be zero or not, and what some places in memory hold. With them it reads each value from the first
//! register that has it, or as a constant; drops what was computed, loaded or checked before; and decides branches.
//!
//! | Module | Knows |
//! |---|---|
//! | `values` | Which computations give the same value |
//! | `scoped`, `horizons` | Which facts reach the start of a block |
//! | `statements` | What a statement teaches, and when it is needless |
//! | `conditions`, `algebra`, `memory` | The same for comparisons and checks, arithmetic, and loads and stores |

mod algebra;
mod conditions;
mod horizons;
mod memory;
mod scoped;
mod statements;
mod values;

use crate::fold::fold_terminator;
use cilvm_ir::three_address::*;
use conditions::Truth;
use scoped::{Arrival, Scoped};
use values::{Definition, Number, Values};

/// How many times over the code may be read to find what its loops write. Deeper nests keep no facts.
const LOOP_SCANS: usize = 8;

struct Propagation<'a> {
    /// Without its blocks.
    procedure: &'a Procedure,
    values: Values,
    /// By register.
    held: Scoped<Number>,
    /// By value.
    truths: Scoped<Truth>,
    cells: Scoped<memory::Cell>,
    /// The cell that is given up next, when all are in use.
    next_evicted: usize,
    /// By register: the last loop that was found to write it.
    written_in: Vec<BlockId>,
}

/// Gives whether it decided any branch.
pub fn propagate(procedure: &mut Procedure) -> bool {
    let horizons = horizons::horizons(procedure);
    let mut blocks = std::mem::take(&mut procedure.blocks);
    let size = crate::size_of(&blocks);
    let mut pass = Propagation {
        procedure,
        values: Values::new(size),
        held: Scoped::new(procedure.registers.len()),
        truths: Scoped::new(size),
        cells: Scoped::new(0),
        next_evicted: 0,
        written_in: Vec::new(),
    };
    let mut scan_budget = LOOP_SCANS * size;
    // By block: what the branch that leads there has shown.
    let mut outcomes = vec![None; blocks.len()];
    let mut has_decided = false;
    for (id, horizon) in (0..).map(BlockId).zip(horizons) {
        let mut arrival = horizon.arrival;
        let mut repeated = horizon.loop_end.map(|end| &blocks[id.index()..=end.index()]);
        if repeated.take_if(|repeated| !can_afford(&mut scan_budget, repeated)).is_some() {
            arrival = Arrival::Losing(BlockId::ENTRY);
        }
        pass.enter(id, arrival);
        if let Some(repeated) = repeated {
            pass.enter_loop(id, repeated);
        }
        if let (Arrival::From(_), Some((number, truth))) = (arrival, outcomes[id.index()]) {
            pass.learn(number, truth);
        }
        let block = &mut blocks[id.index()];
        block.statements.retain_mut(|statement| pass.visit(statement));
        has_decided |= pass.visit_terminator(&mut block.terminator, &mut outcomes);
        if block.terminator.targets().is_empty() && id.next().index() < outcomes.len() {
            pass.abandon();
        }
    }
    procedure.blocks = blocks;
    has_decided
}

/// Takes the size of some blocks from a budget. Once that fails, it always does.
fn can_afford(budget: &mut usize, blocks: &[BasicBlock]) -> bool {
    if *budget > 0 {
        *budget = budget.saturating_sub(crate::size_of(blocks));
    }
    *budget > 0
}

impl Propagation<'_> {
    fn enter(&mut self, block: BlockId, arrival: Arrival) {
        self.held.enter(block, arrival);
        self.truths.enter(block, arrival);
        self.cells.enter(block, arrival);
    }

    fn abandon(&mut self) {
        self.held.abandon();
        self.truths.abandon();
        self.cells.abandon();
    }

    /// Forgets what a loop may change. Its backward jump is a poll, so that includes all of memory.
    fn enter_loop(&mut self, head: BlockId, blocks: &[BasicBlock]) {
        self.forget_memory();
        let procedure = self.procedure;
        let actions = || blocks.iter().flat_map(|block| &block.statements).map(|statement| &statement.action);
        let written = |action: &Action| action.written().into_iter().flat_map(|holder| procedure.parts(holder));
        self.written_in.resize(procedure.registers.len(), BlockId::ENTRY);
        actions().flat_map(written).for_each(|reg| self.written_in[reg.index()] = head);
        for action in actions() {
            if !self.measures_again(head, action) {
                for reg in written(action) {
                    if self.held.get(reg.index()).is_some() {
                        self.held.set(reg.index(), None);
                    }
                }
            }
        }
    }

    /// Whether an action in a loop gives a register the length that it already holds, as the loop's test often does.
    fn measures_again(&self, head: BlockId, action: &Action) -> bool {
        let Action::Assign(reg, Expression::Length(Operand::Reg(array))) = *action else { return false };
        let length = self.held.get(array.index()).and_then(|array| self.values.find(Definition::Length(array)));
        self.written_in[array.index()] != head && length.is_some() && length == self.held.get(reg.index())
    }

    /// Gives whether it decided the way.
    fn visit_terminator(&mut self, terminator: &mut Terminator, outcomes: &mut [Option<(Number, Truth)>]) -> bool {
        terminator.operands_mut().iter_mut().for_each(|operand| self.substitute(operand));
        if fold_terminator(terminator) {
            return true;
        }
        match terminator {
            Terminator::Branch(condition, targets) => {
                let question = self.question(condition);
                if let Some(holds) = self.answer(question) {
                    *terminator = Terminator::Jump(targets[usize::from(!holds)]);
                    return true;
                }
                outcomes[targets[0].index()] = Some(question.outcome(true));
                outcomes[targets[1].index()] = Some(question.outcome(false));
            }
            Terminator::Return(Some(Value::Record(record))) => self.substitute_record(record),
            _ => {}
        }
        false
    }

    /// The value that an operand has here.
    fn number(&mut self, operand: Operand) -> Number {
        let reg = match operand {
            Operand::Const(ty, bits) => return self.values.number(Definition::Const(ty, bits)),
            Operand::Reg(reg) => reg,
        };
        match self.held.get(reg.index()) {
            Some(number) => {
                self.elect(reg, number);
                number
            }
            None => {
                let number = self.values.unknown();
                self.hold(reg, number);
                number
            }
        }
    }

    fn hold(&mut self, reg: Reg, number: Number) {
        self.held.set(reg.index(), Some(number));
        self.elect(reg, number);
    }

    /// Makes a register that holds a value its leader, unless it has one.
    fn elect(&mut self, reg: Reg, number: Number) {
        if self.leader(number).is_none() {
            self.values[number].leader = Some(reg);
        }
    }

    fn leader(&self, number: Number) -> Option<Reg> {
        self.values[number].leader.filter(|leader| self.held.get(leader.index()) == Some(number))
    }

    /// How to read a value here, if it is at hand.
    fn operand_for(&self, number: Number) -> Option<Operand> {
        match self.values[number].definition {
            Definition::Const(ty, bits) => Some(Operand::Const(ty, bits)),
            _ => self.leader(number).map(Operand::Reg),
        }
    }

    fn substitute(&mut self, operand: &mut Operand) {
        if let Operand::Reg(_) = operand {
            let number = self.number(*operand);
            *operand = self.operand_for(number).unwrap_or(*operand);
        }
    }

    /// Names instead another record that this one is a copy of, field for field.
    fn substitute_record(&self, record: &mut RecordId) {
        let procedure = self.procedure;
        let origin = |reg: Reg| self.leader(self.held.get(reg.index())?);
        let Some(other) = origin(procedure[*record].first).and_then(|origin| procedure[origin].record) else { return };
        let outline = |id: RecordId| (procedure[id].extent, procedure[id].count, procedure[id].root_words);
        let is_copy =
            |(own, its): (Reg, Reg)| origin(own) == Some(its) && procedure[own].offset == procedure[its].offset;
        let mut pairs = procedure.parts(Holder::Record(*record)).zip(procedure.parts(Holder::Record(other)));
        if outline(other) == outline(*record) && pairs.all(is_copy) {
            *record = other;
        }
    }
}
