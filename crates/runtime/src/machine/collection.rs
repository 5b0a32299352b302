//! When to collect, where the roots are, and what happens to finalizable and weakly held objects.

use super::Machine;
use super::thread::{Purpose, Thread};
use crate::heap::{Marker, RESERVE, SizeClass};
use crate::memory::{Memory, NULL_ZONE};
use crate::{ExceptionKind, FunctionKey, Raise, Ref, Stop};
use cilvm_loader::TypeId;
use rustc_hash::FxHashMap;
use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

/// Chains of dependent references are followed this far. What lies beyond is kept, so that collection stays linear.
const MAX_DEPENDENT_ROUNDS: usize = 16;

/// How an object holds what its first field points to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weakness {
    /// Lets go before the target's finalizer runs.
    Short,
    /// Lets go only when no finalizer can bring the target back.
    Long,
    /// As `Long`, and its second field keeps another object alive for as long as the target and the holder live.
    Dependent,
}

/// The objects that the collector must do something about.
#[derive(Clone, Default)]
pub(super) struct Tracked {
    /// Ordered, so that finalizers run in the same order every time.
    finalizable: BTreeSet<u64>,
    to_finalize: VecDeque<Ref>,
    signals_finalizers: bool,
    /// Objects whose first field is a weak reference.
    weak_holders: Vec<(Ref, Weakness)>,
    pub interned: FxHashMap<Arc<[u16]>, Ref>,
    pub type_objects: FxHashMap<u32, Ref>,
    pub out_of_memory: Ref,
    /// The bytes that `localloc` has given since they were last added up.
    uncounted_local_bytes: u64,
}

impl Tracked {
    pub fn take_finalizer_signal(&mut self) -> bool {
        std::mem::take(&mut self.signals_finalizers) && !self.to_finalize.is_empty()
    }
}

impl Machine {
    /// Gives a size class a cell to take, collecting if that is due or needed.
    pub(super) fn make_room(&mut self, class: SizeClass) -> Result<(), Raise> {
        let is_stressed = self.settings.stresses_collector;
        let is_due = is_stressed || self.heap.is_due_for_collection(class.bytes);
        for collects in [is_due, true].into_iter().take(if is_due { 1 } else { 2 }) {
            if collects && class.bytes <= self.heap.limit {
                self.collect();
            }
            if let Some(bytes) = self.heap.refill(&mut self.memory, class, if is_stressed { 1 } else { u32::MAX }) {
                self.fuel.spend(bytes / 4);
                return Ok(());
            }
        }
        Err(ExceptionKind::OutOfMemory.into())
    }

    /// Zeroed memory that nothing keeps alive yet.
    #[inline]
    pub(super) fn allocate_cell(&mut self, size: u64) -> Result<Ref, Raise> {
        let class = SizeClass::of(size.min(u64::MAX / 2));
        loop {
            match self.heap.take(class) {
                Some(offset) => return Ok(Ref(offset + NULL_ZONE)),
                None => self.make_room(class)?,
            }
        }
    }

    /// Lets `allocate` go a little past the limit.
    pub(super) fn with_reserve<T>(&mut self, allocate: impl FnOnce(&mut Machine) -> T) -> T {
        self.heap.limit = self.settings.limits.max_memory + RESERVE;
        let result = allocate(self);
        self.heap.limit = self.settings.limits.max_memory;
        result
    }

    /// Fails unless the limit leaves room for this many bytes. For a native, before it makes a host buffer.
    pub fn check_size(&self, bytes: usize) -> Result<(), Raise> {
        if bytes as u64 <= self.heap.limit { Ok(()) } else { Err(ExceptionKind::OutOfMemory.into()) }
    }

