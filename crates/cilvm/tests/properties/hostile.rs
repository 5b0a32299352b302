//! Programs that try to get around a limit: to work without paying, to dodge a poll, or to bloat the host.

use crate::bare;
use crate::harness::{LIMITS, Mode, inputs, instance, program_text, run_main};
use crate::host_memory;
use cilvm::{Ending, InterruptHandle, Limits, Module, StopReason};
use cilvm_loader::TypeKind;
use cilvm_runtime::{Outcome, Stop};
use std::io::{self, Write};
use std::mem::discriminant;

const FUEL: u64 = 1_000_000;
/// How far one step may run past the end of the fuel.
const OVERDRAFT: u64 = 2_000_000;
/// What the compiler may take besides: its buffers, and the tables of its machine code.
const COMPILER_MEMORY: usize = 32 << 20;
const ROOMY: Limits = Limits { max_memory: 1 << 30, max_stack: 64 << 20 };

fn check_stops_near_the_end_of_its_fuel(members: &str, main: &str) {
    for mode in Mode::all() {
        let mut instance = instance(&mode.load(program_text(members, main)), ROOMY, Some(FUEL));
        let ending = run_main(&mut instance, &[]).ending;
        assert!(matches!(ending, Ending::Stopped { reason: StopReason::OutOfFuel, .. }), "{mode:?}: {ending:?}");
        assert!(instance.fuel_used() < FUEL + OVERDRAFT, "{mode:?} used {} units", instance.fuel_used());
    }
}

#[test]
fn copies_of_huge_structs_need_no_loop_to_run_out_of_fuel() {
    let members = ".class nested public sequential sealed Huge extends [mscorlib]System.ValueType { .size 4000000 }
        .field static valuetype Program/Huge a .field static valuetype Program/Huge b";
    let addresses = "ldsflda valuetype Program/Huge Program::a ldsflda valuetype Program/Huge Program::b";
    for work in ["cpobj Program/Huge", "initobj Program/Huge pop"] {
        check_stops_near_the_end_of_its_fuel(members, &(format!("{addresses} {work}\n").repeat(500) + "ldc.i4.0 ret"));
    }
}

#[test]
fn block_instructions_pay_as_they_work() {
    for work in ["ldc.i4.1 ldc.i4 60000000 initblk", "dup ldc.i4.8 add ldc.i4 60000000 cpblk"] {
        let start = "ldc.i4 60000008 newarr uint8 ldc.i4.0 ldelema uint8";
        check_stops_near_the_end_of_its_fuel("", &format!("{start} {work} Again: br Again"));
    }
}

#[test]
fn a_jagged_array_is_paid_for_as_it_is_made() {
    let main = "ldc.i4 30000 ldc.i4 4000 newobj instance void int32[][]::.ctor(int32, int32) pop ldc.i4.0 ret";
    check_stops_near_the_end_of_its_fuel("", main);
}

/// Interrupts the instance when the guest writes.
struct Tripwire(InterruptHandle);

