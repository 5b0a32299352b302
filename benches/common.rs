//! What both benchmarks need: files, and a run from bytes to output.

use cilvm::{Backend, Ending, Engine, Linker, Module, OutputBuffer};
use std::path::Path;

/// `path` starts at the top of the repository.
pub fn read(path: impl AsRef<Path>) -> Vec<u8> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path);
    std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// Loads, translates and runs a program. A wrong answer ends the benchmark.
pub fn run(bytes: &[u8], backend: Backend, wanted: &[u8]) {
    let module = Module::new(&Engine::new().backend(backend), bytes).unwrap();
    let mut instance = Linker::new().instantiate(&module, ()).unwrap();
    let output = OutputBuffer::new(usize::MAX);
    instance.set_stdout(output.clone());
    assert_eq!(module.entry_point(None).unwrap().run(&mut instance, &[]).unwrap(), Ending::Exited(0));
    let printed = output.take();
    assert!(printed.as_bytes() == wanted, "{backend:?} printed {printed}");
}
