//! Numbers: formatting, parsing, conversion, and the arithmetic of `decimal` and `BigInteger`.
//!
//! Every type goes through the same few natives, which see a number as a [`value::Kind`] and its bytes.

mod big_integer;
mod conversion;
mod custom_format;
mod decimal;
mod digits;
mod error;
mod formatted;
mod half;
mod long_arithmetic;
pub mod natives;
mod parse;
mod radix;
mod standard_format;
mod symbols;
#[cfg(test)]
mod tests;
pub mod utf8;
mod value;
