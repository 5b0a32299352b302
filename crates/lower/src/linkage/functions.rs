//! Numbers the things that frames can run: methods, and the stubs that the VM makes around them.

use super::{Linkage, lock, split_number};
use cilvm_ir::FunctionId;
use cilvm_ir::lowered::Body;
use cilvm_loader::{Generation, MethodId, TypeId};
use std::sync::OnceLock;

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

/// About how many bytes are kept for each function that has a number, a body for the inliner included.
pub(super) const FOOTPRINT: usize = 512;

impl FunctionKey {
    /// That of its method or type.
    pub fn generation(self) -> Generation {
        match self {
            FunctionKey::Initialize(ty) => ty.generation(),
            other => other.method().map_or(Generation::SHARED, MethodId::generation),
        }
    }

    /// The method that it runs, unless it only initialises a type.
    pub fn method(self) -> Option<MethodId> {
        use FunctionKey::*;
        match self {
            Method(method) | Unboxing(method) | Open(method) | Multicast(method) | Reflective(method)
            | Entry(method) => Some(method),
            Initialize(_) => None,
        }
    }

    /// The function pointer that the guest sees: a number that [`Linkage::key_of_pointer`] checks.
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

/// What a glance at a method's IL tells of it.
#[derive(Clone, Copy)]
pub(crate) struct Outline {
    pub instructions: usize,
    pub calls: usize,
    /// False if all that it can do is throw, or run for ever.
    pub returns: bool,
    pub is_inlinable: bool,
}

/// A function, and what the inliner has learnt of it.
pub(crate) struct Callee {
    pub key: FunctionKey,
    /// `None` for a method that is too large to glance at, or has no IL.
    pub outline: OnceLock<Option<Outline>>,
    /// The lowered body, kept only if it may be small enough to inline.
    pub inlinable: OnceLock<Option<Box<Body>>>,
}

impl Linkage {
    /// The one number for a function. Nothing is lowered for it yet.
    pub fn function_id(&self, key: FunctionKey) -> FunctionId {
        let owner = self.of(key.generation());
        *lock(&owner.function_ids).entry(key).or_insert_with(|| {
            let callee = Callee { key, outline: OnceLock::new(), inlinable: OnceLock::new() };
            FunctionId(owner.own_number(owner.callees.push(callee)))
        })
    }

    /// The inverse of [`Linkage::function_id`].
    pub fn function_key(&self, function: FunctionId) -> FunctionKey {
        self.callee(function).key
    }

    pub(crate) fn callee(&self, function: FunctionId) -> &Callee {
        let (generation, index) = split_number(function.0);
        &self.of(generation).callees[index]
    }

    /// The function for a host to call. It differs from the method's own only if a module has an initialiser.
    pub fn entry_function(&self, method: MethodId) -> FunctionId {
        let has_initializers = self.initialized_modules().next().is_some();
        self.function_id(if has_initializers { FunctionKey::Entry(method) } else { FunctionKey::Method(method) })
    }

    /// The `<Module>` types that have a static constructor.
    pub(crate) fn initialized_modules(&self) -> impl Iterator<Item = TypeId> + '_ {
        let framework = self.loader.framework_modules().filter(|&module| self.loader.module(module).is_framework);
        let modules = framework.chain(self.loader.modules().skip(1));
        let types = modules.flat_map(|module| self.loader.defined_type(cilvm_loader::Definition { module, row: 1 }));
        types.filter(|&ty| self.loader.type_initializer(ty).is_some())
    }

    /// The inverse of [`FunctionKey::pointer`], for a number that the guest may have forged.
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
}
