//! Goes through a frame's blocks, and carries the state over the edges between them.
//!
//! An edge is left unfinished until its target's turn comes. By then every way in is known, but for those that go back
//! to the head of a loop, so a block has a parameter only for what really differs between them.

use super::Translator;
use super::loops::Head;
use super::state::{Held, State};
use crate::plan::Plan;
use cilvm_ir::ExceptionKind;
use cilvm_ir::three_address::{BlockId, Condition, Operand, Reg, Terminator};
use cilvm_runtime::program::Request;
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{Block, InstBuilder, JumpTableData, Value};
use rustc_hash::FxHashMap;

/// How many turns of a short loop share one test of the fuel.
const TURNS: i64 = 4;

/// A block of machine code that has no last instruction yet.
pub struct Edge {
    pub block: Block,
    pub state: State,
    /// A value that it brings. Either all the edges that meet have one, or none has.
    value: Option<Value>,
    /// About how often it is taken, beside the others that it meets.
    count: u32,
}

/// How far one frame's translation has got.
#[derive(Default)]
struct Progress {
    /// By target.
    waiting: FxHashMap<BlockId, Vec<Edge>>,
    /// Those of the loops that have been started.
    heads: FxHashMap<BlockId, Head>,
    /// Of an inlined function.
    returns: Vec<Edge>,
}

