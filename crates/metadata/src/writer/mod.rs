//! Builds an image from rows, method bodies and data. The same calls always give the same bytes.

mod body;
mod container;
mod heaps;
mod put;
mod records;
mod streams;

pub use body::set_max_stack;
pub use container::ImageKind;
pub use heaps::Heaps;
pub use put::Put;
pub use records::image_from_records;

use crate::tables::{MAX_COLUMNS, TABLE_COUNT};
use crate::{MethodBody, Result, Row, Table, Token};
use container::Contents;
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;

/// Rows go in in any order, except that the members of a list must be consecutive: [`finish`](Self::finish) sorts the
/// tables that must be sorted.
pub struct ImageBuilder {
    heaps: Heaps,
    /// Each table's cells, row after row. A coded index is held as a raw token.
    tables: [Vec<u32>; TABLE_COUNT],
    interned: FxHashMap<(Table, [u32; MAX_COLUMNS]), Token>,
    contents: Contents,
}

impl Default for ImageBuilder {
    fn default() -> Self {
        let tables = [const { Vec::new() }; TABLE_COUNT];
        ImageBuilder { heaps: Heaps::default(), tables, interned: FxHashMap::default(), contents: Contents::default() }
    }
}

impl ImageBuilder {
    /// The row that the next addition to a table gets.
    pub fn next_row(&self, table: Table) -> u32 {
        (self.tables[table as usize].len() / table.columns().len()) as u32 + 1
    }

    pub fn add<'a, R: Row<'a>>(&mut self, row: R) -> Token {
        let token = Token::new(R::TABLE, self.next_row(R::TABLE));
        row.write(&mut self.heaps, &mut self.tables[R::TABLE as usize]);
        token
    }

    /// Adds a row unless an equal one was interned before.
    pub fn intern<'a, R: Row<'a>>(&mut self, row: R) -> Token {
        let start = self.tables[R::TABLE as usize].len();
        let token = self.add(row);
        let cells = &mut self.tables[R::TABLE as usize];
        let mut key = [0; MAX_COLUMNS];
        key[..cells.len() - start].copy_from_slice(&cells[start..]);
        match self.interned.entry((R::TABLE, key)) {
            Entry::Vacant(entry) => *entry.insert(token),
            Entry::Occupied(entry) => {
                cells.truncate(start);
                *entry.get()
            }
        }
    }

    /// Returns the operand for `ldstr`, given the string in little-endian UTF-16.
    pub fn user_string(&mut self, utf16: &[u8]) -> Result<u32> {
        self.heaps.user_string(utf16)
    }

    /// Returns the body's address. Unless `patchable`, it may get a tiny header, which [`set_max_stack`] cannot change.
    pub fn add_body(&mut self, body: &MethodBody, patchable: bool) -> u32 {
        container::BODIES_RVA + body::write(&mut self.contents.bodies, body, patchable) as u32
    }

    /// The initial values of fields. A `FieldRva` row is added with an offset into this, in place of an address.
    pub fn data(&mut self) -> &mut Vec<u8> {
        &mut self.contents.data
    }

    /// Returns the offset for a `ManifestResource` row.
    pub fn add_resource(&mut self, bytes: &[u8]) -> u32 {
        let resources = &mut self.contents.resources;
        resources.align(8);
        let offset = resources.len() as u32;
        resources.put_u32(bytes.len() as u32);
        resources.extend_from_slice(bytes);
        offset
    }

    pub fn finish(mut self, kind: &ImageKind) -> Result<Vec<u8>> {
        streams::sort_tables(&mut self.tables);
        for row in self.tables[Table::FieldRva as usize].chunks_mut(2) {
            row[0] += container::data_rva(&self.contents);
        }
        self.heaps.make_guids_unique(&(&self.tables, &self.contents));
        container::write(&self.contents, &streams::write(&self.tables, &self.heaps)?, kind)
    }
}
