//! Works out, from the layout alone, which facts reach the start of each block.
//!
//! Those learnt no later than the first block that leads to it, and not changed since, have held everywhere in between,
//! and so on every way in. If later code leads there too, the same must be true of each block on such a way.

use super::scoped::Arrival;
use cilvm_ir::three_address::{BlockId, Procedure};

#[derive(Clone, Copy)]
pub struct Horizon {
    pub arrival: Arrival,
    /// If later code leads to the block: the last that a way from it back to itself may pass.
    pub loop_end: Option<BlockId>,
}

/// Consecutive blocks, and the first block whose facts do not reach all of them.
struct Stretch {
    first: BlockId,
    last: BlockId,
    first_lost: BlockId,
}

pub fn horizons(procedure: &Procedure) -> Vec<Horizon> {
    let count = procedure.blocks.len();
    let mut first_lost = vec![BlockId(count as u32); count];
    let mut last_source = vec![None; count];
    procedure.handlers.iter().for_each(|handler| first_lost[handler.index()] = BlockId::ENTRY);
    for id in procedure.block_ids() {
        for target in procedure[id].terminator.targets() {
            if *target <= id {
                last_source[target.index()] = Some(id);
            } else {
                first_lost[target.index()] = first_lost[target.index()].min(id.next());
            }
        }
    }

    let predecessors = procedure.predecessor_counts();
    let mut horizons = Vec::with_capacity(count);
    // The nearest is on top. A loop takes in the stretches that it reaches into.
    let mut later = Vec::<Stretch>::new();
    for id in procedure.block_ids().rev() {
        let source = last_source[id.index()];
        let mut own = Stretch { first: id, last: source.unwrap_or(id), first_lost: first_lost[id.index()] };
        while let Some(inner) = later.pop_if(|inner| inner.first <= own.last) {
            own.last = own.last.max(inner.last);
            own.first_lost = own.first_lost.min(inner.first_lost);
        }
        let has_one_source =
            source.is_none() && predecessors[id.index()] == 1 && (BlockId(1)..=id).contains(&own.first_lost);
        let arrival = match has_one_source {
            true => Arrival::From(BlockId(own.first_lost.0 - 1)),
            false => Arrival::Losing(own.first_lost),
        };
        horizons.push(Horizon { arrival, loop_end: source.map(|_| own.last) });
        later.push(own);
    }
    horizons.reverse();
    horizons
}
