//! A comparison as text, and as the JSON that scripts and the page read.

use super::measure::{Comparison, Compilation, Measurement, Variant};
use super::replay::Digest;
use crate::output::size_text;
use cilvm::{Backend, Ending, printable};
use serde_json::{Value, json};
use std::fmt::Write;
use std::time::Duration;

const OPERATIONS_IN_TEXT: usize = 5;
const OPERATIONS_IN_JSON: usize = 20;

/// The least, the median and the greatest of some times.
fn spread(times: &[Duration]) -> [Duration; 3] {
    let mut times = times.to_vec();
    times.sort();
    let at = |index: usize| times.get(index).copied().unwrap_or_default();
    let last = times.len().saturating_sub(1);
    [at(0), (at(last / 2) + at(last.div_ceil(2))) / 2, at(last)]
}

fn median(times: &[Duration]) -> Duration {
    spread(times)[1]
}

pub fn json(comparison: &Comparison) -> Value {
    let seconds = |times: &[Duration]| {
        let [min, median, max] = spread(times).map(|time| time.as_secs_f64());
        json!({ "min": min, "median": median, "max": max, "runs": times.iter().map(Duration::as_secs_f64).collect::<Value>() })
    };
    let variants = comparison.measurements.iter().map(|measurement| {
        let operations = measurement.operations.iter().take(OPERATIONS_IN_JSON);
        let compilation = measurement.compilation.as_ref();
        json!({
            "backend": measurement.variant.backend.name(),
            "optimised": measurement.variant.optimises,
            "result": results_text(measurement),
            "dispatches": measurement.dispatches(),
            "code_bytes": measurement.code_size,
            "translation_seconds": seconds(&measurement.translation_times),
            "machine_code_bytes": compilation.map(|compilation| compilation.size),
            "compilation_seconds": compilation.map(|compilation| seconds(&compilation.times)),
            "run_seconds": seconds(&measurement.run_times),
            "operations": operations.map(|(name, count)| json!({ "name": name, "count": count })).collect::<Value>(),
        })
    });
    json!({ "file": comparison.file, "agree": comparison.agrees(), "variants": variants.collect::<Value>() })
}

pub fn text(comparison: &Comparison) -> String {
    let mut text = format!("{}\n", comparison.file);
    let measurements = &comparison.measurements;
    if let Some(first) = measurements.first().filter(|_| comparison.agrees()) {
        _ = writeln!(text, "  all runs agree: {}", results_text(first));
    } else {
        measurements.iter().for_each(|found| _ = writeln!(text, "  {}: {}", found.variant, results_text(found)));
    }

    let row = |[name, dispatches, code, translation, time, spread]: [&str; 6]| {
        format!("  {name:20} {dispatches:>15} {code:>11} {translation:>12} {time:>10}  {spread}\n")
    };
    text += "\n";
    text += &row(["", "dispatches", "code", "translation", "run time", "fastest to slowest"]);
    for measurement in measurements {
        let [fastest, time, slowest] = spread(&measurement.run_times);
        text += &row([
            &measurement.variant.to_string(),
            &measurement.dispatches().map_or("-".to_owned(), with_commas),
            &size_text(measurement.code_size as u64),
            &format!("{:.2?}", median(&measurement.translation_times)),
            &format!("{time:.2?}"),
            &format!("{fastest:.2?} to {slowest:.2?}"),
        ]);
    }
    text += &ratios(std::slice::from_ref(comparison));

    for measurement in measurements {
        if let Some(Compilation { size, times }) = &measurement.compilation {
            let size = size_text(*size as u64);
            _ = writeln!(text, "\n  {} made {size} of machine code in {:.2?}", measurement.variant, median(times));
        }
        let Some(dispatches) = measurement.dispatches() else { continue };
        _ = writeln!(text, "\n  most frequent on {}", measurement.variant);
        for (name, count) in measurement.operations.iter().take(OPERATIONS_IN_TEXT) {
            _ = writeln!(text, "  {:6.1}%  {name}", 100.0 * *count as f64 / dispatches as f64);
        }
    }
    text
}

