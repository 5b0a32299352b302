//! Where each part of an assembled image was written.

use crate::{Sources, Span};
use cilvm_metadata::{Table, Token};

#[derive(Clone, Debug, Default)]
pub struct SourceMap {
    pub sources: Sources,
    pub(crate) types: Vec<Span>,
    pub(crate) fields: Vec<Span>,
    pub(crate) methods: Vec<MethodSource>,
}

impl SourceMap {
    /// The head of the declaration of a `TypeDef`, `Field` or `MethodDef`, from its directive to its name.
    pub fn declaration(&self, token: Token) -> Option<Span> {
        let index = token.row.checked_sub(1)? as usize;
        match token.table {
            Table::TypeDef => self.types.get(index).copied(),
            Table::Field => self.fields.get(index).copied(),
            Table::MethodDef => self.methods.get(index).map(|method| method.declaration),
            _ => None,
        }
    }

    pub fn method(&self, row: u32) -> Option<&MethodSource> {
        self.methods.get(row.checked_sub(1)? as usize)
    }

    /// Every method, with its `MethodDef` row.
    pub fn methods(&self) -> impl Iterator<Item = (u32, &MethodSource)> {
        (1..).zip(&self.methods)
    }
}

#[derive(Clone, Debug, Default)]
pub struct MethodSource {
    /// From `.method` to the name.
    pub declaration: Span,
    pub closing_brace: Span,
    pub max_stack: Option<Span>,
    /// In order of offset.
    pub instructions: Vec<InstructionSource>,
    /// In the order of the image's clauses.
    pub clauses: Vec<ClauseSource>,
    /// By index.
    pub locals: Vec<LocalSource>,
    pub(crate) rva: u32,
}

impl MethodSource {
    /// The instruction that holds an IL offset.
    pub fn instruction(&self, offset: u32) -> Option<&InstructionSource> {
        self.instructions[..self.instructions.partition_point(|instruction| instruction.offset <= offset)].last()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct InstructionSource {
    pub offset: u32,
    /// The opcode and its operand.
    pub span: Span,
    pub(crate) operand_start: u32,
}

impl InstructionSource {
    pub fn operand(&self) -> Option<Span> {
        (self.operand_start < self.span.end).then_some(Span { start: self.operand_start, end: self.span.end })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct ClauseSource {
    /// The `.try`.
    pub protected: Span,
    /// `catch` and its type, or `filter`, `finally` or `fault`.
    pub handler: Span,
}

#[derive(Clone, Debug, Default)]
pub struct LocalSource {
    pub name: Option<Box<str>>,
    /// The type and the name.
    pub span: Span,
}
