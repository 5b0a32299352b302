//! Simplifies an operation by how its operands were made.

use super::Propagation;
use super::values::{Definition, Number, all_bits, width};
use cilvm_ir::lowered::CastMode;
use cilvm_ir::ops::{BinaryOp, UnaryOp};
use cilvm_ir::three_address::{Condition, Expression, Operand};
use cilvm_ir::{NumType, TypeNumber};

/// How many operations are looked through for the source of some bits.
const MAX_DEPTH: u32 = 10;

/// The bits `mask` of a value that has been shifted right.
#[derive(Clone, Copy)]
struct Slice {
    ty: NumType,
    shift: u32,
    mask: u64,
}

impl Slice {
    fn of(self, bits: u64) -> u64 {
        (bits & all_bits(self.ty)) >> self.shift & self.mask
    }
}

impl Propagation<'_> {
    /// An expression that gives the same value by less work.
    pub fn simplified(&mut self, expression: Expression) -> Option<Expression> {
        match expression {
            Expression::Unary(op, operand) => self.simplified_unary(op, operand).map(Expression::Move),
            Expression::Binary(test, ty, operands) if test.is_comparison() => {
                let mut condition = Condition { test, ty, operands };
                let question = self.question(&mut condition);
                Some(match self.answer(question) {
                    Some(holds) => Expression::Move(Operand::Const(NumType::I32, holds.into())),
                    None => Expression::Binary(condition.test, condition.ty, condition.operands),
                })
            }
            Expression::Binary(op, ty, operands) if !ty.is_float() => self.simplified_binary(op, ty, operands),
            Expression::Select(mut condition, choices) => {
                // A selection has no instruction for a comparison of floats, which a flag may stand for.
                let original = condition;
                let question = self.question(&mut condition);
                Some(match self.answer(question) {
                    Some(holds) => Expression::Move(choices[usize::from(!holds)]),
                    None => Expression::Select(if condition.ty.is_float() { original } else { condition }, choices),
                })
            }
            Expression::Cast(mode, ty, object) => self.cast_result(mode, ty, object).map(Expression::Move),
            _ => None,
        }
    }

    fn simplified_unary(&mut self, op: UnaryOp, operand: Operand) -> Option<Operand> {
        use UnaryOp::*;
        let number = self.number(operand);
        let bits = self.values.bits(NumType::I32, number);
        match (op, self.values[number].definition) {
            (ToU8, _) => self.masked(NumType::I32, number, 0xFF),
            (ToU16, _) => self.masked(NumType::I32, number, 0xFFFF),
            (ToI8, Definition::Unary(ToI8, _)) | (ToI16, Definition::Unary(ToI8 | ToI16, _)) => Some(operand),
            (ToI8, _) if bits <= 0x7F => Some(operand),
            (ToI16, _) if bits <= 0x7FFF => Some(operand),
            (Truncate, Definition::Unary(SignExtend | ZeroExtend, narrow))
            | (ToIndex, Definition::Unary(SignExtend, narrow)) => self.operand_for(narrow),
            _ => None,
        }
    }

    fn simplified_binary(&mut self, op: BinaryOp, ty: NumType, operands: [Operand; 2]) -> Option<Expression> {
        use BinaryOp::*;
        let [left, right] = self.numbers(operands);
        match (op, self.values[right].definition) {
            (And, Definition::Const(_, mask)) => self.masked(ty, left, mask).map(Expression::Move),
            (DivPow2, _) if self.values.is_never_negative(ty, left) => Some(Expression::Binary(ShrUn, ty, operands)),
            (RemPow2, _) if self.values.is_never_negative(ty, left) => Some(Expression::Binary(And, ty, operands)),
            // C# masks the count of a shift, which does so itself.
            (Shl | Shr | ShrUn, Definition::Binary(And, _, [count, mask])) => {
                let used = u64::from(width(ty) - 1);
                let count = self.operand_for(count).filter(|_| self.values.constant(mask) == Some(used))?;
                Some(Expression::Binary(op, ty, [operands[0], count]))
            }
            _ => None,
        }
    }

    fn masked(&self, ty: NumType, number: Number, mask: u64) -> Option<Operand> {
        self.source_of(Slice { ty, shift: 0, mask }, number, MAX_DEPTH)
    }

    /// An operand that equals a slice of a value. This finds a narrow field again after it was packed with others.
    fn source_of(&self, slice: Slice, number: Number, depth: u32) -> Option<Operand> {
        let ty = slice.ty;
        let bits = self.values.bits(ty, number);
        if slice.of(bits) == 0 {
            return Some(Operand::Const(ty, 0));
        }
        let is_whole = slice.shift == 0 && slice.of(bits) == bits;
        let deeper = || {
            let (inner_slice, inner) = self.look_through(slice, number)?;
            self.source_of(inner_slice, inner, depth.checked_sub(1)?)
        };
        deeper().or_else(|| self.operand_for(number).filter(|_| is_whole))
    }

    /// The same bits, as a slice of an operand of the operation that made a value.
    fn look_through(&self, slice: Slice, number: Number) -> Option<(Slice, Number)> {
        let Definition::Binary(op, ty, [a, b]) = self.values[number].definition else { return None };
        let Slice { shift, mask, .. } = slice;
        match (op, self.values.shift_count(ty, b)) {
            (BinaryOp::Or, _) if slice.of(self.values[b].bits) == 0 => Some((slice, a)),
            (BinaryOp::Or, _) if slice.of(self.values[a].bits) == 0 => Some((slice, b)),
            (BinaryOp::And, _) if slice.of(self.values.constant(b)?) == mask => Some((slice, a)),
            (BinaryOp::ShrUn, Some(count)) if shift + count < width(ty) => {
                Some((Slice { shift: shift + count, ..slice }, a))
            }
            (BinaryOp::Shl, Some(count)) if count == shift && slice.of(u64::MAX) == mask => {
                Some((Slice { shift: 0, ..slice }, a))
            }
            _ => None,
        }
    }

    /// What a cast gives, if the object's class is known well enough.
    fn cast_result(&mut self, mode: CastMode, ty: TypeNumber, object: Operand) -> Option<Operand> {
        use CastMode::{Test, TestExact, Unbox};
        let number = self.number(object);
        let has_passed = |test| {
            let tested = self.values.find(Definition::Cast(test, ty, number));
            tested.is_some_and(|tested| self.is_zero(tested) == Some(false))
        };
        match self.values[number].definition {
            Definition::Object(class) if class == ty => Some(object),
            Definition::Object(_) if mode == TestExact => Some(Operand::Const(NumType::I64, 0)),
            Definition::Const(_, 0) if mode != Unbox => Some(object),
            Definition::Cast(earlier, class, _) if class == ty && earlier != Unbox && mode == CastMode::Cast => {
                Some(object)
            }
            _ if has_passed(TestExact) || mode == CastMode::Cast && has_passed(Test) => Some(object),
            _ => None,
        }
    }
}
