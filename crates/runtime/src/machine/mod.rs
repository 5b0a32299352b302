//! One instance's calls: starting them, driving them through their traps, and pausing, resuming and copying them.
//!
//! | File | Its job |
//! |---|---|
//! | `entry` | Calls from the host, and coroutines |
//! | `driver` | Does for running code whatever it traps for |
//! | `compiled`, `serving`, `polling` | Enters compiled code; serves it; what that shares with the driver |
//! | `scheduling`, `clock` | Blocking and yielding, what a call does when no thread can run, and the guest's time |
//! | `unwinder` | Takes an exception to its handler |
//! | `call`, `natives`, `services` | Calls to functions in Rust |
//! | `retry` | Stopping those in the middle, and going on with them |
//! | `platform` | What those may reach outside the sandbox |

mod call;
#[forbid(unsafe_code)]
mod clock;
pub mod compiled;
mod driver;
mod entry;
#[forbid(unsafe_code)]
mod natives;
#[forbid(unsafe_code)]
mod platform;
#[forbid(unsafe_code)]
mod polling;
mod retry;
#[forbid(unsafe_code)]
mod scheduling;
#[forbid(unsafe_code)]
mod services;
#[forbid(unsafe_code)]
mod serving;
#[forbid(unsafe_code)]
mod unwinder;

pub use call::{Call, Completion, HostFunction, NativeFn, Transfer, call_native};
pub use entry::{Awaited, Outcome, Pause, Resume};
pub use natives::{Abi, Native, NativeTable, Natives};
pub use platform::*;
pub use scheduling::Turns;

use crate::context::Context;
use crate::store::Known;
use crate::{ExceptionKind, NativeState, Program, Raise, Ref, Settings, Store};
use std::any::Any;
use std::sync::Arc;

/// Why a machine cannot be made or copied.
#[derive(Debug, thiserror::Error)]
pub enum MachineError {
    #[error("cannot reserve address space for the guest's memory: {0}")]
    Reserve(#[from] std::io::Error),
    #[error("an instance cannot be copied or restored while one of its calls is running")]
    Busy,
}

/// One instance of a program. It dereferences to its [`Store`], and like that has no size, so it lives in a box.
///
/// A native or a host function is lent the machine that runs it, but cannot put another in its place:
///
/// ```compile_fail,E0277
/// fn swap(call: &mut cilvm_runtime::Call, other: &mut cilvm_runtime::Machine) {
///     std::mem::swap(&mut **call, other);
/// }
/// ```
///
/// ```compile_fail,E0599
/// fn restore(call: &mut cilvm_runtime::Call, saved: &cilvm_runtime::Machine) {
///     call.restore(saved, Box::new(()));
/// }
/// ```
#[repr(C)]
pub struct Machine<Size: ?Sized = [()]> {
    natives: &'static Natives,
    imports: Arc<[Option<HostFunction>]>,
    platform: Box<dyn Platform>,
    clock: clock::Clock,
    /// What the last native gave, if that was not a result.
    unfinished: Option<Result<Transfer, Raise>>,
    /// What a poll in compiled code has left for the driver.
    postponed: Option<Result<polling::Polled, Raise>>,
    /// A host function's panic, while the compiled code beneath it returns.
    panic: Option<Box<dyn Any + Send>>,
    compiled_polls: u32,
    /// The frames that the exception in flight has passed.
    trace: Vec<u64>,
    result_address: u64,
    /// The embedder's own state.
    pub data: Box<dyn Any + Send>,
    /// What a host function that suspends its call leaves for the embedder.
    pub parcel: Option<Box<dyn Any + Send>>,
    store: Store<Size>,
}

// SAFETY: its raw pointers lead into memory that it owns and into the program that it keeps alive, which is `Sync`.
unsafe impl Send for Machine {}

impl std::ops::Deref for Machine {
    type Target = Store;

