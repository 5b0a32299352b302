//! Calls from the host: starting them, and parking and resuming those that pause.
//!
//! A call that returns, and a coroutine that a host function suspends, take paths short enough to inline into the
//! host. Every other ending goes through the driver.

use super::driver::{End, Flow};
use super::thread::{Thread, Waiting};
use super::{Coroutine, Machine};
use crate::exec::Trap;
use crate::program::{Function, LazyStatic, static_address};
use crate::{FunctionId, FunctionKey, Raise, Ref, Stop, TraceFrame, invalid_program};
use std::sync::Arc;

/// How many host functions may be calling the guest again at once. Each takes native stack.
const MAX_REENTRY: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pause {
    /// Out of fuel, past the deadline or interrupted.
    Stop(Stop),
    /// A host function raised [`Raise::Suspend`].
    Host,
    /// Before the IL instruction with this index, in a program that steps.
    Step(u32),
}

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
    /// An index into [`crate::Program::imports`].
    pub import: usize,
    /// The guest address where the result goes.
    pub result: u64,
}

/// Ends the current call when dropped. So the machine is sound even after a panic of the host's has unwound through it.
struct Running<'a>(&'a mut Machine, Option<Coroutine>);

impl Drop for Running<'_> {
    #[inline(never)]
    fn drop(&mut self) {
        let Running(machine, coroutine) = self;
        machine.discard_frames();
        if let Some(coroutine) = *coroutine {
            machine.parked.trade(coroutine, &mut machine.thread, false);
            machine.heap.external -= machine.parked.remove(coroutine);
        }
    }
}

impl Machine {
    /// Calls a function with one word for each slot of its arguments, narrow integers extended to 32 bits.
    pub fn call(&mut self, function: FunctionId, arguments: &[u64]) -> Outcome {
        let pass = |machine: &mut Machine, address| {
            if size_of_val(arguments) != machine.program.translate(function)?.arguments_size as usize {
                return Err(invalid_program("the host passes the wrong number of arguments").into());
            }
            Ok(machine.write_words(address, arguments)?)
        };
        match self.call_with(function, pass, |_, outcome| outcome) {
            Ok(result) => Outcome::Returned(self.memory.read(result).unwrap_or(0)),
            Err(outcome) => outcome,
        }
    }

    /// Calls a function, and gives the guest address of its result, which is good until the next allocation or call.
    /// `pass` writes the arguments at the address that it is given, and may allocate. `fail` gets any other outcome.
    #[inline(always)]
    pub fn call_with<E: From<Raise>>(
        &mut self,
        function: FunctionId,
        pass: impl FnOnce(&mut Machine, u64) -> Result<(), E>,
        fail: fn(&mut Machine, Outcome) -> E,
    ) -> Result<u64, E> {
        let function = self.shared().function(function);
        let outcome = if let Some(fp) = self.room_for(function) {
            pass(self, fp)?;
            self.temporaries.clear();
            self.fuel.notice_clock();
            let running = Running(self, None);
            let (trap, thread) = (running.0.run_function(function, fp), &running.0.thread);
            if trap == Trap::Returned && thread.frames.is_empty() && thread.segments.len() == 1 {
                std::mem::forget(running);
                return Ok(fp);
            }
            running.finish_trap(trap)
        } else {
            self.call_unprepared(function, pass)?
        };
        if let Outcome::Returned(_) = outcome { Ok(self.result_address) } else { Err(fail(self, outcome)) }
    }

    /// For the first call of a function, a call that needs a new stack, and a call from a host function.
    #[inline(never)]
    fn call_unprepared<E: From<Raise>>(
        &mut self,
        function: &Function,
        pass: impl FnOnce(&mut Machine, u64) -> Result<(), E>,
    ) -> Result<Outcome, E> {
        let own = (!self.thread.frames.is_empty()).then(|| self.parked.add());
        let running = self.begin(own, function, pass)?;
        let first = running.0.before_running();
        Ok(running.finish(first))
    }

    /// Makes a coroutine that has yet to run its first instruction. `pass` is as for [`Machine::call_with`].
    pub fn spawn<E: From<Raise>>(
        &mut self,
        function: FunctionId,
        pass: impl FnOnce(&mut Machine, u64) -> Result<(), E>,
    ) -> Result<Arc<Coroutine>, E> {
        let coroutine = self.parked.add();
        std::mem::forget(self.begin(Some(coroutine), self.shared().function(function), pass)?);
        self.parked.trade(coroutine, &mut self.thread, false);
        self.temporaries.clear();
        Ok(self.parked.hold(coroutine))
    }

