//! Takes out of an innermost loop what gives the same result on every turn: loads, lengths, casts, guards, arithmetic.
//!
//! The loop's first turn is *peeled*: a copy of its blocks runs once, before it. A statement that every turn runs, and
//! whose operands and memory no turn changes, has then done its work for good, so the loop itself can do without it.
//! Nothing is run sooner than it was, or where it was not, so exceptions and effects keep their order.

use crate::aliasing::{Footprint, is_store, runs_other_code};
use crate::loops::{Insertion, lay_out, sources};
use cilvm_ir::three_address::*;
use rustc_hash::{FxHashMap, FxHashSet};

/// A larger loop is left alone, which bounds the work for each. This counts statements and terminators.
const MAX_SIZE: usize = 100;
/// A loop is worth its copy if one in this many of its statements can go.
const MIN_SHARE: usize = 16;
/// How many statements a call counts as in that.
const CALL_WEIGHT: usize = 24;

/// Consecutive blocks that are entered at only one of them, through which all their cycles pass.
struct Loop {
    first: BlockId,
    last: BlockId,
    /// In the order of a turn: from the entry to the last, and then from the first.
    steps: Vec<Step>,
}

#[derive(Clone, Copy)]
struct Step {
    block: BlockId,
    /// Whether another turn can follow it.
    leads_back: bool,
    /// Whether every turn that is followed by another runs it.
    is_certain: bool,
}

/// Gives whether it changed any loop. If the procedure `watches_memory`, loads stay where they are.
pub fn remove_invariants(procedure: &mut Procedure, watches_memory: bool) -> bool {
    let loops = find_loops(procedure);
    let mut peeled = Vec::new();
    for found in &loops {
        let invariants = found.invariants(procedure, watches_memory);
        if found.is_worth_peeling(procedure, &invariants) {
            peeled.push((found, found.peel(procedure)));
            for &(block, position) in invariants.iter().rev() {
                procedure[block].statements.remove(position);
            }
        }
    }
    if peeled.is_empty() {
        return false;
    }
    enter_copies(procedure, &peeled);
    let insertion = |&(found, copy): &(&Loop, BlockId)| Insertion {
        before: found.first,
        blocks: copy.0..copy.0 + found.steps.len() as u32,
    };
    lay_out(procedure, &peeled.iter().map(insertion).collect::<Vec<_>>());
    true
}

/// Sends the ways into each loop to the copy of its first turn, whose first block comes with it.
fn enter_copies(procedure: &mut Procedure, peeled: &[(&Loop, BlockId)]) {
    let by_entry: FxHashMap<_, _> = peeled.iter().map(|&(found, copy)| (found.entry(), (found, copy))).collect();
    for id in procedure.block_ids() {
        for target in procedure[id].terminator.targets_mut() {
            if let Some(&(found, copy)) = by_entry.get(target) {
                let is_in_copy = id.0.wrapping_sub(copy.0) < found.steps.len() as u32;
                if !found.contains(id) && !is_in_copy {
                    *target = copy;
                }
            }
        }
    }
}

/// In order, and with no block in two.
fn find_loops(procedure: &Procedure) -> Vec<Loop> {
    let mut predecessors = procedure.predecessor_counts();
    // No block can be both a handler and a loop's entry.
    procedure.handlers.iter().for_each(|handler| predecessors[handler.index()] = u32::MAX);
    let mut loops = Vec::<Loop>::new();
    for (first, sources) in procedure.block_ids().zip(sources(procedure)) {
        let last = sources.map(|(_, last)| last).filter(|&last| last >= first);
        if loops.last().is_none_or(|before| before.last < first) {
            loops.extend(last.and_then(|last| Loop::between(procedure, first, last, &predecessors)));
        }
    }
    loops
}

impl Loop {
    fn between(procedure: &Procedure, first: BlockId, last: BlockId, predecessors: &[u32]) -> Option<Loop> {
        let range = first.index()..=last.index();
        let blocks = Some(&procedure.blocks[range.clone()]).filter(|blocks| blocks.len() <= MAX_SIZE)?;
        let edges: usize = blocks.iter().map(|block| block.terminator.targets().len()).sum();
        let mut from_outside = predecessors[range.clone()].to_vec();
        if crate::size_of(blocks) > MAX_SIZE || edges > MAX_SIZE || from_outside.contains(&u32::MAX) {
            return None;
        }
        let inside =
            blocks.iter().flat_map(|block| block.terminator.targets()).filter(|id| range.contains(&id.index()));
        inside.for_each(|target| from_outside[target.index() - first.index()] -= 1);
        let mut entries = (0..blocks.len()).filter(|&at| from_outside[at] > 0);
        let (Some(entry), None) = (entries.next(), entries.next()) else { return None };

        let mut steps: Vec<_> =
            (first.0..=last.0).map(|id| Step { block: BlockId(id), leads_back: false, is_certain: false }).collect();
        steps.rotate_left(entry);
        let mut found = Loop { first, last, steps };
        found.trace_turn(procedure).then_some(found)
    }

    fn entry(&self) -> BlockId {
        self.steps[0].block
    }

    fn contains(&self, block: BlockId) -> bool {
        (self.first..=self.last).contains(&block)
    }

