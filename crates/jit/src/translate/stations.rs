//! The ways from compiled code to the runtime. Each is on a cold path, and has a station that says where the frames stand.

use super::{Translator, block_args};
use crate::convention::{self, preamble};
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
    /// Calls the runtime for a request after which the code has left.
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

    pub(super) fn station(&mut self, request: Request, Standing(ip, position): Standing) -> &mut Station {
        let frame = self.frame();
        self.outline.stations.push_mut(Box::new(Station {
            request,
            is_surprise: false,
            version: self.surroundings.version,
            function: frame.plan.method.function,
            caller: frame.caller,
            ip,
            position,
            owed: self.state.owed,
        }))
    }

    /// A cold block in which `write` puts code. The state is as it was afterwards.
    pub(super) fn aside(&mut self, write: impl FnOnce(&mut Self)) -> Block {
        let state = self.state.clone();
        let block = self.in_cold_block(write);
        self.state = state;
        block
    }

    /// The same, for code that leaves the state alone.
    fn in_cold_block(&mut self, write: impl FnOnce(&mut Self)) -> Block {
        let current = self.current_block();
        let block = self.new_cold_block();
        self.switch_to(block);
        write(self);
        self.switch_to(current);
        block
    }

    /// Ends the block at hand by having its statement throw. All that a handler can read is in its slot already, but an
    /// inlined function that catches will return to callers that need all of their values.
    pub(super) fn fail(&mut self, request: Request, detail: Option<Value>) {
        let catcher = self.frames.iter().rfind(|frame| !frame.plan.method.procedure.handlers.is_empty());
        self.store_cells_before(catcher.map_or(0, |frame| frame.first_cell));
        let ip = self.method().landmark(self.index);
        self.leave(request, Standing(ip, Position { ip, stance: Stance::Throwing }), detail, false);
    }

    /// A block that does so.
    pub(super) fn failure(&mut self, request: Request, detail: Option<Value>) -> Block {
        self.in_cold_block(|this| this.fail(request, detail))
    }

    /// Ends the block at hand by having the interpreter go on.
    pub(super) fn hand_back(&mut self, standing: Standing, is_surprise: bool) {
        self.flush();
        self.leave(Request::Resume, standing, None, is_surprise);
    }

    /// Ends the block at hand, with the slots as they are now.
    pub(super) fn leave(&mut self, request: Request, standing: Standing, detail: Option<Value>, is_surprise: bool) {
        let station = self.station(request, standing);
        station.is_surprise = is_surprise;
        let station = &raw const *station;
        self.post_request(station, detail);
        let target = self.leave_block();
        self.jump(target, &[self.state.base]);
    }

    fn post_request(&mut self, station: *const Station, detail: Option<Value>) {
        let station = self.pointer(station);
        self.store_preamble(preamble::STATION, station);
        detail.into_iter().for_each(|detail| self.store_preamble(preamble::DETAIL, detail));
    }

    fn call_runtime(&mut self) {
        let (fuel, base) = (self.ins().get_pinned_reg(I64), self.state.base);
        self.store_preamble(preamble::FUEL, fuel);
        self.ins().set_pinned_reg(base);
        let function = &mut self.cursor.func;
        let signature =
            *self.exits.serve.get_or_insert_with(|| function.import_signature(convention::serve_signature()));
        let serve = self.pointer(self.surroundings.target.serve());
        self.ins().call_indirect(signature, serve, &[]);
    }

    fn leave_block(&mut self) -> Block {
        if let Some(block) = self.exits.leave {
            return block;
        }
        let block = self.aside(|this| {
            this.state.base = this.add_param(this.current_block(), I64);
            this.call_runtime();
            let left = this.left_block();
            this.jump(left, &[]);
        });
        *self.exits.leave.insert(block)
    }

    pub(super) fn left_block(&mut self) -> Block {
        if let Some(block) = self.exits.left {
            return block;
        }
        let block = self.in_cold_block(|this| convention::write_leaving(&mut this.cursor));
        *self.exits.left.insert(block)
    }

    /// After a call to the runtime.
    pub(super) fn return_if_left(&mut self) {
        let (flags, base) = (self.regions.host, self.state.base);
        let has_left = self.ins().load(I8, flags, base, preamble::HAS_LEFT);
        let left = self.left_block();
        self.branch_off(has_left, left);
    }

    /// Has the runtime serve a request, on a path that is cold already. Machine registers keep their values.
    pub(super) fn serve(&mut self, request: Request, standing: Standing, detail: Option<Value>) {
        let station = &raw const *self.station(request, standing);
        self.post_request(station, detail);
        self.call_runtime();
        self.return_if_left();
    }

    /// Comes before a safepoint that has a cold path.
    pub(super) fn limit_dirty_cells(&mut self) {
        if self.state.held.iter().filter(|held| held.is_dirty).count() > MAX_DIRTY {
            self.flush();
        }
    }

    pub(super) fn poll(&mut self, standing: Standing) {
        let fuel = self.ins().get_pinned_reg(I64);
        let next = self.new_block();
        self.poll_with(fuel, standing, next, &[]);
        self.switch_to(next);
    }

    /// Polls and then jumps, with no ticks owed.
    pub(super) fn poll_and_jump(&mut self, standing: Standing, target: Block, values: &[Value]) {
        let fuel = self.settle_fuel(0).unwrap_or_else(|| self.ins().get_pinned_reg(I64));
        self.poll_with(fuel, standing, target, values);
    }

    fn poll_with(&mut self, fuel: Value, standing: Standing, target: Block, values: &[Value]) {
        self.limit_dirty_cells();
        let leaves = self.surroundings.leaves_at_polls;
        let refuel = self.aside(|this| {
            this.flush();
            this.serve(if leaves { Request::PollAndLeave } else { Request::Poll }, standing, None);
            this.jump(target, values);
        });
        let least = if leaves { i64::MAX } else { self.state.owed };
        let has_fuel = self.ins().icmp_imm_s(IntCC::SignedGreaterThanOrEqual, fuel, least);
        self.ins().brif(has_fuel, target, &block_args(values), refuel, &[]);
    }
}
