//! Bodies for the functions that have no IL.

use crate::builder::Builder;
use crate::calls::Manner;
use crate::fields::{LENGTH, WORD};
use crate::linkage::kinds::signature_kinds;
use crate::{CallSizes, FunctionKey, Linkage, Lowered};
use cilvm_ir::lowered::{Access, Body, Op, Var};
use cilvm_ir::ops::BinaryOp;
use cilvm_ir::{HEADER, Kind, NumType};
use cilvm_loader::{MethodId, TypeId, TypeKind};
use cilvm_metadata::{Opcode, Primitive};

pub(super) fn lower(linkage: &Linkage, key: FunctionKey) -> Lowered<Body> {
    let mut builder = Builder::new(linkage);
    match key {
        FunctionKey::Initialize(ty) => builder.guard_type(ty)?,
        FunctionKey::Multicast(invoke) => builder.multicast(invoke)?,
        FunctionKey::Reflective(method) => builder.reflective(method)?,
        FunctionKey::Method(method)
        | FunctionKey::Unboxing(method)
        | FunctionKey::Open(method)
        | FunctionKey::Entry(method) => {
            builder.forward(key, method)?;
        }
    }
    builder.emit(Op::Return);
    Ok(builder.body)
}

/// A forged function pointer can ask for such a stub around any method.
fn require_reference_first(params: &[Kind]) -> Lowered {
    if params.first() == Some(&Kind::I64) { Ok(()) } else { Err(CallSizes::mismatch()) }
}

