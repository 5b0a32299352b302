//! The verifier's result: every instruction with its operand resolved and the stack that it finds.
//!
//! Back ends trust it, so they carry no tags and test no types.

use crate::kinds::conversion;
use crate::stacks::Stacks;
use cilvm_loader::{FieldId, LoadError, MethodId, Signature, TypeId, TypeList};
use cilvm_metadata::Opcode;
use smallvec::SmallVec;

/// What the verifier knows about one value on the evaluation stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StackType {
    Int32,
    Int64,
    /// Also unmanaged pointers and function pointers.
    NativeInt,
    Float32,
    Float64,
    Null,
    /// A reference to this class or one derived from it; a value type here stands for its boxed form.
    Object(TypeId),
    /// A managed pointer to this type.
    Pointer(TypeId),
    /// A struct. Enums and primitives are never `Value`s.
    Value(TypeId),
    /// A type parameter; only in open generic code.
    Parameter(TypeId),
}

/// An implicit conversion, where a value of one kind meets another kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conversion {
    SignExtend,
    ZeroExtend,
    /// 64 bits to `int32`.
    Truncate,
    Float32To64,
    Float64To32,
}

/// Conversions to apply, each to the value that many entries below the top of the stack.
pub type Conversions = SmallVec<[(u16, Conversion); 2]>;

/// An evaluation stack. Stacks share their lower entries, so each instruction adds a constant amount of memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stack(pub(crate) u32);

#[derive(Clone, Debug, PartialEq)]
pub enum Resolved {
    None,
    Int32(i32),
    Int64(i64),
    Float32(f32),
    Float64(f64),
    /// The index of an argument or local.
    Variable(u16),
    /// An index into [`TypedMethod::instructions`].
    Target(u32),
    Switch(Box<[u32]>),
    /// An offset into the module's user strings.
    String(u32),
    Type(TypeId),
    Field(FieldId),
    Method(MethodId),
    /// A call to a vararg method, with the types of its extra arguments.
    VarargMethod(MethodId, Box<TypeList>),
    /// The operand of `calli`, and how many of its parameters come before the extra ones of a vararg call.
    Signature(Box<Signature>, u32),
    /// Something that the class library lacks, or that the method may not use. The instruction throws when it is reached, and has no successor.
    Missing(Box<LoadError>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prefixes {
    pub constrained: Option<TypeId>,
    pub tail: bool,
    pub readonly: bool,
    pub volatile: bool,
}

#[derive(Clone, Debug)]
pub struct TypedInstruction {
    /// Of its first prefix, if it has any.
    pub offset: u32,
    /// The general form: never a short or macro form, and never a prefix.
    pub opcode: Opcode,
    pub operand: Resolved,
    pub prefixes: Prefixes,
    /// The stack before it. `None` if it is unreachable, in which case its operand may be unresolved.
    pub stack: Option<Stack>,
    /// What to convert before it runs. Afterwards both operands of arithmetic or of a comparison have the same width,
    /// and each value stored, passed or returned has the width of its destination. Addresses have 64 bits. Shift counts,
    /// array indexes, lengths, sizes and the operands of `switch` and `brtrue` keep theirs.
    pub conversions: Conversions,
    /// Whether a branch, `leave` or `switch` leads here, or a handler or filter starts here.
    pub is_target: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handler {
    Catch(TypeId),
    /// A catch for a class that the library lacks, which nothing can throw.
    Unreachable,
    /// With the index of the filter's first instruction.
    Filter(u32),
    Finally,
    Fault,
}

/// An exception clause over indexes of instructions. Clauses are properly nested, and listed innermost first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedClause {
    pub kind: Handler,
    pub protected: std::ops::Range<u32>,
    pub handler: std::ops::Range<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Local {
    pub ty: TypeId,
    /// False only if every path writes the whole local (`stloc`, or `ldloca` then `initobj`) before anything reads it
    /// or takes its address.
    pub needs_zeroing: bool,
    /// Declared `pinned`, so what it points to must stay alive while it does.
    pub is_pinned: bool,
}

#[derive(Clone, Debug)]
pub struct TypedMethod {
    pub method: MethodId,
    /// `this` first, if there is one.
    pub arguments: TypeList,
    pub locals: Vec<Local>,
    pub instructions: Vec<TypedInstruction>,
    pub clauses: Vec<TypedClause>,
    /// The true greatest depth of the stack.
    pub max_stack: u32,
    pub(crate) stacks: Stacks,
    /// The stack that each instruction leaves. Empty unless some join mixes widths.
    pub(crate) stacks_after: Vec<Stack>,
}

impl TypedInstruction {
    /// The indexes of the instructions that it can branch to.
    pub fn targets(&self) -> &[u32] {
        match &self.operand {
            Resolved::Target(target) => std::slice::from_ref(target),
            Resolved::Switch(targets) => targets,
            _ => &[],
        }
    }

    /// Whether the next instruction can run straight after it.
    pub fn falls_through(&self) -> bool {
        self.opcode.flow().falls_through() && !matches!(self.operand, Resolved::Missing(_))
    }
}

impl TypedMethod {
    /// The entries of a stack, from the top down.
    pub fn entries(&self, stack: Stack) -> impl Iterator<Item = StackType> + '_ {
        self.stacks.values(stack).map(|value| value.ty)
    }

    /// The number of entries of a stack, in constant time.
    pub fn depth(&self, stack: Stack) -> u32 {
        self.stacks.depth(stack)
    }

    /// What to convert when control goes from one instruction to the next or to a branch target, whose stack may be
    /// wider. Depths count from the top of the stack that `from` leaves.
    pub fn edge_conversions(&self, from: u32, to: u32) -> Conversions {
        let (Some(&left), Some(wanted)) = (self.stacks_after.get(from as usize), self.instructions[to as usize].stack)
        else {
            return Conversions::new();
        };
        let pairs = (0..=u16::MAX).zip(self.stacks.unshared(left, wanted));
        pairs.filter_map(|(depth, (value, wanted))| Some((depth, conversion(value.ty, wanted.ty)?))).collect()
    }
}
