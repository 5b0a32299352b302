//! Compiled code does exactly what the register back end does: the same output, ending, fuel and collections.
//!
//! An input that is a verifiable program is run as it is, since only a program that corrupts itself may tell the two
//! apart. Any other seeds the generator of the property tests.

#![no_main]

#[path = "../../crates/cilvm/tests/properties/generator/mod.rs"]
mod generator;
#[path = "../../crates/cilvm/tests/common/mode.rs"]
mod mode;

use cilvm::{Backend, Ending, Engine, Input, Inputs, Limits, Linker, Module, OutputBuffer, Strictness};
use mode::{Compiling, Mode};
use std::hash::{DefaultHasher, Hasher};

const MAX_FUEL: u64 = 2_000_000;
const LIMITS: Limits = Limits { max_memory: 8 << 20, max_stack: 256 << 10 };

/// The ending, the output, the fuel used and the number of collections.
type Run = (Ending, String, u64, u64);

fn run(module: &Module, fuel: u64, stresses_collector: bool) -> Option<Run> {
    let entry = module.entry_point(None).ok()?;
    let mut instance = Linker::new().limits(LIMITS).allow_missing_imports(true).instantiate(module, ()).unwrap();
    let output = OutputBuffer::new(usize::MAX);
    instance.set_stdout(output.clone());
    instance.set_fuel(Some(fuel));
    instance.stress_collector(stresses_collector);
    let ending = entry.run(&mut instance, &[]).unwrap();
    Some((ending, output.take(), instance.fuel_used(), instance.statistics().collections))
}

/// Runs it to its end, and then again until it is stopped on the way.
fn runs(mode: Mode, inputs: &Inputs, seed: u64) -> Option<[Run; 2]> {
    let module = Module::load(&mode.engine(), inputs.clone()).ok()?;
    let whole = run(&module, MAX_FUEL, false)?;
    let part = run(&module, seed % (whole.2 + 1), seed.is_multiple_of(4))?;
    let refusal = module.compilation_statistics().and_then(|compiled| compiled.first_refusal);
    assert!(refusal.as_ref().is_none_or(|why| why.ends_with("too large")), "{mode:?}: {refusal:?}");
    Some([whole, part])
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    let seed = hasher.finish();
    let mut inputs = Inputs::new(Input::new("fuzz", bytes.to_vec()));
    if inputs.clone().verify(&Engine::new(), Strictness::Verifiable).is_err() {
        inputs = Inputs::new(Input::new("fuzz", generator::program(seed).into_bytes())).lenient(true);
    }
    let interpreter = |optimises| Mode { backend: Backend::Register, optimises, compiling: Compiling::Never };
    let [plain, optimised] = [false, true].map(|optimises| runs(interpreter(optimises), &inputs, seed));
    // A second thread would keep a failure from being repeated.
    for mode in Mode::compilers().filter(|mode| mode.compiling != Compiling::Hot) {
        let wanted = if mode.optimises { &optimised } else { &plain };
        assert_eq!(&runs(mode, &inputs, seed), wanted, "{mode:?}, with the seed {seed}");
    }
});
