//! When a hotspot is worth compiling.
//!
//! Compiling a statement takes as long as interpreting it some thousands of times. A second thread pays that at no cost
//! to the guest, so it starts far sooner than the guest's own thread would.

use crate::Settings;
use cilvm_runtime::program::{Function, Hotspot};

/// The interpreter reports one visit in this many.
const REPORT_PERIOD: u32 = 128;
const HOT_CALLS: u32 = 256;
const HOT_ITERATIONS: u32 = 2048;
/// How much hotter things must be when there is no second thread.
const OWN_THREAD_FACTOR: u32 = 16;
/// If a loop runs fewer than this many times for each visit to what encloses it, that is compiled in its place.
const SHORT_TRIP: u32 = 256;
/// A loop that gets this much hotter while it waits for what encloses it waits no longer.
const PATIENCE_FACTOR: u32 = 256;

pub fn visit_mask(settings: &Settings) -> u32 {
    if settings.compiles_all { 0 } else { REPORT_PERIOD - 1 }
}

/// What to compile, given that the interpreter has just visited a hotspot of a function.
pub fn choose<'a>(settings: &Settings, function: &'a Function, visited: &'a Hotspot) -> Option<&'a Hotspot> {
    if visited.is_requested() {
        return None;
    }
    if settings.compiles_all {
        return Some(visited);
    }
    let factor = if settings.uses_thread { 1 } else { OWN_THREAD_FACTOR };
    let threshold = factor * if visited.block == 0 { HOT_CALLS } else { HOT_ITERATIONS };
    let visits = visited.visits();
    if visits < threshold {
        return None;
    }
    let is_better = |outer: &&Hotspot| {
        outer.encloses(visited) && outer.unit().is_none() && outer.visits().saturating_mul(SHORT_TRIP) >= visits
    };
    let outermost = std::iter::once(&function.hotspot).chain(&function.code()?.probes.loops).find(is_better);
    outermost.filter(|_| visits / PATIENCE_FACTOR < threshold).or(Some(visited))
}

/// The loops within a unit need one of their own only if the interpreter goes on running them.
pub fn note_compiled(function: &Function, compiled: &Hotspot) {
    let loops = function.code().into_iter().flat_map(|code| &code.probes.loops);
    loops.filter(|inner| compiled.encloses(inner) && !inner.is_requested()).for_each(Hotspot::forget_visits);
}
