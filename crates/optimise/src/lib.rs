//! The optimiser: from lowered stack code to canonical [three-address code](cilvm_ir::three_address).
//!
//! It knows nothing of handlers or of machine code, so every back end that starts from its result does the same work at
//! the same price. Each pass is a function from a procedure to a procedure:
//!
//! | Pass | Does |
//! |---|---|
//! | [`build`] | Turns stack code into statements over virtual registers, with small structs split into their fields |
//! | [`tidy`] | Shortens jumps, joins blocks and drops those that nothing leads to |
//! | [`select`] | Replaces a branch between two cheap values with a selection |
//! | [`copy_short_blocks`] | Copies short blocks over the jumps to them, which inverts loops |
//! | [`propagate`] | Propagates copies and constants, folds, and drops repeated work, loads and checks |
//! | [`replace_with_scalars`] | Keeps in registers the fields of objects and areas whose addresses go nowhere |
//! | [`invert_loops`] | Copies a longer test from the bottom of a loop to before it |
//! | [`remove_invariants`] | Peels the first turn off a loop, and leaves to it what every turn would repeat |
//! | [`remove_bounds_checks`] | Marks the accesses whose index a loop keeps in range |
//! | [`remove_dead_code`] | Removes the statements whose results are not used |
//! | [`add_polls`] | Puts a poll before each large copy |
//!
//! Every pass is linear in the size of the method, or gives up precision to stay so. Debug builds validate the
//! procedure after each.

#![forbid(unsafe_code)]

mod aliasing;
mod bounds;
mod build;
mod dead_code;
mod fold;
mod invariants;
mod loops;
mod polls;
mod propagate;
mod scalars;
mod select;
mod short_blocks;
mod tidy;

pub use bounds::remove_bounds_checks;
pub use build::build;
pub use dead_code::remove_dead_code;
pub use invariants::remove_invariants;
pub use loops::invert_loops;
pub use polls::add_polls;
pub use propagate::propagate;
pub use scalars::replace_with_scalars;
pub use select::select;
pub use short_blocks::copy_short_blocks;
pub use tidy::tidy;

use cilvm_ir::lowered::Body;
use cilvm_ir::three_address::{Analysis, BasicBlock, Procedure, RegisterFlow};
use cilvm_ir::{NewException, Numbers};
use cilvm_loader::Loader;

/// The canonical code of a body. Unless it `optimises`, that keeps every statement and every variable.
pub fn canonical(loader: &Loader, body: &Body, optimises: bool) -> Result<(Procedure, Analysis), NewException> {
    let mut procedure = build(loader, body)?;
    check(&procedure, "build");
    if optimises {
        simplify(&mut procedure, body.watches_memory);
    }
    run(&mut procedure, "add_polls", add_polls);
    let mut liveness = RegisterFlow { procedure: &procedure, skips_dead: optimises }.solve();
    if optimises
        && run(&mut procedure, "remove_dead_code", |procedure| remove_dead_code(procedure, &mut liveness))
        && run(&mut procedure, "tidy", tidy)
    {
        liveness = RegisterFlow { procedure: &procedure, skips_dead: false }.solve();
    }
    let analysis = Analysis::new(&procedure, liveness);
    Ok((procedure, analysis))
}

/// Each of these passes says whether it has changed anything, which leaves work for another.
fn simplify(procedure: &mut Procedure, watches_memory: bool) {
    if procedure.blocks.len() > 1 {
        run(procedure, "tidy", tidy);
        if run(procedure, "select", select) {
            run(procedure, "tidy", tidy);
        }
        if run(procedure, "copy_short_blocks", copy_short_blocks) {
            run(procedure, "tidy", tidy);
        }
    }
    if propagate_and_tidy(procedure) {
        propagate_and_tidy(procedure);
    }
    if run(procedure, "replace_with_scalars", replace_with_scalars) {
        propagate_and_tidy(procedure);
    }
    if has_loop(procedure) {
        if run(procedure, "invert_loops", invert_loops) {
            run(procedure, "tidy", tidy);
        }
        if run(procedure, "remove_invariants", |procedure| remove_invariants(procedure, watches_memory)) {
            propagate_and_tidy(procedure);
        }
        run(procedure, "remove_bounds_checks", remove_bounds_checks);
    }
}

/// Gives whether a branch was decided.
fn propagate_and_tidy(procedure: &mut Procedure) -> bool {
    let has_decided = run(procedure, "propagate", propagate);
    if has_decided {
        run(procedure, "tidy", tidy);
    }
    has_decided
}

fn has_loop(procedure: &Procedure) -> bool {
    procedure.block_ids().any(|id| procedure[id].terminator.targets().iter().any(|&target| target <= id))
}

/// In statements and terminators.
fn size_of(blocks: &[BasicBlock]) -> usize {
    blocks.iter().map(|block| block.statements.len() + 1).sum()
}

fn run<T>(procedure: &mut Procedure, name: &str, pass: impl FnOnce(&mut Procedure) -> T) -> T {
    let outcome = pass(procedure);
    check(procedure, name);
    outcome
}

fn check(procedure: &Procedure, pass: &str) {
    if cfg!(debug_assertions)
        && let Err(invalid) = procedure.validate()
    {
        panic!("after {pass}, {invalid}\n{}", procedure.print(&Numbers));
    }
}
