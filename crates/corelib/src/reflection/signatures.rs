//! Signatures: their types, and the custom modifiers that the loader's types leave out.

use super::{Id, invalid_handle, new_ids, read_token};
use cilvm_loader::{Loader, MethodId, ModuleId, Scope, Signature, TypeId};
use cilvm_metadata::{
    CustomAttributeRow, FieldRow, Image, MethodDefRow, MethodSig, PropertyRow, Table, Token, TypeSig,
};
use cilvm_runtime::{Call, Raise, Ref};

/// The return type, and then the types of the parameters.
pub(super) fn new_signature(vm: &mut Call, signature: &Signature) -> Result<Ref, Raise> {
    new_ids(vm, [signature.returns].into_iter().chain(signature.params.iter().copied()))
}

/// A member's signature as one tree. That of a method or property has the shape of a function pointer.
fn signature_tree(image: &Image, member: Token) -> Result<TypeSig, Raise> {
    let blob = match member.table {
        Table::Field => return Ok(TypeSig::parse_field(image.get::<FieldRow>(member)?.signature)?),
        Table::Property => image.get::<PropertyRow>(member)?.signature,
        _ => image.get::<MethodDefRow>(member)?.signature,
    };
    Ok(TypeSig::FunctionPointer(MethodSig::parse(blob)?.into()))
}

/// An element type, a type argument, or what a function returns (0) or takes (from 1).
fn branch(tree: &TypeSig, index: usize) -> Option<&TypeSig> {
    match tree.unmodified() {
        TypeSig::Pointer(of) | TypeSig::ByRef(of) | TypeSig::Vector(of) | TypeSig::Array(of, _) => Some(of),
        TypeSig::Generic { arguments, .. } => arguments.get(index),
        TypeSig::FunctionPointer(method) => std::iter::once(&method.return_type).chain(&method.params).nth(index),
        _ => None,
    }
}

fn follow<'a>(tree: &'a TypeSig, path: &[u32]) -> Option<&'a TypeSig> {
    path.iter().try_fold(tree, |tree, &index| branch(tree, index as usize))
}

fn modifiers(loader: &Loader, module: ModuleId, mut tree: &TypeSig, wanted: bool) -> Result<Vec<TypeId>, Raise> {
    let mut found = Vec::new();
    while let TypeSig::Modified { required, modifier, inner } = tree {
        if *required == wanted {
            found.push(loader.resolve_type(&Scope::of(module), *modifier)?);
        }
        tree = inner;
    }
    found.reverse();
    Ok(found)
}

cilvm_runtime::natives! {
    "System.Reflection.TypeSystem" {
        fn Signature(vm, method: Id<MethodId>) -> Ref {
            new_signature(vm, vm.loader().signature(method.0)?)
        }

        fn CanLoadSignature(vm, method: Id<MethodId>) -> bool {
            Ok(vm.loader().signature(method.0).is_ok())
        }

        fn PropertySignature(vm, owner: Id<TypeId>, property: u32) -> Ref {
            let (loader, owner) = (vm.loader(), vm.loader().ty(owner.0));
            let module = owner.definition().ok_or_else(invalid_handle)?.module;
            let raw = MethodSig::parse(loader.image(module).get::<PropertyRow>(read_token(property)?)?.signature)?;
            let scope = Scope { type_arguments: owner.arguments(), ..Scope::of(module) };
            new_signature(vm, &loader.resolve_signature(&scope, &raw)?)
        }

        fn Modifiers(vm, module: Id<ModuleId>, member: u32, path: Ref, required: bool) -> Ref {
            let tree = signature_tree(vm.loader().image(module.0), read_token(member)?)?;
            let found = match follow(&tree, vm.unpaid_slice(vm.elements(path)?)?) {
                Some(part) => modifiers(vm.loader(), module.0, part, required)?,
                None => Vec::new(),
            };
            new_ids(vm, found)
        }

        fn Convention(vm, module: Id<ModuleId>, member: u32, path: Ref) -> u32 {
            let tree = signature_tree(vm.loader().image(module.0), read_token(member)?)?;
            match follow(&tree, vm.unpaid_slice(vm.elements(path)?)?).map(TypeSig::unmodified) {
                Some(TypeSig::FunctionPointer(method)) => Ok(method.kind.into()),
                _ => Ok(0),
            }
        }

        fn AttributeConstructor(vm, module: Id<ModuleId>, attribute: u32, insists: bool) -> u32 {
            let row: CustomAttributeRow = vm.loader().image(module.0).get(read_token(attribute)?)?;
            match vm.loader().resolve_method(&Scope::of(module.0), row.constructor) {
                Ok(constructor) => Ok(constructor.number()),
                Err(error) if insists && !error.is_library_gap() => Err(error.into()),
                Err(_) => Ok(0),
            }
        }
    }
}
