//! Only live slots are roots: what a frame has finished with keeps nothing alive, and all that it still needs stays.

use crate::generator;
use crate::harness::{LIMITS, Mode, instance, program_text, run_main, seeds};
use cilvm::Ending;

/// Two of these do not fit the memory limit together.
const BIG: &str = "ldc.i4 10000000 newarr uint8";

/// Unoptimised code keeps every variable, for a debugger to show.
fn check_is_freed(members: &str, main: &str) {
    for mode in Mode::all().filter(|mode| mode.optimises) {
        let text = program_text(members, main).replace("BIG", BIG);
        assert_eq!(run_main(&mut instance(&mode.load(text), LIMITS, None), &[]).ending, Ending::Exited(0), "{mode:?}");
    }
}

const USE: &str = ".method static void Use(uint8[]) noinlining { ret }";

#[test]
fn a_local_is_dead_after_its_last_use() {
    check_is_freed(
        USE,
        ".locals (uint8[] a) BIG stloc a ldloc a call void Program::Use(uint8[]) BIG ldlen pop ldc.i4.0 ret",
    );
}

#[test]
fn a_local_is_dead_while_its_next_value_is_made() {
    let main = ".locals init (uint8[] a, int32 n)
        Again: BIG stloc a ldloc a call void Program::Use(uint8[])
        ldloc n ldc.i4.1 add dup stloc n ldc.i4.4 blt Again ldc.i4.0 ret";
    check_is_freed(USE, main);
}

#[test]
fn an_argument_is_dead_in_its_caller_and_after_its_last_use() {
    let members = ".method static int32 Replace(uint8[]) noinlining { ldarg.0 ldlen pop BIG ldlen pop ldc.i4.0 ret }";
    check_is_freed(members, "BIG call int32 Program::Replace(uint8[]) ret");
}

#[test]
fn what_an_earlier_frame_left_is_not_seen() {
    let members = ".method static void Touch(object&) noinlining { ret }
        .method static void First() noinlining { .locals (object o) BIG stloc o ldloca o call void Program::Touch(object&) ret }
        .method static void Second() noinlining { .locals (object o) BIG stloc o ldloca o call void Program::Touch(object&) ret }";
    check_is_freed(members, "call void Program::First() call void Program::Second() ldc.i4.0 ret");
}

#[test]
fn a_variable_in_memory_dies_with_the_inlined_method_that_has_it() {
    let members = ".method static void Touch(object&) noinlining { ret }
        .method static void Small() { .locals (object o) BIG stloc o ldloca o call void Program::Touch(object&) ret }";
    check_is_freed(members, "call void Program::Small() BIG ldlen pop ldc.i4.0 ret");
}

#[test]
fn the_stack_of_a_frame_that_throws_is_dead_in_its_handler() {
    let main = ".try { BIG ldnull ldlen pop call void Program::Use(uint8[]) leave Done }
        catch object { pop BIG ldlen pop leave Done }
        Done: ldc.i4.0 ret";
    check_is_freed(USE, main);
}

#[test]
fn naming_the_collector_changes_no_code() {
    let work = ".method static int32 Next(int32) { ldarg.0 box int32 unbox.any int32 ldc.i4.1 add ret }";
    let watching = ".method static void Unused() {
        call void [mscorlib]System.GC::Collect() ldtoken [mscorlib]System.WeakReference pop
        ldtoken [mscorlib]System.OutOfMemoryException pop ret }";
    let main = ".locals init (int32 n) Again: ldloc n call int32 Program::Next(int32) dup stloc n ldc.i4 1000 blt Again ldc.i4.0 ret";
    for mode in Mode::all() {
        let [plain, watched] = [work.to_owned(), format!("{work} {watching}")].map(|members| {
            let mut instance = instance(&mode.load(program_text(&members, main)), LIMITS, None);
            assert_eq!(run_main(&mut instance, &[]).ending, Ending::Exited(0));
            instance.fuel_used()
        });
        assert_eq!(plain, watched, "{mode:?}");
    }
}

#[test]
fn generated_programs_lose_nothing_when_every_allocation_collects() {
    for seed in seeds(30) {
        let source = generator::program(seed);
        for mode in Mode::all() {
            let module = mode.load(&source);
            let mut stressed = instance(&module, LIMITS, None);
            stressed.stress_collector(true);
            let wanted = run_main(&mut instance(&module, LIMITS, None), &[]);
            assert!(run_main(&mut stressed, &[]) == wanted, "seed {seed} with {mode:?}");
        }
    }
}
