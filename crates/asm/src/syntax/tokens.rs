//! Turns lexemes into the grammar's tokens.
//!
//! A word is a keyword or an opcode only where a name makes no sense, so `add` or `to` can name a method or a label.
//! A `.typedef` is a macro over tokens. Braces are matched here, so that the parser always sees them balanced and a
//! missing one is reported where it is missed.
//!
//! The steps that every token takes are inlined into one function: handing a token from call to call costs more than
//! most of them do.

use super::ast::At;
use super::lexer::{self, Lexeme};
use super::preprocessor::{Piece, Preprocessor};
use super::token::{self, Keyword, Token};
use crate::{Code, MAX_NESTING, Span};
use cilvm_metadata::Primitive;
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::convert::Infallible;

#[derive(Clone, Copy, PartialEq)]
enum BlockKind {
    Method,
    Assembly,
    Other,
}

/// Each offset at which the text enters or leaves a method's body, for wording errors afterwards.
pub type MethodBounds = RefCell<Vec<u32>>;

/// A token between its start and its end.
pub type Located<'a> = (u32, Token<'a>, u32);

/// Tokens are made in batches, because a processor is slow to copy a value that it has only just put together.
const BATCH_SIZE: usize = 64;

pub struct Tokens<'a, 'r> {
    input: Preprocessor<'a, 'r>,
    method_bounds: &'r MethodBounds,
    last_span: Span,
    previous: Token<'a>,
    queue: VecDeque<At<Token<'a>>>,
    aliases: FxHashMap<&'a str, &'a [Token<'a>]>,
    /// The open blocks, each with its brace.
    blocks: Vec<(BlockKind, Span)>,
    next_block: BlockKind,
    parentheses: usize,
    batch: Vec<Located<'a>>,
    taken: usize,
}

impl<'a> Iterator for Tokens<'a, '_> {
    type Item = Result<Located<'a>, Infallible>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if self.taken >= self.batch.len() {
            self.refill();
        }
        self.taken += 1;
        self.batch.get(self.taken - 1).copied().map(Ok)
    }
}

impl<'a, 'r> Tokens<'a, 'r> {
    #[inline(never)]
    fn refill(&mut self) {
        self.batch.clear();
        self.taken = 0;
        while self.batch.len() < BATCH_SIZE
            && let Some(token) = self.next_balanced()
        {
            self.batch.push(token);
        }
    }

