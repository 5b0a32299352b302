//! Writes statements as threaded code.
//!
//! Handlers trust their operands, so this is where they are checked. The frame is sized to hold every slot and every
//! push that the statements name, and code that would pop below it, jump nowhere or run off its end is refused. So a
//! fault in a back end can give wrong results, but cannot touch the host.

use super::joining::Run;
use super::{Code, CodeClause, InstructionSet, ListingLine, Located, Node, Shape, symbol};
use crate::exec::Handler;
use crate::heap::SizeClass;
use crate::ir::{Body, ClauseKind, ClauseState, Label, MAX_FIELD_OFFSET, Site};
use crate::{Class, Program, Raise, SLOT, invalid_program};

/// A callee's frame starts at least this far into its caller's, which bounds the number of frames in a segment.
pub const MIN_FRAME: u32 = 32;
const MAX_FRAME: i64 = 1 << 30;
const MAX_CODE: usize = 1 << 30;
/// An instruction that copies or zeroes more bytes than this is followed by a poll.
const MAX_UNPOLLED_BYTES: u32 = 4 << 10;

/// The offset after a value that starts at `offset`. It stops growing once the frame is too large to be accepted.
pub fn add_to_frame(offset: u32, kind: crate::Kind) -> u32 {
    (offset + kind.frame_size()).min(MAX_FRAME as u32 + SLOT)
}

/// Where a back end has put the variables.
pub struct FrameLayout {
    /// For each variable of the body; `None` if the frame does not keep it up to date.
    pub variables: Vec<Option<u32>>,
    pub stack_base: u32,
}

struct Fixup {
    at: usize,
    label: Label,
    top: i64,
}

pub struct Encoder<'a> {
    program: &'a Program,
    set: &'a InstructionSet,
    body: &'a Body,
    layout: FrameLayout,
    /// The statements since the last label, which wait in case they can share instructions.
    run: Run,
    bytes: Vec<u8>,
    sites: Vec<(u32, Site)>,
    /// The position of each label, and the top of the operand stack there.
    labels: Vec<Option<(u32, i64)>>,
    fixups: Vec<Fixup>,
    tail_calls: Vec<u32>,
    /// The offset in the frame that `sp` has at this point.
    top: i64,
    frame_size: i64,
    falls_through: bool,
    instruction_count: usize,
    listing: Vec<ListingLine>,
    fault: Option<String>,
}

impl<'a> Encoder<'a> {
    pub fn new(program: &'a Program, body: &'a Body, layout: FrameLayout) -> Self {
        Encoder {
            program,
            set: program.options().backend.instructions,
            body,
            run: Run::default(),
            bytes: Vec::with_capacity(body.code.len() * 12),
            sites: Vec::with_capacity(body.code.len() / 2),
            labels: vec![None; body.labels.len()],
            fixups: Vec::new(),
            tail_calls: Vec::new(),
            top: layout.stack_base.into(),
            frame_size: layout.stack_base.max(MIN_FRAME).into(),
            falls_through: true,
            instruction_count: 0,
            listing: Vec::new(),
            fault: None,
            layout,
        }
    }

    /// Makes room for labels beyond the body's own.
    pub fn reserve_labels(&mut self, count: u32) {
        self.labels.resize(self.labels.len().max(count as usize), None);
    }

    /// Adds nodes that one instruction can do. If `may_join`, that instruction may also do the statement before.
    pub fn emit(&mut self, nodes: impl IntoIterator<Item = Located>, may_join: bool) {
        self.run.start_statement(may_join);
        self.run.add_form(nodes);
    }

    /// Offers another form of the last statement, to be used if that saves an instruction.
    pub fn or_else(&mut self, nodes: impl IntoIterator<Item = Located>) {
        self.run.add_form(nodes);
    }

    /// Adds a statement that starts with a [`Node::Switch`].
    pub fn switch(&mut self, nodes: impl IntoIterator<Item = Located>, labels: &[Label], may_join: bool) {
        self.emit(nodes, may_join);
        self.flush(Some(labels));
    }

    /// Binds a label here, where the operand stack reaches `top` in the frame.
    pub fn bind(&mut self, label: Label, top: u32) {
        self.flush(None);
        if self.falls_through && self.top != i64::from(top) && self.set.has_stack {
            self.refuse("the operand stack differs at a label");
        }
        (self.top, self.falls_through) = (top.into(), true);
        self.labels[label as usize] = Some((self.bytes.len() as u32, self.top));
    }

    fn flush(&mut self, table: Option<&[Label]>) {
        let mut run = std::mem::take(&mut self.run);
        let written = run.drain(self.set, |handler, nodes, is_last| {
            self.write_instruction(handler, nodes, table.filter(|_| is_last))
        });
        if let Err(nodes) = written {
            self.refuse(&format!("no instructions do `{}`", super::listing::describe(self.program, &nodes)));
        }
        self.run = run;
    }

