//! Translating a function for an instance, within that instance's limits.
//!
//! Translation cannot be stopped, and for a huge method it takes seconds. So where a call could be told to stop, such a
//! method is translated on another thread, while the instance's own watches the clock. If the call stops, that thread
//! goes on to the end, and its work is there when the call is resumed.

use super::Store;
use crate::program::{Code, LONG_METHOD};
use crate::{FunctionId, Program, Raise};
use cilvm_loader::Generation;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

/// How often the clock is looked at meanwhile.
const MOMENT: Duration = Duration::from_millis(2);
/// As large as that of a process's first thread.
const STACK_SIZE: usize = 8 << 20;

/// A translation on another thread. Nothing is ever sent: the channel closes when the thread ends.
pub(super) type Background = Receiver<()>;

impl Store {
    /// [`Program::translate`]. `program` is the instance's own, borrowed from elsewhere. It may collect.
    #[inline]
    pub fn translate<'a>(&mut self, program: &'a Program, id: FunctionId) -> Result<&'a Code, Raise> {
        let function = program.function(id);
        let is_private = function.key.generation() != Generation::SHARED;
        if function.code().is_none() && program.size_of_il(function) > LONG_METHOD {
            // What shared code needs meanwhile has to fit the program's budget instead.
            let working_memory = if is_private { program.working_memory(function) } else { 0 };
            self.holding(working_memory, |store| store.translate_long(id))?;
        }
        let code = program.translate(id)?;
        if is_private {
            self.pay_for_generated_code()?;
        }
        Ok(code)
    }

    #[cold]
    fn translate_long(&mut self, id: FunctionId) -> Result<(), Raise> {
        // One that an earlier call has left behind comes first, so that an instance never has two.
        self.await_translation()?;
        if self.meter().has_clock() && self.program.function(id).code().is_none() {
            let program = Arc::clone(&self.program);
            let (sender, receiver) = channel();
            let translate = move || {
                _ = program.translate(id);
                drop(sender);
            };
            // Where there are no threads, the channel closes at once.
            _ = std::thread::Builder::new().stack_size(STACK_SIZE).spawn(translate);
            self.translation = Some(receiver);
            self.await_translation()?;
        }
        self.program.translate(id).map(drop)
    }

    fn await_translation(&mut self) -> Result<(), Raise> {
        while self.translation.as_ref().is_some_and(|done| done.recv_timeout(MOMENT) == Err(RecvTimeoutError::Timeout))
        {
            self.meter().check_clock()?;
        }
        self.translation = None;
        Ok(())
    }
}
