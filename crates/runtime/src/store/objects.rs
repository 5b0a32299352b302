//! Creating and classifying objects, for natives and the host. What they create stays alive while they run.

use super::Store;
use crate::context::{CastKey, CastQuestion};
use crate::heap::MAX_ARRAY_LENGTH;
use crate::{ArrayElement, Raise, Ref, Stop};
use cilvm_ir::{BOUNDS_SIZE, ExceptionKind, SLOT, array_size, object_size, static_address};
use cilvm_loader::{FieldId, MethodId, ModuleId, TypeId, TypeKind};
use cilvm_lower::{FunctionKey, LazyStatic};
use cilvm_metadata::Primitive;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// As on .NET.
const MAX_STRING_LENGTH: usize = 0x3FFF_FFDF;
/// What the table of interned strings takes for each besides its text, at the moment when it grows.
const INTERNED_COST: u64 = 128;
/// There are as many as classes times methods, so they are forgotten now and then.
const MAX_VIRTUAL_TARGETS: usize = 1 << 15;
const OUT_OF_MEMORY: &str = "Insufficient memory to continue the execution of the program.";

/// Answers that are asked for often, kept here to spare the loader's lock.
#[derive(Clone, Default)]
pub(super) struct KnownTypes {
    vectors: [Option<TypeId>; Primitive::Object as usize + 1],
    wrapper: Option<TypeId>,
    virtual_targets: FxHashMap<(TypeId, MethodId), FunctionKey>,
    pub finalizers: FxHashMap<TypeId, Option<FunctionKey>>,
}

pub(crate) fn array_too_large() -> Raise {
    Raise::new(ExceptionKind::OutOfMemory, "Array dimensions exceeded supported range.")
}

impl Store {
    /// The class of an object. A forged header is a memory fault.
    #[inline]
    pub fn type_of(&self, object: Ref) -> Result<TypeId, Raise> {
        let number = self.context.memory.read::<u32>(object.0)?;
        self.program.loader().type_from_number(number.into()).ok_or_else(|| Stop::MemoryFault(object.0).into())
    }

    /// As `isinst`: false for null.
    pub fn is_instance(&mut self, object: Ref, ty: TypeId) -> Result<bool, Raise> {
        Ok(!object.is_null() && self.is_assignable(self.type_of(object)?, ty))
    }

    /// The loader's answer, remembered.
    pub fn is_assignable(&mut self, class: TypeId, target: TypeId) -> bool {
        let key = CastKey::new(CastQuestion::IsInstance, target.into(), class.into());
        self.context.casts.get(key).unwrap_or_else(|| {
            let answer = self.program.loader().is_assignable(class, target);
            self.context.casts.insert(key, answer);
            self.meter_mut().notice_clock();
            answer
        })
    }

    /// What a virtual call of a method, given by its number, would run.
    pub(crate) fn virtual_function(&mut self, receiver: Ref, method: u32) -> Result<FunctionKey, Raise> {
        let class = self.type_of(receiver)?;
        let method = self.program.loader().method_from_number(method.into());
        let method = method.ok_or(ExceptionKind::MissingMethod)?;
        if let Some(&known) = self.known.virtual_targets.get(&(class, method)) {
            return Ok(known);
        }
        let target = self.program.linkage().virtual_target(class, method)?;
        self.meter_mut().notice_clock();
        if self.known.virtual_targets.len() == MAX_VIRTUAL_TARGETS {
            self.known.virtual_targets.clear();
        }
        Ok(*self.known.virtual_targets.entry((class, method)).or_insert(target))
    }

    /// A zeroed array or string, whose bounds and elements take `size` bytes.
    #[inline]
    pub fn allocate_elements(&mut self, ty: TypeId, length: u32, size: u64) -> Result<Ref, Raise> {
        let object = self.allocate_bytes([ty.number(), length], array_size(size.min(u64::MAX / 2)))?;
        self.temporaries.push(object);
        Ok(object)
    }

    /// A zeroed instance of a class, or box of a value type.
    pub(super) fn allocate_instance(&mut self, ty: TypeId) -> Result<Ref, Raise> {
        let object = self.allocate_bytes([ty.number(), 0], object_size(self.program.loader(), ty)?.into())?;
        self.temporaries.push(object);
        Ok(object)
    }

    /// The same, whose finalizer will run if it has one.
    pub fn allocate_object(&mut self, ty: TypeId) -> Result<Ref, Raise> {
        let object = self.allocate_instance(ty)?;
        self.register_finalizer(object)?;
        Ok(object)
    }

