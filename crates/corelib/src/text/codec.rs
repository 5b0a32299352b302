//! Converts between UTF-16 text and the bytes of each supported encoding.

use std::char::REPLACEMENT_CHARACTER;

use cilvm_runtime::{Call, Ptr, Raise, Ref, Span};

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

    /// What is invalid is replaced, and `on_fault` is told its start and length.
    pub fn encode(self, text: &[u16], mut on_fault: impl FnMut(usize, usize)) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(text.len() + 1);
        let last = if let Self::SingleByte { last } = self { last.into() } else { char::MAX };
        let mut at = 0;
        for decoded in char::decode_utf16(text.iter().copied()) {
            let letter = decoded.as_ref().copied().unwrap_or(REPLACEMENT_CHARACTER);
            if decoded.is_err() || letter > last {
                on_fault(at, letter.len_utf16());
            }
            self.encode_char(letter, &mut bytes);
            at += letter.len_utf16();
        }
        bytes
    }

    fn encode_char(self, letter: char, bytes: &mut Vec<u8>) {
        match self {
            Self::Utf8 if letter.is_ascii() => bytes.push(letter as u8),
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

    /// Also gives the number of bytes consumed: unless `flush` is set, an unfinished sequence at the end is left.
    fn decode(self, bytes: &[u8], flush: bool, mut on_fault: impl FnMut(usize, usize)) -> (Vec<u16>, usize) {
        let mut units = Vec::with_capacity(bytes.len());
        let mut at = 0;
        while at < bytes.len() {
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
        (units, at)
    }

    /// The first character, unless it is invalid, and its length. `None` if the bytes end before it does.
    #[inline]
    fn decode_char(self, bytes: &[u8]) -> Option<(Option<char>, usize)> {
        let first = *bytes.first()?;
        match self {
            Self::SingleByte { last } => Some(((first <= last).then_some(first.into()), 1)),
            Self::Utf8 if first.is_ascii() => Some((Some(first.into()), 1)),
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

/// The start and the length of each fault that a conversion meets. They are counted first, since they can take more
/// room than the input.
fn list_faults(vm: &Call, convert: impl Fn(&mut dyn FnMut(usize, usize))) -> Result<Vec<i32>, Raise> {
    let mut size = 0;
    convert(&mut |_, _| size += size_of::<[i32; 2]>());
    vm.check_size(size)?;
    let mut faults = Vec::new();
    if size > 0 {
        convert(&mut |start, length| faults.extend([start as i32, length as i32]));
    }
    Ok(faults)
}

cilvm_runtime::natives! {
    "System.Text.TextCodec" {
        fn EncodeReplacing(vm, code_page: i32, text: Span<u16>) -> Ref {
            let bytes = Scheme::from_code_page(code_page).encode(vm.slice(text)?, |_, _| {});
            vm.new_array(&bytes)
        }

        fn DecodeReplacing(vm, code_page: i32, bytes: Span<u8>, flush: bool, consumed: Ptr<i32>) -> Ref {
            let (text, length) = Scheme::from_code_page(code_page).decode(vm.slice(bytes)?, flush, |_, _| {});
            vm.write(consumed, length as i32)?;
            vm.new_string(&text)
        }

        fn FaultsOfText(vm, code_page: i32, text: Span<u16>) -> Ref {
            let text = vm.slice(text)?;
            let faults = list_faults(vm, |note| _ = Scheme::from_code_page(code_page).encode(text, note))?;
            vm.new_array(&faults)
        }

        fn FaultsOfBytes(vm, code_page: i32, bytes: Span<u8>, flush: bool) -> Ref {
            let bytes = vm.slice(bytes)?;
            let faults = list_faults(vm, |note| _ = Scheme::from_code_page(code_page).decode(bytes, flush, note))?;
            vm.new_array(&faults)
        }
    }
}