impl Write for Tripwire {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.interrupt();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn the_way_back_from_a_deep_recursion_can_be_interrupted() {
    // A call pays for all of its callee, so the long way back uses no fuel, and it has no jump or call to poll at.
    let work = "ldsfld int32 Program::sum ldarg.0 xor stsfld int32 Program::sum\n".repeat(2000);
    let members = format!(
        ".field static int32 sum
        .method static void Descend(int32) {{
            ldarg.0 brtrue Deeper ldstr \"bottom\" call void [mscorlib]System.Console::Write(string) ret
            Deeper: ldarg.0 ldc.i4.1 sub call void Program::Descend(int32) {work} ret
        }}"
    );
    for mode in Mode::all() {
        let module = mode.load(program_text(&members, "ldc.i4 50000 call void Program::Descend(int32) ldc.i4.0 ret"));
        let mut instance = instance(&module, LIMITS, None);
        instance.set_stdout(Tripwire(instance.interrupt_handle()));
        let ending = run_main(&mut instance, &[]).ending;
        let is_deep = |backtrace: &str| backtrace.contains("the frame repeats 49");
        assert!(
            matches!(&ending, Ending::Stopped { reason: StopReason::Interrupted, backtrace } if is_deep(backtrace)),
            "{mode:?}: {ending:?}"
        );
    }
}

/// Gives the ending, which must be the same in every mode but for its backtrace.
fn run_in_little_host_memory(members: &str, main: &str, fuel: Option<u64>, most: usize) -> Ending {
    let run = |mode: Mode| {
        let mut instance = instance(&mode.load(program_text(members, main)), LIMITS, fuel);
        let (run, usage) = host_memory::measure(|| run_main(&mut instance, &[]));
        let allowance = if mode.backend.compiles() { COMPILER_MEMORY } else { 0 };
        assert!(usage.peak < most + allowance, "{mode:?}: {usage:?}");
        run.ending
    };
    let endings: Vec<_> = Mode::all().map(run).collect();
    assert!(endings.iter().all(|ending| discriminant(ending) == discriminant(&endings[0])), "{endings:?}");
    endings[0].clone()
}

#[test]
fn many_narrow_arguments_take_little_host_memory() {
    let signature = format!("({})", ["int8"; 4000].join(", "));
    let members = format!(".field static int32 wide .method static int32 Last{signature} {{ ldarg 3999 ret }}");
    let main = format!(
        ".maxstack 4000 ldc.i4 0x107 stsfld int32 Program::wide {} call int32 Program::Last{signature} ret",
        "ldsfld int32 Program::wide\n".repeat(4000)
    );
    assert_eq!(run_in_little_host_memory(&members, &main, None, 32 << 20), Ending::Exited(7));
}

#[test]
fn a_deep_stack_at_many_labels_takes_little_host_memory() {
    let repeat = |piece: &str| (0..6000).map(|number| piece.replace('#', &number.to_string())).collect::<String>();
    let (pushes, pops) = (repeat("ldsfld int32 Program::zero\n"), repeat("pop\n"));
    let branches = ["ldsfld int32 Program::zero brtrue L# nop L#:\n", "L#: ldsfld int32 Program::zero brtrue L#\n"];
    let leaves = "ldsfld int32 Program::zero brfalse L# leave End L#:\n";
    for piece in branches.into_iter().chain([leaves]) {
        let main = format!(".maxstack 6001 {pushes} {} {pops} End: ldc.i4.0 ret", repeat(piece));
        // It may be refused, as long as that comes before the memory is taken.
        match run_in_little_host_memory(".field static int32 zero", &main, None, 64 << 20) {
            Ending::Unhandled(text) => assert!(text.contains("too large"), "{text}"),
            ending => assert_eq!(ending, Ending::Exited(0)),
        }
    }
}

#[test]
fn many_ways_out_of_many_handlers_take_little_host_memory() {
    let leaves: String = (0..4000)
        .map(|number| format!("ldsfld int32 Program::zero brfalse L{number} leave End L{number}:\n"))
        .collect();
    let ends = "leave End } finally { endfinally }\n".repeat(200);
    let main = format!("{} {leaves} {ends} End: ldc.i4.0 ret", "nop .try {\n".repeat(200));
    let ending = run_in_little_host_memory(".field static int32 zero", &main, None, 64 << 20);
    assert!(matches!(&ending, Ending::Unhandled(text) if text.contains("too large")), "{ending:?}");
}

#[test]
fn endless_instantiations_of_a_wide_struct_take_little_host_memory() {
    // `Wide<T>` holds 4,096 references, and each call of `Expand` lays it out for another `T`.
    let structure = |name: &str, field: &str| {
        let fields: String = (0..64).map(|number| format!(".field {field} f{number} ")).collect();
        format!(".class nested public sealed {name} extends [mscorlib]System.ValueType {{ {fields} }}\n")
    };
    let types = structure("Row", "object") + &structure("Table", "valuetype Program/Row");
    let members = types
        + "
        .class nested public sealed Wide<T> extends [mscorlib]System.ValueType { .field valuetype Program/Table table }
        .method static void Expand<T>(int32) {
            sizeof valuetype Program/Wide<!!T> pop ldarg.0 brfalse Done
            ldarg.0 ldc.i4.1 sub call void Program::Expand<!!T[]>(int32)
            ldarg.0 ldc.i4.1 sub call void Program::Expand<!!T[,]>(int32)
            Done: ret
        }";
    let main = "ldc.i4 14 call void Program::Expand<object>(int32) ldc.i4.0 ret";
    let ending = run_in_little_host_memory(&members, main, None, 160 << 20);
    assert!(matches!(&ending, Ending::Unhandled(text) if text.contains("TypeLoadException")), "{ending:?}");
}

#[test]
fn endless_instantiations_end_at_the_budget_with_an_exception_that_can_be_caught() {
    const BUDGET: usize = 2 << 20;
    let members = ".method static void Expand<T>(int32) {
        ldarg.0 brfalse Done
        ldarg.0 ldc.i4.1 sub call void Program::Expand<!!T[]>(int32)
        ldarg.0 ldc.i4.1 sub call void Program::Expand<!!T[,]>(int32)
        Done: ret }";
    let main = ".try { ldc.i4 40 call void Program::Expand<object>(int32) leave End }
        catch [mscorlib]System.OutOfMemoryException { call void [mscorlib]System.Console::Write(object) leave End }
        End: ldc.i4.0 ret";
    for mode in Mode::all() {
        let module = Module::load(&mode.engine().max_code(BUDGET as u64), inputs(program_text(members, main))).unwrap();
        let (run, usage) = host_memory::measure(|| run_main(&mut instance(&module, LIMITS, None), &[]));
        assert!(run.output.contains("exceed their budget") && usage.peak < 2 * BUDGET, "{mode:?}: {run:?} {usage:?}");
    }
}

