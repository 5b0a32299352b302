//! All that running code sees of an instance, and the conventions by which it is entered and leaves.
//!
//! Code does only what is quick and common. For anything else it *traps*: it saves its registers in the current thread,
//! leaves a [`Trap`] that says what it wants, and returns to the driver. The native stack then holds nothing of the
//! guest's, which is why any call can be paused, resumed or copied. Compiled code does the same, by way of `hidden`.

mod convention;
mod hidden;
#[forbid(unsafe_code)]
mod meter;
pub mod table;

pub use convention::{Handler, Link, NativeOperands, leave};
pub(crate) use convention::{dead_end, driver_return_address};
pub use hidden::NativeFrame;
pub(crate) use hidden::{Activation, HiddenFrames};
pub use meter::Meter;
pub use table::{CastKey, CastQuestion, DispatchKey, Table};

use crate::heap::FreeRun;
use crate::memory::Memory;
use crate::program::{Function, Ip, Options};
use crate::thread::Thread;
use cilvm_ir::ExceptionKind;

/// The part of an instance that running code may touch. Safe code outside this crate never gets a reference to one.
#[repr(C)]
pub struct Context {
    pub memory: Memory,
    pub meter: Meter,
    pub thread: Thread,
    /// Where indirect calls have gone.
    pub callees: Table<DispatchKey, Callee>,
    /// The answers to the casts that have been tried.
    pub casts: Table<CastKey, bool>,
    pub(crate) activation: Activation,
    pub(crate) stations: hidden::StationCache,
    /// The interpreter reports each visit to a hotspot whose count has none of these bits.
    pub visit_mask: u32,
    /// Why the code last stopped.
    pub trap: Trap,
    /// Whether the back end keeps an operand stack.
    has_stack: bool,
    /// How often each instruction has run, if the program counts.
    pub dispatch_counts: Vec<u64>,
    /// Where the next objects go.
    pub free_run: FreeRun,
}

/// Why code hands control to the driver. The tag is a whole word, so that it is written and read without stalls.
#[derive(Clone, Copy, Debug)]
#[repr(usize)]
pub enum Trap {
    /// Nothing is wanted but that the next instruction is run, on an empty native stack.
    Next,
    /// The slice of fuel ran out at a call or a jump, and `ip` is where that leads.
    Poll,
    /// The slice ran out in a native, whose result is in place.
    PollAfterNative,
    /// The frame that returned was called by the driver.
    Returned,
    /// A program that steps is about to run the IL instruction with this index.
    Step(u32),
    /// A native did not give a result. The machine knows why.
    Native,
    /// Compiled code has made a poll that needs the driver. The machine knows for what, and the position is complete.
    Postponed,
    /// Control reached a place that nothing should lead to.
    DeadEnd,

    // The instruction has failed. The thread's position is the part at fault, and only `fp` has been saved.
    Exception(ExceptionKind),
    /// With the offset into memory that is out of range.
    BadAddress(u64),
    BadCast(CastKey),

    // `ip` is after a call that the driver must make.
    /// The callee has no code or no room, or a filter is running.
    Call(*const Function),
    /// The table of callees lacks the key.
    Dispatch(DispatchKey),

    // The registers are as the instruction found them, and it runs again once the driver has supplied what it lacks.
    /// Room for an object of this size.
    Allocate(u64),
    /// The value of the lazy static at this offset.
    Initialize(u32),
    /// The answer to a cast.
    Classify(CastKey),
    /// Another slice of fuel.
    Refuel,
}

/// A function, with what a call needs of it first. The dispatch table holds these, to spare a load before the jump.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Callee {
    pub function: *const Function,
    pub entry: Ip,
    pub frame_size: u64,
}

impl Callee {
    const NONE: Callee =
        Callee { function: std::ptr::null(), entry: Ip(std::ptr::null()), frame_size: Function::UNTRANSLATED };

    /// As the function is now.
    #[inline(always)]
    pub fn of(function: &Function) -> Callee {
        // The size is published last, so it is read first.
        Callee { frame_size: function.frame_size(), entry: function.entry(), function }
    }
}

impl Context {
    pub(crate) fn new(memory: Memory, options: &Options) -> Context {
        let counted_instructions = if options.counts_dispatches { options.backend.instruction_count() } else { 0 };
        Context {
            memory,
            meter: Meter::default(),
            thread: Thread::default(),
            callees: Table::new(Callee::NONE),
            casts: Table::new(false),
            activation: Activation::NONE,
            stations: Default::default(),
            visit_mask: options.compiler.as_ref().map_or(u32::MAX, |compiler| compiler.visit_mask()),
            trap: Trap::Next,
            has_stack: options.backend.has_stack(),
            dispatch_counts: vec![0; counted_instructions],
            free_run: FreeRun::default(),
        }
    }
}