    fn write_instruction(&mut self, index: usize, nodes: &[Located], table: Option<&[Label]>) {
        if self.program.options().counts_dispatches {
            self.program.name_instruction(index, || super::listing::describe_shape(nodes));
            self.write_handler(self.set.index_of(Shape::of(symbol::COUNT)).unwrap_or(0));
            self.write(index as u32);
        }
        let (start, first_fixup) = (self.bytes.len() as u32, self.fixups.len());
        if self.program.options().keeps_listing {
            let labels = table.unwrap_or_default().iter().map(|label| format!(" L{label}"));
            let text = super::listing::describe(self.program, nodes) + &labels.collect::<String>();
            let bound_here =
                |&label: &Label| self.labels[label as usize].is_some_and(|(position, _)| position == start);
            let (labels, sites) =
                ((0..self.labels.len() as Label).filter(bound_here).collect(), nodes.iter().map(|node| node.site));
            self.listing.push(ListingLine { position: start, labels, text, sites: sites.collect() });
        }
        debug_assert!(nodes.iter().filter(|located| located.node.can_trap()).count() <= size_of::<Handler>());
        let mut traps = nodes.iter().filter(|located| located.node.can_trap()).peekable();
        let first_site = traps.peek().copied().unwrap_or(&nodes[0]).site;
        for (position, site) in
            (start..).zip(std::iter::once(first_site).chain(traps.skip(1).map(|located| located.site)))
        {
            if self.sites.last().is_none_or(|last| last.1 != site) {
                self.sites.push((position, site));
            }
        }
        self.write_handler(index);
        self.instruction_count += 1;
        self.falls_through = true;
        let mut width = SLOT;
        for located in nodes {
            self.write_operands(located.node, &mut width, table);
            self.falls_through &= located.node.falls_through();
        }
        table.unwrap_or_default().iter().for_each(|&label| self.write_label(label));
        for fixup in &mut self.fixups[first_fixup..] {
            fixup.top = self.top;
        }
        if nodes.iter().any(|located| matches!(located.node, Node::TailCall(_))) {
            self.tail_calls.push(self.bytes.len() as u32);
        }
        // A jump to the next instruction does nothing but poll.
        if width > MAX_UNPOLLED_BYTES
            && self.falls_through
            && let Some(jump) = self.set.index_of(Shape::of(symbol::JUMP))
        {
            self.write_handler(jump);
            self.labels.push(Some(((self.bytes.len() + size_of::<usize>()) as u32, self.top)));
            self.write_label(self.labels.len() as Label - 1);
        }
    }

    /// `width` is the most that the instruction has so far said it accesses at one place.
    fn write_operands(&mut self, node: Node, width: &mut u32, table: Option<&[Label]>) {
        match node {
            Node::Slot(offset) => {
                self.write(offset);
                self.reach(i64::from(offset) + i64::from(*width));
            }
            Node::Above(offset) => {
                self.write(offset);
                self.move_top(0);
                self.reach(self.top + i64::from(offset) + i64::from(*width));
            }
            Node::Pop => self.move_top(-i64::from(SLOT)),
            Node::Push(_) => self.move_top(SLOT.into()),
            Node::Adjust(bytes) => {
                self.write(bytes);
                self.move_top(bytes.into());
            }
            Node::Bury { bytes, copies } => {
                self.write([bytes, copies.clamp(1, 2)]);
                // A child that pops does so first, and needs a slot of its own beneath.
                self.move_top(-i64::from(bytes + SLOT));
                self.move_top((bytes + SLOT + copies.clamp(1, 2) * SLOT).into());
            }
            Node::Const(Class::I32 | Class::F32, bits) => self.write(bits as u32),
            Node::Const(_, bits) => self.write(bits),
            Node::Copy(bytes) | Node::Zero(bytes) | Node::ReturnStruct(bytes) => {
                self.write(bytes.size);
                *width = bytes.size.max(*width);
            }
            Node::Field(offset) if offset >= MAX_FIELD_OFFSET => self.refuse("a field is too far into its object"),
            Node::Static(offset) | Node::Lazy(offset) | Node::Guard(offset)
                if offset >= self.program.options().statics_capacity =>
            {
                self.refuse("a static lies outside the statics");
            }
            Node::Switch(count) if table.map(<[_]>::len) != Some(count as usize) => {
                self.refuse("a switch lacks its table")
            }
            Node::AddressOf(number)
            | Node::Field(number)
            | Node::Static(number)
            | Node::Lazy(number)
            | Node::Guard(number) => self.write(number),
            Node::Switch(number) | Node::Step(number) | Node::Count(number) => self.write(number),
            Node::TailCall(arguments) => {
                self.write(arguments);
                *width = arguments.max(*width);
            }
            Node::New { ty, size } => {
                let class = SizeClass::of(size.into());
                self.write([ty.number(), class.index.into(), class.bytes as u32]);
            }
            Node::NewArray { ty, element_size } => self.write([ty.number(), element_size]),
            Node::Boxed(_, ty) | Node::Cast(_, ty) => self.write(ty.number()),
            Node::Jump(label) | Node::Branch(label) => self.write_label(label),
            Node::CallNative { native, data, arguments } => {
                self.write(native as usize);
                self.write([data, arguments]);
            }
            Node::Direct(function) => {
                self.write(std::ptr::from_ref(self.program.function(function)).expose_provenance())
            }
            Node::Virtual(selector) | Node::Delegate(selector) | Node::Pointer(selector) => self.write(selector.0),
            Node::Link { base, .. } if base < MIN_FRAME => self.refuse("a callee's frame starts too low"),
            Node::Link { base, result, result_size } => {
                self.write([base, result]);
                self.top = base.into();
                self.reach(self.top + i64::from(*width));
                self.reach(i64::from(result) + i64::from(result_size.max(SLOT)));
            }
            _ => {}
        }
        let returned = match node {
            Node::Return(class) => class.scalar().size(),
            Node::ReturnStruct(bytes) => bytes.size,
            _ => 0,
        };
        if returned > self.result_size().max(SLOT) {
            self.refuse("a result is larger than its signature says");
        }
    }

