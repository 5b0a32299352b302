//! Each operation means in compiled code what `cilvm_ir::ops` says, at the edges of its operands' ranges.
//!
//! Every test method takes two words and gives one, whatever the types of its operation.

use super::compiler;
use crate::harness::{LIMITS, instance};
use crate::mode::Compiling;
use cilvm_ir::NumType::{self, F32, F64, I32, I64};
use cilvm_ir::ops::{self, Binary, BinaryOp, UnaryOp};
use cilvm_ir::{Bits, ExceptionKind};

/// The bits of a result, or the name of an exception.
type Outcome = Result<u64, &'static str>;

/// IL that leaves one value, and what it must give for pairs of arguments.
struct Trial {
    code: String,
    result: NumType,
    wanted: Vec<((u64, u64), Outcome)>,
}

fn edges(ty: NumType) -> Vec<u64> {
    let powers = [0, 1, 5, 6, 7, 8, 15, 16, 31, 32, 63].map(|log| 1u64 << log);
    let integers = powers.into_iter().flat_map(|power| [power - 1, power, power.wrapping_neg(), !power]);
    let integers = integers.chain([10, 0x1234_5678_9ABC_DEF1, 0x8000_0080_0000_0001]);
    let sizes = [0.0, 0.5, 1.0, 1.5, 2.5, 1e-310, 1e-40, f64::MAX, f64::INFINITY, f64::NAN];
    let limits = [31, 32, 63, 64].map(|log| 2f64.powi(log)).map(|limit| [limit.next_down(), limit, limit.next_up()]);
    let floats = sizes.into_iter().chain(limits.into_iter().flatten()).flat_map(|size| [size, -size]);
    let mut all: Vec<u64> = match ty {
        I32 => integers.map(|bits| (bits as u32).into()).collect(),
        I64 => integers.collect(),
        F32 => floats.map(|number| (number as f32).to_bits().into()).collect(),
        F64 => floats.map(f64::to_bits).collect(),
    };
    all.sort_unstable();
    all.dedup();
    all
}

/// A call to a method of the library.
fn call(result: &str, method: &str, parameters: &str) -> String {
    format!("call {result} [mscorlib]System.{method}({parameters})")
}

fn keyword(ty: NumType) -> &'static str {
    match ty {
        I32 => "int32",
        I64 => "int64",
        F32 => "float32",
        F64 => "float64",
    }
}

/// IL that lowers to an operation. `None` if no IL can see its result.
fn spell_unary(op: UnaryOp) -> Option<String> {
    use UnaryOp::*;
    let (operand, result) = op.types();
    let method = |name: &str| call(keyword(result), name, keyword(operand));
    let unsigned = |name| call(keyword(result), name, &format!("u{}", keyword(operand)));
    Some(match op {
        NegI32 | NegI64 | NegF32 | NegF64 => "neg".into(),
        NotI32 | NotI64 => "not".into(),
        ToI8 => "conv.i1".into(),
        ToU8 => "conv.u1".into(),
        ToI16 => "conv.i2".into(),
        ToU16 => "conv.u2".into(),
        Truncate | F32ToI32 | F64ToI32 => "conv.i4".into(),
        F64ToU32 => "conv.u4".into(),
        SignExtend | F64ToI64 => "conv.i8".into(),
        ZeroExtend | F64ToU64 => "conv.u8".into(),
        I32ToF32 | I64ToF32 | F64ToF32 => "conv.r4".into(),
        I32ToF64 | I64ToF64 | F32ToF64 => "conv.r8".into(),
        U64ToF32 => "conv.r.un conv.r4".into(),
        U64ToF64 => "conv.r.un conv.r8".into(),
        CheckedI8 => "conv.ovf.i1".into(),
        CheckedU8 => "conv.ovf.u1".into(),
        CheckedI16 => "conv.ovf.i2".into(),
        CheckedU16 => "conv.ovf.u2".into(),
        CheckedI32 => "conv.ovf.i4".into(),
        CheckedU32 => "conv.ovf.u4".into(),
        CheckedF64ToI64 => "conv.ovf.i8".into(),
        CheckedSign | CheckedF64ToU64 => "conv.ovf.u8".into(),
        CheckedFinite => "ckfinite".into(),
        ToIndex => return None,
        SqrtF32 => method("MathF::Sqrt"),
        SqrtF64 => method("Math::Sqrt"),
        AbsF32 | AbsF64 => method("Math::Abs"),
        SinF32 | CosF32 | TanF32 | AtanF32 | ExpF32 | LogF32 => method(&format!("MathF::{op:?}").replace("F32", "")),
        SinF64 | CosF64 | TanF64 | AtanF64 | ExpF64 | LogF64 => method(&format!("Math::{op:?}").replace("F64", "")),
        Floor => method("Math::Floor"),
        Ceiling => method("Math::Ceiling"),
        RoundToZero => method("Math::Truncate"),
        RoundToEven => method("Math::Round"),
        BitsOfF32 => method("BitConverter::SingleToInt32Bits"),
        BitsOfF64 => method("BitConverter::DoubleToInt64Bits"),
        F32OfBits => method("BitConverter::Int32BitsToSingle"),
        F64OfBits => method("BitConverter::Int64BitsToDouble"),
        PopCount => unsigned("Numerics.BitOperations::PopCount"),
        LeadingZerosI32 | LeadingZerosI64 => unsigned("Numerics.BitOperations::LeadingZeroCount"),
        TrailingZerosI32 | TrailingZerosI64 => unsigned("Numerics.BitOperations::TrailingZeroCount"),
        SwapBytesI32 | SwapBytesI64 => method("Buffers.Binary.BinaryPrimitives::ReverseEndianness"),
    })
}

