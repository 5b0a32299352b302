//! A method's IL, spelled for traces and listings.

use crate::{Location, SourceMaps, Variables, printable, short_method_name, short_type_name};
use cilvm_asm::Disassembler;
use cilvm_loader::{Definition, Loader, MethodId};
use cilvm_metadata::{Flow, Instructions, Opcode, OperandKind};
use cilvm_verify::{Rejection, Resolved, TypedMethod};
use std::fmt;
use std::sync::Arc;

/// One instantiation of a method, spelled for people. All its text is safe to print.
pub struct MethodText {
    /// `Type::Name`, without namespaces.
    pub name: String,
    /// As an ILAsm operand: `instance int32 Account::Add(int32, string)`.
    pub signature: String,
    /// The arguments, and then the locals.
    pub variables: Vec<VariableText>,
    /// In order. A prefix is part of the instruction that follows it.
    pub instructions: Vec<InstructionText>,
    pub(crate) typed: TypedMethod,
    pub(crate) declared: Variables,
    definition: Option<Definition>,
    sources: Arc<SourceMaps>,
}

/// An argument or a local of a [`MethodText`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct VariableText {
    /// One that has no name is numbered as ildasm numbers it: `A_1`, `V_0`.
    pub name: String,
    /// Without namespaces.
    pub type_name: String,
}

/// An instruction of a [`MethodText`]. It displays as `IL_0002  ldc.i4.3`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct InstructionText {
    /// Its IL offset.
    pub offset: u32,
    /// Its prefixes, opcode and operand.
    pub text: String,
}

impl fmt::Display for InstructionText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "IL_{:04x}  {}", self.offset, self.text)
    }
}

impl MethodText {
    pub(crate) fn new(loader: &Loader, sources: &Arc<SourceMaps>, method: MethodId) -> Result<MethodText, Rejection> {
        let typed = cilvm_verify::type_method(loader, method)?;
        let declared = Variables::of(loader, sources, method).map_err(Rejection::Load)?;
        let spell = |(index, variable): (usize, &crate::DeclaredVariable)| {
            let name = match (variable.name.as_deref(), index.checked_sub(declared.argument_count)) {
                (Some(name), _) if !name.is_empty() => printable(name),
                (_, None) => format!("A_{index}"),
                (_, Some(local)) => format!("V_{local}"),
            };
            VariableText { name, type_name: short_type_name(loader, variable.ty) }
        };
        let variables: Vec<_> = declared.declared.iter().enumerate().map(spell).collect();
        Ok(MethodText {
            name: short_method_name(loader, method),
            signature: printable(&loader.il_method_name(method)),
            instructions: spell_instructions(loader, &typed, &variables),
            variables,
            typed,
            declared,
            definition: loader.method(method).definition(),
            sources: Arc::clone(sources),
        })
    }

    /// A number that tells it from the other methods of its program.
    pub fn id(&self) -> u32 {
        self.typed.method.number()
    }

    /// How many of the variables are arguments.
    pub fn argument_count(&self) -> usize {
        self.declared.argument_count
    }

    /// Where the instruction at an IL offset was written, if the method was loaded from text.
    pub fn location(&self, offset: u32) -> Option<Location> {
        self.sources.location(self.definition?, offset)
    }

    /// The line of that text, as it was written.
    pub fn source_line(&self, offset: u32) -> Option<&str> {
        self.sources.line(self.definition?, offset)
    }
}

/// Members and types go by their short names, since a signature would crowd out the rest of the line.
fn spell_instructions(loader: &Loader, typed: &TypedMethod, variables: &[VariableText]) -> Vec<InstructionText> {
    let disassembler = Disassembler::new(loader.image(loader.scope_of(typed.method).module));
    let code = loader.body(typed.method).ok().flatten().map_or(&[][..], |body| body.code);
    let variable_name = |opcode: Opcode, index: u16| match opcode.operand_kind() {
        OperandKind::ShortArgument | OperandKind::Argument => variables.get(usize::from(index)),
        OperandKind::ShortLocal | OperandKind::Local => variables.get(typed.arguments.len() + usize::from(index)),
        _ => None,
    };
    let spell = |instruction: &cilvm_verify::TypedInstruction| {
        let mut text = String::new();
        for written in Instructions::at(code, instruction.offset).flatten() {
            let opcode = written.opcode;
            if opcode.flow() == Flow::Prefix {
                text += &format!("{opcode} ");
                continue;
            }
            text += &match instruction.operand {
                Resolved::Method(method) => format!("{opcode} {}", short_method_name(loader, method)),
                Resolved::Variable(index) if let Some(VariableText { name, .. }) = variable_name(opcode, index) => {
                    format!("{opcode} {name}")
                }
                Resolved::Type(ty) => format!("{opcode} {}", short_type_name(loader, ty)),
                Resolved::Field(field) => {
                    let owner = short_type_name(loader, loader.field(field).owner);
                    format!("{opcode} {owner}::{}", printable(loader.field_name(field)))
                }
                _ => printable(&disassembler.instruction(&written)),
            };
            break;
        }
        InstructionText { offset: instruction.offset, text }
    };
    typed.instructions.iter().map(spell).collect()
}
