//! Calls: to natives, to other units, and to the targets that an indirect call is likely to have.
//!
//! A unit is called through its function's hotspot, so a newer one takes its place at once. A function that has none
//! yet has a stand-in there, which has the driver make the call.

use super::Translator;
use super::flow::Edge;
use super::frames::word_index;
use super::places::Pointer;
use super::state::{Contents, Piece, Pieces, State};
use super::statements::Deaths;
use super::tables::Key;
use crate::convention::{self, Arguments, Results, WORDS, offsets, preamble};
use crate::plan::Callee;
use cilvm_ir::three_address::{Call, Home};
use cilvm_ir::{HEADER, SLOT, Selector, Target};
use cilvm_loader::Scalar;
use cilvm_runtime::compiled;
use cilvm_runtime::program::{Function, Hotspot, Request, Unit};
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{InstBuilder, SourceLoc, Value};
use std::mem::offset_of;

const HOTSPOT_OFFSET: usize = offset_of!(Function, hotspot);

impl<'a> Translator<'a> {
    /// Gives whether control can come back from it.
    pub(super) fn call(&mut self, call: &Call, deaths: &Deaths) -> bool {
        let mut arguments = self.arguments(call);
        deaths.before_result.iter().for_each(|&reg| self.forget(reg));
        if call.checks_this {
            let this = self.argument_word(&arguments, 0);
            self.null_check(this);
        }
        let callees = self.frame().plan.callees(self.index);
        let returns = match call.target {
            _ if self.frame().plan.is_rare_call(self.index) => vec![self.call_in_place(call, &arguments)],
            Target::Native(..) => vec![self.call_native(call, &arguments)],
            Target::Function(_) => self.call_known(call, &arguments, &callees[0]),
            Target::Virtual(selector) | Target::Delegate(selector) | Target::Pointer(selector) => {
                let subject = self.subject(call, &mut arguments);
                self.call_indirect(call, &arguments, selector, subject)
            }
        };
        let comes_back = !returns.is_empty();
        if comes_back {
            self.merge(returns);
        }
        comes_back
    }

    fn outgoing(&self) -> Pointer {
        self.in_frame(self.method().code.stack_base)
    }

    /// The pieces of the arguments, by their offsets in the callee's frame. A large struct is put there at once.
    fn arguments(&mut self, call: &Call) -> Pieces {
        let mut all = Pieces::new();
        for argument in &call.arguments {
            match self.contents_of(argument.value) {
                Contents::Pieces(pieces) => {
                    all.extend(pieces.iter().map(|&piece| Piece { offset: argument.offset + piece.offset, ..piece }));
                }
                large @ Contents::Memory(_, size) => {
                    self.pay_for_bulk(size);
                    self.store_contents(self.outgoing().plus(argument.offset), large, size);
                }
                Contents::Word(_) | Contents::Zero => {}
            }
        }
        all
    }

    fn argument_word(&mut self, arguments: &Pieces, offset: u32) -> Value {
        match arguments.iter().find(|piece| piece.offset == offset) {
            Some(piece) => self.bits_of(piece.value),
            None => self.load(Scalar::I64, self.outgoing().plus(offset)),
        }
    }

    /// What decides where an indirect call goes, as a word. A delegate's target takes its place in the arguments.
    fn subject(&mut self, call: &Call, arguments: &mut Pieces) -> Value {
        let subject = if let Target::Pointer(_) = call.target {
            let pointer = self.argument_word(arguments, call.arguments_size - SLOT);
            self.ins().ireduce(I32, pointer)
        } else {
            let object = self.argument_word(arguments, 0);
            let is_delegate = matches!(call.target, Target::Delegate(_));
            if is_delegate {
                let target = self.field(object, HEADER);
                let value = self.load(Scalar::I64, target);
                arguments.retain(|piece| piece.offset >= SLOT);
                arguments.insert(0, Piece { offset: 0, width: SLOT, value });
            }
            let field = self.field(object, if is_delegate { HEADER + SLOT } else { 0 });
            self.load(Scalar::I32, field)
        };
        self.ins().uextend(I64, subject)
    }

