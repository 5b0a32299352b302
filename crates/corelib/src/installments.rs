//! Pays for a native's work as it goes.
//!
//! Paying in advance stops a guest that has too little fuel, but says nothing of a deadline. Work that can be far more
//! than linear in the guest's memory, as when an array names one long string many times, has to look at the clock too.

use cilvm_runtime::{Raise, Store};

/// A few milliseconds of work, and enough for [`Store::afford`] to look at every limit.
const INSTALLMENT: u64 = 1 << 21;

/// The work of one native that has had no effect yet, and so can be stopped and run again.
pub struct Installments<'a> {
    store: &'a Store,
    owed: u64,
}

impl<'a> Installments<'a> {
    pub fn new(store: &'a Store) -> Self {
        Installments { store, owed: 0 }
    }

    /// Counts work in units of fuel, and fails if the guest has to stop.
    #[inline]
    pub fn add(&mut self, units: u64) -> Result<(), Raise> {
        self.owed += units;
        if self.owed < INSTALLMENT { Ok(()) } else { self.store.afford(std::mem::take(&mut self.owed)) }
    }
}

impl Drop for Installments<'_> {
    fn drop(&mut self) {
        self.store.charge(self.owed);
    }
}
