//! Cells by table and column number, for code that serves every table alike.

use crate::{Column, Error, Image, Result, Token};

/// The content of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value<'a> {
    /// A constant, a set of flags or a row number.
    Number(u32),
    /// A coded index.
    Token(Token),
    Text(&'a str),
    Bytes(&'a [u8]),
    Guid([u8; 16]),
}

impl Image {
    /// One column of the row that a token names. Columns count from 0.
    pub fn value(&self, token: Token, column: usize) -> Result<Value<'_>> {
        let kind = token.table.columns().get(column).ok_or(Error::BadToken(token))?;
        let mut cells = self.cells(token.table, token.row)?.starting_at(column);
        Ok(match *kind {
            Column::U16 | Column::U32 | Column::Index(_) => Value::Number(cells.number()?),
            Column::Coded(set) => Value::Token(set.decode(cells.number()?)?),
            Column::Str => Value::Text(cells.string()?),
            Column::Blob => Value::Bytes(cells.blob()?),
            Column::Guid => Value::Guid(cells.guid()?),
        })
    }
}
