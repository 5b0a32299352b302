//! The loop that runs code, and does for it whatever it traps for.
//!
//! Each step gives a [`Flow`]: what to do next, or an error, which is delivered to the guest or ends the call. No step
//! calls the guest. Where guest code is needed, such as a static constructor, it pushes a frame for the loop to run.

use super::polling::Polled;
use super::scheduling::Turn;
use super::unwinder::Unwinder;
use super::{Machine, Outcome, Pause, Transfer};
use crate::context::{Callee, CastKey, DispatchKey, Link, Trap, dead_end};
use crate::memory::bad_address;
use crate::program::{Code, Function};
use crate::store::{Admission, array_too_large};
use crate::thread::{CallTarget, Position, Purpose, Registers, Stance, Thread, Waiting};
use crate::{Program, Raise, Ref, Stop};
use cilvm_ir::{ExceptionKind, NULL_ZONE, NewException, SLOT, static_address};
use cilvm_lower::{CallSizes, FunctionKey, LazyStatic};
use std::sync::Arc;

/// Creating an exception can itself fail, as when no more types can be loaded. This many in a row end the call.
const MAX_FAILURES: u32 = 8;

/// How a run of the current thread ends.
pub(super) enum End {
    Returned,
    Finished(Outcome),
    Paused(Pause),
}

/// What the loop does next.
pub(super) enum Next {
    /// Runs the thread from its registers.
    Run,
    /// The same, unless it has blocked or yielded.
    RunIfAble,
    /// Deals with the trap that the context holds.
    Trapped,
    /// Makes the call that the thread stands after.
    Call(CallTarget),
    Transfer(Transfer),
    End(End),
}

pub(super) type Flow = Result<Next, Raise>;

/// Runs the current call to an end, from `flow` on. Unless it `may_pause`, it sleeps when it can only wait.
pub(super) fn drive(machine: &mut Machine, flow: Flow, may_pause: bool) -> End {
    let program = Arc::clone(&machine.program);
    Driver { machine, program: &program, may_pause }.drive(flow)
}

struct Driver<'a> {
    machine: &'a mut Machine,
    program: &'a Program,
    may_pause: bool,
}

/// For a step that leaves the thread where it cannot go on from: a stop that it meets must end the call.
fn without_pause(raise: Raise) -> Raise {
    if let Raise::Stop(stop) = raise { Raise::Halt(stop) } else { raise }
}

impl<'a> Driver<'a> {
    fn drive(&mut self, mut flow: Flow) -> End {
        let mut failures = 0;
        loop {
            failures += u32::from(matches!(flow, Err(Raise::New(_))));
            flow = match flow {
                Ok(Next::End(end)) => return end,
                Ok(Next::Run) => {
                    failures = 0;
                    // SAFETY: a step that gives `Run` has left the registers at an instruction, or at the dead end.
                    unsafe { self.machine.run_to_trap() };
                    if !std::ptr::eq(self.program, &*self.machine.program) {
                        // A native has given the instance a new generation, which happens only a few times.
                        return drive(self.machine, Ok(Next::Trapped), self.may_pause);
                    }
                    self.handle_trap()
                }
                Ok(Next::RunIfAble) if self.machine.has_given_way() => self.change_turns(),
                Ok(Next::RunIfAble) => Ok(Next::Run),
                Ok(Next::Trapped) => self.handle_trap(),
                Ok(Next::Call(target)) => self.call(target),
                Ok(Next::Transfer(transfer)) => self.transfer(transfer),
                Err(raise @ Raise::New(_)) if failures > MAX_FAILURES => Err(raise.into_stop().into()),
                Err(raise) => self.deliver(raise),
            };
        }
    }

    fn thread(&mut self) -> &mut Thread {
        &mut self.machine.context.thread
    }