    /// Counts host memory against the limit.
    pub(super) fn charge_external(&mut self, bytes: u64) -> Result<(), Raise> {
        if self.heap.in_use() + bytes > self.heap.limit {
            self.collect();
        }
        if self.heap.in_use() + bytes > self.heap.limit {
            return Err(ExceptionKind::OutOfMemory.into());
        }
        self.heap.external += bytes;
        Ok(())
    }

    pub fn collect(&mut self) {
        self.parked.forsaken().into_iter().for_each(|coroutine| self.abandon(coroutine));
        let Machine { heap, memory, program, tracked, holdings, .. } = self;
        let mut marker = Marker::new(heap, memory, program.loader());
        for thread in std::iter::once(&self.thread).chain(self.parked.threads()) {
            mark_thread(&mut marker, memory, thread);
        }
        program.visit_static_references(|offset| marker.mark(marker.word_at(offset.into())));
        let held = self.temporaries.iter().chain(&tracked.to_finalize).chain([&tracked.out_of_memory]);
        held.chain(tracked.interned.values())
            .chain(tracked.type_objects.values())
            .for_each(|object| marker.mark(object.0));
        holdings.rooted().for_each(|object| marker.mark(object.0));
        trace_with_dependents(&mut marker, memory, &tracked.weak_holders);

        let is_dead = |marker: &Marker, address: u64| !marker.heap().is_marked(address);
        let losing = |marker: &Marker, is_short: bool| {
            let holders = tracked.weak_holders.iter().filter(|holder| (holder.1 == Weakness::Short) == is_short);
            holders
                .filter(|holder| is_dead(marker, memory.read(holder.0.data()).unwrap_or(0)))
                .copied()
                .collect::<Vec<_>>()
        };
        let mut cleared = losing(&marker, true);
        let unreachable: Vec<u64> = tracked.finalizable.extract_if(.., |&object| is_dead(&marker, object)).collect();
        if !unreachable.is_empty() {
            unreachable.iter().for_each(|&object| marker.mark(object));
            trace_with_dependents(&mut marker, memory, &tracked.weak_holders);
        }
        cleared.extend(losing(&marker, false));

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
        heap.sweep();
        self.fuel.spend(self.heap.in_use() / 4);
        self.fuel.end_slice();
    }

    /// For a native: whether the running call is still far from overflowing its stack.
    pub fn has_stack_to_spare(&self) -> bool {
        let limits = self.settings.limits;
        let used = live_stack(&self.memory, &self.thread).map(|bytes| bytes.len() as u64).sum::<u64>();
        // A frame also takes memory on the host's side, and a growing stack asks for more than it needs.
        used < limits.max_stack.min(limits.max_memory / 4) / 2
    }

    /// Counts `localloc` memory against the stack's limit. Nothing is told when a frame ends, so now and then this adds
    /// up the blocks, of class `block`, that the stack still points to. The second field of each has its frame's total.
    pub(crate) fn count_local_bytes(&mut self, bytes: u64, block: TypeId) -> Result<(), Stop> {
        let (memory, limit) = (&self.memory, self.settings.limits.max_stack);
        self.tracked.uncounted_local_bytes += bytes;
        if self.tracked.uncounted_local_bytes <= limit / 4 {
            return Ok(());
        }
        self.tracked.uncounted_local_bytes = 0;
        let words = live_stack(memory, &self.thread).inspect(|stack| self.fuel.spend(stack.len() as u64));
        let words = words.flat_map(|stack| stack.as_chunks().0).map(|&word| u64::from_ne_bytes(word));
        let objects = words.filter(|&word| word >= NULL_ZONE).filter_map(|word| memory.read::<[u64; 3]>(word).ok());
        let totals = objects.filter(|&[header, ..]| header == block.number().into()).map(|[.., total]| total);
        if totals.fold(0, u64::saturating_add) > limit { Err(Stop::StackOverflow) } else { Ok(()) }
    }

    pub fn finalizer_of(&mut self, object: Ref) -> Result<Option<FunctionKey>, Raise> {
        let ty = self.type_of(object)?;
        Ok(*self.known.finalizers.entry(ty).or_insert_with(|| self.program.finalizer(ty)))
    }

