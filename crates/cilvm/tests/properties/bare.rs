//! Programs and machines as the runtime has them, for the tests that reach below the embedding API.

use crate::harness::{LIMITS, Mode, inputs};
use crate::states::WithFolder;
use cilvm::{AssemblyOptions, Backend, Engine};
use cilvm_loader::{Loader, MethodId, ModuleId};
use cilvm_metadata::Image;
use cilvm_runtime::{Machine, Natives, Options, Program, Settings};
use cilvm_threaded::Interpreter;
use std::sync::Arc;

pub fn implementation(backend: Backend) -> &'static Interpreter {
    match backend {
        Backend::Stack => &cilvm_stack::BACKEND,
        #[cfg(feature = "register")]
        Backend::Register => &cilvm_register::BACKEND,
        #[cfg(feature = "jit")]
        Backend::Jit => &cilvm_register::BACKEND,
        other => panic!("the tests do not know {other:?}"),
    }
}

/// Takes an image or text that loads. Its methods are verified when they are translated.
pub fn program_with(source: impl AsRef<[u8]>, natives: &'static Natives, options: Options) -> Arc<Program> {
    let unchecked = AssemblyOptions { skips_checks: true, ..AssemblyOptions::default() };
    let image = Image::parse(inputs(source).assemble(&Engine::new(), &unchecked).unwrap().image).unwrap();
    let loader = Loader::new(Image::parse(cilvm_corelib::image()).unwrap(), [image]).unwrap();
    Arc::new(Program::new(loader, natives, options))
}

pub fn program(mode: Mode, source: impl AsRef<[u8]>) -> Arc<Program> {
    program_with(
        source,
        cilvm_corelib::natives(),
        Options { optimises: mode.optimises, ..Options::new(implementation(mode.backend)) },
    )
}

pub fn machine(program: &Arc<Program>, natives: &'static Natives) -> Box<Machine> {
    let settings = Settings { limits: LIMITS, ..Settings::default() };
    let platform = Box::new(WithFolder::default());
    Machine::new(Arc::clone(program), natives, settings, Arc::default(), platform, Box::new(())).unwrap()
}

/// A method of the main module's class `Program`.
pub fn method(program: &Program, name: &str) -> MethodId {
    let loader = program.loader();
    loader.require_method(loader.find_type(ModuleId::MAIN, "Program").unwrap(), name).unwrap()
}
