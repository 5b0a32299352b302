//! Any text is assembled or refused, and the image that it becomes can be read.

#![no_main]

use cilvm_asm::{Options, Source, assemble};
use cilvm_metadata::Image;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let sources = [Source { name: "fuzz.il".into(), bytes: bytes.into() }];
    match assemble(&sources, &Options { lenient: bytes.len().is_multiple_of(2), ..Options::default() }) {
        Ok(assembled) => drop(Image::parse(assembled.image).expect("the assembler's image is well formed")),
        Err(rejected) => assert!(!rejected.to_string().is_empty()),
    }
});
