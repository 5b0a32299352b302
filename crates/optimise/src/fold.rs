//! Simplifies one operation whose operands are constants, in whole or in part.

use cilvm_ir::NumType;
use cilvm_ir::ops::BinaryOp;
use cilvm_ir::three_address::{Condition, Expression, Operand, Terminator};

/// The same value by less work. A lone constant operand ends up on the right if it can.
pub(crate) fn fold_expression(expression: &mut Expression) {
    match expression {
        &mut Expression::Unary(op, Operand::Const(_, bits)) => {
            if let Some(result) = op.fold(bits) {
                *expression = Expression::Move(Operand::Const(op.types().1, result));
            }
        }
        &mut Expression::Binary(op, ty, operands) => *expression = fold_binary(op, ty, operands),
        Expression::Select(condition, values) => {
            if let Some(holds) = decide(condition) {
                *expression = Expression::Move(values[usize::from(!holds)]);
            }
        }
        _ => {}
    }
}

/// Makes a jump of a branch or a switch whose way is known, and gives whether it did.
pub(crate) fn fold_terminator(terminator: &mut Terminator) -> bool {
    let target = match terminator {
        Terminator::Branch(condition, targets) => decide(condition).map(|holds| targets[usize::from(!holds)]),
        Terminator::Switch(Operand::Const(_, index), targets) => {
            targets.get(*index as usize).or(targets.last()).copied()
        }
        _ => None,
    };
    target.map(|target| *terminator = Terminator::Jump(target)).is_some()
}

/// Simplifies a condition, and gives whether it holds if that is known.
fn decide(condition: &mut Condition) -> Option<bool> {
    match fold_binary(condition.test, condition.ty, condition.operands) {
        Expression::Move(Operand::Const(_, bits)) => return Some(bits != 0),
        Expression::Binary(test, ty, operands) => *condition = Condition { test, ty, operands },
        _ => {}
    }
    None
}

fn fold_binary(op: BinaryOp, ty: NumType, operands: [Operand; 2]) -> Expression {
    use BinaryOp::{Add, And, Div, Mul, Or, Shl, Shr, ShrUn, Sub, Xor};
    let folded = match operands {
        [Operand::Const(_, a), Operand::Const(_, b)] => {
            op.fold(ty, a, b).map(|bits| Expression::Move(Operand::Const(op.types(ty).1, bits)))
        }
        [left @ Operand::Const(..), right] => op.swapped().map(|swapped| fold_binary(swapped, ty, [right, left])),
        [left, Operand::Const(_, right)] if !ty.is_float() => match (op, right) {
            (Add | Sub | Or | Xor | Shl | Shr | ShrUn, 0) | (Mul | Div, 1) => Some(Expression::Move(left)),
            (And | Mul, 0) => Some(Expression::Move(operands[1])),
            _ => op.reduced(ty, right).map(|(cheaper, right)| {
                Expression::Binary(cheaper, ty, [left, Operand::Const(cheaper.types(ty).0, right)])
            }),
        },
        [left, Operand::Const(_, divisor)] if op == Div => {
            exact_reciprocal(ty, divisor).map(|factor| Expression::Binary(Mul, ty, [left, Operand::Const(ty, factor)]))
        }
        _ => None,
    };
    folded.unwrap_or(Expression::Binary(op, ty, operands))
}

/// Of a float that is a power of two, by which multiplying rounds just as dividing does.
fn exact_reciprocal(ty: NumType, bits: u64) -> Option<u64> {
    let is_single = ty == NumType::F32;
    let value = if is_single { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits) };
    let has_no_fraction = value.to_bits().trailing_zeros() >= f64::MANTISSA_DIGITS - 1;
    let reciprocal = 1.0 / value;
    let is_exact = has_no_fraction && (reciprocal as f32).is_normal();
    is_exact.then(|| if is_single { (reciprocal as f32).to_bits().into() } else { reciprocal.to_bits() })
}
