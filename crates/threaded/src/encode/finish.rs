//! The checks that need the whole function, and the tables that go with its code.

use super::{Binding, Encoder};
use crate::tree::{Located, Node};
use cilvm_ir::fuel::MAX_COST;
use cilvm_ir::lowered::{Clause, ClauseKind, ClauseState, Label, Var};
use cilvm_ir::{MAX_FRAME, NewException, SLOT, invalid_program};
use cilvm_runtime::program::{Code, CodeClause, Landmark, RootMap};

const MAX_CODE: usize = 1 << 30;

impl Encoder<'_> {
    pub(super) fn finish(mut self) -> Result<Code, NewException> {
        self.flush(None);
        if self.falls_through {
            self.emit([Located { node: Node::Unreachable, index: 0 }], false);
            self.flush(None);
        }
        let body = self.body;
        let arguments_size: i64 = (0..body.arguments as Var).map(|var| i64::from(body.kind_of(var).frame_size())).sum();
        self.reach(arguments_size.max(self.result_size().into()));
        if self.frame_size > MAX_FRAME.into() || self.buffer.len() > MAX_CODE || self.plan.cost > MAX_COST {
            return Err(invalid_program("the method is too large"));
        }
        if let Some(fault) = self.fault {
            return Err(invalid_program(fault));
        }

        let mut instructions = std::mem::take(&mut self.buffer).into_instructions();
        let mut entries = Vec::new();
        for fixup in &self.fixups {
            let target = self.target(fixup.edge.label, fixup.top)?;
            if (target.position as usize <= fixup.at) != (fixup.edge.fee > 0) {
                return Err(invalid_program("a jump must pay exactly if it goes back"));
            }
            instructions.write_address(fixup.at, target.position);
            entries.extend((fixup.edge.fee > 0).then(|| self.landmark(target.position, target.index)));
        }
        let clauses = self.clauses(&mut entries)?;
        entries.sort_unstable_by_key(|entry| (entry.position, entry.index));
        entries.dedup_by_key(|entry| entry.position);
        Ok(Code {
            instructions,
            entries: entries.into(),
            clauses,
            // Even an empty function pays, so that no recursion is free.
            cost: self.plan.cost.max(1) as u32,
            result_size: self.result_size(),
            arguments_size: arguments_size as u32,
            frame_size: (self.frame_size as u32).next_multiple_of(SLOT),
            stack_base: self.plan.stack_base,
            variables: self.plan.variables[..body.arguments + body.locals].into(),
            inlined: body.inlined.as_slice().into(),
            traps: self.traps.into(),
            roots: RootMap::new(self.roots),
            tail_calls: self.tail_calls.into(),
            probes: self.plan.probes,
            instruction_count: self.instruction_count,
            listing: self.listing,
        })
    }

    /// Where a label is, given that it is reached with the operand stack at `top`.
    fn target(&self, label: Label, top: i64) -> Result<Binding, NewException> {
        let binding = self.labels.get(label as usize).copied().flatten();
        let fitting = binding.filter(|binding| binding.top == top || !self.set.has_stack());
        fitting.ok_or_else(|| invalid_program("a jump leads nowhere, or to a different operand stack"))
    }

    /// Adds the start of each handler and filter to `entries`.
    fn clauses(&self, entries: &mut Vec<Landmark>) -> Result<Box<[CodeClause]>, NewException> {
        let mut labels = self.plan.handlers.iter();
        let mut next_entry = || -> Result<u32, NewException> {
            let entry = self.target(labels.next().copied().unwrap_or(Label::MAX), self.plan.stack_base.into())?;
            entries.push(self.landmark(entry.position, entry.index));
            Ok(entry.position)
        };
        let slot = |var: Var| {
            let offset = self.plan.variables[var as usize].filter(|&offset| offset < self.plan.stack_base);
            offset.ok_or_else(|| invalid_program("a handler's state has no slot"))
        };
        let place = |Clause { kind, protected, state, .. }: &Clause| {
            let handler = next_entry()?;
            let kind = if let ClauseKind::Filter(_) = kind { ClauseKind::Filter(next_entry()?) } else { *kind };
            let state = ClauseState {
                exception: slot(state.exception)?,
                continuation: slot(state.continuation)?,
                target: slot(state.target)?,
            };
            Ok(CodeClause { kind, protected: protected.clone(), handler, state })
        };
        self.body.clauses.iter().map(place).collect()
    }
}
