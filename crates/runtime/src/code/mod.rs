//! Translated code, and the safe way to make it.

mod encoder;
mod joining;
mod listing;
mod node;
mod shape;
mod table;

pub use encoder::{Encoder, FrameLayout, MIN_FRAME, add_to_frame};
pub use listing::ListingLine;
pub use node::{Bytes, Located, Node, symbol};
pub use shape::Shape;
pub use table::{Builder, InstructionSet, Tables};

use crate::exec::Ip;
use crate::ir::{ClauseKind, ClauseState, Inlined, Site};
use std::ops::Range;

/// One function as threaded code: handler addresses, each followed by its operands.
pub struct Code {
    pub(crate) bytes: Box<[u8]>,
    /// Sorted by position; each entry holds until the next.
    sites: Box<[(u32, Site)]>,
    pub inlined: Box<[Inlined]>,
    /// The position after each tail call, in order.
    tail_calls: Box<[u32]>,
    pub(crate) clauses: Box<[CodeClause]>,
    pub(crate) frame_size: u32,
    pub(crate) arguments_size: u32,
    pub(crate) result_size: u32,
    /// Where the evaluation stack, or the space for outgoing arguments, starts in the frame.
    pub stack_base: u32,
    /// The offset of each argument and then of each local, where the frame keeps its current value.
    pub variables: Box<[Option<u32>]>,
    pub instruction_count: usize,
    /// Empty unless the program's options ask for it.
    pub listing: Vec<ListingLine>,
}

/// A [`crate::ir::Clause`] whose labels are positions in the code and whose variables are offsets in the frame.
pub(crate) struct CodeClause {
    pub kind: ClauseKind,
    pub protected: Range<u32>,
    pub handler: u32,
    pub state: ClauseState<u32>,
}

impl Code {
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    /// With the tables beside the instructions, which may be far larger.
    pub(crate) fn footprint(&self) -> usize {
        let tables = size_of_val(&*self.sites) + size_of_val(&*self.inlined) + size_of_val(&*self.clauses);
        size_of::<Code>() + self.size() + tables + size_of_val(&*self.variables)
    }

    pub(crate) fn at(&self, position: u32) -> Ip {
        Ip(self.bytes.as_ptr()).offset(position as isize)
    }

    pub(crate) fn is_after_tail_call(&self, ip: Ip) -> bool {
        self.tail_calls.binary_search_by_key(&ip.0, |&position| self.at(position).0).is_ok()
    }

    /// The site of `ip`, then the call of each method inlined there, ending in the function itself.
    pub(crate) fn sites_at(&self, ip: Ip) -> impl Iterator<Item = Site> + '_ {
        let position = ip.0.addr().wrapping_sub(self.bytes.as_ptr().addr());
        let index = self.sites.partition_point(|entry| entry.0 as usize <= position);
        let innermost = index.checked_sub(1).map_or(Site::default(), |index| self.sites[index].1);
        std::iter::successors(Some(innermost), |site| Some(self.inlined[site.inlined.checked_sub(1)? as usize].call))
    }
}
