//! Writes statements as threaded code.
//!
//! Handlers trust their operands, so this is where they are checked. The frame is sized to hold every slot and every
//! push that the statements name, and code that would pop below it, jump nowhere, loop without a poll or run off its end
//! is refused. So a fault in a back end can give wrong results, but cannot touch the host.

mod buffer;
#[forbid(unsafe_code)]
mod finish;
mod interpreter;
#[forbid(unsafe_code)]
mod joining;
#[forbid(unsafe_code)]
mod operands;
#[forbid(unsafe_code)]
mod probes;

pub use interpreter::{Interpreter, Job, Translate};

use crate::InstructionSet;
use crate::tree::{Edge, Located, Node, Shape, describe, describe_shape, symbol};
use buffer::Buffer;
use cilvm_ir::lowered::{Body, Label};
use cilvm_ir::{FunctionId, MIN_FRAME, Site};
use cilvm_runtime::Program;
use cilvm_runtime::program::{Landmark, ListingLine, Probes, RootRange};
use joining::Pending;

/// Straight-line code goes back to the driver after this many instructions. Its fuel was paid on entry, so nothing else
/// would empty the native stack if one of its handlers should make a real call.
const MAX_STRAIGHT_RUN: usize = 4096;

/// What a back end has decided before it gives any statement.
#[derive(Default)]
pub struct Plan {
    /// The offset of each variable of the body; `None` if the frame does not keep it up to date.
    pub variables: Vec<Option<u32>>,
    /// Where the operand stack, or the space for outgoing arguments, starts in the frame.
    pub stack_base: u32,
    /// How many labels it will use.
    pub labels: usize,
    /// Its own label for each of [`Body::handler_entries`].
    pub handlers: Vec<Label>,
    /// By [`Located::index`].
    pub sites: Vec<Site>,
    /// The ticks that a call pays beforehand.
    pub cost: u64,
    /// For a program with a compiler.
    pub probes: Probes,
}

/// Where a label is bound.
#[derive(Clone, Copy)]
struct Binding {
    position: u32,
    /// The top of the operand stack there.
    top: i64,
    /// Of the operation that comes next.
    index: u32,
}

/// A jump whose target is to be filled in.
struct Fixup {
    at: usize,
    edge: Edge,
    top: i64,
}

/// One function's code, as it is being written. [`Job::encoder`] makes one.
pub struct Encoder<'a> {
    program: &'a Program,
    set: &'static InstructionSet,
    function: FunctionId,
    body: &'a Body,
    plan: Plan,
    /// The statements since the last label, which wait in case they can share instructions.
    pending: Pending,
    buffer: Buffer,
    traps: Vec<Landmark>,
    roots: Vec<RootRange>,
    labels: Vec<Option<Binding>>,
    fixups: Vec<Fixup>,
    tail_calls: Vec<u32>,
    /// The offset in the frame that `sp` has at this point.
    top: i64,
    frame_size: i64,
    falls_through: bool,
    instruction_count: usize,
    listing: Vec<ListingLine>,
    /// Those that have been bound since the listing's last line.
    unlisted_labels: Vec<Label>,
    /// The first reason to refuse the code.
    fault: Option<String>,
}

impl<'a> Encoder<'a> {
    fn new(Job { program, set, function, body }: Job<'a>, plan: Plan) -> Self {
        Encoder {
            program,
            set,
            function,
            body,
            pending: Pending::default(),
            buffer: Buffer::with_capacity(body.code.len() * 12),
            traps: Vec::with_capacity(body.code.len() / 3),
            roots: Vec::new(),
            labels: vec![None; plan.labels],
            fixups: Vec::new(),
            tail_calls: Vec::new(),
            top: plan.stack_base.into(),
            frame_size: plan.stack_base.max(MIN_FRAME).into(),
            falls_through: true,
            instruction_count: 0,
            listing: Vec::new(),
            unlisted_labels: Vec::new(),
            fault: None,
            plan,
        }
    }

    /// Adds nodes that one instruction can do. If `may_join`, that instruction may also do the statement before.
    pub fn emit(&mut self, nodes: impl IntoIterator<Item = Located>, may_join: bool) {
        self.pending.start_statement(may_join);
        self.pending.add_form(nodes);
    }

