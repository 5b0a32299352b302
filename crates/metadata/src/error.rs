//! What can be wrong with an image.

use crate::Token;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("the file is not a .NET assembly")]
    NotAnImage,
    #[error("the file is a native {0} executable, which holds machine code and no CIL")]
    NativeExecutable(&'static str),
    #[error("the image is damaged: its data ends too soon")]
    Truncated,
    #[error("the image is damaged: {0}")]
    Malformed(&'static str),
    #[error("the image uses {0}, which is not supported")]
    Unsupported(&'static str),
    #[error("token {0} does not name a row of the expected table")]
    BadToken(Token),
    #[error("a signature nests more than {} types deep", crate::MAX_SIGNATURE_DEPTH)]
    SignatureTooDeep,
    #[error("unknown opcode {encoding:#04x} at IL_{offset:04x}")]
    UnknownOpcode { offset: u32, encoding: u16 },
    #[error("the instruction at IL_{offset:04x} runs past the end of the method")]
    TruncatedInstruction { offset: u32 },
    #[error("the instruction at IL_{offset:04x} has an invalid token")]
    BadOperand { offset: u32 },
    #[error("the image would hold more {0} than the format allows")]
    TooLarge(&'static str),
    #[error("token {0} is of a table that cannot be used there")]
    MisplacedToken(Token),
}