impl Builder<'_> {
    fn declare_arguments(&mut self, kinds: &[Kind], returns: Option<Kind>) -> Vec<Var> {
        self.body.arguments += kinds.len();
        self.body.returns = returns;
        kinds.iter().map(|kind| self.variable(kind.storage())).collect()
    }

    /// Passes its arguments on to a method, after whatever the key asks for.
    fn forward(&mut self, key: FunctionKey, method: MethodId) -> Lowered {
        let (params, returns) = signature_kinds(self.loader, method)?;
        if matches!(key, FunctionKey::Unboxing(_)) {
            require_reference_first(&params)?;
        }
        let is_open = matches!(key, FunctionKey::Open(_));
        self.declare_arguments(if is_open { &[Kind::I64] } else { &[] }, returns);
        if matches!(key, FunctionKey::Entry(_)) {
            self.linkage.initialized_modules().try_for_each(|module| self.guard_type(module))?;
        }
        for (position, argument) in self.declare_arguments(&params, returns).into_iter().enumerate() {
            self.emit(Op::LoadVar(argument));
            if position == 0 && matches!(key, FunctionKey::Unboxing(_)) {
                self.add_to_address(HEADER);
            }
        }
        let is_virtual = is_open && self.loader.method(method).is_virtual() && !self.loader.method(method).is_static();
        let is_tail = is_virtual || self.makes_tail_calls(method)?;
        self.call_method(method, Manner { is_virtual, is_tail, ..Manner::default() })
    }

    /// A stub gives up its frame to such a method, to keep a chain of tail calls flat. Any other may be inlined.
    fn makes_tail_calls(&self, method: MethodId) -> Lowered<bool> {
        let Some(body) = self.loader.body(method)? else { return Ok(false) };
        Ok(body.instructions().map_while(Result::ok).any(|next| matches!(next.opcode, Opcode::Tail | Opcode::Jmp)))
    }

    /// Invokes each delegate of an array in turn, and gives the last one's result.
    fn multicast(&mut self, invoke: MethodId) -> Lowered {
        let (params, returns) = signature_kinds(self.loader, invoke)?;
        require_reference_first(&params)?;
        let arguments = self.declare_arguments(&params, returns);
        let index = self.variable(Kind::I32.storage());
        let result = returns.map(|kind| self.variable(kind.storage()));
        let next = self.label();
        self.emit(Op::ZeroVar(index));
        self.reserve(next);
        self.bind(next);
        self.replace(0, [Op::LoadVar(arguments[0]), Op::LoadVar(index), Op::Load(WORD, Access::Element)]);
        self.load_all(&arguments[1..]);
        self.call_method(invoke, Manner::default())?;
        result.into_iter().for_each(|result| self.emit(Op::StoreVar(result)));
        self.replace(
            0,
            [
                Op::LoadVar(index),
                Op::Const(NumType::I32, 1),
                Op::Binary(BinaryOp::Add, NumType::I32),
                Op::StoreVar(index),
            ],
        );
        self.replace(
            0,
            [Op::LoadVar(index), Op::LoadVar(arguments[0]), LENGTH, Op::Branch(BinaryOp::Lt, NumType::I32, next)],
        );
        self.load_all(result.as_slice());
        Ok(())
    }

    /// Unboxes arguments from an `object[]`, calls a method, writes back its `ref` arguments and boxes its result.
    fn reflective(&mut self, method: MethodId) -> Lowered {
        let loader = self.loader;
        let signature = self.loader.signature(method)?;
        let &[target, array] = self.declare_arguments(&[Kind::I64; 2], Some(Kind::I64)).as_slice() else {
            return Ok(());
        };
        let mut values = Vec::new();
        for (position, &declared) in (0..).zip(&signature.params) {
            let (ty, is_by_ref) = self.reflected_type(declared)?;
            let value = self.variable(loader.storage(ty)?);
            let absent = self.label();
            let element = || [Op::LoadVar(array), Op::Const(NumType::I32, position), Op::Load(WORD, Access::Element)];
            self.emit(Op::ZeroVar(value));
            self.replace(0, element());
            self.emit(Op::BranchZero(BinaryOp::Eq, NumType::I64, absent));
            self.replace(0, element());
            self.unbox_value(ty)?;
            self.emit(Op::StoreVar(value));
            self.bind(absent);
            values.push((value, ty, is_by_ref));
        }
        let pass = |builder: &mut Self| {
            values.iter().for_each(|&(value, _, is_by_ref)| {
                builder.emit(if is_by_ref { Op::VarAddress(value) } else { Op::LoadVar(value) })
            });
        };
        let owner = loader.method(method).owner;
        let done = self.label();
        if loader.is_named(method, ".ctor") {
            let has_target = self.label();
            self.replace(0, [Op::LoadVar(target), Op::BranchZero(BinaryOp::Ne, NumType::I64, has_target)]);
            pass(self);
            self.construct(method)?;
            self.box_value(owner)?;
            self.emit(Op::Jump(done));
            self.bind(has_target);
        }
        if signature.has_this {
            self.emit(Op::LoadVar(target));
            if loader.ty(owner).is_value_type() { self.unbox(owner)? } else { self.unbox_value(owner)? }
        }
        pass(self);
        match self.call_method(method, Manner { is_virtual: signature.has_this, ..Manner::default() }) {
            Err(failure) => self.fail(failure),
            Ok(()) if loader.ty(signature.returns).is_void() => self.long(0),
            Ok(()) => {
                let (ty, is_by_ref) = self.reflected_type(signature.returns)?;
                if is_by_ref {
                    self.emit(Op::Load(loader.storage(ty)?, Access::Field(0)));
                }
                self.box_value(ty)?;
            }
        }
        self.bind(done);
        for (position, &(value, ty, _)) in (0..).zip(&values).filter(|(_, value)| value.2) {
            self.replace(0, [Op::LoadVar(array), Op::Const(NumType::I32, position), Op::LoadVar(value)]);
            self.box_value(ty)?;
            self.emit(Op::StoreReference);
        }
        Ok(())
    }

    /// The type whose box stands for a parameter or result, and whether it is passed by reference.
    fn reflected_type(&self, declared: TypeId) -> Lowered<(TypeId, bool)> {
        Ok(match self.loader.ty(declared).kind {
            TypeKind::ByRef(target) => (self.reflected_type(target)?.0, true),
            TypeKind::Pointer(_) | TypeKind::FunctionPointer(_) => (self.loader.primitive(Primitive::I)?, false),
            _ => (declared, false),
        })
    }
}
