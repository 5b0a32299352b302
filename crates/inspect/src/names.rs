//! Short names for types and methods, and text that is safe to print.

use cilvm_loader::{Loader, MethodId, TypeId};

/// What a filter is told of a method.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MethodSummary {
    /// As `Namespace.Type::Method`. A global method has its name alone.
    pub name: String,
    /// Whether it belongs to the class library or the framework, and not to the program.
    pub is_in_library: bool,
}

impl MethodSummary {
    #[cfg(feature = "asm")]
    pub(crate) fn of(loader: &Loader, method: MethodId) -> MethodSummary {
        let module = loader.scope_of(method).module;
        let is_in_library = module == cilvm_loader::ModuleId::LIBRARY || loader.module(module).is_framework;
        MethodSummary { name: loader.method_name(method), is_in_library }
    }
}

/// Without namespaces or a signature: `List<Point>::Add`.
pub fn short_method_name(loader: &Loader, method: MethodId) -> String {
    let info = loader.method(method);
    let name = printable(loader.simple_method_name(method));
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
