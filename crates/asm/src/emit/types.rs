//! Types: class names to tokens, and types to signature bytes.

use super::outline::GLOBAL_CLASS;
use super::{Emitter, MODULE};
use crate::syntax::ast::*;
use crate::{Code, Span, words};
use cilvm_metadata::{MAX_SIGNATURE_DEPTH, Primitive, Put, Table, Token, TypeRefRow, TypeSpecRow, convention, element};

/// The largest number that a signature can hold.
pub const MAX_COMPRESSED: i64 = 0x1FFF_FFFF;

/// The namespace and the name. A nested class has no namespace.
pub fn split_name(full_name: &str, is_nested: bool) -> (&str, &str) {
    let parts = full_name.rsplit_once('.').filter(|(namespace, name)| !namespace.is_empty() && !name.is_empty());
    parts.filter(|_| !is_nested).unwrap_or(("", full_name))
}

impl<'a> Emitter<'a, '_> {
    pub(super) fn scope_token(&mut self, scope: Scope<'a>) -> Token {
        match scope {
            Scope::Local => MODULE,
            Scope::Assembly(name) => self.assembly_scope(name),
            Scope::Module(name) => self.module_scope(name),
            Scope::Exported => Token::NULL,
        }
    }

    /// A type of the `System` namespace: this module's own, or the core library's.
    pub(super) fn system_type(&mut self, name: &str) -> Token {
        if let Some(row) = self.outline.find(0, &format!("System.{name}")) {
            return Token::new(Table::TypeDef, row);
        }
        let scope = self.core_library();
        self.builder.intern(TypeRefRow { scope, name, namespace: "System" })
    }

    pub(super) fn raw_token(&self, raw: u32, span: Span) -> Token {
        Token::from_raw(raw).unwrap_or_else(|| {
            self.reporter.error(Code::BadValue.at(span, format!("{raw:#010x} is not a metadata token")));
            Token::NULL
        })
    }

    fn class_token(&mut self, class: ClassName<'a>, span: Span) -> Token {
        let (scope, path) = match class {
            ClassName::Named(scope, path) => (scope, path),
            ClassName::Relative(word) => return self.relative_class(word, span),
            ClassName::Token(raw) => return self.raw_token(raw, span),
        };
        let mut token = self.scope_token(scope);
        if token == MODULE {
            if let Some(row) = path.iter().try_fold(0, |row, name| self.outline.find(row, name.value)) {
                return Token::new(Table::TypeDef, row);
            } else if matches!(scope, Scope::Local) {
                if !path[0].value.starts_with("System.") || self.outline.find(0, path[0].value).is_some() {
                    self.undefined_class(path);
                    return Token::NULL;
                }
                // On .NET, `mscorlib` forwards to every part of the framework that it once held.
                token = self.assembly_scope("mscorlib");
            }
        }
        for (depth, name) in path.iter().enumerate() {
            let (namespace, name) = split_name(name.value, depth > 0);
            token = self.builder.intern(TypeRefRow { scope: token, name, namespace });
        }
        token
    }

    fn undefined_class(&self, path: &[Name]) {
        self.reporter.error_with(|| {
            let (mut enclosing, mut missing) = (0, path[0]);
            for &name in path {
                missing = name;
                let Some(row) = self.outline.find(enclosing, name.value) else { break };
                enclosing = row;
            }
            let At { value: name, span } = missing;
            let error = Code::UndefinedType.at(span, format!("no class `{name}` is declared"));
            let mut classes = (1..).zip(&self.outline.classes);
            if let Some((row, _)) = classes.find(|(_, class)| class.name.rsplit('.').next() == Some(name)) {
                return error.help(format!("use its full name, `{}`", self.full_name(row, "/")));
            }
            if let Some(meant) = words::meant_primitive(name) {
                return error.help(format!("did you mean `{meant}`?"));
            }
            let siblings = self.outline.classes.iter().filter(|class| class.enclosing == enclosing);
            error
                .help("a class of another assembly is written `[assembly]Namespace.Name`")
                .suggest(name, siblings.map(|class| class.name))
        });
    }

    pub(super) fn full_name(&self, row: u32, separator: &str) -> String {
        match self.outline.class(row) {
            class if class.enclosing == 0 => class.name.to_owned(),
            class => self.full_name(class.enclosing, separator) + separator + class.name,
        }
    }

    fn relative_class(&mut self, word: &str, span: Span) -> Token {
        let token = match word {
            _ if self.class == GLOBAL_CLASS => Token::NULL,
            ".this" => Token::new(Table::TypeDef, self.class),
            ".nester" => Token::new(Table::TypeDef, self.outline.class(self.class).enclosing),
            _ => self.members.bases.get(self.class as usize - 1).copied().unwrap_or(Token::NULL),
        };
        if token.is_null() {
            self.reporter.error(Code::UndefinedType.at(span, format!("`{word}` names no class here")));
        }
        token
    }

    /// The shortest token for a type: a `TypeSpec` only where no name will do.
    pub(super) fn type_token(&mut self, ty: Type<'a>) -> Token {
        self.nested_type_token(ty, 0)
    }

    fn nested_type_token(&mut self, ty: Type<'a>, depth: u32) -> Token {
        match ty.value {
            TypeKind::Class(class) | TypeKind::ValueType(class) => self.class_token(class, ty.span),
            TypeKind::Primitive(primitive) => self.system_type(primitive.system_name()),
            _ => {
                let mut signature = Vec::new();
                self.write_nested(ty, &mut signature, depth);
                self.builder.intern(TypeSpecRow { signature: &signature })
            }
        }
    }

    pub(super) fn write_type(&mut self, ty: Type<'a>, out: &mut Vec<u8>) {
        self.write_nested(ty, out, 0);
    }

    fn write_nested(&mut self, ty: Type<'a>, out: &mut Vec<u8>, depth: u32) {
        if depth > MAX_SIGNATURE_DEPTH {
            return self
                .reporter
                .error(Code::Limit.at(ty.span, format!("types nest more than {MAX_SIGNATURE_DEPTH} deep")));
        }
        let mut wrap = |code, inner| {
            out.push(code);
            self.write_nested(inner, out, depth + 1);
        };
        match ty.value {
            TypeKind::Pointer(inner) => wrap(element::POINTER, inner),
            TypeKind::ByRef(inner) => wrap(element::BY_REF, inner),
            TypeKind::Pinned(inner) => wrap(element::PINNED, inner),
            TypeKind::Sentinel(Some(inner)) => wrap(element::SENTINEL, inner),
            TypeKind::Array(inner, [Bound::Empty]) => wrap(element::VECTOR, inner),
            TypeKind::Array(inner, bounds) => {
                wrap(element::ARRAY, inner);
                self.write_shape(bounds, ty.span, out);
            }
            TypeKind::Generic(definition, []) => self.write_nested(definition, out, depth + 1),
            TypeKind::Generic(definition, arguments) => {
                wrap(element::GENERIC_INSTANCE, definition);
                out.put_compressed(arguments.len() as u32);
                arguments.iter().for_each(|argument| self.write_nested(argument, out, depth + 1));
            }
            TypeKind::Sentinel(None) => out.push(element::SENTINEL),
            TypeKind::Primitive(primitive) => out.push(primitive as u8),
            TypeKind::Class(class) => self.write_class(element::CLASS, class, ty.span, out),
            TypeKind::ValueType(class) => self.write_class(element::VALUE_TYPE, class, ty.span, out),
            TypeKind::TypeParam(place) => {
                out.push(element::TYPE_PARAM);
                out.put_compressed(self.type_param(place, self.outline.class(self.class).type_params(), ty.span));
            }
            TypeKind::MethodParam(place) => {
                out.push(element::METHOD_PARAM);
                out.put_compressed(self.type_param(place, self.method_params, ty.span));
            }
            TypeKind::Modified(inner, is_required, modifier) => {
                out.push(if is_required { element::REQUIRED_MODIFIER } else { element::OPTIONAL_MODIFIER });
                out.put_type_token(self.nested_type_token(modifier, depth + 1));
                self.write_nested(inner, out, depth + 1);
            }
            TypeKind::FunctionPointer(signature) => {
                let TypeKind::Pointer(result) = signature.result.value else {
                    let error = Code::Syntax.at(ty.span, "a method pointer needs `*` before its parameters");
                    return self.reporter.error(error.help("write it like `method int32 *(int32)`"));
                };
                out.extend([element::FUNCTION_POINTER, self.convention(signature.conventions)]);
                self.write_params(result, signature.params, out, depth + 1);
            }
        }
    }

    /// A signature must name the built-in types by their one byte, whatever the text calls them.
    fn write_class(&mut self, code: u8, class: ClassName<'a>, span: Span, out: &mut Vec<u8>) {
        if let ClassName::Named(scope, [name]) = class
            && let Some(simple) = name.value.strip_prefix("System.")
            && let Some(&primitive) = Primitive::ALL.iter().find(|primitive| primitive.system_name() == simple)
            && (code == element::CLASS) == matches!(primitive, Primitive::String | Primitive::Object)
            && (!matches!(scope, Scope::Local) || self.outline.find(0, name.value).is_none())
        {
            return out.push(primitive as u8);
        }
        out.push(code);
        out.put_type_token(self.class_token(class, span));
    }

    pub(super) fn type_param(&self, place: Place, params: &[TypeParam], span: Span) -> u32 {
        match place {
            Place::Numbered(number) => self.in_range(number, 0..=MAX_COMPRESSED, "a generic parameter", span) as u32,
            Place::Named(name) => params.iter().position(|param| param.name.value == name).unwrap_or_else(|| {
                self.reporter.error_with(|| {
                    (Code::UndefinedName.at(span, format!("no generic parameter `{name}` is in scope")))
                        .help("`!T` is a parameter of the class, and `!!T` one of the method")
                        .suggest(name, params.iter().map(|param| param.name.value))
                });
                0
            }) as u32,
        }
    }

    fn write_shape(&self, bounds: &[Bound], span: Span, out: &mut Vec<u8>) {
        let dimension = |bound: &Bound| match *bound {
            Bound::Empty | Bound::Open => (None, None),
            Bound::Size(size) => (Some(0), Some(size)),
            Bound::Range(lower, upper) => {
                (Some(lower), upper.map(|upper| upper.saturating_sub(lower).saturating_add(1)))
            }
        };
        let (lowers, sizes): (Vec<_>, Vec<_>) = bounds.iter().map(dimension).unzip();
        let given = |all: &[Option<i64>]| all.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        out.put_compressed(bounds.len() as u32);
        out.put_compressed(given(&sizes) as u32);
        for size in &sizes[..given(&sizes)] {
            out.put_compressed(self.in_range(size.unwrap_or(0), 0..=MAX_COMPRESSED, "a dimension's size", span) as u32);
        }
        out.put_compressed(given(&lowers) as u32);
        for lower in &lowers[..given(&lowers)] {
            let range = -(1 << 28)..=(1 << 28) - 1;
            out.put_compressed_signed(self.in_range(lower.unwrap_or(0), range, "a lower bound", span) as i32);
        }
    }

    pub(super) fn convention(&self, words: &[Attribute]) -> u8 {
        self.flags(words, [words::CONVENTION], &[])[0] as u8
    }

    pub(super) fn method_signature(
        &mut self,
        first: u8,
        arity: usize,
        result: Type<'a>,
        params: &[Param<'a>],
    ) -> Vec<u8> {
        let mut out = Vec::with_capacity(32);
        out.push(if arity == 0 { first } else { first | convention::GENERIC });
        if arity != 0 {
            out.put_compressed(arity as u32);
        }
        self.write_params(result, params, &mut out, 0);
        out
    }

    fn write_params(&mut self, result: Type<'a>, params: &[Param<'a>], out: &mut Vec<u8>, depth: u32) {
        let is_marker = |param: &Param| matches!(param.ty.value, TypeKind::Sentinel(None));
        let params = params.split_last().filter(|(last, _)| is_marker(last)).map_or(params, |(_, before)| before);
        out.put_compressed(params.iter().filter(|param| !is_marker(param)).count() as u32);
        self.write_nested(result, out, depth);
        params.iter().for_each(|param| self.write_nested(param.ty, out, depth));
    }

    pub(super) fn field_signature(&mut self, ty: Type<'a>) -> Vec<u8> {
        let mut out = Vec::with_capacity(8);
        out.push(convention::FIELD);
        self.write_type(ty, &mut out);
        out
    }
}
