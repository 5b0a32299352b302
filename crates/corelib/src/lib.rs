//! The class library: the image compiled from `managed/`, and the natives that it declares.
//!
//! `README.md` states what the library and the VM expect of each other.

#![forbid(unsafe_code)]

mod binary_text;
mod collections;
mod digest;
mod lifetime;
mod math;
mod number;
mod objects;
mod reflection;
mod text;

use cilvm_runtime::NativeTable;

/// The assembly that every framework assembly name resolves to.
pub static IMAGE: &[u8] = include_bytes!("../corelib.dll");

/// Every native that the image declares.
pub const NATIVES: &[NativeTable] = &[
    binary_text::NATIVES,
    collections::ordering::NATIVES,
    collections::primes::NATIVES,
    collections::search::NATIVES,
    digest::NATIVES,
    lifetime::NATIVES,
    math::NATIVES,
    number::natives::NATIVES,
    objects::NATIVES,
    reflection::members::NATIVES,
    reflection::rows::NATIVES,
    reflection::types::NATIVES,
    text::builder::NATIVES,
    text::io::NATIVES,
    text::spans::NATIVES,
    text::strings::NATIVES,
];
