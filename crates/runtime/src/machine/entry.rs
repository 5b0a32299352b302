//! Calls from the host: starting them, and parking and resuming those that pause.
//!
//! A call that returns, and a coroutine that a host function suspends, take paths short enough to inline into the
//! host. Every other ending goes through the driver.

use super::driver::{End, Flow, Next, drive};
use super::{Machine, Transfer};
use crate::context::{Link, NativeOperands, Trap, driver_return_address};
use crate::program::Function;
use crate::thread::{CallRecord, Coroutine, Position, Registers, Stance, Thread, Waiting};
use crate::{FunctionId, Raise, Ref, Stop, Store, TraceFrame, invalid_program};
use std::sync::Arc;
use std::time::Duration;

/// How many host functions may be calling the guest again at once. Each takes native stack.
const MAX_REENTRY: usize = 64;

/// Why a call is paused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pause {
    /// Out of fuel, past the deadline or interrupted.
    Stop(Stop),
    /// A host function gave [`Transfer::Suspend`].
    Host,
    /// A coroutine and all the guest's threads wait: for this long, or with `None` until they are woken.
    Waiting(Option<Duration>),
    /// Before the IL instruction with this index, in a program that steps.
    Step(u32),
}

/// How a call, or one turn of a coroutine, ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// With the first word of the result, whose upper bits mean nothing if the result is narrower.
    Returned(u64),
    /// The exception stays alive until the next call starts.
    Threw(Ref),
    Exited(i32),
    /// With the frames that were running, innermost first.
    Stopped(Stop, Vec<TraceFrame>),
    Paused(Coroutine, Pause),
}

/// A failure before any frame exists, which the guest cannot be given.
impl From<Raise> for Outcome {
    fn from(raise: Raise) -> Outcome {
        let stop = if let Raise::Stop(stop) = raise { stop } else { Stop::Aborted(format!("{raise:?}").into()) };
        Outcome::Stopped(stop, Vec::new())
    }
}

/// How a paused call goes on.
#[derive(Clone, Debug)]
pub enum Resume<'a> {
    /// With the result of the host function that suspended it, a word for each slot; otherwise the words are ignored.
    With(&'a [u64]),
    Raising(Raise),
}

/// The host function whose result a coroutine waits for.
#[derive(Clone, Copy, Debug)]
pub struct Awaited {
    /// An index into [`crate::Linkage::imports`].
    pub import: usize,
    /// The guest address where the result goes.
    pub result: u64,
}

impl Machine {
    /// Calls a function with one word for each slot of its arguments, narrow integers extended to 32 bits.
    pub fn call(&mut self, function: FunctionId, arguments: &[u64]) -> Outcome {
        let pass = |store: &mut Store, address| {
            if size_of_val(arguments) != store.program.translate(function)?.arguments_size as usize {
                return Err(invalid_program("the host passes the wrong number of arguments").into());
            }
            Ok(store.write_words(address, arguments)?)
        };
        match self.call_with(function, pass, |_, outcome| outcome) {
            Ok(result) => Outcome::Returned(self.context.memory.read(result).unwrap_or(0)),
            Err(outcome) => outcome,
        }
    }

