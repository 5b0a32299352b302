//! Programs that are large in one way or another.

use crate::harness::{LIMITS, MEMORY_LIMIT, Mode, instance, program_text, run_main};
use crate::host_memory;
use cilvm::{Ending, Limits};

#[test]
fn garbage_of_thirty_times_the_memory_limit_is_collected() {
    // Each pass drops an array of up to 32 KiB that refers to itself, and a chain of small objects.
    let main = ".locals init (int32 pass, object[] cycle, object chain)
        Loop: ldloc pass ldc.i4 4095 and ldc.i4.1 add newarr object stloc cycle
        ldloc cycle ldc.i4.0 ldloc cycle stelem.ref
        ldloc pass ldc.i4 63 and brtrue Link ldnull stloc chain
        Link: ldc.i4.1 newarr object dup ldc.i4.0 ldloc chain stelem.ref stloc chain
        ldloc pass ldc.i4.1 add dup stloc pass ldc.i4 32768 blt Loop
        ldc.i4.0 ret";
    for mode in Mode::all() {
        let mut instance = instance(&mode.load(program_text("", main)), LIMITS, None);
        assert_eq!(run_main(&mut instance, &[]).ending, Ending::Exited(0), "{mode:?}");
        let used = instance.statistics();
        assert!(used.allocated > 30 * MEMORY_LIMIT && used.peak_heap <= MEMORY_LIMIT, "{mode:?}: {used:?}");
    }
}

#[test]
fn a_hundred_thousand_frames_fit_the_default_limits_and_a_small_native_stack() {
    let count = ".method static int32 Count(int32) {
        ldarg.0 brtrue Deeper call void [mscorlib]System.GC::Collect() ldc.i4.0 ret
        Deeper: ldarg.0 ldc.i4.1 sub call int32 Program::Count(int32) ldc.i4.1 add ret }";
    let text = program_text(count, "ldc.i4 100000 call int32 Program::Count(int32) ret");
    for mode in Mode::all() {
        let mut instance = instance(&mode.load(&text), Limits::default(), None);
        let thread = std::thread::Builder::new().stack_size(256 << 10).spawn(move || run_main(&mut instance, &[]));
        assert_eq!(thread.unwrap().join().unwrap().ending, Ending::Exited(100_000), "{mode:?}");
    }
}

const HELPERS: &str = "
    .field static int32 one
    .class nested public sequential sealed Pair extends [mscorlib]System.ValueType { .field public int32 a .field public int32 b }
    .method static int32 Next(int32) { ldarg.0 ldc.i4.1 add ret }";

/// Runs a method that counts to `size` in local 0. It is `size` copies of each of `pieces` in turn, with `#` replaced
/// by the copy's number, and has a local `v#` for each. Gives the bytes that the host allocated to translate and run it.
fn count_up(mode: Mode, size: usize, local: &str, pieces: &[&str]) -> usize {
    let repeat =
        |piece: &str| (0..size).map(|number| piece.replace('#', &number.to_string()) + "\n").collect::<String>();
    let code: String = pieces
        .iter()
        .map(|piece| piece.strip_prefix("once ").map_or_else(|| repeat(piece), |text| text.to_owned() + "\n"))
        .collect();
    let locals = repeat(&format!(", {local} v#"));
    let main = format!(
        ".maxstack 65000 .locals init (int32 total {locals}) ldc.i4.1 stsfld int32 Program::one {code} ldloc.0 ret"
    );
    let mut instance =
        instance(&mode.load(program_text(HELPERS, &main.replace("ONE", "ldsfld int32 Program::one"))), LIMITS, None);
    let (run, usage) = host_memory::measure(|| run_main(&mut instance, &[]));
    assert_eq!(run.ending, Ending::Exited(size as i32), "{mode:?}");
    usage.total
}

/// Allocation stands in for time, since it is the same on every run. Work that grows faster without allocating would
/// make the larger size take minutes.
fn check_linear(local: &str, pieces: &[&str]) {
    for mode in Mode::interpreters() {
        let [small, large] = [1_500, 12_000].map(|size| count_up(mode, size, local, pieces));
        assert!(large < 20 * small, "{mode:?} allocates {small} bytes, and {large} for a method 8 times the size");
    }
}

#[test]
fn long_straight_code_translates_in_linear_time() {
    check_linear("int32", &["ldloc.0 ONE add stloc v# ldloc v# stloc.0"]);
}

#[test]
fn many_locals_live_across_many_branches_translate_in_linear_time() {
    check_linear("int32", &["ONE brfalse Skip# ONE stloc v# Skip#:", "ldloc.0 ldloc v# add stloc.0"]);
}

#[test]
fn many_loops_translate_in_linear_time() {
    check_linear("int32", &["Loop#: ldloc v# ONE add dup stloc v# ldc.i4.3 blt Loop# ldloc.0 ONE add stloc.0"]);
}

#[test]
fn nested_loops_translate_in_linear_time() {
    check_linear(
        "int32",
        &["Loop#: ldloc.0 ldloc v# add ONE add stloc.0", "ONE brtrue Next# ONE stloc v# br Loop# Next#:"],
    );
}

#[test]
fn a_wide_switch_translates_in_linear_time() {
    check_linear(
        "int32",
        &[
            "once Top: ldloc.0 switch (",
            "Case#,",
            "once End) br End",
            "Case#: ldc.i4 # ONE add stloc.0 br Top",
            "once End:",
        ],
    );
}

#[test]
fn many_handlers_translate_in_linear_time() {
    check_linear(
        "int32",
        &[".try { ONE stloc v# leave End# } finally { ldloc.0 ldloc v# add stloc.0 endfinally } End#:"],
    );
}

#[test]
fn a_deep_stack_translates_in_linear_time() {
    check_linear("int32", &["once ldc.i4.0", "ONE stloc v# ldloc v#", "add", "once stloc.0"]);
}

#[test]
fn many_inlined_calls_translate_in_linear_time() {
    check_linear("int32", &["ldloc.0 call int32 Program::Next(int32) stloc.0"]);
}

#[test]
fn many_structs_translate_in_linear_time() {
    let pieces =
        ["ldloca v# ONE stfld int32 Program/Pair::b", "ldloc.0 ldloc v# ldfld int32 Program/Pair::b add stloc.0"];
    check_linear("valuetype Program/Pair", &pieces);
}

#[test]
fn branches_that_fold_away_translate_in_linear_time() {
    check_linear("int32", &["ldloc.0 brtrue Skip# ldloc.0 stloc.0 Skip#:", "ldloc.0 ONE add stloc.0"]);
}

#[test]
fn many_objects_live_across_many_allocations_translate_in_linear_time() {
    check_linear("object", &["ONE box int32 stloc v#", "ldloc.0 ldloc v# unbox.any int32 add stloc.0"]);
}
