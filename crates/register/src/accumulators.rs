//! Knows which slots the accumulators still hold.
//!
//! An assignment writes both its slot and an accumulator, so reading the accumulator is never required. It saves two
//! loads, and the cycles that a value takes to come back from memory.

use crate::sequence::{Candidate, Entry, Sequence};
use crate::tree::{Location, Node, Tree, make_instruction};
use cilvm_ir::three_address::Procedure;
use smallvec::SmallVec;

const MAX_ROUNDS: usize = 4;

/// By the type that names the accumulator.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Accumulators([Option<Location>; 4]);

impl Accumulators {
    pub fn after(mut self, procedure: &Procedure, candidate: &Candidate) -> Accumulators {
        let Some(written) = candidate.destination() else { return self };
        let is_stale = |held: &mut Location| {
            candidate.is_call()
                || *held == written
                || matches!(*held, Location::Reg(reg) if written.span(procedure).contains(&reg.0))
        };
        self.0.iter_mut().for_each(|held| _ = held.take_if(is_stale));
        let ty = match (candidate.root(), written) {
            (Node::Keep(ty), _) => ty,
            (_, Location::Reg(reg))
                if candidate.is_call()
                    && let Some(ty) = procedure[reg].ty =>
            {
                ty
            }
            _ => return self,
        };
        // A variable in memory can change behind the accumulator's back.
        self.0[ty.accumulator() as usize] = Some(written).filter(|written| !matches!(written, Location::Fixed(_)));
        self
    }

    fn common(self, other: Accumulators) -> Accumulators {
        Accumulators(std::array::from_fn(|index| self.0[index].filter(|_| self.0[index] == other.0[index])))
    }

    /// The statement with operands read from accumulators, the best form first. A form that is no instruction by itself
    /// may still be part of one.
    pub fn forms_of(self, candidate: &Candidate) -> SmallVec<[Tree; 2]> {
        if self == Accumulators::default() {
            return SmallVec::new();
        }
        let is_value = |index: usize| !matches!(candidate.tree[index - 1].node, Node::AddressOf(_) | Node::Load(_));
        let held = candidate.sources().filter(|&(index, source)| self.0.contains(&Some(source)) && is_value(index));
        let held: SmallVec<[usize; 4]> = held.map(|(index, _)| index).collect();
        let mut forms = SmallVec::new();
        for choice in
            (!held.is_empty()).then_some(&held[..]).into_iter().chain(held.chunks(1).filter(|_| held.len() > 1))
        {
            let mut tree = Tree::from_slice(&candidate.tree);
            choice.iter().for_each(|&index| tree[index].node = Node::Acc);
            let is_instruction = make_instruction(&mut tree);
            if is_instruction || forms.is_empty() {
                forms.push(tree);
            }
            if is_instruction {
                break;
            }
        }
        forms
    }
}

/// What the accumulators hold on every way into each label: a loop's counter, often, or its running sum.
pub fn at_labels(procedure: &Procedure, sequence: &Sequence) -> Vec<Option<Accumulators>> {
    let mut labels = vec![None; procedure.blocks.len()];
    procedure.handlers.iter().for_each(|handler| labels[handler.index()] = Some(Accumulators::default()));
    if (0..MAX_ROUNDS).any(|_| narrow(&mut labels, procedure, sequence)) { labels } else { Vec::new() }
}

/// Keeps at each label only what every way into it holds. Gives whether that has settled.
fn narrow(labels: &mut [Option<Accumulators>], procedure: &Procedure, sequence: &Sequence) -> bool {
    let meet = |known: Option<Accumulators>, held: Option<Accumulators>| {
        known.zip(held).map(|(a, b)| a.common(b)).or(known).or(held)
    };
    // `None` where nothing has been seen to lead.
    let mut held = Some(Accumulators::default());
    let mut is_settled = true;
    for entry in &sequence.entries {
        if let Entry::Label(block) = entry {
            held = meet(labels[block.index()], held);
            labels[block.index()] = held;
        }
        let Some(candidate) = entry.candidate() else { continue };
        held = held.map(|held| held.after(procedure, candidate));
        for edge in entry.edges() {
            let known = &mut labels[edge.label as usize];
            let met = meet(*known, held);
            // Only a jump that pays goes back, to a label that has been passed.
            is_settled &= std::mem::replace(known, met) == met || edge.fee <= 0;
        }
        held = held.filter(|_| entry.falls_through());
    }
    is_settled
}
