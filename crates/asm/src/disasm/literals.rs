//! Spells names, strings, numbers and bytes so that the lexer reads the same value back.

use crate::words::{self, Word};
use cilvm_metadata::{ConstantRow, Primitive};
use std::fmt::Write;

/// Words that this assembler takes as names, but that others reserve.
const RESERVED_ELSEWHERE: &str = "alignment algorithm any array bestfit blob blob_object bstr byvalstr callconv \
    callmostderived carray cf charmaperror clsid constraint currency custom date decimal error false filetime fixed \
    flags fromunmanaged hresult idispatch iidparam init int iunknown lpstr lpstruct lptstr lpvoid lpwstr null \
    objectref off on pinvokeimpl property record retainappdomain safearray storage stored_object stream \
    streamed_object struct syschar sysstring tbstr tls true uint unsigned userdefined variant vector";

fn is_keyword(name: &str) -> bool {
    use words::*;
    let lists = [CLASS, ACCESS, FIELD, METHOD, IMPLEMENTATION, CONVENTION, PARAM, PINVOKE, ASSEMBLY, FILE];
    name.starts_with(|first: char| first.is_ascii_lowercase())
        && (crate::syntax::is_reserved(name)
            || lists.iter().copied().flatten().any(|word| word.text == name)
            || SECURITY_ACTIONS.contains(&name)
            || RESERVED_ELSEWHERE.split(' ').any(|word| word == name))
}

pub fn name(name: &str) -> String {
    let is_plain = |part: &str| {
        part.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
            && part.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_$@`".contains(&byte))
    };
    if name.split('.').all(is_plain) && !is_keyword(name) { name.to_owned() } else { quoted(name, '\'') }
}

pub fn qualified(namespace: &str, simple: &str) -> String {
    if namespace.is_empty() { name(simple) } else { name(&format!("{namespace}.{simple}")) }
}

pub fn quoted(text: &str, quote: char) -> String {
    // Invisible characters, and those that reorder a line, are escaped so that the text reads as it assembles.
    let is_invisible =
        |c| matches!(c, '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}');
    let mut out = String::from(quote);
    for character in text.chars() {
        match character {
            '\n' => out.push_str("\\n"),
            '\r' => out.push_str("\\r"),
            '\t' => out.push_str("\\t"),
            _ if character == quote || character == '\\' => out.extend(['\\', character]),
            _ if character.is_control() || is_invisible(character) => {
                character.encode_utf8(&mut [0; 4]).bytes().for_each(|byte| _ = write!(out, "\\{byte:03o}"));
            }
            _ => out.push(character),
        }
    }
    out.push(quote);
    out
}

/// A string, or its bytes if it is not valid UTF-16.
pub fn utf16(bytes: &[u8]) -> String {
    match encoding_rs::UTF_16LE.decode_without_bom_handling_and_without_replacement(bytes) {
        Some(text) => quoted(&text, '"'),
        None => format!("bytearray ({})", hex(bytes)),
    }
}

pub fn hex(bytes: &[u8]) -> String {
    let digit = |value: u8| char::from(b"0123456789ABCDEF"[usize::from(value)]);
    bytes.iter().flat_map(|byte| [' ', digit(byte >> 4), digit(byte & 15)]).skip(1).collect()
}

/// `None` where decimal text would not give the same bits back. The assembler reads every float as a `float64`.
pub fn decimal32(value: f32) -> Option<String> {
    Some(format!("{value:?}"))
        .filter(|text| value.is_finite() && text.parse().is_ok_and(|wide: f64| wide as f32 == value))
}

pub fn decimal64(value: f64) -> Option<String> {
    value.is_finite().then(|| format!("{value:?}"))
}

/// ` = value`, or nothing.
pub fn default(constant: Option<ConstantRow>) -> String {
    let Some(ConstantRow { element_type, value, .. }) = constant else { return String::new() };
    let Some(primitive) = Primitive::from_code(element_type as u8) else { return " = nullref".to_owned() };
    let Some(size) = primitive.size() else { return format!(" = {}", utf16(value)) };
    let bits = value.iter().take(size).rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
    let unused = 64 - 8 * size;
    let text = match primitive {
        Primitive::Bool if bits < 2 => Some((bits == 1).to_string()),
        Primitive::R4 => decimal32(f32::from_bits(bits as u32)),
        Primitive::R8 => decimal64(f64::from_bits(bits)),
        Primitive::I1 | Primitive::I2 | Primitive::I4 | Primitive::I8 => {
            Some(((bits << unused) as i64 >> unused).to_string())
        }
        Primitive::Char => None,
        _ => Some(bits.to_string()),
    };
    format!(" = {}({})", primitive.keyword(), text.unwrap_or_else(|| format!("{bits:#06X}")))
}

/// The words for flags, each followed by a space.
pub fn flags(list: &[Word], bits: impl Into<u32>) -> String {
    words::spell(list, bits.into()).flat_map(|word| [word, " "]).collect()
}

pub fn native_type(bytes: &[u8]) -> String {
    match *bytes {
        [code] if let Some(name) = words::NATIVE_TYPES.get(usize::from(code)).filter(|name| !name.is_empty()) => {
            format!("marshal({name})")
        }
        _ => format!("marshal({{ {} }})", hex(bytes)),
    }
}
