//! What code needs in a program with a compiler: probes, and places from which the interpreter can go on.
//!
//! Compiled code hands back at the start of a block, before a statement that stops, and after a call. At each of those an
//! instruction starts, and every live register is in its slot. At the first two, no accumulator is counted on either.

use crate::sequence::{Entry, Sequence};
use cilvm_ir::Target;
use cilvm_ir::three_address::{Action, Analysis, BlockId, Procedure};
use cilvm_runtime::program::{Hotspot, Probes, Subjects};
use cilvm_threaded::Encoder;
use cilvm_threaded::tree::FrameOffset;
use std::collections::BTreeMap;

/// Positions in a function's code.
#[derive(Default)]
pub struct Positions {
    blocks: Vec<u32>,
    /// By index.
    statements: Vec<Place>,
}

#[derive(Clone, Copy, Default)]
struct Place {
    position: u32,
    result: u32,
}

impl Positions {
    /// Where a block starts.
    pub fn of_block(&self, block: BlockId) -> u32 {
        self.blocks[block.index()]
    }

    /// Where the statement with this index starts if it stops, or where it ends if it is a call.
    pub fn of_statement(&self, index: u32) -> u32 {
        self.statements[index as usize].position
    }

    /// Where in the frame the call with this index has a native put its result.
    pub fn result_offset(&self, index: u32) -> u32 {
        self.statements[index as usize].result
    }
}

/// One for each block, and one for each virtual or delegate call.
pub fn probes(procedure: &Procedure) -> Probes {
    let mut last_jumps = BTreeMap::new();
    let mut calls = Vec::new();
    let mut index = 0;
    for (id, block) in procedure.block_ids().zip(&procedure.blocks) {
        for statement in &block.statements {
            if let Action::Call(call) = &statement.action
                && matches!(call.target, Target::Virtual(_) | Target::Delegate(_))
            {
                calls.push(Subjects::new(index));
            }
            index += 1;
        }
        index += 1;
        let heads = block.terminator.targets().iter().filter(|&&target| target <= id);
        last_jumps.extend(heads.map(|head| (head.0, id.0)));
    }
    let loops = last_jumps.into_iter().map(|(head, last)| Hotspot::new(head, last)).collect();
    Probes { loops, blocks: procedure.blocks.iter().map(|_| Default::default()).collect(), calls }
}

/// Finds the positions while a sequence is being emitted.
pub struct Handover<'a> {
    sequence: &'a Sequence,
    positions: Positions,
}

impl<'a> Handover<'a> {
    pub fn new(sequence: &'a Sequence, analysis: &Analysis) -> Handover<'a> {
        let blocks = Vec::with_capacity(sequence.block_starts.len());
        let statements = vec![Place::default(); analysis.uses.len()];
        Handover { sequence, positions: Positions { blocks, statements } }
    }

    /// Gives whether the interpreter must be able to start at the entry in this place.
    pub fn before_entry(&mut self, place: usize, encoder: &mut Encoder) -> bool {
        let mut is_start = false;
        while self.sequence.block_starts.get(self.positions.blocks.len()) == Some(&place) {
            let block = BlockId(self.positions.blocks.len() as u32);
            self.positions.blocks.push(encoder.position());
            // The entry's probe comes before the frame is cleared, and any other's after its label.
            let is_labelled = matches!(self.sequence.entries.get(place), Some(Entry::Label(label)) if *label == block);
            if block != BlockId::ENTRY && !is_labelled {
                encoder.visit(block.0);
            }
            is_start = true;
        }
        if let Some(index) = self.stopping_statement_at(place) {
            self.positions.statements[index as usize].position = encoder.position();
            is_start = true;
        }
        is_start
    }

    /// The index of the statement that stops and starts with this entry. It has two if a constant goes to a slot first.
    fn stopping_statement_at(&self, place: usize) -> Option<u32> {
        let candidate_at = |place: usize| self.sequence.entries.get(place).and_then(Entry::candidate);
        let index = candidate_at(place)?.tree[0].index;
        let own_at = |place: usize| candidate_at(place).filter(|candidate| candidate.tree[0].index == index);
        let last = own_at(place + 1).or(own_at(place))?;
        (last.is_safepoint && !last.is_call() && own_at(place.wrapping_sub(1)).is_none()).then_some(index)
    }

    pub fn after_call(&mut self, index: u32, FrameOffset(result): FrameOffset, encoder: &mut Encoder) {
        self.positions.statements[index as usize] = Place { position: encoder.position(), result };
    }

    pub fn finish(self) -> Positions {
        self.positions
    }
}
