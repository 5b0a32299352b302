//! Turns a method's bytes into instructions: prefixes folded in, and branch targets as indexes.

use crate::interpreter::Interpreter;
use crate::{Code, Finding, Mode, Place, Prefixes, Resolved, TypedInstruction};
use cilvm_metadata::{Flow, Opcode, Operand, Token};

/// Stands for a branch target that is not the start of an instruction.
pub(crate) const NO_TARGET: u32 = u32::MAX;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct PrefixSet: u8 {
        const CONSTRAINED = 1;
        const TAIL = 2;
        const READONLY = 4;
        const VOLATILE = 8;
        const UNALIGNED = 16;
        const NO = 32;
    }
}

/// What the verifier keeps about an instruction, and back ends do not need.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Detail {
    /// Of the opcode itself, after any prefixes.
    pub offset: u32,
    pub prefixes: PrefixSet,
    /// The operand, until it is resolved.
    pub token: Option<Token>,
    pub constrained: Option<Token>,
    /// The instruction whose stack arrived here first.
    pub first_arrival: u32,
    pub is_queued: bool,
    pub has_error: bool,
    pub has_warning: bool,
    /// Paths meet here with different depths, so nothing can be said of what follows.
    pub is_dead_end: bool,
}

impl Interpreter<'_> {
    /// Returns whether the code could be read.
    pub fn decode(&mut self) -> bool {
        let (mut detail, mut start) = (Detail::default(), None);
        let mut reader = self.body.instructions();
        while let (position, Some(instruction)) = (reader.offset(), reader.next()) {
            let instruction = match instruction {
                Ok(instruction) => instruction.general(),
                Err(error) => {
                    self.findings
                        .push(Finding::new(Code::BadImage, error.to_string()).at(Place::Instruction(position)));
                    return false;
                }
            };
            let (offset, opcode) = (*start.get_or_insert(instruction.offset), instruction.opcode);
            let operand = match instruction.operand {
                Operand::None => Resolved::None,
                Operand::Int32(value) => Resolved::Int32(value),
                Operand::Int64(value) => Resolved::Int64(value),
                Operand::Float32(value) => Resolved::Float32(value),
                Operand::Float64(value) => Resolved::Float64(value),
                Operand::Variable(index) => Resolved::Variable(index),
                Operand::Target(target) => Resolved::Target(target),
                Operand::Switch(targets) => Resolved::Switch(targets),
                Operand::String(offset) => Resolved::String(offset),
                Operand::Token(token) => {
                    *(if opcode == Opcode::Constrained { &mut detail.constrained } else { &mut detail.token }) =
                        Some(token);
                    Resolved::None
                }
            };
            if opcode.flow() == Flow::Prefix {
                detail.prefixes |= prefix_flag(opcode);
                continue;
            }
            let prefixes = Prefixes {
                readonly: detail.prefixes.contains(PrefixSet::READONLY),
                volatile: detail.prefixes.contains(PrefixSet::VOLATILE),
                ..Prefixes::default()
            };
            let (stack, conversions, is_target) = Default::default();
            let typed = TypedInstruction { offset, opcode, operand, prefixes, stack, conversions, is_target };
            self.typed.instructions.push(typed);
            self.details.push(Detail { offset: instruction.offset, ..detail });
            (detail, start) = (Detail::default(), None);
        }
        (0..self.details.len()).for_each(|index| self.link_targets(index));
        true
    }

    fn link_targets(&mut self, index: usize) {
        if self.typed.instructions[index].targets().is_empty() {
            return;
        }
        let mut operand = std::mem::replace(&mut self.typed.instructions[index].operand, Resolved::None);
        match &mut operand {
            Resolved::Target(target) => *target = self.link_target(index, *target),
            Resolved::Switch(targets) => targets.iter_mut().for_each(|at| *at = self.link_target(index, *at)),
            _ => {}
        }
        self.typed.instructions[index].operand = operand;
    }

    fn link_target(&mut self, from: usize, offset: u32) -> u32 {
        let index = partition_point_near(&self.details, from, |detail| detail.offset < offset);
        let Some(&detail) = self.details.get(index) else { return NO_TARGET };
        if self.typed.instructions[index].offset != offset {
            // .NET lets a branch skip a prefix, which is harmless unless the prefix changes the operands.
            if detail.offset != offset || detail.constrained.is_some() {
                return NO_TARGET;
            }
            if self.mode >= Mode::Text {
                let finding = Finding::new(Code::BadTarget, "this branch lands between a prefix and its instruction");
                let place = Place::Operand(self.details[from].offset);
                self.findings.push(finding.at(place).help("put the label before the prefix"));
            }
        }
        self.typed.instructions[index].is_target = true;
        index as u32
    }

    /// The index of the instruction that starts at an offset, or their count for the end of the code.
    /// The search starts at the index `guess`.
    pub fn boundary(&self, offset: u32, guess: u32) -> Option<u32> {
        let instructions = &self.typed.instructions;
        let index = partition_point_near(instructions, guess as usize, |instruction| instruction.offset < offset);
        let found = instructions.get(index).filter(|instruction| instruction.offset == offset).map(|_| index);
        found.or((offset as usize == self.body.code.len()).then_some(self.details.len())).map(|index| index as u32)
    }
}

/// Like `partition_point`, but the nearer the answer is to `guess`, the less it reads. Most branches are short.
fn partition_point_near<T>(items: &[T], guess: usize, is_before: impl Fn(&T) -> bool) -> usize {
    let mut reach = 8;
    loop {
        let (start, end) = (guess.saturating_sub(reach), items.len().min(guess + reach));
        if (start == 0 || is_before(&items[start - 1])) && !items.get(end).is_some_and(&is_before) {
            return start + items[start..end].partition_point(is_before);
        }
        reach *= 8;
    }
}

fn prefix_flag(prefix: Opcode) -> PrefixSet {
    match prefix {
        Opcode::Constrained => PrefixSet::CONSTRAINED,
        Opcode::Tail => PrefixSet::TAIL,
        Opcode::Readonly => PrefixSet::READONLY,
        Opcode::Volatile => PrefixSet::VOLATILE,
        Opcode::Unaligned => PrefixSet::UNALIGNED,
        _ => PrefixSet::NO,
    }
}
