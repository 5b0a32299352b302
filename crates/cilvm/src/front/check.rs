//! Runs the verifier over whole modules, and turns its findings into diagnostics.

use super::{Diagnostic, Label, Loaded, Options, Refusal, Severity, Text, text};
use cilvm_inspect::TextMap;
use cilvm_loader::{Definition, LoadError, Loader, ModuleId};
use cilvm_metadata::{Table, Token};
use cilvm_verify::{Finding, Mode, check_module};

impl Loaded {
    pub(super) fn check(&mut self, options: &Options) -> Result<(), Refusal> {
        for (position, module) in self.loader.modules().skip(1).take(self.origins.len()).enumerate() {
            let is_work_in_progress = self.origins[position].text.is_some() && !options.lenient;
            let is_asked = options.verify || options.strict;
            let mode = match () {
                _ if is_asked && module != ModuleId::MAIN => continue,
                _ if options.strict => Mode::Strict,
                _ if is_work_in_progress => Mode::Text,
                _ if is_asked => Mode::Lenient,
                _ => continue,
            };
            self.check_module(position, if self.main_is_library { ModuleId::LIBRARY } else { module }, mode, options);
        }
        match self.warnings.iter().any(Diagnostic::is_error) {
            true => Err(Refusal { diagnostics: std::mem::take(&mut self.warnings) }),
            false => Ok(()),
        }
    }

    /// Checks the input at a position among the origins, which the loader has as `module`.
    fn check_module(&mut self, position: usize, module: ModuleId, mode: Mode, options: &Options) {
        let origin = &mut self.origins[position];
        let written = |row| origin.text.as_ref().map(|text| text.written(row)).unwrap_or_default();
        let report = check_module(&self.loader, module, mode, written);
        let reporter = Reporter {
            loader: &self.loader,
            module,
            file: &origin.file,
            text: origin.text.as_ref().map(Text::map),
            allow_library_gaps: options.allow_library_gaps,
        };
        let findings = report.findings.into_iter();
        let mut diagnostics: Vec<_> = findings.map(|(subject, finding)| reporter.diagnose(subject, finding)).collect();
        diagnostics.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
        self.warnings.append(&mut diagnostics);
        if let Some(text) = &mut origin.text {
            text.set_max_stacks(&report.max_stacks);
        }
    }

    /// Fails unless the main module has an entry point that can start it.
    #[cfg(feature = "asm")]
    pub fn require_entry_point(&self) -> Result<(), Refusal> {
        let main = &self.origins[0];
        super::choose_entry_point(&self.loader, &main.file, main.text.as_ref().map(Text::map), None).map(drop)
    }
}

/// Words the findings about one module.
pub(super) struct Reporter<'a> {
    pub loader: &'a Loader,
    pub module: ModuleId,
    pub file: &'a str,
    pub text: Option<&'a TextMap>,
    pub allow_library_gaps: bool,
}

impl Reporter<'_> {
    pub fn diagnose(&self, subject: Token, finding: Finding) -> Diagnostic {
        let module = self.module;
        let method = (subject.table == Table::MethodDef).then_some(Definition { module, row: subject.row });
        let method = method.and_then(|definition| self.loader.defined_method(definition).ok());
        let label = |(place, message): &(cilvm_verify::Place, String)| Label {
            message: message.clone(),
            location: None,
            offset: place.offset(),
        };
        let mut diagnostic = Diagnostic {
            severity: finding.severity,
            method: method.map(|method| self.loader.method_name(method)),
            offset: finding.offset(),
            stack: finding.stack.clone(),
            labels: finding.labels.iter().map(label).collect(),
            help: finding.help.clone(),
            ..Diagnostic::error(finding.code.as_str(), &finding.message, self.file)
        };
        #[cfg(feature = "asm")]
        let is_slip = super::suggest::explain(self.loader, method, &finding, &mut diagnostic);
        #[cfg(not(feature = "asm"))]
        let is_slip = false;
        if (!is_slip || self.allow_library_gaps) && finding.cause.as_ref().is_some_and(LoadError::is_library_gap) {
            if self.allow_library_gaps && !is_slip {
                diagnostic.severity = Severity::Warning;
            }
            let outcome =
                if diagnostic.is_error() { "`--lenient` accepts the program" } else { "the program runs here" };
            let gap =
                format!("cilvm's class library is a part of .NET's; if .NET has this, {outcome} until it is used");
            diagnostic.help = Some(diagnostic.help.map_or(gap.clone(), |help| format!("{help}\n{gap}")));
        }
        if let Some(text) = self.text {
            text::place_finding(text, subject, &finding, &mut diagnostic);
        }
        diagnostic
    }
}
