//! Short hashes that tell a type's members apart, and are the same in every image that declares those members.
//!
//! They are taken of names and of the shapes of signatures, never of tokens, and need no type to be loaded.

use crate::{
    Error, FieldRow, Image, InterfaceImplRow, MethodDefRow, MethodSig, Result, Table, Token, TypeDefRow, TypeRefRow,
    TypeSig, TypeSpecRow,
};

const FNV_BASIS: u32 = 0x811C_9DC5;
const FNV_PRIME: u32 = 0x0100_0193;

impl Image {
    /// The rows of a type's fields, methods or listed interfaces, each with its fingerprint of 24 bits.
    pub fn fingerprints(&self, type_row: u32, table: Table) -> Result<Vec<(u32, u32)>> {
        let rows = match table {
            Table::Field => self.fields(type_row),
            Table::MethodDef => self.methods(type_row),
            Table::InterfaceImpl => self.interface_impls(type_row),
            _ => return Err(Error::Malformed("the table holds no members")),
        };
        rows.map(|row| Ok((row, self.fingerprint(Token::new(table, row))?))).collect()
    }

    fn fingerprint(&self, member: Token) -> Result<u32> {
        let mut hasher = Hasher { image: self, state: FNV_BASIS };
        match member.table {
            Table::Field => hasher.add(self.get::<FieldRow>(member)?.name),
            Table::InterfaceImpl => match self.get::<InterfaceImplRow>(member)?.interface {
                spec if spec.table == Table::TypeSpec => {
                    hasher.add_type(&TypeSig::parse(self.get::<TypeSpecRow>(spec)?.signature)?)?
                }
                named => hasher.add_name(named)?,
            },
            _ => {
                let method: MethodDefRow = self.get(member)?;
                hasher.add(method.name);
                hasher.add_signature(&MethodSig::parse(method.signature)?)?;
            }
        }
        Ok(hasher.state >> 8)
    }
}

/// FNV-1a, because a recorded fingerprint must not change with the compiler or the host.
struct Hasher<'a> {
    image: &'a Image,
    state: u32,
}

impl Hasher<'_> {
    fn add(&mut self, word: &str) {
        for byte in word.bytes().chain([b' ']) {
            self.state = (self.state ^ u32::from(byte)).wrapping_mul(FNV_PRIME);
        }
    }

    fn add_name(&mut self, token: Token) -> Result<()> {
        let name = match token.table {
            Table::TypeDef => self.image.get::<TypeDefRow>(token)?.name,
            _ => self.image.get::<TypeRefRow>(token)?.name,
        };
        self.add(name);
        Ok(())
    }

    fn add_signature(&mut self, signature: &MethodSig) -> Result<()> {
        self.add(&signature.generic_arity.to_string());
        signature.params.iter().chain([&signature.return_type]).try_for_each(|part| self.add_type(part))
    }

    fn add_compound(&mut self, mark: &str, inner: &TypeSig) -> Result<()> {
        self.add(mark);
        self.add_type(inner)
    }

    fn add_type(&mut self, ty: &TypeSig) -> Result<()> {
        match ty {
            TypeSig::Primitive(primitive) => self.add(primitive.system_name()),
            TypeSig::Class(token) | TypeSig::ValueType(token) => self.add_name(*token)?,
            TypeSig::TypeParam(position) => self.add(&format!("!{position}")),
            TypeSig::MethodParam(position) => self.add(&format!("!!{position}")),
            TypeSig::Pointer(inner) => self.add_compound("*", inner)?,
            TypeSig::ByRef(inner) => self.add_compound("&", inner)?,
            TypeSig::Vector(inner) => self.add_compound("[]", inner)?,
            TypeSig::Array(inner, _) => self.add_compound("[,]", inner)?,
            TypeSig::Generic { definition, arguments, .. } => {
                self.add_name(*definition)?;
                arguments.iter().try_for_each(|argument| self.add_type(argument))?;
            }
            TypeSig::FunctionPointer(signature) => self.add_signature(signature)?,
            TypeSig::Modified { inner, .. } | TypeSig::Pinned(inner) => self.add_type(inner)?,
        }
        Ok(())
    }
}
