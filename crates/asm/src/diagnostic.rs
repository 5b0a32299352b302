//! Errors and warnings as data, and their collection during one run.

use crate::{MAX_DIAGNOSTICS, Span};
use std::cell::{Cell, RefCell};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
}

macro_rules! codes {
    ($($name:ident $text:literal)*) => {
        /// The kind of a diagnostic. `docs/diagnostics-assembler.md` explains each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Code { $($name),* }

        impl Code {
            pub const ALL: &[Code] = &[$(Code::$name),*];

            /// The stable name that users see.
            pub const fn as_str(self) -> &'static str {
                match self { $(Code::$name => $text),* }
            }
        }
    };
}

codes! {
    NotIl "not-il"
    Encoding "encoding"
    UnexpectedCharacter "unexpected-character"
    Unterminated "unterminated"
    UnbalancedBrace "unbalanced-brace"
    Syntax "syntax"
    UnknownOpcode "unknown-opcode"
    UnknownDirective "unknown-directive"
    UnknownAttribute "unknown-attribute"
    Misplaced "misplaced"
    Preprocessor "preprocessor"
    FileUnavailable "file-unavailable"
    Limit "limit"
    OutOfRange "out-of-range"
    BranchTooFar "branch-too-far"
    BadValue "bad-value"
    UndefinedLabel "undefined-label"
    UndefinedVariable "undefined-variable"
    UndefinedType "undefined-type"
    UndefinedName "undefined-name"
    DuplicateLabel "duplicate-label"
    DuplicateDefinition "duplicate-definition"
    DuplicateEntryPoint "duplicate-entry-point"
    BadDeclaration "bad-declaration"
    Adjusted "adjusted"
    NativeOnly "native-only"
}

/// A span, and what to say under it. The message may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub span: Span,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    /// A stable name such as `unknown-opcode`; the assembler's come from [`Code`].
    pub code: &'static str,
    pub message: String,
    pub primary: Label,
    pub secondary: Vec<Label>,
    pub help: Option<String>,
}

impl Code {
    pub(crate) fn at(self, span: Span, message: impl Into<String>) -> Diagnostic {
        let (message, primary) = (message.into(), Label { span, message: String::new() });
        Diagnostic {
            severity: Severity::Error,
            code: self.as_str(),
            message,
            primary,
            secondary: Vec::new(),
            help: None,
        }
    }
}

impl Diagnostic {
    /// Sets the text under the primary span.
    pub fn label(mut self, message: impl Into<String>) -> Self {
        self.primary.message = message.into();
        self
    }

    /// Points to a second place.
    pub fn also(mut self, span: Span, message: impl Into<String>) -> Self {
        self.secondary.push(Label { span, message: message.into() });
        self
    }

    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Replaces the help with "did you mean", if a candidate is close to the word.
    pub fn suggest<'a>(self, word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Self {
        match closest(word, candidates) {
            Some(candidate) => self.help(format!("did you mean `{candidate}`?")),
            None => self,
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let severity = if self.severity == Severity::Error { "error" } else { "warning" };
        write!(f, "{severity}[{}]: {}", self.code, self.message)
    }
}

/// The candidate that a misspelt word most likely means.
pub fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_COMPARED: usize = 200;
    let (lower, tolerance) = (word.to_lowercase(), (word.len() / 3).clamp(1, 3));
    let shared_prefix = |candidate: &str| word.bytes().zip(candidate.bytes()).take_while(|(a, b)| a == b).count();
    candidates
        .into_iter()
        .filter(|&other| {
            other != word && word.len() <= LONGEST_COMPARED && other.len().abs_diff(word.len()) <= tolerance
        })
        .map(|other| (strsim::osa_distance(&lower, &other.to_lowercase()), usize::MAX - shared_prefix(other), other))
        .filter(|&(distance, ..)| distance <= tolerance)
        .min()
        .map(|(.., candidate)| candidate)
}

/// Collects diagnostics, up to [`MAX_DIAGNOSTICS`] of each severity.
pub(crate) struct Reporter {
    lenient: bool,
    diagnostics: RefCell<Vec<Diagnostic>>,
    errors: Cell<usize>,
    warnings: Cell<usize>,
    stopped: Cell<bool>,
}

impl Reporter {
    pub fn new(lenient: bool) -> Self {
        let (errors, warnings, stopped) = Default::default();
        Reporter { lenient, diagnostics: RefCell::default(), errors, warnings, stopped }
    }

    pub fn error(&self, diagnostic: Diagnostic) {
        self.error_with(|| diagnostic);
    }

    /// For a diagnostic that is slow to make, because it searches for a suggestion.
    pub fn error_with(&self, make: impl FnOnce() -> Diagnostic) {
        if !self.stopped.get() {
            let diagnostic = make();
            self.diagnostics.borrow_mut().push(diagnostic);
            self.errors.update(|count| count + 1);
            self.stopped.set(self.errors.get() == MAX_DIAGNOSTICS);
        }
    }

    /// An error after which nothing more is worth saying.
    pub fn fatal(&self, diagnostic: Diagnostic) {
        self.error(diagnostic);
        self.stopped.set(true);
    }

    pub fn warn(&self, diagnostic: Diagnostic) {
        if self.warnings.get() < MAX_DIAGNOSTICS {
            self.warnings.update(|count| count + 1);
            self.diagnostics.borrow_mut().push(Diagnostic { severity: Severity::Warning, ..diagnostic });
        }
    }

    /// A mistake that Microsoft's ilasm lets through: an error, or in lenient mode a warning.
    pub fn tolerable(&self, diagnostic: Diagnostic) {
        if self.lenient { self.warn(diagnostic) } else { self.error(diagnostic) }
    }

    pub fn has_errors(&self) -> bool {
        self.errors.get() != 0
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped.get()
    }

    /// Whether every error so far is of one of these kinds.
    pub fn only_has(&self, codes: &[Code]) -> bool {
        let is_listed = |diagnostic: &Diagnostic| codes.iter().any(|code| code.as_str() == diagnostic.code);
        self.diagnostics
            .borrow()
            .iter()
            .all(|diagnostic| diagnostic.severity == Severity::Warning || is_listed(diagnostic))
    }

    /// Drops what was reported, in favour of an error that explains it all.
    pub fn replace_all(&self, diagnostic: Diagnostic) {
        self.diagnostics.replace(vec![diagnostic]);
        self.errors.set(1);
        self.stopped.set(true);
    }

    pub fn finish(self) -> Vec<Diagnostic> {
        let mut diagnostics = self.diagnostics.into_inner();
        diagnostics.sort_by_key(|diagnostic| diagnostic.primary.span.start);
        diagnostics.dedup();
        diagnostics
    }
}
