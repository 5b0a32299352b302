//! Calls that can be suspended and resumed.

use crate::context::Reach;
use crate::convert::{GuestReader, GuestType, GuestWriter};
use crate::{Context, Error, Frame, FromGuest, Pending, Result, ToGuest, frames};
use cilvm_runtime::{Machine, Outcome, Pause, Resume, Stop};
use std::marker::PhantomData;
use std::sync::Arc;
use std::time::Duration;

/// A call with a stack of its own, which can be suspended at any depth and resumed later. `R` is its result.
///
/// It is a handle: the stack is in the instance. A fork of the instance has its own copy of the call, which the same
/// handle resumes. When the last clone of the handle is dropped, the instance's next collection abandons the call.
///
/// ```
/// # use cilvm::*;
/// let module = Module::new(&Engine::new(), r#"
///     .method static pinvokeimpl("host") int32 Ask() preservesig {}
///     .method static int32 Sum() { call int32 Ask() call int32 Ask() add ret }"#)?;
/// let mut linker = Linker::new();
/// linker.func("host", "Ask", |_, ()| Err::<i32, _>(Error::Suspend));
/// let mut instance = linker.instantiate(&module, ())?;
///
/// let sum = module.typed_func::<(), i32>("Sum")?.coroutine(&mut instance, ())?;
/// assert!(matches!(sum.resume(&mut instance, ())?, Step::Suspended(Suspension::Host)));
/// assert!(matches!(sum.resume(&mut instance, 40)?, Step::Suspended(Suspension::Host)));
/// assert!(matches!(sum.resume(&mut instance, 2)?, Step::Done(42)));
/// # Ok::<(), Error>(())
/// ```
pub struct Coroutine<R> {
    held: Arc<cilvm_runtime::Coroutine>,
    result: GuestType,
    types: PhantomData<fn() -> R>,
}

/// How far a [`Coroutine`] got.
#[derive(Debug)]
pub enum Step<R> {
    /// It returned.
    Done(R),
    /// It can be resumed.
    Suspended(Suspension),
}

impl<R> Step<R> {
    /// The result, if the call has returned.
    pub fn done(self) -> Option<R> {
        if let Step::Done(result) = self { Some(result) } else { None }
    }
}

/// Why a [`Coroutine`] is suspended, and so what it is resumed with.
#[derive(Debug)]
pub enum Suspension {
    /// A host function returned [`Error::Suspend`]. Resume with that function's result.
    Host,
    /// An async host function was called. Await this, and resume with its output.
    Async(Pending),
    /// Give the instance more fuel, and resume with `()`.
    OutOfFuel,
    /// Move the instance's deadline, and resume with `()`.
    Timeout,
    /// Resume with `()`.
    Interrupted,
    /// The call and all the guest's threads wait. Resume with `()` after this long by the granted clock, or whenever
    /// another call may have ended a wait, which with `None` is the only way on. To resume too soon does no harm.
    Waiting(Option<Duration>),
}

impl Suspension {
    #[cold]
    fn taken_from(machine: &mut Machine) -> Suspension {
        let pending = machine.parcel.take().and_then(|parcel| parcel.downcast().ok());
        pending.map_or(Suspension::Host, |pending| Suspension::Async(*pending))
    }
}

impl<R: FromGuest> Coroutine<R> {
    pub(crate) fn new(held: Arc<cilvm_runtime::Coroutine>, result: GuestType) -> Self {
        Coroutine { held, result, types: PhantomData }
    }

    /// Runs the call until it ends or is suspended again.
    ///
    /// `value` becomes the result of the host function that suspended it, and is `()` at the start and after a limit.
    /// If the value does not fit, the call stays suspended. An error from the guest ends it.
    #[inline]
    pub fn resume<V: ToGuest>(&self, context: &mut impl Context, value: V) -> Result<Step<R>> {
        let (machine, module) = context.parts();
        let Some(awaited) = machine.paused(&self.held) else { return Err(Error::NotSuspended) };
        let (guest, address) = match awaited {
            Some(awaited) if let Some(import) = &module.details.imports[awaited.import].layout => {
                (import.result, awaited.result)
            }
            _ => (module.details.void, 0),
        };
        guest.require::<V>(machine, V::fits)?;
        let word = value.pass(&mut GuestWriter::new(machine), guest, address)?;
        self.go_on(machine, Resume::With(&[word]))
    }

