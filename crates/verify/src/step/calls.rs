//! Calls, object creation and function pointers.

use crate::advice::Role;
use crate::decode::PrefixSet;
use crate::interpreter::Interpreter;
use crate::kinds::{Fit, conversion, fit};
use crate::{Code, Finding, Resolved, StackType};
use cilvm_loader::{LoadError, MethodId, Result, Signature, TypeId, TypeKind};
use cilvm_metadata::{Opcode, TypeAttributes};

impl Interpreter<'_> {
    /// The method that the current instruction names.
    pub fn callee(&self) -> Option<MethodId> {
        match self.instruction().operand {
            Resolved::Method(method) | Resolved::VarargMethod(method, _) => Some(method),
            _ => None,
        }
    }

    pub(super) fn method(&mut self, opcode: Opcode, method: MethodId) -> Result<()> {
        let signature = self.loader.signature(method)?;
        self.check_callee(opcode, method, signature);
        match opcode {
            Opcode::Ldftn => self.push(StackType::NativeInt),
            Opcode::Ldvirtftn => {
                self.pop_into(self.loader.primitive(cilvm_metadata::Primitive::Object)?, Role::This(method));
                self.push(StackType::NativeInt);
            }
            Opcode::Jmp => self.jump(method, signature)?,
            Opcode::Newobj => {
                self.pop_arguments(Some(method), signature);
                self.push(self.kind_of(self.loader.method(method).owner));
            }
            _ => {
                self.pop_arguments(Some(method), signature);
                if signature.has_this {
                    self.pop_this(method)?;
                }
                self.push_result(signature.returns);
            }
        }
        Ok(())
    }

    fn check_callee(&mut self, opcode: Opcode, method: MethodId, signature: &Signature) {
        let (loader, is_constrained) = (self.loader, self.instruction().prefixes.constrained.is_some());
        let info = loader.method(method);
        let is_abstract_class =
            loader.ty(info.owner).flags.intersects(TypeAttributes::ABSTRACT | TypeAttributes::INTERFACE);
        let (problem, help) = match opcode {
            Opcode::Callvirt if !signature.has_this => ("is static, so `callvirt` cannot call it", "use `call`"),
            Opcode::Ldvirtftn if !signature.has_this => ("is static, so `ldvirtftn` cannot find it", "use `ldftn`"),
            Opcode::Call | Opcode::Jmp if info.is_abstract() && !is_constrained => match signature.has_this {
                true => ("is abstract, so there is no body to call", "use `callvirt`"),
                false => ("is abstract, so there is no body to call", "name the type with `constrained.`"),
            },
            // .NET takes any instance method without a result for a constructor.
            Opcode::Newobj
                if !signature.has_this
                    || !loader.ty(signature.returns).is_void()
                    || self.refuses(Fit::Tolerated) && loader.simple_method_name(method) != ".ctor" =>
            {
                ("is not a constructor", "`newobj` takes a method such as `instance void Type::.ctor()`")
            }
            Opcode::Newobj if is_abstract_class => {
                ("belongs to an abstract class, which has no instances", "create an object of a derived class")
            }
            _ => return,
        };
        self.report(|_| {
            let finding = Finding::new(Code::BadCall, format!("`{}` {problem}", loader.method_name(method))).help(help);
            // .NET does not throw `InvalidProgramException` for these.
            let cause = match opcode {
                Opcode::Call => Some(cilvm_metadata::Error::Malformed("an abstract method is called").into()),
                Opcode::Newobj if is_abstract_class => Some(LoadError::AbstractInstance),
                Opcode::Callvirt => Some(LoadError::MissingMethod {
                    owner: info.owner,
                    name: loader.simple_method_name(method).to_owned(),
                    description: loader.method_name(method),
                    in_library: false,
                    advice: None,
                }),
                _ => None,
            };
            Finding { cause, ..finding }
        });
    }

    fn pop_arguments(&mut self, method: Option<MethodId>, signature: &Signature) {
        let extra = match &self.instruction().operand {
            Resolved::VarargMethod(_, extra) => extra.to_vec(),
            _ => Vec::new(),
        };
        let needed = signature.params.len() + extra.len();
        let has_this = signature.has_this && self.opcode() != Opcode::Newobj;
        // With a value missing, the others meet the wrong parameters; that is not worth a word.
        if (self.depth() as usize) < needed + usize::from(has_this) {
            self.report(Self::underflow);
        }
        for (position, &ty) in (0..needed).rev().zip(signature.params.iter().chain(&extra).rev()) {
            self.pop_into(ty, Role::Parameter(method, position));
        }
    }

    fn pop_this(&mut self, method: MethodId) -> Result<()> {
        let owner = self.loader.method(method).owner;
        let by_address =
            self.instruction().prefixes.constrained.or(self.loader.ty(owner).is_value_type().then_some(owner));
        let wanted = by_address.map_or(Ok(owner), |ty| self.loader.intern_type(TypeKind::ByRef(ty)))?;
        self.pop_into(wanted, Role::This(method));
        Ok(())
    }

    fn push_result(&mut self, returns: TypeId) {
        if self.detail().prefixes.contains(PrefixSet::TAIL) {
            self.tail_call(returns);
        }
        if !self.loader.ty(returns).is_void() {
            self.push(self.kind_of(returns));
        }
    }

    /// Keeps the `tail.` prefix only where the callee's result can stand for this method's.
    fn tail_call(&mut self, returns: TypeId) {
        let next = self.typed.instructions.get(self.at as usize + 1).map(|next| next.opcode);
        let problem = match () {
            _ if self.innermost_region().is_some() => Some("cannot be inside a try block, handler or filter"),
            _ if next != Some(Opcode::Ret) => Some("must be followed by `ret`"),
            _ if self.depth() > 0 => Some("must have nothing on the stack but its arguments"),
            _ => None,
        };
        self.instruction_mut().prefixes.tail = problem.is_none() && self.is_same_storage(returns, self.returns);
        if let Some(problem) = problem {
            self.judge(Fit::Tolerated, |_| Finding::new(Code::BadPrefix, format!("a `tail.` call {problem}")));
        }
    }

    fn is_same_storage(&self, a: TypeId, b: TypeId) -> bool {
        a == b || self.loader.scalar(a).is_some_and(|scalar| self.loader.scalar(b) == Some(scalar))
    }

    pub(super) fn indirect_call(&mut self, signature: &Signature) -> Result<()> {
        let pointer = self.pop_kind("a function pointer", |ty| fit(ty, StackType::NativeInt).max(Fit::Unverifiable));
        self.convert(pointer, conversion(pointer.ty, StackType::NativeInt));
        self.pop_arguments(None, signature);
        if signature.has_this {
            let rule = |ty: StackType| if ty.is_reference() { Fit::Verifiable } else { fit(ty, StackType::NativeInt) };
            let this = self.pop_kind("an object or an address, as `this`", rule);
            self.convert(this, conversion(this.ty, StackType::NativeInt));
        }
        self.push_result(signature.returns);
        Ok(())
    }

    fn jump(&mut self, method: MethodId, signature: &Signature) -> Result<()> {
        self.require_outside_regions();
        self.require_empty("at `jmp`", "`jmp` passes the method's own arguments on; push nothing");
        let (own, theirs) = (&self.typed.arguments, self.loader.argument_types(method)?);
        let agrees = own.len() == theirs.len()
            && signature.is_vararg == self.loader.signature(self.typed.method)?.is_vararg
            && self.is_same_storage(signature.returns, self.returns)
            && own.iter().zip(theirs).all(|(&own, theirs)| self.is_same_storage(own, theirs));
        if !agrees {
            self.report(|this| {
                let name = this.loader.il_method_name(method);
                Finding::new(Code::BadCall, format!("`jmp` needs a method with this one's signature, not `{name}`"))
            });
        }
        Ok(())
    }
}
