//! How much of the host's memory a program's types and code may take.
//!
//! The loader counts its own tables, and is told what the code takes. Past the budget, whatever would add to either is
//! refused. A guest that catches that needs new code to do so, so each refusal releases half of what is left in a
//! reserve.

use crate::{Generation, LoadError, Loader, Result};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The greatest budget, in bytes. It keeps the numbers of functions within their bits.
const MAX_BUDGET: usize = 1 << 30;
const RESERVE: usize = 4 << 20;
/// A method that has been admitted may load this much more, so that it is seldom refused halfway.
const LOADING_MARGIN: usize = 1 << 20;

/// That of one generation, in bytes.
pub(crate) struct Budget {
    limit: AtomicUsize,
    reserve: AtomicUsize,
    code: AtomicUsize,
}

impl Default for Budget {
    fn default() -> Budget {
        Budget { limit: MAX_BUDGET.into(), reserve: RESERVE.into(), code: 0.into() }
    }
}

impl Loader {
    /// Bounds what all instances share. What one of them generates counts against its memory limit instead.
    pub fn set_budget(&mut self, bytes: usize) {
        self.tables(Generation::SHARED).budget.limit.store(bytes.min(MAX_BUDGET), Relaxed);
    }

    /// Fails unless the latest generation has room for another method, given the bytes that its code takes so far, and
    /// those that translating this one will take for a while.
    pub fn admit_code(&self, code: usize, working_memory: usize) -> Result<()> {
        self.tables(self.generation()).budget.code.store(code, Relaxed);
        self.check_budget(self.generation(), working_memory, 0)
    }

    /// Fails unless a generation has room for another type or member.
    pub(crate) fn admit_definition(&self, generation: Generation) -> Result<()> {
        self.check_budget(generation, 0, LOADING_MARGIN)
    }

    /// About how many bytes the shared types and code take.
    pub fn budget_used(&self) -> usize {
        self.used_by(Generation::SHARED)
    }

    fn used_by(&self, generation: Generation) -> usize {
        let tables = self.tables(generation);
        tables.footprint() + tables.budget.code.load(Relaxed)
    }

    fn check_budget(&self, generation: Generation, wanted: usize, margin: usize) -> Result<()> {
        let Budget { limit, reserve, .. } = &self.tables(generation).budget;
        let limit = limit.load(Relaxed);
        let held_back = reserve.load(Relaxed);
        if self.used_by(generation).saturating_add(wanted) <= limit + margin + (RESERVE - held_back) {
            return Ok(());
        }
        reserve.store(held_back / 2, Relaxed);
        Err(LoadError::OverBudget { limit })
    }
}
