//! The instructions that are too rare to deserve handlers. Lowering turns each into a call to one of these natives.

use super::{Call, Completion, NativeFn, Transfer};
use crate::{Ptr, Raise, Ref, Stop, Store};
use cilvm_ir::{BOUNDS_SIZE, ExceptionKind, SLOT, Service};
use cilvm_loader::{TypeId, TypeKind};
use smallvec::SmallVec;

/// The function that does a service.
pub(super) fn function(service: Service) -> NativeFn {
    match service {
        Service::Throw => |call| Err(Raise::Throw(call.argument()?)),
        Service::Rethrow => |call| Err(Raise::Rethrow(call.argument()?)),
        Service::ResumeUnwind => |call| {
            Ok(Completion::Transfer(Transfer::ResumeUnwind { exception: call.argument()?, target: call.argument()? }))
        },
        Service::EndFilter => {
            |call| Ok(Completion::Transfer(Transfer::EndFilter { accepts: call.argument::<i32>()? != 0 }))
        }
        Service::Fail => |call| Err(call.program().linkage().deferred_failure(call.data()).into()),
        Service::Import => |call| call.call_import(missing_import),
        Service::NewFinalizable => |call| new_finalizable(call).map(Completion::Value),
        Service::TypeObject => |call| type_object(call).map(Completion::Value),
        Service::NewArray => |call| new_array(call).map(Completion::Value),
        Service::ElementAddress => |call| element_address(call).map(Completion::Value),
        Service::CheckElementType => |call| check_element_type(call).map(Completion::Value),
        Service::CheckArrayStore => |call| check_array_store(call).map(Completion::Value),
        Service::AllocateLocal => |call| allocate_local(call).map(Completion::Value),
        Service::CopyBlock => |call| copy_block(call).map(Completion::Value),
        Service::FillBlock => |call| fill_block(call).map(Completion::Value),
        Service::VirtualPointer => |call| virtual_pointer(call).map(Completion::Value),
    }
}

impl Call<'_> {
    /// The type that the call site was translated with.
    fn site_type(&self) -> Result<TypeId, Raise> {
        self.loader().type_from_number(self.data().into()).ok_or_else(|| ExceptionKind::TypeLoad.into())
    }
}

#[cold]
#[inline(never)]
fn missing_import(call: &mut Call) -> Result<Completion, Raise> {
    let method = call.loader().defined_method(call.program().linkage().imports()[call.data() as usize])?;
    let name = call.loader().method_name(method);
    Err(Raise::new(
        ExceptionKind::DllNotFound,
        format!("The host provides no function for '{name}', and native libraries cannot be loaded."),
    ))
}

fn new_finalizable(call: &mut Call) -> Result<u64, Raise> {
    let ty = call.site_type()?;
    Ok(call.allocate_object(ty)?.0)
}

fn type_object(call: &mut Call) -> Result<u64, Raise> {
    match call.argument()? {
        0 => Ok(0),
        number => {
            let ty = call.loader().type_from_number(number).ok_or(ExceptionKind::Argument)?;
            Ok(call.type_object(ty)?.0)
        }
    }
}

/// The constructor of an array type, given the number of its arguments and then those.
fn new_array(call: &mut Call) -> Result<u64, Raise> {
    let ty = call.site_type()?;
    let count = call.argument::<i32>()?;
    let mut dimensions = SmallVec::<[(i32, i32); 4]>::new();
    match call.loader().ty(ty).kind {
        // A grid is common enough to skip the list.
        TypeKind::Array(_, 2) if count == 2 => {
            let dimensions = [(0, call.argument()?), (0, call.argument()?)];
            return Ok(call.allocate_array(ty, &dimensions)?.0);
        }
        TypeKind::Array(_, rank) => {
            for _ in 0..rank {
                let first = if count as u32 > rank { call.argument()? } else { 0 };
                dimensions.push((first, call.argument()?));
            }
        }
        _ => {
            let numbers = (0..count).map(|_| call.argument::<i32>()).collect::<Result<Vec<_>, _>>()?;
            return new_jagged(call, ty, &numbers).map(|array| array.0);
        }
    }
    Ok(call.allocate_array(ty, &dimensions)?.0)
}

