//! What each statement teaches about registers, and when it has nothing left to do.

use super::Propagation;
use super::conditions::Truth;
use super::values::{Definition, Number};
use crate::aliasing::runs_other_code;
use crate::fold::fold_expression;
use cilvm_ir::lowered::CastMode;
use cilvm_ir::ops::BinaryOp;
use cilvm_ir::three_address::*;

/// Whether it is no dearer than a move. Back ends merge such work into its use, but only if it has no other.
fn is_cheaper_to_repeat(expression: &Expression) -> bool {
    match expression {
        Expression::Binary(BinaryOp::Add | BinaryOp::Sub, ty, _) => !ty.is_float(),
        Expression::Load(_, Place::Static(_)) => true,
        _ => false,
    }
}

impl Propagation<'_> {
    /// Simplifies a statement and learns from it. False if it is needless.
    pub fn visit(&mut self, statement: &mut Statement) -> bool {
        self.unwrap_record(&mut statement.action);
        self.shorten_place(statement);
        let mut reads_record = false;
        statement.action.visit_reads_mut(|operand| self.substitute(operand), |_| reads_record = true);
        if reads_record {
            statement.action.visit_reads_mut(|_| {}, |record| self.substitute_record(record));
        }
        let is_needed = match statement.action {
            Action::Assign(to, _) => self.visit_assignment(to, statement),
            Action::NullCheck(object) => !self.is_not_null(object),
            Action::Guard(flag) => {
                let flag = self.values.number(Definition::Lazy(flag));
                !self.check(flag)
            }
            Action::MoveRecord(to, from) => to != from,
            _ => true,
        };
        if !is_needed {
            return false;
        }
        if !matches!(statement.action, Action::Assign(..)) {
            self.visit_checks(statement);
            self.visit_effects(statement);
        }
        true
    }

    /// Of all but an assignment.
    fn visit_effects(&mut self, statement: &Statement) {
        let procedure = self.procedure;
        let is_whole = |record: RecordId| procedure[procedure[record].first].ty.is_none();
        if runs_other_code(&statement.action) {
            self.forget_memory();
        }
        match statement.action {
            Action::LoadRecord(record, _) => self.visit_record_load(record, statement),
            Action::MoveRecord(to, from) if is_whole(to) && is_whole(from) => {
                let number = self.number(Operand::Reg(procedure[from].first));
                self.hold(procedure[to].first, number);
            }
            ref action => match action.written() {
                Some(holder) => procedure.parts(holder).for_each(|reg| self.hold_unknown(reg)),
                None => self.visit_store(statement),
            },
        }
    }

    pub fn hold_unknown(&mut self, reg: Reg) {
        let number = self.values.unknown();
        self.hold(reg, number);
    }

    fn visit_assignment(&mut self, to: Reg, statement: &mut Statement) -> bool {
        let Action::Assign(_, mut expression) = statement.action else { return true };
        fold_expression(&mut expression);
        if let Some(simpler) = self.simplified(expression) {
            expression = simpler;
            fold_expression(&mut expression);
        }
        statement.action = Action::Assign(to, expression);
        let number = self.value_of(expression, statement);
        if self.held.get(to.index()) == Some(number) {
            return false;
        }
        if is_cheaper_to_repeat(&expression) && self.values.constant(number).is_none() {
            self.values[number].leader = None;
        }
        if let Some(operand) = self.operand_for(number) {
            *statement = Statement::new(Action::Assign(to, Expression::Move(operand)), statement.site);
        } else {
            self.visit_checks(statement);
            if expression.allocates() {
                self.forget_memory();
            }
            let is_unboxed = matches!(expression, Expression::Cast(CastMode::Unbox, ..));
            if expression.allocates() || is_unboxed || matches!(expression, Expression::Address(..)) {
                self.learn(number, Truth::Checked);
            }
        }
        self.hold(to, number);
        true
    }

    fn value_of(&mut self, expression: Expression, statement: &Statement) -> Number {
        let definition = match expression {
            Expression::Move(operand) => return self.number(operand),
            Expression::Load(scalar, place) => return self.loaded_value(scalar, place, statement),
            Expression::Unary(op, operand) => Definition::Unary(op, self.number(operand)),
            Expression::Binary(op, ty, operands) => Definition::Binary(op, ty, self.numbers(operands)),
            Expression::Length(array) => Definition::Length(self.number(array)),
            Expression::Cast(mode, ty, object) => Definition::Cast(mode, ty, self.number(object)),
            Expression::Lazy(offset) => Definition::Lazy(offset),
            Expression::Address(size, place) => {
                let Some(of) = self.location(place) else { return self.values.unknown() };
                let element_size = if matches!(place, Place::Field(..) | Place::Area(..)) { 0 } else { size };
                Definition::Address { of, element_size, is_member: statement.is_member }
            }
            Expression::Select(_, choices) => {
                let [a, b] = self.numbers(choices);
                return self.values.unique(Definition::Unknown, self.values[a].bits | self.values[b].bits);
            }
            Expression::New { ty, .. } | Expression::Box(ty, _) => {
                return self.values.unique(Definition::Object(ty), u64::MAX);
            }
            Expression::NewArray { ty, length, .. } => {
                let array = self.values.unique(Definition::Object(ty), u64::MAX);
                let length = self.number(length);
                self.values.equate(Definition::Length(array), length);
                return array;
            }
        };
        self.values.number(definition)
    }

    pub fn numbers<const N: usize>(&mut self, operands: [Operand; N]) -> [Number; N] {
        operands.map(|operand| self.number(operand))
    }
}
