//! The loop that runs threaded code, and does for it whatever a handler cannot.

use super::entry::{Awaited, Outcome, Pause};
use super::objects::array_too_large;
use super::thread::{Purpose, Thread, Waiting};
use super::{CastQuestion, Frame, Machine};
use crate::exec::{self, Ip, Link, NativeOperands, Trap, driver_return_address};
use crate::heap::SizeClass;
use crate::ir::Selector;
use crate::memory::{NULL_ZONE, bad_address};
use crate::program::{Function, LazyStatic, static_address};
use crate::{Call, ExceptionKind, FunctionKey, NewException, Raise, SLOT};

/// Creating an exception can itself fail, as when no more types can be loaded. This many in a row end the call.
const MAX_FAILURES: u32 = 8;

/// How a run of the current thread ends.
pub(super) enum End {
    Returned,
    Finished(Outcome),
    Paused(Pause),
}

/// `Some` ends the run.
pub(super) type Flow = Result<Option<End>, Raise>;

impl Machine {
    /// Runs the current thread to an end, from `flow` on.
    pub(super) fn drive(&mut self, mut flow: Flow) -> End {
        let mut failures = 0;
        loop {
            failures += u32::from(matches!(flow, Err(Raise::New(_))));
            flow = match flow {
                Ok(Some(end)) => return end,
                Err(raise @ Raise::New(_)) if failures > MAX_FAILURES => Err(raise.into_stop().into()),
                Err(raise) => self.deliver(raise),
                Ok(None) => {
                    failures = 0;
                    let trap = self.run_to_trap();
                    self.handle(trap)
                }
            };
        }
    }

    #[inline(always)]
    pub(super) fn run_to_trap(&mut self) -> Trap {
        self.fuel.note_native_stack();
        // SAFETY: the registers were left by a handler, or set for a frame that was given room.
        unsafe { exec::run(self) }
    }

    /// Where the frame of a function would go, if it is translated and the current thread is ready and has room for it.
    #[inline(always)]
    pub(super) fn room_for(&self, function: &Function) -> Option<u64> {
        let start = self.thread.segments.first()?.start;
        let fits =
            self.memory.pointer_to(start).addr().saturating_add(function.frame_size() as usize) <= self.thread.end;
        (fits && self.thread.frames.is_empty() && self.heap.statistics.allocated < self.thread.wipe_at).then_some(start)
    }

    /// Starts a function where `room_for` found room, as a call instruction would.
    #[inline(always)]
    pub(super) fn run_function(&mut self, function: &Function, fp: u64) -> Trap {
        let fp = self.memory.pointer_to(fp);
        let sp = fp.wrapping_add(function.stack_base() as usize);
        // SAFETY: a thread whose `end` is set has room for the frames of its segment.
        unsafe { self.thread.frames.push(Frame { return_address: driver_return_address(), caller_fp: fp, function }) };
        self.thread.registers = exec::Registers::at(function.entry(), fp, sp);
        let fuel = self.fuel.slice.get() - i64::from(function.cost());
        self.fuel.slice.set(fuel);
        if fuel < 0 { Trap::Poll } else { self.run_to_trap() }
    }

