//! The host's part in a guest's threads and time: giving them turns between calls, and choosing real or virtual time.

use crate::grants::Grants;
use crate::{Error, Instance, Result};
use cilvm_runtime::{FunctionKey, Outcome, Raise};
use std::sync::Arc;
use std::time::Duration;

impl<T> Instance<T> {
    /// Runs the guest's own threads, tasks and timers until all of them wait, and gives [`Instance::next_turn`].
    ///
    /// They otherwise run only while a call of the host's does. Fuel and the deadline hold as for a call; a thread that
    /// one of them stops goes on at its next turn.
    ///
    /// ```
    /// # use cilvm::*;
    /// let module = Module::new(&Engine::new(), "
    ///     .method static void Start() {
    ///         ldc.i4 250
    ///         call class [System.Runtime]System.Threading.Tasks.Task
    ///             [System.Runtime]System.Threading.Tasks.Task::Delay(int32)
    ///         pop
    ///         ret
    ///     }")?;
    /// let mut instance = Linker::new().instantiate(&module, ())?;
    /// assert_eq!(instance.run_threads()?, None);
    /// instance.call::<()>("Start", ())?;
    /// assert_eq!(instance.run_threads()?, Some(std::time::Duration::from_millis(250)));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn run_threads(&mut self) -> Result<Option<Duration>> {
        let program = Arc::clone(self.machine.program());
        let method = program.linkage().runtime_method("RunOtherThreads").map_err(Raise::from)?;
        match self.machine.call(program.function_id(FunctionKey::Method(method)), &[]) {
            Outcome::Returned(_) => Ok(self.next_turn()),
            failure => Err(Error::of_outcome(&mut self.machine, failure)),
        }
    }

    /// How long it is, by the guest's clock, until one of its threads or timers has something to do. With `None`, only
    /// a call from the host can give them any.
    pub fn next_turn(&mut self) -> Option<Duration> {
        self.machine.turns().time_until_next()
    }

    /// Makes waits take no real time, as they take none in an instance that has no clock. When all threads wait, the
    /// guest's time skips to the end of the first wait, and so runs ahead of the granted clock.
    pub fn set_virtual_time(&mut self, is_virtual: bool) {
        Grants::of(&mut self.machine).has_virtual_time = is_virtual;
    }

    /// Says whether the reader given to [`Instance::set_stdin`] has something to read, or has ended. While it has not, a
    /// guest thread that wants input lets the others run. Without this, its read holds them all up.
    pub fn set_stdin_probe(&mut self, is_ready: impl Fn() -> bool + Send + 'static) {
        Grants::of(&mut self.machine).stdin.probe = Some(Box::new(is_ready));
    }
}
