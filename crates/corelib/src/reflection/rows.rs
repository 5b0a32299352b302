//! Metadata rows by token. A token is read in the image that defines a given type, its scope.

use super::{Id, invalid_handle, number_or_none};
use cilvm_loader::{Definition, Loader, ModuleId, Scope, TypeId};
use cilvm_metadata::{
    AssemblyRow, CustomAttributeRow, EventRow, FieldRow, GenericParamRow, Image, ManifestResourceRow, MethodDefRow,
    MethodSemanticsAttributes, MethodSemanticsRow, ParamRow, PropertyRow, Table, Token, TypeDefRow,
};
use cilvm_runtime::{Raise, Ref};

/// The `TypeDef` row of `<Module>`.
const GLOBAL_ROW: u32 = 1;
/// What .NET calls the assembly of its core types. Programs see it in `FullName`s.
const LIBRARY_NAME: &str = "System.Private.CoreLib, Version=10.0.0.0, Culture=neutral, PublicKeyToken=7cec85d7bea7798e";

fn module_of(loader: &Loader, scope: Id<TypeId>) -> ModuleId {
    loader.ty(scope.0).definition().map_or(ModuleId::LIBRARY, |definition| definition.module)
}

fn locate(loader: &Loader, scope: Id<TypeId>, token: u32) -> Result<(&Image, Token), Raise> {
    Ok((loader.image(module_of(loader, scope)), Token::from_raw(token).ok_or_else(invalid_handle)?))
}

fn children(image: &Image, parent: Token, table: Table) -> Result<Vec<u32>, Raise> {
    let types = || GLOBAL_ROW + 1..image.row_numbers(Table::TypeDef).end;
    Ok(match (parent.table, table) {
        (Table::Assembly, Table::TypeDef) => types().collect(),
        (Table::TypeDef, Table::TypeDef) => {
            types().filter(|&row| image.enclosing_class(row) == Some(parent.row)).collect()
        }
        (Table::TypeDef, Table::Field) => image.fields(parent.row).collect(),
        (Table::TypeDef, Table::MethodDef) => image.methods(parent.row).collect(),
        (Table::TypeDef, Table::Property) => image.properties(parent.row).collect(),
        (Table::TypeDef, Table::Event) => image.events(parent.row).collect(),
        (Table::MethodDef, Table::Param) => image.params(parent.row).collect(),
        (Table::Property | Table::Event, Table::MethodDef) => accessors(image, parent)?.into(),
        (_, Table::GenericParam) => image.generic_params(parent).collect(),
        (_, Table::CustomAttribute) => image.custom_attributes(parent).collect(),
        _ => Vec::new(),
    })
}

/// The getter and the setter, or the adder and the remover; 0 for one that is absent.
fn accessors(image: &Image, owner: Token) -> Result<[u32; 2], Raise> {
    use MethodSemanticsAttributes as Role;
    let rows = image.rows(image.method_semantics(owner)).collect::<Result<Vec<MethodSemanticsRow>, _>>()?;
    let find = |roles| rows.iter().find(|row| row.semantics.intersects(roles)).map_or(0, |row| row.method);
    Ok([find(Role::GETTER | Role::ADD_ON), find(Role::SETTER | Role::REMOVE_ON)])
}

fn name_and_flags(image: &Image, token: Token) -> Result<(&str, u32), Raise> {
    macro_rules! read {
        ($($table:ident: $row:ident),*) => {
            match token.table {
                $(Table::$table => image.get(token).map(|row: $row| (row.name, row.flags.bits().into()))?,)*
                _ => return Err(invalid_handle()),
            }
        };
    }
    Ok(read!(
        TypeDef: TypeDefRow, Field: FieldRow, MethodDef: MethodDefRow, Param: ParamRow, Property: PropertyRow,
        Event: EventRow, GenericParam: GenericParamRow
    ))
}

fn assembly_name(loader: &Loader, module: ModuleId) -> String {
    if module == ModuleId::LIBRARY {
        return LIBRARY_NAME.into();
    }
    let version = loader.image(module).row(1).map(|row: AssemblyRow| [row.major, row.minor, row.build, row.revision]);
    let [major, minor, build, revision] = version.unwrap_or_default();
    let name = &loader.module(module).name;
    format!("{name}, Version={major}.{minor}.{build}.{revision}, Culture=neutral, PublicKeyToken=null")
}

