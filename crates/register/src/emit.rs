//! Hands the trees to the encoder, with real offsets, with accumulators for the operands that are still in one, and with
//! the slots that the collector must look at.

use crate::accumulators::{self, Accumulators};
use crate::frame::FrameLayout;
use crate::handover::{self, Handover, Positions};
use crate::sequence::{Candidate, Entry, Sequence};
use crate::tree::Located;
use cilvm_ir::liveness::scopes;
use cilvm_ir::three_address::*;
use cilvm_ir::{Extent, NumType, Phase, Point, SLOT, Site};
use cilvm_threaded::tree::{self, FrameOffset};
use cilvm_threaded::{Encoder, Job, Plan, RootRange};

struct Emitter<'a, 'b> {
    procedure: &'b Procedure,
    analysis: &'b Analysis,
    frame: &'b FrameLayout,
    encoder: Encoder<'a>,
    optimises: bool,
    accumulators: Accumulators,
}

pub fn run<'a>(
    job: Job<'a>,
    procedure: &Procedure,
    analysis: &Analysis,
    sequence: &Sequence,
    frame: &FrameLayout,
) -> (Encoder<'a>, Positions) {
    let optimises = job.optimises();
    let inlined = &job.body().inlined;
    let mut handover = job.has_compiler().then(|| Handover::new(sequence, analysis));
    let probes = if handover.is_some() { handover::probes(procedure) } else { Default::default() };
    let mut encoder = job.encoder(Plan { probes, ..plan(procedure, analysis, frame) });
    if handover.is_some() {
        encoder.visit(BlockId::ENTRY.0);
    }
    let mut emitter = Emitter { procedure, analysis, frame, encoder, optimises, accumulators: Accumulators::default() };
    emitter.add_register_roots();
    emitter.add_area_roots(inlined);
    emitter.clear_on_entry();

    let has_labels = procedure.blocks.len() > 1 && handover.is_none();
    let held_at_labels =
        if optimises && has_labels { accumulators::at_labels(procedure, sequence) } else { Vec::new() };
    let mut calls =
        procedure.blocks.iter().flat_map(|block| &block.statements).filter_map(|statement| match &statement.action {
            Action::Call(call) => Some(call),
            _ => None,
        });
    for (place, entry) in sequence.entries.iter().enumerate() {
        if handover.as_mut().is_some_and(|handover| handover.before_entry(place, &mut emitter.encoder)) {
            emitter.accumulators = Accumulators::default();
        }
        match entry {
            Entry::Label(block) => {
                emitter.encoder.bind(block.0, analysis.first_index(*block), frame.outgoing());
                emitter.accumulators = held_at_labels.get(block.index()).copied().flatten().unwrap_or_default();
                handover.iter().for_each(|_| emitter.encoder.visit(block.0));
            }
            Entry::Do(candidate) if let Some(call) = candidate.is_call().then(|| calls.next()).flatten() => {
                let index = candidate.tree[0].index;
                emitter.add_call_roots(call, candidate);
                emitter.encoder.observe(index, call.target, FrameOffset(frame.outgoing()));
                emitter.candidate(candidate);
                if let Some((handover, result)) = handover.as_mut().zip(candidate.destination()) {
                    handover.after_call(index, frame.offset(procedure, result), &mut emitter.encoder);
                }
            }
            Entry::Do(candidate) => emitter.candidate(candidate),
            Entry::Switch(candidate, table) => {
                let nodes = candidate.tree.iter().map(|located| placed(procedure, frame, located));
                emitter.encoder.switch(nodes, table, optimises);
            }
            Entry::Nothing => {}
        }
    }
    (emitter.encoder, handover.map(Handover::finish).unwrap_or_default())
}

fn sites(procedure: &Procedure) -> impl Iterator<Item = Site> + '_ {
    procedure
        .blocks
        .iter()
        .flat_map(|block| block.statements.iter().map(|statement| statement.site).chain([block.site]))
}

/// An empty block that falls into the next has the site of that. Whether the two start at the same position depends on
/// probes, and a backtrace must not.
fn reported_sites(procedure: &Procedure) -> Vec<Site> {
    let mut sites: Vec<_> = sites(procedure).collect();
    let mut start = sites.len();
    for id in procedure.block_ids().rev() {
        let block = &procedure[id];
        start -= block.statements.len() + 1;
        if block.statements.is_empty() && matches!(block.terminator, Terminator::Jump(target) if target == id.next()) {
            sites[start] = sites[start + 1];
        }
    }
    sites
}