    fn write<T: bytemuck::NoUninit>(&mut self, operand: T) {
        self.bytes.extend_from_slice(bytemuck::bytes_of(&operand));
    }

    fn write_handler(&mut self, index: usize) {
        const _: () = assert!(size_of::<Handler>() == size_of::<usize>());
        self.write(self.set.handler(index) as usize);
    }

    fn write_label(&mut self, label: Label) {
        self.fixups.push(Fixup { at: self.bytes.len(), label, top: self.top });
        self.write(0usize);
    }

    fn move_top(&mut self, bytes: i64) {
        self.top += bytes;
        self.reach(self.top + i64::from(SLOT));
        if self.top < 0 || !self.set.has_stack {
            self.refuse("the operand stack drops below its frame");
        }
    }

    fn reach(&mut self, end: i64) {
        self.frame_size = self.frame_size.max(end);
    }

    fn refuse(&mut self, why: &str) {
        self.fault.get_or_insert_with(|| why.to_owned());
    }

    fn result_size(&self) -> u32 {
        self.body.returns.map_or(0, |kind| kind.frame_size())
    }

    /// The position of a label that is reached with the operand stack at `top`.
    fn target(&self, label: Label, top: i64) -> Result<u32, Raise> {
        match self.labels[label as usize] {
            Some((position, expected)) if expected == top || !self.set.has_stack => Ok(position),
            _ => Err(invalid_program("a jump leads nowhere, or to a different operand stack")),
        }
    }

    pub fn finish(mut self) -> Result<Code, Raise> {
        self.flush(None);
        if self.falls_through {
            self.emit([Located { node: Node::Unreachable, site: Site::default() }], false);
            self.flush(None);
        }
        let arguments_size =
            (0..self.body.arguments).map(|var| u64::from(self.body.kind_of(var as u32).frame_size())).sum::<u64>();
        self.reach(arguments_size.max(self.result_size().into()) as i64);
        if self.frame_size > MAX_FRAME || self.bytes.len() > MAX_CODE {
            self.refuse("the method is too large");
        }
        if let Some(fault) = self.fault {
            return Err(invalid_program(fault));
        }
        let mut bytes: Box<[u8]> = std::mem::take(&mut self.bytes).into();
        for &Fixup { at, label, top } in &self.fixups {
            let target = (bytes.as_ptr().expose_provenance() + self.target(label, top)? as usize).to_ne_bytes();
            bytes[at..at + target.len()].copy_from_slice(&target);
        }
        let entry = |label| self.target(label, self.layout.stack_base.into());
        let slot = |var: u32| {
            let offset = self.layout.variables[var as usize].filter(|offset| offset + SLOT <= self.layout.stack_base);
            offset.ok_or_else(|| invalid_program("a handler's state has no slot"))
        };
        let clauses = self.body.clauses.iter().map(|clause| {
            let ClauseState { exception, continuation, target } = clause.state;
            Ok(CodeClause {
                kind: if let ClauseKind::Filter(filter) = clause.kind {
                    ClauseKind::Filter(entry(filter)?)
                } else {
                    clause.kind
                },
                protected: clause.protected.clone(),
                handler: entry(clause.handler)?,
                state: ClauseState {
                    exception: slot(exception)?,
                    continuation: slot(continuation)?,
                    target: slot(target)?,
                },
            })
        });
        Ok(Code {
            clauses: clauses.collect::<Result<_, Raise>>()?,
            result_size: self.result_size(),
            arguments_size: arguments_size as u32,
            frame_size: (self.frame_size as u32).next_multiple_of(SLOT),
            stack_base: self.layout.stack_base,
            variables: self.layout.variables[..self.body.arguments + self.body.locals].into(),
            inlined: self.body.inlined.as_slice().into(),
            bytes,
            sites: self.sites.into(),
            tail_calls: self.tail_calls.into(),
            instruction_count: self.instruction_count,
            listing: self.listing,
        })
    }
}
