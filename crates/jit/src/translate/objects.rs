//! Allocation, the write barrier and casts. Each has its fast path inline, and the runtime serves its slow one in place.

use super::Translator;
use super::places::Pointer;
use super::tables::Key;
use crate::convention::offsets;
use cilvm_ir::lowered::CastMode;
use cilvm_ir::three_address::{Action, Operand};
use cilvm_ir::{ExceptionKind, HEADER, NumType, SLOT, TypeNumber};
use cilvm_loader::Scalar;
use cilvm_runtime::context::CastQuestion;
use cilvm_runtime::program::Request;
use cilvm_runtime::{MAX_ARRAY_LENGTH, SizeClass};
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
        let address = self.new_object(ty, HEADER + SLOT);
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
        let length = self.ins().uextend(I64, length);
        let elements = self.ins().imul_imm_u(length, i64::from(element_size));
        let bytes = self.add(elements, HEADER.into());
        let upper = self.ins().ishl_imm_u(length, 32);
        let header = self.ins().bor_imm_u(upper, i64::from(ty.0));
        let array = self.allocate(bytes, header);
        self.address_of(array)
    }

    /// Takes zeroed memory from the free run.
    fn allocate(&mut self, bytes: Value, header: Value) -> Pointer {
        self.limit_dirty_cells();
        let (refill, refilled) = self.slow_path(Request::Allocate, self.before(), Some(bytes));
        let class = self.known_integer(bytes).map(|bytes| SizeClass::of(bytes as u64));
        let run = offsets::FREE_RUNS + 16 * class.map_or(63, |class| usize::from(class.index));
        let bytes = class.map_or(bytes, |class| self.word(class.bytes));
        let next = self.load_context(I64, run);
        let end = self.load_context(I64, run + 8);
        let after = self.ins().iadd(next, bytes);
        let is_full = self.ins().icmp(IntCC::UnsignedGreaterThan, after, end);
        self.branch_off(is_full, refill);
        let (flags, context) = (self.regions.host, self.state.context);
        self.ins().store(flags, after, context, run as i32);

        let taken = self.edge(Some(next));
        let offset = self.merge(vec![taken, refilled]).unwrap_or(next);
        let object = self.in_memory(offset);
        self.store_bytes(object, header, HEADER);
        object
    }

    /// Tells the collector of a store, if it must know.
    pub(super) fn barrier(&mut self, _action: &Action, _to: Pointer) {}

    fn class_of(&mut self, object: Value) -> Value {
        let header = self.field(object, 0);
        let class = self.load(Scalar::I32, header);
        self.ins().uextend(I64, class)
    }

    /// The answer to a question about two types, which are words.
    fn classify(&mut self, question: CastQuestion, target: Value, class: Value) -> Value {
        // As `CastKey` has it: the target loses its two highest bits.
        let shifted = self.ins().ishl_imm_u(target, 2);
        let cut = self.ins().band_imm_u(shifted, i64::from(u32::MAX));
        let key = Key { upper: self.ins().bor_imm_u(cut, question as i64), lower: class };
        let mut asked = Vec::new();
        let ask = self.aside(|this| {
            let bits = this.key_bits(key);
            this.serve(Request::Classify, this.before(), bits);
            let answer = this.load_context(I8, offsets::ANSWER);
            asked.push(this.edge(Some(answer)));
        });
        let known = self.look_up(offsets::CASTS, key, I8, ask);
        asked.insert(0, self.edge(Some(known)));
        self.merge(asked).unwrap_or(known)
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
                let fits = self.classify(CastQuestion::IsInstance, target, class);
                self.object_or_null(fits, object)
            }
            CastMode::Cast | CastMode::Unbox => {
                let question = if mode == CastMode::Cast { CastQuestion::IsInstance } else { CastQuestion::Unboxes };
                edges.push(self.edge_if(is_exact, Some(object)));
                let fits = self.classify(question, target, class);
                let fails = self.ins().icmp_imm_u(IntCC::Equal, fits, 0);
                let failure = self.failure(Request::BadCast(question), &[target, class]);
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
        let [array, index, object] = self.operands(operands);
        let element = self.element(array, index, SLOT, false);
        if self.known_integer(object) != Some(0) {
            let is_null = self.ins().icmp_imm_u(IntCC::Equal, object, 0);
            let null = self.edge_if(is_null, None);
            let array_class = self.class_of(array);
            let class = self.class_of(object);
            let holds = self.classify(CastQuestion::Holds, array_class, class);
            let fails = self.ins().icmp_imm_u(IntCC::Equal, holds, 0);
            self.throw_if(fails, ExceptionKind::ArrayTypeMismatch);
            let checked = self.edge(None);
            self.merge(vec![null, checked]);
        }
        self.store_bytes(element, object, SLOT);
        element
    }
}
