//! A table of facts that remembers in which block each was learnt, so that it can go back to an earlier one.

use cilvm_ir::three_address::BlockId;

/// Going back over more changes than this forgets them instead, which keeps the pass linear.
const MAX_RESTORED: usize = 96;

#[derive(Clone, Copy)]
struct Change<T> {
    block: BlockId,
    key: usize,
    old: Option<T>,
}

/// `None` is "unknown", which is never wrong.
pub struct Scoped<T> {
    facts: Vec<Option<T>>,
    /// In order. Every fact that is known has one.
    changes: Vec<Change<T>>,
    block: BlockId,
}

/// How the facts at the start of a block follow from those at the end of the one that is laid out before it.
#[derive(Clone, Copy)]
pub enum Arrival {
    /// The only way in is from this block, so what was known at its end holds again.
    From(BlockId),
    /// Whatever was learnt or changed in this block or a later one is lost.
    Losing(BlockId),
}

impl<T: Copy> Scoped<T> {
    /// With room for `expected` facts to be learnt.
    pub fn new(expected: usize) -> Self {
        Scoped { facts: Vec::with_capacity(expected), changes: Vec::with_capacity(expected), block: BlockId::ENTRY }
    }

    pub fn get(&self, key: usize) -> Option<T> {
        self.facts.get(key).copied().flatten()
    }

    /// By key, at least up to the highest that has been used.
    pub fn all(&self) -> &[Option<T>] {
        &self.facts
    }

    #[inline]
    pub fn set(&mut self, key: usize, fact: Option<T>) {
        if key >= self.facts.len() {
            self.facts.resize(self.facts.capacity().max(key + 1), None);
        }
        let old = std::mem::replace(&mut self.facts[key], fact);
        self.changes.push(Change { block: self.block, key, old });
    }

    pub fn enter(&mut self, block: BlockId, arrival: Arrival) {
        self.block = block;
        match arrival {
            Arrival::From(source) => self.restore(source),
            Arrival::Losing(first) => self.forget_since(first),
        }
    }

    /// Takes back all that the current block changed, because control goes on from it to no other.
    pub fn abandon(&mut self) {
        while let Some(change) = self.changes.pop_if(|change| change.block == self.block) {
            self.facts[change.key] = change.old;
        }
    }

    fn forget_since(&mut self, first: BlockId) {
        while let Some(change) = self.changes.pop_if(|change| change.block >= first) {
            self.facts[change.key] = None;
        }
    }

    /// The blocks in between may still lead to later ones, so undoing their changes is itself noted as a change.
    fn restore(&mut self, source: BlockId) {
        let end = self.changes.len();
        let start = self.changes.partition_point(|change| change.block <= source);
        if end - start > MAX_RESTORED {
            return self.forget_since(source.next());
        }
        for position in (start..end).rev() {
            let Change { key, old, .. } = self.changes[position];
            self.set(key, old);
        }
    }
}
