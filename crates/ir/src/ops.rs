//! The meaning of each arithmetic operation, written once. Handlers and constant folding both call these functions.
//!
//! To add one, add a line here and a shape for it to each back end's list.

use crate::{Bits, ExceptionKind, NumType};
use ExceptionKind::{DivideByZero, Overflow};

/// An operation with one operand, as a type.
pub trait Unary {
    const OP: UnaryOp;
    type In: Bits;
    type Out: Bits;
    fn apply(a: Self::In) -> Result<Self::Out, ExceptionKind>;
}

/// An operation whose left operand is a `T`.
pub trait Binary<T: Bits> {
    const OP: BinaryOp;
    type Right: Bits;
    type Out: Bits;
    fn apply(a: T, b: Self::Right) -> Result<Self::Out, ExceptionKind>;
}

macro_rules! unary_ops {
    ($($name:ident($a:ident: $in:ty) -> $out:ty $(, $fails:ident)? = $meaning:expr;)*) => {
        /// An operation with one operand.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum UnaryOp { $($name),* }

        impl UnaryOp {
            /// Every one.
            pub const ALL: &[UnaryOp] = &[$(UnaryOp::$name),*];

            /// The types of its operand and of its result.
            pub const fn types(self) -> (NumType, NumType) {
                match self { $(UnaryOp::$name => (<$in>::TYPE, <$out>::TYPE)),* }
            }

            /// Whether it throws for some operand.
            pub const fn can_fail(self) -> bool {
                match self { $(UnaryOp::$name => !stringify!($($fails)?).is_empty()),* }
            }

            /// The result for a constant, unless the operation fails on it.
            pub fn fold(self, a: u64) -> Option<u64> {
                match self { $(UnaryOp::$name => $name::apply(Bits::from_bits(a)).ok().map(Bits::bits)),* }
            }
        }

        $(
            pub struct $name;

            impl Unary for $name {
                const OP: UnaryOp = UnaryOp::$name;
                type In = $in;
                type Out = $out;

                #[inline(always)]
                fn apply($a: $in) -> Result<$out, ExceptionKind> {
                    Ok($meaning)
                }
            }
        )*
    };
}

