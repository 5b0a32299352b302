//! Exceptions, in two passes (I.12.4.2): search for a handler, running filters, then unwind to it, running cleanups.
//!
//! Both passes stop whenever guest code must run. A search waits in its filter's detour. Unwinding waits in the frame
//! of the cleanup, as two untrusted words, so an exception that escapes a cleanup leaves nothing behind.

use super::driver::{End, Flow, Next};
use super::{Outcome, Transfer};
use crate::context::dead_end;
use crate::program::{Code, CodeClause, Function};
use crate::store::MAX_TRACE;
use crate::thread::{Cursor, Purpose, RunningFilter, Search};
use crate::{Limits, Program, Raise, Ref, Stop, Store, invalid_program};
use cilvm_ir::lowered::ClauseKind;
use cilvm_loader::TypeId;

/// Bounds the host memory that a running filter takes, and with that how deep filters can nest.
const FILTER_COST: u64 = 1 << 10;
/// As a target's clause: no handler, but a filter's edge or the bottom of the stack.
const NO_CLAUSE: u32 = u32::MAX;

/// Takes an exception to its handler in the current thread.
pub(super) struct Unwinder<'a> {
    pub store: &'a mut Store,
    pub program: &'a Program,
    /// The frames that the exception has passed.
    pub trace: &'a mut Vec<u64>,
}

fn target(depth: usize, clause: u32) -> u64 {
    (depth as u64) << 32 | u64::from(clause)
}

/// The clauses from `first` on whose try block holds the frame's position, innermost first.
fn covering(code: &Code, cursor: Cursor, first: usize) -> impl Iterator<Item = (usize, &CodeClause)> {
    let offset =
        if code.clauses.is_empty() { None } else { cursor.position.sites(code).last().map(|site| site.offset) };
    code.clauses
        .iter()
        .enumerate()
        .skip(first)
        .filter(move |(_, clause)| offset.is_some_and(|at| clause.protected.contains(&at)))
}

impl<'a> Unwinder<'a> {
    /// What a frame runs, borrowed from the program rather than from the thread.
    #[inline]
    fn function_at(&self, depth: usize) -> (&'a Function, &'a Code) {
        self.program.function(self.store.context.thread.function_at(depth).0.id).with_code()
    }

    pub fn throw(&mut self, exception: Ref, keeps_trace: bool) -> Flow {
        self.store.type_of(exception)?;
        self.trace.clear();
        if keeps_trace {
            self.recall_trace(exception)?;
        }
        match self.store.context.thread.top() {
            Some(cursor) => self.search(Search { exception, cursor, next_clause: 0 }, keeps_trace),
            None => Ok(Next::End(End::Finished(Outcome::Threw(exception)))),
        }
    }

    /// The first pass. `self.trace` holds the frames passed so far; after a rethrow, `is_traced`, it ends with this one.
    fn search(&mut self, Search { exception, mut cursor, mut next_clause }: Search, mut is_traced: bool) -> Flow {
        loop {
            let (function, code) = self.function_at(cursor.depth);
            self.store.meter().spend(16 + code.clauses.len() as u64);
            if self.trace.len() < MAX_TRACE && next_clause == 0 {
                let frames = self.store.context.thread.methods_at(cursor).map(|frame| frame.bits());
                let repeated = |bits: &u64| is_traced && self.trace.last().is_some_and(|last| last >> 32 == bits >> 32);
                let frames: smallvec::SmallVec<[u64; 4]> = frames.skip_while(repeated).collect();
                self.trace.extend(frames);
            }
            let purpose = self.store.context.thread.detour_of(cursor).map(|detour| &detour.purpose);
            let is_filter = matches!(purpose, Some(Purpose::Filter(_)));
            let is_finalizer = matches!(purpose, Some(Purpose::Finalizers));
            if is_filter {
                return self.unwind(exception, target(cursor.depth, NO_CLAUSE));
            }
            for (index, clause) in covering(code, cursor, next_clause) {
                match clause.kind {
                    ClauseKind::Catch(class) if self.catches(function, class, exception)? => {
                        self.store_trace(exception)?;
                        return self.unwind(exception, target(cursor.depth, index as u32));
                    }
                    ClauseKind::Filter(filter) => {
                        self.store_trace(exception)?;
                        return self.start_filter(Search { exception, cursor, next_clause: index + 1 }, clause, filter);
                    }
                    _ => {}
                }
            }
            match self.store.context.thread.caller_of(cursor).filter(|_| !is_finalizer) {
                Some(caller) => {
                    cursor = caller;
                    next_clause = 0;
                    is_traced = false;
                }
                None => {
                    self.store_trace(exception)?;
                    return match self.store.settings.unwinds_unhandled {
                        true => self.unwind(exception, target(0, NO_CLAUSE)),
                        false => Ok(Next::End(End::Finished(Outcome::Threw(exception)))),
                    };
                }
            }
        }
    }

