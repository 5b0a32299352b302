//! The four heaps of an image under construction, each holding a value once (II.24.2.2).

use super::Put;
use crate::{Error, Result, USER_STRING_TAG};
use rustc_hash::{FxHashMap, FxHasher};
use std::hash::{Hash, Hasher};

pub(super) struct Heap {
    pub bytes: Vec<u8>,
    offsets: FxHashMap<Box<[u8]>, u32>,
}

impl Default for Heap {
    fn default() -> Self {
        Heap { bytes: vec![0], offsets: FxHashMap::default() }
    }
}

impl Heap {
    fn intern(&mut self, value: &[u8], append: impl FnOnce(&mut Vec<u8>)) -> u32 {
        if let Some(&offset) = self.offsets.get(value) {
            return offset;
        }
        let offset = self.bytes.len() as u32;
        append(&mut self.bytes);
        self.offsets.insert(value.into(), offset);
        offset
    }
}

#[derive(Default)]
pub struct Heaps {
    pub(super) strings: Heap,
    pub(super) user_strings: Heap,
    pub(super) blobs: Heap,
    pub(super) guids: Vec<u8>,
}

impl Heaps {
    pub(crate) fn string(&mut self, text: &str) -> u32 {
        if text.is_empty() {
            0
        } else {
            self.strings.intern(text.as_bytes(), |out| out.extend(text.bytes().chain([0])))
        }
    }

    pub(crate) fn blob(&mut self, bytes: &[u8]) -> u32 {
        if bytes.is_empty() { 0 } else { self.blobs.intern(bytes, |out| out.put_blob(bytes)) }
    }

    pub(crate) fn guid(&mut self, guid: [u8; 16]) -> u32 {
        if guid == [0; 16] {
            return 0;
        }
        self.guids.extend(guid);
        self.guids.len() as u32 / 16
    }

    pub(super) fn user_string(&mut self, utf16: &[u8]) -> Result<u32> {
        let offset = self.user_strings.intern(utf16, |out| {
            let is_special = |unit: &[u8]| !matches!(unit, [0 | 9..=0x0D | 0x20..=0x26 | 0x28..=0x2C | 0x2E..=0x7E, 0]);
            out.put_compressed(utf16.len() as u32 + 1);
            out.extend_from_slice(utf16);
            out.push(utf16.chunks(2).any(is_special).into());
        });
        if offset > 0xFF_FFFF { Err(Error::TooLarge("string literals")) } else { Ok(USER_STRING_TAG | offset) }
    }

    /// Mixes the image's content into its module id, so that different builds differ and equal builds do not.
    pub(super) fn make_guids_unique(&mut self, rest_of_image: &impl Hash) {
        let mut hasher = FxHasher::default();
        (rest_of_image, &self.strings.bytes, &self.user_strings.bytes, &self.blobs.bytes).hash(&mut hasher);
        for half in self.guids.as_chunks_mut::<8>().0 {
            hasher.write(half);
            *half = hasher.finish().to_le_bytes();
        }
    }
}
