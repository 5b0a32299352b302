//! Reads what [`Procedure::print`] writes with [`crate::Numbers`], so that a pass can be tested from text to text.
//!
//! A line is a list of words. Brackets, commas and colons only separate them, and `;` starts a comment.

use super::print::letter;
use super::*;
use crate::lowered::CastMode;
use crate::ops::{BinaryOp, UnaryOp};
use crate::symbols::lower_case;
use crate::{Bits, FunctionId, NativeId, Selector, Target, TypeNumber};
use cilvm_loader::Scalar;

const NUM_TYPES: [NumType; 4] = [NumType::I32, NumType::I64, NumType::F32, NumType::F64];
const CAST_MODES: [CastMode; 4] = [CastMode::Cast, CastMode::Test, CastMode::TestExact, CastMode::Unbox];
const SCALARS: [Scalar; 9] = {
    use Scalar::*;
    [I8, U8, I16, U16, I32, I64, F32, F64, Ref]
};
/// Bounds the table that one word can make.
const MAX_REGISTERS: u32 = 1 << 20;

/// A line that is not in the printer's syntax.
#[derive(Debug, thiserror::Error)]
#[error("line {number} cannot be read: {text}")]
pub struct ParseError {
    pub number: usize,
    pub text: String,
}

/// The result has default sites, and has not been validated.
pub fn parse(text: &str) -> Result<Procedure, ParseError> {
    let mut procedure = Procedure::default();
    for (number, line) in (1..).zip(text.lines()) {
        let code = line.split(';').next().unwrap_or_default();
        let words: Vec<_> = code.split([' ', '(', ')', ',', ':']).filter(|word| !word.is_empty()).collect();
        let mut reader = LineReader { procedure: &mut procedure, words: &words };
        if !words.is_empty() && (reader.line().is_none() || !reader.words.is_empty()) {
            return Err(ParseError { number, text: line.to_owned() });
        }
    }
    Ok(procedure)
}

/// Each method takes words from the front, and gives `None` if they do not fit.
struct LineReader<'a> {
    procedure: &'a mut Procedure,
    words: &'a [&'a str],
}

