//! One instance of a program: its memory, its threads of control, and the driver that runs them.
//!
//! Handlers do only what is quick and common. For anything else they trap to the driver, having saved their registers
//! in the current [`Thread`]. The native stack then holds nothing of the guest's, which is why any call can be paused,
//! resumed or copied.

#[forbid(unsafe_code)]
mod access;
#[forbid(unsafe_code)]
mod collection;
mod driver;
#[forbid(unsafe_code)]
mod entry;
#[forbid(unsafe_code)]
mod fork;
mod frames;
#[forbid(unsafe_code)]
mod fuel;
#[forbid(unsafe_code)]
mod holdings;
#[forbid(unsafe_code)]
mod inspect;
#[forbid(unsafe_code)]
mod native_state;
mod objects;
#[forbid(unsafe_code)]
mod parking;
mod table;
mod thread;
#[forbid(unsafe_code)]
mod unwind;

pub use collection::Weakness;
pub use entry::{Awaited, Outcome, Pause, Resume};
pub(crate) use frames::Frame;
pub use holdings::{HostValue, Root};
pub use inspect::FrameView;
pub use native_state::NativeState;
pub use parking::Coroutine;
pub(crate) use table::{CastQuestion, dispatch_key};

use crate::exec::{Callee, Trap};
use crate::heap::{BLOCK, Heap, HeapStatistics, RESERVE};
use crate::memory::Memory;
use crate::program::Function;
use crate::{Call, Platform, Program, Raise, Ref};
use std::any::Any;
use std::sync::Arc;
use table::Table;
use thread::Thread;

