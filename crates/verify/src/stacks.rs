//! All the evaluation stacks of one method, as a tree in which stacks share their lower entries.

use crate::{Stack, StackType};

bitflags::bitflags! {
    /// What is known about a value besides its type.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Traits: u8 {
        /// It comes from an instruction that has been reported, so nothing more is said about it.
        const FAULTY = 1;
        /// The method's own `this`.
        const THIS = 2;
        /// A pointer that must not be written through.
        const READ_ONLY = 4;
        /// A pointer that may lead into the method's own frame.
        const IN_FRAME = 8;
    }
}

impl Traits {
    /// What holds where two paths meet.
    pub fn join(self, other: Traits) -> Traits {
        ((self | other) - Traits::THIS) | (self & other)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Value {
    pub ty: StackType,
    pub traits: Traits,
    /// The index of an instruction that pushes it.
    pub origin: u32,
}

#[derive(Clone, Debug)]
struct Entry {
    value: Value,
    below: Stack,
    depth: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Stacks(Vec<Entry>);

impl Stacks {
    pub fn with_capacity(entries: usize) -> Stacks {
        Stacks(Vec::with_capacity(entries))
    }

    fn entry(&self, stack: Stack) -> Option<&Entry> {
        self.0.get((stack.0 as usize).wrapping_sub(1))
    }

    pub fn push(&mut self, below: Stack, value: Value) -> Stack {
        self.0.push(Entry { value, below, depth: self.depth(below) + 1 });
        Stack(self.0.len() as u32)
    }

    pub fn pop(&self, stack: Stack) -> Option<(Value, Stack)> {
        self.entry(stack).map(|entry| (entry.value, entry.below))
    }

    pub fn depth(&self, stack: Stack) -> u32 {
        self.entry(stack).map_or(0, |entry| entry.depth)
    }

    /// From the top down.
    pub fn values(&self, stack: Stack) -> impl Iterator<Item = Value> + '_ {
        std::iter::successors(self.entry(stack), |entry| self.entry(entry.below)).map(|entry| entry.value)
    }

    /// The entries of two stacks of one depth, from the top down to where they share the rest.
    pub fn unshared(&self, mut a: Stack, mut b: Stack) -> impl Iterator<Item = (Value, Value)> + '_ {
        std::iter::from_fn(move || {
            let (first, second) = self.pop(a).zip(self.pop(b)).filter(|_| a != b)?;
            (a, b) = (first.1, second.1);
            Some((first.0, second.0))
        })
    }
}
