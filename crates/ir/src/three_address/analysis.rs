//! What a canonical procedure fixes for every back end: fuel, polls, and what is live at each safepoint.
//!
//! A *safepoint* is where the collector, a debugger or another thread may see the frame: on entry, at a block that a
//! backward jump or an exception leads to, before a statement that [stops](Action::stops_before), and during a call.
//! When a statement throws, only pinned registers and areas are live.
//!
//! On entry, every word that is live and holds no parameter is cleared. So no safepoint sees what an earlier frame left.

use super::{Action, BasicBlock, BlockId, Holder, Operand, Procedure, Reg, Statement, Terminator, Value};
use crate::fuel::{ARGUMENT_COST, STATEMENT_COST};
use crate::liveness::{Flow, LiveRange, Liveness, MANY_USES, Walk};
use crate::{Phase, Point};

/// A procedure as the liveness analysis sees it.
pub struct RegisterFlow<'a> {
    pub procedure: &'a Procedure,
    /// Whether a statement that is going to be removed keeps nothing alive.
    pub skips_dead: bool,
}

impl RegisterFlow<'_> {
    /// Finds what is live at the ends of each block.
    pub fn solve(&self) -> Liveness {
        Liveness::solve(self, self.procedure.registers.iter().map(|register| register.is_pinned).collect())
    }

    /// Walks back over a terminator.
    #[inline]
    pub fn pass_terminator(&self, terminator: &Terminator, walk: &mut Walk) {
        terminator.operands().iter().for_each(|operand| read_operand(operand, walk));
        if let Terminator::Return(Some(Value::Record(record))) = *terminator {
            self.procedure.span(Holder::Record(record)).for_each(|reg| walk.read(reg));
        }
    }

    /// Walks back over the statement with this index. Gives the uses of its result, or `None` if it is skipped as dead.
    #[inline]
    pub fn pass_statement(&self, statement: &Statement, index: u32, walk: &mut Walk) -> Option<u8> {
        let action = &statement.action;
        let written = action.written().map_or(0..0, |holder| self.procedure.span(holder));
        let uses = written.clone().map(|reg| walk.uses(reg)).max().unwrap_or(MANY_USES);
        if self.skips_dead && uses == 0 && is_only_for_its_result(statement) {
            return None;
        }
        written.for_each(|reg| walk.write(reg));
        if let Action::Call(_) = action {
            walk.call(index);
        }
        let mut records = smallvec::SmallVec::<[_; 4]>::new();
        action.visit_reads(|operand| read_operand(operand, walk), |&record| records.push(record));
        records
            .into_iter()
            .flat_map(|record| self.procedure.span(Holder::Record(record)))
            .for_each(|reg| walk.read(reg));
        if action.stops_before() {
            walk.safepoint(Point::at(index, Phase::Before));
        }
        Some(uses)
    }
}

#[inline]
fn read_operand(operand: &Operand, walk: &mut Walk) {
    if let Operand::Reg(reg) = operand {
        walk.read(reg.0);
    }
}

/// An object that nothing uses need not be made, though making it could run out of memory.
fn is_only_for_its_result(statement: &Statement) -> bool {
    use super::Expression::{Box, Lazy, New};
    match statement.action {
        Action::Call(_) => false,
        Action::Assign(_, New { .. } | Box(..) | Lazy(_)) => true,
        _ => !statement.may_throw,
    }
}

impl Flow for RegisterFlow<'_> {
    fn block_count(&self) -> usize {
        self.procedure.blocks.len()
    }

    fn successors(&self, block: usize) -> impl Iterator<Item = usize> {
        self.procedure.blocks[block].terminator.targets().iter().map(|target| target.index())
    }

    fn handlers(&self) -> impl Iterator<Item = usize> {
        self.procedure.handlers.iter().map(|handler| handler.index())
    }

    fn walk_back(&self, block: usize, walk: &mut Walk) {
        let block = &self.procedure.blocks[block];
        self.pass_terminator(&block.terminator, walk);
        for statement in block.statements.iter().rev() {
            self.pass_statement(statement, 0, walk);
        }
    }
}

/// Where a block starts.
#[derive(Clone, Copy)]
struct Start {
    /// How many statements and terminators are laid out before it.
    index: u32,
    /// What they cost.
    ticks: u64,
}

/// The facts about a finished procedure.
pub struct Analysis {
    pub liveness: Liveness,
    /// The registers that are live at safepoints, but for the pinned ones.
    pub ranges: Vec<LiveRange>,
    /// The registers, pinned ones apart, that may be read before they are written.
    pub live_on_entry: Vec<Reg>,
    /// By index: how often a statement's result is read, up to [`MANY_USES`], which one that outlives its block has.
    pub uses: Vec<u8>,
    /// For each block, and then for the end.
    starts: Vec<Start>,
}

impl Analysis {
    /// `liveness` must be true of the procedure as it is now.
    pub fn new(procedure: &Procedure, mut liveness: Liveness) -> Analysis {
        let mut starts = Vec::with_capacity(procedure.blocks.len() + 1);
        let mut start = Start { index: 0, ticks: 0 };
        let mut is_polled = vec![false; procedure.blocks.len()];
        procedure.handlers.iter().for_each(|handler| is_polled[handler.index()] = true);
        for (id, block) in procedure.block_ids().zip(&procedure.blocks) {
            starts.push(start);
            start.index += block.statements.len() as u32 + 1;
            start.ticks += cost_of(id, block);
            block.terminator.targets().iter().for_each(|&target| is_polled[target.index()] |= target <= id);
        }
        starts.push(start);

        let flow = RegisterFlow { procedure, skips_dead: false };
        let mut uses = vec![MANY_USES; start.index as usize];
        let recording = liveness.record(procedure.blocks.len(), |number, walk| {
            let block = &procedure.blocks[number];
            let first = starts[number].index;
            flow.pass_terminator(&block.terminator, walk);
            for (position, statement) in block.statements.iter().enumerate().rev() {
                let index = first + position as u32;
                uses[index as usize] = flow.pass_statement(statement, index, walk).unwrap_or(MANY_USES);
            }
            if is_polled[number] {
                walk.safepoint(Point::at(first, Phase::Before));
            }
        });
        let live_on_entry = recording.live_on_entry.into_iter().map(Reg).collect();
        Analysis { liveness, ranges: recording.ranges, live_on_entry, uses, starts }
    }

    /// The index of a block's first statement, or of its terminator if it has none.
    pub fn first_index(&self, block: BlockId) -> u32 {
        self.starts[block.index()].index
    }

    /// The ticks that a call pays beforehand.
    pub fn cost(&self) -> u64 {
        self.starts[self.starts.len() - 1].ticks
    }

    /// The ticks that going from the end of one block to the start of another pays, or is refunded if they are negative.
    /// Exactly the edges that pay are polls.
    pub fn fee(&self, from: BlockId, to: BlockId) -> i64 {
        self.starts[from.next().index()].ticks as i64 - self.starts[to.index()].ticks as i64
    }
}

/// Falling into the next block is free. Any cycle has a jump that is not, so every backward edge pays.
fn cost_of(id: BlockId, block: &BasicBlock) -> u64 {
    let arguments =
        |statement: &Statement| if let Action::Call(call) = &statement.action { call.arguments.len() } else { 0 };
    let falls_through = matches!(block.terminator, Terminator::Jump(target) if target == id.next());
    let steps = block.statements.len() + usize::from(!falls_through);
    steps as u64 * STATEMENT_COST + block.statements.iter().map(arguments).sum::<usize>() as u64 * ARGUMENT_COST
}
