//! Exception regions. `leave` and `endfinally` become jumps, so the runtime is involved only when something is thrown.
//!
//! A `leave` notes in each finally that it exits where to go next, and jumps to the innermost. `endfinally` is a switch
//! on that note. The runtime enters with a note that matches no case, and so falls through to where unwinding resumes.

use crate::Lowered;
use crate::calls::Manner;
use crate::method::MethodLowering;
use cilvm_ir::lowered::{Clause, ClauseKind, ClauseState, Label, Op, Var};
use cilvm_ir::{Kind, Service, invalid_program};
use cilvm_metadata::Opcode;
use cilvm_verify::{Handler, StackType};
use rustc_hash::FxHashMap;

#[derive(Default)]
pub(super) struct Regions {
    /// One for each of the verifier's clauses.
    clauses: Vec<Region>,
    /// The label at which each handler and filter starts, and its clause, by the index of its first instruction.
    entries: FxHashMap<u32, (Label, usize)>,
    /// For each instruction: the innermost finally that protects it, and the innermost handler that holds it.
    protected_by: Vec<Option<u32>>,
    handled_in: Vec<Option<u32>>,
}

struct Region {
    handler: Label,
    state: ClauseState<Var>,
    /// The next finally that protects all of this one's try block.
    outer_finally: Option<u32>,
    continuations: FxHashMap<Label, u32>,
    /// The label and the position of the switch that ends a finally.
    exit: Option<(Label, usize)>,
}

