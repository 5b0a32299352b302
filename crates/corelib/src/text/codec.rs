//! Converts between UTF-16 text and the bytes of each supported encoding.

use std::char::REPLACEMENT_CHARACTER;

use bytemuck::Pod;
use cilvm_runtime::{Ptr, Raise, Ref, Span, Store};

use super::search::first_of;
use crate::pieces::{self, CONVERTING, PIECE};

#[derive(Clone, Copy)]
pub enum Scheme {
    Utf8,
    /// UTF-16 or UTF-32, by the number of bytes in a unit.
    Wide {
        width: usize,
        big_endian: bool,
    },
    /// ASCII or Latin-1, by the largest code point.
    SingleByte {
        last: u8,
    },
}

impl Scheme {
    pub fn from_code_page(code_page: i32) -> Self {
        match code_page {
            1200 | 1201 => Self::Wide { width: 2, big_endian: code_page == 1201 },
            12000 | 12001 => Self::Wide { width: 4, big_endian: code_page == 12001 },
            20127 => Self::SingleByte { last: 0x7F },
            28591 => Self::SingleByte { last: 0xFF },
            _ => Self::Utf8,
        }
    }

    /// Appends to `bytes`. What is invalid is replaced, and `on_fault` is told its start and length.
    pub fn encode(self, text: &[u16], bytes: &mut Vec<u8>, mut on_fault: impl FnMut(usize, usize)) {
        bytes.reserve(text.len() + 1);
        let last = if let Self::SingleByte { last } = self { last.into() } else { char::MAX };
        let mut at = 0;
        while let Some(decoded) = char::decode_utf16(text[at..].iter().copied()).next() {
            if self.extends_ascii() && text[at] < 0x80 {
                let run = first_of(&text[at..], |unit| unit >= 0x80).unwrap_or(text.len() - at);
                bytes.extend(text[at..at + run].iter().map(|&unit| unit as u8));
                at += run;
                continue;
            }
            let letter = decoded.as_ref().copied().unwrap_or(REPLACEMENT_CHARACTER);
            if decoded.is_err() || letter > last {
                on_fault(at, letter.len_utf16());
            }
            self.encode_char(letter, bytes);
            at += letter.len_utf16();
        }
    }

    /// Whether each character of ASCII is its own byte, so that a run of them can be copied.
    fn extends_ascii(self) -> bool {
        !matches!(self, Self::Wide { .. })
    }

    fn encode_char(self, letter: char, bytes: &mut Vec<u8>) {
        match self {
            Self::Utf8 => bytes.extend(letter.encode_utf8(&mut [0; 4]).bytes()),
            Self::Wide { width: 2, big_endian } => {
                for unit in letter.encode_utf16(&mut [0; 2]) {
                    bytes.extend(if big_endian { unit.to_be_bytes() } else { unit.to_le_bytes() });
                }
            }
            Self::Wide { big_endian: true, .. } => bytes.extend(u32::from(letter).to_be_bytes()),
            Self::Wide { .. } => bytes.extend(u32::from(letter).to_le_bytes()),
            Self::SingleByte { last } if letter <= char::from(last) => bytes.push(letter as u8),
            Self::SingleByte { .. } => bytes.extend(std::iter::repeat_n(b'?', letter.len_utf16())),
        }
    }

    /// Gives the number of bytes consumed: unless `flush` is set, an unfinished sequence at the end is left.
    fn decode(self, bytes: &[u8], flush: bool, units: &mut Vec<u16>, mut on_fault: impl FnMut(usize, usize)) -> usize {
        units.reserve(bytes.len());
        let mut at = 0;
        while at < bytes.len() {
            if self.extends_ascii() && bytes[at].is_ascii() {
                let run = first_of(&bytes[at..], |byte| !byte.is_ascii()).unwrap_or(bytes.len() - at);
                units.extend(bytes[at..at + run].iter().map(|&byte| u16::from(byte)));
                at += run;
                continue;
            }
            let (letter, length) = match self.decode_char(&bytes[at..]) {
                Some(decoded) => decoded,
                None if flush => (None, bytes.len() - at),
                None => break,
            };
            let letter = letter.unwrap_or_else(|| {
                on_fault(at, length);
                if matches!(self, Self::SingleByte { .. }) { '?' } else { REPLACEMENT_CHARACTER }
            });
            match u16::try_from(letter) {
                Ok(unit) => units.push(unit),
                Err(_) => units.extend_from_slice(letter.encode_utf16(&mut [0; 2])),
            }
            at += length;
        }
        at
    }