    fn call_indirect(&mut self, call: &Call, arguments: &Pieces, selector: Selector, subject: Value) -> Vec<Edge> {
        let mut returns = Vec::new();
        for callee in self.frame().plan.callees(self.index) {
            let is_other = self.ins().icmp_imm_u(IntCC::NotEqual, subject, i64::from(callee.subject));
            let other = self.edge_if(is_other, None);
            returns.extend(self.call_known(call, arguments, callee));
            self.merge(vec![other]);
        }
        self.pass(arguments);
        let dispatch = Request::Dispatch(selector, self.index);
        if self.frame().plan.has_all_callees(self.index) {
            let current = self.current_block();
            self.cursor.func.layout.set_cold(current);
            self.leave(dispatch, self.passing(), Some(subject), true);
            return returns;
        }
        let missing = self.aside(|this| this.leave(dispatch, this.passing(), Some(subject), false));
        let key = Key { upper: self.word(selector.0.into()), lower: subject };
        let function = self.look_up(offsets::CALLEES, key, I64, missing);
        let code = self.code_of(function);
        let stand_in = self.pointer(self.surroundings.target.stand_in());
        let code = self.ins().select(code, code, stand_in);
        returns.extend(self.call_unit(call, arguments, function, code));
        returns
    }

    fn call_known(&mut self, call: &Call, arguments: &Pieces, callee: &'a Callee<'a>) -> Vec<Edge> {
        if let Some(plan) = &callee.inlined {
            return self.inline(plan, arguments, call.result);
        }
        self.pass(arguments);
        self.surroundings.target.prepare_callee(callee.function);
        let function = self.pointer(callee.function);
        let code = self.code_of(function);
        self.call_unit(call, arguments, function, code).into_iter().collect()
    }

    fn code_of(&mut self, function: Value) -> Value {
        let flags = self.regions.host;
        self.ins().load(I64, flags, function, (HOTSPOT_OFFSET + Hotspot::CODE_OFFSET) as i32)
    }

    /// Leaves the frames as the interpreter has them when it calls.
    fn pass(&mut self, arguments: &Pieces) {
        arguments.iter().for_each(|&piece| self.store_in_frame(self.outgoing(), piece));
        self.flush();
    }

    fn call_native(&mut self, call: &Call, arguments: &Pieces) -> Edge {
        self.pass(arguments);
        let station = &raw const *self.station(Request::Native, self.passing());
        let station = self.pointer(station);
        let frame = self.ins().get_frame_pointer(I64);
        let fuel = self.ins().get_pinned_reg(I64);
        let context = self.context();
        let State { base, fp, owed, .. } = self.state;
        let own_fp = self.own_fp();
        let made = self.call_host(compiled::native as *const (), &[context, station, frame, fuel, own_fp], &[I64]);
        self.state = State { owed, ..State::new(base, fp) };
        self.return_if_left();
        let fuel = self.load_context(I64, offsets::SLICE);
        self.ins().set_pinned_reg(fuel);
        self.take_result(call, self.result_of(made), self.native_result())
    }

    /// Has the runtime make a direct call.
    fn call_in_place(&mut self, call: &Call, arguments: &Pieces) -> Edge {
        self.pass(arguments);
        self.expect_allocation();
        let (request, detail, in_memory) = match self.frame().plan.callees(self.index) {
            [callee] => (Request::CallInPlace, self.pointer(callee.function), self.outgoing()),
            _ => (Request::Native, self.own_fp(), self.native_result()),
        };
        self.serve(request, self.passing(), Some(detail));
        let word = self.load_preamble(preamble::DETAIL);
        self.take_result(call, word, in_memory)
    }

    fn own_fp(&mut self) -> Value {
        self.add(self.state.fp, self.frame().offset.into())
    }

    fn native_result(&self) -> Pointer {
        self.in_frame(self.method().positions.result_offset(self.index))
    }

