//! Replaces a jump to a few assignments and a branch or return with a copy of them.
//!
//! That puts a loop's test at its bottom, next to its step, with a copy of it at the entry. It also lets a flag that is
//! set and then tested, as in an inlined predicate or a debug build, be folded on each path.

use crate::loops::{Insertion, lay_out};
use cilvm_ir::three_address::{Action, BasicBlock, BlockId, Procedure, Terminator};

/// The most statements that are copied over one jump.
const MAX_COPIED: usize = 5;
/// The most blocks that they may be spread over.
const MAX_SPANNED: usize = 4;
/// The most targets of a switch that is copied.
const MAX_CASES: usize = 3;

/// Gives whether it copied anything.
pub fn copy_short_blocks(procedure: &mut Procedure) -> bool {
    separate_loop_entries(procedure);
    // The copies are all made before any is used, so that none grows by another.
    let mut copies = Vec::new();
    for id in procedure.block_ids() {
        if let Terminator::Jump(target) = procedure[id].terminator
            && target != id.next()
            && let Some(end) = end_of_short_path(procedure, target)
        {
            let path = &procedure.blocks[target.index()..=end.index()];
            let statements = path.iter().flat_map(|block| block.statements.iter().cloned()).collect();
            copies.push((
                id,
                BasicBlock { statements, terminator: procedure[end].terminator.clone(), site: procedure[end].site },
            ));
        }
    }
    let has_copied = !copies.is_empty();
    for (id, mut copy) in copies {
        let block = &mut procedure[id];
        block.statements.append(&mut copy.statements);
        block.terminator = copy.terminator;
        block.site = copy.site;
    }
    has_copied
}

/// The block that ends with a branch, a small switch or a return, if control falls to it after a few assignments.
pub(crate) fn end_of_short_path(procedure: &Procedure, start: BlockId) -> Option<BlockId> {
    let mut count = 0;
    for id in (start.0..).map(BlockId).take(MAX_SPANNED) {
        let block = &procedure[id];
        count += block.statements.len();
        if count > MAX_COPIED
            || !block.statements.iter().all(|statement| matches!(statement.action, Action::Assign(..)))
        {
            return None;
        }
        match block.terminator {
            Terminator::Branch(..) | Terminator::Return(_) => return Some(id),
            // As at the end of a finally, where the way in often decides the way on.
            Terminator::Switch(_, ref targets) if targets.len() <= MAX_CASES => return Some(id),
            Terminator::Jump(target) if target == id.next() => {}
            _ => return None,
        }
    }
    None
}

/// The first block of the loop whose test starts at `test`, if that loop is entered only by jumping to its test.
fn head_of_loop(procedure: &Procedure, test: BlockId) -> Option<BlockId> {
    let Terminator::Branch(_, targets) = procedure[end_of_short_path(procedure, test)?].terminator else { return None };
    let head = targets.into_iter().find(|&target| target < test)?;
    let is_fallen_into = procedure[BlockId(head.0 - 1)].terminator.targets().iter().rev().take(2).any(|&to| to == head);
    (!is_fallen_into).then_some(head)
}

/// Gives a loop that branches enter at its bottom test a block before its head that jumps there, and can take the copy.
fn separate_loop_entries(procedure: &mut Procedure) {
    // Each branch into a loop: the loop's head and test, the branch's block and which of its two targets it is.
    let mut entering = Vec::new();
    for id in procedure.block_ids() {
        let Terminator::Branch(_, targets) = procedure[id].terminator else { continue };
        for (side, test) in targets.into_iter().enumerate().filter(|&(_, target)| target != id.next()) {
            let head = head_of_loop(procedure, test).filter(|&head| !(head..=test).contains(&id));
            entering.extend(head.map(|head| (head, test, id, side)));
        }
    }
    entering.sort_unstable();
    let mut insertions = Vec::new();
    for branches in entering.chunk_by(|a, b| a.1 == b.1) {
        let (head, test, first, _) = branches[0];
        let entry = BlockId(procedure.blocks.len() as u32);
        procedure.blocks.push(BasicBlock::ending_with(Terminator::Jump(test), procedure[first].site));
        branches.iter().for_each(|&(.., id, side)| procedure[id].terminator.targets_mut()[side] = entry);
        insertions.push(Insertion { before: head, blocks: entry.0..entry.0 + 1 });
    }
    lay_out(procedure, &insertions);
}
