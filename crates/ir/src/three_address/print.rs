//! A procedure as text, which [`super::parse`] reads back.
//!
//! A register's letter gives its type: `i` and `l` for 32 and 64 bits, `f` and `d` for floats, `o` for a whole record.
//! Constants other than `int32` end in the same letter. `safe` marks a statement that is known not to throw,
//! and `member` one that reaches a field from the start of its object.

use super::*;
use crate::Names;
use crate::symbols::{lower_case, target_text};

impl Procedure {
    /// The declarations, then the blocks. Sites are left out.
    pub fn print(&self, names: &dyn Names) -> String {
        self.print_with_notes(names, |_, _| String::new())
    }

    /// With what `note` gives after each line of a block: its label for `None`, else the statement at that position.
    pub fn print_with_notes(&self, names: &dyn Names, note: impl Fn(BlockId, Option<usize>) -> String) -> String {
        let printer = Printer { procedure: self, names };
        let mut lines = printer.declarations();
        for (id, block) in self.block_ids().zip(&self.blocks) {
            lines.push(format!("b{}:{}", id.0, note(id, None)));
            for (position, statement) in block.statements.iter().enumerate() {
                let safe = if statement.action.can_throw() && !statement.may_throw { " safe" } else { "" };
                let member = if statement.is_member { " member" } else { "" };
                let action = printer.action(&statement.action);
                lines.push(format!("  {action}{member}{safe}{}", note(id, Some(position))));
            }
            lines.push(format!("  {}", printer.terminator(&block.terminator)));
        }
        lines.join("\n") + "\n"
    }

    /// A register's name in that text.
    pub fn register_name(&self, reg: Reg) -> String {
        format!("{}{}", self[reg].ty.map_or('o', letter), reg.0)
    }
}

pub(super) fn letter(ty: NumType) -> char {
    match ty {
        NumType::I32 => 'i',
        NumType::I64 => 'l',
        NumType::F32 => 'f',
        NumType::F64 => 'd',
    }
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(", ")
}

fn blocks(ids: &[BlockId]) -> String {
    list(ids.iter().map(|id| format!("b{}", id.0)))
}

struct Printer<'a> {
    procedure: &'a Procedure,
    names: &'a dyn Names,
}

