//! Numbers the kinds of node. Those that vary by type, width or operation start a range.

use cilvm_ir::ops::{BinaryOp, UnaryOp};
use cilvm_ir::{Extent, NumType};

macro_rules! symbols {
        ($start:expr;) => { pub const END: u16 = $start; };
        ($start:expr; $name:ident $(* $count:expr)?, $($rest:tt)*) => {
            pub const $name: u16 = $start;
            symbols!($name + 1 $(- 1 + $count as u16)?; $($rest)*);
        };
    }

// The first eight have short codes in a shape.
symbols! { 0;
    SLOT, ACC, FIELD, ELEMENT, CONST * 4, ABOVE, POP, SELECT, UPDATE, UNARY * UnaryOp::ALL.len(), BINARY * BinaryOp::ALL.len() * 4, LOAD * 8,
    ADDRESS_OF, NEW, NEW_ARRAY, BOXED * 4, CAST * 4, LAZY, ELEMENT2, SPAN_ELEMENT, INDEXED, STATIC,
    TO_ACC * 4, KEEP * 4, STORE * 9, PUSH * 4, ADJUST, BURY, COPY * 16, ZERO * 16, STORE_REFERENCE, NULL_CHECK, GUARD,
    JUMP, BRANCH, SWITCH, CALL, TAIL_CALL, CALL_NATIVE, RETURN * 4, RETURN_STRUCT * 16, RETURN_VOID, UNREACHABLE, STEP,
    POLL, REST, COUNT, VISIT, TALLY, OBSERVE * 2, DIRECT, VIRTUAL, DELEGATE, POINTER, LINK,
}

/// The place within a range of a struct that is moved in `count` words of `width` bytes.
pub const fn of_words(width: u32, count: u32) -> u16 {
    (width & 8 | count) as u16
}

/// Of a binary operation whose left operand has this type.
pub const fn of_binary(op: BinaryOp, num_type: NumType) -> u16 {
    BINARY + op as u16 * 4 + num_type as u16
}

/// The most words in which a struct is moved.
pub const MAX_WORDS: u32 = 6;

/// The same for a struct. One that is not a few whole words is moved in bulk, which has neither width nor count.
pub const fn of_extent(Extent { size, align, .. }: Extent) -> u16 {
    let width = if size.is_multiple_of(8) && (align >= 8 || size > 4 * MAX_WORDS) { 8 } else { 4 };
    if size.is_multiple_of(width) && size / width <= MAX_WORDS { of_words(width, size / width) } else { of_words(0, 0) }
}
