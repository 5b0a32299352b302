//! Whole programs print the same, use the same fuel, and collect and stop at the same places.

use super::{Run, agreed};
use crate::generator;
use crate::harness::{case, seeds};
use cilvm::{Ending, StopReason};

const STOPS: u64 = 5;

/// Runs it to its end, and then with too little fuel. The later runs meet the code that the earlier ones made hot.
fn check(source: &[u8], stresses_collector: bool) {
    let (whole, stopped) = agreed(source, |module| {
        let whole = Run::with(module, None, stresses_collector);
        let stop = |part| Run::with(module, Some(whole.fuel_used * part / (STOPS + 1)), stresses_collector);
        let stopped: Vec<_> = (1..=STOPS).map(stop).collect();
        (whole, stopped)
    });
    assert_eq!(whole.transcript.ending, Ending::Exited(0));
    assert!(matches!(stopped[0].transcript.ending, Ending::Stopped { reason: StopReason::OutOfFuel, .. }));
}

#[test]
fn generated_programs_run_as_in_the_interpreter() {
    for seed in seeds(32) {
        // The test runner shows this only after a failure, when the last line names its seed.
        println!("seed {seed}");
        check(generator::program(seed).as_bytes(), seed % 8 == 0);
    }
}

#[test]
fn programs_in_csharp_run_as_in_the_interpreter() {
    for name in ["apps/async_jobs.dll", "language/static_constructors.dll", "language/gc_churn.dll"] {
        println!("{name}");
        check(&case(name), false);
    }
}
