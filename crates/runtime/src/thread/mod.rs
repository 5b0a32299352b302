//! A thread of control: a stack of segments in guest memory, and what the host keeps about its frames.
//!
//! Most frames are pushed by call instructions and return to code. The rest are pushed by the driver, return to it, and
//! have a [`Detour`] that says what to do then. A stopped thread holds the whole state of its call, so it can be
//! parked, inspected and copied.

mod control;
#[forbid(unsafe_code)]
mod parking;
#[forbid(unsafe_code)]
mod position;
#[forbid(unsafe_code)]
mod registers;
#[forbid(unsafe_code)]
mod scheduler;

pub use control::{CallRecord, ControlStack};
pub use parking::Coroutine;
pub(crate) use parking::Parking;
pub use position::{Position, Stance};
pub use registers::Registers;
pub use scheduler::Ticket;
pub(crate) use scheduler::{Identity, Scheduler, Seat};

use crate::memory::Memory;
use crate::program::{Code, Function, Ip};
use crate::{Ref, SLOT};
use cilvm_ir::{FunctionId, Selector};

/// A stretch of guest memory that holds frames.
#[derive(Clone, Copy)]
pub(crate) struct Segment {
    /// Guest addresses. Its object starts a slot earlier, with a header that names no type.
    pub start: u64,
    pub end: u64,
}

impl Segment {
    pub fn size(self) -> u64 {
        self.end - self.start
    }
}

/// Why the driver pushed a frame.
#[derive(Clone)]
pub(crate) enum Purpose {
    /// A call from guest code, whose frame did not fit where its arguments were.
    Crossing { result_size: u32 },
    /// An ordinary call deep in the stack, whose return must look at the clock. A guest cannot tell which calls these are.
    Watched { result_size: u32 },
    /// A call that the VM slipped in, after which the caller goes on as if nothing had happened.
    Helper,
    /// The same, for the static constructor of the type whose flag is at this offset.
    Initializer(u32),
    /// The same, for finalizers, whose exceptions are none of the caller's business.
    Finalizers,
    /// A filter, which runs in its owner's frame while the frames above still stand.
    Filter(Box<RunningFilter>),
}

/// The search for an exception's handler.
#[derive(Clone)]
pub(crate) struct Search {
    pub exception: Ref,
    pub cursor: Cursor,
    /// The clause to consider next; while a filter runs, the one after the filter's.
    pub next_clause: usize,
}

#[derive(Clone)]
pub(crate) struct RunningFilter {
    pub search: Search,
    /// The guest address above all frames, where the filter's callees go.
    pub free: u64,
    /// The part of the owner's frame that its callee overlaps and the filter overwrites, with its guest address.
    pub saved: (u64, Vec<u8>),
}

/// A frame that returns to the driver, with the state of the frame beneath it.
#[derive(Clone)]
pub(crate) struct Detour {
    pub purpose: Purpose,
    pub caller: Registers,
    pub position: Position,
    pub segment: usize,
    pub end: usize,
    /// How many frames lie beneath.
    pub depth: usize,
}

/// What a paused thread must do before it runs on. A whole word: threads are exchanged by words, and reading a word
/// just after writing a byte of it stalls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(usize)]
pub(crate) enum Waiting {
    #[default]
    Nothing,
    /// To call again the native that stopped it.
    Retry,
    /// To make the call whose callee was still being translated.
    Call,
    /// To be given the result of the native that suspended it.
    Result,
}

/// What a call instruction leads to.
#[derive(Clone, Copy, Debug)]
pub(crate) enum CallTarget {
    Direct(FunctionId),
    /// With the class of the receiver, or the function pointer.
    Indirect(Selector, u32),
}

/// How far a thread has come with long work, for when it is stopped and goes on.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Progress {
    /// Where work that is done in steps goes on.
    pub steps_done: u64,
    /// The work that has to be done again.
    pub lost_ticks: u64,
    /// For [`Waiting::Call`].
    pub target: Option<CallTarget>,
}

/// One call's stack. Running code uses the public fields.
#[repr(C)]
pub struct Thread {
    pub calls: ControlStack,
    /// The host address at which the current segment ends, or 0 in a filter, so that its calls go to the driver.
    pub end: usize,
    pub registers: Registers,
    /// Of the top frame, whenever it is not running.
    pub position: Position,
    pub(crate) detours: Vec<Detour>,
    pub(crate) segments: Vec<Segment>,
    pub(crate) segment: usize,
    pub(crate) waiting: Waiting,
    pub(crate) progress: Progress,
    /// Its place in the scheduler. A call has none until it gives way.
    pub(crate) seat: Option<Ticket>,
}

impl Default for Thread {
    fn default() -> Self {
        let ip = Ip(std::ptr::null());
        Thread {
            calls: ControlStack::default(),
            end: 0,
            registers: Registers::at(ip, std::ptr::null_mut(), std::ptr::null_mut()),
            position: Position { ip, stance: Stance::Arriving },
            detours: Vec::new(),
            segments: Vec::new(),
            segment: 0,
            waiting: Waiting::Nothing,
            progress: Progress::default(),
            seat: None,
        }
    }
}

/// A frame, on a walk from the top of a stack to its bottom.
#[derive(Clone, Copy)]
pub(crate) struct Cursor {
    pub depth: usize,
    /// How many detours belong to this frame and those below.
    pub detours: usize,
    pub position: Position,
    pub fp: *mut u8,
}

