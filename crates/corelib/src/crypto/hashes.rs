//! The natives of `Hasher`: digests, HMACs and the rounds of PBKDF2.

use cilvm_crypto::hash::{Algorithm, Hasher, LONGEST, pbkdf2_rounds};
use cilvm_runtime::{ExceptionKind, Machine, NativeState, Raise, Ref, Span};

use crate::pieces::{self, CONVERTING, PIECE};

/// In the order of `HashKind`.
const ALGORITHMS: [Algorithm; 8] = [
    Algorithm::Md5,
    Algorithm::Sha1,
    Algorithm::Sha256,
    Algorithm::Sha384,
    Algorithm::Sha512,
    Algorithm::Sha3_256,
    Algorithm::Sha3_384,
    Algorithm::Sha3_512,
];

/// In fuel, about what it takes to end a digest.
const DIGEST_COST: u64 = 200;

struct GuestHasher(Box<dyn Hasher>);

impl NativeState for GuestHasher {
    fn size(&self) -> u64 {
        1024
    }

    fn fork(&self) -> Option<Box<dyn NativeState>> {
        Some(Box::new(GuestHasher(self.0.copy())))
    }
}

fn start(vm: &Machine, kind: u32, is_keyed: bool, key: Span<u8>) -> Result<Box<dyn Hasher>, Raise> {
    let algorithm = ALGORITHMS.get(kind as usize).ok_or(ExceptionKind::Argument)?;
    if key.len() <= PIECE {
        vm.afford(key.size())?;
        return Ok(algorithm.start(is_keyed.then_some(vm.slice(key)?)));
    }
    // HMAC itself replaces a long key by its digest.
    let mut hasher = algorithm.start(None);
    update(vm, hasher.as_mut(), key)?;
    Ok(algorithm.start(is_keyed.then_some(hasher.digest(&mut [0; LONGEST]))))
}

/// For a hasher that is dropped if the native is stopped.
fn update(vm: &Machine, hasher: &mut dyn Hasher, data: Span<u8>) -> Result<(), Raise> {
    let data = vm.unpaid_slice(data)?;
    Ok(pieces::for_each(vm.meter(), data.len(), CONVERTING, |range| hasher.update(&data[range]))?)
}

fn deliver(vm: &mut Machine, hasher: &dyn Hasher, destination: Span<u8>) -> Result<(), Raise> {
    let mut room = [0; LONGEST];
    let digest = hasher.digest(&mut room);
    vm.charge(DIGEST_COST);
    if destination.len() < digest.len() {
        return Err(ExceptionKind::Argument.into());
    }
    vm.slice_mut(destination.part(0..digest.len()))?.copy_from_slice(digest);
    Ok(())
}

cilvm_runtime::natives! {
    "System.Security.Cryptography.Hasher" {
        fn DigestAtOnce(vm, kind: u32, is_keyed: bool, key: Span<u8>, data: Span<u8>, destination: Span<u8>) {
            let mut hasher = start(vm, kind, is_keyed, key)?;
            update(vm, hasher.as_mut(), data)?;
            deliver(vm, hasher.as_ref(), destination)
        }

        fn Start(vm, kind: u32, is_keyed: bool, key: Span<u8>) -> Ref {
            let hasher = start(vm, kind, is_keyed, key)?;
            vm.new_state(GuestHasher(hasher))
        }

        fn Update(vm, state: Ref, data: Span<u8>) {
            vm.with_state(state, |vm, GuestHasher(hasher)| {
                vm.in_steps(data.size(), PIECE as u64, |vm, step| {
                    vm.charge(step.end - step.start);
                    hasher.update(&vm.unpaid_slice(data)?[step.start as usize..step.end as usize]);
                    Ok(())
                })
            })
        }

        fn Digest(vm, state: Ref, destination: Span<u8>) {
            vm.with_state(state, |vm, GuestHasher(hasher)| deliver(vm, hasher.as_ref(), destination))
        }

        fn Restart(vm, state: Ref) {
            vm.with_state(state, |_, GuestHasher(hasher)| {
                hasher.reset();
                Ok(())
            })
        }

        fn Copy(vm, state: Ref) -> Ref {
            let copy = vm.with_state(state, |_, GuestHasher(hasher)| Ok(hasher.copy()))?;
            vm.new_state(GuestHasher(copy))
        }

        // `link_and_sum` is two digests, side by side.
        fn Pbkdf2Rounds(vm, state: Ref, link_and_sum: Span<u8>, rounds: u16) {
            if link_and_sum.len() > 2 * LONGEST {
                return Err(ExceptionKind::Argument.into());
            }
            vm.afford(u64::from(rounds) * DIGEST_COST)?;
            vm.with_state(state, |vm, GuestHasher(hmac)| {
                let (link, sum) = vm.slice_mut(link_and_sum)?.split_at_mut(link_and_sum.len() / 2);
                pbkdf2_rounds(hmac.as_mut(), link, sum, rounds.into());
                Ok(())
            })
        }
    }
}
