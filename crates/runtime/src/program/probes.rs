//! What the interpreter notes for a compiler: how often it passes a place, and where indirect calls go.
//!
//! Instances on any number of threads share these and count without a lock, so the counts are approximate. They decide
//! only what is compiled, which no guest can see.

use super::Hotspot;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

/// Adds one with no lock, and gives the count before that.
#[inline(always)]
pub fn count(counter: &AtomicU32) -> u32 {
    let before = counter.load(Relaxed);
    counter.store(before.wrapping_add(1), Relaxed);
    before
}

/// How many different subjects are counted at one call.
const SUBJECTS: usize = 4;

/// The classes, or the delegates' function pointers, that one indirect call has met.
#[derive(Default)]
pub struct Subjects {
    /// The index of the call in the three-address code.
    pub index: u32,
    /// The first few that it met, with their counts. A subject of 0 marks a free entry.
    seen: [(AtomicU32, AtomicU32); SUBJECTS],
    others: AtomicU32,
}

impl Subjects {
    /// For the call with this index.
    pub fn new(index: u32) -> Subjects {
        Subjects { index, ..Subjects::default() }
    }

    /// Counts a call. `subject` is untrusted.
    #[inline(always)]
    pub fn note(&self, subject: u32) {
        let mut counter = &self.others;
        for (known, own) in &self.seen {
            let known_subject = known.load(Relaxed);
            if known_subject == 0 {
                known.store(subject, Relaxed);
            }
            if known_subject == 0 || known_subject == subject {
                counter = own;
                break;
            }
        }
        count(counter);
    }

    /// Whether every subject that it has met is among [`Subjects::shares`].
    pub fn is_complete(&self) -> bool {
        self.others.load(Relaxed) == 0
    }

    /// Each subject that was counted, with its share of all the calls. The commonest comes first.
    pub fn shares(&self) -> Vec<(u32, f32)> {
        let counted = self.seen.iter().map(|(subject, count)| (subject.load(Relaxed), count.load(Relaxed) as f32));
        let mut counts: Vec<_> = counted.filter(|&(subject, count)| subject != 0 && count > 0.0).collect();
        let total = counts.iter().map(|&(_, count)| count).sum::<f32>() + self.others.load(Relaxed) as f32;
        counts.sort_by(|a, b| b.1.total_cmp(&a.1));
        counts.into_iter().map(|(subject, count)| (subject, count / total)).collect()
    }
}

/// The probes of one function's code, but for that at its start, which its [`Function`] has.
#[derive(Default)]
pub struct Probes {
    /// In order of block.
    pub loops: Vec<Hotspot>,
    /// How often each block has started, but for those that are hotspots.
    pub blocks: Vec<AtomicU32>,
    /// In order of index.
    pub calls: Vec<Subjects>,
}

impl Probes {
    /// That of the loop whose head is this block.
    pub fn of_loop(&self, block: u32) -> Option<&Hotspot> {
        self.loops.binary_search_by_key(&block, |hotspot| hotspot.block).ok().map(|found| &self.loops[found])
    }

    /// That of the indirect call with this index.
    pub fn of_call(&self, index: u32) -> Option<&Subjects> {
        self.calls.binary_search_by_key(&index, |subjects| subjects.index).ok().map(|found| &self.calls[found])
    }

    pub(super) fn footprint(&self) -> usize {
        size_of_val(&*self.loops) + size_of_val(&*self.blocks) + size_of_val(&*self.calls)
    }
}
