//! Changes which thread is current, and keeps that straight when a call pauses, goes on or ends.
//!
//! The slot of a thread static is an ordinary static to code. A switch saves them all in the seat of the thread that
//! leaves and puts back those of the one that comes, so a program with one thread pays nothing for them. The library
//! keeps its own state of each thread in the same way, such as the flag that holds a switch off.
//!
//! A call may pause while a guest thread has the turn. That thread's stack is then parked as the call's, and the
//! statics of the call's own thread are put back for whatever the host does next.

use super::Store;
use crate::thread::{Seat, Thread, Ticket, Waiting};
use crate::{ExceptionKind, Raise, Ref};
use cilvm_ir::static_address;

/// A thread's stack starts with this many bytes, so that few of its calls cross into another segment.
const ROOMY_SEGMENT: u64 = 32 << 10;
/// Once there are this many threads there may be very many, and a stack starts smaller.
const MANY_THREADS: usize = 32;
const SMALL_SEGMENT: u64 = 2 << 10;
/// The bytes of the offset that is saved before each block of thread statics.
const LABEL: usize = size_of::<u64>();

impl Store {
    /// For making, waking and changing threads.
    pub fn switcher(&mut self) -> Switcher<'_> {
        Switcher(self)
    }

    /// Whether the current thread has blocked or yielded, and must not run on.
    #[inline]
    pub(crate) fn has_given_way(&self) -> bool {
        self.context.thread.seat.is_some_and(|seat| !self.scheduler.is_running(seat))
    }

    /// The current seat, if it is a guest thread's.
    pub(crate) fn current_guest(&self) -> Option<Ticket> {
        self.context.thread.seat.filter(|&seat| self.scheduler[seat].is_guest)
    }

    /// Whether the library is in one of its atomic sections.
    pub(crate) fn is_atomic(&self) -> bool {
        self.atomic_flag().is_some_and(|flag| self.context.memory.read::<u8>(flag).is_ok_and(|held| held != 0))
    }

    fn atomic_flag(&self) -> Option<u64> {
        self.program.linkage().atomic_flag().map(static_address)
    }
}

/// A store, seen as the owner of its threads.
pub struct Switcher<'a>(&'a mut Store);

