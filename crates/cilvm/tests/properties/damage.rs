//! Damaged programs are refused or run, and never make the host panic. `fuzz/` searches the same ground for longer.

use crate::harness::{LIMITS, Mode, case, inputs, instance, seeds};
use crate::{bare, generator};
use cilvm::{Engine, Module, Strictness};
use cilvm_loader::{Definition, ModuleId};
use cilvm_metadata::Table;
use cilvm_runtime::FunctionKey;
use fastrand::Rng;
use std::panic::catch_unwind;

const FUEL: u64 = 200_000;

/// Most keep the depth of the stack and change a type, which gives IL that .NET runs though no compiler writes it.
const ODDITIES: [&str; 24] = [
    "conv.i",
    "conv.u",
    "conv.i",
    "conv.u",
    "conv.i4",
    "conv.i8",
    "conv.r4",
    "conv.r8",
    "conv.r.un",
    "pop ldnull",
    "pop ldc.i4.0",
    "pop ldloc.0",
    "pop ldloca 0",
    "pop ldarga 0",
    "pop sizeof Pair",
    "pop ldc.i4.8 localloc",
    "ldind.i",
    "ldobj Pair",
    "box Mixed",
    "unbox Large",
    "mkrefany Pair refanyval Pair",
    "dup stloc.0",
    "tail.",
    "volatile.",
];

const IMAGES: [&str; 8] = [
    "language/delegates.dll",
    "language/exceptions.dll",
    "language/explicit_layout.dll",
    "language/generics.dll",
    "language/interfaces.dll",
    "language/unsafe_pointers.dll",
    "pitfalls/constrained_receivers.dll",
    "pitfalls/generic_virtual_methods.dll",
];

/// Verifies, translates and runs what can be loaded. Gives whether each method is accepted, which no mode may change.
/// Compiling is slow, so the seed chooses one way of it.
fn exercise(bytes: &[u8], seed: u64) -> Vec<bool> {
    _ = inputs(bytes).lenient(false).verify(&Engine::new(), Strictness::Verifiable).map_err(|why| why.to_string());
    let verdicts_in = |mode: Mode| {
        let Ok(module) = Module::load(&mode.engine(), inputs(bytes)) else { return Vec::new() };
        if let Ok(entry) = module.entry_point(None) {
            entry.run(&mut instance(&module, LIMITS, Some(FUEL)), &[]).unwrap();
        }
        // The compiler catches its own panics, and counts them as refusals.
        #[cfg(feature = "jit")]
        assert_eq!(module.compilation_statistics().and_then(|compiled| compiled.first_refusal), None);
        let program = bare::program(mode, bytes);
        let loader = program.loader();
        let rows = loader.image(ModuleId::MAIN).row_numbers(Table::MethodDef);
        let methods = rows.flat_map(|row| loader.defined_method(Definition { module: ModuleId::MAIN, row }));
        methods.map(|method| program.translate(program.function_id(FunctionKey::Method(method))).is_ok()).collect()
    };
    let modes = Mode::interpreters().chain(Mode::compilers().nth(seed as usize % Mode::compilers().count().max(1)));
    let verdicts: Vec<Vec<bool>> = modes.map(verdicts_in).collect();
    assert!(verdicts.iter().all(|each| *each == verdicts[0]), "the modes accept different methods: {verdicts:?}");
    verdicts[0].clone()
}

fn check(count: u64, extension: &str, damage: impl Fn(u64, &mut Rng) -> Vec<u8>) {
    let (mut failures, mut verdicts) = (Vec::new(), Vec::new());
    for seed in seeds(count) {
        let bytes = damage(seed, &mut Rng::with_seed(seed));
        if catch_unwind(|| exercise(&bytes, seed)).map(|more| verdicts.extend(more)).is_err() {
            let path = format!("{}/damaged-{seed}.{extension}", env!("CARGO_TARGET_TMPDIR"));
            std::fs::write(&path, bytes).unwrap();
            failures.push(path);
        }
    }
    assert!(failures.is_empty(), "these made the host panic: {failures:#?}");
    assert!(verdicts.contains(&true) && verdicts.contains(&false), "the damage is too light or too heavy");
}

#[test]
fn odd_instructions_never_harm_the_host() {
    check(60, "il", |seed, rng| {
        let text = generator::program(seed);
        let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
        let is_simple =
            |line: &str| ["    ld", "    conv", "    add", "    call"].iter().any(|start| line.starts_with(start));
        let simple: Vec<usize> = (0..lines.len()).filter(|&index| is_simple(&lines[index])).collect();
        for _ in 0..rng.usize(10..40) {
            let index = *rng.choice(&simple).unwrap();
            lines[index] = match rng.u8(..4) {
                0 => lines[*rng.choice(&simple).unwrap()].clone(),
                _ => format!("{} {}", lines[index], rng.choice(ODDITIES).unwrap()),
            };
        }
        lines.join("\n").into_bytes()
    });
}

#[test]
fn damaged_images_never_harm_the_host() {
    check(200, "dll", |_, rng| {
        let mut image = case(rng.choice(IMAGES).unwrap());
        for _ in 0..rng.u8(1..12) {
            // The headers before the code are the fuzzer's: damage there only gets the file refused.
            let index = rng.usize(0x250..image.len());
            image[index] = if rng.bool() { rng.u8(..) } else { image[index].wrapping_add_signed(rng.i8(-4..=4)) };
        }
        image
    });
}
