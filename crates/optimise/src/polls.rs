//! Bounds the time between two polls in code that copies large structs, which costs far more than was paid on entry.

use cilvm_ir::fuel::MAX_UNPOLLED_BYTES;
use cilvm_ir::three_address::{Action, Procedure, Record, Statement};

/// Puts a poll before each statement that copies or zeroes more than [`MAX_UNPOLLED_BYTES`].
pub fn add_polls(procedure: &mut Procedure) {
    let Procedure { blocks, records, .. } = procedure;
    let is_large = |statement: &Statement| bytes_moved(records, &statement.action) > MAX_UNPOLLED_BYTES;
    for block in blocks.iter_mut().filter(|block| block.statements.iter().any(is_large)) {
        for statement in std::mem::take(&mut block.statements) {
            if is_large(&statement) {
                block.statements.push(Statement::new(Action::Poll, statement.site));
            }
            block.statements.push(statement);
        }
    }
}

/// A call polls by itself, so its arguments do not count.
fn bytes_moved(records: &[Record], action: &Action) -> u32 {
    match *action {
        Action::LoadRecord(record, _)
        | Action::StoreRecord(_, record)
        | Action::MoveRecord(record, _)
        | Action::ZeroRecord(record) => records[record.index()].extent.size,
        Action::ZeroMemory(_, extent) => extent.size,
        _ => 0,
    }
}
