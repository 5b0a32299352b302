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
mod budget;
mod dispatch;
mod error;
mod expansion;
mod generation;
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
mod variance;

pub use assemblies::{AssemblySource, is_framework_assembly};
pub use error::{Denied, LoadError, Result};
pub use generation::Generation;
pub use layout::{Layout, MAX_TYPE_SIZE, Scalar, Storage};
pub use members::{ArrayMethod, Field, FieldId, Method, MethodId, MethodKind, Signature};
pub use module::{Definition, Module, ModuleId};
pub use resolve::{Member, Scope};
pub use types::{Category, Type, TypeId, TypeKind, TypeList};

use assemblies::Assemblies;
use cilvm_metadata::{AssemblyRefRow, Image, Primitive, Table};
use generation::Tables;
use layers::Layers;
use std::sync::{Arc, OnceLock};

/// The images of one program, and all that has been loaded from them. A clone is another view of the same.
#[derive(Clone)]
pub struct Loader {
    /// The shared one first.
    generations: Vec<Arc<Tables>>,
    /// How many of the shared modules are the library and the application.
    modules_at_start: usize,
    assemblies: Arc<Assemblies>,
    layers: Arc<Layers>,
    primitives: [OnceLock<TypeId>; Primitive::Object as usize + 1],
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
        let modules = std::iter::once(library).chain(images).map(Module::new).collect::<Result<Vec<_>>>()?;
        let given = modules.iter().enumerate().map(|(index, module)| (ModuleId::at(index), module));
        let mut loader = Loader {
            generations: vec![Arc::new(Tables::new(Generation::SHARED))],
            modules_at_start: 0,
            assemblies: Arc::new(Assemblies::new(source, given)),
            layers: Arc::default(),
            primitives: Default::default(),
        };
        for module in modules {
            loader.add_shared_module(module);
        }
        loader.open_application();
        loader.modules_at_start = loader.opened_modules().count();
        loader.layers = Arc::new(Layers::choose(&loader));
        Ok(loader)
    }

    /// Opens the assemblies that the open ones refer to, and so on. One that is missing fails the code that uses it.
    fn open_application(&self) {
        for module in (1..).map_while(|index| self.module_slot(ModuleId::at(index))?.get()) {
            let wanted = module.image.rows::<AssemblyRefRow>(module.image.row_numbers(Table::AssemblyRef)).flatten();
            for reference in wanted.filter(|reference| !is_framework_assembly(reference.name)) {
                _ = self.open_assembly(reference.name);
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
