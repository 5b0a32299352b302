//! What can go wrong with a number, in .NET's words.

use cilvm_runtime::{ExceptionKind, Raise, Stop};
use thiserror::Error;

use super::big_integer::MAX_BITS;
use super::value::Kind;

#[derive(Debug, Error, PartialEq)]
pub enum NumberError {
    #[error("Format specifier was invalid.")]
    BadSpecifier,
    #[error("The input string '{0}' was not in a correct format.")]
    BadText(String),
    #[error("{0}")]
    Format(&'static str),
    #[error("Value was either too large or too small for {}.", .0.noun())]
    OutOfRange(Kind),
    #[error("Arithmetic operation resulted in an overflow.")]
    Overflow,
    #[error("{0}")]
    Unrepresentable(&'static str),
    #[error("The value is too large: a BigInteger holds at most {MAX_BITS} bits.")]
    TooManyBits,
    #[error("Attempted to divide by zero.")]
    DivideByZero,
    #[error("{0}")]
    Style(&'static str),
    #[error("{0}")]
    Argument(&'static str),
    #[error("{0} is longer than cilvm allows.")]
    TooLong(&'static str),
    /// A limit has been reached.
    #[error("{0:?}")]
    Raised(Raise),
    #[error("Index was out of range. Must be non-negative and less than the size of the collection.")]
    NoText,
    /// Arguments that the library's own C# never passes.
    #[error("Value does not fall within the expected range.")]
    Malformed,
}

pub type Result<T> = std::result::Result<T, NumberError>;

impl From<Stop> for NumberError {
    fn from(stop: Stop) -> Self {
        NumberError::Raised(stop.into())
    }
}

impl From<NumberError> for Raise {
    fn from(error: NumberError) -> Self {
        use NumberError::*;
        let kind = match error {
            BadSpecifier | BadText(_) | Format(_) => ExceptionKind::Format,
            OutOfRange(_) | Overflow | Unrepresentable(_) | TooManyBits | TooLong(_) => ExceptionKind::Overflow,
            DivideByZero => ExceptionKind::DivideByZero,
            Argument(_) | Malformed => ExceptionKind::Argument,
            Raised(raise) => return raise,
            // .NET passes this message where the name of the parameter should go.
            NoText => return Raise::about(ExceptionKind::ArgumentOutOfRange, &error.to_string(), None),
            Style(message) => return Raise::about(ExceptionKind::Argument, "style", Some(message)),
        };
        Raise::new(kind, error.to_string())
    }
}
