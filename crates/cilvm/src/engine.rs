//! The choices that hold for all instances of a module.

use crate::{Backend, Framework};
use cilvm_runtime::Options;

/// How modules are loaded and translated. It is only settings, so it costs nothing to make or copy.
///
/// ```
/// use cilvm::{Backend, Engine};
/// let for_debugging = Engine::new().backend(Backend::Stack).optimise(false);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Engine {
    pub(crate) backend: Backend,
    optimises: bool,
    max_statics: u32,
    max_code: u64,
    pub(crate) framework: Option<Framework>,
    pub(crate) counts_dispatches: bool,
    keeps_listings: bool,
    #[cfg(feature = "jit")]
    pub(crate) compiling: cilvm_jit::Settings,
    #[cfg(feature = "asm")]
    pub(crate) traced: Option<crate::tracing::TracedMethods>,
}

impl Default for Engine {
    fn default() -> Engine {
        Engine {
            backend: Backend::default(),
            optimises: true,
            max_statics: 4 << 20,
            max_code: 512 << 20,
            framework: None,
            counts_dispatches: false,
            keeps_listings: false,
            #[cfg(feature = "jit")]
            compiling: cilvm_jit::Settings::default(),
            #[cfg(feature = "asm")]
            traced: None,
        }
    }
}

impl Engine {
    /// The fastest back end that is built in, with its optimisations on.
    pub fn new() -> Engine {
        Engine::default()
    }

    /// Chooses the back end.
    pub fn backend(self, backend: Backend) -> Engine {
        Engine { backend, ..self }
    }

    /// Optimised code inlines small methods and does not keep every variable. Turn this off for
    /// [`Coroutine::frames`](crate::Coroutine::frames) to show all arguments and locals.
    pub fn optimise(self, optimises: bool) -> Engine {
        Engine { optimises, ..self }
    }

    /// The bytes that each instance sets aside for static fields and constant data, on top of its memory limit. They
    /// are committed only as they are used. The default is 4 MiB.
    pub fn max_statics(self, bytes: u32) -> Engine {
        Engine { max_statics: bytes, ..self }
    }

    /// The bytes of the host's memory that a module's loaded types and translated code may take. All its instances
    /// share them. Code that needs more throws `OutOfMemoryException`. The default is 512 MiB, and the most 1 GiB.
    pub fn max_code(self, bytes: u64) -> Engine {
        Engine { max_code: bytes, ..self }
    }

    /// Grants .NET's own managed assemblies, for what the built-in library lacks: JSON, XML, expression trees and so
    /// on. By default there are none, and code that needs one throws `TypeLoadException`.
    ///
    /// ```
    /// let engine = cilvm::Engine::new().framework(cilvm::Framework::installed());
    /// ```
    pub fn framework(self, framework: Framework) -> Engine {
        Engine { framework: Some(framework), ..self }
    }

    /// Whether a module may start a thread to compile on. This build has no compiler, and never does.
    #[cfg(not(feature = "jit"))]
    pub fn compiler_thread(self, _is_allowed: bool) -> Engine {
        self
    }

    /// Puts a counter before each instruction of the back end, for
    /// [`Instance::dispatches`](crate::Instance::dispatches). Such code is slower, and is never compiled.
    pub fn count_dispatches(self, counts_dispatches: bool) -> Engine {
        Engine { counts_dispatches, ..self }
    }

    /// Keeps the text of translated code, for [`Module::listings`](crate::Module::listings).
    #[cfg(feature = "asm")]
    pub fn keep_listings(self, keeps_listings: bool) -> Engine {
        Engine { keeps_listings, ..self }
    }

    pub(crate) fn options(&self) -> Options {
        let options = Options {
            optimises: self.optimises,
            statics_capacity: self.max_statics,
            code_budget: self.max_code.try_into().unwrap_or(usize::MAX),
            counts_dispatches: self.counts_dispatches,
            keeps_listing: self.keeps_listings,
            ..Options::new(self.backend.implementation())
        };
        #[cfg(feature = "asm")]
        if let Some(traced) = &self.traced {
            return traced.adjust(options);
        }
        options
    }
}
