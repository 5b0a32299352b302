//! Gives a number to each value, the same to all that are computed in the same way from the same values.
//!
//! A value never changes, so nothing here depends on where in the code the pass is.

use cilvm_ir::lowered::CastMode;
use cilvm_ir::ops::{BinaryOp, UnaryOp};
use cilvm_ir::three_address::{AreaId, Reg};
use cilvm_ir::{NumType, TypeNumber};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::ops::{Index, IndexMut};

/// Names a value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(u32);

impl Number {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A place, by the values of its operands.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Location {
    Area(AreaId, u32),
    Static(u32),
    Field(Number, u32),
    Element([Number; 2]),
    Element2([Number; 3]),
    Indexed([Number; 3]),
}

/// How a value was made.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Definition {
    Unknown,
    /// A new object.
    Object(TypeNumber),
    Const(NumType, u64),
    Unary(UnaryOp, Number),
    Binary(BinaryOp, NumType, [Number; 2]),
    Length(Number),
    Cast(CastMode, TypeNumber, Number),
    /// What the lazy slot or the flag at this offset in the statics comes to hold.
    Lazy(u32),
    Address {
        of: Location,
        element_size: u32,
        is_member: bool,
    },
}

pub struct Value {
    pub definition: Definition,
    /// The bits that may be set in it.
    pub bits: u64,
    /// The register to read it from, for as long as that holds it.
    pub leader: Option<Reg>,
}

pub struct Values {
    values: Vec<Value>,
    numbers: FxHashMap<Definition, Number>,
}

impl Index<Number> for Values {
    type Output = Value;

    fn index(&self, number: Number) -> &Value {
        &self.values[number.index()]
    }
}

impl IndexMut<Number> for Values {
    fn index_mut(&mut self, number: Number) -> &mut Value {
        &mut self.values[number.index()]
    }
}

/// All the bits of an integer type.
pub fn all_bits(ty: NumType) -> u64 {
    u64::MAX >> (u64::BITS - width(ty))
}

/// In bits.
pub fn width(ty: NumType) -> u32 {
    8 * ty.scalar().size()
}

impl Values {
    /// With room for those of a procedure with this many statements.
    pub fn new(statements: usize) -> Values {
        let numbers = FxHashMap::with_capacity_and_hasher(statements, FxBuildHasher);
        Values { values: Vec::with_capacity(2 * statements), numbers }
    }

    /// A value that equals no other, as far as is known.
    pub fn unique(&mut self, definition: Definition, bits: u64) -> Number {
        self.values.push(Value { definition, bits, leader: None });
        Number(self.values.len() as u32 - 1)
    }

    pub fn unknown(&mut self) -> Number {
        self.unique(Definition::Unknown, u64::MAX)
    }

    pub fn find(&self, definition: Definition) -> Option<Number> {
        self.numbers.get(&definition).copied()
    }

    pub fn number(&mut self, definition: Definition) -> Number {
        let next = Number(self.values.len() as u32);
        let number = *self.numbers.entry(definition).or_insert(next);
        if number == next {
            self.unique(definition, self.possible_bits(definition));
        }
        number
    }

    /// Notes that a definition, which has no number yet, gives a value that has.
    pub fn equate(&mut self, definition: Definition, number: Number) {
        self.numbers.insert(definition, number);
    }

    pub fn constant(&self, number: Number) -> Option<u64> {
        if let Definition::Const(_, bits) = self[number].definition { Some(bits) } else { None }
    }

    /// A constant count of a shift, as the shift uses it.
    pub fn shift_count(&self, ty: NumType, count: Number) -> Option<u32> {
        self.constant(count).map(|count| count as u32 % width(ty))
    }

    pub fn bits(&self, ty: NumType, number: Number) -> u64 {
        self[number].bits & all_bits(ty)
    }

    pub fn is_never_negative(&self, ty: NumType, number: Number) -> bool {
        self.bits(ty, number) <= all_bits(ty) >> 1
    }

    fn possible_bits(&self, definition: Definition) -> u64 {
        use UnaryOp::*;
        match definition {
            Definition::Const(_, bits) => bits,
            Definition::Unary(op, a) => match op {
                ToU8 => self[a].bits & 0xFF,
                ToU16 => self[a].bits & 0xFFFF,
                ZeroExtend | Truncate => self.bits(NumType::I32, a),
                SignExtend if self.is_never_negative(NumType::I32, a) => self.bits(NumType::I32, a),
                PopCount | LeadingZerosI32 | LeadingZerosI64 | TrailingZerosI32 | TrailingZerosI64 => 0x7F,
                _ => u64::MAX,
            },
            Definition::Binary(op, ..) if op.is_comparison() => 1,
            Definition::Binary(op, ty, [a, b]) => match (op, self.shift_count(ty, b)) {
                (BinaryOp::And, _) => self[a].bits & self[b].bits,
                (BinaryOp::Or | BinaryOp::Xor, _) => self[a].bits | self[b].bits,
                (BinaryOp::Shl, Some(count)) => self[a].bits << count,
                (BinaryOp::ShrUn, Some(count)) => self.bits(ty, a) >> count,
                (BinaryOp::Shr, Some(count)) if self.is_never_negative(ty, a) => self.bits(ty, a) >> count,
                _ => u64::MAX,
            },
            _ => u64::MAX,
        }
    }
}
