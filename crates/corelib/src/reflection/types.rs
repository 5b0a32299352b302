//! The shape and relatives of types, and the making of new ones.

use super::signatures::new_signature;
use super::{Id, new_ids, number_or_none, read_types};
use cilvm_loader::{Category, Definition, Loader, Member, ModuleId, Scope, TypeId, TypeKind};
use cilvm_metadata::{ConstantRow, FieldRow, Primitive, Table, Token};
use cilvm_runtime::{ExceptionKind, Ptr, Raise, Ref};

// The library's `TypeTraits`. The low byte is the element type code of a primitive.
const KNOWN: i32 = 1 << 8;
const VALUE_TYPE: i32 = 1 << 9;
const ENUM: i32 = 1 << 10;
const NULLABLE: i32 = 1 << 11;
const BYREF_LIKE: i32 = 1 << 12;
const VECTOR: i32 = 1 << 13;
const RECTANGULAR: i32 = 1 << 14;
const POINTER: i32 = 1 << 15;
const BYREF: i32 = 1 << 16;
const GENERIC_DEFINITION: i32 = 1 << 17;
const GENERIC_INSTANCE: i32 = 1 << 18;
const GENERIC_PARAMETER: i32 = 1 << 19;
const FUNCTION_POINTER: i32 = 1 << 20;
const OPEN: i32 = 1 << 21;
const INTERFACE: i32 = 1 << 22;

fn traits(loader: &Loader, ty: TypeId) -> Result<i32, Raise> {
    let info = loader.ty(ty);
    let shape = match info.kind {
        TypeKind::Named(..) if info.arguments().is_empty() => 0,
        TypeKind::Named(definition, _) if info.is_open && generic_definition(loader, definition)? == ty => {
            GENERIC_DEFINITION
        }
        TypeKind::Named(..) => GENERIC_INSTANCE,
        TypeKind::Vector(_) => VECTOR,
        TypeKind::Array(..) => RECTANGULAR,
        TypeKind::Pointer(_) => POINTER,
        TypeKind::FunctionPointer(_) => FUNCTION_POINTER,
        TypeKind::ByRef(_) => BYREF,
        TypeKind::TypeParam(_) | TypeKind::MethodParam(_) | TypeKind::Parameter(_) => GENERIC_PARAMETER,
    };
    let code = match loader.ty(loader.underlying_type(ty)).primitive {
        None | Some(Primitive::Void | Primitive::String | Primitive::TypedRef | Primitive::Object) => 0,
        Some(primitive) => primitive as i32,
    };
    let facts = [
        (VALUE_TYPE, info.is_value_type()),
        (ENUM, info.category == Category::Enum),
        (NULLABLE, shape == GENERIC_INSTANCE && loader.nullable_argument(ty).is_some()),
        (BYREF_LIKE, loader.is_byref_like(ty)),
        (OPEN, info.is_open),
        (INTERFACE, info.is_interface()),
    ];
    Ok(facts.iter().filter(|fact| fact.1).fold(KNOWN | shape | code, |traits, fact| traits | fact.0))
}

fn generic_definition(loader: &Loader, definition: Definition) -> Result<TypeId, Raise> {
    Ok(loader.reflected_type(loader.defined_type(definition)?)?)
}

fn parameter_row(loader: &Loader, ty: TypeId) -> Result<Definition, Raise> {
    match loader.ty(ty).kind {
        TypeKind::Parameter(row) => Ok(row),
        _ => Err(ExceptionKind::InvalidOperation.into()),
    }
}

/// An enum's constants, zero-extended, in order of declaration.
fn enum_members(loader: &Loader, ty: TypeId) -> Result<Vec<(u64, &str)>, Raise> {
    let Some(Definition { module, row }) = loader.ty(ty).definition() else { return Ok(Vec::new()) };
    let (image, mut members) = (loader.image(module), Vec::new());
    for field in image.fields(row) {
        if let Some(ConstantRow { value, .. }) = image.constant(Token::new(Table::Field, field))? {
            let bits = value.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
            members.push((bits, image.row::<FieldRow>(field)?.name));
        }
    }
    Ok(members)
}

