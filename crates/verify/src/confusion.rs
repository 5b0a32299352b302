//! Finds values in text that have the right width and the wrong type.
//!
//! Unverifiable code may know more about an object than its stack type says, so only what cannot be right is an error.

use crate::StackType::{self, *};
use crate::advice::Role;
use crate::interpreter::{Interpreter, Popped};
use crate::step::Access;
use crate::{Code, Finding, Mode};
use cilvm_loader::{Scalar, TypeId, TypeKind};
use cilvm_metadata::{Opcode, TypeAttributes};

impl Interpreter<'_> {
    /// A value whose kind fits goes where a `wanted` is declared.
    pub fn check_class(&mut self, value: Popped, wanted: TypeId, role: Role) {
        if self.mode == Mode::Strict {
            return self.require_assignable(value, wanted, role);
        }
        let explain = |this: &Self| Finding { code: Code::WrongClass, ..this.mismatch(value, wanted, role) };
        let is_doubtful = match (value.ty, self.kind_of(wanted)) {
            (Object(class), Object(_)) if self.may_be(class, wanted, value) => false,
            // The library's classes may implement fewer interfaces than .NET's.
            (Object(class), Object(_))
                if self.loader.ty(wanted).is_interface() && self.loader.ty(class).is_in_library() =>
            {
                true
            }
            (Object(_), Object(_)) => return self.report(explain),
            (Pointer(target), Pointer(expected)) => !self.may_be_stored_alike(target, expected),
            (Parameter(parameter), Object(_)) => !self.is_reference_parameter(parameter),
            _ => false,
        };
        if is_doubtful {
            self.warn(explain);
        }
    }

    /// Whether an object known to be a `class` can also be a `wanted`.
    fn may_be(&self, class: TypeId, wanted: TypeId, value: Popped) -> bool {
        let (loader, known, goal) = (self.loader, self.loader.ty(class), self.loader.ty(wanted));
        // A value that was made just before, with no join between, has exactly its class.
        let is_new = value.origin.checked_add(1) == Some(self.at)
            && !self.instruction().is_target
            && self.typed.instructions[value.origin as usize].opcode == Opcode::Newobj;
        let is_exact = is_new || known.flags.contains(TypeAttributes::SEALED) && !loader.is_delegate(class);
        known.is_open
            || goal.is_open
            || loader.is_assignable(class, wanted)
            || !is_exact && (known.is_interface() || goal.is_interface() || loader.is_assignable(wanted, class))
            || (known.array_element().zip(goal.array_element()))
                .is_some_and(|(a, b)| loader.ty(a).is_interface() || loader.ty(b).is_interface())
    }

    fn may_be_stored_alike(&self, a: TypeId, b: TypeId) -> bool {
        let width = |ty| match self.loader.scalar(ty) {
            Some(Scalar::U8) => Some(Scalar::I8),
            Some(Scalar::U16) => Some(Scalar::I16),
            other => other,
        };
        a == b || self.loader.ty(a).is_open || self.loader.ty(b).is_open || width(a).is_some() && width(a) == width(b)
    }

    /// An instruction treats what `container` holds as a `ty`.
    pub fn check_element(&mut self, access: Access, container: Popped, ty: TypeId) {
        let Some(content) = self.content(container.ty).filter(|&content| !self.may_be_stored_alike(content, ty)) else {
            return;
        };
        let explain = |this: &Self| this.wrong_element(access, container, content);
        if !matches!(container.ty, Pointer(_)) || self.mode == Mode::Strict {
            self.report(explain);
        } else if self.loader.scalar(content).and(self.loader.scalar(ty)).is_some() {
            // Reading a struct as bytes or numbers is a common idiom; mixing up two numbers is a common slip.
            self.warn(explain);
        }
    }

    pub fn wrong_element(&self, access: Access, container: Popped, content: TypeId) -> Finding {
        let (opcode, name) = (self.opcode(), self.name(content));
        let suits = |&&other: &&Opcode| {
            let primitive = self.loader.ty(self.loader.underlying_type(content)).primitive;
            match crate::step::access(other).filter(|found| found.0 == access) {
                Some((_, None)) => other.mnemonic().ends_with(".ref") && self.loader.ty(content).is_reference_type(),
                found => found.is_some_and(|found| found.1 == primitive),
            }
        };
        let fitting = Opcode::ALL.iter().find(suits).map_or_else(
            || match access {
                Access::Load => format!("ldobj {name}"),
                Access::Store => format!("stobj {name}"),
                Access::LoadElement => format!("ldelem {name}"),
                Access::StoreElement => format!("stelem {name}"),
                Access::ElementAddress => format!("ldelema {name}"),
            },
            Opcode::to_string,
        );
        let message = format!("this `{opcode}` does not suit {}, which holds {name}", self.describe(container.ty));
        self.with_origin(Finding::new(Code::WrongElement, message).help(format!("use `{fitting}`")), container)
    }

    /// Reports an object that an array instruction cannot work on.
    pub fn check_array(&mut self, array: Popped) {
        let StackType::Object(class) = array.ty else { return };
        let (loader, info) = (self.loader, self.loader.ty(class));
        let is_possible = info.is_interface()
            || info.is_parameter()
            || ["Object", "Array"].iter().any(|name| loader.is_system_type(class, name));
        let help = match info.kind {
            TypeKind::Vector(_) => return,
            _ if is_possible && self.mode < Mode::Strict => return,
            _ if is_possible => "check its type with `castclass`",
            TypeKind::Array(..) => "a rectangular array has the methods `Get`, `Set` and `Address`, and `get_Length`",
            _ if loader.is_system_type(class, "String") => "a string has the methods `get_Length` and `get_Chars`",
            _ => "a collection has methods such as `get_Count` and `get_Item`",
        };
        self.report(|this| this.unexpected(array, "a one-dimensional array", Role::Operand).help(help));
    }
}
