//! Authenticated encryption, with 12-byte nonces.

use crate::InvalidLength;
use aes::Aes192;
use aes_gcm::aead::consts::{U12, U16};
use aes_gcm::{AeadInOut, Aes128Gcm, Aes256Gcm, AesGcm, KeyInit};
use chacha20poly1305::ChaCha20Poly1305;

/// The size in bytes of a whole tag.
pub const TAG_SIZE: usize = 16;

/// An authenticated cipher. The length of the key chooses among its variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Cipher {
    AesGcm,
    ChaCha20Poly1305,
}

/// Encrypts `data` in place, and gives its tag.
///
/// Both ciphers xor the data with a key stream, so a second call undoes the first.
pub fn seal(
    cipher: Cipher,
    key: &[u8],
    nonce: &[u8],
    associated: &[u8],
    data: &mut [u8],
) -> Result<[u8; TAG_SIZE], InvalidLength> {
    let seal_as = match (cipher, key.len()) {
        (Cipher::AesGcm, 16) => seal_as::<Aes128Gcm>,
        (Cipher::AesGcm, 24) => seal_as::<AesGcm<Aes192, U12>>,
        (Cipher::AesGcm, _) => seal_as::<Aes256Gcm>,
        (Cipher::ChaCha20Poly1305, _) => seal_as::<ChaCha20Poly1305>,
    };
    seal_as(key, nonce, associated, data).ok_or(InvalidLength)
}

fn seal_as<C>(key: &[u8], nonce: &[u8], associated: &[u8], data: &mut [u8]) -> Option<[u8; TAG_SIZE]>
where
    C: KeyInit + AeadInOut<TagSize = U16>,
{
    let cipher = C::new_from_slice(key).ok()?;
    cipher.encrypt_inout_detached(nonce.try_into().ok()?, associated, data.into()).ok().map(Into::into)
}
