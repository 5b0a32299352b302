//! From an image to text that assembles back to an equivalent image.
//!
//! `references` spells types, members and instructions, and is all that a trace needs. `manifest`, `classes` and
//! `code` list a whole image.

mod classes;
mod code;
mod listing;
mod literals;
mod manifest;
mod references;

use cilvm_metadata::{Image, Instruction, Result, Token, TypeSig};
use listing::Listing;
use references::Speller;

/// The whole image as ILAsm. Bytes of code that make no instruction become `.emitbyte`; other damage is an error.
pub fn disassemble(image: &Image) -> Result<String> {
    let mut listing = Listing::new(image);
    listing.manifest()?;
    listing.classes()?;
    listing.data()?;
    Ok(listing.finish())
}

/// Spells parts of one image, for traces, listings and messages. Making one costs nothing.
#[derive(Clone, Copy, Debug)]
pub struct Disassembler<'a> {
    image: &'a Image,
}

impl<'a> Disassembler<'a> {
    pub fn new(image: &'a Image) -> Self {
        Disassembler { image }
    }

    /// Such as `call int32 Program::Sum(int32, int32)` or `br.s IL_0010`. A token that names nothing shows as a number.
    pub fn instruction(&self, instruction: &Instruction) -> String {
        Speller::new(self.image).instruction(instruction, code::label).unwrap_or_else(|_| match instruction.operand {
            cilvm_metadata::Operand::Token(token) => format!("{} mdtoken({token})", instruction.opcode),
            _ => instruction.opcode.to_string(),
        })
    }

    /// A type, field or method as an operand spells it.
    pub fn token(&self, token: Token) -> Result<String> {
        Speller::new(self.image).entity(token).map(|(_, text)| text)
    }

    pub fn type_signature(&self, signature: &TypeSig) -> Result<String> {
        Speller::new(self.image).type_signature(signature)
    }
}
