//! When to collect, where the roots are, and what a collection does about finalizers and weak references.
//!
//! A frame's roots are the words that its code has recorded as live where it stands. They are not known to be references,
//! so each is looked up, but a word that is stale keeps nothing alive.

use super::{Store, Weakness};
use crate::heap::{Marking, RESERVE, SizeClass};
use crate::memory::Memory;
use crate::thread::{Purpose, Thread};
use crate::{Raise, Ref, Stop};
use cilvm_ir::{ExceptionKind, NULL_ZONE, SLOT};
use cilvm_loader::TypeId;

/// Chains of dependent references are followed this far. What lies beyond is kept, so that collection stays linear.
const MAX_DEPENDENT_ROUNDS: usize = 16;

impl Store {
    /// Gives a size class a cell to take, collecting if that is due or needed.
    pub(crate) fn make_room(&mut self, class: SizeClass) -> Result<(), Raise> {
        let is_stressed = self.settings.stresses_collector;
        let is_due = is_stressed || self.heap.is_due_for_collection(class.bytes);
        for collects in [is_due, true].into_iter().take(if is_due { 1 } else { 2 }) {
            if collects && class.bytes <= self.heap.limit {
                self.collect();
            }
            let cells = if is_stressed { 1 } else { u32::MAX };
            if let Some(bytes) = self.heap.refill(&mut self.context.memory, &mut self.context.free_runs, class, cells) {
                self.context.meter.spend(bytes / 4);
                return Ok(());
            }
        }
        Err(ExceptionKind::OutOfMemory.into())
    }

    /// Zeroed memory that nothing keeps alive yet.
    #[inline]
    pub(crate) fn allocate_cell(&mut self, size: u64) -> Result<Ref, Raise> {
        let class = SizeClass::of(size.min(u64::MAX / 2));
        loop {
            match self.context.free_runs.take(class) {
                Some(offset) => return Ok(Ref(offset + NULL_ZONE)),
                None => self.make_room(class)?,
            }
        }
    }

    /// Lets `allocate` go a little past the limit.
    pub(crate) fn with_reserve<T>(&mut self, allocate: impl FnOnce(&mut Store) -> T) -> T {
        self.heap.limit = self.settings.limits.max_memory + RESERVE;
        let result = allocate(self);
        self.heap.limit = self.settings.limits.max_memory;
        result
    }

    /// Counts host memory against the limit.
    pub(crate) fn charge_external(&mut self, bytes: u64) -> Result<(), Raise> {
        if self.heap.in_use() + bytes > self.heap.limit {
            self.collect();
        }
        if self.heap.in_use() + bytes > self.heap.limit {
            return Err(ExceptionKind::OutOfMemory.into());
        }
        self.heap.external += bytes;
        Ok(())
    }

