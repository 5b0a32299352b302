//! The threads that are not the current one.
//!
//! A coroutine keeps its slot for life. To run it, its thread trades places with the current one, so the slot of a
//! running coroutine holds whatever was current before: an idle thread, or one whose host function is calling back.

use super::Thread;
use std::sync::{Arc, Weak};

/// Idle stacks kept for later coroutines.
const MAX_SPARE_THREADS: usize = 4;

/// A call with a stack of its own. It keeps its identity from pause to pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Coroutine {
    index: usize,
    serial: u64,
}

struct Slot {
    thread: Box<Thread>,
    serial: u64,
    is_running: bool,
    /// The host's claim, if it has made one.
    holder: Option<Weak<Coroutine>>,
}

#[derive(Default)]
pub(crate) struct Parking {
    slots: Vec<Option<Slot>>,
    free: Vec<usize>,
    next_serial: u64,
    /// Boxed, since they go back into slots.
    #[allow(clippy::vec_box)]
    spare: Vec<Box<Thread>>,
    /// How many coroutines are running, each inside a host function of the one before.
    pub running: usize,
}

impl Parking {
    pub fn threads(&self) -> impl Iterator<Item = &Thread> {
        self.slots.iter().flatten().map(|slot| &slot.thread).chain(&self.spare).map(|thread| &**thread)
    }

    #[inline]
    fn paused(&self, coroutine: Coroutine) -> Option<&Slot> {
        self.slots.get(coroutine.index)?.as_ref().filter(|slot| slot.serial == coroutine.serial && !slot.is_running)
    }

    /// The thread of a paused coroutine.
    #[inline]
    pub fn get(&self, coroutine: Coroutine) -> Option<&Thread> {
        self.paused(coroutine).map(|slot| &*slot.thread)
    }

    /// A new coroutine, with an idle thread.
    pub fn add(&mut self) -> Coroutine {
        let index = self.free.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() - 1
        });
        self.next_serial += 1;
        let thread = self.spare.pop().unwrap_or_default();
        let serial = self.next_serial;
        self.slots[index] = Some(Slot { thread, serial, is_running: false, holder: None });
        Coroutine { index, serial }
    }

    /// Makes a coroutine's thread the current one, or puts it back.
    #[inline(always)]
    pub fn trade(&mut self, coroutine: Coroutine, current: &mut Thread, is_running: bool) {
        if let Some(Some(slot)) = self.slots.get_mut(coroutine.index) {
            std::mem::swap(&mut *slot.thread, current);
            self.running = self.running + usize::from(is_running) - usize::from(slot.is_running);
            slot.is_running = is_running;
        }
    }

    /// Frees the slot of a paused coroutine, and gives its thread.
    pub fn take(&mut self, coroutine: Coroutine) -> Box<Thread> {
        let slot = self.slots[coroutine.index].take().expect("a paused coroutine has a slot");
        self.free.push(coroutine.index);
        slot.thread
    }

    /// Frees the slot of a paused coroutine. Gives the cost of its thread, unless that is idle and is kept.
    pub fn remove(&mut self, coroutine: Coroutine) -> u64 {
        let thread = self.take(coroutine);
        if !thread.calls.is_empty() || self.spare.len() >= MAX_SPARE_THREADS {
            return thread.cost();
        }
        self.spare.push(thread);
        0
    }

    pub fn hold(&mut self, coroutine: Coroutine) -> Arc<Coroutine> {
        let holder = Arc::new(coroutine);
        if let Some(Some(slot)) = self.slots.get_mut(coroutine.index) {
            slot.holder = Some(Arc::downgrade(&holder));
        }
        holder
    }

    /// Whether the host has made it as a coroutine, and so expects it to pause.
    pub fn is_held(&self, coroutine: Coroutine) -> bool {
        self.slots[coroutine.index].as_ref().is_some_and(|slot| slot.holder.is_some())
    }

    /// The thread of a paused coroutine of this machine. Numbers alone would also match another machine's.
    #[inline]
    pub fn held_by(&self, holder: &Arc<Coroutine>) -> Option<&Thread> {
        let slot = self.paused(**holder)?;
        (slot.holder.as_ref()?.as_ptr() == Arc::as_ptr(holder)).then_some(&slot.thread)
    }

    /// The paused coroutines whose holders are gone.
    pub fn forsaken(&self) -> Vec<Coroutine> {
        let slots = self.slots.iter().enumerate().filter_map(|(index, slot)| Some((index, slot.as_ref()?)));
        slots
            .filter(|(_, slot)| !slot.is_running && slot.holder.as_ref().is_some_and(|held| held.strong_count() == 0))
            .map(|(index, slot)| Coroutine { index, serial: slot.serial })
            .collect()
    }

    pub fn copied(&self, copy: impl Fn(&Thread) -> Thread) -> Parking {
        let copy_slot =
            |slot: &Slot| Slot { thread: Box::new(copy(&slot.thread)), holder: slot.holder.clone(), ..*slot };
        Parking {
            slots: self.slots.iter().map(|slot| slot.as_ref().map(copy_slot)).collect(),
            free: self.free.clone(),
            spare: self.spare.iter().map(|thread| Box::new(copy(thread))).collect(),
            ..*self
        }
    }
}