/// The same. Those that are `None` here come from dividing by a constant, which is tried too.
fn spell_binary(op: BinaryOp, ty: NumType) -> Option<String> {
    use BinaryOp::*;
    let own = keyword(ty);
    let rotation = |name| call(&format!("u{own}"), name, &format!("u{own}, int32"));
    let branch = |name| format!("{name} Holds ldc.i4.0 br End Holds: ldc.i4.1 End:");
    Some(match op {
        DivPow2 | RemPow2 => return None,
        MulHighUn if ty == I32 => return None,
        MulHighUn => format!("ldloca 0 {}", call("uint64", "Math::BigMul", "uint64, uint64, uint64&")),
        Add | Sub | Mul | Div | Rem | And | Or | Xor | Shl | Shr => format!("{op:?}").to_lowercase(),
        DivUn | RemUn | ShrUn | AddOvf | SubOvf | MulOvf | AddOvfUn | SubOvfUn | MulOvfUn => {
            format!("{op:?}").replace("Ovf", ".ovf").replace("Un", ".un").to_lowercase()
        }
        RotateLeft => rotation("Numerics.BitOperations::RotateLeft"),
        RotateRight => rotation("Numerics.BitOperations::RotateRight"),
        Min | Max | Pow | Atan2 => {
            let class = if ty == F32 { "MathF" } else { "Math" };
            call(own, &format!("{class}::{op:?}"), &format!("{own}, {own}"))
        }
        Eq => "ceq".into(),
        Lt => "clt".into(),
        Gt => "cgt".into(),
        LtUn => "clt.un".into(),
        GtUn => "cgt.un".into(),
        Ne => branch("bne.un"),
        Le => branch("ble"),
        Ge => branch("bge"),
        LeUn => branch("ble.un"),
        GeUn => branch("bge.un"),
    })
}

fn outcome<T: Bits, Op: Binary<T>>(a: u64, b: u64) -> Outcome {
    let name = |kind| if kind == ExceptionKind::DivideByZero { "DivideByZeroException" } else { "OverflowException" };
    Op::apply(Bits::from_bits(a), Bits::from_bits(b)).map(Bits::bits).map_err(name)
}

/// `None` if the operation is not defined for the type.
fn meaning(op: BinaryOp, ty: NumType, a: u64, b: u64) -> Option<Outcome> {
    macro_rules! among {
        ($number:ty: $($name:ident)*) => {
            match op {
                $(BinaryOp::$name => Some(outcome::<$number, ops::$name>(a, b)),)*
                _ => None,
            }
        };
    }
    let folded = || Some(op.fold(ty, a, b).ok_or("OverflowException"));
    match ty {
        I32 | I64 if matches!(op, BinaryOp::Pow | BinaryOp::Atan2) => None,
        I32 => among!(i32: Div Rem DivUn RemUn).or_else(folded),
        I64 => among!(i64: Div Rem DivUn RemUn).or_else(folded),
        F32 => among!(f32: Add Sub Mul Div Rem Min Max Pow Atan2 Eq Ne Lt Le Gt Ge LtUn LeUn GtUn GeUn),
        F64 => among!(f64: Add Sub Mul Div Rem Min Max Pow Atan2 Eq Ne Lt Le Gt Ge LtUn LeUn GtUn GeUn),
    }
}

/// Turns the word that `load` pushes into a number of a type.
fn typed(load: &str, ty: NumType) -> String {
    let steps: &[_] = match ty {
        I32 => &[UnaryOp::Truncate],
        I64 => &[],
        F32 => &[UnaryOp::Truncate, UnaryOp::F32OfBits],
        F64 => &[UnaryOp::F64OfBits],
    };
    format!("{load} {}", spell_all(steps))
}

