//! What the interpreter notes for a compiler: how often it passes a place, and where indirect calls go.
//!
//! Instances on any number of threads share these and count without a lock, so the counts are approximate. They decide
//! only what is compiled, which no guest can see.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU32, AtomicU64};

use super::{Function, Unit};

/// The start of a function or the head of a loop: a place from which compiled code can take over.
#[repr(C)]
pub struct Hotspot {
    extent: AtomicU64,
    code: AtomicPtr<u8>,
    visits: AtomicU32,
    /// Of the three-address code. 0 is the start of the function.
    pub block: u32,
    /// The last that jumps back to it.
    pub last_block: u32,
    is_requested: AtomicBool,
    unit: OnceLock<Box<Unit>>,
}

impl Hotspot {
    /// Where compiled code finds [`Hotspot::extent`].
    pub const EXTENT_OFFSET: usize = std::mem::offset_of!(Hotspot, extent);
    /// Where it finds [`Unit::code`], once the extent has fitted.
    pub const CODE_OFFSET: usize = std::mem::offset_of!(Hotspot, code);

    /// One that has not been visited.
    pub fn new(block: u32, last_block: u32) -> Hotspot {
        Hotspot {
            extent: AtomicU64::new(Function::UNTRANSLATED),
            code: AtomicPtr::default(),
            visits: AtomicU32::new(0),
            block,
            last_block,
            is_requested: AtomicBool::new(false),
            unit: OnceLock::new(),
        }
    }

    /// [`Unit::extent`]. Until there is a unit, it is so large that no stack has room.
    #[inline(always)]
    pub fn extent(&self) -> u64 {
        self.extent.load(Acquire)
    }

    /// Its compiled code, if it has any yet.
    #[inline]
    pub fn unit(&self) -> Option<&Unit> {
        self.unit.get().map(Box::as_ref)
    }

    /// Counts a visit by the interpreter, and gives how many there were before it.
    #[inline(always)]
    pub fn visit(&self) -> u32 {
        let before = self.visits.load(Relaxed);
        self.visits.store(before.wrapping_add(1), Relaxed);
        before
    }

    /// How often the interpreter has passed it.
    pub fn visits(&self) -> u32 {
        self.visits.load(Relaxed)
    }

    /// Starts the count again.
    pub fn forget_visits(&self) {
        self.visits.store(0, Relaxed);
    }

    /// Whether another of the same function lies within it.
    pub fn encloses(&self, other: &Hotspot) -> bool {
        self.block < other.block && other.block <= self.last_block
    }

    /// Whether a compiler has taken it on.
    pub fn is_requested(&self) -> bool {
        self.is_requested.load(Relaxed)
    }

    /// Notes that a compiler is taking it on. False if one has already.
    pub fn request(&self) -> bool {
        !self.is_requested.swap(true, Relaxed)
    }

    pub(super) fn publish(&self, unit: Unit) {
        let unit = self.unit.get_or_init(|| Box::new(unit));
        self.code.store(unit.code.0.cast_mut(), Relaxed);
        self.extent.store(unit.extent.into(), Release);
    }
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
        for (known, count) in &self.seen {
            let known_subject = known.load(Relaxed);
            if known_subject == 0 {
                known.store(subject, Relaxed);
            }
            if known_subject == 0 || known_subject == subject {
                counter = count;
                break;
            }
        }
        counter.store(counter.load(Relaxed).wrapping_add(1), Relaxed);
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
        size_of_val(&*self.loops) + size_of_val(&*self.calls)
    }
}