unary_ops! {
    NegI32(a: i32) -> i32 = a.wrapping_neg();
    NegI64(a: i64) -> i64 = a.wrapping_neg();
    NegF32(a: f32) -> f32 = -a;
    NegF64(a: f64) -> f64 = -a;
    NotI32(a: i32) -> i32 = !a;
    NotI64(a: i64) -> i64 = !a;

    ToI8(a: i32) -> i32 = (a as i8).into();
    ToU8(a: i32) -> i32 = (a as u8).into();
    ToI16(a: i32) -> i32 = (a as i16).into();
    ToU16(a: i32) -> i32 = (a as u16).into();
    Truncate(a: i64) -> i32 = a as i32;
    SignExtend(a: i32) -> i64 = a.into();
    ZeroExtend(a: i32) -> i64 = (a as u32).into();

    I32ToF32(a: i32) -> f32 = a as f32;
    I32ToF64(a: i32) -> f64 = a.into();
    I64ToF32(a: i64) -> f32 = a as f32;
    I64ToF64(a: i64) -> f64 = a as f64;
    U64ToF32(a: i64) -> f32 = a as u64 as f32;
    U64ToF64(a: i64) -> f64 = a as u64 as f64;
    F32ToF64(a: f32) -> f64 = a.into();
    F64ToF32(a: f64) -> f32 = a as f32;
    // Like Rust's casts, .NET's saturate and turn NaN into 0.
    F32ToI32(a: f32) -> i32 = a as i32;
    F64ToI32(a: f64) -> i32 = a as i32;
    F64ToU32(a: f64) -> i32 = a as u32 as i32;
    F64ToI64(a: f64) -> i64 = a as i64;
    F64ToU64(a: f64) -> i64 = a as u64 as i64;

    CheckedI8(a: i64) -> i32, fails = i8::try_from(a).or(Err(Overflow))?.into();
    CheckedU8(a: i64) -> i32, fails = u8::try_from(a).or(Err(Overflow))?.into();
    CheckedI16(a: i64) -> i32, fails = i16::try_from(a).or(Err(Overflow))?.into();
    CheckedU16(a: i64) -> i32, fails = u16::try_from(a).or(Err(Overflow))?.into();
    CheckedI32(a: i64) -> i32, fails = i32::try_from(a).or(Err(Overflow))?;
    CheckedU32(a: i64) -> i32, fails = u32::try_from(a).or(Err(Overflow))? as i32;
    CheckedSign(a: i64) -> i64, fails = u64::try_from(a).or(Err(Overflow))? as i64;
    CheckedF64ToI64(a: f64) -> i64, fails = if (-TWO_TO_63..TWO_TO_63).contains(&a) { a as i64 } else { Err(Overflow)? };
    CheckedF64ToU64(a: f64) -> i64, fails = if a > -1.0 && a < 2.0 * TWO_TO_63 { a as u64 as i64 } else { Err(Overflow)? };
    CheckedFinite(a: f64) -> f64, fails = if a.is_finite() { a } else { Err(Overflow)? };
    // A 64-bit index or length that does not fit becomes one that nothing accepts.
    ToIndex(a: i64) -> i32 = i32::try_from(a).unwrap_or(if a < 0 { i32::MIN } else { i32::MAX });

    SqrtF32(a: f32) -> f32 = a.sqrt();
    SqrtF64(a: f64) -> f64 = a.sqrt();
    AbsF32(a: f32) -> f32 = a.abs();
    AbsF64(a: f64) -> f64 = a.abs();
    Floor(a: f64) -> f64 = a.floor();
    Ceiling(a: f64) -> f64 = a.ceil();
    RoundToZero(a: f64) -> f64 = a.trunc();
    RoundToEven(a: f64) -> f64 = a.round_ties_even();
    BitsOfF32(a: f32) -> i32 = a.to_bits() as i32;
    BitsOfF64(a: f64) -> i64 = a.to_bits() as i64;
    F32OfBits(a: i32) -> f32 = f32::from_bits(a as u32);
    F64OfBits(a: i64) -> f64 = f64::from_bits(a as u64);
    PopCount(a: i64) -> i32 = a.count_ones() as i32;
    LeadingZerosI32(a: i32) -> i32 = a.leading_zeros() as i32;
    LeadingZerosI64(a: i64) -> i32 = a.leading_zeros() as i32;
    TrailingZerosI32(a: i32) -> i32 = a.trailing_zeros() as i32;
    TrailingZerosI64(a: i64) -> i32 = a.trailing_zeros() as i32;
    SwapBytesI32(a: i32) -> i32 = a.swap_bytes();
    SwapBytesI64(a: i64) -> i64 = a.swap_bytes();

    // These call the C library.
    SinF32(a: f32) -> f32 = a.sin();
    SinF64(a: f64) -> f64 = a.sin();
    CosF32(a: f32) -> f32 = a.cos();
    CosF64(a: f64) -> f64 = a.cos();
    TanF32(a: f32) -> f32 = a.tan();
    TanF64(a: f64) -> f64 = a.tan();
    AtanF32(a: f32) -> f32 = a.atan();
    AtanF64(a: f64) -> f64 = a.atan();
    ExpF32(a: f32) -> f32 = a.exp();
    ExpF64(a: f64) -> f64 = a.exp();
    LogF32(a: f32) -> f32 = a.ln();
    LogF64(a: f64) -> f64 = a.ln();
}

const TWO_TO_63: f64 = (1u64 << 63) as f64;

