//! The control stack: return addresses and frame links, kept where the guest cannot reach them.

use crate::program::{Function, Ip};

/// What the host keeps about one frame.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CallRecord {
    pub return_address: Ip,
    pub caller_fp: *mut u8,
    /// What this frame runs. It is translated.
    pub function: *const Function,
}

/// A vector whose end is a pointer, so that a call pushes without arithmetic or a check. There is always room: each
/// frame takes at least `MIN_FRAME` bytes of a segment, and the driver reserves for a whole segment on entering it.
#[repr(C)]
pub struct ControlStack {
    top: *mut CallRecord,
    storage: Vec<CallRecord>,
}

impl ControlStack {
    pub(crate) fn push(&mut self, record: CallRecord) {
        assert!(self.len() < self.capacity(), "room is reserved on entering a segment");
        // SAFETY: there is room.
        unsafe { self.push_unchecked(record) }
    }

    /// Pushes the record of a call.
    ///
    /// # Safety
    ///
    /// The new frame must fit the current segment, at least `MIN_FRAME` bytes after the frame before.
    #[inline(always)]
    pub unsafe fn push_unchecked(&mut self, record: CallRecord) {
        // SAFETY: the caller vouches for the room.
        unsafe {
            self.top.write(record);
            self.top = self.top.add(1);
        }
    }

    /// Pops the record of a frame that returns.
    ///
    /// # Safety
    ///
    /// There must be one.
    #[inline(always)]
    pub unsafe fn pop(&mut self) -> CallRecord {
        // SAFETY: the caller vouches that there is a frame.
        unsafe {
            self.top = self.top.sub(1);
            self.top.read()
        }
    }

    /// Makes the top frame run another function, for a tail call.
    ///
    /// # Safety
    ///
    /// There must be a frame, and the function must be translated and belong to the same program.
    #[inline(always)]
    pub unsafe fn replace_function(&mut self, function: *const Function) {
        // SAFETY: the caller vouches that there is a frame.
        unsafe { (*self.top.sub(1)).function = function }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        (self.top.addr() - self.storage.as_ptr().addr()) / size_of::<CallRecord>()
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.top.cast_const() == self.storage.as_ptr()
    }

    pub(crate) fn capacity(&self) -> usize {
        self.storage.capacity()
    }

    #[inline]
    pub(crate) fn as_slice(&self) -> &[CallRecord] {
        // SAFETY: everything below `top` has been written.
        unsafe { std::slice::from_raw_parts(self.storage.as_ptr(), self.len()) }
    }

    /// Changes where the top frame returns to, and gives where that was.
    pub(crate) fn redirect_return(&mut self, return_address: Ip, caller_fp: *mut u8) -> (Ip, *mut u8) {
        let old = *self.as_slice().last().expect("a thread that polls has a frame");
        // SAFETY: there is a frame below `top`.
        unsafe { self.top.sub(1).write(CallRecord { return_address, caller_fp, ..old }) };
        (old.return_address, old.caller_fp)
    }

    pub(crate) fn truncate(&mut self, length: usize) {
        self.top = self.storage.as_mut_ptr().wrapping_add(length.min(self.len()));
    }

    /// Like the length, but with no division.
    #[inline(always)]
    pub(crate) fn byte_length(&self) -> usize {
        self.top.addr() - self.storage.as_ptr().addr()
    }

    pub(crate) fn truncate_to_bytes(&mut self, byte_length: usize) {
        self.truncate(byte_length / size_of::<CallRecord>());
    }

    /// Makes room for `capacity` frames. A large stack then grows where it is, and is never there twice.
    pub(crate) fn grow_to(&mut self, capacity: usize) {
        let length = self.len();
        // SAFETY: everything below `top` has been written.
        unsafe { self.storage.set_len(length) };
        self.storage.reserve_exact(capacity - length);
        self.top = self.storage.as_mut_ptr().wrapping_add(length);
    }

    /// A copy with room for `capacity` frames, each passed through `change`.
    pub(crate) fn copied(&self, capacity: usize, change: impl Fn(CallRecord) -> CallRecord) -> ControlStack {
        let mut storage = Vec::with_capacity(capacity);
        storage.extend(self.as_slice().iter().copied().map(change));
        ControlStack { top: storage.as_mut_ptr().wrapping_add(storage.len()), storage }
    }
}

impl Default for ControlStack {
    fn default() -> Self {
        let mut storage = Vec::new();
        ControlStack { top: storage.as_mut_ptr(), storage }
    }
}
