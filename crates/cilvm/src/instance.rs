//! One running copy of a module: its limits, its grants, and copying it.

use crate::grants::{Grants, InputStream};
use crate::{Error, Module, Result};
use cilvm_runtime::Machine;
use std::io::{BufRead, Write};
use std::marker::PhantomData;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// A module's heap, statics and calls, with the host's state `T`. A [`Linker`](crate::Linker) makes it.
///
/// Instances share nothing that a guest can change. One is `Send`, and its memory goes when it is dropped. At first it
/// has no console, virtual time that starts in 1970, a fixed random seed, and no limit on fuel or time.
///
/// ```
/// # use cilvm::*;
/// let module = Module::new(&Engine::new(), "
///     .method static void Spin() { again: br again }
///     .method static int32 One() { ldc.i4.1 ret }")?;
/// let mut instance = Linker::new().instantiate(&module, ())?;
/// instance.set_fuel(Some(10_000));
/// assert_eq!(instance.call::<()>("Spin", ()).unwrap_err().stop_reason(), Some(StopReason::OutOfFuel));
/// instance.set_fuel(Some(10_000));
/// assert_eq!(instance.call::<i32>("One", ())?, 1);
/// # Ok::<(), Error>(())
/// ```
pub struct Instance<T = ()> {
    pub(crate) machine: Box<Machine>,
    pub(crate) module: Module,
    state: PhantomData<fn(T) -> T>,
}

/// An instance as it was at some moment: see [`Instance::snapshot`].
#[derive(Debug)]
pub struct Snapshot<T = ()>(Instance<T>);

/// Interrupts an instance from any thread.
///
/// ```
/// # use cilvm::*;
/// let module = Module::new(&Engine::new(), ".method static void Spin() { again: br again }")?;
/// let mut instance = Linker::new().instantiate(&module, ())?;
/// let handle = instance.interrupt_handle();
/// std::thread::spawn(move || handle.interrupt());
/// assert_eq!(instance.call::<()>("Spin", ()).unwrap_err().stop_reason(), Some(StopReason::Interrupted));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct InterruptHandle(Arc<AtomicBool>);

impl InterruptHandle {
    /// Stops the running call, or the next one if none is running. A coroutine is suspended instead. It only sets a
    /// flag, so a signal handler may call it.
    pub fn interrupt(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// The flag that [`InterruptHandle::interrupt`] sets, for a library that handles signals by setting one. The
    /// instance clears it when it stops a call.
    pub fn flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.0)
    }

    /// Takes back an interrupt that has not stopped a call yet.
    pub fn cancel(&self) {
        self.0.store(false, Ordering::Relaxed);
    }
}