/// Called for a `pinvokeimpl` method; it works like a native.
pub type HostFunction = Arc<dyn Fn(&mut Call<'_>) -> Result<u64, Raise> + Send + Sync>;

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

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub limits: Limits,
    /// The size at which the main stack starts. A coroutine's starts smaller.
    pub first_segment: u64,
    /// Whether finally handlers run for an exception that nothing catches. In a .NET process they do not.
    pub unwinds_unhandled: bool,
    /// Collects at every allocation, to find faults in the VM.
    pub stresses_collector: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            limits: Limits::default(),
            first_segment: 8 << 10,
            unwinds_unhandled: true,
            stresses_collector: false,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Statistics {
    pub fuel_used: u64,
    pub heap: HeapStatistics,
    /// The most stack that a call has used, in bytes.
    pub stack_high_water: u64,
    /// How often each instruction of the back end ran, if the program counts.
    pub dispatches: Vec<u64>,
}

#[derive(Debug, thiserror::Error)]
pub enum MachineError {
    #[error("cannot reserve address space for the guest's memory: {0}")]
    Reserve(#[from] std::io::Error),
    #[error("an instance cannot be copied while one of its calls is running")]
    Busy,
}

pub struct Machine {
    // What handlers touch.
    pub(crate) memory: Memory,
    pub(crate) thread: Thread,
    pub(crate) heap: Heap,
    pub(crate) callees: Table<Callee>,
    pub(crate) casts: Table<bool>,
    pub(crate) fuel: fuel::Fuel,
    pub(crate) dispatch_counts: Vec<u64>,

    // What a handler leaves for the driver.
    pub(crate) trap: Trap,
    /// A size, a key or an offset, as the trap needs.
    pub(crate) request: u64,
    pub(crate) callee: *const Function,
    raised: Option<Raise>,

    program: Arc<Program>,
    settings: Settings,
    parked: parking::Parking,
    tracked: collection::Tracked,
    holdings: holdings::Holdings,
    /// What natives and the host have allocated and may not have stored anywhere yet.
    temporaries: Vec<Ref>,
    /// The frames that the exception in flight has passed.
    trace: Vec<u64>,
    known: objects::KnownTypes,
    result_address: u64,
    stack_high_water: u64,
    pub(crate) imports: Arc<[Option<HostFunction>]>,
    platform: Box<dyn Platform>,
    /// The embedder's own state.
    pub data: Box<dyn Any + Send>,
    /// What a host function that suspends its call leaves for the embedder.
    pub parcel: Option<Box<dyn Any + Send>>,
}

// SAFETY: its raw pointers lead into memory that it owns and into the program that it keeps alive, which is `Sync`.
unsafe impl Send for Machine {}

impl Drop for Machine {
    fn drop(&mut self) {
        self.memory.retire(&self.program.spare_regions, self.program.statics_size(), self.heap.touched_range());
    }
}

impl Machine {
    /// `imports` follows [`Program::imports`]; calling one that is missing throws.
    pub fn new(
        program: Arc<Program>,
        settings: Settings,
        imports: Arc<[Option<HostFunction>]>,
        platform: Box<dyn Platform>,
        data: Box<dyn Any + Send>,
    ) -> Result<Machine, MachineError> {
        let (options, max_memory) = (program.options(), settings.limits.max_memory);
        let heap_start = u64::from(options.statics_capacity).next_multiple_of(BLOCK);
        let mut memory =
            Memory::reserve(max_memory.saturating_add(heap_start + RESERVE + BLOCK), &program.spare_regions)?;
        memory.extend_to(heap_start + BLOCK);
        Ok(Machine {
            memory,
            thread: Thread::default(),
            heap: Heap::new(heap_start, max_memory),
            callees: Table::new(Callee::NONE),
            casts: Table::new(false),
            fuel: fuel::Fuel::default(),
            dispatch_counts: vec![
                0;
                if options.counts_dispatches {
                    options.backend.instructions.shapes().len()
                } else {
                    0
                }
            ],
            trap: Trap::Next,
            request: 0,
            callee: std::ptr::null(),
            raised: None,
            program,
            settings,
            parked: Default::default(),
            tracked: Default::default(),
            holdings: Default::default(),
            temporaries: Vec::new(),
            trace: Vec::new(),
            known: Default::default(),
            result_address: 0,
            stack_high_water: 0,
            imports,
            platform,
            data,
            parcel: None,
        })
    }

    #[inline]
    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// For the settings besides the limits, which are fixed when the machine is made.
    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.settings
    }

    pub fn platform(&mut self) -> &mut dyn Platform {
        // It may be slow, which fuel does not show.
        self.fuel.notice_clock();
        &mut *self.platform
    }

    pub fn platform_ref(&self) -> &dyn Platform {
        &*self.platform
    }

    /// The program, usable while the machine is borrowed mutably. Private, since it must not outlive the machine.
    #[inline(always)]
    fn shared<'a>(&self) -> &'a Program {
        // SAFETY: `self.program` is never replaced, and callers drop the result before they let go of the machine.
        unsafe { &*Arc::as_ptr(&self.program) }
    }

    pub fn statistics(&self) -> Statistics {
        let used = |thread: &Thread| thread.high_water(&self.memory);
        Statistics {
            fuel_used: self.fuel_used(),
            heap: self.heap.statistics,
            stack_high_water: self.threads().map(used).fold(self.stack_high_water, u64::max),
            dispatches: self.dispatch_counts.clone(),
        }
    }

    /// The bytes of all the objects that the guest has ever made.
    pub fn bytes_ever_allocated(&self) -> u64 {
        self.heap.ever_taken()
    }

    /// The most bytes that the guest may use.
    pub fn memory_limit(&self) -> u64 {
        self.settings.limits.max_memory as u64
    }

    pub fn heap_statistics(&self) -> HeapStatistics {
        self.heap.statistics
    }

    /// The bytes that count against the memory limit.
    pub fn memory_in_use(&self) -> u64 {
        self.heap.in_use()
    }

    fn threads(&self) -> impl Iterator<Item = &Thread> {
        std::iter::once(&self.thread).chain(self.parked.threads())
    }
}
