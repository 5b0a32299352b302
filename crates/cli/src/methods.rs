//! Methods as traces and listings show them.

use crate::arguments::Methods;
use cilvm::front::SourceMaps;
use cilvm_asm::Disassembler;
use cilvm_loader::{Loader, MethodId, TypeId};
use cilvm_metadata::{Flow, Instructions, Opcode, OperandKind};
use cilvm_verify::{Resolved, TypedMethod};

/// A method's IL, spelled for people.
pub struct MethodText {
    pub typed: TypedMethod,
    /// `Type::Name`, without namespaces.
    pub name: String,
    /// The names of the arguments, and then of the locals.
    pub variables: Vec<String>,
    /// One for each of the verifier's instructions, with its prefixes.
    pub instructions: Vec<String>,
}

impl Methods {
    pub fn accepts(&self, loader: &Loader, method: MethodId) -> bool {
        self.names.is_empty() || {
            // Backtraces write `Type.Name`, so that form is taken too.
            let plain = |name: &str| name.replace("::", ".").to_lowercase();
            let name = plain(&loader.method_name(method));
            self.names.iter().any(|wanted| name.contains(&plain(wanted)))
        }
    }
}

impl MethodText {
    pub fn new(loader: &Loader, sources: &SourceMaps, typed: TypedMethod) -> MethodText {
        let (method, info) = (typed.method, loader.method(typed.method));
        let arguments = (0..typed.arguments.len()).map(|index| match index.checked_sub((!info.is_static()).into()) {
            None => "this".to_owned(),
            Some(position) => name_or(loader.param_name(method, position), "A", index),
        });
        let local_name = |index: usize| sources.local_name(info.definition()?, index as u16);
        let locals = (0..typed.locals.len()).map(|index| name_or(local_name(index), "V", index));
        let variables: Vec<_> = arguments.chain(locals).collect();
        let instructions = spell_instructions(loader, &typed, &variables);
        MethodText { name: short_method_name(loader, method), variables, instructions, typed }
    }

    pub fn variable_types(&self) -> impl Iterator<Item = TypeId> + '_ {
        self.typed.arguments.iter().copied().chain(self.typed.locals.iter().map(|local| local.ty))
    }

    /// Such as `IL_0002  ldc.i4.3`.
    pub fn labelled(&self, index: usize) -> String {
        format!("IL_{:04x}  {}", self.typed.instructions[index].offset, self.instructions[index])
    }
}

/// Nameless variables are numbered as ildasm numbers them.
fn name_or(name: Option<&str>, letter: &str, index: usize) -> String {
    name.filter(|name| !name.is_empty()).map_or_else(|| format!("{letter}_{index}"), printable)
}

/// Members and types go by their short names, since a signature would crowd out the rest of the line.
fn spell_instructions(loader: &Loader, typed: &TypedMethod, variables: &[String]) -> Vec<String> {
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
                Resolved::Variable(index) if let Some(name) = variable_name(opcode, index) => {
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
        text
    };
    typed.instructions.iter().map(spell).collect()
}

pub fn short_method_name(loader: &Loader, method: MethodId) -> String {
    let (info, name) = (loader.method(method), printable(loader.simple_method_name(method)));
    let arguments: Vec<_> = info.arguments.iter().map(|&ty| short_type_name(loader, ty)).collect();
    let arguments = if arguments.is_empty() { String::new() } else { format!("<{}>", arguments.join(",")) };
    match short_type_name(loader, info.owner).as_str() {
        "<Module>" => name + &arguments,
        owner => format!("{owner}::{name}{arguments}"),
    }
}

/// Without namespaces or arities: `List<Point>`.
pub fn short_type_name(loader: &Loader, ty: TypeId) -> String {
    let name = loader.il_type_name(ty);
    let parts = name.split_inclusive(['<', '>', ',', '[', '/', ' ']).map(|part| {
        let part = part.rsplit_once('.').map_or(part, |(_, name)| name);
        let (name, arity) = part.split_once('`').unwrap_or((part, ""));
        name.to_owned() + arity.trim_start_matches(|c: char| c.is_ascii_digit())
    });
    printable(&parts.collect::<String>())
}

/// A name or a literal from the program as part of one line, which a terminal will not take for a command.
pub fn printable(text: &str) -> String {
    const MAX_CHARACTERS: usize = 200;
    let mut characters = text.chars();
    let kept: String =
        characters.by_ref().take(MAX_CHARACTERS).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    if characters.next().is_some() { kept + "…" } else { kept }
}
