//! Calls of every kind, and object creation.

use crate::CallSizes;
use crate::builder::Builder;
use crate::fields::WORD;
use crate::linkage::kinds::{Kinds, call_site_kinds, kind_of, signature_kinds};
use crate::method::MethodLowering;
use crate::{FunctionKey, Lowered};
use cilvm_ir::lowered::{Access, CallSite, Op, Var};
use cilvm_ir::ops::BinaryOp;
use cilvm_ir::{
    ExceptionKind, HEADER, Kind, NewException, NumType, SLOT, Service, Target, invalid_program, object_size,
};
use cilvm_loader::{ArrayMethod, MethodId, MethodKind, ModuleId, Scalar, Signature, Storage, TypeId};
use cilvm_metadata::{MethodAttributes, MethodImplAttributes, Opcode, Primitive, Table, Token};
use cilvm_verify::{Resolved, StackType, TypedInstruction};

/// How a method is called, beyond which it is.
#[derive(Clone, Copy, Default)]
pub(super) struct Manner {
    /// As `callvirt`: dispatches if the method is virtual, and checks for null either way.
    pub is_virtual: bool,
    /// The static type of the receiver.
    pub receiver: Option<TypeId>,
    /// A class whose virtual methods are known to be the receiver's.
    pub known_class: Option<TypeId>,
    pub is_tail: bool,
    pub is_readonly: bool,
}

