//! Arithmetic, comparisons and conversions (III.1.5).

use crate::StackType::{self, *};
use crate::advice::{Role, conversion_to};
use crate::interpreter::{Interpreter, Popped};
use crate::kinds::{Fit, conversion, fit, wider};
use crate::{Code, Conversion, Finding};
use cilvm_metadata::Opcode::{self, *};

impl Interpreter<'_> {
    pub(super) fn binary(&mut self, opcode: Opcode) {
        let (b, a) = (self.pop(), self.pop());
        let takes_floats = matches!(opcode, Add | Sub | Mul | Div | Rem);
        let (adds, subtracts) = (matches!(opcode, Add | AddOvfUn), matches!(opcode, Sub | SubOvfUn));
        let fit = match (a.ty, b.ty) {
            (Value(_), _) | (_, Value(_)) => Fit::Invalid,
            _ if !takes_floats && (a.ty.is_float() || b.ty.is_float()) => Fit::Invalid,
            (Parameter(_), _) | (_, Parameter(_)) => Fit::Unverifiable,
            (Pointer(_), Int32 | NativeInt) if adds || subtracts => Fit::Unverifiable,
            (Int32 | NativeInt, Pointer(_)) if adds => Fit::Unverifiable,
            (Pointer(_), Pointer(_)) if subtracts => Fit::Unverifiable,
            (Null | Object(_) | Pointer(_), _) | (_, Null | Object(_) | Pointer(_)) => {
                fit(a.ty, b.ty).max(Fit::Tolerated)
            }
            _ => fit(a.ty, b.ty),
        };
        let common = self.meet(fit, a, b, matches!(opcode, AddOvfUn | SubOvfUn | MulOvfUn));
        let (adds, subtracts) = (adds || opcode == AddOvf, subtracts || opcode == SubOvf);
        self.push(match (a.ty, b.ty) {
            (Pointer(_), offset) if offset.is_integer() && (adds || subtracts) => a.ty,
            (offset, Pointer(_)) if offset.is_integer() && adds => b.ty,
            _ if matches!(common, Null | Object(_) | Pointer(_)) => NativeInt,
            _ => common,
        });
    }

    pub(super) fn compare(&mut self, opcode: Opcode) {
        let (b, a) = (self.pop(), self.pop());
        let fit = match (a.ty, b.ty) {
            (Value(_), _) | (_, Value(_)) => Fit::Invalid,
            (Parameter(_), _) | (_, Parameter(_)) => Fit::Unverifiable,
            // `cgt.un` against null is how compilers write "is not null".
            (Null | Object(_), Null | Object(_)) if !matches!(opcode, Beq | BneUn | Ceq | CgtUn) => Fit::Tolerated,
            _ => fit(a.ty, b.ty),
        };
        // .NET's JIT zero-extends for the unsigned branches alone, and there not a constant.
        let is_constant = b.ty == Int32
            && !self.instruction().is_target
            && self.typed.instructions[..self.at as usize].last().is_some_and(|previous| previous.opcode == LdcI4);
        self.meet(fit, a, b, matches!(opcode, BneUn | BgeUn | BgtUn | BleUn | BltUn) && !is_constant);
    }

    /// Gives two operands one width, and returns their common kind.
    fn meet(&mut self, fit: Fit, a: Popped, b: Popped, is_unsigned: bool) -> StackType {
        self.judge(fit, |this| this.bad_pair(a, b));
        let common = wider(a.ty, b.ty).unwrap_or(a.ty);
        for value in [a, b] {
            self.convert(
                value,
                match conversion(value.ty, common) {
                    Some(Conversion::SignExtend) if is_unsigned => Some(Conversion::ZeroExtend),
                    other => other,
                },
            );
        }
        common
    }

    fn bad_pair(&self, a: Popped, b: Popped) -> Finding {
        let (opcode, first, second) = (self.opcode(), self.describe(a.ty), self.describe(b.ty));
        let is_number = |ty: StackType| ty.is_integer() || ty.is_float();
        let is_string = |ty| matches!(ty, Object(class) if self.loader.is_system_type(class, "String"));
        let help = match (a.ty, b.ty) {
            _ if is_number(a.ty) && is_number(b.ty) && fit(a.ty, b.ty) != Fit::Verifiable => {
                let (narrow, wide) = if a.ty.is_float() || a.ty == Int64 && !b.ty.is_float() { (b, a) } else { (a, b) };
                format!("convert the {} with `{}` after pushing it", self.describe(narrow.ty), conversion_to(wide.ty))
            }
            _ if a.ty.is_float() && b.ty.is_float() => format!("`{opcode}` works only on integers"),
            _ if opcode == Add && (is_string(a.ty) || is_string(b.ty)) => {
                "strings are joined with `System.String::Concat`".into()
            }
            (Pointer(_), _) | (_, Pointer(_)) => {
                "to use the value at an address, load it with `ldind` or `ldobj`".into()
            }
            (Object(_), _) | (_, Object(_)) if is_number(a.ty) || is_number(b.ty) => {
                "a reference is not a number; `unbox.any` takes a number out of its box".into()
            }
            _ => format!("`{opcode}` works on numbers; for other types, call a method"),
        };
        let finding = Finding::new(Code::OperandTypes, format!("`{opcode}` cannot take {first} and {second}"));
        self.with_origin(self.with_origin(finding.help(help), a), b)
    }

    /// Pops an operand whose fit a rule gives. A type parameter may turn out to suit any rule.
    pub(super) fn pop_kind(&mut self, wanted: &str, rule: impl FnOnce(StackType) -> Fit) -> Popped {
        let value = self.pop();
        let fit = if matches!(value.ty, Parameter(_)) { Fit::Unverifiable } else { rule(value.ty) };
        self.judge(fit, |this| this.unexpected(value, wanted, Role::Operand));
        value
    }

    /// Pops an index, length, size or shift count, which keeps its width.
    pub(super) fn pop_count(&mut self, wanted: &str) {
        self.pop_kind(wanted, |ty| fit(ty, Int32));
    }

    pub(super) fn shift(&mut self) {
        self.pop_count("a count of type int32");
        let value = self.pop_kind("an integer", integer_fit);
        self.push(as_number(value.ty));
    }

    pub(super) fn unary(&mut self, opcode: Opcode) {
        let value = match opcode {
            Not => self.pop_kind("an integer", integer_fit),
            Neg => self.pop_kind("a number", |ty| if ty.is_float() { Fit::Verifiable } else { integer_fit(ty) }),
            _ => self.pop_kind("a float", |ty| fit(ty, Float64)),
        };
        self.push(as_number(value.ty));
    }

    pub(super) fn condition(&mut self) {
        let rule = |ty: StackType| if ty == Int32 || ty.is_word() { Fit::Verifiable } else { Fit::Invalid };
        self.pop_kind("an integer, a reference or a pointer", rule);
    }

    pub(super) fn conversion(&mut self, opcode: Opcode) {
        let result = match opcode {
            ConvI8 | ConvU8 | ConvOvfI8 | ConvOvfU8 | ConvOvfI8Un | ConvOvfU8Un => Int64,
            ConvI | ConvU | ConvOvfI | ConvOvfU | ConvOvfIUn | ConvOvfUUn => NativeInt,
            ConvR4 => Float32,
            ConvR8 | ConvRUn => Float64,
            _ => Int32,
        };
        self.pop_kind("a number", |ty| match ty {
            Value(_) => Fit::Invalid,
            // Compilers get the address of a pinned object in this way.
            Null | Object(_) if result == NativeInt => Fit::Unverifiable,
            Pointer(_) if result.is_integer() => Fit::Unverifiable,
            Null | Object(_) | Pointer(_) => Fit::Tolerated,
            _ => Fit::Verifiable,
        });
        self.push(result);
    }
}

fn integer_fit(ty: StackType) -> Fit {
    if ty.is_integer() { Fit::Verifiable } else { fit(ty, Int64) }
}

/// A reference or pointer that is computed with becomes a plain number.
fn as_number(ty: StackType) -> StackType {
    if matches!(ty, Null | Object(_) | Pointer(_)) { NativeInt } else { ty }
}
