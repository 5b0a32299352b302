//! The loop that runs threaded code, and does for it whatever a handler cannot.

use super::entry::{Outcome, Pause};
use super::thread::{Purpose, Waiting};
use super::{CastQuestion, Machine};
use crate::exec::{self, Ip, Link, NativeOperands, Trap};
use crate::heap::SizeClass;
use crate::ir::Selector;
use crate::memory::{NULL_ZONE, bad_address};
use crate::program::{Function, LazyStatic, static_address};
use crate::{Call, ExceptionKind, FunctionKey, NewException, Raise, SLOT, Stop};

/// How a run of the current thread ends.
pub(super) enum End {
    Returned,
    Finished(Outcome),
    Paused(Pause),
}

/// `Some` ends the run.
pub(super) type Flow = Result<Option<End>, Raise>;

impl Machine {
    /// Runs the current thread from its registers, after raising `first` in it.
    #[inline]
    pub(super) fn drive(&mut self, first: Result<(), Raise>) -> End {
        self.fuel.note_native_stack();
        let mut flow = first.map(|()| None);
        loop {
            flow = match flow {
                Ok(Some(end)) => return end,
                Err(raise) => self.deliver(raise),
                // SAFETY: the registers were left by a handler, or set by `go_to` for a frame that was given room.
                Ok(None) => match unsafe { exec::run(self) } {
                    Trap::Returned if self.thread.frames.is_empty() => return End::Returned,
                    trap => self.handle(trap),
                },
            };
        }
    }

    fn handle(&mut self, trap: Trap) -> Flow {
        let ip = self.thread.registers.ip;
        self.thread.site = match trap {
            Trap::Allocate | Trap::Initialize | Trap::Classify => self.thread.site,
            Trap::Call | Trap::Dispatch | Trap::Native | Trap::Step => ip.offset(-1),
            _ => ip,
        };
        match trap {
            Trap::Next => {}
            Trap::Poll => return self.poll(),
            Trap::Returned => return self.finish_marked_frame(),
            Trap::Step => return Ok(Some(End::Paused(Pause::Step(self.request as u32)))),
            Trap::Native => return self.native_raised(),
            Trap::Exception(kind) => return Err(kind.into()),
            Trap::BadAddress => return Err(bad_address(self.thread.registers.acc.wrapping_add(NULL_ZONE))),
            Trap::BadCast => return Err(self.cast_failure(self.request)),
            // SAFETY: the handler stored a function of this machine's program.
            Trap::Call => return self.call_slowly(unsafe { &*self.callee }),
            Trap::Dispatch => {
                let (program, key) = (self.shared(), self.request);
                let function = program.function(program.resolve_indirect(Selector((key >> 32) as u32), key as u32)?);
                self.callees.insert(key, function);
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
            Raise::Stop(stop) => Ok(Some(End::Finished(Outcome::Stopped(stop, self.backtrace())))),
        };
        // Handlers and filters are entered from here rather than by a jump, so they are polled here.
        if matches!(flow, Ok(None)) { self.poll_if_due() } else { flow }
    }

    pub(super) fn poll_if_due(&mut self) -> Flow {
        if self.fuel.slice.get() < 0 { self.poll() } else { Ok(None) }
    }

    fn poll(&mut self) -> Flow {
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
        if arguments.addr() + code.frame_size as usize <= self.thread.end {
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
        let (function, code) =
            helper.map_err(|cause| Stop::Aborted(format!("the class library is damaged: {cause:?}").into()))?;
        let fp = self.push_marker(purpose, self.thread.free_address(&self.memory), code.frame_size)?;
        self.enter(function, code, fp, None);
        self.write_words(fp, arguments)
    }

    fn create_exception(&mut self, exception: NewException) -> Flow {
        let NewException { kind, message, detail } = exception;
        if self.thread.frames.is_empty() {
            return Err(Stop::Aborted(message.unwrap_or_else(|| format!("{kind:?}")).into()).into());
        }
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
        called.map(|()| None)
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
        let name = |number| loader.type_from_number(number).map(|ty| loader.type_name(ty)).unwrap_or_default();
        Raise::new(
            ExceptionKind::InvalidCast,
            format!("Unable to cast object of type '{}' to type '{}'.", name(class), name(target)),
        )
    }

    /// Runs the native of the call instruction that ends at `ip`. `None` if it has left a `Raise`.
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
            Err(raise) => {
                self.raised = Some(raise);
                None
            }
        }
    }

    /// Calls the host function for an import.
    #[inline]
    pub(crate) fn call_import(call: &mut Call) -> Option<Result<u64, Raise>> {
        let function = std::sync::Arc::as_ptr(call.imports.get(call.data() as usize)?.as_ref()?);
        // SAFETY: a machine's imports are never replaced, and it outlives its calls. Cloning would cost two atomics.
        Some(unsafe { (*function)(call) })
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

    /// Completes the native that suspended the current thread.
    pub(super) fn supply_result(&mut self, words: &[u64]) -> Result<(), Raise> {
        // SAFETY: a thread waits for a result only when it stands after a call to a native.
        let link = unsafe { Link::before(self.thread.registers.ip) };
        self.thread.registers.set_result(words.first().copied().unwrap_or(0));
        self.write_words(self.memory.address_of(self.thread.registers.fp) + u64::from(link.result), words)
    }
}
