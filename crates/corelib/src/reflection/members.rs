//! Fields and methods by id: their types, their addresses, and pointers that call them.

use super::{Id, invalid_handle, new_ids, read_types};
use cilvm_loader::{FieldId, MethodId, TypeId};
use cilvm_metadata::{Table, Token};
use cilvm_runtime::{ExceptionKind, FunctionKey, Ptr, Raise, Ref};

cilvm_runtime::natives! {
    "System.Reflection.Metadata" {
        fn FieldOwner(vm, field: Id<FieldId>, token: Ptr<u32>) -> Id<TypeId> {
            let field = vm.loader().field(field.0);
            vm.write(token, Token::new(Table::Field, field.definition.row).raw())?;
            Ok(Id(field.owner))
        }

        fn FieldType(vm, field: Id<FieldId>) -> Id<TypeId> {
            Ok(Id(vm.loader().field_type(field.0)?))
        }

        fn FieldOffset(vm, field: Id<FieldId>) -> u32 {
            Ok(vm.loader().field_offset(field.0)?)
        }

        fn StaticAddress(vm, field: Id<FieldId>) -> u64 {
            vm.static_address(field.0)
        }

        fn MethodOwner(vm, method: Id<MethodId>, token: Ptr<u32>) -> Id<TypeId> {
            let method = vm.loader().method(method.0);
            vm.write(token, Token::new(Table::MethodDef, method.definition().ok_or_else(invalid_handle)?.row).raw())?;
            Ok(Id(method.owner))
        }

        fn Signature(vm, method: Id<MethodId>) -> Ref {
            let signature = vm.loader().signature(method.0)?;
            new_ids(vm, [signature.returns].into_iter().chain(signature.params.iter().copied()))
        }

        fn MethodArguments(vm, method: Id<MethodId>) -> Ref {
            new_ids(vm, vm.loader().method(method.0).arguments.iter().copied())
        }

        fn InstantiateMethod(vm, generic: Id<MethodId>, arguments: Ref) -> Id<MethodId> {
            let method = vm.loader().instantiate_method(generic.0, &read_types(vm, arguments)?)?;
            vm.loader().validate_method(method).map_err(|error| Raise::new(ExceptionKind::Argument, error.to_string()))?;
            Ok(Id(method))
        }

        fn Override(vm, method: Id<MethodId>, receiver: Id<TypeId>) -> Id<MethodId> {
            Ok(Id(vm.loader().resolve_virtual(receiver.0, method.0)?))
        }

        fn FunctionPointer(_, method: Id<MethodId>) -> u64 {
            Ok(FunctionKey::Method(method.0).pointer())
        }

        fn Invoker(_, method: Id<MethodId>) -> u64 {
            Ok(FunctionKey::Reflective(method.0).pointer())
        }

        fn Initializer(_, ty: Id<TypeId>) -> u64 {
            Ok(FunctionKey::Initialize(ty.0).pointer())
        }

        fn MethodAt(vm, pointer: u64) -> Id<MethodId> {
            vm.program().key_of_pointer(pointer).and_then(FunctionKey::method).map(Id).ok_or_else(invalid_handle)
        }
    }
}
