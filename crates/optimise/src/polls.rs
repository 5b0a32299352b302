//! Bounds the time between two polls in code that copies large structs, which costs far more than was paid on entry.

use cilvm_ir::fuel::MAX_UNPOLLED_BYTES;
use cilvm_ir::three_address::{Action, Procedure, Statement};

/// Puts a poll before each statement that copies or zeroes more than [`MAX_UNPOLLED_BYTES`].
pub fn add_polls(procedure: &mut Procedure) {
    let Procedure { blocks, records, .. } = procedure;
    let is_large = |statement: &Statement| statement.action.bytes_moved(records) > MAX_UNPOLLED_BYTES;
    for block in blocks.iter_mut().filter(|block| block.statements.iter().any(is_large)) {
        for statement in std::mem::take(&mut block.statements) {
            if is_large(&statement) {
                block.statements.push(Statement::new(Action::Poll, statement.site));
            }
            block.statements.push(statement);
        }
    }
}