impl Builder<'_> {
    /// Calls a method whose arguments are on the stack.
    pub fn call_method(&mut self, mut method: MethodId, manner: Manner) -> Lowered {
        let loader = self.loader;
        let linkage = self.linkage;
        if !manner.is_virtual {
            method = loader.direct_target(method)?;
        }
        let (params, returns) = signature_kinds(loader, method)?;
        let mut key = FunctionKey::Method(method);
        let mut target = None;
        let declared = loader.method(method);
        if loader.is_named(method, "Invoke") && loader.is_delegate(declared.owner) {
            target = Some(Target::Delegate(linkage.delegate_selector(method)));
        } else if manner.is_virtual && declared.is_virtual() {
            let is_final =
                declared.flags.contains(MethodAttributes::FINAL) && !loader.ty(declared.owner).is_interface();
            let sealed = manner.receiver.into_iter().chain([declared.owner]).filter(|&class| self.is_exact(class));
            let mut classes = manner.known_class.into_iter().chain(sealed);
            let class = classes.find(|&class| self.optimises && loader.is_assignable(class, declared.owner));
            match class.and_then(|class| linkage.virtual_target(class, method).ok()) {
                _ if is_final || loader.ty(declared.owner).is_value_type() => {}
                Some(exact) => (key, method) = (exact, exact.method().unwrap_or(method)),
                None => target = Some(Target::Virtual(linkage.virtual_selector(method))),
            }
        }
        let checks_this = manner.is_virtual && target.is_none();
        if target.is_none() && key == FunctionKey::Method(method) {
            if self.optimises && self.array_bound(method, manner.receiver) {
                return Ok(());
            }
            if !loader.method(method).has_body {
                target = self.call_without_body(method, &params, manner)?;
                if target.is_none() {
                    return Ok(());
                }
            } else if self.optimises && self.call_known_method(method, manner) {
                return Ok(());
            }
        }
        let target = target.unwrap_or_else(|| Target::Function(linkage.function_id(key)));
        let is_tail = manner.is_tail && returns == self.body.returns && !matches!(target, Target::Native(..));
        let only_reads_this = self.only_reads_this(method);
        let call = CallSite { checks_this, is_tail, only_reads_this, ..CallSite::new(target, params, returns) };
        self.emit(Op::Call(Box::new(call)));
        if is_tail {
            self.emit(Op::Return);
        }
        Ok(())
    }

    /// A span's methods neither change it nor keep its address. No attribute promises that of other structs.
    fn only_reads_this(&self, method: MethodId) -> bool {
        let loader = self.loader;
        let info = loader.method(method);
        !info.is_static()
            && loader.ty(info.owner).is_value_type()
            && ["Span`1", "ReadOnlySpan`1"].iter().any(|name| loader.is_system_type(info.owner, name))
            && !loader.is_named(method, ".ctor")
    }

    /// Gives what to call, or `None` if it has emitted the method's work in place.
    fn call_without_body(&mut self, method: MethodId, params: &[Kind], manner: Manner) -> Lowered<Option<Target>> {
        let loader = self.loader;
        let info = self.loader.method(method);
        let name = self.loader.simple_method_name(method);
        let definition = match info.kind {
            MethodKind::Array(ArrayMethod::Constructor(_)) => {
                return Err(invalid_program("the constructor of an array can only make a new one"));
            }
            MethodKind::Array(which) => {
                return self.array_method(info.owner, which, params, manner.is_readonly).map(|()| None);
            }
            MethodKind::Hardware(..) => return Err(ExceptionKind::PlatformNotSupported.into()),
            MethodKind::Defined(definition) => definition,
        };
        if name == ".ctor" && params == [Kind::I64; 3] && loader.is_delegate(info.owner) {
            let operands = self.set_all_aside(params);
            let target = Op::Store(Storage::Scalar(Scalar::Ref), Access::Field(HEADER));
            let function = Op::Store(WORD, Access::Field(HEADER + SLOT));
            for (field, store) in [(operands[1], target), (operands[2], function)] {
                self.replace(0, [Op::LoadVar(operands[0]), Op::LoadVar(field), store]);
            }
            return Ok(None);
        }
        if let Ok(index) = self
            .linkage
            .imports()
            .binary_search_by_key(&(definition.module, definition.row), |import| (import.module, import.row))
        {
            return Ok(Some(Target::Native(Service::Import.into(), index as u32)));
        }
        if definition.module == ModuleId::LIBRARY && info.impl_flags.contains(MethodImplAttributes::INTERNAL_CALL) {
            if let Some(checked) = name.strip_suffix("_Unchecked") {
                let checked =
                    loader.instantiate_method(loader.require_method(info.owner, checked)?, &info.arguments)?;
                return self.call_method(checked, manner).map(|()| None);
            }
            if self.intrinsic(method, params)? {
                return Ok(None);
            }
            if let Some(native) = self.linkage.find_native(method) {
                return Ok(Some(Target::Native(native, 0)));
            }
        }
        if self.unsafe_accessor(method, params)? {
            return Ok(None);
        }
        let import = loader.image(definition.module).impl_map(Token::new(Table::MethodDef, definition.row));
        if let Ok(Some(import)) = import {
            let stand_in = self.stand_in_for_shim(method, import.import_name).ok_or_else(|| {
                let message = refusal_of_native(import.import_name);
                // A package that is loaded late expects to hear that its library is absent, and often copes with that.
                let is_framework = loader.module(definition.module).is_framework;
                let kind = if is_framework { ExceptionKind::PlatformNotSupported } else { ExceptionKind::DllNotFound };
                NewException::new(kind, message)
            })?;
            return self.call_method(stand_in, manner).map(|()| None);
        }
        let description = loader.il_method_name(method);
        Err(match () {
            _ if info.is_abstract() => {
                NewException::new(ExceptionKind::BadImageFormat, format!("Bad IL format: '{description}' is abstract."))
            }
            _ if loader.is_delegate(info.owner) => ExceptionKind::PlatformNotSupported.into(),
            _ => NewException::new(ExceptionKind::MissingMethod, format!("Method has no body: '{description}'.")),
        })
    }

    /// The library's method for a P/Invoke of the framework's into its own native shims, if it has one that fits.
    fn stand_in_for_shim(&self, method: MethodId, entry_point: &str) -> Option<MethodId> {
        let shims = self.loader.library_type("System.Runtime", "NativeShims").ok()?;
        let stand_in = self.loader.require_method(shims, entry_point).ok()?;
        let fits = signature_kinds(self.loader, stand_in).ok()? == signature_kinds(self.loader, method).ok()?;
        fits.then_some(stand_in)
    }

    /// `newobj`: replaces the constructor's arguments with the new object or value.
    pub fn construct(&mut self, constructor: MethodId) -> Lowered {
        let loader = self.loader;
        let info = self.loader.method(constructor);
        let ty = info.owner;
        let (params, _) = signature_kinds(self.loader, constructor)?;
        let depth = params.len() as u32 - 1;
        if let MethodKind::Array(which @ ArrayMethod::Constructor(_)) = info.kind {
            return self.array_method(ty, which, &params, false);
        }
        if loader.ty(ty).primitive == Some(Primitive::String) {
            let wanted = &loader.signature(constructor)?.params;
            let twin = loader
                .methods_named(ty, "Ctor")
                .find(|&twin| loader.signature(twin).is_ok_and(|found| found.params == *wanted));
            return self.call_method(twin.ok_or(ExceptionKind::MissingMethod)?, Manner::default());
        }
        if loader.ty(ty).is_value_type() {
            let value = self.variable(loader.storage(ty)?);
            self.replace(0, [Op::ZeroVar(value), Op::VarAddress(value), Op::Bury { depth, copies: 1 }]);
            self.call_method(constructor, Manner::default())?;
            self.emit(Op::LoadVar(value));
            return Ok(());
        }
        match self.linkage.finalizer(ty).is_some() {
            true => self.service(Service::NewFinalizable, ty.number(), &[], Some(Kind::I64)),
            false => self.emit(Op::New { ty, size: object_size(loader, ty)? }),
        }
        self.emit(Op::Bury { depth, copies: 2 });
        self.call_method(constructor, Manner::default())
    }

    /// Replaces a vararg call's extra arguments with the address of their list: a count, then a type and an address each.
    fn pack_extra_arguments(&mut self, extras: &[TypeId]) -> Lowered {
        let kinds = extras.iter().map(|&ty| kind_of(self.loader, ty)).collect::<Lowered<Kinds>>()?;
        let values = self.set_all_aside(&kinds);
        let size = SLOT * (1 + 2 * extras.len() as u32);
        let list = self.frame_variable(Kind::Struct { ty: self.loader.primitive(Primitive::Void)?, size });
        let entries = extras
            .iter()
            .zip(values)
            .flat_map(|(ty, value)| [Op::Const(NumType::I64, ty.number().into()), Op::VarAddress(value)]);
        for (offset, word) in
            (0..).step_by(SLOT as usize).zip([Op::Const(NumType::I64, extras.len() as u64)].into_iter().chain(entries))
        {
            self.emit(Op::VarAddress(list));
            let access = self.field_access(offset, &[])?;
            self.replace(0, [word, Op::Store(WORD, access)]);
        }
        self.emit(Op::VarAddress(list));
        Ok(())
    }
}

