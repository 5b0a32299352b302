//! Words the parser's errors: names the likely cause where there is one, and else what was expected.

use super::ast::{At, Name};
use super::token::{self, RESERVED, Token};
use super::tokens::Located;
use crate::diagnostic::Reporter;
use crate::{Code, Diagnostic, Sources, Span, words};
use cilvm_metadata::{Opcode, OperandKind};
use std::convert::Infallible;

pub type ParseError<'a> = lalrpop_util::ParseError<u32, Token<'a>, Infallible>;

pub struct SyntaxError<'a> {
    /// `None` at the end of the text.
    token: Option<Token<'a>>,
    span: Span,
    /// Where the item that holds the error starts.
    item_start: u32,
    expected: Vec<String>,
    /// The names that the parser passed over to reach the next item.
    skipped: Vec<Name<'a>>,
}

/// Reports the errors. `method_bounds` are the offsets where method bodies start and end, in turn.
pub fn report(errors: &[SyntaxError], method_bounds: &[u32], files: &Sources, reporter: &Reporter) {
    let Some(first) = errors.first() else { return };
    if is_csharp(&files.find(first.span).0.text) {
        let error = Code::NotIl.at(first.span, "this looks like C#, not IL");
        return reporter.replace_all(error.help("compile it with `dotnet build`, and run the `.dll` that it makes"));
    }
    let mut previous: Option<Span> = None;
    for error in errors {
        // A second error on a line is nearly always an echo of the first.
        if previous.is_some_and(|previous| !files.text(previous.to(error.span)).contains('\n')) {
            continue;
        }
        let in_method = method_bounds.partition_point(|&bound| bound <= error.span.start) % 2 == 1;
        let diagnostic = match error.token {
            Some(Token::Name(word)) if !in_method && token::opcode(word).is_some() && error.starts_item() => {
                // After another error, a method's broken header is the likelier cause.
                if previous.is_none() {
                    let help = "put the code in a method: `.method static void main() { .entrypoint ... }`";
                    reporter
                        .fatal(Code::Misplaced.at(error.span, "an instruction stands outside any method").help(help));
                }
                return;
            }
            Some(Token::Name(word)) if word.starts_with('.') => unknown_directive(word, error.span),
            Some(Token::Name(_)) if text_before(error.span, files).ends_with(';') => {
                Code::Syntax.at(error.span, "`;` does not start a comment").help("write `//`")
            }
            Some(Token::Name(word)) if in_method && error.starts_item() => {
                let starts_line =
                    |name: &&Name| name.span != error.span && text_before(name.span, files).ends_with('\n');
                for name in error.skipped.iter().filter(starts_line) {
                    reporter.error_with(|| unknown_opcode(name.value, name.span));
                }
                unknown_opcode(word, error.span)
            }
            _ => error.describe(files, in_method),
        };
        previous = Some(diagnostic.primary.span);
        reporter.error(diagnostic);
    }
}

/// The file's text up to a span, less the spaces just before it.
fn text_before(span: Span, files: &Sources) -> &str {
    let (file, range) = files.find(span);
    file.text[..range.start].trim_end_matches([' ', '\t'])
}

fn is_csharp(text: &str) -> bool {
    let marks = ["using System", "static void Main(", "static int Main(", "Console.Write", "public class "];
    !text.contains(".method") && !text.contains("ldstr") && marks.iter().any(|mark| text.contains(mark))
}

fn unknown_directive(word: &str, span: Span) -> Diagnostic {
    Code::UnknownDirective.at(span, format!("unknown directive `{word}`")).suggest(word, RESERVED.iter().copied())
}

fn unknown_opcode(word: &str, span: Span) -> Diagnostic {
    let error = Code::UnknownOpcode.at(span, format!("unknown instruction `{word}`"));
    let lower = word.to_lowercase();
    if token::opcode(&lower).is_some() && lower != word {
        return error.help(format!("instructions are lower case: write `{lower}`"));
    }
    if let Some((stem, number)) = word.rsplit_once('.')
        && number.parse::<u32>().is_ok()
        && token::opcode(&format!("{stem}.s")).is_some()
    {
        return error.help(format!("there is no short form for {number}: write `{stem} {number}`"));
    }
    let directives = RESERVED.iter().copied().filter(|reserved| reserved.starts_with('.'));
    error
        .help(format!("if it is a label, write `{word}:`"))
        .suggest(word, Opcode::ALL.iter().map(|opcode| opcode.mnemonic()).chain(directives))
}

