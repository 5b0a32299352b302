//! Instruction selection. Statements start with one operation each, and grow by taking in the statement before them.

use crate::function::{Function, Instruction, Location, Register, Statement, covered};
use crate::tree::{Tree, is_instruction, make_instruction, subtree_end};
use cilvm_runtime::Kind;
use cilvm_runtime::code::{Located, Node};
use cilvm_runtime::ops::{BinaryOp, UnaryOp};

/// How far back a move looks for the statement that computed its source.
const MAX_DISTANCE: usize = 16;

/// Puts in registers the constants that no instruction takes as immediates.
pub fn place_constants(function: &mut Function) {
    let mut insertions = Vec::new();
    for position in 0..function.code.len() {
        let is_constant = |located: &Located| matches!(located.node, Node::Const(..));
        while let Some(Statement { tree, .. }) = function.code[position].statement_mut()
            && tree.iter().any(is_constant)
            && !make_instruction(tree)
        {
            let constants = || (0..tree.len()).filter(|&index| is_constant(&tree[index]));
            let helps = |&index: &usize| {
                is_instruction(&[&tree[..index], &[Located { node: Node::Slot(0), ..tree[index] }], &tree[index + 1..]])
            };
            let Some(index) = constants().find(helps).or(constants().next()) else { break };
            let constant @ Located { node: Node::Const(class, _), site } = tree[index] else { break };
            let slot = Location::Reg(function.registers.len() as u32).node();
            tree[index].node = slot;
            function.new_group(Kind::Scalar(class), [0].into_iter());
            let load = [Located { node: Node::Keep(class), site }, Located { node: slot, site }, constant];
            insertions.push((position, Instruction::Do(Statement::new(load.into_iter().collect()))));
        }
    }
    function.insert(insertions);
}

/// Statements keep their positions, so liveness stays true of the blocks.
pub fn run(function: &mut Function) {
    // The positions of the statements of the current block.
    let mut block = Vec::new();
    for position in 0..function.code.len() {
        let (before, [current, ..]) = function.code.split_at_mut(position) else { break };
        let ends_block = matches!(current, Instruction::Label(_)) || !current.targets().is_empty();
        if let Some(statement) = current.statement_mut() {
            if write_in_place(&function.registers, before, &block, statement) {
                *current = Instruction::Nothing;
                continue;
            }
            while let Some(previous) =
                block.pop_if(|&mut last| before[last].statement().is_some_and(|previous| absorb(statement, previous)))
            {
                before[previous] = Instruction::Nothing;
            }
            block.push(position);
        }
        if ends_block {
            block.clear();
        }
    }
}

/// For a move: has the statement that computed its source write the destination instead.
fn write_in_place(registers: &[Register], code: &mut [Instruction], block: &[usize], moving: &Statement) -> bool {
    let (Some(from @ (Location::Reg(_) | Location::Whole(_))), Some(to)) = (moving.moved(), moving.destination())
    else {
        return false;
    };
    let overlap = |a: Location, b: Location| {
        let (a, b) = (covered(registers, a), covered(registers, b));
        a.start < b.end && b.start < a.end
    };
    let is_observable =
        matches!(to, Location::Memory(_)) || covered(registers, to).any(|reg| registers[reg as usize].is_pinned);
    for (distance, &position) in block.iter().rev().take(MAX_DISTANCE).enumerate() {
        let Some(earlier) = code[position].statement_mut() else { break };
        let written = earlier.destination();
        if written == Some(from) {
            // A call may write a whole slot, more than a field has. So may a padded copy, more than was to be moved.
            let is_whole_slot = match to {
                Location::Reg(reg) => registers[reg as usize].count == 1,
                Location::Memory(_) => false,
                _ => true,
            };
            let fits = is_whole_slot || matches!(earlier.root(), Node::Keep(_));
            let Some(index) =
                earlier.destination_index().filter(|_| earlier.uses == 1 && fits && (distance == 0 || !is_observable))
            else {
                break;
            };
            to.assign_to(&mut earlier.tree[index].node);
            earlier.uses = moving.uses;
            return true;
        }
        let disturbs = written.is_some_and(|written| overlap(written, to) || overlap(written, from))
            || earlier.sources().any(|(_, read)| overlap(read, to));
        if disturbs || earlier.is_call() && matches!(to, Location::Outgoing(_)) {
            break;
        }
    }
    false
}

/// Moves the work of `previous` into the one place in `statement` that reads its result, if that makes an instruction.
fn absorb(statement: &mut Statement, previous: &Statement) -> bool {
    let (Node::Keep(_) | Node::Copy(_), Some(result @ (Location::Reg(_) | Location::Whole(_))), 1) =
        (previous.root(), previous.destination(), previous.uses)
    else {
        return false;
    };
    let Some((leaf, _)) = statement.sources().find(|&(_, source)| source == result) else { return false };
    let (tree, work) = (&statement.tree, &previous.tree[2..]);
    if previous.may_trap && traps_before(tree, leaf) {
        return false;
    }
    let mut merged = Tree::new();
    [&tree[..leaf], work, &tree[leaf + 1..]].iter().for_each(|part| merged.extend_from_slice(part));
    if let (Node::Copy(exact), Node::Copy(bytes) | Node::ReturnStruct(bytes)) = (previous.root(), &mut merged[0].node) {
        bytes.size = bytes.size.min(exact.size);
    }
    simplify(&mut merged, leaf);
    if !make_instruction(&mut merged) {
        return false;
    }
    statement.tree = merged;
    statement.may_trap |= previous.may_trap;
    true
}

/// Whether something can throw before the leaf at `index` is evaluated. The place that is stored to is checked last.
fn traps_before(tree: &[Located], index: usize) -> bool {
    let first = if matches!(tree[0].node, Node::Store(_) | Node::Copy(_)) { 2 } else { 1 };
    (first..index).any(|start| tree[start].node.can_trap() && subtree_end(tree, start) <= index)
}

/// Removes what the subtree that has been put at `index` makes needless in its parent.
fn simplify(tree: &mut Tree, index: usize) {
    let end = subtree_end(tree, index);
    let is_zero_next = matches!(tree.get(end), Some(Located { node: Node::Const(_, 0), .. }));
    match (tree[index - 1].node, tree[index].node) {
        (Node::Binary(test @ (BinaryOp::Eq | BinaryOp::Ne), _), Node::Binary(inner, class))
            if is_zero_next && let Some(opposite) = inner.negated(class) =>
        {
            tree[index].node = Node::Binary(if test == BinaryOp::Eq { opposite } else { inner }, class);
            tree.remove(end);
            tree.remove(index - 1);
        }
        (Node::Unary(UnaryOp::ToU8), Node::Binary(inner, _)) if inner.is_comparison() => _ = tree.remove(index - 1),
        (Node::Field(0), Node::AddressOf(size)) => {
            let accessed = match (tree[index - 2].node, tree[0].node) {
                (Node::Load(scalar) | Node::Store(scalar), _) => scalar.size(),
                (Node::AddressOf(size), _) => size,
                (_, Node::Copy(bytes)) => bytes.size,
                _ => return,
            };
            // As the place of a store it would be checked after the value, which must then be unable to throw.
            let keeps_order = index != 2 || !tree[end..].iter().any(|located| located.node.can_trap());
            if accessed == size && keeps_order && !matches!(tree[index + 1].node, Node::Slot(_)) {
                tree.drain(index - 1..=index);
            }
        }
        _ => {}
    }
}
