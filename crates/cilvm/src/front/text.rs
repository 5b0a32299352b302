//! Assembles text, and finds the places in it that diagnostics and backtraces speak of.

use super::render::{Excerpt, Mark};
use super::{Diagnostic, Input, Label, Options, Refusal, Severity};
use cilvm_asm::{Assembled, Source, SourceFile, SourceMap, Sources, Span};
use cilvm_metadata::{Table, Token};
use cilvm_verify::{Finding, Place, Written};
use std::ops::Range;

/// Marks further apart than this get excerpts of their own, and a longer line is not shown.
const MAX_EXCERPT_BYTES: usize = 8 << 10;

/// The image that text became, with its source map.
pub struct Text(Assembled);

impl Text {
    pub fn assemble(inputs: Vec<Input>, options: &Options, warnings: &mut Vec<Diagnostic>) -> Result<Text, Refusal> {
        if let [only] = &inputs[..]
            && only.bytes.trim_ascii().is_empty()
        {
            return Err(Diagnostic::error(cilvm_asm::Code::NotIl.as_str(), "the file is empty", &only.name).into());
        }
        let source = |input: Input| Source::new(input.name, input.bytes);
        let resolver = options.includes.map(|find| move |name: &str, from: &str| find(name, from).map(source));
        let Options { output_name, library, lenient, defines, .. } = *options;
        let resolver = resolver.as_ref().map(|resolver| resolver as &cilvm_asm::Resolver);
        let options = cilvm_asm::Options { output_name, library, lenient, defines, resolver };
        match cilvm_asm::assemble(&inputs.into_iter().map(source).collect::<Vec<_>>(), &options) {
            Ok(mut assembled) => {
                warnings
                    .extend(assembled.warnings.drain(..).map(|found| convert(&assembled.source_map.sources, found)));
                Ok(Text(assembled))
            }
            Err(cilvm_asm::Rejected { diagnostics, sources }) => {
                Err(Refusal { diagnostics: diagnostics.into_iter().map(|found| convert(&sources, found)).collect() })
            }
        }
    }

    pub fn image(&self) -> &[u8] {
        &self.0.image
    }

    pub fn into_image(self) -> Vec<u8> {
        self.0.image
    }

    pub fn map(&self) -> &SourceMap {
        &self.0.source_map
    }

    pub fn into_map(self) -> SourceMap {
        self.0.source_map
    }

    pub fn written(&self, row: u32) -> Written<'_> {
        let Some(method) = self.0.source_map.method(row) else { return Written::default() };
        let local_names = method.locals.iter().map(|local| local.name.as_deref().unwrap_or_default()).collect();
        Written { local_names, omits_max_stack: method.max_stack.is_none() }
    }

    /// Gives each method that has no `.maxstack` its true depth.
    pub fn set_max_stacks(&mut self, depths: &[(u32, u32)]) {
        for &(row, depth) in depths {
            if self.0.source_map.method(row).is_some_and(|method| method.max_stack.is_none()) {
                self.0.set_max_stack(row, depth.try_into().unwrap_or(u16::MAX));
            }
        }
    }
}

fn span(map: &SourceMap, subject: Token, place: Place) -> Option<Span> {
    let method = map.method(subject.row).filter(|_| subject.table == Table::MethodDef);
    match place {
        Place::Header => map.declaration(subject),
        Place::Instruction(offset) => method?.instruction(offset).map(|instruction| instruction.span),
        Place::Operand(offset) => method?.instruction(offset).map(|found| found.operand().unwrap_or(found.span)),
        Place::MaxStack => method?.max_stack,
        Place::Local(index) => method?.locals.get(usize::from(index)).map(|local| local.span),
        Place::Clause(index) => method?.clauses.get(index as usize).map(|clause| clause.handler),
    }
}

/// Gives the diagnostic of a finding its place in the text.
pub fn place_finding(map: &SourceMap, subject: Token, finding: &Finding, diagnostic: &mut Diagnostic) {
    let primary = span(map, subject, finding.place).or_else(|| span(map, subject, Place::Header));
    let others = finding.labels.iter().map(|label| span(map, subject, label.0));
    place(&map.sources, diagnostic, (primary.unwrap_or_default(), String::new()), others);
}

fn convert(sources: &Sources, found: cilvm_asm::Diagnostic) -> Diagnostic {
    let label = |label: &cilvm_asm::Label| Label { message: label.message.clone(), location: None, offset: None };
    let mut diagnostic = Diagnostic {
        severity: if found.severity == cilvm_asm::Severity::Error { Severity::Error } else { Severity::Warning },
        labels: found.secondary.iter().map(label).collect(),
        help: found.help,
        ..Diagnostic::error(found.code, found.message, "")
    };
    let others = found.secondary.iter().map(|label| Some(label.span));
    place(sources, &mut diagnostic, (found.primary.span, found.primary.message), others);
    diagnostic
}

/// Gives a diagnostic its position and excerpts. `others` has the span of each of its labels.
fn place(
    sources: &Sources,
    diagnostic: &mut Diagnostic,
    (span, message): (Span, String),
    others: impl Iterator<Item = Option<Span>>,
) {
    let primary = sources.locate(span);
    diagnostic.line = Some(primary.line);
    diagnostic.column = Some(primary.column);
    diagnostic.file.clone_from(&primary.file.name);
    let mut windows = Vec::new();
    let is_shown = add_mark(&mut windows, &primary, message, true);
    for (label, span) in diagnostic.labels.iter_mut().zip(others) {
        let Some(found) = span.map(|span| sources.locate(span)) else { continue };
        label.location = Some((&found).into());
        if is_shown {
            add_mark(&mut windows, &found, label.message.clone(), false);
        }
    }
    diagnostic.excerpts = windows.into_iter().map(Window::into_excerpt).collect();
}

/// An excerpt in the making, whose ranges still count from the start of the file.
struct Window<'a> {
    file: &'a SourceFile,
    first_line: u32,
    range: Range<usize>,
    marks: Vec<Mark>,
}

/// Marks the part of a span that is on its first line. Returns whether that line can be shown.
fn add_mark<'a>(
    windows: &mut Vec<Window<'a>>,
    at: &cilvm_asm::Location<'a>,
    message: String,
    is_primary: bool,
) -> bool {
    let start = at.file.text[..at.range.start].rfind('\n').map_or(0, |newline| newline + 1);
    let line = start..(start + at.file.line(at.line).len()).max(at.range.start);
    if line.len() > MAX_EXCERPT_BYTES {
        return false;
    }
    let mark = Mark { range: at.range.start..at.range.end.min(line.end), message, is_primary };
    let joined = |window: &Window| window.range.start.min(line.start)..window.range.end.max(line.end);
    let is_near = |window: &Window| std::ptr::eq(window.file, at.file) && joined(window).len() <= MAX_EXCERPT_BYTES;
    match windows.iter_mut().find(|window| is_near(window)) {
        Some(window) => {
            window.range = joined(window);
            window.first_line = window.first_line.min(at.line);
            window.marks.push(mark);
        }
        None => windows.push(Window { file: at.file, first_line: at.line, range: line, marks: vec![mark] }),
    }
    true
}

impl Window<'_> {
    fn into_excerpt(mut self) -> Excerpt {
        for mark in &mut self.marks {
            mark.range = mark.range.start - self.range.start..mark.range.end - self.range.start;
        }
        let file = self.file.name.clone();
        let text = self.file.text[self.range].to_owned();
        Excerpt { file, first_line: self.first_line, text, marks: self.marks }
    }
}
