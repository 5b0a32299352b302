//! Removes the checks for a static constructor that an earlier check has already made.

use cilvm_ir::lowered::{Body, Op};
use rustc_hash::FxHashSet;

/// One pass in order of position. A guard holds at a label if it came before every jump to that label.
pub(super) fn remove_redundant(body: &mut Body) {
    if body.code.iter().filter(|instruction| matches!(instruction.op, Op::Guard(_))).nth(1).is_none() {
        return;
    }
    let is_reentered = body.reentered_labels();
    // A label with ways in that are not yet known can count only on the guards before the first branch. In a method with
    // handlers, those guards may themselves have thrown.
    let prologue = match body.clauses.is_empty() {
        true => body.code.iter().position(|instruction| !instruction.op.targets().is_empty()).unwrap_or(0),
        false => 0,
    };
    let mut first_jumps = vec![usize::MAX; body.labels.len()];
    let mut held = Vec::<(usize, u32)>::new();
    let mut flags = FxHashSet::default();
    let mut positions = 0..;
    body.code.retain(|instruction| {
        let position = positions.next().unwrap_or(usize::MAX);
        match instruction.op {
            Op::Guard(flag) if !flags.insert(flag) => return false,
            Op::Guard(flag) => held.push((position, flag)),
            Op::Label(label) => {
                let limit = if is_reentered[label as usize] { prologue } else { first_jumps[label as usize] };
                while let Some((_, flag)) = held.pop_if(|guard| guard.0 >= limit) {
                    flags.remove(&flag);
                }
            }
            ref op => op
                .targets()
                .iter()
                .for_each(|&label| first_jumps[label as usize] = first_jumps[label as usize].min(position)),
        }
        true
    });
}
