//! The methods that an enum inherits take boxes. Where the enum's type is known, they work on its integer instead.

use crate::Lowered;
use crate::builder::Builder;
use crate::calls::Manner;
use cilvm_ir::lowered::{Access, Op, narrowing};
use cilvm_ir::ops::BinaryOp;
use cilvm_ir::{ExceptionKind, Kind, NumType};
use cilvm_loader::{Category, MethodId, TypeId};

impl Builder<'_> {
    /// The integer type of an enum. `None` for any other type, and for the odd enums that only IL can declare.
    fn enum_integer(&self, ty: TypeId) -> Option<TypeId> {
        let loader = self.loader;
        let is_plain = loader.ty(ty).category == Category::Enum && loader.reduced_primitive(ty).is_some();
        is_plain.then(|| loader.underlying_type(ty))
    }

    /// A virtual or plain call whose arguments are on the stack. False if it has to be made as it stands.
    pub fn call_on_enum(&mut self, method: MethodId, constrained: Option<TypeId>) -> Lowered<bool> {
        let loader = self.loader;
        let name = loader.simple_method_name(method);
        let declared = loader.method(method);
        let is_declared_by = |owner| loader.is_system_type(declared.owner, owner);
        if !self.optimises || !self.is_reachable || !matches!(name, "GetHashCode" | "HasFlag" | "Equals" | "CompareTo")
        {
            return Ok(false);
        }
        if declared.is_static() || !(is_declared_by("Enum") || constrained.is_some() && is_declared_by("Object")) {
            return Ok(false);
        }
        if name == "GetHashCode" {
            let Some(integer) = constrained.and_then(|ty| self.enum_integer(ty)) else { return Ok(false) };
            return self.call_method(loader.resolve_virtual(integer, method)?, Manner::default()).map(|()| true);
        }
        let Some(&Op::Box(class, ty)) = self.last(0) else { return Ok(false) };
        let Some(integer) = self.enum_integer(ty) else { return Ok(false) };
        if !self.unbox_operands(class, ty, constrained)? {
            return Ok(false);
        }
        match name {
            "Equals" => self.emit(Op::Binary(BinaryOp::Eq, class)),
            "HasFlag" => {
                let flag = self.set_aside(Kind::Scalar(class));
                self.replace(0, [Op::LoadVar(flag), Op::Binary(BinaryOp::And, class)]);
                self.replace(0, [Op::LoadVar(flag), Op::Binary(BinaryOp::Eq, class)]);
            }
            _ => {
                let takes_integer = |&method: &MethodId| loader.signature(method).is_ok_and(|s| *s.params == [integer]);
                let compare = loader.methods_named(integer, name).find(takes_integer);
                let other = self.set_aside(Kind::Scalar(class));
                let own = self.variable(loader.storage(integer)?);
                self.replace(0, [Op::StoreVar(own), Op::VarAddress(own), Op::LoadVar(other)]);
                self.call_method(compare.ok_or(ExceptionKind::MissingMethod)?, Manner::default())?;
            }
        }
        Ok(true)
    }

    /// Leaves two integers for a receiver and an argument that was just boxed, if both are of the enum `ty`.
    fn unbox_operands(&mut self, class: NumType, ty: TypeId, constrained: Option<TypeId>) -> Lowered<bool> {
        let storage = self.loader.storage(ty)?;
        // A box would have dropped the high bits of a narrow value.
        let narrow = narrowing(storage).map(|narrow| narrow.1);
        let receiver = self.receiver_of_last();
        let is_boxed = |index: usize| matches!(self.body.code[index].op, Op::Box(_, boxed) if boxed == ty);
        match (constrained, receiver) {
            (Some(class), _) if class == ty => {}
            (None, Some(index)) if is_boxed(index) => drop(self.body.code.remove(index)),
            _ => return Ok(false),
        }
        self.body.code.pop();
        self.unary(narrow.as_slice());
        if constrained.is_some() || narrow.is_some() {
            self.beneath(&[Kind::Scalar(class)], |builder| {
                match constrained {
                    Some(_) => builder.emit(Op::Load(storage, Access::Field(0))),
                    None => builder.unary(narrow.as_slice()),
                }
                Ok(())
            })?;
        }
        Ok(true)
    }

    /// The index of the last operation before those that computed the top of the stack, if they are simple.
    fn receiver_of_last(&self) -> Option<usize> {
        let mut wanted = 1;
        for (index, instruction) in self.body.code.iter().enumerate().rev() {
            let operands = match &instruction.op {
                _ if wanted == 0 => return Some(index),
                Op::Const(..) | Op::LoadVar(_) | Op::VarAddress(_) => 0,
                Op::Unary(_) | Op::Box(..) => 1,
                Op::Binary(..) => 2,
                Op::Load(_, access) => access.operands(),
                _ => return None,
            };
            wanted = wanted - 1 + operands;
        }
        None
    }
}
