//! Images that a running program supplies, kept apart from those that all its instances share.
//!
//! What is loaded belongs to a *generation*, and its id says which. The program's own images are generation 0. An
//! instance that generates code takes a [`Loader::successor`], which sees all that the shared loader does and has one
//! more set of tables, its own. A type or member lives in the latest generation of anything that it is made of, so
//! `List<Generated>` is private, while a `List<string>` that generated code names is everyone's.
//!
//! Nothing in a generation refers to a later one. So no other instance can reach an instance's own, not even with a
//! forged id, and it is freed with the last loader that sees it.

use crate::budget::Budget;
use crate::intern::Interner;
use crate::{Field, LoadError, Loader, Method, MethodKind, Module, ModuleId, Result, Type, TypeId, TypeKind, TypeList};
use cilvm_metadata::{Error, Image};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

/// The low bits of an id count within its generation. A function pointer needs four more than an id has.
const INDEX_BITS: u32 = 23;
const MAX_MODULES: usize = 1_000_000;
const MAX_LIST_ENTRIES: usize = 1 << 25;

/// Whose something is: everyone's, or that of one instance and its later forks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Generation(u32);

impl Generation {
    /// That of the program's own images.
    pub const SHARED: Generation = Generation(0);
    /// How many can follow it. An instance needs another each time that it generates code after it has been forked.
    pub const MAX_PRIVATE: usize = 17;

    /// The generation with `index` others before it.
    pub const fn at(index: usize) -> Generation {
        Generation(index as u32)
    }

    /// How many come before it.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The generation in an id's number, and the rest of that number.
    #[inline]
    pub(crate) fn split(number: u32) -> (Generation, u32) {
        (Generation(number >> INDEX_BITS), number & ((1 << INDEX_BITS) - 1))
    }

    pub(crate) fn join(self, index: u32) -> u32 {
        self.0 << INDEX_BITS | index
    }
}

/// All that has been loaded in one generation.
pub(crate) struct Tables {
    /// One that is empty has been reserved for an image that is still to come.
    pub modules: boxcar::Vec<OnceLock<Module>>,
    pub types: Interner<TypeKind, Type>,
    pub methods: Interner<(TypeId, MethodKind, TypeList), Method>,
    pub fields: Interner<(TypeId, u32), Field>,
    pub budget: Budget,
    list_entries: AtomicUsize,
    image_bytes: AtomicUsize,
}

impl Tables {
    pub fn new(generation: Generation) -> Tables {
        Tables {
            modules: boxcar::Vec::new(),
            types: Interner::new(generation, "types", 1_000_000),
            methods: Interner::new(generation, "methods", 2_000_000),
            fields: Interner::new(generation, "fields", 2_000_000),
            budget: Budget::default(),
            list_entries: AtomicUsize::new(0),
            image_bytes: AtomicUsize::new(0),
        }
    }

    pub fn footprint(&self) -> usize {
        self.modules.count() * size_of::<Module>()
            + self.image_bytes.load(Relaxed)
            + self.list_entries.load(Relaxed) * size_of::<TypeId>()
            + self.types.footprint()
            + self.methods.footprint()
            + self.fields.footprint()
    }
}

impl Loader {
    /// The latest generation that this loader sees.
    pub fn generation(&self) -> Generation {
        Generation::at(self.generations.len() - 1)
    }

    /// A loader that sees what this one does, and a new generation that this one does not.
    pub fn successor(&self) -> Result<Loader> {
        if self.generation().index() == Generation::MAX_PRIVATE {
            let what = "forks of an instance between its loads of generated code";
            return Err(LoadError::TooLarge { what, limit: Generation::MAX_PRIVATE - 1 });
        }
        let mut successor = self.clone();
        successor.generations.push(Arc::new(Tables::new(Generation::at(self.generations.len()))));
        Ok(successor)
    }

    /// About how many bytes of the host's memory its private generations take.
    pub fn private_footprint(&self) -> usize {
        self.generations[1..].iter().map(|tables| tables.footprint()).sum()
    }

    /// An id in the latest generation for an image that is still to come. Other images can be bound to it already.
    pub fn reserve_module(&self) -> Result<ModuleId> {
        let modules = &self.tables(self.generation()).modules;
        if modules.count() >= MAX_MODULES {
            return Err(LoadError::TooLarge { what: "generated images", limit: MAX_MODULES });
        }
        Ok(ModuleId::within(self.generation(), modules.push(OnceLock::new())))
    }

    /// Checks a number that comes from guest memory, for a module that need only be reserved.
    pub fn reservation_from_number(&self, number: u64) -> Option<ModuleId> {
        let id = ModuleId::from_number(number)?;
        self.module_slot(id).map(|_| id)
    }

    /// Opens an image under a reserved id.
    pub fn fill_module(&self, id: ModuleId, image: Image) -> Result<()> {
        let module = Module::new(image)?;
        let bytes = module.footprint();
        let slot = self.module_slot(id).filter(|_| id.generation() != Generation::SHARED);
        slot.and_then(|slot| slot.set(module).ok()).ok_or(Error::Malformed("its id is already in use"))?;
        self.tables(id.generation()).image_bytes.fetch_add(bytes, Relaxed);
        Ok(())
    }

    /// Makes an `AssemblyRef` row of a generated module mean `target`, whatever its name. False if it cannot.
    pub fn bind_reference(&self, module: ModuleId, row: u32, target: ModuleId) -> bool {
        let is_allowed = module.generation() != Generation::SHARED && target.generation() <= module.generation();
        is_allowed && self.module(module).bindings.get(row as usize).is_some_and(|binding| binding.set(target).is_ok())
    }

    #[inline]
    pub(crate) fn tables(&self, generation: Generation) -> &Tables {
        &self.generations[generation.index()]
    }

    #[inline]
    pub(crate) fn module_slot(&self, id: ModuleId) -> Option<&OnceLock<Module>> {
        let (generation, index) = id.parts();
        self.generations.get(generation.index())?.modules.get(index as usize)
    }

    /// Counts a list that is about to be kept. Limits on the number of types and members do not bound their sizes.
    pub(crate) fn count_entries(&self, generation: Generation, entries: usize) -> Result<()> {
        self.admit_definition(generation)?;
        // Short lists have room beyond the limit, so that the exception which reports it can be loaded.
        let room = if entries <= 64 { 2 * MAX_LIST_ENTRIES } else { MAX_LIST_ENTRIES };
        let add = |total: usize| Some(total + entries).filter(|&total| total <= room);
        let what = "type arguments, parameters, interfaces and references";
        match self.tables(generation).list_entries.fetch_update(Relaxed, Relaxed, add) {
            Ok(_) => Ok(()),
            Err(_) => Err(LoadError::TooLarge { what, limit: MAX_LIST_ENTRIES }),
        }
    }
}
