//! The compiler: machine code for the methods and loops that the register back end runs most, by Cranelift.
//!
//! It starts from the same canonical code as that back end and carries it out exactly, in the same frames. So a program
//! uses the same fuel, and stops, collects and switches threads at the same points, whatever has been compiled.
//!
//! | Module | Its job |
//! |---|---|
//! | `policy` | Decides when a hotspot is worth compiling |
//! | `queue` | Has a second thread do it |
//! | `unit` | Takes one hotspot through the next three |
//! | `plan` | Chooses its blocks, and what to inline |
//! | `translate` | Turns that into Cranelift's IR |
//! | `target`, `executable` | Runs Cranelift, and gives the code its memory |
//! | `convention`, `helpers` | How units call each other; what they call in Rust |

#![deny(unsafe_code)]

mod convention;
#[allow(unsafe_code)]
mod executable;
#[allow(unsafe_code)]
mod helpers;
mod plan;
mod policy;
mod queue;
mod remake;
#[allow(unsafe_code)]
mod target;
mod translate;
#[allow(unsafe_code)]
mod unit;

use cilvm_ir::{FunctionId, NewException};
use cilvm_runtime::Program;
use cilvm_runtime::program::{Compiler, Function, Hotspot};
use queue::{Job, Queue};
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use unit::{Placed, Workshop};

/// How one program is compiled.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// Compiles each method before its first call, on the thread that calls it. For tests.
    pub compiles_all: bool,
    /// Otherwise the thread that runs the guest compiles, and waits longer before it does.
    pub uses_thread: bool,
    /// The bytes of machine code and of its tables, beyond which the rest is interpreted.
    pub max_bytes: usize,
    /// Lists each unit in the file where Linux's `perf` looks for the names of such code.
    pub names_for_perf: bool,
    /// Compiles almost at once and again and again, and hands back to the interpreter at polls that could go on. For
    /// tests.
    pub stresses: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings { compiles_all: false, uses_thread: true, max_bytes: 64 << 20, names_for_perf: false, stresses: false }
    }
}

/// Why a hotspot stays with the interpreter.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Refusal {
    #[error("it has not been translated")]
    Untranslated,
    #[error(transparent)]
    Translation(#[from] NewException),
    #[error("translating it again gave other code")]
    Changed,
    #[error("it is too large")]
    TooLarge,
    #[error("the budget for machine code is spent")]
    OverBudget,
    #[error("the system refuses executable memory: {0}")]
    NoExecutableMemory(Arc<std::io::Error>),
    #[error("the code generator failed: {0}")]
    Cranelift(String),
}

impl Refusal {
    fn of_cranelift(error: impl std::fmt::Display) -> Refusal {
        Refusal::Cranelift(error.to_string())
    }
}

impl From<std::io::Error> for Refusal {
    fn from(error: std::io::Error) -> Refusal {
        Refusal::NoExecutableMemory(Arc::new(error))
    }
}

/// What has been compiled so far.
#[derive(Clone, Debug, Default)]
pub struct Statistics {
    pub methods: usize,
    /// Those that were compiled apart from their methods, to be entered while they ran.
    pub loops: usize,
    /// Of machine code and of its tables.
    pub bytes: usize,
    pub time: Duration,
    /// How many hotspots could not be compiled.
    pub refused: usize,
    /// The name of the first of those, and the reason.
    pub first_refusal: Option<(String, Refusal)>,
}

/// The compiler of one program and its generations.
pub struct Jit {
    settings: Settings,
    queue: Queue,
    statistics: Mutex<Statistics>,
    /// Of the units that have not been freed.
    bytes: Arc<AtomicUsize>,
}

impl Jit {
    /// It does nothing, and has no thread, until something is hot.
    pub fn new(settings: Settings) -> Arc<Jit> {
        Arc::new(Jit { settings, queue: Queue::default(), statistics: Mutex::default(), bytes: Arc::default() })
    }

    /// What it has done so far.
    pub fn statistics(&self) -> Statistics {
        Statistics { bytes: self.bytes.load(Ordering::Relaxed), ..self.record().clone() }
    }

    /// The machine code that a function would get now, as text. The function must have been translated.
    pub fn listing(&self, program: &Program, function: FunctionId) -> Result<String, Refusal> {
        Workshop::new(self)?.listing(program, function)
    }

    fn record(&self) -> MutexGuard<'_, Statistics> {
        self.statistics.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn compile(
        &self,
        workshop: &mut Result<Workshop, Refusal>,
        program: &Program,
        function: &Function,
        hotspot: &Hotspot,
    ) {
        let start = Instant::now();
        let outcome = match workshop {
            Err(refusal) => Err(refusal.clone()),
            // A fault in the compiler costs speed, and must not cost the host its life.
            Ok(workshop) => catch_unwind(AssertUnwindSafe(|| workshop.install(program, function, hotspot)))
                .unwrap_or_else(|_| Err(Refusal::of_cranelift("it panicked"))),
        };
        let name = || name_of(program, function, hotspot);
        let mut record = self.record();
        record.time += start.elapsed();
        match outcome {
            Ok(placed) => {
                policy::note_compiled(function, hotspot);
                *(if hotspot.block == 0 { &mut record.methods } else { &mut record.loops }) += 1;
                if self.settings.names_for_perf {
                    // The guest is none the worse if a profile lacks a name.
                    let _ = tell_perf(&placed, &name());
                }
            }
            Err(refusal) => {
                record.refused += 1;
                record.first_refusal.get_or_insert_with(|| (name(), refusal));
            }
        }
    }
}

impl Compiler for Jit {
    fn visit_mask(&self) -> u32 {
        policy::visit_mask(&self.settings)
    }

    fn notice(self: Arc<Self>, program: &Arc<Program>, id: FunctionId, visited: &Hotspot) {
        let function = program.function(id);
        let Some(hotspot) = policy::choose(&self.settings, function, visited).filter(|hotspot| hotspot.request())
        else {
            return;
        };
        if self.settings.uses_thread && !self.settings.compiles_all && !self.settings.stresses {
            Queue::add(&self, Job { program: Arc::downgrade(program), function: id, block: hotspot.block });
        } else {
            self.compile(&mut Workshop::new(&self), program, function, hotspot);
        }
    }
}

fn name_of(program: &Program, function: &Function, hotspot: &Hotspot) -> String {
    let name = cilvm_ir::Names::function(program.linkage(), function.id);
    if hotspot.block == 0 { name } else { format!("{name}, loop at block {}", hotspot.block) }
}

/// The format and the path are `perf`'s own. A name comes from the guest, so it is kept to one line.
fn tell_perf(placed: &Placed, name: &str) -> std::io::Result<()> {
    let path = format!("/tmp/perf-{}.map", std::process::id());
    let line = format!("{:x} {:x} {}\n", placed.start.addr(), placed.length, name.escape_debug());
    std::fs::File::options().create(true).append(true).open(path)?.write_all(line.as_bytes())
}
