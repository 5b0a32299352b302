//! Watching a program instruction by instruction, and reading the code that a back end makes of it.

use crate::{Backend, Ending, Engine, EntryPoint, Error, Instance, Listing, MethodSummary, Module, Observer, Result};
use cilvm_inspect::{MethodFilter, Tracer, list_methods, must_pause_in};
use cilvm_runtime::Options;
use std::sync::Arc;

/// The methods that a trace shows.
#[derive(Clone)]
pub(crate) struct TracedMethods(MethodFilter);

impl TracedMethods {
    /// Only the plain stack back end has all the state of an IL instruction in memory.
    pub fn adjust(&self, options: Options) -> Options {
        let is_shown = Arc::clone(&self.0);
        Options {
            backend: Backend::Stack.implementation(),
            optimises: false,
            steps: Some(Box::new(move |loader, method| must_pause_in(loader, method, &is_shown))),
            ..options
        }
    }
}

impl std::fmt::Debug for TracedMethods {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("TracedMethods")
    }
}

impl Engine {
    /// Prepares the methods that the filter accepts for [`EntryPoint::trace`]. Modules then run on the stack back end,
    /// without optimisations, and only from their entry point.
    pub fn trace(mut self, is_shown: impl Fn(&MethodSummary) -> bool + Send + Sync + 'static) -> Engine {
        self.traced = Some(TracedMethods(Arc::new(is_shown)));
        self
    }
}

impl EntryPoint {
    /// Like [`EntryPoint::run`], and tells `observer` of each instruction of the methods chosen by [`Engine::trace`].
    ///
    /// ```
    /// # use cilvm::*;
    /// struct Stacks(Vec<String>);
    ///
    /// impl Observer for Stacks {
    ///     fn event(&mut self, event: &Event, frames: &[Activation]) {
    ///         if let (Event::Ran, [.., top]) = (event, frames) {
    ///             self.0.push(format!("{} {:?}", top.method().instructions[top.index].text, top.stack));
    ///         }
    ///     }
    /// }
    ///
    /// let engine = Engine::new().trace(|method| !method.is_in_library);
    /// let module = Module::new(&engine, ".method static int32 Main() { .entrypoint ldc.i4.2 dup mul ret }")?;
    /// let mut instance = Linker::new().instantiate(&module, ())?;
    /// let mut stacks = Stacks(Vec::new());
    /// assert_eq!(module.entry_point(None)?.trace(&mut instance, &[], &mut stacks)?, Ending::Exited(4));
    /// assert_eq!(stacks.0, [r#"ldc.i4.2 ["2"]"#, r#"dup ["2", "2"]"#, r#"mul ["4"]"#]);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn trace<T>(
        &self,
        instance: &mut Instance<T>,
        arguments: &[String],
        observer: &mut impl Observer,
    ) -> Result<Ending> {
        let Module { program, details } = &self.module;
        let traced = details.traced.as_ref().ok_or(Error::Unprepared("the module's engine traces no methods"))?;
        let mut tracer = Tracer::new(program, &details.sources, &traced.0, observer);
        let ending =
            self.run_with_steps(instance, arguments, &mut |machine, call, index| tracer.pause(machine, call, index))?;
        tracer.finish(matches!(ending, Ending::Unhandled(_)));
        Ok(ending)
    }
}

impl Module {
    /// Translates the main assembly's methods that the filter accepts, and shows their code beside their IL. A generic
    /// method is shown for the instantiations that the others name. With a compiler, the machine code follows. It needs
    /// [`Engine::keep_listings`].
    ///
    /// ```
    /// # use cilvm::*;
    /// let engine = Engine::new().keep_listings(true);
    /// let module = Module::new(&engine, ".method static int32 Twice(int32 n) { ldarg n dup add ret }")?;
    /// let listings = module.listings(|method| method.name == "Twice")?;
    /// assert!(listings[0].code.contains("add.i32"));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn listings(&self, is_wanted: impl Fn(&MethodSummary) -> bool) -> Result<Vec<Listing>> {
        if !self.program.options().keeps_listing {
            return Err(Error::Unprepared("the module's engine keeps no listings"));
        }
        #[cfg(feature = "jit")]
        let machine_code = |function| self.machine_code(function);
        #[cfg(not(feature = "jit"))]
        let machine_code = |_| None;
        Ok(list_methods(&self.program, &self.details.sources, is_wanted, machine_code))
    }
}
