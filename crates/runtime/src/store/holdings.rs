//! What the host and the guest hold of each other. Both tables are on the host's side, out of the guest's reach.
//!
//! The machine holds each [`Root`] weakly. So dropping one needs no access to the machine, and a copy of the machine
//! knows exactly the roots that existed when it was made.

use super::Store;
use crate::{Raise, Ref};
use cilvm_metadata::Primitive;
use rustc_hash::FxHashMap;
use std::any::Any;
use std::sync::{Arc, Weak};

/// What the tables spend on one host value.
const ENTRY_COST: u64 = 96;

/// Keeps a guest object alive for as long as any clone of it lives.
#[derive(Clone, Debug)]
pub struct Root(Arc<(usize, Ref)>);

impl PartialEq for Root {
    fn eq(&self, other: &Root) -> bool {
        self.0.1 == other.0.1
    }
}

impl Eq for Root {}

/// A value of the host's that a guest object stands for.
pub type HostValue = Arc<dyn Any + Send + Sync>;

#[derive(Clone, Default)]
pub(super) struct Holdings {
    roots: Vec<Weak<(usize, Ref)>>,
    free: Vec<usize>,
    /// The table is searched for dropped roots when it has grown to this length.
    next_search: usize,
    /// By the object that stands for each, with what it counts against the memory limit.
    values: FxHashMap<Ref, (HostValue, u64)>,
    /// By the address of the value.
    proxies: FxHashMap<usize, Ref>,
    pub states: super::native_state::NativeStates,
}

fn address_of(value: &HostValue) -> usize {
    Arc::as_ptr(value).addr()
}

impl Holdings {
    pub fn rooted(&self) -> impl Iterator<Item = Ref> + '_ {
        self.roots.iter().filter_map(|root| Some(root.upgrade()?.1))
    }

    /// How many entries each collection looks at, besides the roots.
    pub fn record_count(&self) -> usize {
        self.roots.len() + 2 * self.values.len() + self.states.len()
    }

    /// Takes out the values whose objects are dead, with their costs.
    pub fn release(&mut self, is_dead: impl Fn(Ref) -> bool) -> Vec<(HostValue, u64)> {
        self.proxies.retain(|_, proxy| !is_dead(*proxy));
        self.values.extract_if(|proxy, _| is_dead(*proxy)).map(|(_, entry)| entry).collect()
    }
}

impl Store {
    /// It never collects.
    pub fn root(&mut self, object: Ref) -> Root {
        let Holdings { roots, free, next_search, .. } = &mut self.holdings;
        if free.is_empty() && roots.len() >= *next_search {
            free.extend((0..roots.len()).filter(|&index| roots[index].strong_count() == 0));
            *next_search = 2 * (roots.len() - free.len());
        }
        let index = free.pop().unwrap_or_else(|| {
            roots.push(Weak::new());
            roots.len() - 1
        });
        let root = Arc::new((index, object));
        roots[index] = Arc::downgrade(&root);
        Root(root)
    }

    /// `None` for a root of another machine.
    #[inline]
    pub fn rooted_object(&self, Root(root): &Root) -> Option<Ref> {
        (self.holdings.roots.get(root.0)?.as_ptr() == Arc::as_ptr(root)).then_some(root.1)
    }

    /// The plain `object` that stands for a host value, and keeps it until it is collected. `size` bytes count against
    /// the memory limit meanwhile, and bring the next collection nearer.
    pub fn proxy_for(&mut self, value: HostValue, size: u64) -> Result<Ref, Raise> {
        if let Some(&proxy) = self.holdings.proxies.get(&address_of(&value)) {
            self.temporaries.push(proxy);
            return Ok(proxy);
        }
        let cost = size.min(u64::MAX / 4) + ENTRY_COST;
        let proxy = self.allocate_instance(self.program.loader().primitive(Primitive::Object)?)?;
        self.charge_for_object(cost)?;
        self.holdings.proxies.insert(address_of(&value), proxy);
        self.holdings.values.insert(proxy, (value, cost));
        Ok(proxy)
    }

    /// The inverse of [`Store::proxy_for`].
    pub fn host_value(&self, proxy: Ref) -> Option<&HostValue> {
        self.holdings.values.get(&proxy).map(|(value, _)| value)
    }
}
