//! Vectors, and the methods of rectangular arrays.

use super::builder::Builder;
use super::method::MethodLowering;
use super::{Kinds, Lowered};
use crate::ir::{Access, Op, Var};
use crate::native::services;
use crate::ops::UnaryOp;
use crate::{Kind, invalid_program};
use cilvm_loader::{ArrayMethod, Scalar, Storage, TypeId, TypeKind};
use cilvm_metadata::{Opcode, TypeAttributes};
use cilvm_verify::{StackType, TypedInstruction};

impl MethodLowering<'_> {
    pub fn array_instruction(&mut self, instruction: &TypedInstruction, element: TypeId) -> Lowered {
        let storage = self.loader.storage(element)?;
        match instruction.opcode {
            Opcode::Ldelem => self.load_element(storage)?,
            Opcode::Stelem => self.store_element(storage)?,
            Opcode::Newarr => {
                let ty = self.loader.intern_type(TypeKind::Vector(element))?;
                self.loader.validate_type(ty)?;
                let is_wide = self.operand_kind(0)? == Kind::I64;
                self.unary(is_wide.then_some(UnaryOp::CheckedI32).as_slice());
                self.emit(Op::NewArray { ty, element_size: storage.size() });
            }
            _ => {
                self.index_operand(0)?;
                // A vector checks its bounds before its element type, and a rectangular array after.
                let is_checked = !instruction.prefixes.readonly && self.may_be_covariant(element);
                let operands = if is_checked { self.set_all_aside(&[Kind::I64, Kind::I32]) } else { Vec::new() };
                self.load_all(&operands);
                self.emit(Op::Address(storage.size(), Access::Element));
                operands.first().into_iter().for_each(|&array| self.check_element_type(array, element));
            }
        }
        Ok(())
    }

    pub fn load_element(&mut self, storage: Storage) -> Lowered {
        self.index_operand(0)?;
        self.load(storage, Access::Element);
        Ok(())
    }

    pub fn store_element(&mut self, storage: Storage) -> Lowered {
        self.index_operand(1)?;
        let is_safe = match (self.operand_type(2), self.operand_type(0)) {
            _ if storage != Storage::Scalar(Scalar::Ref) => true,
            (_, StackType::Null) => true,
            (StackType::Object(array), StackType::Object(value)) => {
                self.loader.ty(array).array_element() == Some(value) && self.is_exact(value)
            }
            _ => false,
        };
        self.emit(if is_safe { Op::Store(storage, Access::Element) } else { Op::StoreReference });
        Ok(())
    }
}

impl Builder<'_> {
    /// Whether a reference of this static type can only be to an object of exactly this class.
    pub fn is_exact(&self, ty: TypeId) -> bool {
        let info = self.loader.ty(ty);
        match info.array_element() {
            Some(element) => {
                matches!(info.kind, TypeKind::Vector(_))
                    && self.loader.reduced_primitive(element).is_none()
                    && self.is_exact(element)
            }
            None => {
                info.flags.contains(TypeAttributes::SEALED)
                    && (info.arguments().is_empty() || !self.loader.is_delegate(ty))
            }
        }
    }

    /// Whether an array that is declared with this element type can have another.
    fn may_be_covariant(&self, element: TypeId) -> bool {
        self.loader.ty(element).is_reference_type() && !self.is_exact(element)
    }

    fn check_element_type(&mut self, array: Var, element: TypeId) {
        self.emit(Op::LoadVar(array));
        self.service(services::check_element_type, element.number(), &[Kind::I64], None);
    }

    /// `params` includes the array, also for a constructor, which is not given one.
    pub fn array_method(&mut self, array: TypeId, which: ArrayMethod, params: &[Kind], is_readonly: bool) -> Lowered {
        let element =
            self.loader.ty(array).array_element().ok_or_else(|| invalid_program("an array method has no array"))?;
        let storage = self.loader.storage(element)?;
        let place = &params[..params.len() - usize::from(which == ArrayMethod::Set)];
        match which {
            ArrayMethod::Constructor(count) => {
                let numbers = self.set_all_aside(&params[1..]);
                self.constant(count as i32);
                self.load_all(&numbers);
                self.service(
                    services::new_array,
                    array.number(),
                    &Kinds::from_elem(Kind::I32, params.len()),
                    Some(Kind::I64),
                );
            }
            ArrayMethod::Get => {
                let access = self.element_access(array, storage, place, &[])?;
                self.emit(Op::Load(storage, access));
            }
            ArrayMethod::Address => {
                if !is_readonly && self.may_be_covariant(element) {
                    let operands = self.set_all_aside(place);
                    self.check_element_type(operands[0], element);
                    self.load_all(&operands);
                }
                let access = self.element_access(array, storage, place, &[])?;
                self.emit(Op::Address(storage.size(), access));
            }
            ArrayMethod::Set => {
                if self.may_be_covariant(element) {
                    let operands = self.set_all_aside(params);
                    self.load_all(&[operands[0], operands[place.len()]]);
                    self.service(services::check_array_store, 0, &[Kind::I64; 2], None);
                    self.load_all(&operands);
                }
                let access = self.element_access(array, storage, place, &[Kind::of(storage)])?;
                self.emit(Op::Store(storage, access));
            }
        }
        Ok(())
    }

    fn element_access(&mut self, array: TypeId, storage: Storage, place: &[Kind], above: &[Kind]) -> Lowered<Access> {
        match self.loader.ty(array).kind {
            TypeKind::Array(_, 2) => Ok(Access::Element2),
            TypeKind::Array(_, rank) => {
                let packed = storage
                    .size()
                    .checked_mul(32)
                    .ok_or_else(|| invalid_program("an array's elements are too large"))?
                    + rank
                    - 1;
                self.beneath(above, |builder| {
                    builder.service(services::element_address, packed, place, Some(Kind::I64));
                    Ok(())
                })?;
                Ok(Access::Field(0))
            }
            _ => Ok(Access::Element),
        }
    }
}