    /// Calls a function, and gives the guest address of its result, which is good until the next allocation or call.
    ///
    /// `pass` writes the arguments at the address that it is given. It may allocate, but with only the store it cannot
    /// start another call in the room that was found for this one. `fail` gets any outcome but a return.
    ///
    /// ```compile_fail,E0599
    /// # use cilvm_runtime::*;
    /// fn re_enter(machine: &mut Machine, function: FunctionId) -> Result<u64, Outcome> {
    ///     machine.call_with(function, |lent, _| Err(lent.call(function, &[])), |_, outcome| outcome)
    /// }
    /// ```
    #[inline(always)]
    pub fn call_with<E: From<Raise>>(
        &mut self,
        function: FunctionId,
        pass: impl FnOnce(&mut Store, u64) -> Result<(), E>,
        fail: fn(&mut Machine, Outcome) -> E,
    ) -> Result<u64, E> {
        let callee = self.store.program.function(function);
        let outcome = if let Some(fp) = room_for(&self.store, callee) {
            let callee = std::ptr::from_ref(callee);
            pass(self, fp)?;
            let mut running = Running { machine: self, coroutine: None };
            // SAFETY: the function is this program's, and `room_for` found that its frame fits.
            unsafe { running.run_function(callee, fp) };
            let context = &running.machine.context;
            let is_done = matches!(context.trap, Trap::Returned) && context.thread.calls.is_empty();
            if is_done && context.thread.segments.len() == 1 {
                std::mem::forget(running);
                return Ok(fp);
            }
            running.finish(Ok(Next::Trapped))
        } else {
            Running::call_unprepared(self, function, pass)?
        };
        if let Outcome::Returned(_) = outcome { Ok(self.result_address) } else { Err(fail(self, outcome)) }
    }

    /// Makes a coroutine that has yet to run its first instruction. `pass` is as for [`Machine::call_with`].
    pub fn spawn<E: From<Raise>>(
        &mut self,
        function: FunctionId,
        pass: impl FnOnce(&mut Store, u64) -> Result<(), E>,
    ) -> Result<Arc<Coroutine>, E> {
        let coroutine = self.parked.add();
        Running::begin(self, Some(coroutine), function, pass)?.park();
        self.temporaries.clear();
        Ok(self.parked.hold(coroutine))
    }

    /// `None` unless the coroutine is paused.
    #[inline(always)]
    pub fn resume(&mut self, coroutine: Coroutine, how: Resume) -> Option<Outcome> {
        self.parked.get(coroutine)?;
        let mut running = Running::take_over(self, Some(coroutine));
        let seat = running.thread().seat;
        if let Some(seat) = seat {
            running.machine.switcher().resume_turn(seat, matches!(how, Resume::Raising(_)));
        }
        let waiting = std::mem::take(&mut running.thread().waiting);
        let supplied = match (how, waiting) {
            (Resume::Raising(raise), _) => {
                running.machine.note_progress(false);
                Err(raise)
            }
            // SAFETY: a thread waits for a result only when it stands after a call to a native.
            (Resume::With(words), Waiting::Result) => unsafe { running.supply_result(words) },
            // SAFETY: likewise for a retry.
            (Resume::With(_), Waiting::Retry) if !unsafe { running.machine.retry_native() } => {
                running.machine.context.trap = Trap::Native;
                return Some(running.finish(Ok(Next::Trapped)));
            }
            (Resume::With(_), Waiting::Call) if let Some(target) = running.thread().progress.target.take() => {
                return Some(running.finish(Ok(Next::Call(target))));
            }
            (Resume::With(_), _) => Ok(()),
        };
        if let Err(raise) = supplied.and_then(|()| running.prepare()) {
            return Some(running.finish(Err(raise)));
        }
        if seat.is_some() {
            return Some(running.finish(Ok(Next::RunIfAble)));
        }
        // SAFETY: the thread's registers are as the driver left them when it paused.
        unsafe { running.machine.run_to_trap() };
        if !matches!(running.machine.unfinished, Some(Ok(Transfer::Suspend))) {
            return Some(running.finish(Ok(Next::Trapped)));
        }
        running.machine.unfinished = None;
        running.thread().waiting = Waiting::Result;
        Some(Outcome::Paused(running.park(), Pause::Host))
    }

