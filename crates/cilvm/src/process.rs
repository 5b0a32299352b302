//! Running a program as .NET runs a process: `Main` with its arguments, then the exit handlers.

use crate::front::choose_entry_point;
use crate::grants::Grants;
use crate::{Error, Instance, Module, Result, StopReason};
use cilvm_inspect::ModuleSource;
use cilvm_loader::{MethodId, ModuleId};
use cilvm_runtime::{Coroutine, FunctionKey, Machine, Outcome, Pause, Program, Raise, Ref, Resume, Stop, TraceFrame};
use std::ops::ControlFlow;
use std::sync::Arc;

/// Large enough that few programs ever cross into a second segment of stack; it is committed only as it is used.
const FIRST_SEGMENT: u64 = 256 << 10;

/// The method in which a program starts: see [`Module::entry_point`].
///
/// ```
/// # use cilvm::*;
/// let module = Module::new(&Engine::new(), "
///     .method static int32 Main(string[] arguments) { .entrypoint ldarg arguments ldlen conv.i4 ret }")?;
/// let mut instance = Linker::new().instantiate(&module, ())?;
/// let ending = module.entry_point(None)?.run(&mut instance, &["one".into(), "two".into()])?;
/// assert_eq!(ending, Ending::Exited(2));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct EntryPoint {
    pub(crate) module: Module,
    method: MethodId,
}

/// How a process ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// `Main` returned, or the program called `Environment.Exit`. This is its exit code.
    Exited(i32),
    /// Nothing caught an exception. This is its text: its type, message, inner exceptions and backtrace.
    Unhandled(String),
    /// The VM ended it.
    Stopped {
        /// The limit that was reached.
        reason: StopReason,
        /// One line for each frame, innermost first.
        backtrace: String,
    },
    /// It called `Environment.FailFast`, failed an assertion, or could not go on.
    Aborted {
        /// Why.
        message: String,
        /// One line for each frame, innermost first.
        backtrace: String,
    },
}

impl Ending {
    fn of_stop(stop: Stop, backtrace: String) -> Ending {
        let backtrace = stop.report().map_or(backtrace, String::from);
        match StopReason::of(stop) {
            Ok(reason) => Ending::Stopped { reason, backtrace },
            Err(message) => Ending::Aborted { message, backtrace },
        }
    }
}

impl Module {
    /// The method named `Type::Method` (a global one by its name alone), or with `None` the one marked `.entrypoint`.
    ///
    /// If it cannot start a program, the error is [`Error::Refused`], and lists the methods that could.
    pub fn entry_point(&self, name: Option<&str>) -> Result<EntryPoint> {
        let main = self.main_source();
        let method = choose_entry_point(self.program.loader(), &main.file, main.text.as_ref(), name)?;
        Ok(EntryPoint { module: self.clone(), method })
    }

    fn main_source(&self) -> &ModuleSource {
        self.details.sources.module(ModuleId::MAIN).expect("every module is loaded from a main input")
    }
}

/// Sees each pause of a program that steps, with the position of the next instruction, and says whether to go on.
pub(crate) type OnStep<'a> = dyn FnMut(&mut Machine, Coroutine, u32) -> ControlFlow<()> + 'a;

impl EntryPoint {
    /// Runs the program to its end, as .NET runs a process: `Main` with these arguments, and then the exit handlers. As
    /// there, and unlike in a call, no `finally` block runs for an exception that nothing catches.
    ///
    /// Whatever the guest does is an [`Ending`]. The only error is an instance of another module.
    pub fn run<T>(&self, instance: &mut Instance<T>, arguments: &[String]) -> Result<Ending> {
        self.run_with_steps(instance, arguments, &mut |_, _, _| ControlFlow::Continue(()))
    }

    pub(crate) fn run_with_steps<T>(
        &self,
        instance: &mut Instance<T>,
        arguments: &[String],
        on_step: &mut OnStep,
    ) -> Result<Ending> {
        if !Arc::ptr_eq(&self.module.program, &instance.module.program) {
            return Err(Error::WrongInstance);
        }
        let machine = &mut *instance.machine;
        Grants::of(machine).command_line = [std::slice::from_ref(&self.module.main_source().file), arguments].concat();
        let settings_for_calls = *machine.settings();
        machine.settings_mut().unwinds_unhandled = false;
        machine.settings_mut().first_segment = FIRST_SEGMENT;
        let mut process = Process { program: Arc::clone(machine.program()), machine, on_step };
        let ending = process.main(self.method, arguments).map_or_else(|ending| ending, Ending::Exited);
        *instance.machine.settings_mut() = settings_for_calls;
        Ok(ending)
    }
}

