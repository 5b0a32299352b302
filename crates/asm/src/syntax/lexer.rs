//! Cuts text into lexemes, and reads the values of literals. It knows no keywords.

use super::ast::Integer;
use bumpalo::Bump;
use logos::{FilterResult, Lexer, Logos};

// Text pasted from web pages and word processors brings Unicode spaces, which are blanks, and curly quotes and
// dashes, which are errors. Any other character beyond ASCII can be part of a name.
#[derive(Logos, Clone, Copy, Debug, PartialEq)]
#[logos(subpattern blank = r"[ \t\r\n\x0B\x0C\x1A;\u{A0}\u{2000}-\u{200B}\u{2028}\u{2029}\u{202F}\u{3000}\u{FEFF}]")]
#[logos(subpattern wide = r"[^\x00-\x7F\u{A0}\u{2000}-\u{202F}\u{2212}\u{3000}\u{FEFF}]")]
#[logos(subpattern letter = r"[A-Za-z_$@`?#]|(?&wide)")]
#[logos(subpattern more = r"(?&letter)|[0-9]")]
#[logos(subpattern quoted = r"'([^'\\\n]|\\[^\r]|\\\r\n?)*'")]
#[logos(skip r"(?&blank)+")]
#[logos(skip(r"//[^\r\n]*", allow_greedy = true))]
pub enum Lexeme {
    /// A name, keyword or opcode, with its dots and any quoted parts.
    #[regex(r"((?&letter)(?&more)*|(?&quoted))(\.((?&more)+|(?&quoted))?)*")]
    // monodis prints without quotes the hashes that C# compilers use as names.
    #[regex(r"[0-9][0-9A-F]*", priority = 1)]
    Word,
    #[regex(r"\.[A-Za-z_][A-Za-z0-9_]*")]
    Directive,
    #[regex(r"-?([0-9]+|0[xX][0-9A-Fa-f]+)")]
    Integer,
    /// A lexeme of its own, or `0...` would start with the float `0.`.
    #[regex(r"-?[0-9]+\.\.\.")]
    LowerBound,
    #[regex(r"-?(([0-9]+\.[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?|[0-9]+[eE][+-]?[0-9]+)")]
    Float,
    #[regex(r#""([^"\\\n]|\\[^\r]|\\\r\n?)*""#)]
    Text,
    #[regex(r#""([^"\\\n]|\\[^\r]|\\\r\n?)*"#)]
    #[regex(r"'([^'\\\n]|\\[^\r]|\\\r\n?)*")]
    UnterminatedQuote,
    #[token("/*", skip_comment)]
    UnterminatedComment,
    #[regex(r#"[\u{201C}-\u{201F}][^\u{201C}-\u{201F}"\n]*[\u{201C}-\u{201F}"]?"#)]
    #[regex(r"[\u{2018}-\u{201B}][^\u{2018}-\u{201B}'\n]*[\u{2018}-\u{201B}']?")]
    CurlyQuoted,
    #[token("::")]
    DoubleColon,
    #[token("!!")]
    DoubleBang,
    #[token("...")]
    Ellipsis,
    #[regex(r"[{}()\[\]<>,:=*&+\-/!]")]
    Sign,
    Unknown,
}

fn skip_comment(lexer: &mut Lexer<Lexeme>) -> FilterResult<(), ()> {
    let end = lexer.remainder().find("*/");
    lexer.bump(end.map_or(lexer.remainder().len(), |end| end + 2));
    if end.is_some() { FilterResult::Skip } else { FilterResult::Emit(()) }
}

/// Reads hexadecimal bytes up to and including `close`. On an error, the lexer is at the text that is no byte.
pub fn byte_list(lexer: &mut Lexer<Lexeme>, close: u8) -> Result<Vec<u8>, ()> {
    let mut bytes = Vec::new();
    let digit = |byte: Option<&u8>| char::from(*byte?).to_digit(16).map(|digit| digit as u8);
    loop {
        let rest = lexer.remainder();
        let text = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{200B}');
        let length = match (digit(text.as_bytes().first()), digit(text.as_bytes().get(1))) {
            (Some(high), low) => {
                bytes.push(low.map_or(high, |low| high << 4 | low));
                1 + usize::from(low.is_some())
            }
            _ if text.starts_with("//") => text.find('\n').unwrap_or(text.len()),
            _ if text.starts_with("/*") => text[2..].find("*/").map_or(text.len(), |end| end + 4),
            _ => {
                let is_closed = text.as_bytes().first() == Some(&close);
                lexer.bump(rest.len() - text.len() + usize::from(is_closed));
                return if is_closed { Ok(bytes) } else { Err(()) };
            }
        };
        lexer.bump(rest.len() - text.len() + length);
    }
}

/// Gives the low 64 bits, and whether that is all of them. As in C, a leading zero means octal.
pub fn integer(text: &str) -> (Integer, bool) {
    let digits = text.trim_start_matches('-');
    let (radix, digits) = match digits.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &digits[2..]),
        [b'0', rest @ ..] if rest.iter().all(|&digit| digit < b'8') => (8, digits),
        _ => (10, digits),
    };
    let (mut magnitude, mut fits) = (0, true);
    for digit in digits.chars().filter_map(|digit| digit.to_digit(radix)) {
        let wide = u128::from(magnitude) * u128::from(radix) + u128::from(digit);
        (magnitude, fits) = (wide as u64, fits && wide >> 64 == 0);
    }
    (Integer { magnitude, is_negative: text.starts_with('-'), is_hex: radix == 16 }, fits)
}

/// The value of a string, or of a word with quoted parts.
pub fn unquote<'a>(text: &'a str, quote: u8, arena: &'a Bump) -> &'a str {
    let inside = text.strip_prefix(char::from(quote)).and_then(|rest| rest.strip_suffix(char::from(quote)));
    if let Some(inside) = inside.filter(|inside| !inside.bytes().any(|byte| byte == b'\\' || byte == quote)) {
        return inside;
    }
    let (mut bytes, mut rest) = (Vec::with_capacity(text.len()), text.as_bytes());
    while !rest.is_empty() {
        let (byte, after) = match rest {
            [b'\\', b'\r' | b'\n', after @ ..] => (None, after.trim_ascii_start()),
            [b'\\', a @ b'0'..=b'3', b @ b'0'..=b'7', c @ b'0'..=b'7', after @ ..] => {
                (Some((a - b'0') << 6 | (b - b'0') << 3 | (c - b'0')), after)
            }
            [b'\\', letter, after @ ..] => {
                (Some(ESCAPES.iter().find(|escape| escape.0 == *letter).map_or(*letter, |escape| escape.1)), after)
            }
            _ => (Some(rest[0]).filter(|&byte| byte != quote), &rest[1..]),
        };
        bytes.extend(byte);
        rest = after;
    }
    // Octal escapes give bytes of UTF-8. One that is no part of a character is the code point of that number.
    let mut value = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        value.push_str(chunk.valid());
        value.extend(chunk.invalid().iter().map(|&byte| char::from(byte)));
    }
    arena.alloc_str(&value)
}

/// The letter after a backslash, and the byte that it stands for.
const ESCAPES: [(u8, u8); 8] =
    [(b'0', 0), (b'a', 7), (b'b', 8), (b't', b'\t'), (b'n', b'\n'), (b'v', 11), (b'f', 12), (b'r', b'\r')];