    /// The first character, unless it is invalid, and its length. `None` if the bytes end before it does. In UTF-8
    /// it is not one of ASCII.
    #[inline]
    fn decode_char(self, bytes: &[u8]) -> Option<(Option<char>, usize)> {
        let first = *bytes.first()?;
        match self {
            Self::SingleByte { last } => Some(((first <= last).then_some(first.into()), 1)),
            Self::Utf8 => {
                let sequence = &bytes[..bytes.len().min(first.leading_ones() as usize)];
                match str::from_utf8(sequence) {
                    Ok(text) => Some((text.chars().next(), sequence.len())),
                    Err(error) => Some((None, error.error_len()?)),
                }
            }
            Self::Wide { width, big_endian } => {
                let unit = |index: usize| {
                    let part = bytes.get(index * width..(index + 1) * width)?.iter();
                    let shift_in = |value: u32, &byte: &u8| value << 8 | u32::from(byte);
                    Some(if big_endian { part.fold(0, shift_in) } else { part.rfold(0, shift_in) })
                };
                match unit(0)? {
                    high @ 0xD800..0xDC00 if width == 2 => {
                        let letter = char::decode_utf16([high as u16, unit(1)? as u16]).next()?.ok();
                        Some((letter, if letter.is_some() { 4 } else { 2 }))
                    }
                    code_point => Some((char::from_u32(code_point), width)),
                }
            }
        }
    }
}

/// A piece of the input to a conversion.
struct Piece<'a, T> {
    items: &'a [T],
    start: usize,
    is_last: bool,
}

impl<T> Piece<'_, T> {
    /// A fault in the piece, as its start in the whole input and its length.
    fn fault(&self, start: usize, length: usize) -> [i32; 2] {
        [(self.start + start) as i32, length as i32]
    }
}

impl Piece<'_, u16> {
    /// Without the first half of a pair that the next piece completes.
    fn whole_letters(&self) -> &[u16] {
        match self.items {
            [whole @ .., 0xD800..0xDC00] if !self.is_last => whole,
            all => all,
        }
    }
}

/// The object that `convert` fills. It says how much of each piece it has consumed, and the next starts after that.
#[inline]
fn transcode<From: Pod, To: Pod>(
    vm: &mut Store,
    input: Span<From>,
    allocate: fn(&mut Store, usize) -> Result<Ref, Raise>,
    mut convert: impl FnMut(Piece<From>, &mut Vec<To>) -> usize,
) -> Result<Ref, Raise> {
    pieces::build(vm, allocate, |vm, start: &mut usize, output| {
        let end = input.len().min(*start + PIECE);
        let items = &vm.unpaid_slice(input)?[*start..end];
        vm.meter().afford_ticks(items.len() as u64 * CONVERTING)?;
        let is_last = end == input.len();
        *start += convert(Piece { items, start: *start, is_last }, output);
        Ok(!is_last)
    })
}

cilvm_runtime::natives! {
    "System.Text.TextCodec" {
        fn EncodeReplacing(vm, code_page: i32, text: Span<u16>) -> Ref {
            transcode(vm, text, Store::allocate_vector::<u8>, |piece, bytes| {
                Scheme::from_code_page(code_page).encode(piece.whole_letters(), bytes, |_, _| {});
                piece.whole_letters().len()
            })
        }

        fn DecodeReplacing(vm, code_page: i32, bytes: Span<u8>, flush: bool, consumed: Ptr<i32>) -> Ref {
            let mut end = 0;
            let text = transcode(vm, bytes, Store::allocate_string, |piece, units| {
                let scheme = Scheme::from_code_page(code_page);
                let length = scheme.decode(piece.items, flush && piece.is_last, units, |_, _| {});
                end = piece.start + length;
                length
            })?;
            vm.write(consumed, end as i32)?;
            Ok(text)
        }

        fn FaultsOfText(vm, code_page: i32, text: Span<u16>) -> Ref {
            transcode(vm, text, Store::allocate_vector::<i32>, |piece, faults: &mut Vec<i32>| {
                let note = |start, length| faults.extend(piece.fault(start, length));
                Scheme::from_code_page(code_page).encode(piece.whole_letters(), &mut Vec::new(), note);
                piece.whole_letters().len()
            })
        }

        fn FaultsOfBytes(vm, code_page: i32, bytes: Span<u8>, flush: bool) -> Ref {
            transcode(vm, bytes, Store::allocate_vector::<i32>, |piece, faults: &mut Vec<i32>| {
                let note = |start, length| faults.extend(piece.fault(start, length));
                Scheme::from_code_page(code_page).decode(piece.items, flush && piece.is_last, &mut Vec::new(), note)
            })
        }
    }
}
