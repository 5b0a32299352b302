//! Compiled code and the compiler take only so much of the host's stack and memory.

use super::{Run, compiler, interpreter};
use crate::harness::{Mode, inputs, instance, program_text, run_main};
use crate::mode::Compiling;
use crate::{generator, host_memory};
use cilvm::{Ending, Limits, Module};

/// The frame that the recursion starts from has room for many frames more, which must not all go on the native stack.
#[test]
fn recursion_from_a_huge_frame_fits_a_small_native_stack() {
    let members = "
        .class nested public sequential sealed Huge extends [mscorlib]System.ValueType { .size 2000000 }
        .method static int32 Count(int32) {
            ldarg.0 brtrue Deeper ldc.i4.0 ret
            Deeper: ldarg.0 ldc.i4.1 sub call int32 Program::Count(int32) ldc.i4.1 add ret
        }
        .method static void Touch(valuetype Program/Huge&) noinlining { ret }
        .method static void Take(valuetype Program/Huge) noinlining { ret }
        .method static int32 ByTailCall(int32) noinlining {
            .locals init (valuetype Program/Huge huge)
            ldloca huge call void Program::Touch(valuetype Program/Huge&)
            ldarg.0 tail. call int32 Program::Count(int32) ret
        }
        .method static int32 BelowArguments(int32) noinlining {
            .locals init (valuetype Program/Huge huge)
            ldloc huge call void Program::Take(valuetype Program/Huge)
            ldarg.0 call int32 Program::Count(int32) ret
        }";
    for start in ["ByTailCall", "BelowArguments"] {
        let call = format!("ldc.i4 50000 call int32 Program::{start}(int32)");
        let text = program_text(members, &format!("{call} pop {call} pop {call} ret"));
        for mode in Mode::compilers() {
            let mut instance = instance(&mode.load(&text), Limits { max_memory: 256 << 20, max_stack: 64 << 20 }, None);
            let thread = std::thread::Builder::new().stack_size(512 << 10).spawn(move || run_main(&mut instance, &[]));
            assert_eq!(thread.unwrap().join().unwrap().ending, Ending::Exited(50_000), "{mode:?}");
        }
    }
}

#[test]
fn what_does_not_fit_the_budget_is_interpreted() {
    const BUDGET: usize = 64 << 10;
    let source = generator::program(0);
    let module = Module::load(&compiler(Compiling::All).engine().max_machine_code(BUDGET), inputs(&source)).unwrap();
    assert_eq!(Run::of(&module), Run::of(&interpreter(true).load(&source)));
    let compiled = module.compilation_statistics().unwrap();
    assert!((BUDGET..4 * BUDGET).contains(&compiled.bytes), "{compiled:?}");
    assert!(compiled.first_refusal.unwrap().contains("budget"));
}

/// Compiles and runs a `Main` that must give `code`.
fn check_compiles_in_little_memory(members: &str, main: &str, code: i32) {
    let module = compiler(Compiling::All).load(program_text(members, main));
    let (run, usage) = host_memory::measure(|| Run::of(&module));
    assert_eq!(run.transcript.ending, Ending::Exited(code));
    assert!(usage.peak < 128 << 20, "{usage:?}");
    assert_eq!(module.compilation_statistics().unwrap().first_refusal, None);
}

#[test]
fn a_huge_method_with_many_live_values_compiles_in_little_memory() {
    const SIZE: i32 = 3000;
    let repeat = |piece: &str| (0..SIZE).map(|number| piece.replace('#', &number.to_string())).collect::<String>();
    let one = "ldsfld int32 Program::one";
    let main = format!(
        ".locals init (int32 total {}) ldc.i4.1 stsfld int32 Program::one {} {} ldloc.0 ret",
        repeat(", int32 v#"),
        repeat(&format!("{one} stloc v# {one} brfalse Sum\n")),
        "Sum:".to_owned() + &repeat("ldloc.0 ldloc v# add stloc.0\n"),
    );
    check_compiles_in_little_memory(".field static int32 one", &main, SIZE);
}

#[test]
fn stores_of_a_huge_struct_compile_in_little_memory() {
    let members = ".class nested public explicit sealed Huge extends [mscorlib]System.ValueType {
            .size 1000000 .field [0] object held
        }
        .method static void Fill(valuetype Program/Huge&, bool) noinlining {
            .locals init (valuetype Program/Huge huge)
            ldarg.1 brfalse Done STORES Done: ret
        }";
    let members = members.replace("STORES", &"ldarg.0 ldloc huge stobj Program/Huge\n".repeat(300));
    let main = ".locals init (valuetype Program/Huge huge)
        ldloca huge ldc.i4.0 call void Program::Fill(valuetype Program/Huge&, bool) ldc.i4.0 ret";
    check_compiles_in_little_memory(&members, main, 0);
}

#[test]
fn modules_can_be_shared_and_dropped_while_their_thread_compiles() {
    let source = program_text(
        ".method static int32 Next(int32) noinlining { ldarg.0 ldc.i4.1 add ret }",
        "ldc.i4.0 Again: call int32 Program::Next(int32) dup ldc.i4 5000 blt Again ret",
    );
    let wanted = Run::of(&interpreter(true).load(&source));
    for _ in 0..20 {
        let module = compiler(Compiling::Hot).load(&source);
        std::thread::scope(|scope| (0..3).for_each(|_| _ = scope.spawn(|| assert_eq!(Run::of(&module), wanted))));
    }
}
