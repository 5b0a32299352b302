//! The message digests of `System.Security.Cryptography`.

use cilvm_runtime::{ExceptionKind, Ref, Span};
use sha2::Digest;

cilvm_runtime::natives! {
    "System.Security.Cryptography.HashAlgorithm" {
        // No two of the algorithms have the same size.
        fn Digest(vm, bits: i32, data: Span<u8>) -> Ref {
            let data = vm.slice(data)?;
            let digest = match bits {
                128 => md5::Md5::digest(data).to_vec(),
                160 => sha1::Sha1::digest(data).to_vec(),
                256 => sha2::Sha256::digest(data).to_vec(),
                384 => sha2::Sha384::digest(data).to_vec(),
                512 => sha2::Sha512::digest(data).to_vec(),
                _ => return Err(ExceptionKind::Argument.into()),
            };
            vm.new_array(&digest)
        }
    }
}
