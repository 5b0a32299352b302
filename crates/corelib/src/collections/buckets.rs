//! The hash that puts strings in the buckets of a `ConcurrentDictionary`, whose order a program sees when it enumerates.

use cilvm_runtime::{Meter, Span, Stop};

use crate::pieces;

const SEED: u32 = 5381 << 16 | 5381;
const MULTIPLIER: u32 = 1_566_083_941;

/// Two hashes take the text's pairs of code units in turn, but a last pair that has no partner goes to the second.
fn hash(meter: &Meter, text: &[u16]) -> Result<u32, Stop> {
    let mix = |state: u32, pair: &[u16]| {
        let word = u32::from(pair[0]) | u32::from(pair.get(1).copied().unwrap_or(0)) << 16;
        state.rotate_left(5).wrapping_add(state) ^ word
    };
    let mut first = SEED;
    let mut second = SEED;
    pieces::for_each(meter, text.len(), size_of::<u16>() as u64, |range| {
        for mut units in text[range].chunks(4) {
            if units.len() > 2 {
                first = mix(first, &units[..2]);
                units = &units[2..];
            }
            second = mix(second, units);
        }
    })?;
    Ok(first.wrapping_add(second.wrapping_mul(MULTIPLIER)))
}

cilvm_runtime::natives! {
    "System.Collections.Concurrent.StringBuckets" {
        fn Hash(vm, text: Span<u16>) -> u32 {
            Ok(hash(vm.meter(), vm.unpaid_slice(text)?)?)
        }
    }
}