pub fn summary(comparisons: &[Comparison]) -> String {
    match ratios(comparisons).as_str() {
        "" => String::new(),
        ratios => format!("\ngeometric mean of {} programs{ratios}", comparisons.len()),
    }
}

/// Each other back end against the stack back end with the same setting.
fn ratios(comparisons: &[Comparison]) -> String {
    let variants = comparisons.iter().take(1).flat_map(|first| &first.measurements).map(|found| found.variant);
    let lines = variants.filter(|variant| variant.backend != Backend::Stack).map(|variant| {
        let mean = |variant: Variant, figure: fn(&Measurement) -> f64| {
            let measurements = comparisons.iter().flat_map(|comparison| &comparison.measurements);
            let logarithms = measurements.filter(|found| found.variant == variant).map(|found| figure(found).ln());
            (logarithms.sum::<f64>() / comparisons.len() as f64).exp()
        };
        let change = |figure, less, more| {
            let percent =
                100.0 * (mean(variant, figure) / mean(Variant { backend: Backend::Stack, ..variant }, figure) - 1.0);
            format!("{:.0}% {}", percent.abs(), if percent < 0.0 { less } else { more })
        };
        let time = change(|found| median(&found.run_times).as_secs_f64(), "less", "more");
        if variant.backend.compiles() {
            return format!("\n  {variant}, against stack: {time} time");
        }
        let dispatches = change(|found| found.dispatches().unwrap_or_default() as f64, "fewer", "more");
        let code = change(|found| found.code_size as f64, "smaller", "larger");
        format!("\n  {variant}, against stack: {dispatches} dispatches, {code} code, {time} time")
    });
    let text: String = lines.collect();
    if text.is_empty() { text } else { text + "\n" }
}

fn results_text(measurement: &Measurement) -> String {
    let describe = |(ending, Digest { size, hash }): &(Ending, Digest)| {
        let ending = match ending {
            Ending::Exited(code) => format!("exit code {code}"),
            Ending::Unhandled(text) => format!("unhandled {}", printable(text.lines().next().unwrap_or_default())),
            Ending::Stopped { reason, .. } => reason.to_string(),
            Ending::Aborted { message, .. } => printable(message),
        };
        format!("{ending}, {} of output (digest {:08x})", size_text(*size), *hash as u32)
    };
    measurement.results.iter().map(describe).collect::<Vec<_>>().join(", or ")
}

fn with_commas(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", with_commas(number / 1000), number % 1000) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn comparison_of(results: [(i32, u64); 2]) -> Comparison {
        let measurements = results.into_iter().zip([false, true]).map(|((code, hash), optimises)| Measurement {
            variant: Variant { backend: Backend::Stack, optimises },
            operations: vec![("return".into(), 1_234_567)],
            code_size: 16,
            translation_times: vec![Duration::ZERO],
            compilation: None,
            run_times: [9, 1, 2, 4].map(Duration::from_millis).into(),
            results: vec![(Ending::Exited(code), Digest { size: 2, hash })],
        });
        Comparison { file: "a.il".into(), measurements: measurements.collect() }
    }

    #[test]
    fn runs_disagree_if_their_endings_or_their_output_differ() {
        assert!(comparison_of([(0, 7), (0, 7)]).agrees());
        assert_eq!(json(&comparison_of([(0, 7), (0, 8)]))["agree"], false);
        let text = text(&comparison_of([(0, 7), (1, 7)]));
        assert!(text.contains("stack, plain: exit code 0") && text.contains("stack, optimised: exit code 1"), "{text}");
    }

    #[test]
    fn a_row_has_the_median_and_the_spread() {
        let text = text(&comparison_of([(0, 7), (0, 7)]));
        assert!(text.contains("1,234,567") && text.contains("3.00ms  1.00ms to 9.00ms"), "{text}");
    }
}
