//! Looking at the frames of a running or paused call.

use super::Store;
use crate::program::Function;
use crate::thread::{Coroutine, Cursor, Position, Thread, Ticket};
use crate::{FunctionKey, TraceFrame};

/// One method's activation. The types of its variables and of its stack are the verifier's to tell.
#[derive(Clone, Debug)]
pub struct FrameView {
    pub frame: TraceFrame,
    /// The guest address of each argument and then each local; `None` where optimised code does not keep it. Empty
    /// for a method that was inlined.
    pub variables: Vec<Option<u64>>,
    /// The guest address of the bottom of the evaluation stack. It is all in memory when stepping.
    pub stack: u64,
    /// How many frames lie below it, those of the VM's stubs included.
    pub depth: usize,
}

/// The methods that a frame is running: those inlined at its position, then its own unless it is a stub.
fn methods_of(function: &Function, position: Position) -> impl Iterator<Item = TraceFrame> + '_ {
    let (function, code) = function.with_code();
    position.sites(code).filter_map(move |site| {
        let method = match (site.inlined.checked_sub(1), function.key) {
            (Some(index), _) => code.inlined[index as usize].method?,
            (None, FunctionKey::Method(method)) => method,
            (None, _) => return None,
        };
        Some(TraceFrame { method, offset: site.offset })
    })
}

impl Thread {
    pub(crate) fn methods_at(&self, cursor: Cursor) -> impl Iterator<Item = TraceFrame> + '_ {
        methods_of(self.function_at(cursor.depth).0, cursor.position)
    }

    fn backtrace(&self) -> Vec<TraceFrame> {
        self.walk().flat_map(|cursor| self.methods_at(cursor)).collect()
    }
}

impl Store {
    /// The running call's frames, innermost first.
    pub fn backtrace(&self) -> Vec<TraceFrame> {
        let frames: Vec<_> = self.running_frames().collect();
        self.charge(frames.len() as u64);
        frames
    }

    /// The same one at a time, and at no cost.
    pub fn running_frames(&self) -> impl Iterator<Item = TraceFrame> {
        let thread = &self.context.thread;
        let hidden = self.context.hidden_positions(&self.program);
        // The top record is that of the last hidden frame.
        let repeated = usize::from(!hidden.is_empty());
        let shown = thread.walk().skip(repeated).flat_map(|cursor| thread.methods_at(cursor));
        hidden.into_iter().flat_map(|(function, position)| methods_of(function, position)).chain(shown)
    }

    /// Those of a coroutine; `None` unless it is paused.
    pub fn backtrace_of(&self, coroutine: Coroutine) -> Option<Vec<TraceFrame>> {
        self.parked.get(coroutine).map(Thread::backtrace)
    }

    /// Those of a guest thread that is not running. There are none if the ticket leads to no such thread.
    pub fn backtrace_of_thread(&self, ticket: Ticket) -> Vec<TraceFrame> {
        let stack = self.scheduler.get(ticket).and_then(|seat| seat.stack.as_deref());
        stack.inspect(|stack| self.charge(stack.calls.len() as u64)).map(Thread::backtrace).unwrap_or_default()
    }

    /// A paused call's frames, innermost first.
    pub fn frames_of(&self, coroutine: Coroutine) -> impl Iterator<Item = FrameView> + '_ {
        let cursors =
            self.parked.get(coroutine).into_iter().flat_map(|thread| thread.walk().map(move |cursor| (thread, cursor)));
        cursors.flat_map(|(thread, cursor)| {
            let code = thread.function_at(cursor.depth).1;
            let fp = self.context.memory.address_of(cursor.fp);
            let inlined = cursor
                .position
                .sites(code)
                .filter_map(|site| code.inlined[site.inlined.checked_sub(1)? as usize].method)
                .count();
            thread.methods_at(cursor).enumerate().map(move |(index, frame)| {
                let variables = if index < inlined { &[] } else { &*code.variables };
                let variables = variables.iter().map(|offset| offset.map(|offset| fp + u64::from(offset))).collect();
                FrameView { frame, variables, stack: fp + u64::from(code.stack_base), depth: cursor.depth }
            })
        })
    }
}
