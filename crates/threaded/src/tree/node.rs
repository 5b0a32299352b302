//! The nodes of which instructions are made.

use super::symbol;
use cilvm_ir::lowered::{CastMode, Label};
use cilvm_ir::ops::{BinaryOp, UnaryOp};
use cilvm_ir::{Barrier, Extent, FunctionId, NativeId, NumType, Selector, Target, TypeNumber};
use cilvm_loader::Scalar;

/// A number of bytes from the start of the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrameOffset(pub u32);

/// Where a jump leads, and the ticks that taking it pays. See [`cilvm_ir::fuel`].
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub label: Label,
    pub fee: i32,
}

impl Edge {
    /// A fee that is out of range belongs to a method whose cost the encoder refuses.
    pub fn new(label: Label, fee: i64) -> Edge {
        Edge { label, fee: fee as i32 }
    }
}

/// Children are shown in brackets: `e` is a value, `p` a place. A back end may name slots by an `S` of its own until it
/// has laid out the frame.
#[derive(Clone, Copy, Debug)]
pub enum Node<S = FrameOffset> {
    /// A value or a place in the frame.
    Slot(S),
    /// A value or a place, this far above the top of the operand stack.
    Above(u32),
    /// The accumulator of the number type that the parent wants.
    Acc,
    /// Pops the operand stack.
    Pop,
    Const(NumType, u64),
    /// `[e]`
    Unary(UnaryOp),
    /// `[e, e]`
    Binary(BinaryOp, NumType),
    /// `[condition, e, e]`: the first if the condition is not 0. Both are evaluated.
    Select,
    /// `[p]`
    Load(Scalar),
    /// `[p]`, with the size of an element.
    AddressOf(u32),
    New {
        ty: TypeNumber,
        size: u32,
    },
    /// `[length]`
    NewArray {
        ty: TypeNumber,
        element_size: u32,
    },
    /// `[e]`
    Boxed(NumType, TypeNumber),
    /// `[object]`
    Cast(CastMode, TypeNumber),
    Lazy(u32),

    /// `[address]`
    Field(u32),
    /// `[array, index]`
    Element,
    /// `[array, row, column]`
    Element2,
    /// `[address of a span, index]`
    SpanElement,
    /// `[address, length, index]`
    Indexed,
    Static(u32),

    /// `[e]`: sets the accumulator.
    ToAcc(NumType),
    /// `[slot, e]`: sets the slot and the accumulator.
    Keep(NumType),
    /// `[p, e]`. That of a reference marks its card.
    Store(Scalar),
    /// `[binary]`, whose left child is a place: replaces what is there with the result.
    Update,
    /// `[e]`: pushes onto the operand stack.
    Push(NumType),
    /// Moves the top of the operand stack by this many bytes.
    Adjust(i32),
    /// `[e]`: slips copies of a pointer beneath the top `bytes` of the operand stack.
    Bury {
        bytes: u32,
        copies: u32,
    },
    /// `[to, from]`, which marks cards if it needs to.
    Copy(Extent),
    /// `[p]`
    Zero(Extent),
    /// `[array, index, object]`
    StoreReference,
    /// `[address]`
    NullCheck,
    Guard(u32),
    Jump(Edge),
    /// `[e]`: jumps unless it is 0.
    Branch(Edge),
    /// `[e]`, with the length of the table that [`crate::Encoder::switch`] puts after it.
    Switch(u32),
    /// `[target, link]`
    Call,
    /// `[target, link]`, with the size of the arguments.
    TailCall(u32),
    /// `[link]`, with a number that the native can read.
    CallNative(NativeId, u32),
    /// `[e]`
    Return(NumType),
    /// `[p]`
    ReturnStruct(Extent),
    ReturnVoid,
    Unreachable,
    /// Hands control to a tracer, before the IL instruction with this index.
    Step(u32),
    Poll,
    /// Counts a dispatch of the instruction with this index.
    Count(u32),

    /// The targets of a call. All but the first have one child: the receiver, the delegate or the function pointer.
    Direct(FunctionId),
    Virtual(Selector),
    Delegate(Selector),
    Pointer(Selector),
    /// Where the callee's frame starts and where its result goes, and the size of that result.
    Link {
        base: S,
        result: S,
        result_size: u32,
    },
}

