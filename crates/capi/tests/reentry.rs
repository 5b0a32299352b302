//! What a C host can do within the header's contract, at the moments that a guest chooses, harms nobody.

mod common;

use cilvm_c::*;
use common::{made, message, pointer};
use std::ffi::{CStr, c_void};
use std::mem::MaybeUninit;
use std::ptr::{NonNull, null, null_mut};

const SCRIPT: &str = r#"
    .method static pinvokeimpl("host") void Act() preservesig {}
    .method static int32 Run() { call void Act() ldc.i4 42 ret }
    .method static bool Not(bool truth) { ldarg truth ldc.i4.0 ceq ret }"#;

/// What the host function does, with its `caller`.
type Action<'a> = Box<dyn FnMut(NonNull<Instance>) + 'a>;

unsafe extern "C" fn act(_: *mut c_void, caller: NonNull<Instance>, _: *const Value, _: usize) -> Option<Box<Error>> {
    // SAFETY: `Host::run_with` keeps its action alive, and has nothing else refer to it, while the guest runs.
    let action = unsafe { &mut *(*cilvm_instance_data(caller.as_ref()).cast::<*mut c_void>()).cast::<Action>() };
    action(caller);
    None
}

struct Host {
    module: Box<Module>,
    instance: NonNull<Instance>,
    /// The instance's data: where the current action is.
    action: NonNull<*mut c_void>,
}

// SAFETY, for all below: every pointer comes from the library or from a live variable, as the header asks.
impl Host {
    fn new() -> Host {
        let text = SCRIPT.as_ptr().cast();
        let module = made(|out| unsafe { cilvm_module_new(c"script".as_ptr(), text, SCRIPT.len(), out) });
        let mut linker = cilvm_linker_new();
        let [library, name, signature] = [c"host", c"Act", c"void()"].map(CStr::as_ptr);
        assert!(unsafe { cilvm_linker_define(&mut linker, library, name, signature, act, null_mut(), None) }.is_none());
        let action = pointer(Box::new(null_mut::<c_void>()));
        let instance = pointer(made(|out| cilvm_linker_instantiate(&linker, &module, action.as_ptr().cast(), out)));
        Host { module, instance, action }
    }

    fn func(&self, name: &CStr) -> NonNull<Func> {
        pointer(made(|out| unsafe { cilvm_module_func(&self.module, name.as_ptr(), out) }))
    }

    /// Gives the integer that `run` leaves in its output.
    fn run_with(&self, mut action: Action, run: impl FnOnce(*mut Value) -> Option<Box<Error>>) -> i64 {
        unsafe { self.action.write((&raw mut action).cast()) };
        let result = made(|out: &mut MaybeUninit<Value>| run(out.as_mut_ptr()));
        assert_eq!(result.kind, CILVM_INT);
        unsafe { result.of.integer }
    }
}

/// Overwrites what has just been freed, so that a use of it shows.
fn churn() {
    let blocks: Vec<_> = (1..64).flat_map(|size| vec![vec![0xA5u8; 8 * size]; 8]).collect();
    drop(std::hint::black_box(blocks));
}

#[test]
fn a_host_function_may_delete_the_function_that_is_running() {
    let host = Host::new();
    let run = host.func(c"Run");
    let delete = Box::new(|_| {
        cilvm_func_delete(Some(unsafe { Box::from_raw(run.as_ptr()) }));
        churn();
    });
    assert_eq!(
        host.run_with(delete, |result| unsafe { cilvm_func_call(run.as_ptr(), host.instance, null(), 0, result) }),
        42
    );
}

#[test]
fn a_host_function_may_delete_the_coroutine_that_is_running() {
    let host = Host::new();
    let run = host.func(c"Run");
    let coroutine = pointer(made(|out| unsafe { cilvm_coroutine_new(run.as_ref(), host.instance, null(), 0, out) }));
    let delete = Box::new(|_| {
        cilvm_coroutine_delete(Some(unsafe { Box::from_raw(coroutine.as_ptr()) }));
        churn();
    });
    let mut step = Step::Suspended;
    let resume = |result| unsafe {
        cilvm_coroutine_resume(coroutine.as_ptr(), host.instance, null(), (&mut step).into(), result)
    };
    assert_eq!(host.run_with(delete, resume), 42);
    assert_eq!(step, Step::Done);
}

