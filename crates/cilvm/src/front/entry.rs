//! Chooses the method where a program starts.

use super::check::Reporter;
use super::{Diagnostic, Refusal};
use cilvm_inspect::TextMap;
use cilvm_loader::{Definition, Loader, MethodId, ModuleId};
use cilvm_metadata::{Table, Token};
use cilvm_verify::{Code, Finding, entry_point_problem};

pub(super) const NO_ENTRY_POINT: &str = "no-entry-point";
const SHOWN_CANDIDATES: usize = 10;

/// The method named `Type::Method` (a global one by its name alone), or else the one marked `.entrypoint`.
///
/// `file` and `text` are those of the main module.
pub fn choose_entry_point(
    loader: &Loader,
    file: &str,
    text: Option<&TextMap>,
    name: Option<&str>,
) -> Result<MethodId, Refusal> {
    Reporter { loader, module: ModuleId::MAIN, file, text, allow_library_gaps: false }.entry_point(name)
}

impl Reporter<'_> {
    fn entry_point(&self, name: Option<&str>) -> Result<MethodId, Refusal> {
        let loader = self.loader;
        let method = match name {
            Some(name) => {
                let has_name = |&method: &MethodId| loader.method_name(method) == name.replace('+', "/");
                self.methods().filter(has_name).min_by_key(|&method| entry_point_problem(loader, method).is_some())
            }
            None => loader.entry_point(ModuleId::MAIN).ok().flatten(),
        };
        let method = method.ok_or_else(|| self.no_entry_point(name))?;
        let Some(problem) = entry_point_problem(loader, method) else { return Ok(method) };
        let message = format!("the entry point `{}` {problem}", loader.method_name(method));
        Err(self.diagnose_method(method, Finding::new(Code::BadEntryPoint, message)).into())
    }

    fn diagnose_method(&self, method: MethodId, finding: Finding) -> Diagnostic {
        let row = self.loader.method(method).definition().map_or(0, |definition| definition.row);
        self.diagnose(Token::new(Table::MethodDef, row), finding)
    }

    fn methods(&self) -> impl Iterator<Item = MethodId> + '_ {
        let rows = self.loader.image(ModuleId::MAIN).row_numbers(Table::MethodDef);
        rows.filter_map(|row| self.loader.defined_method(Definition { module: ModuleId::MAIN, row }).ok())
    }

    fn no_entry_point(&self, name: Option<&str>) -> Diagnostic {
        let loader = self.loader;
        let can_start = |&method: &MethodId| {
            loader.simple_method_name(method) != ".cctor" && entry_point_problem(loader, method).is_none()
        };
        let mut candidates: Vec<_> = self.methods().filter(can_start).collect();
        candidates.sort_by_key(|&method| !loader.simple_method_name(method).to_ascii_lowercase().contains("main"));
        let message = match name {
            Some(name) => format!("the program has no method `{name}`"),
            None => "the program has no entry point: no method is marked `.entrypoint`".to_owned(),
        };
        let Some(&likeliest) = candidates.first() else {
            let help =
                "a program starts in a static method that takes nothing or `string[]`, and returns `void` or `int32`";
            return Diagnostic::error(NO_ENTRY_POINT, message, self.file).with_help(help);
        };
        let mut help = "put `.entrypoint` in a method's body, or choose one with `--entry`:".to_owned();
        help.extend(
            candidates.iter().take(SHOWN_CANDIDATES).map(|&method| format!("\n  {}", loader.method_name(method))),
        );
        if candidates.len() > SHOWN_CANDIDATES {
            help += &format!("\n  and {} more", candidates.len() - SHOWN_CANDIDATES);
        }
        let diagnostic = self.diagnose_method(likeliest, Finding::new(Code::BadEntryPoint, message));
        Diagnostic { code: NO_ENTRY_POINT, method: None, ..diagnostic.with_help(help) }
    }
}
