//! Runs collections: which searches are made, in what order, and what ends them.
//!
//! Every collection starts as a minor one. Any work on a major one comes right after it, when no object is young.

use super::Store;
use super::roots::Roots;
use crate::heap::{Effort, Scope};
use crate::{Raise, Ref, Stop};
use cilvm_ir::fuel::TICKS_PER_UNIT;

/// What a unit of a search's work costs in fuel.
const TICKS_PER_WORK: u64 = TICKS_PER_UNIT / 2;
/// The most pages, in bytes, that a collection gives back unless it was asked for. It bounds the pause.
const MAX_RELEASE: u64 = 32 << 20;
/// The slice of a stressed collector: short enough that the guest runs in the middle of most major collections.
const STRESS_WORK: u64 = 256;

/// What a search does with the unreachable objects that have finalizers or are held weakly.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Given,
    /// They are kept, for a major search that follows to judge together with the old ones.
    Deferred,
}

/// Whether the deadline and interrupts can cut a search short.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Clock {
    Obeyed,
    Ignored,
}

impl Store {
    /// Frees all that nothing leads to, and queues the finalizers that are due, however long that takes.
    pub fn collect(&mut self) {
        self.collect_whole_heap(Clock::Ignored);
        self.release_spare_pages(0, u64::MAX);
    }

    /// The same for a native. If the deadline or an interrupt stops it, the next call goes on with the work.
    pub fn collect_or_stop(&mut self) -> Result<(), Raise> {
        self.collect_fully()?;
        self.release_spare_pages(0, u64::MAX);
        Ok(())
    }

    /// The same for the young objects alone.
    pub fn collect_young(&mut self) -> Result<(), Raise> {
        let minor = self.collect_minor(Verdict::Given, Clock::Obeyed);
        self.conclude(minor)
    }

    /// Does work that would otherwise come during later calls: a minor collection, and about `units` of fuel's worth of
    /// a major one that is under way or near. Gives whether there is more to do.
    pub fn collect_ahead(&mut self, units: u64) -> bool {
        self.collect_minor(Verdict::Given, Clock::Ignored);
        let work = units.saturating_mul(TICKS_PER_UNIT) / TICKS_PER_WORK;
        self.advance_major(self.heap.is_major_near(), work, Clock::Ignored);
        self.release_spare_pages(0, MAX_RELEASE);
        self.heap.is_marking()
    }

    /// Lets about `bytes` be allocated before the next collection, unless the memory limit forces one.
    pub fn postpone_collection(&mut self, bytes: u64) {
        self.heap.postpone_collection(bytes);
    }

    /// The collection that allocation brings on, before `wanted` more bytes are taken. What the deadline cuts short is
    /// left for the next, and the poll that follows stops the call.
    pub(super) fn collect_as_paced(&mut self, wanted: u64) -> Result<(), Raise> {
        let minor = self.collect_minor(Verdict::Given, Clock::Obeyed);
        if !minor.is_finished {
            return Ok(());
        }
        if self.settings.stresses_collector {
            self.advance_major(true, minor.work + STRESS_WORK, Clock::Obeyed);
        } else {
            self.advance_major(self.heap.is_due_for_major(wanted), minor.following_slice(wanted), Clock::Obeyed);
        }
        self.release_spare_pages(wanted, MAX_RELEASE);
        self.conclude(minor)
    }

    /// A whole major collection at once, unless the clock stops it.
    pub(super) fn collect_fully(&mut self) -> Result<(), Raise> {
        let effort = self.collect_whole_heap(Clock::Obeyed);
        self.conclude(effort)
    }

    fn collect_whole_heap(&mut self, clock: Clock) -> Effort {
        // Marks that were set earlier would keep what has died since, unless this is the same request again.
        let allocated = self.bytes_ever_allocated();
        if self.tracked.full_collection_at.replace(allocated) != Some(allocated) {
            self.heap.abandon_major();
            self.heap.age();
        }
        let minor = self.collect_minor(Verdict::Deferred, clock);
        if !minor.is_finished {
            return minor;
        }
        self.heap.begin_major();
        self.collect_major(u64::MAX, clock)
    }

