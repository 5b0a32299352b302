//! The settings and the figures of [`Backend::Jit`].

use crate::{Backend, Engine, Module};
use cilvm_jit::Jit;
use cilvm_runtime::Options;
use std::sync::Arc;
use std::time::Duration;

/// What a module has compiled to machine code so far, for all its instances.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CompilationStatistics {
    /// Each instantiation of a generic method counts.
    pub methods: usize,
    /// Those that were compiled apart from their methods, to be entered while they ran.
    pub loops: usize,
    /// Of machine code and its tables.
    pub bytes: usize,
    /// The time that it took, on whichever thread.
    pub time: Duration,
    /// How many methods and loops were hot, but could not be compiled. They are interpreted.
    pub refused: usize,
    /// The name of the first of those, and the reason.
    pub first_refusal: Option<String>,
}

impl Engine {
    /// Whether a module may start a thread to compile on, which ends soon after its work does. That is the default.
    /// Without one, a call does the compiling itself, and waits until code is hotter.
    ///
    /// ```
    /// let engine = cilvm::Engine::new().compiler_thread(false);
    /// ```
    pub fn compiler_thread(mut self, is_allowed: bool) -> Engine {
        self.compiling.uses_thread = is_allowed;
        self
    }

    /// The bytes of machine code that a module may have. Once it has that much, the rest is interpreted. The default is
    /// 64 MiB.
    pub fn max_machine_code(mut self, bytes: usize) -> Engine {
        self.compiling.max_bytes = bytes;
        self
    }

    /// Compiles every method before its first call. That is slower, and is for tests.
    pub fn compile_all(mut self, compiles_all: bool) -> Engine {
        self.compiling.compiles_all = compiles_all;
        self
    }

    /// Names compiled methods in `/tmp/perf-PID.map`, where Linux's `perf` looks for them.
    pub fn perf_map(mut self, is_wanted: bool) -> Engine {
        self.compiling.names_for_perf = is_wanted;
        self
    }

    /// Compiles almost at once, and has compiled code hand back to the interpreter all the time, to test the VM.
    #[doc(hidden)]
    pub fn stress_compiler(mut self, stresses: bool) -> Engine {
        self.compiling.stresses = stresses;
        self
    }

    /// Code that counts or steps must stay with the interpreter.
    pub(crate) fn add_compiler(&self, options: &mut Options) -> Option<Arc<Jit>> {
        let is_wanted = self.backend == Backend::Jit && !self.counts_dispatches && options.steps.is_none();
        let compiler = is_wanted.then(|| Jit::new(self.compiling))?;
        options.compiler = Some(Arc::clone(&compiler) as _);
        Some(compiler)
    }
}

impl Module {
    /// `None` if the module has no compiler.
    pub fn compilation_statistics(&self) -> Option<CompilationStatistics> {
        let cilvm_jit::Statistics { methods, loops, bytes, time, refused, first_refusal } =
            self.details.compiler.as_ref()?.statistics();
        let first_refusal = first_refusal.map(|(name, reason)| format!("{name}: {reason}"));
        Some(CompilationStatistics { methods, loops, bytes, time, refused, first_refusal })
    }

    #[cfg(feature = "asm")]
    pub(crate) fn machine_code(&self, function: cilvm_runtime::FunctionId) -> Option<String> {
        let listing = self.details.compiler.as_ref()?.listing(&self.program, function);
        Some(listing.unwrap_or_else(|refusal| format!("cannot be compiled: {refusal}")))
    }
}