impl Translator<'_> {
    /// Translates the current frame's region. Gives the edges on which an inlined function returns.
    pub(super) fn blocks(&mut self) -> Vec<Edge> {
        let plan = self.frame().plan;
        let mut progress = Progress::default();
        let mut is_live = vec![false; plan.method.procedure.registers.len()];
        progress.waiting.insert(plan.region.order[0], vec![self.edge(None)]);
        for &block in &plan.region.order {
            // An inlined call may turn out never to return.
            let Some(edges) = progress.waiting.remove(&block) else { continue };
            self.merge(edges);
            self.count = plan.method.count(block);
            if let Some(found) = plan.region.loops.get(&block) {
                progress.heads.insert(block, self.enter_loop(block, found.members.as_deref()));
                if plan.is_worth_unrolling(block) {
                    self.unroll(block, &mut progress, &mut is_live);
                }
            } else if plan.is_rare(block) {
                let current = self.current_block();
                self.cursor.func.layout.set_cold(current);
            }
            if self.statements(block, &mut is_live) {
                self.terminator(block, &mut progress);
            }
        }
        progress.returns
    }

    /// At the head of a loop of one block: runs several turns with no polls, if there is fuel for them all. Translation
    /// goes on with the case that there is not.
    fn unroll(&mut self, block: BlockId, progress: &mut Progress, is_live: &mut [bool]) {
        let method = self.method();
        let Terminator::Branch(condition, [taken, otherwise]) = method.procedure[block].terminator else { return };
        let (ends, exit) = if taken == block { (condition.negated(), otherwise) } else { (condition, taken) };
        let fee = method.analysis.fee(block, block);
        let fuel = self.ins().get_pinned_reg(I64);
        let is_short = self.ins().icmp_imm_s(IntCC::SignedLessThan, fuel, TURNS * fee);
        let one_turn = self.edge_if(is_short, None);
        self.cursor.func.layout.set_cold(one_turn.block);

        for _ in 0..TURNS {
            self.statements(block, is_live);
            let ends = self.condition(&ends);
            let leaving = self.edge_if(ends, None);
            let going_on = self.edge(None);
            self.merge(vec![leaving]);
            self.follow(block, exit, progress);
            self.merge(vec![going_on]);
            self.state.owed += fee;
            self.keep_only(&self.live_at(block));
        }
        self.go_back(&progress.heads[&block], None);
        self.merge(vec![one_turn]);
    }

    /// The block at hand, as an edge to finish later.
    pub(super) fn edge(&self, value: Option<Value>) -> Edge {
        Edge { block: self.current_block(), state: self.state.clone(), value, count: self.count }
    }

    /// An edge that is taken if a condition holds. Translation goes on with the case that it does not.
    pub(super) fn edge_if(&mut self, condition: Value, value: Option<Value>) -> Edge {
        let block = self.new_block();
        self.branch_off(condition, block);
        Edge { block, ..self.edge(value) }
    }

    fn terminator(&mut self, from: BlockId, progress: &mut Progress) {
        match self.method().procedure[from].terminator {
            Terminator::Jump(target) => self.follow(from, target, progress),
            Terminator::Branch(condition, targets) => self.branch(from, condition, targets, progress),
            Terminator::Switch(index, ref targets) => self.switch(from, index, targets, progress),
            Terminator::Return(result) => progress.returns.extend(self.end_frame(result)),
            Terminator::Unreachable => self.fail(Request::Throw(ExceptionKind::InvalidProgram), None),
        }
    }

    fn branch(&mut self, from: BlockId, condition: Condition, targets: [BlockId; 2], progress: &mut Progress) {
        let Plan { region, method, .. } = self.frame().plan;
        // Cranelift lays out the second target next.
        let closeness = |target: BlockId| {
            (region.contains(target), region.depth(target), method.edge_count(from, target), target == from.next())
        };
        let [taken, otherwise] = targets;
        let (condition, targets) = match closeness(taken) > closeness(otherwise) {
            true => (condition.negated(), [otherwise, taken]),
            false => (condition, targets),
        };
        let holds = self.condition(&condition);
        let blocks = targets.map(|target| self.edge_block(target));
        self.ins().brif(holds, blocks[0], &[], blocks[1], &[]);
        self.follow_each(from, targets.into_iter().zip(blocks), progress);
    }

    fn switch(&mut self, from: BlockId, index: Operand, targets: &[BlockId], progress: &mut Progress) {
        let index = self.operand(index);
        let mut blocks = std::collections::BTreeMap::new();
        let mut entries = Vec::with_capacity(targets.len());
        for &target in targets {
            let block = *blocks.entry(target).or_insert_with(|| self.edge_block(target));
            entries.push(self.cursor.func.dfg.block_call(block, &[]));
        }
        let (&otherwise, cases) = entries.split_last().expect("a switch has a last target");
        let table = self.cursor.func.create_jump_table(JumpTableData::new(otherwise, cases));
        self.ins().br_table(index, table);
        self.follow_each(from, blocks.into_iter(), progress);
    }

    fn edge_block(&mut self, target: BlockId) -> Block {
        if self.frame().plan.region.contains(target) { self.new_block() } else { self.new_cold_block() }
    }

    fn follow_each(&mut self, from: BlockId, edges: impl Iterator<Item = (BlockId, Block)>, progress: &mut Progress) {
        let state = self.state.clone();
        for (target, block) in edges {
            self.switch_to(block);
            self.state.clone_from(&state);
            self.count = self.method().edge_count(from, target);
            self.follow(from, target, progress);
        }
    }

    /// Takes an edge of the canonical code. Exactly those that pay are polls.
    fn follow(&mut self, from: BlockId, to: BlockId, progress: &mut Progress) {
        let method = self.method();
        let fee = method.analysis.fee(from, to);
        self.state.owed += fee;
        self.keep_only(&self.live_at(to));
        let standing = self.arriving(method.positions.of_block(to));
        if let Some(head) = progress.heads.get(&to) {
            return self.go_back(head, (fee > 0).then_some(standing));
        }
        if fee > 0 {
            self.poll(standing);
        }
        match self.frame().plan.region.contains(to) {
            true => progress.waiting.entry(to).or_default().push(self.edge(None)),
            false => self.hand_back(standing, self.frame().plan.region.is_unforeseen(to)),
        }
    }

    /// In order.
    pub(super) fn live_at(&self, block: BlockId) -> Vec<Reg> {
        let mut live: Vec<_> = self.method().analysis.liveness.live_in(block.index()).map(Reg).collect();
        live.sort_unstable();
        live
    }

    /// Forgets the current frame's other registers.
    fn keep_only(&mut self, live: &[Reg]) {
        let (cells, first_cell) = (&self.method().cells, self.frame().first_cell);
        self.state.held.retain(|held| match held.cell.checked_sub(first_cell) {
            Some(number) => live.binary_search(&cells[number as usize].reg).is_ok(),
            None => true,
        });
    }

    /// Goes on from where some edges meet, with the value that they bring. There must be at least one.
    pub(super) fn merge(&mut self, mut edges: Vec<Edge>) -> Option<Value> {
        if let [_] = edges[..]
            && let Some(Edge { block, state, value, .. }) = edges.pop()
        {
            self.switch_to(block);
            self.state = state;
            return value;
        }
        let mut merged = edges[0].state.clone();
        merged.owed = edges.iter().rev().max_by_key(|edge| edge.count).map_or(0, |commonest| commonest.state.owed);
        merged.held = kept_cells(&edges);
        merged.facts.retain(|fact| edges[1..].iter().all(|edge| edge.state.facts.contains(fact)));
        let brings_value = edges[0].value.is_some();
        let rows: Vec<_> = edges.into_iter().map(|edge| self.values_for(edge, &merged)).collect();

        let target = self.new_block();
        let columns = 0..rows[0].1.len();
        let differs = |&column: &usize| rows.iter().any(|(_, row)| row[column] != rows[0].1[column]);
        let differing: Vec<_> = columns.filter(differs).collect();
        let mut values = rows[0].1.clone();
        for &column in &differing {
            values[column] = self.add_param(target, self.value_type(values[column]));
        }
        for (block, row) in &rows {
            self.switch_to(*block);
            self.jump(target, &differing.iter().map(|&column| row[column]).collect::<Vec<_>>());
        }

        let brought = values.pop_if(|_| brings_value);
        let cells = merged.held.iter_mut().map(|held| &mut held.value);
        let fields = [&mut merged.base, &mut merged.fp].into_iter().chain(cells);
        fields.zip(values).for_each(|(field, value)| *field = value);
        self.switch_to(target);
        self.state = merged;
        brought
    }

    /// What an edge has for each value of the merged state, and then what it brings.
    fn values_for(&mut self, edge: Edge, merged: &State) -> (Block, Vec<Value>) {
        self.switch_to(edge.block);
        self.state = edge.state;
        self.settle_fuel(merged.owed);
        let mut values = vec![self.state.base, self.state.fp];
        values.extend(merged.held.iter().map(|wanted| self.fetch(wanted)));
        values.extend(edge.value);
        (edge.block, values)
    }

    /// The value here of a cell that is held elsewhere.
    pub(super) fn fetch(&mut self, wanted: &Held) -> Value {
        match self.state.get(wanted.cell) {
            Some(held) => held.value,
            None => self.load_slot(self.value_type(wanted.value), wanted.slot),
        }
    }
}

/// The cells that are held after some edges meet. An edge that lacks one has mostly made a call, beside which reading
/// the slot costs little.
fn kept_cells(edges: &[Edge]) -> Vec<Held> {
    let mut cells: Vec<Held> = edges.iter().flat_map(|edge| &edge.state.held).copied().collect();
    cells.sort_by_key(|held| (held.cell, !held.is_dirty));
    cells.dedup_by_key(|held| held.cell);
    cells
}
