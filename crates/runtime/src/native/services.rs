//! The instructions that are too rare to deserve handlers. Lowering turns each into a call to one of these natives.

use crate::value::BOUNDS_SIZE;
use crate::{Call, ExceptionKind, Machine, Ptr, Raise, Ref, SLOT, Stop};
use cilvm_loader::{TypeId, TypeKind};
use smallvec::SmallVec;

type Outcome = Result<u64, Raise>;

impl Call<'_> {
    /// The type that the call site was translated with.
    fn site_type(&self) -> Result<TypeId, Raise> {
        self.loader().type_from_number(self.data().into()).ok_or_else(|| ExceptionKind::TypeLoad.into())
    }
}

pub fn throw(call: &mut Call) -> Outcome {
    Err(Raise::Throw(call.argument()?))
}

pub fn rethrow(call: &mut Call) -> Outcome {
    Err(Raise::Rethrow(call.argument()?))
}

pub fn resume_unwind(call: &mut Call) -> Outcome {
    Err(Raise::ResumeUnwind { exception: call.argument()?, target: call.argument()? })
}

pub fn end_filter(call: &mut Call) -> Outcome {
    Err(Raise::EndFilter { accepts: call.argument::<i32>()? != 0 })
}

/// Raises a failure that was found while translating.
pub fn fail(call: &mut Call) -> Outcome {
    Err(call.program().deferred_failure(call.data()))
}

pub fn import(call: &mut Call) -> Outcome {
    Machine::call_import(call, missing_import)
}

#[cold]
#[inline(never)]
fn missing_import(call: &mut Call) -> Outcome {
    let method = call.loader().defined_method(call.program().imports()[call.data() as usize])?;
    let name = call.loader().method_name(method);
    Err(Raise::new(
        ExceptionKind::DllNotFound,
        format!("The host provides no function for '{name}', and native libraries cannot be loaded."),
    ))
}

pub fn new_finalizable(call: &mut Call) -> Outcome {
    let ty = call.site_type()?;
    Ok(call.allocate_object(ty)?.0)
}

pub fn type_object(call: &mut Call) -> Outcome {
    match call.argument()? {
        0 => Ok(0),
        number => {
            let ty = call.loader().type_from_number(number).ok_or(ExceptionKind::Argument)?;
            Ok(call.type_object(ty)?.0)
        }
    }
}

/// The constructor of an array type, given the number of its arguments and then those.
pub fn new_array(call: &mut Call) -> Outcome {
    let (ty, count) = (call.site_type()?, call.argument::<i32>()?);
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
            // Every row costs at least a byte, and so does every element.
            let parts = numbers.iter().fold(1u64, |parts, &length| parts.saturating_mul(length.max(1) as u64));
            call.check_fuel_for_bytes(parts)?;
            return new_jagged(call, ty, &numbers).map(|array| array.0);
        }
    }
    Ok(call.allocate_array(ty, &dimensions)?.0)
}

fn new_jagged(call: &mut Call, ty: TypeId, lengths: &[i32]) -> Result<Ref, Raise> {
    let (&length, inner) = lengths.split_first().ok_or(ExceptionKind::Rank)?;
    let array = call.allocate_array(ty, &[(0, length)])?;
    if let Some(element) = call.loader().ty(ty).array_element().filter(|_| !inner.is_empty()) {
        for index in 0..length as u64 {
            let row = new_jagged(call, element, inner)?;
            call.write(Ptr::new(array.data() + index * u64::from(SLOT)), row)?;
        }
    }
    Ok(array)
}

/// The address of an element of an array of rank 1, which may be a vector. The site's number is the element's size.
pub fn element_address(call: &mut Call) -> Outcome {
    let (array, index) = (call.argument::<Ref>()?, call.argument::<i32>()?);
    let (length, mut data, mut first) = (call.length(array)?, array.data(), 0);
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
pub fn check_element_type(call: &mut Call) -> Outcome {
    let array = call.argument()?;
    let is_exact = call.loader().ty(call.type_of(array)?).array_element() == Some(call.site_type()?);
    if is_exact { Ok(0) } else { Err(ExceptionKind::ArrayTypeMismatch.into()) }
}

/// Before a reference is stored in a rectangular array.
pub fn check_array_store(call: &mut Call) -> Outcome {
    let (array, object) = (call.argument()?, call.argument::<Ref>()?);
    match call.loader().ty(call.type_of(array)?).array_element() {
        Some(element) if object.is_null() || call.is_instance(object, element)? => Ok(0),
        _ => Err(ExceptionKind::ArrayTypeMismatch.into()),
    }
}

/// `localloc`. Frames have fixed sizes, so the memory is a heap object, chained to the frame's earlier ones. A hidden
/// local holds the chain. The memory follows the object's two fields.
pub fn allocate_local(call: &mut Call) -> Outcome {
    const FIELDS: u64 = 2 * SLOT as u64;
    let (size, chain) = (call.argument::<u64>()?, Ptr::<Ref>::new(call.argument()?));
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
    // One byte more, so that a pointer to the end still keeps it alive.
    let block = call.allocate(ty, 0, size.saturating_add(FIELDS + 1)).or(Err(Stop::StackOverflow))?;
    call.write(Ptr::new(block.data()), [previous.0, total.saturating_add(SLOT.into())])?;
    call.write(chain, block)?;
    Ok(block.data() + FIELDS)
}

pub fn copy_block(call: &mut Call) -> Outcome {
    let (to, from, size) = (call.argument()?, call.argument()?, call.argument()?);
    call.check_fuel_for_bytes(size / 4)?;
    call.copy(to, from, size).map(|()| 0)
}

pub fn fill_block(call: &mut Call) -> Outcome {
    let (to, byte, size) = (call.argument()?, call.argument::<u8>()?, call.argument()?);
    call.check_fuel_for_bytes(size)?;
    call.bytes_mut(to, size)?.fill(byte);
    Ok(0)
}

/// `ldvirtftn`, with the method's id as the site's number.
pub fn virtual_pointer(call: &mut Call) -> Outcome {
    let (receiver, method) = (call.argument()?, call.data());
    Ok(call.virtual_function(receiver, method)?.pointer())
}
