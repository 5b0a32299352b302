//! Instruction selection. Trees start with one operation each, and grow by taking in one that comes before them.
//!
//! Nothing is moved across a safepoint, so at each of those every register that the canonical code has live is in its slot.

use crate::sequence::{Candidate, Entry};
use crate::tree::{Located, Location, Node, Tree, is_instruction, make_instruction, subtree_end, swap_operands};
use cilvm_ir::fuel::MAX_SMALL_STRUCT;
use cilvm_ir::ops::{BinaryOp, UnaryOp};
use cilvm_ir::three_address::{Analysis, Procedure};

/// How far back a move looks for the tree that computed its source.
const MAX_DISTANCE: usize = 16;
/// How far back a tree looks for an operand to take in.
const MAX_SUNK: usize = 4;

struct Fuser<'a> {
    procedure: &'a Procedure,
    analysis: &'a Analysis,
    /// The positions of the candidates that come straight before the one at hand, back to the last safepoint.
    recent: Vec<usize>,
}

/// Entries keep their positions, so liveness stays true of the blocks.
pub fn run(procedure: &Procedure, analysis: &Analysis, entries: &mut [Entry]) {
    let mut fuser = Fuser { procedure, analysis, recent: Vec::new() };
    for position in 0..entries.len() {
        let (before, [current, ..]) = entries.split_at_mut(position) else { break };
        let ends_block = matches!(current, Entry::Label(_)) || !current.edges().is_empty();
        if let Some(candidate) = current.candidate_mut() {
            if candidate.is_safepoint {
                fuser.recent.clear();
            } else if fuser.write_in_place(before, candidate) {
                *current = Entry::Nothing;
                continue;
            }
            while fuser.absorb_any(before, candidate) {}
            fuser.recent.push(position);
        }
        if ends_block {
            fuser.recent.clear();
        }
    }
}

impl Fuser<'_> {
    fn overlap(&self, a: Location, b: Location) -> bool {
        let a = a.span(self.procedure);
        let b = b.span(self.procedure);
        a.start < b.end && b.start < a.end
    }

    /// Whether a write to a location could be seen by a handler, or through a pointer.
    fn is_observable(&self, location: Location) -> bool {
        matches!(location, Location::Fixed(_))
            || location.span(self.procedure).any(|reg| self.analysis.liveness.is_pinned(reg))
    }

    /// Whether it is a record whose every move must be made.
    fn is_large(&self, location: Location) -> bool {
        matches!(location, Location::Record(record) if self.procedure[record].extent.size > MAX_SMALL_STRUCT)
    }

    /// For a move: has the candidate that computed its source write the destination instead.
    fn write_in_place(&self, entries: &mut [Entry], moving: &Candidate) -> bool {
        let Some((from, to)) = moving.moved().map(Location::from).zip(moving.destination()) else { return false };
        if self.is_large(from) {
            return false;
        }
        let reach = if self.is_observable(to) { 1 } else { MAX_DISTANCE };
        for &position in self.recent.iter().rev().take(reach) {
            let Some(earlier) = entries[position].candidate_mut() else { break };
            let written = earlier.destination();
            if written == Some(from) {
                // A call may write a whole slot, more than a field has. So may a padded copy, more than was to be moved.
                let fits = moving.fills_slot || matches!(earlier.root(), Node::Keep(_));
                if earlier.uses != 1 || !fits {
                    break;
                }
                earlier.set_destination(to);
                earlier.uses = moving.uses;
                earlier.fills_slot = moving.fills_slot;
                return true;
            }
            let disturbs = written.is_some_and(|written| self.overlap(written, to) || self.overlap(written, from));
            if disturbs || earlier.sources().any(|(_, read)| self.overlap(read, to)) {
                break;
            }
        }
        false
    }

    /// Whether `earlier` can be moved down past `between`.
    fn may_pass(&self, earlier: &Candidate, between: &Candidate) -> bool {
        let (Node::Keep(_), Some(written @ (Location::Reg(_) | Location::Outgoing(_)))) =
            (between.root(), between.destination())
        else {
            return false;
        };
        let mut touched = earlier.sources().map(|(_, read)| read).chain(earlier.destination());
        let changes_order = earlier.may_throw && (between.may_throw || self.is_observable(written));
        !changes_order && !touched.any(|location| self.overlap(location, written))
    }

    /// Takes in the latest of the recent candidates that can be moved down to `candidate` and merged with it.
    fn absorb_any(&mut self, entries: &mut [Entry], candidate: &mut Candidate) -> bool {
        for at in (self.recent.len().saturating_sub(MAX_SUNK)..self.recent.len()).rev() {
            let Some(earlier) = entries[self.recent[at]].candidate().filter(|earlier| !earlier.is_safepoint) else {
                break;
            };
            let result = earlier.destination().filter(|&result| earlier.uses <= 2 && !self.is_large(result));
            let is_operand = result.is_some_and(|result| candidate.sources().any(|(_, read)| read == result));
            let mut between = self.recent[at + 1..].iter().filter_map(|&position| entries[position].candidate());
            if is_operand && between.all(|between| self.may_pass(earlier, between)) && absorb(candidate, earlier) {
                entries[self.recent.remove(at)] = Entry::Nothing;
                return true;
            }
        }
        false
    }
}

