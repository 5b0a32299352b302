//! The natives of `Ciphers`. Without the `ciphers` feature, each refuses.

pub use self::natives::NATIVES;

#[cfg(feature = "ciphers")]
mod natives {
    use cilvm_crypto::authenticated::{self, TAG_SIZE};
    use cilvm_crypto::block::{Cipher, Mode, Transform};
    use cilvm_runtime::{ExceptionKind, Machine, Ptr, Raise, Span};
    use smallvec::SmallVec;

    /// In the order of `BlockCipherKind`, `BlockMode` and `AeadKind`.
    const CIPHERS: [Cipher; 4] = [Cipher::Aes, Cipher::Des, Cipher::TripleDes, Cipher::Rc2];
    const MODES: [Mode; 4] = [Mode::Ecb, Mode::Cbc, Mode::Cfb, Mode::Cfb8];
    const AUTHENTICATED: [authenticated::Cipher; 2] =
        [authenticated::Cipher::AesGcm, authenticated::Cipher::ChaCha20Poly1305];

    /// RC2's, in bytes.
    const LONGEST_KEY: usize = 128;
    /// The guest passes more in pieces, since the slowest cipher manages only a few megabytes a second.
    const LONGEST_PIECE: usize = 64 << 10;
    /// In fuel, about what it takes to expand a key.
    const KEY_COST: u64 = 200;

    fn chosen<T: Copy>(choices: &[T], number: u32) -> Result<T, Raise> {
        Ok(*choices.get(number as usize).ok_or(ExceptionKind::Argument)?)
    }

    /// A key, an IV or a nonce, copied so that the data can be borrowed to write.
    fn parameter(vm: &Machine, bytes: Span<u8>) -> Result<SmallVec<[u8; 32]>, Raise> {
        if bytes.len() > LONGEST_KEY { Err(ExceptionKind::Argument.into()) } else { Ok(vm.slice(bytes)?.into()) }
    }

    fn invalid(error: cilvm_crypto::InvalidLength) -> Raise {
        Raise::new(ExceptionKind::Argument, error.to_string())
    }

    cilvm_runtime::natives! {
        "System.Security.Cryptography.Ciphers" {
            fn TransformPiece(vm, cipher: u32, mode: u32, encrypts: bool, key: Span<u8>, iv: Span<u8>, data: Span<u8>) {
                let cipher = chosen(&CIPHERS, cipher)?;
                let mode = chosen(&MODES, mode)?;
                let key = parameter(vm, key)?;
                let iv = parameter(vm, iv)?;
                if data.len() > LONGEST_PIECE {
                    return Err(ExceptionKind::Argument.into());
                }
                let cost_per_byte = if cipher == Cipher::Aes { 1 } else { 32 };
                let passes = if mode == Mode::Cfb8 { 8 } else { 1 };
                vm.afford(KEY_COST + data.size() * cost_per_byte * passes)?;
                Transform { cipher, mode, encrypts, key: &key, iv: &iv }.apply(vm.slice_mut(data)?).map_err(invalid)
            }

            fn Seal(
                vm, cipher: u32, key: Span<u8>, nonce: Span<u8>, associated: Span<u8>, data: Span<u8>,
                tag: Ptr<[u8; TAG_SIZE]>,
            ) {
                let cipher = chosen(&AUTHENTICATED, cipher)?;
                let key = parameter(vm, key)?;
                let nonce = parameter(vm, nonce)?;
                vm.afford(KEY_COST + associated.size() + data.size())?;
                let (associated, data) = vm.slice_pair(associated, data)?;
                let computed = authenticated::seal(cipher, &key, &nonce, associated, data).map_err(invalid)?;
                vm.write(tag, computed)
            }
        }
    }
}

#[cfg(not(feature = "ciphers"))]
mod natives {
    use cilvm_runtime::{Ptr, Span};

    cilvm_runtime::natives! {
        "System.Security.Cryptography.Ciphers" {
            fn TransformPiece(vm, cipher: u32, mode: u32, encrypts: bool, key: Span<u8>, iv: Span<u8>, data: Span<u8>) {
                Err(crate::built_without("ciphers"))
            }

            fn Seal(
                vm, cipher: u32, key: Span<u8>, nonce: Span<u8>, associated: Span<u8>, data: Span<u8>, tag: Ptr<u8>,
            ) {
                Err(crate::built_without("ciphers"))
            }
        }
    }
}
