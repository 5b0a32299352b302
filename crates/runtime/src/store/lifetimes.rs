//! What a guest can ask of the collector: finalizers, weak references, and keeping an object alive for a while.

use super::Store;
use crate::heap::{Tracer, Unfinished};
use crate::memory::Memory;
use crate::{FunctionKey, Raise, Ref};
use cilvm_ir::SLOT;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::VecDeque;
use std::sync::Arc;

/// Chains of dependent references are followed this far. What lies beyond is kept, so that collection stays linear.
const MAX_DEPENDENT_ROUNDS: usize = 16;
/// The most that the host spends on an object that waits for its finalizer, and on a holder of a weak reference. Both
/// allow for half-empty tables, and for the lists that a collection makes.
const FINALIZER_COST: u64 = 48;
const WEAK_COST: u64 = 64;
/// A table with room for this many is never shrunk, so that the records of short-lived objects do not make it regrow.
const KEPT_RECORDS: usize = 32 << 10;

/// How an object holds what its first field points to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weakness {
    /// Lets go before the target's finalizer runs.
    Short,
    /// Lets go only when no finalizer can bring the target back.
    Long,
    /// As `Long`, and its second field keeps another object alive for as long as the target and the holder live.
    Dependent,
}

/// An object whose first field is a weak reference.
#[derive(Clone, Copy)]
pub(super) struct WeakHolder {
    object: Ref,
    weakness: Weakness,
}

/// The objects that the collector must do something about.
#[derive(Clone, Default)]
pub(crate) struct Tracked {
    /// One allocation, which goes back to the system when it shrinks, as the nodes of a tree would not.
    finalizable: FxHashSet<u64>,
    pub(super) to_finalize: VecDeque<Ref>,
    signals_finalizers: bool,
    weak_holders: Vec<WeakHolder>,
    pub interned: FxHashMap<Arc<[u16]>, Ref>,
    pub type_objects: FxHashMap<u32, Ref>,
    pub out_of_memory: Ref,
    /// The bytes that `localloc` has given since they were last added up.
    pub(super) uncounted_local_bytes: u64,
    /// How many bytes had been allocated when a full collection began that has not ended.
    pub(super) full_collection_at: Option<u64>,
}

impl Tracked {
    /// Whether a collection has found finalizers to run since this was last asked.
    pub fn take_finalizer_signal(&mut self) -> bool {
        std::mem::take(&mut self.signals_finalizers) && !self.to_finalize.is_empty()
    }
}

impl Store {
    /// The object's override of `Finalize`, if it has one.
    pub fn finalizer_of(&mut self, object: Ref) -> Result<Option<FunctionKey>, Raise> {
        let ty = self.type_of(object)?;
        Ok(*self.known.finalizers.entry(ty).or_insert_with(|| self.program.linkage().finalizer(ty)))
    }

    /// Has an object's finalizer run once it is unreachable.
    pub fn register_finalizer(&mut self, object: Ref) -> Result<(), Raise> {
        if self.finalizer_of(object)?.is_some() && self.heap.spans(object.0) {
            self.charge_external(FINALIZER_COST)?;
            if !self.tracked.finalizable.insert(object.0) {
                self.heap.external -= FINALIZER_COST;
            }
        }
        Ok(())
    }

    /// Undoes [`Store::register_finalizer`].
    pub fn suppress_finalizer(&mut self, object: Ref) {
        if self.tracked.finalizable.remove(&object.0) {
            self.heap.external -= FINALIZER_COST;
        }
    }

    /// The next object whose finalizer is due, or null.
    pub fn next_to_finalize(&mut self) -> Ref {
        let next = self.tracked.to_finalize.pop_front();
        next.inspect(|_| self.heap.external -= FINALIZER_COST).unwrap_or_default()
    }

