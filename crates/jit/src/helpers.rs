//! The few operations for which compiled code calls Rust, and which need nothing of the runtime.

use cilvm_ir::ops::{self, Binary, BinaryOp, Unary, UnaryOp};
use cilvm_ir::{Barrier, Bits, CARD_SHIFT, DIRTY_CARD};

/// # Safety
///
/// Both must have that many bytes. They may overlap.
pub unsafe extern "C" fn copy(to: *mut u8, from: *const u8, size: usize) {
    // SAFETY: the caller vouches for it.
    unsafe { to.copy_from(from, size) }
}

/// # Safety
///
/// There must be that many bytes.
pub unsafe extern "C" fn zero(to: *mut u8, size: usize) {
    // SAFETY: the caller vouches for it.
    unsafe { to.write_bytes(0, size) }
}

/// The barrier for a large struct that is stored at an offset into guest memory.
///
/// # Safety
///
/// `cards` must be the table of a memory that holds the whole struct.
pub unsafe extern "C" fn mark_cards(cards: *mut u8, offset: usize, size: usize) {
    for distance in (Barrier { size: size as u32 }).offsets() {
        // SAFETY: the caller vouches for it.
        unsafe { cards.add((offset + distance as usize) >> CARD_SHIFT).write(DIRTY_CARD) };
    }
}

/// An operation that cannot fail, and that no machine instruction does.
extern "C" fn unary<Op: Unary>(a: Op::In) -> Op::Out {
    Op::apply(a).unwrap_or(Bits::from_bits(0))
}

extern "C" fn binary<T: Bits, Op: Binary<T>>(a: T, b: Op::Right) -> Op::Out {
    Op::apply(a, b).unwrap_or(Bits::from_bits(0))
}

/// The function for an operation that calls the C library.
pub fn for_unary(op: UnaryOp) -> Option<*const ()> {
    macro_rules! choose {
        ($($name:ident),*) => {
            match op {
                $(UnaryOp::$name => Some(unary::<ops::$name> as *const ()),)*
                _ => None,
            }
        };
    }
    choose!(SinF32, SinF64, CosF32, CosF64, TanF32, TanF64, AtanF32, AtanF64, ExpF32, ExpF64, LogF32, LogF64)
}

/// The same for an operation on two floats.
pub fn for_floats<T: Bits>(op: BinaryOp) -> Option<*const ()>
where
    ops::Rem: Binary<T>,
    ops::Pow: Binary<T>,
    ops::Atan2: Binary<T>,
{
    match op {
        BinaryOp::Rem => Some(binary::<T, ops::Rem> as *const ()),
        BinaryOp::Pow => Some(binary::<T, ops::Pow> as *const ()),
        BinaryOp::Atan2 => Some(binary::<T, ops::Atan2> as *const ()),
        _ => None,
    }
}