impl<'a> SyntaxError<'a> {
    pub fn new(error: ParseError<'a>, dropped: &[Located<'a>], item: Option<Span>) -> Self {
        let name = |&(start, token, end)| {
            if let Token::Name(value) = token { Some(At { value, span: Span { start, end } }) } else { None }
        };
        let skipped = dropped.iter().filter_map(name).collect();
        let (token, start, end, expected) = match error {
            ParseError::UnrecognizedToken { token: (start, token, end), expected } => {
                (Some(token), start, end, expected)
            }
            ParseError::ExtraToken { token: (start, token, end) } => (Some(token), start, end, Vec::new()),
            ParseError::UnrecognizedEof { location, expected } => (None, location, location, expected),
            ParseError::InvalidToken { location } => (None, location, location, Vec::new()),
        };
        let expected = expected.iter().map(|terminal| terminal.trim_matches('"').to_owned()).collect();
        SyntaxError {
            token,
            span: Span { start, end },
            item_start: item.map_or(start, |item| item.start),
            expected,
            skipped,
        }
    }

    fn starts_item(&self) -> bool {
        self.item_start >= self.span.start
    }

    fn expects(&self, terminal: &str) -> bool {
        self.expected.iter().any(|expected| expected == terminal)
    }

    fn describe(&self, files: &Sources, in_method: bool) -> Diagnostic {
        let text = files.text(self.span);
        let found = match self.token {
            None => "the end of the text".to_owned(),
            Some(Token::Text(_)) => "a string".to_owned(),
            Some(Token::Bytes(_)) => "a list of bytes".to_owned(),
            Some(_) => format!("`{text}`"),
        };
        if self.starts_item() {
            let wanted = if in_method { "an instruction" } else { "a directive such as `.method` or `.class`" };
            let error = Code::Syntax.at(self.span, format!("expected {wanted}, found {found}"));
            return error.suggest(text, RESERVED.iter().copied().filter(|word| word.starts_with('.')));
        }

        let before = files.text(Span { start: self.item_start, end: self.span.start });
        let head = before.split(|c: char| c.is_whitespace() || c == '/').next().unwrap_or_default();
        let head_span = Span { start: self.item_start, end: self.item_start + head.len() as u32 };
        let takes_attributes = matches!(head, ".method" | ".field" | ".property" | ".custom")
            || token::opcode(head).is_some_and(|opcode| opcode.operand_kind() == OperandKind::Method);
        if takes_attributes
            && self.expects("valuetype")
            && let Some(word) = stray_attribute(before, self.item_start)
        {
            return missing_type(head, word);
        }
        let message = format!("expected {}, found {found}", self.expectation());
        // When the next line is unexpected, it is this one that is unfinished.
        let mut error = if before.rsplit_once('\n').is_some_and(|(_, indent)| indent.trim().is_empty()) && in_method {
            Code::Syntax.at(head_span, format!("`{head}` is incomplete")).also(self.span, message)
        } else {
            Code::Syntax.at(self.span, message)
        };
        if let Some(opcode) = token::opcode(head) {
            error = error.help(format!("write it like `{opcode} {}`", example_operand(opcode)));
        }
        if self.expects("valuetype") && matches!(self.token, Some(Token::Name(_) | Token::Quoted(_))) {
            error = type_help(error, text);
        }
        if matches!(self.token, Some(Token::Label(_))) && error.secondary.is_empty() {
            return error.help("a class and its member are joined by `::`");
        }
        if self.expects("name") && super::is_reserved(text) && !text.starts_with('.') && error.secondary.is_empty() {
            return error.help(format!("`{text}` is a reserved word; as a name it needs quotes: `'{text}'`"));
        }
        error
    }

    /// The expected tokens, less those that could only prolong what is already there.
    fn expectation(&self) -> String {
        let suffixes = ["*", "&", "pinned", "modifier", "marshal", "<", "[", "/"];
        let type_starts = ["class", "valuetype", "!", "!!", "method", "bytearray", "type", "..."];
        let never = ["quoted name", "mdtoken", "relative class", "constructor", "integer...", "specialname"];
        let wants_type = self.expects("type name") && self.expects("valuetype");
        let mut wanted: Vec<_> = (self.expected.iter().map(String::as_str))
            .filter(|word| !never.contains(word) && !suffixes.contains(word))
            .filter(|word| !self.expects("type name") || !type_starts.contains(word))
            .filter_map(|word| match word {
                "type name" if !wants_type => None,
                "type name" => Some("a type".to_owned()),
                "name" if wants_type && self.expects("specialname") => None,
                "name" if self.expects("string") && self.expects("bytearray") => None,
                "integer" => Some("an integer".to_owned()),
                "bytes" => Some("a list of bytes".to_owned()),
                "name" | "string" | "float" | "label" => Some(format!("a {word}")),
                _ => Some(format!("`{word}`")),
            })
            .collect();
        match wanted.pop() {
            Some(last) if wanted.is_empty() => last,
            Some(last) if wanted.len() < 6 => format!("{} or {last}", wanted.join(", ")),
            _ => "the rest of the declaration".to_owned(),
        }
    }
}

