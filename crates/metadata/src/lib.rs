//! The CIL opcode table, and reading and writing of ECMA-335 images.
//!
//! Reading is lazy and zero-copy, and returns an [`Error`] for any bytes that make no sense. Section numbers such as
//! II.22 refer to ECMA-335, sixth edition.

#![forbid(unsafe_code)]

mod body;
mod error;
mod fingerprint;
mod flags;
mod image;
mod instruction;
mod lookup;
mod opcode;
mod pe;
mod reader;
mod signature;
mod tables;
mod token;
mod value;
mod writer;

pub use body::{ClauseKind, ExceptionClause, MethodBody};
pub use error::{Error, Result};
pub use flags::*;
pub use image::Image;
pub use instruction::{Instruction, Instructions, Operand, USER_STRING_TAG};
pub use opcode::{Flow, Opcode, OperandKind};
pub use reader::Reader;
pub use signature::*;
pub use tables::*;
pub use token::{CodedIndex, Token};
pub use value::Value;
pub use writer::{ImageBuilder, ImageKind, Put, image_from_records, set_max_stack};