fn plan(procedure: &Procedure, analysis: &Analysis, frame: &FrameLayout) -> Plan {
    let is_current = |home: &Home| match *home {
        Home::Held(holder) => procedure.span(holder).all(|reg| analysis.liveness.is_pinned(reg)),
        Home::Area(_) => true,
    };
    Plan {
        variables: procedure
            .variables
            .iter()
            .map(|home| frame.home_offset(procedure, home.filter(is_current)?))
            .collect(),
        stack_base: frame.outgoing(),
        labels: procedure.blocks.len(),
        handlers: procedure.handlers.iter().map(|handler| handler.0).collect(),
        sites: reported_sites(procedure),
        cost: analysis.cost(),
        probes: Default::default(),
    }
}

fn placed(procedure: &Procedure, frame: &FrameLayout, located: &Located) -> tree::Located {
    tree::Located { node: located.node.placed(|location| frame.offset(procedure, location)), index: located.index }
}

impl Emitter<'_, '_> {
    fn clear_on_entry(&mut self) {
        let cleared = &self.frame.cleared;
        if !cleared.is_empty() {
            let extent = Extent::plain(cleared.end - cleared.start, SLOT);
            let nodes = [tree::Node::Zero(extent), tree::Node::Slot(FrameOffset(cleared.start))];
            self.encoder.emit(nodes.map(|node| tree::Located { node, index: 0 }), false);
        }
    }

    fn candidate(&mut self, candidate: &Candidate) {
        let Emitter { procedure, frame, .. } = *self;
        let forms = self.accumulators.forms_of(candidate);
        let mut forms = forms
            .iter()
            .chain([&candidate.tree])
            .map(|tree| tree.iter().map(|located| placed(procedure, frame, located)));
        // An instruction that stops is run again from its start, so it must start with the statement that stops.
        let may_join = self.optimises && (candidate.is_call() || !candidate.is_safepoint);
        self.encoder.emit(forms.next().into_iter().flatten(), may_join);
        forms.for_each(|form| self.encoder.or_else(form));
        if self.optimises {
            self.accumulators = self.accumulators.after(procedure, candidate);
        }
    }

    /// On entry only the arguments have been written.
    fn add_root(&mut self, home: Home, words: u32, first: Point, last: Point) {
        let Some(offset) = self.frame.home_offset(self.procedure, home).filter(|_| words > 0) else { return };
        let first = if offset < self.frame.arguments_size { first } else { first.max(Point::START) };
        self.encoder.add_root(RootRange { offset, words, first, last });
    }

    fn add_register_roots(&mut self) {
        let Emitter { procedure, analysis, .. } = *self;
        let pinned = (0..procedure.registers.len() as u32).filter(|&reg| analysis.liveness.is_pinned(reg));
        let ranges = analysis.ranges.iter().map(|range| (range.value, range.first, range.last));
        for (reg, first, last) in ranges.chain(pinned.map(|reg| (reg, Point::ENTRY, Point::END))) {
            let holder = Holder::Reg(Reg(reg));
            self.add_root(Home::Held(holder), procedure.root_words(holder), first, last);
        }
    }

    fn add_area_roots(&mut self, inlined: &[cilvm_ir::Inlined]) {
        let procedure = self.procedure;
        if procedure.areas.iter().all(|area| area.root_words == 0) {
            return;
        }
        let scopes = scopes(inlined, sites(procedure));
        for (id, area) in (0..).map(AreaId).zip(&procedure.areas) {
            let scope = &scopes[area.scope as usize];
            let first = if area.scope == 0 { Point::ENTRY } else { *scope.start() };
            self.add_root(Home::Area(id), area.root_words, first, *scope.end());
        }
    }

    /// The arguments and the result, for the moments at which they are in no register's own slot.
    fn add_call_roots(&mut self, call: &Call, candidate: &Candidate) {
        let Emitter { procedure, frame, .. } = *self;
        let mut add = |offset: u32, words: u32, phase: Phase| {
            let point = Point::at(candidate.tree[0].index, phase);
            self.encoder.add_root(RootRange { offset, words, first: point, last: point });
        };
        for argument in &call.arguments {
            let words = match argument.value {
                Value::Number(Operand::Const(ty, _)) => (ty == NumType::I64).into(),
                Value::Number(Operand::Reg(reg)) => procedure.root_words(Holder::Reg(reg)),
                Value::Record(record) => procedure[record].root_words,
            };
            add(frame.outgoing().saturating_add(argument.offset), words, Phase::Passing);
        }
        if let Some((result, location)) = call.result.zip(candidate.destination()) {
            add(frame.offset(procedure, location).0, procedure.root_words(result), Phase::Returned);
        }
    }
}
