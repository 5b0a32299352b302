//! Lays out the statics. Offsets are the same in every instance, so code can name them; the contents are not shared.

use super::{Linkage, lock};
use cilvm_ir::{NewException, SLOT};
use cilvm_loader::{FieldId, LoadError, ModuleId, Storage, TypeId, TypeKind};
use cilvm_metadata::{FieldAttributes, FieldRvaRow, Table};
use rustc_hash::FxHashMap;
use std::ops::Range;
use std::sync::Arc;

/// Thread statics are laid out together in blocks of at least this many bytes, which a switch of threads copies whole.
const THREAD_BLOCK: u32 = 128;
/// In bytes. It bounds the time that a switch takes.
const MAX_THREAD_STATICS: u32 = 64 << 10;

/// A slot that starts as 0, and what each instance does when it first finds it so.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum LazyStatic {
    String(Arc<[u16]>),
    TypeObject(TypeId),
    /// A flag: the type's static constructor has started.
    Initializer(TypeId),
    /// A flag: the data of the module's RVA fields has been copied to just after it.
    Data(ModuleId),
}

#[derive(Default)]
pub(super) struct Statics {
    area: Range<u32>,
    end: u32,
    references: Vec<u32>,
    /// What is left of the latest block of thread statics, and the size of them all.
    thread_room: Range<u32>,
    thread_bytes: u32,
    fields: FxHashMap<FieldId, u32>,
    lazy_offsets: FxHashMap<LazyStatic, u32>,
    lazies: FxHashMap<u32, LazyStatic>,
    /// The address in the image at which each module's data starts, and its length.
    data: FxHashMap<ModuleId, (u32, u32)>,
}

impl Statics {
    pub fn new(area: Range<u32>) -> Statics {
        Statics { end: area.start, area, ..Statics::default() }
    }

    fn allocate(&mut self, size: u32, align: u32) -> Result<u32, NewException> {
        let start = self.end.next_multiple_of(align);
        let too_large = || LoadError::TooLarge { what: "bytes of static fields", limit: self.area.len() };
        self.end = start.checked_add(size).filter(|&end| end < self.area.end).ok_or_else(too_large)?;
        Ok(start)
    }
}

impl Linkage {
    /// The offset of a static field. The flag to guard first comes with it if it is an RVA field.
    pub fn static_offset(&self, field: FieldId) -> Result<(u32, Option<u32>), NewException> {
        let loader = &self.loader;
        let info = self.loader.field(field);
        if let Some(rva) = loader.image(info.definition.module).field_rva(info.definition.row) {
            let flag = self.lazy_offset(LazyStatic::Data(info.definition.module))?;
            let (start, _) = self.data_range(info.definition.module);
            return Ok((flag + SLOT + (rva - start), Some(flag)));
        }
        if let Some(&offset) = lock(&self.of(field.generation()).statics).fields.get(&field) {
            return Ok((offset, None));
        }
        let mut pieces = Vec::new();
        for sibling in loader.fields_of(info.owner).flatten() {
            let flags = loader.field(sibling).flags;
            if sibling == field
                || flags.contains(FieldAttributes::STATIC)
                    && !flags.intersects(FieldAttributes::LITERAL | FieldAttributes::HAS_FIELD_RVA)
            {
                let stored = loader.field_type(sibling).and_then(|ty| self.slot_type(sibling, ty));
                match stored.and_then(|ty| Ok((sibling, loader.storage(ty)?, loader.references(ty)?))) {
                    Ok(piece) => pieces.push(piece),
                    Err(error) if sibling == field => return Err(error.into()),
                    Err(_) => {}
                }
            }
        }
        let statics = &mut *lock(&self.of(field.generation()).statics);
        statics.allocate(0, SLOT)?;
        for (sibling, storage, references) in pieces {
            if !statics.fields.contains_key(&sibling) {
                let align = if let Storage::Scalar(scalar) = storage { scalar.size() } else { SLOT };
                let offset = match self.is_thread_static(sibling) {
                    true => self.of(field.generation()).allocate_thread_static(statics, storage.size(), align)?,
                    false => statics.allocate(storage.size(), align)?,
                };
                statics.references.extend(references.iter().map(|at| offset + at));
                statics.fields.insert(sibling, offset);
            }
        }
        Ok((statics.fields[&field], None))
    }

    /// Whether a static's slot holds only a reference to a *cell*: an array of one element for each thread.
    ///
    /// A switch of threads copies the slots of thread statics, so all threads see them at one address. That does for
    /// the library's own. A program may hand the address of one of its fields to another thread.
    pub fn has_thread_cell(&self, field: FieldId) -> bool {
        let info = self.loader.field(field);
        info.definition.module != ModuleId::LIBRARY
            && !info.flags.contains(FieldAttributes::HAS_FIELD_RVA)
            && self.is_thread_static(field)
    }

