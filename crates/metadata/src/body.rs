//! Method bodies: the header, the code and the exception clauses (II.25.4).

use crate::{Error, Instructions, Reader, Result, Token};

pub(crate) const TINY_FORMAT: u8 = 2;
pub(crate) const FAT_FORMAT: u8 = 3;
pub(crate) const MORE_SECTIONS: u8 = 0x08;
pub(crate) const INIT_LOCALS: u8 = 0x10;
pub(crate) const SECTION_CLAUSES: u8 = 0x01;
pub(crate) const SECTION_FAT: u8 = 0x40;
const SECTION_MORE: u8 = 0x80;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MethodBody<'a> {
    pub max_stack: u16,
    pub init_locals: bool,
    /// A `StandAloneSig` token.
    pub locals: Option<Token>,
    pub code: &'a [u8],
    /// Innermost first.
    pub clauses: Vec<ExceptionClause>,
}

/// A protected range of code and its handler. Offsets are as stored, and may lie outside the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExceptionClause {
    pub kind: ClauseKind,
    pub try_start: u32,
    pub try_end: u32,
    pub handler_start: u32,
    pub handler_end: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClauseKind {
    Catch(Token),
    /// The offset where the filter starts.
    Filter(u32),
    Finally,
    Fault,
}

impl<'a> MethodBody<'a> {
    pub(crate) fn parse(bytes: &'a [u8], rva: u32) -> Result<Self> {
        let mut reader = Reader::new(bytes);
        let flags = reader.u8()?;
        if flags & 3 == TINY_FORMAT {
            let code = reader.bytes(usize::from(flags >> 2))?;
            return Ok(MethodBody { max_stack: 8, init_locals: false, locals: None, code, clauses: Vec::new() });
        }
        let header_size = usize::from(reader.u8()? >> 4) * 4;
        if flags & 3 != FAT_FORMAT || header_size < 12 {
            return Err(Error::Malformed("a method header has an unknown format"));
        }
        let (max_stack, code_size, locals) = (reader.u16()?, reader.u32()?, token(reader.u32()?)?.non_null());
        reader.bytes(header_size - 12)?;
        let code = reader.bytes(code_size as usize)?;
        let mut clauses = Vec::new();
        let mut more = flags & MORE_SECTIONS != 0;
        while more {
            let address = rva.wrapping_add((bytes.len() - reader.rest().len()) as u32);
            reader.bytes(address.wrapping_neg() as usize % 4)?;
            more = read_section(&mut reader, &mut clauses)?;
        }
        Ok(MethodBody { max_stack, init_locals: flags & INIT_LOCALS != 0, locals, code, clauses })
    }

    pub fn instructions(&self) -> Instructions<'a> {
        Instructions::new(self.code)
    }
}

fn token(raw: u32) -> Result<Token> {
    Token::from_raw(raw).ok_or(Error::Malformed("a method header holds an invalid token"))
}

/// Returns whether another section follows.
fn read_section(reader: &mut Reader, clauses: &mut Vec<ExceptionClause>) -> Result<bool> {
    let header = reader.u32()?;
    let (flags, is_fat) = (header as u8, header as u8 & SECTION_FAT != 0);
    let (size, clause_size) = if is_fat { (header as usize >> 8, 24) } else { (header as usize >> 8 & 0xFF, 12) };
    if flags & SECTION_CLAUSES == 0 {
        reader.bytes(size.saturating_sub(4))?;
    } else {
        // Some compilers leave the section's own header out of its size; dividing suits both kinds.
        for _ in 0..size / clause_size {
            clauses.push(read_clause(reader, is_fat)?);
        }
    }
    Ok(flags & SECTION_MORE != 0)
}

pub(crate) fn read_clause(r: &mut Reader, is_fat: bool) -> Result<ExceptionClause> {
    let [flags, try_start, try_length, handler_start, handler_length] = if is_fat {
        [r.u32()?, r.u32()?, r.u32()?, r.u32()?, r.u32()?]
    } else {
        [r.u16()?, r.u16()?, r.u8()?.into(), r.u16()?, r.u8()?.into()].map(u32::from)
    };
    let extra = r.u32()?;
    let kind = match flags & 7 {
        0 => ClauseKind::Catch(token(extra)?),
        1 => ClauseKind::Filter(extra),
        2 => ClauseKind::Finally,
        4 => ClauseKind::Fault,
        _ => return Err(Error::Malformed("an exception clause has an unknown kind")),
    };
    let (try_end, handler_end) = (try_start.saturating_add(try_length), handler_start.saturating_add(handler_length));
    Ok(ExceptionClause { kind, try_start, try_end, handler_start, handler_end })
}