    /// The exception as the handlers of a function see it.
    fn as_seen_by(&mut self, function: &Function, exception: Ref) -> Result<Ref, Raise> {
        let program = self.program;
        let Some(offset) = self.store.wrapped_object_offset(self.store.type_of(exception)?) else {
            return Ok(exception);
        };
        let module = function.key.method().map(|method| program.loader().scope_of(method).module);
        if module.is_some_and(|module| program.linkage().wraps_exceptions(module)) {
            Ok(exception)
        } else {
            self.store.context.memory.read(exception.data() + offset)
        }
    }

    fn catches(&mut self, function: &Function, class: TypeId, exception: Ref) -> Result<bool, Raise> {
        let seen = self.as_seen_by(function, exception)?;
        self.store.is_instance(seen, class)
    }

    fn recall_trace(&mut self, exception: Ref) -> Result<(), Raise> {
        *self.trace = self.store.stored_trace(exception)?.to_vec();
        Ok(())
    }

    /// A full heap costs the exception its trace, and nothing else.
    fn store_trace(&mut self, exception: Ref) -> Result<(), Raise> {
        let rooted = self.store.temporaries.len();
        self.store.temporaries.push(exception);
        let array = self.store.with_half_reserve(|store| store.new_array::<i64>(bytemuck::cast_slice(self.trace)));
        self.store.temporaries.truncate(rooted);
        self.store.context.memory.write(exception.data(), array.unwrap_or(Ref::NULL))
    }

    fn start_filter(&mut self, search: Search, clause: &CodeClause, position: u32) -> Flow {
        let Limits { max_memory, max_stack } = self.store.settings.limits;
        if self.store.context.thread.detours.len() as u64 * FILTER_COST > max_stack.min(max_memory) {
            return Err(Stop::StackOverflow.into());
        }
        let Search { exception, cursor: owner, .. } = search;
        let (function, code) = self.function_at(owner.depth);
        let fp = self.store.context.memory.address_of(owner.fp);
        let free = self.store.context.thread.free_address(&self.store.context.memory);
        let overlap = fp + u64::from(code.stack_base);
        let saved = (overlap, self.store.bytes(overlap, (code.frame_size - code.stack_base).into())?.to_vec());
        let seen = self.as_seen_by(function, exception)?;
        self.store.context.memory.write(fp + u64::from(clause.state.exception), seen)?;
        self.store.stacks().push_detour(Purpose::Filter(Box::new(RunningFilter { search, free, saved })), free, 0)?;
        self.store.stacks().enter(function, code, fp, None);
        self.store.stacks().go_to(code, position, owner.fp);
        self.store.context.thread.end = 0;
        Ok(Next::Run)
    }

    pub fn end_filter(&mut self, accepts: bool) -> Flow {
        let misplaced = || invalid_program("endfilter outside a filter");
        let top = self
            .store
            .context
            .thread
            .top()
            .filter(|_| self.store.context.thread.is_in_filter())
            .ok_or_else(misplaced)?;
        self.store.context.thread.calls.truncate(top.depth);
        let Some(Purpose::Filter(filter)) = self.store.context.thread.pop_detour() else { return Err(misplaced()) };
        let RunningFilter { search, saved: (address, bytes), .. } = *filter;
        self.store.bytes_mut(address, bytes.len() as u64)?.copy_from_slice(&bytes);
        if accepts {
            return self.unwind(search.exception, target(search.cursor.depth, search.next_clause as u32 - 1));
        }
        self.recall_trace(search.exception)?;
        self.search(search, false)
    }

    /// The second pass, from the top frame's position to the next cleanup or to the target.
    pub fn unwind(&mut self, exception: Ref, bound_for: u64) -> Flow {
        while let Some(top) = self.store.context.thread.top() {
            if self.store.context.thread.is_in_filter() {
                // An exception that escapes a filter counts as its refusal.
                return Ok(Next::Transfer(Transfer::EndFilter { accepts: false }));
            }
            let (function, code) = self.function_at(top.depth);
            self.store.meter().spend(code.clauses.len() as u64);
            let wanted = |&(index, clause): &(usize, &CodeClause)| {
                clause.kind == ClauseKind::Cleanup || target(top.depth, index as u32) == bound_for
            };
            if let Some((_, clause)) = covering(code, top, 0).find(wanted) {
                let fp = self.store.context.memory.address_of(top.fp);
                let state = clause.state;
                let seen =
                    if clause.kind == ClauseKind::Cleanup { exception } else { self.as_seen_by(function, exception)? };
                for (offset, word) in state.parts().into_iter().zip([seen.0, u64::MAX, bound_for]) {
                    self.store.context.memory.write(fp + u64::from(offset), word)?;
                }
                self.store.stacks().go_to(code, clause.handler, top.fp);
                return Ok(Next::Run);
            }
            match self.store.context.thread.caller_of(top) {
                Some(caller) if caller.detours < top.detours => {
                    if let Some(Purpose::Initializer(flag)) = self.store.context.thread.pop_detour() {
                        self.store.initializers().end(flag, false);
                    }
                }
                Some(caller) => {
                    self.store.context.thread.registers.fp = caller.fp;
                    self.store.context.thread.position = caller.position;
                }
                None => {}
            }
            self.store.context.thread.calls.truncate(top.depth);
            self.store.context.thread.registers.ip = dead_end();
        }
        Ok(Next::End(End::Finished(Outcome::Threw(exception))))
    }
}
