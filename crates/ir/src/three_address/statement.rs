//! What a block can do. Each statement has one operation, whose operands are registers or constants.

use super::{AreaId, BlockId, Holder, Record, RecordId, Reg};
use crate::lowered::CastMode;
use crate::ops::{BinaryOp, UnaryOp};
use crate::{Extent, NumType, Site, Target, TypeNumber};
use cilvm_loader::Scalar;
use smallvec::SmallVec;

/// A number that a statement reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    Reg(Reg),
    /// As [`crate::Bits`] has it.
    Const(NumType, u64),
}

/// What can be passed or returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Number(Operand),
    Record(RecordId),
}

/// Memory. All but the first two are checked when they are used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// With an offset into it.
    Area(AreaId, u32),
    /// An offset into the statics.
    Static(u32),
    /// An address, and an offset below [`crate::MAX_FIELD_OFFSET`].
    Field(Operand, u32),
    /// An array or a string, and an index.
    Element([Operand; 2]),
    /// An array of rank 2, a row and a column.
    Element2([Operand; 3]),
    /// The address of a span, and an index.
    Span([Operand; 2]),
    /// The address and the length that a span holds, and an index.
    Indexed([Operand; 3]),
}

/// A comparison of two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition {
    pub test: BinaryOp,
    pub ty: NumType,
    pub operands: [Operand; 2],
}

/// What can be assigned to a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expression {
    Move(Operand),
    Unary(UnaryOp, Operand),
    /// With the type of the left operand.
    Binary(BinaryOp, NumType, [Operand; 2]),
    /// The first if the condition holds, else the second.
    Select(Condition, [Operand; 2]),
    Load(Scalar, Place),
    /// Of an array or a string. Unlike other memory, it never changes.
    Length(Operand),
    /// With the size of an element.
    Address(u32, Place),
    /// A zeroed object of `size` bytes, header included.
    New {
        ty: TypeNumber,
        size: u32,
    },
    NewArray {
        ty: TypeNumber,
        element_size: u32,
        length: Operand,
    },
    Box(TypeNumber, Operand),
    Cast(CastMode, TypeNumber, Operand),
    /// The reference at this offset in the statics, which the runtime creates on first use.
    Lazy(u32),
}

/// An argument, or one field of a struct that is passed in pieces.
#[derive(Clone, Copy, Debug)]
pub struct Argument {
    /// In the callee's frame.
    pub offset: u32,
    pub value: Value,
}

/// A call of any kind.
#[derive(Clone, Debug)]
pub struct Call {
    pub target: Target,
    /// In order of offset.
    pub arguments: SmallVec<[Argument; 4]>,
    pub arguments_size: u32,
    pub result: Option<Holder>,
    /// Throws if the first argument is null.
    pub checks_this: bool,
    /// May reuse the caller's frame. A return follows, for when it cannot.
    pub is_tail: bool,
}

/// What a statement does.
#[derive(Clone, Debug)]
pub enum Action {
    Assign(Reg, Expression),
    Store(Scalar, Place, Operand),
    /// `stelem.ref`: an array, an index and a reference, whose class it checks.
    StoreReference([Operand; 3]),
    LoadRecord(RecordId, Place),
    StoreRecord(Place, RecordId),
    /// To the first from the second.
    MoveRecord(RecordId, RecordId),
    ZeroRecord(RecordId),
    ZeroMemory(Place, Extent),
    /// Throws if the reference is null.
    NullCheck(Operand),
    /// Has the runtime initialise what the flag at this offset in the statics stands for, unless the flag is set.
    Guard(u32),
    Poll,
    Call(Box<Call>),
}

/// An action, and what is known about it.
#[derive(Clone, Debug)]
pub struct Statement {
    pub action: Action,
    pub site: Site,
    /// False if it is known not to throw, whatever its action could do. A guest can forge what that rests on, so a back
    /// end still keeps the access inside the sandbox.
    pub may_throw: bool,
    /// Whether its [`Place::Field`] is from the start of an object, rather than through a pointer to anywhere.
    pub is_member: bool,
}

