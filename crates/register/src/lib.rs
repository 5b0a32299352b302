//! The register back end: three-address code over frame slots.
//!
//! Time follows the number of dispatches, so each pass exists to remove some:
//!
//! | Pass | Does |
//! |---|---|
//! | `build` | Turns stack code into statements over virtual registers, with small structs split into their fields |
//! | `select` | Replaces a branch between two cheap values with a selection |
//! | `flow` | Copies short blocks over the jumps to them, which inverts loops; drops dead code and needless jumps |
//! | `propagate` | Propagates copies and constants, folds, and drops null checks that cannot fail |
//! | `liveness` | Finds what is live, deletes what is not, and counts the uses of each result |
//! | `fuse` | Merges a result into its only use, where `instructions` has the merged shape |
//! | `allocate` | Gives registers slots in the frame |
//! | `emit` | Reads operands from accumulators where they still are, and hands the statements to the encoder |
//!
//! Every pass is linear in the size of the method, or gives up precision to stay so.

#![forbid(unsafe_code)]

mod accumulators;
mod allocate;
mod build;
mod emit;
mod flow;
mod function;
mod fuse;
mod instructions;
mod liveness;
mod propagate;
mod select;
mod tree;

use cilvm_runtime::code::Code;
use cilvm_runtime::ir::Body;
use cilvm_runtime::{Backend, Inlining, Program, Raise};

pub static BACKEND: Backend = Backend {
    translate,
    instructions: &instructions::INSTRUCTIONS,
    inlining: Inlining { max_size: 28, max_hot_size: 100, budget: 600, recursion: 2 },
};

fn translate(program: &Program, body: &Body) -> Result<Code, Raise> {
    let optimises = program.options().optimises;
    let mut function = build::build(program, body)?;
    if optimises {
        if function.labels > 0 {
            select::run(&mut function);
            flow::separate_loop_entries(&mut function);
            flow::copy_short_blocks(&mut function);
        }
        flow::tidy(&mut function);
        if propagate::run(&mut function) {
            flow::tidy(&mut function);
            propagate::run(&mut function);
        }
    }
    fuse::place_constants(&mut function);
    let liveness = liveness::run(&mut function, optimises);
    if optimises {
        fuse::run(&mut function);
    }
    let frame = allocate::run(&function, &liveness);
    if optimises && function.labels > 0 && flow::skip_jumps(&mut function) {
        flow::drop_unused_labels(&mut function);
    }
    emit::run(program, body, function, &frame)
}
