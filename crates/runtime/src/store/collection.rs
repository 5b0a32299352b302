//! Runs collections: which searches are made, in what order, and what ends them.
//!
//! Every collection starts as a minor one. Any work on a major one comes right after it, when no object is young.

use super::Store;
use super::roots::Roots;
use crate::heap::{Effort, Heap, Scope, Unfinished};
use crate::{Raise, Stop};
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

impl Store {
    /// Frees all that nothing leads to, and queues the finalizers that are due, however long that takes.
    pub fn collect(&mut self) {
        // Only a fault that verification finds can fail it, and the next collection finds that again.
        let _ = self.collect_whole_heap(false);
        self.release_all_spare_pages();
    }

    /// The same for a native. If the deadline or an interrupt stops it, the next call goes on with the work.
    pub fn collect_or_stop(&mut self) -> Result<(), Raise> {
        self.collect_fully()?;
        self.release_all_spare_pages();
        Ok(())
    }

    /// The same for the young objects alone.
    pub fn collect_young(&mut self) -> Result<(), Raise> {
        self.collect_minor(Verdict::Given, true)?.map(drop).map_err(|Unfinished| self.reason_to_stop())
    }

    /// Does work that would otherwise come during later calls: a minor collection, and about `units` of fuel's worth of
    /// a major one that is under way or near. Gives whether there is more to do.
    pub fn collect_ahead(&mut self, units: u64) -> bool {
        if let Ok(Ok(_)) = self.collect_minor(Verdict::Given, false) {
            let work = units.saturating_mul(TICKS_PER_UNIT) / TICKS_PER_WORK;
            let _ = self.advance_major(self.heap.is_major_near(), work);
            self.heap.release_spare_pages(&mut self.context.memory, 0, MAX_RELEASE);
        }
        self.heap.is_marking()
    }

    /// Lets about `bytes` be allocated before the next collection, unless the memory limit forces one.
    pub fn postpone_collection(&mut self, bytes: u64) {
        self.heap.postpone_collection(bytes);
    }

    /// The collection that allocation brings on, before `wanted` more bytes are taken. What the deadline cuts short is
    /// left for the next, and the poll that follows stops the call.
    pub(super) fn collect_as_paced(&mut self, wanted: u64) -> Result<(), Raise> {
        let Ok(minor) = self.collect_minor(Verdict::Given, true)? else { return Ok(()) };
        if self.settings.stresses_collector {
            return self.advance_major(true, minor.work + STRESS_WORK);
        }
        self.advance_major(self.heap.is_due_for_major(wanted), Heap::slice_work(minor, wanted))?;
        self.heap.release_spare_pages(&mut self.context.memory, wanted, MAX_RELEASE);
        Ok(())
    }

    /// A whole major collection at once.
    pub(super) fn collect_fully(&mut self) -> Result<(), Raise> {
        self.collect_whole_heap(true)
    }

    fn collect_whole_heap(&mut self, obeys_clock: bool) -> Result<(), Raise> {
        // Marks that were set earlier would keep what has died since, unless this is the same request again.
        if self.tracked.full_collection_at != Some(self.bytes_ever_allocated()) {
            self.heap.abandon_major();
            self.heap.age();
        }
        self.tracked.full_collection_at = Some(self.bytes_ever_allocated());
        self.collect_minor(Verdict::Deferred, obeys_clock)?.map_err(|Unfinished| self.reason_to_stop())?;
        if !self.heap.is_marking() {
            self.heap.begin_major();
        }
        self.search_all(u64::MAX, obeys_clock)?.map_err(|Unfinished| self.reason_to_stop())
    }

    fn release_all_spare_pages(&mut self) {
        self.heap.release_spare_pages(&mut self.context.memory, 0, u64::MAX);
    }

    fn reason_to_stop(&self) -> Raise {
        self.meter().check_clock().err().unwrap_or(Stop::Interrupted).into()
    }