/// How a block ends.
#[derive(Clone, Debug)]
pub enum Terminator {
    Jump(BlockId),
    /// To the first if the condition holds, else to the second.
    Branch(Condition, [BlockId; 2]),
    /// To the block at an index, or to the last if the index is not below the last's.
    Switch(Operand, Box<[BlockId]>),
    Return(Option<Value>),
    /// Control never gets here: the call before it always raises.
    Unreachable,
}

/// Defines a method that gives an enum's operands twice over: to read, and to replace.
macro_rules! operand_slices {
    ($owner:ident { $($several:pat => $slice:ident,)* ; $($single:pat => $one:ident,)* }) => {
        impl $owner {
            /// Its operands, in the order in which they are read.
            #[inline]
            pub fn operands(&self) -> &[Operand] {
                match self {
                    $($several => $slice,)*
                    $($single => std::slice::from_ref($one),)*
                    _ => &[],
                }
            }

            /// The same, to replace.
            #[inline]
            pub fn operands_mut(&mut self) -> &mut [Operand] {
                match self {
                    $($several => $slice,)*
                    $($single => std::slice::from_mut($one),)*
                    _ => &mut [],
                }
            }
        }
    };
}

operand_slices!(Place {
    Place::Element(operands) | Place::Span(operands) => operands,
    Place::Element2(operands) | Place::Indexed(operands) => operands,;
    Place::Field(address, _) => address,
});

operand_slices!(Terminator {
    Terminator::Branch(Condition { operands, .. }, _) => operands,;
    Terminator::Switch(operand, _) | Terminator::Return(Some(Value::Number(operand))) => operand,
});

/// The body of a method that gives each operand and record that an action reads, by whichever kind of reference.
macro_rules! visit_reads {
    ($action:expr, $operands:ident, $number:ident, $record:ident, $($borrow:tt)*) => {
        match $action {
            Action::Assign(_, expression) => match expression {
                Expression::Move(operand)
                | Expression::Unary(_, operand)
                | Expression::Length(operand)
                | Expression::NewArray { length: operand, .. }
                | Expression::Box(_, operand)
                | Expression::Cast(_, _, operand) => $number(operand),
                Expression::Binary(_, _, operands) => operands.into_iter().for_each($number),
                Expression::Select(Condition { operands, .. }, values) => operands.into_iter().chain(values).for_each($number),
                Expression::Load(_, place) | Expression::Address(_, place) => place.$operands().into_iter().for_each($number),
                Expression::New { .. } | Expression::Lazy(_) => {}
            },
            Action::Store(_, place, value) => place.$operands().into_iter().chain([value]).for_each($number),
            Action::StoreReference(operands) => operands.into_iter().for_each($number),
            Action::LoadRecord(_, place) | Action::ZeroMemory(place, _) => place.$operands().into_iter().for_each($number),
            Action::StoreRecord(place, from) => {
                place.$operands().into_iter().for_each($number);
                $record(from);
            }
            Action::MoveRecord(_, from) => $record(from),
            Action::NullCheck(operand) => $number(operand),
            Action::ZeroRecord(_) | Action::Guard(_) | Action::Poll => {}
            Action::Call(call) => {
                for Argument { value, .. } in $($borrow)* call.arguments {
                    match value {
                        Value::Number(operand) => $number(operand),
                        Value::Record(from) => $record(from),
                    }
                }
            }
        }
    };
}

impl Place {
    /// Whether using it can throw.
    pub fn is_checked(&self) -> bool {
        !matches!(self, Place::Area(..) | Place::Static(_))
    }
}

impl Condition {
    /// The condition that holds exactly when this one does not.
    pub fn negated(self) -> Condition {
        Condition { test: self.test.negated(self.ty).expect("a condition's test is a comparison"), ..self }
    }
}

impl Expression {
    /// Whether it may allocate, and so collect.
    pub fn allocates(&self) -> bool {
        matches!(self, Expression::New { .. } | Expression::NewArray { .. } | Expression::Box(..) | Expression::Lazy(_))
    }
}

