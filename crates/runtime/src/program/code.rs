//! Translated code, and the tables that say what a position in it means.

use super::{Probes, RootMap};
use cilvm_ir::lowered::{ClauseKind, ClauseState, Label};
use cilvm_ir::{Inlined, Site};
use cilvm_lower::CallSizes;
use std::mem::MaybeUninit;
use std::ops::Range;
use std::ptr::NonNull;

/// An address in translated code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct Ip(pub *const u8);

impl Ip {
    /// Reads an operand.
    ///
    /// # Safety
    ///
    /// The code must have a `T` at that distance.
    #[inline(always)]
    pub unsafe fn peek<T>(self, offset: isize) -> T {
        // SAFETY: the caller vouches for it.
        unsafe { self.0.offset(offset).cast::<T>().read_unaligned() }
    }

    /// The address this many bytes on.
    #[inline(always)]
    pub fn offset(self, bytes: isize) -> Ip {
        Ip(self.0.wrapping_offset(bytes))
    }
}

/// The bytes of a function's instructions. They hold pointers, some to themselves, so they never move and are never
/// read as integers.
pub struct Instructions(NonNull<[MaybeUninit<u8>]>);

// SAFETY: it owns its bytes, which are not written once they are shared.
unsafe impl Send for Instructions {}
// SAFETY: likewise.
unsafe impl Sync for Instructions {}

impl Instructions {
    /// Settles the bytes at their final address.
    pub fn new(bytes: Vec<MaybeUninit<u8>>) -> Instructions {
        Instructions(NonNull::from(Box::leak(bytes.into_boxed_slice())))
    }

    /// Writes at position `at` the address of position `target`.
    pub fn write_address(&mut self, at: usize, target: u32) {
        assert!(at + size_of::<Ip>() <= self.0.len());
        let start = self.0.as_ptr().cast::<u8>();
        // SAFETY: the assertion keeps the write inside the bytes, which are borrowed mutably.
        unsafe { start.add(at).cast::<Ip>().write_unaligned(Ip(start.wrapping_add(target as usize))) };
    }
}

impl Drop for Instructions {
    fn drop(&mut self) {
        // SAFETY: `new` leaked this box, and nothing else frees it.
        drop(unsafe { Box::from_raw(self.0.as_ptr()) });
    }
}

/// A position in the code, and the operation that it stands for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Landmark {
    pub position: u32,
    /// The index that a [`cilvm_ir::Point`] has for the operation.
    pub index: u32,
    pub site: Site,
}

/// A [`cilvm_ir::lowered::Clause`] whose labels are positions in the code and whose variables are offsets in the frame.
pub struct CodeClause {
    pub kind: ClauseKind,
    pub protected: Range<u32>,
    pub handler: u32,
    pub state: ClauseState<u32>,
}

/// One instruction, for people to read.
#[derive(Clone, Debug)]
pub struct ListingLine {
    /// In bytes from the start of the code.
    pub position: u32,
    /// The labels that are bound to it.
    pub labels: Vec<Label>,
    pub text: String,
    /// Where each of its parts came from.
    pub sites: Vec<Site>,
}

/// One function as a [`super::Backend`] has translated it.
pub struct Code {
    pub instructions: Instructions,
    /// What can throw, call or pause, by position. Each holds until the next.
    pub traps: Box<[Landmark]>,
    /// Where a jump or a handler starts, by position.
    pub entries: Box<[Landmark]>,
    pub roots: RootMap,
    pub inlined: Box<[Inlined]>,
    /// The position after each tail call, in order.
    pub tail_calls: Box<[u32]>,
    /// Innermost first.
    pub clauses: Box<[CodeClause]>,
    /// The fuel that a call pays beforehand, in ticks.
    pub cost: u32,
    /// With the arguments, and room for those of its callees.
    pub frame_size: u32,
    pub arguments_size: u32,
    pub result_size: u32,
    /// Where the evaluation stack, or the space for outgoing arguments, starts in the frame.
    pub stack_base: u32,
    /// The offset of each argument and then of each local, where the frame keeps its current value.
    pub variables: Box<[Option<u32>]>,
    /// Its instructions point to these. There are none unless the program has a compiler.
    pub probes: Probes,
    pub instruction_count: usize,
    /// Empty unless the program's options ask for it.
    pub listing: Vec<ListingLine>,
}

impl Code {
    /// The bytes of its instructions.
    pub fn size(&self) -> usize {
        self.instructions.0.len()
    }

    /// With the tables beside the instructions, which may be far larger.
    pub(super) fn footprint(&self) -> usize {
        let landmarks = size_of_val(&*self.traps) + size_of_val(&*self.entries);
        let tables = size_of_val(&*self.inlined) + size_of_val(&*self.clauses) + size_of_val(&*self.variables);
        size_of::<Code>() + self.size() + landmarks + tables + self.roots.footprint() + self.probes.footprint()
    }

    /// Whether callers that expect these sizes can safely call it.
    pub(crate) fn fits(&self, expected: CallSizes) -> bool {
        u64::from(self.arguments_size) == expected.arguments && self.result_size <= expected.result
    }

    /// The address of a position.
    pub fn at(&self, position: u32) -> Ip {
        Ip(self.instructions.0.as_ptr().cast()).offset(position as isize)
    }

    pub(crate) fn is_after_tail_call(&self, ip: Ip) -> bool {
        self.tail_calls.binary_search_by_key(&ip.0, |&position| self.at(position).0).is_ok()
    }

    /// The last of some landmarks that is at or before `ip`.
    pub(crate) fn landmark(&self, landmarks: &[Landmark], ip: Ip) -> Landmark {
        let position = ip.0.addr().wrapping_sub(self.at(0).0.addr());
        let after = landmarks.partition_point(|landmark| landmark.position as usize <= position);
        after.checked_sub(1).map_or_else(Landmark::default, |index| landmarks[index])
    }

    /// A site, then the call of each method inlined there, ending in the function itself.
    pub(crate) fn sites_from(&self, innermost: Site) -> impl Iterator<Item = Site> + '_ {
        std::iter::successors(Some(innermost), |site| Some(self.inlined[site.inlined.checked_sub(1)? as usize].call))
    }
}
