//! Allocation's slow path, and what happens at the memory limit.

use super::Store;
use crate::heap::RESERVE;
use crate::{Raise, Ref};
use cilvm_ir::{ExceptionKind, NULL_ZONE};

/// The bytes by which a native may pass the limit when the deadline has cut short the collection that would have made
/// room for it. It cannot be paused in the middle, as code can.
pub(super) fn overdraft(limit: u64) -> u64 {
    limit / 8
}

impl Store {
    /// Makes the context's run hold `bytes`, if that takes no collection. Otherwise it gives false and spends no fuel.
    /// It looks at no frame, so compiled code may call it without leaving.
    #[inline]
    pub fn refill(&mut self, bytes: u64) -> bool {
        !self.settings.stresses_collector && !self.heap.is_due_for_collection(bytes) && self.take_run(bytes)
    }

    #[inline]
    fn take_run(&mut self, bytes: u64) -> bool {
        let context = &mut self.context;
        let Some(taken) = self.heap.refill(&mut context.memory, &mut context.free_run, bytes) else { return false };
        context.meter.spend(taken / 4);
        if self.settings.stresses_collector {
            self.heap.cut_run(&mut context.free_run, bytes);
        }
        true
    }

    /// Makes the context's run hold `bytes`, collecting if that is due or needed. After a stop it can be tried again.
    #[inline]
    pub(crate) fn make_room(&mut self, bytes: u64) -> Result<(), Raise> {
        if self.refill(bytes) { Ok(()) } else { self.collect_until(bytes, |store| store.take_run(bytes)) }
    }

    /// Collects ever more thoroughly, until `takes` can take its `bytes`.
    #[inline(never)]
    fn collect_until(&mut self, bytes: u64, mut takes: impl FnMut(&mut Store) -> bool) -> Result<(), Raise> {
        if bytes <= self.heap.limit {
            self.collect_as_paced(bytes)?;
            if takes(self) {
                return Ok(());
            }
            self.collect_fully()?;
            if takes(self) {
                return Ok(());
            }
        }
        Err(ExceptionKind::OutOfMemory.into())
    }

    /// The same for a native, which may have had effects and so cannot be run again after a stop.
    fn collect_or_overdraw(&mut self, bytes: u64, mut takes: impl FnMut(&mut Store) -> bool) -> Result<(), Raise> {
        match self.collect_until(bytes, &mut takes) {
            Err(Raise::Stop(stop)) => {
                let has_taken = self.with_higher_limit(overdraft(self.settings.limits.max_memory), takes);
                if has_taken { Ok(()) } else { Err(Raise::Halt(stop)) }
            }
            outcome => outcome,
        }
    }

    /// An object of `bytes`, a multiple of 8, that is zero but for its header. Nothing keeps it alive yet.
    #[inline]
    pub(crate) fn allocate_bytes(&mut self, header: [u32; 2], bytes: u64) -> Result<Ref, Raise> {
        let bytes = bytes.min(1 << 62);
        loop {
            if let Some(offset) = self.context.free_run.take(bytes) {
                self.context.memory.write(offset + NULL_ZONE, header)?;
                return Ok(Ref(offset + NULL_ZONE));
            }
            if !self.refill(bytes) {
                self.collect_or_overdraw(bytes, |store| store.take_run(bytes))?;
            }
        }
    }

    /// Lets `allocate` go a little past the limit.
    pub(crate) fn with_reserve<T>(&mut self, allocate: impl FnOnce(&mut Store) -> T) -> T {
        self.with_higher_limit(RESERVE, allocate)
    }

    /// The same for what a guest can keep any number of. It leaves the rest of the reserve to [`Store::with_reserve`].
    pub(crate) fn with_half_reserve<T>(&mut self, allocate: impl FnOnce(&mut Store) -> T) -> T {
        self.with_higher_limit(RESERVE / 2, allocate)
    }

    fn with_higher_limit<T>(&mut self, more: u64, allocate: impl FnOnce(&mut Store) -> T) -> T {
        let limit = self.heap.limit;
        self.heap.limit = limit.saturating_add(more);
        let result = allocate(self);
        self.heap.limit = limit;
        result
    }

    /// Counts host memory against the limit.
    pub(crate) fn charge_external(&mut self, bytes: u64) -> Result<(), Raise> {
        let fits = |store: &mut Store| store.heap.in_use().saturating_add(bytes) <= store.heap.limit;
        if !fits(self) {
            self.collect_or_overdraw(bytes, fits)?;
        }
        self.heap.external += bytes;
        self.heap.keep_within_limit(&mut self.context.memory);
        Ok(())
    }

    /// The same for memory that an object holds until it is collected, which brings the next collection nearer.
    pub(crate) fn charge_for_object(&mut self, bytes: u64) -> Result<(), Raise> {
        if self.heap.is_due_for_collection(bytes) {
            self.collect_as_paced(bytes.min(self.heap.limit))?;
        }
        self.charge_external(bytes)?;
        self.heap.statistics.allocated += bytes;
        Ok(())
    }
}
