//! Runs one program on every back end.
//!
//! Counting needs code with a counter before each instruction, so it has a run of its own. The timed runs then take
//! turns, which spreads any change in the machine's speed over all back ends. Every run starts from the file's bytes.

use super::replay::{Digest, Recording, Replay};
use crate::arguments::CompareCommand;
use crate::failure::Failure;
use crate::{inputs, output, project};
use cilvm::{Backend, Ending, Engine, EntryPoint, Inputs, Instance, Module};
use std::fmt;
use std::io::IsTerminal;
use std::path::Path;
use std::time::{Duration, Instant};

/// A back end, with its optimisations on or off.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Variant {
    pub backend: Backend,
    pub optimises: bool,
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, {}", self.backend.name(), if self.optimises { "optimised" } else { "plain" })
    }
}

pub struct Measurement {
    pub variant: Variant,
    /// How often each kind of instruction was dispatched, the most frequent first. Compiled code counts nothing.
    pub operations: Vec<(String, u64)>,
    /// The bytes of code that ran, the class library's included.
    pub code_size: usize,
    pub translation_times: Vec<Duration>,
    /// `None` for an interpreter.
    pub compilation: Option<Compilation>,
    /// Without loading and translation.
    pub run_times: Vec<Duration>,
    /// The different results of its runs. There should be one.
    pub results: Vec<(Ending, Digest)>,
}

/// What a back end has made into machine code, on a second thread while the program ran.
#[derive(Default)]
pub struct Compilation {
    /// In the last run. It varies with how soon that thread gets to its work.
    pub size: usize,
    pub times: Vec<Duration>,
}

impl Measurement {
    fn new(variant: Variant) -> Measurement {
        Measurement {
            variant,
            operations: Vec::new(),
            code_size: 0,
            translation_times: Vec::new(),
            compilation: variant.backend.compiles().then(Compilation::default),
            run_times: Vec::new(),
            results: Vec::new(),
        }
    }

    /// `None` for a back end that compiles.
    pub fn dispatches(&self) -> Option<u64> {
        self.compilation.is_none().then(|| self.operations.iter().map(|operation| operation.1).sum())
    }

    fn add_run(&mut self, module: &Module, elapsed: Duration) {
        let translation = module.translation_statistics();
        self.code_size = translation.code_size;
        self.translation_times.push(translation.time);
        self.run_times.push(elapsed.saturating_sub(translation.time));
        #[cfg(feature = "jit")]
        if let Some((all, compiled)) = self.compilation.as_mut().zip(module.compilation_statistics()) {
            all.size = compiled.bytes;
            all.times.push(compiled.time);
        }
    }
}

pub struct Comparison {
    pub file: String,
    pub measurements: Vec<Measurement>,
}

impl Comparison {
    pub fn agrees(&self) -> bool {
        let mut results = self.measurements.iter().flat_map(|measurement| &measurement.results);
        let first = results.next();
        results.all(|result| Some(result) == first)
    }
}

/// Why a program has no figures.
pub enum Halt {
    Failed(Failure),
    /// Where a limit strikes depends on the back end, so what came before it cannot be compared.
    Stopped {
        variant: Variant,
        ending: Ending,
    },
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Halt {
        Halt::Failed(failure)
    }
}

/// A program that loads.
pub struct Subject<'a> {
    arguments: &'a CompareCommand,
    name: String,
    program: Inputs,
    engine: Engine,
    input: &'a Recording,
}

impl<'a> Subject<'a> {
    pub fn new(arguments: &'a CompareCommand, file: &Path, input: &'a Recording) -> Result<Self, Failure> {
        let main = inputs::read(&project::program_at(file)?)?;
        let subject = Subject {
            arguments,
            name: main.name.clone(),
            program: arguments.loading.surround(vec![main])?,
            engine: arguments.limits.adjust(arguments.loading.engine()?),
            input,
        };
        output::diagnostics(subject.load(&subject.engine)?.0.warnings());
        Ok(subject)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn compare(&self) -> Result<Comparison, Halt> {
        let variants =
            Backend::ALL.iter().flat_map(|&backend| [false, true].map(|optimises| Variant { backend, optimises }));
        let progress = Progress::new(self.name());
        let mut measurements: Vec<_> = variants.map(Measurement::new).collect();
        for measurement in measurements.iter_mut().filter(|measurement| measurement.compilation.is_none()) {
            progress.show(format_args!("counting on {}", measurement.variant));
            measurement.operations = self.run(measurement, true)?.0.dispatches();
        }
        let runs = self.arguments.runs;
        for round in 1..=runs {
            for measurement in &mut measurements {
                progress.show(format_args!("run {round} of {runs} on {}", measurement.variant));
                let (instance, elapsed) = self.run(measurement, false)?;
                measurement.add_run(instance.module(), elapsed);
            }
        }
        Ok(Comparison { file: self.name.clone(), measurements })
    }

    fn load(&self, engine: &Engine) -> Result<(Module, EntryPoint), Failure> {
        let module = Module::load(engine, self.program.clone())?;
        let entry = module.entry_point(self.arguments.entry.as_deref())?;
        Ok((module, entry))
    }

    /// Notes the result in `measurement`, and gives the instance and the time that it ran for.
    fn run(&self, measurement: &mut Measurement, counts_dispatches: bool) -> Result<(Instance, Duration), Halt> {
        let variant = measurement.variant;
        let engine = self.engine.clone().backend(variant.backend).optimise(variant.optimises);
        let (module, entry) = self.load(&engine.count_dispatches(counts_dispatches))?;
        let (mut instance, patience) = self.arguments.limits.instantiate(&module)?;
        let replay = Replay::attach(&mut instance, self.input, patience);

        let started = Instant::now();
        let ending = entry.run(&mut instance, &self.arguments.arguments).map_err(Failure::from)?;
        let elapsed = started.elapsed();
        if let Ending::Stopped { .. } | Ending::Aborted { .. } = ending {
            return Err(Halt::Stopped { variant, ending });
        }
        let result = (ending, replay.digest());
        if !measurement.results.contains(&result) {
            measurement.results.push(result);
        }
        Ok((instance, elapsed))
    }
}

/// One line on a terminal, which is written over and at last erased.
struct Progress(Option<String>);

impl Progress {
    const ERASE_LINE: &str = "\r\x1b[K";

    /// Only the file's own name is shown, since a line that wraps cannot be erased.
    fn new(file: &str) -> Progress {
        let name = Path::new(file).file_name().unwrap_or_default().to_string_lossy().into_owned();
        Progress(std::io::stderr().is_terminal().then_some(name))
    }

    fn show(&self, activity: fmt::Arguments) {
        if let Some(name) = &self.0 {
            eprint!("{}{name:.30}: {activity}", Self::ERASE_LINE);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.0.is_some() {
            eprint!("{}", Self::ERASE_LINE);
        }
    }
}
