//! One instance's objects: checked access to them, allocation, and everything that keeps them alive.
//!
//! A [`Store`] is what natives and a host's conversions work on. It can allocate and collect, but cannot run guest code:
//! that takes the [`crate::Machine`] around it. So whoever is lent a store alone cannot re-enter the guest.

mod access;
mod allocation;
mod collection;
mod generated;
mod holdings;
mod initializers;
mod inspect;
mod lifetimes;
mod native_state;
mod objects;
mod roots;
mod stacks;
mod switching;
mod translation;
mod work;

pub(crate) use access::MAX_TRACE;
pub use holdings::{HostValue, Root};
pub(crate) use initializers::{Admission, Initializers};
pub use inspect::FrameView;
pub use lifetimes::Weakness;
pub use native_state::NativeState;
pub(crate) use objects::array_too_large;
pub(crate) use stacks::Stacks;
pub use switching::Switcher;
pub(crate) use work::BULK_STEP;

use crate::context::{Context, Meter};
use crate::heap::{BLOCK, Heap, HeapStatistics, RESERVE};
use crate::memory::Memory;
use crate::thread::{Parking, Scheduler, Thread};
use crate::{Program, Ref};
use allocation::overdraft;
use holdings::Holdings;
use std::sync::Arc;

/// The limits that are fixed when an instance is made. Fuel and the deadline can be changed at any time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Bytes of heap, stacks and host objects. Past it the guest gets `OutOfMemoryException`. This much address space is
    /// reserved, and committed only as it is used. The default is 256 MiB.
    pub max_memory: u64,
    /// Bytes of stack for each call. The default is 8 MiB.
    pub max_stack: u64,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { max_memory: 256 << 20, max_stack: 8 << 20 }
    }
}

/// The choices that hold for the whole life of an instance.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub limits: Limits,
    /// The size at which the main stack starts. A coroutine's starts smaller.
    pub first_segment: u64,
    /// Whether finally handlers run for an exception that nothing catches. In a .NET process they do not.
    pub unwinds_unhandled: bool,
    /// Collects at every allocation, to find faults in the VM.
    pub stresses_collector: bool,
    /// Checks after each collection that no living object refers to one that was freed.
    pub verifies_collector: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let limits = Limits::default();
        Settings {
            limits,
            first_segment: 8 << 10,
            unwinds_unhandled: true,
            stresses_collector: false,
            verifies_collector: false,
        }
    }
}

/// What an instance has done so far.
#[derive(Clone, Debug, Default)]
pub struct Statistics {
    pub fuel_used: u64,
    pub heap: HeapStatistics,
    /// The most stack that a call has used, in bytes.
    pub stack_high_water: u64,
    /// How often each instruction of the back end ran, if the program counts.
    pub dispatches: Vec<u64>,
}

/// The size of a [`Store`] or a [`crate::Machine`] that has just been made, before it is hidden.
pub(crate) type Known = [(); 0];

/// The memory and the objects of one instance.
///
/// Outside this crate it has no size, so safe code that is lent one cannot move, swap or overwrite it from under a
/// running call.
#[repr(C)]
pub struct Store<Size: ?Sized = [()]> {
    pub(crate) context: Context,
    pub(crate) program: Arc<Program>,
    pub(crate) settings: Settings,
    pub(crate) heap: Heap,
    pub(crate) parked: Parking,
    pub(crate) scheduler: Scheduler,
    initializers: Vec<initializers::RunningInitializer>,
    pub(crate) tracked: lifetimes::Tracked,
    holdings: Holdings,
    shares: generated::Shares,
    translation: Option<translation::Background>,
    /// Whether all the room that can be made has been, for the native that is running.
    pub(crate) is_cleared: bool,
    /// Whether the program listens to `AppDomain.FirstChanceException`.
    pub announces_exceptions: bool,
    /// What natives and the host have allocated and may not have stored anywhere yet.
    pub(crate) temporaries: Vec<Ref>,
    known: objects::KnownTypes,
    stack_high_water: u64,
    size: Size,
}

impl<Size: ?Sized> Drop for Store<Size> {
    fn drop(&mut self) {
        let shared = self.program.of(cilvm_loader::Generation::SHARED);
        let statics_size = shared.linkage().statics_in_use().map(|used| used.end).sum();
        self.context.memory.retire(&shared.spare_regions, statics_size, self.heap.touched_range());
    }
}

