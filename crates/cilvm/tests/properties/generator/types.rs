//! The types that generated programs use, and their constants.

use fastrand::Rng;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    I8,
    U8,
    I16,
    U16,
    I32,
    I64,
    F32,
    F64,
    /// Structs small enough to be split into slots.
    Pair,
    Mixed,
    Nested,
    /// A struct that is copied as a block.
    Large,
    /// A class with a field of every type, and two subclasses.
    Node,
}

use Type::*;

impl Type {
    pub const ALL: [Type; 13] = [I8, U8, I16, U16, I32, I64, F32, F64, Pair, Mixed, Nested, Large, Node];
    pub const STRUCTS: [Type; 4] = [Pair, Mixed, Nested, Large];
    pub const NUMBERS: [Type; 4] = [I32, I64, F32, F64];

    /// Favours the types for which back ends have the most special cases.
    pub fn random(rng: &mut Rng) -> Type {
        rng.choice(
            [I32, I32, I32, I32, I32, I32, I64, I64, F64, Pair].iter().chain(&Type::ALL).copied().collect::<Vec<_>>(),
        )
        .unwrap()
    }

    /// What it is on the evaluation stack.
    pub fn widened(self) -> Type {
        if matches!(self, I8 | U8 | I16 | U16) { I32 } else { self }
    }

    pub fn is_float(self) -> bool {
        matches!(self, F32 | F64)
    }

    pub fn is_struct(self) -> bool {
        Type::STRUCTS.contains(&self)
    }

    /// The types of the fields `f0`, `f1` and so on.
    pub fn fields(self) -> &'static [Type] {
        match self {
            Pair => &[I32, I32],
            Mixed => &[U8, I16, F32, F64],
            Nested => &[Pair, I64, Node],
            Large => &[I8, Nested, Mixed, U16, Pair, I32, F64],
            Node => &Type::ALL,
            _ => &[],
        }
    }

    pub fn field(self, index: usize) -> String {
        format!("{} {self:?}::f{index}", self.fields()[index])
    }

    /// `ldind.i4` for `("ldind", "ldobj")`, or `ldobj valuetype Pair` where there is no such opcode.
    pub fn opcode(self, suffixed: &str, general: &str) -> String {
        let is_store = suffixed.starts_with("st");
        let suffix = match self {
            U8 if !is_store => "u1",
            U16 if !is_store => "u2",
            I8 | U8 => "i1",
            I16 | U16 => "i2",
            I32 => "i4",
            I64 => "i8",
            F32 => "r4",
            F64 => "r8",
            Node => "ref",
            _ => return format!("{general} {self}"),
        };
        format!("{suffixed}.{suffix}")
    }

    /// The instruction that loads a number, most often a small one or one at an edge.
    pub fn constant(self, rng: &mut Rng) -> String {
        let integer = match rng.u8(..8) {
            0..4 => rng.i64(-2..10),
            4 => 1 << rng.u8(..if self == I64 { 64 } else { 32 }),
            5 | 6 => (1i64 << rng.choice([7, 8, 15, 16, 31, 32, 63]).unwrap())
                .wrapping_mul(rng.i64(-1..=1) | 1)
                .wrapping_sub(rng.i64(0..=1)),
            _ => rng.i64(..) >> rng.u8(..64),
        };
        let float = match rng.u8(..16) {
            0 => rng.choice([f64::NAN, f64::INFINITY, f64::NEG_INFINITY, -0.0, 1e-40, 1e300]).unwrap(),
            1..8 => integer as f64,
            _ => integer as f64 / 7.0,
        };
        match self.widened() {
            I32 => format!("ldc.i4 {}", integer as i32),
            I64 => format!("ldc.i8 {integer}"),
            F32 => format!("ldc.r4 float32({:#x})", (float as f32).to_bits()),
            _ => format!("ldc.r8 float64({:#x})", float.to_bits()),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            I8 => "int8",
            U8 => "uint8",
            I16 => "int16",
            U16 => "uint16",
            I32 => "int32",
            I64 => "int64",
            F32 => "float32",
            F64 => "float64",
            Node => "class Node",
            _ => return write!(out, "valuetype {self:?}"),
        })
    }
}
