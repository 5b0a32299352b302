//! Statements as lists of nodes in prefix order, and the names that their slots have until the frame is laid out.

use crate::instructions::INSTRUCTIONS;
use cilvm_ir::three_address::{Holder, Procedure, RecordId, Reg};
use smallvec::SmallVec;
use std::ops::Range;

pub type Node = cilvm_threaded::tree::Node<Location>;
pub type Located = cilvm_threaded::tree::Located<Location>;
pub type Tree = SmallVec<[Located; 5]>;

/// What a slot stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    Reg(Reg),
    Record(RecordId),
    /// An offset in the frame, within an area.
    Fixed(u32),
    /// An offset into the next callee's frame.
    Outgoing(u32),
}

impl From<Holder> for Location {
    fn from(holder: Holder) -> Location {
        match holder {
            Holder::Reg(reg) => Location::Reg(reg),
            Holder::Record(record) => Location::Record(record),
        }
    }
}

impl Location {
    /// The slot that a node reads or writes.
    #[inline]
    pub fn of(node: Node) -> Option<Location> {
        if let Node::Slot(location) | Node::Link { result: location, .. } = node { Some(location) } else { None }
    }

    #[inline]
    pub fn holder(self) -> Option<Holder> {
        match self {
            Location::Reg(reg) => Some(Holder::Reg(reg)),
            Location::Record(record) => Some(Holder::Record(record)),
            Location::Fixed(_) | Location::Outgoing(_) => None,
        }
    }

    /// The numbers of the registers that it covers.
    #[inline]
    pub fn span(self, procedure: &Procedure) -> Range<u32> {
        self.holder().map_or(0..0, |holder| procedure.span(holder))
    }
}

/// The position after the subtree that starts at `start`.
pub fn subtree_end(tree: &[Located], start: usize) -> usize {
    let mut end = start;
    let mut wanted = 1;
    while wanted > 0 {
        wanted += tree[end].node.children();
        wanted -= 1;
        end += 1;
    }
    end
}

/// Whether one instruction can do these parts, one after the other.
pub fn is_instruction(parts: &[&[Located]]) -> bool {
    INSTRUCTIONS.has(parts.iter().flat_map(|part| part.iter().map(|located| located.node.symbol())))
}

/// Swaps the operands of the binary operation at `index`, if it has a form that allows it and at most one can throw.
pub fn swap_operands(tree: &mut [Located], index: usize) -> bool {
    let Node::Binary(op, class) = tree[index].node else { return false };
    if index == 1 && matches!(tree[0].node, Node::Update) {
        return false;
    }
    let middle = subtree_end(tree, index + 1);
    let end = subtree_end(tree, index);
    let traps = |operand: &[Located]| operand.iter().any(|located| located.node.can_trap());
    let Some(swapped) = op.swapped().filter(|_| !traps(&tree[index + 1..middle]) || !traps(&tree[middle..end])) else {
        return false;
    };
    tree[index].node = Node::Binary(swapped, class);
    tree[index + 1..end].rotate_left(middle - index - 1);
    true
}

/// Whether the tree is an instruction, as it is or after swapping the operands of one operation. If so, it is left that way.
pub fn make_instruction(tree: &mut [Located]) -> bool {
    is_instruction(&[tree])
        || (0..tree.len())
            .any(|index| swap_operands(tree, index) && (is_instruction(&[tree]) || !swap_operands(tree, index)))
}
