//! Builds an image from a flat list of records, for a writer that cannot call [`ImageBuilder`] itself.
//!
//! Each record starts with a byte. Numbers are four bytes, little-endian; names and blobs follow a compressed length.
//!
//! | Byte | Record | Then |
//! |---|---|---|
//! | A table's number | A row | Its columns in order, but for GUIDs. A coded index is a token |
//! | `0x70` | A string | Its UTF-16. The operand of `ldstr` is that byte over a count of the strings before it |
//! | `0x71` | The body of the next `MethodDef` row | A byte for `init`; the locals' token; the IL; the fat clauses |
//! | `0x72` | Data for fields | The bytes, which follow those of earlier such records |

use super::{ImageBuilder, ImageKind};
use crate::body::read_clause;
use crate::{Column, Error, Instructions, MethodBody, Operand, Reader, Result, Table, Token};

const STRING: u8 = 0x70;
const BODY: u8 = 0x71;
const DATA: u8 = 0x72;

#[derive(Default)]
struct Writer {
    image: ImageBuilder,
    /// The real operand for each string.
    strings: Vec<u32>,
    body_address: u32,
}

/// The bytes of the library that the records describe. They are untrusted.
pub fn image_from_records(records: &[u8]) -> Result<Vec<u8>> {
    let mut writer = Writer::default();
    let mut reader = Reader::new(records);
    while !reader.rest().is_empty() {
        match reader.u8()? {
            STRING => writer.strings.push(writer.image.user_string(reader.blob()?)?),
            BODY => writer.add_body(&mut reader)?,
            DATA => writer.image.data().extend_from_slice(reader.blob()?),
            table => {
                let table =
                    Table::ALL.get(usize::from(table)).ok_or(Error::Malformed("a record has an unknown kind"))?;
                writer.add_row(*table, &mut reader)?;
            }
        }
    }
    writer.image.finish(&ImageKind { is_library: true, ..ImageKind::default() })
}

impl Writer {
    fn add_row(&mut self, table: Table, reader: &mut Reader) -> Result<()> {
        let ImageBuilder { heaps, tables, .. } = &mut self.image;
        for (position, column) in table.columns().iter().enumerate() {
            let cell = match column {
                Column::Str => {
                    let name = str::from_utf8(reader.blob()?).map_err(|_| Error::Malformed("a name is not UTF-8"))?;
                    heaps.string(name)
                }
                Column::Blob => heaps.blob(reader.blob()?),
                Column::Guid => 0,
                _ if (table, position) == (Table::MethodDef, 0) => {
                    reader.u32()?;
                    std::mem::take(&mut self.body_address)
                }
                // An offset into the data becomes an address later, and must not overflow then.
                _ if (table, position) == (Table::FieldRva, 0) => reader.u32()? & (u32::MAX >> 1),
                _ => reader.u32()?,
            };
            tables[table as usize].push(cell);
        }
        Ok(())
    }

    fn add_body(&mut self, reader: &mut Reader) -> Result<()> {
        let init_locals = reader.u8()? != 0;
        let locals = Token::from_raw(reader.u32()?).and_then(Token::non_null);
        let code = &self.with_real_strings(reader.blob()?);
        let mut clause_reader = Reader::new(reader.blob()?);
        let mut clauses = Vec::new();
        while !clause_reader.rest().is_empty() {
            clauses.push(read_clause(&mut clause_reader, true)?);
        }
        // Nothing is sized by the declared depth, and the verifier works out the real one.
        let body = MethodBody { max_stack: u16::MAX, init_locals, locals, code, clauses };
        self.body_address = self.image.add_body(&body, false);
        Ok(())
    }

    /// Code that cannot be decoded is left for the verifier to refuse.
    fn with_real_strings(&self, code: &[u8]) -> Vec<u8> {
        let mut patched = code.to_vec();
        for instruction in Instructions::new(code).map_while(Result::ok) {
            if let Operand::String(count) = instruction.operand
                && let Some(operand) = self.strings.get(count as usize)
            {
                patched[instruction.offset as usize + 1..][..size_of::<u32>()].copy_from_slice(&operand.to_le_bytes());
            }
        }
        patched
    }
}
