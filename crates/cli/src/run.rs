//! `cilvm run`

use crate::arguments::{BackendFlag, RunCommand};
use crate::console::{Chunks, SharedOutput, StandardError};
use crate::failure::Failure;
use crate::output::{self, size_text};
use crate::watchdog::Watchdog;
use cilvm::{Instance, StopReason};
use std::process::ExitCode;
use std::time::{Duration, Instant};

pub fn run(arguments: &RunCommand) -> Result<ExitCode, Failure> {
    let started = Instant::now();
    let engine = arguments.loading.engine()?.backend(BackendFlag::choose(arguments.backend)?);
    let engine = arguments.limits.adjust(engine.optimise(!arguments.plain));
    #[cfg(feature = "jit")]
    let engine = arguments.compiling.adjust(engine);
    let (module, entry) = arguments.start.load(&engine, &arguments.loading)?;

    let (mut instance, patience) = arguments.start.instantiate(&module, &arguments.limits)?;
    instance.stress_collector(arguments.stress_collector);
    instance.verify_collector(arguments.verify_collector || arguments.stress_collector);
    let output = SharedOutput::new();
    instance.set_stdout(output.clone());
    let timeout_message = arguments.limits.explain(StopReason::Timeout);
    let watching = Watchdog { output, patience: patience.clone(), timeout_message }.start();
    watching.map_err(|error| Failure::Usage(format!("cannot start a thread: {error}")))?;
    instance.set_stderr(StandardError);
    instance.set_stdin(Chunks::new(move || patience.read_chunk()));
    instance.set_stdin_probe(crate::console::is_input_ready);

    let ending = entry.run(&mut instance, &arguments.start.arguments)?;
    let flushed = output::printed(instance.flush_stdout());
    let code = arguments.limits.report(ending);
    if arguments.stats {
        print_statistics(&instance, started.elapsed());
    }
    // The process is about to end, which frees everything faster.
    std::mem::forget(instance);
    flushed.map(|()| code)
}

fn print_statistics(instance: &Instance, elapsed: Duration) {
    let statistics = instance.statistics();
    let translation = instance.module().translation_statistics();
    let framework = instance.module().framework_assemblies();
    let rows = [
        ("time", format!("{elapsed:.2?}")),
        ("translation", format!("{:.2?} for {} methods", translation.time, translation.methods)),
        ("framework", if framework.is_empty() { "none".to_owned() } else { framework.join(", ") }),
        ("types and code", size_text(translation.memory as u64)),
        ("fuel", statistics.fuel_used.to_string()),
        ("collections", statistics.collections.to_string()),
        ("peak heap", size_text(statistics.peak_heap)),
        ("stack high-water mark", size_text(statistics.peak_stack)),
    ];
    let tell = |(name, value): (&str, String)| output::tell(format_args!("{name:<22} {value}"));
    rows.into_iter().for_each(tell);
    #[cfg(feature = "jit")]
    instance.module().compilation_statistics().iter().flat_map(compilation_rows).for_each(tell);
}

#[cfg(feature = "jit")]
fn compilation_rows(compiled: &cilvm::CompilationStatistics) -> [(&'static str, String); 3] {
    let cilvm::CompilationStatistics { time, methods, loops, refused, .. } = *compiled;
    let example = compiled.first_refusal.as_ref().map(|refusal| format!(", first {}", cilvm::printable(refusal)));
    [
        ("compilation", format!("{time:.2?} for {methods} methods and {loops} loops")),
        ("machine code", size_text(compiled.bytes as u64)),
        ("hot but not compiled", format!("{refused}{}", example.unwrap_or_default())),
    ]
}
