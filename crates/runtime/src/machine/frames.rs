//! The control stack: return addresses and frame links, kept where the guest cannot reach them.

use crate::exec::Ip;
use crate::program::Function;

#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub return_address: Ip,
    pub caller_fp: *mut u8,
    /// What this frame runs. It is translated.
    pub function: *const Function,
}

/// A vector whose end is a pointer, so that a call pushes without arithmetic or a check. There is always room: each
/// frame takes at least `MIN_FRAME` bytes of a segment, and the driver reserves for a whole segment on entering it.
pub(crate) struct Frames {
    top: *mut Frame,
    storage: Vec<Frame>,
}

impl Frames {
    #[inline(always)]
    pub unsafe fn push(&mut self, frame: Frame) {
        // SAFETY: the caller vouches for the room.
        unsafe {
            self.top.write(frame);
            self.top = self.top.add(1);
        }
    }

    #[inline(always)]
    pub unsafe fn pop(&mut self) -> Frame {
        // SAFETY: the caller vouches that there is a frame.
        unsafe {
            self.top = self.top.sub(1);
            self.top.read()
        }
    }

    #[inline(always)]
    pub unsafe fn replace_function(&mut self, function: *const Function) {
        // SAFETY: the caller vouches that there is a frame.
        unsafe { (*self.top.sub(1)).function = function }
    }

    #[inline]
    pub fn len(&self) -> usize {
        (self.top.addr() - self.storage.as_ptr().addr()) / size_of::<Frame>()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.top.cast_const() == self.storage.as_ptr()
    }

    pub fn capacity(&self) -> usize {
        self.storage.capacity()
    }

    #[inline]
    pub fn as_slice(&self) -> &[Frame] {
        // SAFETY: everything below `top` has been written.
        unsafe { std::slice::from_raw_parts(self.storage.as_ptr(), self.len()) }
    }

    /// Changes where the top frame returns to, and gives where that was.
    pub fn redirect_return(&mut self, return_address: Ip, caller_fp: *mut u8) -> (Ip, *mut u8) {
        let old = *self.as_slice().last().expect("a thread that polls has a frame");
        // SAFETY: there is a frame below `top`.
        unsafe { self.top.sub(1).write(Frame { return_address, caller_fp, ..old }) };
        (old.return_address, old.caller_fp)
    }

    pub fn truncate(&mut self, length: usize) {
        self.top = self.storage.as_mut_ptr().wrapping_add(length.min(self.len()));
    }

    /// A copy with room for `capacity` frames, each passed through `change`.
    pub fn copied(&self, capacity: usize, change: impl Fn(Frame) -> Frame) -> Frames {
        let mut storage = Vec::with_capacity(capacity);
        storage.extend(self.as_slice().iter().copied().map(change));
        Frames { top: storage.as_mut_ptr().wrapping_add(storage.len()), storage }
    }
}

impl Default for Frames {
    fn default() -> Self {
        let mut storage = Vec::new();
        Frames { top: storage.as_mut_ptr(), storage }
    }
}
