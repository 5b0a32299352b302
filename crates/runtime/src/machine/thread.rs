//! A thread of control: a stack of segments in guest memory, and what the host keeps about its frames.
//!
//! Most frames are pushed by call handlers and return to code. The rest are pushed here, return to the driver, and
//! have a [`Marker`] that says what to do then.

use super::Machine;
use super::frames::{Frame, Frames};
use super::unwind::Search;
use crate::code::{Code, MIN_FRAME};
use crate::exec::{Ip, Registers, driver_return_address};
use crate::memory::Memory;
use crate::program::Function;
use crate::{Raise, Ref, SLOT, Stop};

/// A stack that has served its call is kept for the next, but only one segment of it, no larger than this.
const MAX_KEPT_SEGMENT: u64 = 1 << 20;
/// A coroutine's stack starts this small, since there may be very many.
const COROUTINE_SEGMENT: u64 = 512;
/// In bytes allocated.
const MIN_WIPE_INTERVAL: u64 = 128 << 10;
/// Returning through fewer frames than this takes no time worth a poll.
const DEEP: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Segment {
    /// Guest addresses. The heap cell starts a slot earlier, with a header of 0.
    pub start: u64,
    pub end: u64,
}

#[derive(Clone)]
pub(super) enum Purpose {
    /// A call from guest code, whose frame did not fit where its arguments were, or whose return must poll.
    Crossing { result_size: u32 },
    /// A call that the VM slipped in, after which the caller goes on as if nothing had happened.
    Helper,
    /// The same, for finalizers, whose exceptions are none of the caller's business.
    Finalizers,
    /// A filter, which runs in its owner's frame while the frames above still stand.
    Filter(Box<RunningFilter>),
}

#[derive(Clone)]
pub(super) struct RunningFilter {
    pub search: Search,
    /// The guest address above all frames, where the filter's callees go.
    pub free: u64,
    /// The part of the owner's frame that its callee overlaps and the filter overwrites, with its guest address.
    pub saved: (u64, Vec<u8>),
}

#[derive(Clone)]
pub(super) struct Marker {
    pub purpose: Purpose,
    pub caller: Registers,
    pub site: Ip,
    pub segment: usize,
    pub end: usize,
}

/// What a paused thread must do before it runs on. A whole word: threads are exchanged by words, and reading a word
/// just after writing a byte of it stalls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(usize)]
pub(super) enum Waiting {
    #[default]
    Nothing,
    /// To call again the native that stopped it.
    Retry,
    /// To be given the result of the native that suspended it.
    Result,
}

pub(crate) struct Thread {
    pub frames: Frames,
    /// The host address at which the current segment ends, or 0 in a filter, so that its calls go to the driver.
    pub end: usize,
    pub registers: Registers,
    /// The position that the top frame has reached, for backtraces and handlers.
    pub site: Ip,
    /// In a native: the guest address above its arguments, where the live stack ends.
    pub(super) native_top: Option<u64>,
    pub(super) markers: Vec<Marker>,
    pub(super) segments: Vec<Segment>,
    pub(super) segment: usize,
    pub(super) waiting: Waiting,
    /// Once the heap has handed out this many bytes, the stack is wiped before its next call.
    pub(super) wipe_at: u64,
}

impl Default for Thread {
    fn default() -> Self {
        let registers = Registers::at(driver_return_address(), std::ptr::null_mut(), std::ptr::null_mut());
        let (frames, markers, segments, waiting) = Default::default();
        Thread {
            frames,
            end: 0,
            registers,
            site: registers.ip,
            native_top: None,
            markers,
            segments,
            segment: 0,
            waiting,
            wipe_at: 0,
        }
    }
}

/// A frame, on a walk from the top of a stack to its bottom.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub depth: usize,
    /// How many markers belong to this frame and those below.
    pub markers: usize,
    pub site: Ip,
    pub fp: *mut u8,
}

impl Thread {
    pub(super) fn top(&self) -> Option<Cursor> {
        let depth = self.frames.len().checked_sub(1)?;
        Some(Cursor { depth, markers: self.markers.len(), site: self.site, fp: self.registers.fp })
    }

    /// The bottom frame returns to the driver too, but needs no marker.
    pub(super) fn marker_of(&self, cursor: Cursor) -> Option<&Marker> {
        let is_marked =
            cursor.depth > 0 && self.frames.as_slice()[cursor.depth].return_address == driver_return_address();
        is_marked.then(|| &self.markers[cursor.markers - 1])
    }