    /// The type of what a static's slot holds, given the field's own.
    pub fn slot_type(&self, field: FieldId, ty: TypeId) -> Result<TypeId, LoadError> {
        if self.has_thread_cell(field) { self.loader.intern_type(TypeKind::Vector(ty)) } else { Ok(ty) }
    }

    fn is_thread_static(&self, field: FieldId) -> bool {
        let definition = self.loader.field(field).definition;
        let token = cilvm_metadata::Token::new(Table::Field, definition.row);
        self.loader.attribute(definition.module, token, "System", "ThreadStaticAttribute").is_some()
    }

    fn allocate_thread_static(&self, statics: &mut Statics, size: u32, align: u32) -> Result<u32, NewException> {
        let mut start = statics.thread_room.start.next_multiple_of(align);
        if start.saturating_add(size) > statics.thread_room.end {
            if size.saturating_add(statics.thread_bytes) > MAX_THREAD_STATICS {
                let limit = MAX_THREAD_STATICS as usize;
                return Err(LoadError::TooLarge { what: "bytes of thread-static fields", limit }.into());
            }
            let length = size.next_multiple_of(THREAD_BLOCK);
            start = statics.allocate(length, SLOT)?;
            statics.thread_room = start..start + length;
            statics.thread_bytes += length;
            self.thread_static_blocks.push(statics.thread_room.clone());
        }
        statics.thread_room.start = start + size;
        Ok(start)
    }

    /// The offsets of all thread statics. New blocks may come between the old, whose order stays.
    pub fn thread_static_blocks(&self) -> impl Iterator<Item = Range<usize>> {
        let blocks = self.generations().flat_map(|linkage| linkage.thread_static_blocks.iter());
        blocks.map(|(_, block)| block.start as usize..block.end as usize)
    }

    /// The stretch of a module's image that its RVA fields cover. It is copied whole, so pointers can cross fields.
    pub fn data_range(&self, module: ModuleId) -> (u32, u32) {
        if let Some(&range) = lock(&self.of(module.generation()).statics).data.get(&module) {
            return range;
        }
        let loader = &self.loader;
        let image = self.loader.image(module);
        let rows = || image.rows::<FieldRvaRow>(image.row_numbers(Table::FieldRva)).flatten();
        let end_of = |row: FieldRvaRow| {
            let field = loader
                .resolve_field(&cilvm_loader::Scope::of(module), cilvm_metadata::Token::new(Table::Field, row.field));
            let size = field.and_then(|field| loader.storage(loader.field_type(field)?)).map_or(0, Storage::size);
            row.rva.saturating_add(size)
        };
        let start = rows().map(|row| row.rva).min().unwrap_or(0) / SLOT * SLOT;
        let range = (start, rows().map(end_of).max().unwrap_or(start) - start);
        lock(&self.of(module.generation()).statics).data.insert(module, range);
        range
    }

    /// The offset of a slot that is filled on first use, which is set aside now if it has not been.
    pub fn lazy_offset(&self, lazy: LazyStatic) -> Result<u32, NewException> {
        let data_size = if let LazyStatic::Data(module) = lazy { self.data_range(module).1 } else { 0 };
        let statics = &mut *lock(&self.home_of(&lazy).statics);
        if let Some(&offset) = statics.lazy_offsets.get(&lazy) {
            return Ok(offset);
        }
        let offset = statics.allocate(data_size.saturating_add(SLOT), SLOT)?;
        statics.references.extend(matches!(lazy, LazyStatic::String(_) | LazyStatic::TypeObject(_)).then_some(offset));
        statics.lazy_offsets.insert(lazy.clone(), offset);
        statics.lazies.insert(offset, lazy);
        Ok(offset)
    }

    /// The inverse of [`Linkage::lazy_offset`].
    pub fn lazy_at(&self, offset: u32) -> Option<LazyStatic> {
        self.generations().find_map(|linkage| lock(&linkage.statics).lazies.get(&offset).cloned())
    }

    /// For each generation, the offsets that have been laid out so far.
    pub fn statics_in_use(&self) -> impl Iterator<Item = Range<usize>> {
        self.generations().map(|linkage| {
            let statics = lock(&linkage.statics);
            statics.area.start as usize..statics.end as usize
        })
    }

    /// A literal has a slot in each generation whose code names it. All of them come to hold the same string.
    fn home_of(&self, lazy: &LazyStatic) -> &Linkage {
        match *lazy {
            LazyStatic::String(_) => self,
            LazyStatic::TypeObject(ty) | LazyStatic::Initializer(ty) => self.of(ty.generation()),
            LazyStatic::Data(module) => self.of(module.generation()),
        }
    }

    /// Gives the offset of each reference among them.
    pub fn visit_static_references(&self, mut visit: impl FnMut(u32)) {
        for linkage in self.generations() {
            lock(&linkage.statics).references.iter().copied().for_each(&mut visit);
        }
    }
}
