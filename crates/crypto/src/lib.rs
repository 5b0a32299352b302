//! RustCrypto's hashes and ciphers, chosen at run time.
//!
//! Those crates choose an algorithm by its type, and a guest chooses one by a number. This crate instantiates each
//! once, behind plain functions that check every length. Nothing here knows of the VM.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(feature = "ciphers")]
pub mod authenticated;
#[cfg(feature = "ciphers")]
pub mod block;
pub mod hash;

/// A key, a nonce, a tag or the data has a length that the algorithm does not take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a length is not valid for this algorithm")]
pub struct InvalidLength;
