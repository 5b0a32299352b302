//! Compiled code does exactly what the register back end does, and keeps within its own limits.

mod exactness;
mod hosts;
mod limits;
mod operations;
mod probes;
mod shapes;

use crate::harness::{LIMITS, Mode, Transcript, instance, run_main};
use crate::mode::Compiling;
use cilvm::{Backend, Module};
use std::fmt::Debug;

/// Requires that `observe` finds the same in each compiling mode as in the interpreter, and gives what that is when
/// the code is optimised.
#[track_caller]
fn agreed<T: PartialEq + Debug>(source: impl AsRef<[u8]>, observe: impl Fn(&Module) -> T) -> T {
    let [plain, optimised] = [false, true].map(|optimises| observe(&interpreter(optimises).load(&source)));
    for mode in Mode::compilers() {
        let module = mode.load(&source);
        assert_eq!(&observe(&module), if mode.optimises { &optimised } else { &plain }, "{mode:?}");
        let compiled = module.compilation_statistics().unwrap();
        assert_eq!(compiled.first_refusal, None, "{mode:?}");
        assert!(compiled.bytes > 0 || mode.compiling == Compiling::Hot, "{mode:?} compiled nothing");
    }
    optimised
}

fn interpreter(optimises: bool) -> Mode {
    Mode { backend: Backend::Register, optimises, compiling: Compiling::Never }
}

fn compiler(compiling: Compiling) -> Mode {
    Mode { backend: Backend::Jit, optimises: true, compiling }
}

/// All that can be seen of a run of `Main`.
#[derive(Debug, PartialEq, Eq)]
struct Run {
    transcript: Transcript,
    fuel_used: u64,
    collections: u64,
}

impl Run {
    fn of(module: &Module) -> Run {
        Run::with(module, None, false)
    }

    fn with(module: &Module, fuel: Option<u64>, stresses_collector: bool) -> Run {
        let mut instance = instance(module, LIMITS, fuel);
        instance.stress_collector(stresses_collector);
        let transcript = run_main(&mut instance, &[]);
        Run { transcript, fuel_used: instance.fuel_used(), collections: instance.statistics().collections }
    }
}
