//! Instruction selection. Statements start with one operation each, and grow by taking in the statement before them.

use crate::function::{Function, Instruction, Location, Register, Statement, covered};
use crate::tree::{Tree, is_instruction, make_instruction, subtree_end, swap_operands};
use cilvm_runtime::Kind;
use cilvm_runtime::code::{Located, Node};
use cilvm_runtime::ops::{BinaryOp, UnaryOp};

/// How far back a move looks for the statement that computed its source.
const MAX_DISTANCE: usize = 16;
/// How far back a statement looks for an operand to take in.
const MAX_SUNK: usize = 4;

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
            while absorb_any(&function.registers, before, &mut block, statement) {}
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
    let overlap = |a, b| overlap(registers, a, b);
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

/// Takes in the latest statement of the block that can be moved down to `statement` and merged with it.
fn absorb_any(
    registers: &[Register],
    code: &mut [Instruction],
    block: &mut Vec<usize>,
    statement: &mut Statement,
) -> bool {
    for index in (block.len().saturating_sub(MAX_SUNK)..block.len()).rev() {
        let Some(earlier) = code[block[index]].statement() else { break };
        let lets_pass = |between: &Statement| {
            let written =
                between.destination().filter(|written| matches!(written, Location::Reg(_) | Location::Outgoing(_)));
            let is_observable = |written| covered(registers, written).any(|reg| registers[reg as usize].is_pinned);
            let changes_operand = |written| earlier.sources().any(|(_, read)| overlap(registers, read, written));
            matches!(between.root(), Node::Keep(_))
                && written.is_some_and(|written| {
                    !(changes_operand(written) || earlier.may_trap && (between.may_trap || is_observable(written)))
                })
        };
        let is_operand = earlier.uses <= 2 && statement.sources().any(|(_, read)| Some(read) == earlier.destination());
        let is_latest = |between: &Statement| {
            !between.destination().zip(earlier.destination()).is_some_and(|(a, b)| overlap(registers, a, b))
        };
        let mut between = block[index + 1..].iter().filter_map(|&position| code[position].statement());
        if is_operand && between.all(|between| lets_pass(between) && is_latest(between)) && absorb(statement, earlier) {
            code[block.remove(index)] = Instruction::Nothing;
            return true;
        }
    }
    false
}

fn overlap(registers: &[Register], a: Location, b: Location) -> bool {
    let (a, b) = (covered(registers, a), covered(registers, b));
    a.start < b.end && b.start < a.end
}

/// Moves the work of `previous` into the one place in `statement` that reads its result, if that makes an instruction.
fn absorb(statement: &mut Statement, previous: &Statement) -> bool {
    let (Node::Keep(_) | Node::Copy(_), Some(result @ (Location::Reg(_) | Location::Whole(_)))) =
        (previous.root(), previous.destination())
    else {
        return false;
    };
    if previous.uses != 1 + u8::from(statement.read_twice == Some(result)) {
        return false;
    }
    let Some((mut leaf, _)) = statement.sources().find(|&(_, source)| source == result) else { return false };
    let (mut swapped, work) = (Tree::new(), &previous.tree[2..]);
    if previous.may_trap && traps_before(&statement.tree, leaf) {
        // As the left operand it would still be the first to throw.
        swapped.extend_from_slice(&statement.tree);
        let is_parent = |&index: &usize| {
            swapped[index].node.children() == 2
                && subtree_end(&swapped, index + 1) == leaf
                && subtree_end(&swapped, index) == leaf + 1
        };
        match (1..leaf).find(is_parent) {
            Some(parent) if swap_operands(&mut swapped, parent) && !traps_before(&swapped, parent + 1) => {
                leaf = parent + 1
            }
            _ => return false,
        }
    }
    let tree = if swapped.is_empty() { &statement.tree } else { &swapped };
    let mut merged = Tree::new();
    [&tree[..leaf], work, &tree[leaf + 1..]].iter().for_each(|part| merged.extend_from_slice(part));
    if let (Node::Copy(exact), Node::Copy(bytes) | Node::ReturnStruct(bytes)) = (previous.root(), &mut merged[0].node) {
        bytes.size = bytes.size.min(exact.size);
    }
    simplify(&mut merged, leaf);
    let is_update = make_update(&mut merged);
    if !is_update && !make_instruction(&mut merged) {
        return false;
    }
    let through_pointer = is_update && matches!(merged[2].node, Node::Field(_));
    statement.read_twice = through_pointer
        .then(|| Location::of(merged[3].node))
        .flatten()
        .or(statement.read_twice.filter(|&twice| twice != result));
    statement.tree = merged;
    statement.may_trap |= previous.may_trap;
    true
}

/// Turns `place = place op value` into an update, if that is an instruction.
fn make_update(tree: &mut Tree) -> bool {
    let Node::Store(stored) = tree[0].node else { return false };
    let operation = subtree_end(tree, 1);
    let is_same = |(a, b): (&Located, &Located)| match (a.node, b.node) {
        (Node::Slot(a), Node::Slot(b)) | (Node::Field(a), Node::Field(b)) | (Node::Static(a), Node::Static(b)) => {
            a == b
        }
        (Node::Element, Node::Element) => true,
        _ => false,
    };
    let loads_place = |tree: &Tree| {
        matches!(tree[operation + 1].node, Node::Load(loaded) if loaded == stored)
            && tree[1..operation].iter().zip(&tree[operation + 2..]).all(is_same)
    };
    if !matches!(tree[operation].node, Node::Binary(..))
        || stored.size() < 4
        || !(loads_place(tree) || swap_operands(tree, operation) && loads_place(tree))
    {
        return false;
    }
    let update: Tree = [Located { node: Node::Update, ..tree[0] }, tree[operation]]
        .iter()
        .chain(&tree[operation + 2..])
        .copied()
        .collect();
    is_instruction(&[&update]).then(|| *tree = update).is_some()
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
                (Node::Binary(_, class), Node::Update) => class.scalar().size(),
                (_, Node::Copy(bytes)) => bytes.size,
                _ => return,
            };
            // As the place of a store it would be checked after the value, which must then be unable to throw.
            let keeps_order = index != 2
                || matches!(tree[0].node, Node::Update)
                || !tree[end..].iter().any(|located| located.node.can_trap());
            if accessed == size && keeps_order && !matches!(tree[index + 1].node, Node::Slot(_)) {
                tree.drain(index - 1..=index);
            }
        }
        _ => {}
    }
}