    fn collect_minor(&mut self, verdict: Verdict, obeys_clock: bool) -> Result<Result<Effort, Unfinished>, Raise> {
        self.show_frames();
        self.parked.forsaken().into_iter().for_each(|coroutine| self.stacks().abandon(coroutine));
        self.heap.close_run(&mut self.context.free_run);
        let mut effort = Effort::default();
        let outcome = self.search(Scope::Minor, verdict, u64::MAX, obeys_clock, &mut effort)?;
        if outcome.is_ok() {
            effort.promoted = self.heap.finish_minor();
        }
        self.heap.pace_minor(effort);
        Ok(outcome.map(|()| effort))
    }

    /// Does a slice of the major collection that is under way, or of a new one if that `begins`.
    fn advance_major(&mut self, begins: bool, work: u64) -> Result<(), Raise> {
        if !self.heap.is_marking() {
            if !begins {
                return Ok(());
            }
            self.heap.age();
            self.heap.begin_major();
        }
        self.search_all(work, true).map(drop)
    }

    fn search_all(&mut self, work: u64, obeys_clock: bool) -> Result<Result<(), Unfinished>, Raise> {
        let mut effort = Effort::default();
        let outcome = self.search(Scope::Major, Verdict::Given, work, obeys_clock, &mut effort)?;
        self.heap.count_major_work(effort.work);
        if outcome.is_ok() {
            self.heap.finish_major();
            self.heap.pace_major();
            self.tracked.full_collection_at = None;
        }
        Ok(outcome)
    }

    /// Marks from the cards and the roots and, if that gets to an end, lets go of what belongs to dead objects.
    fn search(
        &mut self,
        scope: Scope,
        verdict: Verdict,
        max_work: u64,
        obeys_clock: bool,
        effort: &mut Effort,
    ) -> Result<Result<(), Unfinished>, Raise> {
        let Store { context, heap, program, tracked, holdings, parked, scheduler, temporaries, .. } = self;
        let meter = &context.meter;
        let is_late = || obeys_clock && meter.is_late();
        let (memory, cards) = context.memory.with_cards();
        let mut tracer = heap.tracer(scope, (memory, cards), program.loader(), max_work, &is_late);
        let mut cleared = Vec::new();
        let outcome = tracer.scan_cards().and_then(|()| {
            let current = &context.thread;
            let linkage = program.linkage();
            Roots { memory, linkage, current, parked, scheduler, tracked, holdings, temporaries }.mark(&mut tracer);
            tracer.fixed_work += (tracked.record_count() + holdings.record_count()) as u64;
            if verdict == Verdict::Deferred {
                tracked.keep_all(&mut tracer, memory);
            }
            tracked.trace(&mut tracer, memory, &mut cleared)
        });
        let is_verified = self.settings.verifies_collector || self.settings.stresses_collector;
        let unrecorded = (is_verified && outcome.is_ok()).then(|| tracer.find_unrecorded()).flatten();
        let mut released = Vec::new();
        let mut freed = 0;
        if outcome.is_ok() {
            let is_dead = |object: crate::Ref| !tracer.is_marked(object.0);
            released = holdings.release(is_dead);
            freed = released.iter().map(|(_, cost)| cost).sum::<u64>();
            freed += tracked.release(is_dead) + holdings.states.release(is_dead);
        }
        effort.work = tracer.work;
        effort.fixed_work = tracer.fixed_work;
        heap.external -= freed;
        cleared.into_iter().for_each(|holder| holder.clear(&mut context.memory));
        context.meter.spend((effort.work + effort.fixed_work) * TICKS_PER_WORK);
        context.meter.hasten_poll();
        // Dropped last, since that runs the host's code.
        drop(released);
        match unrecorded {
            Some(object) => {
                let message = format!("the object at {object:#x} holds a reference that the collector did not see");
                Err(Raise::Halt(Stop::Aborted(message.into())))
            }
            None => Ok(outcome),
        }
    }
}
