//! A check of the write barrier, for finding faults in the VM.

use super::WORD;
use super::tracer::Tracer;

impl Tracer<'_> {
    /// After a search: the address of a marked object that refers to one without a mark. The store of that reference
    /// must have left its card clean, or else the guest forged it.
    pub fn find_unrecorded(&mut self) -> Option<u64> {
        let words = self.space.words;
        let mut start = self.marks.starts.find(0..words.len(), true);
        while start < words.len() {
            let (object, &shape) = self.space.object_at(start);
            let mut is_sound = true;
            if !shape.references.is_empty() {
                shape
                    .visit_all(&words[object], |held| is_sound &= self.word_at(held).is_none() || self.is_marked(held));
            }
            if !is_sound {
                return Some(self.space.address + (start * WORD) as u64);
            }
            start = self.marks.starts.find(start + 1..words.len(), true);
        }
        None
    }
}
