//! Encodes the native type in `marshal(...)` (II.23.4).

use super::Emitter;
use crate::syntax::ast::Atom::{self, Bytes, Integer, Text, Word};
use crate::{Code, Span, words};
use cilvm_metadata::{FieldMarshalRow, Put, Token};

const POINTER: u8 = 0x10;
const FIXED_STRING: u8 = 0x17;
const SAFE_ARRAY: u8 = 0x1D;
const FIXED_ARRAY: u8 = 0x1E;
const ARRAY: u8 = 0x2A;
const CUSTOM: u8 = 0x2C;
const UNSPECIFIED: u8 = 0x50;

/// No native type has more parts; the bound keeps the recursion below shallow.
const MAX_ATOMS: usize = 64;

impl Emitter<'_, '_> {
    pub(super) fn marshal(&mut self, parent: Token, atoms: &[Atom], span: Span) {
        match (atoms.len() <= MAX_ATOMS).then(|| native_type(atoms)).flatten() {
            Some(native_type) => _ = self.builder.add(FieldMarshalRow { parent, native_type: &native_type }),
            None => {
                let error = Code::BadValue.at(span, "this is not a native type");
                let first = if let [Word(first), ..] = atoms { first } else { "" };
                self.reporter.error(error.suggest(first, words::NATIVE_TYPES.iter().copied()));
            }
        }
    }
}

fn with_numbers(mut bytes: Vec<u8>, numbers: &[i64]) -> Option<Vec<u8>> {
    for &number in numbers {
        bytes.put_compressed(number.try_into().ok()?);
    }
    Some(bytes)
}

fn with_texts(mut bytes: Vec<u8>, texts: &[&str]) -> Vec<u8> {
    texts.iter().for_each(|text| bytes.put_blob(text.as_bytes()));
    bytes
}

/// The numbers are the index of the parameter that holds the size, a fixed size, and whether the index counts.
fn array(element: &[Atom], numbers: &[i64]) -> Option<Vec<u8>> {
    let element = if element.is_empty() { vec![UNSPECIFIED] } else { native_type(element)? };
    with_numbers([&[ARRAY], &element[..]].concat(), numbers)
}

fn native_type(atoms: &[Atom]) -> Option<Vec<u8>> {
    let simple = |name: &str| Some(vec![words::number(words::NATIVE_TYPES, name)? as u8]);
    match *atoms {
        [] => Some(Vec::new()),
        [Bytes(bytes)] => Some(bytes.to_vec()),
        [Word("custom"), Text(class), Word(","), Text(cookie)] => {
            Some(with_texts(vec![CUSTOM], &["", "", class, cookie]))
        }
        [Word("custom"), Text(guid), _, Text(native), _, Text(class), _, Text(cookie)] => {
            Some(with_texts(vec![CUSTOM], &[guid, native, class, cookie]))
        }
        [Word("fixed"), Word("sysstring"), Word("["), Integer(size), Word("]")] => {
            with_numbers(vec![FIXED_STRING], &[size])
        }
        [Word("fixed"), Word("array"), Word("["), Integer(size), Word("]"), ref element @ ..] => {
            Some([with_numbers(vec![FIXED_ARRAY], &[size])?, native_type(element)?].concat())
        }
        [Word("safearray"), ref element @ .., Word(","), Text(class)] => {
            Some(with_texts(with_numbers(vec![SAFE_ARRAY], &[variant_type(element)?.into()])?, &[class]))
        }
        [Word("safearray"), ref element @ ..] => with_numbers(vec![SAFE_ARRAY], &[variant_type(element)?.into(), 0]),
        [ref element @ .., Word("*")] => Some([vec![POINTER], native_type(element)?].concat()),
        [ref element @ .., Word("["), Word("]")] => array(element, &[]),
        [ref element @ .., Word("["), Integer(size), Word("]")] => array(element, &[0, size, 0]),
        [ref element @ .., Word("["), Word("+"), Integer(param), Word("]")] => array(element, &[param]),
        [ref element @ .., Word("["), Integer(size), Word("+"), Integer(param), Word("]")] => {
            array(element, &[param, size, 1])
        }
        [Word(name), Word("iidparam"), Word("="), Integer(param)] => with_numbers(simple(name)?, &[param]),
        [Word(first), Word(second)] => simple(&format!("{first} {second}")),
        [Word(name)] => simple(name),
        _ => None,
    }
}

fn variant_type(atoms: &[Atom]) -> Option<u32> {
    let [low, high] = words::VARIANT_TYPES;
    match *atoms {
        [] => Some(0),
        [ref element @ .., Word("vector")] => Some(variant_type(element)? | 0x1000),
        [ref element @ .., Word("["), Word("]")] => Some(variant_type(element)? | 0x2000),
        [ref element @ .., Word("&")] => Some(variant_type(element)? | 0x4000),
        [Word(name)] => words::number(low, name).or(words::number(high, name).map(|index| index + 64)),
        _ => None,
    }
}