    pub(super) fn handle(&mut self, trap: Trap) -> Flow {
        let ip = self.thread.registers.ip;
        self.thread.site = match trap {
            Trap::Next | Trap::Poll | Trap::Returned => ip,
            Trap::Call | Trap::Dispatch | Trap::Native | Trap::Step => ip.offset(-1),
            _ => self.thread.site,
        };
        match trap {
            Trap::Next => {}
            Trap::Poll => return self.poll(),
            Trap::Returned if self.thread.frames.is_empty() => return Ok(Some(End::Returned)),
            Trap::Returned => return self.finish_marked_frame(),
            Trap::Step => return Ok(Some(End::Paused(Pause::Step(self.request as u32)))),
            Trap::Native => return self.native_raised(),
            // A handler raises this only for a length that no array can have.
            Trap::Exception(ExceptionKind::OutOfMemory) => return Err(array_too_large()),
            Trap::Exception(kind) => return Err(kind.into()),
            Trap::BadAddress => return Err(bad_address(self.request.wrapping_add(NULL_ZONE))),
            Trap::BadCast => return Err(self.cast_failure(self.request)),
            // SAFETY: the handler stored a function of this machine's program.
            Trap::Call => return self.call_slowly(unsafe { &*self.callee }),
            Trap::Dispatch => {
                let (program, key) = (self.shared(), self.request);
                let function = program.function(program.resolve_indirect(Selector((key >> 32) as u32), key as u32)?);
                self.callees.insert(key, exec::Callee::of(function));
                self.fuel.end_slice();
                return self.call_slowly(function);
            }
            // Nothing may run between making room and using it, so a poll that is due comes first.
            Trap::Allocate if self.fuel.slice.get() < 0 => return self.poll(),
            Trap::Allocate => self.make_room(SizeClass::of(self.request))?,
            Trap::Initialize => self.initialize(self.request as u32)?,
            Trap::Classify => {
                let answer = self.classify(self.request);
                self.casts.insert(self.request, answer);
                self.fuel.notice_clock();
            }
        }
        Ok(None)
    }

    fn deliver(&mut self, raise: Raise) -> Flow {
        let flow = match raise {
            Raise::New(exception) => self.create_exception(*exception),
            Raise::Throw(exception) => self.throw(exception, false),
            Raise::Rethrow(exception) => self.throw(exception, true),
            Raise::ResumeUnwind { exception, target } => self.unwind(exception, target),
            Raise::EndFilter { accepts } => self.end_filter(accepts),
            Raise::Exit(code) => Ok(Some(End::Finished(Outcome::Exited(code)))),
            Raise::Suspend => Ok(Some(End::Paused(Pause::Host))),
            Raise::Stop(stop) if stop.is_resumable() => Ok(Some(End::Paused(Pause::Stop(stop)))),
            Raise::Stop(stop) | Raise::Halt(stop) => Ok(Some(End::Finished(Outcome::Stopped(stop, self.backtrace())))),
        };
        // Handlers and filters are entered from here rather than by a jump, so they are polled here.
        if matches!(flow, Ok(None)) { self.poll_if_due() } else { flow }
    }

    pub(super) fn poll_if_due(&mut self) -> Flow {
        if self.fuel.slice.get() < 0 { self.poll() } else { Ok(None) }
    }

    fn poll(&mut self) -> Flow {
        self.thread.return_through_driver();
        self.fuel.next_slice()?;
        let is_finalizing = || self.thread.markers.iter().any(|marker| matches!(marker.purpose, Purpose::Finalizers));
        if self.tracked.take_finalizer_signal() && !is_finalizing() {
            self.call_helper(Purpose::Finalizers, "RunFinalizers", &[])?;
        }
        Ok(None)
    }

    /// Makes the call whose instruction has just been read.
    fn call_slowly(&mut self, function: &Function) -> Flow {
        if function.code().is_none() {
            // Translation is free of charge, so that fuel does not depend on it, but it must obey the deadline.
            self.fuel.end_slice();
        }
        let (code, caller) = (self.program.code_of(function)?, self.thread.registers);
        // SAFETY: the trap left `ip` after a call instruction.
        let arguments = caller.fp.wrapping_add(unsafe { Link::before(caller.ip) }.base as usize);
        let address = self.memory.address_of(arguments);
        let fits = |fp: *mut u8| fp.addr() + code.frame_size as usize <= self.thread.end;
        if fits(caller.fp) && self.thread.function_at(self.thread.frames.len() - 1).1.is_after_tail_call(caller.ip) {
            self.move_bytes(self.memory.address_of(caller.fp), address, code.arguments_size.into())?;
            // SAFETY: there is a frame, the caller's.
            unsafe { self.thread.frames.replace_function(function) };
            self.go_to(code, 0, caller.fp);
        } else if fits(arguments) {
            self.enter(function, code, address, Some((caller.ip, caller.fp)));
        } else {
            let wanted = if self.thread.end == 0 { self.thread.free_address(&self.memory) } else { u64::MAX };
            let fp = self.push_marker(Purpose::Crossing { result_size: code.result_size }, wanted, code.frame_size)?;
            self.enter(function, code, fp, None);
            self.copy(fp, address, code.arguments_size.into())?;
        }
        self.poll_if_due()
    }