    pub(super) fn caller_of(&self, cursor: Cursor) -> Option<Cursor> {
        let (depth, frame) = (cursor.depth.checked_sub(1)?, self.frames.as_slice()[cursor.depth]);
        Some(match self.marker_of(cursor) {
            Some(marker) => Cursor { depth, markers: cursor.markers - 1, site: marker.site, fp: marker.caller.fp },
            None => {
                Cursor { depth, markers: cursor.markers, site: frame.return_address.offset(-1), fp: frame.caller_fp }
            }
        })
    }

    pub(super) fn walk(&self) -> impl Iterator<Item = Cursor> + '_ {
        std::iter::successors(self.top(), |&cursor| self.caller_of(cursor))
    }

    /// The lifetime is that of the machine's program.
    pub(super) fn function_at<'a>(&self, depth: usize) -> (&'a Function, &'a Code) {
        // SAFETY: frames point to functions of the machine's program, which never moves or drops them.
        let function = unsafe { &*self.frames.as_slice()[depth].function };
        (function, function.code().expect("a function is translated before it gets a frame"))
    }

    /// Drops the top marker, and goes back to the frame that it interrupted.
    pub(super) fn pop_marker(&mut self) -> Option<Purpose> {
        let Marker { purpose, caller, site, segment, end } = self.markers.pop()?;
        (self.registers, self.site, self.segment, self.end) = (caller, site, segment, end);
        Some(purpose)
    }

    /// Makes the top frame of a deep stack return to the driver, as if it had crossed into its segment.
    ///
    /// A call pays for all of its callee and a return does not poll, so nothing else would look at the clock on the way
    /// back from a deep recursion. With this done at every poll, one slice of fuel is the most that can pass unseen.
    pub(super) fn return_through_driver(&mut self) {
        let Some(top) = self.top().filter(|&top| top.depth >= DEEP && self.marker_of(top).is_none()) else { return };
        let purpose = Purpose::Crossing { result_size: self.function_at(top.depth).1.result_size };
        let (ip, fp) = self.frames.redirect_return(driver_return_address(), top.fp);
        let (caller, site) = (Registers::at(ip, fp, fp), ip.offset(-1));
        self.markers.push(Marker { purpose, caller, site, segment: self.segment, end: self.end });
    }

    /// The guest address above the top frame.
    pub(super) fn free_address(&self, memory: &Memory) -> u64 {
        match self.markers.last().map(|marker| &marker.purpose) {
            Some(Purpose::Filter(filter)) if self.end == 0 => filter.free,
            _ => memory.address_of(self.registers.fp) + u64::from(self.function_at(self.frames.len() - 1).1.frame_size),
        }
    }

    /// Segments start zeroed, so the last byte that is not shows how far the stack has been.
    pub(super) fn high_water(&self, memory: &Memory) -> u64 {
        let Some((last, full)) = self.segments.split_last() else { return 0 };
        let bytes = memory.range(last.start, last.end - last.start).map_or(&[][..], |range| &memory.all()[range]);
        let used = bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last as u64 + 1);
        full.iter().map(|segment| segment.end - segment.start).sum::<u64>() + used.next_multiple_of(SLOT.into())
    }

    /// The host memory that counts against the limit.
    pub(super) fn cost(&self) -> u64 {
        (self.frames.capacity() * size_of::<Frame>()) as u64
    }
}

impl Machine {
    /// Starts a function at guest address `fp`, which has room for its frame.
    #[inline]
    pub(super) fn enter(&mut self, function: &Function, code: &Code, fp: u64, link: Option<(Ip, *mut u8)>) {
        let fp = self.memory.pointer_to(fp);
        let (return_address, caller_fp) = link.unwrap_or((driver_return_address(), fp));
        // SAFETY: there is room for as many frames as fit in the rest of this segment, and a few more.
        unsafe { self.thread.frames.push(Frame { return_address, caller_fp, function }) };
        self.go_to(code, 0, fp);
    }

    /// Continues at a position with an empty operand stack. It may be any distance from the end, so it pays for all.
    #[inline]
    pub(super) fn go_to(&mut self, code: &Code, position: u32, fp: *mut u8) {
        self.thread.registers = Registers::at(code.at(position), fp, fp.wrapping_add(code.stack_base as usize));
        self.thread.site = self.thread.registers.ip;
        self.fuel.spend(code.size() as u64);
    }

