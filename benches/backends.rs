//! The back ends against each other: one group for each program in `workloads/`.

mod common;

use cilvm::Backend;
use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use std::path::{Path, PathBuf};
use std::time::Duration;

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn workloads(criterion: &mut Criterion) {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("workloads");
    let files = entries(&top).into_iter().flat_map(|folder| entries(&folder));
    for path in files.filter(|path| path.extension().is_some_and(|end| end == "exe" || end == "dll")) {
        let (image, output) = (common::read(&path), common::read(path.with_extension("out")));
        let mut group =
            criterion.benchmark_group(path.strip_prefix(&top).unwrap().with_extension("").display().to_string());
        // One run takes up to a second.
        group.sampling_mode(SamplingMode::Flat).sample_size(10).warm_up_time(Duration::from_millis(500));
        for &backend in Backend::ALL {
            group.bench_function(format!("{backend:?}"), |bencher| {
                bencher.iter(|| common::run(&image, backend, &output))
            });
        }
    }
}

criterion_group!(backends, workloads);
criterion_main!(backends);
