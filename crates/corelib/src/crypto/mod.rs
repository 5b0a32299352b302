//! The natives of `System.Security.Cryptography`.
//!
//! A hash in progress is a native state, which a fork copies. Ciphers keep no state on this side.

pub mod ciphers;
pub mod entropy;
pub mod hashes;
