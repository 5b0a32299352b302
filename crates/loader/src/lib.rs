//! Turns the rows of images into types, methods and fields.
//!
//! A [`Loader`] interns everything it is asked about and hands out small ids, so equal ids mean the same type or
//! member. Facts are worked out on first use and never change, which lets any number of threads share one loader.
//!
//! Type parameters are positional (`!0`, `!!0`), and a generic definition is the instantiation over its own parameters.
//! So open and closed types take the same paths.

#![forbid(unsafe_code)]

mod assemblies;
mod assignability;
mod attributes;
mod dispatch;
mod error;
mod hierarchy;
mod intern;
mod layers;
mod layout;
mod likeness;
mod members;
mod module;
mod names;
mod overrides;
mod parameters;
mod resolve;
mod state_machines;
mod types;
mod unloaded;
mod validate;

pub use assemblies::{AssemblySource, is_framework_assembly};
pub use error::{Denied, LoadError, Result};
pub use layout::{Layout, MAX_TYPE_SIZE, Scalar, Storage};
pub use members::{ArrayMethod, Field, FieldId, Method, MethodId, MethodKind, Signature};
pub use module::{Definition, Module, ModuleId};
pub use resolve::{Member, Scope};
pub use types::{Category, Type, TypeId, TypeKind, TypeList};

use assemblies::Assemblies;
use cilvm_metadata::{AssemblyRefRow, Image, Primitive, Table};
use intern::Interner;
use layers::Layers;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

/// The images of one program, and all that has been loaded from them.
pub struct Loader {
    modules: boxcar::Vec<Module>,
    /// How many of them are the library and the application.
    modules_at_start: usize,
    assemblies: Assemblies,
    layers: Layers,
    types: Interner<TypeKind, Type>,
    methods: Interner<(TypeId, MethodKind, TypeList), Method>,
    fields: Interner<(TypeId, u32), Field>,
    primitives: [OnceLock<TypeId>; Primitive::Object as usize + 1],
    list_entries: AtomicUsize,
}

impl Loader {
    /// The first of `images` is the main one; the rest are the assemblies that it may refer to.
    pub fn new(library: Image, images: impl IntoIterator<Item = Image>) -> Result<Loader> {
        Loader::with_source(library, images, None)
    }

    /// Like [`Loader::new`], and takes from `source` the rest of the application, and what it needs of the framework.
    pub fn with_source(
        library: Image,
        images: impl IntoIterator<Item = Image>,
        source: Option<Arc<dyn AssemblySource>>,
    ) -> Result<Loader> {
        let modules: boxcar::Vec<_> = std::iter::once(library).chain(images).map(Module::new).collect::<Result<_>>()?;
        let mut loader = Loader {
            assemblies: Assemblies::new(source, modules.iter().map(|(index, module)| (ModuleId::at(index), module))),
            modules,
            modules_at_start: 0,
            layers: Layers::default(),
            types: Interner::new("types", 1_000_000),
            methods: Interner::new("methods", 2_000_000),
            fields: Interner::new("fields", 2_000_000),
            primitives: Default::default(),
            list_entries: AtomicUsize::new(0),
        };
        loader.open_application();
        loader.modules_at_start = loader.modules.count();
        loader.layers = Layers::choose(&loader);
        Ok(loader)
    }

    /// Opens the assemblies that the open ones refer to, and so on. One that is missing fails the code that uses it.
    fn open_application(&self) {
        for module in (1..).map_while(|index| self.modules.get(index)) {
            let wanted = module.image.rows::<AssemblyRefRow>(module.image.row_numbers(Table::AssemblyRef)).flatten();
            for reference in wanted.filter(|reference| !is_framework_assembly(reference.name)) {
                _ = self.open_assembly(reference.name);
            }
        }
    }

    /// Counts a list that is about to be kept. Limits on the number of types and members do not bound their sizes.
    fn count_entries(&self, entries: usize) -> Result<()> {
        const LIMIT: usize = 1 << 25;
        // Short lists have room beyond the limit, so that the exception which reports it can be loaded.
        let room = if entries <= 64 { 2 * LIMIT } else { LIMIT };
        let add = |total: usize| Some(total + entries).filter(|&total| total <= room);
        match self.list_entries.fetch_update(Ordering::Relaxed, Ordering::Relaxed, add).is_ok() {
            true => Ok(()),
            false => {
                Err(LoadError::TooLarge { what: "type arguments, parameters, interfaces and references", limit: LIMIT })
            }
        }
    }
}

/// Fills a cell without holding a lock while computing: loading recurses, and racing threads compute the same value.
fn memoize<T>(cell: &OnceLock<T>, compute: impl FnOnce() -> Result<T>) -> Result<&T> {
    match cell.get() {
        Some(value) => Ok(value),
        None => compute().map(|value| cell.get_or_init(|| value)),
    }
}
