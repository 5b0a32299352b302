//! Which registers are live where. Deletes statements whose results are not, and counts the uses of the others.
//!
//! Only a register that some block reads before writing takes part in the dataflow. A handler can be entered from
//! anywhere, so what is live at one is pinned: live everywhere. In a method too large to analyse, all of them are.

use crate::function::{Function, Instruction, Location, MANY_USES, Reg, Register, Statement, covered};
use cilvm_runtime::code::Node;
use std::ops::Range;

const MAX_WORDS: usize = 1 << 18;
const MAX_ROUNDS: usize = 24;
const MAX_PINNING_ROUNDS: usize = 4;
const LOCAL: u32 = u32::MAX;

pub struct Liveness {
    pub blocks: Vec<Range<usize>>,
    /// The registers that take part, by their number in the sets.
    globals: Vec<Reg>,
    words: usize,
    live_in: Vec<u64>,
    live_out: Vec<u64>,
}

impl Liveness {
    fn members<'a>(&'a self, sets: &'a [u64], block: usize) -> impl Iterator<Item = Reg> + 'a {
        let words = sets[block * self.words..][..self.words].iter().enumerate();
        words.flat_map(move |(index, &word)| {
            let bits = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)))
                .take_while(|&rest| rest != 0);
            bits.map(move |rest| self.globals[index * 64 + rest.trailing_zeros() as usize])
        })
    }

    pub fn live_in(&self, block: usize) -> impl Iterator<Item = Reg> + '_ {
        self.members(&self.live_in, block)
    }

    pub fn live_out(&self, block: usize) -> impl Iterator<Item = Reg> + '_ {
        self.members(&self.live_out, block)
    }
}

/// A backward walk through one block, counting the reads of each register since its next write.
struct Walk {
    reads: Vec<u8>,
    touched: Vec<Reg>,
    deletes: bool,
}

impl Walk {
    fn read(&mut self, reg: Reg, count: u8) {
        let reads = &mut self.reads[reg as usize];
        self.touched.extend((*reads == 0).then_some(reg));
        *reads = (*reads + count).min(MANY_USES);
    }

    /// Gives the uses of the statement's result, or `None` if the statement is dead.
    fn step(&mut self, registers: &[Register], statement: &Statement) -> Option<u8> {
        let written = statement.destination().map_or(0..0, |location| covered(registers, location));
        let uses_of = |reg: Reg| if registers[reg as usize].is_pinned { MANY_USES } else { self.reads[reg as usize] };
        let uses = written.clone().map(uses_of).max().unwrap_or(MANY_USES);
        let only_creates = || {
            matches!(
                statement.tree.get(2).map(|located| located.node),
                Some(Node::New { .. } | Node::Lazy(_) | Node::Boxed(..))
            )
        };
        if self.deletes && uses == 0 && !statement.is_call() && (!statement.may_trap || only_creates()) {
            return None;
        }
        written.for_each(|reg| self.reads[reg as usize] = 0);
        statement.sources().flat_map(|(_, location)| covered(registers, location)).for_each(|reg| self.read(reg, 1));
        Some(uses)
    }

    /// Ends a block, giving the registers that are live at its start.
    fn finish(&mut self) -> impl Iterator<Item = Reg> + '_ {
        self.touched.drain(..).filter(|&reg| std::mem::take(&mut self.reads[reg as usize]) != 0)
    }
}

pub fn run(function: &mut Function, deletes: bool) -> Liveness {
    let (blocks, block_of_label) = split_blocks(function);
    let (numbers, globals) = number_globals(function, &blocks);
    let words = globals.len().div_ceil(64);
    let mut walk = Walk { reads: vec![0; function.registers.len()], touched: Vec::new(), deletes };
    let mut liveness = Liveness { blocks, globals, words, live_in: Vec::new(), live_out: Vec::new() };
    // Pinning brings dead writes back to life, and with them what they read, so it takes rounds of its own.
    let mut rounds = 0..MAX_PINNING_ROUNDS;
    loop {
        let is_affordable = rounds.next().is_some() && liveness.blocks.len() * words <= MAX_WORDS;
        if !is_affordable || !solve(function, &mut liveness, &numbers, &block_of_label, &mut walk) {
            liveness.globals.iter().for_each(|&reg| function.registers[reg as usize].is_pinned = true);
            liveness.words = 0;
            break;
        }
        let mut has_pinned = false;
        for reg in function.handlers.iter().flat_map(|&label| liveness.live_in(block_of_label[label as usize])) {
            has_pinned |= !std::mem::replace(&mut function.registers[reg as usize].is_pinned, true);
        }
        if !has_pinned {
            break;
        }
    }
    for (block, range) in liveness.blocks.iter().enumerate() {
        liveness.live_out(block).for_each(|reg| walk.read(reg, MANY_USES));
        for instruction in function.code[range.clone()].iter_mut().rev() {
            let Some(statement) = instruction.statement_mut() else { continue };
            match walk.step(&function.registers, statement) {
                Some(uses) => statement.uses = uses,
                None => *instruction = Instruction::Nothing,
            }
        }
        walk.finish().for_each(drop);
    }
    liveness
}

