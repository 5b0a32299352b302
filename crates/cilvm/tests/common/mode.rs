//! The ways in which the VM can run a program. The property tests and the embedding tests both go through them.

#![allow(dead_code, reason = "each test binary uses a part of it")]

use cilvm::{Backend, Engine};

/// When code becomes machine code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compiling {
    Never,
    /// As by default: when it is hot, and on a second thread.
    Hot,
    /// Before its first call.
    All,
    /// Almost at once and again and again, with speculation and inlining, and it leaves at polls that could go on.
    Stressed,
}

/// A back end and its settings.
#[derive(Clone, Copy, Debug)]
pub struct Mode {
    pub backend: Backend,
    pub optimises: bool,
    pub compiling: Compiling,
}

impl Mode {
    /// The first is the simplest: the stack back end, plain.
    pub fn all() -> impl Iterator<Item = Mode> {
        Mode::interpreters().chain(Mode::compilers())
    }

    pub fn interpreters() -> impl Iterator<Item = Mode> {
        let backends = Backend::ALL.iter().filter(|backend| !backend.compiles());
        let compiling = Compiling::Never;
        backends.flat_map(move |&backend| [false, true].map(|optimises| Mode { backend, optimises, compiling }))
    }

    /// There are none in a build without the compiler.
    pub fn compilers() -> impl Iterator<Item = Mode> {
        use Compiling::*;
        let settings = [(false, All), (true, All), (true, Stressed), (true, Hot)];
        let backends = Backend::ALL.iter().filter(|backend| backend.compiles());
        backends.flat_map(move |&backend| settings.map(|(optimises, compiling)| Mode { backend, optimises, compiling }))
    }

    pub fn engine(self) -> Engine {
        let engine = Engine::new().backend(self.backend).optimise(self.optimises).max_statics(16 << 20);
        #[cfg(feature = "jit")]
        let engine =
            engine.compile_all(self.compiling == Compiling::All).stress_compiler(self.compiling == Compiling::Stressed);
        engine
    }
}
