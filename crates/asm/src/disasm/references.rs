//! Spells types, fields, methods and instructions.

use super::literals::{self, name, qualified};
use crate::{MAX_NESTING, words};
use cilvm_metadata::*;
use rustc_hash::FxHashSet;
use std::cell::Cell;

/// In a damaged image, types can refer to each other so that their text never ends.
const MAX_TEXT: usize = 1 << 30;
const MAX_RANK: u32 = 256;

pub struct Speller<'a> {
    image: &'a Image,
    /// Members and assembly references whose name alone does not tell them apart.
    pub ambiguous: FxHashSet<Token>,
    depth: Cell<usize>,
    spent: Cell<usize>,
}

pub fn join<T>(items: impl IntoIterator<Item = T>, spell: impl FnMut(T) -> Result<String>) -> Result<String> {
    Ok(items.into_iter().map(spell).collect::<Result<Vec<_>>>()?.join(", "))
}

/// The words before a signature's result type, each followed by a space.
pub fn convention(signature: &MethodSig) -> String {
    let this = (u8::from(signature.has_this) * convention::HAS_THIS)
        | (u8::from(signature.explicit_this) * convention::EXPLICIT_THIS);
    let kind = literals::flags(words::CONVENTION, signature.kind);
    literals::flags(words::CONVENTION, this) + if matches!(signature.kind, 1..=4) { "unmanaged " } else { "" } + &kind
}

impl<'a> Speller<'a> {
    pub fn new(image: &'a Image) -> Self {
        Speller { image, ambiguous: FxHashSet::default(), depth: Cell::new(0), spent: Cell::new(0) }
    }

    /// Counts text against the limit.
    pub fn charge(&self, bytes: usize) -> Result<()> {
        self.spent.update(|spent| spent.saturating_add(bytes));
        if self.spent.get() > MAX_TEXT {
            Err(Error::Unsupported("names that come to over 1 GiB of text"))
        } else {
            Ok(())
        }
    }

    /// Runs a step that may recurse, within the limits on depth and text.
    pub fn nested(&self, spell: impl FnOnce() -> Result<String>) -> Result<String> {
        if self.depth.get() > MAX_NESTING + MAX_SIGNATURE_DEPTH as usize {
            return Err(Error::Malformed("a type contains itself"));
        }
        self.depth.update(|depth| depth + 1);
        let text = spell();
        self.depth.update(|depth| depth - 1);
        text.and_then(|text| self.charge(text.len()).map(|()| text))
    }

    pub fn assembly_alias(&self, row: u32) -> Result<String> {
        let assembly = self.image.row::<AssemblyRefRow>(row)?.name;
        let is_ambiguous = self.ambiguous.contains(&Token::new(Table::AssemblyRef, row));
        Ok(if is_ambiguous { name(&format!("{assembly}_{row}")) } else { name(assembly) })
    }

    pub fn member_name(&self, token: Token, member: &str) -> String {
        match member {
            _ if self.ambiguous.contains(&token) => name(&format!("{member}$PST{:08X}", token.raw())),
            ".ctor" | ".cctor" if token.table != Table::Field => member.to_owned(),
            _ => name(member),
        }
    }

    /// The class that a class is nested in. `<Module>` cannot be one in text.
    pub fn enclosing(&self, row: u32) -> Option<u32> {
        self.image.enclosing_class(row).filter(|&outer| outer > 1)
    }

    pub fn type_token(&self, token: Token) -> Result<String> {
        self.nested(|| match token.table {
            Table::TypeSpec => self.type_signature(&TypeSig::parse(self.image.get::<TypeSpecRow>(token)?.signature)?),
            Table::TypeDef => {
                let (row, outer) = (self.image.get::<TypeDefRow>(token)?, self.enclosing(token.row));
                let scope = outer.map(|outer| self.scope(Token::new(Table::TypeDef, outer))).transpose()?;
                Ok(scope.unwrap_or_default() + &qualified(row.namespace, row.name))
            }
            _ => {
                let row = self.image.get::<TypeRefRow>(token)?;
                Ok(self.scope(row.scope)? + &qualified(row.namespace, row.name))
            }
        })
    }

    fn scope(&self, scope: Token) -> Result<String> {
        Ok(match scope.table {
            _ if scope.is_null() => "[*]".to_owned(),
            Table::AssemblyRef => format!("[{}]", self.assembly_alias(scope.row)?),
            Table::Module => format!("[.module {}]", name(self.image.get::<ModuleRow>(scope)?.name)),
            Table::ModuleRef => format!("[.module {}]", name(self.image.get::<ModuleRefRow>(scope)?.name)),
            _ => self.type_token(scope)? + "/",
        })
    }

    pub fn type_signature(&self, signature: &TypeSig) -> Result<String> {
        let class = |is_value_type, token: Token| -> Result<String> {
            let keyword = if is_value_type { "valuetype " } else { "class " };
            Ok(if token.table == Table::TypeSpec { "" } else { keyword }.to_owned() + &self.type_token(token)?)
        };
        self.nested(|| {
            Ok(match signature {
                TypeSig::Primitive(primitive) => primitive.keyword().to_owned(),
                TypeSig::Class(token) => class(false, *token)?,
                TypeSig::ValueType(token) => class(true, *token)?,
                TypeSig::TypeParam(number) => format!("!{number}"),
                TypeSig::MethodParam(number) => format!("!!{number}"),
                TypeSig::Pointer(inner) => self.type_signature(inner)? + "*",
                TypeSig::ByRef(inner) => self.type_signature(inner)? + "&",
                TypeSig::Vector(inner) => self.type_signature(inner)? + "[]",
                TypeSig::Pinned(inner) => self.type_signature(inner)? + " pinned",
                TypeSig::Array(inner, shape) => format!("{}[{}]", self.type_signature(inner)?, dimensions(shape)?),
                TypeSig::Generic { is_value_type, definition, arguments } => {
                    format!("{}<{}>", class(*is_value_type, *definition)?, self.types(arguments)?)
                }
                TypeSig::FunctionPointer(method) => format!("method {}", self.method_signature(method, " *")?),
                TypeSig::Modified { required, modifier, inner } => {
                    let keyword = if *required { "modreq" } else { "modopt" };
                    format!("{} {keyword}({})", self.type_signature(inner)?, self.type_token(*modifier)?)
                }
            })
        })
    }

