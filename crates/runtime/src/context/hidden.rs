//! The frames of compiled code, which have no records until something needs to see them.

use super::Context;
use crate::program::{Function, Program, Station};
use crate::thread::{CallRecord, Position};
use smallvec::SmallVec;

/// What a native frame pointer points to, on every machine that has a compiler.
#[repr(C)]
pub struct NativeFrame {
    caller: *const NativeFrame,
    return_address: usize,
}

/// Where compiled code stands while it calls the runtime.
#[derive(Clone, Copy)]
pub(crate) struct HiddenFrames {
    pub station: *const Station,
    /// The guest frame of the unit that has the station.
    pub fp: *mut u8,
    /// That unit's native frame.
    pub native: *const NativeFrame,
}

/// The state of the compiled code that is running. The code itself uses the public fields.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Activation {
    /// The host address beyond which it makes no frame. That bounds the native stack too.
    pub end: usize,
    /// What the runtime gives for a request that it has served.
    pub answer: u64,
    /// Set once the frames are the interpreter's. Each native frame then returns at once.
    pub has_left: bool,
    /// The frame in which the interpreter entered it.
    pub(crate) entered: *mut u8,
    pub(crate) hidden: Option<HiddenFrames>,
    /// How many activations there are on the native stack, by way of host functions that call the guest.
    pub(crate) nesting: u32,
}

impl Activation {
    pub(super) const NONE: Activation =
        Activation { end: 0, answer: 0, has_left: false, entered: std::ptr::null_mut(), hidden: None, nesting: 0 };
}

impl HiddenFrames {
    /// The station and the frame of each function that is running, innermost first.
    ///
    /// # Safety
    ///
    /// The code must still be in its call to the runtime, and belong to `program`.
    unsafe fn list(self, program: &Program) -> SmallVec<[(&Station, *mut u8); 16]> {
        let mut frames = SmallVec::new();
        let HiddenFrames { mut station, mut fp, mut native } = self;
        // SAFETY: the program keeps its stations and functions, and units chain their native frames.
        unsafe {
            loop {
                while let Some(inner) = station.as_ref() {
                    frames.push((inner, fp.add(inner.frame_offset as usize)));
                    station = inner.caller;
                }
                let Some(call) = program.station_returned_to((*native).return_address) else { return frames };
                let outgoing = (*call).frame_offset + (*(*call).function).stack_base();
                station = call;
                fp = fp.sub(outgoing as usize);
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
        unsafe { hidden.list(program).iter().map(|(station, _)| (&*station.function, station.position)).collect() }
    }

    fn show(&mut self, hidden: HiddenFrames, program: &Program) {
        // SAFETY: frames are hidden only for as long as such a call lasts.
        let frames = unsafe { hidden.list(program) };
        let (innermost, fp) = frames[0];
        let (outermost, _) = frames[frames.len() - 1];
        // SAFETY: the frame that was entered has its record. A tail call may have changed what it runs.
        unsafe { self.thread.calls.replace_function(outermost.function) };
        for &[(callee, _), (call, caller_fp)] in frames.array_windows().rev() {
            self.thread.calls.push(CallRecord { return_address: call.ip, caller_fp, function: callee.function });
        }
        self.thread.registers.ip = innermost.ip;
        self.thread.registers.fp = fp;
        self.thread.position = innermost.position;
    }
}