    /// A zeroed array of either kind, given a lower bound and a length for each dimension.
    #[inline(always)]
    pub fn allocate_array(&mut self, mut ty: TypeId, dimensions: &[(i32, i32)]) -> Result<Ref, Raise> {
        let loader = self.program.loader();
        let (element, bounds) = match loader.ty(ty).kind {
            TypeKind::Vector(element) if dimensions.len() == 1 => (element, 0),
            // As on .NET, an array of rank 1 that starts at 0 is a vector.
            TypeKind::Array(element, 1) if matches!(dimensions, [(0, _)]) => {
                ty = loader.intern_type(TypeKind::Vector(element))?;
                (element, 0)
            }
            TypeKind::Array(element, rank) if dimensions.len() == rank as usize => (element, rank as usize),
            _ => return Err(ExceptionKind::Rank.into()),
        };
        if dimensions.iter().any(|&(_, length)| length < 0) {
            return Err(ExceptionKind::Overflow.into());
        }
        if dimensions.iter().any(|&(first, length)| length > 0 && first.checked_add(length - 1).is_none()) {
            return Err(ExceptionKind::ArgumentOutOfRange.into());
        }
        let count = dimensions.iter().fold(1u64, |count, &(_, length)| count.saturating_mul(length as u64));
        let fits = |length: u64| length <= MAX_ARRAY_LENGTH.into();
        if !fits(count) || !dimensions.iter().all(|&(_, length)| fits(length as u64)) {
            return Err(array_too_large());
        }
        let count = count as u32;
        let elements = u64::from(count) * u64::from(loader.storage(element)?.size());
        let array = self.allocate_elements(ty, count, bounds as u64 * u64::from(BOUNDS_SIZE) + elements)?;
        for (address, &(first, length)) in (array.data()..).step_by(BOUNDS_SIZE as usize).zip(&dimensions[..bounds]) {
            self.context.memory.write(address, [length, first])?;
        }
        Ok(array)
    }

    /// A zeroed `T[]`.
    #[inline]
    pub fn allocate_vector<T: ArrayElement>(&mut self, length: usize) -> Result<Ref, Raise> {
        self.allocate_primitives(T::PRIMITIVE, length, size_of::<T>())
    }

    fn allocate_primitives(&mut self, element: Primitive, length: usize, size: usize) -> Result<Ref, Raise> {
        let loader = self.program.loader();
        let known = &mut self.known.vectors[element as usize];
        let ty = match *known {
            Some(ty) => ty,
            None => *known.insert(loader.intern_type(TypeKind::Vector(loader.primitive(element)?))?),
        };
        let length = u32::try_from(length)
            .ok()
            .filter(|&length| length <= MAX_ARRAY_LENGTH)
            .ok_or(ExceptionKind::OutOfMemory)?;
        self.allocate_elements(ty, length, u64::from(length) * size as u64)
    }

    /// `u16` gives a `char[]`, and `Ref` an `object[]`.
    pub fn new_array<T: ArrayElement>(&mut self, elements: &[T]) -> Result<Ref, Raise> {
        let array = self.allocate_vector::<T>(elements.len())?;
        self.array_mut(array)?.copy_from_slice(elements);
        Ok(array)
    }

    /// A `string[]` of nulls.
    pub fn allocate_string_array(&mut self, length: usize) -> Result<Ref, Raise> {
        self.allocate_primitives(Primitive::String, length, SLOT as usize)
    }

    /// A `string[]`.
    pub fn new_string_array(&mut self, strings: &[Ref]) -> Result<Ref, Raise> {
        let array = self.allocate_string_array(strings.len())?;
        self.array_mut(array)?.copy_from_slice(strings);
        Ok(array)
    }

    /// A string of NULs.
    #[inline]
    pub fn allocate_string(&mut self, length: usize) -> Result<Ref, Raise> {
        if length > MAX_STRING_LENGTH {
            return Err(ExceptionKind::OutOfMemory.into());
        }
        let ty = self.program.loader().primitive(Primitive::String)?;
        // The spare bytes after its elements are the NUL that ends it.
        self.allocate_elements(ty, length as u32, 2 * length as u64)
    }

    /// A string of these UTF-16 units.
    #[inline]
    pub fn new_string(&mut self, text: &[u16]) -> Result<Ref, Raise> {
        let string = self.allocate_string(text.len())?;
        self.string_mut(string)?.copy_from_slice(text);
        Ok(string)
    }

    /// A string of this text.
    pub fn new_string_from(&mut self, text: &str) -> Result<Ref, Raise> {
        let string = self.allocate_string(if text.is_ascii() { text.len() } else { text.encode_utf16().count() })?;
        self.string_mut(string)?.iter_mut().zip(text.encode_utf16()).for_each(|(slot, unit)| *slot = unit);
        Ok(string)
    }

    /// The one instance of a string's text that literals share. Null if there is none and `adds` is false.
    pub fn intern(&mut self, string: Ref, adds: bool) -> Result<Ref, Raise> {
        let text = self.elements::<u16>(string)?;
        self.meter().afford_ticks(text.size())?;
        match self.tracked.interned.get(self.unpaid_slice(text)?) {
            Some(&known) => Ok(known),
            None if adds => {
                self.charge_external(text.size() + INTERNED_COST)?;
                let text = self.slice(text)?.into();
                Ok(*self.tracked.interned.entry(text).or_insert(string))
            }
            None => Ok(Ref::NULL),
        }
    }

