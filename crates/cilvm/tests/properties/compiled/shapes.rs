//! Calls and values that take the compiler's less usual paths.

use super::{Run, agreed};
use crate::harness::program_text;
use cilvm::Ending;

#[track_caller]
fn check(members: &str, main: &str, code: i32) {
    assert_eq!(agreed(program_text(members, main), Run::of).transcript.ending, Ending::Exited(code));
}

#[test]
fn tail_calls_take_no_stack() {
    // They go round a direct call, one with more arguments than there are registers for, and one through a pointer.
    let members = "
        .method static int32 First(int32 left, int32 sum) {
            ldarg left brtrue Go ldarg sum ret
            Go: ldc.r8 1 ldarg sum ldc.i8 2 ldarg left ldc.i4.1 sub
            tail. call int32 Program::Second(float64, int32, int64, int32) ret
        }
        .method static int32 Second(float64 one, int32 sum, int64 two, int32 left) {
            ldarg left ldarg sum ldarg one conv.i4 add ldarg two conv.i4 add
            ldftn int32 Program::First(int32, int32) tail. calli int32(int32, int32) ret
        }";
    check(members, "ldc.i4 100000 ldc.i4.0 call int32 Program::First(int32, int32) ret", 300_000);
}

#[test]
fn callers_keep_their_values_when_an_inlined_method_catches() {
    // `Divide` fails now and then, and only the compiler inlines it and the method that catches that.
    let members = "
        .method static int32 Divide(int32) noinlining { ldc.i4.0 ldarg.0 div ret }
        .method static int32 Try(int32) noinlining {
            .try { ldarg.0 call int32 Program::Divide(int32) starg 0 leave Done }
            catch object { pop leave Done }
            Done: ldarg.0 ret
        }
        .method static int32 Next(int32 turn) noinlining {
            ldarg turn ldc.i4.1 add ldarg turn ldc.i4 1023 and call int32 Program::Try(int32) add ret
        }";
    let main = ".locals init (int32 turn, int32 turns)
        Again: ldloc turn call int32 Program::Next(int32) stloc turn
        ldloc turns ldc.i4.1 add dup stloc turns ldc.i4 100000 blt Again ldloc turn ret";
    check(members, main, 100_000);
}

/// Passes a struct by value, by a tail call, through a field, an element and a box, and adds 1 to its first and last
/// bytes each time round. A neighbouring element must stay zero.
fn check_struct(size: u32, body: &str) {
    let members = format!(
        ".class nested public sequential sealed S extends [mscorlib]System.ValueType {{ .pack 1 .size {size} {body} }}
        .field static TYPE kept
        .method static void Bump(uint8&) {{ ldarg.0 dup ldind.u1 ldc.i4.1 add stind.i1 ret }}
        .method static TYPE Change(int32, TYPE) noinlining {{
            ldarga 1 call void Program::Bump(uint8&) ldarga 1 LAST call void Program::Bump(uint8&) ldarg.1 ret
        }}
        .method static TYPE Pass(TYPE, int32) noinlining {{
            ldarg.1 ldarg.0 tail. call TYPE Program::Change(int32, TYPE) ret
        }}"
    );
    let main = ".locals init (TYPE[] all, int32 turn)
        ldc.i4.3 newarr TYPE stloc all
        Again: ldloc all ldc.i4.1 ldelem TYPE ldloc turn call TYPE Program::Pass(TYPE, int32)
        stsfld TYPE Program::kept
        ldloc all ldc.i4.1 ldsfld TYPE Program::kept box TYPE unbox.any TYPE stelem TYPE
        ldloc turn ldc.i4.1 add dup stloc turn ldc.i4 100 blt Again
        ldloc all ldc.i4.1 ldelema TYPE LAST ldind.u1
        ldloc all ldc.i4.0 ldelema TYPE LAST ldind.u1 add
        ldloc all ldc.i4.2 ldelema TYPE ldind.u1 add ret";
    let fill =
        |text: &str| text.replace("TYPE", "valuetype Program/S").replace("LAST", &format!("ldc.i4 {} add", size - 1));
    println!("{size} bytes with `{body}`");
    check(&fill(&members), &fill(main), if size == 1 { 200 } else { 100 });
}

#[test]
fn structs_of_any_size_are_moved_whole_and_no_further() {
    for size in [1, 2, 3, 5, 7, 8, 9, 15, 31, 33, 127, 128, 129, 4097, 60_001] {
        check_struct(size, "");
    }
    check_struct(3, ".field int8 a .field int16 b");
    check_struct(13, ".field float32 a .field float64 b .field int8 c");
    check_struct(20, ".field int32 a .field int32 b .field float32 c .field int64 d");
}

#[test]
fn a_callee_finds_the_only_field_that_it_reads() {
    let members = "
        .class nested public sequential sealed Pair extends [mscorlib]System.ValueType {
            .field public int32 a .field public int32 b
        }
        .method static int32 A(valuetype Program/Pair) noinlining { ldarg.0 ldfld int32 Program/Pair::a ret }
        .method static int32 B(valuetype Program/Pair) noinlining { ldarg.0 ldfld int32 Program/Pair::b ret }";
    let main = ".locals init (valuetype Program/Pair pair, int32 sum)
        ldloca pair ldc.i4.1 stfld int32 Program/Pair::a ldloca pair ldc.i4.2 stfld int32 Program/Pair::b
        Again: ldloc pair call int32 Program::A(valuetype Program/Pair)
        ldloc pair call int32 Program::B(valuetype Program/Pair) add
        ldloc sum add dup stloc sum ldc.i4 3000 blt Again
        ldloc sum ret";
    check(members, main, 3000);
}

#[test]
fn the_collector_hears_of_every_reference_in_a_large_struct() {
    let fields: String = (0..100).map(|number| format!(".field public object f{number} ")).collect();
    let members = format!(".class nested public sealed Wide extends [mscorlib]System.ValueType {{ {fields} }}");
    let main = ".locals init (valuetype Program/Wide[] old, valuetype Program/Wide wide, int32 turn)
        ldc.i4.2 newarr Program/Wide stloc old
        Again: ldloca wide ldloc turn box int32 stfld object Program/Wide::f99
        ldloca wide ldloc turn box int32 stfld object Program/Wide::f50
        ldloc old ldc.i4.1 ldloc wide stelem Program/Wide
        ldloc turn ldc.i4.1 add dup stloc turn ldc.i4 20 blt Again
        ldloc old ldc.i4.1 ldelema Program/Wide ldfld object Program/Wide::f99 unbox.any int32 ret";
    let run = agreed(program_text(&members, main), |module| Run::with(module, None, true));
    assert_eq!(run.transcript.ending, Ending::Exited(19));
}
