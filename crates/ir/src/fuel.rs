//! What code costs, and where it polls.
//!
//! Every operation has a fixed cost. A call pays beforehand for its whole callee, as if that ran straight through. A
//! jump then pays for the code that it goes back over, or is refunded what it skips, so fuel follows the code that
//! really runs with no counting between jumps. A return forfeits what is left.
//!
//! Code polls where it has just paid: on entry, after a backward jump and after a native. Between two polls it can only
//! move forwards through code that has been paid for.

/// Fuel is counted in ticks, and shown to hosts in units of this many. A byte of bulk work costs about one tick.
pub const TICKS_PER_UNIT: u64 = 16;

/// An operation of lowered code, on the stack back end.
pub const OP_COST: u64 = 5;
/// A statement or terminator of three-address code.
pub const STATEMENT_COST: u64 = 8;
/// Each argument of a call in it.
pub const ARGUMENT_COST: u64 = 5;

/// A method that would cost more is refused.
pub const MAX_COST: u64 = 1 << 30;

/// A copy of more bytes than this comes after a poll.
pub const MAX_UNPOLLED_BYTES: u32 = 4 << 10;

/// A struct of up to this many bytes is moved for the fixed cost of the operation, so a back end may merge its moves or
/// keep it in machine registers. Each move of a larger one is made, and paid for, as it stands.
pub const MAX_SMALL_STRUCT: u32 = 128;

/// The ticks that copying or zeroing a struct costs as it happens. Padding it to whole slots makes no difference.
#[inline(always)]
pub const fn bulk_cost(size: u32) -> u32 {
    if size <= MAX_SMALL_STRUCT { 0 } else { size.div_ceil(64) * 16 }
}