    fn types(&self, types: &[TypeSig]) -> Result<String> {
        join(types, |ty| self.type_signature(ty))
    }

    /// The signature, with `middle` between the result type and the parameters.
    pub fn method_signature(&self, signature: &MethodSig, middle: &str) -> Result<String> {
        let params = join(signature.params.iter().enumerate(), |(index, ty)| {
            Ok(if signature.sentinel == Some(index) { "..., " } else { "" }.to_owned() + &self.type_signature(ty)?)
        })?;
        Ok(format!("{}{}{middle}({params})", convention(signature), self.type_signature(&signature.return_type)?))
    }

    /// `Owner::`, or nothing for a global member.
    fn owner(&self, parent: Token) -> Result<String> {
        match parent.table {
            Table::TypeDef if parent.row <= 1 => Ok(String::new()),
            Table::MethodDef => self.owner(Token::new(Table::TypeDef, self.image.method_owner(parent.row))),
            Table::ModuleRef => Ok(self.scope(parent)? + "::"),
            _ => Ok(self.type_token(parent)? + "::"),
        }
    }

    /// The keyword that `ldtoken` needs before a type, field or method, and its text.
    pub fn entity(&self, token: Token) -> Result<(&'static str, String)> {
        let (member, arguments) = match token.table {
            Table::TypeDef | Table::TypeRef | Table::TypeSpec => return Ok(("", self.type_token(token)?)),
            Table::MethodSpec => {
                let row = self.image.get::<MethodSpecRow>(token)?;
                (row.method, Some(self.types(&TypeSig::parse_instantiation(row.instantiation)?)?))
            }
            _ => (token, None),
        };
        let (parent, name, signature) = match member.table {
            Table::Field => {
                let row = self.image.get::<FieldRow>(member)?;
                (Token::new(Table::TypeDef, self.image.field_owner(member.row)), row.name, row.signature)
            }
            Table::MethodDef => self.image.get(member).map(|row: MethodDefRow| (member, row.name, row.signature))?,
            _ => self.image.get(member).map(|row: MemberRefRow| (row.parent, row.name, row.signature))?,
        };
        let path = format!(" {}{}", self.owner(parent)?, self.member_name(member, name));
        if is_field_signature(signature) {
            return Ok(("field ", self.type_signature(&TypeSig::parse_field(signature)?)? + &path));
        }
        let signature = MethodSig::parse(signature)?;
        let path = match (arguments, signature.generic_arity) {
            (Some(arguments), _) => format!("{path}<{arguments}>"),
            (None, 0) => path,
            (None, arity) => format!("{path}<[{arity}]>"),
        };
        Ok(("method ", self.method_signature(&signature, &path)?))
    }

    pub fn instruction(&self, instruction: &Instruction, target: impl Fn(u32) -> String) -> Result<String> {
        let operand = match instruction.operand {
            Operand::None => return Ok(instruction.opcode.to_string()),
            Operand::Int32(value) => value.to_string(),
            Operand::Int64(value) => value.to_string(),
            Operand::Variable(index) => index.to_string(),
            Operand::Float32(value) => literals::decimal32(value).unwrap_or(format!("float32({:#X})", value.to_bits())),
            Operand::Float64(value) => literals::decimal64(value).unwrap_or(format!("float64({:#X})", value.to_bits())),
            Operand::Target(offset) => target(offset),
            Operand::Switch(ref offsets) => format!("({})", join(offsets, |&offset| Ok(target(offset)))?),
            Operand::String(offset) => {
                literals::utf16(&self.image.user_string(offset)?.flat_map(u16::to_le_bytes).collect::<Vec<_>>())
            }
            Operand::Token(token) if instruction.opcode == Opcode::Calli => {
                self.method_signature(&MethodSig::parse(self.image.get::<StandAloneSigRow>(token)?.signature)?, "")?
            }
            Operand::Token(token) => match (instruction.opcode.operand_kind(), self.entity(token)?) {
                (OperandKind::Token, (keyword, text)) => keyword.to_owned() + &text,
                (OperandKind::Type, ("", text))
                | (OperandKind::Field, ("field ", text))
                | (OperandKind::Method, ("method ", text)) => text,
                _ => return Err(Error::BadToken(token)),
            },
        };
        Ok(format!("{} {operand}", instruction.opcode))
    }
}

fn dimensions(shape: &ArrayShape) -> Result<String> {
    if !(1..=MAX_RANK).contains(&shape.rank) {
        return Err(Error::Malformed("an array has an impossible rank"));
    }
    let dimension = |index: usize| match (shape.lower_bounds.get(index), shape.sizes.get(index)) {
        (Some(&lower), Some(&size)) => format!("{lower}...{}", i64::from(lower) + i64::from(size) - 1),
        (Some(lower), None) => format!("{lower}..."),
        (None, Some(size)) => size.to_string(),
        (None, None) => if shape.rank == 1 { "..." } else { "" }.to_owned(),
    };
    Ok((0..shape.rank as usize).map(dimension).collect::<Vec<_>>().join(","))
}
