//! Fields and methods by id: their owners, their addresses, and pointers that call them.

use super::{Id, invalid_handle, new_ids, number_or_none, read_types};
use cilvm_loader::{FieldId, Loader, MethodId, TypeId};
use cilvm_metadata::{Table, Token};
use cilvm_runtime::{FunctionKey, Ptr, Raise, Ref};

/// The method that `method` overrides by name and signature, with the type arguments that its owner gives the base.
fn overridden(loader: &Loader, method: MethodId) -> Result<Option<MethodId>, Raise> {
    // A method whose signature cannot be loaded must not keep its siblings from being listed.
    let Ok(Some(open)) = loader.overridden_method(method) else { return Ok(None) };
    let (open, arguments) = (loader.method(open), loader.ty(loader.method(method).owner).arguments());
    let row = open.definition().ok_or_else(invalid_handle)?.row;
    let closed = loader.method_at(loader.substitute(open.owner, arguments, &[])?, row)?;
    Ok(Some(loader.reflected_method(closed)?))
}

fn declared_methods(loader: &Loader, ty: TypeId) -> Result<Vec<MethodId>, Raise> {
    let mut methods = loader.array_methods(ty)?;
    for method in loader.methods_of(ty) {
        methods.push(loader.reflected_method(method?)?);
    }
    Ok(methods)
}

cilvm_runtime::natives! {
    "System.Reflection.TypeSystem" {
        fn Fields(vm, ty: Id<TypeId>) -> Ref {
            new_ids(vm, vm.loader().fields_of(ty.0).collect::<Result<Vec<_>, _>>()?)
        }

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

        fn Methods(vm, ty: Id<TypeId>) -> Ref {
            new_ids(vm, declared_methods(vm.loader(), ty.0)?)
        }

        fn ReflectedMethod(vm, method: Id<MethodId>) -> Id<MethodId> {
            Ok(Id(vm.loader().reflected_method(method.0)?))
        }

        fn MethodOwner(vm, method: Id<MethodId>, token: Ptr<u32>) -> Id<TypeId> {
            let method = vm.loader().method(method.0);
            let row = method.definition().map_or(0, |definition| definition.row);
            vm.write(token, Token::new(Table::MethodDef, row).raw())?;
            Ok(Id(method.owner))
        }

        fn MethodName(vm, method: Id<MethodId>) -> Ref {
            let name = vm.loader().simple_method_name(method.0);
            vm.new_string_from(name)
        }

        fn MethodFlags(vm, method: Id<MethodId>) -> u32 {
            Ok(vm.loader().method(method.0).flags.bits().into())
        }

        fn MethodArguments(vm, method: Id<MethodId>) -> Ref {
            new_ids(vm, vm.loader().method(method.0).arguments.iter().copied())
        }

        fn InstantiateMethod(vm, generic: Id<MethodId>, arguments: Ref, violation: Ptr<i32>) -> u64 {
            let (loader, arguments) = (vm.loader(), read_types(vm, arguments)?);
            let method = loader.instantiate_method(generic.0, &arguments)?;
            let owner = Token::new(Table::MethodDef, loader.method(method).definition().ok_or_else(invalid_handle)?.row);
            if let Some(position) = loader.find_violation(&loader.scope_of(method), owner, &arguments)? {
                vm.write(violation, position as i32)?;
                return Ok(0);
            }
            loader.validate_method(method)?;
            vm.pay_for_generated_code()?;
            Ok(method.number().into())
        }

        fn Overridden(vm, method: Id<MethodId>) -> u64 {
            Ok(number_or_none(overridden(vm.loader(), method.0)?))
        }

        fn Implementation(vm, method: Id<MethodId>, receiver: Id<TypeId>) -> u64 {
            Ok(number_or_none(vm.loader().resolve_virtual(receiver.0, method.0).ok()))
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

        fn MethodAt(vm, pointer: u64) -> u64 {
            Ok(number_or_none(vm.program().linkage().key_of_pointer(pointer).and_then(FunctionKey::method)))
        }
    }
}