#[test]
fn a_running_instance_cannot_be_restored_or_copied_through_either_handle() {
    let host = Host::new();
    let run = host.func(c"Run");
    let saved = made(|out| cilvm_instance_snapshot(unsafe { host.instance.as_ref() }, out));
    let mut refusals = Vec::new();
    let meddle = Box::new(|caller| {
        for handle in [host.instance, caller] {
            refusals.extend(message(unsafe { cilvm_instance_restore(handle, &saved) }));
            refusals.extend(message(cilvm_instance_fork(
                unsafe { handle.as_ref() },
                null_mut(),
                &mut MaybeUninit::uninit(),
            )));
        }
    });
    assert_eq!(
        host.run_with(meddle, |result| unsafe { cilvm_func_call(run.as_ptr(), host.instance, null(), 0, result) }),
        42
    );
    assert_eq!(refusals.len(), 4, "{refusals:?}");
}

#[test]
fn odd_values_are_refused_or_read_as_c_reads_them() {
    let host = Host::new();
    let not = host.func(c"Not");
    let call =
        |argument: *const Value, result| unsafe { cilvm_func_call(not.as_ptr(), host.instance, argument, 1, result) };

    let circle = pointer(Box::new(Value { kind: CILVM_ARRAY, of: Payload { integer: 0 } })).as_ptr();
    unsafe { (*circle).of.list = List { items: circle, length: 1 } };
    assert_eq!(message(call(circle, null_mut())).as_deref(), Some("a value is nested more than 64 deep"));

    let two = Value { kind: CILVM_BOOL, of: Payload { integer: 0x0202_0202_0202_0202 } };
    let negated = made(|out: &mut MaybeUninit<Value>| call(&two, out.as_mut_ptr()));
    assert!(!unsafe { negated.of.boolean });
}

#[test]
fn a_host_object_of_any_size_is_weighed_without_overflow() {
    let host = Host::new();
    for size in [usize::MAX, usize::MAX - 64, 1 << 30] {
        let error = unsafe { cilvm_host_object_new(host.instance, null_mut(), size, None, &mut MaybeUninit::uninit()) };
        assert_eq!(error.map(|error| cilvm_error_get_kind(&error)), Some(ErrorKind::OutOfMemory), "{size}");
    }
}

#[test]
fn extreme_limits_give_errors() {
    let host = Host::new();
    let not = host.func(c"Not");
    for (memory, stack) in [(0, 0), (1, u64::MAX), (u64::MAX, u64::MAX), (1 << 20, 0)] {
        let mut linker = cilvm_linker_new();
        let [library, name, signature] = [c"host", c"Act", c"void()"].map(CStr::as_ptr);
        assert!(unsafe { cilvm_linker_define(&mut linker, library, name, signature, act, null_mut(), None) }.is_none());
        cilvm_linker_set_limits(&mut linker, memory, stack);
        let mut instance = MaybeUninit::uninit();
        let truth = Value { kind: CILVM_BOOL, of: Payload { boolean: true } };
        let error = cilvm_linker_instantiate(&linker, &host.module, null_mut(), &mut instance).or_else(|| unsafe {
            cilvm_func_call(not.as_ptr(), pointer(instance.assume_init()), &truth, 1, null_mut())
        });
        assert!(message(error).is_none_or(|text| !text.contains("panicked")), "{memory} and {stack}");
    }
}

#[test]
fn an_engine_takes_only_the_back_ends_that_are_built_in() {
    let mut engine = cilvm_engine_new();
    let mut choose = |name: &CStr| message(unsafe { cilvm_engine_set_backend(&mut engine, name.as_ptr()) });
    assert_eq!(choose(c"stack"), None);
    assert_eq!(choose(c"jit").is_none(), cilvm::Backend::default().compiles());
    assert_eq!(choose(c"turbo").unwrap(), "no back end named `turbo` is built in");
}