    fn handle_trap(&mut self) -> Flow {
        let trap = self.machine.context.trap;
        self.note_position(trap);
        match trap {
            Trap::Next => Ok(Next::Run),
            Trap::Poll | Trap::PollAfterNative => self.poll_if_due(),
            Trap::Refuel => self.poll(),
            Trap::Returned if self.thread().calls.is_empty() => self.finish_thread(),
            Trap::Returned => self.finish_detour(),
            Trap::Step(index) => Ok(Next::End(End::Paused(Pause::Step(index)))),
            Trap::Native => self.native_did_not_finish(),
            Trap::DeadEnd => Err(Stop::Aborted("the class library returned where it must throw".into()).into()),
            // Code raises this only for a length that no array can have.
            Trap::Exception(ExceptionKind::OutOfMemory) => Err(array_too_large()),
            Trap::Exception(kind) => Err(kind.into()),
            Trap::BadAddress(offset) => Err(bad_address(offset.wrapping_add(NULL_ZONE))),
            Trap::BadCast(key) => Err(self.cast_failure(key)),
            Trap::Call(function) => {
                // SAFETY: code names only functions of its own program.
                let id = unsafe { (*function).id };
                self.call(CallTarget::Direct(id))
            }
            Trap::Dispatch(key) => self.call(CallTarget::Indirect(key.selector(), key.subject())),
            Trap::Postponed => {
                let polled = self.machine.postponed.take().expect("a poll that is postponed leaves its outcome")?;
                self.finish_poll(polled)
            }
            Trap::Allocate(bytes) => {
                let polled = self.machine.prepare_allocation(bytes, Some(self.machine.context.thread.registers.fp))?;
                self.finish_poll(polled)
            }
            Trap::Initialize(offset) => self.initialize(offset).map(|()| Next::RunIfAble),
            Trap::Classify(key) => {
                self.machine.classify(key);
                Ok(Next::Run)
            }
        }
    }

    /// Completes the position of the top frame. An instruction that fails or retries has left the address itself.
    fn note_position(&mut self, trap: Trap) {
        let thread = self.thread();
        let ip = thread.registers.ip;
        match trap {
            Trap::Next | Trap::Returned | Trap::DeadEnd | Trap::Postponed => {}
            Trap::Poll => thread.position = Position { ip, stance: Stance::Arriving },
            Trap::PollAfterNative => thread.position = Position::at_call(ip, Stance::Returned),
            Trap::Call(_) | Trap::Dispatch(_) | Trap::Native => {
                thread.position = Position::at_call(ip, Stance::Passing)
            }
            Trap::Step(_) => thread.position = Position { ip: ip.offset(-1), stance: Stance::Before },
            Trap::Allocate(_) | Trap::Initialize(_) | Trap::Classify(_) | Trap::Refuel => {
                thread.position.stance = Stance::Before;
            }
            Trap::Exception(_) | Trap::BadAddress(_) | Trap::BadCast(_) => {
                thread.position.stance = Stance::Throwing;
                thread.registers.ip = dead_end();
            }
        }
    }

    fn deliver(&mut self, raise: Raise) -> Flow {
        let end = match raise {
            Raise::New(exception) => return self.divert(|driver| driver.create_exception(*exception)),
            Raise::Crowded => return Err(ExceptionKind::OutOfMemory.into()),
            Raise::Throw(exception) => return self.divert(|driver| driver.throw(exception, false)),
            Raise::Rethrow(exception) => return self.divert(|driver| driver.throw(exception, true)),
            Raise::Exit(code) => End::Finished(Outcome::Exited(code)),
            Raise::Stop(stop) if stop.is_resumable() => End::Paused(Pause::Stop(stop)),
            Raise::Stop(stop) | Raise::Halt(stop) => End::Finished(Outcome::Stopped(stop, self.machine.backtrace())),
        };
        Ok(Next::End(end))
    }

