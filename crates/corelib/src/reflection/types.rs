//! The shape and relatives of types, and the making of new ones.

use super::{Id, new_ids, number_or_none, read_types};
use cilvm_loader::{Category, Definition, Loader, TypeId, TypeKind};
use cilvm_metadata::{ConstantRow, FieldRow, Primitive, Table, Token, TypeDefRow};
use cilvm_runtime::{ExceptionKind, Raise, Ref};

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

fn traits(loader: &Loader, ty: TypeId) -> Result<i32, Raise> {
    let info = loader.ty(ty);
    let shape = match info.kind {
        TypeKind::Named(..) if info.arguments().is_empty() => 0,
        TypeKind::Named(definition, _) if loader.defined_type(definition)? == ty => GENERIC_DEFINITION,
        TypeKind::Named(..) => GENERIC_INSTANCE,
        TypeKind::Vector(_) => VECTOR,
        TypeKind::Array(..) => RECTANGULAR,
        TypeKind::Pointer(_) | TypeKind::FunctionPointer(_) => POINTER,
        TypeKind::ByRef(_) => BYREF,
        TypeKind::TypeParam(_) | TypeKind::MethodParam(_) => GENERIC_PARAMETER,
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
    ];
    Ok(facts.iter().filter(|fact| fact.1).fold(KNOWN | shape | code, |traits, fact| traits | fact.0))
}

fn type_row(loader: &Loader, ty: TypeId) -> Result<Option<TypeDefRow<'_>>, Raise> {
    Ok(loader.ty(ty).definition().map(|Definition { module, row }| loader.image(module).row(row)).transpose()?)
}

/// An enum's constants, zero-extended, in order of value and then of declaration.
fn enum_members(loader: &Loader, ty: TypeId) -> Result<Vec<(u64, &str)>, Raise> {
    let Some(Definition { module, row }) = loader.ty(ty).definition() else { return Ok(Vec::new()) };
    let (image, mut members) = (loader.image(module), Vec::new());
    for field in image.fields(row) {
        if let Some(ConstantRow { value, .. }) = image.constant(Token::new(Table::Field, field))? {
            let bits = value.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
            members.push((bits, image.row::<FieldRow>(field)?.name));
        }
    }
    members.sort_by_key(|member| member.0);
    Ok(members)
}

cilvm_runtime::natives! {
    "System.Reflection.Metadata" {
        fn Traits(vm, ty: Id<TypeId>) -> i32 {
            traits(vm.loader(), ty.0)
        }

        fn Size(vm, ty: Id<TypeId>) -> u32 {
            Ok(vm.loader().storage(ty.0)?.size())
        }

        fn Rank(vm, ty: Id<TypeId>) -> u32 {
            Ok(if let TypeKind::Array(_, rank) = vm.loader().ty(ty.0).kind { rank } else { 1 })
        }

        fn TypeToken(vm, ty: Id<TypeId>) -> u32 {
            let row = vm.loader().ty(ty.0).definition().map_or(0, |definition| definition.row);
            Ok(Token::new(Table::TypeDef, row).raw())
        }

        fn TypeName(vm, ty: Id<TypeId>) -> Ref {
            let loader = vm.loader();
            match type_row(loader, ty.0)? {
                Some(row) => vm.new_string_from(row.name),
                // Only the generic definition knows what it calls a parameter.
                None if loader.ty(ty.0).is_parameter() => vm.new_string_from("T"),
                None => vm.new_string_from(&loader.type_name(ty.0)),
            }
        }

        fn Namespace(vm, ty: Id<TypeId>) -> Ref {
            match type_row(vm.loader(), ty.0)? {
                Some(row) if !row.namespace.is_empty() => vm.new_string_from(row.namespace),
                _ => Ok(Ref::NULL),
            }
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
            new_ids(vm, vm.loader().ty(ty.0).arguments().iter().copied())
        }

        fn Interfaces(vm, ty: Id<TypeId>) -> Ref {
            new_ids(vm, vm.loader().interfaces(ty.0)?)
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
            Ok(Id(vm.loader().intern_type(kind)?))
        }

        fn Instantiate(vm, generic: Id<TypeId>, arguments: Ref) -> Id<TypeId> {
            let loader = vm.loader();
            let definition = loader.ty(generic.0).definition().ok_or(ExceptionKind::InvalidOperation)?;
            let ty = loader.instantiate_type(definition, &read_types(vm, arguments)?)?;
            loader.validate_type(ty).map_err(|error| Raise::new(ExceptionKind::Argument, error.to_string()))?;
            Ok(Id(ty))
        }

        fn Allocate(vm, ty: Id<TypeId>) -> Ref {
            vm.allocate_object(ty.0)
        }

        fn AllocateArray(vm, ty: Id<TypeId>, lengths: Ref, lower_bounds: Ref) -> Ref {
            let (lower_bounds, lengths) = (vm.array::<i32>(lower_bounds)?, vm.array::<i32>(lengths)?);
            let dimensions: Vec<_> = lower_bounds.iter().copied().zip(lengths.iter().copied()).collect();
            vm.allocate_array(ty.0, &dimensions)
        }
    }
}
