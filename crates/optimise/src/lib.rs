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
//! | [`propagate`] | Propagates copies and constants, folds, and drops null checks that cannot fail |
//! | [`remove_dead_code`] | Removes the statements whose results are not used |
//! | [`add_polls`] | Puts a poll before each large copy |
//!
//! Every pass is linear in the size of the method, or gives up precision to stay so. Debug builds validate the
//! procedure after each.

#![forbid(unsafe_code)]

mod build;
mod dead_code;
mod fold;
mod polls;
mod propagate;
mod select;
mod short_blocks;
mod tidy;

pub use build::build;
pub use dead_code::remove_dead_code;
pub use polls::add_polls;
pub use propagate::propagate;
pub use select::select;
pub use short_blocks::copy_short_blocks;
pub use tidy::tidy;

use cilvm_ir::lowered::Body;
use cilvm_ir::three_address::{Analysis, Procedure, RegisterFlow};
use cilvm_ir::{NewException, Numbers};
use cilvm_loader::Loader;

/// The canonical code of a body. Unless it `optimises`, that keeps every statement and every variable.
pub fn canonical(loader: &Loader, body: &Body, optimises: bool) -> Result<(Procedure, Analysis), NewException> {
    let mut procedure = build(loader, body)?;
    check(&procedure, "build");
    if optimises {
        simplify(&mut procedure);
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

/// Each of these passes says whether it has changed the blocks, which are then tidied for the next.
fn simplify(procedure: &mut Procedure) {
    if procedure.blocks.len() > 1 {
        run(procedure, "tidy", tidy);
        if run(procedure, "select", select) {
            run(procedure, "tidy", tidy);
        }
        if run(procedure, "copy_short_blocks", copy_short_blocks) {
            run(procedure, "tidy", tidy);
        }
    }
    if run(procedure, "propagate", propagate) {
        run(procedure, "tidy", tidy);
        if run(procedure, "propagate", propagate) {
            run(procedure, "tidy", tidy);
        }
    }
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