    /// Frees what nothing leads to, and queues the finalizers that are due.
    pub fn collect(&mut self) {
        self.show_frames();
        self.parked.forsaken().into_iter().for_each(|coroutine| self.stacks().abandon(coroutine));
        let Store { heap, program, tracked, holdings, .. } = self;
        let memory = &mut self.context.memory;
        let mut marking = Marking::new(heap, memory, program.loader());
        for thread in std::iter::once(&self.context.thread).chain(self.parked.threads()).chain(self.scheduler.threads())
        {
            mark_thread(&mut marking, memory, thread);
        }
        self.scheduler.saved_statics().for_each(|statics| marking.mark_words(statics));
        program.linkage().visit_static_references(|offset| marking.mark(marking.word_at(offset.into())));
        let held = self.temporaries.iter().chain(&tracked.to_finalize).chain([&tracked.out_of_memory]);
        held.chain(tracked.interned.values())
            .chain(tracked.type_objects.values())
            .for_each(|object| marking.mark(object.0));
        holdings.rooted().for_each(|object| marking.mark(object.0));
        trace_with_dependents(&mut marking, memory, &tracked.weak_holders);

        let is_dead = |marking: &Marking, address: u64| !marking.heap().is_marked(address);
        let losing = |marking: &Marking, is_short: bool| {
            let holders = tracked.weak_holders.iter().filter(|holder| (holder.1 == Weakness::Short) == is_short);
            holders
                .filter(|holder| is_dead(marking, memory.read(holder.0.data()).unwrap_or(0)))
                .copied()
                .collect::<Vec<_>>()
        };
        let mut cleared = losing(&marking, true);
        let unreachable: Vec<u64> = tracked.finalizable.extract_if(.., |&object| is_dead(&marking, object)).collect();
        if !unreachable.is_empty() {
            unreachable.iter().for_each(|&object| marking.mark(object));
            trace_with_dependents(&mut marking, memory, &tracked.weak_holders);
        }
        cleared.extend(losing(&marking, false));

        tracked.signals_finalizers |= !unreachable.is_empty();
        tracked.to_finalize.extend(unreachable.into_iter().map(Ref));
        tracked.weak_holders.retain(|holder| heap.is_marked(holder.0.0));
        for (holder, weakness) in cleared {
            let _ = match weakness {
                Weakness::Dependent => memory.write(holder.data(), [Ref::NULL; 2]),
                _ => memory.write(holder.data(), Ref::NULL),
            };
        }
        heap.external -= holdings.states.release(|holder| !heap.is_marked(holder.0));
        // Dropped last, since that runs the host's code.
        let released = holdings.release(|proxy| !heap.is_marked(proxy.0));
        heap.external -= released.iter().map(|(_, cost)| cost).sum::<u64>();
        heap.sweep(&mut self.context.free_runs);
        self.context.meter.spend(self.heap.in_use() / 4);
        self.context.meter.hasten_poll();
    }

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
                && header == u64::from(block.number())
            {
                total = total.saturating_add(frame_total);
            }
        });
        if total > limit { Err(Stop::StackOverflow) } else { Ok(()) }
    }
}

/// Traces from what is marked, and then from the dependents of what that reached, until there are no more.
fn trace_with_dependents(marking: &mut Marking, memory: &Memory, holders: &[(Ref, Weakness)]) {
    marking.trace();
    let dependent = holders.iter().filter(|holder| holder.1 == Weakness::Dependent);
    let mut waiting: Vec<(u64, [u64; 2])> =
        dependent.filter_map(|(holder, _)| Some((holder.0, memory.read(holder.data()).ok()?))).collect();
    for round in 0..=MAX_DEPENDENT_ROUNDS {
        let before = waiting.len();
        waiting.retain(|&(holder, [target, dependent])| {
            let is_kept =
                round == MAX_DEPENDENT_ROUNDS || marking.heap().is_marked(holder) && marking.heap().is_marked(target);
            if is_kept {
                marking.mark(dependent);
                marking.trace();
            }
            !is_kept
        });
        if waiting.len() == before {
            break;
        }
    }
}

/// Gives each word of a thread's frames that is live.
fn visit_live_words(memory: &Memory, thread: &Thread, mut visit: impl FnMut(u64)) {
    for cursor in thread.walk() {
        let frame = memory.address_of(cursor.fp);
        cursor.position.visit_roots(thread.function_at(cursor.depth).1, |range| {
            let addresses = (frame + u64::from(range.offset)..).step_by(SLOT as usize).take(range.words as usize);
            addresses.filter_map(|address| memory.read(address).ok()).for_each(&mut visit);
        });
    }
}

fn mark_thread(marking: &mut Marking, memory: &Memory, thread: &Thread) {
    thread.segments.iter().for_each(|segment| marking.keep_untraced(segment.start));
    visit_live_words(memory, thread, |word| marking.mark(word));
    for detour in &thread.detours {
        if let Purpose::Filter(filter) = &detour.purpose {
            marking.mark(filter.search.exception.0);
            marking.mark_words(&filter.saved.1);
        }
    }
}
