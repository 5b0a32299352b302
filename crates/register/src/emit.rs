//! Hands the statements to the encoder, with real offsets, and with accumulators for the operands that are still in one.
//!
//! An assignment writes both its slot and an accumulator, so reading the accumulator is never required. It only saves
//! the few cycles that a value takes to come back from memory.

use crate::allocate::Frame;
use crate::function::{Function, Instruction, Location, Statement, covered};
use crate::tree::{Tree, is_instruction, make_instruction};
use cilvm_runtime::code::{Bytes, Code, Encoder, FrameLayout, Located, Node};
use cilvm_runtime::ir::{Body, Site};
use cilvm_runtime::{Class, Kind, Program, Raise, SLOT};

/// Bounds the work of clearing dead slots, which grows with calls times registers.
const MAX_CLEARING_WORK: usize = 1 << 22;

struct Emitter<'a> {
    function: &'a Function,
    frame: &'a Frame,
    encoder: Encoder<'a>,
    optimises: bool,
    /// The slot whose value each accumulator holds, by the class that names the accumulator.
    accumulators: [Option<Location>; 4],
    /// The last statement, as it was emitted.
    previous: Tree,
}

pub fn run(program: &Program, body: &Body, function: Function, frame: &Frame) -> Result<Code, Raise> {
    let optimises = program.options().optimises;
    let is_current = |location: &Location| {
        covered(&function.registers, *location).all(|reg| function.registers[reg as usize].is_pinned)
    };
    let variables = function.variables.iter().map(|home| frame.offset(&function, home.filter(is_current)?)).collect();
    let mut encoder = Encoder::new(program, body, FrameLayout { variables, stack_base: frame.outgoing });
    encoder.reserve_labels(function.labels);
    let mut emitter =
        Emitter { function: &function, frame, encoder, optimises, accumulators: [None; 4], previous: Tree::new() };
    let clears = program.watches_collector() && function.code.len() * frame.intervals.len() <= MAX_CLEARING_WORK;
    if clears {
        let arguments = (0..body.arguments as u32).map(|var| body.kind_of(var).frame_size()).sum();
        emitter.clear(arguments, frame.outgoing, Site::default());
    }
    let mut code = function
        .code
        .iter()
        .enumerate()
        .filter(|(_, instruction)| !matches!(instruction, Instruction::Nothing))
        .peekable();
    while let Some((position, instruction)) = code.next() {
        match instruction {
            Instruction::Label(label) => {
                emitter.encoder.bind(*label, frame.outgoing);
                (emitter.accumulators, emitter.previous) = Default::default();
            }
            Instruction::Do(statement) | Instruction::Switch(statement, _) => {
                if clears && statement.is_call() {
                    emitter.clear_dead_slots(position, statement.tree[0].site);
                }
                emitter.statement(statement, instruction, code.peek().and_then(|(_, next)| next.statement()));
            }
            Instruction::Nothing => {}
        }
    }
    emitter.encoder.finish()
}

impl Emitter<'_> {
    fn statement(&mut self, statement: &Statement, instruction: &Instruction, next: Option<&Statement>) {
        let accumulated = self.with_accumulators(statement);
        // Sharing a dispatch with a neighbour is worth more than an accumulator.
        let joins = |tree: &[Located]| {
            !self.previous.is_empty() && is_instruction(&[&self.previous, tree])
                || next.is_some_and(|next| is_instruction(&[tree, &next.tree]))
        };
        self.previous =
            accumulated.filter(|tree| joins(tree) || !joins(&statement.tree)).unwrap_or_else(|| statement.tree.clone());
        let (function, frame) = (self.function, self.frame);
        let nodes = self.previous.iter().map(|&Located { mut node, site }| {
            let offset = Location::of(node).and_then(|location| frame.offset(function, location)).unwrap_or_default();
            match &mut node {
                Node::Slot(slot) => *slot = offset,
                Node::Link { base, result, .. } => (*base, *result) = (frame.outgoing, offset),
                _ => {}
            }
            Located { node, site }
        });
        match instruction {
            Instruction::Switch(_, labels) => self.encoder.switch(nodes, labels, self.optimises),
            _ => self.encoder.emit(nodes, self.optimises),
        }
        if self.optimises {
            self.track_accumulators(statement);
        }
    }

    /// The statement with as many of its operands as possible read from accumulators.
    fn with_accumulators(&self, statement: &Statement) -> Option<Tree> {
        let is_value = |index: usize| !matches!(statement.tree[index - 1].node, Node::AddressOf(_) | Node::Load(_));
        let held =
            statement.sources().filter(|&(index, source)| self.accumulators.contains(&Some(source)) && is_value(index));
        let held: smallvec::SmallVec<[usize; 4]> = held.map(|(index, _)| index).collect();
        let choices =
            (!held.is_empty()).then_some(&held[..]).into_iter().chain(held.chunks(1).filter(|_| held.len() > 1));
        choices.into_iter().find_map(|choice| {
            let mut tree = statement.tree.clone();
            choice.iter().for_each(|&index| tree[index].node = Node::Acc);
            make_instruction(&mut tree).then_some(tree)
        })
    }

    fn track_accumulators(&mut self, statement: &Statement) {
        let (registers, Some(written)) = (&self.function.registers, statement.destination()) else { return };
        let is_stale = |held: &mut Location| {
            statement.is_call()
                || *held == written
                || matches!(*held, Location::Reg(reg) if covered(registers, written).contains(&reg))
        };
        self.accumulators.iter_mut().for_each(|held| _ = held.take_if(is_stale));
        let class: Class = match (statement.root(), written) {
            (Node::Keep(class), _) => class,
            (_, Location::Reg(reg))
                if statement.is_call()
                    && let Kind::Scalar(class) = registers[reg as usize].kind =>
            {
                class
            }
            _ => return,
        };
        // A variable in memory can change behind the accumulator's back.
        self.accumulators[class.accumulator() as usize] =
            Some(written).filter(|written| !matches!(written, Location::Memory(_)));
    }

    /// Before a call that may collect: zeroes the slots that hold no live register.
    fn clear_dead_slots(&mut self, position: usize, site: Site) {
        let live = self.frame.intervals.iter().filter(|interval| interval.first < position && position < interval.last);
        let mut live: Vec<_> = live
            .filter_map(|interval| {
                let start = self.frame.offset(self.function, Location::Whole(interval.group))?;
                Some((start, start + self.function.registers[interval.group as usize].kind.frame_size()))
            })
            .collect();
        live.sort_unstable();
        let mut dead = self.function.fixed_size;
        for (start, end) in live.into_iter().chain([(self.frame.outgoing, 0)]) {
            self.clear(std::mem::replace(&mut dead, end), start, site);
        }
    }

    fn clear(&mut self, start: u32, end: u32, site: Site) {
        if start < end {
            let nodes = [Node::Zero(Bytes { size: end - start, align: SLOT }), Node::Slot(start)];
            self.encoder.emit(nodes.map(|node| Located { node, site }), false);
        }
    }
}