impl<T: Send + 'static> Instance<T> {
    pub(crate) fn new(machine: Box<Machine>, module: Module) -> Instance<T> {
        Instance { machine, module, state: PhantomData }
    }

    /// Drops the instance, and gives back the host's state.
    pub fn into_data(mut self) -> T {
        let data = std::mem::replace(&mut self.machine.data, Box::new(()));
        *data.downcast().expect("an instance keeps the type of its state")
    }

    /// A handle for another thread. A fork has its own.
    pub fn interrupt_handle(&self) -> InterruptHandle {
        InterruptHandle(self.machine.meter().interrupt_flag())
    }

    /// The fuel that the instance has used in all, whether or not it is limited.
    pub fn fuel_used(&self) -> u64 {
        self.machine.meter().fuel_used()
    }

    /// The bytes that count against [`Limits::max_memory`](crate::Limits::max_memory), garbage included.
    pub fn memory_used(&self) -> u64 {
        self.machine.memory_in_use()
    }

    /// Collects garbage now, which drops the host objects that the guest has let go of. It is charged as fuel.
    pub fn collect_garbage(&mut self) {
        self.machine.release_temporaries();
        self.machine.collect();
    }

    /// Gives the collector time that the host has to spare, such as the end of a frame, so that later calls pause less.
    ///
    /// It collects the young objects, and then does about `units` of fuel's worth of a full collection that is under way
    /// or near. A million units take a few milliseconds. It gives whether there is more to do, and is charged as fuel.
    ///
    /// ```
    /// # use cilvm::*;
    /// # let module = Module::new(&Engine::new(), ".method static void Frame() { ret }")?;
    /// # let mut instance = Linker::new().instantiate(&module, ())?;
    /// # let has_time_left = || true;
    /// instance.call::<()>("Frame", ())?;
    /// while has_time_left() && instance.collect_slice(100_000) {}
    /// # Ok::<(), Error>(())
    /// ```
    pub fn collect_slice(&mut self, units: u64) -> bool {
        self.machine.release_temporaries();
        self.machine.collect_ahead(units)
    }

    /// Checks the whole heap after each collection, and aborts the call if the collector has missed a reference. That is
    /// slow, and serves to find faults in the VM.
    pub fn verify_collector(&mut self, verifies: bool) {
        self.machine.settings_mut().verifies_collector = verifies;
    }

    /// Collects garbage at every allocation. That is very slow, and serves to find faults in the VM.
    pub fn stress_collector(&mut self, stresses: bool) {
        self.machine.settings_mut().stresses_collector = stresses;
    }

    /// Grants `Console.Out`. It may be buffered: it is flushed before the guest writes an error or waits for input.
    ///
    /// A failed write is an `IOException` in the guest, unless the error's cause is a [`StopReason`](crate::StopReason)
    /// or [`Error::Exit`], which ends the call so.
    pub fn set_stdout(&mut self, output: impl Write + Send + 'static) {
        Grants::of(&mut self.machine).stdout = Some(Arc::new(Mutex::new(output)));
    }

    /// Writes out what the guest's `Console.Out` holds.
    pub fn flush_stdout(&mut self) -> std::io::Result<()> {
        Grants::of(&mut self.machine).flush_stdout()
    }

    /// Grants `Console.Error`, in the same way as [`Instance::set_stdout`].
    pub fn set_stderr(&mut self, output: impl Write + Send + 'static) {
        Grants::of(&mut self.machine).stderr = Some(Arc::new(Mutex::new(output)));
    }

    /// Grants `Console.In`. No limit can end a call while a read blocks, but the reader can give up with an error
    /// whose cause is a [`StopReason`](crate::StopReason).
    pub fn set_stdin(&mut self, input: impl BufRead + Send + 'static) {
        Grants::of(&mut self.machine).stdin = InputStream::new(Box::new(input));
    }

    /// Grants a clock, for `DateTime`, `Stopwatch` and timers. It gives the time since the Unix epoch.
    ///
    /// Waits then take real time, and use no fuel: only a deadline or an interrupt ends a plain call that sleeps. See
    /// [`Suspension::Waiting`](crate::Suspension::Waiting) and [`Instance::set_virtual_time`].
    ///
    /// ```
    /// # use cilvm::*;
    /// # let mut instance = Linker::new().instantiate(&Module::new(&Engine::new(), ".class C {}")?, ())?;
    /// instance.set_clock(|| std::time::UNIX_EPOCH.elapsed().unwrap_or_default());
    /// # Ok::<(), Error>(())
    /// ```
    pub fn set_clock(&mut self, clock: impl Fn() -> Duration + Send + Sync + 'static) {
        Grants::of(&mut self.machine).clock = Some(Arc::new(clock));
    }

    /// Gives `Stopwatch`, `Environment.TickCount` and timers a clock of their own, which should never go back.
    pub fn set_monotonic_clock(&mut self, clock: impl Fn() -> Duration + Send + Sync + 'static) {
        Grants::of(&mut self.machine).monotonic_clock = Some(Arc::new(clock));
    }

    /// Has each `new Random()` and `Guid.NewGuid()` ask the host for fresh bits, in place of deriving them from the
    /// seed.
    pub fn set_entropy(&mut self, entropy: impl Fn() -> u64 + Send + Sync + 'static) {
        Grants::of(&mut self.machine).entropy = Some(Arc::new(entropy));
    }

    /// Sets the culture and the time zone, in place of the invariant culture and UTC. The guest keeps the ones that it
    /// first sees, so set them before the first call.
    ///
    /// ```
    /// # use cilvm::*;
    /// let module = Module::new(&Engine::new(), r#"
    ///     .method static string Half() {
    ///         ldc.r8 0.5
    ///         call string [System.Runtime]System.Convert::ToString(float64)
    ///         ret
    ///     }"#)?;
    /// let mut instance = Linker::new().instantiate(&module, ())?;
    /// instance.set_locale(Locale { culture: "de-DE".into(), time_zone: "Europe/Berlin".into(), ..Locale::default() });
    /// assert_eq!(instance.call::<String>("Half", ())?, "0,5");
    /// # Ok::<(), Error>(())
    /// ```
    pub fn set_locale(&mut self, locale: crate::Locale) {
        Grants::of(&mut self.machine).locale = locale;
    }

    /// Sets the number from which `new Random()` and `Guid.NewGuid()` derive theirs.
    pub fn set_random_seed(&mut self, seed: u64) {
        Grants::of(&mut self.machine).seed = seed;
    }

    /// Copies the instance, with other state for the host. See [`Instance::fork`].
    pub fn fork_with(&self, data: T) -> Result<Instance<T>> {
        let machine = self.machine.fork(Box::new(Grants::copied_from(&self.machine)), Box::new(data))?;
        Ok(Instance::new(machine, self.module.clone()))
    }
}

