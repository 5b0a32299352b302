//! Translated code beside the IL that it came from.

use crate::{MethodSummary, MethodText, SourceMaps, printable, short_method_name};
use cilvm_ir::{FunctionId, Site};
use cilvm_loader::{Definition, Loader, MethodId, ModuleId};
use cilvm_metadata::Table;
use cilvm_runtime::program::Code;
use cilvm_runtime::{FunctionKey, Program, Raise};
use cilvm_verify::{Resolved, TypedInstruction};
use std::collections::{HashMap, HashSet, VecDeque};
use std::fmt::{self, Write};
use std::sync::Arc;

const IL_WIDTH: usize = 44;
/// Of one method, which may call ever larger instantiations of itself.
const MAX_INSTANTIATIONS: usize = 8;

/// What a back end makes of one method. It displays as the heading, and then the code.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Listing {
    /// The method as ILAsm names it, and the instantiation of its type.
    pub heading: String,
    /// Lines of IL with the translated instructions beside them, or the reason why there are none.
    pub code: String,
}

impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.heading, self.code)
    }
}

/// Translates the methods of the main module that are wanted. The program must keep listings.
///
/// `machine_code` gives what a compiler makes of a function, if there is one.
pub fn list_methods(
    program: &Program,
    sources: &Arc<SourceMaps>,
    is_wanted: impl Fn(&MethodSummary) -> bool,
    machine_code: impl Fn(FunctionId) -> Option<String>,
) -> Vec<Listing> {
    let methods = translatable_methods(program.loader()).into_iter();
    let wanted = methods.filter(|&method| is_wanted(&MethodSummary::of(program.loader(), method)));
    let mut listings: Vec<_> = wanted.map(|method| (method, list_method(program, sources, method))).collect();
    // A compiler inlines only what has been translated, so this comes second.
    for (method, listing) in &mut listings {
        if let Some(text) = machine_code(program.function_id(FunctionKey::Method(*method))) {
            listing.code.push('\n');
            text.lines().for_each(|line| _ = writeln!(listing.code, "  {line}"));
        }
    }
    listings.into_iter().map(|(_, listing)| listing).collect()
}

/// The main module's methods that have IL. Generic ones are translated for each instantiation, so those that the rest
/// name take their place.
fn translatable_methods(loader: &Loader) -> Vec<MethodId> {
    let is_translatable = |&method: &MethodId| {
        let info = loader.method(method);
        info.definition().is_some_and(|definition| definition.module == ModuleId::MAIN)
            && !std::iter::once(&info.owner).chain(&info.arguments).any(|&ty| loader.ty(ty).is_open)
            && !matches!(loader.body(method), Ok(None))
    };
    let rows = loader.image(ModuleId::MAIN).row_numbers(Table::MethodDef);
    let defined = rows.flat_map(|row| loader.defined_method(Definition { module: ModuleId::MAIN, row }));
    let mut waiting: VecDeque<_> = defined.filter(is_translatable).collect();
    let mut seen: HashSet<_> = waiting.iter().copied().collect();
    let mut instantiations = HashMap::<_, usize>::new();
    let mut methods = Vec::new();
    while let Some(method) = waiting.pop_front() {
        methods.push(method);
        for instruction in cilvm_verify::type_method(loader, method).into_iter().flat_map(|typed| typed.instructions) {
            if let Resolved::Method(callee) = instruction.operand
                && is_translatable(&callee)
                && seen.insert(callee)
            {
                let count = instantiations.entry(loader.method(callee).definition()).or_default();
                *count += 1;
                waiting.extend((*count <= MAX_INSTANTIATIONS).then_some(callee));
            }
        }
    }
    methods
}

fn list_method(program: &Program, sources: &Arc<SourceMaps>, method: MethodId) -> Listing {
    let loader = program.loader();
    let translated = program.translate(program.function_id(FunctionKey::Method(method)));
    let code = match (MethodText::new(loader, sources, method), translated) {
        (Ok(text), Ok(code)) => side_by_side(loader, &text, code),
        (Err(rejection), _) => format!("  cannot be translated: {rejection}\n"),
        (_, Err(Raise::New(failure))) => format!("  cannot be translated: {}\n", failure.message.unwrap_or_default()),
        (_, Err(other)) => format!("  cannot be translated: {other:?}\n"),
    };
    let owner = loader.method(method).owner;
    let instance = match loader.ty(owner).arguments() {
        [] => String::new(),
        _ => format!(" in {}", loader.il_type_name(owner)),
    };
    Listing { heading: printable(&loader.il_method_name(method)) + &printable(&instance), code }
}

fn side_by_side(loader: &Loader, method: &MethodText, code: &Code) -> String {
    let il = &method.typed.instructions;
    let count = code.instruction_count;
    let mut text = format!("  {} IL instructions become {count}, in {} bytes\n", il.len(), code.size());
    let places = method.variables.iter().zip(&code.variables);
    let places: String =
        places.filter_map(|(variable, &offset)| Some(format!("{} [{}], ", variable.name, offset?))).collect();
    _ = writeln!(text, "  frame: {places}stack from [{}]\n", code.stack_base);

    let beside_lines = il_by_line(il, code);
    let mut last_inlined = None;
    for (line, indexes) in code.listing.iter().zip(&beside_lines) {
        let mut left: Vec<_> = indexes.iter().map(|&index| method.instructions[index].to_string()).collect();
        let beside = left.pop_if(|last| last.chars().count() <= IL_WIDTH).unwrap_or_default();
        left.iter().for_each(|instruction| _ = writeln!(text, "  {instruction}"));
        let labels: String = line.labels.iter().map(|label| format!("L{label}:")).collect();
        let inlined = line.sites.iter().find_map(|site| code.inlined[site.inlined.checked_sub(1)? as usize].method);
        let is_new = std::mem::replace(&mut last_inlined, inlined) != inlined;
        let origin =
            inlined.filter(|_| is_new).map(|method| format!("  // inlined {}", short_method_name(loader, method)));
        _ = writeln!(text, "  {beside:IL_WIDTH$} {labels:>5} {}{}", printable(&line.text), origin.unwrap_or_default());
    }
    beside_lines.last().into_iter().flatten().for_each(|&index| _ = writeln!(text, "  {}", method.instructions[index]));
    text
}

/// The indexes of the IL instructions that go with each line, and then of those that come after the last.
///
/// An instruction goes with the line that completes it, and an inlined call with the first line of the callee. One that
/// left no code of its own goes with the next one that did.
fn il_by_line(il: &[TypedInstruction], code: &Code) -> Vec<Vec<usize>> {
    let mut completed = vec![None; il.len()];
    let mut inlined = vec![None; il.len()];
    for (number, line) in code.listing.iter().enumerate() {
        for &site in &line.sites {
            let call_of = |site: &Site| Some(code.inlined[site.inlined.checked_sub(1)? as usize].call);
            let offset = std::iter::successors(Some(site), call_of).last().unwrap_or(site).offset;
            let index = il.partition_point(|instruction| instruction.offset <= offset).saturating_sub(1);
            match site.inlined {
                0 => completed[index] = Some(number),
                _ => _ = inlined[index].get_or_insert(number),
            }
        }
    }
    let mut lines = vec![Vec::new(); code.listing.len() + 1];
    let mut number = code.listing.len();
    for index in (0..il.len()).rev() {
        number = inlined[index].or(completed[index]).unwrap_or(number);
        lines[number].push(index);
    }
    lines.iter_mut().for_each(|indexes| indexes.reverse());
    lines
}
