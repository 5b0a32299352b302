//! Spells names and signatures. With no names given, equal signatures of different assemblies get equal spellings,
//! which serve as keys. With names, they read much as C# declarations do.

use cilvm_metadata::*;
use std::collections::BTreeSet;

/// Spells signatures, using whichever names it has been given.
#[derive(Clone)]
pub struct Speller<'a> {
    image: &'a Image,
    /// The names of the type's generic parameters.
    pub type_params: Vec<&'a str>,
    /// The names of the method's generic parameters.
    pub method_params: Vec<&'a str>,
    /// The method's rows in the `Param` table.
    pub params: Vec<u32>,
}

impl<'a> Speller<'a> {
    /// A speller that numbers generic parameters and names no parameter.
    pub fn new(image: &'a Image) -> Self {
        Speller { image, type_params: Vec::new(), method_params: Vec::new(), params: Vec::new() }
    }

    /// A field, from its name and the blob of its signature.
    pub fn field(&self, name: &str, signature: &[u8]) -> Result<String> {
        Ok(format!("{} {name}", self.signature(&TypeSig::parse_field(signature)?)?))
    }

    /// A method, from its name and the blob of its signature.
    pub fn method(&self, name: &str, signature: &[u8]) -> Result<String> {
        let signature = MethodSig::parse(signature)?;
        let modifier = if signature.has_this { "" } else { "static " };
        let result = self.signature(&signature.return_type)?;
        let generics = self.arguments(&Vec::from_iter((0..signature.generic_arity).map(TypeSig::MethodParam)))?;
        let params = (1..).zip(&signature.params).map(|(sequence, param)| self.parameter(sequence, param));
        Ok(format!("{modifier}{result} {name}{generics}({})", params.collect::<Result<Vec<_>>>()?.join(", ")))
    }

    /// The type that a `TypeDef`, `TypeRef` or `TypeSpec` stands for.
    pub fn token(&self, token: Token) -> Result<String> {
        match token.table {
            Table::TypeSpec => self.signature(&TypeSig::parse(self.image.get::<TypeSpecRow>(token)?.signature)?),
            _ => self.signature(&TypeSig::Class(token)),
        }
    }

    /// The `where` clauses of a generic type or method.
    pub fn constraints(&self, owner: Token) -> Result<String> {
        const SPECIAL: [(GenericParamAttributes, &str); 3] = [
            (GenericParamAttributes::REFERENCE_TYPE, "class"),
            (GenericParamAttributes::VALUE_TYPE, "struct"),
            (GenericParamAttributes::ALLOW_BY_REF_LIKE, "allows ref struct"),
        ];
        let mut clauses = String::new();
        for row in self.image.generic_params(owner) {
            let param: GenericParamRow = self.image.row(row)?;
            let special = SPECIAL.iter().filter(|(flag, _)| param.flags.contains(*flag));
            let mut bounds = Vec::from_iter(special.map(|(_, word)| word.to_string()));
            bounds.extend(self.bounds(row)?);
            if !bounds.is_empty() {
                clauses += &format!(" where {} : {}", param.name, bounds.join(", "));
            }
        }
        Ok(clauses)
    }

    /// What a generic type or method demands of its type arguments, and the variance that it denies them.
    pub fn demands(&self, owner: Token) -> Result<BTreeSet<String>> {
        let mut demands = BTreeSet::new();
        for row in self.image.generic_params(owner) {
            let param: GenericParamRow = self.image.row(row)?;
            // Flags that allow something count as demands by their absence.
            let allowances = GenericParamAttributes::COVARIANT
                | GenericParamAttributes::CONTRAVARIANT
                | GenericParamAttributes::ALLOW_BY_REF_LIKE;
            let flags = (param.flags ^ allowances).iter_names().map(|(name, _)| name.to_owned());
            demands.extend(flags.chain(self.bounds(row)?).map(|demand| format!("{} {demand}", param.number)));
        }
        Ok(demands)
    }

    fn bounds(&self, generic_param_row: u32) -> Result<Vec<String>> {
        let rows = self.image.rows::<GenericParamConstraintRow>(self.image.generic_constraints(generic_param_row));
        let mut bounds = rows.map(|row| self.token(row?.constraint)).collect::<Result<Vec<_>>>()?;
        bounds.retain(|bound| bound != "System.ValueType");
        Ok(bounds)
    }

    fn parameter(&self, sequence: u16, signature: &TypeSig) -> Result<String> {
        let spelled = self.signature(signature)?;
        for &row in &self.params {
            let param: ParamRow = self.image.row(row)?;
            if param.sequence != sequence {
                continue;
            }
            let direction = match param.flags & (ParamAttributes::IN | ParamAttributes::OUT) {
                ParamAttributes::IN => "in ",
                ParamAttributes::OUT => "out ",
                _ => "ref ",
            };
            let spelled = spelled.strip_prefix("ref ").map_or(spelled.clone(), |target| format!("{direction}{target}"));
            return Ok(format!("{spelled} {}{}", param.name, constant(self.image, Token::new(Table::Param, row))?));
        }
        Ok(spelled)
    }

