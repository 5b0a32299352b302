//! Any text or image is verified and then run, on every back end, within its limits.
//!
//! It runs even if the verifier objects: the methods of an image are then refused one by one, as they are called.

#![no_main]

use cilvm::front::{self, Input};
use cilvm::{Backend, process};
use cilvm_runtime::{Limits, Machine, Options, Sealed, Settings};

const FUEL: u64 = 200_000;
const LIMITS: Limits = Limits { max_memory: 8 << 20, max_stack: 256 << 10 };

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let load = |options| front::load(vec![Input::new("fuzz", bytes.to_vec())], Vec::new(), &options);
    if let Err(refusal) = load(front::Options { strict: true, ..Default::default() }) {
        assert!(!refusal.to_string().is_empty());
    }
    for backend in Backend::ALL {
        let Ok(loaded) = load(front::Options { lenient: true, ..Default::default() }) else { return };
        let Ok(entry) = loaded.entry_point(None) else { return };
        let (program, _) = process::link(loaded, Options::new(backend.implementation()));
        let settings = Settings { limits: LIMITS, ..Settings::default() };
        let mut machine =
            Machine::new(program, settings, Default::default(), Box::new(Sealed::default()), Box::new(())).unwrap();
        machine.set_fuel(Some(FUEL));
        process::run_main(&mut machine, entry, &[], |_, _, _| true);
    }
});
