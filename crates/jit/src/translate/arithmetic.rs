//! The operations of [`cilvm_ir::ops`] as machine instructions. A test holds each to the meaning that it has there.

use super::Translator;
use crate::helpers;
use cilvm_ir::ExceptionKind::{DivideByZero, Overflow};
use cilvm_ir::NumType;
use cilvm_ir::ops::{BinaryOp, UnaryOp};
use cilvm_ir::three_address::Condition;
use cranelift_codegen::ir::condcodes::{FloatCC, IntCC};
use cranelift_codegen::ir::types::{F32, F64, I8, I16, I32, I64};
use cranelift_codegen::ir::{InstBuilder, InstructionData, MemFlagsData, Opcode, Type, Value};

const TWO_TO_63: f64 = (1u64 << 63) as f64;

impl Translator<'_> {
    pub(super) fn unary(&mut self, op: UnaryOp, a: Value) -> Value {
        use UnaryOp::*;
        let result = super::type_of(op.types().1);
        match op {
            NegI32 | NegI64 => self.ins().ineg(a),
            NegF32 | NegF64 => self.ins().fneg(a),
            NotI32 | NotI64 => self.ins().bnot(a),
            ToI8 => self.narrow_signed(a, I8),
            ToI16 => self.narrow_signed(a, I16),
            ToU8 => self.ins().band_imm_u(a, 0xFF),
            ToU16 => self.ins().band_imm_u(a, 0xFFFF),
            Truncate => self.ins().ireduce(I32, a),
            SignExtend => self.ins().sextend(I64, a),
            ZeroExtend => self.ins().uextend(I64, a),

            I32ToF32 | I32ToF64 | I64ToF32 | I64ToF64 => self.ins().fcvt_from_sint(result, a),
            U64ToF32 | U64ToF64 => self.ins().fcvt_from_uint(result, a),
            F32ToF64 => self.ins().fpromote(F64, a),
            F64ToF32 => self.ins().fdemote(F32, a),
            F32ToI32 | F64ToI32 | F64ToI64 => self.ins().fcvt_to_sint_sat(result, a),
            F64ToU32 | F64ToU64 => self.ins().fcvt_to_uint_sat(result, a),

            CheckedI8 => self.checked_narrow(a, i8::MIN.into(), i8::MAX.into()),
            CheckedU8 => self.checked_narrow(a, 0, u8::MAX.into()),
            CheckedI16 => self.checked_narrow(a, i16::MIN.into(), i16::MAX.into()),
            CheckedU16 => self.checked_narrow(a, 0, u16::MAX.into()),
            CheckedI32 => self.checked_narrow(a, i32::MIN.into(), i32::MAX.into()),
            CheckedU32 => self.checked_narrow(a, 0, u32::MAX.into()),
            CheckedSign => {
                let is_negative = self.ins().icmp_imm_s(IntCC::SignedLessThan, a, 0);
                self.throw_if(is_negative, Overflow);
                a
            }
            CheckedF64ToI64 => {
                self.require_between(a, (-TWO_TO_63).next_down(), TWO_TO_63);
                self.ins().fcvt_to_sint_sat(I64, a)
            }
            CheckedF64ToU64 => {
                self.require_between(a, -1.0, 2.0 * TWO_TO_63);
                self.ins().fcvt_to_uint_sat(I64, a)
            }
            CheckedFinite => {
                self.require_between(a, f64::NEG_INFINITY, f64::INFINITY);
                a
            }
            ToIndex => {
                let [least, most] = [i32::MIN, i32::MAX].map(|bound| self.word(bound as u64));
                let raised = self.ins().smax(a, least);
                let clamped = self.ins().smin(raised, most);
                self.ins().ireduce(I32, clamped)
            }

            SqrtF32 | SqrtF64 => self.ins().sqrt(a),
            AbsF32 | AbsF64 => self.ins().fabs(a),
            Floor => self.ins().floor(a),
            Ceiling => self.ins().ceil(a),
            RoundToZero => self.ins().trunc(a),
            RoundToEven => self.ins().nearest(a),
            BitsOfF32 | BitsOfF64 | F32OfBits | F64OfBits => self.ins().bitcast(result, MemFlagsData::new(), a),
            PopCount => self.count(|this| this.ins().popcnt(a)),
            LeadingZerosI32 | LeadingZerosI64 => self.count(|this| this.ins().clz(a)),
            SinF32 | SinF64 | CosF32 | CosF64 | TanF32 | TanF64 | AtanF32 | AtanF64 | ExpF32 | ExpF64 | LogF32
            | LogF64 => self.call_for(helpers::for_unary(op), &[a], result),
            TrailingZerosI32 | TrailingZerosI64 => self.count(|this| this.ins().ctz(a)),
            SwapBytesI32 | SwapBytesI64 => self.ins().bswap(a),
        }
    }

    fn narrow_signed(&mut self, a: Value, ty: Type) -> Value {
        let narrow = self.ins().ireduce(ty, a);
        self.ins().sextend(I32, narrow)
    }

    fn checked_narrow(&mut self, a: Value, least: i64, most: i64) -> Value {
        let above_least = self.add(a, -least);
        let is_outside = self.ins().icmp_imm_u(IntCC::UnsignedGreaterThan, above_least, most - least);
        self.throw_if(is_outside, Overflow);
        self.ins().ireduce(I32, a)
    }

    /// Neither bound is included.
    fn require_between(&mut self, a: Value, below: f64, above: f64) {
        let [below, above] = [below, above].map(|bound| self.ins().f64const(bound));
        let is_low = self.ins().fcmp(FloatCC::UnorderedOrLessThanOrEqual, a, below);
        let is_high = self.ins().fcmp(FloatCC::GreaterThanOrEqual, a, above);
        let is_outside = self.ins().bor(is_low, is_high);
        self.throw_if(is_outside, Overflow);
    }

    fn count(&mut self, count: impl FnOnce(&mut Self) -> Value) -> Value {
        let count = count(self);
        if self.value_type(count) == I32 { count } else { self.ins().ireduce(I32, count) }
    }

    pub(super) fn binary(&mut self, op: BinaryOp, ty: NumType, a: Value, b: Value) -> Value {
        use BinaryOp::*;
        match op {
            Add if ty.is_float() => self.ins().fadd(a, b),
            Sub if ty.is_float() => self.ins().fsub(a, b),
            Mul if ty.is_float() => self.ins().fmul(a, b),
            Div if ty.is_float() => self.ins().fdiv(a, b),
            Min if ty.is_float() => self.ins().fmin(a, b),
            Max if ty.is_float() => self.ins().fmax(a, b),
            Rem | Pow | Atan2 if ty == NumType::F32 => self.call_for(helpers::for_floats::<f32>(op), &[a, b], F32),
            Rem if ty == NumType::F64 => self.call_for(helpers::for_floats::<f64>(op), &[a, b], F64),
            Pow | Atan2 => self.call_for(helpers::for_floats::<f64>(op), &[a, b], F64),

            Add => self.ins().iadd(a, b),
            Sub => self.ins().isub(a, b),
            Mul => self.ins().imul(a, b),
            MulHighUn => self.ins().umulhi(a, b),
            Div | Rem | DivUn | RemUn => self.divide(op, a, b),
            DivPow2 => {
                let ty = self.value_type(a);
                let one = self.ins().iconst(ty, 1);
                let divisor = self.ins().ishl(one, b);
                let mask = self.add(divisor, -1);
                let rounded = self.round_towards_zero(a, mask);
                self.ins().sshr(rounded, b)
            }
            RemPow2 => {
                let rounded = self.round_towards_zero(a, b);
                let kept = self.ins().bnot(b);
                let multiple = self.ins().band(rounded, kept);
                self.ins().isub(a, multiple)
            }

            And => self.ins().band(a, b),
            Or => self.ins().bor(a, b),
            Xor => self.ins().bxor(a, b),
            Shl => self.ins().ishl(a, b),
            Shr => self.ins().sshr(a, b),
            ShrUn => self.ins().ushr(a, b),
            RotateLeft => self.ins().rotl(a, b),
            RotateRight => self.ins().rotr(a, b),
            Min => self.ins().smin(a, b),
            Max => self.ins().smax(a, b),

            AddOvf => self.unless_overflow(|this| this.ins().sadd_overflow(a, b)),
            SubOvf => self.unless_overflow(|this| this.ins().ssub_overflow(a, b)),
            MulOvf => self.unless_overflow(|this| this.ins().smul_overflow(a, b)),
            AddOvfUn => self.unless_overflow(|this| this.ins().uadd_overflow(a, b)),
            SubOvfUn => self.unless_overflow(|this| this.ins().usub_overflow(a, b)),
            MulOvfUn => self.unless_overflow(|this| this.ins().umul_overflow(a, b)),

            Eq | Ne | Lt | Le | Gt | Ge | LtUn | LeUn | GtUn | GeUn => {
                let holds = self.compare(op, ty, a, b);
                self.ins().uextend(I32, holds)
            }
        }
    }

    fn call_for(&mut self, helper: Option<*const ()>, arguments: &[Value], returns: Type) -> Value {
        let call = self.call_host(helper.expect("every such operation has a helper"), arguments, &[returns]);
        self.result_of(call)
    }

    /// Adds `mask` to a negative number.
    fn round_towards_zero(&mut self, a: Value, mask: Value) -> Value {
        let last_bit = i64::from(self.value_type(a).bits()) - 1;
        let sign = self.ins().sshr_imm_u(a, last_bit);
        let bias = self.ins().band(sign, mask);
        self.ins().iadd(a, bias)
    }

    fn unless_overflow(&mut self, operation: impl FnOnce(&mut Self) -> (Value, Value)) -> Value {
        let (result, overflows) = operation(self);
        self.throw_if(overflows, Overflow);
        result
    }

    /// The processor would trap where the guest must get an exception, so those cases are tested first.
    fn divide(&mut self, op: BinaryOp, a: Value, b: Value) -> Value {
        let divisor = self.known_integer(b);
        if divisor.is_none_or(|divisor| divisor == 0) {
            let is_zero = self.ins().icmp_imm_u(IntCC::Equal, b, 0);
            self.throw_if(is_zero, DivideByZero);
        }
        if matches!(op, BinaryOp::Div | BinaryOp::Rem) && divisor.is_none_or(|divisor| divisor == -1) {
            let least = -1i64 << (self.value_type(a).bits() - 1);
            let distance = self.ins().bxor_imm_s(a, least);
            let successor = self.add(b, 1);
            let either = self.ins().bor(distance, successor);
            let overflows = self.ins().icmp_imm_u(IntCC::Equal, either, 0);
            self.throw_if(overflows, Overflow);
        }
        match op {
            BinaryOp::Div => self.ins().sdiv(a, b),
            BinaryOp::Rem => self.ins().srem(a, b),
            BinaryOp::DivUn => self.ins().udiv(a, b),
            _ => self.ins().urem(a, b),
        }
    }

    /// With its sign.
    pub(super) fn known_integer(&self, value: Value) -> Option<i64> {
        let graph = &self.cursor.func.dfg;
        match graph.insts[graph.value_def(value).inst()?] {
            InstructionData::UnaryImm { opcode: Opcode::Iconst, imm } => {
                Some(imm.sign_extend_from_width(graph.value_type(value).bits()).bits())
            }
            _ => None,
        }
    }

    pub(super) fn condition(&mut self, condition: &Condition) -> Value {
        let [a, b] = self.operands(condition.operands);
        self.compare(condition.test, condition.ty, a, b)
    }

    fn compare(&mut self, test: BinaryOp, ty: NumType, a: Value, b: Value) -> Value {
        use BinaryOp::*;
        let (integers, floats) = match test {
            Eq => (IntCC::Equal, FloatCC::Equal),
            Lt => (IntCC::SignedLessThan, FloatCC::LessThan),
            Le => (IntCC::SignedLessThanOrEqual, FloatCC::LessThanOrEqual),
            Gt => (IntCC::SignedGreaterThan, FloatCC::GreaterThan),
            Ge => (IntCC::SignedGreaterThanOrEqual, FloatCC::GreaterThanOrEqual),
            LtUn => (IntCC::UnsignedLessThan, FloatCC::UnorderedOrLessThan),
            LeUn => (IntCC::UnsignedLessThanOrEqual, FloatCC::UnorderedOrLessThanOrEqual),
            GtUn => (IntCC::UnsignedGreaterThan, FloatCC::UnorderedOrGreaterThan),
            GeUn => (IntCC::UnsignedGreaterThanOrEqual, FloatCC::UnorderedOrGreaterThanOrEqual),
            _ => (IntCC::NotEqual, FloatCC::NotEqual),
        };
        if ty.is_float() { self.ins().fcmp(floats, a, b) } else { self.ins().icmp(integers, a, b) }
    }
}
