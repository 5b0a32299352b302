//! Loads and stores through addresses and in arrays, and operations on blocks of bytes.

use crate::StackType::{self, *};
use crate::advice::Role;
use crate::interpreter::{Interpreter, Popped};
use crate::kinds::{Fit, conversion, fit};
use crate::regions::RegionKind;
use crate::stacks::Traits;
use crate::{Code, Finding, Mode};
use cilvm_loader::{Result, TypeId, TypeKind};
use cilvm_metadata::{Opcode, Primitive};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    Load,
    Store,
    LoadElement,
    StoreElement,
    ElementAddress,
}

/// How an opcode reaches memory, and the type in its name. The `.ref` forms and those with an operand have none.
pub(crate) fn access(opcode: Opcode) -> Option<(Access, Option<Primitive>)> {
    use Opcode::*;
    let access = match opcode {
        LdindI1 | LdindU1 | LdindI2 | LdindU2 | LdindI4 | LdindU4 | LdindI8 | LdindI | LdindR4 | LdindR8 | LdindRef
        | Ldobj => Access::Load,
        StindI1 | StindI2 | StindI4 | StindI8 | StindI | StindR4 | StindR8 | StindRef | Stobj => Access::Store,
        LdelemI1 | LdelemU1 | LdelemI2 | LdelemU2 | LdelemI4 | LdelemU4 | LdelemI8 | LdelemI | LdelemR4 | LdelemR8
        | LdelemRef | Ldelem => Access::LoadElement,
        StelemI1 | StelemI2 | StelemI4 | StelemI8 | StelemI | StelemR4 | StelemR8 | StelemRef | Stelem => {
            Access::StoreElement
        }
        Ldelema => Access::ElementAddress,
        _ => return None,
    };
    let element = match opcode {
        LdindI1 | StindI1 | LdelemI1 | StelemI1 => Primitive::I1,
        LdindU1 | LdelemU1 => Primitive::U1,
        LdindI2 | StindI2 | LdelemI2 | StelemI2 => Primitive::I2,
        LdindU2 | LdelemU2 => Primitive::U2,
        LdindI4 | StindI4 | LdelemI4 | StelemI4 => Primitive::I4,
        LdindU4 | LdelemU4 => Primitive::U4,
        LdindI8 | StindI8 | LdelemI8 | StelemI8 => Primitive::I8,
        LdindI | StindI | LdelemI | StelemI => Primitive::I,
        LdindR4 | StindR4 | LdelemR4 | StelemR4 => Primitive::R4,
        LdindR8 | StindR8 | LdelemR8 | StelemR8 => Primitive::R8,
        _ => return Some((access, None)),
    };
    Some((access, Some(element)))
}

impl Interpreter<'_> {
    /// Without a type, the access is to an object reference.
    pub(super) fn memory_access(&mut self, access: Access, named: Option<TypeId>) -> Result<()> {
        let ty = named.map_or_else(|| self.loader.primitive(Primitive::Object), Ok)?;
        let is_store = matches!(access, Access::Store | Access::StoreElement);
        if is_store {
            self.pop_into(ty, Role::Operand);
        }
        let container = match access {
            Access::Load | Access::Store => self.pop_address(),
            _ => {
                self.pop_count("an index of type int32");
                self.pop_array()
            }
        };
        if self.mode >= Mode::Text {
            self.check_element(access, container, ty);
        }
        match (access, named) {
            _ if is_store => {}
            (Access::ElementAddress, _) if self.instruction().prefixes.readonly => {
                self.push_with(Pointer(ty), Traits::READ_ONLY);
            }
            (Access::ElementAddress, _) => self.push(Pointer(ty)),
            (_, Some(_)) => self.push(self.kind_of(ty)),
            (Access::LoadElement, None) if container.ty == Null => self.push(Null),
            (_, None) => self.push(match self.content(container.ty).map(|content| self.kind_of(content)) {
                Some(content @ (Object(_) | Parameter(_))) => content,
                _ => Object(ty),
            }),
        }
        Ok(())
    }

    /// The type that a pointer points to, or that a one-dimensional array holds.
    pub fn content(&self, container: StackType) -> Option<TypeId> {
        match container {
            Pointer(target) => Some(target),
            Object(class) => {
                if let TypeKind::Vector(element) = self.loader.ty(class).kind {
                    Some(element)
                } else {
                    None
                }
            }
            _ => None,
        }
    }

    pub(super) fn pop_address(&mut self) -> Popped {
        let value = self.pop();
        let fit = match value.ty {
            Pointer(_) => Fit::Verifiable,
            NativeInt | Parameter(_) => Fit::Unverifiable,
            other => fit(other, NativeInt).max(Fit::Tolerated),
        };
        self.judge(fit, |this| {
            let finding = this.unexpected(value, "a managed pointer", Role::Operand);
            if value.ty == NativeInt { finding } else { finding.help(this.address_advice(value)) }
        });
        self.convert(value, conversion(value.ty, NativeInt));
        value
    }

    pub(super) fn pop_array(&mut self) -> Popped {
        let value = self.pop_kind("an array", |ty| fit(ty, Null));
        self.convert(value, conversion(value.ty, Null));
        if self.mode >= Mode::Text {
            self.check_array(value);
        }
        value
    }

    pub(super) fn block_operation(&mut self, opcode: Opcode) -> Result<()> {
        self.pop_count("a size of type int32 or native int");
        match opcode {
            Opcode::Localloc => {
                if self.regions.around(self.at).any(|region| region.kind != RegionKind::Try) {
                    self.report(|_| Finding::new(Code::Misplaced, "`localloc` cannot be used in a handler or filter"));
                }
                self.require_empty("below the size for `localloc`", "keep the other values in locals");
                self.push(NativeInt);
                return Ok(());
            }
            Opcode::Initblk => self.pop_primitive(Primitive::I4)?,
            _ => _ = self.pop_address(),
        }
        self.pop_address();
        Ok(())
    }
}
