//! Where a collection starts: frames, statics, and what the runtime and the host hold.
//!
//! A frame's roots are the words that its code has recorded as live where it stands. They are not known to be references,
//! so each is looked up, but a word that is stale keeps nothing alive.

use super::Store;
use super::holdings::Holdings;
use super::lifetimes::Tracked;
use crate::heap::Tracer;
use crate::memory::Memory;
use crate::thread::{Parking, Purpose, Scheduler, Thread};
use crate::{Linkage, Ref, Stop};
use cilvm_ir::{NULL_ZONE, SLOT, static_address};
use cilvm_loader::TypeId;
use rustc_hash::FxHashMap;

/// The parts of a store that hold roots, borrowed apart from its heap.
pub(super) struct Roots<'a> {
    pub memory: &'a Memory,
    pub linkage: &'a Linkage,
    pub current: &'a Thread,
    pub parked: &'a Parking,
    pub scheduler: &'a Scheduler,
    pub tracked: &'a Tracked,
    pub holdings: &'a Holdings,
    pub temporaries: &'a [Ref],
}

impl Roots<'_> {
    pub fn mark(&self, tracer: &mut Tracer) {
        let Roots { memory, tracked, .. } = *self;
        for thread in std::iter::once(self.current).chain(self.parked.threads()).chain(self.scheduler.threads()) {
            mark_thread(tracer, memory, thread);
        }
        self.scheduler.saved_statics().for_each(|statics| tracer.mark_suspects(statics));
        self.linkage.visit_static_references(|offset| tracer.mark(memory.read(static_address(offset)).unwrap_or(0)));
        let held = self.temporaries.iter().chain(&tracked.to_finalize).chain([&tracked.out_of_memory]);
        let known = tracked.interned.values().chain(tracked.type_objects.values());
        held.chain(known).copied().chain(self.holdings.rooted()).for_each(|object| tracer.mark(object.0));
    }
}

fn mark_thread(tracer: &mut Tracer, memory: &Memory, thread: &Thread) {
    thread.segments.iter().for_each(|segment| tracer.mark(segment.start - u64::from(SLOT)));
    tracer.fixed_work += thread.calls.len() as u64;
    visit_live_words(memory, thread, |word| tracer.mark_suspect(word));
    mark_filters(tracer, memory, thread);
}

/// A filter has set aside what it overwrites of the frames that wait for it. Only their live words are roots.
fn mark_filters(tracer: &mut Tracer, memory: &Memory, thread: &Thread) {
    let mut lowest_users = None;
    for detour in &thread.detours {
        let Purpose::Filter(filter) = &detour.purpose else { continue };
        tracer.mark(filter.search.exception.0);
        let lowest_users = lowest_users.get_or_insert_with(|| {
            let mut depths = FxHashMap::default();
            visit_live_slots(memory, thread, |depth, address| _ = depths.insert(address, depth));
            depths
        });
        let (start, bytes) = &filter.saved;
        for (address, &word) in (*start..).step_by(SLOT as usize).zip(bytes.as_chunks().0) {
            if lowest_users.get(&address).is_some_and(|&depth| depth < detour.depth) {
                tracer.mark_suspect(u64::from_ne_bytes(word));
            }
        }
    }
}

/// Gives each word of a thread's frames that is live.
fn visit_live_words(memory: &Memory, thread: &Thread, mut visit: impl FnMut(u64)) {
    visit_live_slots(memory, thread, |_, address| memory.read(address).into_iter().for_each(&mut visit));
}

/// Gives the depth of each one's frame and its address, from the top frame down.
fn visit_live_slots(memory: &Memory, thread: &Thread, mut visit: impl FnMut(usize, u64)) {
    for cursor in thread.walk() {
        let frame = memory.address_of(cursor.fp);
        cursor.position.visit_roots(thread.function_at(cursor.depth).1, |range| {
            let addresses = (frame + u64::from(range.offset)..).step_by(SLOT as usize).take(range.words as usize);
            addresses.for_each(|address| visit(cursor.depth, address));
        });
    }
}

impl Store {
    /// For a native: whether the running call is still far from overflowing its stack.
    pub fn has_stack_to_spare(&mut self) -> bool {
        self.show_frames();
        let limits = self.settings.limits;
        let used = self.context.thread.stack_in_use(&self.context.memory);
        // A frame also takes memory on the host's side, and a growing stack asks for more than it needs.
        used < limits.max_stack.min(limits.max_memory / 4) / 2
    }

    /// Counts `localloc` memory against the stack's limit. Nothing is told when a frame ends, so now and then this adds
    /// up the blocks, of class `block`, that the stack still points to. The second field of each has its frame's total.
    pub(crate) fn count_local_bytes(&mut self, bytes: u64, block: TypeId) -> Result<(), Stop> {
        let limit = self.settings.limits.max_stack;
        self.tracked.uncounted_local_bytes += bytes;
        if self.tracked.uncounted_local_bytes <= limit / 4 {
            return Ok(());
        }
        self.tracked.uncounted_local_bytes = 0;
        self.show_frames();
        let memory = &self.context.memory;
        self.context.meter.spend(self.context.thread.stack_in_use(memory));
        let mut total = 0u64;
        visit_live_words(memory, &self.context.thread, |word| {
            if word >= NULL_ZONE
                && let Ok([header, _, frame_total]) = memory.read::<[u64; 3]>(word)
                && header as u32 == block.number()
            {
                total = total.saturating_add(frame_total);
            }
        });
        if total > limit { Err(Stop::StackOverflow) } else { Ok(()) }
    }
}