impl MethodLowering<'_> {
    pub fn call_instruction(&mut self, instruction: &TypedInstruction) -> Lowered {
        let loader = self.loader;
        let opcode = instruction.opcode;
        let prefixes = instruction.prefixes;
        let is_tail = prefixes.tail
            && self.monitor.is_none()
            && !self.steps
            && self.typed.instructions.get(self.index + 1).is_some_and(|next| next.opcode == Opcode::Ret);
        let (mut method, extras): (_, &[TypeId]) = match &instruction.operand {
            Resolved::Method(method) => (*method, &[]),
            Resolved::VarargMethod(method, extras) => (*method, extras),
            Resolved::Signature(signature, fixed) => return self.call_pointer(signature, *fixed as usize, is_tail),
            _ => return Err(invalid_program("a call has no method")),
        };
        if let Some(class) = prefixes.constrained.filter(|_| opcode != Opcode::Callvirt) {
            method = loader.resolve_virtual(class, method)?;
        }
        let signature = loader.signature(method)?;
        match opcode {
            Opcode::Ldftn => {
                self.check_delegate_target(method, signature)?;
                self.long(FunctionKey::Method(loader.direct_target(method)?).pointer());
            }
            Opcode::Ldvirtftn => self.service(Service::VirtualPointer, method.number(), &[Kind::I64], Some(Kind::I64)),
            Opcode::Jmp => {
                if let Some(held) = self.monitor {
                    self.exit_monitor(held)?;
                }
                (0..self.body.arguments as Var).for_each(|argument| self.emit(Op::LoadVar(argument)));
                self.call_method(method, Manner { is_tail: true, ..Manner::default() })?;
                self.emit(Op::Return);
            }
            _ => {
                if signature.is_vararg {
                    self.pack_extra_arguments(extras)?;
                }
                let (params, _) = call_site_kinds(self.loader, signature)?;
                self.narrow_arguments(signature, &params, extras.len());
                if opcode == Opcode::Newobj {
                    return self.construct(method);
                }
                if self.call_on_enum(method, prefixes.constrained.filter(|_| opcode == Opcode::Callvirt))? {
                    return Ok(());
                }
                let receiver_depth = signature.params.len() + extras.len();
                let mut manner = Manner {
                    is_virtual: opcode == Opcode::Callvirt,
                    receiver: None,
                    known_class: self.operand_known_class(receiver_depth),
                    // The extra arguments of a vararg call stay in this frame.
                    is_tail: is_tail && !signature.is_vararg,
                    is_readonly: prefixes.readonly,
                };
                match (prefixes.constrained, self.operand_type(receiver_depth)) {
                    (Some(class), _) if manner.is_virtual => {
                        method = self.constrain(class, method, &params[1..], &mut manner)?
                    }
                    (_, StackType::Object(class)) => manner.receiver = Some(class),
                    _ => {}
                }
                self.call_method(method, manner)?;
                self.note_pushed(loader.scalar(signature.returns).map_or(WORD, Storage::Scalar));
                self.pushed_class = self.default_comparer(method);
            }
        }
        Ok(())
    }

    /// The class behind `Comparer<T>.Default` or `EqualityComparer<T>.Default`, if `method` is the getter of one.
    fn default_comparer(&self, method: MethodId) -> Option<TypeId> {
        if !self.loader.is_named(method, "get_Default") {
            return None;
        }
        let class = match self.library_names(method)?.0 {
            "Comparer`1" => "GenericComparer`1",
            "EqualityComparer`1" => "GenericEqualityComparer`1",
            _ => return None,
        };
        let arguments = self.loader.ty(self.loader.method(method).owner).arguments();
        self.loader.library_generic("System.Collections.Generic", class, arguments).ok()
    }

    /// At the `ldftn` of an instance method: a delegate that is about to be closed over null is refused.
    fn check_delegate_target(&mut self, method: MethodId, signature: &Signature) -> Lowered {
        let loader = self.loader;
        let next = self.typed.instructions.get(self.index + 1);
        let Some((Opcode::Newobj, &Resolved::Method(constructor))) = next.map(|next| (next.opcode, &next.operand))
        else {
            return Ok(());
        };
        let class = loader.method(constructor).owner;
        // A compiler gives a lambda a name that no source can spell, and never a null target.
        if !signature.has_this || loader.simple_method_name(method).starts_with('<') || !loader.is_delegate(class) {
            return Ok(());
        }
        let is_closed =
            loader.signature(loader.require_method(class, "Invoke")?)?.params.len() == signature.params.len();
        if is_closed && self.operand_type(0).is_reference() {
            let has_target = self.label();
            self.replace(0, [Op::Dup, Op::BranchZero(BinaryOp::Ne, NumType::I64, has_target)]);
            self.fail(NewException::new(
                ExceptionKind::Argument,
                "Delegate to an instance method cannot have null 'this'.",
            ));
            self.bind(has_target);
        }
        Ok(())
    }

    /// Arguments of narrow types travel widened to 32 bits. `skipped` operands lay above them in the IL.
    fn narrow_arguments(&mut self, signature: &Signature, kinds: &[Kind], skipped: usize) {
        let count = signature.params.len();
        let first = usize::from(signature.has_this);
        let narrowing = |position: usize| {
            let storage = self.loader.scalar(signature.params[position]).map_or(WORD, Storage::Scalar);
            Some((position, self.narrowing(count - 1 - position + skipped, storage)?))
        };
        let narrowings: Vec<_> = (0..count).filter_map(narrowing).collect();
        let Some(&(lowest, op)) = narrowings.first() else { return };
        let above = self.set_all_aside(&kinds[first + lowest + 1..]);
        let mut later = narrowings[1..].iter().peekable();
        self.unary(&[op]);
        for (position, var) in (lowest + 1..).zip(above) {
            self.emit(Op::LoadVar(var));
            self.unary(later.next_if(|next| next.0 == position).map(|next| next.1).as_slice());
        }
    }

    /// `constrained.`: makes the pointer beneath the arguments into what the method that is really called takes.
    fn constrain(&mut self, class: TypeId, method: MethodId, above: &[Kind], manner: &mut Manner) -> Lowered<MethodId> {
        let loader = self.loader;
        manner.receiver = Some(class);
        if loader.ty(class).is_value_type() {
            let own = loader.resolve_virtual(class, method)?;
            if loader.method(own).owner == class {
                manner.is_virtual = false;
                return Ok(own);
            }
            manner.receiver = Some(loader.nullable_argument(class).unwrap_or(class));
        }
        self.beneath(above, |builder| {
            builder.emit(Op::Load(loader.storage(class)?, Access::Field(0)));
            builder.box_value(class)
        })?;
        Ok(method)
    }

    /// The parameters after the first `fixed` are the extra ones of a vararg call.
    fn call_pointer(&mut self, site: &Signature, fixed: usize, is_tail: bool) -> Lowered {
        let (fixed, extras) = site.params.split_at(fixed);
        let signature = &Signature { params: fixed.into(), ..*site };
        let (mut params, returns) = call_site_kinds(self.loader, signature)?;
        if signature.is_vararg {
            self.beneath(&[Kind::I64], |builder| builder.pack_extra_arguments(extras))?;
        } else if !extras.is_empty() {
            return Err(invalid_program("a call that is not vararg has extra arguments"));
        }
        let target = Target::Pointer(self.linkage.pointer_selector(CallSizes::new(&params, returns)));
        params.push(Kind::I64);
        self.narrow_arguments(signature, &params, extras.len() + 1);
        let is_tail = is_tail && !signature.is_vararg && returns == self.body.returns;
        self.emit(Op::Call(Box::new(CallSite { is_tail, ..CallSite::new(target, params, returns) })));
        Ok(())
    }
}

/// Says what a program cannot have, where the name of a native function would not tell its user.
fn refusal_of_native(name: &str) -> String {
    let need = match name {
        _ if name.starts_with("CryptoNative_") => " RSA, DSA, elliptic curves, certificates and AES-CCM need OpenSSL.",
        _ if name.contains("MountPoint") => " A guest sees its granted folders, and no drives.",
        _ => "",
    };
    format!("The native function '{name}' is not available in the sandbox.{need}")
}
