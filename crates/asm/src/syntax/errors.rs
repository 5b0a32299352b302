//! Words the parser's errors: names the likely cause where there is one, and else what was expected.

use super::token::{self, RESERVED, Token};
use crate::diagnostic::Reporter;
use crate::{Code, Diagnostic, Sources, Span};
use cilvm_metadata::{Opcode, OperandKind, Primitive};
use std::convert::Infallible;

pub type ParseError<'a> = lalrpop_util::ParseError<u32, Token<'a>, Infallible>;

pub struct SyntaxError<'a> {
    /// `None` at the end of the text.
    token: Option<Token<'a>>,
    span: Span,
    /// Where the item that holds the error starts.
    item_start: u32,
    expected: Vec<String>,
}

/// Reports the errors. `method_bounds` are the offsets where method bodies start and end, in turn.
pub fn report(errors: &[SyntaxError], method_bounds: &[u32], files: &Sources, reporter: &Reporter) {
    let Some(first) = errors.first() else { return };
    if is_csharp(&files.find(first.span).0.text) {
        let error = Code::NotIl.at(first.span, "this looks like C#, not IL");
        return reporter.replace_all(error.help("compile it with `dotnet build`, and run the `.dll` that it makes"));
    }
    for error in errors {
        let in_method = method_bounds.partition_point(|&bound| bound <= error.span.start) % 2 == 1;
        match error.token {
            Some(Token::Name(word)) if !in_method && token::opcode(word).is_some() && error.starts_item() => {
                let help = "put the code in a method: `.method static void main() { .entrypoint ... }`";
                let misplaced = Code::Misplaced.at(error.span, "an instruction stands outside any method").help(help);
                // After another error, a method's broken header is the likelier cause.
                return if std::ptr::eq(error, first) {
                    reporter.fatal(misplaced)
                } else {
                };
            }
            Some(Token::Name(word)) if word.starts_with('.') => reporter.error(unknown_directive(word, error.span)),
            Some(Token::Name(word)) if in_method && error.starts_item() => {
                reporter.error(unknown_opcode(word, error.span))
            }
            _ => reporter.error(error.describe(files, in_method)),
        }
    }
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
    pub fn new(error: ParseError<'a>, item: Option<Span>) -> Self {
        let (token, start, end, expected) = match error {
            ParseError::UnrecognizedToken { token: (start, token, end), expected } => {
                (Some(token), start, end, expected)
            }
            ParseError::ExtraToken { token: (start, token, end) } => (Some(token), start, end, Vec::new()),
            ParseError::UnrecognizedEof { location, expected } => (None, location, location, expected),
            ParseError::InvalidToken { location } => (None, location, location, Vec::new()),
        };
        let expected = expected.iter().map(|terminal| terminal.trim_matches('"').to_owned()).collect();
        SyntaxError { token, span: Span { start, end }, item_start: item.map_or(start, |item| item.start), expected }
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
        let mut words =
            before.split(|c: char| !c.is_alphanumeric() && c != '.').chain([text]).rev().filter(|w| !w.is_empty());
        if self.expects("type name") {
            if let Some(help) = words.find_map(meant_type) {
                return error.help(help);
            } else if error.help.is_none() && self.expects("class") {
                return error.help("a class in a signature is written `class Name`, and a struct `valuetype Name`");
            }
        }
        if self.expects("name") && super::is_reserved(text) && !text.starts_with('.') && error.secondary.is_empty() {
            return error.help(format!("`{text}` is a reserved word; as a name it needs quotes: `'{text}'`"));
        }
        error
    }

    /// The expected tokens, less those that could only prolong what is already there.
    fn expectation(&self) -> String {
        let suffixes = ["*", "&", "pinned", "modifier", "marshal", "<", "[", "/"];
        let type_starts = ["class", "valuetype", "!", "!!", "method", "bytearray", "type", "specialname", "..."];
        let never = ["quoted name", "mdtoken", "relative class", "constructor", "integer..."];
        let wants_type = self.expects("type name") && self.expects("valuetype");
        let mut wanted: Vec<_> = (self.expected.iter().map(String::as_str))
            .filter(|word| !never.contains(word) && !suffixes.contains(word))
            .filter(|word| !self.expects("type name") || !type_starts.contains(word))
            .filter_map(|word| match word {
                "type name" if !wants_type => None,
                "type name" => Some("a type".to_owned()),
                "name" if wants_type && self.expects("specialname") => None,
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

/// Help for a word that names a type in C#, or nearly names one in IL.
fn meant_type(word: &str) -> Option<String> {
    use Primitive::*;
    let csharp = [("int", I4), ("uint", U4), ("long", I8), ("ulong", U8), ("short", I2), ("byte", U1), ("double", R8)];
    let meant = match csharp.iter().find(|(name, _)| *name == word) {
        Some((_, primitive)) => primitive.keyword(),
        None if token::primitive(word).is_some() => return None,
        None => crate::closest(word, Primitive::ALL.iter().map(|primitive| primitive.keyword()))?,
    };
    Some(format!("`{word}` is not a type in IL; did you mean `{meant}`?"))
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
