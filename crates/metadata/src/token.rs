//! Tokens, and the coded indexes that pack them into columns (II.24.2.6).

use crate::{Error, Result, Table};
use std::fmt;

/// A row of a table. Rows count from 1; row 0 is the null token.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Token {
    pub table: Table,
    pub row: u32,
}

impl Token {
    pub const NULL: Token = Token::new(Table::Module, 0);

    pub const fn new(table: Table, row: u32) -> Token {
        Token { table, row }
    }

    /// Reads the form found in instructions: the table in the top byte.
    pub fn from_raw(raw: u32) -> Option<Token> {
        Table::ALL.get((raw >> 24) as usize).map(|&table| Token::new(table, raw & 0xFF_FFFF))
    }

    pub const fn raw(self) -> u32 {
        (self.table as u32) << 24 | self.row
    }

    pub const fn is_null(self) -> bool {
        self.row == 0
    }

    pub fn non_null(self) -> Option<Token> {
        (!self.is_null()).then_some(self)
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#010x}", self.raw())
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}({})", self.table, self.row)
    }
}

macro_rules! coded_indexes {
    (@tag _) => { None };
    (@tag $table:ident) => { Some(Table::$table) };
    ($($name:ident [$($table:tt)*])*) => {
        /// A set of tables that one column can point into.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum CodedIndex { $($name),* }

        impl CodedIndex {
            /// The table that each tag stands for.
            pub(crate) const fn tables(self) -> &'static [Option<Table>] {
                match self { $(CodedIndex::$name => &[$(coded_indexes!(@tag $table)),*]),* }
            }
        }
    };
}

coded_indexes! {
    TypeDefOrRef [TypeDef TypeRef TypeSpec]
    HasConstant [Field Param Property]
    HasCustomAttribute [
        MethodDef Field TypeRef TypeDef Param InterfaceImpl MemberRef Module DeclSecurity Property Event StandAloneSig
        ModuleRef TypeSpec Assembly AssemblyRef File ExportedType ManifestResource GenericParam GenericParamConstraint
        MethodSpec
    ]
    HasFieldMarshal [Field Param]
    HasDeclSecurity [TypeDef MethodDef Assembly]
    MemberRefParent [TypeDef TypeRef ModuleRef MethodDef TypeSpec]
    HasSemantics [Event Property]
    MethodDefOrRef [MethodDef MemberRef]
    MemberForwarded [Field MethodDef]
    Implementation [File AssemblyRef ExportedType]
    CustomAttributeType [_ _ MethodDef MemberRef _]
    ResolutionScope [Module ModuleRef AssemblyRef TypeRef]
    TypeOrMethodDef [TypeDef MethodDef]
}

impl CodedIndex {
    #[inline]
    pub(crate) const fn tag_bits(self) -> u32 {
        self.tables().len().next_power_of_two().trailing_zeros()
    }

    #[inline]
    pub fn decode(self, value: u32) -> Result<Token> {
        let bits = self.tag_bits();
        match self.tables().get((value & ((1 << bits) - 1)) as usize) {
            Some(&Some(table)) => Ok(Token::new(table, value >> bits)),
            _ => Err(Error::Malformed("a coded index has an unknown tag")),
        }
    }

    /// `None` when the token's table is not in the set.
    #[inline]
    pub fn encode(self, token: Token) -> Option<u32> {
        if token.is_null() {
            return Some(0);
        }
        let tag = self.tables().iter().position(|&table| table == Some(token.table))?;
        Some(token.row << self.tag_bits() | tag as u32)
    }
}
