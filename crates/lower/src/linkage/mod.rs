//! The numbers that a program's lowered code shares: of functions, statics, indirect calls and deferred failures.
//!
//! A number is handed out when lowering first needs it and never changes, so every instance can run the same code.

mod dispatch;
mod functions;
mod generations;
pub(crate) mod kinds;
mod library;
mod statics;

pub use dispatch::CallSizes;
pub use functions::FunctionKey;
pub(crate) use functions::{Callee, Outline};
pub use generations::{join_number, split_number};
pub use statics::LazyStatic;

use cilvm_ir::{FunctionId, Names, NativeId, NewException, Selector, Service, TypeNumber, lower_case};
use cilvm_loader::{Definition, Generation, Loader, MethodId};
use cilvm_metadata::{ImplMapRow, Table};
use rustc_hash::FxHashMap;
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Says whether a method is among those chosen.
pub type MethodFilter = Box<dyn Fn(&Loader, MethodId) -> bool + Send + Sync>;

/// Matches the class library's `InternalCall` methods with functions in Rust.
pub trait FindNative: Sync {
    /// `None` if there is no native of that name whose parameters fit.
    fn find(&self, loader: &Loader, method: MethodId) -> Option<NativeId>;
}

/// What a back end wants inlined. Sizes are in lowered operations.
#[derive(Clone, Copy, Debug)]
pub struct Inlining {
    pub max_size: usize,
    /// For a call that is likely to be repeated, or that passes structs. `AggressiveInlining` may double it.
    pub max_hot_size: usize,
    /// How much a function may grow.
    pub budget: usize,
    /// How many levels of a recursion to unfold.
    pub recursion: usize,
}

/// The choices that hold for all of a program's lowering.
pub struct LowerOptions {
    pub optimises: bool,
    pub inlining: Inlining,
    /// Pauses before each IL instruction of the methods that it accepts.
    pub steps: Option<MethodFilter>,
    /// The bytes that every instance sets aside for statics.
    pub statics_capacity: u32,
}

/// A program's types, and the numbers that its code has been given so far. Threads may share it.
pub struct Linkage {
    loader: Loader,
    /// Those of the generations before its own.
    earlier: Vec<Arc<Linkage>>,
    options: Arc<LowerOptions>,
    natives: &'static dyn FindNative,
    callees: boxcar::Vec<functions::Callee>,
    function_ids: Mutex<FxHashMap<FunctionKey, FunctionId>>,
    call_sizes: Mutex<Vec<CallSizes>>,
    statics: Mutex<statics::Statics>,
    /// Apart from `statics`, so that a switch of threads takes no lock.
    thread_static_blocks: boxcar::Vec<Range<u32>>,
    atomic_flag: OnceLock<Option<u32>>,
    imports: Vec<Definition>,
    deferred_failures: boxcar::Vec<NewException>,
    kept_bytes: AtomicUsize,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The `pinvokeimpl` methods of the application, in order.
fn imports_of(loader: &Loader) -> Vec<Definition> {
    let mut imports = Vec::new();
    for module in loader.modules() {
        let image = loader.image(module);
        let rows = image.rows::<ImplMapRow>(image.row_numbers(Table::ImplMap)).flatten();
        let methods = rows.filter(|row| row.member.table == Table::MethodDef);
        imports.extend(methods.map(|row| Definition { module, row: row.member.row }));
    }
    imports
}

impl Linkage {
    /// One that has handed out no numbers.
    pub fn new(loader: Loader, natives: &'static dyn FindNative, options: LowerOptions) -> Linkage {
        Linkage { imports: imports_of(&loader), ..Linkage::around(loader, natives, Arc::new(options)) }
    }

    fn around(loader: Loader, natives: &'static dyn FindNative, options: Arc<LowerOptions>) -> Linkage {
        let statics = statics::Statics::new(generations::statics_area(loader.generation(), options.statics_capacity));
        Linkage {
            imports: Vec::new(),
            earlier: Vec::new(),
            loader,
            options,
            natives,
            callees: boxcar::Vec::new(),
            function_ids: Mutex::default(),
            call_sizes: Mutex::default(),
            statics: Mutex::new(statics),
            thread_static_blocks: boxcar::Vec::new(),
            atomic_flag: OnceLock::new(),
            deferred_failures: boxcar::Vec::new(),
            kept_bytes: AtomicUsize::new(0),
        }
    }

    /// The program's types.
    #[inline]
    pub fn loader(&self) -> &Loader {
        &self.loader
    }

    /// What it was made with.
    pub fn options(&self) -> &LowerOptions {
        &self.options
    }

    /// The `pinvokeimpl` methods, in the order in which an instance wants its host functions.
    pub fn imports(&self) -> &[Definition] {
        &self.of(Generation::SHARED).imports
    }

    /// The native for a method of the class library.
    pub fn find_native(&self, method: MethodId) -> Option<NativeId> {
        self.natives.find(&self.loader, method)
    }

    /// Keeps a failure until code reaches it, and gives the number by which that code names it.
    pub(crate) fn defer_failure(&self, failure: NewException) -> u32 {
        self.kept_bytes.fetch_add(failure.message.as_ref().map_or(0, String::capacity), Ordering::Relaxed);
        self.own_number(self.deferred_failures.push(failure))
    }

    /// The failure that a call of [`cilvm_ir::Service::Fail`] names.
    pub fn deferred_failure(&self, number: u32) -> NewException {
        let (generation, index) = split_number(number);
        self.of(generation).deferred_failures[index].clone()
    }

    /// About how many bytes of the host's memory it takes, without its loader and its earlier generations.
    pub fn footprint(&self) -> usize {
        self.kept_bytes.load(Ordering::Relaxed) + self.callees.count() * functions::FOOTPRINT
    }
}

impl Names for Linkage {
    fn function(&self, function: FunctionId) -> String {
        let method = self.function_key(function).method();
        method.map_or_else(|| "initializer".to_owned(), |method| self.loader.method_name(method))
    }

    fn selector(&self, selector: Selector) -> String {
        self.selected_method(selector).map(|method| self.loader.method_name(method)).unwrap_or_default()
    }

    fn native(&self, native: NativeId) -> String {
        Service::ALL.get(native.0 as usize).map_or_else(|| "of the library".to_owned(), lower_case)
    }

    fn ty(&self, ty: TypeNumber) -> String {
        self.loader.type_from_number(ty.0.into()).map(|ty| self.loader.il_type_name(ty)).unwrap_or_default()
    }

    fn lazy(&self, offset: u32) -> String {
        match self.lazy_at(offset) {
            Some(LazyStatic::String(text)) => format!("{:?}", String::from_utf16_lossy(&text)),
            Some(LazyStatic::TypeObject(ty)) => format!("typeof({})", self.loader.il_type_name(ty)),
            Some(LazyStatic::Initializer(ty)) => self.loader.il_type_name(ty),
            Some(LazyStatic::Data(_)) | None => "data".to_owned(),
        }
    }
}
