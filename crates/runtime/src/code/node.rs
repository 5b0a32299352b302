//! What a back end asks for: statements as trees of nodes, listed in prefix order.
//!
//! A tree without its operands is a [`super::Shape`]. Each node has a type of the same name in [`crate::exec`], and the same
//! tree built from those types is the handler for that shape. A handler reads its operands in the order of the nodes.

use crate::ir::{CallSite, CastMode, Label, Selector, Site, Target};
use crate::ops::{BinaryOp, UnaryOp};
use crate::{Class, FunctionId, NativeFn};
use cilvm_loader::{Loader, Scalar, Storage, TypeId};

/// Children are shown in brackets: `e` is a value, `p` a place.
#[derive(Clone, Copy, Debug)]
pub enum Node {
    /// A value or a place, at this offset in the frame.
    Slot(u32),
    /// A value or a place, this far above the top of the operand stack.
    Above(u32),
    /// The accumulator of the class that the parent wants.
    Acc,
    /// Pops the operand stack.
    Pop,
    Const(Class, u64),
    /// `[e]`
    Unary(UnaryOp),
    /// `[e, e]`
    Binary(BinaryOp, Class),
    /// `[condition, e, e]`: the first if the condition is not 0. Both are evaluated.
    Select,
    /// `[p]`
    Load(Scalar),
    /// `[p]`, with the size of an element.
    AddressOf(u32),
    New {
        ty: TypeId,
        size: u32,
    },
    /// `[length]`
    NewArray {
        ty: TypeId,
        element_size: u32,
    },
    /// `[e]`
    Boxed(Class, TypeId),
    /// `[object]`
    Cast(CastMode, TypeId),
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
    ToAcc(Class),
    /// `[slot, e]`: sets the slot and the accumulator.
    Keep(Class),
    /// `[p, e]`
    Store(Scalar),
    /// `[binary]`, whose left child is a place: replaces what is there with the result.
    Update,
    /// `[e]`: pushes onto the operand stack.
    Push(Class),
    /// Moves the top of the operand stack by this many bytes.
    Adjust(i32),
    /// `[e]`: slips copies of a pointer beneath the top `bytes` of the operand stack.
    Bury {
        bytes: u32,
        copies: u32,
    },
    /// `[to, from]`
    Copy(Bytes),
    /// `[p]`
    Zero(Bytes),
    /// `[array, index, object]`
    StoreReference,
    /// `[address]`
    NullCheck,
    Guard(u32),
    Jump(Label),
    /// `[e]`: jumps unless it is 0.
    Branch(Label),
    /// `[e]`, with the number of `Jump` operands that [`super::Encoder::switch`] puts after it.
    Switch(u32),
    /// `[target, link]`
    Call,
    /// `[target, link]`, with the size of the arguments.
    TailCall(u32),
    /// `[link]`, with the size of the arguments.
    CallNative {
        native: NativeFn,
        data: u32,
        arguments: u32,
    },
    /// `[e]`
    Return(Class),
    /// `[p]`
    ReturnStruct(Bytes),
    ReturnVoid,
    Unreachable,
    Step(u32),
    Count(u32),

    /// The targets of a call. All but the first have one child: the receiver, the delegate or the function pointer.
    Direct(FunctionId),
    Virtual(Selector),
    Delegate(Selector),
    Pointer(Selector),
    /// Where the callee's frame starts and where its result goes, as offsets in the frame, and the size of that result.
    Link {
        base: u32,
        result: u32,
        result_size: u32,
    },
}

/// The size of a struct that is copied or zeroed. Small ones move in words no wider than their fields, so that a
/// load is served straight from the store that wrote it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bytes {
    pub size: u32,
    pub align: u32,
}

impl Bytes {
    pub const MAX_WORDS: u32 = 6;

    pub fn of(loader: &Loader, storage: Storage) -> Bytes {
        let align = if let Storage::Struct { ty, .. } = storage {
            loader.layout(ty).map_or(1, |layout| layout.align)
        } else {
            1
        };
        Bytes { size: storage.size(), align }
    }

