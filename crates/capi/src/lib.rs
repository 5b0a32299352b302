//! The C interface: a thin layer over the `cilvm` crate, from which `include/cilvm.h` is generated.
//!
//! # Safety
//!
//! Every function has the contract at the top of that header: pointers are valid and not null, names are C strings, a
//! length belongs to the pointer before it, and a handle is not used after it is deleted. References and boxes in the
//! signatures stand for such pointers.

#![warn(missing_docs)]
#![allow(clippy::missing_safety_doc, unsafe_op_in_unsafe_fn, reason = "the contract above covers the whole crate")]

mod call;
mod error;
mod grants;
mod instance;
mod link;
mod object;
mod value;

pub use call::*;
pub use error::*;
pub use grants::*;
pub use instance::*;
pub use link::*;
pub use object::*;
pub use value::*;

use std::ffi::{CStr, c_char, c_void};

/// Frees a pointer that cilvm has kept. It may be called on any thread that uses or deletes the pointer's owner.
pub type Finalizer = Option<unsafe extern "C" fn(data: *mut c_void)>;

/// A pointer of the host's, which cilvm only hands back.
#[derive(Clone, Copy)]
struct Data(*mut c_void);

// SAFETY: it is never dereferenced here, and the C host answers for the threads on which it uses it.
unsafe impl Send for Data {}
// SAFETY: as for `Send`.
unsafe impl Sync for Data {}

/// The same, with the function that frees it.
struct OwnedData(Data, Finalizer);

impl OwnedData {
    fn pointer(&self) -> *mut c_void {
        self.0.0
    }
}

impl Drop for OwnedData {
    fn drop(&mut self) {
        if let Some(finalize) = self.1 {
            // SAFETY: the host gave this function for this pointer.
            unsafe { finalize(self.pointer()) }
        }
    }
}

unsafe fn name<'a>(text: *const c_char) -> cilvm::Result<&'a str> {
    CStr::from_ptr(text).to_str().map_err(|_| cilvm::Error::NotFound("a name is not UTF-8".to_owned()))
}

/// C may pass null for an empty array.
#[inline]
unsafe fn slice<'a, T>(first: *const T, length: usize) -> &'a [T] {
    if length == 0 { &[] } else { std::slice::from_raw_parts(first, length) }
}
