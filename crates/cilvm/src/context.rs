//! What an [`Instance`] and a [`Caller`] have in common: both are a way into one running program.

use crate::convert::{GuestType, load_checked, store_checked};
use crate::{Arguments, Error, FromGuest, Instance, Module, Result, ToGuest, lookup};
use cilvm_metadata::FieldAttributes;
use cilvm_runtime::{FunctionKey, Machine, Outcome};
use std::marker::PhantomData;

/// An [`Instance`], or inside a host function its [`Caller`]. Whatever touches the guest takes one.
///
/// It is no way to the machine beneath, which safe code could then replace while it runs:
///
/// ```compile_fail,E0616
/// fn swap(one: &mut impl cilvm::Context, other: &mut impl cilvm::Context) {
///     std::mem::swap(one.lend().machine, other.lend().machine);
/// }
/// ```
pub trait Context: Lender {}

/// Seals [`Context`]. A bound makes these methods callable anywhere, so what they give is opaque.
pub trait Lender {
    #[doc(hidden)]
    fn lend(&mut self) -> Loan<'_, &mut Machine>;

    #[doc(hidden)]
    fn lend_shared(&self) -> Loan<'_, &Machine>;
}

/// A borrow of a machine that only this crate can open.
pub struct Loan<'a, M> {
    machine: M,
    module: &'a Module,
}

/// What this crate does with a [`Context`].
pub(crate) trait Reach: Context {
    #[inline(always)]
    fn parts(&mut self) -> (&mut Machine, &Module) {
        let Loan { machine, module } = self.lend();
        (machine, module)
    }

    #[inline(always)]
    fn machine(&mut self) -> &mut Machine {
        self.lend().machine
    }

    #[inline(always)]
    fn machine_ref(&self) -> &Machine {
        self.lend_shared().machine
    }
}

impl<C: Context> Reach for C {}

/// A host function's view of the instance that called it. Through it, the function can call the guest again, up to 64
/// levels deep.
///
/// ```
/// # use cilvm::*;
/// let module = Module::new(&Engine::new(), r#"
///     .method static pinvokeimpl("host") int32 Twice(int32) preservesig {}
///     .method static int32 Next(int32 n) { ldarg n ldc.i4.1 add ret }
///     .method static int32 Run() { ldc.i4.5 call int32 Twice(int32) ret }"#)?;
/// let mut linker = Linker::<u32>::new();
/// linker.func("host", "Twice", |caller, n: i32| {
///     *caller.data_mut() += 1;
///     let once: i32 = caller.call("Next", n)?;
///     caller.call::<i32>("Next", once)
/// });
/// let mut instance = linker.instantiate(&module, 0)?;
/// assert_eq!(instance.call::<i32>("Run", ())?, 7);
/// assert_eq!(*instance.data(), 1);
/// # Ok::<(), Error>(())
/// ```
///
/// It cannot fork or restore its instance, whose call is under way:
///
/// ```compile_fail,E0599
/// fn rewind(caller: &mut cilvm::Caller<()>, saved: &cilvm::Snapshot) {
///     caller.restore(saved);
/// }
/// ```
pub struct Caller<'a, T> {
    pub(crate) machine: &'a mut Machine,
    pub(crate) module: &'a Module,
    pub(crate) state: PhantomData<fn(T) -> T>,
}

impl<T> Caller<'_, T> {
    /// Charges the guest for work that the host function does, in units of about one instruction. If that uses up the
    /// fuel, the call stops when the function has returned.
    pub fn consume_fuel(&mut self, units: u64) {
        self.machine.charge(units);
    }

    /// The guest's frames, one to a line and innermost first.
    pub fn backtrace(&self) -> String {
        self.machine.program().describe_frames(&self.machine.backtrace())
    }
}

const IS_STATE: &str = "an instance keeps the type of its state";

macro_rules! contexts {
    ($($ty:ty),*) => {$(
        impl<T> Context for $ty {}

        impl<T> Lender for $ty {
            #[inline(always)]
            fn lend(&mut self) -> Loan<'_, &mut Machine> {
                Loan { machine: &mut self.machine, module: &self.module }
            }

            #[inline(always)]
            fn lend_shared(&self) -> Loan<'_, &Machine> {
                Loan { machine: &self.machine, module: &self.module }
            }
        }

        impl<T: 'static> $ty {
            /// The host's state for this instance.
            #[inline]
            pub fn data(&self) -> &T {
                self.machine.data.downcast_ref().expect(IS_STATE)
            }

            /// The host's state for this instance.
            #[inline]
            pub fn data_mut(&mut self) -> &mut T {
                self.machine.data.downcast_mut().expect(IS_STATE)
            }

            /// The module that this is an instance of.
            pub fn module(&self) -> &Module {
                &self.module
            }

            /// Finds a method and calls it. To call it often, keep what [`Module::typed_func`] gives.
            pub fn call<R: FromGuest>(&mut self, name: &str, arguments: impl Arguments) -> Result<R> {
                self.module.typed_func(name)?.call(self, arguments)
            }

            /// Reads the static field `Type::Field`, after running the type's static constructor if it has not run.
            pub fn get_static<V: FromGuest>(&mut self, name: &str) -> Result<V> {
                let (guest, address) = static_field(&mut self.machine, name)?;
                load_checked(&mut self.machine, guest, address)
            }

            /// Writes the static field `Type::Field`, after running the type's static constructor if it has not run.
            pub fn set_static(&mut self, name: &str, value: impl ToGuest) -> Result<()> {
                let (guest, address) = static_field(&mut self.machine, name)?;
                store_checked(&mut self.machine, guest, address, &value)
            }

            /// The fuel that is left, or `None` if it is not limited.
            pub fn fuel(&self) -> Option<u64> {
                self.machine.meter().fuel()
            }

            /// Sets the fuel for all the instance's calls together, in units of about one instruction, or lifts the
            /// limit. On one back end, the same program and input always use the same amount.
            pub fn set_fuel(&mut self, units: Option<u64>) {
                self.machine.meter_mut().set_fuel(units);
            }

            /// Sets the moment after which guest code does not run, or lifts the limit.
            pub fn set_deadline(&mut self, deadline: Option<std::time::Instant>) {
                self.machine.meter_mut().set_deadline(deadline);
            }
        }
    )*};
}

contexts!(Instance<T>, Caller<'_, T>);

fn static_field(machine: &mut Machine, name: &str) -> Result<(GuestType, u64)> {
    let program = machine.program().clone();
    let loader = program.loader();
    let (owner, member) = lookup::owner_and_member(loader, name)?;
    let field = lookup::find_field(loader, owner, member, true)?;
    if loader.field(field).flags.contains(FieldAttributes::LITERAL) {
        return Err(Error::NotFound(format!("`{name}` is a constant, which has no storage")));
    }
    match machine.call(program.function_id(FunctionKey::Initialize(loader.field(field).owner)), &[]) {
        Outcome::Returned(_) => Ok((GuestType::of(loader, loader.field_type(field)?)?, machine.static_address(field)?)),
        other => Err(Error::of_outcome(machine, other)),
    }
}
