//! Compiled code, as the runtime knows it.
//!
//! Compiled code uses the interpreter's frames, but calls on the native stack and pushes no [`CallRecord`]s. Whenever
//! it calls anything, all that is live is in its slot, and a [`Station`] says where the interpreter would stand. So the
//! runtime can make the missing records from the native return addresses, and then sees only what it always sees.
//!
//! [`CallRecord`]: crate::thread::CallRecord

use super::{Function, Hotspot, Ip, Program};
use crate::context::{CastQuestion, Context};
use crate::thread::Position;
use cilvm_ir::{ExceptionKind, FunctionId, Selector};
use rustc_hash::FxHashMap;
use std::any::Any;
use std::sync::{Arc, PoisonError, RwLock};

/// Turns what the interpreter runs often into machine code.
pub trait Compiler: Send + Sync {
    /// The interpreter reports each visit to a hotspot whose count has none of these bits.
    fn visit_mask(&self) -> u32;

    /// Hears of such a visit. It may [install](Program::install) code for the hotspot, now or later.
    fn notice(self: Arc<Self>, program: &Arc<Program>, function: FunctionId, hotspot: &Hotspot);
}

/// What compiled code wants of the runtime at a station. It passes two details, of which most requests need none.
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
    /// The native of the call that ends at the station's `ip`.
    Native,

    // For these the code leaves.
    /// The interpreter is to go on from the station's `ip`.
    Resume,
    /// The driver is to call the function in the detail. A callee that was called on the native stack returns here.
    Call,
    /// The same, for an indirect call with the subject in the detail.
    Dispatch(Selector),
    Throw(ExceptionKind),
    /// With the guest address.
    BadAddress,
    /// With the array and the index, for elements of this size.
    BadElement(u32),
    /// With the guest address of a span's element, and whether its index was in range.
    BadIndex,
    /// With the target type and the object's class.
    BadCast(CastQuestion),
}

/// A place in compiled code at which the runtime can see its frames.
pub struct Station {
    pub request: Request,
    /// What the innermost frame runs.
    pub function: *const Function,
    /// From the unit's own frame to that one. It is 0 unless the function was inlined.
    pub frame_offset: u32,
    /// The call that was inlined, if it was.
    pub caller: *const Station,
    /// Where the interpreter goes on.
    pub ip: Ip,
    pub position: Position,
    /// Ticks that have been used, and that the code has yet to take from its count of fuel.
    pub owed: i64,
}

/// Calls a unit's code for the frame at a host address, and gives the first word of its result.
pub type Gate = unsafe extern "C" fn(context: *mut Context, fp: *mut u8, code: Ip) -> u64;

/// The machine code for one hotspot.
pub struct Unit {
    pub code: Ip,
    pub gate: Gate,
    /// The bytes of stack that it needs from the start of its frame, those of the callees that it has inlined included.
    pub extent: u32,
    /// The ticks that it takes on entry, which the interpreter has paid already when it reaches the hotspot.
    pub prepaid: u32,
    /// A result of more than a word is left at the start of the frame.
    pub result_size: u32,
    /// Keeps the code and its stations where they are.
    pub owner: Box<dyn Any + Send + Sync>,
}

// SAFETY: its pointers lead to what its owner keeps, which never changes.
unsafe impl Send for Unit {}
// SAFETY: likewise.
unsafe impl Sync for Unit {}

/// The station of each native return address in one generation's units.
#[derive(Default)]
pub(super) struct ReturnAddresses(RwLock<FxHashMap<usize, *const Station>>);

// SAFETY: stations never change, and live as long as the program that has this table.
unsafe impl Send for ReturnAddresses {}
// SAFETY: likewise.
unsafe impl Sync for ReturnAddresses {}

impl Program {
    /// Lets compiled code run from a hotspot of one of this generation's functions.
    ///
    /// # Safety
    ///
    /// The unit must do what the function's code does from there, by the conventions of [`crate::compiled`]. `returns`
    /// must have the address after each of its calls to other units, with a station that its owner keeps.
    pub unsafe fn install(&self, hotspot: &Hotspot, unit: Unit, returns: &[(usize, *const Station)]) {
        let mut known = self.return_addresses.0.write().unwrap_or_else(PoisonError::into_inner);
        if hotspot.unit().is_none() {
            known.extend(returns.iter().copied());
            hotspot.publish(unit);
        }
    }

    /// `None` for an address in no unit, such as the one in the gate.
    pub(crate) fn station_returned_to(&self, address: usize) -> Option<*const Station> {
        let mut generations = self.earlier.iter().map(|earlier| &**earlier).chain([self]);
        generations.find_map(|program| {
            program.return_addresses.0.read().unwrap_or_else(PoisonError::into_inner).get(&address).copied()
        })
    }
}
