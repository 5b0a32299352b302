//! A thread beside the running program, for what the program's own cannot do while it computes or is blocked.
//!
//! It writes out buffered output, so that none waits for long or is lost to a signal. And it ends the process when the
//! program should have stopped and has not, as when it is writing to a full pipe.

use crate::console::{Patience, SharedOutput, Stream, is_ready_for_output};
use crate::failure::STOPPED;
use crate::output;
use cilvm::StopReason;
use signal_hook::consts::SIGTERM;
use signal_hook::low_level::{emulate_default_handler, exit};
use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(25);
/// How late a stop may be while output is blocked, and how late for any other reason. The second is only a last
/// resort: it is long so that a busy machine does not cost the user a backtrace.
const BLOCKED_GRACE: Duration = Duration::from_millis(50);
const LAST_GRACE: Duration = Duration::from_secs(1);
const STACK_SIZE: usize = 128 << 10;

pub struct Watchdog {
    pub output: SharedOutput,
    pub patience: Patience,
    /// What to tell the user when the deadline has passed.
    pub timeout_message: String,
}

impl Watchdog {
    /// It runs until the process ends.
    pub fn start(self) -> std::io::Result<()> {
        let signal = Arc::new(AtomicUsize::new(0));
        let listener = Arc::clone(&signal);
        std::thread::Builder::new().stack_size(STACK_SIZE).spawn(move || self.watch(&listener))?;
        for number in terminating_signals() {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        Ok(())
    }

    fn watch(&self, signal: &AtomicUsize) {
        let mut interrupted_at = None;
        loop {
            std::thread::sleep(TICK);
            let number = signal.load(Ordering::Relaxed) as c_int;
            if number != 0 {
                self.output.flush_for(BLOCKED_GRACE);
                _ = emulate_default_handler(number);
            }
            self.output.flush_for(Duration::ZERO);
            interrupted_at = self.patience.is_interrupted().then(|| interrupted_at.unwrap_or_else(Instant::now));
            self.end_if_overdue(interrupted_at, &StopReason::Interrupted.to_string());
            self.end_if_overdue(self.patience.deadline, &self.timeout_message);
        }
    }

    fn end_if_overdue(&self, due: Option<Instant>, cause: &str) {
        let Some(delay) = due.map(|due| due.elapsed()).filter(|&delay| delay >= BLOCKED_GRACE) else { return };
        let can_tell = is_ready_for_output(Stream::Error);
        let is_blocked = !can_tell || !is_ready_for_output(Stream::Out);
        if !is_blocked && delay < LAST_GRACE {
            return;
        }
        if can_tell {
            output::error(&format_args!(
                "{cause}{}",
                if is_blocked { ", and its output is not being read" } else { "" }
            ));
        }
        exit(STOPPED.into());
    }
}

/// The signals that end the process, once its output has been written.
fn terminating_signals() -> impl Iterator<Item = c_int> {
    std::iter::once(SIGTERM).chain(hangup_unless_ignored())
}

/// Under `nohup` a hangup must stay without effect. Only Linux tells safe code whether it is ignored.
#[cfg(target_os = "linux")]
fn hangup_unless_ignored() -> Option<c_int> {
    use signal_hook::consts::SIGHUP;
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    (u64::from_str_radix(ignored.trim(), 16).ok()? >> (SIGHUP - 1) & 1 == 0).then_some(SIGHUP)
}

#[cfg(not(target_os = "linux"))]
fn hangup_unless_ignored() -> Option<c_int> {
    None
}
