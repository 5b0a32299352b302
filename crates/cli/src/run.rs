//! `cilvm run`

use crate::arguments::{Backend, Limits, Loading, Run, Start};
use crate::console::Console;
use crate::failure::{Failure, STOPPED, UNHANDLED};
use crate::output;
use cilvm::front::{Loaded, Options};
use cilvm::process::{self, Ending};
use cilvm_loader::MethodId;
use cilvm_runtime::{Machine, Platform, Program, Settings, Stop};
use std::any::Any;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Large enough that few programs ever cross into a second segment; it is committed only as it is used.
const FIRST_SEGMENT: u64 = 256 << 10;
const STATICS_CAPACITY: u64 = 1 << 30;

pub fn run(arguments: &Run) -> Result<ExitCode, Failure> {
    let started = Instant::now();
    let (loaded, entry) = arguments.start.load(&arguments.loading)?;
    let (program, _) =
        process::link(loaded, arguments.limits.options(Backend::choose(arguments.backend)?, !arguments.plain));

    let settings = Settings { stresses_collector: arguments.stress_collector, ..arguments.limits.settings() };
    let mut machine = arguments.limits.machine(program, settings, Box::new(arguments.start.console()))?;
    attach_console(&mut machine, |console| console);
    let ending = process::run_main(&mut machine, entry, &arguments.start.arguments, |_, _, _| true);
    let flushed = platform::<Console>(&mut machine).finish();
    let code = report(ending, &arguments.limits);
    if arguments.stats {
        print_statistics(&machine, started.elapsed());
    }
    // The process is about to end, which frees everything faster.
    std::mem::forget(machine);
    flushed.map(|()| code)
}

impl Start {
    /// The program, and the method in which it starts.
    pub fn load(&self, loading: &Loading) -> Result<(Loaded, MethodId), Failure> {
        let loaded = loading.load(std::slice::from_ref(&self.file), Options::default())?;
        output::diagnostics(&loaded.warnings);
        let entry = loaded.entry_point(self.entry.as_deref())?;
        Ok((loaded, entry))
    }

    pub fn console(&self) -> Console {
        Console::new(&self.file, &self.arguments)
    }
}

impl Backend {
    pub fn choose(wanted: Option<Backend>) -> Result<cilvm::Backend, Failure> {
        match wanted {
            None => Ok(cilvm::Backend::default()),
            Some(Backend::Stack) => Ok(cilvm::Backend::Stack),
            #[cfg(feature = "register")]
            Some(Backend::Register) => Ok(cilvm::Backend::Register),
            #[cfg(not(feature = "register"))]
            Some(Backend::Register) => Err(Failure::Usage("this cilvm was built without the register back end".into())),
        }
    }
}

impl Limits {
    pub fn options(&self, backend: cilvm::Backend, optimises: bool) -> cilvm_runtime::Options {
        let statics_capacity = self.max_memory.clamp(1 << 20, STATICS_CAPACITY) as u32;
        cilvm_runtime::Options { optimises, statics_capacity, ..cilvm_runtime::Options::new(backend.implementation()) }
    }

    pub fn settings(&self) -> Settings {
        let limits = cilvm_runtime::Limits { max_memory: self.max_memory, max_stack: self.max_stack };
        Settings { limits, first_segment: FIRST_SEGMENT, unwinds_unhandled: false, stresses_collector: false }
    }

    /// A machine whose clock is running.
    pub fn machine(
        &self,
        program: Arc<Program>,
        settings: Settings,
        platform: Box<dyn Platform>,
    ) -> Result<Machine, Failure> {
        let machine = Machine::new(program, settings, Arc::default(), platform, Box::new(()));
        let mut machine = machine.map_err(|error| Failure::Usage(format!("{error}; try a smaller --max-memory")))?;
        machine.set_fuel(self.fuel);
        machine.set_deadline(self.timeout.and_then(|timeout| Instant::now().checked_add(timeout)));
        Ok(machine)
    }
}

/// The platform that the machine was made with.
pub fn platform<P: Platform>(machine: &mut Machine) -> &mut P {
    (machine.platform() as &mut dyn Any).downcast_mut().expect("each command knows its own platform")
}

/// Lets Ctrl-C and the deadline stop the program, even while it waits for input. A second Ctrl-C ends the process.
pub fn attach_console<P: Platform>(machine: &mut Machine, console_of: impl FnOnce(&mut P) -> &mut Console) {
    let (interrupt, deadline) = (machine.interrupt_flag(), machine.deadline());
    _ = signal_hook::flag::register_conditional_default(signal_hook::consts::SIGINT, Arc::clone(&interrupt));
    _ = signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&interrupt));
    let console = console_of(platform(machine));
    (console.interrupt, console.deadline) = (interrupt, deadline);
}

/// Tells the user of an ending that is not the program's own, and gives the exit code.
pub fn report(ending: Ending, limits: &Limits) -> ExitCode {
    let (stop, backtrace) = match ending {
        Ending::Exited(code) => return ExitCode::from(code as u8),
        Ending::Unhandled(text) => {
            output::tell(format_args!("Unhandled exception. {text}"));
            return ExitCode::from(UNHANDLED);
        }
        Ending::Stopped { stop, backtrace } => (stop, backtrace),
    };
    let detail = match stop {
        Stop::StackOverflow => format!(
            ": the program needs more than its {} of stack (--max-stack)",
            size_text(limits.max_stack.min(limits.max_memory))
        ),
        Stop::OutOfFuel => format!(": the program has used all {} units (--fuel)", limits.fuel.unwrap_or_default()),
        Stop::Timeout => format!(": the program has run for {:?} (--timeout)", limits.timeout.unwrap_or_default()),
        _ => String::new(),
    };
    output::error(&format_args!("{stop}{detail}{}{backtrace}", if backtrace.is_empty() { "" } else { "\n" }));
    ExitCode::from(STOPPED)
}

pub fn size_text(bytes: u64) -> String {
    let unit = (bytes.max(1).ilog2() / 10).min(3);
    let number = format!("{:.1}", bytes as f64 / (1u64 << (10 * unit)) as f64);
    format!("{} {}", number.trim_end_matches(".0"), ["bytes", "KiB", "MiB", "GiB"][unit as usize])
}

fn print_statistics(machine: &Machine, elapsed: Duration) {
    let (statistics, program) = (machine.statistics(), machine.program());
    let rows = [
        ("time", format!("{elapsed:.2?}")),
        ("translation", format!("{:.2?} for {} methods", program.translation_time(), program.translated().count())),
        ("framework", framework_names(program.loader())),
        ("fuel", statistics.fuel_used.to_string()),
        ("collections", statistics.heap.collections.to_string()),
        ("peak heap", size_text(statistics.heap.peak)),
        ("stack high-water mark", size_text(statistics.stack_high_water)),
    ];
    rows.iter().for_each(|(name, value)| output::tell(format_args!("{name:<22} {value}")));
}

fn framework_names(loader: &cilvm_loader::Loader) -> String {
    let names: Vec<_> = loader.framework_modules().map(|module| loader.module(module).name.as_str()).collect();
    if names.is_empty() { "none".to_owned() } else { names.join(", ") }
}
