//! What every instance of a program shares: its types, its translated code, and where its statics go.

mod backtrace;
mod dispatch;
mod function;
mod statics;

pub use backtrace::TraceFrame;
pub(crate) use dispatch::FrameShape;
pub(crate) use function::Function;
pub use function::{FunctionId, FunctionKey};
pub(crate) use statics::{LazyStatic, static_address};

use crate::code::{Code, InstructionSet};
use crate::ir::Body;
use crate::{Inlining, NativeTable, Raise};
use cilvm_loader::{Definition, Loader, MethodId, ModuleId, TypeId};
use cilvm_metadata::{ImplMapRow, Table, Token, TypeRefRow};
use rustc_hash::FxHashMap;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Mutex, MutexGuard, PoisonError};

const COMPILER_SERVICES: &str = "System.Runtime.CompilerServices";

/// A way to turn lowered code into threaded code.
#[derive(Clone, Copy)]
pub struct Backend {
    pub translate: fn(&Program, &Body) -> Result<Code, Raise>,
    pub instructions: &'static InstructionSet,
    pub inlining: Inlining,
}

/// Gives `FILE:LINE` for an IL offset in a method, where there is source.
pub type SourceLocator = Box<dyn Fn(Definition, u32) -> Option<String> + Send + Sync>;

pub type MethodFilter = Box<dyn Fn(&Loader, MethodId) -> bool + Send + Sync>;

pub struct Options {
    pub backend: Backend,
    pub optimises: bool,
    /// Pauses before each IL instruction of the methods that it accepts. For the stack back end, without optimising.
    pub steps: Option<MethodFilter>,
    pub counts_dispatches: bool,
    pub keeps_listing: bool,
    /// The address space set aside for statics in every instance.
    pub statics_capacity: u32,
    pub locate_source: Option<SourceLocator>,
}

impl Options {
    pub fn new(backend: Backend) -> Options {
        Options {
            backend,
            optimises: true,
            steps: None,
            counts_dispatches: false,
            keeps_listing: false,
            statics_capacity: 16 << 20,
            locate_source: None,
        }
    }
}

