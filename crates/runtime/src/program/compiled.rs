//! Compiled code, as the runtime knows it.
//!
//! Compiled code uses the interpreter's frames, but calls on the native stack and pushes no [`CallRecord`]s. Whenever
//! it calls anything, all that is live is in its slot, and a [`Station`] says where the interpreter would stand. So the
//! runtime can make the missing records from the native return addresses, and then sees only what it always sees.
//!
//! [`CallRecord`]: crate::thread::CallRecord

use super::{Function, Hotspot, Ip, Program};
use crate::context::Context;
use crate::thread::Position;
use cilvm_ir::{ExceptionKind, FunctionId, Selector};
use rustc_hash::FxHashMap;
use std::any::Any;
use std::sync::atomic::AtomicU32;
use std::sync::{Arc, PoisonError, RwLock};

/// Turns what the interpreter runs often into machine code.
pub trait Compiler: Send + Sync {
    /// The interpreter reports each visit to a hotspot whose count has none of these bits.
    fn visit_mask(&self) -> u32;

    /// Hears of such a visit, or of a change in the [`Version`] of its unit.
    /// It may [install](Program::install) code for the hotspot, now or later.
    fn notice(self: Arc<Self>, program: &Arc<Program>, function: FunctionId, hotspot: &Hotspot);
}

/// What compiled code wants of the runtime at a station. It passes one word of detail, which some requests need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    // These are served where the code stands, unless they need the driver.
    /// The slice of fuel has run out.
    Poll,
    /// The same, but the code leaves whether or not it must. For tests.
    PollAndLeave,
    /// Zeroed memory of the size in the detail. The answer is its offset.
    Allocate,
    /// The answer to the cast whose key is the detail.
    Classify,
    /// The native of the call that ends at the station's `ip`, for the frame at the host address in the detail. The
    /// answer is the first word of its result.
    Native,
    /// The same for the function in the detail, if it has a unit.
    CallInPlace,

    // For these the code leaves.
    /// The interpreter is to go on from the station's `ip`.
    Resume,
    /// The driver is to call the function in the detail. A callee that was called on the native stack returns here.
    Call,
    /// The same for the indirect call with this index, whose subject is the detail.
    Dispatch(Selector, u32),
    Throw(ExceptionKind),
    /// With the guest address.
    BadAddress,
    /// With the array, whose elements have this size.
    BadElement(u32),
    /// With the guest address of a span's element, or [`Request::OUT_OF_RANGE`].
    BadIndex,
    /// With the bits of the cast's key.
    BadCast,
}

impl Request {
    /// For [`Request::BadIndex`].
    pub const OUT_OF_RANGE: u64 = u64::MAX;
}

/// A place in compiled code at which the runtime can see its frames.
pub struct Station {
    pub request: Request,
    /// Whether the compiler has counted on its not being reached.
    pub is_surprise: bool,
    pub version: *const Version,
    /// What the innermost frame runs.
    pub function: *const Function,
    /// The call for which that was inlined, or null.
    pub caller: *const Station,
    /// Where the interpreter goes on.
    pub ip: Ip,
    pub position: Position,
    /// Ticks that have been used, and that the code has yet to take from its count of fuel.
    pub owed: i64,
}

/// One compilation of a hotspot, and how it has fared.
#[derive(Debug)]
pub struct Version {
    pub function: FunctionId,
    /// The hotspot's.
    pub block: u32,
    /// How many versions before it met too many surprises.
    pub corrections: u32,
    /// Whether the compiler has done its best.
    pub is_thorough: bool,
    /// How often it, or a function that it called, was found running. They are some tens of microseconds apart.
    pub samples: AtomicU32,
    pub surprises: AtomicU32,
}

/// Calls a unit's code for the frame at a host address, and gives the first word of its result.
pub type Gate = unsafe extern "C" fn(context: *mut Context, fp: *mut u8, code: Ip) -> u64;

/// The machine code for one hotspot.
#[repr(C)]
pub struct Unit {
    pub code: Ip,
    pub gate: Gate,
    /// The bytes of stack that it needs from the start of its frame, those of the callees that it has inlined included.
    pub extent: u32,
    /// How much of the [window](crate::compiled::WINDOW) it takes: its own native frame, and the part of its extent in
    /// which the units that it calls could make frames.
    pub window_share: u32,
    /// The ticks that it takes on entry, which the interpreter has paid already when it reaches the hotspot.
    pub prepaid: u32,
    /// A result of more than a word is left at the start of the frame.
    pub result_size: u32,
    pub version: Arc<Version>,
    /// Keeps the code and its stations where they are.
    pub owner: Box<dyn Any + Send + Sync>,
}

/// One generation's compiled code.
#[derive(Default)]
pub(super) struct Units {
    all: boxcar::Vec<Unit>,
    /// By native return address.
    stations: RwLock<FxHashMap<usize, *const Station>>,
}

// SAFETY: its pointers lead to what the units' owners keep, which never changes.
unsafe impl Send for Units {}
// SAFETY: likewise.
unsafe impl Sync for Units {}

impl Function {
    /// The one at a block, if that is its start or the head of a loop.
    pub fn hotspot_at(&self, block: u32) -> Option<&Hotspot> {
        if block == 0 { Some(&self.hotspot) } else { self.code()?.probes.of_loop(block) }
    }
}

impl Program {
    /// Lets compiled code run from a hotspot, in place of any that it has.
    ///
    /// # Safety
    ///
    /// The hotspot must be of one of this generation's functions, and the unit must do what that function's code does
    /// from there, by the conventions of [`crate::compiled`]. `returns` must have the address after each of its calls to
    /// other units, with a station that its owner keeps.
    pub unsafe fn install(&self, hotspot: &Hotspot, unit: Unit, returns: &[(usize, *const Station)]) {
        let Units { all, stations } = &self.units;
        stations.write().unwrap_or_else(PoisonError::into_inner).extend(returns.iter().copied());
        // SAFETY: the unit stays where it is for as long as the program, and so its hotspot, lives.
        unsafe { hotspot.publish(&all[all.push(unit)]) };
    }

    /// `None` for an address in no unit, such as the one in the gate.
    pub(crate) fn station_returned_to(&self, address: usize) -> Option<&Station> {
        let mut generations = self.earlier.iter().map(|earlier| &**earlier).chain([self]);
        let station = generations.find_map(|program| {
            program.units.stations.read().unwrap_or_else(PoisonError::into_inner).get(&address).copied()
        });
        // SAFETY: the program keeps its generations, and they their stations.
        station.map(|station| unsafe { &*station })
    }
}
