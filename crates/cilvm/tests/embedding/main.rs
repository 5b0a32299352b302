//! The embedding API as a host uses it, on every back end. `examples/build-scripts` compiles the guest.

mod calls;
mod coroutines;
mod files;
mod generated;
#[path = "../common/mode.rs"]
mod mode;
mod sandbox;
mod threads;

use cilvm::*;
use mode::Mode;
use std::sync::Arc;

guest_struct! {
    #[derive(Debug, PartialEq)]
    struct Point { x: i16, y: f64 }
}

guest_struct! {
    #[derive(Debug, PartialEq)]
    struct Crate { corner: Point, is_open: bool, id: i64 }
}

const CRATE: Crate = Crate { corner: Point { x: -3, y: 0.5 }, is_open: false, id: 9 };
const LIMITS: Limits = Limits { max_memory: 16 << 20, max_stack: 1 << 20 };

/// Its count shows how many host objects are alive.
type State = Arc<()>;

/// One for each back end, and for each way of compiling.
fn engines() -> impl Iterator<Item = Engine> {
    Mode::all().filter(|mode| mode.optimises).map(Mode::engine)
}

fn guest(engine: &Engine) -> Module {
    Module::new(engine, include_bytes!("guest.dll")).unwrap()
}

fn linker() -> Linker<State> {
    let mut linker = Linker::<State>::new();
    linker
        .limits(LIMITS)
        .func("host", "Call", |_, number: i32| Ok(number + 1))
        .func("host", "Wait", |_, _: i32| Err::<i32, _>(Error::Suspend))
        .func("host", "wait_for_box", |_, ()| Err::<Crate, _>(Error::Suspend))
        .func("host", "Make", |caller, ()| Ok(HostObject::with_size(caller.data().clone(), 100_000)))
        .func("host", "Count", |_, texts: Vec<String>| Ok(texts.len() as i32))
        .func("host", "Total", |_, numbers: Vec<i32>| Ok(numbers.iter().sum::<i32>()));
    linker
}

fn check_linked(linker: &Linker<State>, test: impl Fn(&mut Instance<State>) -> Result<()>) {
    for engine in engines() {
        test(&mut linker.instantiate(&guest(&engine), State::default()).unwrap()).unwrap();
    }
}

fn check(test: impl Fn(&mut Instance<State>) -> Result<()>) {
    check_linked(&linker(), test);
}

/// With `call` as the guest's `Host.Call`.
fn check_calling(
    call: impl Fn(&mut Caller<State>, i32) -> Result<i32> + Send + Sync + 'static,
    test: impl Fn(&mut Instance<State>) -> Result<()>,
) {
    check_linked(linker().func("host", "Call", call), test);
}

#[track_caller]
fn message<T: std::fmt::Debug>(result: Result<T>) -> String {
    result.unwrap_err().to_string()
}