pub struct Program {
    loader: Loader,
    options: Options,
    pub(crate) natives: &'static [NativeTable],
    functions: boxcar::Vec<Function>,
    function_ids: Mutex<FxHashMap<FunctionKey, FunctionId>>,
    frame_shapes: Mutex<Vec<FrameShape>>,
    statics: Mutex<statics::Statics>,
    imports: Vec<Definition>,
    pub(crate) spare_regions: crate::memory::SpareRegions,
    deferred_failures: boxcar::Vec<Raise>,
    instruction_names: Mutex<FxHashMap<usize, String>>,
    code_size: AtomicUsize,
    translation_nanos: AtomicU64,
    watches_collector: std::sync::OnceLock<bool>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Program {
    pub fn new(loader: Loader, natives: &'static [NativeTable], options: Options) -> Program {
        let imports = loader.modules().flat_map(|module| {
            let image = loader.image(module);
            let members = image.rows::<ImplMapRow>(image.row_numbers(Table::ImplMap)).flatten().map(|row| row.member);
            members
                .filter(|member| member.table == Table::MethodDef)
                .map(move |member| Definition { module, row: member.row })
        });
        Program {
            imports: imports.collect(),
            spare_regions: Default::default(),
            loader,
            options,
            natives,
            functions: boxcar::Vec::new(),
            deferred_failures: boxcar::Vec::new(),
            function_ids: Mutex::default(),
            frame_shapes: Mutex::default(),
            statics: Mutex::default(),
            instruction_names: Mutex::default(),
            code_size: AtomicUsize::new(0),
            translation_nanos: AtomicU64::new(0),
            watches_collector: Default::default(),
        }
    }

    pub fn loader(&self) -> &Loader {
        &self.loader
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The `pinvokeimpl` methods, in the order in which an instance wants its host functions.
    pub fn imports(&self) -> &[Definition] {
        &self.imports
    }

    /// The class that holds the library's side of its contract with the VM.
    pub fn runtime_class(&self) -> Result<TypeId, Raise> {
        Ok(self.loader.library_type(COMPILER_SERVICES, "Runtime")?)
    }

    pub fn runtime_method(&self, name: &str) -> Result<MethodId, Raise> {
        Ok(self.loader.require_method(self.runtime_class()?, name)?)
    }

    /// Whether a module's handlers see a thrown object that is not an `Exception` in its wrapper, as C#'s do.
    pub(crate) fn wraps_exceptions(&self, module: ModuleId) -> bool {
        let attribute = || {
            self.loader.attribute(
                module,
                Token::new(Table::Assembly, 1),
                COMPILER_SERVICES,
                "RuntimeCompatibilityAttribute",
            )
        };
        module == ModuleId::LIBRARY || attribute().is_some_and(|value| value.ends_with(b"WrapNonExceptionThrows\x01"))
    }

    /// Whether the program forces collections and can see what they free. Stacks are scanned conservatively, so such a
    /// program is translated to leave no stale references in its frames, at some cost in speed.
    pub fn watches_collector(&self) -> bool {
        *self.watches_collector.get_or_init(|| {
            let images = || self.loader.modules().skip(1).map(|module| self.loader.image(module));
            let names_type = |wanted: &[&str]| {
                let mut rows =
                    images().flat_map(|image| image.rows::<TypeRefRow>(image.row_numbers(Table::TypeRef)).flatten());
                rows.any(|row| wanted.contains(&row.name) && row.namespace.starts_with("System"))
            };
            let defines_finalizer = || {
                let mut rows = images().flat_map(|image| image.rows(image.row_numbers(Table::MethodDef)).flatten());
                rows.any(|row: cilvm_metadata::MethodDefRow| row.name == "Finalize")
            };
            // One that catches `OutOfMemoryException` expects to go on with what it lets go of.
            names_type(&["OutOfMemoryException"])
                || names_type(&["GC"])
                    && (names_type(&["WeakReference", "WeakReference`1", "GCHandle", "ConditionalWeakTable`2"])
                        || defines_finalizer())
        })
    }

    /// The bytes after the header of an object of a class, or of a box of a value type.
    pub fn instance_size(&self, ty: TypeId) -> Result<u32, Raise> {
        Ok(if self.loader.ty(ty).is_value_type() {
            self.loader.storage(ty)?.size()
        } else {
            self.loader.layout(ty)?.size
        })
    }

    /// The class's override of `Object.Finalize`, if it has one.
    pub fn finalizer(&self, ty: TypeId) -> Option<FunctionKey> {
        let loader = &self.loader;
        if loader.ty(ty).is_value_type() {
            return None;
        }
        let base = loader.require_method(loader.primitive(cilvm_metadata::Primitive::Object).ok()?, "Finalize").ok()?;
        loader.resolve_virtual(ty, base).ok().filter(|&own| own != base).map(FunctionKey::Method)
    }

    /// Keeps a failure until code reaches it, and gives the number by which that code names it.
    pub(crate) fn defer_failure(&self, failure: Raise) -> u32 {
        if let Raise::New(exception) = &failure {
            self.count_as_code(exception.message.as_ref().map_or(0, String::capacity));
        }
        self.deferred_failures.push(failure) as u32
    }

    pub(crate) fn deferred_failure(&self, number: u32) -> Raise {
        self.deferred_failures[number as usize].clone()
    }

    pub(crate) fn name_instruction(&self, index: usize, name: impl FnOnce() -> String) {
        lock(&self.instruction_names).entry(index).or_insert_with(name);
    }

    /// The text of an instruction that a counting program has used, by its index in [`crate::Statistics::dispatches`].
    pub fn instruction_name(&self, index: usize) -> Option<String> {
        lock(&self.instruction_names).get(&index).cloned()
    }
}
