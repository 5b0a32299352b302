//! The guest's time: what the host's clock shows, plus all that the VM has added to it.
//!
//! In real time nothing is added. In virtual time a wait that all threads are in is skipped, and the clock also moves
//! with the fuel that is used, so that a program which computes until some moment reaches it, the same way on every run.

use super::{Machine, Platform};
use std::time::Duration;

/// The monotonic clock starts here, since programs take a timestamp of 0 for one that was never set.
const UPTIME: Duration = Duration::from_secs(3600);
/// Virtual time moves by a millisecond for each this many slices of fuel: about a nanosecond an instruction.
const SLICES_PER_MILLISECOND: u32 = 256;

#[derive(Clone, Copy, Default)]
pub(super) struct Clock {
    added: Duration,
    slices: u32,
    /// The monotonic clock never goes back, whatever the host's does.
    latest: Duration,
}

impl Clock {
    pub fn skip(&mut self, skipped: Duration) {
        self.added = self.added.saturating_add(skipped);
        self.latest = self.latest.saturating_add(skipped);
    }

    pub fn count_slice(&mut self, platform: &dyn Platform) {
        self.slices = (self.slices + 1) % SLICES_PER_MILLISECOND;
        if self.slices == 0 && platform.is_time_virtual() {
            self.skip(Duration::from_millis(1));
        }
    }
}

impl Machine {
    /// The guest's monotonic clock, which its timers follow.
    pub fn now(&mut self) -> Duration {
        let shown = self.platform().monotonic_clock().saturating_add(UPTIME).saturating_add(self.clock.added);
        self.clock.latest = self.clock.latest.max(shown);
        self.clock.latest
    }

    /// The guest's time since the Unix epoch.
    pub fn wall_clock(&mut self) -> Duration {
        self.platform().wall_clock().saturating_add(self.clock.added)
    }
}
