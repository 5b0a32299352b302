//! Bytes as text: `Convert`'s Base64 and hexadecimal, and the formats of a `Guid`.

use base64::Engine;
use base64::engine::{GeneralPurpose, general_purpose};
use cilvm_runtime::{ExceptionKind, Ptr, Raise, Ref, Span, Store};

use crate::pieces::{self, CONVERTING, PIECE};

/// .NET does not mind stray bits in the last character.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::STANDARD, general_purpose::PAD.with_decode_allow_trailing_bits(true));

/// The bytes that fill a line of 76 characters.
const BYTES_PER_LINE: usize = 57;

/// Longer than the template of any format.
const LONGEST_TEMPLATE: usize = 256;

/// How far decoding has come: where it stands in the text, and the characters that it has read and not decoded.
#[derive(Default)]
struct Base64Cursor {
    at: usize,
    letters: Vec<u8>,
}

/// Decodes the next piece, and says whether there are more.
fn decode_base64(vm: &Store, text: &[u16], cursor: &mut Base64Cursor, bytes: &mut Vec<u8>) -> Result<bool, Raise> {
    let piece = &text[cursor.at..text.len().min(cursor.at + PIECE)];
    vm.meter().afford_ticks(piece.len() as u64 * CONVERTING)?;
    cursor.at += piece.len();
    let letters = piece.iter().map(|&unit| unit.min(0xFF) as u8);
    cursor.letters.extend(letters.filter(|letter| !matches!(letter, b' ' | b'\t' | b'\r' | b'\n')));
    let has_more = cursor.at < text.len();
    // Only the last group of four may be padded, so one is held back until the end.
    let ready = if has_more { cursor.letters.len().saturating_sub(1) / 4 * 4 } else { cursor.letters.len() };
    let groups = cursor.letters.drain(..ready);
    if has_more && groups.as_slice().ends_with(b"=") || BASE64.decode_vec(groups.as_slice(), bytes).is_err() {
        return Err(ExceptionKind::Format.into());
    }
    Ok(has_more)
}

fn template_of(vm: &Store, template: Ref) -> Result<&[u16], Raise> {
    if vm.length(template)? as usize > LONGEST_TEMPLATE {
        Err(ExceptionKind::Argument.into())
    } else {
        vm.string(template)
    }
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
            let text = fill_template(template_of(vm, template)?, u128::from(high) << 64 | u128::from(low));
            vm.new_string(&text)
        }

        fn MatchTemplate(vm, template: Ref, text: Span<u16>, high: Ptr<u64>, low: Ptr<u64>) -> bool {
            let value = match_template(template_of(vm, template)?, vm.unpaid_slice(text)?);
            let Some(value) = value else { return Ok(false) };
            vm.write(high, (value >> 64) as u64)?;
            vm.write(low, value as u64)?;
            Ok(true)
        }
    }

    "System.Convert" {
        fn EncodeBase64(vm, bytes: Span<u8>, line_breaks: bool) -> Ref {
            let step = PIECE / BYTES_PER_LINE * BYTES_PER_LINE;
            pieces::convert(vm, bytes, step, Store::allocate_string, |bytes, range, text: &mut Vec<u16>| {
                let mut letters = String::new();
                for line in bytes[range.clone()].chunks(if line_breaks { BYTES_PER_LINE } else { step }) {
                    if line_breaks && (range.start > 0 || !letters.is_empty()) {
                        letters += "\r\n";
                    }
                    BASE64.encode_string(line, &mut letters);
                }
                text.extend(letters.bytes().map(u16::from));
            })
        }

        fn DecodeBase64(vm, text: Span<u16>) -> Ref {
            let decoded = pieces::build(vm, Store::allocate_vector::<u8>, |vm, cursor, bytes| {
                decode_base64(vm, vm.unpaid_slice(text)?, cursor, bytes)
            });
            match decoded {
                Err(Raise::New(exception)) if exception.kind == ExceptionKind::Format => Ok(Ref::NULL),
                decoded => decoded,
            }
        }

        fn EncodeHex(vm, bytes: Span<u8>, lowercase: bool, dashes: bool) -> Ref {
            let digits = if lowercase { b"0123456789abcdef" } else { b"0123456789ABCDEF" };
            pieces::convert(vm, bytes, PIECE / 2, Store::allocate_string, |bytes, range, text: &mut Vec<u16>| {
                for at in range {
                    if dashes && at > 0 {
                        text.push(b'-'.into());
                    }
                    text.extend([bytes[at] >> 4, bytes[at] & 15].map(|nibble| u16::from(digits[usize::from(nibble)])));
                }
            })
        }

        fn DecodeHex(vm, text: Span<u16>, bytes: Span<u8>) -> i32 {
            vm.check_range(bytes.address, bytes.size())?;
            let count = bytes.len().min(text.len() / 2);
            for range in pieces::ranges(count) {
                vm.afford(range.len() as u64)?;
                let pairs = vm.slice(text.part(2 * range.start..2 * range.end))?.chunks_exact(2);
                let decoded: Vec<_> = pairs.map_while(decode_hex_pair).collect();
                pieces::write(vm, bytes.part(range.clone()), &decoded)?;
                if decoded.len() < range.len() {
                    return Ok((range.start + decoded.len()) as i32);
                }
            }
            Ok(count as i32)
        }
    }
}
