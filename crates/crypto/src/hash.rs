//! Message digests, plain or keyed as HMAC.

use hmac::digest::{FixedOutput, KeyInit};
use hmac::{Hmac, SimpleHmac};
use md5::Md5;
use sha1::Sha1;
use sha2::{Sha256, Sha384, Sha512};
use sha3::{Sha3_256, Sha3_384, Sha3_512};

/// The size in bytes of the longest digest.
pub const LONGEST: usize = 64;

/// A hash function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Algorithm {
    Md5,
    Sha1,
    Sha256,
    Sha384,
    Sha512,
    Sha3_256,
    Sha3_384,
    Sha3_512,
}

/// A digest of the data so far.
pub trait Hasher: Send {
    /// Adds data.
    fn update(&mut self, data: &[u8]);
    /// Writes the digest at the start of `room`, and gives it. More data can be added afterwards.
    fn digest<'a>(&self, room: &'a mut [u8; LONGEST]) -> &'a [u8];
    /// Forgets the data, but not the key.
    fn reset(&mut self);
    /// A copy that goes its own way.
    fn copy(&self) -> Box<dyn Hasher>;
}

#[derive(Clone)]
struct Running<H> {
    initial: H,
    state: H,
}

impl<H: FixedOutput + Clone + Send + 'static> Hasher for Running<H> {
    fn update(&mut self, data: &[u8]) {
        self.state.update(data);
    }

    fn digest<'a>(&self, room: &'a mut [u8; LONGEST]) -> &'a [u8] {
        let digest = self.state.clone().finalize_fixed();
        let room = &mut room[..digest.len()];
        room.copy_from_slice(&digest);
        room
    }

    fn reset(&mut self) {
        self.state = self.initial.clone();
    }

    fn copy(&self) -> Box<dyn Hasher> {
        Box::new(self.clone())
    }
}

fn start<Plain, Keyed>(key: Option<&[u8]>) -> Box<dyn Hasher>
where
    Plain: FixedOutput + Default + Clone + Send + 'static,
    Keyed: FixedOutput + KeyInit + Clone + Send + 'static,
{
    fn running<H: FixedOutput + Clone + Send + 'static>(state: H) -> Box<dyn Hasher> {
        Box::new(Running { initial: state.clone(), state })
    }
    match key {
        None => running(Plain::default()),
        Some(key) => running(Keyed::new_from_slice(key).expect("HMAC takes a key of any length")),
    }
}

impl Algorithm {
    /// Starts a digest, or with a key an HMAC.
    pub fn start(self, key: Option<&[u8]>) -> Box<dyn Hasher> {
        match self {
            Algorithm::Md5 => start::<Md5, Hmac<Md5>>(key),
            Algorithm::Sha1 => start::<Sha1, Hmac<Sha1>>(key),
            Algorithm::Sha256 => start::<Sha256, Hmac<Sha256>>(key),
            Algorithm::Sha384 => start::<Sha384, Hmac<Sha384>>(key),
            Algorithm::Sha512 => start::<Sha512, Hmac<Sha512>>(key),
            Algorithm::Sha3_256 => start::<Sha3_256, SimpleHmac<Sha3_256>>(key),
            Algorithm::Sha3_384 => start::<Sha3_384, SimpleHmac<Sha3_384>>(key),
            Algorithm::Sha3_512 => start::<Sha3_512, SimpleHmac<Sha3_512>>(key),
        }
    }
}

/// Some rounds of PBKDF2's inner loop (RFC 8018): each replaces `link` by its HMAC, and xors that into `sum`.
///
/// The `pbkdf2` crate runs all rounds at once, and a guest may ask for billions.
pub fn pbkdf2_rounds(hmac: &mut dyn Hasher, link: &mut [u8], sum: &mut [u8], rounds: u32) {
    let mut room = [0; LONGEST];
    for _ in 0..rounds {
        hmac.reset();
        hmac.update(link);
        for ((link, sum), &byte) in link.iter_mut().zip(sum.iter_mut()).zip(hmac.digest(&mut room)) {
            *link = byte;
            *sum ^= byte;
        }
    }
    hmac.reset();
}
