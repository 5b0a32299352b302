//! Arithmetic, comparisons and conversions: choosing the operation for the classes on the stack.

use crate::Lowered;
use crate::method::MethodLowering;
use cilvm_ir::lowered::{Op, narrowing};
use cilvm_ir::ops::{BinaryOp, UnaryOp};
use cilvm_ir::{NumType, invalid_program};
use cilvm_loader::{Scalar, Storage};
use cilvm_metadata::Opcode;
use cilvm_verify::TypedInstruction;

fn binary_op(opcode: Opcode) -> Option<BinaryOp> {
    use Opcode::*;
    Some(match opcode {
        Add => BinaryOp::Add,
        Sub => BinaryOp::Sub,
        Mul => BinaryOp::Mul,
        Div => BinaryOp::Div,
        DivUn => BinaryOp::DivUn,
        Rem => BinaryOp::Rem,
        RemUn => BinaryOp::RemUn,
        And => BinaryOp::And,
        Or => BinaryOp::Or,
        Xor => BinaryOp::Xor,
        Shl => BinaryOp::Shl,
        Shr => BinaryOp::Shr,
        ShrUn => BinaryOp::ShrUn,
        AddOvf => BinaryOp::AddOvf,
        AddOvfUn => BinaryOp::AddOvfUn,
        SubOvf => BinaryOp::SubOvf,
        SubOvfUn => BinaryOp::SubOvfUn,
        MulOvf => BinaryOp::MulOvf,
        MulOvfUn => BinaryOp::MulOvfUn,
        Ceq | Beq => BinaryOp::Eq,
        BneUn => BinaryOp::Ne,
        Clt | Blt => BinaryOp::Lt,
        Ble => BinaryOp::Le,
        Cgt | Bgt => BinaryOp::Gt,
        Bge => BinaryOp::Ge,
        CltUn | BltUn => BinaryOp::LtUn,
        BleUn => BinaryOp::LeUn,
        CgtUn | BgtUn => BinaryOp::GtUn,
        BgeUn => BinaryOp::GeUn,
        _ => return None,
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Check {
    Wrapping,
    /// The source, if it is an integer, is read as signed.
    Signed,
    Unsigned,
}

/// The target of a conversion to an integer, whether that is signed, and how overflow is treated.
fn integer_conversion(opcode: Opcode) -> Option<(Scalar, bool, Check)> {
    use Opcode::*;
    let (target, is_signed) = match opcode {
        ConvI1 | ConvOvfI1 | ConvOvfI1Un => (Scalar::I8, true),
        ConvU1 | ConvOvfU1 | ConvOvfU1Un => (Scalar::U8, false),
        ConvI2 | ConvOvfI2 | ConvOvfI2Un => (Scalar::I16, true),
        ConvU2 | ConvOvfU2 | ConvOvfU2Un => (Scalar::U16, false),
        ConvI4 | ConvOvfI4 | ConvOvfI4Un => (Scalar::I32, true),
        ConvU4 | ConvOvfU4 | ConvOvfU4Un => (Scalar::I32, false),
        ConvI8 | ConvOvfI8 | ConvOvfI8Un | ConvI | ConvOvfI | ConvOvfIUn => (Scalar::I64, true),
        ConvU8 | ConvOvfU8 | ConvOvfU8Un | ConvU | ConvOvfU | ConvOvfUUn => (Scalar::I64, false),
        _ => return None,
    };
    let check = match opcode.mnemonic() {
        name if name.ends_with(".un") => Check::Unsigned,
        name if name.starts_with("conv.ovf") => Check::Signed,
        _ => Check::Wrapping,
    };
    Some((target, is_signed, check))
}

impl MethodLowering<'_> {
    pub fn arithmetic_instruction(&mut self, instruction: &TypedInstruction) -> Lowered {
        use {NumType::*, UnaryOp::*};
        let opcode = instruction.opcode;
        let top = self.operand_class(0)?;
        if let Some(op) = binary_op(opcode) {
            return self.binary(op, instruction.targets());
        }
        if let Some((target, is_signed, check)) = integer_conversion(opcode) {
            match check {
                Check::Wrapping => self.wrapping_conversion(top, target, is_signed),
                _ => self.checked_conversion(top, target, is_signed, check),
            }
            self.note_pushed(Storage::Scalar(target));
            return Ok(());
        }
        // Rounding once, straight to float32, can differ from rounding twice.
        let is_bound_for_single = self.following(1).is_some_and(|next| next.opcode == Opcode::ConvR4);
        self.unary(match (opcode, top) {
            (Opcode::Neg, I32) => &[NegI32],
            (Opcode::Neg, I64) => &[NegI64],
            (Opcode::Neg, F32) => &[NegF32],
            (Opcode::Neg, F64) => &[NegF64],
            (Opcode::Not, I32) => &[NotI32],
            (Opcode::Not, I64) => &[NotI64],
            (Opcode::Ckfinite, F32) => &[F32ToF64, CheckedFinite, F64ToF32],
            (Opcode::Ckfinite, F64) => &[CheckedFinite],
            (Opcode::ConvR4, I32) => &[I32ToF32],
            (Opcode::ConvR4, I64) => &[I64ToF32],
            (Opcode::ConvR4, F64) => &[F64ToF32],
            (Opcode::ConvR8, I32) => &[I32ToF64],
            (Opcode::ConvR8, I64) => &[I64ToF64],
            (Opcode::ConvRUn, I32) => &[ZeroExtend, I64ToF64],
            (Opcode::ConvRUn, I64) if is_bound_for_single => &[U64ToF32, F32ToF64],
            (Opcode::ConvRUn, I64) => &[U64ToF64],
            (Opcode::ConvR8 | Opcode::ConvRUn, F32) => &[F32ToF64],
            (Opcode::ConvR4 | Opcode::ConvR8 | Opcode::ConvRUn, _) => &[],
            _ => return Err(invalid_program(format!("`{}` cannot be used here", opcode.mnemonic()))),
        });
        Ok(())
    }

    fn binary(&mut self, op: BinaryOp, targets: &[u32]) -> Lowered {
        let num_type = self.operand_class(1)?;
        if op.types(num_type).0 != self.operand_class(0)? {
            // Only a shift count can be of another number type.
            self.unary(&[UnaryOp::Truncate]);
        }
        if !targets.is_empty() {
            return self.branch(targets, |labels| Op::Branch(op, num_type, labels[0]));
        }
        self.emit(Op::Binary(op, num_type));
        let is_flag = |depth| self.operand_range(depth).is_some_and(|(low, high)| low >= 0 && high <= u8::MAX.into());
        self.pushed_range = match op {
            _ if op.is_comparison() => Some((0, 1)),
            BinaryOp::And | BinaryOp::Or | BinaryOp::Xor if is_flag(0) && is_flag(1) => Some((0, u8::MAX.into())),
            _ => None,
        };
        Ok(())
    }

    fn wrapping_conversion(&mut self, source: NumType, target: Scalar, is_signed: bool) {
        use UnaryOp::*;
        let from_double = match (target, is_signed) {
            (Scalar::I64, true) => F64ToI64,
            (Scalar::I64, false) => F64ToU64,
            (Scalar::I32, false) => F64ToU32,
            _ => F64ToI32,
        };
        match (source, target) {
            (NumType::I32, Scalar::I64) => self.unary(&[if is_signed { SignExtend } else { ZeroExtend }]),
            (NumType::I32, _) | (NumType::I64, Scalar::I64) => {}
            (NumType::I64, _) => self.unary(&[Truncate]),
            (NumType::F32, _) if from_double == F64ToI32 => self.unary(&[F32ToI32]),
            (NumType::F32, _) => self.unary(&[F32ToF64, from_double]),
            (NumType::F64, _) => self.unary(&[from_double]),
        }
        self.unary(narrowing(Storage::Scalar(target)).map(|narrow| narrow.1).as_slice());
    }

    /// Goes by way of `int64`, so that a few operations cover every pair of types.
    fn checked_conversion(&mut self, source: NumType, target: Scalar, is_signed: bool, check: Check) {
        use UnaryOp::*;
        let is_to_u64 = target == Scalar::I64 && !is_signed;
        match source {
            NumType::F32 | NumType::F64 => {
                self.unary(if source == NumType::F32 { &[F32ToF64] } else { &[] });
                self.unary(&[if is_to_u64 { CheckedF64ToU64 } else { CheckedF64ToI64 }]);
            }
            NumType::I32 if check == Check::Unsigned => self.unary(&[ZeroExtend]),
            NumType::I32 => self.unary(if is_to_u64 { &[SignExtend, CheckedSign] } else { &[SignExtend] }),
            NumType::I64 => self.unary(if is_to_u64 == (check == Check::Signed) { &[CheckedSign] } else { &[] }),
        }
        self.unary(match target {
            Scalar::I8 => &[CheckedI8],
            Scalar::U8 => &[CheckedU8],
            Scalar::I16 => &[CheckedI16],
            Scalar::U16 => &[CheckedU16],
            Scalar::I32 if is_signed => &[CheckedI32],
            Scalar::I32 => &[CheckedU32],
            _ => &[],
        });
    }
}