    /// Resumes the call as if the host function that suspended it had returned this error. After a limit, the
    /// exception is thrown where the call stands. Unlike [`Coroutine::abandon`], this runs its `finally` blocks.
    pub fn throw(&self, context: &mut impl Context, error: Error) -> Result<Step<R>> {
        let machine = context.machine();
        machine.paused(&self.held).ok_or(Error::NotSuspended)?;
        self.go_on(machine, Resume::Raising(error.into_raise(machine)))
    }

    #[inline(always)]
    fn go_on(&self, machine: &mut Machine, how: Resume) -> Result<Step<R>> {
        Ok(Step::Suspended(match machine.resume(*self.held, how) {
            Some(Outcome::Paused(_, Pause::Host)) => {
                if machine.parcel.is_some() {
                    Suspension::taken_from(machine)
                } else {
                    Suspension::Host
                }
            }
            Some(Outcome::Paused(_, Pause::Stop(Stop::OutOfFuel))) => Suspension::OutOfFuel,
            Some(Outcome::Paused(_, Pause::Stop(Stop::Timeout))) => Suspension::Timeout,
            Some(Outcome::Paused(_, Pause::Stop(Stop::Interrupted))) => Suspension::Interrupted,
            Some(Outcome::Paused(_, Pause::Waiting(wait))) => Suspension::Waiting(wait),
            Some(Outcome::Returned(_)) => {
                let result = machine.result_address();
                return R::load(&mut GuestReader::new(machine), self.result, result).map(Step::Done);
            }
            Some(failure) => return Err(Error::of_outcome(machine, failure)),
            None => return Err(Error::NotSuspended),
        }))
    }

    /// Whether the call can be resumed in this instance.
    pub fn is_suspended(&self, context: &impl Context) -> bool {
        context.machine_ref().paused(&self.held).is_some()
    }

    /// Ends the call now, if it is suspended in this instance, without running its `finally` blocks.
    pub fn abandon(&self, context: &mut impl Context) {
        if self.is_suspended(context) {
            context.machine().abandon(*self.held);
        }
    }

    /// The suspended call's frames, innermost first, with their arguments and locals.
    ///
    /// Optimised code does not keep them all: see [`Engine::optimise`](crate::Engine::optimise). The list ends early if
    /// it would take more memory than the instance may.
    pub fn frames(&self, context: &mut impl Context) -> Result<Vec<Frame>> {
        let (machine, module) = context.parts();
        machine.paused(&self.held).ok_or(Error::NotSuspended)?;
        Ok(frames::of(machine, module, *self.held))
    }

    /// Abandons the call, and gives the error of a plain call that was suspended so.
    pub(crate) fn give_up(&self, machine: &mut Machine, why: &Suspension) -> Error {
        let pause = match why {
            Suspension::Host | Suspension::Async(_) => Pause::Host,
            Suspension::OutOfFuel => Pause::Stop(Stop::OutOfFuel),
            Suspension::Timeout => Pause::Stop(Stop::Timeout),
            Suspension::Interrupted => Pause::Stop(Stop::Interrupted),
            Suspension::Waiting(wait) => Pause::Waiting(*wait),
        };
        Error::of_outcome(machine, Outcome::Paused(*self.held, pause))
    }
}

impl<R> Clone for Coroutine<R> {
    fn clone(&self) -> Self {
        Coroutine { held: self.held.clone(), ..*self }
    }
}

impl<R> std::fmt::Debug for Coroutine<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.held.fmt(f)
    }
}
