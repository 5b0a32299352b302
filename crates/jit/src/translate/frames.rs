//! Starts and ends a frame: the unit's own, or that of a function that is inlined.
//!
//! An inlined function is given the frame that a call would have given it, pays the same and polls at the same places.
//! What it saves is the call itself, and writing values that no safepoint turns out to need.

use super::facts::Source;
use super::flow::Edge;
use super::state::{Contents, Piece, Pieces};
use super::{Frame, Translator, type_of};
use crate::convention::{Arguments, Results, WORDS, preamble, write_refusal};
use crate::plan::Plan;
use cilvm_ir::SLOT;
use cilvm_ir::three_address::{self as tac, BlockId, Holder, Home};
use cilvm_runtime::program::Request;
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{Inst, InstBuilder};

/// Whether what is at an offset in the arguments comes in a register too, given the offsets of all their pieces.
pub fn word_index(offset: u32, mut all: impl Iterator<Item = u32>) -> Option<usize> {
    let index = (offset / SLOT) as usize;
    let is_alone = all.all(|other| other == offset || other / SLOT != offset / SLOT);
    (index < WORDS && offset.is_multiple_of(SLOT) && is_alone).then_some(index)
}

impl<'a> Translator<'a> {
    /// Translates all of the unit.
    pub(super) fn own_frame(&mut self, arguments: &Arguments) {
        let method = self.method();
        self.outline.extent = method.code.frame_size;
        let mut extent = None;
        if self.frame().plan.region.order[0] == BlockId::ENTRY {
            extent = Some(self.check_room(arguments));
            let parameters = self.parameter_cells();
            for &(number, slot) in &parameters {
                let cell = method.cells[number as usize];
                let index = word_index(slot, parameters.iter().map(|&(_, other)| other));
                if let Some(index) = index.filter(|_| !cell.ty.is_float() && self.is_live_on_entry(number)) {
                    let value = self.unpack(arguments.words[index], 0, type_of(cell.ty));
                    self.remember_cell(number, value);
                }
            }
            self.start_frame();
        }
        self.blocks();
        if let Some(extent) = extent {
            self.cursor.func.replace(extent).iconst(I64, i64::from(self.outline.extent));
        }
    }

    /// One comparison catches a full segment and a spent budget of native stack. Gives the instruction that is to have
    /// the unit's extent, which is not known yet.
    fn check_room(&mut self, arguments: &Arguments) -> Inst {
        let extent = self.word(0);
        let end = self.ins().iadd(arguments.fp, extent);
        let limit = self.load_preamble(preamble::END);
        let lacks_room = self.ins().icmp(IntCC::UnsignedGreaterThan, end, limit);
        let host = self.surroundings.target.host_call_conv();
        let refusal = self.aside(|this| write_refusal(&mut this.cursor, arguments, host));
        self.branch_off(lacks_room, refusal);
        self.cursor.func.dfg.value_def(extent).unwrap_inst()
    }

    /// The cells of the current frame's parameters, with their slots.
    fn parameter_cells(&self) -> Vec<(u32, u32)> {
        let method = self.method();
        let holders = method.procedure.parameters.iter().filter_map(|&home| match home {
            Home::Held(holder) => Some(holder),
            Home::Area(_) => None,
        });
        let numbers = holders.flat_map(|holder| method.cells_of(holder));
        numbers.filter_map(|number| Some((number, method.cells[number as usize].slot?))).collect()
    }

    fn is_live_on_entry(&self, number: u32) -> bool {
        let method = self.method();
        method.analysis.live_on_entry.contains(&method.cells[number as usize].reg)
    }

    /// What a call and the first instruction of the interpreter do.
    fn start_frame(&mut self) {
        let method = self.method();
        self.state.owed += i64::from(method.code.cost);
        self.poll(self.arriving(0));
        let cleared = &method.frame.cleared;
        let size = cleared.end - cleared.start;
        self.pay_for_bulk(size);
        self.store_contents(self.in_frame(cleared.start), Contents::Zero, size);
    }

    /// Translates a callee in place of the call at hand. Gives the edges on which it returns, with its result defined.
    pub(super) fn inline(&mut self, plan: &'a Plan<'a>, arguments: &Pieces, result: Option<Holder>) -> Vec<Edge> {
        let (caller, index, count) = (self.frame(), self.index, self.count);
        let frame = Frame {
            plan,
            offset: caller.offset + caller.plan.method.code.stack_base,
            first_cell: caller.first_cell + caller.plan.method.cells.len() as u32,
            caller: self.station(Request::Call, self.passing()),
            result,
        };
        self.outline.extent = self.outline.extent.max(frame.offset.saturating_add(plan.method.code.frame_size));
        self.frames.push(frame);
        if !plan.method.procedure.areas.is_empty() {
            self.forget_loads(|source| matches!(source, Source::Field(..)));
        }
        let parameters = self.parameter_cells();
        arguments.iter().for_each(|&piece| self.bind(piece, &parameters));
        self.start_frame();
        let returns = self.blocks();
        self.frames.pop();
        self.index = index;
        self.count = count;
        returns
    }

    /// A piece that is no parameter's cell goes to the frame, where the callee will look for it.
    fn bind(&mut self, piece: Piece, parameters: &[(u32, u32)]) {
        let cells = &self.method().cells;
        let is_its_cell = |&&(number, slot): &&(u32, u32)| {
            let cell = cells[number as usize];
            slot == piece.offset && type_of(cell.ty) == self.value_type(piece.value) && !cell.is_pinned
        };
        match parameters.iter().find(is_its_cell) {
            Some(&(number, _)) if self.is_live_on_entry(number) => self.write_cell(number, piece.value),
            Some(_) => {}
            None => self.store_in_frame(self.in_frame(0), piece),
        }
    }

    /// Returns. For an inlined function, that gives an edge.
    pub(super) fn end_frame(&mut self, result: Option<tac::Value>) -> Option<Edge> {
        let contents = result.map(|result| self.contents_of(result));
        if let Some(Contents::Memory(_, size)) = contents {
            self.pay_for_bulk(size);
        }
        if self.frames.len() == 1 {
            self.return_from_unit(contents);
            return None;
        }
        let frame = self.frames.pop()?;
        self.state.held.retain(|held| held.cell < frame.first_cell);
        if let Some(holder) = frame.result {
            self.define(holder, contents.unwrap_or(Contents::Zero));
        }
        self.frames.push(frame);
        Some(self.edge(None))
    }

    fn return_from_unit(&mut self, contents: Option<Contents>) {
        let size = self.method().code.result_size;
        let start = self.in_frame(0);
        let mut word = self.word(0);
        match contents {
            Some(Contents::Pieces(pieces)) if size <= SLOT => word = self.pack(&pieces),
            Some(Contents::Pieces(pieces)) => pieces.iter().for_each(|&piece| self.store_in_frame(start, piece)),
            Some(large) => self.store_contents(start, large, size),
            None => {}
        }
        self.settle_fuel(0);
        let results = Results { base: self.state.base, fp: self.state.fp, word };
        self.ins().return_(&results.to_array());
    }
}