fn split_blocks(function: &Function) -> (Vec<Range<usize>>, Vec<usize>) {
    let (mut blocks, mut block_of_label, mut start) = (Vec::new(), vec![0; function.labels as usize], 0);
    for (position, instruction) in function.code.iter().enumerate() {
        if let Instruction::Label(label) = instruction {
            blocks.extend((start < position).then_some(start..position));
            (start, block_of_label[*label as usize]) = (position, blocks.len());
        } else if !instruction.falls_through() || !instruction.targets().is_empty() {
            blocks.push(std::mem::replace(&mut start, position + 1)..position + 1);
        }
    }
    blocks.extend((start < function.code.len()).then_some(start..function.code.len()));
    (blocks, block_of_label)
}

fn number_globals(function: &Function, blocks: &[Range<usize>]) -> (Vec<u32>, Vec<Reg>) {
    let registers = &function.registers;
    let (mut numbers, mut globals, mut written_in) =
        (vec![LOCAL; registers.len()], Vec::new(), vec![usize::MAX; registers.len()]);
    for (block, range) in blocks.iter().enumerate() {
        for statement in function.code[range.clone()].iter().filter_map(Instruction::statement) {
            for reg in statement.sources().flat_map(|(_, location)| covered(registers, location)) {
                if written_in[reg as usize] != block && numbers[reg as usize] == LOCAL {
                    numbers[reg as usize] = globals.len() as u32;
                    globals.push(reg);
                }
            }
            let written =
                statement.destination().into_iter().flat_map(|location: Location| covered(registers, location));
            written.for_each(|reg| written_in[reg as usize] = block);
        }
    }
    (numbers, globals)
}

/// False if the sets have not settled in a few rounds. A dead statement keeps nothing alive.
fn solve(
    function: &Function,
    liveness: &mut Liveness,
    numbers: &[u32],
    block_of_label: &[usize],
    walk: &mut Walk,
) -> bool {
    let (count, words) = (liveness.blocks.len(), liveness.words);
    (liveness.live_in, liveness.live_out) = (vec![0; count * words], vec![0; count * words]);
    for round in 0..MAX_ROUNDS {
        let (mut has_changed, mut has_loop) = (false, false);
        for block in (0..count).rev() {
            let code = &function.code[liveness.blocks[block].clone()];
            let last = &code[code.len() - 1];
            let following = (last.falls_through() && block + 1 < count).then_some(block + 1);
            let mut is_stale = round == 0;
            for successor in last.targets().iter().map(|&label| block_of_label[label as usize]).chain(following) {
                has_loop |= successor <= block;
                for word in 0..words {
                    let (out, wanted) =
                        (&mut liveness.live_out[block * words + word], liveness.live_in[successor * words + word]);
                    is_stale |= wanted & !*out != 0;
                    *out |= wanted;
                }
            }
            if is_stale {
                has_changed = true;
                liveness.live_out(block).for_each(|reg| walk.read(reg, MANY_USES));
                code.iter()
                    .rev()
                    .filter_map(Instruction::statement)
                    .for_each(|statement| _ = walk.step(&function.registers, statement));
                for number in walk.finish().map(|reg| numbers[reg as usize] as usize) {
                    liveness.live_in[block * words + number / 64] |= 1 << (number % 64);
                }
            }
        }
        if !has_changed || !has_loop {
            return true;
        }
    }
    false
}
