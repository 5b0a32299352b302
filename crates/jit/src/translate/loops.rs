//! What the head of a loop expects, which must be decided before its body has been seen.
//!
//! A loop without calls keeps all that is known, and has a parameter for each register that it writes. Its arrays are
//! measured once, before it. A loop with calls carries only what it reads before the first of them.

use super::Translator;
use super::state::Held;
use super::stations::Standing;
use crate::plan::{Effects, Plan, register_of};
use cilvm_ir::SLOT;
use cilvm_ir::three_address::{Action, BlockId, Expression, Holder, Operand, Place, Procedure, Reg};
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{Block, Value};
use rustc_hash::FxHashSet;

/// More arrays than this would not stay in machine registers, so measuring them would gain nothing.
const MAX_MEASURED: usize = 8;

/// The head of a loop. Its parameters are the carried cells, then the base and the frame if it makes calls.
pub struct Head {
    block: Block,
    carried: Vec<Held>,
    makes_calls: bool,
}

/// What the blocks of a loop do with registers.
#[derive(Default)]
struct Usage {
    written: FxHashSet<Reg>,
    /// On some path from the head that has no call before.
    read: FxHashSet<Reg>,
    /// The address, the length if it is a span's, and the size of an element.
    indexed: Vec<(Operand, Option<Operand>, u32)>,
}

impl Usage {
    fn of(plan: &Plan, members: &[BlockId]) -> Usage {
        let method = &*plan.method;
        let mut usage = Usage::default();
        let mut reached: FxHashSet<BlockId> = members[..1].iter().copied().collect();
        for &block in members {
            let mut is_before_call = reached.contains(&block);
            for (index, statement) in (method.analysis.first_index(block)..).zip(&method.procedure[block].statements) {
                let action = &statement.action;
                usage.written.extend(action.written().into_iter().flat_map(|holder| method.procedure.parts(holder)));
                usage.indexed.extend(indexed_by(&method.procedure, action));
                if is_before_call {
                    method.visit_reads(action, |reg| _ = usage.read.insert(reg));
                    is_before_call = !(matches!(action, Action::Call(_)) && plan.effects_of_call(index).makes_calls);
                }
            }
            if is_before_call {
                let terminator = &method.procedure[block].terminator;
                method.visit_last_reads(terminator, |reg| _ = usage.read.insert(reg));
                reached.extend(terminator.targets());
            }
        }
        usage
    }
}

fn indexed_by(procedure: &Procedure, action: &Action) -> Option<(Operand, Option<Operand>, u32)> {
    let size = match *action {
        Action::StoreReference([array, ..]) => return Some((array, None, SLOT)),
        Action::Assign(_, Expression::Load(scalar, _)) | Action::Store(scalar, ..) => scalar.size(),
        Action::Assign(_, Expression::Address(size, _)) => size,
        Action::LoadRecord(record, _) | Action::StoreRecord(_, record) => procedure[record].extent.size,
        _ => return None,
    };
    match *action.place()? {
        Place::Element([array, _]) => Some((array, None, size)),
        Place::Indexed([address, length, _]) => Some((address, Some(length), size)),
        _ => None,
    }
}

impl Translator<'_> {
    /// Goes on at the head of a loop. Without `members`, anything may happen before it is reached again.
    pub(super) fn enter_loop(&mut self, head: BlockId, members: Option<&[BlockId]>) -> Head {
        let frame = self.frame();
        let usage = members.map(|members| Usage::of(frame.plan, members));
        let effects = members.map_or(Effects::ALL, |members| frame.plan.effects_of(members));
        let makes_calls = effects.makes_calls;
        let mut carried = Vec::new();
        let live = self.live_at(head);
        for &reg in &live {
            let is_written = usage.as_ref().is_none_or(|usage| usage.written.contains(&reg));
            let is_read = usage.as_ref().is_some_and(|usage| usage.read.contains(&reg));
            let is_carried = if makes_calls { is_read } else { is_written };
            for number in frame.plan.method.cells_of(Holder::Reg(reg)).filter(|_| is_read || is_carried) {
                self.read_cell(number);
                let is_dirty = is_written && !frame.plan.method.cells[number as usize].is_pinned;
                let held = self.state.get(frame.first_cell + number).filter(|_| is_carried);
                carried.extend(held.map(|held| Held { is_dirty, ..held }));
            }
        }
        if let Some(usage) = usage.filter(|_| !makes_calls) {
            self.limit();
            self.measure_invariants(&usage, &live);
        }

        self.forget_loads(|_| true);
        if effects.allocates {
            self.expect_allocation();
        }
        let head = Head { block: self.new_block(), carried, makes_calls };
        self.go_back(&head, None);
        self.switch_to(head.block);
        if makes_calls {
            self.state.held.clear();
            self.state.facts.clear();
        }
        for &held in &head.carried {
            let value = self.add_param(head.block, self.value_type(held.value));
            self.state.set(Held { value, ..held });
        }
        if makes_calls {
            self.state.base = self.add_param(head.block, I64);
            self.state.fp = self.add_param(head.block, I64);
        }
        head
    }

    fn measure_invariants(&mut self, usage: &Usage, live: &[Reg]) {
        let is_invariant = |operand: Operand| {
            register_of(operand).is_some_and(|reg| !usage.written.contains(&reg) && live.binary_search(&reg).is_ok())
        };
        let mut measured = Vec::new();
        for &indexed @ (address, length, size) in &usage.indexed {
            if is_invariant(address) && length.is_none_or(is_invariant) && !measured.contains(&indexed) {
                measured.push(indexed);
                let address = self.operand(address);
                let length = length.map(|length| self.operand(length));
                self.measure_elements(address, length, size);
            }
            if measured.len() == MAX_MEASURED {
                break;
            }
        }
    }

    /// Jumps to the head of a loop, after a poll if it is given where that stands.
    pub(super) fn go_back(&mut self, head: &Head, poll: Option<Standing>) {
        self.flush_where(|cell| !head.carried.iter().any(|held| held.cell == cell && held.is_dirty));
        let mut values: Vec<Value> = head.carried.iter().map(|wanted| self.fetch(wanted)).collect();
        if head.makes_calls {
            values.extend([self.state.base, self.state.fp]);
        }
        match poll {
            Some(standing) => self.poll_and_jump(standing, head.block, &values),
            None => {
                self.settle_fuel(0);
                self.jump(head.block, &values);
            }
        }
    }
}