impl MethodLowering<'_> {
    pub fn declare_regions(&mut self) {
        let typed = self.typed;
        let count = self.typed.instructions.len();
        if typed.clauses.is_empty() {
            return;
        }
        let offset =
            |index: u32| typed.instructions.get(index as usize).map_or(u32::MAX, |instruction| instruction.offset);
        for (index, clause) in typed.clauses.iter().enumerate() {
            let handler = self.label();
            let state = self.clause_state();
            self.regions.clauses.push(Region {
                handler,
                state,
                outer_finally: None,
                continuations: FxHashMap::default(),
                exit: None,
            });
            let kind = match clause.kind {
                _ if typed.instructions[clause.handler.start as usize].stack.is_none() => continue,
                Handler::Unreachable => continue,
                Handler::Catch(class) => ClauseKind::Catch(class),
                Handler::Finally | Handler::Fault => ClauseKind::Cleanup,
                Handler::Filter(start) => {
                    let filter = self.label();
                    self.regions.entries.insert(start, (filter, index));
                    ClauseKind::Filter(filter)
                }
            };
            self.regions.entries.insert(clause.handler.start, (handler, index));
            self.body.clauses.push(Clause {
                kind,
                protected: offset(clause.protected.start)..offset(clause.protected.end),
                handler,
                state,
            });
        }
        let regions = &mut self.regions;
        regions.protected_by = vec![None; count];
        regions.handled_in = vec![None; count];
        for (index, clause) in typed.clauses.iter().enumerate().rev() {
            regions.handled_in[clause.handler.start as usize..clause.handler.end as usize].fill(Some(index as u32));
            if clause.kind == Handler::Finally {
                regions.clauses[index].outer_finally = regions.protected_by[clause.protected.start as usize];
                regions.protected_by[clause.protected.start as usize..clause.protected.end as usize]
                    .fill(Some(index as u32));
            }
        }
    }

    pub fn clause_state(&mut self) -> ClauseState<Var> {
        ClauseState {
            exception: self.frame_variable(Kind::I64),
            continuation: self.frame_variable(Kind::I32),
            target: self.frame_variable(Kind::I64),
        }
    }

    /// Starts the handler or filter, if any, whose first instruction is the current one.
    pub fn enter_regions(&mut self) {
        if let Some(&(label, clause)) = self.regions.entries.get(&(self.index as u32)) {
            self.reserve(label);
            self.bind(label);
            if !matches!(self.typed.clauses[clause].kind, Handler::Finally | Handler::Fault) {
                let exception = self.regions.clauses[clause].state.exception;
                self.emit(Op::LoadVar(exception));
            }
        }
    }

    pub fn leave(&mut self, target: u32) {
        let typed = self.typed;
        (0..typed.depth(self.current().stack.unwrap_or_default())).for_each(|_| self.emit(Op::Pop));
        let innermost = self.regions.protected_by.get(self.index).copied().flatten();
        let exited: Vec<_> =
            std::iter::successors(innermost, |&clause| self.regions.clauses[clause as usize].outer_finally)
                .take_while(|&clause| !typed.clauses[clause as usize].protected.contains(&target))
                .collect();
        let mut next = self.label_at(target);
        for clause in exited.into_iter().rev() {
            self.reserve(next);
            let region = &mut self.regions.clauses[clause as usize];
            let count = region.continuations.len() as u32;
            let case = *region.continuations.entry(next).or_insert(count);
            let note = region.state.continuation;
            next = region.handler;
            self.constant(case as i32);
            self.emit(Op::StoreVar(note));
        }
        self.emit(Op::Jump(next));
    }

    pub fn region_instruction(&mut self, opcode: Opcode) -> Lowered {
        let typed = self.typed;
        let holder = self.regions.handled_in.get(self.index).copied().flatten().map(|clause| clause as usize);
        let misplaced = || invalid_program(format!("`{}` is outside its handler", opcode.mnemonic()));
        match opcode {
            Opcode::Endfilter => self.raise(Service::EndFilter, 0, &[Kind::I32]),
            Opcode::Throw => {
                let is_exception = matches!(self.operand_type(0), StackType::Object(class) if self.loader.derives_from_system(class, "Exception"));
                self.throw(Service::Throw, is_exception)?;
            }
            Opcode::Rethrow => {
                let catches = |clause: &cilvm_verify::TypedClause| {
                    !matches!(clause.kind, Handler::Finally | Handler::Fault)
                        && clause.handler.contains(&(self.index as u32))
                };
                let clause = holder
                    .filter(|&clause| catches(&typed.clauses[clause]))
                    .or_else(|| typed.clauses.iter().position(catches));
                let exception = self.regions.clauses[clause.ok_or_else(misplaced)?].state.exception;
                self.emit(Op::LoadVar(exception));
                self.throw(Service::Rethrow, self.linkage.wraps_exceptions(self.loader.scope_of(typed.method).module))?;
            }
            _ => {
                (0..typed.depth(self.current().stack.unwrap_or_default())).for_each(|_| self.emit(Op::Pop));
                self.end_finally(holder.ok_or_else(misplaced)?);
            }
        }
        Ok(())
    }

    /// What is in flight is always an `Exception`; any other object is wrapped in one.
    fn throw(&mut self, service: Service, is_exception: bool) -> Lowered {
        if !is_exception {
            self.replace(0, [Op::Dup, Op::NullCheck]);
            let wrap = self.linkage.runtime_method("Wrap")?;
            self.call_method(wrap, Manner::default())?;
        }
        self.raise(service, 0, &[Kind::I64]);
        Ok(())
    }

    fn end_finally(&mut self, clause: usize) {
        let Region { state, exit, .. } = self.regions.clauses[clause];
        if let Some((label, _)) = exit {
            return self.emit(Op::Jump(label));
        }
        let label = self.label();
        self.reserve(label);
        self.bind(label);
        self.emit(Op::LoadVar(state.continuation));
        self.regions.clauses[clause].exit = Some((label, self.body.code.len()));
        self.emit(Op::Switch(Box::default()));
        self.resume_unwinding(state);
    }

    /// Ends a cleanup that an exception has entered.
    pub fn resume_unwinding(&mut self, state: ClauseState<Var>) {
        self.load_all(&[state.exception, state.target]);
        self.raise(Service::ResumeUnwind, 0, &[Kind::I64; 2]);
    }

    /// Fills in the switches, now that every `leave` has been seen.
    pub fn finish_regions(&mut self) {
        for region in std::mem::take(&mut self.regions.clauses) {
            let Some((_, position)) = region.exit else { continue };
            let mut table = vec![0; region.continuations.len()];
            region.continuations.into_iter().for_each(|(label, case)| table[case as usize] = label);
            self.body.code[position].op = Op::Switch(table.into());
        }
    }
}