fn to_word(ty: NumType) -> String {
    spell_all(match ty {
        I32 => &[UnaryOp::ZeroExtend],
        I64 => &[],
        F32 => &[UnaryOp::BitsOfF32, UnaryOp::ZeroExtend],
        F64 => &[UnaryOp::BitsOfF64],
    })
}

fn spell_all(ops: &[UnaryOp]) -> String {
    ops.iter().copied().filter_map(spell_unary).collect::<Vec<_>>().join(" ")
}

/// The processor chooses which NaN an operation gives.
fn is_nan(bits: u64, ty: NumType) -> bool {
    ty == F32 && f32::from_bits(bits as u32).is_nan() || ty == F64 && f64::from_bits(bits).is_nan()
}

fn check(trials: &[Trial]) {
    let method = |(number, Trial { code, result, .. }): (usize, &Trial)| {
        let end = to_word(*result);
        format!(".method static int64 M{number}(int64, int64) {{ .locals init (uint64) {code} {end} ret }}\n")
    };
    let module = compiler(Compiling::All).load(trials.iter().enumerate().map(method).collect::<String>());
    let mut instance = instance(&module, LIMITS, None);
    for (number, Trial { code, result, wanted }) in trials.iter().enumerate() {
        let function = module.typed_func::<(i64, i64), i64>(&format!("M{number}")).unwrap();
        for &((a, b), wanted) in wanted {
            let got = function.call(&mut instance, (a as i64, b as i64)).map(|bits| bits as u64);
            let agrees = match (&got, wanted) {
                (&Ok(got), Ok(wanted)) => got == wanted || is_nan(got, *result) && is_nan(wanted, *result),
                (Err(error), Err(name)) => error.to_string().contains(name),
                _ => false,
            };
            assert!(agrees, "`{code}` gives {got:x?} for {a:#x} and {b:#x}, not {wanted:x?}");
        }
    }
    let compiled = module.compilation_statistics().unwrap();
    assert!(compiled.methods >= trials.len() && compiled.refused == 0, "{compiled:?}");
}

#[test]
fn unary_operations_keep_their_meaning() {
    let trial = |&op: &UnaryOp| {
        let (operand, result) = op.types();
        // `ckfinite` has an exception of its own, from which the other derives.
        let wanted = edges(operand).into_iter().map(|a| ((a, 0), op.fold(a).ok_or("Exception"))).collect();
        Some(Trial { code: format!("{} {}", typed("ldarg.0", operand), spell_unary(op)?), result, wanted })
    };
    check(&UnaryOp::ALL.iter().filter_map(trial).collect::<Vec<_>>());
}

#[test]
fn a_wide_index_is_not_cut_short() {
    let wanted = |index| ((index, 0), if index < 3 { Ok(0) } else { Err("IndexOutOfRangeException") });
    let code = "ldc.i4.3 newarr int32 ldarg.0 conv.i ldelem.i4".to_owned();
    check(&[Trial { code, result: I32, wanted: edges(I64).into_iter().map(wanted).collect() }]);
}

/// With `right` pushing the word for the right operand, which takes each of `values`.
fn binary_trial(op: BinaryOp, ty: NumType, right: &str, values: &[u64]) -> Option<Trial> {
    let (right_type, result) = op.types(ty);
    let pairs = edges(ty).into_iter().flat_map(|a| values.iter().map(move |&b| (a, b)));
    let wanted = pairs.map(|(a, b)| Some(((a, b), meaning(op, ty, a, b)?))).collect::<Option<_>>()?;
    let code = format!("{} {} {}", typed("ldarg.0", ty), typed(right, right_type), spell_binary(op, ty)?);
    Some(Trial { code, result, wanted })
}

#[test]
fn binary_operations_keep_their_meaning() {
    let pairs = BinaryOp::ALL.iter().flat_map(|&op| [I32, I64, F32, F64].map(|ty| (op, ty)));
    let trials = pairs.filter_map(|(op, ty)| binary_trial(op, ty, "ldarg.1", &edges(op.types(ty).0)));
    check(&trials.collect::<Vec<_>>());
}

/// The optimiser and the code generator both choose other instructions then.
#[test]
fn binary_operations_keep_their_meaning_with_a_constant() {
    const CONSTANTS: [i64; 10] = [0, 1, -1, 2, 7, -10, 64, 1 << 30, -1 << 31, i64::MIN];
    let mut trials = Vec::new();
    for (op, ty) in BinaryOp::ALL.iter().flat_map(|&op| [(op, I32), (op, I64)]) {
        let trial = |constant: i64| binary_trial(op, ty, &format!("ldc.i8 {constant}"), &[constant as u64]);
        trials.extend(CONSTANTS.into_iter().filter_map(trial));
    }
    check(&trials);
}