/// Each line gives the meaning for integers, for floats, or for both. `Same` is the number type of the left operand, and
/// `Unsigned` the unsigned type of its width.
macro_rules! binary_ops {
    ($($name:ident($a:ident, $b:ident: $right:ty) -> $out:ty $(, $fails:ident)? $(= $int:expr)? $(=> float $float:expr)?;)*) => {
        /// An operation with two operands, for any number type that it suits.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum BinaryOp { $($name),* }

        impl BinaryOp {
            /// Every one.
            pub const ALL: &[BinaryOp] = &[$(BinaryOp::$name),*];

            /// The types of its right operand and of its result.
            pub fn types(self, left: NumType) -> (NumType, NumType) {
                type Same = i64;
                let pick = |num_type| if num_type == Same::TYPE { left } else { num_type };
                match self { $(BinaryOp::$name => (pick(<$right>::TYPE), pick(<$out>::TYPE))),* }
            }

            /// Whether it throws for some operands of this type.
            pub const fn can_fail(self, num_type: NumType) -> bool {
                !num_type.is_float() && match self { $(BinaryOp::$name => !stringify!($($fails)?).is_empty()),* }
            }

            /// The result for two constants, unless the operation fails on them.
            pub fn fold(self, num_type: NumType, a: u64, b: u64) -> Option<u64> {
                fn fold<T: Bits, Op: Binary<T>>(a: u64, b: u64) -> Option<u64> {
                    Op::apply(Bits::from_bits(a), Bits::from_bits(b)).ok().map(Bits::bits)
                }
                match (self, num_type) {
                    $(
                        $(
                            (BinaryOp::$name, NumType::I32) => binary_ops!(@given $int, fold::<i32, $name>(a, b)),
                            (BinaryOp::$name, NumType::I64) => binary_ops!(@given $int, fold::<i64, $name>(a, b)),
                        )?
                        $(
                            (BinaryOp::$name, NumType::F32) => binary_ops!(@given $float, fold::<f32, $name>(a, b)),
                            (BinaryOp::$name, NumType::F64) => binary_ops!(@given $float, fold::<f64, $name>(a, b)),
                        )?
                    )*
                    _ => None,
                }
            }
        }

        $(
            pub struct $name;
            binary_ops!(@impl $name($a, $b: $right) -> $out, i32, u32 $(, $int)?);
            binary_ops!(@impl $name($a, $b: $right) -> $out, i64, u64 $(, $int)?);
            binary_ops!(@impl $name($a, $b: $right) -> $out, f32, u32 $(, $float)?);
            binary_ops!(@impl $name($a, $b: $right) -> $out, f64, u64 $(, $float)?);
        )*
    };
    (@given $meaning:expr, $result:expr) => { $result };
    (@impl $name:ident($a:ident, $b:ident: $right:ty) -> $out:ty, $same:ty, $unsigned:ty $(, $meaning:expr)?) => {$(
        #[allow(dead_code, clippy::neg_cmp_op_on_partial_ord)]
        const _: () = {
            type Same = $same;
            type Unsigned = $unsigned;

            impl Binary<Same> for $name {
                const OP: BinaryOp = BinaryOp::$name;
                type Right = $right;
                type Out = $out;

                #[inline(always)]
                fn apply($a: Same, $b: $right) -> Result<$out, ExceptionKind> {
                    Ok($meaning as $out)
                }
            }
        };
    )?};
}

/// The float that comes first in an order. Equal ones differ at most in their signs, which `$merge` combines.
macro_rules! extreme {
    ($a:ident, $b:ident, $precedes:tt, $merge:tt) => {
        if $a == $b {
            Same::from_bits($a.to_bits() $merge $b.to_bits())
        } else if $a.is_nan() || $b.is_nan() {
            $a + $b
        } else if $a $precedes $b {
            $a
        } else {
            $b
        }
    };
}

