//! Checks every type, field and method of a module, and says each thing once.

use crate::declarations::{check_field, check_method_head, check_type};
use crate::memo::Memo;
use crate::{Finding, Mode, Severity, Written, check_with_memo};
use cilvm_loader::{Definition, LoadError, Loader, ModuleId};
use cilvm_metadata::{Table, Token};
use std::collections::HashSet;

/// The most errors, and the most warnings, that one module's report holds.
pub const MAX_FINDINGS: usize = 1000;

#[derive(Clone, Debug, Default)]
pub struct ModuleReport {
    /// Each with the `TypeDef`, `Field` or `MethodDef` that it is about.
    pub findings: Vec<(Token, Finding)>,
    /// The true greatest depth of the stack, by `MethodDef` row, of each method that has a body.
    pub max_stacks: Vec<(u32, u32)>,
}

#[derive(Default)]
struct Collector {
    report: ModuleReport,
    /// The causes that are not reported again.
    causes: HashSet<String>,
    errors: usize,
    warnings: usize,
}

/// `written` tells what the source says about a `MethodDef` row.
pub fn check_module<'a>(
    loader: &Loader,
    module: ModuleId,
    mode: Mode,
    written: impl Fn(u32) -> Written<'a>,
) -> ModuleReport {
    let (image, mut collector) = (loader.image(module), Collector::default());
    for row in image.row_numbers(Table::Field) {
        collector.add_declaration(Token::new(Table::Field, row), check_field(loader, Definition { module, row }, mode));
    }
    for row in image.row_numbers(Table::TypeDef) {
        collector.add_type(loader, Definition { module, row }, mode);
    }
    let memo = Memo::default();
    for row in image.row_numbers(Table::MethodDef) {
        let (token, definition) = (Token::new(Table::MethodDef, row), Definition { module, row });
        collector.add_declaration(token, check_method_head(loader, definition, mode));
        if let Ok(method) = loader.defined_method(definition)
            && loader.signature(method).is_ok()
            && loader.method_row(method).is_some_and(|row| row.rva != 0)
        {
            let report = check_with_memo(loader, method, mode, &written(row), &memo);
            collector.report.max_stacks.push((row, report.max_stack));
            report.findings.into_iter().for_each(|finding| collector.add(token, finding));
        }
    }
    collector.report
}

impl Collector {
    fn add_type(&mut self, loader: &Loader, definition: Definition, mode: Mode) {
        let Err(finding) = check_type(loader, definition, mode) else { return };
        // A type also fails to load for a fault in its base class or in a field's type; the fault is told where it is.
        let culprit = match finding.cause {
            Some(LoadError::BadType { ty, .. }) => loader.ty(ty).definition(),
            _ => None,
        };
        let culprit = culprit.filter(|culprit| culprit.module == definition.module).unwrap_or(definition);
        self.add_declaration(Token::new(Table::TypeDef, culprit.row), Err(finding));
    }

    fn add_declaration(&mut self, subject: Token, checked: Result<(), Box<Finding>>) {
        let Err(finding) = checked else { return };
        let cause = finding.cause.as_ref().map(LoadError::to_string);
        self.add(subject, *finding);
        self.causes.extend(cause);
    }

    fn add(&mut self, subject: Token, finding: Finding) {
        let cause = finding.cause.as_ref().map(LoadError::to_string);
        let is_error = finding.severity == Severity::Error;
        let count = if is_error { &mut self.errors } else { &mut self.warnings };
        if *count < MAX_FINDINGS && !cause.as_ref().is_some_and(|cause| self.causes.contains(cause)) {
            *count += 1;
            // A gap in the library is not the program's fault, so one mention is enough.
            self.causes.extend(cause.filter(|_| !is_error));
            self.report.findings.push((subject, finding));
        }
    }
}