struct Process<'a, 'b> {
    machine: &'a mut Machine,
    program: Arc<Program>,
    on_step: &'a mut OnStep<'b>,
}

impl Process<'_, '_> {
    fn main(&mut self, entry: MethodId, arguments: &[String]) -> Result<i32, Ending> {
        let loader = self.program.loader();
        let signature = loader.signature(entry).map_err(|error| aborted(error.into()))?;
        let takes_arguments = !signature.params.is_empty();
        let returns_code = !loader.ty(signature.returns).is_void();
        let array = takes_arguments.then(|| self.string_array(arguments)).transpose().map_err(aborted)?;
        let outcome =
            self.machine.call(self.program.linkage().entry_function(entry), array.map(|array| array.0).as_slice());
        let code = self.settle(outcome)? as i32;
        let outcome = self.call_runtime("Finish", &[])?;
        let chosen = self.settle(outcome)? as i32;
        Ok(if returns_code { code } else { chosen })
    }

    fn string_array(&mut self, texts: &[String]) -> Result<Ref, Raise> {
        let strings = texts.iter().map(|text| self.machine.new_string_from(text)).collect::<Result<Vec<_>, _>>()?;
        self.machine.new_string_array(&strings)
    }

    fn call_runtime(&mut self, name: &str, arguments: &[u64]) -> Result<Outcome, Ending> {
        let method = self.program.linkage().runtime_method(name).map_err(Raise::from).map_err(aborted)?;
        Ok(self.machine.call(self.program.function_id(FunctionKey::Method(method)), arguments))
    }

    fn settle(&mut self, outcome: Outcome) -> Result<u64, Ending> {
        self.run_through_steps(outcome)?.map_err(|exception| self.describe(exception).unwrap_or_else(|ending| ending))
    }

    /// Gives the call's result, or the exception that it threw.
    fn run_through_steps(&mut self, mut outcome: Outcome) -> Result<Result<u64, Ref>, Ending> {
        loop {
            let (coroutine, pause) = match outcome {
                Outcome::Returned(word) => return Ok(Ok(word)),
                Outcome::Threw(exception) => return Ok(Err(exception)),
                Outcome::Exited(code) => return Err(Ending::Exited(code)),
                Outcome::Stopped(stop, frames) => return Err(self.stopped(stop, &frames)),
                Outcome::Paused(coroutine, pause) => (coroutine, pause),
            };
            let stop = match pause {
                Pause::Step(index) if (self.on_step)(self.machine, coroutine, index).is_continue() => {
                    if let Some(next) = self.machine.resume(coroutine, Resume::With(&[])) {
                        outcome = next;
                        continue;
                    }
                    Stop::Interrupted
                }
                Pause::Step(_) => Stop::Interrupted,
                Pause::Stop(stop) => stop,
                Pause::Host | Pause::Waiting(_) => Stop::Aborted(Error::CannotSuspend.to_string().into()),
            };
            let frames = self.machine.backtrace_of(coroutine).unwrap_or_default();
            self.machine.abandon(coroutine);
            self.machine.parcel = None;
            return Err(self.stopped(stop, &frames));
        }
    }

    fn stopped(&self, stop: Stop, frames: &[TraceFrame]) -> Ending {
        Ending::of_stop(stop, self.machine.program().describe_frames(frames))
    }

    /// Asks the exception for its text. If that fails too, as it may with a full heap, tells what can be read of it.
    fn describe(&mut self, exception: Ref) -> Result<Ending, Ending> {
        let class = self.machine.type_of(exception).map_err(aborted)?;
        let program = Arc::clone(self.machine.program());
        let frames = program.trace_frames(self.machine.stored_trace(exception).unwrap_or_default());
        let outcome = self.call_runtime("Describe", &[exception.0])?;
        let text = self.run_through_steps(outcome)?.ok().and_then(|text| self.machine.excerpt(Ref(text)).ok());
        let plain = || format!("{}\n{}", program.loader().type_name(class), program.describe_frames(&frames));
        Ok(Ending::Unhandled(text.unwrap_or_else(plain)))
    }
}

fn aborted(raise: Raise) -> Ending {
    Ending::of_stop(raise.into_stop(), String::new())
}
