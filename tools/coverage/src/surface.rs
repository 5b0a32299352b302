//! The public surface of assemblies: their types, and each type's members under keys that match across assemblies.

use crate::spelling::{Speller, constant, full_name, generic_names};
use cilvm_metadata::*;
use std::collections::{BTreeMap, BTreeSet};
use std::iter;

/// Public types by full name.
#[derive(Default)]
pub struct Surface(pub BTreeMap<String, Type>);

/// A public type.
pub struct Type {
    /// Its kind, generic parameters, base type and constraints, for people to read.
    pub declaration: String,
    pub base: Option<String>,
    pub is_sealed: bool,
    /// See [`Speller::demands`].
    pub demands: BTreeSet<String>,
    pub members: Vec<Member>,
}

/// A method, a field, or an interface that the type implements.
#[derive(Default)]
pub struct Member {
    /// The signature, with generic parameters numbered.
    pub key: String,
    /// The signature, with modifiers, names, defaults and constraints.
    pub declaration: String,
    pub dispatch: Dispatch,
    /// The value of a literal field, as [`constant`] spells it.
    pub value: String,
    /// See [`Speller::demands`].
    pub demands: BTreeSet<String>,
}

/// What a derived type can do about a member.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Dispatch {
    #[default]
    Fixed,
    Virtual,
    Abstract,
}

impl Surface {
    /// Adds an image's public types.
    pub fn add(&mut self, image: &Image) -> Result<()> {
        for row in image.row_numbers(Table::TypeDef) {
            let token = Token::new(Table::TypeDef, row);
            if is_public(image, row)? {
                self.0.insert(full_name(image, token)?, read_type(image, token)?);
            }
        }
        Ok(())
    }

    /// The names of a type and of its base classes, as far as they are public.
    pub fn ancestry<'a>(&'a self, type_name: &'a str) -> impl Iterator<Item = &'a str> {
        iter::successors(Some(type_name), |name| self.0.get(*name)?.base.as_deref())
    }

    /// The member that the VM would find on the type, where it also looks in base classes, and the type that has it.
    pub fn find<'a>(&'a self, type_name: &'a str, key: &str) -> Option<(&'a str, &'a Member)> {
        let depth = if key.contains(" .ctor(") { 1 } else { usize::MAX };
        let own = |name: &'a str| Some((name, self.0.get(name)?.members.iter().find(|member| member.key == key)?));
        self.ancestry(type_name).take(depth).find_map(own)
    }
}

fn read_type(image: &Image, token: Token) -> Result<Type> {
    let definition: TypeDefRow = image.get(token)?;
    let is_sealed = definition.flags.contains(TypeAttributes::SEALED);
    let mut speller = Speller::new(image);
    speller.type_params = generic_names(image, token)?;

    let mut members = Vec::new();
    for implementation in image.rows::<InterfaceImplRow>(image.interface_impls(token.row)) {
        let interface = implementation?.interface;
        members.push(Member {
            key: format!("implements {}", Speller::new(image).token(interface)?),
            declaration: format!("implements {}", speller.token(interface)?),
            ..Member::default()
        });
    }
    for row in image.fields(token.row) {
        members.extend(read_field(image, &speller, row)?);
    }
    for row in image.methods(token.row) {
        members.extend(read_method(image, speller.clone(), row, is_sealed)?);
    }

    let extends = definition.extends.non_null();
    let mut declaration = match (definition.flags.contains(TypeAttributes::ABSTRACT), is_sealed) {
        _ if definition.flags.contains(TypeAttributes::INTERFACE) => "interface",
        (true, true) => "static class",
        (true, false) => "abstract class",
        (false, true) => "sealed class",
        (false, false) => "class",
    }
    .to_owned();
    if !speller.type_params.is_empty() {
        declaration += &format!(" <{}>", speller.type_params.join(", "));
    }
    if let Some(base) = extends {
        declaration += &format!(" : {}", speller.token(base)?);
    }
    declaration += &speller.constraints(token)?;
    let base = extends.map(|base| full_name(image, base)).transpose()?;
    Ok(Type { declaration, base, is_sealed, demands: Speller::new(image).demands(token)?, members })
}

fn read_field(image: &Image, speller: &Speller, row: u32) -> Result<Option<Member>> {
    let field: FieldRow = image.row(row)?;
    let Some(access) = access(field.flags.bits()) else { return Ok(None) };
    let value = constant(image, Token::new(Table::Field, row))?;
    let modifier = if field.flags.contains(FieldAttributes::STATIC) && value.is_empty() { "static " } else { "" };
    Ok(Some(Member {
        key: Speller::new(image).field(field.name, field.signature)?,
        declaration: format!("{access}{modifier}{}{value}", speller.field(field.name, field.signature)?),
        value,
        ..Member::default()
    }))
}

fn read_method<'a>(image: &'a Image, mut speller: Speller<'a>, row: u32, in_sealed: bool) -> Result<Option<Member>> {
    let method: MethodDefRow = image.row(row)?;
    let Some(access) = access(method.flags.bits()) else { return Ok(None) };
    let has = |flag| method.flags.contains(flag);
    let (dispatch, modifier) = if has(MethodAttributes::ABSTRACT) {
        (Dispatch::Abstract, "abstract ")
    } else if has(MethodAttributes::VIRTUAL) && !has(MethodAttributes::FINAL) && !in_sealed {
        (Dispatch::Virtual, if has(MethodAttributes::NEW_SLOT) { "virtual " } else { "override " })
    } else {
        (Dispatch::Fixed, "")
    };
    let token = Token::new(Table::MethodDef, row);
    speller.method_params = generic_names(image, token)?;
    speller.params = image.params(row).collect();
    let signature = speller.method(method.name, method.signature)?;
    Ok(Some(Member {
        key: Speller::new(image).method(method.name, method.signature)?,
        declaration: format!("{access}{modifier}{signature}{}", speller.constraints(token)?),
        dispatch,
        demands: Speller::new(image).demands(token)?,
        ..Member::default()
    }))
}

/// The modifier of a member that other assemblies can use. Fields and methods encode access alike.
pub fn access(flags: u16) -> Option<&'static str> {
    match FieldAttributes::from_bits_retain(flags) & FieldAttributes::ACCESS_MASK {
        FieldAttributes::PUBLIC => Some(""),
        FieldAttributes::FAMILY | FieldAttributes::FAM_OR_ASSEM => Some("protected "),
        _ => None,
    }
}

/// Whether other assemblies can name a type.
pub fn is_public(image: &Image, row: u32) -> Result<bool> {
    const NESTED: [TypeAttributes; 3] =
        [TypeAttributes::NESTED_PUBLIC, TypeAttributes::NESTED_FAMILY, TypeAttributes::NESTED_FAM_OR_ASSEM];
    let definition: TypeDefRow = image.row(row)?;
    let visibility = definition.flags & TypeAttributes::VISIBILITY_MASK;
    match image.enclosing_class(row) {
        // Names in angle brackets are the compiler's markers for extension blocks.
        Some(outer) => {
            Ok(NESTED.contains(&visibility) && !definition.name.starts_with('<') && is_public(image, outer)?)
        }
        None => Ok(visibility == TypeAttributes::PUBLIC),
    }
}
