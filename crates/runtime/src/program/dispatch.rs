//! Decides where an indirect call goes. Each instance remembers the answers in a table.

use super::function::MULTICAST_POINTER;
use super::{FunctionId, FunctionKey, Program, lock};
use crate::ir::Selector;
use crate::{ExceptionKind, Kind, Raise, SLOT, invalid_program};
use cilvm_loader::{MethodId, TypeId};

/// What caller and callee must agree on for a call to be safe for the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FrameShape {
    pub arguments: u64,
    /// At least a slot: a caller always leaves room for one.
    pub result: u32,
}

impl FrameShape {
    pub fn new(arguments: &[Kind], returns: Option<Kind>) -> FrameShape {
        let arguments = arguments.iter().map(|kind| u64::from(kind.frame_size())).sum();
        FrameShape { arguments, result: returns.map_or(SLOT, Kind::frame_size) }
    }
}

const VIRTUAL: u32 = 1;
const DELEGATE: u32 = 2;
const POINTER: u32 = 3;

impl Selector {
    pub(crate) fn of_virtual(method: MethodId) -> Selector {
        Selector(method.number() << 2 | VIRTUAL)
    }

    pub(crate) fn of_delegate(invoke: MethodId) -> Selector {
        Selector(invoke.number() << 2 | DELEGATE)
    }
}

impl Program {
    pub(crate) fn pointer_selector(&self, shape: FrameShape) -> Selector {
        let mut shapes = lock(&self.frame_shapes);
        let index = shapes.iter().position(|&known| known == shape).unwrap_or(shapes.len());
        if index == shapes.len() {
            shapes.push(shape);
        }
        Selector((index as u32) << 2 | POINTER)
    }

    pub(crate) fn selector_name(&self, selector: Selector) -> String {
        let method = self.loader.method_from_number((selector.0 >> 2).into());
        method.map(|method| self.loader.method_name(method)).unwrap_or_default()
    }

    /// The function that an object of class `receiver` has for a virtual method, taking that object as `this`.
    pub fn virtual_target(&self, receiver: TypeId, method: MethodId) -> Result<FunctionKey, Raise> {
        Ok(self.taking_object(self.loader.resolve_virtual(receiver, method)?))
    }

    fn taking_object(&self, method: MethodId) -> FunctionKey {
        let info = self.loader.method(method);
        let takes_pointer = !info.is_static() && self.loader.ty(info.owner).is_value_type();
        if takes_pointer { FunctionKey::Unboxing(method) } else { FunctionKey::Method(method) }
    }

    /// `subject` is a type id or a function pointer, straight from guest memory. The result is translated, and its
    /// frame has the shape that the selector's callers expect.
    pub(crate) fn resolve_indirect(&self, selector: Selector, subject: u32) -> Result<FunctionId, Raise> {
        let forged = || match subject {
            0 => Raise::from(ExceptionKind::NullReference),
            _ => invalid_program("an indirect call has a target that does not fit its signature"),
        };
        let (key, expected) = match (selector.0 & 3, selector.0 >> 2) {
            (POINTER, index) => (self.key_of_pointer(subject.into()), lock(&self.frame_shapes)[index as usize]),
            (kind, number) => {
                let method = self.loader.method_from_number(number.into()).ok_or_else(forged)?;
                let key = match kind {
                    VIRTUAL => self
                        .loader
                        .type_from_number(subject.into())
                        .map(|class| self.virtual_target(class, method))
                        .transpose()?,
                    _ => self.delegate_target(method, subject.into())?,
                };
                let (arguments, returns) = crate::lower::signature_kinds(self, method)?;
                (key, FrameShape::new(&arguments, returns))
            }
        };
        let function = self.function_id(key.ok_or_else(forged)?);
        let code = self.translate(function)?;
        let fits = u64::from(code.arguments_size) == expected.arguments && code.result_size <= expected.result;
        if fits { Ok(function) } else { Err(forged()) }
    }

    fn delegate_target(&self, invoke: MethodId, pointer: u64) -> Result<Option<FunctionKey>, Raise> {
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
