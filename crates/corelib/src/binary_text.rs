//! Bytes as text: `Convert`'s Base64 and hexadecimal, and the formats of a `Guid`.

use base64::Engine;
use base64::engine::{GeneralPurpose, general_purpose};
use cilvm_runtime::{Ptr, Ref, Span};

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

/// In the template of a `Guid`'s format, the place of a hexadecimal digit.
const DIGIT: u16 = b'#' as u16;

fn fill_template(template: &[u16], mut value: u128) -> Vec<u16> {
    let mut next_digit = || {
        value = value.rotate_left(4);
        u16::from(b"0123456789abcdef"[value as usize & 15])
    };
    template.iter().map(|&shape| if shape == DIGIT { next_digit() } else { shape }).collect()
}

fn match_template(template: &[u16], text: &[u16]) -> Option<u128> {
    (template.len() == text.len()).then_some(())?;
    template.iter().zip(text).try_fold(0, |value: u128, (&shape, &unit)| {
        let character = char::from_u32(unit.into())?.to_ascii_lowercase();
        match shape {
            DIGIT => Some(value << 4 | u128::from(character.to_digit(16)?)),
            _ => (character as u16 == shape).then_some(value),
        }
    })
}

cilvm_runtime::natives! {
    "System.Guid" {
        fn FillTemplate(vm, template: Ref, high: u64, low: u64) -> Ref {
            let text = fill_template(vm.string(template)?, u128::from(high) << 64 | u128::from(low));
            vm.new_string(&text)
        }

        fn MatchTemplate(vm, template: Ref, text: Span<u16>, high: Ptr<u64>, low: Ptr<u64>) -> bool {
            let Some(value) = match_template(vm.string(template)?, vm.slice(text)?) else { return Ok(false) };
            vm.write(high, (value >> 64) as u64)?;
            vm.write(low, value as u64)?;
            Ok(true)
        }
    }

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