    /// A tail call does not come back.
    fn call_unit(&mut self, call: &Call, arguments: &Pieces, function: Value, code: Value) -> Option<Edge> {
        self.settle_fuel(0);
        let offset = if call.is_tail { 0 } else { self.frame().offset + self.method().code.stack_base };
        let words = self.words(call, arguments);
        let fp = self.add(self.state.fp, offset.into());
        let values = Arguments { base: self.state.base, fp, function, words }.to_array();
        let signature = self.cursor.func.import_signature(convention::unit_signature());
        if call.is_tail {
            self.outline.has_tail_call = true;
            let code = self.code_with_room(function);
            self.move_arguments_down(call, arguments);
            self.ins().return_call_indirect(signature, code, &values);
            return None;
        }

        let number = self.outline.stations.len() as u32;
        self.station(Request::Call, self.passing());
        let made = self.ins().call_indirect(signature, code, &values);
        self.cursor.func.set_srcloc(made, SourceLoc::new(number));
        self.outline.nearest_callee = Some(self.outline.nearest_callee.map_or(offset, |nearest| nearest.min(offset)));

        let results = Results::from_slice(self.cursor.func.dfg.inst_results(made));
        let has_left = self.ins().icmp_imm_u(IntCC::Equal, results.fp, 0);
        let left = self.left_block();
        self.branch_off(has_left, left);
        self.state = State::new(results.base, self.add(results.fp, -i64::from(offset)));
        // A forged target may have left a smaller result, but what is read of it must still lie in the stack.
        let result_size = call.result.map_or(0, |result| self.method().procedure.size_of(Home::Held(result)));
        self.outline.extent = self.outline.extent.max(offset.saturating_add(result_size));
        Some(self.take_result(call, results.word, self.outgoing()))
    }

    /// A tail call gives up the frame, after which the driver could no longer make it. So its target is checked first.
    fn code_with_room(&mut self, function: Value) -> Value {
        let by_driver = self.aside(|this| this.leave(Request::Call, this.passing(), Some(function), false));
        let flags = self.regions.host;
        let unit = self.ins().load(I64, flags, function, (HOTSPOT_OFFSET + Hotspot::UNIT_OFFSET) as i32);
        let has_none = self.ins().icmp_imm_u(IntCC::Equal, unit, 0);
        self.branch_off(has_none, by_driver);
        let extent = self.ins().uload32(flags, unit, offset_of!(Unit, extent) as i32);
        let fp = self.state.fp;
        let end = self.ins().iadd(fp, extent);
        let limit = self.load_preamble(preamble::END);
        let lacks_room = self.ins().icmp(IntCC::UnsignedGreaterThan, end, limit);
        self.branch_off(lacks_room, by_driver);
        self.ins().load(I64, flags, unit, offset_of!(Unit, code) as i32)
    }

    /// What goes in registers. Through a pointer, the callee may see the same bytes as other pieces.
    fn words(&mut self, call: &Call, arguments: &Pieces) -> [Value; WORDS] {
        let mut words = [None; WORDS];
        for piece in arguments {
            let index = word_index(piece.offset, arguments.iter().map(|other| other.offset));
            if let Some(index) = index.filter(|_| self.value_type(piece.value).is_int()) {
                words[index] = Some(self.bits_of(piece.value));
            }
        }
        std::array::from_fn(|index| match words[index] {
            Some(word) => word,
            None if matches!(call.target, Target::Pointer(_)) && index as u32 * SLOT < call.arguments_size => {
                self.load(Scalar::I64, self.outgoing().plus(index as u32 * SLOT))
            }
            None => self.word(0),
        })
    }

    fn move_arguments_down(&mut self, call: &Call, arguments: &Pieces) {
        let covered: u32 = arguments.iter().map(|piece| piece.width).sum();
        let has_large_struct = call.arguments_size - covered > cilvm_ir::fuel::MAX_SMALL_STRUCT;
        if has_large_struct {
            let passed = Contents::Memory(self.outgoing(), call.arguments_size);
            self.store_contents(self.in_frame(0), passed, call.arguments_size);
        } else {
            arguments.iter().for_each(|&piece| self.store_in_frame(self.in_frame(0), piece));
        }
    }

    fn take_result(&mut self, call: &Call, word: Value, in_memory: Pointer) -> Edge {
        if let Some(result) = call.result {
            let size = self.method().procedure.size_of(Home::Held(result));
            self.define(result, if size <= SLOT { Contents::Word(word) } else { Contents::Memory(in_memory, size) });
        }
        self.edge(None)
    }
}
