//! Random bytes for keys. They come from the operating system, never from the seed that a host can repeat.

use cilvm_runtime::{ExceptionKind, Raise, Span};

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
fn fill(bytes: &mut [u8]) -> Result<(), Raise> {
    getrandom::fill(bytes).map_err(|error| Raise::new(ExceptionKind::Io, error.to_string()))
}

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
fn fill(_: &mut [u8]) -> Result<(), Raise> {
    Err(Raise::new(ExceptionKind::PlatformNotSupported, "This host has no source of secure random numbers."))
}

cilvm_runtime::natives! {
    "System.Security.Cryptography.RandomNumberGenerator" {
        fn FillFromSystem(vm, bytes: Span<u8>) {
            let (bytes, meter) = vm.unpaid_slice_mut(bytes)?;
            bytes.chunks_mut(crate::pieces::PIECE).try_for_each(|piece| {
                meter.afford(200 + piece.len() as u64)?;
                fill(piece)
            })
        }
    }
}
