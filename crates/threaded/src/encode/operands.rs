//! Writes and checks the operands of one instruction, in the order in which its handler reads them.

use super::{Encoder, Fixup};
use crate::handlers::HAS_REFERENCES;
use crate::tree::{Edge, FrameOffset, Located, Node};
use cilvm_ir::{BOX_SIZE, MAX_FIELD_OFFSET, MIN_FRAME, NumType, SLOT};
use cilvm_runtime::context::{Link, NativeOperands};

impl Encoder<'_> {
    pub(super) fn write_operands(&mut self, nodes: &[Located], table: Option<&[Edge]>) {
        // The most that the instruction has so far said it accesses at one place.
        let mut width = SLOT;
        let mut table_length = None;
        for &Located { node, .. } in nodes {
            match node {
                Node::Copy(extent) | Node::Zero(extent) | Node::ReturnStruct(extent) => width = width.max(extent.size),
                Node::TailCall(arguments_size) => width = width.max(arguments_size),
                Node::Switch(length) => table_length = Some(length as usize),
                _ => {}
            }
            self.write_operands_of(node, width.into());
            self.check(node);
        }
        if table_length != table.map(<[_]>::len) {
            self.refuse("a switch and its table do not match");
        }
        table.unwrap_or_default().iter().for_each(|&edge| self.write_edge(edge));
    }

    fn write_operands_of(&mut self, node: Node, width: i64) {
        match node {
            Node::Slot(FrameOffset(offset)) => {
                self.buffer.push(offset);
                self.reach(i64::from(offset) + width);
            }
            Node::Above(offset) => {
                self.buffer.push(offset);
                self.move_top(0);
                self.reach(self.top + i64::from(offset) + width);
            }
            Node::Pop => self.move_top(-i64::from(SLOT)),
            Node::Push(_) => self.move_top(SLOT.into()),
            Node::Adjust(bytes) => {
                self.buffer.push(bytes);
                self.move_top(bytes.into());
            }
            Node::Bury { bytes, copies } => {
                let copies = copies.clamp(1, 2);
                self.buffer.push([bytes, copies]);
                // A child that pops does so first, and needs a slot of its own beneath.
                let moved = i64::from(bytes) + i64::from(SLOT);
                self.move_top(-moved);
                self.move_top(moved + i64::from(copies * SLOT));
            }
            Node::Const(NumType::I32 | NumType::F32, bits) => self.buffer.push(bits as u32),
            Node::Const(_, bits) => self.buffer.push(bits),
            Node::Copy(extent) if extent.has_references => self.buffer.push(extent.size | HAS_REFERENCES),
            Node::Copy(extent) | Node::Zero(extent) | Node::ReturnStruct(extent) => self.buffer.push(extent.size),
            Node::AddressOf(number)
            | Node::Field(number)
            | Node::Static(number)
            | Node::Lazy(number)
            | Node::Guard(number)
            | Node::Switch(number)
            | Node::Step(number)
            | Node::Count(number)
            | Node::TailCall(number) => self.buffer.push(number),
            Node::New { ty, size } => self.buffer.push([ty.0, size]),
            Node::NewArray { ty, element_size } => self.buffer.push([ty.0, element_size]),
            Node::Boxed(_, ty) | Node::Cast(_, ty) => self.buffer.push(ty.0),
            Node::Jump(edge) | Node::Branch(edge) => self.write_edge(edge),
            Node::CallNative(native, data) => self.buffer.push(NativeOperands { native, data }),
            Node::Direct(function) => self.buffer.push(std::ptr::from_ref(self.program.function(function))),
            Node::Virtual(selector) | Node::Delegate(selector) | Node::Pointer(selector) => {
                self.buffer.push(selector.0)
            }
            Node::Link { base: FrameOffset(base), result: FrameOffset(result), result_size } => {
                self.buffer.push(Link { base, result });
                self.top = base.into();
                self.reach(self.top + width);
                self.reach(i64::from(result) + i64::from(result_size.max(SLOT)));
            }
            _ => {}
        }
    }

    fn check(&mut self, node: Node) {
        let statics_capacity = self.program.linkage().statics_limit();
        match node {
            Node::Field(offset) if offset >= MAX_FIELD_OFFSET => self.refuse("a field is too far into its object"),
            Node::Static(offset) | Node::Lazy(offset) | Node::Guard(offset) if offset >= statics_capacity => {
                self.refuse("a static lies outside the statics");
            }
            Node::New { size, .. } if size < BOX_SIZE || !size.is_multiple_of(SLOT) => {
                self.refuse("no object has this size")
            }
            Node::Link { base, .. } if base.0 < MIN_FRAME => self.refuse("a callee's frame starts too low"),
            Node::ReturnStruct(extent) if extent.size > self.result_size().max(SLOT) => {
                self.refuse("a result is larger than its signature says");
            }
            _ => {}
        }
    }

    fn write_edge(&mut self, edge: Edge) {
        self.fixups.push(Fixup { at: self.buffer.len(), edge, top: self.top });
        self.buffer.push(crate::handlers::JumpOperands::unlinked(edge.fee));
    }

    fn move_top(&mut self, bytes: i64) {
        self.top += bytes;
        self.reach(self.top + i64::from(SLOT));
        if self.top < 0 || !self.set.has_stack() {
            self.refuse("the operand stack drops below its frame");
        }
    }

    /// Makes the frame at least this large.
    pub(super) fn reach(&mut self, end: i64) {
        self.frame_size = self.frame_size.max(end);
    }
}