impl<S: Copy> Node<S> {
    /// What it is, without its operands.
    #[inline]
    pub fn symbol(&self) -> u16 {
        use symbol::*;
        match *self {
            Node::Slot(_) => SLOT,
            Node::Above(_) => ABOVE,
            Node::Acc => ACC,
            Node::Select => SELECT,
            Node::Update => UPDATE,
            Node::Pop => POP,
            Node::Const(ty, _) => CONST + ty as u16,
            Node::Unary(op) => UNARY + op as u16,
            Node::Binary(op, ty) => of_binary(op, ty),
            Node::Load(Scalar::Ref) => LOAD + Scalar::I64 as u16,
            Node::Load(scalar) => LOAD + scalar as u16,
            Node::AddressOf(_) => ADDRESS_OF,
            Node::New { .. } => NEW,
            Node::NewArray { .. } => NEW_ARRAY,
            Node::Boxed(ty, _) => BOXED + ty as u16,
            Node::Cast(mode, _) => CAST + mode as u16,
            Node::Lazy(_) => LAZY,
            Node::Field(_) => FIELD,
            Node::Element => ELEMENT,
            Node::Element2 => ELEMENT2,
            Node::SpanElement => SPAN_ELEMENT,
            Node::Indexed => INDEXED,
            Node::Static(_) => STATIC,
            Node::ToAcc(ty) => TO_ACC + ty as u16,
            Node::Keep(ty) => KEEP + ty as u16,
            // Signedness makes no difference to a store.
            Node::Store(Scalar::I8) => STORE + Scalar::U8 as u16,
            Node::Store(Scalar::I16) => STORE + Scalar::U16 as u16,
            Node::Store(scalar) => STORE + scalar as u16,
            Node::Push(ty) => PUSH + ty as u16,
            Node::Adjust(_) => ADJUST,
            Node::Bury { .. } => BURY,
            Node::Copy(extent) => COPY + of_extent(extent),
            Node::Zero(extent) => ZERO + of_extent(extent),
            Node::StoreReference => STORE_REFERENCE,
            Node::NullCheck => NULL_CHECK,
            Node::Guard(_) => GUARD,
            Node::Jump(_) => JUMP,
            Node::Branch(_) => BRANCH,
            Node::Switch(_) => SWITCH,
            Node::Call => CALL,
            Node::TailCall(_) => TAIL_CALL,
            Node::CallNative(..) => CALL_NATIVE,
            Node::Return(ty) => RETURN + ty as u16,
            Node::ReturnStruct(extent) => RETURN_STRUCT + of_extent(extent),
            Node::ReturnVoid => RETURN_VOID,
            Node::Unreachable => UNREACHABLE,
            Node::Step(_) => STEP,
            Node::Poll => POLL,
            Node::Count(_) => COUNT,
            Node::Direct(_) => DIRECT,
            Node::Virtual(_) => VIRTUAL,
            Node::Delegate(_) => DELEGATE,
            Node::Pointer(_) => POINTER,
            Node::Link { .. } => LINK,
        }
    }

    /// How many subtrees follow it.
    #[inline]
    pub fn children(&self) -> usize {
        use Node::*;
        match self {
            Select | Element2 | Indexed | StoreReference => 3,
            Binary(..) | Element | SpanElement | Keep(_) | Store(_) | Copy(_) | Call | TailCall(_) => 2,
            Unary(_)
            | Load(_)
            | AddressOf(_)
            | NewArray { .. }
            | Boxed(..)
            | Cast(..)
            | Field(_)
            | ToAcc(_)
            | Push(_) => 1,
            Bury { .. }
            | Zero(_)
            | NullCheck
            | Branch(_)
            | Switch(_)
            | CallNative(..)
            | Return(_)
            | ReturnStruct(_) => 1,
            Update | Virtual(_) | Delegate(_) | Pointer(_) => 1,
            _ => 0,
        }
    }

