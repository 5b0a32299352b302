//! The instructions whose operand is a type: boxing, casts, struct copies, typed references and tokens.

use crate::LazyStatic;
use crate::Lowered;
use crate::builder::Builder;
use crate::fields::WORD;
use crate::linkage::kinds::kind_of;
use crate::method::MethodLowering;
use cilvm_ir::lowered::{Access, CastMode, Op};
use cilvm_ir::ops::BinaryOp;
use cilvm_ir::{ExceptionKind, HEADER, Kind, NumType, SLOT, invalid_program, object_size};
use cilvm_loader::{Scalar, Storage, TypeId};
use cilvm_metadata::Opcode;
use cilvm_verify::{Resolved, StackType};

const HAS_VALUE: Storage = Storage::Scalar(Scalar::U8);

impl Builder<'_> {
    /// The `T` of a `Nullable<T>`, how it is stored, and its offset.
    fn nullable_value(&self, ty: TypeId) -> Lowered<Option<(TypeId, Storage, u32)>> {
        let Some(value) = self.loader.nullable_argument(ty) else { return Ok(None) };
        let offset = self.loader.layout(ty)?.fields.get(1).map_or(0, |field| field.1);
        Ok(Some((value, self.loader.storage(value)?, offset)))
    }

    pub fn box_value(&mut self, ty: TypeId) -> Lowered {
        if !self.loader.ty(ty).is_value_type() {
            return Ok(());
        }
        if self.loader.is_byref_like(ty) {
            return Err(invalid_program(format!("{} cannot be boxed", self.loader.type_name(ty))));
        }
        match (self.nullable_value(ty)?, self.loader.storage(ty)?) {
            (Some((value, storage, offset)), whole) => {
                let nullable = self.set_aside(Kind::of(whole));
                let empty = self.label();
                let done = self.label();
                self.replace(
                    0,
                    [
                        Op::VarAddress(nullable),
                        Op::Load(HAS_VALUE, Access::Field(0)),
                        Op::BranchZero(BinaryOp::Eq, NumType::I32, empty),
                    ],
                );
                self.replace(0, [Op::VarAddress(nullable), Op::Load(storage, Access::Field(offset))]);
                self.box_value(value)?;
                self.emit(Op::Jump(done));
                self.bind(empty);
                self.long(0);
                self.bind(done);
            }
            (None, Storage::Scalar(scalar)) => self.emit(Op::Box(NumType::of(scalar), ty)),
            (None, storage) => {
                let value = self.set_aside(Kind::of(storage));
                let size = object_size(self.loader, ty)?;
                self.replace(0, [Op::New { ty, size }, Op::Dup, Op::LoadVar(value)]);
                self.emit(Op::Store(storage, Access::Field(HEADER)));
            }
        }
        Ok(())
    }

    /// Leaves the value of a box, or a reference cast to the type.
    pub fn unbox_value(&mut self, ty: TypeId) -> Lowered {
        let storage = self.loader.storage(ty)?;
        match self.nullable_value(ty)? {
            _ if !self.loader.ty(ty).is_value_type() => self.emit(Op::Cast(CastMode::Cast, ty)),
            None => self.replace(0, [Op::Cast(CastMode::Unbox, ty), Op::Load(storage, Access::Field(HEADER))]),
            Some((_, value_storage, offset)) => {
                let object = self.set_aside(Kind::I64);
                let nullable = self.variable(storage);
                let done = self.label();
                self.replace(
                    0,
                    [Op::ZeroVar(nullable), Op::LoadVar(object), Op::BranchZero(BinaryOp::Eq, NumType::I64, done)],
                );
                self.replace(0, [Op::VarAddress(nullable), Op::LoadVar(object)]);
                // Only a box of exactly `T` will do, not an enum for its integer.
                self.replace(0, [Op::Cast(CastMode::Cast, ty), Op::Load(value_storage, Access::Field(HEADER))]);
                self.emit(Op::Store(value_storage, Access::Field(offset)));
                self.replace(
                    0,
                    [Op::VarAddress(nullable), Op::Const(NumType::I32, 1), Op::Store(HAS_VALUE, Access::Field(0))],
                );
                self.bind(done);
                self.emit(Op::LoadVar(nullable));
            }
        }
        Ok(())
    }

    /// Leaves the address of the value in a box.
    pub fn unbox(&mut self, ty: TypeId) -> Lowered {
        if self.loader.nullable_argument(ty).is_some() {
            self.unbox_value(ty)?;
            let copy = self.set_aside(kind_of(self.loader, ty)?);
            self.emit(Op::VarAddress(copy));
        } else {
            self.emit(Op::Cast(CastMode::Unbox, ty));
            self.add_to_address(HEADER);
        }
        Ok(())
    }

    pub fn type_object(&mut self, ty: TypeId) -> Lowered {
        let slot = self.linkage.lazy_offset(LazyStatic::TypeObject(ty))?;
        self.emit(Op::Lazy(slot));
        Ok(())
    }
}

