//! Types and members as text: .NET's spelling for what programs see, and ILAsm's for diagnostics.

use crate::module::MAX_NESTING;
use crate::{ArrayMethod, Definition, FieldId, Loader, MethodId, MethodKind, Signature, TypeId, TypeKind};
use cilvm_metadata::{FieldRow, GenericParamRow, ParamRow, Table, Token, TypeDefRow};

#[derive(Clone, Copy, PartialEq)]
enum Spelling {
    DotNet,
    IlAsm,
}

pub(crate) fn qualify(namespace: &str, name: &str) -> String {
    if namespace.is_empty() { name.to_owned() } else { format!("{namespace}.{name}") }
}

impl Loader {
    /// As `Type.ToString()` gives it: ``System.Collections.Generic.List`1[System.Int32]``.
    pub fn type_name(&self, ty: TypeId) -> String {
        self.spell(ty, Spelling::DotNet)
    }

    /// As in ILAsm, without `class`, `valuetype` or an assembly: ``System.Collections.Generic.List`1<int32>``.
    pub fn il_type_name(&self, ty: TypeId) -> String {
        self.spell(ty, Spelling::IlAsm)
    }

    fn spell(&self, ty: TypeId, spelling: Spelling) -> String {
        let (info, is_il) = (self.ty(ty), spelling == Spelling::IlAsm);
        let inner = |&ty: &TypeId| self.spell(ty, spelling);
        match &info.kind {
            _ if is_il && let Some(primitive) = info.primitive => primitive.keyword().to_owned(),
            TypeKind::Named(definition, arguments) => {
                let name = self.definition_name(*definition, if is_il { '/' } else { '+' });
                let argument = |(position, &argument): (usize, &TypeId)| match self.ty(argument).kind {
                    TypeKind::TypeParam(n) if !is_il && n as usize == position => {
                        self.parameter_name(Table::TypeDef, *definition, n).to_owned()
                    }
                    _ => inner(&argument),
                };
                match arguments.iter().enumerate().map(argument).collect::<Vec<_>>() {
                    list if list.is_empty() => name,
                    list if is_il => format!("{name}<{}>", list.join(", ")),
                    list => format!("{name}[{}]", list.join(",")),
                }
            }
            TypeKind::Vector(element) => format!("{}[]", inner(element)),
            TypeKind::Array(element, 1) => format!("{}[{}]", inner(element), if is_il { "..." } else { "*" }),
            TypeKind::Array(element, rank) => format!("{}[{}]", inner(element), ",".repeat(*rank as usize - 1)),
            TypeKind::Pointer(target) => format!("{}*", inner(target)),
            TypeKind::ByRef(target) => format!("{}&", inner(target)),
            TypeKind::FunctionPointer(signature) => {
                let (returns, params) = (inner(&signature.returns), self.spell_list(&signature.params, spelling));
                if is_il { format!("method {returns} *({params})") } else { format!("{returns}({params})") }
            }
            TypeKind::TypeParam(n) => format!("!{n}"),
            TypeKind::MethodParam(n) => format!("!!{n}"),
            TypeKind::Parameter(Definition { module, row }) => {
                self.image(*module).row::<GenericParamRow>(*row).map_or("T", |row| row.name).to_owned()
            }
        }
    }

    fn spell_list(&self, types: &[TypeId], spelling: Spelling) -> String {
        types.iter().map(|&ty| self.spell(ty, spelling)).collect::<Vec<_>>().join(", ")
    }

    fn parameter_name(&self, table: Table, definition: Definition, n: u32) -> &str {
        let image = self.image(definition.module);
        let row = image.generic_params(Token::new(table, definition.row)).start.saturating_add(n);
        image.row::<GenericParamRow>(row).map_or("T", |row| row.name)
    }

    /// The full name of a `TypeDef` row, with `separator` after each enclosing type.
    pub fn definition_name(&self, definition: Definition, separator: char) -> String {
        let image = self.image(definition.module);
        let rows = std::iter::successors(Some(definition.row), |&row| image.enclosing_class(row));
        let rows = rows.take(MAX_NESTING as usize).filter_map(|row| image.row::<TypeDefRow>(row).ok());
        let mut parts: Vec<_> = rows.map(|row| qualify(row.namespace, row.name)).collect();
        parts.reverse();
        parts.join(separator.encode_utf8(&mut [0; 4]))
    }

    /// The full name that a `TypeRef` row spells, whether or not there is such a type.
    pub(crate) fn reference_name(&self, module: crate::ModuleId, token: Token) -> String {
        let read = |token| self.image(module).get::<cilvm_metadata::TypeRefRow>(token).ok();
        let outwards = std::iter::successors(read(token), |row| read(row.scope)).take(MAX_NESTING as usize);
        let mut parts: Vec<_> = outwards.map(|row| qualify(row.namespace, row.name)).collect();
        parts.reverse();
        parts.join("+")
    }

    pub fn simple_method_name(&self, method: MethodId) -> &str {
        match self.method(method).kind {
            MethodKind::Defined(_) => self.method_row(method).map_or("", |row| row.name),
            MethodKind::Hardware(module, row) => {
                self.image(module).row::<cilvm_metadata::MemberRefRow>(row).map_or("", |row| row.name)
            }
            MethodKind::Array(ArrayMethod::Get) => "Get",
            MethodKind::Array(ArrayMethod::Set) => "Set",
            MethodKind::Array(ArrayMethod::Address) => "Address",
            MethodKind::Array(ArrayMethod::Constructor(_)) => ".ctor",
        }
    }