    /// For a copy between whole variables, whose slots have room to spare.
    pub fn padded(self) -> Bytes {
        Bytes { size: self.size.next_multiple_of(4), ..self }
    }

    /// The width and number of its words, or zeros for a struct that is moved as a block.
    pub const fn words(self) -> (u32, u32) {
        let width =
            if self.size.is_multiple_of(8) && (self.align >= 8 || self.size > 4 * Self::MAX_WORDS) { 8 } else { 4 };
        if self.size.is_multiple_of(width) && self.size / width <= Self::MAX_WORDS {
            (width, self.size / width)
        } else {
            (0, 0)
        }
    }
}

/// Numbers the kinds of node. Those that vary by class, width or operation start a range.
pub mod symbol {
    macro_rules! symbols {
        ($start:expr;) => { pub const END: u16 = $start; };
        ($start:expr; $name:ident $(* $count:expr)?, $($rest:tt)*) => {
            pub const $name: u16 = $start;
            symbols!($name + 1 $(- 1 + $count as u16)?; $($rest)*);
        };
    }

    use crate::ops::{BinaryOp, UnaryOp};

    // The first eight have short codes in a shape.
    symbols! { 0;
        SLOT, ACC, FIELD, ELEMENT, CONST * 4, ABOVE, POP, SELECT, UPDATE, UNARY * UnaryOp::ALL.len(), BINARY * BinaryOp::ALL.len() * 4, LOAD * 8,
        ADDRESS_OF, NEW, NEW_ARRAY, BOXED * 4, CAST * 4, LAZY, ELEMENT2, SPAN_ELEMENT, INDEXED, STATIC,
        TO_ACC * 4, KEEP * 4, STORE * 8, PUSH * 4, ADJUST, BURY, COPY * 16, ZERO * 16, STORE_REFERENCE, NULL_CHECK, GUARD,
        JUMP, BRANCH, SWITCH, CALL, TAIL_CALL, CALL_NATIVE, RETURN * 4, RETURN_STRUCT * 16, RETURN_VOID, UNREACHABLE, STEP,
        COUNT, DIRECT, VIRTUAL, DELEGATE, POINTER, LINK,
    }

    pub const fn of_words(width: u32, count: u32) -> u16 {
        (width & 8 | count) as u16
    }

    pub const fn of_binary(op: BinaryOp, class: crate::Class) -> u16 {
        BINARY + op as u16 * 4 + class as u16
    }
}