    /// Has an object's finalizer run once it is unreachable.
    pub fn register_finalizer(&mut self, object: Ref) -> Result<(), Raise> {
        // A forged object takes no room in the heap, so nothing would bound how many wait here.
        if self.finalizer_of(object)?.is_some() && self.heap.is_start_of_cell(object.0) {
            self.tracked.finalizable.insert(object.0);
        }
        Ok(())
    }

    pub fn suppress_finalizer(&mut self, object: Ref) {
        self.tracked.finalizable.remove(&object.0);
    }

    /// The next object whose finalizer is due, or null.
    pub fn next_to_finalize(&mut self) -> Ref {
        self.tracked.to_finalize.pop_front().unwrap_or_default()
    }

    /// Has the collector clear the holder's first field, an address, when nothing else keeps what it points to. Once
    /// for each holder.
    pub fn register_weak(&mut self, holder: Ref, weakness: Weakness) -> Result<(), Raise> {
        self.check_size(size_of_val(self.tracked.weak_holders.as_slice()))?;
        self.tracked.weak_holders.push((holder, weakness));
        Ok(())
    }

    /// Keeps an object alive until the running native returns or, outside a call, until the next call starts.
    pub fn keep_alive(&mut self, object: Ref) {
        self.temporaries.push(object);
    }

    /// Lets go of what the host has allocated since its last call.
    pub fn release_temporaries(&mut self) {
        self.temporaries.clear();
    }
}

/// Traces from what is marked, and then from the dependents of what that reached, until there are no more.
fn trace_with_dependents(marker: &mut Marker, memory: &Memory, holders: &[(Ref, Weakness)]) {
    marker.trace();
    let dependent = holders.iter().filter(|holder| holder.1 == Weakness::Dependent);
    let mut waiting: Vec<(u64, [u64; 2])> =
        dependent.filter_map(|(holder, _)| Some((holder.0, memory.read(holder.data()).ok()?))).collect();
    for round in 0..=MAX_DEPENDENT_ROUNDS {
        let before = waiting.len();
        waiting.retain(|&(holder, [target, dependent])| {
            let is_kept =
                round == MAX_DEPENDENT_ROUNDS || marker.heap().is_marked(holder) && marker.heap().is_marked(target);
            if is_kept {
                marker.mark(dependent);
                marker.trace();
            }
            !is_kept
        });
        if waiting.len() == before {
            break;
        }
    }
}

/// The parts of a running thread's segments that its frames use.
fn live_stack<'a>(memory: &'a Memory, thread: &'a Thread) -> impl Iterator<Item = &'a [u8]> {
    let top = thread.native_top.filter(|_| thread.end != 0).unwrap_or_else(|| thread.free_address(memory));
    thread.segments[..=thread.segment].iter().enumerate().map(move |(index, segment)| {
        let end = if index == thread.segment { top.clamp(segment.start, segment.end) } else { segment.end };
        memory.range(segment.start, end - segment.start).map_or(&[][..], |range| &memory.all()[range])
    })
}

/// Any word of a live part of the stack, and any saved accumulator, may be a reference.
fn mark_thread(marker: &mut Marker, memory: &Memory, thread: &Thread) {
    thread.segments.iter().for_each(|segment| marker.keep_untraced(segment.start));
    if thread.frames.is_empty() {
        return;
    }
    live_stack(memory, thread).for_each(|bytes| marker.mark_words(bytes));
    if thread.native_top.is_none() {
        marker.mark(thread.registers.acc);
    }
    for pushed in &thread.markers {
        marker.mark(pushed.caller.acc);
        if let Purpose::Filter(filter) = &pushed.purpose {
            marker.mark(filter.search.exception.0);
            marker.mark_words(&filter.saved.1);
        }
    }
}
