//! Runs one program on every back end.
//!
//! Counting needs code with a counter before each instruction, so it has a run of its own. The timed runs then take
//! turns, which spreads any change in the machine's speed over all back ends. Every run starts from the file's bytes.

use super::replay::{Digest, Recording, Replay};
use crate::arguments::Compare;
use crate::failure::Failure;
use crate::run::platform;
use crate::{inputs, output};
use cilvm::front::Loaded;
use cilvm::process::{self, Ending};
use cilvm::{Backend, Input};
use cilvm_loader::MethodId;
use cilvm_runtime::{Machine, Options};
use std::collections::BTreeMap;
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

impl Variant {
    pub fn backend_name(self) -> String {
        format!("{:?}", self.backend).to_lowercase()
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, {}", self.backend_name(), if self.optimises { "optimised" } else { "plain" })
    }
}

pub struct Measurement {
    pub variant: Variant,
    /// How often each kind of instruction was dispatched, the most frequent first.
    pub operations: Vec<(String, u64)>,
    /// The bytes of code that ran, the class library's included.
    pub code_size: usize,
    pub translation_times: Vec<Duration>,
    /// Without loading and translation.
    pub run_times: Vec<Duration>,
    /// The different results of its runs. There should be one.
    pub results: Vec<(Ending, Digest)>,
}

impl Measurement {
    pub fn dispatches(&self) -> u64 {
        self.operations.iter().map(|operation| operation.1).sum()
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
    arguments: &'a Compare,
    file: Input,
    input: &'a Recording,
}

impl<'a> Subject<'a> {
    pub fn new(arguments: &'a Compare, file: &Path, input: &'a Recording) -> Result<Self, Failure> {
        let subject = Subject { arguments, file: inputs::read(file)?, input };
        output::diagnostics(&subject.load()?.0.warnings);
        Ok(subject)
    }

    pub fn name(&self) -> &str {
        &self.file.name
    }

    pub fn compare(&self) -> Result<Comparison, Halt> {
        let variants =
            Backend::ALL.iter().flat_map(|&backend| [false, true].map(|optimises| Variant { backend, optimises }));
        let (progress, runs, mut measurements) = (Progress::new(self.name()), self.arguments.runs, Vec::new());
        for variant in variants {
            progress.show(format_args!("counting on {variant}"));
            let (operations, code_size, translation_times, run_times, results) = Default::default();
            let mut measurement = Measurement { variant, operations, code_size, translation_times, run_times, results };
            measurement.operations = operations_of(&self.run(&mut measurement, true)?.0);
            measurements.push(measurement);
        }
        for round in 1..=runs {
            for measurement in &mut measurements {
                progress.show(format_args!("run {round} of {runs} on {}", measurement.variant));
                let (machine, elapsed) = self.run(measurement, false)?;
                let program = machine.program();
                measurement.code_size = program.translated().map(|(_, code)| code.size()).sum();
                measurement.translation_times.push(program.translation_time());
                measurement.run_times.push(elapsed.saturating_sub(program.translation_time()));
            }
        }
        Ok(Comparison { file: self.name().to_owned(), measurements })
    }

    fn load(&self) -> Result<(Loaded, MethodId), Failure> {
        let loaded = self.arguments.loading.load_inputs(vec![self.file.clone()], Default::default())?;
        let entry = loaded.entry_point(self.arguments.entry.as_deref())?;
        Ok((loaded, entry))
    }

    /// Notes the result in `measurement`, and gives the machine and the time that it ran for.
    fn run(&self, measurement: &mut Measurement, counts_dispatches: bool) -> Result<(Machine, Duration), Halt> {
        let (Compare { limits, arguments, .. }, variant) = (self.arguments, measurement.variant);
        let (loaded, entry) = self.load()?;
        let options = Options { counts_dispatches, ..limits.options(variant.backend, variant.optimises) };
        let replay = Replay::new(self.input, [std::slice::from_ref(&self.file.name), arguments].concat());
        let mut machine = limits.machine(process::link(loaded, options).0, limits.settings(), Box::new(replay))?;
        platform::<Replay>(&mut machine).deadline = machine.deadline();

        let started = Instant::now();
        let ending = process::run_main(&mut machine, entry, arguments, |_, _, _| true);
        let elapsed = started.elapsed();
        if let Ending::Stopped { .. } = ending {
            return Err(Halt::Stopped { variant, ending });
        }
        let result = (ending, platform::<Replay>(&mut machine).digest());
        if !measurement.results.contains(&result) {
            measurement.results.push(result);
        }
        Ok((machine, elapsed))
    }
}

/// Instructions that differ only in the width of their operands have one name, and are counted together.
fn operations_of(machine: &Machine) -> Vec<(String, u64)> {
    let mut counts = BTreeMap::<_, u64>::new();
    for (index, count) in machine.statistics().dispatches.into_iter().enumerate().filter(|&(_, count)| count > 0) {
        *counts.entry(machine.program().instruction_name(index).unwrap_or_default()).or_default() += count;
    }
    let mut operations: Vec<_> = counts.into_iter().collect();
    operations.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    operations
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
