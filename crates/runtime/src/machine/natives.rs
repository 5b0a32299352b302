//! The table of every function in Rust that code can call, and how a method of the class library finds its own.

use super::{NativeFn, services};
use cilvm_ir::{Kind, NativeId, NumType, Service};
use cilvm_loader::{Loader, MethodId, TypeId};
use cilvm_lower::FindNative;
use cilvm_metadata::Primitive;

/// One function of the class library.
pub struct Native {
    pub name: &'static str,
    pub params: &'static [Abi],
    pub function: NativeFn,
}

/// Natives by the full name of their type.
pub type NativeTable = &'static [(&'static str, &'static [Native])];

/// What a native expects of one argument.
#[derive(Clone, Copy, Debug)]
pub enum Abi {
    /// With the type that it suits best, or `None` for a pointer.
    Scalar(NumType, Option<Primitive>),
    /// With the size of an element.
    Span(u32),
    Struct(u32),
}

impl Abi {
    /// `None` if an argument of this kind cannot be passed as `self`; otherwise higher is better.
    fn closeness(self, kind: Kind, primitive: Option<Primitive>, element_size: Option<u32>) -> Option<u32> {
        match (self, kind) {
            (Abi::Scalar(wanted, best), Kind::Scalar(class)) if wanted == class => Some((best == primitive).into()),
            (Abi::Span(wanted), Kind::Struct { size: 16, .. }) => Some(2 * u32::from(element_size == Some(wanted))),
            (Abi::Struct(wanted), _) if wanted == kind.storage().size() => Some(element_size.is_none().into()),
            _ => None,
        }
    }
}

/// The runtime's services and a library's natives, numbered.
pub struct Natives {
    /// By [`NativeId`].
    functions: Vec<NativeFn>,
    /// The name of each type, its natives, and the id of the first.
    types: Vec<(&'static str, &'static [Native], u32)>,
}

impl Natives {
    /// Numbers the natives of some tables.
    pub fn new(tables: &[NativeTable]) -> Natives {
        let mut functions: Vec<_> = Service::ALL.iter().map(|&service| services::function(service)).collect();
        let mut types = Vec::new();
        for &(owner, natives) in tables.iter().copied().flatten() {
            types.push((owner, natives, functions.len() as u32));
            functions.extend(natives.iter().map(|native| native.function));
        }
        Natives { functions, types }
    }

    #[inline(always)]
    pub(super) fn function(&self, id: NativeId) -> NativeFn {
        self.functions[id.0 as usize]
    }
}

impl FindNative for Natives {
    /// Of the natives with the method's name whose parameters fit, the closest.
    fn find(&self, loader: &Loader, method: MethodId) -> Option<NativeId> {
        let owner = loader.definition_name(loader.ty(loader.method(method).owner).definition()?, '+');
        let name = loader.simple_method_name(method);
        let arguments = loader.argument_types(method).ok()?;
        let of_owner = self.types.iter().filter(|(own, ..)| *own == owner);
        let candidates = of_owner.flat_map(|&(_, natives, first)| natives.iter().zip(first..));
        candidates
            .filter(|(native, _)| native.name == name && native.params.len() == arguments.len())
            .filter_map(|(native, id)| Some((closeness(loader, native, &arguments)?, NativeId(id))))
            .max_by_key(|&(closeness, _)| closeness)
            .map(|(_, id)| id)
    }
}

fn closeness(loader: &Loader, native: &Native, arguments: &[TypeId]) -> Option<u32> {
    let scores = native.params.iter().zip(arguments).map(|(abi, &ty)| {
        let info = loader.ty(loader.underlying_type(ty));
        let kind = Kind::of(loader.storage(ty).ok()?);
        let primitive = if info.is_reference_type() { Some(Primitive::Object) } else { info.primitive };
        let element = info.arguments().first().and_then(|&element| loader.storage(element).ok());
        abi.closeness(kind, primitive, element.map(|storage| storage.size()))
    });
    scores.sum()
}