impl Action {
    /// Gives each operand and each record that it reads.
    #[inline]
    pub fn visit_reads(&self, mut number: impl FnMut(&Operand), mut record: impl FnMut(&RecordId)) {
        visit_reads!(self, operands, number, record, &)
    }

    /// The same, to replace them.
    #[inline]
    pub fn visit_reads_mut(&mut self, mut number: impl FnMut(&mut Operand), mut record: impl FnMut(&mut RecordId)) {
        visit_reads!(self, operands_mut, number, record, &mut)
    }

    /// The register or record that it writes.
    #[inline]
    pub fn written(&self) -> Option<Holder> {
        match self {
            Action::Assign(reg, _) => Some(Holder::Reg(*reg)),
            Action::LoadRecord(to, _) | Action::MoveRecord(to, _) | Action::ZeroRecord(to) => Some(Holder::Record(*to)),
            Action::Call(call) => call.result,
            _ => None,
        }
    }

    /// The memory that it names.
    #[inline]
    pub fn place(&self) -> Option<&Place> {
        match self {
            Action::Assign(_, Expression::Load(_, place) | Expression::Address(_, place))
            | Action::Store(_, place, _)
            | Action::LoadRecord(_, place)
            | Action::StoreRecord(place, _)
            | Action::ZeroMemory(place, _) => Some(place),
            _ => None,
        }
    }

    /// The same, to change.
    #[inline]
    pub fn place_mut(&mut self) -> Option<&mut Place> {
        match self {
            Action::Assign(_, Expression::Load(_, place) | Expression::Address(_, place))
            | Action::Store(_, place, _)
            | Action::LoadRecord(_, place)
            | Action::StoreRecord(place, _)
            | Action::ZeroMemory(place, _) => Some(place),
            _ => None,
        }
    }

    /// The size of the struct that it copies or zeroes, if any. A call polls by itself, so its arguments do not count.
    pub fn bytes_moved(&self, records: &[Record]) -> u32 {
        match *self {
            Action::LoadRecord(record, _)
            | Action::StoreRecord(_, record)
            | Action::MoveRecord(record, _)
            | Action::ZeroRecord(record) => records[record.index()].extent.size,
            Action::ZeroMemory(_, extent) => extent.size,
            _ => 0,
        }
    }

    /// Whether an action of its kind can throw.
    #[inline]
    pub fn can_throw(&self) -> bool {
        match self {
            Action::Assign(_, Expression::Move(_) | Expression::Select(..)) => false,
            Action::Assign(_, Expression::Unary(op, _)) => op.can_fail(),
            Action::Assign(_, Expression::Binary(op, ty, _)) => op.can_fail(*ty),
            Action::MoveRecord(..) | Action::ZeroRecord(_) | Action::Poll => false,
            _ => self.place().is_none_or(Place::is_checked),
        }
    }

    /// Whether the frame can be stopped before it, to run it later. A call is a safepoint of another kind.
    #[inline]
    pub fn stops_before(&self) -> bool {
        match self {
            Action::Assign(_, expression) => expression.allocates(),
            action => matches!(action, Action::Guard(_) | Action::Poll),
        }
    }
}

impl Statement {
    /// One of which nothing is known yet.
    #[inline]
    pub fn new(action: Action, site: Site) -> Statement {
        Statement { may_throw: action.can_throw(), is_member: false, action, site }
    }
}

impl Terminator {
    /// The blocks that it may lead to.
    #[inline]
    pub fn targets(&self) -> &[BlockId] {
        match self {
            Terminator::Jump(target) => std::slice::from_ref(target),
            Terminator::Branch(_, targets) => targets,
            Terminator::Switch(_, targets) => targets,
            Terminator::Return(_) | Terminator::Unreachable => &[],
        }
    }

    /// The same, to change.
    #[inline]
    pub fn targets_mut(&mut self) -> &mut [BlockId] {
        match self {
            Terminator::Jump(target) => std::slice::from_mut(target),
            Terminator::Branch(_, targets) => targets,
            Terminator::Switch(_, targets) => targets,
            Terminator::Return(_) | Terminator::Unreachable => &mut [],
        }
    }
}
