//! Code as it grows: handlers and operands, unaligned and with no padding between them.

use cilvm_runtime::program::Instructions;
use std::mem::MaybeUninit;

/// Its bytes are never read as integers, so a pointer among them stays a pointer.
#[derive(Default)]
pub(super) struct Buffer(Vec<MaybeUninit<u8>>);

impl Buffer {
    pub fn with_capacity(bytes: usize) -> Buffer {
        Buffer(Vec::with_capacity(bytes))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn push<T: Copy>(&mut self, operand: T) {
        // SAFETY: the slice covers exactly `operand`, and any byte is a `MaybeUninit<u8>`.
        let bytes =
            unsafe { std::slice::from_raw_parts((&raw const operand).cast::<MaybeUninit<u8>>(), size_of::<T>()) };
        self.0.extend_from_slice(bytes);
    }

    pub fn into_instructions(self) -> Instructions {
        Instructions::new(self.0)
    }
}
