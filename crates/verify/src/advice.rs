//! The wording of findings: names for values and places, and the fix to suggest.

use crate::interpreter::{Interpreter, Popped};
use crate::{Code, Finding, Stack, StackType};
use StackType::*;
use cilvm_loader::{FieldId, MethodId, TypeId};
use cilvm_metadata::Opcode;

/// The most entries of a stack that a message shows.
const SHOWN_ENTRIES: usize = 8;

/// What a popped value is for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Role {
    Local(u16),
    Argument(u16),
    /// Of the method called, if it is known; counted from 0 without `this`.
    Parameter(Option<MethodId>, usize),
    This(MethodId),
    Field(FieldId),
    FieldOwner(FieldId),
    Result,
    /// Of the instruction itself.
    Operand,
}

pub(crate) fn count(number: usize, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        if number == 0 { "no".into() } else { number.to_string() },
        if number == 1 { "" } else { "s" }
    )
}

impl Interpreter<'_> {
    pub fn name(&self, ty: TypeId) -> String {
        self.loader.il_type_name(ty)
    }

    pub fn describe(&self, ty: StackType) -> String {
        match ty {
            Int32 => "int32".into(),
            Int64 => "int64".into(),
            NativeInt => "native int".into(),
            Float32 => "float32".into(),
            Float64 => "float64".into(),
            Null => "null".into(),
            Object(ty) if !self.loader.ty(ty).is_reference_type() => format!("boxed {}", self.name(ty)),
            Pointer(ty) => format!("{}&", self.name(ty)),
            Object(ty) | Value(ty) | Parameter(ty) => self.name(ty),
        }
    }

    pub fn describe_stack(&self, stack: Stack) -> String {
        let values = self.typed.stacks.values(stack).take(SHOWN_ENTRIES);
        let is_unknown = |value: &crate::stacks::Value| value.traits.contains(crate::stacks::Traits::FAULTY);
        let mut names: Vec<_> =
            values.map(|value| if is_unknown(&value) { "?".into() } else { self.describe(value.ty) }).collect();
        let hidden = self.typed.stacks.depth(stack) as usize - names.len();
        names.extend((hidden > 0).then(|| format!("{hidden} more")));
        names.reverse();
        format!("[{}]", names.join(", "))
    }

    pub fn describe_local(&self, index: u16) -> String {
        match self.written.local_names.get(usize::from(index)).filter(|name| !name.is_empty()) {
            Some(name) => format!("local `{name}`"),
            None => format!("local {index}"),
        }
    }

    fn describe_role(&self, role: Role) -> String {
        let loader = self.loader;
        match role {
            Role::Local(index) => self.describe_local(index),
            Role::Argument(index) => format!("argument {index}"),
            Role::Parameter(None, position) => format!("parameter {} of the call", position + 1),
            Role::Parameter(Some(method), position) => match loader.param_name(method, position) {
                Some(name) => format!("parameter `{name}` of `{}`", loader.method_name(method)),
                None => format!("parameter {} of `{}`", position + 1, loader.method_name(method)),
            },
            Role::This(method) => format!("the `this` of `{}`", loader.method_name(method)),
            Role::Field(field) => format!("field `{}`", loader.field_name(field)),
            Role::FieldOwner(field) => format!("the owner of field `{}`", loader.field_name(field)),
            Role::Result => "the method's result".into(),
            Role::Operand => format!("the operand of `{}`", self.opcode()),
        }
    }

    /// Points at the instruction that pushed a value.
    pub fn with_origin(&self, finding: Finding, value: Popped) -> Finding {
        match value.origin as usize >= self.details.len() {
            true => finding,
            false => finding.label(self.place_of(value.origin), format!("this pushes {}", self.describe(value.ty))),
        }
    }

    pub fn underflow(&self) -> Finding {
        let found = self.instruction().stack.map_or(0, |stack| self.typed.stacks.depth(stack)) as usize;
        let (opcode, needed) = (self.opcode(), self.arity().map_or(found + 1, |arity| arity.0));
        let has = if found == 0 { "is empty".into() } else { format!("holds only {found}") };
        let message = format!("`{opcode}` needs {}, but the stack {has}", count(needed, "value"));
        let previous = self.at.checked_sub(1).map(|index| self.typed.instructions[index as usize].opcode);
        let help = match self.callee().and_then(|method| Some((method, self.loader.signature(method).ok()?))) {
            Some((method, signature)) => {
                let this = (signature.has_this && opcode != Opcode::Newobj)
                    .then(|| format!("the object ({})", self.name(self.loader.method(method).owner)));
                let all: Vec<_> = this.into_iter().chain(signature.params.iter().map(|&ty| self.name(ty))).collect();
                format!("before the call, push: {}", all.join(", "))
            }
            None if opcode == Opcode::Ret => {
                format!("push the {} that the method returns, or declare it `void`", self.name(self.returns))
            }
            None if matches!(previous, Some(Opcode::Stloc | Opcode::Starg | Opcode::Stsfld)) => {
                "a store takes its value off the stack; load it again, or `dup` it before the store".into()
            }
            None => format!("`{opcode}` works on the stack as: {}", opcode.stack_transition()),
        };
        Finding::new(Code::StackUnderflow, message).help(help)
    }

    /// The stack must be empty at some point, and is not.
    pub fn leftover(&self, at: &str, help: &str) -> Finding {
        let message = format!(
            "{} left on the stack {at}",
            match self.depth() {
                1 => "a value is".into(),
                depth => format!("{depth} values are"),
            }
        );
        let values = self.typed.stacks.values(self.stack).take(SHOWN_ENTRIES);
        values.fold(Finding::new(Code::StackNotEmpty, message).help(help), |finding, value| {
            match value.origin as usize >= self.details.len() {
                true => finding.help("a catch handler starts with the exception on the stack; `pop` or store it"),
                false => finding
                    .label(self.place_of(value.origin), format!("this {} is never used", self.describe(value.ty))),
            }
        })
    }

    /// A value is not the `wanted` type.
    pub fn mismatch(&self, value: Popped, wanted: TypeId, role: Role) -> Finding {
        let finding = self.unexpected(value, &self.name(wanted), role);
        Finding { help: self.fix(value, wanted, role), ..finding }
    }

    /// A value is not what `wanted` describes.
    pub fn unexpected(&self, value: Popped, wanted: &str, role: Role) -> Finding {
        let (role, found) = (self.describe_role(role), self.describe(value.ty));
        self.with_origin(Finding::new(Code::TypeMismatch, format!("{role} must be {wanted}, but is {found}")), value)
    }

    /// How to get a value's address in place of the value.
    pub fn address_advice(&self, value: Popped) -> String {
        let producer = self.typed.instructions.get(value.origin as usize).map(|instruction| instruction.opcode);
        let replacement = match producer {
            Some(Opcode::Ldloc) => "ldloca",
            Some(Opcode::Ldarg) => "ldarga",
            Some(Opcode::Ldfld) => "ldflda",
            Some(Opcode::Ldsfld) => "ldsflda",
            Some(opcode) if opcode.mnemonic().starts_with("ldelem") => "ldelema",
            _ => return "store the value in a local, and push its address with `ldloca`".into(),
        };
        format!("push the address with `{replacement}` in place of the value")
    }

    fn fix(&self, value: Popped, wanted: TypeId, role: Role) -> Option<String> {
        let (found, name, kind) = (self.describe(value.ty), self.name(wanted), self.kind_of(wanted));
        if let Some(overload) = self.better_overload(value, role) {
            return Some(format!("call the overload `{}`", self.loader.il_method_name(overload)));
        }
        let producer = self.typed.instructions.get(value.origin as usize).map(|instruction| instruction.opcode);
        Some(match (value.ty, kind) {
            (Object(ty) | Pointer(ty), _) if matches!(role, Role::Field(field) if self.loader.field(field).owner == ty) => {
                "push the object first, and then the value to store".into()
            }
            (Pointer(_), _) if producer == Some(Opcode::Unbox) => "`unbox` gives an address; use `unbox.any`".into(),
            (Int32, Object(_))
                if producer == Some(Opcode::LdcI4) && matches!(role, Role::This(_) | Role::FieldOwner(_)) =>
            {
                "the object goes on the stack first, before any other value".into()
            }
            (Parameter(_), Object(_)) if matches!(role, Role::This(_)) => {
                format!("push the value's address, and put `constrained. {found}` before the call")
            }
            (Object(_), Pointer(target)) if self.loader.ty(target).is_value_type() => {
                format!("`unbox {}` gives the address of a boxed value", self.name(target))
            }
            (Pointer(_), Pointer(_)) | (Null, _) => return None,
            (_, Pointer(_)) => self.address_advice(value),
            (Pointer(target), _) => format!("load the value, not its address; `ldobj {}` reads it", self.name(target)),
            (Object(_), Object(_)) => format!("if the object can be a {name}, check it with `castclass {name}`"),
            (Object(ty), _) if self.loader.ty(ty).primitive == Some(cilvm_metadata::Primitive::String) => {
                return (kind.is_integer() || kind.is_float()).then(|| "a string becomes a number with `Parse`".into());
            }
            (Object(_), _) => format!("take the value out of its box with `unbox.any {name}`"),
            (_, Object(_)) if self.loader.is_system_type(wanted, "String") => {
                "make a string of the value first, for example with `System.Convert::ToString`".into()
            }
            (_, Object(_)) => format!("make an object of the value with `box {found}`"),
            (Value(_) | Parameter(_), _) | (_, Value(_) | Parameter(_)) => return None,
            _ => format!("convert the value with `{}`", conversion_to(kind)),
        })
    }

    /// An overload of the callee that differs only in taking this value as it is.
    fn better_overload(&self, value: Popped, role: Role) -> Option<MethodId> {
        let (loader, Role::Parameter(Some(method), position)) = (self.loader, role) else { return None };
        let called = loader.signature(method).ok()?;
        let candidates = loader.methods_named(loader.method(method).owner, loader.simple_method_name(method));
        candidates.into_iter().find(|&candidate| {
            loader.signature(candidate).is_ok_and(|signature| {
                signature.params.len() == called.params.len()
                    && (0..).zip(signature.params.iter().zip(&called.params)).all(|(index, (&ty, &old))| {
                        if index == position { self.name(ty) == self.describe(value.ty) } else { ty == old }
                    })
            })
        })
    }
}

/// The instruction that converts a number to this kind.
pub(crate) fn conversion_to(kind: StackType) -> Opcode {
    match kind {
        Int32 => Opcode::ConvI4,
        Int64 => Opcode::ConvI8,
        Float32 => Opcode::ConvR4,
        Float64 => Opcode::ConvR8,
        _ => Opcode::ConvI,
    }
}
