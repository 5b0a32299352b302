//! The frames of compiled code, which have no records until something needs to see them.

use super::Context;
use crate::program::{Function, Program, Station};
use crate::thread::{CallRecord, Position};
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;
use std::cell::{Cell, OnceCell};
use std::hash::BuildHasher;

/// What a native frame pointer points to, on every machine that has a compiler.
#[repr(C)]
pub struct NativeFrame {
    pub(crate) caller: *const NativeFrame,
    pub(crate) return_address: usize,
}

/// Where compiled code stands while it calls the runtime.
#[derive(Clone, Copy)]
pub(crate) struct HiddenFrames {
    pub station: *const Station,
    /// The native frame of the unit that has the station.
    pub native: *const NativeFrame,
}

/// The state of the compiled code that is running, besides its [`crate::Preamble`].
#[derive(Clone, Copy)]
pub(crate) struct Activation {
    /// The frame in which the interpreter entered it.
    pub entered: *mut u8,
    pub hidden: Option<HiddenFrames>,
    /// How many activations there are on the native stack, by way of host functions that call the guest.
    pub nesting: u32,
}

impl Activation {
    pub(super) const NONE: Activation = Activation { entered: std::ptr::null_mut(), hidden: None, nesting: 0 };

    /// The highest frame that has a record, for code that is calling the runtime. `None` if its frames have been shown,
    /// since their records go again when it carries on.
    pub(crate) fn lasting_top(&self) -> Option<*mut u8> {
        self.hidden.map(|_| self.entered)
    }
}

/// The stations of recent return addresses, which spares the program's lock. It is empty until compiled code has run.
#[derive(Default)]
pub(crate) struct StationCache(OnceCell<Box<[Cell<KnownAddress>]>>);

/// A return address, with its station or null.
type KnownAddress = (usize, *const Station);

impl StationCache {
    const BITS: u32 = 10;

    /// `None` for an address in no unit, such as the one in the gate. The program must be that of this cache's instance.
    pub fn find<'a>(&self, program: &'a Program, return_address: usize) -> Option<&'a Station> {
        let entries = self.0.get_or_init(|| vec![Cell::new((0, std::ptr::null())); 1 << Self::BITS].into());
        let entry = &entries[FxBuildHasher.hash_one(return_address) as usize % entries.len()];
        if entry.get().0 != return_address {
            let found = program.station_returned_to(return_address);
            entry.set((return_address, found.map_or(std::ptr::null(), std::ptr::from_ref)));
        }
        // SAFETY: an instance keeps every generation that it has had, and they their stations.
        unsafe { entry.get().1.as_ref() }
    }
}

impl HiddenFrames {
    /// The station of each function that is running, innermost first.
    ///
    /// # Safety
    ///
    /// The code must still be in its call to the runtime, and belong to `program`.
    unsafe fn list<'a>(self, program: &'a Program, cache: &StationCache) -> SmallVec<[&'a Station; 32]> {
        let mut stations = SmallVec::new();
        let HiddenFrames { mut station, mut native } = self;
        // SAFETY: the program keeps its stations, and units chain their native frames.
        unsafe {
            loop {
                while let Some(inner) = station.as_ref() {
                    stations.push(inner);
                    station = inner.caller;
                }
                let Some(call) = cache.find(program, (*native).return_address) else { return stations };
                station = call;
                native = (*native).caller;
            }
        }
    }
}

impl Context {
    /// Gives records to the frames of any compiled code that has called the runtime. Until this is done, the current
    /// thread's frames must not be looked at.
    #[inline]
    pub(crate) fn show_frames(&mut self, program: &Program) {
        if let Some(hidden) = self.activation.hidden.take() {
            self.show(hidden, program);
        }
    }

    /// What each hidden frame runs and where it stands, innermost first.
    pub(crate) fn hidden_positions<'a>(&self, program: &'a Program) -> Vec<(&'a Function, Position)> {
        let Some(hidden) = self.activation.hidden else { return Vec::new() };
        // SAFETY: frames are hidden only for as long as such a call lasts, and the program keeps its functions.
        unsafe {
            hidden.list(program, &self.stations).iter().map(|station| (&*station.function, station.position)).collect()
        }
    }

    fn show(&mut self, hidden: HiddenFrames, program: &Program) {
        // SAFETY: frames are hidden only for as long as such a call lasts.
        let stations = unsafe { hidden.list(program, &self.stations) };
        // SAFETY: the frame that was entered has its record. A tail call may have changed what it runs.
        unsafe { self.thread.calls.replace_function(stations[stations.len() - 1].function) };
        let mut fp = self.activation.entered;
        for [callee, call] in stations.array_windows().rev() {
            self.thread.calls.push(CallRecord { return_address: call.ip, caller_fp: fp, function: callee.function });
            // SAFETY: the program keeps its functions.
            fp = fp.wrapping_add(unsafe { &*call.function }.stack_base() as usize);
        }
        self.thread.registers.ip = stations[0].ip;
        self.thread.registers.fp = fp;
        self.thread.position = stations[0].position;
    }
}
