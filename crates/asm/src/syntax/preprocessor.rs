//! Joins sources, included files and macros into one stream of lexemes, and applies `#ifdef`.

use super::lexer::{self, Lexeme};
use crate::diagnostic::Reporter;
use crate::{Code, Diagnostic, MAX_NESTING, MAX_SOURCE_BYTES, Options, Source, Sources, Span};
use bumpalo::Bump;
use cilvm_metadata::{Error, Image};
use logos::{Lexer, Logos};
use rustc_hash::FxHashMap;
use std::borrow::Cow;

/// What opening a file or macro counts against the size limit, so that empty ones cannot be opened without end.
const OPENING_COST: usize = 64;

#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub kind: Lexeme,
    pub text: &'a str,
    pub span: Span,
}

/// A file or macro that is being read.
struct Input<'a> {
    lexer: Lexer<'a, Lexeme>,
    origin: Origin,
}

#[derive(Clone, Copy)]
enum Origin {
    File {
        start: u32,
        is_damaged: bool,
    },
    /// A macro's lexemes are all placed where it is used.
    Macro(Span),
}

pub struct Preprocessor<'a, 'r> {
    pub arena: &'a Bump,
    pub reporter: &'r Reporter,
    options: &'r Options<'r>,
    files: &'r mut Sources,
    waiting: std::slice::Iter<'a, Source<'a>>,
    inputs: Vec<Input<'a>>,
    macros: FxHashMap<&'a str, Option<&'a str>>,
    /// Each open `#ifdef`, and whether its current branch is kept.
    conditions: Vec<(Span, bool)>,
    size: usize,
}