impl<T: Clone + Send + 'static> Instance<T> {
    /// Copies the instance: its heap, statics, suspended calls, fuel, deadline, seed and the host's state.
    ///
    /// The objects and coroutines that the host holds now work in both. The two share their output, their clock and
    /// their [`HostObject`](crate::HostObject)s; the copy has no input.
    ///
    /// ```
    /// # use cilvm::*;
    /// let module = Module::new(&Engine::new(), r#"
    ///     .method static pinvokeimpl("host") int32 Choose() preservesig {}
    ///     .method static int32 Play() { call int32 Choose() dup mul ret }"#)?;
    /// let mut linker = Linker::new();
    /// linker.func("host", "Choose", |_, ()| Err::<i32, _>(Error::Suspend));
    /// let mut left = linker.instantiate(&module, ())?;
    /// let play = module.typed_func::<(), i32>("Play")?.coroutine(&mut left, ())?;
    /// play.resume(&mut left, ())?;
    ///
    /// let mut right = left.fork()?;
    /// assert_eq!(play.resume(&mut left, 3)?.done(), Some(9));
    /// assert_eq!(play.resume(&mut right, 4)?.done(), Some(16));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn fork(&self) -> Result<Instance<T>> {
        self.fork_with(self.data().clone())
    }

    /// Saves what [`Instance::fork`] copies, to go back to any number of times.
    ///
    /// ```
    /// # use cilvm::*;
    /// let module = Module::new(&Engine::new(), ".class Bank { .field static int32 gold }")?;
    /// let mut instance = Linker::new().instantiate(&module, ())?;
    /// let saved = instance.snapshot()?;
    /// instance.set_static("Bank::gold", 100)?;
    /// instance.restore(&saved)?;
    /// assert_eq!(instance.get_static::<i32>("Bank::gold")?, 0);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn snapshot(&self) -> Result<Snapshot<T>> {
        self.fork().map(Snapshot)
    }

    /// Goes back to a snapshot of an instance of the same module, the host's state and the random seed included.
    ///
    /// Fuel, the deadline, interrupt handles, console and clock stay as they are; host functions and limits are the
    /// snapshot's. Objects and coroutines that the host got after the snapshot no longer belong to the instance.
    pub fn restore(&mut self, Snapshot(saved): &Snapshot<T>) -> Result<()> {
        if !Arc::ptr_eq(&self.module.program, &saved.module.program) {
            return Err(Error::WrongInstance);
        }
        self.machine.restore(&saved.machine, Box::new(saved.data().clone()))?;
        self.set_random_seed(Grants::copied_from(&saved.machine).seed);
        Ok(())
    }
}

impl<T> std::fmt::Debug for Instance<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Instance").field("memory_used", &self.machine.memory_in_use()).finish_non_exhaustive()
    }
}