impl Thread {
    /// Whether a frame of this size fits at `fp` in the current segment. In 64 bits, since a function that has no code
    /// must fit on no host.
    #[inline(always)]
    pub fn has_room(&self, fp: *mut u8, frame_size: u64) -> bool {
        fp.addr() as u64 + frame_size <= self.end as u64
    }

    pub(crate) fn is_in_filter(&self) -> bool {
        self.end == 0
    }

    pub(crate) fn top(&self) -> Option<Cursor> {
        let depth = self.calls.len().checked_sub(1)?;
        Some(Cursor { depth, detours: self.detours.len(), position: self.position, fp: self.registers.fp })
    }

    /// The bottom frame returns to the driver too, but needs no detour.
    pub(crate) fn detour_of(&self, cursor: Cursor) -> Option<&Detour> {
        self.detours[..cursor.detours].last().filter(|detour| detour.depth == cursor.depth)
    }

    pub(crate) fn caller_of(&self, cursor: Cursor) -> Option<Cursor> {
        let depth = cursor.depth.checked_sub(1)?;
        if let Some(detour) = self.detour_of(cursor) {
            return Some(Cursor {
                depth,
                detours: cursor.detours - 1,
                position: detour.position,
                fp: detour.caller.fp,
            });
        }
        let record = self.calls.as_slice()[cursor.depth];
        let position = Position::at_call(record.return_address, Stance::Waiting);
        Some(Cursor { depth, detours: cursor.detours, position, fp: record.caller_fp })
    }

    pub(crate) fn walk(&self) -> impl Iterator<Item = Cursor> + '_ {
        std::iter::successors(self.top(), |&cursor| self.caller_of(cursor))
    }

    #[inline]
    pub(crate) fn function_at(&self, depth: usize) -> (&Function, &Code) {
        // SAFETY: a thread belongs to a store, which keeps alive the program whose functions its records point to.
        unsafe { &*self.calls.as_slice()[depth].function }.with_code()
    }

    /// Drops the top detour, and goes back to the frame that it interrupted.
    pub(crate) fn pop_detour(&mut self) -> Option<Purpose> {
        let detour = self.detours.pop()?;
        self.registers = detour.caller;
        self.position = detour.position;
        self.segment = detour.segment;
        self.end = detour.end;
        Some(detour.purpose)
    }

    /// The flags of the static constructors that it is running.
    pub(crate) fn initializers(&self) -> impl Iterator<Item = u32> {
        self.detours.iter().filter_map(|detour| match detour.purpose {
            Purpose::Initializer(flag) => Some(flag),
            _ => None,
        })
    }

    /// The guest address above the top frame.
    pub(crate) fn free_address(&self, memory: &Memory) -> u64 {
        match self.detours.last().map(|detour| &detour.purpose) {
            Some(Purpose::Filter(filter)) if self.is_in_filter() => filter.free,
            _ => memory.address_of(self.registers.fp) + u64::from(self.function_at(self.calls.len() - 1).1.frame_size),
        }
    }

    /// The bytes of stack beneath [`Thread::free_address`].
    pub(crate) fn stack_in_use(&self, memory: &Memory) -> u64 {
        let full: u64 = self.segments[..self.segment].iter().map(|segment| segment.size()).sum();
        full + self.free_address(memory).saturating_sub(self.segments[self.segment].start)
    }

    /// Segments start zeroed, so the last byte that is not shows how far the stack has been.
    pub(crate) fn high_water(&self, memory: &Memory) -> u64 {
        let Some((last, full)) = self.segments.split_last() else { return 0 };
        let bytes = memory.range(last.start, last.size()).map_or(&[][..], |range| &memory.all()[range]);
        let used = bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last as u64 + 1);
        full.iter().map(|segment| segment.size()).sum::<u64>() + used.next_multiple_of(SLOT.into())
    }

    /// The host memory that counts against the limit.
    pub(crate) fn cost(&self) -> u64 {
        (self.calls.capacity() * size_of::<CallRecord>()) as u64
    }

    /// The same thread in another copy of guest memory, to which `moved` takes a host pointer.
    pub(crate) fn copied(&self, moved: impl Fn(*mut u8) -> *mut u8) -> Thread {
        let registers = |old: Registers| Registers { fp: moved(old.fp), sp: moved(old.sp), ..old };
        let end = |end: usize| if end == 0 { 0 } else { moved(std::ptr::without_provenance_mut(end)).addr() };
        let mut detours = self.detours.clone();
        for detour in &mut detours {
            detour.caller = registers(detour.caller);
            detour.end = end(detour.end);
            if let Purpose::Filter(filter) = &mut detour.purpose {
                filter.search.cursor.fp = moved(filter.search.cursor.fp);
            }
        }
        let move_record = |record: CallRecord| CallRecord { caller_fp: moved(record.caller_fp), ..record };
        Thread {
            calls: self.calls.copied(self.calls.capacity(), move_record),
            end: end(self.end),
            registers: registers(self.registers),
            detours,
            segments: self.segments.clone(),
            ..*self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_function_without_code_fits_no_segment() {
        let highest = usize::MAX >> if cfg!(target_pointer_width = "64") { 7 } else { 0 };
        let thread = Thread { end: highest, ..Thread::default() };
        for fp in [0, 4096, highest].map(std::ptr::without_provenance_mut) {
            assert!(!thread.has_room(fp, Function::UNTRANSLATED));
        }
        assert!(thread.has_room(std::ptr::without_provenance_mut(4096), 1 << 30));
    }
}
