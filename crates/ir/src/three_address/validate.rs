//! Checks what every pass may assume: that all names exist, and that every operand has the type that its use needs.

use super::*;
use crate::invalid::{Check, require};
use crate::{Invalid, MAX_FIELD_OFFSET, Target};
use NumType::{I32, I64};

impl Procedure {
    /// Gives the first rule that is broken.
    pub fn validate(&self) -> Result<(), Invalid> {
        self.check_declarations().map_err(|rule| Invalid { place: "the declarations".into(), rule })?;
        for (number, block) in self.blocks.iter().enumerate() {
            for (position, statement) in block.statements.iter().enumerate() {
                let place = || format!("statement {position} of b{number}");
                self.check_statement(statement).map_err(|rule| Invalid { place: place(), rule })?;
            }
            let place = || format!("the end of b{number}");
            self.check_terminator(&block.terminator).map_err(|rule| Invalid { place: place(), rule })?;
        }
        Ok(())
    }

    fn check_declarations(&self) -> Check {
        require(!self.blocks.is_empty(), "there is an entry block")?;
        self.handlers.iter().try_for_each(|&handler| self.check_target(handler))?;
        for (id, record) in (0..).map(RecordId).zip(&self.records) {
            let parts = self.registers.get(record.first.index()..).and_then(|rest| rest.get(..record.count as usize));
            let parts = parts.filter(|parts| !parts.is_empty()).ok_or("a record has registers")?;
            require(parts.iter().all(|part| part.record == Some(id)), "a record's registers are consecutive")?;
            require(parts.is_sorted_by(|a, b| a.offset < b.offset), "a record's registers are in order of offset")?;
        }
        self.parameters.iter().chain(self.variables.iter().flatten()).try_for_each(|&home| self.check_home(home))
    }

    fn check_home(&self, home: Home) -> Check {
        match home {
            Home::Held(Holder::Reg(reg)) => self.number_type(Operand::Reg(reg)).map(drop),
            Home::Held(Holder::Record(record)) => self.record_size(record).map(drop),
            Home::Area(area) => require(area.index() < self.areas.len(), "an area exists"),
        }
    }

    fn check_target(&self, target: BlockId) -> Check {
        require(target.index() < self.blocks.len(), "a target exists")?;
        require(target != BlockId::ENTRY, "nothing leads back to the entry")
    }

    fn number_type(&self, operand: Operand) -> Check<NumType> {
        match operand {
            Operand::Reg(reg) => {
                self.registers.get(reg.index()).and_then(|own| own.ty).ok_or("a register holds a number")
            }
            Operand::Const(ty, bits) => {
                require(ty.scalar().size() == 8 || bits >> 32 == 0, "a narrow constant is zero-extended")?;
                Ok(ty)
            }
        }
    }

    fn record_size(&self, record: RecordId) -> Check<u32> {
        self.records.get(record.index()).map(|record| record.extent.size).ok_or("a record exists")
    }

    fn expect(&self, operands: &[Operand], types: &[NumType]) -> Check {
        let mut pairs = operands.iter().zip(types);
        pairs.try_for_each(|(&operand, &ty)| require(self.number_type(operand)? == ty, "an operand has its use's type"))
    }

    fn check_value(&self, value: Value) -> Check {
        match value {
            Value::Number(operand) => self.number_type(operand).map(drop),
            Value::Record(record) => self.record_size(record).map(drop),
        }
    }

    fn check_place(&self, place: &Place) -> Check {
        match *place {
            Place::Area(area, _) => self.check_home(Home::Area(area))?,
            Place::Field(_, offset) => require(offset < MAX_FIELD_OFFSET, "a field is near its address")?,
            _ => {}
        }
        self.expect(place.operands(), &[I64, I32, I32])
    }

    fn check_condition(&self, condition: &Condition) -> Check {
        require(condition.test.is_comparison(), "a condition is a comparison")?;
        self.expect(&condition.operands, &[condition.ty; 2])
    }

    fn expression_type(&self, expression: &Expression) -> Check<NumType> {
        match *expression {
            Expression::Move(operand) => self.number_type(operand),
            Expression::Unary(op, operand) => self.expect(&[operand], &[op.types().0]).map(|()| op.types().1),
            Expression::Binary(op, ty, operands) => {
                self.expect(&operands, &[ty, op.types(ty).0]).map(|()| op.types(ty).1)
            }
            Expression::Select(condition, values) => {
                self.check_condition(&condition)?;
                let ty = self.number_type(values[0])?;
                self.expect(&values, &[ty; 2]).map(|()| ty)
            }
            Expression::Load(scalar, _) => Ok(NumType::of(scalar)),
            Expression::Length(array) => self.expect(&[array], &[I64]).map(|()| I32),
            Expression::NewArray { length, .. } => self.expect(&[length], &[I32]).map(|()| I64),
            Expression::Box(_, value) => self.number_type(value).map(|_| I64),
            Expression::Cast(_, _, object) => self.expect(&[object], &[I64]).map(|()| I64),
            Expression::Address(..) | Expression::New { .. } | Expression::Lazy(_) => Ok(I64),
        }
    }

    fn check_call(&self, call: &Call) -> Check {
        call.arguments.iter().try_for_each(|argument| self.check_value(argument.value))?;
        require(call.arguments.is_sorted_by_key(|argument| argument.offset), "arguments are in order of offset")?;
        let is_address = |argument: Option<&Argument>| match argument {
            Some(&Argument { value: Value::Number(operand), .. }) => self.expect(&[operand], &[I64]),
            _ => Err("a call has the address that it needs"),
        };
        if call.checks_this || matches!(call.target, Target::Virtual(_) | Target::Delegate(_)) {
            is_address(call.arguments.first())?;
        }
        if let Target::Pointer(_) = call.target {
            is_address(call.arguments.last())?;
        }
        Ok(())
    }

    fn check_statement(&self, statement: &Statement) -> Check {
        let action = &statement.action;
        require(action.can_throw() || !statement.may_throw, "only what can throw may throw")?;
        action.written().map_or(Ok(()), |holder| self.check_home(Home::Held(holder)))?;
        action.place().map_or(Ok(()), |place| self.check_place(place))?;
        match *action {
            Action::Assign(reg, ref expression) => {
                self.expect(&[Operand::Reg(reg)], &[self.expression_type(expression)?])
            }
            Action::Store(scalar, _, value) => self.expect(&[value], &[NumType::of(scalar)]),
            Action::StoreReference(operands) => self.expect(&operands, &[I64, I32, I64]),
            Action::StoreRecord(_, from) => self.record_size(from).map(drop),
            Action::MoveRecord(to, from) => {
                require(self.record_size(to)? == self.record_size(from)?, "a move keeps its size")
            }
            Action::NullCheck(object) => self.expect(&[object], &[I64]),
            Action::Call(ref call) => self.check_call(call),
            Action::LoadRecord(..)
            | Action::ZeroRecord(_)
            | Action::ZeroMemory(..)
            | Action::Guard(_)
            | Action::Poll => Ok(()),
        }
    }

    fn check_terminator(&self, terminator: &Terminator) -> Check {
        terminator.targets().iter().try_for_each(|&target| self.check_target(target))?;
        match terminator {
            Terminator::Branch(condition, _) => self.check_condition(condition),
            Terminator::Switch(index, targets) => {
                require(!targets.is_empty(), "a switch has a last target")?;
                self.expect(&[*index], &[I32])
            }
            Terminator::Return(Some(value)) => self.check_value(*value),
            Terminator::Jump(_) | Terminator::Return(None) | Terminator::Unreachable => Ok(()),
        }
    }
}
