//! Running a program as .NET runs a process: `Main` with its arguments, then the exit handlers.
//!
//! This is the command line's level, below the embedding API, and is not covered by its promise of stability.

use crate::front::{Loaded, SourceMaps};
use cilvm_loader::MethodId;
use cilvm_runtime::{
    Coroutine, FunctionKey, Machine, Options, Outcome, Pause, Program, Raise, Ref, Resume, Stop, TraceFrame,
};
use std::sync::Arc;

/// How a process ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    /// With the exception's type, message, inner exceptions and backtrace.
    Unhandled(String),
    Stopped {
        stop: Stop,
        backtrace: String,
    },
}

/// Gives a loaded program the class library's natives, and its backtraces their source lines.
pub fn link(loaded: Loaded, mut options: Options) -> (Arc<Program>, Arc<SourceMaps>) {
    let sources = Arc::new(loaded.sources);
    let maps = Arc::clone(&sources);
    options.locate_source = Some(Box::new(move |method, offset| {
        maps.location(method, offset).map(|at| format!("{}:{}", at.file, at.line))
    }));
    (Arc::new(Program::new(loaded.loader, cilvm_corelib::NATIVES, options)), sources)
}

/// Runs an entry point to its end. `on_step` sees each pause of a program that steps, and says whether to go on.
pub fn run_main(
    machine: &mut Machine,
    entry: MethodId,
    arguments: &[String],
    on_step: impl FnMut(&mut Machine, Coroutine, u32) -> bool,
) -> Ending {
    let mut process = Process { program: Arc::clone(machine.program()), machine, on_step };
    match process.main(entry, arguments) {
        Ok(code) => Ending::Exited(code),
        Err(ending) => ending,
    }
}

struct Process<'a, F> {
    machine: &'a mut Machine,
    program: Arc<Program>,
    on_step: F,
}

impl<F: FnMut(&mut Machine, Coroutine, u32) -> bool> Process<'_, F> {
    fn main(&mut self, entry: MethodId, arguments: &[String]) -> Result<i32, Ending> {
        let loader = self.program.loader();
        let signature = loader.signature(entry).map_err(|error| aborted(error.into()))?;
        let (takes_arguments, returns_code) = (!signature.params.is_empty(), !loader.ty(signature.returns).is_void());
        let array = takes_arguments.then(|| self.string_array(arguments)).transpose().map_err(aborted)?;
        let outcome = self.machine.call(self.program.entry_function(entry), array.map(|array| array.0).as_slice());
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
        let method = self.program.runtime_method(name).map_err(aborted)?;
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
            let resumed = match pause {
                Pause::Step(index) if (self.on_step)(self.machine, coroutine, index) => {
                    self.machine.resume(coroutine, Resume::With(&[]))
                }
                _ => None,
            };
            let stop = if let Pause::Stop(stop) = pause { stop } else { Stop::Interrupted };
            outcome =
                resumed.ok_or_else(|| self.stopped(stop, &self.machine.backtrace_of(coroutine).unwrap_or_default()))?;
        }
    }

    fn stopped(&self, stop: Stop, frames: &[TraceFrame]) -> Ending {
        Ending::Stopped { stop, backtrace: self.program.describe_frames(frames) }
    }

    /// Asks the exception for its text. If that fails too, as it may with a full heap, tells what can be read of it.
    fn describe(&mut self, exception: Ref) -> Result<Ending, Ending> {
        let class = self.machine.type_of(exception).map_err(aborted)?;
        let frames = self.program.trace_frames(self.machine.stored_trace(exception).unwrap_or_default());
        let outcome = self.call_runtime("Describe", &[exception.0])?;
        let text = self.run_through_steps(outcome)?.ok().and_then(|text| self.machine.rust_string(Ref(text)).ok());
        let plain = || format!("{}\n{}", self.program.loader().type_name(class), self.program.describe_frames(&frames));
        Ok(Ending::Unhandled(text.unwrap_or_else(plain)))
    }
}

fn aborted(raise: Raise) -> Ending {
    let stop = raise.into_stop();
    Ending::Stopped { stop, backtrace: String::new() }
}