binary_ops! {
    Add(a, b: Same) -> Same = a.wrapping_add(b) => float a + b;
    Sub(a, b: Same) -> Same = a.wrapping_sub(b) => float a - b;
    Mul(a, b: Same) -> Same = a.wrapping_mul(b) => float a * b;
    Div(a, b: Same) -> Same, fails = a.checked_div(b).ok_or(if b == 0 { DivideByZero } else { Overflow })? => float a / b;
    Rem(a, b: Same) -> Same, fails = a.checked_rem(b).ok_or(if b == 0 { DivideByZero } else { Overflow })? => float a % b;
    DivUn(a, b: Same) -> Same, fails = (a as Unsigned).checked_div(b as Unsigned).ok_or(DivideByZero)?;
    RemUn(a, b: Same) -> Same, fails = (a as Unsigned).checked_rem(b as Unsigned).ok_or(DivideByZero)?;
    // Signed division by 2 to the power of b, which rounds towards zero.
    DivPow2(a, b: i32) -> Same = (if a < 0 { a.wrapping_add(!Same::wrapping_shl(-1, b as u32)) } else { a }).wrapping_shr(b as u32);
    // The signed remainder for the divisor b + 1, a power of two.
    RemPow2(a, b: Same) -> Same = a.wrapping_sub(a.wrapping_add(if a < 0 { b } else { 0 }) & !b);

    And(a, b: Same) -> Same = a & b;
    Or(a, b: Same) -> Same = a | b;
    Xor(a, b: Same) -> Same = a ^ b;
    Shl(a, b: i32) -> Same = a.wrapping_shl(b as u32);
    Shr(a, b: i32) -> Same = a.wrapping_shr(b as u32);
    ShrUn(a, b: i32) -> Same = (a as Unsigned).wrapping_shr(b as u32);
    RotateLeft(a, b: i32) -> Same = a.rotate_left(b as u32);
    RotateRight(a, b: i32) -> Same = a.rotate_right(b as u32);
    // For floats, -0 is less than +0, and the result is NaN if either operand is.
    Min(a, b: Same) -> Same = a.min(b) => float extreme!(a, b, <, |);
    Max(a, b: Same) -> Same = a.max(b) => float extreme!(a, b, >, &);
    Pow(a, b: Same) -> Same => float a.powf(b);
    Atan2(a, b: Same) -> Same => float a.atan2(b);
    // The upper half of the unsigned product.
    MulHighUn(a, b: Same) -> Same = (u128::from(a as Unsigned) * u128::from(b as Unsigned)) >> Same::BITS;

    AddOvf(a, b: Same) -> Same, fails = a.checked_add(b).ok_or(Overflow)?;
    SubOvf(a, b: Same) -> Same, fails = a.checked_sub(b).ok_or(Overflow)?;
    MulOvf(a, b: Same) -> Same, fails = a.checked_mul(b).ok_or(Overflow)?;
    AddOvfUn(a, b: Same) -> Same, fails = (a as Unsigned).checked_add(b as Unsigned).ok_or(Overflow)?;
    SubOvfUn(a, b: Same) -> Same, fails = (a as Unsigned).checked_sub(b as Unsigned).ok_or(Overflow)?;
    MulOvfUn(a, b: Same) -> Same, fails = (a as Unsigned).checked_mul(b as Unsigned).ok_or(Overflow)?;

    // "Un" is unsigned for integers; for floats it means that NaN makes the comparison true.
    Eq(a, b: Same) -> i32 = a == b => float a == b;
    Ne(a, b: Same) -> i32 = a != b => float a != b;
    Lt(a, b: Same) -> i32 = a < b => float a < b;
    Le(a, b: Same) -> i32 = a <= b => float a <= b;
    Gt(a, b: Same) -> i32 = a > b => float a > b;
    Ge(a, b: Same) -> i32 = a >= b => float a >= b;
    LtUn(a, b: Same) -> i32 = (a as Unsigned) < b as Unsigned => float !(a >= b);
    LeUn(a, b: Same) -> i32 = a as Unsigned <= b as Unsigned => float !(a > b);
    GtUn(a, b: Same) -> i32 = a as Unsigned > b as Unsigned => float !(a <= b);
    GeUn(a, b: Same) -> i32 = a as Unsigned >= b as Unsigned => float !(a < b);
}

impl BinaryOp {
    /// Whether it gives 1 or 0, for true or false.
    pub fn is_comparison(self) -> bool {
        self as u8 >= BinaryOp::Eq as u8
    }

    /// The operation that gives the same result with its operands swapped.
    pub fn swapped(self) -> Option<BinaryOp> {
        use BinaryOp::*;
        match self {
            Add | Mul | MulHighUn | And | Or | Xor | Min | Max | Eq | Ne => Some(self),
            AddOvf | MulOvf | AddOvfUn | MulOvfUn => Some(self),
            _ => self.partner(&[(Lt, Gt), (Le, Ge), (LtUn, GtUn), (LeUn, GeUn)]),
        }
    }

    /// The comparison that is true exactly when this one is false.
    pub fn negated(self, num_type: NumType) -> Option<BinaryOp> {
        use BinaryOp::*;
        self.partner(match num_type.is_float() {
            true => &[(Eq, Ne), (Lt, GeUn), (Le, GtUn), (Gt, LeUn), (Ge, LtUn)],
            false => &[(Eq, Ne), (Lt, Ge), (Le, Gt), (LtUn, GeUn), (LeUn, GtUn)],
        })
    }

    fn partner(self, pairs: &[(BinaryOp, BinaryOp)]) -> Option<BinaryOp> {
        pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).find(|pair| pair.0 == self).map(|pair| pair.1)
    }

    /// A cheaper operation and constant with the same result, for a constant right operand.
    pub fn reduced(self, num_type: NumType, right: u64) -> Option<(BinaryOp, u64)> {
        use BinaryOp::*;
        let mask = if num_type == NumType::I32 { u32::MAX.into() } else { u64::MAX };
        let log = (right.is_power_of_two() && right <= mask >> 1).then(|| u64::from(right.trailing_zeros()));
        match self {
            _ if num_type.is_float() => None,
            Sub => Some((Add, right.wrapping_neg() & mask)),
            Div => log.map(|log| (DivPow2, log)),
            DivUn => log.map(|log| (ShrUn, log)),
            Rem => log.map(|_| (RemPow2, right - 1)),
            RemUn => log.map(|_| (And, right - 1)),
            GtUn if right == 0 => Some((Ne, 0)),
            _ => None,
        }
    }
}
