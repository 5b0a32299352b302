//! Exceptions, in two passes (I.12.4.2): search for a handler, running filters, then unwind to it, running cleanups.
//!
//! Both passes stop whenever guest code must run. A search waits in its filter's marker. Unwinding waits in the frame
//! of the cleanup, as two untrusted words, so an exception that escapes a cleanup leaves nothing behind.

use super::driver::{End, Flow};
use super::thread::{Cursor, Purpose, RunningFilter};
use super::{Limits, Machine, Outcome};
use crate::code::{Code, CodeClause};
use crate::ir::ClauseKind;
use crate::program::Function;
use crate::{Raise, Ref, Stop, invalid_program};
use cilvm_loader::TypeId;

/// An exception remembers this many frames, so that rethrowing at every level of a deep stack stays linear.
const MAX_TRACE: usize = 1024;
/// Bounds the host memory that a running filter takes, and with that how deep filters can nest.
const FILTER_COST: u64 = 1 << 10;
const MAX_SCRUBBED: u64 = 16 << 10;
/// As a target's clause: no handler, but a filter's edge or the bottom of the stack.
const NO_CLAUSE: u32 = u32::MAX;

#[derive(Clone)]
pub(super) struct Search {
    pub exception: Ref,
    pub cursor: Cursor,
    /// The clause to consider next; in a filter's marker, the one after the filter's.
    next_clause: usize,
}

fn target(depth: usize, clause: u32) -> u64 {
    (depth as u64) << 32 | u64::from(clause)
}

/// The clauses from `first` on whose try block holds the frame's position, innermost first.
fn covering(code: &Code, cursor: Cursor, first: usize) -> impl Iterator<Item = (usize, &CodeClause)> {
    let offset = if code.clauses.is_empty() { None } else { code.sites_at(cursor.site).last().map(|site| site.offset) };
    code.clauses
        .iter()
        .enumerate()
        .skip(first)
        .filter(move |(_, clause)| offset.is_some_and(|at| clause.protected.contains(&at)))
}

impl Machine {
    pub(super) fn throw(&mut self, exception: Ref, keeps_trace: bool) -> Flow {
        self.type_of(exception)?;
        self.trace.clear();
        if keeps_trace {
            self.recall_trace(exception)?;
        }
        match self.thread.top() {
            Some(cursor) => self.search(Search { exception, cursor, next_clause: 0 }, keeps_trace),
            None => Ok(Some(End::Finished(Outcome::Threw(exception)))),
        }
    }

    /// The first pass. `self.trace` holds the frames passed so far; after a rethrow, `is_traced`, it ends with this one.
    fn search(&mut self, Search { exception, mut cursor, mut next_clause }: Search, mut is_traced: bool) -> Flow {
        loop {
            let (function, code) = self.thread.function_at(cursor.depth);
            self.fuel.spend(16 + code.clauses.len() as u64);
            if self.trace.len() < MAX_TRACE && next_clause == 0 {
                let frames = self.frames_at(cursor).map(|frame| frame.bits());
                let repeated = |bits: &u64| is_traced && self.trace.last().is_some_and(|last| last >> 32 == bits >> 32);
                let frames: smallvec::SmallVec<[u64; 4]> = frames.skip_while(repeated).collect();
                self.trace.extend(frames);
            }
            let purpose = self.thread.marker_of(cursor).map(|marker| &marker.purpose);
            let (is_filter, is_finalizer) =
                (matches!(purpose, Some(Purpose::Filter(_))), matches!(purpose, Some(Purpose::Finalizers)));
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
            match self.thread.caller_of(cursor).filter(|_| !is_finalizer) {
                Some(caller) => (cursor, next_clause, is_traced) = (caller, 0, false),
                None => {
                    self.store_trace(exception)?;
                    return match self.settings.unwinds_unhandled {
                        true => self.unwind(exception, target(0, NO_CLAUSE)),
                        false => Ok(Some(End::Finished(Outcome::Threw(exception)))),
                    };
                }
            }
        }
    }

    /// The exception as the handlers of a function see it.
    fn as_seen_by(&mut self, function: &Function, exception: Ref) -> Result<Ref, Raise> {
        let program = self.shared();
        let Some(offset) = self.wrapped_object_offset(self.type_of(exception)?) else { return Ok(exception) };
        let module = function.key.method().map(|method| program.loader().scope_of(method).module);
        if module.is_some_and(|module| program.wraps_exceptions(module)) {
            Ok(exception)
        } else {
            self.memory.read(exception.data() + offset)
        }
    }

    fn catches(&mut self, function: &Function, class: TypeId, exception: Ref) -> Result<bool, Raise> {
        let seen = self.as_seen_by(function, exception)?;
        self.is_instance(seen, class)
    }

