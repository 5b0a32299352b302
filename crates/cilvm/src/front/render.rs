//! Prints a diagnostic in the style of rustc.

use super::{Diagnostic, Severity};
use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use std::ops::Range;

/// Whole lines of a source file, with the marks to draw under them.
#[derive(Clone, Debug)]
pub(super) struct Excerpt {
    pub file: String,
    pub first_line: u32,
    pub text: String,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug)]
pub(super) struct Mark {
    pub range: Range<usize>,
    pub message: String,
    pub is_primary: bool,
}

impl Diagnostic {
    /// Several lines, without a final line break. Colours are ANSI escape sequences.
    pub fn render(&self, colour: bool) -> String {
        let level = if self.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let mut group = Group::with_title(level.primary_title(&self.message).id(self.code));
        for excerpt in &self.excerpts {
            let annotations = excerpt.marks.iter().map(|mark| {
                let kind = if mark.is_primary { AnnotationKind::Primary } else { AnnotationKind::Context };
                kind.span(mark.range.clone()).label(Some(&mark.message).filter(|message| !message.is_empty()))
            });
            let snippet = Snippet::source(&excerpt.text).line_start(excerpt.first_line as usize).path(&excerpt.file);
            group = group.element(snippet.annotations(annotations));
        }
        if self.excerpts.is_empty() {
            group = group.element(match self.line.zip(self.column) {
                Some((line, column)) => Origin::path(&self.file).line(line as usize).char_column(column as usize),
                None => Origin::path(&self.file),
            });
        }
        let notes = self.notes().into_iter().map(|note| (Level::NOTE, note));
        // Unlike titles and labels, these are printed as they are, and names in them come from the program.
        let printable = |text: String| text.replace(|c: char| c.is_control() && c != '\n', "\u{FFFD}");
        let messages = notes.chain(self.help.clone().map(|help| (Level::HELP, help)));
        group = group.elements(messages.map(|(level, text)| level.message(printable(text))));
        if colour { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }

    /// What the excerpts do not show.
    fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.excerpts.is_empty() {
            let at = self.offset.map(|offset| format!(", at IL_{offset:04x}")).unwrap_or_default();
            notes.extend(self.method.as_ref().map(|method| format!("in `{method}`{at}")));
            notes.extend(self.labels.iter().filter_map(|label| match (&label.location, label.offset) {
                (Some(location), _) => Some(format!("{location}: {}", label.message)),
                (None, offset) => offset.map(|offset| format!("IL_{offset:04x}: {}", label.message)),
            }));
        }
        notes.extend(self.stack.as_ref().map(|stack| format!("the stack before it: {stack}")));
        notes
    }
}