    fn arguments(&self, types: &[TypeSig]) -> Result<String> {
        let spelled = types.iter().map(|argument| self.signature(argument)).collect::<Result<Vec<_>>>()?;
        Ok(if spelled.is_empty() { String::new() } else { format!("<{}>", spelled.join(", ")) })
    }

    fn signature(&self, signature: &TypeSig) -> Result<String> {
        let parameter = |names: &[&str], prefix: &str, index: u32| {
            names.get(index as usize).map_or_else(|| format!("{prefix}{index}"), |name| name.to_string())
        };
        Ok(match signature {
            TypeSig::Primitive(primitive) => keyword(*primitive).to_owned(),
            TypeSig::Class(token) | TypeSig::ValueType(token) => full_name(self.image, *token)?,
            TypeSig::TypeParam(index) => parameter(&self.type_params, "!", *index),
            TypeSig::MethodParam(index) => parameter(&self.method_params, "!!", *index),
            TypeSig::Pointer(target) => self.signature(target)? + "*",
            TypeSig::ByRef(target) => format!("ref {}", self.signature(target)?),
            TypeSig::Vector(element) => self.signature(element)? + "[]",
            TypeSig::Array(element, shape) => format!("{}[rank {}]", self.signature(element)?, shape.rank),
            TypeSig::Generic { definition, arguments, .. } => {
                let name = full_name(self.image, *definition)?;
                let suffix = format!("`{}", arguments.len());
                format!("{}{}", name.strip_suffix(&suffix).unwrap_or(&name), self.arguments(arguments)?)
            }
            TypeSig::FunctionPointer(method) => format!("delegate*{}", self.arguments(&method.params)?),
            TypeSig::Modified { inner, .. } | TypeSig::Pinned(inner) => self.signature(inner)?,
        })
    }
}

fn keyword(primitive: Primitive) -> &'static str {
    match primitive {
        Primitive::I1 => "sbyte",
        Primitive::U1 => "byte",
        Primitive::I2 => "short",
        Primitive::U2 => "ushort",
        Primitive::I4 => "int",
        Primitive::U4 => "uint",
        Primitive::I8 => "long",
        Primitive::U8 => "ulong",
        Primitive::R4 => "float",
        Primitive::R8 => "double",
        Primitive::I => "nint",
        Primitive::U => "nuint",
        Primitive::TypedRef => "TypedReference",
        _ => primitive.keyword(),
    }
}

/// ` = value` for a literal field or an optional parameter, and otherwise nothing.
pub fn constant(image: &Image, owner: Token) -> Result<String> {
    let Some(ConstantRow { element_type, value, .. }) = image.constant(owner)? else { return Ok(String::new()) };
    let bits = value.iter().rev().fold(0u64, |bits, &byte| bits << 8 | u64::from(byte));
    Ok(match Primitive::from_code(element_type as u8) {
        None => " = null".to_owned(),
        Some(Primitive::String) => {
            let units = Vec::from_iter(value.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)));
            format!(" = {:?}", String::from_utf16_lossy(&units))
        }
        Some(Primitive::Bool) => format!(" = {}", bits != 0),
        Some(Primitive::R4) => format!(" = {:?}", f32::from_bits(bits as u32)),
        Some(Primitive::R8) => format!(" = {:?}", f64::from_bits(bits)),
        Some(Primitive::I4) => format!(" = {}", bits as i32),
        Some(Primitive::I8) => format!(" = {}", bits as i64),
        Some(_) => format!(" = {bits}"),
    })
}

/// The names of the generic parameters of a type or method.
pub fn generic_names(image: &Image, owner: Token) -> Result<Vec<&str>> {
    image.rows::<GenericParamRow>(image.generic_params(owner)).map(|param| Ok(param?.name)).collect()
}

/// Such as ``System.Collections.Generic.List`1+Enumerator``. For a generic instance, the name of its definition.
pub fn full_name(image: &Image, token: Token) -> Result<String> {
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
                _ => Err(Error::Malformed("a type has no name")),
            };
        }
    };
    Ok(match outer {
        Some(outer) => format!("{}+{name}", full_name(image, outer)?),
        None => format!("{namespace}.{name}"),
    })
}

/// Drops the framework's namespaces from a spelling, for people to read.
pub fn without_namespaces(spelling: &str) -> String {
    let words = spelling.split_inclusive([' ', '<', '(']);
    words.map(|word| word.rsplit_once('.').filter(|_| word.starts_with("System.")).map_or(word, |cut| cut.1)).collect()
}
