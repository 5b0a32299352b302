//! When to collect, where the roots are, and what happens to finalizable and weakly held objects.

use super::Machine;
use super::thread::{Purpose, Thread};
use crate::heap::{Marker, RESERVE, SizeClass};
use crate::memory::{Memory, NULL_ZONE};
use crate::{ExceptionKind, Raise, Ref};
use rustc_hash::FxHashMap;
use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

/// The objects that the collector must do something about.
#[derive(Clone, Default)]
pub(super) struct Tracked {
    /// Ordered, so that finalizers run in the same order every time.
    finalizable: BTreeSet<u64>,
    to_finalize: VecDeque<Ref>,
    signals_finalizers: bool,
    /// Objects whose first field is a weak reference.
    /// Each with whether it follows its target through finalization.
    weak_holders: Vec<(Ref, bool)>,
    pub interned: FxHashMap<Arc<[u16]>, Ref>,
    pub type_objects: FxHashMap<u32, Ref>,
    pub out_of_memory: Ref,
}

impl Tracked {
    pub fn take_finalizer_signal(&mut self) -> bool {
        std::mem::take(&mut self.signals_finalizers) && !self.to_finalize.is_empty()
    }
}

impl Machine {
    /// Gives a size class a cell to take, collecting if that is due or needed.
    pub(super) fn make_room(&mut self, class: SizeClass) -> Result<(), Raise> {
        let is_stressed = self.settings.stresses_collector;
        let is_due = is_stressed || self.heap.is_due_for_collection(class.bytes);
        for collects in [is_due, true].into_iter().take(if is_due { 1 } else { 2 }) {
            if collects && class.bytes <= self.heap.limit {
                self.collect();
            }
            if let Some(bytes) = self.heap.refill(&mut self.memory, class, if is_stressed { 1 } else { u32::MAX }) {
                self.fuel.spend(bytes / 4);
                return Ok(());
            }
        }
        Err(ExceptionKind::OutOfMemory.into())
    }

    /// Zeroed memory that nothing keeps alive yet.
    #[inline]
    pub(super) fn allocate_cell(&mut self, size: u64) -> Result<Ref, Raise> {
        let class = SizeClass::of(size.min(u64::MAX / 2));
        loop {
            match self.heap.take(class) {
                Some(offset) => return Ok(Ref(offset + NULL_ZONE)),
                None => self.make_room(class)?,
            }
        }
    }

    /// Lets `allocate` go a little past the limit.
    pub(super) fn with_reserve<T>(&mut self, allocate: impl FnOnce(&mut Machine) -> T) -> T {
        self.heap.limit = self.settings.limits.max_memory + RESERVE;
        let result = allocate(self);
        self.heap.limit = self.settings.limits.max_memory;
        result
    }

    /// Fails unless the limit leaves room for this many bytes. For a native, before it makes a host buffer.
    pub fn check_size(&self, bytes: usize) -> Result<(), Raise> {
        if bytes as u64 <= self.heap.limit { Ok(()) } else { Err(ExceptionKind::OutOfMemory.into()) }
    }

    /// Counts host memory against the limit.
    pub(super) fn charge_external(&mut self, bytes: u64) -> Result<(), Raise> {
        if self.heap.in_use() + bytes > self.heap.limit {
            self.collect();
        }
        if self.heap.in_use() + bytes > self.heap.limit {
            return Err(ExceptionKind::OutOfMemory.into());
        }
        self.heap.external += bytes;
        Ok(())
    }

