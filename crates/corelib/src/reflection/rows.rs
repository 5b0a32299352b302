//! Rows of metadata by module and token: their cells, and the rows that belong to them.

use super::{Id, invalid_handle, new_tokens, read_token, read_types};
use cilvm_loader::{Loader, Member, ModuleId, Scope};
use cilvm_metadata::{Image, NestedClassRow, Table, Token, Value};
use cilvm_runtime::{Ptr, Raise, Ref};

pub(super) fn read_table(number: u32) -> Result<Table, Raise> {
    Table::ALL.get(number as usize).copied().ok_or_else(invalid_handle)
}

fn cell(loader: &Loader, module: Id<ModuleId>, token: u32, column: u32) -> Result<Value<'_>, Raise> {
    Ok(loader.image(module.0).value(read_token(token)?, column as usize)?)
}

fn children(image: &Image, parent: Token, table: Table) -> Vec<u32> {
    match (parent.table, table) {
        (Table::TypeDef, Table::TypeDef) => {
            let nestings = image.rows::<NestedClassRow>(image.row_numbers(Table::NestedClass)).flatten();
            nestings.filter(|row| row.enclosing == parent.row).map(|row| row.nested).collect()
        }
        (Table::TypeDef, Table::Property) => image.properties(parent.row).collect(),
        (Table::TypeDef, Table::Event) => image.events(parent.row).collect(),
        (Table::MethodDef, Table::Param) => image.params(parent.row).collect(),
        _ => image.owned_by(table, parent).collect(),
    }
}

cilvm_runtime::natives! {
    "System.Reflection.MetadataRow" {
        fn RowCount(vm, module: Id<ModuleId>, table: u32) -> u32 {
            Ok(vm.loader().image(module.0).row_count(read_table(table)?))
        }

        fn ReadNumber(vm, module: Id<ModuleId>, token: u32, column: u32) -> u32 {
            match cell(vm.loader(), module, token, column)? {
                Value::Number(number) => Ok(number),
                Value::Token(token) => Ok(token.raw()),
                _ => Err(invalid_handle()),
            }
        }

        fn ReadText(vm, module: Id<ModuleId>, token: u32, column: u32) -> Ref {
            match cell(vm.loader(), module, token, column)? {
                Value::Text(text) => vm.new_string_from(text),
                _ => Err(invalid_handle()),
            }
        }

        fn ReadBytes(vm, module: Id<ModuleId>, token: u32, column: u32) -> Ref {
            match cell(vm.loader(), module, token, column)? {
                Value::Bytes(bytes) => vm.new_array(bytes),
                Value::Guid(bytes) => vm.new_array(&bytes),
                _ => Err(invalid_handle()),
            }
        }

        fn ReadChildren(vm, module: Id<ModuleId>, parent: u32, table: u32) -> Ref {
            let (image, table) = (vm.loader().image(module.0), read_table(table)?);
            if table == Table::TypeDef {
                vm.charge(image.row_count(Table::NestedClass).into());
            }
            new_tokens(vm, children(image, read_token(parent)?, table).into_iter().map(|row| Token::new(table, row)))
        }

        fn ReadOwner(vm, module: Id<ModuleId>, member: u32) -> u32 {
            Ok(vm.loader().image(module.0).owner_of(read_token(member)?).map_or(0, Token::raw))
        }

        fn ReadMember(
            vm, module: Id<ModuleId>, token: u32, type_arguments: Ref, method_arguments: Ref, kind: Ptr<u32>
        ) -> u32 {
            let (type_arguments, method_arguments) = (&read_types(vm, type_arguments)?, &read_types(vm, method_arguments)?);
            let scope = Scope { module: module.0, type_arguments, method_arguments };
            let (table, number) = match vm.loader().resolve_member(&scope, read_token(token)?)? {
                Member::Type(ty) => (Table::TypeDef, ty.number()),
                Member::Method(method) => (Table::MethodDef, method.number()),
                Member::Field(field) => (Table::Field, field.number()),
            };
            vm.write(kind, table as u32)?;
            Ok(number)
        }
    }
}
