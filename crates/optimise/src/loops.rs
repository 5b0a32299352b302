//! Gives a loop that is entered at a long test at its bottom a copy of that test before it.
//!
//! Each turn then starts at the block that the backward jump leads to, which is where it polls. Short tests have been
//! copied already, with the other [short blocks](crate::copy_short_blocks).

use cilvm_ir::three_address::{BlockId, Procedure};
use std::ops::Range;

/// The most statements and terminators in a test that is copied.
const MAX_TEST_SIZE: usize = 28;

/// Blocks that have been added at the end, and the block that they are to be laid out before.
pub(crate) struct Insertion {
    pub before: BlockId,
    pub blocks: Range<u32>,
}

/// Moves added blocks to their places, which must be in order. They are all the blocks from the first of them on.
pub(crate) fn lay_out(procedure: &mut Procedure, insertions: &[Insertion]) {
    let Some(first) = insertions.first() else { return };
    let mut old_blocks = (0..first.blocks.start).map(BlockId).peekable();
    let mut order = Vec::with_capacity(procedure.blocks.len());
    for insertion in insertions {
        order.extend(std::iter::from_fn(|| old_blocks.next_if(|&id| id < insertion.before)));
        order.extend(insertion.blocks.clone().map(BlockId));
    }
    order.extend(old_blocks);
    procedure.reorder(&order);
}

/// For each block: the first and the last that lead to it.
pub(crate) fn sources(procedure: &Procedure) -> Vec<Option<(BlockId, BlockId)>> {
    let mut sources = vec![None; procedure.blocks.len()];
    for id in procedure.block_ids() {
        for target in procedure[id].terminator.targets() {
            sources[target.index()].get_or_insert((id, id)).1 = id;
        }
    }
    sources
}

/// Gives whether it copied any test.
pub fn invert_loops(procedure: &mut Procedure) -> bool {
    let sources = sources(procedure);
    let mut is_taken = vec![false; procedure.blocks.len()];
    procedure.handlers.iter().for_each(|handler| is_taken[handler.index()] = true);
    // For the first block of each test: the head of its loop, and its copy.
    let mut copies = vec![None; procedure.blocks.len()];
    let mut tests = Vec::new();
    let mut insertions = Vec::new();
    let mut next = procedure.blocks.len() as u32;
    for head in procedure.block_ids() {
        let Some(test) = bottom_test(procedure, &sources, head) else { continue };
        let taken = &mut is_taken[test.start as usize..test.end as usize];
        if !taken.contains(&true) {
            taken.fill(true);
            copies[test.start as usize] = Some((head, BlockId(next)));
            insertions.push(Insertion { before: head, blocks: next..next + test.len() as u32 });
            next += test.len() as u32;
            tests.push(test);
        }
    }
    for id in procedure.block_ids() {
        for target in procedure[id].terminator.targets_mut() {
            if let Some((_, copy)) = copies[target.index()].filter(|&(head, _)| id < head) {
                *target = copy;
            }
        }
    }
    for (test, insertion) in tests.iter().zip(&insertions) {
        for id in test.clone() {
            let mut copy = procedure[BlockId(id)].clone();
            let later =
                copy.terminator.targets_mut().iter_mut().filter(|target| (id + 1..test.end).contains(&target.0));
            later.for_each(|target| *target = BlockId(target.0 - test.start + insertion.blocks.start));
            procedure.blocks.push(copy);
        }
    }
    lay_out(procedure, &insertions);
    !insertions.is_empty()
}

/// The last blocks of the loop that starts at `head`, if earlier code enters it there and not at its head.
fn bottom_test(procedure: &Procedure, sources: &[Option<(BlockId, BlockId)>], head: BlockId) -> Option<Range<u32>> {
    let (_, last) = sources[head.index()].filter(|&(first, _)| first >= head)?;
    let mut size = 0;
    for id in (head.0 + 1..=last.0).rev().map(BlockId) {
        size += procedure[id].statements.len() + procedure[id].terminator.targets().len().max(1);
        if size > MAX_TEST_SIZE {
            break;
        }
        if sources[id.index()].is_some_and(|(first, _)| first < head) {
            return Some(id.0..last.0 + 1);
        }
    }
    None
}
