//! Lowered code: what the stack back end translates, and the optimiser starts from.
//!
//! It is still stack code, but the type system is gone from it. Fields are offsets, conversions are explicit, boxing
//! and `constrained.` calls are spelled out, and `leave` and `endfinally` are ordinary jumps. So a back end decides
//! only where operands live.

mod print;
mod validate;

use crate::ops::{BinaryOp, UnaryOp};
use crate::{Inlined, Kind, NumType, Site, Target, add_to_frame};
use cilvm_loader::{Scalar, Storage, TypeId};
use smallvec::SmallVec;
use std::ops::Range;

/// An index into [`Body::variables`].
pub type Var = u32;
/// An index into [`Body::labels`].
pub type Label = u32;

/// How a load, a store or an address finds its place in memory, and what it pops to do so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Pops an object or a pointer, and adds an offset below [`crate::MAX_FIELD_OFFSET`].
    Field(u32),
    /// Pops an array or a string, whose length never changes.
    Length,
    /// Pops an array or a string, and an index.
    Element,
    /// Pops an array of rank 2, and two indexes.
    Element2,
    /// Pops the address of a span, and an index.
    Span,
    /// An offset into the statics.
    Static(u32),
}

impl Access {
    /// How many values it pops.
    pub fn operands(self) -> usize {
        match self {
            Access::Static(_) => 0,
            Access::Field(_) | Access::Length => 1,
            Access::Element | Access::Span => 2,
            Access::Element2 => 3,
        }
    }
}

/// Each takes an object and gives it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CastMode {
    /// Throws unless it is null or of the type.
    Cast,
    /// Gives null unless it is of the type.
    Test,
    /// `Test`, for a type that nothing derives from.
    TestExact,
    /// Throws unless it is a box of the value type.
    Unbox,
}

/// One operation on the evaluation stack.
#[derive(Clone, Debug)]
pub enum Op {
    Const(NumType, u64),
    LoadVar(Var),
    StoreVar(Var),
    VarAddress(Var),
    ZeroVar(Var),
    Dup,
    Pop,
    /// Moves the top value, a pointer, to beneath the `depth` values under it, leaving `copies` of it there.
    Bury {
        depth: u32,
        copies: u32,
    },

    Unary(UnaryOp),
    Binary(BinaryOp, NumType),

    Load(Storage, Access),
    Store(Storage, Access),
    /// With the size of an element.
    Address(u32, Access),
    /// Pops an address, and zeroes what it points to.
    Zero(Storage),
    /// `stelem.ref`: pops an array, an index and a reference, whose class it checks.
    StoreReference,
    /// Pops a reference, and throws if it is null.
    NullCheck,

    /// Pushes a zeroed object of `size` bytes, header included.
    New {
        ty: TypeId,
        size: u32,
    },
    /// Pops a length.
    NewArray {
        ty: TypeId,
        element_size: u32,
    },
    Box(NumType, TypeId),
    Cast(CastMode, TypeId),
    /// Pushes the reference at this offset in the statics, which the runtime creates on first use.
    Lazy(u32),
    /// Has the runtime initialise what the flag at this offset in the statics stands for, unless the flag is set.
    Guard(u32),

    Label(Label),
    Jump(Label),
    /// Pops two values, and jumps if the comparison holds.
    Branch(BinaryOp, NumType, Label),
    /// Pops a value, and jumps if its comparison with zero holds.
    BranchZero(BinaryOp, NumType, Label),
    /// Pops an index, and falls through if it is out of range.
    Switch(Box<[Label]>),
    Call(Box<CallSite>),
    Return,
    /// Control never gets here: the call before it always raises.
    Unreachable,
    /// Hands control to a tracer, before the IL instruction with this index.
    Step(u32),
}

/// What a call pops, calls and pushes.
#[derive(Clone, Debug)]
pub struct CallSite {
    pub target: Target,
    pub params: SmallVec<[Kind; 4]>,
    pub returns: Option<Kind>,
    /// Throws if the first argument is null.
    pub checks_this: bool,
    /// May reuse the caller's frame. A `Return` follows, for when it cannot.
    pub is_tail: bool,
    /// Whether the first argument is the address of a struct for which that of a copy would do.
    pub only_reads_this: bool,
}

impl CallSite {
    /// An ordinary call, which checks nothing.
    pub fn new(target: Target, params: SmallVec<[Kind; 4]>, returns: Option<Kind>) -> CallSite {
        CallSite { target, params, returns, checks_this: false, is_tail: false, only_reads_this: false }
    }

    /// The bytes that the arguments take in the frame; too many make the frame too large to translate.
    pub fn arguments_size(&self) -> u32 {
        self.params.iter().fold(0, |size, kind| add_to_frame(size, kind.frame_size()))
    }

    /// The bytes that the result takes in the frame.
    pub fn result_size(&self) -> u32 {
        self.returns.map_or(0, Kind::frame_size)
    }
}

impl Op {
    /// The labels that it may jump to.
    #[inline]
    pub fn targets(&self) -> &[Label] {
        match self {
            Op::Jump(label) | Op::Branch(_, _, label) | Op::BranchZero(_, _, label) => std::slice::from_ref(label),
            Op::Switch(labels) => labels,
            _ => &[],
        }
    }

    /// The labels that it binds or jumps to.
    pub fn labels_mut(&mut self) -> &mut [Label] {
        match self {
            Op::Label(label) | Op::Jump(label) | Op::Branch(_, _, label) | Op::BranchZero(_, _, label) => {
                std::slice::from_mut(label)
            }
            Op::Switch(labels) => labels,
            _ => &mut [],
        }
    }