cilvm_runtime::natives! {
    "System.Reflection.TypeSystem" {
        fn Traits(vm, ty: Id<TypeId>) -> i32 {
            traits(vm.loader(), ty.0)
        }

        fn Size(vm, ty: Id<TypeId>) -> u32 {
            Ok(vm.loader().storage(ty.0)?.size())
        }

        fn Rank(vm, ty: Id<TypeId>) -> u32 {
            Ok(if let TypeKind::Array(_, rank) = vm.loader().ty(ty.0).kind { rank } else { 1 })
        }

        fn TypeRow(vm, ty: Id<TypeId>, token: Ptr<u32>) -> Id<ModuleId> {
            let (table, Definition { module, row }) = match vm.loader().ty(ty.0).kind {
                TypeKind::Named(definition, _) => (Table::TypeDef, definition),
                TypeKind::Parameter(definition) => (Table::GenericParam, definition),
                _ => (Table::TypeDef, Definition { module: ModuleId::LIBRARY, row: 0 }),
            };
            vm.write(token, Token::new(table, row).raw())?;
            Ok(Id(module))
        }

        fn Validate(vm, ty: Id<TypeId>) {
            Ok(vm.loader().validate_type(ty.0)?)
        }

        fn ParameterOwner(vm, parameter: Id<TypeId>) -> u64 {
            Ok(match vm.loader().parameter_owner(parameter_row(vm.loader(), parameter.0)?)? {
                Member::Type(ty) => number_or_none(Some(ty)),
                Member::Method(method) => number_or_none(Some(method)),
                Member::Field(_) => 0,
            })
        }

        fn ParameterBounds(vm, parameter: Id<TypeId>) -> Ref {
            new_ids(vm, vm.loader().parameter_bounds(parameter_row(vm.loader(), parameter.0)?)?)
        }

        fn Element(vm, ty: Id<TypeId>) -> Id<TypeId> {
            use TypeKind::*;
            match vm.loader().ty(ty.0).kind {
                Vector(element) | Array(element, _) | Pointer(element) | ByRef(element) => Ok(Id(element)),
                _ => Ok(Id(vm.loader().primitive(Primitive::Void)?)),
            }
        }

        fn BaseType(vm, ty: Id<TypeId>) -> u64 {
            Ok(number_or_none(vm.loader().base(ty.0)?))
        }

        fn EnclosingType(vm, ty: Id<TypeId>) -> u64 {
            let loader = vm.loader();
            let outer = loader.ty(ty.0).definition().and_then(|Definition { module, row }| {
                Some(loader.defined_type(Definition { module, row: loader.image(module).enclosing_class(row)? }))
            });
            Ok(number_or_none(outer.transpose()?))
        }

        fn GenericDefinition(vm, ty: Id<TypeId>) -> Id<TypeId> {
            let definition = vm.loader().ty(ty.0).definition().ok_or(ExceptionKind::InvalidOperation)?;
            Ok(Id(vm.loader().defined_type(definition)?))
        }

        fn TypeArguments(vm, ty: Id<TypeId>) -> Ref {
            match &vm.loader().ty(ty.0).kind {
                TypeKind::FunctionPointer(signature) => new_signature(vm, signature),
                _ => new_ids(vm, vm.loader().ty(ty.0).arguments().iter().copied()),
            }
        }

        fn ListedInterfaces(vm, ty: Id<TypeId>) -> Ref {
            // This refuses interfaces that inherit from themselves, which the caller would follow for ever.
            vm.loader().declared_interfaces(ty.0)?;
            new_ids(vm, vm.loader().listed_interfaces(ty.0)?)
        }

        fn InstanceFields(vm, ty: Id<TypeId>) -> Ref {
            new_ids(vm, vm.loader().layout(ty.0)?.fields.iter().map(|&(field, _)| field))
        }

        fn EnumNames(vm, ty: Id<TypeId>) -> Ref {
            let members = enum_members(vm.loader(), ty.0)?;
            let names = members.iter().map(|member| vm.new_string_from(member.1)).collect::<Result<Vec<_>, _>>()?;
            vm.new_string_array(&names)
        }

        fn EnumValues(vm, ty: Id<TypeId>) -> Ref {
            let values: Vec<_> = enum_members(vm.loader(), ty.0)?.iter().map(|member| member.0 as i64).collect();
            vm.new_array(&values)
        }

        fn IsAssignable(vm, source: Id<TypeId>, target: Id<TypeId>) -> bool {
            Ok(vm.is_assignable(source.0, target.0))
        }

        fn Compose(vm, element: Id<TypeId>, shape: i32, rank: u32) -> Id<TypeId> {
            let kind = match shape {
                VECTOR => TypeKind::Vector(element.0),
                RECTANGULAR => TypeKind::Array(element.0, rank),
                POINTER => TypeKind::Pointer(element.0),
                _ => TypeKind::ByRef(element.0),
            };
            let ty = vm.loader().intern_type(kind)?;
            vm.loader().validate_type(ty)?;
            vm.pay_for_generated_code()?;
            Ok(Id(ty))
        }

        fn InstantiateType(vm, generic: Id<TypeId>, arguments: Ref, violation: Ptr<i32>) -> u64 {
            let (loader, type_arguments) = (vm.loader(), &read_types(vm, arguments)?);
            let definition = loader.ty(generic.0).definition().ok_or(ExceptionKind::InvalidOperation)?;
            let ty = loader.instantiate_type(definition, type_arguments)?;
            let scope = Scope { type_arguments, ..Scope::of(definition.module) };
            let owner = Token::new(Table::TypeDef, definition.row);
            if let Some(position) = loader.find_violation(&scope, owner, type_arguments)? {
                vm.write(violation, position as i32)?;
                return Ok(0);
            }
            loader.validate_type(ty)?;
            vm.pay_for_generated_code()?;
            Ok(ty.number().into())
        }

        fn Allocate(vm, ty: Id<TypeId>) -> Ref {
            vm.allocate_object(ty.0)
        }

        fn AllocateArray(vm, ty: Id<TypeId>, lengths: Ref, lower_bounds: Ref) -> Ref {
            let lower_bounds = vm.unpaid_slice::<i32>(vm.elements(lower_bounds)?)?.iter().copied();
            let lengths = vm.unpaid_slice::<i32>(vm.elements(lengths)?)?.iter().copied();
            // Far more than any rank, so that too many are still refused.
            let dimensions: Vec<_> = lower_bounds.zip(lengths).take(u8::MAX.into()).collect();
            vm.allocate_array(ty.0, &dimensions)
        }
    }
}
