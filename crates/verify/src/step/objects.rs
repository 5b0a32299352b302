//! Fields, boxes, casts and the other instructions that name a type.

use crate::StackType::*;
use crate::advice::Role;
use crate::interpreter::{Interpreter, Popped};
use crate::kinds::{Fit, conversion, fit};
use crate::stacks::Traits;
use crate::{Code, Finding, Mode};
use cilvm_loader::{FieldId, LoadError, Result, TypeId, TypeKind};
use cilvm_metadata::{FieldAttributes, Opcode, Primitive};

impl Interpreter<'_> {
    pub(super) fn field(&mut self, opcode: Opcode, field: FieldId) -> Result<()> {
        use Opcode::*;
        let (info, ty) = (self.loader.field(field), self.loader.field_type(field)?);
        let takes_owner = matches!(opcode, Ldfld | Ldflda | Stfld);
        if info.flags.contains(FieldAttributes::LITERAL) {
            self.report(|this| this.literal_field(field));
        } else if !takes_owner && !info.is_static() {
            self.report(|this| this.wrong_field_opcode(field, "is not static", "sfld", "fld"));
        } else if takes_owner && info.is_static() && !self.has_owner_on_stack(info.owner) {
            self.report(|this| this.wrong_field_opcode(field, "is static", "fld", "sfld"));
        }
        if matches!(opcode, Stfld | Stsfld) {
            self.pop_into(ty, Role::Field(field));
        }
        let owner = match takes_owner {
            true if info.is_static() => self.pop().traits & Traits::FAULTY,
            true => self.pop_field_owner(field)?.traits,
            false => Traits::empty(),
        };
        match opcode {
            Ldfld | Ldsfld => self.push(self.kind_of(ty)),
            Ldflda | Ldsflda => self.push_with(Pointer(ty), owner & Traits::IN_FRAME),
            _ => {}
        }
        Ok(())
    }

    /// A static field may be reached through an object, which is then ignored. In text, it must at least be the right one.
    fn has_owner_on_stack(&self, owner: TypeId) -> bool {
        let found = self.typed.stacks.values(self.stack).nth((self.opcode() == Opcode::Stfld).into());
        found.is_some_and(|value| match value.ty {
            _ if self.mode == Mode::Lenient => true,
            Object(class) => self.is_assignable(class, owner) || self.loader.is_assignable(owner, class),
            Value(ty) => ty == owner,
            other => other.is_word(),
        })
    }

    fn literal_field(&self, field: FieldId) -> Finding {
        let (owner, name) = (self.loader.field(field).owner, self.loader.field_name(field).to_owned());
        let finding = Finding::new(Code::BadFieldAccess, format!("`{name}` is a literal, which has no storage"));
        let description = format!("{}.{name}", self.loader.type_name(owner));
        let cause = Some(LoadError::MissingField { owner, name, description, in_library: false, advice: None });
        Finding { cause, ..finding.help("push its value with `ldc`") }
    }

    fn wrong_field_opcode(&self, field: FieldId, problem: &str, written: &str, wanted: &str) -> Finding {
        let (opcode, name) = (self.opcode(), self.loader.field_name(field));
        Finding::new(Code::BadFieldAccess, format!("`{opcode}` cannot reach field `{name}`, which {problem}"))
            .help(format!("use `{}`", opcode.mnemonic().replace(written, wanted)))
    }

    fn pop_field_owner(&mut self, field: FieldId) -> Result<Popped> {
        let (value, owner) = (self.pop(), self.loader.field(field).owner);
        let is_struct = self.loader.ty(owner).is_value_type();
        let fit = match value.ty {
            Value(ty) if ty == owner && self.opcode() == Opcode::Ldfld => Fit::Verifiable,
            Value(ty) if ty == owner && self.opcode() == Opcode::Stfld => Fit::Tolerated,
            NativeInt => Fit::Unverifiable,
            other => fit(other, if is_struct { Pointer(owner) } else { Object(owner) }),
        };
        if self.refuses(fit) || self.mode >= Mode::Text {
            let wanted = if is_struct { self.loader.intern_type(TypeKind::ByRef(owner))? } else { owner };
            self.judge(fit, |this| this.mismatch(value, wanted, Role::FieldOwner(field)));
            self.check_class(value, wanted, Role::FieldOwner(field));
        }
        self.convert(value, conversion(value.ty, NativeInt));
        Ok(value)
    }

    pub(super) fn type_operation(&mut self, opcode: Opcode, ty: TypeId) -> Result<()> {
        self.check_type_operand(opcode, ty);
        let boxed = Object(self.loader.nullable_argument(ty).unwrap_or(ty));
        match opcode {
            Opcode::Box => {
                self.pop_into(ty, Role::Operand);
                self.push(boxed);
            }
            Opcode::Castclass | Opcode::Isinst | Opcode::Unbox | Opcode::UnboxAny => {
                self.pop_primitive(Primitive::Object)?;
                match opcode {
                    Opcode::Unbox => self.push_with(Pointer(ty), Traits::READ_ONLY),
                    Opcode::UnboxAny => self.push(self.kind_of(ty)),
                    _ => self.push(boxed),
                }
            }
            Opcode::Newarr => {
                let array = self.loader.intern_type(TypeKind::Vector(ty))?;
                if !self.is_faulty {
                    self.loader.validate_type(array)?;
                }
                self.pop_count("a length of type int32");
                self.push(Object(array));
            }
            Opcode::Initobj => _ = self.pop_address(),
            Opcode::Cpobj => _ = (self.pop_address(), self.pop_address()),
            Opcode::Mkrefany => {
                self.pop_address();
                self.push(Value(self.loader.primitive(Primitive::TypedRef)?));
            }
            Opcode::Refanyval => {
                self.pop_primitive(Primitive::TypedRef)?;
                self.push(Pointer(ty));
            }
            _ => self.push(Int32),
        }
        Ok(())
    }

    fn check_type_operand(&mut self, opcode: Opcode, ty: TypeId) {
        let info = self.loader.ty(ty);
        let (fit, help) = match opcode {
            Opcode::Unbox if info.is_reference_type() => (Fit::Invalid, "it is not a value type; use `castclass`"),
            Opcode::Box | Opcode::Unbox | Opcode::UnboxAny | Opcode::Newarr
                if info.is_void() || matches!(info.kind, TypeKind::ByRef(_)) =>
            {
                (Fit::Invalid, "name the type of the value itself")
            }
            // In an instantiation the type may come from a parameter, which is boxed only to be tested.
            Opcode::Box if self.refuses(Fit::Tolerated) && self.loader.is_byref_like(ty) => {
                (Fit::Tolerated, "its values may live only on the stack")
            }
            _ => return,
        };
        self.judge(fit, |this| {
            Finding::new(Code::BadTypeOperand, format!("`{opcode}` cannot take the type {}", this.name(ty))).help(help)
        });
    }
}
