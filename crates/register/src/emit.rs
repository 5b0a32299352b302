//! Hands the statements to the encoder, with real offsets, and with accumulators for the operands that are still in one.

use crate::accumulators::{self, Accumulators};
use crate::allocate::Frame;
use crate::function::{Function, Instruction, Location, Statement, covered};
use cilvm_runtime::code::{Bytes, Code, Encoder, FrameLayout, Located, Node};
use cilvm_runtime::ir::{Body, Site};
use cilvm_runtime::{Program, Raise, SLOT};

/// Bounds the work of clearing dead slots, which grows with calls times registers.
const MAX_CLEARING_WORK: usize = 1 << 22;

struct Emitter<'a> {
    function: &'a Function,
    frame: &'a Frame,
    encoder: Encoder<'a>,
    optimises: bool,
    accumulators: Accumulators,
}

pub fn run(program: &Program, body: &Body, function: Function, frame: &Frame) -> Result<Code, Raise> {
    let optimises = program.options().optimises;
    let is_current = |location: &Location| {
        covered(&function.registers, *location).all(|reg| function.registers[reg as usize].is_pinned)
    };
    let variables = function.variables.iter().map(|home| frame.offset(&function, home.filter(is_current)?)).collect();
    let mut encoder = Encoder::new(program, body, FrameLayout { variables, stack_base: frame.outgoing });
    encoder.reserve_labels(function.labels);
    let mut emitter = Emitter { function: &function, frame, encoder, optimises, accumulators: Accumulators::default() };
    let held_at_labels = if optimises && function.labels > 0 { accumulators::at_labels(&function) } else { Vec::new() };
    let clears = program.watches_collector() && function.code.len() * frame.intervals.len() <= MAX_CLEARING_WORK;
    if clears {
        let arguments = (0..body.arguments as u32).map(|var| body.kind_of(var).frame_size()).sum();
        emitter.clear(arguments, frame.outgoing, Site::default());
    }
    for (position, instruction) in function.code.iter().enumerate() {
        match instruction {
            Instruction::Label(label) => {
                emitter.encoder.bind(*label, frame.outgoing);
                emitter.accumulators = held_at_labels.get(*label as usize).copied().flatten().unwrap_or_default();
                if clears && body.handler_entries().any(|entry| entry == *label) {
                    emitter.clear_dead_slots(position + 1, position.saturating_sub(1), Site::default());
                }
            }
            Instruction::Do(statement) | Instruction::Switch(statement, _) => {
                if clears && statement.is_call() {
                    emitter.clear_dead_slots(position, position, statement.tree[0].site);
                }
                emitter.statement(statement, instruction);
            }
            Instruction::Nothing => {}
        }
    }
    emitter.encoder.finish()
}

impl Emitter<'_> {
    fn statement(&mut self, statement: &Statement, instruction: &Instruction) {
        let (function, frame) = (self.function, self.frame);
        let placed = |&Located { mut node, site }: &Located| {
            let offset = Location::of(node).and_then(|location| frame.offset(function, location)).unwrap_or_default();
            match &mut node {
                Node::Slot(slot) => *slot = offset,
                Node::Link { base, result, .. } => (*base, *result) = (frame.outgoing, offset),
                _ => {}
            }
            Located { node, site }
        };
        if let Instruction::Switch(_, labels) = instruction {
            return self.encoder.switch(statement.tree.iter().map(placed), labels, self.optimises);
        }
        let forms = self.accumulators.forms_of(statement);
        let mut forms = forms.iter().chain([&statement.tree]).map(|tree| tree.iter().map(placed));
        self.encoder.emit(forms.next().into_iter().flatten(), self.optimises);
        forms.for_each(|form| self.encoder.or_else(form));
        if self.optimises {
            self.accumulators = self.accumulators.after(&function.registers, statement);
        }
    }

    /// Before a call that may collect, and where a handler starts: zeroes the slots of all registers but those that are
    /// live from before one position until after another.
    fn clear_dead_slots(&mut self, before: usize, after: usize, site: Site) {
        let live = self.frame.intervals.iter().filter(|interval| interval.first < before && after < interval.last);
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
