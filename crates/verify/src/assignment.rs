//! Definite assignment: which locals can be read before they are written.
//!
//! Most locals are written earlier in the same block, or in the first block, and need no more thought. The rest go
//! through a data-flow pass, 64 at a time, for as long as the method's budget of steps lasts.

use crate::Resolved;
use crate::interpreter::Interpreter;
use crate::regions::RegionKind;
use crate::typed::Handler;
use cilvm_metadata::{Flow, Opcode};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Question {
    /// Could a read see what the frame held before? Taking an address counts as a read.
    Zeroing,
    /// Has the author forgotten a store? Taking an address counts as a write.
    Mistake,
}

#[derive(Default)]
pub(crate) struct Answer {
    /// Each local with the index of its first instruction that can read it unassigned.
    pub reads: Vec<(u16, u32)>,
    /// The locals that the budget did not cover.
    pub undecided: Vec<u16>,
}

/// A read or write of a local.
#[derive(Clone, Copy)]
struct Access {
    local: u16,
    block: u32,
    index: u32,
}

/// The method's basic blocks.
#[derive(Default)]
struct Blocks {
    /// For each instruction.
    block_of: Vec<u32>,
    /// The index of each block's last instruction.
    last: Vec<u32>,
    /// From the first block of a try to its handlers, in order.
    handlers: Vec<(u32, u32)>,
}

impl Interpreter<'_> {
    pub fn unassigned_reads(&mut self, question: Question) -> Answer {
        let mut answer = Answer::default();
        if self.typed.locals.is_empty() {
            return answer;
        }
        let blocks = self.blocks();
        let (mut reads, mut writes) = self.accesses(&blocks, question);
        reads.sort_by_key(|read| read.local);
        writes.sort_by_key(|write| write.local);
        let by_local: Vec<_> = reads.chunk_by(|a, b| a.local == b.local).collect();
        for batch in by_local.chunks(u64::BITS as usize) {
            if self.steps_left == 0 {
                answer.undecided.extend(batch.iter().map(|reads| reads[0].local));
                continue;
            }
            let mut written = vec![0u64; blocks.last.len()];
            for (bit, reads) in batch.iter().enumerate() {
                let own = &writes[writes.partition_point(|write| write.local < reads[0].local)..];
                for write in own.iter().take_while(|write| write.local == reads[0].local) {
                    written[write.block as usize] |= 1 << bit;
                }
            }
            let unassigned = self.unassigned_at_entry(&blocks, &written);
            for (bit, reads) in batch.iter().enumerate() {
                let first = reads.iter().find(|read| unassigned[read.block as usize] >> bit & 1 == 1);
                answer.reads.extend(first.map(|read| (read.local, read.index)));
            }
        }
        answer
    }

    fn blocks(&self) -> Blocks {
        let instructions = &self.typed.instructions;
        let mut starts_try = vec![false; if self.typed.clauses.is_empty() { 0 } else { instructions.len() }];
        self.typed.clauses.iter().for_each(|clause| starts_try[clause.protected.start as usize] = true);
        let mut blocks = Blocks { block_of: Vec::with_capacity(instructions.len()), ..Blocks::default() };
        for (index, instruction) in instructions.iter().enumerate() {
            blocks.block_of.push(blocks.last.len() as u32);
            if !instruction.falls_through()
                || instruction.opcode.flow() == Flow::ConditionalBranch
                || instructions.get(index + 1).is_none_or(|next| next.is_target)
                || starts_try.get(index + 1) == Some(&true)
            {
                blocks.last.push(index as u32);
            }
        }
        for clause in &self.typed.clauses {
            let filter = if let Handler::Filter(start) = clause.kind { Some(start) } else { None };
            for start in filter.into_iter().chain([clause.handler.start]) {
                blocks.handlers.push((blocks.block_of[clause.protected.start as usize], start));
            }
        }
        blocks.handlers.sort_unstable();
        blocks
    }

    /// The reads that no earlier write plainly covers, and the writes.
    fn accesses(&self, blocks: &Blocks, question: Question) -> (Vec<Access>, Vec<Access>) {
        let (mut reads, mut writes) = (Vec::new(), Vec::new());
        let mut written_in = vec![None; self.typed.locals.len()];
        // Every path runs the whole of the first block, unless an exception takes it to a handler.
        let first_block = Some(0).filter(|_| self.regions.around(0).next().is_none());
        for (index, instruction) in (0..).zip(&self.typed.instructions) {
            let (Resolved::Variable(local), Some(_)) = (&instruction.operand, instruction.stack) else { continue };
            let access = Access { local: *local, block: blocks.block_of[index as usize], index };
            let Some(last) = written_in.get_mut(usize::from(*local)) else { continue };
            let is_write = match instruction.opcode {
                Opcode::Stloc => true,
                Opcode::Ldloca => question == Question::Mistake || self.is_zeroed_by_next(access),
                Opcode::Ldloc => false,
                _ => continue,
            };
            if last.is_some() && (*last == Some(access.block) || *last == first_block) {
                continue;
            }
            if !is_write {
                reads.push(access);
                continue;
            }
            *last = Some(access.block);
            writes.push(access);
            if question == Question::Mistake {
                // What a finally handler writes is there after its try block; it counts as written at the start.
                let handlers = self.regions.around(index).filter(|region| region.kind == RegionKind::Finally);
                writes.extend(handlers.last().map(|region| Access {
                    block: blocks.block_of[self.typed.clauses[region.clause as usize].protected.start as usize],
                    ..access
                }));
            }
        }
        (reads, writes)
    }

    fn is_zeroed_by_next(&self, address: Access) -> bool {
        let whole = Resolved::Type(self.typed.locals[usize::from(address.local)].ty);
        let next = self.typed.instructions.get(address.index as usize + 1);
        next.is_some_and(|next| next.opcode == Opcode::Initobj && next.operand == whole)
    }

    /// For each block, the locals of a batch that can be unassigned when it starts.
    fn unassigned_at_entry(&mut self, blocks: &Blocks, written: &[u64]) -> Vec<u64> {
        let (mut unassigned, mut is_queued) = (vec![0u64; written.len()], vec![false; written.len()]);
        let (mut queue, mut steps) = (BinaryHeap::from([Reverse(0)]), written.len());
        unassigned[0] = u64::MAX;
        while let Some(Reverse(block)) = queue.pop() {
            is_queued[block] = false;
            let (before, last) = (unassigned[block], blocks.last[block]);
            let instruction = &self.typed.instructions[last as usize];
            let next = instruction.targets().iter().copied().chain(instruction.falls_through().then_some(last + 1));
            let handlers = &blocks.handlers[blocks.handlers.partition_point(|edge| (edge.0 as usize) < block)..];
            let handlers = handlers.iter().take_while(|edge| edge.0 as usize == block).map(|edge| (edge.1, before));
            for (index, state) in next.map(|index| (index, before & !written[block])).chain(handlers) {
                steps += 1;
                let Some(successor) = blocks.block_of.get(index as usize).map(|&block| block as usize) else {
                    continue;
                };
                if state & !unassigned[successor] != 0 {
                    unassigned[successor] |= state;
                    if !std::mem::replace(&mut is_queued[successor], true) {
                        queue.push(Reverse(successor));
                    }
                }
            }
        }
        self.spend(steps);
        unassigned
    }
}
