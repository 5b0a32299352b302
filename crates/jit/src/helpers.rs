//! The few operations for which compiled code calls Rust, and which need nothing of the runtime.

use cilvm_ir::ops::{Binary, Rem};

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

pub extern "C" fn remainder_f32(a: f32, b: f32) -> f32 {
    Rem::apply(a, b).unwrap_or(f32::NAN)
}

pub extern "C" fn remainder_f64(a: f64, b: f64) -> f64 {
    Rem::apply(a, b).unwrap_or(f64::NAN)
}
