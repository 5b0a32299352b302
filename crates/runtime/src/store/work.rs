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
        match bytes as u64 {
            bytes if bytes <= FREE_BYTES || bytes <= self.room() => Ok(()),
            bytes if bytes <= self.heap.limit => Err(Raise::Crowded),
            _ => Err(ExceptionKind::OutOfMemory.into()),
        }
    }

    /// How many more bytes a native could take beside these, or `None` if these do not fit as it is. For work that can
    /// be left to the guest instead.
    pub fn room_beside(&self, bytes: usize) -> Option<usize> {
        (self.room().max(FREE_BYTES).min(usize::MAX as u64) as usize).checked_sub(bytes)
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
