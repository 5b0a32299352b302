//! A compiled pattern, as `Program.cs` lays it out: steps, and the sets of characters that they test.

use crate::text::unicode;
use bytemuck::{Pod, Zeroable};

/// In place of a set, a register or a position: there is none.
pub const NONE: i32 = -1;

/// The values of [`Step::op`]. `Op` in `Program.cs` says what each does with the other fields.
pub mod op {
    pub const ACCEPT: i32 = 0;
    pub const FAIL: i32 = 1;
    pub const LITERAL: i32 = 2;
    pub const ONE: i32 = 3;
    pub const RUN: i32 = 4;
    pub const LAZY_RUN: i32 = 5;
    pub const ASSERT: i32 = 6;
    pub const FORK: i32 = 7;
    pub const JUMP: i32 = 8;
    pub const MARK: i32 = 9;
    pub const JUMP_IF_AT_MARK: i32 = 10;
    pub const CAPTURE: i32 = 11;
    pub const BALANCE: i32 = 12;
    pub const JUMP_UNLESS_CAPTURED: i32 = 13;
    pub const BACKREFERENCE: i32 = 14;
    pub const CASELESS_BACKREFERENCE: i32 = 15;
    pub const ISOLATE: i32 = 16;
    pub const COMMIT: i32 = 17;
    pub const RETURN_TO_MARK: i32 = 18;
    pub const RESET_COUNT: i32 = 19;
    pub const COUNT: i32 = 20;
    pub const JUMP_IF_COUNT_WITHIN: i32 = 21;
    pub const VISIT: i32 = 22;
}

/// The operands of [`op::ASSERT`].
pub mod anchor {
    pub const START: i32 = 0;
    pub const END: i32 = 1;
    pub const END_OR_FINAL_NEWLINE: i32 = 2;
    pub const LINE_START: i32 = 3;
    pub const LINE_END: i32 = 4;
    pub const SEARCH_START: i32 = 5;
    pub const BOUNDARY: i32 = 6;
    pub const NOT_BOUNDARY: i32 = 7;
}

/// One instruction.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Step {
    pub op: i32,
    /// 1, or -1 in a lookbehind or a right-to-left pattern.
    pub direction: i32,
    /// A character, an anchor, or a group's slot.
    pub operand: i32,
    pub set: i32,
    /// The characters with which the match can go on after this step. It saves trying what must fail.
    pub guard: i32,
    pub register: i32,
    pub target: i32,
    pub least: i32,
    pub most: i32,
}

/// All the sets of a pattern. A set is known by the index of its first word.
#[derive(Clone, Copy)]
pub struct Sets<'a>(pub &'a [u32]);

/// A set starts with a bit for each ASCII character. The ranges, each `first << 16 | last`, come after this.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    ascii: [u32; 4],
    is_negated: u32,
    /// A bit for each `UnicodeCategory`.
    categories: u32,
    /// Whether the set to subtract follows the ranges.
    has_subtraction: u32,
    range_count: u32,
}

const HEADER_WORDS: usize = size_of::<Header>() / size_of::<u32>();

/// No pattern nests subtractions deeper, since the parser refuses it.
const MAX_SUBTRACTIONS: usize = 32;

/// One of the [`Sets`].
#[derive(Clone, Copy)]
pub struct Set<'a> {
    ascii: &'a [u32; 4],
    words: &'a [u32],
}

impl<'a> Sets<'a> {
    #[inline(always)]
    pub fn get(self, index: i32) -> Option<Set<'a>> {
        let words = self.0.get(index as usize..)?;
        Some(Set { ascii: words.first_chunk()?, words })
    }
}

impl Set<'_> {
    #[inline(always)]
    pub fn has(self, unit: u16) -> bool {
        match self.ascii.get(usize::from(unit / 32)) {
            Some(word) => word >> (unit % 32) & 1 != 0,
            None => has_beyond_ascii(self.words, unit, MAX_SUBTRACTIONS) == Some(true),
        }
    }
}

#[inline(never)]
fn has_beyond_ascii(words: &[u32], unit: u16, subtractions_left: usize) -> Option<bool> {
    let (header, rest) = words.split_first_chunk::<HEADER_WORDS>()?;
    let header: &Header = bytemuck::cast_ref(header);
    let (ranges, subtracted) = rest.split_at_checked(header.range_count as usize)?;
    let first_above = ranges.partition_point(|&range| range >> 16 <= u32::from(unit));
    let is_in_range = ranges[..first_above].last().is_some_and(|&range| unit <= range as u16);
    let is_listed =
        is_in_range || (header.categories != 0 && header.categories >> unicode::category(unit.into()) & 1 != 0);
    let is_member = is_listed != (header.is_negated != 0);
    if is_member && header.has_subtraction != 0 {
        return has_beyond_ascii(subtracted, unit, subtractions_left.checked_sub(1)?).map(|is_taken_out| !is_taken_out);
    }
    Some(is_member)
}