    /// Whether it can throw, call or pause. Such a node has a landmark of its own.
    #[inline]
    pub fn can_trap(&self) -> bool {
        use Node::*;
        match *self {
            Unary(op) => op.can_fail(),
            Binary(op, ty) => op.can_fail(ty),
            New { .. } | NewArray { .. } | Boxed(..) | Cast(..) | Lazy(_) | StoreReference | NullCheck | Guard(_) => {
                true
            }
            Field(_) | Element | Element2 | SpanElement | Indexed | Virtual(_) | Delegate(_) | Link { .. } => true,
            Step(_) | Poll => true,
            _ => false,
        }
    }

    /// Whether the instruction after its statement can run next.
    #[inline]
    pub fn falls_through(&self) -> bool {
        !matches!(self, Node::Jump(_) | Node::Return(_) | Node::ReturnStruct(_) | Node::ReturnVoid | Node::Unreachable)
    }

    /// The store of a scalar. A reference that needs no barrier is stored as any other word.
    #[inline]
    pub fn store(scalar: Scalar, barrier: Option<Barrier>) -> Self {
        Node::Store(if scalar == Scalar::Ref && barrier.is_none() { Scalar::I64 } else { scalar })
    }

    /// The nodes of a call up to the child of its target, if that has one; the link follows.
    pub fn call(target: Target, is_tail: bool, arguments_size: u32) -> (Self, Option<Self>) {
        let target = match target {
            Target::Native(native, data) => return (Node::CallNative(native, data), None),
            Target::Function(function) => Node::Direct(function),
            Target::Virtual(selector) => Node::Virtual(selector),
            Target::Delegate(selector) => Node::Delegate(selector),
            Target::Pointer(selector) => Node::Pointer(selector),
        };
        (if is_tail { Node::TailCall(arguments_size) } else { Node::Call }, Some(target))
    }

    /// The same node, with its slots at the offsets that `offset_of` gives.
    #[inline]
    pub fn placed(self, offset_of: impl Fn(S) -> FrameOffset) -> Node {
        use Node::*;
        match self {
            Slot(slot) => Slot(offset_of(slot)),
            Link { base, result, result_size } => {
                Link { base: offset_of(base), result: offset_of(result), result_size }
            }
            Above(a) => Above(a),
            Acc => Acc,
            Pop => Pop,
            Const(a, b) => Const(a, b),
            Unary(a) => Unary(a),
            Binary(a, b) => Binary(a, b),
            Select => Select,
            Load(a) => Load(a),
            AddressOf(a) => AddressOf(a),
            New { ty, size } => New { ty, size },
            NewArray { ty, element_size } => NewArray { ty, element_size },
            Boxed(a, b) => Boxed(a, b),
            Cast(a, b) => Cast(a, b),
            Lazy(a) => Lazy(a),
            Field(a) => Field(a),
            Element => Element,
            Element2 => Element2,
            SpanElement => SpanElement,
            Indexed => Indexed,
            Static(a) => Static(a),
            ToAcc(a) => ToAcc(a),
            Keep(a) => Keep(a),
            Store(a) => Store(a),
            Update => Update,
            Push(a) => Push(a),
            Adjust(a) => Adjust(a),
            Bury { bytes, copies } => Bury { bytes, copies },
            Copy(a) => Copy(a),
            Zero(a) => Zero(a),
            StoreReference => StoreReference,
            NullCheck => NullCheck,
            Guard(a) => Guard(a),
            Jump(a) => Jump(a),
            Branch(a) => Branch(a),
            Switch(a) => Switch(a),
            Call => Call,
            TailCall(a) => TailCall(a),
            CallNative(a, b) => CallNative(a, b),
            Return(a) => Return(a),
            ReturnStruct(a) => ReturnStruct(a),
            ReturnVoid => ReturnVoid,
            Unreachable => Unreachable,
            Step(a) => Step(a),
            Poll => Poll,
            Count(a) => Count(a),
            Direct(a) => Direct(a),
            Virtual(a) => Virtual(a),
            Delegate(a) => Delegate(a),
            Pointer(a) => Pointer(a),
        }
    }
}

/// A node, and the operation that it came from.
#[derive(Clone, Copy, Debug)]
pub struct Located<S = FrameOffset> {
    pub node: Node<S>,
    /// That operation's index in the code that the back end translates, as a [`cilvm_ir::Point`] has it.
    pub index: u32,
}
