//! State that natives keep on the host's side between calls: an open file, a hash, a compressor.
//!
//! A plain guest object stands for each. The state counts against the memory limit, and is dropped when a native frees
//! it or that object is collected. Unlike a host value it is never shared: a copy of the machine gets its own, or none.

use super::Store;
use crate::{ExceptionKind, Raise, Ref};
use cilvm_metadata::Primitive;
use rustc_hash::FxHashMap;
use std::any::Any;

/// What the table spends on one state.
const ENTRY_COST: u64 = 96;
const LOST: &str = "This stream was in use when the instance was forked or saved, and cannot go on in the copy.";

/// Something that a native keeps for a guest.
pub trait NativeState: Any + Send {
    /// About how many bytes of the host's it holds now.
    fn size(&self) -> u64;

    /// The same state for a copy of the machine. With `None`, its use there throws `IOException`.
    fn fork(&self) -> Option<Box<dyn NativeState>> {
        None
    }
}

struct Entry {
    state: Option<Box<dyn NativeState>>,
    /// What it counts against the memory limit.
    cost: u64,
}

impl Clone for Entry {
    fn clone(&self) -> Entry {
        Entry { state: self.state.as_ref().and_then(|state| state.fork()), cost: self.cost }
    }
}

/// By the object that stands for each.
#[derive(Clone, Default)]
pub(super) struct NativeStates(FxHashMap<Ref, Entry>);

impl NativeStates {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Drops the states whose objects are dead, and gives what they cost.
    pub fn release(&mut self, is_dead: impl Fn(Ref) -> bool) -> u64 {
        self.0.extract_if(|holder, _| is_dead(*holder)).map(|(_, entry)| entry.cost).sum()
    }
}

impl Store {
    /// Keeps a state, and gives the object that stands for it.
    pub fn new_state(&mut self, state: impl NativeState) -> Result<Ref, Raise> {
        let holder = self.allocate_instance(self.program.loader().primitive(Primitive::Object)?)?;
        let cost = state.size() + ENTRY_COST;
        self.charge_for_object(cost)?;
        self.holdings.states.0.insert(holder, Entry { state: Some(Box::new(state)), cost });
        Ok(holder)
    }

    /// Takes a state out to work on, with what has been charged for it.
    pub(crate) fn take_state(&mut self, holder: Ref) -> Result<(Box<dyn NativeState>, u64), Raise> {
        let entry = self.holdings.states.0.get_mut(&holder).ok_or(ExceptionKind::InvalidOperation)?;
        let state = entry.state.take().ok_or_else(|| Raise::new(ExceptionKind::Io, LOST))?;
        Ok((state, entry.cost))
    }

    /// Puts it back, and charges for what it has grown by. If that is too much, the state is freed.
    pub(crate) fn put_state_back(&mut self, holder: Ref, state: Box<dyn NativeState>, paid: u64) -> Result<(), Raise> {
        let growth = (state.size() + ENTRY_COST).saturating_sub(paid);
        if growth > 0 {
            self.charge_for_object(growth).inspect_err(|_| self.free_state(holder))?;
        }
        match self.holdings.states.0.get_mut(&holder) {
            Some(entry) => *entry = Entry { state: Some(state), cost: paid + growth },
            None => self.heap.external -= growth,
        }
        Ok(())
    }

    /// Drops a state now. It does nothing if there is none.
    pub fn free_state(&mut self, holder: Ref) {
        if let Some(entry) = self.holdings.states.0.remove(&holder) {
            self.heap.external -= entry.cost;
        }
    }
}
