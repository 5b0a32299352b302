//! Calls from the host: starting them, and parking and resuming those that pause.

use super::Machine;
use super::driver::End;
use super::thread::{Thread, Waiting};
use crate::program::{LazyStatic, static_address};
use crate::{FunctionId, FunctionKey, Raise, Ref, SLOT, Stop, TraceFrame, invalid_program};

/// How many host functions may be calling the guest again at once. Each takes native stack.
const MAX_REENTRY: usize = 64;
/// Idle stacks kept for later calls.
const MAX_SPARE_THREADS: usize = 4;

/// A paused call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Coroutine {
    index: u32,
    serial: u64,
}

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
    /// With the first word of the result; [`Machine::results`] has a larger one whole. The upper bits of a result
    /// narrower than a word mean nothing.
    Returned(u64),
    /// The exception stays alive until the next call ends.
    Threw(Ref),
    Exited(i32),
    /// With the frames that were running, innermost first.
    Stopped(Stop, Vec<TraceFrame>),
    Paused(Coroutine, Pause),
}

/// How a paused call goes on.
#[derive(Clone, Debug)]
pub enum Resume<'a> {
    /// With the result of the host function that suspended it, a word for each slot; otherwise the words are ignored.
    With(&'a [u64]),
    Raising(Raise),
}

#[derive(Default)]
pub(super) struct Parking {
    slots: Vec<Option<(u64, Box<Thread>)>>,
    free: Vec<u32>,
    next_serial: u64,
    /// Boxed, since they trade places with the parked ones.
    #[allow(clippy::vec_box)]
    spare: Vec<Box<Thread>>,
}

impl Parking {
    pub fn threads(&self) -> impl Iterator<Item = &Thread> {
        self.slots.iter().flatten().map(|slot| &slot.1).chain(&self.spare).map(|thread| &**thread)
    }

    pub fn get(&self, coroutine: Coroutine) -> Option<&Thread> {
        let (serial, thread) = self.slots.get(coroutine.index as usize)?.as_ref()?;
        (*serial == coroutine.serial).then_some(thread)
    }

    pub fn copied(&self, copy: impl Fn(&Thread) -> Thread) -> Parking {
        let slots =
            self.slots.iter().map(|slot| slot.as_ref().map(|(serial, thread)| (*serial, Box::new(copy(thread)))));
        let spare = self.spare.iter().map(|thread| Box::new(copy(thread)));
        Parking {
            slots: slots.collect(),
            free: self.free.clone(),
            next_serial: self.next_serial,
            spare: spare.collect(),
        }
    }

    #[inline]
    fn insert(&mut self, thread: Box<Thread>) -> Coroutine {
        let index = self.free.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() as u32 - 1
        });
        self.next_serial += 1;
        self.slots[index as usize] = Some((self.next_serial, thread));
        Coroutine { index, serial: self.next_serial }
    }

    #[inline]
    fn remove(&mut self, coroutine: Coroutine) -> Option<Box<Thread>> {
        let (_, thread) = self.slots.get_mut(coroutine.index as usize)?.take_if(|slot| slot.0 == coroutine.serial)?;
        self.free.push(coroutine.index);
        Some(thread)
    }
}

impl Machine {
    /// Calls a function with one word for each slot of its arguments, narrow integers extended to 32 bits.
    #[inline]
    pub fn call(&mut self, function: FunctionId, arguments: &[u64]) -> Outcome {
        self.on_idle_thread(|machine| {
            let started = machine.start(function, arguments).or_else(|raise| machine.fail_to_start(raise));
            machine.run(started)
        })
    }

    /// `None` if the coroutine has already been resumed or abandoned.
    #[inline]
    pub fn resume(&mut self, coroutine: Coroutine, how: Resume) -> Option<Outcome> {
        self.parked.get(coroutine)?;
        Some(self.on_idle_thread(|machine| {
            machine.unpark(coroutine);
            let first = match (how, std::mem::take(&mut machine.thread.waiting)) {
                (Resume::Raising(raise), _) => Err(raise),
                (Resume::With(words), Waiting::Result) => machine.supply_result(words),
                (Resume::With(_), Waiting::Retry) => machine.retry_native(),
                (Resume::With(_), Waiting::Nothing) => Ok(()),
            };
            machine.run(first)
        }))
    }

    /// Drops a paused call without running its finally handlers.
    pub fn abandon(&mut self, coroutine: Coroutine) {
        if let Some(thread) = self.parked.remove(coroutine) {
            let current = std::mem::replace(&mut self.thread, *thread);
            self.discard_frames();
            self.heap.external -= std::mem::replace(&mut self.thread, current).cost();
        }
    }

    /// The words of the last result that was larger than one.
    pub fn results(&self) -> &[u64] {
        &self.results
    }

