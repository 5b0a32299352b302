//! What branches and checks have shown, and the later ones that this settles.

use super::Propagation;
use super::values::{Definition, Number, all_bits};
use cilvm_ir::NumType;
use cilvm_ir::ops::BinaryOp;
use cilvm_ir::three_address::*;

/// What is known of a value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Truth {
    Zero,
    NotZero,
    /// It is an address that has been used, so it is within memory too. Or it is the flag of a guard that was passed.
    Checked,
}

/// A condition, as a test of one value against zero. Equivalent and opposite conditions have the same value.
#[derive(Clone, Copy)]
pub struct Question {
    subject: Number,
    holds_if_zero: bool,
}

impl Question {
    /// What an answer shows.
    pub fn outcome(self, holds: bool) -> (Number, Truth) {
        (self.subject, if holds == self.holds_if_zero { Truth::Zero } else { Truth::NotZero })
    }
}

impl Propagation<'_> {
    pub fn learn(&mut self, number: Number, truth: Truth) {
        if self.truths.get(number.index()).is_none_or(|known| known != truth && truth == Truth::Checked) {
            self.truths.set(number.index(), Some(truth));
        }
    }

    /// `None` if that is not known.
    pub fn is_zero(&self, number: Number) -> Option<bool> {
        let learnt = self.truths.get(number.index()).map(|truth| truth == Truth::Zero);
        self.values.constant(number).map(|bits| bits == 0).or(learnt)
    }

    pub fn is_not_null(&mut self, object: Operand) -> bool {
        let object = self.number(object);
        self.is_zero(object) == Some(false)
    }

    pub fn is_checked(&self, number: Number) -> bool {
        self.truths.get(number.index()) == Some(Truth::Checked)
    }

    /// Notes that a value is checked here, and gives whether it had been before.
    pub fn check(&mut self, number: Number) -> bool {
        let was_checked = self.is_checked(number);
        self.learn(number, Truth::Checked);
        was_checked
    }

    /// A test of a comparison's result is first replaced with that comparison, if its operands are still at hand.
    pub fn question(&mut self, condition: &mut Condition) -> Question {
        let Condition { test, ty, operands } = *condition;
        let [left, right] = self.numbers(operands);
        if self.is_test_for_zero(test, ty, right)
            && let Definition::Binary(inner, ty, [a, b]) = self.values[left].definition
            && let (true, Some(a), Some(b)) = (inner.is_comparison(), self.operand_for(a), self.operand_for(b))
        {
            let comparison = Condition { test: inner, ty, operands: [a, b] };
            *condition = if test == BinaryOp::Eq { comparison.negated() } else { comparison };
        }
        let operands = self.numbers(condition.operands);
        self.comparison(condition.test, condition.ty, operands)
    }

    fn is_test_for_zero(&self, test: BinaryOp, ty: NumType, right: Number) -> bool {
        matches!(test, BinaryOp::Eq | BinaryOp::Ne) && !ty.is_float() && self.values.constant(right) == Some(0)
    }

    fn comparison(&mut self, test: BinaryOp, ty: NumType, [left, right]: [Number; 2]) -> Question {
        if self.is_test_for_zero(test, ty, right) {
            return Question { subject: left, holds_if_zero: test == BinaryOp::Eq };
        }
        let (test, operands) = match test.swapped() {
            Some(swapped) if right < left => (swapped, [right, left]),
            _ => (test, [left, right]),
        };
        let opposite = test.negated(ty).filter(|&opposite| (opposite as u8) < test as u8);
        let subject = self.values.number(Definition::Binary(opposite.unwrap_or(test), ty, operands));
        Question { subject, holds_if_zero: opposite.is_some() }
    }

    pub fn answer(&self, question: Question) -> Option<bool> {
        self.is_zero(question.subject).map(|is_zero| is_zero == question.holds_if_zero)
    }

    /// Notes that an index is checked here, and gives whether it was known to be in range.
    fn check_index(&mut self, index: Operand, length: Number) -> bool {
        let index = self.number(index);
        let most = self.values.bits(NumType::I32, index);
        let question = self.comparison(BinaryOp::LtUn, NumType::I32, [index, length]);
        let was_known = self.answer(question) == Some(true);
        let (subject, truth) = question.outcome(true);
        self.learn(subject, truth);
        was_known || self.values.constant(length).is_some_and(|length| most < length)
    }

    /// Learns from the checks that a statement makes, and marks it if none of them can fail.
    pub fn visit_checks(&mut self, statement: &mut Statement) {
        let place = statement.action.place().copied();
        let is_safe = match (&mut statement.action, place) {
            (&mut (Action::NullCheck(address) | Action::Assign(_, Expression::Length(address))), _)
            | (_, Some(Place::Field(address, _))) => {
                let address = self.number(address);
                self.check(address)
            }
            (_, Some(Place::Element([array, index]))) => {
                let array = self.number(array);
                let length = self.values.number(Definition::Length(array));
                self.check(array) & self.check_index(index, length)
            }
            (_, Some(Place::Indexed([_, length, index]))) => {
                let length = self.number(length);
                self.check_index(index, length)
            }
            (&mut Action::Assign(_, Expression::Binary(op, ty, [_, Operand::Const(_, divisor)])), _) => {
                use BinaryOp::{Div, DivUn, Rem, RemUn};
                matches!(op, Div | Rem | DivUn | RemUn) && divisor != 0 && divisor != all_bits(ty)
            }
            (Action::Call(call), _) => {
                if call.checks_this
                    && let Some(&Argument { value: Value::Number(receiver), .. }) = call.arguments.first()
                {
                    call.checks_this = !self.is_not_null(receiver);
                    if call.checks_this {
                        let receiver = self.number(receiver);
                        self.check(receiver);
                    }
                }
                false
            }
            _ => false,
        };
        statement.may_throw &= !is_safe && statement.action.can_throw();
    }
}
