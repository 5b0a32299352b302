//! Runs programs in this process, in each way that the VM can.

pub use crate::mode::Mode;

use cilvm::{Ending, Input, Inputs, Instance, Limits, Linker, Module, OutputBuffer};
use std::ops::Range;

/// The seeds of a test: `0..count`, unless `CILVM_SEEDS` is set to a range such as `500..9000`.
pub fn seeds(count: u64) -> Range<u64> {
    let Ok(text) = std::env::var("CILVM_SEEDS") else { return 0..count };
    let range = text.split_once("..").and_then(|(start, end)| Some(start.parse().ok()?..end.parse().ok()?));
    range.expect("CILVM_SEEDS should be a range such as 500..9000")
}

/// Accepts what .NET would. Methods are verified when they are first called.
pub fn inputs(bytes: impl AsRef<[u8]>) -> Inputs {
    Inputs::new(Input::new("test.il", bytes.as_ref().to_vec())).lenient(true)
}

/// A file under `tests/cases`.
pub fn case(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../tests/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

impl Mode {
    pub fn load(self, source: impl AsRef<[u8]>) -> Module {
        Module::load(&self.engine(), inputs(source)).unwrap_or_else(|why| panic!("{why}"))
    }
}

pub const MEMORY_LIMIT: u64 = 16 << 20;
pub const LIMITS: Limits = Limits { max_memory: MEMORY_LIMIT, max_stack: MEMORY_LIMIT };

/// Its state keeps both of its output streams. It has no input.
pub fn instance(module: &Module, limits: Limits, fuel: Option<u64>) -> Instance<OutputBuffer> {
    let output = OutputBuffer::new(usize::MAX);
    let instance = Linker::new().limits(limits).allow_missing_imports(true).instantiate(module, output.clone());
    let mut instance = instance.unwrap();
    instance.set_stdout(output.clone());
    instance.set_stderr(output);
    instance.set_fuel(fuel);
    instance.verify_collector(true);
    instance
}

#[derive(Debug, PartialEq, Eq)]
pub struct Transcript {
    pub output: String,
    pub ending: Ending,
}

pub fn run_main(instance: &mut Instance<OutputBuffer>, arguments: &[String]) -> Transcript {
    let ending = instance.module().entry_point(None).unwrap().run(instance, arguments).unwrap();
    Transcript { output: instance.data().take(), ending }
}

/// A program of one class, whose `Main` returns the exit code. `members` go beside it.
pub fn program_text(members: &str, main: &str) -> String {
    format!(".class Program {{\n{members}\n.method static int32 Main() {{ .entrypoint\n{main}\n}}\n}}")
}
