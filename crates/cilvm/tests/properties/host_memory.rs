//! Counts what the host allocates on each thread, so that tests can bound it. Guest memory is mapped, and not counted.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

/// In bytes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    held: isize,
    /// The most that was held at once.
    pub peak: usize,
    /// The sum of all allocations.
    pub total: usize,
}

thread_local!(static USAGE: Cell<Usage> = const { Cell::new(Usage { held: 0, peak: 0, total: 0 }) });

fn count(change: isize) {
    let Usage { held, peak, total } = USAGE.get();
    let held = held + change;
    USAGE.set(Usage { held, peak: peak.max(held.max(0) as usize), total: total + change.max(0) as usize });
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call goes on to the system's allocator unchanged, and counting allocates nothing.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: the caller's contract is the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: the caller's contract is the same.
        unsafe { System.dealloc(pointer, layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size as isize - layout.size() as isize);
        // SAFETY: the caller's contract is the same.
        unsafe { System.realloc(pointer, layout, size) }
    }
}

pub fn measure<T>(work: impl FnOnce() -> T) -> (T, Usage) {
    USAGE.take();
    (work(), USAGE.take())
}
