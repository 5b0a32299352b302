//! Assembling, verifying and running, each on everyday programs.

mod common;

use cilvm::{AssemblyOptions, Backend, Engine, Input, Inputs, Strictness};
use common::{read, run};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};

/// From a few lines of IL to a few hundred of C# that lean on the class library.
const PROGRAMS: [(&str, &str); 3] =
    [("il/switch_table", "il"), ("language/generics", "dll"), ("apps/script_interpreter", "dll")];

struct Sample {
    name: &'static str,
    text: Vec<u8>,
    image: Vec<u8>,
    output: Vec<u8>,
}

fn inputs(bytes: &[u8]) -> Inputs {
    Inputs::new(Input::new("program", bytes.to_vec()))
}

fn assemble(text: &[u8]) -> Vec<u8> {
    let unchecked = AssemblyOptions { skips_checks: true, ..AssemblyOptions::default() };
    inputs(text).assemble(&Engine::new(), &unchecked).unwrap().image
}

fn samples() -> [Sample; PROGRAMS.len()] {
    PROGRAMS.map(|(name, extension)| {
        let input = Input::new(name, read(format!("tests/cases/{name}.{extension}")));
        let text = match input.is_image() {
            true => Inputs::new(input).disassemble().unwrap().text.into_bytes(),
            false => input.bytes.into_owned(),
        };
        Sample { name, image: assemble(&text), text, output: read(format!("tests/cases/{name}.out")) }
    })
}

fn assembling(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("assemble");
    for Sample { name, text, .. } in samples() {
        group.throughput(Throughput::Bytes(text.len() as u64));
        group.bench_function(name, |bencher| bencher.iter(|| assemble(&text)));
    }
}

fn verifying(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("verify");
    for Sample { name, image, .. } in samples() {
        group.throughput(Throughput::Bytes(image.len() as u64));
        group.bench_function(name, |bencher| {
            bencher.iter(|| inputs(&image).verify(&Engine::new(), Strictness::Valid).unwrap())
        });
    }
}

/// These runs are short, so they mostly measure loading and translation.
fn running(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("run");
    for Sample { name, image, output, .. } in samples() {
        for &backend in Backend::ALL {
            group.bench_function(format!("{name}/{backend:?}"), |bencher| {
                bencher.iter(|| run(&image, backend, &output))
            });
        }
    }
}

criterion_group!(stages, assembling, verifying, running);
criterion_main!(stages);
