//! Writes a method's rows: everything about it but its code.

use super::flags::arguments_of;
use super::members::stored_name;
use super::{Emitter, misplaced};
use crate::syntax::ast::*;
use crate::{Code, Span, words};
use cilvm_metadata::*;
use rustc_hash::FxHashMap;

/// The runtime writes the code of a method that has `[UnsafeAccessor]`.
fn is_accessor_attribute(item: &Item) -> bool {
    matches!(item.value, ItemKind::Custom(Custom { constructor: MethodRef::Named { owner: Owner::Type(class), .. }, .. })
        if matches!(class.value, TypeKind::Class(ClassName::Named(_, [name]))
            if name.value == "System.Runtime.CompilerServices.UnsafeAccessorAttribute"))
}

impl<'a> Emitter<'a, '_> {
    pub(super) fn method(&mut self, method: &'a Method<'a>, class_flags: TypeAttributes) {
        let token = Token::new(Table::MethodDef, self.builder.next_row(Table::MethodDef));
        let (mut flags, signature) = self.members.methods[token.row as usize - 1];
        let impl_flags = self.flags(method.implementation, [words::IMPLEMENTATION], &[])[0];
        let impl_flags = MethodImplAttributes::from_bits_retain(impl_flags as u16);
        let name = stored_name(method.name.value);
        // The runtime insists on these flags for constructors, and refuses the second on any other method.
        if matches!(name, ".ctor" | ".cctor") || name.starts_with("_VtblGap") {
            flags |= MethodAttributes::SPECIAL_NAME | MethodAttributes::RT_SPECIAL_NAME;
        } else {
            flags -= MethodAttributes::RT_SPECIAL_NAME;
        }
        if let Some((atoms, span)) = arguments_of(method.attributes, "pinvokeimpl") {
            flags |= MethodAttributes::PINVOKE_IMPL;
            self.native_import(token, name, atoms, span);
        }
        if flags.contains(MethodAttributes::ABSTRACT) && !class_flags.contains(TypeAttributes::ABSTRACT) {
            let error = Code::BadDeclaration.at(method.name.span, "an abstract method needs an abstract class");
            self.reporter.tolerable(error.help("add `abstract` to the class, or give the method a body"));
        }

        self.method_params = method.type_params;
        use MethodImplAttributes as Impl;
        let needs_code = !flags.intersects(MethodAttributes::ABSTRACT | MethodAttributes::PINVOKE_IMPL)
            && !impl_flags.intersects(Impl::CODE_TYPE_MASK | Impl::INTERNAL_CALL | Impl::FORWARD_REF)
            && !class_flags.contains(TypeAttributes::IMPORT)
            && !method.body.items.iter().any(is_accessor_attribute);
        let has_hidden_this = signature[0] & (convention::HAS_THIS | convention::EXPLICIT_THIS) == convention::HAS_THIS;
        let (rva, declarations) = self.body(token.row, method, has_hidden_this, needs_code);
        if rva != 0 && flags.contains(MethodAttributes::ABSTRACT) {
            let error = Code::BadDeclaration.at(method.name.span, "an abstract method cannot have instructions");
            self.reporter.tolerable(error.help("remove `abstract`, or the instructions"));
        }
        flags.set(
            MethodAttributes::HAS_SECURITY,
            declarations.iter().any(|item| matches!(item.value, ItemKind::Security(_))),
        );
        let first_param = self.builder.next_row(Table::Param);
        self.builder.add(MethodDefRow { rva, impl_flags, flags, name, signature, first_param });
        self.method_declarations(token, method, &declarations);
        self.method_params = &[];
    }

    fn method_declarations(&mut self, token: Token, method: &'a Method<'a>, declarations: &[&'a Item<'a>]) {
        let params = self.params(method, declarations);
        let targets = self.generic_params(token, method.type_params);
        let mut owner = token;
        for item in declarations {
            match item.value {
                ItemKind::Custom(custom) => self.custom_attribute(owner, custom, item.span),
                ItemKind::Target(Target::Param(number, _)) => {
                    owner = params.get(number).copied().unwrap_or(Token::NULL)
                }
                ItemKind::Target(target) => owner = self.select(target, &targets, item.span),
                ItemKind::Security(security) => self.security(token, security),
                ItemKind::Data(data) => self.data.declarations.push((item.span, data)),
                ItemKind::Override(&Override { declaration, body: None }) => {
                    self.add_override(declaration, token, self.members.methods[token.row as usize - 1].1, item.span);
                }
                ItemKind::Directive(Directive { name: ".entrypoint", .. }) => self.set_entry_point(token, item.span),
                ItemKind::Directive(Directive { name: ".export" | ".vtentry", .. }) => self.native_only(item),
                _ => misplaced(item, "in a method", self.reporter),
            }
        }
    }

    /// Returns the tokens of the parameters that a `.param` selects, by number.
    fn params(&mut self, method: &Method<'a>, declarations: &[&'a Item<'a>]) -> FxHashMap<i64, Token> {
        let (mut defaults, mut tokens) = (FxHashMap::<i64, Option<_>>::default(), FxHashMap::default());
        for item in declarations {
            if let ItemKind::Target(&Target::Param(number, default)) = item.value {
                let number = self.in_range(number, 0..=method.params.len() as i64, "the parameter's number", item.span);
                let known = defaults.entry(number).or_default();
                *known = default.or(*known);
            }
        }
        for (number, param) in (0..).zip([&method.result].into_iter().chain(method.params)) {
            let selected = defaults.get(&number);
            if param.name.is_none() && param.flags.is_empty() && param.marshal.is_none() && selected.is_none() {
                continue;
            }
            let token = Token::new(Table::Param, self.builder.next_row(Table::Param));
            let mut flags = self.param_flags(param.flags);
            if let Some(marshal) = param.marshal {
                flags |= ParamAttributes::HAS_FIELD_MARSHAL;
                self.marshal(token, marshal.value, marshal.span);
            }
            if let Some(&Some(default)) = selected {
                flags |= ParamAttributes::HAS_DEFAULT;
                self.constant(token, default);
            }
            let sequence = self.in_range(number, 0..=0xFFFF, "a parameter's number", param.ty.span) as u16;
            self.builder.add(ParamRow { flags, sequence, name: param.name.map_or("", |name| name.value) });
            tokens.extend(selected.map(|_| (number, token)));
        }
        tokens
    }

    fn param_flags(&self, written: &[At<Place>]) -> ParamAttributes {
        let mut flags = 0;
        for place in written {
            match place.value {
                Place::Numbered(number) => flags = (number as u32).wrapping_add(1),
                Place::Named(word) if words::apply(words::PARAM, word, &mut flags) => {}
                Place::Named(word) => self.unknown_attribute(word, &[words::PARAM], place.span),
            }
        }
        ParamAttributes::from_bits_retain(flags as u16)
    }

    fn set_entry_point(&mut self, method: Token, span: Span) {
        if let Some(first) = self.entry_point {
            let error = Code::DuplicateEntryPoint.at(span, "a program has only one entry point");
            return self.reporter.error(error.also(first, "the first is here").help("remove one `.entrypoint`"));
        }
        if !self.members.methods[method.row as usize - 1].0.contains(MethodAttributes::STATIC) {
            self.reporter.error(
                Code::BadDeclaration.at(span, "the entry point must be static").help("add `static` to the method"),
            );
        }
        (self.entry_point, self.kind.entry_point) = (Some(span), Some(method));
    }

    fn native_import(&mut self, member: Token, name: &str, atoms: &[Atom], span: Span) {
        let (library, import_name, rest) = match *atoms {
            [Atom::Text(library), Atom::Word("as"), Atom::Text(alias), ref rest @ ..] => (library, alias, rest),
            [Atom::Text(library), ref rest @ ..] => (library, name, rest),
            _ => return,
        };
        let mut flags = PInvokeAttributes::from_bits_retain(self.word_flags(rest, words::PINVOKE, span) as u16);
        if !flags.intersects(PInvokeAttributes::CALL_CONV_MASK) {
            flags |= PInvokeAttributes::WINAPI;
        }
        let import_scope = self.builder.intern(ModuleRefRow { name: library }).row;
        self.builder.add(ImplMapRow { flags, member, import_name, import_scope });
    }

    pub(super) fn class_override(&mut self, declaration: Overridden<'a>, body: &MethodRef<'a>, span: Span) {
        let signature = match *body {
            MethodRef::Named { signature: Signature { conventions, result, params }, .. } => {
                self.method_signature(self.convention(conventions), 0, result, params)
            }
            MethodRef::Token(_) => Vec::new(),
        };
        let body = self.method_token(body, span, false);
        self.add_override(declaration, body, &signature, span);
    }

    fn add_override(&mut self, declaration: Overridden<'a>, body: Token, body_signature: &[u8], span: Span) {
        let declaration = match declaration {
            Overridden::Method(method) => self.method_token(method, span, false),
            Overridden::Named(owner, name) => {
                let parent = self.type_token(owner);
                self.member_token(parent, name.value, body_signature)
            }
        };
        if declaration.table == Table::MethodSpec || body.table == Table::MethodSpec {
            let error = Code::BadDeclaration.at(span, "an override names generic methods without their arguments");
            self.reporter.error(error.help("give only their number, as in `Name<[1]>(...)`"));
        }
        self.builder.add(MethodImplRow { class: self.class, body, declaration });
    }
}
