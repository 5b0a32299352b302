//! One linkage for each of the loader's [`Generation`]s.
//!
//! A function, static or failure is numbered by the linkage of its own generation, and its number says which that is.
//! A function is also lowered by that linkage, whoever asks. So shared code names only shared numbers, and what
//! generated code uses up is its instance's alone.

use super::Linkage;
use cilvm_ir::NewException;
use cilvm_loader::Generation;
use std::ops::Range;
use std::sync::Arc;

/// The low bits of a number count within its generation. A selector needs two more than a number has.
const INDEX_BITS: u32 = 25;

/// The generation that a number of a function, failure or kind of call belongs to, and its index there.
pub fn split_number(number: u32) -> (Generation, usize) {
    (Generation::at((number >> INDEX_BITS) as usize), (number & ((1 << INDEX_BITS) - 1)) as usize)
}

/// The inverse of [`split_number`]. The limits on methods and on code keep an index in range.
pub fn join_number(generation: Generation, index: usize) -> u32 {
    (generation.index() as u32) << INDEX_BITS | index as u32
}

/// The offsets that a generation's statics may take.
///
/// The private generations together have as much as the shared one: the first has half, and the rest share a half.
pub(super) fn statics_area(generation: Generation, capacity: u32) -> Range<u32> {
    let share = (capacity / 2 / (Generation::MAX_PRIVATE as u32 - 1)) & !(cilvm_ir::SLOT - 1);
    let end_of = |index: u32| match index {
        0 => capacity,
        _ => capacity.saturating_add(share * (Generation::MAX_PRIVATE as u32 - 2 + index)),
    };
    let index = generation.index() as u32;
    index.checked_sub(1).map_or(0, end_of)..end_of(index)
}

impl Linkage {
    /// The linkage for the [`cilvm_loader::Loader::successor`] of this one's loader.
    pub fn successor(self: &Arc<Self>) -> Result<Linkage, NewException> {
        let mut successor = Linkage::around(self.loader.successor()?, self.natives, Arc::clone(&self.options));
        successor.earlier = self.earlier.iter().chain([self]).cloned().collect();
        Ok(successor)
    }

    /// The linkage of this generation or of an earlier one.
    #[inline]
    pub(crate) fn of(&self, generation: Generation) -> &Linkage {
        self.earlier.get(generation.index()).map_or(self, |earlier| earlier)
    }

    /// The shared one first.
    pub(super) fn generations(&self) -> impl Iterator<Item = &Linkage> {
        self.earlier.iter().map(|earlier| &**earlier).chain([self])
    }

    pub(super) fn own_number(&self, index: usize) -> u32 {
        join_number(self.loader.generation(), index)
    }

    /// The offset at which the statics of every generation have ended, however many there come to be.
    pub fn statics_limit(&self) -> u32 {
        statics_area(Generation::at(Generation::MAX_PRIVATE), self.options.statics_capacity).end
    }

    /// About how many bytes of the host's memory the private generations take, their statics included.
    pub fn private_footprint(&self) -> usize {
        let statics: usize = self.statics_in_use().skip(1).map(|used| used.len()).sum();
        self.loader.private_footprint() + statics + self.generations().skip(1).map(Linkage::footprint).sum::<usize>()
    }
}