/// The first word after an item's head that is no attribute. The parser took it for one, and went on to want a type.
fn stray_attribute(item: &str, start: u32) -> Option<Name<'_>> {
    let lists = [words::ACCESS, words::FIELD, words::METHOD, words::CONVENTION];
    let is_attribute = |text: &str| lists.iter().copied().flatten().any(|word| word.text == text);
    let mut parts = item.split(|c: char| c.is_whitespace() || c == '(').skip(1);
    let value = parts.find(|part| !part.is_empty() && !is_attribute(part))?;
    let start = start + (value.as_ptr().addr() - item.as_ptr().addr()) as u32;
    let is_name = value.starts_with(char::is_alphabetic)
        && !["pinvokeimpl", "flags", "native", "unsigned", "value"].contains(&value)
        && !super::is_reserved(value.split(|c: char| !c.is_alphanumeric()).next()?);
    is_name.then_some(At { value, span: Span { start, end: start + value.len() as u32 } })
}

fn missing_type(head: &str, word: Name) -> Diagnostic {
    let error = Code::Syntax.at(word.span, format!("expected a type, found `{}`", word.value));
    let error = match token::opcode(head) {
        Some(opcode) => error.help(format!("write it like `{opcode} {}`", example_operand(opcode))),
        None if head == ".method" => {
            error.help("the result comes before the name: `void`, `int32`, `class Name` or the like")
        }
        None => error,
    };
    type_help(error, word.value)
}

/// Says how to write the type that a bare word was meant to be, unless there is better help already.
fn type_help(error: Diagnostic, word: &str) -> Diagnostic {
    match words::meant_primitive(word) {
        Some(meant) => error.help(format!("did you mean `{meant}`?")),
        None if error.help.is_some() => error,
        None => error.help(format!("in a signature, write `class {word}`, or `valuetype {word}` for a struct")),
    }
}

fn example_operand(opcode: Opcode) -> &'static str {
    use OperandKind::*;
    match opcode.operand_kind() {
        None => "",
        Int8 | UInt8 | Int32 | Int64 => "1",
        Float32 | Float64 => "1.5",
        ShortArgument | Argument | ShortLocal | Local => "0",
        ShortBranch | Branch => "LABEL",
        Switch => "(LABEL0, LABEL1)",
        Method if opcode == Opcode::Newobj => "instance void Point::.ctor(int32, int32)",
        Method if opcode == Opcode::Callvirt => "instance string [mscorlib]System.Object::ToString()",
        Method => "void [mscorlib]System.Console::WriteLine(string)",
        Field => "int32 Point::x",
        Type | Token => "[mscorlib]System.Int32",
        String => "\"text\"",
        Signature => "int32(int32, int32)",
    }
}
