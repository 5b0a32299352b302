//! Bulk work for collections, spans and LINQ.
//!
//! The callers are generic, so they pass their elements as bytes, with the size or the kind of one element.

/// Runs `$body` with the constant `$size` set to an element size of 1, 2, 4 or 8, so that its loops are specialised.
macro_rules! with_element_size {
    ($value:expr, $size:ident => $body:expr) => {
        with_element_size!($value, $size => $body, 1 2 4 8)
    };
    ($value:expr, $size:ident => $body:expr, $($bytes:literal)*) => {
        match $value {
            $($bytes => {
                const $size: usize = $bytes;
                Ok($body)
            })*
            _ => Err(cilvm_runtime::Raise::from(cilvm_runtime::ExceptionKind::Argument)),
        }
    };
}

pub mod buckets;
pub mod ordering;
pub mod primes;
pub mod search;
pub mod sort;
