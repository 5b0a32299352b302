//! Calling the guest, to the end or as a coroutine.

use crate::instance::with_context;
use crate::value::with_values;
use crate::{Error, Instance, Module, Value, attempt, name, produce};
use cilvm::Suspension;
use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::ptr::NonNull;
use std::sync::Arc;

/// A guest method. It works in every instance of its module.
pub struct Func(pub(crate) Arc<cilvm::Func>);

/// A call that can be suspended. It works in the instance that made it, and in later forks of that.
pub struct Coroutine(cilvm::Coroutine<cilvm::Value>);

/// How far a coroutine got.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// It returned.
    Done,
    /// A host function suspended it. Resume it with that function's result.
    Suspended,
    /// Give the instance more fuel, and resume it with NULL.
    OutOfFuel,
    /// Move the deadline, and resume it with NULL.
    Timeout,
    /// Resume it with NULL.
    Interrupted,
    /// It and all the guest's threads wait. Resume it with NULL, after `cilvm_instance_next_turn` at the latest.
    Waiting,
}

/// Finds `Namespace.Type::Method`. An overloaded one is named with its parameter types: `Math::Add(int32, int32)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_module_func(
    module: &Module,
    method: *const c_char,
    func: &mut MaybeUninit<Box<Func>>,
) -> Option<Box<Error>> {
    produce(func, || Ok(Box::new(Func(Arc::new(module.0.func(name(method)?)?)))))
}

/// Calls a method and waits for it. `result` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_func_call(
    func: *const Func,
    instance: NonNull<Instance>,
    arguments: *const Value,
    count: usize,
    result: *mut Value,
) -> Option<Box<Error>> {
    attempt(|| {
        // A host function may delete the handle, at a moment that the guest chooses.
        let func = Arc::clone(&(*func).0);
        let call = |values: &[_]| with_context!(instance, |context| func.call(context, values));
        with_values(arguments, count, call).map(|value| give(result, &value))
    })
}

/// A raw pointer, since C may well have the result overwrite an argument.
#[inline(always)]
unsafe fn give(out: *mut Value, value: &cilvm::Value) {
    if !out.is_null() {
        out.write(Value::new(value));
    }
}

/// Its calls and coroutines go on without it.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_func_delete(func: Option<Box<Func>>) {
    drop(func);
}

/// Prepares a call that can be suspended. Nothing runs until it is first resumed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_coroutine_new(
    func: &Func,
    instance: NonNull<Instance>,
    arguments: *const Value,
    count: usize,
    coroutine: &mut MaybeUninit<Box<Coroutine>>,
) -> Option<Box<Error>> {
    produce(coroutine, || {
        let spawn = |values: &[_]| with_context!(instance, |context| func.0.coroutine(context, values));
        Ok(Box::new(Coroutine(with_values(arguments, count, spawn)?)))
    })
}

/// Raw pointers, since a host function may have used the same variables for a call of its own meanwhile.
#[inline(always)]
unsafe fn report(outcome: cilvm::Step<cilvm::Value>, out: NonNull<Step>, result: *mut Value) {
    let (step, value) = match outcome {
        cilvm::Step::Done(value) => (Step::Done, value),
        cilvm::Step::Suspended(Suspension::Host | Suspension::Async(_)) => (Step::Suspended, cilvm::Value::Void),
        cilvm::Step::Suspended(Suspension::OutOfFuel) => (Step::OutOfFuel, cilvm::Value::Void),
        cilvm::Step::Suspended(Suspension::Timeout) => (Step::Timeout, cilvm::Value::Void),
        cilvm::Step::Suspended(Suspension::Interrupted) => (Step::Interrupted, cilvm::Value::Void),
        cilvm::Step::Suspended(Suspension::Waiting(_)) => (Step::Waiting, cilvm::Value::Void),
    };
    give(result, &value);
    out.write(step);
}

/// Runs a coroutine until it ends or is suspended again. `value` is the result of the host function that suspended it,
/// or NULL for void. `result`, which may be NULL, is void until the step is `CILVM_STEP_DONE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_coroutine_resume(
    coroutine: *const Coroutine,
    instance: NonNull<Instance>,
    value: *const Value,
    step: NonNull<Step>,
    result: *mut Value,
) -> Option<Box<Error>> {
    attempt(|| {
        let value = value.as_ref().map_or(Ok(cilvm::Value::Void), |value| value.read())?;
        // A host function may delete the handle, at a moment that the guest chooses.
        let coroutine = (*coroutine).0.clone();
        report(with_context!(instance, |context| coroutine.resume(context, &value))?, step, result);
        Ok(())
    })
}

/// Resumes a coroutine by throwing an `ExternalException` where it stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_coroutine_throw(
    coroutine: *const Coroutine,
    instance: NonNull<Instance>,
    message: *const c_char,
    step: NonNull<Step>,
    result: *mut Value,
) -> Option<Box<Error>> {
    attempt(|| {
        let error = cilvm::Error::host(name(message)?);
        let coroutine = (*coroutine).0.clone();
        report(with_context!(instance, |context| coroutine.throw(context, error))?, step, result);
        Ok(())
    })
}

/// If the call is still suspended, the next collection drops it without running its `finally` blocks. One that is
/// running goes on to its next suspension.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_coroutine_delete(coroutine: Option<Box<Coroutine>>) {
    drop(coroutine);
}
