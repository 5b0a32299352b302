//! Library methods that become operations instead of calls.

use crate::Lowered;
use crate::builder::Builder;
use crate::calls::Manner;
use crate::fields::{LENGTH, WORD};
use cilvm_ir::lowered::{Access, Op};
use cilvm_ir::ops::{BinaryOp, UnaryOp};
use cilvm_ir::{ExceptionKind, HEADER, Kind, NewException, NumType, SLOT, Service};
use cilvm_loader::{Category, MethodId, Scalar, Storage, TypeId};
use cilvm_metadata::{MethodAttributes, TypeAttributes, TypeDefRow};

impl<'a> Builder<'a> {
    /// The simple names of a library method's type and of the method.
    pub fn library_names(&self, method: MethodId) -> Option<(&'a str, &'a str)> {
        let loader = self.loader;
        let owner = self.loader.ty(self.loader.method(method).owner);
        let definition = owner.definition().filter(|_| owner.is_in_library())?;
        Some((
            loader.image(definition.module).row::<TypeDefRow>(definition.row).ok()?.name,
            loader.simple_method_name(method),
        ))
    }

    /// Methods that have a body, but whose effect is worth knowing without it.
    pub fn call_known_method(&mut self, method: MethodId, manner: Manner) -> bool {
        // A loaded type equals only itself. Other implementations of `Type` have an `Equals` to ask.
        let follows_typeof =
            matches!((self.last(1), self.last(0)), (_, Some(Op::Lazy(_))) | (Some(Op::Lazy(_)), Some(Op::LoadVar(_))));
        if !follows_typeof && !self.loader.is_named(method, ".ctor") {
            return false;
        }
        match self.library_names(method) {
            Some(("Object", ".ctor")) if !manner.is_virtual => self.emit(Op::Pop),
            Some(("Type", "op_Equality")) if follows_typeof => self.emit(Op::Binary(BinaryOp::Eq, NumType::I64)),
            Some(("Type", "op_Inequality")) if follows_typeof => self.emit(Op::Binary(BinaryOp::Ne, NumType::I64)),
            _ => return false,
        }
        true
    }

