//! The places from which compiled code can take over, and the code that each has.

use super::Unit;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU32};

/// The start of a function or the head of a loop.
///
/// Instances on any number of threads count here without a lock, so the counts are approximate.
#[repr(C)]
pub struct Hotspot {
    /// What compiled callers call.
    code: AtomicPtr<u8>,
    /// The latest. Its program keeps it, and all earlier ones, since they may still be running.
    unit: AtomicPtr<Unit>,
    visits: AtomicU32,
    /// From `visits` to [`Hotspot::heat`].
    bias: AtomicU32,
    /// Of the three-address code. 0 is the start of the function.
    pub block: u32,
    /// The last that jumps back to it.
    pub last_block: u32,
    is_requested: AtomicBool,
}

impl Hotspot {
    /// Where compiled code finds the latest unit's code. Without one it finds null, or the stand-in.
    pub const CODE_OFFSET: usize = std::mem::offset_of!(Hotspot, code);
    /// Where it finds the latest unit, or null.
    pub const UNIT_OFFSET: usize = std::mem::offset_of!(Hotspot, unit);

    /// One that has not been visited.
    pub fn new(block: u32, last_block: u32) -> Hotspot {
        Hotspot {
            code: AtomicPtr::default(),
            unit: AtomicPtr::default(),
            visits: AtomicU32::new(0),
            bias: AtomicU32::new(0),
            block,
            last_block,
            is_requested: AtomicBool::new(false),
        }
    }

    /// Its latest compiled code, if it has any yet.
    #[inline(always)]
    pub fn unit(&self) -> Option<&Unit> {
        // SAFETY: the program that has this hotspot keeps every unit that it has published here.
        unsafe { self.unit.load(Acquire).as_ref() }
    }

    /// Counts a visit by the interpreter, and gives how many there were before it.
    #[inline(always)]
    pub fn visit(&self) -> u32 {
        super::probes::count(&self.visits)
    }

    /// How often the interpreter has passed it.
    pub fn visits(&self) -> u32 {
        self.visits.load(Relaxed)
    }

    /// How much it would gain from being compiled, in visits.
    pub fn heat(&self) -> u32 {
        self.visits().wrapping_add(self.bias.load(Relaxed))
    }

    /// Changes its heat, and leaves the count of its visits true.
    pub fn set_heat(&self, heat: u32) {
        self.bias.store(heat.wrapping_sub(self.visits()), Relaxed);
    }

    /// Whether another of the same function lies within it.
    pub fn encloses(&self, other: &Hotspot) -> bool {
        self.block < other.block && other.block <= self.last_block
    }

    /// Whether a compiler has taken it on, and has given it no unit since.
    pub fn is_requested(&self) -> bool {
        self.is_requested.load(Relaxed)
    }

    /// Notes that a compiler is taking it on. False if one has already.
    pub fn request(&self) -> bool {
        !self.is_requested.swap(true, Relaxed)
    }

    /// Gives compiled callers something to call until there is a unit.
    ///
    /// # Safety
    ///
    /// The code must be callable as a unit is, for as long as the program lives.
    pub unsafe fn set_stand_in(&self, code: *const u8) {
        let _ = self.code.compare_exchange(std::ptr::null_mut(), code.cast_mut(), AcqRel, Relaxed);
    }

    /// # Safety
    ///
    /// The unit must live as long as the hotspot does.
    pub(super) unsafe fn publish(&self, unit: &Unit) {
        self.unit.store(std::ptr::from_ref(unit).cast_mut(), Release);
        self.code.store(unit.code.0.cast_mut(), Release);
        self.is_requested.store(false, Relaxed);
    }
}
