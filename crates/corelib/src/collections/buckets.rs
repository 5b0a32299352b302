//! The hash that puts strings in the buckets of a `ConcurrentDictionary`, whose order a program sees when it enumerates.

use cilvm_runtime::Span;

const SEED: u32 = 5381 << 16 | 5381;
const MULTIPLIER: u32 = 1_566_083_941;

/// Two hashes take the text's pairs of code units in turn, but a last pair that has no partner goes to the second.
fn hash(text: &[u16]) -> u32 {
    let mix = |state: u32, pair: &[u16]| {
        let word = u32::from(pair[0]) | u32::from(pair.get(1).copied().unwrap_or(0)) << 16;
        state.rotate_left(5).wrapping_add(state) ^ word
    };
    let mut first = SEED;
    let mut second = SEED;
    for mut units in text.chunks(4) {
        if units.len() > 2 {
            first = mix(first, &units[..2]);
            units = &units[2..];
        }
        second = mix(second, units);
    }
    first.wrapping_add(second.wrapping_mul(MULTIPLIER))
}

cilvm_runtime::natives! {
    "System.Collections.Concurrent.StringBuckets" {
        fn Hash(vm, text: Span<u16>) -> u32 {
            Ok(hash(vm.slice(text)?))
        }
    }
}
