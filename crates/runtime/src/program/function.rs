//! Functions: the things that frames run, each translated on its first call.

use super::{Code, Hotspot, Ip, Program, lock};
use crate::Raise;
use cilvm_ir::lowered::Body;
use cilvm_ir::{FunctionId, NewException, Selector};
use cilvm_lower::{FunctionKey, join_number, split_number};
use std::sync::OnceLock;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicPtr, AtomicU32, AtomicU64};
use std::time::{Duration, Instant};

/// In bytes of IL: a longer method can take tens of milliseconds, and megabytes, to translate.
pub(crate) const LONG_METHOD: usize = 32 << 10;
/// The bytes that translation needs meanwhile for each of those: dense code takes more, and most code far less.
const WORKING_MEMORY: usize = 256;

/// A method or a stub, and its code once it has any.
///
/// The first four fields are what a call reads. `frame_size` is published last, and until then no frame fits.
#[repr(C)]
pub struct Function {
    frame_size: AtomicU64,
    entry: AtomicPtr<u8>,
    stack_base: AtomicU32,
    cost: AtomicU32,
    pub id: FunctionId,
    pub key: FunctionKey,
    /// Its start. It is here rather than in its code so that compiled callers can name it before it is translated.
    pub hotspot: Hotspot,
    code: OnceLock<Result<Code, NewException>>,
}

impl Function {
    /// The frame size of a function without code. It is larger than any address space, yet adding it to an address
    /// cannot overflow.
    pub const UNTRANSLATED: u64 = 1 << 62;

    fn new(id: FunctionId, key: FunctionKey) -> Function {
        Function {
            frame_size: AtomicU64::new(Function::UNTRANSLATED),
            entry: AtomicPtr::default(),
            stack_base: AtomicU32::new(0),
            cost: AtomicU32::new(0),
            id,
            key,
            hotspot: Hotspot::new(0, u32::MAX),
            code: OnceLock::new(),
        }
    }

    /// [`Code::frame_size`], or [`Function::UNTRANSLATED`]. The other three mean something only after this has fitted.
    #[inline(always)]
    pub fn frame_size(&self) -> u64 {
        self.frame_size.load(Acquire)
    }

    /// [`Code::stack_base`]
    #[inline(always)]
    pub fn stack_base(&self) -> u32 {
        self.stack_base.load(Relaxed)
    }

    /// [`Code::cost`]
    #[inline(always)]
    pub fn cost(&self) -> u32 {
        self.cost.load(Relaxed)
    }

    /// Its first instruction.
    #[inline(always)]
    pub fn entry(&self) -> Ip {
        Ip(self.entry.load(Relaxed))
    }

    /// `None` if it has not been translated, or cannot be.
    #[inline]
    pub fn code(&self) -> Option<&Code> {
        self.code.get()?.as_ref().ok()
    }

    /// For a function that has a frame.
    #[inline]
    pub(crate) fn with_code(&self) -> (&Function, &Code) {
        (self, self.code().expect("a function is translated before it gets a frame"))
    }
}

impl Program {
    /// The function with this number. It stays where it is for as long as the program lives.
    #[inline]
    pub fn function(&self, id: FunctionId) -> &Function {
        let (generation, index) = split_number(id.0);
        let owner = self.of(generation);
        owner.functions.get(index).unwrap_or_else(|| owner.add_functions_up_to(index))
    }

    #[cold]
    fn add_functions_up_to(&self, last: usize) -> &Function {
        let _turn = lock(&self.adding_functions);
        for index in self.functions.count()..=last {
            let id = FunctionId(join_number(self.loader().generation(), index));
            self.functions.push(Function::new(id, self.linkage.function_key(id)));
        }
        &self.functions[last]
    }

    /// Translates a function if that has not been done. A failure is remembered, and is the same for every call.
    pub fn translate(&self, id: FunctionId) -> Result<&Code, Raise> {
        let function = self.function(id);
        let translated = function.code.get_or_init(|| self.of(function.key.generation()).translate_now(id));
        let code = translated.as_ref().map_err(NewException::clone)?;
        if function.frame_size() == Function::UNTRANSLATED {
            function.stack_base.store(code.stack_base, Relaxed);
            function.cost.store(code.cost, Relaxed);
            function.entry.store(code.at(0).0.cast_mut(), Relaxed);
            function.frame_size.store(code.frame_size.into(), Release);
        }
        Ok(code)
    }

    pub(crate) fn size_of_il(&self, function: &Function) -> usize {
        let FunctionKey::Method(method) = function.key else { return 0 };
        self.loader().body(method).ok().flatten().map_or(0, |body| body.code.len())
    }

    /// About how many bytes of the host's it takes to translate a function, if that is long.
    pub(crate) fn working_memory(&self, function: &Function) -> usize {
        Some(self.size_of_il(function))
            .filter(|&size| size > LONG_METHOD)
            .map_or(0, |size| size.saturating_mul(WORKING_MEMORY))
    }

    /// The body from which a function is translated.
    pub fn lower(&self, id: FunctionId) -> Result<Body, NewException> {
        cilvm_lower::lower(&self.linkage, id)
    }

    #[cold]
    fn translate_now(&self, id: FunctionId) -> Result<Code, NewException> {
        let kept = self.code_size.load(Relaxed) + self.linkage.footprint();
        self.loader().admit_code(kept, self.working_memory(self.function(id)))?;
        let start = Instant::now();
        let body = self.lower(id)?;
        let code = self.options.backend.translate(self, id, &body)?;
        self.code_size.fetch_add(code.footprint(), Relaxed);
        self.translation_nanos.fetch_add(start.elapsed().as_nanos() as u64, Relaxed);
        Ok(code)
    }

    /// The target of an indirect call, if it has been translated and has the sizes that the selector's callers expect.
    pub fn known_target(&self, selector: Selector, subject: u32) -> Option<&Function> {
        let (key, expected) = self.linkage.resolve_indirect(selector, subject).ok()?;
        Some(self.function(self.function_id(key)))
            .filter(|target| target.code().is_some_and(|code| code.fits(expected)))
    }

    /// The method of the library's `Runtime` class that has this name, translated.
    pub(crate) fn helper(&self, name: &str) -> Result<(&Function, &Code), Raise> {
        let id = self.function_id(FunctionKey::Method(self.linkage.runtime_method(name)?));
        Ok((self.function(id), self.translate(id)?))
    }

    /// Everything translated so far.
    pub fn translated(&self) -> impl Iterator<Item = (FunctionKey, &Code)> {
        self.functions.iter().filter_map(|(_, function)| Some((function.key, function.code()?)))
    }

    /// The time spent verifying, lowering and translating so far.
    pub fn translation_time(&self) -> Duration {
        Duration::from_nanos(self.translation_nanos.load(Relaxed))
    }
}