    /// How far into a turn a jump to a block of the loop arrives. The entry is at the end.
    fn arrival(&self, target: BlockId) -> usize {
        let count = self.steps.len();
        (target.index() + count - self.entry().index() - 1) % count + 1
    }

    /// Fills in the steps. False if a turn can go backwards, as in an inner loop.
    fn trace_turn(&mut self, procedure: &Procedure) -> bool {
        // For each step: the furthest that it may jump to on a way to another turn.
        let mut furthest = vec![0; self.steps.len()];
        for at in (0..self.steps.len()).rev() {
            for &target in procedure[self.steps[at].block].terminator.targets() {
                let Some(arrival) = self.contains(target).then(|| self.arrival(target)) else { continue };
                if arrival <= at {
                    return false;
                }
                if self.steps.get(arrival).is_none_or(|step| step.leads_back) {
                    self.steps[at].leads_back = true;
                    furthest[at] = furthest[at].max(arrival);
                }
            }
        }
        let mut skipped_to = 0;
        for (at, step) in self.steps.iter_mut().enumerate() {
            step.is_certain = step.leads_back && skipped_to <= at;
            skipped_to = skipped_to.max(furthest[at]);
        }
        true
    }

    /// The statements that may run between two turns, each with its step and its position in its block.
    fn repeated<'a>(&'a self, procedure: &'a Procedure) -> impl Iterator<Item = (Step, usize, &'a Statement)> {
        self.steps.iter().filter(|step| step.leads_back).flat_map(move |&step| {
            procedure[step.block].statements.iter().enumerate().map(move |(position, own)| (step, position, own))
        })
    }

    /// The statements that only the first turn needs, in the order of a turn.
    fn invariants(&self, procedure: &Procedure, watches_memory: bool) -> Vec<(BlockId, usize)> {
        let footprint = |statement: &Statement| Footprint::of(procedure, statement, |address| address);
        let written = |action: &Action| action.written().into_iter().flat_map(|holder| procedure.parts(holder));
        let mut writes = FxHashMap::<Reg, u32>::default();
        let mut stores = Vec::new();
        let mut may_change_all = watches_memory;
        // A static constructor that the first turn runs may change what that turn has loaded before it.
        let mut guards_to_come = 0;
        for (step, _, statement) in self.repeated(procedure) {
            written(&statement.action).for_each(|reg| *writes.entry(reg).or_default() += 1);
            match statement.action {
                Action::Guard(_) if step.is_certain => guards_to_come += 1,
                Action::Assign(_, Expression::Lazy(_)) => {}
                ref action if is_store(action) => stores.extend(footprint(statement)),
                ref action => may_change_all |= runs_other_code(action),
            }
        }

        let mut settled = FxHashSet::default();
        let mut invariants = Vec::new();
        for (step, position, statement) in self.repeated(procedure).filter(|(step, ..)| step.is_certain) {
            let action = &statement.action;
            let mut has_fixed_operands = true;
            action.visit_reads(
                |operand| {
                    if let Operand::Reg(reg) = operand {
                        has_fixed_operands &= !writes.contains_key(reg) || settled.contains(reg);
                    }
                },
                |_| {},
            );
            let is_repeatable = match (action, footprint(statement)) {
                _ if is_store(action) || matches!(action.place(), Some(Place::Span(_))) => false,
                // A byte may be a flag that another thread sets, without `volatile.` but with luck.
                (_, Some(load)) => {
                    let is_quiet = !may_change_all && guards_to_come == 0 && load.size > 1;
                    is_quiet && !stores.iter().any(|store| store.overlaps(&load))
                }
                (Action::Assign(_, expression), _) => {
                    !expression.allocates() || matches!(expression, Expression::Lazy(_))
                }
                _ => matches!(action, Action::Guard(_) | Action::NullCheck(_)),
            };
            guards_to_come -= u32::from(matches!(action, Action::Guard(_)));
            if is_repeatable && has_fixed_operands && written(action).all(|reg| writes[&reg] == 1) {
                settled.extend(written(action));
                invariants.push((step.block, position));
            }
        }
        invariants
    }

    fn is_worth_peeling(&self, procedure: &Procedure, invariants: &[(BlockId, usize)]) -> bool {
        let is_work = |&&(block, position): &&(BlockId, usize)| {
            !matches!(procedure[block].statements[position].action, Action::Assign(_, Expression::Move(_)))
        };
        let weight = |statement: &Statement| if let Action::Call(_) = statement.action { CALL_WEIGHT } else { 1 };
        let turn: usize = self.repeated(procedure).map(|(.., statement)| weight(statement)).sum();
        invariants.iter().filter(is_work).count() * MIN_SHARE > turn
    }

    /// Appends a copy of one turn, which then goes on in the loop itself. Gives its first block.
    fn peel(&self, procedure: &mut Procedure) -> BlockId {
        let start = procedure.blocks.len() as u32;
        for step in &self.steps {
            let mut copy = procedure[step.block].clone();
            for target in copy.terminator.targets_mut() {
                if self.contains(*target) && *target != self.entry() {
                    *target = BlockId(start + self.arrival(*target) as u32);
                }
            }
            procedure.blocks.push(copy);
        }
        BlockId(start)
    }
}
