//! Statements as lists of nodes in prefix order.

use crate::instructions::INSTRUCTIONS;
use cilvm_runtime::code::{Located, Node};
use smallvec::SmallVec;

pub type Tree = SmallVec<[Located; 5]>;

/// The position after the subtree that starts at `start`.
pub fn subtree_end(tree: &[Located], start: usize) -> usize {
    let (mut end, mut wanted) = (start, 1);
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
    let (middle, end) = (subtree_end(tree, index + 1), subtree_end(tree, index));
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
