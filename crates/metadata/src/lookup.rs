//! Finds the rows that belong to another row: member lists, and binary searches in the sorted tables.
//!
//! Ranges are row numbers, always inside their table; decode them with [`Image::rows`] or [`Image::row`].

use crate::tables::*;
use crate::{Image, Result, Token};
use std::ops::Range;

/// A column whose value starts a run of rows that ends where the next row's run starts.
#[derive(Clone, Copy)]
struct List {
    owner: Table,
    column: usize,
    members: Table,
}

const FIELDS: List = List { owner: Table::TypeDef, column: 4, members: Table::Field };
const METHODS: List = List { owner: Table::TypeDef, column: 5, members: Table::MethodDef };
const PARAMS: List = List { owner: Table::MethodDef, column: 5, members: Table::Param };
const EVENTS: List = List { owner: Table::EventMap, column: 1, members: Table::Event };
const PROPERTIES: List = List { owner: Table::PropertyMap, column: 1, members: Table::Property };

impl Image {
    pub fn fields(&self, type_row: u32) -> Range<u32> {
        self.list(FIELDS, type_row)
    }

    pub fn methods(&self, type_row: u32) -> Range<u32> {
        self.list(METHODS, type_row)
    }

    pub fn params(&self, method_row: u32) -> Range<u32> {
        self.list(PARAMS, method_row)
    }

    pub fn properties(&self, type_row: u32) -> Range<u32> {
        self.mapped_list(PROPERTIES, type_row)
    }

    pub fn events(&self, type_row: u32) -> Range<u32> {
        self.mapped_list(EVENTS, type_row)
    }

    /// The `TypeDef` row that declares a field, or 0.
    pub fn field_owner(&self, field_row: u32) -> u32 {
        self.list_owner(FIELDS, field_row)
    }

    /// The `TypeDef` row that declares a method, or 0.
    pub fn method_owner(&self, method_row: u32) -> u32 {
        self.list_owner(METHODS, method_row)
    }

    /// The row whose list holds a field, method, parameter, property or event.
    pub fn owner_of(&self, member: Token) -> Option<Token> {
        let list =
            [FIELDS, METHODS, PARAMS, EVENTS, PROPERTIES].into_iter().find(|list| list.members == member.table)?;
        let row = self.list_owner(list, member.row);
        match list.owner {
            Table::EventMap | Table::PropertyMap => {
                Some(Token::new(Table::TypeDef, self.cell(list.owner, row, 0).ok()?))
            }
            owner => Token::new(owner, row).non_null(),
        }
    }

    pub fn interface_impls(&self, type_row: u32) -> Range<u32> {
        self.owned_by(Table::InterfaceImpl, Token::new(Table::TypeDef, type_row))
    }

    pub fn method_impls(&self, type_row: u32) -> Range<u32> {
        self.owned_by(Table::MethodImpl, Token::new(Table::TypeDef, type_row))
    }

    pub fn generic_params(&self, type_or_method: Token) -> Range<u32> {
        self.owned_by(Table::GenericParam, type_or_method)
    }

    pub fn generic_constraints(&self, generic_param_row: u32) -> Range<u32> {
        self.owned_by(Table::GenericParamConstraint, Token::new(Table::GenericParam, generic_param_row))
    }

    pub fn custom_attributes(&self, parent: Token) -> Range<u32> {
        self.owned_by(Table::CustomAttribute, parent)
    }

    pub fn security_declarations(&self, parent: Token) -> Range<u32> {
        self.owned_by(Table::DeclSecurity, parent)
    }

    pub fn method_semantics(&self, event_or_property: Token) -> Range<u32> {
        self.owned_by(Table::MethodSemantics, event_or_property)
    }

    pub fn enclosing_class(&self, type_row: u32) -> Option<u32> {
        self.plain_row_of(Token::new(Table::TypeDef, type_row)).map(|row: NestedClassRow| row.enclosing)
    }

    pub fn class_layout(&self, type_row: u32) -> Option<ClassLayoutRow> {
        self.plain_row_of(Token::new(Table::TypeDef, type_row))
    }

    pub fn field_offset(&self, field_row: u32) -> Option<u32> {
        self.plain_row_of(Token::new(Table::Field, field_row)).map(|row: FieldLayoutRow| row.offset)
    }

    pub fn field_rva(&self, field_row: u32) -> Option<u32> {
        self.plain_row_of(Token::new(Table::Field, field_row)).map(|row: FieldRvaRow| row.rva)
    }

    pub fn constant(&self, parent: Token) -> Result<Option<ConstantRow<'_>>> {
        self.row_of(parent)
    }

    pub fn impl_map(&self, member: Token) -> Result<Option<ImplMapRow<'_>>> {
        self.row_of(member)
    }

    pub fn field_marshal(&self, parent: Token) -> Result<Option<FieldMarshalRow<'_>>> {
        self.row_of(parent)
    }

    fn row_of<'a, R: Row<'a>>(&'a self, owner: Token) -> Result<Option<R>> {
        self.rows(self.owned_by(R::TABLE, owner)).next().transpose()
    }

    /// For rows made only of numbers, which always decode.
    fn plain_row_of<'a, R: Row<'a>>(&'a self, owner: Token) -> Option<R> {
        self.row_of(owner).ok()?
    }

    /// The rows of a sorted table whose key is `owner`.
    pub fn owned_by(&self, table: Table, owner: Token) -> Range<u32> {
        let Some(column) = table.key_column() else { return 0..0 };
        let key = match table.columns()[column] {
            Column::Coded(set) => set.encode(owner),
            _ => Some(owner.row),
        };
        key.map_or(0..0, |key| self.equal_range(table, column, key))
    }

    fn equal_range(&self, table: Table, column: usize, key: u32) -> Range<u32> {
        let start = self.first_at_least(table, column, key);
        let count = (start..).take_while(|&row| self.cell(table, row, column) == Ok(key)).count();
        start..start + count as u32
    }

    fn first_at_least(&self, table: Table, column: usize, key: u32) -> u32 {
        let Range { mut start, mut end } = self.row_numbers(table);
        while start < end {
            let middle = start.midpoint(end);
            if self.cell(table, middle, column).is_ok_and(|value| value < key) {
                start = middle + 1;
            } else {
                end = middle;
            }
        }
        start
    }

    fn list(&self, list: List, owner_row: u32) -> Range<u32> {
        let limit = self.row_count(list.members) + 1;
        let Ok(start) = self.cell(list.owner, owner_row, list.column) else { return 0..0 };
        let start = start.clamp(1, limit);
        start..self.cell(list.owner, owner_row + 1, list.column).map_or(limit, |end| end.clamp(start, limit))
    }

    /// The map tables are usually sorted by type, but need not be.
    fn mapped_list(&self, list: List, type_row: u32) -> Range<u32> {
        let (rows, parent) = (self.row_numbers(list.owner), |row| self.cell(list.owner, row, 0).ok());
        let is_sorted = &self.sorted_maps[usize::from(list.owner == Table::EventMap)];
        let found = match is_sorted.get_or_init(|| rows.clone().is_sorted_by_key(parent)) {
            true => self.equal_range(list.owner, 0, type_row).next(),
            false => rows.clone().find(|&row| parent(row) == Some(type_row)),
        };
        found.map_or(0..0, |row| self.list(list, row))
    }

    fn list_owner(&self, list: List, member_row: u32) -> u32 {
        self.first_at_least(list.owner, list.column, member_row.saturating_add(1)) - 1
    }
}
