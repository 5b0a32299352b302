//! Source files, and positions in them.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

/// A file as it was saved: UTF-8, or UTF-16 with a byte order mark.
#[derive(Clone, Debug)]
pub struct Source<'a> {
    pub name: String,
    pub bytes: Cow<'a, [u8]>,
}

impl<'a> Source<'a> {
    pub fn new(name: impl Into<String>, bytes: impl Into<Cow<'a, [u8]>>) -> Self {
        Source { name: name.into(), bytes: bytes.into() }
    }
}

/// A range of text. Offsets run on from one file to the next; [`Sources::locate`] tells the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// From the start of this span to the end of a later one.
    pub fn to(self, last: Span) -> Span {
        Span { start: self.start, end: last.end }
    }
}

/// A decoded file.
#[derive(Clone, Debug)]
pub struct SourceFile {
    pub name: String,
    pub text: String,
    start: u32,
    line_starts: OnceLock<Vec<usize>>,
}

static NO_FILE: SourceFile =
    SourceFile { name: String::new(), text: String::new(), start: 0, line_starts: OnceLock::new() };

impl SourceFile {
    fn line_starts(&self) -> &[usize] {
        self.line_starts
            .get_or_init(|| [0].into_iter().chain(self.text.match_indices('\n').map(|(at, _)| at + 1)).collect())
    }

    /// The text of a line, counted from 1, without its ending.
    pub fn line(&self, number: u32) -> &str {
        let start = self.line_starts().get((number as usize).wrapping_sub(1));
        start.and_then(|&start| self.text[start..].lines().next()).unwrap_or_default()
    }
}

/// Where a span is, in the terms that people use. It displays as `FILE:LINE:COLUMN`.
#[derive(Clone, Debug)]
pub struct Location<'a> {
    pub file: &'a SourceFile,
    /// Bytes of the file's text.
    pub range: Range<usize>,
    /// Counted from 1.
    pub line: u32,
    /// In characters, counted from 1.
    pub column: u32,
}

impl fmt::Display for Location<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file.name, self.line, self.column)
    }
}

/// Every file that went into an assembly, included ones too.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    files: Vec<SourceFile>,
}

impl Sources {
    pub fn files(&self) -> &[SourceFile] {
        &self.files
    }

    pub fn locate(&self, span: Span) -> Location<'_> {
        let (file, range) = self.find(span);
        let line = file.line_starts().partition_point(|&start| start <= range.start);
        let column = file.text[file.line_starts()[line - 1]..range.start].chars().count() + 1;
        Location { file, range, line: line as u32, column: column as u32 }
    }

    pub fn text(&self, span: Span) -> &str {
        let (file, range) = self.find(span);
        &file.text[range]
    }

    /// A span that runs on into another file is cut off at the end of its first.
    pub(crate) fn find(&self, span: Span) -> (&SourceFile, Range<usize>) {
        let before = &self.files[..self.files.partition_point(|file| file.start <= span.start)];
        let file = before.last().unwrap_or(&NO_FILE);
        let offset = |position: u32| file.text.floor_char_boundary((position - file.start) as usize);
        (file, offset(span.start)..offset(span.end.max(span.start)))
    }

    /// Returns the offset at which the file starts.
    pub(crate) fn add(&mut self, name: String, text: String) -> u32 {
        let start = self.files.last().map_or(0, |last| last.start + last.text.len() as u32 + 1);
        self.files.push(SourceFile { name, text, start, line_starts: OnceLock::new() });
        start
    }
}
