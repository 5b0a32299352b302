//! Long work in the library, and in translation, is stopped by a limit and comes to the same end when it is resumed.

use crate::harness::{LIMITS, Mode, case, instance, program_text};
use crate::mode::Compiling;
use cilvm::{Backend, Instance, Limits, OutputBuffer, Step};
use std::time::{Duration, Instant};

const MODE: Mode = Mode { backend: Backend::Stack, optimises: true, compiling: Compiling::Never };
const ROOMY: Limits = Limits { max_memory: 128 << 20, ..LIMITS };

/// Runs `Main` in turns, for each of which `grant` sets the limits. Gives the most fuel that one turn used.
fn run_in_turns(instance: &mut Instance<OutputBuffer>, grant: impl Fn(&mut Instance<OutputBuffer>)) -> u64 {
    let call = instance.module().func("Program::Main").unwrap().coroutine(instance, &[]).unwrap();
    let mut most = 0;
    loop {
        grant(instance);
        let before = instance.fuel_used();
        let step = call.resume(instance, ()).unwrap();
        most = most.max(instance.fuel_used() - before);
        if let Step::Done(_) = step {
            return most;
        }
    }
}

#[test]
fn natives_give_the_same_results_however_often_they_are_stopped() {
    let mut instance = instance(&MODE.load(case("library/long_inputs.dll")), ROOMY, None);
    run_in_turns(&mut instance, |instance| instance.set_fuel(Some(10_000)));
    assert_eq!(instance.data().take().as_bytes(), case("library/long_inputs.out"));
}

#[test]
fn copying_and_printing_go_on_from_where_they_were_stopped() {
    let main = ".locals init (uint8[] bytes)
        ldc.i4 60000000 newarr uint8 stloc bytes
        ldloc bytes ldc.i4 59999990 ldc.i4.7 stelem.i1
        ldloc bytes ldc.i4.0 ldloc bytes ldc.i4.1 ldc.i4 59999999
        call void [mscorlib]System.Array::Copy(
            class [mscorlib]System.Array, int32, class [mscorlib]System.Array, int32, int32)
        ldloc bytes call void [mscorlib]System.Array::Reverse<uint8>(!!0[])
        ldloc bytes ldc.i4.8 ldelem.u1 ldc.i4 48 add ldc.i4 5000000 newobj instance void string::.ctor(char, int32)
        call void [mscorlib]System.Console::Write(string) ldc.i4.0 ret";
    let mut instance = instance(&MODE.load(program_text("", main)), ROOMY, None);
    let longest_turn = run_in_turns(&mut instance, |instance| instance.set_fuel(Some(10_000)));
    assert!(instance.data().take() == "7".repeat(5_000_000));
    assert!(longest_turn < 3_000_000, "{longest_turn}");
}

#[test]
fn a_call_that_waits_for_a_huge_method_can_be_stopped_and_resumed() {
    let huge = format!("(int32) {{ ldarg.0 {} ret }}", "ldarg.0 add ".repeat(30_000));
    let members = format!(".method static int32 Direct{huge} .method static int32 Indirect{huge}");
    let main = "ldc.i4.1 call int32 Program::Direct(int32) ldftn int32 Program::Indirect(int32) calli int32(int32)
        call void [mscorlib]System.Console::Write(int32) ldc.i4.0 ret";
    for mode in Mode::all() {
        let mut instance = instance(&mode.load(program_text(&members, main)), LIMITS, None);
        run_in_turns(&mut instance, |instance| instance.set_deadline(Some(Instant::now() + Duration::from_millis(1))));
        assert_eq!(instance.data().take(), (30_001 * 30_001).to_string(), "{mode:?}");
    }
}