    fn transfer(&mut self, transfer: Transfer) -> Flow {
        match transfer {
            Transfer::Suspend => Ok(Next::End(End::Paused(Pause::Host))),
            Transfer::ResumeUnwind { exception, target } => {
                self.divert(|driver| driver.unwinder().unwind(exception, target))
            }
            Transfer::ThrowAnnounced { exception, keeps_trace } => {
                self.divert(|driver| driver.unwinder().throw(exception, keeps_trace))
            }
            Transfer::EndFilter { accepts } => self.divert(|driver| driver.unwinder().end_filter(accepts)),
        }
    }

    /// Takes control away from the top frame for good, by a step of throwing an exception.
    fn divert(&mut self, step: impl FnOnce(&mut Self) -> Flow) -> Flow {
        self.thread().registers.ip = dead_end();
        match step(self).map_err(without_pause)? {
            // Handlers and filters are entered from here rather than by a jump, so they are polled here.
            Next::Run => self.poll_if_due(),
            next => Ok(next),
        }
    }

    /// Starts an exception on its way. If the program listens for them, the library announces it and then throws it.
    fn throw(&mut self, exception: Ref, keeps_trace: bool) -> Flow {
        if !self.machine.announces_exceptions || self.thread().calls.is_empty() {
            return self.unwinder().throw(exception, keeps_trace);
        }
        let rooted = self.machine.temporaries.len();
        self.machine.temporaries.push(exception);
        let called = self.call_helper(Purpose::Helper, "AnnounceAndThrow", &[exception.0, keeps_trace.into()]);
        self.machine.temporaries.truncate(rooted);
        called.map(|()| Next::Run)
    }

