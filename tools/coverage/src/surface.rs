//! The public surface of assemblies: their types, and each type's members spelled so that equal signatures match.

use cilvm_metadata::*;
use std::collections::BTreeMap;

/// Public types by full name, such as ``System.Collections.Generic.List`1+Enumerator``.
#[derive(Default)]
pub struct Surface(pub BTreeMap<String, Type>);

pub struct Type {
    base: Option<String>,
    pub members: Vec<Member>,
}

/// A method, a field, or an interface that the type implements.
pub struct Member {
    /// The signature, with generic parameters numbered.
    key: String,
    /// The signature, with generic parameters and parameters named.
    pub display: String,
}

impl Surface {
    /// Adds an image's public types, less what is obsolete or serves serialization.
    pub fn add(&mut self, image: &Image) -> Result<()> {
        for row in image.row_numbers(Table::TypeDef) {
            let token = Token::new(Table::TypeDef, row);
            if is_public(image, row)? && !is_obsolete(image, token)? {
                self.0.insert(full_name(image, token)?, read_type(image, token)?);
            }
        }
        Ok(())
    }

    /// Whether the VM would find `member` on the type, where it also looks in base classes.
    pub fn has(&self, type_name: &str, member: &Member) -> bool {
        let Some(found) = self.0.get(type_name) else { return false };
        let inherited = || found.base.as_ref().is_some_and(|base| self.has(base, member));
        found.members.iter().any(|own| own.key == member.key) || !member.key.contains(" .ctor(") && inherited()
    }
}

fn read_type(image: &Image, token: Token) -> Result<Type> {
    let numbered = Speller { image, type_params: Vec::new(), method_params: Vec::new(), params: Vec::new() };
    let mut named = Speller { type_params: generic_names(image, token)?, ..numbered.clone() };
    let mut members = Vec::new();

    for implementation in image.rows::<InterfaceImplRow>(image.interface_impls(token.row)) {
        let interface = implementation?.interface;
        members.push(Member { key: numbered.interface(interface)?, display: named.interface(interface)? });
    }
    for row in image.fields(token.row) {
        let field: FieldRow = image.row(row)?;
        if is_visible(field.flags.bits()) && !is_obsolete(image, Token::new(Table::Field, row))? {
            members.push(Member { key: numbered.field(&field)?, display: named.field(&field)? });
        }
    }
    let obsolete_accessors = obsolete_accessors(image, token.row)?;
    for row in image.methods(token.row) {
        let (method, token): (MethodDefRow, _) = (image.row(row)?, Token::new(Table::MethodDef, row));
        if is_visible(method.flags.bits()) && !obsolete_accessors.contains(&row) && !is_obsolete(image, token)? {
            named.method_params = generic_names(image, token)?;
            named.params = image.rows(image.params(row)).collect::<Result<_>>()?;
            members.push(Member { key: numbered.method(&method)?, display: named.method(&method)? });
        }
    }
    members.retain(|member| !member.key.contains("System.Runtime.Serialization."));

    let extends = image.get::<TypeDefRow>(token)?.extends.non_null();
    Ok(Type { base: extends.map(|base| full_name(image, base)).transpose()?, members })
}

/// Public or protected. Fields and methods encode access alike.
fn is_visible(flags: u16) -> bool {
    let access = FieldAttributes::from_bits_retain(flags) & FieldAttributes::ACCESS_MASK;
    [FieldAttributes::PUBLIC, FieldAttributes::FAMILY, FieldAttributes::FAM_OR_ASSEM].contains(&access)
}

fn is_public(image: &Image, row: u32) -> Result<bool> {
    let definition: TypeDefRow = image.row(row)?;
    let visibility = definition.flags & TypeAttributes::VISIBILITY_MASK;
    match image.enclosing_class(row) {
        // Names in angle brackets are the compiler's markers for extension blocks.
        Some(outer) => Ok(visibility == TypeAttributes::NESTED_PUBLIC
            && !definition.name.starts_with('<')
            && is_public(image, outer)?),
        None => Ok(visibility == TypeAttributes::PUBLIC),
    }
}

fn is_obsolete(image: &Image, token: Token) -> Result<bool> {
    let mut names = Vec::new();
    for attribute in image.rows::<CustomAttributeRow>(image.custom_attributes(token)) {
        let constructor = attribute?.constructor;
        let owner = match constructor.table {
            Table::MemberRef => image.get::<MemberRefRow>(constructor)?.parent,
            _ => Token::new(Table::TypeDef, image.method_owner(constructor.row)),
        };
        names.push(full_name(image, owner)?);
    }
    // Compilers mark ref structs and required members obsolete to keep older compilers away from them.
    let has = |suffix: &str| names.iter().any(|name| name.ends_with(suffix));
    Ok(has(".ObsoleteAttribute") && !has(".CompilerFeatureRequiredAttribute"))
}

