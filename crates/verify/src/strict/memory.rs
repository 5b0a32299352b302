//! Strict rules for addresses, array elements and fields.

use crate::StackType::*;
use crate::interpreter::{Interpreter, Popped};
use crate::step::{Access, access};
use crate::{Code, Finding, Resolved};
use cilvm_loader::{FieldId, TypeId};
use cilvm_metadata::{FieldAttributes, Opcode};

impl Interpreter<'_> {
    pub(super) fn check_verifiable_memory(&mut self) {
        let named = if let Resolved::Type(ty) = self.instruction().operand { Some(ty) } else { None };
        match (self.opcode(), access(self.opcode()), named) {
            (Opcode::Initobj, _, Some(ty)) => self.check_content(Access::Store, self.operand(0), Some(ty)),
            (Opcode::Mkrefany, _, Some(ty)) => self.check_content(Access::ElementAddress, self.operand(0), Some(ty)),
            (Opcode::Cpobj, _, Some(ty)) => {
                self.check_content(Access::Load, self.operand(0), Some(ty));
                self.check_content(Access::Store, self.operand(1), Some(ty));
            }
            (_, Some((access, primitive)), _) => {
                let depth = match access {
                    Access::Load => 0,
                    Access::StoreElement => 2,
                    _ => 1,
                };
                let ty = named.or_else(|| self.loader.primitive(primitive?).ok());
                self.check_content(access, self.operand(depth), ty);
            }
            _ => {}
        }
    }

    /// Without a type, the access is to an object reference.
    fn check_content(&mut self, access: Access, container: Popped, ty: Option<TypeId>) {
        let Some(content) = self.content(container.ty) else { return };
        let holds_references = self.loader.ty(content).is_reference_type() || self.is_reference_parameter(content);
        let suits = ty.map_or(holds_references, |ty| {
            self.is_same_location(content, ty)
                || match access {
                    Access::Load | Access::LoadElement => self.is_compatible(content, ty),
                    Access::Store | Access::StoreElement => self.is_compatible(ty, content),
                    Access::ElementAddress => self.instruction().prefixes.readonly && self.is_compatible(content, ty),
                }
        });
        if !suits {
            self.report(|this| this.wrong_element(access, container, content));
        }
        if matches!(access, Access::Store | Access::ElementAddress) {
            self.require_writable(container);
        }
        // A store into an array is checked when it runs; one through a pointer is not.
        if self.opcode() == Opcode::StindRef && matches!(self.operand(0).ty, Object(_)) {
            self.require_assignable(self.operand(0), content, crate::advice::Role::Operand);
        }
    }

    pub(super) fn check_verifiable_field(&mut self, field: FieldId) {
        let (loader, opcode) = (self.loader, self.opcode());
        let info = loader.field(field);
        if !info.is_static() {
            self.check_family_receiver(info.owner, info.flags.bits(), self.operand((opcode == Opcode::Stfld).into()));
        }
        if !info.flags.contains(FieldAttributes::INIT_ONLY) || matches!(opcode, Opcode::Ldfld | Opcode::Ldsfld) {
            return;
        }
        let initializer = if info.is_static() { ".cctor" } else { ".ctor" };
        let may_write =
            loader.simple_method_name(self.typed.method) == initializer || !info.is_static() && self.is_init_accessor();
        if !may_write || loader.ty(info.owner).definition() != loader.ty(self.owner()).definition() {
            let name = loader.field_name(field);
            let message = format!(
                "field `{name}` is `initonly`: only its class's `{initializer}` may write it or take its address"
            );
            self.report(|_| Finding::new(Code::InitOnly, message));
        }
    }

    /// C# marks the result of an `init` accessor with the modifier `IsExternalInit`.
    fn is_init_accessor(&self) -> bool {
        let signature = self
            .loader
            .method_row(self.typed.method)
            .and_then(|row| cilvm_metadata::MethodSig::parse(row.signature).ok());
        let Some(cilvm_metadata::TypeSig::Modified { modifier, .. }) = signature.map(|found| found.return_type) else {
            return false;
        };
        let definition = self.loader.type_definition(self.scope.module, modifier);
        definition.is_ok_and(|found| self.loader.definition_name(found, '/').ends_with(".IsExternalInit"))
    }
}