    pub(crate) fn intern_literal(&mut self, text: &Arc<[u16]>) -> Result<Ref, Raise> {
        if let Some(&known) = self.tracked.interned.get(text) {
            return Ok(known);
        }
        let string = self.new_string(text)?;
        Ok(*self.tracked.interned.entry(text.clone()).or_insert(string))
    }

    /// The one `RuntimeType` for a type.
    pub fn type_object(&mut self, ty: TypeId) -> Result<Ref, Raise> {
        if let Some(&known) = self.tracked.type_objects.get(&ty.number()) {
            return Ok(known);
        }
        let reflected = self.program.loader().reflected_type(ty)?;
        if reflected != ty {
            return self.type_object(reflected);
        }
        let class = self.program.loader().library_type("System", "RuntimeType")?;
        let object = self.allocate_instance(class)?;
        self.context.memory.write(object.data(), u64::from(ty.number()))?;
        Ok(*self.tracked.type_objects.entry(ty.number()).or_insert(object))
    }

    /// The address of a static field. Its type's constructor is the caller's to run: see `FunctionKey::Initialize`.
    pub fn static_address(&mut self, field: FieldId) -> Result<u64, Raise> {
        let (offset, flag) = self.program.linkage().static_offset(field)?;
        if let Some(flag) = flag
            && self.context.memory.read::<u64>(static_address(flag))? == 0
            && let Some(LazyStatic::Data(module)) = self.program.linkage().lazy_at(flag)
        {
            self.copy_module_data(module, static_address(flag + SLOT))?;
            self.context.memory.write(static_address(flag), 1u64)?;
        }
        let slot = static_address(offset);
        if self.program.linkage().has_thread_cell(field) { self.thread_cell(field, slot) } else { Ok(slot) }
    }

    /// The address of the current thread's value of a field, whose cell is made now if the slot has none.
    fn thread_cell(&mut self, field: FieldId, slot: u64) -> Result<u64, Raise> {
        let mut cell: Ref = self.context.memory.read(slot)?;
        if cell == Ref::NULL {
            let ty = self.program.linkage().slot_type(field, self.program.loader().field_type(field)?)?;
            cell = self.allocate_array(ty, &[(0, 1)])?;
            self.context.memory.write(slot, cell)?;
        }
        Ok(cell.data())
    }

    pub(crate) fn copy_module_data(&mut self, module: ModuleId, address: u64) -> Result<(), Raise> {
        let program = Arc::clone(&self.program);
        let image = program.loader().image(module);
        let (start, length) = program.linkage().data_range(module);
        let mut rvas: Vec<_> = image
            .row_numbers(cilvm_metadata::Table::FieldRva)
            .filter_map(|row| image.row::<cilvm_metadata::FieldRvaRow>(row).ok())
            .map(|row| row.rva)
            .collect();
        rvas.sort_unstable();
        let to = self.bytes_mut(address, length.into())?;
        let mut copied = 0;
        // Each copy runs to the end of a section, so there is one for each section that has fields.
        for at in rvas.into_iter().map(|rva| (rva - start) as usize) {
            if at >= copied
                && let Ok(data) = image.data_at(start + at as u32)
            {
                copied = to.len().min(at + data.len());
                to[at..copied].copy_from_slice(&data[..copied - at]);
            }
        }
        Ok(())
    }

    /// Made once, from the heap's reserve and without running guest code, and thrown again each time.
    pub(crate) fn out_of_memory_exception(&mut self) -> Result<Ref, Raise> {
        if self.tracked.out_of_memory.is_null() {
            let program = Arc::clone(&self.program);
            let loader = program.loader();
            let rooted = self.temporaries.len();
            let created = self.with_reserve(|store| {
                let exception = store.allocate_object(loader.library_type("System", "OutOfMemoryException")?)?;
                let fields = &loader.layout(loader.library_type("System", "Exception")?)?.fields;
                let string = loader.primitive(Primitive::String);
                if let Some(&(_, offset)) = fields.iter().find(|&&(field, _)| loader.field_type(field) == string) {
                    let message = store.new_string_from(OUT_OF_MEMORY)?;
                    store.context.memory.write(exception.data() + u64::from(offset), message)?;
                }
                Ok::<_, Raise>(exception)
            });
            self.temporaries.truncate(rooted);
            self.tracked.out_of_memory = created.or(Err(Stop::Aborted("out of memory".into())))?;
        }
        Ok(self.tracked.out_of_memory)
    }

    /// Where a `RuntimeWrappedException` holds the object that was thrown; `None` for any other class.
    pub(crate) fn wrapped_object_offset(&mut self, class: TypeId) -> Option<u64> {
        let loader = self.program.loader();
        if self.known.wrapper.is_none() {
            self.known.wrapper = loader.library_type("System.Runtime.CompilerServices", "RuntimeWrappedException").ok();
        }
        Some(loader.layout(self.known.wrapper.filter(|&wrapper| wrapper == class)?).ok()?.fields.first()?.1.into())
    }
}
