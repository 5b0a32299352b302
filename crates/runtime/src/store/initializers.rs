//! Static constructors that are running, and the threads that wait for them (II.10.5.3.3).
//!
//! Code tests a type's flag before it uses the type, and traps if that is 0. While the constructor runs, the flag is 1 only
//! for the thread that runs it, so any other traps, and waits. A thread whose wait would close a cycle does not: it is
//! shown the flag as 1 too, and sees the type as it stands.

use super::Store;
use crate::thread::{Identity, Ticket};
use cilvm_ir::static_address;

#[derive(Clone)]
pub(crate) struct RunningInitializer {
    /// The offset of the type's flag.
    flag: u32,
    owner: Identity,
    /// The other threads that may use the type already.
    admitted: Vec<Identity>,
    waiters: Vec<(Ticket, Identity)>,
}

/// What is to be done for a thread that has found a type's flag to be 0.
pub(crate) enum Admission {
    /// No thread is running the constructor.
    Begin,
    /// Its own run of the constructor has failed, and has yet to unwind.
    Repeat,
    /// It has been admitted or blocked, and is to try the instruction again when it next runs.
    Retry,
}

/// A store, seen as the keeper of its types' flags.
pub(crate) struct Initializers<'a>(pub(super) &'a mut Store);

impl Initializers<'_> {
    pub fn admit(&mut self, flag: u32) -> Admission {
        let identity = self.0.scheduler.identity;
        let Some(index) = self.0.initializers.iter().position(|running| running.flag == flag) else {
            return Admission::Begin;
        };
        let owner = self.0.initializers[index].owner;
        if owner == identity {
            return Admission::Repeat;
        }
        if self.waits_for(owner, identity) {
            self.0.initializers[index].admitted.push(identity);
            self.show();
        } else {
            let seat = self.0.switcher().take_seat();
            self.0.scheduler.mark_blocked(seat, None);
            self.0.initializers[index].waiters.push((seat, identity));
        }
        Admission::Retry
    }

    /// For when the current thread has been given a frame that runs the constructor.
    pub fn begin(&mut self, flag: u32) {
        let owner = self.0.scheduler.identity;
        self.0.initializers.push(RunningInitializer { flag, owner, admitted: Vec::new(), waiters: Vec::new() });
    }

    /// One that has failed or has been cut short is called for again when its type is next used.
    pub fn end(&mut self, flag: u32, has_succeeded: bool) {
        let _ = self.0.context.memory.write(static_address(flag), u64::from(has_succeeded));
        let Some(index) = self.0.initializers.iter().rposition(|running| running.flag == flag) else { return };
        for (seat, _) in self.0.initializers.remove(index).waiters {
            self.0.scheduler.wake(seat);
        }
    }

    /// Sets the flags as the current thread is to see them.
    pub(super) fn show(&mut self) {
        let identity = self.0.scheduler.identity;
        for running in &self.0.initializers {
            let is_shown = running.owner == identity || running.admitted.contains(&identity);
            let _ = self.0.context.memory.write(static_address(running.flag), u64::from(is_shown));
        }
        self.0.charge(self.0.initializers.len() as u64);
    }

    /// Whether one thread waits for a constructor that another runs, or for one whose thread does, and so on.
    fn waits_for(&self, waiter: Identity, owner: Identity) -> bool {
        let awaited_by = |&waiter: &Identity| {
            let holds_up = |running: &&RunningInitializer| {
                self.0.charge(1 + running.waiters.len() as u64);
                running.waiters.iter().any(|&(_, identity)| identity == waiter)
            };
            self.0.initializers.iter().find(holds_up).map(|running| running.owner)
        };
        std::iter::successors(awaited_by(&waiter), awaited_by).take(self.0.initializers.len()).any(|next| next == owner)
    }
}