impl Node {
    #[inline]
    pub fn symbol(&self) -> u16 {
        use symbol::*;
        let words = |bytes: Bytes| of_words(bytes.words().0, bytes.words().1);
        match *self {
            Node::Slot(_) => SLOT,
            Node::Above(_) => ABOVE,
            Node::Acc => ACC,
            Node::Select => SELECT,
            Node::Update => UPDATE,
            Node::Pop => POP,
            Node::Const(class, _) => CONST + class as u16,
            Node::Unary(op) => UNARY + op as u16,
            Node::Binary(op, class) => of_binary(op, class),
            Node::Load(Scalar::Ref) => LOAD + Scalar::I64 as u16,
            Node::Load(scalar) => LOAD + scalar as u16,
            Node::AddressOf(_) => ADDRESS_OF,
            Node::New { .. } => NEW,
            Node::NewArray { .. } => NEW_ARRAY,
            Node::Boxed(class, _) => BOXED + class as u16,
            Node::Cast(mode, _) => CAST + mode as u16,
            Node::Lazy(_) => LAZY,
            Node::Field(_) => FIELD,
            Node::Element => ELEMENT,
            Node::Element2 => ELEMENT2,
            Node::SpanElement => SPAN_ELEMENT,
            Node::Indexed => INDEXED,
            Node::Static(_) => STATIC,
            Node::ToAcc(class) => TO_ACC + class as u16,
            Node::Keep(class) => KEEP + class as u16,
            // Signedness and references make no difference to a store.
            Node::Store(Scalar::I8) => STORE + Scalar::U8 as u16,
            Node::Store(Scalar::I16) => STORE + Scalar::U16 as u16,
            Node::Store(Scalar::Ref) => STORE + Scalar::I64 as u16,
            Node::Store(scalar) => STORE + scalar as u16,
            Node::Push(class) => PUSH + class as u16,
            Node::Adjust(_) => ADJUST,
            Node::Bury { .. } => BURY,
            Node::Copy(bytes) => COPY + words(bytes),
            Node::Zero(bytes) => ZERO + words(bytes),
            Node::StoreReference => STORE_REFERENCE,
            Node::NullCheck => NULL_CHECK,
            Node::Guard(_) => GUARD,
            Node::Jump(_) => JUMP,
            Node::Branch(_) => BRANCH,
            Node::Switch(_) => SWITCH,
            Node::Call => CALL,
            Node::TailCall(_) => TAIL_CALL,
            Node::CallNative { .. } => CALL_NATIVE,
            Node::Return(class) => RETURN + class as u16,
            Node::ReturnStruct(bytes) => RETURN_STRUCT + words(bytes),
            Node::ReturnVoid => RETURN_VOID,
            Node::Unreachable => UNREACHABLE,
            Node::Step(_) => STEP,
            Node::Count(_) => COUNT,
            Node::Direct(_) => DIRECT,
            Node::Virtual(_) => VIRTUAL,
            Node::Delegate(_) => DELEGATE,
            Node::Pointer(_) => POINTER,
            Node::Link { .. } => LINK,
        }
    }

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
            | CallNative { .. }
            | Return(_)
            | ReturnStruct(_) => 1,
            Update | Virtual(_) | Delegate(_) | Pointer(_) => 1,
            _ => 0,
        }
    }

    /// Whether it can throw or call. Such a node has an entry of its own in the table of sites.
    #[inline]
    pub fn can_trap(&self) -> bool {
        use Node::*;
        match *self {
            Unary(op) => op.can_fail(),
            Binary(op, class) => op.can_fail(class),
            New { .. } | NewArray { .. } | Boxed(..) | Cast(..) | Lazy(_) | StoreReference | NullCheck | Guard(_) => {
                true
            }
            Field(_) | Element | Element2 | SpanElement | Indexed | Virtual(_) | Delegate(_) | Link { .. } => true,
            _ => false,
        }
    }

    /// Whether the instruction after its statement can run next.
    #[inline]
    pub fn falls_through(&self) -> bool {
        !matches!(self, Node::Jump(_) | Node::Return(_) | Node::ReturnStruct(_) | Node::ReturnVoid | Node::Unreachable)
    }

    /// The nodes of a call up to the child of its target, if that has one; the link follows.
    pub fn call(call: &CallSite) -> (Node, Option<Node>) {
        let arguments = call.arguments_size();
        let target = match call.target {
            Target::Native(native, data) => return (Node::CallNative { native, data, arguments }, None),
            Target::Function(function) => Node::Direct(function),
            Target::Virtual(selector) => Node::Virtual(selector),
            Target::Delegate(selector) => Node::Delegate(selector),
            Target::Pointer(selector) => Node::Pointer(selector),
        };
        (if call.is_tail { Node::TailCall(arguments) } else { Node::Call }, Some(target))
    }

    /// The place that a lowered access becomes.
    pub fn place(access: crate::ir::Access) -> Node {
        use crate::ir::Access;
        match access {
            Access::Field(offset) => Node::Field(offset),
            Access::Length => Node::Field(crate::LENGTH_OFFSET),
            Access::Element => Node::Element,
            Access::Element2 => Node::Element2,
            Access::Span => Node::SpanElement,
            Access::Static(offset) => Node::Static(offset),
        }
    }
}

/// A node, and the IL that it came from.
#[derive(Clone, Copy, Debug)]
pub struct Located {
    pub node: Node,
    pub site: Site,
}