#[test]
fn an_exception_that_cannot_be_created_ends_the_program() {
    let (mode, late) = (Mode::all().next().unwrap(), ".method static void Late() { .locals (int32[,,]) ret }");
    let program = bare::program(mode, program_text(late, "call void Program::Late() ldc.i4.0 ret"));
    let (loader, main) = (program.loader(), bare::method(&program, "Main"));
    program.translate(program.linkage().entry_function(main)).unwrap();
    // As endless generic expansion would, but faster.
    let failure = (0..).find_map(|number| loader.intern_type(TypeKind::TypeParam(number)).err());
    let outcome = bare::machine(&program, cilvm_corelib::natives()).call(program.linkage().entry_function(main), &[]);
    assert!(matches!(outcome, Outcome::Stopped(Stop::Aborted(_), _)), "after {failure:?}: {outcome:?}");
}

#[test]
fn forged_finalizable_objects_take_no_host_memory() {
    // While one finalizer runs, the queue of the others is not emptied.
    let members = "
        .class nested public sequential sealed Room extends [mscorlib]System.ValueType { .size 8000 }
        .field static valuetype Program/Room room
        .method public specialname rtspecialname instance void .ctor() { ret }
        .method family virtual instance void Finalize() {
            .override [mscorlib]System.Object::Finalize
            .locals init (int32 offset, native int forged)
            Forge: ldsflda valuetype Program/Room Program::room conv.u ldloc offset add stloc forged
            ldloc forged ldarga 0 ldind.i ldind.i4 stind.i4
            ldloca forged ldind.ref call void [mscorlib]System.GC::ReRegisterForFinalize(object)
            ldloc offset ldc.i4.4 add ldc.i4 8000 rem dup stloc offset brtrue Forge
            call void [mscorlib]System.GC::Collect() br Forge
        }
        .method static void Drop() noinlining { newobj instance void Program::.ctor() pop ret }";
    let main = "Again: call void Program::Drop() call void [mscorlib]System.GC::Collect() br Again";
    let ending = run_in_little_host_memory(members, main, Some(20_000_000), 2 << 20);
    assert!(
        matches!(&ending, Ending::Stopped { reason: StopReason::OutOfFuel, backtrace } if backtrace.contains("Finalize")),
        "{ending:?}"
    );
}
