//! Any text or image is verified and then run, on every back end, within its limits.
//!
//! It runs even if the verifier objects: the methods of an image are then refused one by one, as they are called.

#![no_main]

use cilvm::{Backend, Engine, Input, Inputs, Limits, Linker, Module, Strictness};

const FUEL: u64 = 200_000;
const LIMITS: Limits = Limits { max_memory: 8 << 20, max_stack: 256 << 10 };

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let inputs = Inputs::new(Input::new("fuzz", bytes.to_vec()));
    if let Err(refusal) = inputs.clone().verify(&Engine::new(), Strictness::Verifiable) {
        assert!(!refusal.to_string().is_empty());
    }
    for &backend in Backend::ALL {
        let Ok(module) = Module::load(&Engine::new().backend(backend), inputs.clone().lenient(true)) else { return };
        let Ok(entry) = module.entry_point(None) else { return };
        let mut instance = Linker::new().limits(LIMITS).allow_missing_imports(true).instantiate(&module, ()).unwrap();
        instance.set_fuel(Some(FUEL));
        entry.run(&mut instance, &[]).unwrap();
    }
});
