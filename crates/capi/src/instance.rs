//! Instances: their limits and grants, and copying them. A host function's caller is the same C type.

use crate::{CILVM_INT, Data, Error, Finalizer, OwnedData, Value, attempt, name, produce};
use cilvm::{Caller, Locale};
use std::cell::{RefCell, RefMut};
use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;
use std::ptr::NonNull;
use std::time::{Duration, Instant};

/// As fuel or a timeout: no limit.
pub const CILVM_UNLIMITED: u64 = 0xFFFF_FFFF_FFFF_FFFF;

/// A module's heap, statics and calls; or, as a host function's `caller`, a view of them.
pub struct Instance {
    /// Borrowed while a call runs, so that a host function which uses the outer handle gets an error.
    access: RefCell<Access>,
    data: Data,
}

pub(crate) enum Access {
    Owned(cilvm::Instance<Data>),
    /// With what the host function has chosen to return; `None` suspends.
    Calling(NonNull<Caller<'static, Data>>, Option<cilvm::Value>),
}

/// An instance as it was at some moment.
pub struct Snapshot(cilvm::Snapshot<Data>);

/// Interrupts an instance from any thread.
pub struct Interrupt(cilvm::InterruptHandle);

/// Evaluates an expression with the instance or the caller, whichever the handle is.
macro_rules! with_context {
    ($instance:expr, |$context:ident| $body:expr) => {
        match &mut *$instance.as_ref().access()? {
            $crate::instance::Access::Owned($context) => $body,
            $crate::instance::Access::Calling(caller, _) => {
                let $context = caller.as_mut();
                $body
            }
        }
    };
}
pub(crate) use with_context;

impl Instance {
    pub(crate) fn owning(instance: cilvm::Instance<Data>) -> Box<Instance> {
        Box::new(Instance { data: *instance.data(), access: RefCell::new(Access::Owned(instance)) })
    }

    /// The result must not outlive `caller`.
    #[inline]
    pub(crate) unsafe fn calling(caller: &mut Caller<Data>) -> Instance {
        let data = *caller.data();
        Instance { access: RefCell::new(Access::Calling(NonNull::from(caller).cast(), Some(cilvm::Value::Void))), data }
    }

    #[inline(always)]
    pub(crate) fn take_result(&mut self) -> cilvm::Result<cilvm::Value> {
        match self.access.get_mut() {
            &mut Access::Calling(_, Some(cilvm::Value::Int(number))) => Ok(cilvm::Value::Int(number)),
            Access::Calling(_, Some(result)) => Ok(std::mem::take(result)),
            _ => Err(cilvm::Error::Suspend),
        }
    }

    #[inline]
    pub(crate) fn access(&self) -> cilvm::Result<RefMut<'_, Access>> {
        let busy = |_| cilvm::Error::host("the instance is running a call; a host function must use its `caller`");
        self.access.try_borrow_mut().map_err(busy)
    }

    pub(crate) fn whole(&self) -> cilvm::Result<RefMut<'_, cilvm::Instance<Data>>> {
        let whole = RefMut::filter_map(self.access()?, |access| match access {
            Access::Owned(instance) => Some(instance),
            Access::Calling(..) => None,
        });
        whole.map_err(|_| cilvm::Error::host("a host function cannot do this to its `caller`"))
    }

    #[inline(always)]
    fn choose_result(&self, result: Option<cilvm::Value>) -> cilvm::Result<()> {
        match &mut *self.access()? {
            Access::Calling(_, chosen) => *chosen = result,
            Access::Owned(_) => return Err(cilvm::Error::host("only a host function's `caller` takes a result")),
        }
        Ok(())
    }
}

/// In a host function: copies its result. Write `return cilvm_return(caller, &value);`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_return(caller: NonNull<Instance>, result: &Value) -> Option<Box<Error>> {
    attempt(|| match result.kind {
        CILVM_INT => caller.as_ref().choose_result(Some(cilvm::Value::Int(result.of.integer))),
        _ => caller.as_ref().choose_result(Some(result.read()?)),
    })
}

/// In a host function: suspends the coroutine once the function has returned. Write `return cilvm_suspend(caller);`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_suspend(caller: NonNull<Instance>) -> Option<Box<Error>> {
    attempt(|| caller.as_ref().choose_result(None))
}

/// The pointer that the instance was made with.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_instance_data(instance: &Instance) -> *mut c_void {
    instance.data.0
}

/// Sets the fuel for all its calls together, in units of about one instruction, or `CILVM_UNLIMITED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_instance_set_fuel(instance: NonNull<Instance>, units: u64) -> Option<Box<Error>> {
    attempt(|| {
        with_context!(instance, |context| context.set_fuel((units != CILVM_UNLIMITED).then_some(units)));
        Ok(())
    })
}

/// The fuel that is left, or `CILVM_UNLIMITED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_instance_fuel(
    instance: NonNull<Instance>,
    units: &mut MaybeUninit<u64>,
) -> Option<Box<Error>> {
    produce(units, || Ok(with_context!(instance, |context| context.fuel()).unwrap_or(CILVM_UNLIMITED)))
}

/// Sets the deadline this many microseconds from now, or lifts it for `CILVM_UNLIMITED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_instance_set_timeout(instance: NonNull<Instance>, micros: u64) -> Option<Box<Error>> {
    let deadline = Instant::now().checked_add(Duration::from_micros(micros)).filter(|_| micros != CILVM_UNLIMITED);
    attempt(|| {
        with_context!(instance, |context| context.set_deadline(deadline));
        Ok(())
    })
}

type WriteFunction = unsafe extern "C" fn(*mut c_void, bool, *const c_char, usize) -> bool;