    fn begin<E: From<Raise>>(
        &mut self,
        own: Option<Coroutine>,
        function: &Function,
        pass: impl FnOnce(&mut Machine, u64) -> Result<(), E>,
    ) -> Result<Running<'_>, E> {
        if let Some(coroutine) = own {
            self.parked.trade(coroutine, &mut self.thread, true);
        }
        let running = Running(self, own);
        match running.0.start(function) {
            Ok(fp) => pass(running.0, fp)?,
            Err(raise) => running.0.fail_to_start(raise)?,
        }
        Ok(running)
    }

    /// `None` unless the coroutine is paused.
    #[inline(always)]
    pub fn resume(&mut self, coroutine: Coroutine, how: Resume) -> Option<Outcome> {
        self.parked.get(coroutine)?;
        self.parked.trade(coroutine, &mut self.thread, true);
        let running = Running(self, Some(coroutine));
        let machine = &mut *running.0;
        let supplied = match (how, std::mem::take(&mut machine.thread.waiting)) {
            (Resume::Raising(raise), _) => Err(raise),
            (Resume::With(words), Waiting::Result) => machine.supply_result(words),
            (Resume::With(_), Waiting::Retry) => machine.retry_native(),
            (Resume::With(_), Waiting::Nothing) => Ok(()),
        };
        if let Err(raise) = supplied.and_then(|()| machine.before_running()) {
            return Some(running.finish(Err(raise)));
        }
        let trap = machine.run_to_trap();
        if trap != Trap::Native || machine.raised.is_some() {
            return Some(running.finish_trap(trap));
        }
        std::mem::forget(running);
        self.thread.waiting = Waiting::Result;
        self.parked.trade(coroutine, &mut self.thread, false);
        Some(Outcome::Paused(coroutine, Pause::Host))
    }

    /// For what [`Machine::spawn`] gave: `None` unless it is paused in this machine, and then what it waits for, if
    /// anything. Once the last clone of `held` is dropped, the next collection abandons the coroutine.
    #[inline(always)]
    pub fn paused(&self, held: &Arc<Coroutine>) -> Option<Option<Awaited>> {
        self.parked.held_by(held).map(|thread| self.awaited_by(thread))
    }

    /// Drops a paused call without running its finally handlers.
    pub fn abandon(&mut self, coroutine: Coroutine) {
        if let Some(thread) = self.parked.get(coroutine) {
            self.forget_initializers(self.started_initializers(thread));
            self.heap.external -= self.parked.remove(coroutine);
        }
    }

    /// Where the result is, after [`Outcome::Returned`] from a coroutine. It is good until the next allocation or call.
    #[inline]
    pub fn result_address(&self) -> u64 {
        self.result_address
    }

    fn returned(&mut self) -> Outcome {
        self.result_address = self.memory.address_of(self.thread.registers.fp);
        Outcome::Returned(self.memory.read(self.result_address).unwrap_or(0))
    }

    /// Pushes the first frame of the current thread, and gives its address.
    fn start(&mut self, function: &Function) -> Result<u64, Raise> {
        let code = self.program.code_of(function)?;
        self.wipe_stack_if_due();
        let fp = self.prepare_segment(0, code.frame_size)?;
        self.use_segment(0, fp)?;
        self.enter(function, code, fp, None);
        Ok(fp)
    }

    /// An exception needs a frame to be created in, so a call that cannot start becomes a call to `Runtime.Raise`.
    #[cold]
    fn fail_to_start(&mut self, raise: Raise) -> Result<(), Raise> {
        let Raise::New(exception) = raise else { return Err(raise) };
        let message = exception.message.map_or(Ok(Ref::NULL), |message| self.new_string_from(&message))?;
        let helper = self.program.function_id(FunctionKey::Method(self.program.runtime_method("Raise")?));
        let fp = self.start(self.shared().function(helper))?;
        self.write_words(fp, &[exception.kind as u64, message.0, 0])
    }

    #[inline(always)]
    fn before_running(&mut self) -> Result<(), Raise> {
        if self.parked.running > MAX_REENTRY {
            return Err(Stop::StackOverflow.into());
        }
        // What the host allocated is in the frame by now.
        self.temporaries.clear();
        self.fuel.notice_clock();
        if self.fuel.slice.get() < 0 { self.fuel.next_slice() } else { Ok(()) }
    }

    fn discard_frames(&mut self) {
        self.forget_initializers(self.started_initializers(&self.thread));
        self.reset_thread();
    }

    /// The flags of the static constructors that a thread is running.
    fn started_initializers(&self, thread: &Thread) -> Vec<u32> {
        if thread.markers.is_empty() {
            return Vec::new();
        }
        let (program, loader) = (&self.program, self.program.loader());
        let runner = program.runtime_method("RunTypeInitializer").ok().map(FunctionKey::Method);
        let key_at = |depth| thread.function_at(depth).0.key;
        (1..thread.frames.len())
            .filter(|&depth| Some(key_at(depth - 1)) == runner)
            .filter_map(|depth| key_at(depth).method().filter(|&method| loader.is_named(method, ".cctor")))
            .filter_map(|method| program.known_lazy_offset(&LazyStatic::Initializer(loader.method(method).owner)))
            .collect()
    }

    /// A static constructor that is cut short runs again, from its start, when its type is next used.
    fn forget_initializers(&mut self, flags: Vec<u32>) {
        for flag in flags {
            let _ = self.memory.write(static_address(flag), 0u64);
        }
    }
}

impl Running<'_> {
    #[inline(never)]
    fn finish_trap(self, trap: Trap) -> Outcome {
        let flow = self.0.handle(trap);
        self.finish_flow(flow)
    }

    #[inline(never)]
    fn finish(self, first: Result<(), Raise>) -> Outcome {
        self.finish_flow(first.map(|()| None))
    }

    fn finish_flow(self, flow: Flow) -> Outcome {
        let machine = &mut *self.0;
        match machine.drive(flow) {
            End::Returned => machine.returned(),
            End::Finished(outcome) => {
                machine.temporaries.extend(if let Outcome::Threw(thrown) = outcome { Some(thrown) } else { None });
                outcome
            }
            End::Paused(pause) => {
                let coroutine = self.1.unwrap_or_else(|| machine.parked.add());
                machine.parked.trade(coroutine, &mut machine.thread, false);
                std::mem::forget(self);
                Outcome::Paused(coroutine, pause)
            }
        }
    }
}
