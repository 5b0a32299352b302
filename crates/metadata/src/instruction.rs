//! Decodes a method's code into instructions.

use crate::{Error, Opcode, OperandKind, Reader, Result, Token};

/// The top byte of an `ldstr` operand.
pub const USER_STRING_TAG: u32 = 0x7000_0000;

#[derive(Clone, Debug, PartialEq)]
pub struct Instruction {
    pub offset: u32,
    pub opcode: Opcode,
    pub operand: Operand,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    None,
    /// Also the byte of `ldc.i4.s`, `unaligned.` and `no.`.
    Int32(i32),
    Int64(i64),
    Float32(f32),
    Float64(f64),
    /// The index of an argument or a local.
    Variable(u16),
    /// An offset from the start of the code. It is unchecked: one before the start wraps around.
    Target(u32),
    Switch(Box<[u32]>),
    Token(Token),
    /// An offset for [`Image::user_string`](crate::Image::user_string).
    String(u32),
}

impl Instruction {
    /// Folds short and macro forms into the general one: `ldarg.0` becomes `ldarg 0`, and `br.s` becomes `br`.
    #[inline]
    pub fn general(self) -> Instruction {
        use Opcode::*;
        let after = |first: Opcode| self.opcode.encoding() - first.encoding();
        let (opcode, operand) = match self.opcode {
            Ldarg0 | Ldarg1 | Ldarg2 | Ldarg3 => (Ldarg, Operand::Variable(after(Ldarg0))),
            Ldloc0 | Ldloc1 | Ldloc2 | Ldloc3 => (Ldloc, Operand::Variable(after(Ldloc0))),
            Stloc0 | Stloc1 | Stloc2 | Stloc3 => (Stloc, Operand::Variable(after(Stloc0))),
            LdcI4M1 | LdcI40 | LdcI41 | LdcI42 | LdcI43 | LdcI44 | LdcI45 | LdcI46 | LdcI47 | LdcI48 => {
                (LdcI4, Operand::Int32(i32::from(after(LdcI4M1)) - 1))
            }
            other => (other.long_form(), self.operand),
        };
        Instruction { offset: self.offset, opcode, operand }
    }

    /// The offsets that the instruction can branch to.
    pub fn targets(&self) -> &[u32] {
        match &self.operand {
            Operand::Target(target) => std::slice::from_ref(target),
            Operand::Switch(targets) => targets,
            _ => &[],
        }
    }
}

/// The instructions of some code, in order. It ends after the first error.
#[derive(Clone, Debug)]
pub struct Instructions<'a> {
    reader: Reader<'a>,
    size: usize,
}

impl<'a> Instructions<'a> {
    pub fn new(code: &'a [u8]) -> Self {
        Instructions { reader: Reader::new(code), size: code.len() }
    }

    /// Starts at an offset, which should be that of an instruction.
    pub fn at(code: &'a [u8], offset: u32) -> Self {
        Instructions { reader: Reader::new(code.get(offset as usize..).unwrap_or_default()), size: code.len() }
    }

    /// The offset of the next instruction.
    #[inline]
    pub fn offset(&self) -> u32 {
        (self.size - self.reader.rest().len()) as u32
    }

    #[inline]
    fn decode(&mut self, offset: u32) -> Result<Instruction> {
        let encoding = match self.reader.u8()? {
            0xFE => 0xFE00 | u16::from(self.reader.u8()?),
            byte => byte.into(),
        };
        let opcode = Opcode::from_encoding(encoding).ok_or(Error::UnknownOpcode { offset, encoding })?;
        let reader = &mut self.reader;
        let operand = match opcode.operand_kind() {
            OperandKind::None => Operand::None,
            OperandKind::Int8 => Operand::Int32((reader.u8()? as i8).into()),
            OperandKind::UInt8 => Operand::Int32(reader.u8()?.into()),
            OperandKind::Int32 => Operand::Int32(reader.u32()? as i32),
            OperandKind::Int64 => Operand::Int64(reader.u64()? as i64),
            OperandKind::Float32 => Operand::Float32(f32::from_bits(reader.u32()?)),
            OperandKind::Float64 => Operand::Float64(f64::from_bits(reader.u64()?)),
            OperandKind::ShortArgument | OperandKind::ShortLocal => Operand::Variable(reader.u8()?.into()),
            OperandKind::Argument | OperandKind::Local => Operand::Variable(reader.u16()?),
            OperandKind::ShortBranch => {
                let distance = reader.u8()? as i8;
                Operand::Target(self.offset().wrapping_add_signed(distance.into()))
            }
            OperandKind::Branch => Operand::Target(reader.u32()?.wrapping_add(self.offset())),
            OperandKind::Switch => {
                let count = reader.u32()? as usize;
                let (distances, _) = reader.bytes(count.saturating_mul(4))?.as_chunks();
                let base = self.offset();
                Operand::Switch(distances.iter().map(|&bytes| base.wrapping_add(u32::from_le_bytes(bytes))).collect())
            }
            OperandKind::String => match reader.u32()? ^ USER_STRING_TAG {
                string @ ..0x100_0000 => Operand::String(string),
                _ => return Err(Error::BadOperand { offset }),
            },
            OperandKind::Method
            | OperandKind::Field
            | OperandKind::Type
            | OperandKind::Token
            | OperandKind::Signature => {
                Operand::Token(Token::from_raw(reader.u32()?).ok_or(Error::BadOperand { offset })?)
            }
        };
        Ok(Instruction { offset, opcode, operand })
    }
}

impl Iterator for Instructions<'_> {
    type Item = Result<Instruction>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.reader.rest().is_empty() {
            return None;
        }
        let offset = self.offset();
        Some(self.decode(offset).map_err(|error| {
            self.reader = Reader::new(&[]);
            if error == Error::Truncated { Error::TruncatedInstruction { offset } } else { error }
        }))
    }
}
