//! Functions: the things that frames run, each translated on its first call.

use super::{Program, lock};
use crate::code::Code;
use crate::exec::Ip;
use crate::ir::Body;
use crate::{ExceptionKind, Raise, lower};
use cilvm_loader::{MethodId, TypeId};
use std::sync::OnceLock;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicPtr, AtomicU32};
use std::time::{Duration, Instant};

const MAX_CODE_SIZE: usize = 512 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FunctionId(u32);

/// A method, or a stub that the VM makes around one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FunctionKey {
    Method(MethodId),
    /// Takes `this` as a box, for a method of a value type.
    Unboxing(MethodId),
    /// Takes one more argument in front and ignores it: the null target of an open delegate.
    Open(MethodId),
    /// A delegate's `Invoke`, given the array of delegates to invoke in place of `this`.
    Multicast(MethodId),
    /// `object (object target, object[] arguments)`. A constructor with a null target makes the object.
    Reflective(MethodId),
    /// Runs the module initialisers first.
    Entry(MethodId),
    /// `void ()`: runs a type's static constructor if it has not run.
    Initialize(TypeId),
}

/// The function pointer that marks a multicast delegate.
pub(super) const MULTICAST_POINTER: u64 = 1;

impl FunctionKey {
    pub fn method(self) -> Option<MethodId> {
        use FunctionKey::*;
        match self {
            Method(method) | Unboxing(method) | Open(method) | Multicast(method) | Reflective(method)
            | Entry(method) => Some(method),
            Initialize(_) => None,
        }
    }

    /// The function pointer that the guest sees: a number that [`Program::key_of_pointer`] checks.
    pub fn pointer(self) -> u64 {
        let (number, variant) = match self {
            FunctionKey::Unboxing(method) => (method.number(), 1),
            FunctionKey::Reflective(method) => (method.number(), 2),
            FunctionKey::Initialize(ty) => (ty.number(), 3),
            other => (other.method().map_or(0, MethodId::number), 0),
        };
        u64::from(number) << 4 | variant << 2
    }
}

/// The first four fields are what a call reads. `frame_size` is published last, and until then no frame fits.
pub struct Function {
    frame_size: AtomicU32,
    stack_base: AtomicU32,
    cost: AtomicU32,
    entry: AtomicPtr<u8>,
    pub key: FunctionKey,
    code: OnceLock<Result<Code, Raise>>,
    pub(crate) outline: OnceLock<Option<lower::Outline>>,
    /// The lowered body, kept only if it is small enough to inline.
    pub(crate) inlinable: OnceLock<Option<Box<Body>>>,
}

impl Function {
    #[inline(always)]
    pub fn frame_size(&self) -> u32 {
        self.frame_size.load(Acquire)
    }

    #[inline(always)]
    pub fn stack_base(&self) -> u32 {
        self.stack_base.load(Relaxed)
    }

    #[inline(always)]
    pub fn cost(&self) -> u32 {
        self.cost.load(Relaxed)
    }

    #[inline(always)]
    pub(crate) fn entry(&self) -> Ip {
        Ip(self.entry.load(Relaxed))
    }

    #[inline]
    pub fn code(&self) -> Option<&Code> {
        self.code.get()?.as_ref().ok()
    }
}

impl Program {
    pub fn function_id(&self, key: FunctionKey) -> FunctionId {
        *lock(&self.function_ids).entry(key).or_insert_with(|| {
            let (stack_base, cost, entry, code, outline, inlinable) = Default::default();
            let function = Function {
                frame_size: AtomicU32::new(u32::MAX),
                stack_base,
                cost,
                entry,
                key,
                code,
                outline,
                inlinable,
            };
            FunctionId(self.functions.push(function) as u32)
        })
    }

    #[inline]
    pub(crate) fn function(&self, id: FunctionId) -> &Function {
        &self.functions[id.0 as usize]
    }

    /// The function for a host to call. It differs from the method's own only if a module has an initialiser.
    pub fn entry_function(&self, method: MethodId) -> FunctionId {
        let has_initializers = self.initialized_modules().next().is_some();
        self.function_id(if has_initializers { FunctionKey::Entry(method) } else { FunctionKey::Method(method) })
    }

    /// The `<Module>` types that have a static constructor.
    pub(crate) fn initialized_modules(&self) -> impl Iterator<Item = TypeId> + '_ {
        let types = self
            .loader
            .modules()
            .skip(1)
            .flat_map(|module| self.loader.defined_type(cilvm_loader::Definition { module, row: 1 }));
        types.filter(|&ty| self.loader.type_initializer(ty).is_some())
    }

    pub fn key_of_pointer(&self, pointer: u64) -> Option<FunctionKey> {
        let method = self.loader.method_from_number(pointer >> 4);
        match pointer & 15 {
            0 => method.map(FunctionKey::Method),
            4 => method.map(FunctionKey::Unboxing),
            8 => method.map(FunctionKey::Reflective),
            12 => self.loader.type_from_number(pointer >> 4).map(FunctionKey::Initialize),
            _ => None,
        }
    }

    /// Translates a function if that has not been done. A failure is remembered, and is the same for every call.
    pub fn translate(&self, id: FunctionId) -> Result<&Code, Raise> {
        self.code_of(self.function(id))
    }

    #[inline]
    pub(crate) fn code_of<'a>(&self, function: &'a Function) -> Result<&'a Code, Raise> {
        let code = function.code.get_or_init(|| self.translate_now(function)).as_ref().map_err(Raise::clone)?;
        if function.frame_size() == u32::MAX {
            function.stack_base.store(code.stack_base, Relaxed);
            function.cost.store(code.size() as u32, Relaxed);
            function.entry.store(code.bytes.as_ptr().cast_mut(), Relaxed);
            function.frame_size.store(code.frame_size, Release);
        }
        Ok(code)
    }

    #[cold]
    fn translate_now(&self, function: &Function) -> Result<Code, Raise> {
        if self.code_size.load(Relaxed) > MAX_CODE_SIZE {
            return Err(Raise::new(
                ExceptionKind::OutOfMemory,
                "The program has more translated code than the VM allows.",
            ));
        }
        let start = Instant::now();
        let code = (self.options.backend.translate)(self, &lower::prepare(self, function)?)?;
        self.count_as_code(code.footprint());
        self.translation_nanos.fetch_add(start.elapsed().as_nanos() as u64, Relaxed);
        Ok(code)
    }

    /// Counts host memory that translation keeps against the limit on code.
    pub(crate) fn count_as_code(&self, bytes: usize) {
        self.code_size.fetch_add(bytes, Relaxed);
    }

    /// Everything translated so far.
    pub fn translated(&self) -> impl Iterator<Item = (FunctionKey, &Code)> {
        self.functions.iter().filter_map(|(_, function)| Some((function.key, function.code()?)))
    }

    /// The time spent verifying, lowering and translating so far.
    pub fn translation_time(&self) -> Duration {
        Duration::from_nanos(self.translation_nanos.load(Relaxed))
    }

    pub(crate) fn function_name(&self, id: FunctionId) -> String {
        self.function(id)
            .key
            .method()
            .map_or_else(|| "initializer".to_owned(), |method| self.loader.method_name(method))
    }
}
