//! The ways from compiled code to the runtime. Each is on a cold path, and has a station that says where the frames stand.

use super::flow::Edge;
use super::{Translator, block_args};
use crate::convention::{self, Results, offsets};
use cilvm_runtime::compiled;
use cilvm_runtime::program::{Ip, Request, Station};
use cilvm_runtime::thread::{Position, Stance};
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I8, I64};
use cranelift_codegen::ir::{Block, InstBuilder, SigRef, Value};

/// Beyond this many, values are written out before a safepoint rather than on its cold path, to keep the code small.
const MAX_DIRTY: usize = 16;

/// What a unit's cold paths share. Each is made when it is first needed.
#[derive(Default)]
pub struct Exits {
    /// Calls [`compiled::leave`].
    leave: Option<Block>,
    /// Returns to say that the code has left.
    left: Option<Block>,
    serve: Option<SigRef>,
}

/// Where the interpreter would stand: the address from which it goes on, and its position.
#[derive(Clone, Copy)]
pub struct Standing(Ip, Position);

impl Translator<'_> {
    /// At the start of a block.
    pub(super) fn arriving(&self, position: u32) -> Standing {
        let ip = self.method().code.at(position);
        Standing(ip, Position { ip, stance: Stance::Arriving })
    }

    /// Before the statement at hand, which is one that stops.
    pub(super) fn before(&self) -> Standing {
        let method = self.method();
        let ip = method.code.at(method.positions.of_statement(self.index));
        Standing(ip, Position { ip: method.landmark(self.index), stance: Stance::Before })
    }

    /// In the call at hand, whose arguments are in place.
    pub(super) fn passing(&self) -> Standing {
        let method = self.method();
        let ip = method.code.at(method.positions.of_statement(self.index));
        Standing(ip, Position::at_call(ip, Stance::Passing))
    }

    pub(super) fn station(&mut self, request: Request, Standing(ip, position): Standing) -> *const Station {
        let frame = self.frame();
        let function = frame.plan.method.function;
        let owed = self.state.owed;
        let station =
            Station { request, function, frame_offset: frame.offset, caller: frame.caller, ip, position, owed };
        &raw const **self.outline.stations.push_mut(Box::new(station))
    }

    /// A cold block in which `write` puts code. The state is as it was afterwards.
    pub(super) fn aside(&mut self, write: impl FnOnce(&mut Self)) -> Block {
        let (current, state) = (self.current_block(), self.state.clone());
        let block = self.new_cold_block();
        self.switch_to(block);
        write(self);
        self.switch_to(current);
        self.state = state;
        block
    }

    /// A block in which the statement at hand throws. All that a handler can read is in its slot already.
    pub(super) fn failure(&mut self, request: Request, details: &[Value]) -> Block {
        let ip = self.method().landmark(self.index);
        let station = self.station(request, Standing(ip, Position { ip, stance: Stance::Throwing }));
        self.leaving_block(station, details)
    }

    /// A block that leaves at a station, with the slots as they are now.
    pub(super) fn leaving_block(&mut self, station: *const Station, details: &[Value]) -> Block {
        let current = self.current_block();
        let block = self.new_cold_block();
        self.switch_to(block);
        self.leave(station, details);
        self.switch_to(current);
        block
    }

    /// Ends the block at hand by having the interpreter go on.
    pub(super) fn hand_back(&mut self, standing: Standing) {
        self.flush();
        let station = self.station(Request::Resume, standing);
        self.leave(station, &[]);
    }

    fn leave(&mut self, station: *const Station, details: &[Value]) {
        let station = self.pointer(station);
        let [first, second] = [0, 1].map(|place| match details.get(place) {
            Some(&detail) => self.bits_of(detail),
            None => self.word(0),
        });
        let target = self.leave_block();
        self.jump(target, &[self.state.context, station, self.state.fp, self.state.fuel, first, second]);
    }

    fn leave_block(&mut self) -> Block {
        if let Some(block) = self.exits.leave {
            return block;
        }
        let block = self.aside(|this| {
            let block = this.current_block();
            let [context, station, fp, fuel, first, second] = [(); _].map(|()| this.add_param(block, I64));
            let frame = this.ins().get_frame_pointer(I64);
            this.call_host(compiled::leave as *const (), &[context, station, fp, frame, fuel, first, second], &[]);
            let left = this.left_block();
            this.jump(left, &[]);
        });
        *self.exits.leave.insert(block)
    }

    pub(super) fn left_block(&mut self) -> Block {
        if let Some(block) = self.exits.left {
            return block;
        }
        let block = self.aside(|this| {
            let zero = this.word(0);
            this.ins().return_(&Results { context: zero, fp: zero, fuel: zero, word: zero }.to_array());
        });
        *self.exits.left.insert(block)
    }

    /// After a call to the runtime: returns if the code has left, and else takes the fuel back.
    pub(super) fn come_back(&mut self) {
        let has_left = self.load_context(I8, offsets::HAS_LEFT);
        let left = self.left_block();
        self.branch_off(has_left, left);
        self.state.fuel = self.load_context(I64, offsets::SLICE);
    }

    /// Has the runtime serve a request, on a path that is cold already. Machine registers keep their values.
    pub(super) fn serve(&mut self, request: Request, standing: Standing, detail: Value) {
        let station = self.station(request, standing);
        let station = self.pointer(station);
        let function = &mut self.cursor.func;
        let signature =
            *self.exits.serve.get_or_insert_with(|| function.import_signature(convention::serve_signature()));
        let serve = self.word(self.surroundings.serve as u64);
        let arguments = [self.state.context, station, self.state.fp, self.state.fuel, detail];
        self.ins().call_indirect(signature, serve, &arguments);
        self.come_back();
    }

    /// A cold path that serves a request at a safepoint. Gives its start, and its end with the runtime's answer.
    pub(super) fn slow_path(&mut self, request: Request, standing: Standing, detail: Option<Value>) -> (Block, Edge) {
        let mut end = None;
        let held = self.state.held.clone();
        let start = self.aside(|this| {
            this.flush();
            let given = detail.unwrap_or(this.state.context);
            this.serve(request, standing, given);
            this.state.held = held;
            let answer = detail.map(|_| this.load_context(I64, offsets::ANSWER));
            end = Some(this.edge(answer));
        });
        (start, end.expect("`aside` has run its closure"))
    }

    /// Comes before a safepoint that has a cold path.
    pub(super) fn limit_dirty_cells(&mut self) {
        if self.state.held.iter().filter(|held| held.is_dirty).count() > MAX_DIRTY {
            self.flush();
        }
    }

    /// Whether the slice has fuel left, with the start and the end of the path for when it has not.
    fn prepare_poll(&mut self, standing: Standing) -> (Value, Block, Edge) {
        self.limit_dirty_cells();
        let leaves = self.surroundings.leaves_at_polls;
        let (start, end) = self.slow_path(if leaves { Request::PollAndLeave } else { Request::Poll }, standing, None);
        let (fuel, least) = (self.state.fuel, if leaves { i64::MAX } else { self.state.owed });
        (self.ins().icmp_imm_s(IntCC::SignedGreaterThanOrEqual, fuel, least), start, end)
    }

    pub(super) fn poll(&mut self, standing: Standing) {
        let (has_fuel, start, end) = self.prepare_poll(standing);
        let next = self.new_block();
        self.ins().brif(has_fuel, next, &[], start, &[]);
        self.switch_to(next);
        let fast = self.edge(None);
        self.merge(vec![fast, end]);
    }

    /// Polls and then jumps, with the fuel after the other values. No ticks may be owed.
    pub(super) fn poll_and_jump(&mut self, standing: Standing, target: Block, values: &[Value]) {
        let (has_fuel, start, end) = self.prepare_poll(standing);
        let with = |fuel: Value| [values, &[fuel]].concat();
        let arguments = block_args(&with(self.state.fuel));
        self.ins().brif(has_fuel, target, &arguments, start, &[]);
        self.switch_to(end.block);
        self.jump(target, &with(end.state.fuel));
    }
}
