//! What every instance of a program shares: its types, and the code of each function, translated on its first call.
//!
//! Nothing that a guest can see here changes once it has been made, or depends on which instance asked first. So a
//! [`Program`] is `Send + Sync`, and its instances cannot affect each other through it.

#[forbid(unsafe_code)]
mod backtrace;
mod code;
mod compiled;
#[forbid(unsafe_code)]
mod function;
mod hotspot;
#[forbid(unsafe_code)]
mod probes;
#[forbid(unsafe_code)]
mod roots;

pub use backtrace::TraceFrame;
pub use code::{Code, CodeClause, Instructions, Ip, Landmark, ListingLine};
pub use compiled::{Compiler, Gate, Request, Station, Unit, Version};
pub use function::Function;
pub(crate) use function::LONG_METHOD;
pub use hotspot::Hotspot;
pub use probes::{Probes, Subjects, count};
pub use roots::{RootMap, RootRange};

use cilvm_ir::lowered::Body;
use cilvm_ir::{FunctionId, NewException};
use cilvm_loader::{Definition, Generation, Loader};
use cilvm_lower::{FindNative, FunctionKey, Inlining, Linkage, LowerOptions, MethodFilter};
use rustc_hash::FxHashMap;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A way to turn lowered code into code that runs.
///
/// # Safety
///
/// The runtime runs what [`Backend::translate`] gives, by the conventions of [`crate::context`]. That code must touch
/// nothing but its frame, the statics, checked guest addresses and the context, and the [`Code`] must describe it truly.
pub unsafe trait Backend: Sync {
    /// The code of a function of `program`, or the exception that every call of it throws.
    fn translate(&self, program: &Program, function: FunctionId, body: &Body) -> Result<Code, NewException>;

    /// What it wants inlined beforehand.
    fn inlining(&self) -> Inlining;

    /// Whether its code keeps an operand stack. Code that does not finds the start of guest memory in `sp`.
    fn has_stack(&self) -> bool;

    /// How many different instructions it has, for counting their dispatches.
    fn instruction_count(&self) -> usize;
}

/// Gives `FILE:LINE` for an IL offset in a method, where there is source.
pub type SourceLocator = Box<dyn Fn(Definition, u32) -> Option<String> + Send + Sync>;

/// How a program is translated.
pub struct Options {
    pub backend: &'static dyn Backend,
    /// For the register back end, whose code then has probes.
    pub compiler: Option<Arc<dyn Compiler>>,
    pub optimises: bool,
    /// Pauses before each IL instruction of the methods that it accepts. For the stack back end, without optimising.
    pub steps: Option<MethodFilter>,
    pub counts_dispatches: bool,
    pub keeps_listing: bool,
    /// The address space set aside for statics in every instance.
    pub statics_capacity: u32,
    /// The bytes of the host's memory that the types and the code which all instances share may take.
    pub code_budget: usize,
    pub locate_source: Option<SourceLocator>,
}

impl Options {
    /// Optimised code, with nothing added for watching it.
    pub fn new(backend: &'static dyn Backend) -> Options {
        Options {
            backend,
            compiler: None,
            optimises: true,
            steps: None,
            counts_dispatches: false,
            keeps_listing: false,
            statics_capacity: 16 << 20,
            code_budget: usize::MAX,
            locate_source: None,
        }
    }
}

/// A loaded program, and as much of its code as has been needed.
pub struct Program {
    linkage: Arc<Linkage>,
    /// Those of the generations before its own, which hold the code of their own functions.
    earlier: Vec<Arc<Program>>,
    options: Arc<Options>,
    /// By [`FunctionId`].
    functions: boxcar::Vec<Function>,
    /// Held while functions are added, so that each lands at its id.
    adding_functions: Mutex<()>,
    units: compiled::Units,
    pub(crate) spare_regions: crate::memory::SpareRegions,
    instruction_names: Mutex<FxHashMap<usize, String>>,
    code_size: AtomicUsize,
    translation_nanos: AtomicU64,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Program {
    /// Translates nothing yet.
    pub fn new(mut loader: Loader, natives: &'static dyn FindNative, mut options: Options) -> Program {
        loader.set_budget(options.code_budget);
        let lowering = LowerOptions {
            optimises: options.optimises,
            inlining: options.backend.inlining(),
            steps: options.steps.take(),
            statics_capacity: options.statics_capacity,
        };
        Program::around(Linkage::new(loader, natives, lowering), Vec::new(), Arc::new(options))
    }

    /// The same program, with one more generation for the code that an instance generates.
    pub(crate) fn successor(self: &Arc<Self>) -> Result<Program, NewException> {
        let earlier = self.earlier.iter().chain([self]).cloned().collect();
        Ok(Program::around(self.linkage.successor()?, earlier, Arc::clone(&self.options)))
    }

    /// The program of this generation or of an earlier one.
    #[inline]
    pub(crate) fn of(&self, generation: Generation) -> &Program {
        self.earlier.get(generation.index()).map_or(self, |earlier| earlier)
    }

    /// The earliest program that has all of a generation, and so the one that most instances can share.
    pub fn up_to(self: &Arc<Self>, generation: Generation) -> &Arc<Program> {
        self.earlier.get(generation.index()).unwrap_or(self)
    }

    /// Whether it is `other`, or `other` with generations added. Then the ids of `other` mean the same in it.
    #[inline]
    pub fn extends(&self, other: &Program) -> bool {
        std::ptr::eq(self, other) || std::ptr::eq(self.of(other.loader().generation()), other)
    }

    /// About how many bytes of the host's memory its private generations take.
    pub(crate) fn private_footprint(&self) -> usize {
        let generations = self.earlier.iter().map(|earlier| &**earlier).chain([self]);
        let code: usize = generations.skip(1).map(|program| program.code_size.load(Ordering::Relaxed)).sum();
        code + self.linkage.private_footprint()
    }

    fn around(linkage: Linkage, earlier: Vec<Arc<Program>>, options: Arc<Options>) -> Program {
        Program {
            linkage: Arc::new(linkage),
            earlier,
            options,
            functions: boxcar::Vec::new(),
            adding_functions: Mutex::default(),
            units: Default::default(),
            spare_regions: Default::default(),
            instruction_names: Mutex::default(),
            code_size: AtomicUsize::new(0),
            translation_nanos: AtomicU64::new(0),
        }
    }

    /// Its types.
    #[inline]
    pub fn loader(&self) -> &Loader {
        self.linkage.loader()
    }

    /// What the numbers in its code stand for.
    #[inline]
    pub fn linkage(&self) -> &Linkage {
        &self.linkage
    }

    /// What it was made with, but for `steps`, which lowering has taken.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The number by which to call a function.
    pub fn function_id(&self, key: FunctionKey) -> FunctionId {
        self.linkage.function_id(key)
    }

    /// Notes the text of an instruction that counting code uses.
    pub fn name_instruction(&self, index: usize, name: impl FnOnce() -> String) {
        lock(&self.of(Generation::SHARED).instruction_names).entry(index).or_insert_with(name);
    }

    /// The text of an instruction that a counting program has used, by its index in [`crate::Statistics::dispatches`].
    pub fn instruction_name(&self, index: usize) -> Option<String> {
        lock(&self.of(Generation::SHARED).instruction_names).get(&index).cloned()
    }
}
