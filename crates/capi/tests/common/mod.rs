//! Calling the C interface from Rust.

use cilvm_c::{Error, cilvm_error_message};
use std::ffi::CStr;
use std::mem::MaybeUninit;
use std::ptr::NonNull;

pub fn message(error: Option<Box<Error>>) -> Option<String> {
    // SAFETY: the text lives as long as the error.
    error.map(|error| unsafe { CStr::from_ptr(cilvm_error_message(&error)) }.to_string_lossy().into_owned())
}

/// The output of a function that must succeed.
pub fn made<T>(make: impl FnOnce(&mut MaybeUninit<T>) -> Option<Box<Error>>) -> T {
    let mut output = MaybeUninit::uninit();
    assert_eq!(message(make(&mut output)), None);
    // SAFETY: success writes the output.
    unsafe { output.assume_init() }
}

pub fn pointer<T>(handle: Box<T>) -> NonNull<T> {
    NonNull::from(Box::leak(handle))
}
