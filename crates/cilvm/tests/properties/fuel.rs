//! On one back end, the same program and input use the same fuel, whatever was translated before.

use crate::generator;
use crate::harness::{LIMITS, Mode, Transcript, case, instance, program_text, run_main, seeds};
use cilvm::{Ending, Module, StopReason};

fn metered(program: &Module, fuel: Option<u64>) -> (u64, Transcript) {
    let mut instance = instance(program, LIMITS, fuel);
    let run = run_main(&mut instance, &[]);
    (instance.fuel_used(), run)
}

/// Runs it first with nothing translated, then with all of it, then with only what half of the fuel has reached.
fn check(name: &str, source: &[u8]) {
    for mode in Mode::all() {
        let (warm, half_warm) = (mode.load(source), mode.load(source));
        let whole = metered(&warm, None);
        assert_eq!(whole.1.ending, Ending::Exited(0), "{name} with {mode:?}");
        assert_eq!(metered(&warm, None).0, whole.0, "{name} with {mode:?}, the second time");

        let half = metered(&half_warm, Some(whole.0 / 2));
        assert!(matches!(half.1.ending, Ending::Stopped { reason: StopReason::OutOfFuel, .. }), "{name} with {mode:?}");
        assert!(metered(&warm, Some(whole.0 / 2)) == half, "{name} with {mode:?} stops elsewhere the second time");
        assert_eq!(metered(&half_warm, None).0, whole.0, "{name} with {mode:?}, after half a run");
    }
}

#[test]
fn generated_programs_use_the_same_fuel_every_time() {
    seeds(20).for_each(|seed| check(&format!("seed {seed}"), generator::program(seed).as_bytes()));
}

#[test]
fn compiled_programs_use_the_same_fuel_every_time() {
    for name in
        ["apps/async_jobs.dll", "apps/rpg_inventory.dll", "language/static_constructors.dll", "library/reflection.dll"]
    {
        check(name, &case(name));
    }
}

#[test]
fn tail_calls_use_the_same_fuel_every_time() {
    // Each method is new when it is first called, and the frames that this might leave behind would need a segment.
    let link =
        |n| format!(".method static int32 M{n}(int32) {{ ldarg.0 tail. call int32 Program::M{}(int32) ret }}\n", n + 1);
    let members = (0..200).map(link).collect::<String>() + ".method static int32 M200(int32) { ldarg.0 ret }";
    check("a chain of tail calls", program_text(&members, "ldc.i4.0 call int32 Program::M0(int32) ret").as_bytes());
}