struct Output(std::sync::Arc<OwnedData>, WriteFunction, bool);

impl std::io::Write for Output {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        let Output(data, write, is_error) = self;
        // SAFETY: the host gave this function for this pointer.
        let is_written = unsafe { write(data.pointer(), *is_error, bytes.as_ptr().cast(), bytes.len()) };
        if is_written { Ok(bytes.len()) } else { Err(std::io::Error::other("The host refuses the output.")) }
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

/// Grants `Console.Out` and `Console.Error`. If `write` returns false, the guest gets an `IOException`. `finalizer` may
/// be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_instance_set_output(
    instance: NonNull<Instance>,
    write: unsafe extern "C" fn(data: *mut c_void, is_error: bool, bytes: *const c_char, length: usize) -> bool,
    data: *mut c_void,
    finalizer: Finalizer,
) -> Option<Box<Error>> {
    let data = std::sync::Arc::new(OwnedData(Data(data), finalizer));
    attempt(|| {
        let mut instance = instance.as_ref().whole()?;
        instance.set_stdout(Output(data.clone(), write, false));
        instance.set_stderr(Output(data, write, true));
        Ok(())
    })
}

/// Grants a clock, which gives nanoseconds since the Unix epoch. `finalizer` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_instance_set_clock(
    instance: NonNull<Instance>,
    now: unsafe extern "C" fn(data: *mut c_void) -> u64,
    data: *mut c_void,
    finalizer: Finalizer,
) -> Option<Box<Error>> {
    let data = OwnedData(Data(data), finalizer);
    let clock = move || Duration::from_nanos(now(data.pointer()));
    attempt(|| instance.as_ref().whole().map(|mut instance| instance.set_clock(clock)))
}

/// Makes waits take no real time though there is a clock.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_instance_set_virtual_time(
    instance: NonNull<Instance>,
    is_virtual: bool,
) -> Option<Box<Error>> {
    attempt(|| instance.as_ref().whole().map(|mut instance| instance.set_virtual_time(is_virtual)))
}

/// Runs the guest's own threads, tasks and timers until all of them wait.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_instance_run_threads(instance: NonNull<Instance>) -> Option<Box<Error>> {
    attempt(|| instance.as_ref().whole()?.run_threads().map(drop))
}

/// Gives the microseconds until a thread or timer has something to do, or `CILVM_UNLIMITED` if none will.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_instance_next_turn(
    instance: NonNull<Instance>,
    micros: &mut MaybeUninit<u64>,
) -> Option<Box<Error>> {
    produce(micros, || {
        let wait = instance.as_ref().whole()?.next_turn();
        Ok(wait.map_or(CILVM_UNLIMITED, |wait| wait.as_nanos().div_ceil(1000) as u64))
    })
}

/// Sets the number from which the guest's random numbers derive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_instance_set_random_seed(instance: NonNull<Instance>, seed: u64) -> Option<Box<Error>> {
    attempt(|| instance.as_ref().whole().map(|mut instance| instance.set_random_seed(seed)))
}

/// Sets the culture, such as `de-CH`, and the IANA time zone. Empty names give the defaults, the invariant culture and
/// UTC. In invariant mode there is no other culture, and text is compared by code unit. Call it before the guest runs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_instance_set_locale(
    instance: NonNull<Instance>,
    culture: *const c_char,
    time_zone: *const c_char,
    is_invariant_mode: bool,
) -> Option<Box<Error>> {
    attempt(|| {
        let locale = Locale { culture: name(culture)?.into(), time_zone: name(time_zone)?.into(), is_invariant_mode };
        instance.as_ref().whole().map(|mut instance| instance.set_locale(locale))
    })
}

/// Copies an instance, suspended calls included. The objects and coroutines that you hold now work in both.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_instance_fork(
    instance: &Instance,
    data: *mut c_void,
    fork: &mut MaybeUninit<Box<Instance>>,
) -> Option<Box<Error>> {
    produce(fork, || instance.whole()?.fork_with(Data(data)).map(Instance::owning))
}

/// Saves an instance, to go back to any number of times.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_instance_snapshot(
    instance: &Instance,
    snapshot: &mut MaybeUninit<Box<Snapshot>>,
) -> Option<Box<Error>> {
    produce(snapshot, || Ok(Box::new(Snapshot(instance.whole()?.snapshot()?))))
}

/// Goes back to a snapshot. The instance keeps its fuel, deadline, grants and data pointer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_instance_restore(
    instance: NonNull<Instance>,
    snapshot: &Snapshot,
) -> Option<Box<Error>> {
    attempt(|| {
        let mut whole = instance.as_ref().whole()?;
        whole.restore(&snapshot.0)?;
        *whole.data_mut() = instance.as_ref().data;
        Ok(())
    })
}

/// Frees its memory.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_snapshot_delete(snapshot: Option<Box<Snapshot>>) {
    drop(snapshot);
}

/// Frees its memory, suspended calls included. It must not be running, and must not be a `caller`.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_instance_delete(instance: Option<Box<Instance>>) {
    drop(instance);
}

/// A handle for another thread or a signal handler. It may outlive the instance.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_interrupt_new(
    instance: &Instance,
    interrupt: &mut MaybeUninit<Box<Interrupt>>,
) -> Option<Box<Error>> {
    produce(interrupt, || Ok(Box::new(Interrupt(instance.whole()?.interrupt_handle()))))
}

/// Stops the running call, or the next one if none is running. A coroutine is suspended instead.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_interrupt_raise(interrupt: &Interrupt) {
    interrupt.0.interrupt();
}

/// It does not take back an interrupt.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_interrupt_delete(interrupt: Option<Box<Interrupt>>) {
    drop(interrupt);
}