    #[inline(always)]
    fn deref(&self) -> &Store {
        &self.store
    }
}

impl std::ops::DerefMut for Machine {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Store {
        &mut self.store
    }
}

impl Machine<Known> {
    fn around(
        store: Store<Known>,
        natives: &'static Natives,
        imports: Arc<[Option<HostFunction>]>,
        platform: Box<dyn Platform>,
        data: Box<dyn Any + Send>,
    ) -> Self {
        let trace = Vec::new();
        Machine {
            natives,
            imports,
            platform,
            clock: Default::default(),
            unfinished: None,
            postponed: None,
            panic: None,
            compiled_polls: 0,
            trace,
            result_address: 0,
            data,
            parcel: None,
            store,
        }
    }
}

impl Machine {
    /// Where the context is within a machine.
    const CONTEXT_OFFSET: usize = std::mem::offset_of!(Machine<Known>, store.context);

    /// `natives` are those that the program was made with. `imports` follows [`crate::Linkage::imports`]; calling one
    /// that is missing throws.
    pub fn new(
        program: Arc<Program>,
        natives: &'static Natives,
        settings: Settings,
        imports: Arc<[Option<HostFunction>]>,
        platform: Box<dyn Platform>,
        data: Box<dyn Any + Send>,
    ) -> Result<Box<Machine>, MachineError> {
        Ok(Box::new(Machine::around(Store::new(program, settings)?, natives, imports, platform, data)))
    }

    /// A copy, paused calls included. Coroutines and roots mean the same in it. It has its own interrupt flag.
    pub fn fork(&self, platform: Box<dyn Platform>, data: Box<dyn Any + Send>) -> Result<Box<Machine>, MachineError> {
        if self.is_running() {
            return Err(MachineError::Busy);
        }
        let copy = Machine::around(self.forked()?, self.natives, Arc::clone(&self.imports), platform, data);
        Ok(Box::new(Machine { clock: self.clock, ..copy }))
    }

    /// Becomes a copy of `saved` but for its platform, fuel, deadline and interrupt flag, which stay as they are. It
    /// takes the box, which nothing that a running call lends out can reach.
    pub fn restore(self: &mut Box<Self>, saved: &Machine, data: Box<dyn Any + Send>) -> Result<(), MachineError> {
        let mut copy = saved.fork(Box::new(Sealed::default()), data)?;
        std::mem::swap(&mut copy.platform, &mut self.platform);
        std::mem::swap(copy.meter_mut(), self.meter_mut());
        *self = copy;
        Ok(())
    }

    /// For blocking a thread, yielding, and asking when one can run.
    pub fn turns(&mut self) -> Turns<'_> {
        Turns(self)
    }

    /// What the host has granted.
    pub fn platform(&mut self) -> &mut dyn Platform {
        // It may be slow, which fuel does not show.
        self.meter_mut().notice_clock();
        &mut *self.platform
    }

    /// The same, only to look at.
    pub fn platform_ref(&self) -> &dyn Platform {
        &*self.platform
    }

    /// Lends a state that [`Store::new_state`] keeps to `work`, and then charges for what it has grown by. If that is too
    /// much, the state is freed.
    pub fn with_state<S: NativeState, T>(
        &mut self,
        holder: Ref,
        work: impl FnOnce(&mut Machine, &mut S) -> Result<T, Raise>,
    ) -> Result<T, Raise> {
        let (mut state, paid) = self.take_state(holder)?;
        let outcome = match (state.as_mut() as &mut dyn Any).downcast_mut() {
            Some(state) => work(self, state),
            None => Err(ExceptionKind::InvalidOperation.into()),
        };
        self.put_state_back(holder, state, paid)?;
        outcome
    }

    /// Runs the current thread until it traps.
    ///
    /// # Safety
    ///
    /// Its registers must have been left by a handler or the driver, or set for a frame that was given room.
    #[inline(always)]
    unsafe fn run_to_trap(&mut self) {
        // SAFETY: the pointer comes from the whole machine, so a native can be given that. The caller vouches for the rest.
        unsafe { Context::run(self.context_pointer()) }
    }

    /// What running code is given.
    #[inline(always)]
    fn context_pointer(&mut self) -> *mut Context {
        std::ptr::from_mut(self).cast::<Context>().wrapping_byte_add(Machine::CONTEXT_OFFSET)
    }

    /// The inverse of [`Machine::context_pointer`].
    #[inline(always)]
    fn of_context(context: *mut Context) -> *mut Machine {
        context.wrapping_byte_sub(Machine::CONTEXT_OFFSET).cast::<Machine<Known>>()
    }
}
