//! Decides where an indirect call goes. Each instance remembers the answers in a table.

use super::functions::MULTICAST_POINTER;
use super::kinds::signature_kinds;
use super::{FunctionKey, Linkage, lock, split_number};
use cilvm_ir::{ExceptionKind, Kind, NewException, SLOT, Selector, invalid_program};
use cilvm_loader::{MethodId, TypeId};

/// What caller and callee must agree on for a call to be safe for the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CallSizes {
    pub arguments: u64,
    /// At least a slot: a caller always leaves room for one.
    pub result: u32,
}

impl CallSizes {
    pub(crate) fn new(arguments: &[Kind], returns: Option<Kind>) -> CallSizes {
        let arguments = arguments.iter().map(|kind| u64::from(kind.frame_size())).sum();
        CallSizes { arguments, result: returns.map_or(SLOT, Kind::frame_size) }
    }

    /// What an indirect call throws when its target has other sizes.
    pub fn mismatch() -> NewException {
        invalid_program("an indirect call has a target that does not fit its signature")
    }
}

/// The low two bits of a selector. The rest are a method's number, or for a pointer an index into the call sizes.
const VIRTUAL: u32 = 1;
const DELEGATE: u32 = 2;
const POINTER: u32 = 3;

impl Linkage {
    pub(crate) fn virtual_selector(&self, method: MethodId) -> Selector {
        Selector(method.number() << 2 | VIRTUAL)
    }

    pub(crate) fn delegate_selector(&self, invoke: MethodId) -> Selector {
        Selector(invoke.number() << 2 | DELEGATE)
    }

    pub(crate) fn pointer_selector(&self, sizes: CallSizes) -> Selector {
        let mut known = lock(&self.call_sizes);
        let index = known.iter().position(|&other| other == sizes).unwrap_or(known.len());
        if index == known.len() {
            known.push(sizes);
        }
        Selector(self.own_number(index) << 2 | POINTER)
    }

    /// The method of a virtual or delegate call.
    pub(super) fn selected_method(&self, selector: Selector) -> Option<MethodId> {
        self.loader.method_from_number((selector.0 >> 2).into())
    }

    /// The function that an object of class `receiver` has for a virtual method, taking that object as `this`.
    pub fn virtual_target(&self, receiver: TypeId, method: MethodId) -> Result<FunctionKey, NewException> {
        Ok(self.taking_object(self.loader.resolve_virtual(receiver, method)?))
    }

    fn taking_object(&self, method: MethodId) -> FunctionKey {
        let info = self.loader.method(method);
        let takes_pointer = !info.is_static() && self.loader.ty(info.owner).is_value_type();
        if takes_pointer { FunctionKey::Unboxing(method) } else { FunctionKey::Method(method) }
    }

    /// Where an indirect call goes. `subject` is a type id or a function pointer, straight from guest memory, so the
    /// function must still be held to the sizes that come with it.
    pub fn resolve_indirect(&self, selector: Selector, subject: u32) -> Result<(FunctionKey, CallSizes), NewException> {
        let forged = || match subject {
            0 => NewException::from(ExceptionKind::NullReference),
            _ => CallSizes::mismatch(),
        };
        if selector.0 & 3 == POINTER {
            let (generation, index) = split_number(selector.0 >> 2);
            let sizes = lock(&self.of(generation).call_sizes)[index];
            return Ok((self.key_of_pointer(subject.into()).ok_or_else(forged)?, sizes));
        }
        let method = self.selected_method(selector).ok_or_else(forged)?;
        let key = if selector.0 & 3 == VIRTUAL {
            let class = self.loader.type_from_number(subject.into()).ok_or_else(forged)?;
            self.virtual_target(class, method)?
        } else {
            self.delegate_target(method, subject.into())?.ok_or_else(forged)?
        };
        let (arguments, returns) = signature_kinds(&self.loader, method)?;
        Ok((key, CallSizes::new(&arguments, returns)))
    }

    fn delegate_target(&self, invoke: MethodId, pointer: u64) -> Result<Option<FunctionKey>, NewException> {
        let count = |method| {
            self.loader.signature(method).map(|signature| signature.params.len() + usize::from(signature.has_this))
        };
        Ok(match self.key_of_pointer(pointer) {
            _ if pointer == MULTICAST_POINTER => Some(FunctionKey::Multicast(invoke)),
            Some(FunctionKey::Method(method)) if count(method)? < count(invoke)? => Some(FunctionKey::Open(method)),
            Some(FunctionKey::Method(method)) => Some(self.taking_object(method)),
            other => other,
        })
    }
}
