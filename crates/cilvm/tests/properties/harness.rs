//! Runs programs in this process, in each way that the VM can.

use cilvm::Backend;
use cilvm::front::{self, Input, Loaded, Refusal};
use cilvm::process::{self, Ending};
use cilvm_loader::{MethodId, ModuleId};
use cilvm_runtime::{Limits, Machine, Options, Platform, Program, Raise, Settings, Stream};
use std::any::Any;
use std::io::BufRead;
use std::ops::Range;
use std::sync::Arc;

/// The seeds of a test: `0..count`, unless `CILVM_SEEDS` is set to a range such as `500..9000`.
pub fn seeds(count: u64) -> Range<u64> {
    let Ok(text) = std::env::var("CILVM_SEEDS") else { return 0..count };
    let range = text.split_once("..").and_then(|(start, end)| Some(start.parse().ok()?..end.parse().ok()?));
    range.expect("CILVM_SEEDS should be a range such as 500..9000")
}

/// Accepts what .NET would. Methods are verified when they are first called.
pub fn try_load(bytes: impl AsRef<[u8]>) -> Result<Loaded, Refusal> {
    let (input, options) = (Input::new("test.il", bytes.as_ref().to_vec()), front::Options::default());
    front::load(vec![input], Vec::new(), &front::Options { lenient: true, ..options })
}

pub fn load(bytes: impl AsRef<[u8]>) -> Loaded {
    try_load(bytes).unwrap_or_else(|why| panic!("{why}"))
}

/// A file under `tests/cases`.
pub fn case(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../tests/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A back end, with its optimisations on or off.
#[derive(Clone, Copy, Debug)]
pub struct Mode {
    pub backend: Backend,
    pub optimises: bool,
}

impl Mode {
    /// The first is the simplest: the stack back end, plain.
    pub fn all() -> impl Iterator<Item = Mode> {
        Backend::ALL.iter().flat_map(|&backend| [false, true].map(|optimises| Mode { backend, optimises }))
    }

    pub fn link(self, source: impl AsRef<[u8]>) -> Arc<Program> {
        let options = Options { optimises: self.optimises, ..Options::new(self.backend.implementation()) };
        process::link(load(source), options).0
    }
}

/// Keeps both output streams, and has no input.
#[derive(Default)]
struct Recorder {
    output: Vec<u8>,
    input: std::io::Empty,
}

impl Platform for Recorder {
    fn write(&mut self, _: Stream, bytes: &[u8]) -> Result<(), Raise> {
        self.output.extend_from_slice(bytes);
        Ok(())
    }

    fn input(&mut self) -> &mut dyn BufRead {
        &mut self.input
    }
}

pub const MEMORY_LIMIT: u64 = 16 << 20;

pub fn settings() -> Settings {
    Settings { limits: Limits { max_memory: MEMORY_LIMIT, max_stack: MEMORY_LIMIT }, ..Settings::default() }
}

pub fn machine(program: &Arc<Program>, settings: Settings, fuel: Option<u64>) -> Machine {
    let mut machine =
        Machine::new(Arc::clone(program), settings, Arc::default(), Box::new(Recorder::default()), Box::new(()))
            .unwrap();
    machine.set_fuel(fuel);
    machine
}

/// A method of the main module's class `Program`.
pub fn method(program: &Program, name: &str) -> MethodId {
    let loader = program.loader();
    loader.require_method(loader.find_type(ModuleId::MAIN, "Program").unwrap(), name).unwrap()
}

#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub output: String,
    pub ending: Ending,
}

pub fn run_main(machine: &mut Machine, arguments: &[String]) -> Run {
    let entry = machine.program().loader().entry_point(ModuleId::MAIN).unwrap().unwrap();
    let ending = process::run_main(machine, entry, arguments, |_, _, _| true);
    let recorder: &mut Recorder = (machine.platform() as &mut dyn Any).downcast_mut().unwrap();
    Run { output: String::from_utf8_lossy(&std::mem::take(&mut recorder.output)).into_owned(), ending }
}

/// A program of one class, whose `Main` returns the exit code. `members` go beside it.
pub fn program_text(members: &str, main: &str) -> String {
    format!(".class Program {{\n{members}\n.method static int32 Main() {{ .entrypoint\n{main}\n}}\n}}")
}
