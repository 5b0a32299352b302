//! The generations of code that an instance owns, and what they cost it. See [`cilvm_loader::Generation`].

use super::Store;
use crate::{Program, Raise};
use cilvm_loader::Generation;
use std::sync::Arc;

/// An instance's part in its private generations.
#[derive(Clone, Default)]
pub(super) struct Shares {
    /// One for each, in order. A fork holds the same ones, so an instance knows when it is not alone.
    tokens: Vec<Arc<()>>,
    /// The bytes that have been counted against the memory limit.
    paid: usize,
}

impl Store {
    /// Whether images can still be added to a generation: it is the instance's latest, and no fork sees it.
    pub fn owns_generation(&self, generation: Generation) -> bool {
        let tokens = &self.shares.tokens;
        generation.index() == tokens.len() && tokens.last().is_some_and(|token| Arc::strong_count(token) == 1)
    }

    /// The instance's program, which from now on has a generation that the instance owns.
    pub fn own_generation(&mut self) -> Result<&Program, Raise> {
        if !self.owns_generation(self.program.loader().generation()) {
            // The successor keeps its forerunner alive, and with it the code and the program that calls are using.
            self.program = Arc::new(self.program.successor()?);
            self.shares.tokens.push(Arc::default());
        }
        Ok(&self.program)
    }

    /// Counts against the memory limit what the private generations have grown by.
    pub fn pay_for_generated_code(&mut self) -> Result<(), Raise> {
        if self.shares.tokens.is_empty() {
            return Ok(());
        }
        let owed = self.program.private_footprint().saturating_sub(self.shares.paid);
        self.charge_external(owed as u64)?;
        self.shares.paid += owed;
        Ok(())
    }
}
