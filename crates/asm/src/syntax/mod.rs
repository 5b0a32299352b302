//! From bytes to a syntax tree: `preprocessor` runs the `lexer` over each file, `tokens` decides what each word is,
//! and the parser generated from `grammar.lalrpop` builds the `ast`, recovering at the next item after an error.

pub mod ast;
mod errors;
mod lexer;
mod preprocessor;
mod token;
mod tokens;

lalrpop_util::lalrpop_mod!(
    #[allow(clippy::all, unused)]
    grammar,
    "/syntax/grammar.rs"
);

use crate::diagnostic::Reporter;
use crate::{Code, MAX_DIAGNOSTICS, Options, Source, Sources, Span};
use ast::*;
use bumpalo::Bump;
use cilvm_metadata::Primitive;
use errors::SyntaxError;
use preprocessor::Preprocessor;
use std::cell::{Cell, RefCell};
use tokens::{MethodBounds, Tokens};

/// Keeps the items of blocks that are too long to copy into the arena.
pub type LongBlocks<'a> = typed_arena::Arena<Vec<Item<'a>>>;

const LONG_BLOCK: usize = 1024;

/// Whether a name would be read as something else without quotes.
pub fn is_reserved(word: &str) -> bool {
    token::reserved(word).is_some() || Primitive::from_keyword(word).is_some() || token::opcode(word).is_some()
}

/// Returns `None` if the tree is too damaged for later checks to mean anything.
pub fn parse<'a>(
    sources: &'a [Source],
    options: &Options,
    arena: &'a Bump,
    long_blocks: &'a LongBlocks<'a>,
    files: &mut Sources,
    reporter: &Reporter,
) -> Option<&'a [Item<'a>]> {
    let (method_bounds, has_enough_errors) = (MethodBounds::default(), Cell::new(false));
    let builder = Builder {
        arena,
        long_blocks,
        open_items: RefCell::default(),
        has_enough_errors: &has_enough_errors,
        errors: RefCell::default(),
    };
    let tokens = Tokens::new(Preprocessor::new(sources, options, arena, files, reporter), &method_bounds);
    let items = grammar::FileParser::new()
        .parse(&builder, tokens.take_while(|_| !has_enough_errors.get()))
        .map_err(|error| builder.syntax_error(error, &[], None))
        .ok();
    errors::report(&builder.errors.borrow(), &method_bounds.borrow(), files, reporter);
    let is_whole = !reporter.is_stopped() && !has_enough_errors.get();
    items.filter(|_| is_whole && reporter.only_has(&[Code::UnknownOpcode, Code::OutOfRange, Code::Encoding]))
}

/// What the grammar's actions work with.
struct Builder<'a, 'r> {
    arena: &'a Bump,
    long_blocks: &'a LongBlocks<'a>,
    /// The items of every open block, the innermost last.
    open_items: RefCell<Vec<Item<'a>>>,
    has_enough_errors: &'r Cell<bool>,
    errors: RefCell<Vec<SyntaxError<'a>>>,
}

impl<'a> Builder<'a, '_> {
    fn syntax_error(&self, error: errors::ParseError<'a>, dropped: &[tokens::Located<'a>], item: Option<Span>) {
        let mut errors = self.errors.borrow_mut();
        errors.push(SyntaxError::new(error, dropped, item));
        self.has_enough_errors.set(errors.len() >= MAX_DIAGNOSTICS);
    }

    /// Takes the items from `start` on, by copying either them or the ones before them.
    fn end_items(&self, start: usize) -> &'a [Item<'a>] {
        let mut open = self.open_items.borrow_mut();
        if open.len() - start > start.max(LONG_BLOCK) {
            let outer = open[..start].to_vec();
            return &self.long_blocks.alloc(std::mem::replace(&mut open, outer))[start..];
        }
        let items = self.arena.alloc_slice_copy(&open[start..]);
        open.truncate(start);
        items
    }

    fn alloc<T: Copy>(&self, node: T) -> &'a T {
        self.arena.alloc(node)
    }

    fn list<T: Copy>(&self, nodes: Vec<T>) -> &'a [T] {
        self.arena.alloc_slice_copy(&nodes)
    }

    fn join(&self, first: &str, rest: &[&str]) -> &'a str {
        self.arena.alloc_str(&(first.to_owned() + &rest.concat()))
    }

    /// Joins the strings that have `+` between them.
    fn atoms(&self, atoms: Vec<Atom<'a>>) -> &'a [Atom<'a>] {
        let (mut joined, mut rest) = (Vec::new(), &atoms[..]);
        while let Some(&(mut atom)) = rest.split_off_first() {
            if let Atom::Text(first) = atom {
                let mut parts = Vec::new();
                while let [Atom::Word("+"), Atom::Text(next), after @ ..] = rest {
                    parts.push(*next);
                    rest = after;
                }
                atom = Atom::Text(self.join(first, &parts));
            }
            joined.push(atom);
        }
        self.list(joined)
    }

    fn permission(&self, class: Type<'a>, properties: &'a [NamedArgument<'a>]) -> Permissions<'a> {
        Permissions::Attributes(self.alloc([(class, properties)]))
    }

    /// Gives the untyped `"Name" = value` of a `.permission` the type that its value implies.
    fn permission_property(
        &self,
        name: &'a str,
        literal: At<Literal<'a>>,
        enumeration: Option<(ClassName<'a>, Option<&str>)>,
    ) -> NamedArgument<'a> {
        let implied = ValueKind::Primitive(match literal.value {
            Literal::Text(_) => Primitive::String,
            Literal::Name(_) => Primitive::Bool,
            _ => enumeration.and_then(|(_, width)| Primitive::from_keyword(width?)).unwrap_or(Primitive::I4),
        });
        let (kind, value) = match literal.value {
            Literal::Value(value @ Value::Typed { kind, .. }) => (*kind, value),
            _ => (implied, self.alloc(Value::Typed { kind: implied, length: None, items: self.alloc([literal]) })),
        };
        let kind = enumeration.map_or(kind, |(class, _)| ValueKind::Enum(self.alloc(class)));
        NamedArgument { is_field: false, kind, is_array: false, name, value: literal.map(|_| value) }
    }
}
