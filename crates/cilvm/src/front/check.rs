//! Runs the verifier over whole modules, and turns its findings into diagnostics.

use super::{Diagnostic, Label, Loaded, Options, Refusal, Severity};
use cilvm_loader::{Definition, LoadError, ModuleId};
use cilvm_metadata::{Table, Token};
use cilvm_verify::{Finding, Mode, check_module};

impl Loaded {
    pub(super) fn check(&mut self, options: &Options) -> Result<(), Refusal> {
        for module in self.loader.modules().skip(1).take(self.sources.origins.len()) {
            let is_work_in_progress = self.sources.text(module).is_some() && !options.lenient;
            let is_asked = options.verify || options.strict;
            let mode = match () {
                _ if is_asked && module != ModuleId::MAIN => continue,
                _ if options.strict => Mode::Strict,
                _ if is_work_in_progress => Mode::Text,
                _ if is_asked => Mode::Lenient,
                _ => continue,
            };
            self.check_module(if self.sources.main_is_library { ModuleId::LIBRARY } else { module }, mode, options);
        }
        match self.warnings.iter().any(Diagnostic::is_error) {
            true => Err(Refusal { diagnostics: std::mem::take(&mut self.warnings) }),
            false => Ok(()),
        }
    }

    fn check_module(&mut self, module: ModuleId, mode: Mode, options: &Options) {
        let text = self.sources.text(module);
        let written = |row| text.map(|text| text.written(row)).unwrap_or_default();
        let report = check_module(&self.loader, module, mode, written);
        let findings = report.findings.into_iter();
        let mut diagnostics: Vec<_> =
            findings.map(|(subject, finding)| self.diagnose(module, subject, finding, options)).collect();
        diagnostics.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
        self.warnings.append(&mut diagnostics);
        if let Some(text) = &mut self.sources.origins[module.index().saturating_sub(1)].text {
            text.set_max_stacks(&report.max_stacks);
        }
    }

    pub(super) fn diagnose(&self, module: ModuleId, subject: Token, finding: Finding, options: &Options) -> Diagnostic {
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
            ..Diagnostic::error(finding.code.as_str(), &finding.message, self.sources.file(module).unwrap_or_default())
        };
        #[cfg(feature = "asm")]
        let is_slip = super::suggest::explain(&self.loader, method, &finding, &mut diagnostic);
        #[cfg(not(feature = "asm"))]
        let is_slip = false;
        if (!is_slip || options.allow_library_gaps) && finding.cause.as_ref().is_some_and(LoadError::is_library_gap) {
            if options.allow_library_gaps && !is_slip {
                diagnostic.severity = Severity::Warning;
            }
            let outcome =
                if diagnostic.is_error() { "`--lenient` accepts the program" } else { "the program runs here" };
            let gap =
                format!("cilvm's class library is a part of .NET's; if .NET has this, {outcome} until it is used");
            diagnostic.help = Some(diagnostic.help.map_or(gap.clone(), |help| format!("{help}\n{gap}")));
        }
        if let Some(text) = self.sources.text(module) {
            text.place_finding(subject, &finding, &mut diagnostic);
        }
        diagnostic
    }
}