    fn unwinder(&mut self) -> Unwinder<'_> {
        Unwinder { store: &mut self.machine.store, program: self.program, trace: &mut self.machine.trace }
    }

    fn poll_if_due(&mut self) -> Flow {
        if self.machine.is_time_to_poll() { self.poll() } else { Ok(Next::Run) }
    }

    fn poll(&mut self) -> Flow {
        let polled = self.machine.poll(Some(self.machine.context.thread.registers.fp))?;
        self.finish_poll(polled)
    }

    fn finish_poll(&mut self, polled: Polled) -> Flow {
        match polled {
            Polled::GoOn => Ok(Next::Run),
            Polled::ChangeTurns => self.change_turns(),
            Polled::RunFinalizers => self.call_helper(Purpose::Finalizers, "RunFinalizers", &[]).map(|()| Next::Run),
        }
    }

    /// Runs whichever thread is next, once there is one.
    fn change_turns(&mut self) -> Flow {
        loop {
            match self.machine.turns().next()? {
                Turn::Taken => return Ok(Next::Run),
                Turn::Idle(wait) if self.may_pause => return Ok(Next::End(End::Paused(Pause::Waiting(wait)))),
                Turn::Idle(Some(wait)) => self.machine.turns().sleep(wait)?,
                Turn::Idle(None) => {
                    let seat = self.machine.switcher().take_seat();
                    self.machine.scheduler.mark_running(seat);
                    return self.call_helper(Purpose::Helper, "ReportDeadlock", &[]).map(|()| Next::Run);
                }
            }
        }
    }

    /// For when the bottom frame has returned.
    fn finish_thread(&mut self) -> Flow {
        let Some(guest) = self.machine.current_guest() else { return Ok(Next::End(End::Returned)) };
        self.machine.scheduler.mark_ended(guest);
        self.change_turns()
    }

    /// Makes the call whose instruction has just been read.
    fn call(&mut self, target: CallTarget) -> Flow {
        let translated = self.translate_target(target);
        if matches!(&translated, Err(Raise::Stop(stop)) if stop.is_resumable()) {
            self.thread().waiting = Waiting::Call;
            self.thread().progress.target = Some(target);
        }
        let (function, code) = translated?.with_code();
        self.enter_callee(function, code).map_err(without_pause)?;
        self.poll_if_due()
    }

    fn translate_target(&mut self, target: CallTarget) -> Result<&'a Function, Raise> {
        let (id, expected) = match target {
            CallTarget::Direct(id) => (id, None),
            CallTarget::Indirect(selector, subject) => {
                let (key, sizes) = self.program.linkage().resolve_indirect(selector, subject)?;
                (self.program.function_id(key), Some((DispatchKey::new(selector, subject), sizes)))
            }
        };
        let function = self.program.function(id);
        if function.code().is_none() || expected.is_some() {
            // Loading and translation are free of charge, so that fuel does not depend on them, but obey the deadline.
            self.machine.meter_mut().hasten_poll();
        }
        let code = self.machine.translate(self.program, id)?;
        if let Some((key, sizes)) = expected {
            if !code.fits(sizes) {
                return Err(CallSizes::mismatch().into());
            }
            self.machine.context.callees.insert(key, Callee::of(function));
        }
        Ok(function)
    }

    fn enter_callee(&mut self, function: &Function, code: &Code) -> Result<(), Raise> {
        let store = &mut self.machine.store;
        let thread = &store.context.thread;
        let memory = &store.context.memory;
        let caller = thread.registers;
        // SAFETY: the trap left `ip` after a call instruction.
        let arguments = caller.fp.wrapping_add(unsafe { Link::before(caller.ip) }.base as usize);
        let address = memory.address_of(arguments);
        let fits = |fp| thread.has_room(fp, code.frame_size.into());
        if fits(caller.fp) && thread.function_at(thread.calls.len() - 1).1.is_after_tail_call(caller.ip) {
            store.move_bytes(memory.address_of(caller.fp), address, code.arguments_size.into())?;
            // SAFETY: there is a frame, the caller's, and the function has just been translated.
            unsafe { store.context.thread.calls.replace_function(function) };
            store.stacks().go_to(code, 0, caller.fp);
        } else if fits(arguments) {
            store.stacks().enter(function, code, address, Some((caller.ip, caller.fp)));
        } else {
            let wanted = if thread.is_in_filter() { thread.free_address(memory) } else { u64::MAX };
            let purpose = Purpose::Crossing { result_size: code.result_size };
            let fp = store.stacks().push_detour(purpose, wanted, code.frame_size)?;
            store.stacks().enter(function, code, fp, None);
            store.copy(fp, address, code.arguments_size.into())?;
        }
        Ok(())
    }

    fn finish_detour(&mut self) -> Flow {
        let returned = self.thread().registers;
        let purpose = self.thread().pop_detour();
        let result_size = match purpose {
            Some(Purpose::Crossing { result_size } | Purpose::Watched { result_size }) => result_size,
            Some(Purpose::Initializer(flag)) => {
                self.machine.initializers().end(flag, true);
                return Ok(Next::Run);
            }
            _ => return Ok(Next::Run),
        };
        let Registers { ip, fp, .. } = self.thread().registers;
        // SAFETY: a crossing's caller stands after a call instruction.
        let Link { base, result } = unsafe { Link::before(ip) };
        self.thread().registers = Registers { ip, fp, sp: fp.wrapping_add(base as usize), ..returned };
        self.thread().position.stance = Stance::Returned;
        let memory = &self.machine.context.memory;
        let to = memory.address_of(fp) + u64::from(result);
        let from = memory.address_of(returned.fp);
        self.machine.move_bytes(to, from, result_size.into())?;
        self.machine.meter_mut().notice_returns();
        if let Some(Purpose::Watched { .. }) = purpose {
            return Ok(self.machine.meter().check_clock().map(|()| Next::Run)?);
        }
        self.poll_if_due()
    }

    fn native_did_not_finish(&mut self) -> Flow {
        // SAFETY: the trap left the thread after a call to a native.
        if matches!(self.machine.unfinished, Some(Err(Raise::Crowded))) && unsafe { self.machine.retry_with_room() } {
            self.machine.unfinished = None;
            return self.poll_if_due();
        }
        let outcome = self.machine.unfinished.take().expect("a native that gives no result leaves the reason");
        self.thread().waiting = match &outcome {
            Ok(Transfer::Suspend) => Waiting::Result,
            Err(Raise::Stop(stop)) if stop.is_resumable() => Waiting::Retry,
            _ => Waiting::Nothing,
        };
        let will_retry = self.thread().waiting == Waiting::Retry;
        self.machine.note_progress(will_retry);
        outcome.map(Next::Transfer)
    }

    /// Calls a method of the library's `Runtime` class above the current frame.
    fn call_helper(&mut self, purpose: Purpose, name: &str, arguments: &[u64]) -> Result<(), Raise> {
        // It can fail only if the program has used up the loader's limits, or the library is damaged.
        let (function, code) = self.program.helper(name).map_err(Raise::into_stop)?;
        let store = &mut self.machine.store;
        let wanted = store.context.thread.free_address(&store.context.memory);
        let fp = store.stacks().push_detour(purpose, wanted, code.frame_size)?;
        store.stacks().enter(function, code, fp, None);
        store.write_words(fp, arguments)
    }

    fn create_exception(&mut self, exception: NewException) -> Flow {
        if self.thread().calls.is_empty() {
            return Err(Raise::from(exception).into_stop().into());
        }
        if exception.kind == ExceptionKind::OutOfMemory && exception.message.is_none() {
            return Err(Raise::Throw(self.machine.out_of_memory_exception()?));
        }
        let rooted = self.machine.temporaries.len();
        let called = self.call_raise(exception);
        self.machine.temporaries.truncate(rooted);
        match called {
            Ok(()) => Ok(Next::Run),
            // Trying to create an exception for this failure would fail in the same way, for ever.
            Err(Raise::New(cause)) if cause.message.is_some() => Err(Raise::New(cause).into_stop().into()),
            Err(raise) => Err(raise),
        }
    }

    fn call_raise(&mut self, exception: NewException) -> Result<(), Raise> {
        let mut string = |text: Option<String>| match text {
            Some(text) => self.machine.new_string_from(&text).map(|string| string.0),
            None => Ok(0),
        };
        let arguments = [exception.kind as u64, string(exception.message)?, string(exception.detail)?];
        self.call_helper(Purpose::Helper, "Raise", &arguments)
    }

    /// Fills in a lazy static, or starts the static constructor that will.
    fn initialize(&mut self, offset: u32) -> Result<(), Raise> {
        let store = &mut self.machine.store;
        let slot = static_address(offset);
        let rooted = store.temporaries.len();
        let value = match self.program.linkage().lazy_at(offset) {
            Some(LazyStatic::String(text)) => store.intern_literal(&text)?.0,
            Some(LazyStatic::TypeObject(ty)) => store.type_object(ty)?.0,
            Some(LazyStatic::Data(module)) => store.copy_module_data(module, slot + u64::from(SLOT)).map(|()| 1)?,
            Some(LazyStatic::Initializer(ty)) if let Some(initializer) = self.program.loader().type_initializer(ty) => {
                let arguments = [FunctionKey::Method(initializer).pointer(), ty.number().into(), slot];
                return self.run_initializer(offset, &arguments);
            }
            _ => 1,
        };
        store.temporaries.truncate(rooted);
        store.context.memory.write(slot, value)
    }

    fn run_initializer(&mut self, flag: u32, arguments: &[u64]) -> Result<(), Raise> {
        match self.machine.initializers().admit(flag) {
            Admission::Begin => {
                self.call_helper(Purpose::Initializer(flag), "RunTypeInitializer", arguments)?;
                self.machine.initializers().begin(flag);
                Ok(())
            }
            Admission::Repeat => self.call_helper(Purpose::Helper, "RunTypeInitializer", arguments),
            Admission::Retry => Ok(()),
        }
    }

    fn cast_failure(&self, key: CastKey) -> Raise {
        let loader = self.program.loader();
        let [class, target] =
            [key.class(loader), key.target(loader)].map(|ty| ty.map(|ty| loader.cast_name(ty)).unwrap_or_default());
        Raise::new(ExceptionKind::InvalidCast, format!("Unable to cast object of type '{class}' to type '{target}'."))
    }
}