    /// For what [`Machine::spawn`] gave: `None` unless it is paused in this machine, and then what it waits for, if
    /// anything. Once the last clone of `held` is dropped, the next collection abandons the coroutine.
    #[inline(always)]
    pub fn paused(&self, held: &Arc<Coroutine>) -> Option<Option<Awaited>> {
        let thread = self.parked.held_by(held)?;
        if thread.waiting != Waiting::Result {
            return Some(None);
        }
        let Registers { ip, fp, .. } = thread.registers;
        // SAFETY: a thread waits for a result only when it stands after a call to a native.
        let import = unsafe { NativeOperands::before(ip) }.data as usize;
        // SAFETY: likewise.
        let result = self.context.memory.address_of(fp) + u64::from(unsafe { Link::before(ip) }.result);
        Some(Some(Awaited { import, result }))
    }

    /// Drops a paused call without running its finally handlers.
    pub fn abandon(&mut self, coroutine: Coroutine) {
        self.stacks().abandon(coroutine);
    }

    /// Where the result is, after [`Outcome::Returned`] from a coroutine. It is good until the next allocation or call.
    #[inline]
    pub fn result_address(&self) -> u64 {
        self.result_address
    }
}

/// Where the frame of a function would go, if it is translated and the current thread is idle and has room for it.
#[inline(always)]
fn room_for(store: &Store, function: &Function) -> Option<u64> {
    let thread = &store.context.thread;
    let start = thread.segments.first()?.start;
    let fits = thread.has_room(store.context.memory.pointer_to(start), function.frame_size());
    (fits && thread.calls.is_empty()).then_some(start)
}

/// The call that the current thread is making. It ends when this is dropped, so the machine is sound even after a panic
/// of the host's has unwound through it.
struct Running<'a> {
    machine: &'a mut Machine,
    /// `None` for a call on the machine's own thread.
    coroutine: Option<Coroutine>,
}

impl Drop for Running<'_> {
    #[inline(never)]
    fn drop(&mut self) {
        let store = &mut self.machine.store;
        store.stacks().reset();
        if let Some(coroutine) = self.coroutine {
            store.parked.trade(coroutine, &mut store.context.thread, false);
            store.heap.external -= store.parked.remove(coroutine);
        }
    }
}

impl<'a> Running<'a> {
    /// Makes a coroutine's thread the current one.
    #[inline(always)]
    fn take_over(machine: &'a mut Machine, coroutine: Option<Coroutine>) -> Running<'a> {
        if let Some(coroutine) = coroutine {
            machine.show_frames();
            machine.store.parked.trade(coroutine, &mut machine.store.context.thread, true);
        }
        Running { machine, coroutine }
    }

    /// Sets the call aside, as a coroutine.
    #[inline(always)]
    fn park(self) -> Coroutine {
        let store = &mut self.machine.store;
        let coroutine = self.coroutine.unwrap_or_else(|| store.parked.add());
        store.parked.trade(coroutine, &mut store.context.thread, false);
        std::mem::forget(self);
        coroutine
    }

    #[inline(always)]
    fn thread(&mut self) -> &mut Thread {
        &mut self.machine.context.thread
    }

    /// For the first call of a function, a call that needs a new stack, and a call from a host function.
    #[inline(never)]
    fn call_unprepared<E: From<Raise>>(
        machine: &mut Machine,
        function: FunctionId,
        pass: impl FnOnce(&mut Store, u64) -> Result<(), E>,
    ) -> Result<Outcome, E> {
        let own = (!machine.context.thread.calls.is_empty()).then(|| machine.parked.add());
        let mut running = Running::begin(machine, own, function, pass)?;
        let first = running.prepare().map(|()| Next::Run);
        Ok(running.finish(first))
    }

    /// Pushes the first frame, and has `pass` fill in its arguments.
    fn begin<E: From<Raise>>(
        machine: &'a mut Machine,
        coroutine: Option<Coroutine>,
        function: FunctionId,
        pass: impl FnOnce(&mut Store, u64) -> Result<(), E>,
    ) -> Result<Running<'a>, E> {
        let program = Arc::clone(&machine.program);
        let running = Running::take_over(machine, coroutine);
        let store = &mut running.machine.store;
        let translated = store.translate(&program, function);
        match translated.and_then(|code| store.stacks().start(program.function(function), code)) {
            Ok(fp) => pass(store, fp)?,
            // An exception needs a frame to be created in, so a call that cannot start becomes one to `Runtime.Raise`.
            Err(Raise::New(exception)) => {
                let message = exception.message.map_or(Ok(Ref::NULL), |message| store.new_string_from(&message))?;
                let (helper, code) = program.helper("Raise")?;
                let fp = store.stacks().start(helper, code)?;
                store.write_words(fp, &[exception.kind as u64, message.0, 0])?;
            }
            Err(raise) => return Err(raise.into()),
        }
        Ok(running)
    }

