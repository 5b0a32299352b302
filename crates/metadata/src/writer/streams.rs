//! Sorts the tables, and lays them out with the heaps under a metadata root (II.24.2).

use super::{Heaps, Put};
use crate::tables::{Sizes, TABLE_COUNT};
use crate::{Column, Error, Result, Table, Token};

type Tables = [Vec<u32>; TABLE_COUNT];

pub(super) fn sort_tables(tables: &mut Tables) {
    // A table's keys change when the table that they point to is sorted, so those come first.
    let pointed_to = [Table::GenericParam, Table::GenericParamConstraint, Table::InterfaceImpl, Table::DeclSecurity];
    for table in pointed_to {
        if let Some(new_rows) = sort(&mut tables[table as usize], table) {
            renumber(tables, table, &new_rows);
        }
    }
    for &table in Table::ALL.iter().filter(|table| !pointed_to.contains(table)) {
        sort(&mut tables[table as usize], table);
    }
}

/// Returns the new number of each row, if any moved.
fn sort(cells: &mut Vec<u32>, table: Table) -> Option<Vec<u32>> {
    let (key_column, columns) = (table.key_column()?, table.columns());
    let key = |row: &[u32]| stored_value(columns[key_column], row[key_column]).ok();
    if cells.chunks(columns.len()).is_sorted_by_key(key) {
        return None;
    }
    let mut rows: Vec<_> = cells.chunks(columns.len()).enumerate().collect();
    rows.sort_by_cached_key(|(_, row)| key(row));
    let mut new_rows = vec![0; rows.len()];
    for (new_row, &(old_index, _)) in (1..).zip(&rows) {
        new_rows[old_index] = new_row;
    }
    *cells = rows.iter().flat_map(|(_, row)| row.iter().copied()).collect();
    Some(new_rows)
}

fn renumber(tables: &mut Tables, moved: Table, new_rows: &[u32]) {
    for (cells, table) in tables.iter_mut().zip(Table::ALL) {
        for (cell, column) in cells.iter_mut().zip(table.columns().iter().cycle()) {
            let tag = match *column {
                Column::Index(target) if target == moved => 0,
                Column::Coded(_) if *cell >> 24 == moved as u32 => Token::new(moved, 0).raw(),
                _ => continue,
            };
            if let Some(row) = new_rows.get(((*cell ^ tag) as usize).wrapping_sub(1)) {
                *cell = tag | row;
            }
        }
    }
}

fn stored_value(column: Column, cell: u32) -> Result<u32> {
    let Column::Coded(set) = column else { return Ok(cell) };
    let token = Token::from_raw(cell).ok_or(Error::TooLarge("rows"))?;
    set.encode(token).ok_or(Error::MisplacedToken(token))
}

fn table_stream(tables: &Tables, heaps: &Heaps) -> Result<Vec<u8>> {
    let rows = std::array::from_fn(|index| (tables[index].len() / Table::ALL[index].columns().len()) as u32);
    if rows.iter().any(|&count| count > 0xFF_FFFF) {
        return Err(Error::TooLarge("rows"));
    }
    let is_wide = |heap: &[u8]| u8::from(heap.len() > 0xFFFF);
    let sizes = Sizes { rows, wide_heaps: is_wide(&heaps.strings.bytes) | is_wide(&heaps.blobs.bytes) << 2 };
    let mask = |test: &dyn Fn(Table) -> bool| Table::ALL.iter().map(|&t| u64::from(test(t)) << t as u8).sum::<u64>();

    let mut out = vec![0, 0, 0, 0, 2, 0, sizes.wide_heaps, 1];
    out.extend(mask(&|table| rows[table as usize] != 0).to_le_bytes());
    out.extend(mask(&|table| table.key_column().is_some()).to_le_bytes());
    rows.iter().filter(|&&count| count != 0).for_each(|&count| out.put_u32(count));
    for (cells, table) in tables.iter().zip(Table::ALL).filter(|(cells, _)| !cells.is_empty()) {
        let columns: Vec<_> = table.columns().iter().map(|&column| (column, sizes.is_wide(column))).collect();
        for (&cell, &(column, is_wide)) in cells.iter().zip(columns.iter().cycle()) {
            let value = stored_value(column, cell)?;
            if is_wide {
                out.put_u32(value);
            } else {
                // An empty list after exactly 65,535 members starts at a row that two bytes cannot name.
                out.put_u16(value.try_into().map_err(|_| Error::TooLarge("rows"))?);
            }
        }
    }
    out.put_u32(0);
    Ok(out)
}

pub(super) fn write(tables: &Tables, heaps: &Heaps) -> Result<Vec<u8>> {
    let streams: [(&str, &[u8]); 5] = [
        ("#~", &table_stream(tables, heaps)?),
        ("#Strings", &heaps.strings.bytes),
        ("#US", &heaps.user_strings.bytes),
        ("#GUID", &heaps.guids),
        ("#Blob", &heaps.blobs.bytes),
    ];
    let mut out = b"BSJB\x01\0\x01\0\0\0\0\0\x0C\0\0\0v4.0.30319\0\0\0\0".to_vec();
    out.put_u16(streams.len() as u16);
    let mut offset =
        out.len() + streams.iter().map(|(name, _)| 8 + (name.len() + 1).next_multiple_of(4)).sum::<usize>();
    for (name, bytes) in streams {
        let size = bytes.len().next_multiple_of(4);
        out.put_u32(offset as u32);
        out.put_u32(size as u32);
        out.extend(name.bytes().chain([0]));
        out.align(4);
        offset += size;
    }
    for (_, bytes) in streams {
        out.extend_from_slice(bytes);
        out.align(4);
    }
    Ok(out)
}