    #[inline(always)]
    fn next_balanced(&mut self) -> Option<Located<'a>> {
        let was_in_method = self.in_method();
        let token = loop {
            let Some(token) = self.next_expanded() else {
                let (_, open) = self.blocks.pop()?;
                let end = self.last_span;
                let error = Code::UnbalancedBrace.at(open, "this `{` is never closed");
                self.input.reporter.error(error.also(end, "the text ends here").help("add the missing `}`"));
                break At { value: Token::Sign('}'), span: end };
            };
            if matches!(token.value, Token::Reserved(Keyword::DotTypedef)) {
                self.define_alias(token.span);
            } else if let Some(token) = self.track_nesting(token) {
                break token;
            }
        };
        if self.in_method() != was_in_method {
            self.method_bounds.borrow_mut().push(token.span.end);
        }
        self.last_span = token.span;
        Some((token.span.start, token.value, token.span.end))
    }

    pub fn new(input: Preprocessor<'a, 'r>, method_bounds: &'r MethodBounds) -> Self {
        let (last_span, queue, aliases, blocks) = Default::default();
        let (previous, next_block) = (Token::Ellipsis, BlockKind::Other);
        Tokens {
            input,
            method_bounds,
            last_span,
            previous,
            queue,
            aliases,
            blocks,
            next_block,
            parentheses: 0,
            batch: Vec::with_capacity(BATCH_SIZE),
            taken: 0,
        }
    }

    fn block(&self) -> BlockKind {
        self.blocks.last().map_or(BlockKind::Other, |&(kind, _)| kind)
    }

    fn in_method(&self) -> bool {
        self.block() == BlockKind::Method
    }

    /// Returns the token to give the parser in this one's place.
    #[inline(always)]
    fn track_nesting(&mut self, token: At<Token<'a>>) -> Option<At<Token<'a>>> {
        use Keyword::{DotClass, DotEvent, DotField, DotMethod, DotProperty};
        let reporter = self.input.reporter;
        match token.value {
            Token::Reserved(DotClass | DotMethod | DotField | DotProperty | DotEvent) if self.in_method() => {
                let (_, open) = self.blocks.pop()?;
                let error = Code::UnbalancedBrace.at(token.span, "a declaration starts inside a method's body");
                reporter.error(error.also(open, "this `{` is still open").help("close the method above with `}`"));
                self.queue.push_front(token);
                return Some(token.map(|_| Token::Sign('}')));
            }
            Token::Reserved(DotMethod) => self.next_block = BlockKind::Method,
            Token::Reserved(DotClass) => self.next_block = BlockKind::Other,
            Token::Directive(".assembly") => self.next_block = BlockKind::Assembly,
            Token::Sign('{') => {
                self.blocks.push((if self.in_method() { BlockKind::Method } else { self.next_block }, token.span));
                self.next_block = BlockKind::Other;
            }
            Token::Sign('}') => {
                self.next_block = BlockKind::Other;
                if self.blocks.pop().is_none() {
                    reporter.error(Code::UnbalancedBrace.at(token.span, "this `}` closes nothing"));
                    return None;
                }
            }
            Token::Sign('(') => self.parentheses += 1,
            Token::Sign(')') => self.parentheses = self.parentheses.saturating_sub(1),
            // It asks ilasm to look the version up, which no runtime needs.
            Token::Name("auto") if self.block() == BlockKind::Assembly => return None,
            _ => return Some(token),
        }
        if self.blocks.len().max(self.parentheses) > MAX_NESTING {
            reporter.fatal(Code::Limit.at(token.span, format!("brackets nest more than {MAX_NESTING} deep")));
        }
        Some(token)
    }

    #[inline(always)]
    fn next_expanded(&mut self) -> Option<At<Token<'a>>> {
        loop {
            if let Some(token) = self.queue.pop_front() {
                return Some(token);
            }
            let is_member = matches!(self.previous, Token::DoubleColon);
            let token = self.next_classified()?;
            let (Token::Name(name) | Token::Quoted(name)) = token.value else { return Some(token) };
            let Some(&alias) = self.aliases.get(name).filter(|_| !is_member) else { return Some(token) };
            if self.input.charge(alias.iter().map(Token::weight).sum(), token.span) {
                self.queue.extend(alias.iter().map(|&value| At { value, span: token.span }));
            }
        }
    }

    #[cold]
    fn define_alias(&mut self, directive: Span) {
        let rest = std::iter::from_fn(|| self.next_expanded().map(|token| token.value));
        let tokens: Vec<_> = rest.take_while(|&token| token != Token::Reserved(Keyword::As)).collect();
        let Some(Token::Name(name) | Token::Quoted(name)) = self.next_classified().map(|token| token.value) else {
            return self.input.reporter.error(Code::Syntax.at(directive, "`.typedef` must end with `as NAME`"));
        };
        // An alias of a member is used without the `method` or `field` that introduces it here.
        let first_list = tokens.iter().rposition(|&token| token == Token::Sign('('));
        let is_pointer = first_list.is_some_and(|list| tokens[..list].last() == Some(&Token::Sign('*')));
        let body = match tokens.as_slice() {
            [Token::Reserved(Keyword::Field), member @ ..] => member,
            [Token::Reserved(Keyword::Method), member @ ..] if !is_pointer => member,
            all => all,
        };
        self.aliases.insert(name, self.input.arena.alloc_slice_copy(body));
    }

    #[inline(always)]
    fn next_classified(&mut self) -> Option<At<Token<'a>>> {
        loop {
            let piece = self.input.next()?;
            if let Some(token) = self.classify(piece) {
                self.previous = token.value;
                return Some(token);
            }
        }
    }

    #[inline(always)]
    fn classify(&mut self, Piece { kind, text, span }: Piece<'a>) -> Option<At<Token<'a>>> {
        let (arena, reporter) = (self.input.arena, self.input.reporter);
        let integer = |text| {
            let (integer, fits) = lexer::integer(text);
            if !fits {
                reporter.tolerable(Code::OutOfRange.at(span, "this number needs more than 64 bits"));
            }
            integer
        };
        let value = match kind {
            Lexeme::Word => return Some(self.word(text, span)),
            Lexeme::Directive => self.directive(text),
            Lexeme::Integer => Token::Integer(integer(text)),
            Lexeme::LowerBound => Token::LowerBound(integer(text.trim_end_matches('.'))),
            Lexeme::Float => Token::Float(text.parse().ok()?),
            Lexeme::Text => Token::Text(lexer::unquote(text, b'"', arena)),
            Lexeme::DoubleColon => Token::DoubleColon,
            Lexeme::DoubleBang => Token::DoubleBang,
            Lexeme::Ellipsis => Token::Ellipsis,
            Lexeme::Sign => return Some(self.sign(text.chars().next()?, span)),
            Lexeme::UnterminatedQuote => {
                let error = Code::Unterminated.at(span, "the closing quote is missing");
                reporter.error(error.help("to go on in the next line, end this one with `\\`"));
                if text.starts_with('"') { Token::Text("") } else { Token::Quoted("") }
            }
            Lexeme::UnterminatedComment => {
                let opening = Span { end: span.start + 2, ..span };
                reporter.fatal(Code::Unterminated.at(opening, "this comment has no closing `*/`"));
                return None;
            }
            Lexeme::CurlyQuoted => {
                let error =
                    Code::UnexpectedCharacter.at(span, "these are curly quotes, as a word processor makes them");
                reporter.error(error.help("use straight quotes: `\"` for a string, `'` for a name"));
                if text < "\u{201C}" { Token::Quoted("") } else { Token::Text("") }
            }
            Lexeme::Unknown => {
                let character = text.chars().next()?;
                let error = Code::UnexpectedCharacter.at(span, format!("unexpected character {character:?}"));
                reporter.error(match character {
                    '\u{2010}'..='\u{2015}' | '\u{2212}' => error.help("this is a typographic dash; use `-`"),
                    _ => error.help("a name that holds it needs single quotes"),
                });
                return None;
            }
        };
        Some(At { value, span })
    }

    #[inline(always)]
    fn sign(&mut self, sign: char, span: Span) -> At<Token<'a>> {
        let close = match (self.previous, sign) {
            (Token::Sign('=') | Token::Reserved(Keyword::Bytearray) | Token::WithFloat(_), '(') => b')',
            (Token::Sign('('), '{') => b'}',
            _ => return At { value: Token::Sign(sign), span },
        };
        let (bytes, span) = self.input.byte_list(span, close);
        At { value: Token::Bytes(bytes), span }
    }

    fn directive(&mut self, text: &'a str) -> Token<'a> {
        let is_export = |next: &str| next == "extern" || next.starts_with(|c: char| c.is_ascii_digit());
        match token::reserved(text) {
            Some(Token::Reserved(Keyword::DotClass)) if self.input.peek().is_some_and(is_export) => {
                Token::Directive(text)
            }
            Some(token) => token,
            None => Token::Name(text),
        }
    }

    #[inline(always)]
    fn word(&mut self, text: &'a str, span: Span) -> At<Token<'a>> {
        let is_quoted = text.bytes().any(|byte| byte == b'\'');
        let name = if is_quoted { lexer::unquote(text, b'\'', self.input.arena) } else { text };
        let ahead = self.input.ahead();
        if ahead.starts_with(':') && !ahead.starts_with("::") {
            self.input.next_if(Some);
            return At { value: Token::Label(name), span };
        }
        let follows_need_of_name = matches!(
            self.previous,
            Token::DoubleColon
                | Token::DoubleBang
                | Token::Sign('!' | '/')
                | Token::WithVariable(_)
                | Token::WithTarget(_)
        );
        // An instruction on the next line shows that this one's operand was left out.
        let is_name = follows_need_of_name && !self.input.starts_line();
        let value = match text {
            _ if is_quoted => Token::Quoted(name),
            _ if is_name => Token::Name(name),
            "native" | "unsigned" | "value" => return self.phrase(text, span),
            _ => self.reserved_word(text, ahead).unwrap_or(Token::Name(name)),
        };
        At { value, span }
    }

    #[inline(always)]
    fn reserved_word(&self, text: &'a str, ahead: &str) -> Option<Token<'a>> {
        let ends_list_item = ahead.starts_with([',', ')']);
        if let Some(opcode) = token::opcode(text) {
            let token = Token::instruction(opcode);
            let is_called = ahead.starts_with('(') && !matches!(token, Token::WithFloat(_) | Token::WithTargets(_));
            return (self.in_method() && !ends_list_item && !is_called && !ahead.starts_with(':')).then_some(token);
        }
        Primitive::from_keyword(text).map(Token::Primitive).or_else(|| match token::reserved(text)? {
            token @ Token::Reserved(Keyword::Pinned | Keyword::Nullref) => Some(token),
            Token::Reserved(_) if ends_list_item => None,
            token => Some(token),
        })
    }

    /// Joins the types that are spelt with several words.
    fn phrase(&mut self, first: &'a str, span: Span) -> At<Token<'a>> {
        let is_native = first == "native";
        let is_unsigned =
            first == "unsigned" || is_native && self.input.next_if(|next| (next == "unsigned").then_some(())).is_some();
        let last = self.input.next_if(|next| match (is_native, is_unsigned, next) {
            (true, false, "int") => Some(Token::Primitive(Primitive::I)),
            (true, _, "int" | "uint") => Some(Token::Primitive(Primitive::U)),
            (false, true, "int") => Some(Token::Name("uint")),
            (false, true, _) => Primitive::from_keyword(&format!("u{next}")).map(Token::Primitive),
            (false, false, "class") => Some(Token::Reserved(Keyword::Valuetype)),
            _ => None,
        });
        last.map_or(At { value: Token::Name(first), span }, |(value, end)| At { value, span: span.to(end) })
    }
}