    /// Finds room for a frame at or after `wanted`, in the next segment if need be, and pushes a marker for it.
    pub(super) fn push_marker(&mut self, purpose: Purpose, wanted: u64, frame_size: u32) -> Result<u64, Raise> {
        let Thread { registers: caller, site, segment, end, .. } = self.thread;
        let fits = wanted.saturating_add(frame_size.into()) <= self.thread.segments[segment].end;
        let (index, fp) =
            if fits { (segment, wanted) } else { (segment + 1, self.prepare_segment(segment + 1, frame_size)?) };
        self.use_segment(index, fp)?;
        if self.thread.markers.is_empty() {
            self.thread.markers.reserve_exact(1);
        }
        self.thread.markers.push(Marker { purpose, caller, site, segment, end });
        Ok(fp)
    }

    pub(super) fn use_segment(&mut self, index: usize, from: u64) -> Result<(), Raise> {
        let end = self.thread.segments[index].end;
        let needed = self.thread.frames.len() + ((end - from) / u64::from(MIN_FRAME)) as usize + 2;
        if needed > self.thread.frames.capacity() {
            let capacity = needed + self.thread.markers.len();
            let more = ((capacity - self.thread.frames.capacity()) * size_of::<Frame>()) as u64;
            self.charge_external(more).or(Err(Stop::StackOverflow))?;
            self.thread.frames = self.thread.frames.copied(capacity, |frame| frame);
        }
        (self.thread.segment, self.thread.end) = (index, self.memory.pointer_to(end).addr());
        Ok(())
    }

    /// Makes sure that there is a segment at `index` with room for a frame, and gives its start.
    pub(super) fn prepare_segment(&mut self, index: usize, frame_size: u32) -> Result<u64, Raise> {
        if let Some(segment) =
            self.thread.segments.get(index).filter(|segment| segment.end - segment.start >= frame_size.into())
        {
            return Ok(segment.start);
        }
        self.thread.segments.truncate(index);
        let below = self.thread.segments.iter().map(|segment| segment.end - segment.start).sum::<u64>();
        let (least, most) = (u64::from(frame_size + SLOT), self.settings.limits.max_stack.saturating_sub(below) & !7);
        // Doubling, unless memory is short, in which case a stack should overflow only when little is left.
        let spare = (self.heap.limit.saturating_sub(self.heap.in_use()) / 4) & !7;
        let first = if self.parked.running == 0 { self.settings.first_segment } else { COROUTINE_SEGMENT };
        let size = (2 * below).max(first).min(spare).next_multiple_of(8).max(least).min(most);
        if size < least {
            return Err(Stop::StackOverflow.into());
        }
        let Ref(cell) = self.allocate_cell(size).or(Err(Stop::StackOverflow))?;
        if index == 0 {
            self.schedule_wipe(size);
        }
        self.thread.segments.reserve_exact(1);
        self.thread.segments.push(Segment { start: cell + u64::from(SLOT), end: cell + size });
        Ok(cell + u64::from(SLOT))
    }

    /// Frames are scanned conservatively, so what earlier calls left on a stack could keep their garbage alive. An idle
    /// stack is zeroed when enough has been allocated to matter, and to make the cost of that small.
    pub(super) fn wipe_stack_if_due(&mut self) {
        if self.heap.statistics.allocated < self.thread.wipe_at {
            return;
        }
        let used = self.thread.high_water(&self.memory);
        self.stack_high_water = self.stack_high_water.max(used);
        let Segment { start, end } = self.thread.segments.first().copied().unwrap_or(Segment { start: 0, end: 0 });
        if let Ok(range) = self.memory.range(start, used) {
            self.memory.all_mut()[range].fill(0);
        }
        self.schedule_wipe(end - start);
    }

    fn schedule_wipe(&mut self, stack_size: u64) {
        self.thread.wipe_at = self.heap.statistics.allocated + MIN_WIPE_INTERVAL.max(16 * stack_size);
    }

    /// Empties the current thread for another call.
    #[inline]
    pub(super) fn reset_thread(&mut self) {
        let thread = &mut self.thread;
        thread.frames.truncate(0);
        (thread.native_top, thread.waiting) = (None, Waiting::Nothing);
        if thread.segments.len() > 1 || !thread.markers.is_empty() {
            self.shrink_thread();
        }
    }

    #[cold]
    fn shrink_thread(&mut self) {
        self.stack_high_water = self.stack_high_water.max(self.thread.high_water(&self.memory));
        self.heap.external -= self.thread.cost();
        let kept = self.thread.segments.iter().rfind(|segment| segment.end - segment.start <= MAX_KEPT_SEGMENT);
        self.thread = Thread { segments: kept.copied().into_iter().collect(), ..Thread::default() };
    }
}
