//! Every pass is linear, on the shapes of code that tempt one to be quadratic.
//!
//! Nothing is timed. At this size a quadratic pass would take many minutes, and what each pass makes is counted.

use cilvm_ir::three_address::{Analysis, Procedure, RegisterFlow, parse};
use std::fmt::Write;

const COPIES: usize = 100_000;

/// Repeats some blocks, in which `@n` is the number of the nth block from the copy's first, and `%` a register number of the
/// copy's own. The last copy leads to a block that returns `i0`.
fn repeated(blocks: &[&str]) -> Procedure {
    let mut text = "parameters i0, l1\nb0:\njump b1\n".to_owned();
    for copy in 0..COPIES {
        let first = 1 + copy * blocks.len();
        for (position, block) in blocks.iter().enumerate() {
            let number = |text: String, n: usize| text.replace(&format!("@{n}"), &format!("b{}", first + n));
            let block = (0..=blocks.len()).fold(block.to_string(), number);
            let block = block.replace("END", &format!("b{}", 1 + COPIES * blocks.len()));
            writeln!(text, "b{}:\n{}", first + position, block.replace('%', &(copy + 2).to_string())).unwrap();
        }
    }
    writeln!(text, "b{}:\nreturn i0", 1 + COPIES * blocks.len()).unwrap();
    parse(&text).unwrap()
}

fn size(procedure: &Procedure) -> usize {
    procedure.blocks.iter().map(|block| block.statements.len() + 1).sum()
}

/// Runs each pass on the code as it is, and then all of them in turn. Gives what is left after that.
fn check(blocks: &[&str]) -> usize {
    let passes: [fn(&mut Procedure); 10] = [
        |procedure| _ = cilvm_optimise::propagate(procedure),
        |procedure| _ = cilvm_optimise::select(procedure),
        |procedure| _ = cilvm_optimise::copy_short_blocks(procedure),
        |procedure| _ = cilvm_optimise::replace_with_scalars(procedure),
        |procedure| _ = cilvm_optimise::invert_loops(procedure),
        |procedure| _ = cilvm_optimise::remove_invariants(procedure, false),
        |procedure| _ = cilvm_optimise::remove_bounds_checks(procedure),
        |procedure| {
            let mut liveness = RegisterFlow { procedure, skips_dead: true }.solve();
            cilvm_optimise::remove_dead_code(procedure, &mut liveness);
        },
        |procedure| _ = cilvm_optimise::tidy(procedure),
        cilvm_optimise::add_polls,
    ];
    let original = repeated(blocks);
    let mut piped = original.clone();
    for pass in passes {
        let mut alone = original.clone();
        pass(&mut alone);
        pass(&mut piped);
        assert!(size(&alone) <= 3 * size(&original));
    }
    let analysis = Analysis::new(&piped, RegisterFlow { procedure: &piped, skips_dead: false }.solve());
    assert!(analysis.ranges.len() <= size(&original));
    size(&piped)
}

#[test]
fn branches_that_fold_away() {
    assert_eq!(check(&["branch ne(i0, 0) @2, @1", "i0 = i0\njump @2"]), 1);
}

#[test]
fn a_chain_of_empty_blocks() {
    assert_eq!(check(&["jump @1"]), 1);
}

#[test]
fn branches_to_one_place() {
    check(&["i0 = add(i0, 1)\nbranch eq(i0, 7) END, @1"]);
}

#[test]
fn jumps_to_one_short_block() {
    check(&["branch eq(i0, 7) @1, @2", "i% = add(i0, 1)\nstore i32 static(0), i%\njump END"]);
}

#[test]
fn loops_that_are_entered_at_their_tests() {
    check(&["branch eq(i0, 7) @3, @1", "jump @4", "i0 = add(i0, 1)\njump @3", "branch lt(i0, 9) @2, @4"]);
}

#[test]
fn facts_that_pile_up_before_loops() {
    check(&["i% = 5\njump @1", "i0 = add(i0, i%)\nbranch lt(i0, 9) @1, @2"]);
}

#[test]
fn loops_with_invariants_and_counters() {
    check(&[
        "i% = 0\njump @1",
        "i0 = load i32 static(0)\nstore i32 element(l1, i%), i0\ni% = add(i%, 1)\nbranch lt(i%, i0) @1, @2",
    ]);
}

#[test]
fn loops_that_overlap() {
    check(&["i% = load i32 field(l1, 8)\nbranch eq(i0, i%) END, @1", "i0 = add(i0, 1)\nbranch lt(i0, 9) b1, @2"]);
}

#[test]
fn an_object_that_lives_through_every_call() {
    check(&["call function #0 size 8 (l1 at 0)\nbranch eq(i0, 7) @1, @2", "call native #0 0 size 0 ()\njump @2"]);
}
