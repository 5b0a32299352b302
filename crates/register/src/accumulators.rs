//! Knows which slots the accumulators still hold.
//!
//! An assignment writes both its slot and an accumulator, so reading the accumulator is never required. It saves two
//! loads, and the cycles that a value takes to come back from memory.

use crate::function::{Function, Instruction, Location, Register, Statement, covered};
use crate::tree::{Tree, make_instruction};
use cilvm_runtime::Kind;
use cilvm_runtime::code::Node;
use smallvec::SmallVec;

const MAX_ROUNDS: usize = 4;

/// By the class that names the accumulator.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Accumulators([Option<Location>; 4]);

impl Accumulators {
    pub fn after(mut self, registers: &[Register], statement: &Statement) -> Accumulators {
        let Some(written) = statement.destination() else { return self };
        let is_stale = |held: &mut Location| {
            statement.is_call()
                || *held == written
                || matches!(*held, Location::Reg(reg) if covered(registers, written).contains(&reg))
        };
        self.0.iter_mut().for_each(|held| _ = held.take_if(is_stale));
        let class = match (statement.root(), written) {
            (Node::Keep(class), _) => class,
            (_, Location::Reg(reg))
                if statement.is_call()
                    && let Kind::Scalar(class) = registers[reg as usize].kind =>
            {
                class
            }
            _ => return self,
        };
        // A variable in memory can change behind the accumulator's back.
        self.0[class.accumulator() as usize] = Some(written).filter(|written| !matches!(written, Location::Memory(_)));
        self
    }

    fn common(self, other: Accumulators) -> Accumulators {
        Accumulators(std::array::from_fn(|index| self.0[index].filter(|_| self.0[index] == other.0[index])))
    }

    /// The statement with operands read from accumulators, the best form first. A form that is no instruction by itself
    /// may still be part of one.
    pub fn forms_of(self, statement: &Statement) -> SmallVec<[Tree; 2]> {
        if self == Accumulators::default() {
            return SmallVec::new();
        }
        let is_value = |index: usize| !matches!(statement.tree[index - 1].node, Node::AddressOf(_) | Node::Load(_));
        let held = statement.sources().filter(|&(index, source)| self.0.contains(&Some(source)) && is_value(index));
        let held: SmallVec<[usize; 4]> = held.map(|(index, _)| index).collect();
        let mut forms = SmallVec::new();
        for choice in
            (!held.is_empty()).then_some(&held[..]).into_iter().chain(held.chunks(1).filter(|_| held.len() > 1))
        {
            let mut tree = Tree::from_slice(&statement.tree);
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
pub fn at_labels(function: &Function) -> Vec<Option<Accumulators>> {
    let mut labels = vec![None::<Accumulators>; function.labels as usize];
    function.handlers.iter().for_each(|&label| labels[label as usize] = Some(Accumulators::default()));
    for _ in 0..MAX_ROUNDS {
        let (mut held, mut is_settled, mut is_passed) =
            (Some(Accumulators::default()), true, vec![false; labels.len()]);
        for instruction in &function.code {
            let mut meet = |label: u32, held: Option<Accumulators>| {
                let known = &mut labels[label as usize];
                let met = known.zip(held).map(|(a, b)| a.common(b)).or(*known).or(held);
                (std::mem::replace(known, met) != met, met)
            };
            match instruction {
                Instruction::Label(label) => (held, is_passed[*label as usize]) = (meet(*label, held).1, true),
                Instruction::Do(statement) | Instruction::Switch(statement, _) => {
                    held = held.map(|held| held.after(&function.registers, statement));
                    instruction
                        .targets()
                        .iter()
                        .for_each(|&label| is_settled &= !(meet(label, held).0 && is_passed[label as usize]));
                    held = held.filter(|_| instruction.falls_through());
                }
                Instruction::Nothing => {}
            }
        }
        if is_settled {
            return labels;
        }
    }
    vec![None; labels.len()]
}
