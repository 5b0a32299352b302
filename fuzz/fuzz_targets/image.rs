//! Any bytes are read and disassembled, or refused.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(image) = cilvm_metadata::Image::parse(bytes.to_vec()) {
        _ = cilvm_asm::disassemble(&image);
    }
});