    fn finish_marked_frame(&mut self) -> Flow {
        let returned = self.thread.registers;
        if let Some(Purpose::Crossing { result_size }) = self.thread.pop_marker() {
            let exec::Registers { ip, fp, .. } = self.thread.registers;
            // SAFETY: a crossing's caller stands after a call instruction.
            let Link { base, result } = unsafe { Link::before(ip) };
            self.thread.registers = exec::Registers { ip, fp, sp: fp.wrapping_add(base as usize), ..returned };
            let to = self.memory.address_of(fp) + u64::from(result);
            self.move_bytes(to, self.memory.address_of(returned.fp), result_size.into())?;
            self.thread.site = ip;
            self.fuel.notice_returns();
            return self.poll_if_due();
        }
        Ok(None)
    }

    /// Calls a method of the library's `Runtime` class above the current frame.
    fn call_helper(&mut self, purpose: Purpose, name: &str, arguments: &[u64]) -> Result<(), Raise> {
        let program = self.shared();
        let helper = program.runtime_method(name).and_then(|method| {
            let function = program.function(program.function_id(FunctionKey::Method(method)));
            Ok((function, program.code_of(function)?))
        });
        // It can fail only if the program has used up the loader's limits, or the library is damaged.
        let (function, code) = helper.map_err(Raise::into_stop)?;
        let fp = self.push_marker(purpose, self.thread.free_address(&self.memory), code.frame_size)?;
        self.enter(function, code, fp, None);
        self.write_words(fp, arguments)
    }

    fn create_exception(&mut self, exception: NewException) -> Flow {
        if self.thread.frames.is_empty() {
            return Err(Raise::New(exception.into()).into_stop().into());
        }
        let NewException { kind, message, detail } = exception;
        if kind == ExceptionKind::OutOfMemory && message.is_none() {
            return Err(Raise::Throw(self.out_of_memory_exception()?));
        }
        let rooted = self.temporaries.len();
        let mut text =
            |text: Option<String>| text.map_or(Ok(0), |text| self.new_string_from(&text).map(|string| string.0));
        let arguments = (text(message), text(detail));
        let called = arguments
            .0
            .and_then(|message| self.call_helper(Purpose::Helper, "Raise", &[kind as u64, message, arguments.1?]));
        self.temporaries.truncate(rooted);
        match called {
            Ok(()) => Ok(None),
            // Trying to create an exception for this failure would fail in the same way, for ever.
            Err(Raise::New(cause)) if cause.message.is_some() => Err(Raise::New(cause).into_stop().into()),
            Err(raise) => Err(raise),
        }
    }

    fn initialize(&mut self, offset: u32) -> Result<(), Raise> {
        let (program, slot, rooted) = (self.shared(), static_address(offset), self.temporaries.len());
        let value = match program.lazy_at(offset) {
            Some(LazyStatic::String(text)) => self.intern_literal(&text)?.0,
            Some(LazyStatic::TypeObject(ty)) => self.type_object(ty)?.0,
            Some(LazyStatic::Data(module)) => self.copy_module_data(module, slot + u64::from(SLOT)).map(|()| 1)?,
            Some(LazyStatic::Initializer(ty)) if let Some(initializer) = program.loader().type_initializer(ty) => {
                let arguments = [FunctionKey::Method(initializer).pointer(), ty.number().into(), slot];
                return self.call_helper(Purpose::Helper, "RunTypeInitializer", &arguments);
            }
            _ => 1,
        };
        self.temporaries.truncate(rooted);
        self.memory.write(slot, value)
    }

    fn classify(&self, key: u64) -> bool {
        let (loader, (question, target, class)) = (self.program.loader(), CastQuestion::of_key(key));
        let Some((target, class)) = loader.type_from_number(target).zip(loader.type_from_number(class)) else {
            return false;
        };
        match question {
            CastQuestion::IsInstance => loader.is_assignable(class, target),
            CastQuestion::Unboxes => loader.underlying_type(class) == loader.underlying_type(target),
            CastQuestion::Holds => {
                loader.ty(target).array_element().is_some_and(|element| loader.is_assignable(class, element))
            }
        }
    }

