//! Appends the format's kinds of number to bytes.

use crate::{CodedIndex, Token};

pub trait Put {
    fn put_u16(&mut self, value: u16);
    fn put_u32(&mut self, value: u32);
    /// Pads with zeros to a multiple of `alignment`.
    fn align(&mut self, alignment: usize);
    /// An unsigned integer below 2^29 in one, two or four bytes (II.23.2).
    fn put_compressed(&mut self, value: u32);
    fn put_compressed_signed(&mut self, value: i32);
    /// Bytes preceded by their compressed length.
    fn put_blob(&mut self, bytes: &[u8]);
    /// A type's token as a signature holds it.
    fn put_type_token(&mut self, token: Token);
}

impl Put for Vec<u8> {
    #[inline]
    fn put_u16(&mut self, value: u16) {
        self.extend_from_slice(&value.to_le_bytes());
    }

    #[inline]
    fn put_u32(&mut self, value: u32) {
        self.extend_from_slice(&value.to_le_bytes());
    }

    fn align(&mut self, alignment: usize) {
        self.resize(self.len().next_multiple_of(alignment), 0);
    }

    #[inline]
    fn put_compressed(&mut self, value: u32) {
        match value {
            ..0x80 => self.push(value as u8),
            0x80..0x4000 => self.extend((value as u16 | 0x8000).to_be_bytes()),
            _ => self.extend((value & 0x1FFF_FFFF | 0xC000_0000).to_be_bytes()),
        }
    }

    fn put_compressed_signed(&mut self, value: i32) {
        let rotated = value.cast_unsigned().rotate_left(1);
        match value {
            -0x40..0x40 => self.push(rotated as u8 & 0x7F),
            _ if (-0x2000..0x2000).contains(&value) => self.extend((rotated as u16 & 0x3FFF | 0x8000).to_be_bytes()),
            _ => self.extend((rotated & 0x1FFF_FFFF | 0xC000_0000).to_be_bytes()),
        }
    }

    #[inline]
    fn put_blob(&mut self, bytes: &[u8]) {
        self.put_compressed(bytes.len() as u32);
        self.extend_from_slice(bytes);
    }

    fn put_type_token(&mut self, token: Token) {
        self.put_compressed(CodedIndex::TypeDefOrRef.encode(token).unwrap_or(0));
    }
}