    /// Offers another form of the last statement, to be used if that saves an instruction.
    pub fn or_else(&mut self, nodes: impl IntoIterator<Item = Located>) {
        self.pending.add_form(nodes);
    }

    /// Adds a statement that starts with a [`Node::Switch`], and its table.
    pub fn switch(&mut self, nodes: impl IntoIterator<Item = Located>, table: &[Edge], may_join: bool) {
        self.emit(nodes, may_join);
        self.flush(Some(table));
    }

    /// Binds a label before the operation with this index, where the operand stack reaches `top` in the frame.
    pub fn bind(&mut self, label: Label, index: u32, top: u32) {
        self.flush(None);
        if self.falls_through && self.top != i64::from(top) && self.set.has_stack() {
            self.refuse("the operand stack differs at a label");
        }
        self.top = top.into();
        self.falls_through = true;
        self.labels[label as usize] = Some(Binding { position: self.buffer.len() as u32, top: self.top, index });
        if self.program.options().keeps_listing {
            self.unlisted_labels.push(label);
        }
    }

    /// Has the collector look at some words of the frame, unless there are none.
    pub fn add_root(&mut self, range: RootRange) {
        if range.words > 0 && range.first <= range.last {
            self.roots.push(range);
        }
    }

    fn flush(&mut self, table: Option<&[Edge]>) {
        let mut pending = std::mem::take(&mut self.pending);
        let written = pending.drain(self.set, |handler, nodes, is_last| {
            self.write_instruction(handler, nodes, table.filter(|_| is_last));
        });
        if let Err(nodes) = written {
            self.refuse(&format!("no instructions do `{}`", describe(self.program.linkage(), &nodes)));
        }
        self.pending = pending;
    }

    fn write_instruction(&mut self, handler: usize, nodes: &[Located], table: Option<&[Edge]>) {
        self.instruction_count += 1;
        if self.instruction_count.is_multiple_of(MAX_STRAIGHT_RUN) {
            self.write_own_handler(symbol::REST);
        }
        if self.program.options().counts_dispatches {
            self.program.name_instruction(handler, || describe_shape(nodes));
            self.write_own_handler(symbol::COUNT);
            self.buffer.push(handler as u32);
        }
        if self.program.options().keeps_listing {
            self.list(nodes, table.unwrap_or_default());
        }
        self.note_traps(nodes);
        self.buffer.push(self.set.handler(handler));
        let first_fixup = self.fixups.len();
        self.write_operands(nodes, table);
        for fixup in &mut self.fixups[first_fixup..] {
            fixup.top = self.top;
        }
        self.falls_through = nodes.iter().all(|located| located.node.falls_through());
        if nodes.iter().any(|located| matches!(located.node, Node::TailCall(_))) {
            self.tail_calls.push(self.buffer.len() as u32);
        }
    }

    /// Starts one of the instructions that every set has.
    fn write_own_handler(&mut self, symbol: u16) {
        let index = self.set.index_of(Shape::of(symbol)).expect("a set starts with the encoder's own instructions");
        self.buffer.push(self.set.handler(index));
    }

    fn landmark(&self, position: u32, index: u32) -> Landmark {
        Landmark { position, index, site: self.plan.sites.get(index as usize).copied().unwrap_or_default() }
    }

    /// The nth node of an instruction that can trap is known by the instruction's position plus n.
    fn note_traps(&mut self, nodes: &[Located]) {
        let trapping = nodes.iter().filter(|located| located.node.can_trap());
        for (position, located) in (self.buffer.len() as u32..).zip(trapping) {
            if self.traps.last().is_none_or(|last| last.index != located.index) {
                self.traps.push(self.landmark(position, located.index));
            }
        }
    }

    fn list(&mut self, nodes: &[Located], table: &[Edge]) {
        let targets: String = table.iter().map(|edge| format!(" L{}", edge.label)).collect();
        let position = self.buffer.len() as u32;
        self.listing.push(ListingLine {
            position,
            labels: std::mem::take(&mut self.unlisted_labels),
            text: describe(self.program.linkage(), nodes) + &targets,
            sites: nodes.iter().map(|located| self.landmark(position, located.index).site).collect(),
        });
    }

    fn refuse(&mut self, why: &str) {
        self.fault.get_or_insert_with(|| why.to_owned());
    }

    fn result_size(&self) -> u32 {
        self.body.returns.map_or(0, |kind| kind.frame_size())
    }
}