    /// Has the collector clear the holder's first field, an address, when nothing else keeps what it points to. Once
    /// for each holder.
    pub fn register_weak(&mut self, holder: Ref, weakness: Weakness) -> Result<(), Raise> {
        self.charge_external(WEAK_COST)?;
        self.tracked.weak_holders.push(WeakHolder { object: holder, weakness });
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

impl WeakHolder {
    /// The address of its target, and of its dependent if it has one.
    fn held(self, memory: &Memory) -> [u64; 2] {
        let read = |field: u64| memory.read(self.object.data().wrapping_add(field * u64::from(SLOT))).unwrap_or(0);
        [read(0), if self.weakness == Weakness::Dependent { read(1) } else { 0 }]
    }

    pub fn clear(self, memory: &mut Memory) {
        let _ = match self.weakness {
            Weakness::Dependent => memory.write(self.object.data(), [Ref::NULL; 2]),
            _ => memory.write(self.object.data(), Ref::NULL),
        };
    }
}

impl Tracked {
    /// How many records each collection looks at.
    pub(super) fn record_count(&self) -> usize {
        self.finalizable.len() + self.weak_holders.len()
    }

    /// Marks every object whose death the guest would see.
    pub(super) fn keep_all(&self, tracer: &mut Tracer, memory: &Memory) {
        let held = self.weak_holders.iter().flat_map(|holder| holder.held(memory));
        held.chain(self.finalizable.iter().copied()).for_each(|object| tracer.mark(object));
    }

    /// Traces from the roots, which have been marked, and queues the finalizers of what that does not reach. The holders
    /// that lose their targets are added to `cleared`, even if the search must stop after that.
    pub(super) fn trace(
        &mut self,
        tracer: &mut Tracer,
        memory: &Memory,
        cleared: &mut Vec<WeakHolder>,
    ) -> Result<(), Unfinished> {
        self.trace_with_dependents(tracer, memory)?;
        cleared.extend(self.bereaved(tracer, memory).filter(|holder| holder.weakness == Weakness::Short));
        let mut unreachable: Vec<_> = self.finalizable.extract_if(|&object| !tracer.is_marked(object)).collect();
        if !unreachable.is_empty() {
            // In order of address, which is mostly that of allocation.
            unreachable.sort_unstable();
            unreachable.iter().for_each(|&object| tracer.mark(object));
            self.to_finalize.extend(unreachable.into_iter().map(Ref));
            self.signals_finalizers = true;
            self.trace_with_dependents(tracer, memory)?;
        }
        cleared.extend(self.bereaved(tracer, memory).filter(|holder| holder.weakness != Weakness::Short));
        Ok(())
    }

    /// The holders whose targets have no mark.
    fn bereaved<'a>(&'a self, tracer: &'a Tracer, memory: &'a Memory) -> impl Iterator<Item = WeakHolder> + 'a {
        self.weak_holders.iter().copied().filter(|holder| match holder.held(memory) {
            [0, 0] => false,
            [target, _] => !tracer.is_marked(target),
        })
    }

    /// Traces from what is marked, and then from the dependents of what that reached, until there are no more.
    fn trace_with_dependents(&self, tracer: &mut Tracer, memory: &Memory) -> Result<(), Unfinished> {
        tracer.trace()?;
        let dependents = self.weak_holders.iter().filter(|holder| holder.weakness == Weakness::Dependent);
        let mut waiting: Vec<_> = dependents.filter(|holder| !tracer.is_marked(holder.held(memory)[1])).collect();
        for round in 0..=MAX_DEPENDENT_ROUNDS {
            let before = waiting.len();
            for holder in std::mem::take(&mut waiting) {
                let [target, dependent] = holder.held(memory);
                if round == MAX_DEPENDENT_ROUNDS || tracer.is_marked(holder.object.0) && tracer.is_marked(target) {
                    tracer.mark(dependent);
                    tracer.trace()?;
                } else {
                    waiting.push(holder);
                }
            }
            if waiting.len() == before {
                break;
            }
        }
        Ok(())
    }

    /// Forgets the holders that are dead, and gives what they cost.
    pub(super) fn release(&mut self, is_dead: impl Fn(Ref) -> bool) -> u64 {
        let before = self.weak_holders.len();
        self.weak_holders.retain(|holder| !is_dead(holder.object));
        self.weak_holders.shrink_to(KEPT_RECORDS.max(2 * self.weak_holders.len()));
        self.finalizable.shrink_to(KEPT_RECORDS.max(2 * self.finalizable.len()));
        self.to_finalize.shrink_to(KEPT_RECORDS.max(2 * self.to_finalize.len()));
        (before - self.weak_holders.len()) as u64 * WEAK_COST
    }
}
