//! Finds types and members by the names that a host writes.

use crate::{Error, Result};
use cilvm_loader::{Definition, FieldId, Loader, MethodId, ModuleId, TypeId, TypeKind};
use cilvm_metadata::Primitive;

/// `Namespace.Outer/Inner` or an ILAsm keyword such as `int32`, with any number of `[]`. The program's own types come
/// before the library's.
pub fn find_type(loader: &Loader, name: &str) -> Result<TypeId> {
    let element = name.trim_end_matches("[]");
    let mut modules = loader.modules().skip(1).chain([ModuleId::LIBRARY]);
    let named = match Primitive::from_keyword(element) {
        Some(primitive) => Some(loader.primitive(primitive)?),
        None => modules.find_map(|module| loader.find_type(module, element)),
    };
    let mut ty = named.ok_or_else(|| Error::NotFound(format!("the module has no type `{element}`")))?;
    if loader.ty(ty).is_open {
        return Err(Error::NotFound(format!("`{element}` is generic, and the host cannot give it type arguments")));
    }
    for _ in 0..(name.len() - element.len()) / 2 {
        ty = loader.intern_type(TypeKind::Vector(ty))?;
    }
    loader.validate_type(ty)?;
    Ok(ty)
}

/// Splits `Type::Member`. A name alone is a global's.
pub fn owner_and_member<'a>(loader: &Loader, name: &'a str) -> Result<(TypeId, &'a str)> {
    Ok(match name.split_once("::") {
        Some((owner, member)) => (find_type(loader, owner)?, member),
        None => (loader.defined_type(Definition { module: ModuleId::MAIN, row: 1 })?, name),
    })
}

/// The overloads that a type declares or inherits, its own first. `Name(int32, string)` picks one.
pub fn find_methods(loader: &Loader, owner: TypeId, member: &str) -> Result<Vec<MethodId>> {
    let (name, wanted) = member.split_at(member.find('(').unwrap_or(member.len()));
    let params = |method| loader.signature(method).map(|signature| &signature.params);
    let mut found: Vec<MethodId> = Vec::new();
    for ty in loader.self_and_bases(owner).take(if name == ".ctor" { 1 } else { usize::MAX }) {
        let ty = ty?;
        let derived = found.len();
        for method in loader.methods_named(ty, name).filter(|&method| loader.method(method).arguments.is_empty()) {
            let own = params(method)?;
            let is_hidden = found[..derived].iter().any(|&other| params(other).is_ok_and(|theirs| theirs == own));
            if !is_hidden && (wanted.is_empty() || is_same_text(wanted, &type_list(loader, own.iter().copied()))) {
                found.push(method);
            }
        }
    }
    if found.is_empty() { Err(missing(loader, owner, "non-generic method", member)) } else { Ok(found) }
}

/// A field that a type declares or inherits, or the one behind an automatic property.
pub fn find_field(loader: &Loader, owner: TypeId, name: &str, is_static: bool) -> Result<FieldId> {
    let backing = format!("<{name}>k__BackingField");
    for ty in loader.self_and_bases(owner) {
        let ty = ty?;
        let mut fields = loader.fields_named(ty, name).chain(loader.fields_named(ty, &backing));
        if let Some(field) = fields.find(|&field| loader.field(field).is_static() == is_static) {
            return Ok(field);
        }
    }
    Err(missing(loader, owner, if is_static { "static field" } else { "field" }, name))
}

fn missing(loader: &Loader, owner: TypeId, what: &str, name: &str) -> Error {
    Error::NotFound(match loader.ty(owner).definition() {
        Some(Definition { row: 1, .. }) => {
            format!("the module has no global {what} `{name}`; a member is `Type::Name`")
        }
        _ => format!("`{}` has no {what} `{name}`", loader.il_type_name(owner)),
    })
}

/// `(int32, string)`
pub fn type_list(loader: &Loader, types: impl Iterator<Item = TypeId>) -> String {
    format!("({})", types.map(|ty| loader.il_type_name(ty)).collect::<Vec<_>>().join(", "))
}

/// Compares signatures, whatever their spacing.
pub fn is_same_text(one: &str, other: &str) -> bool {
    one.split_whitespace().flat_map(str::chars).eq(other.split_whitespace().flat_map(str::chars))
}