    /// False if the method is not an intrinsic.
    pub fn intrinsic(&mut self, method: MethodId, params: &[Kind]) -> Lowered<bool> {
        let loader = self.loader;
        let info = self.loader.method(method);
        let Some(names) = self.library_names(method) else { return Ok(false) };
        if let [Kind::Scalar(class), ..] = *params
            && self.numeric_intrinsic(names, class)
        {
            return Ok(true);
        }
        match (names, info.arguments.as_slice(), loader.ty(info.owner).arguments()) {
            (("Unsafe", "As" | "AsRef" | "AsPointer") | ("Runtime", "AddressOf" | "ObjectAt"), ..) => {}
            (("Unsafe", "SizeOf"), &[ty], _) => self.constant(loader.storage(ty)?.size() as i32),
            (("Unsafe", "AddByteOffset"), ..) => self.emit(Op::Binary(BinaryOp::Add, NumType::I64)),
            (("Unsafe", "Add"), &[ty], _) => {
                self.unary(if params[1] == Kind::I32 { &[UnaryOp::SignExtend] } else { &[] });
                self.long(loader.storage(ty)?.size().into());
                self.replace(0, [Op::Binary(BinaryOp::Mul, NumType::I64), Op::Binary(BinaryOp::Add, NumType::I64)]);
            }
            (("Unsafe", "AreSame"), ..) => self.emit(Op::Binary(BinaryOp::Eq, NumType::I64)),
            (("Unsafe", "BitCast"), &[from, to], _) => self.bit_cast(loader.storage(from)?, loader.storage(to)?)?,
            (("String" | "Array", "get_Length"), ..) => self.emit(LENGTH),
            (("String", "get_Chars"), ..) => self.emit(Op::Load(Storage::Scalar(Scalar::U16), Access::Element)),
            (("Span`1" | "ReadOnlySpan`1", "get_Length"), ..) => {
                self.emit(Op::Load(Kind::I32.storage(), Access::Field(SLOT)))
            }
            (("Span`1" | "ReadOnlySpan`1", "get_Item"), _, &[element]) => {
                self.emit(Op::Address(loader.storage(element)?.size(), Access::Span))
            }
            (("Type", "GetTypeFromHandle") | ("Runtime", "TypeObject"), ..) => {
                self.service(Service::TypeObject, 0, params, Some(Kind::I64))
            }
            (("RuntimeHelpers", "IsReferenceOrContainsReferences"), &[ty], _) => {
                self.constant((!loader.references(ty)?.is_empty()).into())
            }
            (("Runtime", "TypeId"), &[ty], _) => self.long(ty.number().into()),
            (("Runtime", "TypeIdOf"), ..) => {
                self.replace(0, [Op::Load(Kind::I32.storage(), Access::Field(0)), Op::Unary(UnaryOp::ZeroExtend)])
            }
            (("Runtime", "Data"), ..) => self.emit(Op::Address(WORD.size(), Access::Field(HEADER))),
            (("Runtime", "IsValueType"), &[ty], _) => self.constant(loader.ty(ty).is_value_type().into()),
            (("Runtime", "IsEnum"), &[ty], _) => self.constant((loader.ty(ty).category == Category::Enum).into()),
            (("Runtime", "IsNullable"), &[ty], _) => self.constant(loader.nullable_argument(ty).is_some().into()),
            (("Runtime", "Is"), &[ty, target], _) => self.constant(loader.is_assignable(ty, target).into()),
            (("Runtime", "Construct"), &[ty], _) => self.construct_default(ty)?,
            (("Runtime", "ElementRef"), &[ty], _) => {
                self.emit(Op::Address(loader.storage(ty)?.size(), Access::Element))
            }
            (("Runtime", "StoreElement"), &[ty], _) => self.emit(Op::Store(loader.storage(ty)?, Access::Element)),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn numeric_intrinsic(&mut self, names: (&str, &str), class: NumType) -> bool {
        use {NumType::*, UnaryOp::*};
        let binary = match (names, class) {
            (("Math" | "MathF", "Min"), _) => Some(BinaryOp::Min),
            (("Math" | "MathF", "Max"), _) => Some(BinaryOp::Max),
            (("Math" | "MathF", "Pow"), _) => Some(BinaryOp::Pow),
            (("Math" | "MathF", "Atan2"), _) => Some(BinaryOp::Atan2),
            (("Math", "MultiplyHigh"), I64) => Some(BinaryOp::MulHighUn),
            (("BitOperations", "RotateLeft"), _) => Some(BinaryOp::RotateLeft),
            (("BitOperations", "RotateRight"), _) => Some(BinaryOp::RotateRight),
            _ => None,
        };
        if let Some(op) = binary {
            self.emit(Op::Binary(op, class));
            return true;
        }
        let ("Math" | "MathF" | "BitConverter" | "BitOperations" | "BinaryPrimitives", name) = names else {
            return false;
        };
        self.unary(match (name, class) {
            ("Sqrt", F32) => &[SqrtF32],
            ("Sqrt", F64) => &[SqrtF64],
            ("Abs", F32) => &[AbsF32],
            ("Abs", F64) => &[AbsF64],
            ("Floor", F32) => &[F32ToF64, Floor, F64ToF32],
            ("Floor", F64) => &[Floor],
            ("Ceiling", F32) => &[F32ToF64, Ceiling, F64ToF32],
            ("Ceiling", F64) => &[Ceiling],
            ("Truncate", F32) => &[F32ToF64, RoundToZero, F64ToF32],
            ("Truncate", F64) => &[RoundToZero],
            ("Round", F32) => &[F32ToF64, RoundToEven, F64ToF32],
            ("Round", F64) => &[RoundToEven],
            ("ReverseEndianness", I32) => &[SwapBytesI32],
            ("ReverseEndianness", I64) => &[SwapBytesI64],
            ("Sin", F32) => &[SinF32],
            ("Sin", F64) => &[SinF64],
            ("Cos", F32) => &[CosF32],
            ("Cos", F64) => &[CosF64],
            ("Tan", F32) => &[TanF32],
            ("Tan", F64) => &[TanF64],
            ("Atan", F32) => &[AtanF32],
            ("Atan", F64) => &[AtanF64],
            ("Exp", F32) => &[ExpF32],
            ("Exp", F64) => &[ExpF64],
            ("Log", F32) => &[LogF32],
            ("Log", F64) => &[LogF64],
            ("DoubleToInt64Bits", F64) => &[BitsOfF64],
            ("Int64BitsToDouble", I64) => &[F64OfBits],
            ("SingleToInt32Bits", F32) => &[BitsOfF32],
            ("Int32BitsToSingle", I32) => &[F32OfBits],
            ("PopCount", I32) => &[ZeroExtend, PopCount],
            ("PopCount", I64) => &[PopCount],
            ("LeadingZeroCount", I32) => &[LeadingZerosI32],
            ("LeadingZeroCount", I64) => &[LeadingZerosI64],
            ("TrailingZeroCount", I32) => &[TrailingZerosI32],
            ("TrailingZeroCount", I64) => &[TrailingZerosI64],
            _ => return false,
        });
        true
    }

    fn bit_cast(&mut self, from: Storage, to: Storage) -> Lowered {
        if from.size() != to.size() {
            return Err(ExceptionKind::NotSupported.into());
        }
        if from != to {
            let value = self.variable(from);
            self.replace(0, [Op::StoreVar(value), Op::VarAddress(value), Op::Load(to, Access::Field(0))]);
        }
        Ok(())
    }

    /// `new T()`
    fn construct_default(&mut self, ty: TypeId) -> Lowered {
        let loader = self.loader;
        let info = self.loader.ty(ty);
        let is_public = |&method: &MethodId| {
            loader.method(method).flags & MethodAttributes::ACCESS_MASK == MethodAttributes::PUBLIC
        };
        match loader.default_constructor(ty) {
            Some(constructor) if is_public(&constructor) && !info.flags.contains(TypeAttributes::ABSTRACT) => {
                self.construct(constructor)
            }
            None if info.is_value_type() => {
                let value = self.variable(loader.storage(ty)?);
                self.replace(0, [Op::ZeroVar(value), Op::LoadVar(value)]);
                Ok(())
            }
            _ => {
                let reason = match () {
                    _ if info.is_interface() => "Cannot create an instance of an interface.",
                    _ if info.flags.contains(TypeAttributes::ABSTRACT) => "Cannot create an abstract class.",
                    _ => "No parameterless constructor defined.",
                };
                let message = format!(
                    "Cannot dynamically create an instance of type '{}'. Reason: {reason}",
                    loader.type_name(ty)
                );
                Err(NewException::new(ExceptionKind::MissingMethod, message))
            }
        }
    }
}