cilvm_runtime::natives! {
    "System.Reflection.Metadata" {
        fn GlobalType(vm, scope: Id<TypeId>) -> Id<TypeId> {
            let module = module_of(vm.loader(), scope);
            Ok(Id(vm.loader().defined_type(Definition { module, row: GLOBAL_ROW })?))
        }

        fn EntryMethod(vm) -> u64 {
            let main = vm.loader().modules().find(|&module| module == ModuleId::MAIN);
            Ok(number_or_none(main.map(|main| vm.loader().entry_point(main)).transpose()?.flatten()))
        }

        fn AssemblyName(vm, scope: Id<TypeId>) -> Ref {
            let name = assembly_name(vm.loader(), module_of(vm.loader(), scope));
            vm.new_string_from(&name)
        }

        fn Resource(vm, scope: Id<TypeId>, name: Ref) -> Ref {
            let (image, name) = (vm.loader().image(module_of(vm.loader(), scope)), vm.rust_string(name)?);
            vm.charge(image.row_count(Table::ManifestResource).into());
            let mut rows = image.rows::<ManifestResourceRow>(image.row_numbers(Table::ManifestResource)).flatten();
            match rows.find(|row| row.name == name && row.implementation.is_null()) {
                Some(row) => vm.new_array(image.resource(row.offset)?),
                None => Ok(Ref::NULL),
            }
        }

        fn FindType(vm, scope: Id<TypeId>, name: Ref) -> u64 {
            Ok(number_or_none(vm.loader().find_type(module_of(vm.loader(), scope), &vm.rust_string(name)?)))
        }

        fn Children(vm, scope: Id<TypeId>, parent: u32, table: i32) -> Ref {
            let (image, parent) = locate(vm.loader(), scope, parent)?;
            let table = *Table::ALL.get(table as usize).ok_or_else(invalid_handle)?;
            if table == Table::TypeDef {
                vm.charge(image.row_count(table).into());
            }
            let token = |row| Token::new(table, row).non_null().map_or(0, |token| token.raw() as i32);
            vm.new_array(&children(image, parent, table)?.into_iter().map(token).collect::<Vec<_>>())
        }

        fn Name(vm, scope: Id<TypeId>, token: u32) -> Ref {
            let (image, token) = locate(vm.loader(), scope, token)?;
            vm.new_string_from(name_and_flags(image, token)?.0)
        }

        fn Flags(vm, scope: Id<TypeId>, token: u32) -> u32 {
            let (image, token) = locate(vm.loader(), scope, token)?;
            Ok(name_and_flags(image, token)?.1)
        }

        fn Sequence(vm, scope: Id<TypeId>, parameter: u32) -> i32 {
            let (image, token) = locate(vm.loader(), scope, parameter)?;
            Ok(image.get::<ParamRow>(token)?.sequence.into())
        }

        fn Blob(vm, scope: Id<TypeId>, token: u32) -> Ref {
            let (image, token) = locate(vm.loader(), scope, token)?;
            if token.table == Table::CustomAttribute {
                return vm.new_array(image.get::<CustomAttributeRow>(token)?.value);
            }
            let constant = image.constant(token)?.ok_or_else(invalid_handle)?;
            vm.new_array(&[&[constant.element_type as u8], constant.value].concat())
        }

        fn Resolve(vm, scope: Id<TypeId>, token: u32) -> u32 {
            let (loader, owner) = (vm.loader(), scope.0);
            let ((image, token), module) = (locate(loader, scope, token)?, module_of(loader, Id(owner)));
            Ok(match token.table {
                Table::TypeDef => loader.defined_type(Definition { module, row: token.row })?.number(),
                Table::Field => loader.field_at(owner, token.row)?.number(),
                Table::MethodDef => loader.method_at(owner, token.row)?.number(),
                _ => {
                    let constructor = image.get::<CustomAttributeRow>(token)?.constructor;
                    loader.resolve_method(&Scope::of(module), constructor).map_or(0, |method| method.number())
                }
            })
        }
    }
}
