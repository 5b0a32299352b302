//! Undoes one effect of Cranelift's optimiser, which shares a constant between all its uses.
//!
//! An integer constant then takes a register across loops and calls, though making it again costs next to nothing. Most
//! of ours are used only on cold paths.

use cranelift_codegen::ir::{Function, Inst, Opcode, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// Gives each block its own copy of each integer constant that it uses.
pub fn constants(function: &mut Function) {
    let mut copies = FxHashMap::default();
    let mut next_block = function.layout.entry_block();
    while let Some(block) = next_block {
        copies.clear();
        let mut next = function.layout.first_inst(block);
        while let Some(user) = next {
            let mut values: SmallVec<[Value; 8]> = function.dfg.inst_values(user).collect();
            for value in &mut values {
                if let Some(source) = function.dfg.value_def(*value).inst()
                    && function.dfg.insts[source].opcode() == Opcode::Iconst
                    && function.layout.inst_block(source) != Some(block)
                {
                    *value = *copies.entry(*value).or_insert_with(|| copy_before(function, source, user));
                }
            }
            function.dfg.overwrite_inst_values(user, values.into_iter());
            next = function.layout.next_inst(user);
        }
        next_block = function.layout.next_block(block);
    }
}

fn copy_before(function: &mut Function, source: Inst, user: Inst) -> Value {
    let copy = function.dfg.clone_inst(source);
    function.layout.insert_inst(copy, user);
    function.dfg.first_result(copy)
}