impl<'a> LineReader<'a> {
    fn word(&mut self) -> Option<&'a str> {
        self.words.split_off_first().copied()
    }

    fn take(&mut self, wanted: &str) -> bool {
        self.words.first() == Some(&wanted) && self.word().is_some()
    }

    /// The number after a prefix, as in `b3`. Takes nothing if the next word is not such.
    fn numbered(&mut self, prefix: &str) -> Option<u32> {
        let number = self.words.first()?.strip_prefix(prefix)?.parse().ok()?;
        self.word().map(|_| number)
    }

    /// The number after a word, as in `size 8`.
    fn labelled(&mut self, label: &str) -> Option<u32> {
        self.take(label).then(|| self.numbered(""))?
    }

    /// The choice that the next word names. Takes nothing if there is none.
    fn one_of<T: Copy + std::fmt::Debug>(&mut self, choices: &[T]) -> Option<T> {
        choices.iter().copied().find(|choice| self.take(&lower_case(choice)))
    }

    fn rest<T>(&mut self, mut item: impl FnMut(&mut Self) -> Option<T>) -> Vec<T> {
        std::iter::from_fn(|| item(self)).collect()
    }

    /// A register is declared by being named. One that is never named is an `int32`.
    fn register(&mut self) -> Option<Reg> {
        let mut types = NUM_TYPES.map(Some).into_iter().chain([None]);
        let (ty, number) = types.find_map(|ty| Some((ty, self.numbered(&ty.map_or('o', letter).to_string())?)))?;
        while self.procedure.registers.len() as u32 <= number.min(MAX_REGISTERS) {
            self.procedure.new_register(NumType::I32);
        }
        self.procedure.registers.get_mut(number as usize)?.ty = ty;
        Some(Reg(number))
    }

    fn block(&mut self) -> Option<BlockId> {
        self.numbered("b").map(BlockId)
    }

    fn record(&mut self) -> Option<RecordId> {
        self.numbered("s").map(RecordId)
    }

    fn holder(&mut self) -> Option<Holder> {
        self.record().map(Holder::Record).or_else(|| self.register().map(Holder::Reg))
    }

    fn home(&mut self) -> Option<Home> {
        self.numbered("a").map(|area| Home::Area(AreaId(area))).or_else(|| self.holder().map(Home::Held))
    }

    fn operand(&mut self) -> Option<Operand> {
        if let Some(reg) = self.register() {
            return Some(Operand::Reg(reg));
        }
        let word = self.words.first()?;
        let constant = match word.split_at_checked(word.len() - 1)? {
            (digits, "l") => Operand::Const(NumType::I64, digits.parse::<i64>().ok()?.bits()),
            (digits, "f") => Operand::Const(NumType::F32, digits.parse::<f32>().ok()?.bits()),
            (digits, "d") => Operand::Const(NumType::F64, digits.parse::<f64>().ok()?.bits()),
            _ => Operand::Const(NumType::I32, word.parse::<i32>().ok()?.bits()),
        };
        self.word().map(|_| constant)
    }

    fn operands<const N: usize>(&mut self) -> Option<[Operand; N]> {
        (0..N).map(|_| self.operand()).collect::<Option<Vec<_>>>()?.try_into().ok()
    }

    fn value(&mut self) -> Option<Value> {
        self.record().map(Value::Record).or_else(|| self.operand().map(Value::Number))
    }

    fn extent(&mut self) -> Option<Extent> {
        let plain = Extent::plain(self.labelled("size")?, self.labelled("align")?);
        Some(Extent { has_references: self.take("references"), ..plain })
    }

    fn ty(&mut self) -> Option<TypeNumber> {
        self.numbered("#").map(TypeNumber)
    }

    fn place(&mut self) -> Option<Place> {
        Some(match self.word()? {
            "area" => Place::Area(AreaId(self.numbered("a")?), self.numbered("")?),
            "static" => Place::Static(self.numbered("")?),
            "field" => Place::Field(self.operand()?, self.numbered("")?),
            "element" => Place::Element(self.operands()?),
            "element2" => Place::Element2(self.operands()?),
            "span" => Place::Span(self.operands()?),
            "indexed" => Place::Indexed(self.operands()?),
            _ => return None,
        })
    }

    /// Any binary operation, not only a comparison.
    fn binary(&mut self) -> Option<Condition> {
        let test = self.one_of(BinaryOp::ALL)?;
        let operands = self.operands()?;
        Some(Condition { test, ty: self.procedure.type_of(operands[0])?, operands })
    }

    fn expression(&mut self) -> Option<Expression> {
        if let Some(operand) = self.operand() {
            return Some(Expression::Move(operand));
        }
        if let Some(op) = self.one_of(UnaryOp::ALL) {
            return Some(Expression::Unary(op, self.operand()?));
        }
        if let Some(Condition { test, ty, operands }) = self.binary() {
            return Some(Expression::Binary(test, ty, operands));
        }
        if let Some(mode) = self.one_of(&CAST_MODES) {
            return Some(Expression::Cast(mode, self.ty()?, self.operand()?));
        }
        Some(match self.word()? {
            "select" => Expression::Select(self.binary()?, self.operands()?),
            "load" => Expression::Load(self.one_of(&SCALARS)?, self.place()?),
            "length" => Expression::Length(self.operand()?),
            "address" => Expression::Address(self.numbered("")?, self.place()?),
            "new" => Expression::New { ty: self.ty()?, size: self.labelled("size")? },
            "newarray" => {
                Expression::NewArray { ty: self.ty()?, element_size: self.labelled("size")?, length: self.operand()? }
            }
            "box" => Expression::Box(self.ty()?, self.operand()?),
            "lazy" => Expression::Lazy(self.numbered("#")?),
            _ => return None,
        })
    }

    /// After the word `call`.
    fn call(&mut self, result: Option<Holder>) -> Option<Action> {
        let is_tail = self.take("tail");
        let checks_this = self.take("checked");
        let target = match self.word()? {
            "function" => Target::Function(FunctionId(self.numbered("#")?)),
            "native" => Target::Native(NativeId(self.numbered("#")?), self.numbered("")?),
            "virtual" => Target::Virtual(Selector(self.numbered("#")?)),
            "delegate" => Target::Delegate(Selector(self.numbered("#")?)),
            "pointer" => Target::Pointer(Selector(self.numbered("#")?)),
            _ => return None,
        };
        let arguments_size = self.labelled("size")?;
        let arguments = self.rest(|line| Some(Argument { value: line.value()?, offset: line.labelled("at")? })).into();
        Some(Action::Call(Box::new(Call { target, arguments, arguments_size, result, checks_this, is_tail })))
    }

    fn assignment(&mut self) -> Option<Action> {
        let holder = self.holder().filter(|_| self.take("="))?;
        Some(match holder {
            _ if self.take("call") => self.call(Some(holder))?,
            Holder::Reg(reg) => Action::Assign(reg, self.expression()?),
            Holder::Record(record) if self.take("load") => Action::LoadRecord(record, self.place()?),
            Holder::Record(record) if self.take("zero") => Action::ZeroRecord(record),
            Holder::Record(record) => Action::MoveRecord(record, self.record()?),
        })
    }

    fn add(&mut self, action: Action) -> Option<()> {
        let mut statement = Statement::new(action, Site::default());
        statement.is_member = self.take("member");
        statement.may_throw &= !self.take("safe");
        self.procedure.blocks.last_mut().map(|block| block.statements.push(statement))
    }

    fn end_block(&mut self, terminator: Terminator) -> Option<()> {
        self.procedure.blocks.last_mut().map(|block| block.terminator = terminator)
    }

    fn declare_record(&mut self) -> Option<()> {
        let id = self.record().filter(|id| id.index() == self.procedure.records.len())?;
        let extent = self.extent()?;
        let root_words = self.labelled("roots")?;
        let parts = self.rest(|line| Some((line.register()?, line.labelled("at")?)));
        for &(reg, offset) in &parts {
            self.procedure[reg].record = Some(id);
            self.procedure[reg].offset = offset;
        }
        self.procedure.records.push(Record { first: parts.first()?.0, count: parts.len() as u32, extent, root_words });
        Some(())
    }

    fn declare_area(&mut self) -> Option<()> {
        self.numbered("a").filter(|&number| number as usize == self.procedure.areas.len())?;
        let area = Area {
            size: self.labelled("size")?,
            root_words: self.labelled("roots")?,
            scope: self.labelled("scope")?,
            is_pinned: self.take("pinned"),
        };
        self.procedure.areas.push(area);
        Some(())
    }

    fn line(&mut self) -> Option<()> {
        if self.words.get(1) == Some(&"=") {
            return self.assignment().and_then(|action| self.add(action));
        }
        if let Some(id) = self.block() {
            self.procedure.blocks.push(BasicBlock::ending_with(Terminator::Unreachable, Site::default()));
            return (id.index() + 1 == self.procedure.blocks.len()).then_some(());
        }
        let keyword = self.word()?;
        match keyword {
            "record" => self.declare_record()?,
            "area" => self.declare_area()?,
            "parameters" => self.procedure.parameters = self.rest(Self::home),
            "handlers" => self.procedure.handlers = self.rest(Self::block),
            "variables" => self.rest(Self::register).into_iter().for_each(|reg| self.procedure[reg].is_variable = true),
            "pinned" => self.rest(Self::register).into_iter().for_each(|reg| self.procedure[reg].is_pinned = true),
            "jump" | "branch" | "switch" | "return" | "unreachable" => {
                self.terminator(keyword).and_then(|terminator| self.end_block(terminator))?;
            }
            _ => self.effect(keyword).and_then(|action| self.add(action))?,
        }
        Some(())
    }

    fn effect(&mut self, keyword: &str) -> Option<Action> {
        Some(match keyword {
            "store" => Action::Store(self.one_of(&SCALARS)?, self.place()?, self.operand()?),
            "storereference" => Action::StoreReference(self.operands()?),
            "storerecord" => Action::StoreRecord(self.place()?, self.record()?),
            "zero" => Action::ZeroMemory(self.place()?, self.extent()?),
            "nullcheck" => Action::NullCheck(self.operand()?),
            "guard" => Action::Guard(self.numbered("#")?),
            "poll" => Action::Poll,
            "call" => self.call(None)?,
            _ => return None,
        })
    }

    fn terminator(&mut self, keyword: &str) -> Option<Terminator> {
        Some(match keyword {
            "jump" => Terminator::Jump(self.block()?),
            "branch" => Terminator::Branch(self.binary()?, [self.block()?, self.block()?]),
            "switch" => Terminator::Switch(self.operand()?, self.rest(Self::block).into()),
            "return" => Terminator::Return(self.value()),
            _ => Terminator::Unreachable,
        })
    }
}