    pub fn collect(&mut self) {
        self.parked.forsaken().into_iter().for_each(|coroutine| self.abandon(coroutine));
        let Machine { heap, memory, program, tracked, holdings, .. } = self;
        let mut marker = Marker::new(heap, memory, program.loader());
        for thread in std::iter::once(&self.thread).chain(self.parked.threads()) {
            mark_thread(&mut marker, memory, thread);
        }
        program.visit_static_references(|offset| marker.mark(marker.word_at(offset.into())));
        let held = self.temporaries.iter().chain(&tracked.to_finalize).chain([&tracked.out_of_memory]);
        held.chain(tracked.interned.values())
            .chain(tracked.type_objects.values())
            .for_each(|object| marker.mark(object.0));
        holdings.rooted().for_each(|object| marker.mark(object.0));
        marker.trace();

        // Weak references let go before finalizers bring their objects back.
        let is_dead = |marker: &Marker, address: u64| !marker.heap().is_marked(address);
        let with_dead_targets = |marker: &Marker, resurrecting: bool| -> Vec<Ref> {
            let holders = tracked.weak_holders.iter().filter(|entry| entry.1 == resurrecting).map(|entry| entry.0);
            holders.filter(|holder| is_dead(marker, memory.read(holder.data()).unwrap_or(0))).collect()
        };
        let mut cleared = with_dead_targets(&marker, false);
        let unreachable: Vec<u64> = tracked.finalizable.extract_if(.., |&object| is_dead(&marker, object)).collect();
        unreachable.iter().for_each(|&object| marker.mark(object));
        marker.trace();
        cleared.extend(with_dead_targets(&marker, true));

        tracked.signals_finalizers |= !unreachable.is_empty();
        tracked.to_finalize.extend(unreachable.into_iter().map(Ref));
        tracked.weak_holders.retain(|(holder, _)| heap.is_marked(holder.0));
        for holder in cleared {
            let _ = memory.write(holder.data(), 0u64);
        }
        // Dropped last, since that runs the host's code.
        let released = holdings.release(|proxy| !heap.is_marked(proxy.0));
        heap.external -= released.iter().map(|(_, cost)| cost).sum::<u64>();
        heap.sweep();
        self.fuel.spend(self.heap.in_use() / 4);
        self.fuel.end_slice();
    }

    /// Has an object's finalizer run once it is unreachable.
    pub fn register_finalizer(&mut self, object: Ref) -> Result<(), Raise> {
        let ty = self.type_of(object)?;
        if *self.known.finalizable.entry(ty).or_insert_with(|| self.program.has_finalizer(ty)) {
            self.tracked.finalizable.insert(object.0);
        }
        Ok(())
    }

    pub fn suppress_finalizer(&mut self, object: Ref) {
        self.tracked.finalizable.remove(&object.0);
    }

    /// The next object whose finalizer is due, or null.
    pub fn next_to_finalize(&mut self) -> Ref {
        self.tracked.to_finalize.pop_front().unwrap_or_default()
    }

    /// Has the collector clear the holder's first field, an address, when nothing else keeps what it points to. Once
    /// for each holder.
    pub fn register_weak(&mut self, holder: Ref, tracks_resurrection: bool) -> Result<(), Raise> {
        self.check_size(size_of_val(self.tracked.weak_holders.as_slice()))?;
        self.tracked.weak_holders.push((holder, tracks_resurrection));
        Ok(())
    }

    /// Keeps an object alive until the running native returns or, outside a call, until the next call starts.
    pub fn keep_alive(&mut self, object: Ref) {
        self.temporaries.push(object);
    }

    /// Lets go of what the host has allocated since its last call.
    pub fn release_temporaries(&mut self) {
        self.temporaries.clear();
    }
}

/// Any word of a live part of the stack, and any saved accumulator, may be a reference.
fn mark_thread(marker: &mut Marker, memory: &Memory, thread: &Thread) {
    thread.segments.iter().for_each(|segment| marker.keep_untraced(segment.start));
    if thread.frames.is_empty() {
        return;
    }
    let top = thread.native_top.filter(|_| thread.end != 0).unwrap_or_else(|| thread.free_address(memory));
    for (index, segment) in thread.segments[..=thread.segment].iter().enumerate() {
        let end = if index == thread.segment { top.clamp(segment.start, segment.end) } else { segment.end };
        marker.mark_words(memory.range(segment.start, end - segment.start).map_or(&[], |range| &memory.all()[range]));
    }
    if thread.native_top.is_none() {
        marker.mark(thread.registers.acc);
    }
    for pushed in &thread.markers {
        marker.mark(pushed.caller.acc);
        if let Purpose::Filter(filter) = &pushed.purpose {
            marker.mark(filter.search.exception.0);
            marker.mark_words(&filter.saved.1);
        }
    }
}
