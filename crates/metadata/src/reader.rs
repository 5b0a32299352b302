//! A checked cursor over little-endian bytes.

use crate::{Error, Result};

#[derive(Clone, Debug)]
pub struct Reader<'a> {
    rest: &'a [u8],
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Reader { rest: bytes }
    }

    #[inline]
    pub fn at(bytes: &'a [u8], offset: usize) -> Result<Self> {
        bytes.get(offset..).map(Reader::new).ok_or(Error::Truncated)
    }

    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    #[inline]
    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8]> {
        self.rest.split_off(..count).ok_or(Error::Truncated)
    }

    #[inline]
    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (head, rest) = self.rest.split_first_chunk().ok_or(Error::Truncated)?;
        self.rest = rest;
        Ok(*head)
    }

    #[inline]
    pub fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_le_bytes)
    }

    #[inline]
    pub fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_le_bytes)
    }

    #[inline]
    pub fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_le_bytes)
    }

    #[inline]
    pub fn u64(&mut self) -> Result<u64> {
        self.array().map(u64::from_le_bytes)
    }

    /// Consumes the next byte if it is `byte`.
    pub fn eat(&mut self, byte: u8) -> bool {
        self.rest.strip_prefix(&[byte]).map(|rest| self.rest = rest).is_some()
    }

    /// An unsigned integer of one, two or four bytes (II.23.2).
    #[inline]
    pub fn compressed(&mut self) -> Result<u32> {
        match self.u8()? {
            first @ ..0x80 => Ok(first.into()),
            first @ ..0xC0 => Ok(u16::from_be_bytes([first & 0x3F, self.u8()?]).into()),
            first @ ..0xE0 => {
                let [b, c, d] = self.array()?;
                Ok(u32::from_be_bytes([first & 0x1F, b, c, d]))
            }
            _ => Err(Error::Malformed("a compressed integer is invalid")),
        }
    }

    /// A compressed integer with its sign rotated into the lowest bit.
    pub fn compressed_signed(&mut self) -> Result<i32> {
        let before = self.rest.len();
        let raw = self.compressed()? as i32;
        let bits = match before - self.rest.len() {
            1 => 6,
            2 => 13,
            _ => 28,
        };
        Ok((raw >> 1) - ((raw & 1) << bits))
    }

    /// Bytes preceded by their compressed length.
    #[inline]
    pub fn blob(&mut self) -> Result<&'a [u8]> {
        let length = self.compressed()?;
        self.bytes(length as usize)
    }

    /// UTF-8 text ended by a zero byte.
    #[inline]
    pub fn c_string(&mut self) -> Result<&'a str> {
        let length = self.rest.iter().position(|&byte| byte == 0).ok_or(Error::Truncated)?;
        let text = &self.bytes(length + 1)?[..length];
        str::from_utf8(text).map_err(|_| Error::Malformed("a name is not UTF-8"))
    }
}
