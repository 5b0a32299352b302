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
//! | `handover` | With a compiler: adds probes, and notes where compiled code can hand back |

#![forbid(unsafe_code)]

mod accumulators;
mod allocate;
mod choose;
mod emit;
mod frame;
mod fuse;
mod handover;
mod instructions;
mod sequence;
mod tree;

pub use frame::FrameLayout;
pub use handover::Positions;

use cilvm_ir::three_address::{Analysis, Procedure};
use cilvm_ir::{FunctionId, NewException};
use cilvm_runtime::Program;
use cilvm_threaded::{Encoder, Inlining, Interpreter, Job};

/// The back end.
pub static BACKEND: Interpreter = Interpreter {
    translate: |job| translate(job).map(|(encoder, _)| encoder),
    instructions: &instructions::INSTRUCTIONS,
    inlining: Inlining { max_size: 28, max_hot_size: 100, budget: 1400, recursion: 2 },
};

/// All that a compiler must know of a function's code, to take over from it and to hand back.
pub struct Translation {
    pub procedure: Procedure,
    pub analysis: Analysis,
    pub frame: FrameLayout,
    pub positions: Positions,
}

/// Translates a function again, and keeps what it finds. Translation is deterministic, so that is true of the code that
/// the function has, and nothing need be stored for the many functions that are never compiled.
pub fn retrace(program: &Program, function: FunctionId) -> Result<Translation, NewException> {
    let body = program.lower(function)?;
    BACKEND.retrace(program, function, &body, |job| translate(job).map(|(_, translation)| translation))
}

fn translate(job: Job) -> Result<(Encoder, Translation), NewException> {
    let (mut procedure, analysis) = cilvm_optimise::canonical(job.loader(), job.body(), job.optimises())?;
    let mut frame = FrameLayout::new(&procedure, &analysis);
    let mut sequence = choose::run(&mut procedure, &analysis, &frame);
    if job.optimises() {
        fuse::run(&procedure, &analysis, &mut sequence.entries);
    }
    allocate::run(&procedure, &analysis, &sequence, &mut frame);
    let (encoder, positions) = emit::run(job, &procedure, &analysis, &sequence, &frame);
    Ok((encoder, Translation { procedure, analysis, frame, positions }))
}
