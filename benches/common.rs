//! What both benchmarks need: files, and a run from bytes to output.

use cilvm::Backend;
use cilvm::front::{self, Input};
use cilvm::process::{self, Ending};
use cilvm_runtime::{Machine, Options, Platform, Raise, Settings, Stream};
use std::any::Any;
use std::path::Path;

/// `path` starts at the top of the repository.
pub fn read(path: impl AsRef<Path>) -> Vec<u8> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path);
    std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

pub fn inputs(bytes: &[u8]) -> Vec<Input> {
    vec![Input::new("program", bytes.to_vec())]
}

#[derive(Default)]
struct Recorder(Vec<u8>, std::io::Empty);

impl Platform for Recorder {
    fn write(&mut self, _: Stream, bytes: &[u8]) -> Result<(), Raise> {
        self.0.extend_from_slice(bytes);
        Ok(())
    }

    fn input(&mut self) -> &mut dyn std::io::BufRead {
        &mut self.1
    }
}

/// Loads, translates and runs a program. A wrong answer ends the benchmark.
pub fn run(bytes: &[u8], backend: Backend, wanted: &[u8]) {
    let loaded = front::load(inputs(bytes), Vec::new(), &front::Options::default()).unwrap();
    let entry = loaded.entry_point(None).unwrap();
    let (program, _) = process::link(loaded, Options::new(backend.implementation()));
    let platform = Box::new(Recorder::default());
    let mut machine = Machine::new(program, Settings::default(), Default::default(), platform, Box::new(())).unwrap();
    assert_eq!(process::run_main(&mut machine, entry, &[], |_, _, _| true), Ending::Exited(0));
    let Recorder(output, _) = (machine.platform() as &mut dyn Any).downcast_mut().unwrap();
    assert!(output == wanted, "{backend:?} printed {}", String::from_utf8_lossy(output));
}
