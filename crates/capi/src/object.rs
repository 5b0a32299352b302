//! Guest objects, and host objects that the guest holds.

use crate::instance::with_context;
use crate::{Data, Error, Finalizer, Func, Instance, OwnedData, Value, attempt, name, produce};
use cilvm::HostObject;
use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;
use std::ptr::NonNull;

/// A handle that keeps a guest object alive. It works in the instance that made it, and in later forks of that.
pub struct Object(pub(crate) cilvm::Object);

/// Creates an object with all its fields zero. Call its method `.ctor` to construct it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_object_new(
    instance: NonNull<Instance>,
    type_name: *const c_char,
    object: &mut MaybeUninit<Box<Object>>,
) -> Option<Box<Error>> {
    produce(object, || Ok(Box::new(Object(with_context!(instance, |cx| cilvm::Object::blank(cx, name(type_name)?))?))))
}

/// Another handle to the same object: how a host function keeps an argument.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_object_clone(object: &Object) -> Box<Object> {
    Box::new(Object(object.0.clone()))
}

/// Reads a field.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_object_get(
    object: &Object,
    instance: NonNull<Instance>,
    field: *const c_char,
    value: &mut MaybeUninit<Value>,
) -> Option<Box<Error>> {
    produce(value, || Ok(Value::new(&with_context!(instance, |context| object.0.get(context, name(field)?))?)))
}

/// Writes a field.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_object_set(
    object: &Object,
    instance: NonNull<Instance>,
    field: *const c_char,
    value: &Value,
) -> Option<Box<Error>> {
    attempt(|| with_context!(instance, |context| object.0.set(context, name(field)?, value.read()?)))
}

/// Copies the elements of an array, as a `CILVM_ARRAY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_object_elements(
    array: &Object,
    instance: NonNull<Instance>,
    elements: &mut MaybeUninit<Value>,
) -> Option<Box<Error>> {
    produce(elements, || Ok(Value::new(&cilvm::Value::Array(with_context!(instance, |cx| array.0.to_value(cx))?))))
}

/// A method of the object's class, bound to the object. A delegate's is `Invoke`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_object_method(
    object: &Object,
    instance: NonNull<Instance>,
    method: *const c_char,
    func: &mut MaybeUninit<Box<Func>>,
) -> Option<Box<Error>> {
    produce(func, || {
        Ok(Box::new(Func(with_context!(instance, |context| object.0.method(context, name(method)?))?.into())))
    })
}

/// The object goes once the guest has let go of it too.
#[unsafe(no_mangle)]
pub extern "C" fn cilvm_object_delete(object: Option<Box<Object>>) {
    drop(object);
}

/// An `object` that stands for a pointer, which the guest cannot see or forge. `size` bytes count against the memory
/// limit. `finalizer`, which may be NULL, runs once the instance and its forks have all let go, or at once on failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_host_object_new(
    instance: NonNull<Instance>,
    data: *mut c_void,
    size: usize,
    finalizer: Finalizer,
    object: &mut MaybeUninit<Box<Object>>,
) -> Option<Box<Error>> {
    let value = HostObject::with_size(OwnedData(Data(data), finalizer), size);
    produce(object, || {
        Ok(Box::new(Object(with_context!(instance, |cx| cilvm::Object::from_value(cx, "object", value))?)))
    })
}

/// The pointer that a host object stands for. The guest may pass any host object where you expect one kind, so if
/// there are several kinds, start each with a tag and check it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cilvm_host_object_data(
    object: &Object,
    instance: NonNull<Instance>,
    data: &mut MaybeUninit<*mut c_void>,
) -> Option<Box<Error>> {
    produce(data, || Ok(with_context!(instance, |cx| object.0.to_value::<HostObject<OwnedData>>(cx))?.pointer()))
}
