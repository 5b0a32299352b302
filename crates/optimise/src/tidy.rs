//! Simplifies the graph of blocks without moving any: what was laid out earlier stays earlier.

use cilvm_ir::three_address::{BlockId, Procedure, Terminator};

/// Sends jumps past empty blocks, drops the blocks that nothing leads to, and joins a block with the next if that is
/// the only way between them. Gives whether it changed anything.
pub fn tidy(procedure: &mut Procedure) -> bool {
    let has_redirected = skip_empty_blocks(procedure);
    let predecessors = count_reachable_edges(procedure);
    let mut kept: Vec<BlockId> = Vec::with_capacity(procedure.blocks.len());
    for id in procedure.block_ids().filter(|id| predecessors[id.index()] > 0) {
        match kept.last() {
            Some(&before) if predecessors[id.index()] == 1 && jumps_to(procedure, before, id) => {
                let [before, block] =
                    procedure.blocks.get_disjoint_mut([before.index(), id.index()]).expect("two blocks");
                before.statements.append(&mut block.statements);
                before.terminator = std::mem::replace(&mut block.terminator, Terminator::Unreachable);
                before.site = block.site;
            }
            _ => kept.push(id),
        }
    }
    let has_dropped = kept.len() < procedure.blocks.len();
    if has_dropped {
        procedure.reorder(&kept);
    }
    has_redirected || has_dropped
}

fn jumps_to(procedure: &Procedure, from: BlockId, to: BlockId) -> bool {
    matches!(procedure[from].terminator, Terminator::Jump(target) if target == to)
}

/// Gives whether it redirected anything.
fn skip_empty_blocks(procedure: &mut Procedure) -> bool {
    // For each block: where control really goes on. The last comes first, so a chain of forward jumps is followed once.
    // A backward jump is followed one step, which also ends an empty loop.
    let mut destinations: Vec<_> = procedure.block_ids().collect();
    for id in procedure.block_ids().rev() {
        let block = &mut procedure[id];
        if let Terminator::Branch(_, [taken, otherwise]) = block.terminator
            && destinations[taken.index()] == destinations[otherwise.index()]
        {
            block.terminator = Terminator::Jump(taken);
        }
        if let Terminator::Jump(target) = block.terminator
            && block.statements.is_empty()
        {
            destinations[id.index()] = destinations[target.index()];
        }
    }
    let mut has_redirected = false;
    for target in procedure.blocks.iter_mut().flat_map(|block| block.terminator.targets_mut()) {
        let destination = destinations[target.index()];
        has_redirected |= std::mem::replace(target, destination) != destination;
    }
    has_redirected
}

/// For each block, how many edges from reachable code lead to it. The entry and each handler have one more.
fn count_reachable_edges(procedure: &Procedure) -> Vec<u32> {
    let mut counts = vec![0; procedure.blocks.len()];
    let mut arriving: Vec<_> = procedure.handlers.iter().copied().chain([BlockId::ENTRY]).collect();
    while let Some(id) = arriving.pop() {
        counts[id.index()] += 1;
        if counts[id.index()] == 1 {
            arriving.extend(procedure[id].terminator.targets());
        }
    }
    counts
}
