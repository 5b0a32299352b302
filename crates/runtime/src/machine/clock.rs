//! The guest's time: what the host's clock shows, plus all that the VM has added to it.
//!
//! In real time nothing is added. In virtual time a wait that all threads are in is skipped. If the host's clock stands
//! still, time also passes with the fuel that is used, so that a program which computes until some moment reaches it,
//! the same way on every run.

use super::Machine;
use std::time::Duration;

/// The monotonic clock starts here, since programs take a timestamp of 0 for one that was never set.
const UPTIME: Duration = Duration::from_secs(3600);
/// Virtual time moves by a millisecond for each this many slices of fuel: about a nanosecond an instruction.
const SLICES_PER_MILLISECOND: u64 = 256;

/// Which of the host's clocks has been read.
#[derive(Clone, Copy)]
enum Dial {
    Monotonic,
    Wall,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Clock {
    added: Duration,
    /// The slices of fuel that have been spent and not yet counted as time.
    slices: u64,
    /// What each [`Dial`] showed last.
    readings: [Duration; 2],
    /// The monotonic clock never goes back, whatever the host's does.
    latest: Duration,
}

impl Clock {
    pub fn skip(&mut self, skipped: Duration) {
        self.added = self.added.saturating_add(skipped);
        self.latest = self.latest.saturating_add(skipped);
    }

    pub fn count_slice(&mut self) {
        self.slices += 1;
    }

    /// The guest's time for a reading of the host's.
    fn adjust(&mut self, dial: Dial, reading: Duration, is_virtual: bool) -> Duration {
        let has_stood = std::mem::replace(&mut self.readings[dial as usize], reading) == reading;
        if is_virtual && has_stood {
            self.skip(Duration::from_millis(self.slices / SLICES_PER_MILLISECOND));
            self.slices %= SLICES_PER_MILLISECOND;
        } else {
            self.slices = 0;
        }
        reading.saturating_add(self.added)
    }
}

impl Machine {
    /// The guest's monotonic clock, which its timers follow.
    pub fn now(&mut self) -> Duration {
        let reading = self.platform().monotonic_clock();
        let shown = self.clock.adjust(Dial::Monotonic, reading, self.platform.is_time_virtual());
        self.clock.latest = self.clock.latest.max(shown.saturating_add(UPTIME));
        self.clock.latest
    }

    /// The guest's time since the Unix epoch.
    pub fn wall_clock(&mut self) -> Duration {
        let reading = self.platform().wall_clock();
        self.clock.adjust(Dial::Wall, reading, self.platform.is_time_virtual())
    }
}