impl MethodLowering<'_> {
    pub fn type_instruction(&mut self, opcode: Opcode, ty: TypeId) -> Lowered {
        let loader = self.loader;
        let at = Access::Field(0);
        match opcode {
            Opcode::Box => self.box_instruction(ty)?,
            Opcode::Unbox => self.unbox(ty)?,
            Opcode::UnboxAny if loader.ty(ty).is_value_type() => self.unbox_value(ty)?,
            Opcode::Castclass | Opcode::UnboxAny | Opcode::Isinst => {
                let class = loader.nullable_argument(ty).unwrap_or(ty);
                let mode = match opcode {
                    _ if self.optimises && self.operand_type(0) == StackType::Null => return Ok(()),
                    Opcode::Isinst if self.is_exact(class) => CastMode::TestExact,
                    Opcode::Isinst => CastMode::Test,
                    _ => CastMode::Cast,
                };
                self.emit(Op::Cast(mode, if mode == CastMode::Cast { ty } else { class }));
            }
            Opcode::Ldobj => self.load(loader.storage(ty)?, at),
            Opcode::Stobj => self.emit(Op::Store(loader.storage(ty)?, at)),
            Opcode::Cpobj => self.replace(0, [Op::Load(loader.storage(ty)?, at), Op::Store(loader.storage(ty)?, at)]),
            Opcode::Initobj => match loader.storage(ty)? {
                storage @ Storage::Struct { .. } => self.emit(Op::Zero(storage)),
                storage @ Storage::Scalar(scalar) => {
                    self.replace(0, [Op::Const(NumType::of(scalar), 0), Op::Store(storage, at)])
                }
            },
            Opcode::Sizeof => self.constant(loader.storage(ty)?.size() as i32),
            Opcode::Mkrefany => {
                self.long(ty.number().into());
                self.pack(loader.primitive(cilvm_metadata::Primitive::TypedRef)?, 2)?;
            }
            _ => {
                let kind = self.operand_kind(0)?;
                let matches = self.label();
                let reference = self.set_aside(kind);
                self.replace(0, [Op::VarAddress(reference), Op::Load(WORD, Access::Field(SLOT))]);
                self.long(ty.number().into());
                self.emit(Op::Branch(BinaryOp::Eq, NumType::I64, matches));
                self.fail(ExceptionKind::InvalidCast.into());
                self.bind(matches);
                self.replace(0, [Op::VarAddress(reference), Op::Load(WORD, at)]);
            }
        }
        Ok(())
    }

    pub fn typed_reference_type(&mut self) -> Lowered {
        let kind = self.operand_kind(0)?;
        let handle = self.loader.library_type("System", "RuntimeTypeHandle")?;
        self.address_of_value(kind);
        self.emit(Op::Load(WORD, Access::Field(SLOT)));
        self.pack(handle, 1)
    }

    /// Generic code boxes only to cast or to test for null. Those uses need no box.
    fn box_instruction(&mut self, ty: TypeId) -> Lowered {
        let loader = self.loader;
        let next = |ahead| self.following(ahead).map(|next| (next.opcode, &next.operand));
        if !loader.ty(ty).is_value_type() {
            if let Some((Opcode::Castclass | Opcode::UnboxAny, &Resolved::Type(class))) = next(1)
                && self.optimises
                && loader.is_assignable(ty, class)
            {
                self.index += 1;
            }
            return Ok(());
        }
        let boxed = loader.nullable_argument(ty).unwrap_or(ty);
        let (tests, passes) = match next(1) {
            Some((Opcode::Isinst, &Resolved::Type(class))) => {
                (1, loader.is_assignable(boxed, loader.nullable_argument(class).unwrap_or(class)))
            }
            _ => (0, true),
        };
        let only_asks_if_null = matches!(
            (next(tests + 1), next(tests + 2)),
            (Some((Opcode::Brtrue | Opcode::Brfalse, _)), _)
                | (Some((Opcode::Ldnull, _)), Some((Opcode::Ceq | Opcode::CgtUn, _)))
        );
        let is_unboxed_again = next(tests + 1) == Some((Opcode::UnboxAny, &Resolved::Type(ty)));
        match () {
            _ if passes && is_unboxed_again => self.index += 1,
            _ if !passes || only_asks_if_null && boxed == ty => {
                self.replace(0, [Op::Pop, Op::Const(NumType::I64, passes.into())])
            }
            _ if only_asks_if_null => {
                let kind = self.operand_kind(0)?;
                self.address_of_value(kind);
                self.replace(0, [Op::Load(HAS_VALUE, Access::Field(0)), Op::Unary(cilvm_ir::ops::UnaryOp::ZeroExtend)]);
            }
            _ => return self.box_value(ty),
        }
        self.index += tests;
        Ok(())
    }

    pub fn token(&mut self, operand: &Resolved) -> Lowered {
        let loader = self.loader;
        let calls = |ahead, name| match self.following(ahead).map(|next| &next.operand) {
            Some(&Resolved::Method(method)) => {
                loader.is_system_type(loader.method(method).owner, "Type") && loader.is_named(method, name)
            }
            _ => false,
        };
        let (handle, number) = match *operand {
            Resolved::Type(ty) if calls(1, "GetTypeFromHandle") && calls(2, "get_IsValueType") => {
                self.index += 2;
                self.constant(loader.ty(ty).is_value_type().into());
                return Ok(());
            }
            Resolved::Type(ty) if calls(1, "GetTypeFromHandle") => {
                self.index += 1;
                return self.type_object(ty);
            }
            Resolved::Type(ty) => ("RuntimeTypeHandle", ty.number()),
            Resolved::Method(method) | Resolved::VarargMethod(method, _) => ("RuntimeMethodHandle", method.number()),
            Resolved::Field(field) => ("RuntimeFieldHandle", field.number()),
            _ => return Err(invalid_program("ldtoken has no member")),
        };
        self.long(number.into());
        self.pack(loader.library_type("System", handle)?, 1)
    }
}
