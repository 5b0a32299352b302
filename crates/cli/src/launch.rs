//! From the command's flags to an instance that is ready to run, and from its ending to an exit code.

use crate::arguments::{BackendFlag, LimitFlags, Loading, Start};
use crate::console::Patience;
use crate::failure::{Failure, STOPPED, UNHANDLED};
use crate::output::{self, size_text};
use crate::project;
use cilvm::{Backend, Ending, Engine, EntryPoint, Instance, Limits, Linker, Module, StopReason};
use signal_hook::consts::SIGINT;
use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;
use std::time::{Duration, Instant, SystemTime};

/// 2025-01-01, as the time since the Unix epoch.
const VIRTUAL_START: Duration = Duration::from_secs(1_735_689_600);
const MIN_STATICS: u64 = 4 << 20;
const MAX_STATICS: u64 = 1 << 30;
/// Enough for a program that uses much of the class library.
const MIN_CODE: u64 = 16 << 20;

impl BackendFlag {
    pub fn choose(wanted: Option<BackendFlag>) -> Result<Backend, Failure> {
        match wanted {
            None => Ok(Backend::default()),
            Some(BackendFlag::Stack) => Ok(Backend::Stack),
            #[cfg(feature = "register")]
            Some(BackendFlag::Register) => Ok(Backend::Register),
            #[cfg(not(feature = "register"))]
            Some(BackendFlag::Register) => {
                Err(Failure::Usage("this cilvm was built without the register back end".into()))
            }
            #[cfg(feature = "jit")]
            Some(BackendFlag::Jit) => Ok(Backend::Jit),
            #[cfg(not(feature = "jit"))]
            Some(BackendFlag::Jit) => Err(Failure::Usage("this cilvm was built without the jit back end".into())),
        }
    }
}

#[cfg(feature = "jit")]
impl crate::arguments::CompileFlags {
    pub fn adjust(&self, engine: Engine) -> Engine {
        engine
            .compile_all(self.compile == crate::arguments::Compiled::All)
            .compiler_thread(!self.no_compiler_thread)
            .perf_map(self.perf_map)
            .stress_compiler(self.stress_compiler)
    }
}

impl Start {
    /// The program, and the method in which it starts.
    pub fn load(&self, engine: &Engine, loading: &Loading) -> Result<(Module, EntryPoint), Failure> {
        let module = Module::load(engine, loading.read(&[project::program_at(&self.file)?])?)?;
        output::diagnostics(module.warnings());
        let entry = module.entry_point(self.entry.as_deref())?;
        Ok((module, entry))
    }

    /// An instance that has all that the command grants but a console. Ctrl-C stops it, and a second ends the process.
    pub fn instantiate(&self, module: &Module, limits: &LimitFlags) -> Result<(Instance, Patience), Failure> {
        let (mut instance, patience) = limits.instantiate(module)?;
        self.grants.give_to(&mut instance)?;
        instance.set_locale(crate::locale::of_program(module));
        if self.virtual_time {
            instance.set_clock(|| VIRTUAL_START);
            instance.set_monotonic_clock(|| Duration::ZERO);
            instance.set_virtual_time(true);
        } else {
            let started = Instant::now();
            instance.set_clock(|| SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default());
            instance.set_monotonic_clock(move || started.elapsed());
            instance.set_entropy(|| RandomState::new().hash_one(()));
        }
        _ = signal_hook::flag::register_conditional_default(SIGINT, instance.interrupt_handle().flag());
        _ = signal_hook::flag::register(SIGINT, instance.interrupt_handle().flag());
        Ok((instance, patience))
    }
}

impl LimitFlags {
    /// Gives statics and code room in proportion to the heap's, so that one flag bounds the whole process.
    pub fn adjust(&self, engine: Engine) -> Engine {
        let statics = (self.max_memory / 16).clamp(MIN_STATICS, MAX_STATICS);
        engine.max_statics(statics as u32).max_code(self.max_code.unwrap_or(MIN_CODE + self.max_memory / 4))
    }

    /// An instance with no grants, whose time is running.
    pub fn instantiate(&self, module: &Module) -> Result<(Instance, Patience), Failure> {
        let mut linker = Linker::new();
        linker.allow_missing_imports(true).limits(Limits { max_memory: self.max_memory, max_stack: self.max_stack });
        let instance = linker.instantiate(module, ());
        let mut instance = instance.map_err(|error| Failure::Usage(format!("{error}; try a smaller --max-memory")))?;
        let deadline = self.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        instance.set_fuel(self.fuel);
        instance.set_deadline(deadline);
        let patience = Patience { deadline, interrupt: instance.interrupt_handle().flag() };
        Ok((instance, patience))
    }

    /// Tells the user of an ending that is not the program's own, and gives the exit code.
    pub fn report(&self, ending: Ending) -> ExitCode {
        let (cause, backtrace) = match ending {
            Ending::Exited(code) => return ExitCode::from(code as u8),
            Ending::Unhandled(text) => {
                output::tell(format_args!("Unhandled exception. {text}"));
                return ExitCode::from(UNHANDLED);
            }
            Ending::Stopped { reason, backtrace } => (self.explain(reason), backtrace),
            Ending::Aborted { message, backtrace } => (message, backtrace),
        };
        output::error(&format_args!("{cause}{}{backtrace}", if backtrace.is_empty() { "" } else { "\n" }));
        ExitCode::from(STOPPED)
    }

    pub fn explain(&self, reason: StopReason) -> String {
        match reason {
            StopReason::StackOverflow => {
                let stack = size_text(self.max_stack.min(self.max_memory));
                format!("{reason}: the program needs more than its {stack} of stack (--max-stack)")
            }
            StopReason::OutOfFuel => {
                format!("{reason}: the program has used all {} units (--fuel)", self.fuel.unwrap_or_default())
            }
            StopReason::Timeout => {
                format!("{reason}: the program has run for {:?} (--timeout)", self.timeout.unwrap_or_default())
            }
            StopReason::Deadlock => format!("{reason}: every thread waits for something that none of them will do"),
            _ => reason.to_string(),
        }
    }
}
