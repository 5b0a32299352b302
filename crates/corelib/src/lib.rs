//! The class library: the image compiled from `managed/`, and the natives that it declares.
//!
//! `README.md` states what the library and the VM expect of each other.

#![forbid(unsafe_code)]

/// The assembly that every framework assembly name resolves to.
pub static IMAGE: &[u8] = &[];
