//! Loads what a method declares and what its tokens name.

use crate::declarations::{wrong_keyword, wrong_keyword_in_method};
use crate::interpreter::Interpreter;
use crate::*;
use cilvm_loader::{FieldId, Member, MethodId, ModuleId, Result, TypeId};
use cilvm_metadata::*;

impl Interpreter<'_> {
    /// Returns whether the arguments and locals have usable types.
    pub fn declare_variables(&mut self) -> bool {
        let loader = self.loader;
        let known = self.body.locals.and_then(|token| self.recall(|memo| &memo.locals, token));
        let unknown = self.body.locals.filter(|_| known.is_none());
        self.typed.locals = known.unwrap_or_default();
        let declared = unknown.map_or(Ok(Vec::new()), |token| {
            TypeSig::parse_locals(loader.image(self.scope.module).get::<StandAloneSigRow>(token)?.signature)
        });
        let loaded = declared.map_err(LoadError::from).and_then(|locals| {
            self.typed.arguments.iter().try_for_each(|&ty| self.validate_variable(ty))?;
            Ok((locals, loader.primitive(Primitive::Object)?))
        });
        let (locals, placeholder) = match loaded {
            Ok(loaded) => loaded,
            Err(error) => {
                self.findings.push(self.load_finding(error));
                return false;
            }
        };
        for (index, signature) in (0..=u16::MAX).zip(&locals) {
            let ty = loader.resolve_sig(&self.scope, signature).and_then(|ty| self.validate_variable(ty).map(|()| ty));
            let ty = ty.unwrap_or_else(|error| {
                if !(self.is_running && error.is_library_gap()) {
                    self.findings.push(self.load_finding(error.clone()).at(Place::Local(index)));
                }
                self.missing_locals.push((index, error));
                placeholder
            });
            let misspelt = wrong_keyword(loader, self.scope.module, signature, self.mode);
            self.findings.extend(misspelt.map(|finding| finding.at(Place::Local(index))));
            let is_pinned = matches!(signature, cilvm_metadata::TypeSig::Pinned(_));
            self.typed.locals.push(Local { ty, needs_zeroing: false, is_pinned });
        }
        if let Some(token) = unknown.filter(|_| self.findings.is_empty()) {
            self.remember(|memo| &memo.locals, token, &self.typed.locals);
        }
        true
    }

    fn validate_variable(&self, ty: TypeId) -> Result<()> {
        let info = self.loader.ty(ty);
        match info.is_void() {
            true => Err(self.unusable(ty, "a variable cannot have this type")),
            // A class need not be loaded to hold a reference to it.
            false if info.is_value_type() || info.is_parameter() => self.validate(ty),
            false => Ok(()),
        }
    }

    fn unusable(&self, ty: TypeId, reason: &str) -> LoadError {
        LoadError::BadType { ty, name: self.loader.type_name(ty), reason: reason.to_owned() }
    }

    fn validate(&self, ty: TypeId) -> Result<()> {
        self.require_arguments(ty)?;
        self.loader.validate_type(ty)
    }

    /// Refuses a type parameter that nothing in this method gives a meaning.
    fn require_arguments(&self, ty: TypeId) -> Result<()> {
        let (types, methods) = match self.is_running {
            true => (0, 0),
            false => (self.scope.type_arguments.len(), self.scope.method_arguments.len()),
        };
        match self.loader.has_parameters_beyond(ty, types, methods) {
            true => Err(self.unusable(ty, "it needs a type argument that is not given here")),
            false => Ok(()),
        }
    }

    pub fn load_type(&self, token: Token) -> Result<TypeId> {
        let load = || self.loader.resolve_type(&self.scope, token).and_then(|ty| self.validate(ty).map(|()| ty));
        self.load_once(|memo| &memo.types, token, load)
    }

    fn load_method(&self, token: Token) -> Result<Resolved> {
        let (loader, method) = (self.loader, self.load_once(|memo| &memo.methods, token, || self.find_method(token))?);
        Ok(match loader.signature(method)?.is_vararg && self.opcode().flow() == Flow::Call {
            true => Resolved::VarargMethod(method, loader.resolve_extra_arguments(&self.scope, token)?.into()),
            false => Resolved::Method(method),
        })
    }

    fn find_method(&self, token: Token) -> Result<MethodId> {
        let loader = self.loader;
        let method = loader.resolve_method(&self.scope, token).map_err(|error| match error {
            // .NET loads a class before it looks for a member.
            LoadError::MissingMethod { owner, .. } if self.is_running => {
                loader.validate_type(owner).err().unwrap_or(error)
            }
            _ => error,
        })?;
        let info = loader.method(method);
        if !info.arguments.is_empty() && token.table != Table::MethodSpec {
            let reason = format!(
                "its method '{}' is generic, and is given no type arguments",
                loader.simple_method_name(method)
            );
            return Err(self.unusable(info.owner, &reason));
        }
        info.arguments.iter().chain([&info.owner]).try_for_each(|&ty| self.require_arguments(ty))?;
        loader.validate_method(method).map(|()| method)
    }

    fn load_field(&self, token: Token) -> Result<FieldId> {
        let field = self.loader.resolve_field(&self.scope, token)?;
        self.validate(self.loader.field(field).owner)?;
        self.loader.field_type(field).map(|_| field)
    }

    /// Resolves the tokens of the current instruction, the first time that it is visited.
    #[inline]
    pub fn resolve_operand(&mut self) -> Result<()> {
        self.detail().token.map_or(Ok(()), |token| self.resolve_token(token))
    }

    fn resolve_token(&mut self, token: Token) -> Result<()> {
        let (loader, detail) = (self.loader, *self.detail());
        let operand = match self.opcode().operand_kind() {
            OperandKind::Method => self.load_method(token)?,
            OperandKind::Field => Resolved::Field(self.load_field(token)?),
            OperandKind::Type => Resolved::Type(self.load_type(token)?),
            OperandKind::Signature => {
                let mut signature = loader.resolve_call_site(&self.scope, token)?;
                let fixed = signature.params.len() as u32;
                signature.params.extend(loader.resolve_extra_arguments(&self.scope, token)?);
                signature.params.iter().chain([&signature.returns]).try_for_each(|&ty| self.require_arguments(ty))?;
                Resolved::Signature(signature.into(), fixed)
            }
            // `ldtoken` alone may name a generic definition.
            _ => match loader.resolve_member(&self.scope, token)? {
                Member::Type(ty) => loader.validate_type(ty).map(|()| Resolved::Type(ty))?,
                Member::Method(method) => loader.validate_method(method).map(|()| Resolved::Method(method))?,
                Member::Field(field) => Resolved::Field(field),
            },
        };
        self.instruction_mut().prefixes.constrained = detail.constrained.map(|ty| self.load_type(ty)).transpose()?;
        self.instruction_mut().operand = operand;
        // Resolving reads the whole signature, however long it is.
        self.spend(
            self.callee().and_then(|method| loader.signature(method).ok()).map_or(0, |found| found.params.len()),
        );
        self.details[self.at as usize].token = None;
        if self.is_running {
            self.require_access()?;
        } else if self.mode >= Mode::Text {
            self.check_access();
        }
        if self.mode >= Mode::Text
            && token.table != Table::MethodDef
            && self.recall(|memo| &memo.well_spelt, token).is_none()
            && let Some(signature) = written_signature(loader, self.scope.module, self.body.code, detail.offset)
        {
            match wrong_keyword_in_method(loader, self.scope.module, &signature, self.mode) {
                Some(finding) => self.record(finding.at(Place::Operand(detail.offset))),
                None => self.remember(|memo| &memo.well_spelt, token, &()),
            }
        }
        Ok(())
    }

    /// Names are checked even where no path leads.
    pub fn resolve_unreached(&mut self) {
        for index in 0..self.details.len() as u32 {
            self.at = index;
            if self.instruction().stack.is_none()
                && self.steps_left > 0
                && let Err(error) = self.resolve_operand()
            {
                let finding = self.load_finding(error).at(Place::Operand(self.detail().offset));
                self.record(if self.mode == Mode::Lenient { finding.warning() } else { finding });
            }
        }
    }

    pub fn load_finding(&self, error: LoadError) -> Finding {
        Finding::of_load_error_in(self.mode, error)
    }

    pub fn report_load_error(&mut self, error: LoadError) {
        // A local's missing type is reported where it is declared.
        if self.is_running || !matches!(self.instruction().operand, Resolved::Variable(_)) {
            self.record(self.load_finding(error).at(Place::Operand(self.detail().offset)));
        }
        self.is_faulty = true;
    }

    /// Gives an instruction whose operand is missing its effect on the depth. Returns whether that is known.
    pub fn skip_unresolved(&mut self) -> bool {
        let Some((pops, pushes)) = self.arity() else { return false };
        (0..pops).for_each(|_| _ = self.pop());
        (0..pushes).for_each(|_| self.push(StackType::Null));
        true
    }

    /// How many values the current instruction pops and pushes, found without loading anything.
    pub fn arity(&self) -> Option<(usize, usize)> {
        let opcode = self.opcode();
        if opcode.flow() != Flow::Call {
            let count = |list: &str| list.split(',').filter(|item| !item.trim().is_empty()).count();
            return opcode.stack_transition().split_once("->").map(|(pops, pushes)| (count(pops), count(pushes)));
        }
        let signature = written_signature(self.loader, self.scope.module, self.body.code, self.detail().offset)?;
        let hidden = usize::from(signature.has_this && !signature.explicit_this) + usize::from(opcode == Opcode::Calli);
        let returns = *signature.return_type.unmodified() != TypeSig::Primitive(Primitive::Void);
        Some(match opcode {
            Opcode::Newobj => (signature.params.len(), 1),
            _ => (signature.params.len() + hidden, returns.into()),
        })
    }
}

/// The signature in the operand of the instruction at an offset, even if it names no method that exists.
pub fn written_signature(loader: &Loader, module: ModuleId, code: &[u8], offset: u32) -> Option<MethodSig> {
    let Operand::Token(mut token) = Instructions::at(code, offset).next()?.ok()?.operand else { return None };
    let image = loader.image(module);
    if token.table == Table::MethodSpec {
        token = image.get::<MethodSpecRow>(token).ok()?.method;
    }
    let blob = match token.table {
        Table::MethodDef => image.get::<MethodDefRow>(token).ok()?.signature,
        Table::MemberRef => image.get::<MemberRefRow>(token).ok()?.signature,
        _ => image.get::<StandAloneSigRow>(token).ok()?.signature,
    };
    MethodSig::parse(blob).ok()
}