/// Moves the work of `previous` into the one place in `candidate` that reads its result, if that makes an instruction.
fn absorb(candidate: &mut Candidate, previous: &Candidate) -> bool {
    let (Node::Keep(_) | Node::Copy(_), Some(result @ (Location::Reg(_) | Location::Record(_)))) =
        (previous.root(), previous.destination())
    else {
        return false;
    };
    if previous.uses != 1 + u8::from(candidate.read_twice == Some(result)) {
        return false;
    }
    let Some((mut leaf, _)) = candidate.sources().find(|&(_, source)| source == result) else { return false };
    let mut swapped = Tree::new();
    let work = &previous.tree[2..];
    if previous.may_throw && traps_before(&candidate.tree, leaf) {
        // As the left operand it would still be the first to throw.
        swapped.extend_from_slice(&candidate.tree);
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
    let tree = if swapped.is_empty() { &candidate.tree } else { &swapped };
    let mut merged = Tree::new();
    [&tree[..leaf], work, &tree[leaf + 1..]].iter().for_each(|part| merged.extend_from_slice(part));
    if let (Node::Copy(exact), Node::Copy(extent) | Node::ReturnStruct(extent)) = (previous.root(), &mut merged[0].node)
    {
        extent.size = extent.size.min(exact.size);
    }
    simplify(&mut merged, leaf);
    let is_update = make_update(&mut merged);
    if !is_update && !make_instruction(&mut merged) {
        return false;
    }
    let through_pointer = is_update && matches!(merged[2].node, Node::Field(_));
    candidate.read_twice = through_pointer
        .then(|| Location::of(merged[3].node))
        .flatten()
        .or(candidate.read_twice.filter(|&twice| twice != result));
    candidate.tree = merged;
    candidate.may_throw |= previous.may_throw;
    true
}

/// Turns `place = place op value` into an update, if that is an instruction.
fn make_update(tree: &mut Tree) -> bool {
    let Node::Store(stored) = tree[0].node else { return false };
    let operation = subtree_end(tree, 1);
    let is_same = |(a, b): (&Located, &Located)| match (a.node, b.node) {
        (Node::Slot(a), Node::Slot(b)) => a == b,
        (Node::Field(a), Node::Field(b)) | (Node::Static(a), Node::Static(b)) => a == b,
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
        (Node::Binary(test @ (BinaryOp::Eq | BinaryOp::Ne), _), Node::Binary(inner, ty))
            if is_zero_next && let Some(opposite) = inner.negated(ty) =>
        {
            tree[index].node = Node::Binary(if test == BinaryOp::Eq { opposite } else { inner }, ty);
            tree.remove(end);
            tree.remove(index - 1);
        }
        (Node::Unary(UnaryOp::ToU8), Node::Binary(inner, _)) if inner.is_comparison() => _ = tree.remove(index - 1),
        (Node::Field(0), Node::AddressOf(size)) => {
            let accessed = match (tree[index - 2].node, tree[0].node) {
                (Node::Load(scalar) | Node::Store(scalar), _) => scalar.size(),
                (Node::AddressOf(size), _) => size,
                (Node::Binary(_, ty), Node::Update) => ty.scalar().size(),
                (_, Node::Copy(extent)) => extent.size,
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