    /// Starts a function as a call instruction would, and runs it until it traps.
    ///
    /// # Safety
    ///
    /// The function must belong to the machine's program, and `room_for` must have given `fp` for it.
    #[inline(always)]
    unsafe fn run_function(&mut self, function: *const Function, fp: u64) {
        // SAFETY: the machine keeps its program alive.
        let callee = unsafe { &*function };
        self.machine.temporaries.clear();
        let context = &mut self.machine.context;
        let fp = context.memory.pointer_to(fp);
        let record = CallRecord { return_address: driver_return_address(), caller_fp: fp, function };
        // SAFETY: the frame fits the first segment, which a thread whose `end` is set has entered.
        unsafe { context.thread.calls.push_unchecked(record) };
        context.thread.registers = Registers::at(callee.entry(), fp, fp.wrapping_add(callee.stack_base() as usize));
        context.meter.notice_clock();
        context.meter.slice.set(context.meter.slice.get() - i64::from(callee.cost()));
        if context.meter.is_poll_due() {
            context.trap = Trap::Poll;
        } else {
            // SAFETY: the registers are set for a frame that has room.
            unsafe { self.machine.run_to_trap() };
        }
    }

    /// Completes the native that suspended the thread.
    ///
    /// # Safety
    ///
    /// The thread must stand after a call to a native.
    #[inline(always)]
    unsafe fn supply_result(&mut self, words: &[u64]) -> Result<(), Raise> {
        let thread = self.thread();
        let Registers { ip, fp, .. } = thread.registers;
        thread.registers.set_result(words.first().copied().unwrap_or(0));
        thread.position = Position::at_call(ip, Stance::Returned);
        // SAFETY: the caller vouches for the instruction.
        let result = self.machine.context.memory.address_of(fp) + u64::from(unsafe { Link::before(ip) }.result);
        self.machine.write_words(result, words)
    }

    /// What comes before the thread's first instruction in this turn.
    #[inline(always)]
    fn prepare(&mut self) -> Result<(), Raise> {
        if self.machine.parked.running > MAX_REENTRY {
            return Err(Stop::StackOverflow.into());
        }
        // What the host allocated is in the frame by now.
        self.machine.temporaries.clear();
        let meter = self.machine.meter_mut();
        meter.notice_clock();
        if meter.is_poll_due() { Ok(meter.poll()?) } else { Ok(()) }
    }

    /// Has the driver take the call from `flow` to its end or its next pause.
    #[inline(never)]
    fn finish(self, flow: Flow) -> Outcome {
        let machine = &mut *self.machine;
        let may_pause = self.coroutine.is_some_and(|coroutine| machine.parked.is_held(coroutine));
        match drive(machine, flow, may_pause) {
            End::Returned => {
                machine.result_address = machine.context.memory.address_of(machine.context.thread.registers.fp);
                Outcome::Returned(machine.context.memory.read(machine.result_address).unwrap_or(0))
            }
            End::Finished(outcome) => {
                machine.switcher().set_atomic(false);
                if let Outcome::Threw(exception) = outcome {
                    machine.temporaries.push(exception);
                }
                outcome
            }
            End::Paused(pause) => {
                machine.switcher().pause_turn();
                Outcome::Paused(self.park(), pause)
            }
        }
    }
}
