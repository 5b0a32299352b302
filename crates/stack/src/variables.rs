//! Lays out the variables, and finds where the collector must look at each.
//!
//! One that can hold an address is a root while it is live or, if pointers may reach it, while its method runs.

use cilvm_ir::fuel::MAX_UNPOLLED_BYTES;
use cilvm_ir::liveness::{Flow, Liveness, Walk, scopes};
use cilvm_ir::lowered::{Body, Op, Var};
use cilvm_ir::{Kind, MIN_FRAME, Phase, Point, add_to_frame, root_words};
use cilvm_loader::Loader;
use cilvm_threaded::RootRange;
use std::ops::Range;

/// The argument array and the local array of a frame.
pub struct Variables {
    pub offsets: Vec<u32>,
    /// Where the operand stack starts.
    pub end: u32,
    /// The bytes to clear on entry, since the collector may see some of them before the code has written them.
    pub cleared: Range<u32>,
    pub roots: Vec<RootRange>,
    /// The position of each label in the code.
    pub label_positions: Vec<u32>,
    /// Whether any struct is so large that a copy of it must poll.
    has_large_struct: bool,
}

impl Variables {
    pub fn new(loader: &Loader, body: &Body) -> Variables {
        let mut end = 0;
        let mut offsets = Vec::with_capacity(body.variables.len());
        for variable in &body.variables {
            offsets.push(end);
            end = add_to_frame(end, variable.storage.size());
        }
        let mut label_positions = vec![0; body.labels.len()];
        for (position, instruction) in (0..).zip(&body.code) {
            if let Op::Label(label) = instruction.op {
                label_positions[label as usize] = position;
            }
        }
        let has_large_struct =
            body.code.iter().any(|instruction| size_moved(body, &instruction.op) > MAX_UNPOLLED_BYTES);
        let end = end.max(MIN_FRAME);
        let mut variables =
            Variables { offsets, end, cleared: 0..0, roots: Vec::new(), label_positions, has_large_struct };
        variables.find_roots(loader, body);
        variables
    }

    /// Whether an operation comes after a poll of its own, because it may copy a large struct.
    pub fn polls_before(&self, body: &Body, op: &Op) -> bool {
        self.has_large_struct
            && match op {
                Op::Call(_) => false,
                Op::Dup | Op::Bury { .. } => true,
                _ => size_moved(body, op) > MAX_UNPOLLED_BYTES,
            }
    }

    fn find_roots(&mut self, loader: &Loader, body: &Body) {
        let words: Vec<_> = (0..body.variables.len() as Var).map(|var| root_words(loader, body.kind_of(var))).collect();
        if words.iter().all(|&words| words == 0) {
            return;
        }
        let is_resident = body.variables.iter().map(|own| own.is_address_taken || own.is_in_frame || own.is_kept);
        let blocks = Blocks::new(body, self, &words);
        let mut liveness = Liveness::solve(&blocks, is_resident.collect());
        let recording = liveness.record(blocks.block_count(), |block, walk| blocks.walk_back(block, walk));

        let mut lives: Vec<_> = recording.ranges.iter().map(|range| (range.value, range.first, range.last)).collect();
        let mut to_clear = recording.live_on_entry;
        let mut known_scopes = None;
        for var in (0..words.len() as Var).filter(|&var| words[var as usize] > 0 && liveness.is_pinned(var)) {
            to_clear.push(var);
            match body.variables[var as usize].scope as usize {
                0 => lives.push((var, Point::ENTRY, Point::END)),
                scope => {
                    let sites = body.code.iter().map(|instruction| instruction.site);
                    let scope = &known_scopes.get_or_insert_with(|| scopes(&body.inlined, sites))[scope];
                    lives.push((var, *scope.start(), *scope.end()));
                }
            }
        }
        for (var, first, last) in lives {
            // On entry only the arguments have been written.
            let first = if (var as usize) < body.arguments { first } else { first.max(Point::START) };
            self.roots.push(RootRange { offset: self.offsets[var as usize], words: words[var as usize], first, last });
        }
        to_clear.retain(|&var| var as usize >= body.arguments);
        if let Some((&lowest, &highest)) = to_clear.iter().min().zip(to_clear.iter().max()) {
            let end = add_to_frame(self.offsets[highest as usize], body.kind_of(highest).frame_size());
            self.cleared = self.offsets[lowest as usize]..end;
        }
    }
}

/// The bytes of the value that an operation moves, as far as the operation itself says.
fn size_moved(body: &Body, op: &Op) -> u32 {
    match *op {
        Op::LoadVar(var) | Op::StoreVar(var) | Op::ZeroVar(var) => body.variables[var as usize].storage.size(),
        Op::Load(storage, _) | Op::Store(storage, _) | Op::Zero(storage) => storage.size(),
        Op::Call(ref call) => call.returns.map_or(0, Kind::frame_size),
        _ => 0,
    }
}

/// Lowered code as the liveness analysis sees it. The values are the variables that can hold an address.
struct Blocks<'a> {
    body: &'a Body,
    variables: &'a Variables,
    words: &'a [u32],
    /// The position of each block's first operation, and then the end. The entry block has no label.
    starts: Vec<usize>,
    block_of_label: Vec<usize>,
    is_reentered: Vec<bool>,
}

impl<'a> Blocks<'a> {
    fn new(body: &'a Body, variables: &'a Variables, words: &'a [u32]) -> Self {
        let mut starts = vec![0];
        let mut block_of_label = vec![0; body.labels.len()];
        let mut has_ended = false;
        for (position, instruction) in body.code.iter().enumerate() {
            if has_ended || matches!(instruction.op, Op::Label(_)) {
                starts.push(position);
            }
            if let Op::Label(label) = instruction.op {
                block_of_label[label as usize] = starts.len() - 1;
            }
            has_ended = !instruction.op.falls_through() || !instruction.op.targets().is_empty();
        }
        starts.push(body.code.len());
        Blocks { body, variables, words, starts, block_of_label, is_reentered: body.reentered_labels() }
    }

    fn positions(&self, block: usize) -> Range<usize> {
        self.starts[block]..self.starts[block + 1]
    }
}

impl Flow for Blocks<'_> {
    fn block_count(&self) -> usize {
        self.starts.len() - 1
    }

    fn successors(&self, block: usize) -> impl Iterator<Item = usize> {
        let last = self.body.code[self.positions(block)].last().map(|last| &last.op);
        let next = (last.is_none_or(Op::falls_through) && block + 1 < self.block_count()).then_some(block + 1);
        last.map_or(&[][..], Op::targets).iter().map(|&label| self.block_of_label[label as usize]).chain(next)
    }

    fn handlers(&self) -> impl Iterator<Item = usize> {
        self.body.handler_entries().map(|label| self.block_of_label[label as usize])
    }

    fn walk_back(&self, block: usize, walk: &mut Walk) {
        for position in self.positions(block).rev() {
            let op = &self.body.code[position].op;
            match *op {
                Op::LoadVar(var) if self.words[var as usize] > 0 => walk.read(var),
                Op::StoreVar(var) | Op::ZeroVar(var) => walk.write(var),
                Op::Call(_) => walk.call(position as u32),
                _ => {}
            }
            let is_arrival = matches!(*op, Op::Label(label) if self.is_reentered[label as usize]);
            if is_arrival || op.stops_before() || self.variables.polls_before(self.body, op) {
                walk.safepoint(Point::at(position as u32, Phase::Before));
            }
        }
    }
}
