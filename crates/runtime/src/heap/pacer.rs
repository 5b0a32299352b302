//! When to collect, and how much to do at a time. It counts bytes and work, never time, so every run is the same.

use super::Heap;

/// What is allocated between minor collections starts at this, which the processor's cache can hold.
const MIN_NURSERY: u64 = 1 << 20;
/// It grows up to this while much survives. This bounds a minor collection's pause.
const MAX_NURSERY: u64 = 16 << 20;
/// While a major collection marks, its slices come at least this often.
const MARKING_NURSERY: u64 = 4 << 20;
/// Roots and cards are looked at whatever has been allocated. For each unit of that work, the nursery has this many
/// bytes, so that a deep stack or a large heap does not make allocation slow.
const BYTES_PER_FIXED_WORK: u64 = 48;
/// The least that the old objects grow by between major collections.
const MIN_GROWTH: u64 = 4 << 20;
/// They grow by a fifth, and by at most this much more, which lets a small heap double.
const EXTRA_GROWTH: u64 = 24 << 20;
/// The work of one slice of a major collection: a few milliseconds, and more of them while the heap grows quickly.
const MIN_SLICE: u64 = 2 << 20;
const MAX_SLICE: u64 = 4 << 20;
/// Old garbage is collected even if nothing more grows old, once this many times its size has been allocated.
const PATIENCE: u64 = 64;

#[derive(Clone)]
pub(super) struct Pacer {
    nursery: u64,
    /// The count of allocated bytes at the last minor collection, and at which the next is due.
    last_minor: u64,
    next_minor: u64,
    /// The size of the old objects that the last major collection left, and at which the next begins.
    survived: u64,
    next_major: u64,
    /// The count of allocated bytes at which it begins in any case.
    overdue_major: u64,
    /// The work of the major collection so far, and the bytes that have been promoted meanwhile.
    major_work: u64,
    lag: u64,
}

/// What a stretch of a search took.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    pub work: u64,
    /// The work besides, which did not depend on how much survived.
    pub fixed_work: u64,
    /// The bytes of the lines in which something survived.
    pub promoted: u64,
    /// Whether the search got to its end.
    pub is_finished: bool,
}

impl Effort {
    /// The work of the slice that follows this minor collection. It outruns the guest however much that promotes.
    pub fn following_slice(self, wanted: u64) -> u64 {
        let usual = (3 * self.promoted).clamp(MIN_SLICE, MAX_SLICE);
        self.work + usual.max(self.promoted.saturating_add(wanted) / 2)
    }
}

impl Pacer {
    pub fn new() -> Pacer {
        Pacer {
            nursery: MIN_NURSERY,
            last_minor: 0,
            next_minor: MIN_NURSERY,
            survived: 0,
            next_major: MIN_GROWTH,
            overdue_major: PATIENCE * MIN_NURSERY,
            major_work: 0,
            lag: 0,
        }
    }

    /// How much more memory will be taken before a major collection frees any.
    pub fn growth_ahead(&self, old_size: u64) -> u64 {
        self.next_major.saturating_sub(old_size) + 2 * self.nursery
    }
}

impl Heap {
    /// Whether a minor collection should come before `wanted` more bytes are allocated.
    #[inline]
    pub fn is_due_for_collection(&self, wanted: u64) -> bool {
        self.statistics.allocated.saturating_add(wanted) > self.pacer.next_minor
    }

    /// Whether a major collection should begin before `wanted` more bytes are allocated.
    pub fn is_due_for_major(&self, wanted: u64) -> bool {
        self.old_size().saturating_add(wanted) > self.pacer.next_major
            || self.statistics.allocated > self.pacer.overdue_major
    }

    /// Whether one is near enough to begin in time that the host has to spare.
    pub fn is_major_near(&self) -> bool {
        self.is_due_for_major((self.pacer.next_major - self.pacer.survived) / 2)
    }

    /// Lets `bytes` be allocated before the next collection, if the limit allows.
    pub fn postpone_collection(&mut self, bytes: u64) {
        self.pacer.next_minor = self.pacer.next_minor.max(self.statistics.allocated.saturating_add(bytes));
    }

    /// Sets the time of the next minor collection.
    pub fn pace_minor(&mut self, effort: Effort) {
        let pacer = &mut self.pacer;
        let allocated = self.statistics.allocated - pacer.last_minor;
        pacer.lag = if self.major.is_some() { pacer.lag + effort.promoted } else { 0 };
        // Objects that are given longer to die are promoted less.
        if effort.promoted > allocated / 32 && allocated > pacer.nursery / 2 {
            pacer.nursery = MAX_NURSERY.min(pacer.nursery * 2);
        } else if effort.promoted < allocated / 256 {
            pacer.nursery = MIN_NURSERY.max(pacer.nursery / 8 * 7);
        }
        let nursery = if self.major.is_some() { pacer.nursery.min(MARKING_NURSERY) } else { pacer.nursery };
        pacer.last_minor = self.statistics.allocated;
        pacer.next_minor = pacer.last_minor + nursery.max(effort.fixed_work * BYTES_PER_FIXED_WORK);
    }

    /// Counts a slice of a major collection, and after the last sets the time of the next.
    pub fn pace_major(&mut self, effort: Effort) {
        self.pacer.major_work += effort.work;
        if !effort.is_finished {
            return;
        }
        let size = self.old_size();
        let work = std::mem::take(&mut self.pacer.major_work);
        // A heap of buffers costs little to mark, so it is kept smaller than one of small objects.
        let growth = work.saturating_mul(8).clamp(size / 5, size.min(size / 5 + EXTRA_GROWTH)).max(MIN_GROWTH);
        // The heap goes on growing while it is marked, so marking begins that much sooner.
        let growth = growth - self.pacer.lag.min(growth / 2);
        // Marking should end before the limit forces it to.
        let room = self.limit.saturating_sub(size);
        self.pacer.survived = size;
        self.pacer.next_major = size + growth.min(room / 2).max(size / 16);
        self.pacer.overdue_major = self.statistics.allocated + PATIENCE * size.max(MIN_NURSERY);
    }
}