impl<'a, 'r> Preprocessor<'a, 'r> {
    pub fn new(
        sources: &'a [Source<'a>],
        options: &'r Options<'r>,
        arena: &'a Bump,
        files: &'r mut Sources,
        reporter: &'r Reporter,
    ) -> Self {
        let defines = options.defines.iter().map(|define| &*arena.alloc_str(define));
        let macros =
            defines.map(|all| all.split_once('=').map_or((all, None), |(name, text)| (name, Some(text)))).collect();
        let (waiting, inputs, conditions) = (sources.iter(), Vec::new(), Vec::new());
        Preprocessor { arena, reporter, options, files, waiting, inputs, macros, conditions, size: 0 }
    }

    #[inline(always)]
    pub fn next(&mut self) -> Option<Piece<'a>> {
        while !self.reporter.is_stopped() {
            let Some(piece) = self.next_of_input() else {
                if self.inputs.pop().is_some() {
                    continue;
                }
                if let Some((span, _)) = self.conditions.pop() {
                    self.reporter.tolerable(Code::Preprocessor.at(span, "this condition has no `#endif`"));
                }
                let source = self.waiting.next()?;
                self.open(&source.name, &source.bytes, None);
                continue;
            };
            let is_word = piece.kind == Lexeme::Word;
            if (is_word && piece.text.starts_with('#') && self.directive(piece)) || !self.is_keeping() {
                continue;
            }
            match self.macros.get(piece.text) {
                Some(&Some(text)) if is_word => self.push(text, Origin::Macro(piece.span), piece.span),
                _ => return Some(self.check_encoding(piece)),
            }
        }
        None
    }

    /// The text after the last lexeme and any spaces, as far as the current file or macro goes.
    #[inline(always)]
    pub fn ahead(&self) -> &'a str {
        self.inputs.last().map_or("", |input| input.lexer.remainder().trim_start_matches([' ', '\t', '\u{A0}']))
    }

    /// Whether only spaces stand before the last lexeme on its line.
    pub fn starts_line(&self) -> bool {
        let before = self.inputs.last().map(|input| &input.lexer.source()[..input.lexer.span().start]);
        before.is_some_and(|before| before.trim_end_matches([' ', '\t']).ends_with('\n'))
    }

    /// The text of the next lexeme in the current file or macro.
    pub fn peek(&self) -> Option<&'a str> {
        let mut lexer = self.inputs.last()?.lexer.clone();
        lexer.next().map(|_| lexer.slice())
    }

    /// Takes the next lexeme if `accept` makes something of its text.
    pub fn next_if<T>(&mut self, accept: impl FnOnce(&'a str) -> Option<T>) -> Option<(T, Span)> {
        let value = accept(self.peek()?)?;
        Some((value, self.next_of_input()?.span))
    }

    /// Reads the list of bytes that `open` starts.
    pub fn byte_list(&mut self, open: Span, close: u8) -> (&'a [u8], Span) {
        let Some(input) = self.inputs.last_mut() else { return (&[], open) };
        let bytes = lexer::byte_list(&mut input.lexer, close).unwrap_or_else(|()| {
            let (end, rest) = (input.span().end, input.lexer.remainder());
            let error = Code::Syntax.at(Span { start: end, end: end + 1 }, "expected a hexadecimal byte");
            self.reporter.error(error.also(open, "the list starts here").help("write bytes like `(01 00 FF)`"));
            input.lexer.bump(rest.find(char::from(close)).map_or(0, |end| end + 1));
            Vec::new()
        });
        (self.arena.alloc_slice_copy(&bytes), open.to(input.span()))
    }

    /// Counts text against the size limit.
    pub fn charge(&mut self, bytes: usize, at: Span) -> bool {
        self.size += bytes;
        if self.size > MAX_SOURCE_BYTES {
            let message =
                format!("the source, with what it includes and expands to, is over {} MiB", MAX_SOURCE_BYTES >> 20);
            self.reporter.fatal(Code::Limit.at(at, message));
        }
        self.size <= MAX_SOURCE_BYTES
    }

    #[inline(always)]
    fn next_of_input(&mut self) -> Option<Piece<'a>> {
        let input = self.inputs.last_mut()?;
        let kind = input.lexer.next()?.unwrap_or(Lexeme::Unknown);
        Some(Piece { kind, text: input.lexer.slice(), span: input.span() })
    }

    fn is_keeping(&self) -> bool {
        self.conditions.last().is_none_or(|&(_, is_kept)| is_kept)
    }

    #[inline(always)]
    fn check_encoding(&self, piece: Piece<'a>) -> Piece<'a> {
        if let Some(Input { origin: Origin::File { is_damaged: true, .. }, .. }) = self.inputs.last()
            && piece.text.contains(char::REPLACEMENT_CHARACTER)
        {
            let error = Code::Encoding.at(piece.span, "this holds bytes that are not valid in the file's encoding");
            self.reporter.tolerable(error.help("the file is probably in a legacy code page; save it as UTF-8"));
        }
        piece
    }

    #[cold]
    fn push(&mut self, text: &'a str, origin: Origin, at: Span) {
        if self.inputs.len() == MAX_NESTING {
            let error = Code::Limit.at(at, format!("includes and macros nest more than {MAX_NESTING} deep"));
            self.reporter.fatal(error.help("does one refer to itself?"));
        } else if self.charge(text.len() + OPENING_COST, at) {
            self.inputs.push(Input { lexer: Lexeme::lexer(text), origin });
        }
    }

    #[cold]
    fn open(&mut self, name: &str, bytes: &'a [u8], included_at: Option<Span>) {
        let is_too_big = bytes.len() > MAX_SOURCE_BYTES;
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(if is_too_big { &[] } else { bytes });
        let refusal = refuse_binary(bytes, &text);
        let text = match text {
            _ if refusal.is_some() => "",
            Cow::Borrowed(text) => text,
            Cow::Owned(text) => self.arena.alloc_str(&text),
        };
        let start = self.files.add(name.to_owned(), text.to_owned());
        let top = Span { start, end: start };
        if let Some(refusal) = refusal {
            self.reporter.fatal(refusal(top));
        } else if is_too_big {
            self.charge(bytes.len(), top);
        } else {
            self.push(text, Origin::File { start, is_damaged }, included_at.unwrap_or(top));
        }
    }

    /// Returns whether the word was a directive.
    #[cold]
    fn directive(&mut self, directive: Piece<'a>) -> bool {
        let Piece { text, span, .. } = directive;
        match text {
            "#ifdef" | "#ifndef" => {
                let is_defined =
                    self.operand(directive, Lexeme::Word).is_some_and(|name| self.macros.contains_key(name));
                self.conditions.push((span, self.is_keeping() && is_defined == (text == "#ifdef")));
            }
            "#else" | "#endif" => match self.conditions.pop() {
                Some((start, was_kept)) if text == "#else" => {
                    self.conditions.push((start, self.is_keeping() && !was_kept))
                }
                Some(_) => {}
                None => self.reporter.error(Code::Preprocessor.at(span, format!("`{text}` has no `#ifdef`"))),
            },
            _ if !self.is_keeping() => {}
            "#define" => {
                if let Some(name) = self.operand(directive, Lexeme::Word) {
                    let body = self.next_if(|text| text.strip_prefix('"')?.strip_suffix('"'));
                    self.macros.insert(name, body.map(|(text, _)| text));
                }
            }
            "#undef" => {
                self.operand(directive, Lexeme::Word).map(|name| self.macros.remove(name));
            }
            "#include" => {
                if let Some(path) = self.operand(directive, Lexeme::Text) {
                    match crate::resolve(self.options, self.files, path.trim_matches('"'), span) {
                        Ok(source) => self.open(&source.name, self.arena.alloc_slice_copy(&source.bytes), Some(span)),
                        Err(error) => self.reporter.fatal(*error),
                    }
                }
            }
            _ => return false,
        }
        true
    }

    fn operand(&mut self, directive: Piece, kind: Lexeme) -> Option<&'a str> {
        let operand = self.next_of_input().filter(|piece| piece.kind == kind);
        if operand.is_none() {
            let wanted = if kind == Lexeme::Text { "a file name in double quotes" } else { "a name" };
            self.reporter.error(Code::Preprocessor.at(directive.span, format!("`{}` needs {wanted}", directive.text)));
        }
        operand.map(|piece| piece.text)
    }
}

impl Input<'_> {
    fn span(&self) -> Span {
        let range = self.lexer.span();
        match self.origin {
            Origin::File { start, .. } => Span { start: start + range.start as u32, end: start + range.end as u32 },
            Origin::Macro(span) => span,
        }
    }
}

/// What to say about a file that is not text.
fn refuse_binary(bytes: &[u8], text: &str) -> Option<impl FnOnce(Span) -> Diagnostic + use<>> {
    text.bytes().take(64).find(|&byte| byte == 0)?;
    let (code, message, help) = match Image::parse(bytes.to_vec()) {
        Ok(_) => {
            (Code::NotIl, "the file is a compiled assembly, not IL text".into(), "run it as it is, or disassemble it")
        }
        Err(error @ Error::NativeExecutable(_)) => {
            (Code::NotIl, error.to_string(), "if it launches a .NET program, use the `.dll` beside it")
        }
        Err(_) => (
            Code::Encoding,
            "the file holds zero bytes: it is binary, or UTF-16 without a byte order mark".into(),
            "save IL text as UTF-8",
        ),
    };
    Some(move |span| code.at(span, message).help(help))
}