    /// Runs `body` with an empty current thread, setting aside the one whose host function is calling.
    #[inline]
    fn on_idle_thread(&mut self, body: impl FnOnce(&mut Machine) -> Outcome) -> Outcome {
        let is_nested = !self.thread.frames.is_empty();
        if is_nested {
            if self.outer_threads.len() >= MAX_REENTRY {
                return Outcome::Stopped(Stop::StackOverflow, self.backtrace());
            }
            let idle = *self.parked.spare.pop().unwrap_or_default();
            self.outer_threads.push(std::mem::replace(&mut self.thread, idle));
        }
        let outcome = body(self);
        if let Some(outer) = self.outer_threads.pop_if(|_| is_nested) {
            let idle = std::mem::replace(&mut self.thread, outer);
            self.keep_spare(Box::new(idle));
        }
        outcome
    }

    #[inline]
    fn start(&mut self, id: FunctionId, arguments: &[u64]) -> Result<(), Raise> {
        let program = self.shared();
        let function = program.function(id);
        let code = program.code_of(function)?;
        if size_of_val(arguments) != code.arguments_size as usize {
            return Err(invalid_program("the host passes the wrong number of arguments"));
        }
        let fp = match self.thread.segments.first() {
            Some(first) if self.thread.end != 0 && first.end - first.start >= code.frame_size.into() => first.start,
            _ => {
                let fp = self.prepare_segment(0, code.frame_size)?;
                self.use_segment(0, fp).map(|()| fp)?
            }
        };
        self.thread.result_size = code.result_size;
        self.enter(function, code, fp, None);
        self.write_words(fp, arguments)
    }

    /// An exception needs a frame to be created in, so a call that cannot start becomes a call to `Runtime.Raise`.
    #[cold]
    fn fail_to_start(&mut self, raise: Raise) -> Result<(), Raise> {
        let Raise::New(exception) = raise else { return Err(raise) };
        let message = exception.message.map_or(Ok(Ref::NULL), |message| self.new_string_from(&message))?;
        let helper = self.program.function_id(FunctionKey::Method(self.program.runtime_method("Raise")?));
        self.start(helper, &[exception.kind as u64, message.0, 0])
    }

    #[inline]
    fn run(&mut self, first: Result<(), Raise>) -> Outcome {
        if self.outer_threads.is_empty() {
            // What the host allocated is in the frame by now.
            self.temporaries.clear();
        }
        let first = first.and_then(|()| if self.fuel.slice.get() < 0 { self.fuel.next_slice() } else { Ok(()) });
        match self.drive(first) {
            End::Returned => self.take_result(),
            End::Finished(outcome) => {
                self.temporaries.extend(if let Outcome::Threw(exception) = outcome { Some(exception) } else { None });
                self.discard_frames();
                outcome
            }
            End::Paused(pause) => {
                let mut thread = self.parked.spare.pop().unwrap_or_default();
                std::mem::swap(&mut self.thread, &mut thread);
                Outcome::Paused(self.parked.insert(thread), pause)
            }
        }
    }

    #[inline]
    fn take_result(&mut self) -> Outcome {
        let (address, size) = (self.memory.address_of(self.thread.registers.fp), self.thread.result_size);
        if size > SLOT {
            self.results = self.slice::<u64>(crate::Span::new(address, size / SLOT)).unwrap_or_default().to_vec();
        }
        let first = self.memory.read(address).unwrap_or(0);
        self.reset_thread();
        Outcome::Returned(first)
    }

    #[inline]
    fn unpark(&mut self, coroutine: Coroutine) {
        if let Some(mut thread) = self.parked.remove(coroutine) {
            std::mem::swap(&mut self.thread, &mut thread);
            self.keep_spare(thread);
        }
    }

    #[inline]
    fn keep_spare(&mut self, thread: Box<Thread>) {
        match self.parked.spare.len() < MAX_SPARE_THREADS {
            true => self.parked.spare.push(thread),
            false => self.heap.external -= thread.cost(),
        }
    }

    /// A static constructor that is cut short runs again, from its start, when its type is next used.
    #[cold]
    fn discard_frames(&mut self) {
        let (program, loader) = (self.shared(), self.shared().loader());
        let initializer = program.runtime_method("RunTypeInitializer").ok().map(FunctionKey::Method);
        for depth in 1..self.thread.frames.len() {
            if Some(self.thread.function_at(depth - 1).0.key) == initializer
                && let Some(method) = self.thread.function_at(depth).0.key.method()
                && let Some(flag) = program.known_lazy_offset(&LazyStatic::Initializer(loader.method(method).owner))
            {
                let _ = self.memory.write(static_address(flag), 0u64);
            }
        }
        self.reset_thread();
    }
}
