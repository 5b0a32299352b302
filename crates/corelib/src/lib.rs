//! The class library: the image compiled from `managed/`, and the natives that it declares.
//!
//! `README.md` states what the library and the VM expect of each other.

#![forbid(unsafe_code)]

mod binary_text;
mod collections;
mod compression;
mod crypto;
mod files;
mod globalization;
mod lifetime;
mod math;
mod number;
mod objects;
mod pieces;
mod reflection;
mod regex;
mod text;
mod threads;

use cilvm_runtime::{NativeTable, Natives};
use std::sync::LazyLock;

/// The assembly that every framework assembly name resolves to.
#[cfg(not(feature = "live-image"))]
pub fn image() -> &'static [u8] {
    include_bytes!("../corelib.dll")
}

/// The image as it is in the checkout now, so that a change to the C# needs no Rust build.
#[cfg(feature = "live-image")]
pub fn image() -> &'static [u8] {
    const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/corelib.dll");
    static IMAGE: std::sync::OnceLock<Vec<u8>> = std::sync::OnceLock::new();
    IMAGE.get_or_init(|| std::fs::read(PATH).expect("the checkout that this was built in has the image"))
}

/// Every native that the image declares, numbered.
pub fn natives() -> &'static Natives {
    static NUMBERED: LazyLock<Natives> = LazyLock::new(|| Natives::new(NATIVES));
    &NUMBERED
}

/// The same, by type.
pub const NATIVES: &[NativeTable] = &[
    binary_text::NATIVES,
    collections::buckets::NATIVES,
    collections::ordering::NATIVES,
    collections::primes::NATIVES,
    collections::search::NATIVES,
    compression::NATIVES,
    crypto::ciphers::NATIVES,
    crypto::entropy::NATIVES,
    crypto::hashes::NATIVES,
    files::NATIVES,
    globalization::natives::NATIVES,
    lifetime::NATIVES,
    math::NATIVES,
    number::natives::NATIVES,
    number::utf8::NATIVES,
    objects::NATIVES,
    reflection::assemblies::NATIVES,
    reflection::bodies::NATIVES,
    reflection::generated::NATIVES,
    reflection::members::NATIVES,
    reflection::published::NATIVES,
    reflection::rows::NATIVES,
    reflection::signatures::NATIVES,
    reflection::traces::NATIVES,
    reflection::types::NATIVES,
    regex::NATIVES,
    text::builder::NATIVES,
    text::codec::NATIVES,
    text::io::NATIVES,
    text::spans::NATIVES,
    text::strings::NATIVES,
    threads::NATIVES,
];

/// What a native throws when its cargo feature was left out.
#[cfg(not(all(feature = "ciphers", feature = "compression")))]
fn built_without(feature: &str) -> cilvm_runtime::Raise {
    let message = format!("This cilvm was built without its `{feature}` feature.");
    cilvm_runtime::Raise::new(cilvm_runtime::ExceptionKind::PlatformNotSupported, message)
}
