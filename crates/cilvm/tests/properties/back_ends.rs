//! A back end is safe code, so whatever it asks of the encoder, the host is unharmed.

use crate::bare::{implementation, machine, method, program_with};
use crate::harness::program_text;
use cilvm::Backend;
use cilvm_ir::{Extent, NewException, NumType};
use cilvm_runtime::{FunctionKey, Options, Outcome, Program, Raise, Stop};
use cilvm_threaded::tree::{Edge, FrameOffset, Located, Node};
use cilvm_threaded::{Encoder, Interpreter, Job, Plan};
use std::cell::Cell;
use std::sync::{Arc, LazyLock};

const TOP: u32 = 32;

thread_local! {
    /// What the next function is translated to, in place of its own code.
    static INSTEAD: Cell<Option<fn(&mut Encoder)>> = Cell::default();
}

fn translate(job: Job) -> Result<Encoder, NewException> {
    let Some(write) = INSTEAD.take() else { return (implementation(Backend::Stack).translate)(job) };
    let variables = vec![None; job.body().variables.len()];
    let mut encoder = job.encoder(Plan { variables, stack_base: TOP, labels: 1, cost: 1, ..Plan::default() });
    write(&mut encoder);
    Ok(encoder)
}

fn program(main: &str) -> Arc<Program> {
    static ROGUE: LazyLock<Interpreter> =
        LazyLock::new(|| Interpreter { translate, ..*implementation(Backend::Stack) });
    program_with(program_text("", main), cilvm_corelib::natives(), Options::new(&*ROGUE))
}

fn located<const N: usize>(nodes: [Node; N]) -> [Located; N] {
    nodes.map(|node| Located { node, index: 0 })
}

fn assert_refused(words: &str, write: fn(&mut Encoder)) {
    let program = program("ldc.i4.0 ret");
    INSTEAD.set(Some(write));
    let translated = program.translate(program.function_id(FunctionKey::Method(method(&program, "Main"))));
    let Err(Raise::New(failure)) = translated else { panic!("it was not refused, though {words}") };
    assert!(failure.to_string().contains(words), "{failure}");
}

const FORWARD: Edge = Edge { label: 0, fee: 0 };

#[test]
fn a_table_needs_a_switch_of_its_length() {
    assert_refused("a switch and its table do not match", |encoder| {
        encoder.switch(located([Node::ToAcc(NumType::I32), Node::Const(NumType::I32, 0)]), &[FORWARD], false);
        encoder.bind(0, 0, TOP);
    });
    assert_refused("a switch and its table do not match", |encoder| {
        encoder.switch(located([Node::Switch(9), Node::Acc]), &[FORWARD], false);
        encoder.bind(0, 0, TOP);
    });
    assert_refused("a switch and its table do not match", |encoder| {
        encoder.emit(located([Node::Switch(1), Node::Acc]), false)
    });
}

#[test]
fn a_jump_needs_a_label_with_its_stack() {
    assert_refused("a jump leads nowhere", |encoder| encoder.emit(located([Node::Jump(FORWARD)]), false));
    assert_refused("a different operand stack", |encoder| {
        encoder.emit(located([Node::Jump(FORWARD)]), false);
        encoder.bind(0, 0, TOP + 8);
    });
}

#[test]
fn a_loop_must_pay() {
    assert_refused("a jump must pay", |encoder| {
        encoder.bind(0, 0, TOP);
        encoder.emit(located([Node::Jump(FORWARD)]), false);
    });
}

#[test]
fn the_operand_stack_stays_in_its_frame() {
    assert_refused("drops below its frame", |encoder| encoder.emit(located([Node::Adjust(-64)]), false));
    assert_refused("drops below its frame", |encoder| {
        encoder.emit(located([Node::Bury { bytes: u32::MAX - 7, copies: 1 }, Node::Acc]), false);
    });
}

#[test]
fn slots_and_statics_stay_in_bounds() {
    assert_refused("the method is too large", |encoder| {
        encoder.emit(located([Node::Zero(Extent::plain(u32::MAX, 1)), Node::Slot(FrameOffset(u32::MAX))]), false);
    });
    assert_refused("outside the statics", |encoder| encoder.emit(located([Node::Guard(u32::MAX)]), false));
}

#[test]
fn a_frame_that_has_thrown_never_runs_on() {
    // The library's helper returns, where it should throw the NullReferenceException.
    let program = program("ldnull ldlen conv.i4 ret");
    INSTEAD.set(Some(|encoder| encoder.emit(located([Node::ReturnVoid]), false)));
    program
        .translate(program.function_id(FunctionKey::Method(program.linkage().runtime_method("Raise").unwrap())))
        .unwrap();
    let main = program.function_id(FunctionKey::Method(method(&program, "Main")));
    let outcome = machine(&program, cilvm_corelib::natives()).call(main, &[]);
    assert!(matches!(&outcome, Outcome::Stopped(Stop::Aborted(why), _) if why.contains("must throw")), "{outcome:?}");
}
