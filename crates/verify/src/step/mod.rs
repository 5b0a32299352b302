//! The rule of each opcode: what it pops, what it demands of those values, and what it pushes.

mod arithmetic;
mod calls;
mod control;
mod memory;
mod objects;
mod variables;

use crate::decode::PrefixSet;
use crate::interpreter::Interpreter;
use crate::kinds::Fit;
use crate::{Code, Finding, Mode, Resolved, StackType};
use cilvm_loader::Result;
use cilvm_metadata::{Flow, Opcode, Primitive};
pub(crate) use memory::{Access, access};

impl Interpreter<'_> {
    /// Applies the current instruction, whose operand is resolved, to the stack.
    pub fn step(&mut self) -> Result<()> {
        if !self.detail().prefixes.is_empty() {
            self.check_prefixes();
        }
        if self.mode == Mode::Strict {
            self.refuse_unverifiable_opcode();
        }
        self.apply_rule()?;
        if self.mode == Mode::Strict {
            self.check_verifiable();
        }
        Ok(())
    }

    fn apply_rule(&mut self) -> Result<()> {
        use Opcode::*;
        let opcode = self.opcode();
        match self.instruction().operand {
            Resolved::Variable(index) => self.variable(opcode, index)?,
            Resolved::Int32(_) => self.push(StackType::Int32),
            Resolved::Int64(_) => self.push(StackType::Int64),
            Resolved::Float32(_) => self.push(StackType::Float32),
            Resolved::Float64(_) => self.push(StackType::Float64),
            Resolved::String(offset) => {
                _ = self.loader.image(self.scope.module).user_string(offset)?;
                self.push(StackType::Object(self.loader.primitive(Primitive::String)?));
            }
            Resolved::Type(_) if opcode == Ldtoken => self.push_system_struct("RuntimeTypeHandle")?,
            Resolved::Method(_) if opcode == Ldtoken => self.push_system_struct("RuntimeMethodHandle")?,
            Resolved::Field(_) if opcode == Ldtoken => self.push_system_struct("RuntimeFieldHandle")?,
            Resolved::Field(field) => self.field(opcode, field)?,
            Resolved::Method(method) | Resolved::VarargMethod(method, _) => self.method(opcode, method)?,
            Resolved::Signature(ref signature, _) => self.indirect_call(&signature.clone())?,
            Resolved::Type(ty) => match access(opcode) {
                Some((access, _)) => self.memory_access(access, Some(ty))?,
                None => self.type_operation(opcode, ty)?,
            },
            _ => self.step_without_token(opcode)?,
        }
        Ok(())
    }

    fn step_without_token(&mut self, opcode: Opcode) -> Result<()> {
        use Opcode::*;
        match opcode {
            Nop | Break | Br => {}
            Ldnull => self.push(StackType::Null),
            Pop => _ = self.pop(),
            Dup => {
                let stack = self.stack;
                let value = self.pop();
                if self.stack == stack {
                    self.push(value.ty);
                } else {
                    self.stack = stack;
                }
                self.push_with(value.ty, value.traits);
            }
            Add | Sub | Mul | Div | Rem | DivUn | RemUn | And | Or | Xor | AddOvf | AddOvfUn | SubOvf | SubOvfUn
            | MulOvf | MulOvfUn => self.binary(opcode),
            Shl | Shr | ShrUn => self.shift(),
            Neg | Not | Ckfinite => self.unary(opcode),
            Beq | BneUn | Bge | BgeUn | Bgt | BgtUn | Ble | BleUn | Blt | BltUn => self.compare(opcode),
            Ceq | Cgt | CgtUn | Clt | CltUn => {
                self.compare(opcode);
                self.push(StackType::Int32);
            }
            Brtrue | Brfalse => self.condition(),
            Switch => self.pop_count("int32"),
            Ret => self.ret(),
            Throw => self.throw()?,
            Leave | Rethrow | Endfinally | Endfilter => self.end_of_block(opcode)?,
            Ldlen => {
                self.pop_array();
                self.push(StackType::NativeInt);
            }
            Localloc | Cpblk | Initblk => self.block_operation(opcode)?,
            Arglist => self.argument_list()?,
            Refanytype => {
                self.pop_primitive(Primitive::TypedRef)?;
                self.push_system_struct("RuntimeTypeHandle")?;
            }
            _ => match access(opcode) {
                Some((access, element)) => {
                    self.memory_access(access, element.map(|element| self.loader.primitive(element)).transpose()?)?;
                }
                None => self.conversion(opcode),
            },
        }
        Ok(())
    }

    fn push_system_struct(&mut self, name: &str) -> Result<()> {
        self.loader.library_type("System", name).map(|ty| self.push(StackType::Value(ty)))
    }

    fn pop_primitive(&mut self, primitive: Primitive) -> Result<()> {
        self.loader.primitive(primitive).map(|ty| _ = self.pop_into(ty, crate::advice::Role::Operand))
    }

    fn check_prefixes(&mut self) {
        use Opcode::*;
        let opcode = self.opcode();
        let is_indirect = matches!(access(opcode), Some((Access::Load | Access::Store, _)))
            || matches!(opcode, Ldfld | Stfld | Cpblk | Initblk);
        let is_address_method = self.callee().is_some_and(|method| {
            self.loader.method(method).kind == cilvm_loader::MethodKind::Array(cilvm_loader::ArrayMethod::Address)
        });
        for prefix in self.detail().prefixes {
            let (name, suits, wanted) = match prefix {
                PrefixSet::CONSTRAINED => {
                    (Constrained, matches!(opcode, Callvirt | Call | Ldftn), "`callvirt`, `call` or `ldftn`")
                }
                PrefixSet::TAIL => (Tail, opcode.flow() == Flow::Call && opcode != Newobj, "a call"),
                PrefixSet::READONLY => (Readonly, opcode == Ldelema || is_address_method, "`ldelema`"),
                PrefixSet::VOLATILE => {
                    (Volatile, is_indirect || matches!(opcode, Ldsfld | Stsfld), "an access to a field or an address")
                }
                PrefixSet::UNALIGNED => (Unaligned, is_indirect, "an access to an instance field or an address"),
                _ => continue,
            };
            let fit = if prefix == PrefixSet::READONLY && opcode == Call { Fit::Tolerated } else { Fit::Invalid };
            self.judge(if suits { Fit::Verifiable } else { fit }, |_| {
                Finding::new(Code::BadPrefix, format!("`{name}` must come before {wanted}, not `{opcode}`"))
            });
        }
    }
}