    fn release_spare_pages(&mut self, wanted: u64, most: u64) {
        self.heap.release_spare_pages(&mut self.context.memory, wanted, most);
    }

    /// Stops the call if the clock has cut a collection short, or if the heap fails a check that was asked for.
    fn conclude(&mut self, effort: Effort) -> Result<(), Raise> {
        if !effort.is_finished {
            return Err(self.meter().check_clock().err().unwrap_or(Stop::Interrupted).into());
        }
        if self.settings.verifies_collector
            && let Some(object) = self.heap.find_unrecorded(&self.context.memory, self.program.loader())
        {
            let message = format!("the object at {object:#x} holds a reference that the collector did not see");
            return Err(Raise::Halt(Stop::Aborted(message.into())));
        }
        Ok(())
    }

    fn collect_minor(&mut self, verdict: Verdict, clock: Clock) -> Effort {
        self.show_frames();
        self.parked.forsaken().into_iter().for_each(|coroutine| self.stacks().abandon(coroutine));
        self.heap.close_run(&mut self.context.free_run);
        let mut effort = self.search(Scope::Minor, verdict, u64::MAX, clock);
        if effort.is_finished {
            effort.promoted = self.heap.finish_minor();
        }
        self.heap.pace_minor(effort);
        effort
    }

    /// Does a slice of the major collection that is under way, or of a new one if that `begins`.
    fn advance_major(&mut self, begins: bool, work: u64, clock: Clock) {
        if begins && !self.heap.is_marking() {
            self.heap.age();
            self.heap.begin_major();
        }
        if self.heap.is_marking() {
            self.collect_major(work, clock);
        }
    }

    fn collect_major(&mut self, work: u64, clock: Clock) -> Effort {
        let effort = self.search(Scope::Major, Verdict::Given, work, clock);
        if effort.is_finished {
            self.heap.finish_major();
            self.tracked.full_collection_at = None;
        }
        self.heap.pace_major(effort);
        effort
    }

    /// Marks from the cards and the roots and, if that gets to an end, lets go of what belongs to dead objects.
    fn search(&mut self, scope: Scope, verdict: Verdict, max_work: u64, clock: Clock) -> Effort {
        let Store { context, heap, program, tracked, holdings, parked, scheduler, temporaries, .. } = self;
        let meter = &context.meter;
        let is_late = || clock == Clock::Obeyed && meter.is_late();
        let (memory, cards) = context.memory.with_cards();
        let mut tracer = heap.tracer(scope, (memory, cards), program.loader(), max_work, &is_late);
        let mut bereaved = Vec::new();
        let outcome = tracer.scan_cards().and_then(|()| {
            let current = &context.thread;
            let linkage = program.linkage();
            Roots { memory, linkage, current, parked, scheduler, tracked, holdings, temporaries }.mark(&mut tracer);
            if verdict == Verdict::Deferred {
                tracked.keep_all(&mut tracer, memory);
            }
            tracked.trace(&mut tracer, memory, &mut bereaved)
        });
        let fixed_work = tracer.fixed_work + (tracked.record_count() + holdings.record_count()) as u64;
        let effort = Effort { work: tracer.work, fixed_work, promoted: 0, is_finished: outcome.is_ok() };
        let mut released = Vec::new();
        if effort.is_finished {
            let is_dead = |object: Ref| !tracer.is_marked(object.0);
            released = holdings.release(is_dead);
            let freed = tracked.release(is_dead) + holdings.states.release(is_dead);
            heap.external -= freed + released.iter().map(|(_, cost)| cost).sum::<u64>();
        }
        bereaved.into_iter().for_each(|holder| holder.clear(&mut context.memory));
        context.meter.spend((effort.work + effort.fixed_work) * TICKS_PER_WORK);
        context.meter.hasten_poll();
        // Dropped last, since that runs the host's code.
        drop(released);
        effort
    }
}
