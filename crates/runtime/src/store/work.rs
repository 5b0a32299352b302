//! What a native's work costs: the fuel that it uses, and the host's memory that it takes for a while.
//!
//! Either can stop a native before it has had any effect, and it then runs again. See `machine::retry`.

use super::Store;
use crate::{ExceptionKind, Ptr, Raise, Ref};
use cilvm_ir::fuel::TICKS_PER_UNIT;

/// A native may take this many bytes of the host's without asking.
const FREE_BYTES: u64 = 256 << 10;
/// Bulk work on memory looks at the limits after this many bytes.
pub(crate) const BULK_STEP: u64 = 1 << 20;

impl Store {
    /// Pays for work that is done or about to be, in units of about one instruction. It never stops the native.
    #[inline]
    pub fn charge(&self, units: u64) {
        self.meter().spend(units.saturating_mul(TICKS_PER_UNIT));
    }

    /// [`crate::Meter::afford`]
    #[inline]
    pub fn afford(&self, units: u64) -> Result<(), Raise> {
        Ok(self.meter().afford(units)?)
    }

    /// The bytes that the memory limit leaves, with garbage taken to be in use.
    pub fn room(&self) -> u64 {
        self.heap.limit.saturating_sub(self.heap.in_use())
    }

    /// Fails unless there is room for all that a native is about to take: its buffers, and any result that it makes
    /// while it holds them. The native may run again after a collection, so it must have had no effect yet.
    #[inline]
    pub fn check_size(&self, bytes: usize) -> Result<(), Raise> {
        if bytes as u64 <= FREE_BYTES {
            return Ok(());
        }
        self.room_beside(bytes)?.map(drop).ok_or_else(|| ExceptionKind::OutOfMemory.into())
    }

    /// The same for work that can be left to the guest instead: `None` if the bytes do not fit, or else how many more
    /// the native may take.
    pub fn room_beside(&self, bytes: usize) -> Result<Option<usize>, Raise> {
        // The heap's free pages may still be resident, so a large buffer has to wait until they have been given back.
        let room = if self.is_cleared { self.room() } else { self.room().min(self.heap.limit / 8) };
        match room.max(FREE_BYTES).checked_sub(bytes as u64) {
            None if !self.is_cleared && bytes as u64 <= self.heap.limit => Err(Raise::Crowded),
            left => Ok(left.map(|left| left.try_into().unwrap_or(usize::MAX))),
        }
    }

    /// Gives the heap's free pages back, for a native that gave [`Raise::Crowded`] and is about to run again.
    pub(crate) fn clear_room(&mut self) {
        let room = self.room();
        self.heap.external += room;
        self.heap.keep_within_limit(&mut self.context.memory);
        self.heap.external -= room;
        self.is_cleared = true;
    }

    /// Counts a buffer of the host's against the memory limit for as long as `work` allocates beside it.
    #[inline]
    pub fn holding<T>(&mut self, bytes: usize, work: impl FnOnce(&mut Store) -> Result<T, Raise>) -> Result<T, Raise> {
        let counted = (bytes as u64).saturating_sub(FREE_BYTES);
        if counted > 0 {
            self.charge_external(counted)?;
        }
        let outcome = work(self);
        self.heap.external -= counted;
        outcome
    }

    /// Stores the object that `make` gives in a slot of one that is alive. Unlike what a native allocates otherwise, it
    /// then takes none of the host's memory to keep it so.
    #[inline]
    pub fn write_new(
        &mut self,
        slot: Ptr<Ref>,
        make: impl FnOnce(&mut Store) -> Result<Ref, Raise>,
    ) -> Result<(), Raise> {
        self.afford(0)?;
        let rooted = self.temporaries.len();
        let object = make(self)?;
        self.temporaries.truncate(rooted);
        self.write(slot, object)
    }

    /// Copies where doing so again does no harm, as into an object that the native has made. It may be stopped.
    #[inline]
    pub fn copy_repeatably(&mut self, to: u64, from: u64, length: u64) -> Result<(), Raise> {
        let mut done = 0;
        while done < length {
            let size = BULK_STEP.min(length - done);
            self.afford(0)?;
            self.copy(to.wrapping_add(done), from.wrapping_add(done), size)?;
            done += size;
        }
        Ok(())
    }
}
