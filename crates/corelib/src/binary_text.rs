//! `Convert`'s Base64 and hexadecimal.

use base64::Engine;
use base64::engine::{GeneralPurpose, general_purpose};
use cilvm_runtime::{Ref, Span};

/// .NET does not mind stray bits in the last character.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::STANDARD, general_purpose::PAD.with_decode_allow_trailing_bits(true));

/// The bytes that fill a line of 76 characters.
const BYTES_PER_LINE: usize = 57;

fn decode_base64(text: &[u16]) -> Option<Vec<u8>> {
    let mut text = String::from_utf16_lossy(text);
    text.retain(|c| !matches!(c, ' ' | '\t' | '\r' | '\n'));
    BASE64.decode(text).ok()
}

fn decode_hex_pair(pair: &[u16]) -> Option<u8> {
    pair.iter().try_fold(0, |byte, &unit| Some(byte << 4 | char::from_u32(unit.into())?.to_digit(16)? as u8))
}

cilvm_runtime::natives! {
    "System.Convert" {
        fn EncodeBase64(vm, bytes: Span<u8>, line_breaks: bool) -> Ref {
            vm.check_size(bytes.len() * 3)?;
            let mut text = String::new();
            for line in vm.slice(bytes)?.chunks(if line_breaks { BYTES_PER_LINE } else { usize::MAX }) {
                if !text.is_empty() {
                    text += "\r\n";
                }
                BASE64.encode_string(line, &mut text);
            }
            vm.new_string_from(&text)
        }

        fn DecodeBase64(vm, text: Span<u16>) -> Ref {
            decode_base64(vm.slice(text)?).map_or(Ok(Ref::NULL), |bytes| vm.new_array(&bytes))
        }

        fn EncodeHex(vm, bytes: Span<u8>, lowercase: bool, dashes: bool) -> Ref {
            vm.check_size(bytes.len() * if dashes { 6 } else { 4 })?;
            let digits = if lowercase { b"0123456789abcdef" } else { b"0123456789ABCDEF" };
            let mut text = Vec::new();
            for &byte in vm.slice(bytes)? {
                if dashes && !text.is_empty() {
                    text.push(b'-'.into());
                }
                text.extend([byte >> 4, byte & 15].map(|nibble| u16::from(digits[usize::from(nibble)])));
            }
            vm.new_string(&text)
        }

        fn DecodeHex(vm, text: Span<u16>, bytes: Span<u8>) -> i32 {
            let decoded: Vec<_> = vm.slice(text)?.chunks_exact(2).take(bytes.len()).map_while(decode_hex_pair).collect();
            vm.slice_mut(bytes)?[..decoded.len()].copy_from_slice(&decoded);
            Ok(decoded.len() as i32)
        }
    }
}
