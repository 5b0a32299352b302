//! Removes the statements that do nothing but make a result that nothing reads.

use cilvm_ir::liveness::Liveness;
use cilvm_ir::three_address::{Procedure, RegisterFlow};

/// `liveness` must have been solved with [`RegisterFlow::skips_dead`], and stays true. Gives whether a block was emptied.
pub fn remove_dead_code(procedure: &mut Procedure, liveness: &mut Liveness) -> bool {
    let mut has_emptied = false;
    // The last statement comes first.
    let mut is_needed = Vec::new();
    for id in procedure.block_ids() {
        let flow = RegisterFlow { procedure, skips_dead: true };
        let block = &procedure[id];
        liveness.walk_block(id.index(), |walk| {
            flow.pass_terminator(&block.terminator, walk);
            is_needed.extend(
                block.statements.iter().rev().map(|statement| flow.pass_statement(statement, 0, walk).is_some()),
            );
        });
        has_emptied |= !is_needed.is_empty() && !is_needed.contains(&true);
        procedure[id].statements.retain(|_| is_needed.pop() == Some(true));
    }
    has_emptied
}
