//! Copying, filling and cloning of objects, arrays and raw memory.

use crate::pieces::PIECE;
use crate::reflection::Id;
use cilvm_loader::{FieldId, TypeKind};
use cilvm_metadata::Primitive;
use cilvm_runtime::{BOUNDS_SIZE, Call, ExceptionKind, Ptr, Raise, Ref};

/// The address and the size in bytes of an array's elements; `None` for any other object.
fn array_bytes(vm: &Call, array: Ref) -> Result<Option<(u64, u64)>, Raise> {
    let (element, bounds) = match vm.loader().ty(vm.type_of(array)?).kind {
        TypeKind::Vector(element) => (element, 0),
        TypeKind::Array(element, rank) => (element, rank * BOUNDS_SIZE),
        _ => return Ok(None),
    };
    let size = u64::from(vm.length(array)?) * u64::from(vm.loader().storage(element)?.size());
    Ok(Some((array.data() + u64::from(bounds), size)))
}

/// The length and the lower bound of one dimension.
fn bounds(vm: &Call, array: Ref, dimension: u32) -> Result<[i32; 2], Raise> {
    match vm.loader().ty(vm.type_of(array)?).kind {
        TypeKind::Vector(_) if dimension == 0 => Ok([vm.length(array)? as i32, 0]),
        TypeKind::Array(_, rank) if dimension < rank => {
            vm.read(Ptr::new(array.data() + u64::from(dimension * BOUNDS_SIZE)))
        }
        _ => Err(Raise::new(ExceptionKind::IndexOutOfRange, "Array does not have that many dimensions.")),
    }
}

cilvm_runtime::natives! {
    "System.Object" {
        fn MemberwiseClone(vm, original: Ref) -> Ref {
            let (ty, length) = (vm.type_of(original)?, vm.length(original)?);
            let (clone, size) = if let Some((elements, size)) = array_bytes(vm, original)? {
                let size = elements - original.data() + size;
                (vm.allocate_elements(ty, length, size)?, size)
            } else if vm.loader().ty(ty).primitive == Some(Primitive::String) {
                (vm.allocate_string(length as usize)?, 2 * u64::from(length))
            } else {
                (vm.allocate_object(ty)?, vm.program().linkage().instance_size(ty)?.into())
            };
            vm.copy_repeatably(clone.data(), original.data(), size)?;
            Ok(clone)
        }
    }

    "System.Array" {
        fn GetLength(vm, array: Ref, dimension: u32) -> i32 {
            Ok(bounds(vm, array, dimension)?[0])
        }

        fn GetLowerBound(vm, array: Ref, dimension: u32) -> i32 {
            Ok(bounds(vm, array, dimension)?[1])
        }

        fn Clear(vm, array: Ref, index: i32, count: u32) {
            if array.is_null() {
                return Err(Raise::about(ExceptionKind::ArgumentNull, "array", None));
            }
            let (count, length) = (u64::from(count), u64::from(vm.length(array)?));
            let start = u64::try_from(i64::from(index) - i64::from(bounds(vm, array, 0)?[1])).ok();
            let start = start.filter(|start| start + count <= length).ok_or(ExceptionKind::IndexOutOfRange)?;
            if let Some((elements, size)) = array_bytes(vm, array)?.filter(|_| count != 0) {
                let each = size / length;
                vm.fill_in_steps(elements + start * each, 0, count * each)?;
            }
            Ok(())
        }

        fn TryCopyAlike(vm, source: Ref, from: u32, destination: Ref, to: u32, count: u32) -> bool {
            if source.is_null() || destination.is_null() {
                return Ok(false);
            }
            let (ty, [from, to, count]) = (vm.type_of(source)?, [from, to, count].map(u64::from));
            let TypeKind::Vector(element) = vm.loader().ty(ty).kind else { return Ok(false) };
            let fits = from + count <= vm.length(source)?.into() && to + count <= vm.length(destination)?.into();
            if !fits || vm.type_of(destination)? != ty {
                return Ok(false);
            }
            let size = u64::from(vm.loader().storage(element)?.size());
            vm.copy_in_steps(destination.data() + to * size, source.data() + from * size, count * size)?;
            Ok(true)
        }
    }

    "System.Buffer" {
        fn Move(vm, destination: Ptr<u8>, source: Ptr<u8>, size: u64) {
            vm.copy_in_steps(destination.address, source.address, size)
        }

        fn Zero(vm, start: Ptr<u8>, size: u64) {
            vm.fill_in_steps(start.address, 0, size)
        }

        fn Repeat(vm, first: Ptr<u8>, element_size: u32, count: u64) {
            let element_size = u64::from(element_size);
            let size = count.saturating_mul(element_size);
            vm.check_range(first.address, size)?;
            // The elements that have been set are doubled, for as long as they are likely to be in the cache.
            let mut filled = element_size;
            let mut source_size = element_size;
            while filled < size {
                let more = source_size.min(size - filled);
                vm.copy_repeatably(first.address + filled, first.address, more)?;
                filled += more;
                if filled <= PIECE as u64 {
                    source_size = filled;
                }
            }
            Ok(())
        }
    }

    "System.Runtime.CompilerServices.RuntimeHelpers" {
        fn CopyInitialData(vm, array: Ref, field: Id<FieldId>) {
            let (loader, definition) = (vm.loader(), vm.loader().field(field.0).definition);
            let (image, available) = (loader.image(definition.module), loader.storage(loader.field_type(field.0)?)?.size());
            let unfit = || Raise::new(ExceptionKind::Argument, "The field is invalid for initializing array or span.");
            let (elements, size) = array_bytes(vm, array)?.filter(|bytes| bytes.1 <= available.into()).ok_or_else(unfit)?;
            let data = image.data_at(image.field_rva(definition.row).ok_or_else(unfit)?)?;
            vm.bytes_mut(elements, size)?.copy_from_slice(data.get(..size as usize).ok_or_else(unfit)?);
            Ok(())
        }
    }
}
