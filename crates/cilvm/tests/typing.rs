//! What the verifier promises the back ends.

#![cfg(feature = "asm")]

use cilvm::{AssemblyOptions, Engine, Input, Inputs};
use cilvm_loader::{Loader, ModuleId};
use cilvm_metadata::Image;
use cilvm_verify::Conversion::*;
use cilvm_verify::{Conversion, Handler, Rejection, Resolved, StackType, TypedMethod, type_method};

const TYPES: &str =
    ".class sealed A extends [mscorlib]System.ValueType { .field public int32 x .field public static !3 stray }
                     .class sealed B extends [mscorlib]System.ValueType { .field public int32 x }
                     .class G<T> { .field public static int32 count }";

/// Types a method whose arguments are 0 `int32`, 1 `int64`, 2 `float32`, 3 `float64`, 4 `native int` and 5 `string[]`.
fn try_typing(body: &str) -> Result<TypedMethod, Rejection> {
    let head = ".method static void f(int32, int64, float32, float64, native int, string[])";
    let input = Input::new("case.il", format!("{TYPES} {head} {{ .entrypoint {body} }}").into_bytes());
    let unchecked = AssemblyOptions { skips_checks: true, ..AssemblyOptions::default() };
    let image = Image::parse(Inputs::new(input).assemble(&Engine::new(), &unchecked).unwrap().image).unwrap();
    let loader = Loader::new(Image::parse(cilvm_corelib::image()).unwrap(), [image]).unwrap();
    type_method(&loader, loader.entry_point(ModuleId::MAIN).unwrap().unwrap())
}

#[track_caller]
fn typing(body: &str) -> TypedMethod {
    try_typing(body).unwrap()
}

#[test]
fn mixed_operands_are_converted_as_by_the_jit_of_dotnet() {
    let cases: &[(&str, &[(u16, Conversion)])] = &[
        ("ldarg.0 ldarg 4 add pop", &[(1, SignExtend)]),
        ("ldarg 4 ldarg.0 div.un pop", &[(0, SignExtend)]),
        ("ldarg 4 ldarg.0 add.ovf.un pop", &[(0, ZeroExtend)]),
        ("ldarg 4 ldarg.0 cgt.un pop", &[(0, SignExtend)]),
        ("ldarg 4 ldarg.0 bgt.un next next:", &[(0, ZeroExtend)]),
        ("ldarg 4 ldc.i4.m1 bgt.un next next:", &[(0, SignExtend)]),
        ("ldarg.2 ldarg.3 mul pop", &[(1, Float32To64)]),
        ("ldarg.3 starg 2", &[(0, Float64To32)]),
        ("ldarg.0 ldarg.1 stind.i4", &[(0, Truncate), (1, SignExtend)]),
        ("ldarg.1 ldarg.0 shl pop", &[]),
        ("ldarg 5 ldarg 4 ldelem.ref pop", &[]),
    ];
    for (body, wanted) in cases {
        let typed = typing(&format!("{body} ret"));
        let found: Vec<_> = typed.instructions.iter().flat_map(|instruction| instruction.conversions.clone()).collect();
        assert_eq!(found, *wanted, "{body}");
    }
}

#[test]
fn a_loop_that_widens_a_value_converts_it_on_the_way_in() {
    let typed = typing("ldarg.2 ldnull again: pop ldarg.3 add ldnull ldarg.0 brtrue again pop pop ret");
    let head: Vec<_> = typed.entries(typed.instructions[2].stack.unwrap()).collect();
    assert_eq!(head, [StackType::Null, StackType::Float64]);
    assert_eq!(*typed.edge_conversions(1, 2), [(1, Float32To64)]);
    assert!(typed.edge_conversions(7, 2).is_empty());
    assert!(typed.instructions[4].conversions.is_empty());
}