    /// Quicker than comparing with [`Loader::simple_method_name`].
    pub fn is_named(&self, method: MethodId, name: &str) -> bool {
        match self.method(method).definition() {
            Some(Definition { module, row }) => {
                self.image(module).raw_name(Table::MethodDef, row) == Some(name.as_bytes())
            }
            None => self.simple_method_name(method) == name,
        }
    }

    pub fn field_name(&self, field: FieldId) -> &str {
        let Definition { module, row } = self.field(field).definition;
        self.image(module).row::<FieldRow>(row).map_or("", |row| row.name)
    }

    /// `Type::Name`, without type arguments or signature; a global method has its name alone.
    pub fn method_name(&self, method: MethodId) -> String {
        let (owner, name) = (self.method(method).owner, self.simple_method_name(method));
        match self.ty(owner).definition() {
            Some(Definition { row: 1, .. }) => name.to_owned(),
            Some(definition) => format!("{}::{name}", self.definition_name(definition, '/')),
            None => format!("{}::{name}", self.il_type_name(owner)),
        }
    }

    /// As an ILAsm operand, without assemblies: `instance int32 Account::Add(int32, string)`.
    pub fn il_method_name(&self, method: MethodId) -> String {
        let Ok(signature) = self.signature(method) else { return self.method_name(method) };
        let arguments = match &*self.method(method).arguments {
            [] => String::new(),
            arguments => format!("<{}>", self.spell_list(arguments, Spelling::IlAsm)),
        };
        format!(
            "{}{} {}{arguments}({})",
            if signature.has_this { "instance " } else { "" },
            self.il_type_name(signature.returns),
            self.method_name(method),
            self.spell_list(&signature.params, Spelling::IlAsm)
        )
    }

    /// The name of a parameter, counted from 0 without `this`.
    pub fn param_name(&self, method: MethodId, position: usize) -> Option<&str> {
        let definition = self.method(method).definition()?;
        let image = self.image(definition.module);
        let mut rows = image.rows::<ParamRow>(image.params(definition.row)).flatten();
        rows.find(|row| usize::from(row.sequence) == position + 1).map(|row| row.name).filter(|name| !name.is_empty())
    }

    /// As `Type.Name` gives it, for a type in the signature of an uninstantiated `method`: `Int32[]`, `T&`.
    fn short_name(&self, ty: TypeId, method: MethodId) -> String {
        let (info, definition) = (self.method(method), self.method(method).definition());
        let parameter = |table, owner: Option<Definition>, n| owner.map(|owner| self.parameter_name(table, owner, n));
        let inner = |ty| self.short_name(ty, method);
        match self.ty(ty).kind {
            TypeKind::Named(Definition { module, row }, _) => {
                self.image(module).row::<TypeDefRow>(row).ok().map(|row| row.name)
            }
            TypeKind::TypeParam(n) => parameter(Table::TypeDef, self.ty(info.owner).definition(), n),
            TypeKind::MethodParam(n) => parameter(Table::MethodDef, definition, n),
            TypeKind::FunctionPointer(_) | TypeKind::Parameter(_) => None,
            TypeKind::Vector(of) | TypeKind::Array(of, _) | TypeKind::Pointer(of) | TypeKind::ByRef(of) => {
                return inner(of) + &self.type_name(ty)[self.type_name(of).len()..];
            }
        }
        .unwrap_or_default()
        .to_owned()
    }

    /// As a backtrace gives it: `Shop.Till.Print[T](T what, Int32 count)`.
    pub fn frame_name(&self, method: MethodId, names_parameters: bool) -> String {
        let open = self.method(method).definition().and_then(|row| self.defined_method(row).ok()).unwrap_or(method);
        let types = self.signature(open).map(|signature| signature.params.as_slice()).unwrap_or_default();
        let params = types.iter().enumerate().map(|(position, &ty)| match self.param_name(open, position) {
            Some(name) if names_parameters => format!("{} {name}", self.short_name(ty, open)),
            _ => self.short_name(ty, open),
        });
        let generics: Vec<_> = self.method(open).arguments.iter().map(|&ty| self.short_name(ty, open)).collect();
        format!(
            "{}{}({})",
            self.method_name(method).replace("::", ".").replace('/', "."),
            if generics.is_empty() { String::new() } else { format!("[{}]", generics.join(",")) },
            params.collect::<Vec<_>>().join(", ")
        )
    }

    /// As a failed cast gives it: without the types that enclose it.
    pub fn cast_name(&self, ty: TypeId) -> String {
        let (name, info) = (self.type_name(ty), self.ty(ty));
        let enclosing = info
            .definition()
            .and_then(|inner| Some(Definition { row: self.image(inner.module).enclosing_class(inner.row)?, ..inner }));
        let prefix = enclosing.map(|outer| self.definition_name(outer, '+') + "+").unwrap_or_default();
        name.strip_prefix(&prefix).unwrap_or(&name).to_owned()
    }

    pub(crate) fn describe_signature(&self, owner: TypeId, name: &str, signature: &Signature) -> String {
        let params = self.spell_list(&signature.params, Spelling::DotNet);
        format!("{} {}.{name}({params})", self.type_name(signature.returns), self.type_name(owner))
    }
}
