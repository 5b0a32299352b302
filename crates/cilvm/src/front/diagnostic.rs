//! Errors and warnings about a program, as data.

use super::render::Excerpt;
use cilvm_inspect::Location;
pub use cilvm_verify::Severity;
use std::fmt;

/// Another place that has a part in a diagnostic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// The part that it has.
    pub message: String,
    /// `None` where there is no source text.
    pub location: Option<Location>,
    /// An IL offset in the diagnostic's method.
    pub offset: Option<u32>,
}

/// It displays as a compiler prints it, without colour.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    /// Whether it stops the program from loading.
    pub severity: Severity,
    /// A stable name, such as `stack-underflow`.
    pub code: &'static str,
    /// What is wrong.
    pub message: String,
    /// The name of the input.
    pub file: String,
    /// `None` where there is no source text.
    pub line: Option<u32>,
    /// In characters, counted from 1.
    pub column: Option<u32>,
    /// As `Type::Name`.
    pub method: Option<String>,
    /// The IL offset in that method.
    pub offset: Option<u32>,
    /// The evaluation stack before the instruction, bottom first.
    pub stack: Option<String>,
    /// The other places that have a part in it.
    pub labels: Vec<Label>,
    /// A suggested fix.
    pub help: Option<String>,
    pub(super) excerpts: Vec<Excerpt>,
}

impl Diagnostic {
    pub(super) fn error(code: &'static str, message: impl Into<String>, file: &str) -> Diagnostic {
        Diagnostic {
            severity: Severity::Error,
            code,
            message: message.into(),
            file: file.to_owned(),
            line: None,
            column: None,
            method: None,
            offset: None,
            stack: None,
            labels: Vec::new(),
            help: None,
            excerpts: Vec::new(),
        }
    }

    pub(super) fn with_help(self, help: impl Into<String>) -> Diagnostic {
        Diagnostic { help: Some(help.into()), ..self }
    }

    /// Whether it is an error rather than a warning.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

/// A program was refused before any of it ran.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", diagnostics.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n\n"))]
pub struct Refusal {
    /// At least one error, and any warnings.
    pub diagnostics: Vec<Diagnostic>,
}

impl From<Diagnostic> for Refusal {
    fn from(diagnostic: Diagnostic) -> Refusal {
        Refusal { diagnostics: vec![diagnostic] }
    }
}