    fn recall_trace(&mut self, exception: Ref) -> Result<(), Raise> {
        self.trace = self.stored_trace(exception)?.iter().copied().take(MAX_TRACE).collect();
        Ok(())
    }

    /// A full heap costs the exception its trace, and nothing else.
    fn store_trace(&mut self, exception: Ref) -> Result<(), Raise> {
        let (rooted, trace) = (self.temporaries.len(), std::mem::take(&mut self.trace));
        self.temporaries.push(exception);
        let array = self.with_reserve(|machine| machine.new_array::<i64>(bytemuck::cast_slice(&trace)));
        self.temporaries.truncate(rooted);
        self.trace = trace;
        self.memory.write(exception.data(), array.unwrap_or(Ref::NULL))
    }

    fn start_filter(&mut self, search: Search, clause: &CodeClause, position: u32) -> Flow {
        let Limits { max_memory, max_stack } = self.settings.limits;
        if self.thread.markers.len() as u64 * FILTER_COST > max_stack.min(max_memory) {
            return Err(Stop::StackOverflow.into());
        }
        let Search { exception, cursor: owner, .. } = search;
        let (function, code) = self.thread.function_at(owner.depth);
        let (fp, free) = (self.memory.address_of(owner.fp), self.thread.free_address(&self.memory));
        let overlap = fp + u64::from(code.stack_base);
        let saved = (overlap, self.bytes(overlap, (code.frame_size - code.stack_base).into())?.to_vec());
        let seen = self.as_seen_by(function, exception)?;
        self.memory.write(fp + u64::from(clause.state.exception), seen)?;
        self.push_marker(Purpose::Filter(Box::new(RunningFilter { search, free, saved })), free, 0)?;
        self.enter(function, code, fp, None);
        self.go_to(code, position, owner.fp);
        self.thread.end = 0;
        Ok(None)
    }

    pub(super) fn end_filter(&mut self, accepts: bool) -> Flow {
        let misplaced = || invalid_program("endfilter outside a filter");
        let top = self.thread.top().filter(|_| self.thread.end == 0).ok_or_else(misplaced)?;
        self.thread.frames.truncate(top.depth);
        let Some(Purpose::Filter(filter)) = self.thread.pop_marker() else { return Err(misplaced()) };
        let RunningFilter { search, saved: (address, bytes), .. } = *filter;
        self.bytes_mut(address, bytes.len() as u64)?.copy_from_slice(&bytes);
        if accepts {
            return self.unwind(search.exception, target(search.cursor.depth, search.next_clause as u32 - 1));
        }
        self.recall_trace(search.exception)?;
        self.search(search, false)
    }

    /// Zeroes the dead stack from an address up, where a stale reference would keep what a handler wants to free.
    fn scrub_stack(&mut self, from: u64) -> Result<(), Raise> {
        let length = self.thread.segments[self.thread.segment].end.saturating_sub(from).min(MAX_SCRUBBED);
        self.bytes_mut(from, length).map(|dead| dead.fill(0))
    }

    /// The second pass, from the top frame's position to the next cleanup or to the target.
    pub(super) fn unwind(&mut self, exception: Ref, bound_for: u64) -> Flow {
        while let Some(top) = self.thread.top() {
            if self.thread.end == 0 {
                // An exception that escapes a filter counts as its refusal.
                return Err(Raise::EndFilter { accepts: false });
            }
            let (function, code) = self.thread.function_at(top.depth);
            self.fuel.spend(code.clauses.len() as u64);
            let wanted = |&(index, clause): &(usize, &CodeClause)| {
                clause.kind == ClauseKind::Cleanup || target(top.depth, index as u32) == bound_for
            };
            if let Some((_, clause)) = covering(code, top, 0).find(wanted) {
                let (fp, state) = (self.memory.address_of(top.fp), clause.state);
                let seen =
                    if clause.kind == ClauseKind::Cleanup { exception } else { self.as_seen_by(function, exception)? };
                for (offset, word) in state.parts().into_iter().zip([seen.0, u64::MAX, bound_for]) {
                    self.memory.write(fp + u64::from(offset), word)?;
                }
                if exception == self.tracked.out_of_memory {
                    self.scrub_stack(fp + u64::from(code.stack_base))?;
                }
                self.go_to(code, clause.handler, top.fp);
                return Ok(None);
            }
            match self.thread.caller_of(top) {
                Some(caller) if caller.markers < top.markers => drop(self.thread.pop_marker()),
                Some(caller) => (self.thread.registers.fp, self.thread.site) = (caller.fp, caller.site),
                None => {}
            }
            self.thread.frames.truncate(top.depth);
        }
        Ok(Some(End::Finished(Outcome::Threw(exception))))
    }
}