    fn cast_failure(&self, key: u64) -> Raise {
        let (loader, (_, target, class)) = (self.program.loader(), CastQuestion::of_key(key));
        let name = |number| loader.type_from_number(number).map(|ty| loader.cast_name(ty)).unwrap_or_default();
        Raise::new(
            ExceptionKind::InvalidCast,
            format!("Unable to cast object of type '{}' to type '{}'.", name(class), name(target)),
        )
    }

    /// Runs the native of the call instruction that ends at `ip`. `None` if it has suspended or left a `Raise`.
    #[inline(never)]
    pub(crate) unsafe fn call_native(&mut self, ip: Ip, fp: *mut u8) -> Option<u64> {
        // SAFETY: the caller vouches for the instruction.
        let (NativeOperands { native, data, arguments }, link) =
            unsafe { (NativeOperands::before(ip), Link::before(ip)) };
        let (frame, rooted, program) = (self.memory.address_of(fp), self.temporaries.len(), self.shared());
        let (base, result) = (frame + u64::from(link.base), frame + u64::from(link.result));
        (self.thread.registers.fp, self.thread.site) = (fp, ip.offset(-1));
        self.thread.native_top = Some(base + u64::from(arguments));
        let call = &mut Call::new(self, program, base, result, data);
        let outcome = native(call);
        self.thread.native_top = None;
        self.temporaries.truncate(rooted);
        match outcome {
            Ok(bits) => {
                // SAFETY: the encoder leaves a slot of room at a call's result.
                unsafe { fp.add(link.result as usize).cast::<u64>().write_unaligned(bits) };
                Some(bits)
            }
            Err(Raise::Suspend) => None,
            Err(raise) => {
                self.raised = Some(raise);
                None
            }
        }
    }

    /// Calls the host function for an import, or `missing` if there is none.
    #[inline(always)]
    pub(crate) fn call_import(call: &mut Call, missing: crate::NativeFn) -> Result<u64, Raise> {
        let Some(Some(function)) = call.imports.get(call.data() as usize) else {
            return missing(call);
        };
        let function = std::sync::Arc::as_ptr(function);
        // SAFETY: a machine's imports are never replaced, and it outlives its calls. Cloning would cost two atomics.
        unsafe { (*function)(call) }
    }

    fn native_raised(&mut self) -> Flow {
        let raise = self.raised.take().unwrap_or(Raise::Suspend);
        self.thread.waiting = match &raise {
            Raise::Suspend => Waiting::Result,
            Raise::Stop(stop) if stop.is_resumable() => Waiting::Retry,
            _ => Waiting::Nothing,
        };
        Err(raise)
    }

    /// Calls again the native that stopped the current thread.
    pub(super) fn retry_native(&mut self) -> Result<(), Raise> {
        let exec::Registers { ip, fp, .. } = self.thread.registers;
        // SAFETY: a thread waits to retry only when it stands after a call to a native.
        match unsafe { self.call_native(ip, fp) } {
            Some(bits) => self.thread.registers.set_result(bits),
            None => drop(self.native_raised()?),
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn awaited_by(&self, thread: &Thread) -> Option<Awaited> {
        (thread.waiting == Waiting::Result).then(|| {
            let exec::Registers { ip, fp, .. } = thread.registers;
            // SAFETY: a thread waits for a result only when it stands after a call to a native.
            let (operands, link) = unsafe { (NativeOperands::before(ip), Link::before(ip)) };
            Awaited { import: operands.data as usize, result: self.memory.address_of(fp) + u64::from(link.result) }
        })
    }

    /// Completes the native that suspended the current thread.
    #[inline(always)]
    pub(super) fn supply_result(&mut self, words: &[u64]) -> Result<(), Raise> {
        // SAFETY: a thread waits for a result only when it stands after a call to a native.
        let link = unsafe { Link::before(self.thread.registers.ip) };
        self.thread.registers.set_result(words.first().copied().unwrap_or(0));
        self.write_words(self.memory.address_of(self.thread.registers.fp) + u64::from(link.result), words)
    }
}
