//! What a guest can ask of the collector: finalizers, weak references, and keeping an object alive for a while.

use super::Store;
use crate::{FunctionKey, Raise, Ref};
use rustc_hash::FxHashMap;
use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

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

/// The objects that the collector must do something about.
#[derive(Clone, Default)]
pub(crate) struct Tracked {
    /// Ordered, so that finalizers run in the same order every time.
    pub(super) finalizable: BTreeSet<u64>,
    pub(super) to_finalize: VecDeque<Ref>,
    pub(super) signals_finalizers: bool,
    /// Objects whose first field is a weak reference.
    pub(super) weak_holders: Vec<(Ref, Weakness)>,
    pub interned: FxHashMap<Arc<[u16]>, Ref>,
    pub type_objects: FxHashMap<u32, Ref>,
    pub out_of_memory: Ref,
    /// The bytes that `localloc` has given since they were last added up.
    pub(super) uncounted_local_bytes: u64,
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
        // A forged object takes no room in the heap, so nothing would bound how many wait here.
        if self.finalizer_of(object)?.is_some() && self.heap.is_start_of_cell(object.0) {
            self.tracked.finalizable.insert(object.0);
        }
        Ok(())
    }

    /// Undoes [`Store::register_finalizer`].
    pub fn suppress_finalizer(&mut self, object: Ref) {
        self.tracked.finalizable.remove(&object.0);
    }

    /// The next object whose finalizer is due, or null.
    pub fn next_to_finalize(&mut self) -> Ref {
        self.tracked.to_finalize.pop_front().unwrap_or_default()
    }

    /// Has the collector clear the holder's first field, an address, when nothing else keeps what it points to. Once
    /// for each holder.
    pub fn register_weak(&mut self, holder: Ref, weakness: Weakness) -> Result<(), Raise> {
        self.check_size(size_of_val(self.tracked.weak_holders.as_slice()))?;
        self.tracked.weak_holders.push((holder, weakness));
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