#[test]
fn only_locals_that_can_be_read_unwritten_need_zeroing() {
    let typed = typing(
        ".locals init (int32 both, int32 one, valuetype A zeroed, valuetype A addressed, int32 in_try)
         ldarg.0 brtrue other
         ldc.i4.0 stloc both ldc.i4.0 stloc one br join
         other: ldc.i4.1 stloc both
         join: ldloc both ldloc one add pop
         ldloca zeroed initobj A ldloc zeroed pop ldloca addressed pop
         .try { ldc.i4.0 stloc in_try leave done } finally { ldloc in_try pop endfinally }
         done: ret",
    );
    assert_eq!(
        typed.locals.iter().map(|local| local.needs_zeroing).collect::<Vec<_>>(),
        [false, true, false, true, true]
    );
}

#[test]
fn locals_past_the_first_batch_are_decided_too() {
    let stores: String =
        (0..200).filter(|local| local % 3 != 0).map(|local| format!("ldc.i4.0 stloc {local} ")).collect();
    let loads: String = (0..200).map(|local| format!("ldloc {local} pop ")).collect();
    let typed = typing(&format!(".locals init ({}) br a a: {stores} br b b: {loads} ret", ["int32"; 200].join(",")));
    assert!(typed.locals.iter().enumerate().all(|(index, local)| local.needs_zeroing == (index % 3 == 0)));
}

#[test]
fn clauses_are_listed_innermost_first() {
    let typed = typing(
        "a: leave done b: endfinally c: endfault done: ret
         .try a to c fault handler c to done
         .try a to b finally handler b to c",
    );
    assert_eq!(typed.clauses.iter().map(|clause| clause.kind).collect::<Vec<_>>(), [Handler::Finally, Handler::Fault]);
}

#[test]
fn a_gap_in_the_library_ends_only_its_own_path() {
    let typed = typing("ldarg.0 brtrue done call void [mscorlib]System.Unheard::Of() add done: ret");
    assert!(matches!(typed.instructions[2].operand, Resolved::Missing(_)));
    assert!(typed.instructions[3].stack.is_none() && typed.instructions[4].stack.is_some());
}

#[test]
fn a_tail_prefix_stays_only_where_the_frame_can_be_given_up() {
    let call = "tail. call void [mscorlib]System.Console::WriteLine()";
    assert!(typing(&format!("{call} ret")).instructions[0].prefixes.tail);
    assert!(!typing(&format!("{call} nop ret")).instructions[0].prefixes.tail);
}

#[test]
fn what_a_back_end_could_not_run_safely_is_invalid() {
    let too_deep = format!("{} ret", "ldnull ".repeat(65_536));
    for body in [
        ".locals init (valuetype A, valuetype B) ldloc.0 stloc.1 ret",
        ".locals init (valuetype A) ldloc.0 ldfld int32 B::x pop ret",
        ".locals init (valuetype A) ldloc.0 brtrue done done: ret",
        ".locals init (valuetype A) ldloc.0 conv.i4 pop ret",
        "ldarg.3 ldind.i4 pop ret",
        "ldarg.3 starg 1 ret",
        "ldarg 5 ldarg.2 ldelem.ref pop ret",
        "ldarg.0 brtrue float ldarg.1 br join float: ldarg.3 join: pop ret",
        "jmp void [mscorlib]System.Console::WriteLine()",
        "br inside .try { leave done } finally { inside: endfinally } done: ret",
        ".locals init (valuetype A) ldloc.0 stsfld !3 A::stray ret",
        &too_deep,
    ] {
        assert!(matches!(try_typing(body), Err(Rejection::Invalid { .. })), "{body:.80}");
    }
}

#[test]
fn a_type_parameter_without_an_argument_does_not_load() {
    for body in ["ldsfld int32 G::count pop ret", ".locals init (!0) ret", "ldc.i4.1 newarr !!0 pop ret"] {
        assert!(matches!(try_typing(body), Err(Rejection::Load(_))), "{body}");
    }
    assert!(try_typing("ldtoken G pop ret").is_ok());
}