impl Store<Known> {
    /// An empty one. It fails if the system refuses the address space.
    pub(crate) fn new(program: Arc<Program>, settings: Settings) -> std::io::Result<Self> {
        let options = program.options();
        let max_memory = settings.limits.max_memory;
        let heap_start = u64::from(program.linkage().statics_limit()).next_multiple_of(BLOCK as u64);
        let capacity = max_memory.saturating_add(overdraft(max_memory) + heap_start + RESERVE + BLOCK as u64);
        let mut memory = Memory::reserve(capacity, &program.of(cilvm_loader::Generation::SHARED).spare_regions)?;
        memory.extend_to(heap_start + BLOCK as u64);
        Ok(Store {
            context: Context::new(memory, options),
            program,
            settings,
            heap: Heap::new(heap_start as usize, max_memory),
            parked: Parking::default(),
            scheduler: Scheduler::default(),
            initializers: Vec::new(),
            tracked: Default::default(),
            holdings: Holdings::default(),
            shares: Default::default(),
            translation: None,
            is_cleared: false,
            announces_exceptions: false,
            temporaries: Vec::new(),
            known: Default::default(),
            stack_high_water: 0,
            size: [],
        })
    }
}

impl Store {
    /// A copy, paused calls included. Guest addresses are offsets, so memory is copied as it is, and only the host's
    /// pointers into it need moving.
    pub(crate) fn forked(&self) -> std::io::Result<Store<Known>> {
        let mut copy = Store::new(Arc::clone(&self.program), self.settings)?;
        let old = &self.context;
        let new = &mut copy.context;
        new.memory.extend_to(old.memory.limit);
        for range in self.program.linkage().statics_in_use() {
            new.memory.all_mut()[range.clone()].copy_from_slice(&old.memory.all()[range]);
        }
        copy.heap = self.heap.copied(&old.memory, &mut new.memory);
        let moved = |pointer: *mut u8| new.memory.pointer_to(old.memory.address_of(pointer));
        copy.parked = self.parked.copied(|thread| thread.copied(moved));
        copy.scheduler = self.scheduler.copied(|thread| thread.copied(moved));
        new.thread = old.thread.copied(moved);
        new.meter = old.meter.forked();
        new.callees = old.callees.clone();
        new.casts = old.casts.clone();
        new.free_run = old.free_run;
        copy.known = self.known.clone();
        copy.initializers = self.initializers.clone();
        copy.tracked = self.tracked.clone();
        copy.holdings = self.holdings.clone();
        copy.shares = self.shares.clone();
        copy.announces_exceptions = self.announces_exceptions;
        copy.temporaries = self.temporaries.clone();
        Ok(copy)
    }

    /// What it is an instance of.
    #[inline]
    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    /// What it was made with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// For the settings besides the limits, which are fixed when it is made.
    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.settings
    }

    /// Its fuel, deadline and interrupt flag.
    #[inline]
    pub fn meter(&self) -> &Meter {
        &self.context.meter
    }

    /// For setting them.
    #[inline]
    pub fn meter_mut(&mut self) -> &mut Meter {
        &mut self.context.meter
    }

    /// It looks through the stacks, so it is slower than [`Store::heap_statistics`].
    pub fn statistics(&self) -> Statistics {
        let used = |thread: &Thread| thread.high_water(&self.context.memory);
        Statistics {
            fuel_used: self.meter().fuel_used(),
            heap: self.heap.statistics,
            stack_high_water: self.threads().map(used).fold(self.stack_high_water, u64::max),
            dispatches: self.context.dispatch_counts.clone(),
        }
    }

    /// What has been allocated and collected.
    pub fn heap_statistics(&self) -> HeapStatistics {
        self.heap.statistics
    }

    /// The bytes of all the objects that the guest has ever made.
    pub fn bytes_ever_allocated(&self) -> u64 {
        self.heap.statistics.allocated - self.context.free_run.bytes_left()
    }

    /// The bytes of the objects that have not been found dead.
    pub fn object_bytes(&self) -> u64 {
        self.heap.object_bytes(&self.context.free_run)
    }

    /// An object's age, as .NET counts it: from 0 to 2.
    pub fn generation_of(&self, object: Ref) -> u32 {
        self.heap.generation_of(object.0)
    }

    /// The bytes that count against the memory limit.
    pub fn memory_in_use(&self) -> u64 {
        self.heap.in_use()
    }

    /// Whether a call is running, so that whoever asks is one of its natives or host functions.
    pub fn is_running(&self) -> bool {
        !self.context.thread.calls.is_empty() || self.parked.running > 0
    }

    /// Must come before the running call's frames are looked at, since a native may have been called by compiled code.
    #[inline]
    pub(crate) fn show_frames(&mut self) {
        self.context.show_frames(&self.program);
    }

    pub(crate) fn initializers(&mut self) -> Initializers<'_> {
        Initializers(self)
    }

    pub(crate) fn stacks(&mut self) -> Stacks<'_> {
        Stacks(self)
    }

    fn threads(&self) -> impl Iterator<Item = &Thread> {
        std::iter::once(&self.context.thread).chain(self.parked.threads()).chain(self.scheduler.threads())
    }
}
