//! Vectors, and the methods of rectangular arrays.

use crate::Lowered;
use crate::builder::Builder;
use crate::fields::LENGTH;
use crate::linkage::kinds::Kinds;
use crate::method::MethodLowering;
use cilvm_ir::lowered::{Access, Op, Var};
use cilvm_ir::ops::{BinaryOp, UnaryOp};
use cilvm_ir::{BOUNDS_SIZE, ExceptionKind, HEADER, Kind, NumType, Service, invalid_program};
use cilvm_loader::{ArrayMethod, MethodId, Scalar, Storage, TypeId, TypeKind};
use cilvm_metadata::{Opcode, TypeAttributes};
use cilvm_verify::{StackType, TypedInstruction};

/// Replaces a rectangular array with the length of one dimension.
fn length_of(dimension: u32) -> Op {
    Op::Load(Kind::I32.storage(), Access::Field(HEADER + dimension * BOUNDS_SIZE))
}

fn lower_bound_of(dimension: u32) -> Op {
    Op::Load(Kind::I32.storage(), Access::Field(HEADER + dimension * BOUNDS_SIZE + BOUNDS_SIZE / 2))
}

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
        self.service(Service::CheckElementType, element.number(), &[Kind::I64], None);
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
                    Service::NewArray,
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
                    let fits = self.label();
                    // Only an array of a more derived element type can refuse the value.
                    self.replace(0, [Op::LoadVar(operands[0]), Op::Load(Kind::I32.storage(), Access::Field(0))]);
                    self.constant(array.number() as i32);
                    self.emit(Op::Branch(BinaryOp::Eq, NumType::I32, fits));
                    self.load_all(&[operands[0], operands[place.len()]]);
                    self.service(Service::CheckArrayStore, 0, &[Kind::I64; 2], None);
                    self.bind(fits);
                    self.load_all(&operands);
                }
                let access = self.element_access(array, storage, place, &[Kind::of(storage)])?;
                self.emit(Op::Store(storage, access));
            }
        }
        Ok(())
    }

    /// For a rank above 2: pushes the array's address plus an element's distance from the first element.
    fn rectangular_address(&mut self, array: Var, indexes: &[Var], element_size: u32) {
        let int = |op| Op::Binary(op, NumType::I32);
        let mut inner = Vec::new();
        for (dimension, &index) in (0..).zip(indexes).skip(2) {
            self.replace(0, [Op::LoadVar(index), Op::LoadVar(array), lower_bound_of(dimension), int(BinaryOp::Sub)]);
            let offset = self.set_aside(Kind::I32);
            let inside = self.label();
            self.replace(0, [Op::LoadVar(array), length_of(dimension)]);
            let length = self.set_aside(Kind::I32);
            self.load_all(&[offset, length]);
            self.emit(Op::Branch(BinaryOp::LtUn, NumType::I32, inside));
            self.fail(ExceptionKind::IndexOutOfRange.into());
            self.bind(inside);
            inner.push((offset, length));
        }
        // One operation checks and combines the first two indexes, as if for a grid of bytes. No inner dimension is
        // empty by now, so the address that it gives lies inside the array.
        self.load_all(&[array, indexes[0], indexes[1]]);
        self.replace(
            0,
            [Op::Address(1, Access::Element2), Op::LoadVar(array), Op::Binary(BinaryOp::Sub, NumType::I64)],
        );
        self.unary(&[UnaryOp::Truncate]);
        self.constant((HEADER + 2 * BOUNDS_SIZE) as i32);
        self.emit(int(BinaryOp::Sub));
        for (offset, length) in inner {
            self.replace(0, [Op::LoadVar(length), int(BinaryOp::Mul), Op::LoadVar(offset), int(BinaryOp::Add)]);
        }
        self.unary(&[UnaryOp::ZeroExtend]);
        self.long(element_size.into());
        self.replace(
            0,
            [Op::Binary(BinaryOp::Mul, NumType::I64), Op::LoadVar(array), Op::Binary(BinaryOp::Add, NumType::I64)],
        );
    }

    /// `GetLength` and its kin are loads, given a constant dimension of an array whose rank is known.
    pub fn array_bound(&mut self, method: MethodId, array: Option<TypeId>) -> bool {
        let loader = self.loader;
        let (Some(array), Some(&Op::Const(NumType::I32, dimension))) = (array, self.last(0)) else { return false };
        let (length, lower_bound) = match loader.ty(array).kind {
            TypeKind::Vector(_) if dimension == 0 => (LENGTH, None),
            // An array type of rank 1 also admits vectors, which store no bounds.
            TypeKind::Array(_, rank @ 2..) if dimension < rank.into() => {
                (length_of(dimension as u32), Some(lower_bound_of(dimension as u32)))
            }
            _ => return false,
        };
        if !self.is_reachable || !loader.is_system_type(loader.method(method).owner, "Array") {
            return false;
        }
        match (loader.simple_method_name(method), lower_bound) {
            ("GetLength", lower_bound) => {
                self.replace(1, []);
                self.emit_access(length, lower_bound.is_some());
            }
            ("GetLowerBound", Some(lower_bound)) => self.replace(1, [lower_bound]),
            ("GetUpperBound", Some(lower_bound)) => {
                self.replace(1, []);
                let array = self.set_aside(Kind::I64);
                self.replace(0, [Op::LoadVar(array), lower_bound, Op::LoadVar(array), length]);
                self.replace(0, [Op::Binary(BinaryOp::Add, NumType::I32), Op::Const(NumType::I32, 1)]);
                self.emit(Op::Binary(BinaryOp::Sub, NumType::I32));
            }
            _ => return false,
        }
        true
    }

    fn element_access(&mut self, array: TypeId, storage: Storage, place: &[Kind], above: &[Kind]) -> Lowered<Access> {
        match self.loader.ty(array).kind {
            TypeKind::Array(_, 2) => Ok(Access::Element2),
            TypeKind::Array(_, rank) => {
                self.beneath(above, |builder| {
                    if rank == 1 {
                        builder.service(Service::ElementAddress, storage.size(), place, Some(Kind::I64));
                    } else {
                        let operands = builder.set_all_aside(place);
                        builder.rectangular_address(operands[0], &operands[1..], storage.size());
                    }
                    Ok(())
                })?;
                Ok(Access::Field(if rank == 1 { 0 } else { HEADER + rank * BOUNDS_SIZE }))
            }
            _ => Ok(Access::Element),
        }
    }
}
