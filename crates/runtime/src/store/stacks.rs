//! Gives the current thread room for frames, pushes those that the driver makes, and clears up after calls.
//!
//! A stack is a list of segments, which are untyped objects of the heap. Each is twice the size of those before it together.

use super::Store;
use crate::context::driver_return_address;
use crate::program::{Code, Function, Ip};
use crate::thread::{CallRecord, Coroutine, Detour, Position, Purpose, Registers, Segment, Stance, Thread, Waiting};
use crate::{Raise, Ref, Stop};
use cilvm_ir::{MIN_FRAME, SLOT};

/// A stack that has served its call is kept for the next, but only one segment of it, no larger than this.
const MAX_KEPT_SEGMENT: u64 = 1 << 20;
/// A coroutine's stack starts this small, since there may be very many.
const COROUTINE_SEGMENT: u64 = 512;
/// Returning through fewer frames than this takes no time worth a poll.
const DEEP: usize = 64;

/// A store, seen as the owner of its threads' stacks.
pub(crate) struct Stacks<'a>(pub(super) &'a mut Store);

impl Stacks<'_> {
    fn thread(&mut self) -> &mut Thread {
        &mut self.0.context.thread
    }

    /// Pushes the first frame of the current thread, and gives its address.
    pub fn start(&mut self, function: &Function, code: &Code) -> Result<u64, Raise> {
        let is_main = self.0.parked.running == 0;
        self.start_with_room(function, code, if is_main { self.0.settings.first_segment } else { COROUTINE_SEGMENT })
    }

    /// The same, with a first segment of this many bytes if there is none yet.
    pub fn start_with_room(&mut self, function: &Function, code: &Code, size: u64) -> Result<u64, Raise> {
        let fp = self.prepare_segment(0, code.frame_size, size)?;
        self.use_segment(0, fp)?;
        self.enter(function, code, fp, None);
        Ok(fp)
    }

    /// Starts a function at guest address `fp`, which has room for its frame. Without a `link` to a return address and
    /// a caller's frame, it returns to the driver.
    #[inline]
    pub fn enter(&mut self, function: &Function, code: &Code, fp: u64, link: Option<(Ip, *mut u8)>) {
        let fp = self.0.context.memory.pointer_to(fp);
        let (return_address, caller_fp) = link.unwrap_or((driver_return_address(), fp));
        self.thread().calls.push(CallRecord { return_address, caller_fp, function });
        self.go_to(code, 0, fp);
    }

    /// Continues at a position with an empty operand stack. It may be any distance from the end, so it pays for all.
    #[inline]
    pub fn go_to(&mut self, code: &Code, position: u32, fp: *mut u8) {
        let ip = code.at(position);
        self.thread().registers = Registers::at(ip, fp, fp.wrapping_add(code.stack_base as usize));
        self.thread().position = Position { ip, stance: Stance::Arriving };
        self.0.meter().spend(code.cost.into());
    }

    /// Finds room for a frame at or after `wanted`, in the next segment if need be, and pushes a detour for it.
    pub fn push_detour(&mut self, purpose: Purpose, wanted: u64, frame_size: u32) -> Result<u64, Raise> {
        let Thread { registers: caller, mut position, segment, end, .. } = *self.thread();
        let fits = wanted.saturating_add(frame_size.into()) <= self.thread().segments[segment].end;
        let fp = if fits { wanted } else { self.prepare_segment(segment + 1, frame_size, 0)? };
        self.use_segment(if fits { segment } else { segment + 1 }, fp)?;
        if let Purpose::Crossing { .. } = purpose {
            position.stance = Stance::Waiting;
        }
        let thread = self.thread();
        if thread.detours.is_empty() {
            thread.detours.reserve_exact(1);
        }
        thread.detours.push(Detour { purpose, caller, position, segment, end, depth: thread.calls.len() });
        Ok(fp)
    }

    /// Makes the top frame of a deep stack return to the driver, as if it had crossed into its segment.
    ///
    /// A call pays for all of its callee and a return does not poll, so nothing else would look at the clock on the way
    /// back from a deep recursion. With this done at every poll, one slice of fuel is the most that can pass unseen.
    /// `fp` is that frame's.
    pub fn return_through_driver(&mut self, fp: *mut u8) {
        let thread = self.thread();
        let Some(top) = thread.top().filter(|&top| top.depth >= DEEP && thread.detour_of(top).is_none()) else {
            return;
        };
        let purpose = Purpose::Watched { result_size: thread.function_at(top.depth).1.result_size };
        let (ip, fp) = thread.calls.redirect_return(driver_return_address(), fp);
        thread.detours.push(Detour {
            purpose,
            caller: Registers::at(ip, fp, fp),
            position: Position::at_call(ip, Stance::Waiting),
            segment: thread.segment,
            end: thread.end,
            depth: top.depth,
        });
    }

    /// Moves into a segment, with room in the control stack for as many frames as fit after `from`, and a few more.
    fn use_segment(&mut self, index: usize, from: u64) -> Result<(), Raise> {
        let thread = &self.0.context.thread;
        let end = thread.segments[index].end;
        let needed = thread.calls.len() + ((end - from) / u64::from(MIN_FRAME)) as usize + 2;
        if needed > thread.calls.capacity() {
            // How many frames are watched depends on what has been compiled, which the charge must not show.
            let detours = thread.detours.iter().filter(|detour| !matches!(detour.purpose, Purpose::Watched { .. }));
            let capacity = needed + detours.count();
            let more = ((capacity - thread.calls.capacity()) * size_of::<CallRecord>()) as u64;
            self.0.charge_external(more).map_err(Raise::into_stack_overflow)?;
            self.thread().calls.grow_to(capacity);
        }
        self.thread().segment = index;
        self.thread().end = self.0.context.memory.pointer_to(end).addr();
        Ok(())
    }

    /// Makes sure that there is a segment at `index` with room for a frame, and gives its start.
    fn prepare_segment(&mut self, index: usize, frame_size: u32, first: u64) -> Result<u64, Raise> {
        let segments = &mut self.thread().segments;
        if let Some(segment) = segments.get(index).filter(|segment| segment.size() >= frame_size.into()) {
            return Ok(segment.start);
        }
        segments.truncate(index);
        let below: u64 = segments.iter().map(|segment| segment.size()).sum();
        let store = &mut *self.0;
        let least = u64::from(frame_size + SLOT);
        let most = store.settings.limits.max_stack.saturating_sub(below) & !7;
        // Doubling, unless memory is short, in which case a stack should overflow only when little is left.
        let spare = (store.heap.limit.saturating_sub(store.heap.in_use()) / 4) & !7;

        let size = (2 * below).max(first).min(spare).max(least).next_multiple_of(8).min(most);
        if size < least {
            return Err(Stop::StackOverflow.into());
        }
        let words = u32::try_from(size / u64::from(SLOT) - 1).or(Err(Stop::StackOverflow))?;
        let Ref(cell) = store.allocate_bytes([0, words], size).map_err(Raise::into_stack_overflow)?;
        let segment = Segment { start: cell + u64::from(SLOT), end: cell + size };
        self.thread().segments.reserve_exact(1);
        self.thread().segments.push(segment);
        Ok(segment.start)
    }

    /// Drops the frames of the current thread, and makes it ready for another call.
    #[inline]
    pub fn reset(&mut self) {
        if let Some(seat) = self.thread().seat {
            self.0.switcher().vacate_seat(seat);
        }
        if !self.thread().detours.is_empty() {
            self.cut_initializers_short();
        }
        let thread = self.thread();
        thread.calls.truncate(0);
        thread.waiting = Waiting::Nothing;
        thread.progress = Default::default();
        if thread.segments.len() > 1 || !thread.detours.is_empty() {
            self.shrink();
        }
    }

    #[cold]
    fn shrink(&mut self) {
        let Store { context, heap, stack_high_water, .. } = &mut *self.0;
        *stack_high_water = (*stack_high_water).max(context.thread.high_water(&context.memory));
        heap.external -= context.thread.cost();
        let kept = context.thread.segments.iter().rfind(|segment| segment.size() <= MAX_KEPT_SEGMENT);
        context.thread = Thread { segments: kept.copied().into_iter().collect(), ..Thread::default() };
    }

    /// Drops a paused call without running its finally handlers.
    pub fn abandon(&mut self, coroutine: Coroutine) {
        if let Some(thread) = self.0.parked.get(coroutine) {
            self.0.stack_high_water = self.0.stack_high_water.max(thread.high_water(&self.0.context.memory));
            let stack = self.0.parked.take(coroutine);
            self.0.switcher().abandon_stack(stack);
        }
    }

    #[cold]
    fn cut_initializers_short(&mut self) {
        for flag in self.thread().initializers().collect::<Vec<_>>() {
            self.0.initializers().end(flag, false);
        }
    }
}
