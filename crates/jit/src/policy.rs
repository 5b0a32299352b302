//! When a hotspot is worth compiling, and how well.
//!
//! Compiling a statement takes as long as interpreting it some ten thousand times, so the work goes in steps:
//!
//! 1. A hotspot that the interpreter keeps passing gets *quick* code: only the blocks that have run, with no inlining.
//! 2. If that is often found running, it gets *thorough* code, with its hot callees inlined and Cranelift's optimiser.
//! 3. Either is *corrected* if it keeps meeting what it has left out. After a few corrections nothing is left out.
//!
//! A second thread does this at no cost to the guest, so it starts far sooner than the guest's own thread would.

use crate::Settings;
use crate::plan::Ambition;
use cilvm_ir::FunctionId;
use cilvm_ir::fuel::STATEMENT_COST;
use cilvm_runtime::program::{Function, Hotspot, Version};
use std::sync::atomic::Ordering::Relaxed;

/// The interpreter reports one visit in this many.
const REPORT_PERIOD: u32 = 64;
/// If a loop runs fewer than this many times for each visit to what encloses it, that is compiled in its place.
const SHORT_TRIP: u32 = 256;
/// A loop that gets this much hotter while it waits for what encloses it waits no longer.
const PATIENCE_FACTOR: u32 = 256;
const MAX_CORRECTIONS: u32 = 4;
/// What a sample and a surprise stand to gain, in visits.
const SAMPLE_WORTH: u32 = 256;
const SURPRISE_WORTH: u32 = 16;

/// How much of each kind of evidence is enough.
struct Thresholds {
    calls: u32,
    iterations: u32,
    samples: u32,
    surprises: u32,
}

fn thresholds(settings: &Settings) -> Thresholds {
    match settings {
        Settings { stresses: true, .. } => Thresholds { calls: 2, iterations: 3, samples: 1, surprises: 2 },
        Settings { uses_thread: true, .. } => Thresholds { calls: 400, iterations: 2000, samples: 16, surprises: 200 },
        _ => Thresholds { calls: 4000, iterations: 20_000, samples: 400, surprises: 2000 },
    }
}

pub fn visit_mask(settings: &Settings) -> u32 {
    if settings.compiles_all || settings.stresses { 0 } else { REPORT_PERIOD - 1 }
}

/// What to compile, given news of a hotspot of a function.
pub fn choose<'a>(settings: &Settings, function: &'a Function, hotspot: &'a Hotspot) -> Option<&'a Hotspot> {
    let enough = thresholds(settings);
    if hotspot.is_requested() {
        return None;
    }
    if let Some(unit) = hotspot.unit() {
        let is_hot = !unit.version.is_thorough && unit.version.samples.load(Relaxed) >= enough.samples;
        return (is_hot || unit.version.surprises.load(Relaxed) >= enough.surprises).then_some(hotspot);
    }
    if settings.compiles_all {
        return Some(hotspot);
    }
    let threshold = if hotspot.block == 0 { enough.calls } else { enough.iterations.saturating_mul(bulk_of(function)) };
    let heat = hotspot.heat();
    if heat < threshold {
        return None;
    }
    let is_better = |outer: &&Hotspot| outer.unit().is_none() && outer.heat().saturating_mul(SHORT_TRIP) >= heat;
    let outermost = enclosing(function, hotspot).find(is_better);
    outermost.filter(|_| heat / PATIENCE_FACTOR < threshold && !settings.stresses).or(Some(hotspot))
}

/// A loop's unit is made from a new translation of its whole method, so one in a huge method must be that much hotter.
fn bulk_of(function: &Function) -> u32 {
    const ORDINARY_COST: u32 = 1000 * STATEMENT_COST as u32;
    function.code().map_or(0, |code| code.cost / ORDINARY_COST).max(1)
}

/// The outermost comes first.
fn enclosing<'a>(function: &'a Function, inner: &'a Hotspot) -> impl Iterator<Item = &'a Hotspot> {
    std::iter::once(&function.hotspot).chain(loops_of(function)).filter(|outer| outer.encloses(inner))
}

fn loops_of(function: &Function) -> impl Iterator<Item = &Hotspot> {
    function.code().into_iter().flat_map(|code| &code.probes.loops)
}

/// Of several that wait, the highest is compiled first.
pub fn urgency(hotspot: &Hotspot) -> u32 {
    let Some(unit) = hotspot.unit() else { return hotspot.heat() };
    let samples = unit.version.samples.load(Relaxed).saturating_mul(SAMPLE_WORTH);
    samples.saturating_add(unit.version.surprises.load(Relaxed).saturating_mul(SURPRISE_WORTH))
}

/// The version that a hotspot is to get now.
pub fn next_version(settings: &Settings, function: &Function, hotspot: &Hotspot) -> Version {
    let last = final_version(function.id, hotspot.block);
    if settings.compiles_all {
        return last;
    }
    let enough = thresholds(settings);
    let Some(unit) = hotspot.unit() else {
        // A long loop leaves a unit that has been replaced, and deserves what that has got.
        let mut outer = enclosing(function, hotspot).filter_map(Hotspot::unit);
        return Version { corrections: 0, is_thorough: outer.any(|unit| unit.version.is_thorough), ..last };
    };
    let Version { corrections, is_thorough, samples, surprises, .. } = &*unit.version;
    Version {
        corrections: corrections + u32::from(surprises.load(Relaxed) >= enough.surprises),
        is_thorough: *is_thorough || samples.load(Relaxed) >= enough.samples,
        ..last
    }
}

/// One that is never replaced.
pub fn final_version(function: FunctionId, block: u32) -> Version {
    Version { function, block, corrections: MAX_CORRECTIONS, is_thorough: true, samples: 0.into(), surprises: 0.into() }
}

pub fn ambition(version: &Version) -> Ambition {
    Ambition { speculates: version.corrections < MAX_CORRECTIONS, inlines: version.is_thorough }
}

/// The loops within a unit need one of their own only if the interpreter goes on running them.
pub fn note_compiled(function: &Function, compiled: &Hotspot) {
    loops_of(function).filter(|inner| compiled.encloses(inner)).for_each(|inner| inner.set_heat(0));
}
