//! Calls: to natives, to other units, and to the targets that an indirect call is likely to have.
//!
//! One comparison before a call catches a callee that is not compiled, a full segment and a spent budget of native
//! stack. The code then leaves, and the driver makes the call.

use super::Translator;
use super::flow::Edge;
use super::frames::word_index;
use super::places::Pointer;
use super::state::{Contents, Piece, Pieces, State};
use super::statements::Deaths;
use super::tables::Key;
use crate::convention::{self, Arguments, Results, WORDS, offsets};
use crate::plan::Callee;
use cilvm_ir::three_address::{Call, Home};
use cilvm_ir::{HEADER, SLOT, Selector, Target};
use cilvm_loader::Scalar;
use cilvm_runtime::compiled;
use cilvm_runtime::program::{Function, Hotspot, Request};
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{InstBuilder, SourceLoc, Value};

/// The room for a callee that is compiled already is checked with the unit's own, as long as that stays below this.
const MAX_FOLDED_EXTENT: u32 = 2 << 10;
const HOTSPOT_OFFSET: usize = std::mem::offset_of!(Function, hotspot);

/// The function that a call goes to.
#[derive(Clone, Copy)]
enum Destination<'a> {
    Known(&'a Function),
    /// The address of one.
    Found(Value),
}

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
        let station = self.station(Request::Dispatch(selector), self.passing());
        let missing = self.leaving_block(station, &[subject]);
        let key = Key { upper: self.word(selector.0.into()), lower: subject };
        let function = self.look_up(offsets::CALLEES, key, I64, missing);
        returns.extend(self.call_unit(call, arguments, Destination::Found(function)));
        returns
    }

    fn call_known(&mut self, call: &Call, arguments: &Pieces, callee: &'a Callee<'a>) -> Vec<Edge> {
        if let Some(plan) = &callee.inlined {
            return self.inline(plan, arguments, call.result);
        }
        self.pass(arguments);
        self.call_unit(call, arguments, Destination::Known(callee.function)).into_iter().collect()
    }

    /// Leaves the frames as the interpreter has them when it calls.
    fn pass(&mut self, arguments: &Pieces) {
        arguments.iter().for_each(|&piece| self.store_in_frame(self.outgoing(), piece));
        self.flush();
    }

    fn call_native(&mut self, call: &Call, arguments: &Pieces) -> Edge {
        self.pass(arguments);
        let station = self.station(Request::Native, self.passing());
        let station = self.pointer(station);
        let frame = self.ins().get_frame_pointer(I64);
        let State { context, fp, fuel, owed, .. } = self.state;
        let made = self.call_host(compiled::native as *const (), &[context, station, fp, frame, fuel], &[I64]);
        self.state = State { owed, ..State::new(context, fp, fuel) };
        self.come_back();
        let in_memory = self.in_frame(self.method().positions.result_offset(self.index));
        self.take_result(call, self.result_of(made), in_memory)
    }

    /// A tail call does not come back.
    fn call_unit(&mut self, call: &Call, arguments: &Pieces, destination: Destination) -> Option<Edge> {
        let offset = if call.is_tail { 0 } else { self.frame().offset + self.method().code.stack_base };
        let fuel = self.settle_fuel();
        let code = self.find_code(destination, offset);
        let words = self.words(call, arguments);
        let fp = self.add(self.state.fp, offset.into());
        let values = Arguments { context: self.state.context, fp, fuel, words }.to_array();
        let signature = self.cursor.func.import_signature(convention::unit_signature());
        if call.is_tail {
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
        self.state = State::new(results.context, self.add(results.fp, -i64::from(offset)), results.fuel);
        // A forged target may have left a smaller result, but what is read of it must still lie in the stack.
        let result_size = call.result.map_or(0, |result| self.method().procedure.size_of(Home::Held(result)));
        self.outline.extent = self.outline.extent.max(offset.saturating_add(result_size));
        Some(self.take_result(call, results.word, self.outgoing()))
    }

    /// The code of a callee whose frame is to start this far above the unit's own. If it cannot be called, the unit leaves.
    fn find_code(&mut self, destination: Destination, offset: u32) -> Value {
        let function = match destination {
            Destination::Known(function) => match function.hotspot.unit() {
                Some(unit) if offset.saturating_add(unit.extent) <= MAX_FOLDED_EXTENT => {
                    self.outline.extent = self.outline.extent.max(offset + unit.extent);
                    return self.pointer(unit.code.0);
                }
                _ => self.pointer(function),
            },
            Destination::Found(function) => function,
        };
        let flags = self.regions.host;
        let extent = self.add(function, (HOTSPOT_OFFSET + Hotspot::EXTENT_OFFSET) as i64);
        let extent = self.ins().atomic_load(I64, flags, extent);
        let start = self.add(self.state.fp, offset.into());
        let end = self.ins().iadd(start, extent);
        let limit = self.load_context(I64, offsets::END);
        let lacks_room = self.ins().icmp(IntCC::UnsignedGreaterThan, end, limit);
        let station = self.station(Request::Call, self.passing());
        let by_driver = self.leaving_block(station, &[function]);
        self.branch_off(lacks_room, by_driver);
        self.ins().load(I64, flags, function, (HOTSPOT_OFFSET + Hotspot::CODE_OFFSET) as i32)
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