impl Printer<'_> {
    fn declarations(&self) -> Vec<String> {
        let procedure = self.procedure;
        let mut lines = Vec::new();
        for (id, record) in (0..).map(RecordId).zip(&procedure.records) {
            let part = |reg| format!("{} at {}", procedure.register_name(reg), procedure[reg].offset);
            let parts = list(procedure.parts(Holder::Record(id)).map(part));
            let extent = extent_text(record.extent);
            lines.push(format!("record s{} {extent} roots {}: {parts}", id.0, record.root_words));
        }
        for (number, Area { size, root_words, scope, is_pinned }) in procedure.areas.iter().enumerate() {
            let pinned = if *is_pinned { " pinned" } else { "" };
            lines.push(format!("area a{number} size {size} roots {root_words} scope {scope}{pinned}"));
        }
        let registers_where = |has: fn(&Register) -> bool| {
            let all = (0..procedure.registers.len() as u32).map(Reg);
            list(all.filter(|&reg| has(&procedure[reg])).map(|reg| procedure.register_name(reg)))
        };
        let lists = [
            ("parameters", list(procedure.parameters.iter().map(|&home| self.home(home)))),
            ("variables", registers_where(|register| register.is_variable)),
            ("pinned", registers_where(|register| register.is_pinned)),
            ("handlers", blocks(&procedure.handlers)),
        ];
        lines
            .extend(lists.iter().filter(|(_, items)| !items.is_empty()).map(|(name, items)| format!("{name} {items}")));
        lines
    }

    fn home(&self, home: Home) -> String {
        match home {
            Home::Held(Holder::Reg(reg)) => self.procedure.register_name(reg),
            Home::Held(Holder::Record(record)) => format!("s{}", record.0),
            Home::Area(area) => format!("a{}", area.0),
        }
    }

    fn operand(&self, operand: Operand) -> String {
        match operand {
            Operand::Reg(reg) => self.procedure.register_name(reg),
            Operand::Const(NumType::I32, bits) => NumType::I32.constant_text(bits),
            Operand::Const(ty, bits) => format!("{}{}", ty.constant_text(bits), letter(ty)),
        }
    }

    fn operands(&self, operands: &[Operand]) -> String {
        list(operands.iter().map(|&operand| self.operand(operand)))
    }

    fn value(&self, value: Value) -> String {
        match value {
            Value::Number(operand) => self.operand(operand),
            Value::Record(record) => format!("s{}", record.0),
        }
    }

    fn place(&self, place: &Place) -> String {
        let operands = self.operands(place.operands());
        match place {
            Place::Area(area, offset) => format!("area(a{}, {offset})", area.0),
            Place::Static(offset) => format!("static({offset})"),
            Place::Field(_, offset) => format!("field({operands}, {offset})"),
            Place::Element(_) => format!("element({operands})"),
            Place::Element2(_) => format!("element2({operands})"),
            Place::Span(_) => format!("span({operands})"),
            Place::Indexed(_) => format!("indexed({operands})"),
        }
    }

    fn condition(&self, condition: &Condition) -> String {
        format!("{}({})", lower_case(condition.test), self.operands(&condition.operands))
    }

    fn expression(&self, expression: &Expression) -> String {
        let names = self.names;
        match *expression {
            Expression::Move(operand) => self.operand(operand),
            Expression::Unary(op, operand) => format!("{}({})", lower_case(op), self.operand(operand)),
            Expression::Binary(op, _, operands) => format!("{}({})", lower_case(op), self.operands(&operands)),
            Expression::Select(condition, values) => {
                format!("select {}, {}", self.condition(&condition), self.operands(&values))
            }
            Expression::Load(scalar, place) => format!("load {} {}", lower_case(scalar), self.place(&place)),
            Expression::Length(array) => format!("length({})", self.operand(array)),
            Expression::Address(size, place) => format!("address {size} {}", self.place(&place)),
            Expression::New { ty, size } => format!("new {} size {size}", names.ty(ty)),
            Expression::NewArray { ty, element_size, length } => {
                format!("newarray {} size {element_size}, {}", names.ty(ty), self.operand(length))
            }
            Expression::Box(ty, value) => format!("box {}, {}", names.ty(ty), self.operand(value)),
            Expression::Cast(mode, ty, object) => {
                format!("{} {}, {}", lower_case(mode), names.ty(ty), self.operand(object))
            }
            Expression::Lazy(offset) => format!("lazy {}", names.lazy(offset)),
        }
    }

    fn action(&self, action: &Action) -> String {
        let text = match action {
            Action::Assign(_, expression) => self.expression(expression),
            Action::Store(scalar, place, value) => {
                format!("store {} {}, {}", lower_case(scalar), self.place(place), self.operand(*value))
            }
            Action::StoreReference(operands) => format!("storereference {}", self.operands(operands)),
            Action::LoadRecord(_, place) => format!("load {}", self.place(place)),
            Action::StoreRecord(place, from) => format!("storerecord {}, s{}", self.place(place), from.0),
            Action::MoveRecord(_, from) => format!("s{}", from.0),
            Action::ZeroRecord(_) => "zero".to_owned(),
            Action::ZeroMemory(place, extent) => format!("zero {} {}", self.place(place), extent_text(*extent)),
            Action::NullCheck(object) => format!("nullcheck {}", self.operand(*object)),
            Action::Guard(offset) => format!("guard {}", self.names.lazy(*offset)),
            Action::Poll => "poll".to_owned(),
            Action::Call(call) => self.call(call),
        };
        match action.written() {
            Some(holder) => format!("{} = {text}", self.home(Home::Held(holder))),
            None => text,
        }
    }

    fn call(&self, call: &Call) -> String {
        let argument = |argument: &Argument| format!("{} at {}", self.value(argument.value), argument.offset);
        let arguments = list(call.arguments.iter().map(argument));
        let target = target_text(call.target, call.is_tail, call.checks_this, self.names);
        format!("{target} size {} ({arguments})", call.arguments_size)
    }

    fn terminator(&self, terminator: &Terminator) -> String {
        let targets = blocks(terminator.targets());
        match terminator {
            Terminator::Jump(_) => format!("jump {targets}"),
            Terminator::Branch(condition, _) => format!("branch {} {targets}", self.condition(condition)),
            Terminator::Switch(index, _) => format!("switch {}: {targets}", self.operand(*index)),
            Terminator::Return(Some(value)) => format!("return {}", self.value(*value)),
            Terminator::Return(None) => "return".to_owned(),
            Terminator::Unreachable => "unreachable".to_owned(),
        }
    }
}

fn extent_text(Extent { size, align, has_references }: Extent) -> String {
    format!("size {size} align {align}{}", if has_references { " references" } else { "" })
}
