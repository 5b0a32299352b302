//! A guest that overwrites headers, lengths, delegates, stack slots and statics harms nobody but itself.

use crate::harness::{LIMITS, MEMORY_LIMIT, Mode, instance, run_main, seeds};
use crate::host_memory;
use cilvm::{Ending, StopReason};

const IMAGE: &[u8] = include_bytes!("programs/wild_pointers.dll");
const FUEL: u64 = 500_000;

#[test]
fn the_host_survives_wild_pointers() {
    for mode in Mode::all() {
        let (program, mut finished, mut faulted) = (mode.load(IMAGE), 0, 0);
        for seed in seeds(1000) {
            // The test runner shows this only after a failure, when the last line names its seed.
            println!("seed {seed} with {mode:?}");
            let mut instance = instance(&program, LIMITS, Some(FUEL));
            // The check would end a run at its first forged reference.
            instance.verify_collector(false);
            instance.stress_collector(seed % 8 == 0);
            let (run, usage) = host_memory::measure(|| run_main(&mut instance, &[seed.to_string()]));
            assert!(usage.peak < 4 * MEMORY_LIMIT as usize, "the host allocated {usage:?}");
            finished += usize::from(run.ending == Ending::Exited(0));
            faulted += usize::from(matches!(run.ending, Ending::Stopped { reason: StopReason::MemoryFault(_), .. }));
        }
        assert!(finished > 0 && faulted > 0, "{finished} runs finished and {faulted} faulted, which tests too little");
    }
}
