//! A check of the write barrier, for finding faults in the VM.

use super::space::Space;
use super::{Heap, WORD};
use crate::memory::Memory;
use cilvm_loader::Loader;

impl Heap {
    /// Just after a collection: the address of an old object that refers to something that was freed. The store of that
    /// reference must have left its card clean, unless the guest forged it.
    pub fn find_unrecorded(&self, memory: &Memory, loader: &Loader) -> Option<u64> {
        let mut space = Space::new(&self.blocks, memory, loader);
        let starts = &self.old.starts;
        let is_sound = |held| self.position_of(held).is_none_or(|position| starts.get(position / WORD));
        let words = space.words;
        let unsound = starts.stretches(0..words.len(), true).flatten().find(|&start| {
            let (object, shape) = space.object_at(start);
            let mut are_sound = true;
            if !shape.references.is_empty() {
                shape.visit_all(&words[object], |held| are_sound &= is_sound(held));
            }
            !are_sound
        });
        unsound.map(|start| space.address + (start * WORD) as u64)
    }
}
