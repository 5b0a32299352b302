//! The choices that hold for all instances of a module.

use crate::Backend;
use cilvm_runtime::Options;

/// How modules are translated. It is only settings, so it costs nothing to make or copy.
///
/// ```
/// use cilvm::{Backend, Engine};
/// let for_debugging = Engine::new().backend(Backend::Stack).optimise(false);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Engine {
    backend: Backend,
    optimises: bool,
    max_statics: u32,
}

impl Default for Engine {
    fn default() -> Engine {
        Engine { backend: Backend::default(), optimises: true, max_statics: 4 << 20 }
    }
}

impl Engine {
    /// The fastest back end that is built in, with its optimisations on.
    pub fn new() -> Engine {
        Engine::default()
    }

    /// Chooses the interpreter.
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

    pub(crate) fn options(&self) -> Options {
        let defaults = Options::new(self.backend.implementation());
        Options { optimises: self.optimises, statics_capacity: self.max_statics, ..defaults }
    }
}
