//! Allocation, the write barrier and casts. Each has its fast path inline, and the runtime serves its slow one in place.

use super::Translator;
use super::places::Pointer;
use super::tables::Key;
use crate::convention::{offsets, preamble};
use crate::helpers;
use cilvm_ir::fuel::MAX_SMALL_STRUCT;
use cilvm_ir::lowered::CastMode;
use cilvm_ir::three_address::{Action, Operand};
use cilvm_ir::{BOX_SIZE, CARD_SHIFT, DIRTY_CARD, ExceptionKind, HEADER, NumType, SLOT, TypeNumber, array_size};
use cilvm_loader::Scalar;
use cilvm_runtime::MAX_ARRAY_LENGTH;
use cilvm_runtime::context::CastQuestion;
use cilvm_runtime::program::Request;
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I8, I64};
use cranelift_codegen::ir::{InstBuilder, Value};

impl Translator<'_> {
    pub(super) fn new_object(&mut self, ty: TypeNumber, size: u32) -> Value {
        let bytes = self.word(size.into());
        let header = self.word(ty.0.into());
        let object = self.allocate(bytes, header);
        self.address_of(object)
    }

    pub(super) fn new_box(&mut self, ty: TypeNumber, value: Operand) -> Value {
        let value = self.operand(value);
        let address = self.new_object(ty, BOX_SIZE);
        let contents = self.field(address, HEADER);
        self.store_bytes(contents, value, self.value_type(value).bytes());
        address
    }

    pub(super) fn new_array(&mut self, ty: TypeNumber, element_size: u32, length: Operand) -> Value {
        let length = self.operand(length);
        if self.known_integer(length).is_none_or(|length| length as u32 > MAX_ARRAY_LENGTH) {
            let is_negative = self.ins().icmp_imm_s(IntCC::SignedLessThan, length, 0);
            self.throw_if(is_negative, ExceptionKind::Overflow);
            let is_too_long = self.ins().icmp_imm_u(IntCC::UnsignedGreaterThan, length, i64::from(MAX_ARRAY_LENGTH));
            self.throw_if(is_too_long, ExceptionKind::OutOfMemory);
        }
        let elements = self.scaled(length, element_size);
        // As `array_size` has it.
        let padded = self.add(elements, array_size(0) as i64);
        let bytes = self.ins().band_imm_s(padded, -i64::from(SLOT));
        let wide = self.ins().uextend(I64, length);
        let upper = self.ins().ishl_imm_u(wide, 32);
        let header = self.ins().bor_imm_u(upper, i64::from(ty.0));
        let array = self.allocate(bytes, header);
        self.address_of(array)
    }

    /// Takes zeroed memory from the free run.
    fn allocate(&mut self, bytes: Value, header: Value) -> Pointer {
        self.limit_dirty_cells();
        self.expect_allocation();
        let done = self.new_block();
        let offset = self.add_param(done, I64);
        let refill = self.aside(|this| {
            this.flush();
            this.serve(Request::Allocate, this.before(), Some(bytes));
            let answer = this.load_preamble(preamble::DETAIL);
            this.jump(done, &[answer]);
        });
        let next = self.load_context(I64, offsets::RUN_NEXT);
        let end = self.load_context(I64, offsets::RUN_END);
        let after = self.ins().iadd(next, bytes);
        let is_full = self.ins().icmp(IntCC::UnsignedGreaterThan, after, end);
        self.branch_off(is_full, refill);
        let (flags, context) = (self.regions.host, self.context());
        self.ins().store(flags, after, context, offsets::RUN_NEXT as i32);
        self.jump(done, &[next]);

        self.switch_to(done);
        let object = self.in_memory(offset);
        self.note_new_object(object);
        self.store_bytes(object, header, HEADER);
        object
    }

    /// Tells the collector of a store, if it must know.
    pub(super) fn barrier(&mut self, action: &Action, to: Pointer) {
        let Some(barrier) = self.method().procedure.barrier(action).filter(|_| !self.is_in_new_object(to)) else {
            return;
        };
        let cards = self.load_preamble(preamble::CARDS);
        if barrier.size > MAX_SMALL_STRUCT {
            let arguments = [cards, self.offset_in_memory(to), self.word(barrier.size.into())];
            self.call_host(helpers::mark_cards as *const (), &arguments, &[]);
            return;
        }
        let dirty = self.ins().iconst(I8, i64::from(DIRTY_CARD));
        for distance in barrier.offsets() {
            let offset = self.offset_in_memory(to.plus(distance));
            let index = self.ins().ushr_imm_u(offset, i64::from(CARD_SHIFT));
            let card = self.ins().iadd(cards, index);
            let flags = self.regions.cards;
            self.ins().store(flags, dirty, card, 0);
        }
    }

    fn class_of(&mut self, object: Value) -> Value {
        let header = self.field(object, 0);
        let class = self.load(Scalar::I32, header);
        self.ins().uextend(I64, class)
    }

    /// As [`cilvm_runtime::context::CastKey`] has it. The two types are words.
    fn cast_key(&mut self, question: CastQuestion, target: Value, class: Value) -> Key {
        let upper = match self.known_integer(target) {
            Some(target) => self.word(u64::from((target as u32) << 2 | question as u32)),
            None => {
                let shifted = self.ins().ishl_imm_u(target, 2);
                let cut = self.ins().band_imm_u(shifted, i64::from(u32::MAX));
                self.ins().bor_imm_u(cut, question as i64)
            }
        };
        Key { upper, lower: class }
    }

    fn classify(&mut self, key: Key) -> Value {
        let done = self.new_block();
        let answer = self.add_param(done, I8);
        let ask = self.aside(|this| {
            let bits = this.key_bits(key);
            this.serve(Request::Classify, this.before(), Some(bits));
            let given = this.load_preamble(preamble::DETAIL);
            let given = this.ins().ireduce(I8, given);
            this.jump(done, &[given]);
        });
        let known = self.look_up(offsets::CASTS, key, I8, ask);
        self.jump(done, &[known]);
        self.switch_to(done);
        answer
    }

    pub(super) fn cast(&mut self, mode: CastMode, ty: TypeNumber, object: Operand) -> Value {
        let object = self.operand(object);
        let mut edges = Vec::new();
        if mode != CastMode::Unbox && self.checked_already(object, 0).is_none() {
            let is_null = self.ins().icmp_imm_u(IntCC::Equal, object, 0);
            edges.push(self.edge_if(is_null, Some(object)));
        }
        let class = self.class_of(object);
        let target = self.word(ty.0.into());
        let is_exact = self.ins().icmp(IntCC::Equal, class, target);
        let result = match mode {
            CastMode::TestExact => self.object_or_null(is_exact, object),
            // The table knows exact matches too, and asking it at once spares a test that is hard to predict.
            CastMode::Test => {
                let key = self.cast_key(CastQuestion::IsInstance, target, class);
                let fits = self.classify(key);
                self.object_or_null(fits, object)
            }
            CastMode::Cast | CastMode::Unbox => {
                let question = if mode == CastMode::Cast { CastQuestion::IsInstance } else { CastQuestion::Unboxes };
                edges.push(self.edge_if(is_exact, Some(object)));
                let key = self.cast_key(question, target, class);
                let fits = self.classify(key);
                let fails = self.ins().icmp_imm_u(IntCC::Equal, fits, 0);
                let bits = self.key_bits(key);
                let failure = self.failure(Request::BadCast, Some(bits));
                self.branch_off(fails, failure);
                object
            }
        };
        edges.push(self.edge(Some(result)));
        self.merge(edges).unwrap_or(result)
    }

    fn object_or_null(&mut self, fits: Value, object: Value) -> Value {
        let null = self.constant(NumType::I64, 0);
        self.ins().select(fits, object, null)
    }

    /// `stelem.ref`. Gives where it has stored.
    pub(super) fn store_reference(&mut self, operands: [Operand; 3]) -> Pointer {
        let [array, _, object] = self.operands(operands);
        let element = self.element([operands[0], operands[1]], SLOT, false);
        if self.known_integer(object) != Some(0) {
            let is_null = self.ins().icmp_imm_u(IntCC::Equal, object, 0);
            let null = self.edge_if(is_null, None);
            let array_class = self.class_of(array);
            let class = self.class_of(object);
            let key = self.cast_key(CastQuestion::Holds, array_class, class);
            let holds = self.classify(key);
            let fails = self.ins().icmp_imm_u(IntCC::Equal, holds, 0);
            self.throw_if(fails, ExceptionKind::ArrayTypeMismatch);
            let checked = self.edge(None);
            self.merge(vec![null, checked]);
        }
        self.store_bytes(element, object, SLOT);
        element
    }
}