    /// The variable that it names.
    pub fn variable_mut(&mut self) -> Option<&mut Var> {
        match self {
            Op::LoadVar(var) | Op::StoreVar(var) | Op::VarAddress(var) | Op::ZeroVar(var) => Some(var),
            _ => None,
        }
    }

    /// Whether it may allocate or run a static constructor, so that the frame can be stopped before it.
    #[inline]
    pub fn stops_before(&self) -> bool {
        matches!(self, Op::New { .. } | Op::NewArray { .. } | Op::Box(..) | Op::Lazy(_) | Op::Guard(_) | Op::Step(_))
    }

    /// Whether the operation after it can run next.
    #[inline]
    pub fn falls_through(&self) -> bool {
        !matches!(self, Op::Jump(_) | Op::Return | Op::Unreachable)
    }
}

/// An operation, and the IL that it came from.
#[derive(Clone, Debug)]
pub struct Instruction {
    pub op: Op,
    pub site: Site,
    /// Whether its [`Access::Field`] is from the start of an object, rather than through a pointer to anywhere.
    pub is_member: bool,
}

/// An argument, a local or a temporary.
#[derive(Clone, Copy, Debug)]
pub struct Variable {
    pub storage: Storage,
    /// A narrow integer is kept widened to 32 bits, unless this is set and a pointer may have changed its low bytes.
    pub is_address_taken: bool,
    /// It has one `StoreVar`, which comes before all its uses on every path.
    pub is_assigned_once: bool,
    /// The runtime or the collector reads it from the frame, so it must be there even if no code does.
    pub is_in_frame: bool,
    /// It must hold its value, and keep that alive, until the method returns.
    pub is_kept: bool,
    /// The [`Site::inlined`] of the method that it belongs to.
    pub scope: u32,
}

/// The values of a narrow integer type, and the operation that brings an `int32` among them.
pub fn narrowing(storage: Storage) -> Option<((i32, i32), UnaryOp)> {
    Some(match storage {
        Storage::Scalar(Scalar::I8) => ((i8::MIN.into(), i8::MAX.into()), UnaryOp::ToI8),
        Storage::Scalar(Scalar::U8) => ((0, u8::MAX.into()), UnaryOp::ToU8),
        Storage::Scalar(Scalar::I16) => ((i16::MIN.into(), i16::MAX.into()), UnaryOp::ToI16),
        Storage::Scalar(Scalar::U16) => ((0, u16::MAX.into()), UnaryOp::ToU16),
        _ => return None,
    })
}

/// Which exceptions a handler is entered for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClauseKind {
    Catch(TypeId),
    Filter(Label),
    /// A finally or fault handler.
    Cleanup,
}

/// A handler is entered with an empty stack, after the runtime has filled in its [`ClauseState`].
#[derive(Clone, Debug)]
pub struct Clause {
    pub kind: ClauseKind,
    /// IL offsets.
    pub protected: Range<u32>,
    pub handler: Label,
    pub state: ClauseState<Var>,
}

/// Where a clause keeps its state: as variables, and later as offsets in the frame.
#[derive(Clone, Copy, Debug)]
pub struct ClauseState<T> {
    pub exception: T,
    /// For a cleanup: which `leave` entered it, or -1 for an exception.
    pub continuation: T,
    /// For a cleanup: the handler that the exception is bound for.
    pub target: T,
}

impl<T: Copy> ClauseState<T> {
    /// In the order in which they are declared.
    pub fn parts(&self) -> [T; 3] {
        [self.exception, self.continuation, self.target]
    }
}

/// A lowered method. It has no unreachable code, and a label that only a later jump leads to knows its stack.
#[derive(Clone, Debug, Default)]
pub struct Body {
    /// The arguments, then the method's own locals, then temporaries.
    pub variables: Vec<Variable>,
    pub arguments: usize,
    pub locals: usize,
    pub returns: Option<Kind>,
    pub code: Vec<Instruction>,
    /// The stack at each label that a later jump may lead to, bottom first.
    pub labels: Vec<Box<[Kind]>>,
    /// Innermost first.
    pub clauses: Vec<Clause>,
    pub inlined: Vec<Inlined>,
    /// Whether one of its loops may be waiting for another thread's write, so that every turn must read memory anew.
    pub watches_memory: bool,
}

impl Body {
    /// What a variable becomes on the stack.
    #[inline]
    pub fn kind_of(&self, var: Var) -> Kind {
        Kind::of(self.variables[var as usize].storage)
    }

    /// The labels at which the runtime enters handlers and filters.
    pub fn handler_entries(&self) -> impl Iterator<Item = Label> + '_ {
        self.clauses
            .iter()
            .flat_map(|clause| match clause.kind {
                ClauseKind::Filter(filter) => [Some(clause.handler), Some(filter)],
                _ => [Some(clause.handler), None],
            })
            .flatten()
    }

    /// For each label, whether it has a way in other than from earlier code: a later jump, or an exception.
    pub fn reentered_labels(&self) -> Vec<bool> {
        let mut is_bound = vec![false; self.labels.len()];
        let mut is_reentered = vec![false; self.labels.len()];
        self.handler_entries().for_each(|label| is_reentered[label as usize] = true);
        for Instruction { op, .. } in &self.code {
            match op {
                Op::Label(label) => is_bound[*label as usize] = true,
                op => op.targets().iter().for_each(|&label| is_reentered[label as usize] |= is_bound[label as usize]),
            }
        }
        is_reentered
    }
}