fn obsolete_accessors(image: &Image, type_row: u32) -> Result<Vec<u32>> {
    let mut accessors = Vec::new();
    for property in image.properties(type_row).map(|row| Token::new(Table::Property, row)) {
        if is_obsolete(image, property)? {
            for semantics in image.rows::<MethodSemanticsRow>(image.method_semantics(property)) {
                accessors.push(semantics?.method);
            }
        }
    }
    Ok(accessors)
}

fn generic_names(image: &Image, owner: Token) -> Result<Vec<&str>> {
    image.rows::<GenericParamRow>(image.generic_params(owner)).map(|param| Ok(param?.name)).collect()
}

/// For a generic instance, the name of its definition.
fn full_name(image: &Image, token: Token) -> Result<String> {
    let (namespace, name, outer) = match token.table {
        Table::TypeDef => {
            let row: TypeDefRow = image.get(token)?;
            (row.namespace, row.name, image.enclosing_class(token.row).map(|row| Token::new(Table::TypeDef, row)))
        }
        Table::TypeRef => {
            let row: TypeRefRow = image.get(token)?;
            (row.namespace, row.name, Some(row.scope).filter(|scope| scope.table == Table::TypeRef))
        }
        _ => {
            return match TypeSig::parse(image.get::<TypeSpecRow>(token)?.signature)? {
                TypeSig::Generic { definition, .. } => full_name(image, definition),
                _ => Err(Error::Malformed("a base type has no name")),
            };
        }
    };
    Ok(match outer {
        Some(outer) => format!("{}+{name}", full_name(image, outer)?),
        None => format!("{namespace}.{name}"),
    })
}

/// Spells signatures, using whichever names it has been given.
#[derive(Clone)]
struct Speller<'a> {
    image: &'a Image,
    type_params: Vec<&'a str>,
    method_params: Vec<&'a str>,
    params: Vec<ParamRow<'a>>,
}

impl Speller<'_> {
    fn interface(&self, token: Token) -> Result<String> {
        let signature = match token.table {
            Table::TypeSpec => TypeSig::parse(self.image.get::<TypeSpecRow>(token)?.signature)?,
            _ => TypeSig::Class(token),
        };
        Ok(format!("implements {}", self.type_of(&signature)?))
    }

    fn field(&self, field: &FieldRow) -> Result<String> {
        let modifier = if field.flags.contains(FieldAttributes::STATIC) { "static " } else { "" };
        Ok(format!("{modifier}{} {}", self.type_of(&TypeSig::parse_field(field.signature)?)?, field.name))
    }

    fn method(&self, method: &MethodDefRow) -> Result<String> {
        let signature = MethodSig::parse(method.signature)?;
        let modifier = if signature.has_this { "" } else { "static " };
        let generics: Vec<_> = (0..signature.generic_arity).map(TypeSig::MethodParam).collect();
        let mut params = Vec::new();
        for (sequence, param) in (1..).zip(&signature.params) {
            let name = self.params.iter().find(|row| row.sequence == sequence);
            params.push(self.type_of(param)? + &name.map_or(String::new(), |row| format!(" {}", row.name)));
        }
        let (result, generics) = (self.type_of(&signature.return_type)?, self.arguments(&generics)?);
        Ok(format!("{modifier}{result} {}{generics}({})", method.name, params.join(", ")))
    }

    fn arguments(&self, types: &[TypeSig]) -> Result<String> {
        let spelled = types.iter().map(|argument| self.type_of(argument)).collect::<Result<Vec<_>>>()?;
        Ok(if spelled.is_empty() { String::new() } else { format!("<{}>", spelled.join(", ")) })
    }

    fn type_of(&self, signature: &TypeSig) -> Result<String> {
        let parameter = |names: &[&str], prefix: &str, index: u32| {
            names.get(index as usize).map_or_else(|| format!("{prefix}{index}"), |name| name.to_string())
        };
        Ok(match signature {
            TypeSig::Primitive(primitive) => primitive.system_name().to_owned(),
            TypeSig::Class(token) | TypeSig::ValueType(token) => full_name(self.image, *token)?,
            TypeSig::TypeParam(index) => parameter(&self.type_params, "!", *index),
            TypeSig::MethodParam(index) => parameter(&self.method_params, "!!", *index),
            TypeSig::Pointer(target) => self.type_of(target)? + "*",
            TypeSig::ByRef(target) => self.type_of(target)? + "&",
            TypeSig::Vector(element) => self.type_of(element)? + "[]",
            TypeSig::Array(element, shape) => format!("{}[rank {}]", self.type_of(element)?, shape.rank),
            TypeSig::Generic { definition, arguments, .. } => {
                full_name(self.image, *definition)? + &self.arguments(arguments)?
            }
            TypeSig::FunctionPointer(method) => format!("delegate*{}", self.arguments(&method.params)?),
            TypeSig::Modified { inner, .. } | TypeSig::Pinned(inner) => self.type_of(inner)?,
        })
    }
}