impl Switcher<'_> {
    /// Makes a guest thread that is ready to call the library's `Runtime.RunThread` with an object.
    pub fn spawn(&mut self, thread: Ref) -> Result<Ticket, Raise> {
        let program = std::sync::Arc::clone(&self.0.program);
        let (function, code) = program.helper("RunThread")?;
        // Room for its statics is taken now, while the lack of it can still be an exception.
        let statics_size: usize = program.linkage().thread_static_blocks().map(|block| LABEL + block.len()).sum();
        let cost = Seat::COST + statics_size as u64;
        self.0.charge_external(cost)?;
        let size = if self.0.scheduler.guest_count() < MANY_THREADS { ROOMY_SEGMENT } else { SMALL_SEGMENT };

        // A stack can be built only while it is current. As a coroutine's, it lets the collector see the caller's too.
        self.0.show_frames();
        let coroutine = self.0.parked.add();
        self.0.parked.trade(coroutine, &mut self.0.context.thread, true);
        let started = self.0.stacks().start_with_room(function, code, size);
        let started = started.and_then(|fp| self.0.write_words(fp, &[thread.0]));
        self.0.parked.trade(coroutine, &mut self.0.context.thread, false);
        let stack = self.0.parked.take(coroutine);
        if started.is_err() {
            self.0.heap.external -= cost + stack.cost();
            return Err(ExceptionKind::OutOfMemory.into());
        }
        let ticket = self.0.scheduler.add(Some(stack));
        self.0.scheduler[ticket].statics = vec![0; statics_size];
        Ok(ticket)
    }

    /// Makes a thread ready if it is blocked. False if it is gone.
    pub fn wake(&mut self, ticket: Ticket) -> bool {
        self.0.scheduler.wake(ticket)
    }

    /// The seat of the current stack, which a call is given now if it has none.
    pub(crate) fn take_seat(&mut self) -> Ticket {
        *self.0.context.thread.seat.get_or_insert_with(|| {
            self.0.heap.external += Seat::COST;
            self.0.scheduler.add(None)
        })
    }

    pub(crate) fn set_atomic(&mut self, is_atomic: bool) {
        if let Some(flag) = self.0.atomic_flag() {
            let _ = self.0.context.memory.write(flag, u8::from(is_atomic));
        }
    }

    /// Makes another stack of the same call the current one. A thread that has ended is freed.
    pub(crate) fn switch_to(&mut self, next: Ticket) {
        let current = self.take_seat();
        if next == current {
            return;
        }
        self.exchange_statics(current, next);
        self.0.scheduler[next].call = self.0.scheduler[current].call;
        let mut stack = self.0.scheduler[next].stack.take().expect("only a stack that is at hand is given a turn");
        std::mem::swap(&mut *stack, &mut self.0.context.thread);
        if self.0.scheduler.has_ended(current) {
            self.discard_thread(&stack);
        } else {
            self.0.scheduler[current].stack = Some(stack);
        }
    }

    fn exchange_statics(&mut self, from: Ticket, to: Ticket) {
        let blocks = self.0.program.linkage().thread_static_blocks();
        let memory = self.0.context.memory.all_mut();
        let mut saved = std::mem::take(&mut self.0.scheduler[from].statics);
        let size_before = saved.len();
        saved.clear();
        let restored = &mut self.0.scheduler[to].statics;
        let mut unread = restored.as_slice();
        for block in blocks {
            // Each block is saved after its offset, since one that was laid out while a thread was away is zero for it.
            let label: [u8; LABEL] = (block.start as u64).to_ne_bytes();
            let block = &mut memory[block];
            saved.extend_from_slice(&label);
            saved.extend_from_slice(block);
            match unread.strip_prefix(&label).and_then(|rest| rest.split_at_checked(block.len())) {
                Some((bytes, rest)) => {
                    block.copy_from_slice(bytes);
                    unread = rest;
                }
                None => block.fill(0),
            }
        }
        // The copy is stale from now on, and must keep nothing alive.
        restored.fill(0);
        self.0.heap.external += (saved.len() - size_before) as u64;
        self.0.scheduler[from].statics = saved;
        self.0.scheduler[from].identity = self.0.scheduler.identity;
        self.0.scheduler.identity = self.0.scheduler[to].identity;
        self.0.initializers().show();
    }

    /// Leaves things as the host's next call should find them. The current stack is about to be parked.
    pub(crate) fn pause_turn(&mut self) {
        if self.0.context.thread.seat.is_none() && !self.0.is_atomic() {
            return;
        }
        let current = self.take_seat();
        let call = self.0.scheduler[current].call;
        if current != call {
            self.exchange_statics(current, call);
        }
        self.0.scheduler[call].was_atomic = self.0.is_atomic();
        self.set_atomic(false);
    }

    /// The inverse of [`Switcher::pause_turn`], for the stack that has been made current again.
    /// One that is to throw stops waiting.
    pub(crate) fn resume_turn(&mut self, current: Ticket, throws: bool) {
        if throws {
            self.0.scheduler.mark_running(current);
        }
        let call = self.0.scheduler[current].call;
        self.set_atomic(self.0.scheduler[call].was_atomic);
        if current != call {
            self.exchange_statics(call, current);
        }
    }

    /// For a call that ends. If that is the doing of a guest thread, the thread ends with it.
    #[cold]
    pub(crate) fn vacate_seat(&mut self, current: Ticket) {
        let call = self.0.scheduler[current].call;
        self.0.scheduler.mark_ended(current);
        self.switch_to(call);
        self.free_seat(call);
        self.0.context.thread.seat = None;
        self.set_atomic(false);
    }

    /// Frees the stack of a paused call. If it is a guest thread's, it is the call's own that is freed, and the thread
    /// goes on later, unless it is in the midst of a native.
    pub(crate) fn abandon_stack(&mut self, stack: Box<Thread>) {
        let Some(guest) = stack.seat.filter(|&seat| self.0.scheduler[seat].is_guest) else {
            return self.discard_thread(&stack);
        };
        let call = self.0.scheduler[guest].call;
        let own =
            self.0.scheduler[call].stack.take().expect("a call's stack is in its seat while a guest has the turn");
        self.discard_thread(&own);
        if stack.waiting == Waiting::Nothing {
            self.0.scheduler.take_back(guest, stack);
        } else {
            self.discard_thread(&stack);
        }
    }

    fn discard_thread(&mut self, stack: &Thread) {
        for flag in stack.initializers() {
            self.0.initializers().end(flag, false);
        }
        self.0.heap.external -= stack.cost();
        if let Some(seat) = stack.seat {
            self.free_seat(seat);
        }
    }

    fn free_seat(&mut self, ticket: Ticket) {
        self.0.heap.external -= Seat::COST + self.0.scheduler.remove(ticket).statics.len() as u64;
    }
}
