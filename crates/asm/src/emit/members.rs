//! The second pass, which numbers fields and methods; and references to them.

use super::outline::GLOBAL_CLASS;
use super::{Emitter, MODULE};
use crate::syntax::ast::*;
use crate::{Code, MethodSource, Span, words};
use cilvm_metadata::{MemberRefRow, MethodAttributes, MethodSpecRow, Put, Table, Token, convention};
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Members<'a> {
    /// By class row, name and signature.
    definitions: FxHashMap<(u32, &'a str, &'a [u8]), Token>,
    /// These three are indexed by row, less one.
    pub bases: Vec<Token>,
    pub field_signatures: Vec<&'a [u8]>,
    pub methods: Vec<(MethodAttributes, &'a [u8])>,
}

/// Drops the suffix that tells apart `privatescope` members of one name and signature, such as `f$PST06000001`.
pub fn stored_name(name: &str) -> &str {
    name.rsplit_once("$PST").filter(|(_, token)| token.len() == 8).map_or(name, |(name, _)| name)
}

impl<'a> Emitter<'a, '_> {
    pub(super) fn declare_members(&mut self) {
        for (row, class) in (1..).zip(&self.outline.classes) {
            self.class = row;
            self.map.types.push(class.span);
            let base = self.base_class(class);
            self.members.bases.push(base);
            for item in &class.items {
                match item.value {
                    ItemKind::Field(field) => self.declare_field(field, item.span.to(field.name.span)),
                    ItemKind::Method(method) => self.declare_method(method, item.span.to(method.name.span)),
                    _ => {}
                }
            }
        }
    }

    fn declare_field(&mut self, field: &Field<'a>, span: Span) {
        let signature = self.field_signature(field.ty);
        let signature = &*self.arena.alloc_slice_copy(&signature);
        self.members.field_signatures.push(signature);
        self.map.fields.push(span);
        self.define(Token::new(Table::Field, self.map.fields.len() as u32), field.name, signature, false);
    }

    fn declare_method(&mut self, method: &Method<'a>, declaration: Span) {
        let lists = [words::METHOD, words::ACCESS, words::CONVENTION];
        let [flags, access, first] = self.flags(method.attributes, lists, &["pinvokeimpl"]);
        let mut flags = MethodAttributes::from_bits_retain((flags | access) as u16);
        let adjusted = |message| self.reporter.warn(Code::Adjusted.at(method.name.span, message));
        if self.class == GLOBAL_CLASS && !flags.contains(MethodAttributes::STATIC) {
            adjusted("a method outside any class is always static; add `static`");
            flags |= MethodAttributes::STATIC;
        } else if flags.contains(MethodAttributes::STATIC) && first as u8 & convention::HAS_THIS != 0 {
            adjusted("the method is both `static` and `instance`, and is taken to be static");
        }
        let first = match flags.contains(MethodAttributes::STATIC) {
            true => first as u8 & !(convention::HAS_THIS | convention::EXPLICIT_THIS),
            false => first as u8 | convention::HAS_THIS,
        };
        self.method_params = method.type_params;
        let signature = self.method_signature(first, method.type_params.len(), method.result.ty, method.params);
        self.method_params = &[];
        let signature = &*self.arena.alloc_slice_copy(&signature);
        self.members.methods.push((flags, signature));
        self.map.methods.push(MethodSource {
            declaration,
            closing_brace: method.body.close,
            ..MethodSource::default()
        });
        let is_private_scope = !flags.intersects(MethodAttributes::ACCESS_MASK);
        self.define(
            Token::new(Table::MethodDef, self.map.methods.len() as u32),
            method.name,
            signature,
            is_private_scope,
        );
    }

    fn define(&mut self, token: Token, name: Name<'a>, signature: &'a [u8], may_repeat: bool) {
        let first = *self.members.definitions.entry((self.class, name.value, signature)).or_insert(token);
        if first != token {
            let error = Code::DuplicateDefinition
                .at(name.span, format!("`{}` is defined twice with the same signature", name.value))
                .also(self.map.declaration(first).unwrap_or_default(), "the first definition");
            if may_repeat { self.reporter.tolerable(error) } else { self.reporter.error(error) }
        }
    }

    pub(super) fn entity_token(&mut self, entity: Entity<'a>, span: Span) -> Token {
        match entity {
            Entity::Type(ty) => self.type_token(ty),
            Entity::Method(method) => self.method_token(method, span, false),
            Entity::Field(&FieldRef::Token(raw)) => self.raw_token(raw, span),
            Entity::Field(&FieldRef::Named { ty, owner, name }) => {
                let (signature, parent) = (self.field_signature(ty), self.parent(owner, span));
                self.member_token(parent, name.value, &signature)
            }
        }
    }

    /// With `needs_this`, a missing `instance` is supplied, unless the method is known to be static.
    pub(super) fn method_token(&mut self, method: &MethodRef<'a>, span: Span, needs_this: bool) -> Token {
        let (owner, name, generics, Signature { conventions, result, params }) = match *method {
            MethodRef::Named { owner, name, generics, signature } => (owner, name.value, generics, signature),
            MethodRef::Token(raw) => return self.raw_token(raw, span),
        };
        let (arity, arguments) = match generics {
            Generics::Arity(arity) => (self.in_range(arity, 0..=0xFFFF, "a generic arity", span) as usize, &[][..]),
            Generics::Arguments(arguments) => (arguments.len(), arguments),
        };
        let (mut parent, first) = (self.parent(owner, span), self.convention(conventions));
        let mut signature = self.method_signature(first, arity, result, params);
        if needs_this && first & convention::HAS_THIS == 0 && self.definition(parent, name, &signature).is_none() {
            self.reporter.warn(Code::Adjusted.at(span, "this must be an instance method; add `instance`"));
            signature[0] |= convention::HAS_THIS;
        }
        // A call with extra arguments refers to the definition that has only the fixed ones.
        if let Some(extra) = params.iter().position(|param| matches!(param.ty.value, TypeKind::Sentinel(_))) {
            let fixed = self.method_signature(signature[0], arity, result, &params[..extra]);
            if fixed != signature {
                parent = self.definition(parent, name, &fixed).unwrap_or(parent);
            }
        }
        let method = self.member_token(parent, name, &signature);
        if arguments.is_empty() {
            return method;
        }
        let mut instantiation = vec![convention::INSTANTIATION];
        instantiation.put_compressed(arguments.len() as u32);
        arguments.iter().for_each(|argument| self.write_type(argument, &mut instantiation));
        self.builder.intern(MethodSpecRow { method, instantiation: &instantiation })
    }

    fn parent(&mut self, owner: Owner<'a>, span: Span) -> Token {
        let parent = match owner {
            Owner::Global => MODULE,
            Owner::Type(ty) => return self.type_token(ty),
            Owner::Scope(scope) => self.scope_token(scope),
        };
        if parent.table == Table::AssemblyRef {
            self.reporter.error(Code::BadValue.at(span, "a global member of another assembly cannot be referred to"));
        }
        if parent == MODULE { Token::new(Table::TypeDef, GLOBAL_CLASS) } else { parent }
    }

    fn definition(&self, parent: Token, name: &str, signature: &[u8]) -> Option<Token> {
        (parent.table == Table::TypeDef)
            .then(|| self.members.definitions.get(&(parent.row, name, signature)).copied())?
    }

    /// The definition if this module has one, and else a reference, which whoever loads the image must resolve.
    pub(super) fn member_token(&mut self, parent: Token, name: &str, signature: &[u8]) -> Token {
        let definition = self.definition(parent, name, signature);
        definition.unwrap_or_else(|| self.builder.intern(MemberRefRow { parent, name: stored_name(name), signature }))
    }
}