fn new_jagged(store: &mut Store, ty: TypeId, lengths: &[i32]) -> Result<Ref, Raise> {
    let (&length, inner) = lengths.split_first().ok_or(ExceptionKind::Rank)?;
    let array = store.allocate_array(ty, &[(0, length)])?;
    if let Some(element) = store.program().loader().ty(ty).array_element().filter(|_| !inner.is_empty()) {
        for index in 0..length as u64 {
            let slot = Ptr::new(array.data() + index * u64::from(SLOT));
            store.write_new(slot, |store| new_jagged(store, element, inner))?;
        }
    }
    Ok(array)
}

/// The address of an element of an array of rank 1, which may be a vector. The site's number is the element's size.
fn element_address(call: &mut Call) -> Result<u64, Raise> {
    let array = call.argument::<Ref>()?;
    let index = call.argument::<i32>()?;
    let length = call.length(array)?;
    let mut data = array.data();
    let mut first = 0;
    if !matches!(call.loader().ty(call.type_of(array)?).kind, TypeKind::Vector(_)) {
        [_, first] = call.read::<[i32; 2]>(Ptr::new(data))?;
        data += u64::from(BOUNDS_SIZE);
    }
    match index.wrapping_sub(first) as u32 {
        offset if offset < length => Ok(data.wrapping_add(u64::from(offset) * u64::from(call.data()))),
        _ => Err(ExceptionKind::IndexOutOfRange.into()),
    }
}

/// Before a writable pointer into an array of references is taken: its elements must be of exactly the site's type.
fn check_element_type(call: &mut Call) -> Result<u64, Raise> {
    let array = call.argument()?;
    let is_exact = call.loader().ty(call.type_of(array)?).array_element() == Some(call.site_type()?);
    if is_exact { Ok(0) } else { Err(ExceptionKind::ArrayTypeMismatch.into()) }
}

/// Before a reference is stored in a rectangular array.
fn check_array_store(call: &mut Call) -> Result<u64, Raise> {
    let array = call.argument()?;
    let object = call.argument::<Ref>()?;
    match call.loader().ty(call.type_of(array)?).array_element() {
        Some(element) if object.is_null() || call.is_instance(object, element)? => Ok(0),
        _ => Err(ExceptionKind::ArrayTypeMismatch.into()),
    }
}

/// `localloc`. Frames have fixed sizes, so the memory is a heap object, chained to the frame's earlier ones. A hidden
/// local holds the chain. The memory follows the object's two fields.
fn allocate_local(call: &mut Call) -> Result<u64, Raise> {
    const FIELDS: u64 = 2 * SLOT as u64;
    let size = call.argument::<u64>()?;
    let chain = Ptr::<Ref>::new(call.argument()?);
    if size == 0 {
        return Ok(0);
    }
    let previous = call.read(chain)?;
    let before =
        if previous.is_null() { 0 } else { call.read(Ptr::<u64>::new(previous.data().wrapping_add(SLOT.into())))? };
    let total = before.saturating_add(size);
    if total > call.settings().limits.max_stack {
        return Err(Stop::StackOverflow.into());
    }
    let ty = call.site_type()?;
    call.count_local_bytes(size, ty)?;
    // Its length tells the collector of the bytes after its fields, with the spare one that an array has too.
    let length = u32::try_from(size).ok().and_then(|size| size.checked_add(1)).ok_or(Stop::StackOverflow)?;
    let block = call.allocate_elements(ty, length, FIELDS + size).map_err(Raise::into_stack_overflow)?;
    call.write(Ptr::new(block.data()), [previous.0, total.saturating_add(SLOT.into())])?;
    call.write(chain, block)?;
    Ok(block.data() + FIELDS)
}

fn copy_block(call: &mut Call) -> Result<u64, Raise> {
    let to = call.argument()?;
    let from = call.argument()?;
    let size = call.argument()?;
    call.copy_in_steps(to, from, size).map(|()| 0)
}

fn fill_block(call: &mut Call) -> Result<u64, Raise> {
    let to = call.argument()?;
    let byte = call.argument::<u8>()?;
    let size = call.argument()?;
    call.fill_in_steps(to, byte, size).map(|()| 0)
}

/// `ldvirtftn`, with the method's id as the site's number.
fn virtual_pointer(call: &mut Call) -> Result<u64, Raise> {
    let receiver = call.argument()?;
    let method = call.data();
    Ok(call.virtual_function(receiver, method)?.pointer())
}
