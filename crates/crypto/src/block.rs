//! Block ciphers in the modes that .NET offers. No state is kept: a caller chains its calls by the IV.

use crate::InvalidLength;
use aes::cipher::array::Array;
use aes::cipher::{BlockCipherDecrypt, BlockCipherEncrypt, BlockModeDecrypt, BlockModeEncrypt, InnerIvInit, KeyInit};
use aes::{Aes128, Aes192, Aes256};
use des::{Des, TdesEde2, TdesEde3};
use rc2::Rc2;

/// A block cipher. The length of the key chooses among its variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Cipher {
    Aes,
    Des,
    TripleDes,
    Rc2,
}

/// How blocks are chained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Not at all. The IV is not used.
    Ecb,
    /// Cipher block chaining.
    Cbc,
    /// Cipher feedback of whole blocks.
    Cfb,
    /// Cipher feedback of single bytes.
    Cfb8,
}

/// One direction of a cipher in a mode, with its key.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct Transform<'a> {
    pub cipher: Cipher,
    pub mode: Mode,
    pub encrypts: bool,
    pub key: &'a [u8],
    pub iv: &'a [u8],
}

impl Transform<'_> {
    /// Transforms whole blocks in place, without padding.
    pub fn apply(self, data: &mut [u8]) -> Result<(), InvalidLength> {
        match (self.cipher, self.key.len()) {
            (Cipher::Aes, 16) => self.apply_as::<Aes128>(data),
            (Cipher::Aes, 24) => self.apply_as::<Aes192>(data),
            (Cipher::Aes, _) => self.apply_as::<Aes256>(data),
            (Cipher::Des, _) => self.apply_as::<Des>(data),
            (Cipher::TripleDes, 16) => self.apply_as::<TdesEde2>(data),
            (Cipher::TripleDes, _) => self.apply_as::<TdesEde3>(data),
            (Cipher::Rc2, _) => self.apply_as::<Rc2>(data),
        }
    }

    fn apply_as<C>(self, data: &mut [u8]) -> Result<(), InvalidLength>
    where
        C: KeyInit + BlockCipherEncrypt + BlockCipherDecrypt,
    {
        let cipher = C::new_from_slice(self.key).map_err(|_| InvalidLength)?;
        match (self.mode, self.encrypts) {
            (Mode::Ecb, true) => cipher.encrypt_blocks(blocks(data)?),
            (Mode::Ecb, false) => cipher.decrypt_blocks(blocks(data)?),
            (Mode::Cbc, true) => self.chain::<cbc::Encryptor<C>>(cipher)?.encrypt_blocks(blocks(data)?),
            (Mode::Cbc, false) => self.chain::<cbc::Decryptor<C>>(cipher)?.decrypt_blocks(blocks(data)?),
            (Mode::Cfb, true) => self.chain::<cfb_mode::Encryptor<C>>(cipher)?.encrypt_blocks(blocks(data)?),
            (Mode::Cfb, false) => self.chain::<cfb_mode::Decryptor<C>>(cipher)?.decrypt_blocks(blocks(data)?),
            (Mode::Cfb8, true) => self.chain::<cfb8::Encryptor<C>>(cipher)?.encrypt_blocks(blocks(data)?),
            (Mode::Cfb8, false) => self.chain::<cfb8::Decryptor<C>>(cipher)?.decrypt_blocks(blocks(data)?),
        }
        Ok(())
    }

    fn chain<M: InnerIvInit>(self, cipher: M::Inner) -> Result<M, InvalidLength> {
        M::inner_iv_slice_init(cipher, self.iv).map_err(|_| InvalidLength)
    }
}

fn blocks<Size: aes::cipher::array::ArraySize>(data: &mut [u8]) -> Result<&mut [Array<u8, Size>], InvalidLength> {
    match Array::slice_as_chunks_mut(data) {
        (blocks, []) => Ok(blocks),
        _ => Err(InvalidLength),
    }
}
