//! The register back end: the optimiser's canonical code, over slots of the frame.
//!
//! It does exactly what that code does, at the same price in fuel, and has every live register in its slot at every
//! safepoint. Within that, time follows the number of dispatches, so each step exists to remove some:
//!
//! | Step | Does |
//! |---|---|
//! | `frame` | Places the arguments, the areas and whatever is cleared on entry |
//! | `choose` | Turns each statement into the tree of an instruction, with moves for the arguments of calls |
//! | `fuse` | Merges a result into its only use, where `instructions` has the merged shape |
//! | `allocate` | Gives slots to the registers that are left |
//! | `emit` | Reads operands from accumulators where they still are, and hands the trees to the encoder |

#![forbid(unsafe_code)]

mod accumulators;
mod allocate;
mod choose;
mod emit;
mod frame;
mod fuse;
mod instructions;
mod sequence;
mod tree;

use cilvm_ir::NewException;
use cilvm_threaded::{Encoder, Inlining, Interpreter, Job};

/// The back end.
pub static BACKEND: Interpreter = Interpreter {
    translate,
    instructions: &instructions::INSTRUCTIONS,
    inlining: Inlining { max_size: 28, max_hot_size: 100, budget: 600, recursion: 2 },
};

fn translate(job: Job) -> Result<Encoder, NewException> {
    let (mut procedure, analysis) = cilvm_optimise::canonical(job.loader(), job.body(), job.optimises())?;
    let mut frame = frame::FrameLayout::new(&procedure, &analysis);
    let mut sequence = choose::run(&mut procedure, &analysis, &frame);
    if job.optimises() {
        fuse::run(&procedure, &analysis, &mut sequence.entries);
    }
    allocate::run(&procedure, &analysis, &sequence, &mut frame);
    Ok(emit::run(job, &procedure, &analysis, &sequence, &frame))
}
