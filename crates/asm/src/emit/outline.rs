//! The first pass: sorts the items into classes and manifest declarations.

use super::misplaced;
use crate::diagnostic::Reporter;
use crate::syntax::ast::*;
use crate::{Code, MAX_NAMESPACE_BYTES, Span};
use bumpalo::Bump;
use rustc_hash::FxHashMap;

/// The `TypeDef` row of `<Module>`, which holds the global fields and methods.
pub const GLOBAL_CLASS: u32 = 1;

/// Stands in a class's items for one that was taken out, so that a later `.custom` does not go to an earlier field.
static TAKEN: Item = At { value: ItemKind::Nothing, span: Span { start: 0, end: 0 } };

pub struct ClassOutline<'a> {
    /// With its namespace.
    pub name: &'a str,
    /// The row of the enclosing class, or 0.
    pub enclosing: u32,
    pub span: Span,
    /// A class may be declared again to add members; the first declaration gives its attributes.
    pub head: Option<&'a Class<'a>>,
    pub items: Vec<&'a Item<'a>>,
}

impl<'a> ClassOutline<'a> {
    pub fn type_params(&self) -> &'a [TypeParam<'a>] {
        self.head.map_or(&[], |head| head.type_params)
    }
}

/// A top-level directive, with the items of the block after it.
#[derive(Clone, Copy)]
pub struct Declaration<'a> {
    pub item: &'a Item<'a>,
    pub directive: &'a Directive<'a>,
    pub body: &'a [Item<'a>],
}

#[derive(Default)]
pub struct Outline<'a> {
    pub classes: Vec<ClassOutline<'a>>,
    pub declarations: Vec<Declaration<'a>>,
    rows: FxHashMap<(u32, &'a str), u32>,
}

impl<'a> Outline<'a> {
    pub fn new(items: &'a [Item<'a>], arena: &'a Bump, reporter: &Reporter) -> Self {
        let mut outline = Outline::default();
        outline.open_class(0, "<Module>", Span::default(), None);
        outline.collect(items, GLOBAL_CLASS, "", arena, reporter);
        outline
    }

    pub fn class(&self, row: u32) -> &ClassOutline<'a> {
        &self.classes[row as usize - 1]
    }

    pub fn find(&self, enclosing: u32, name: &str) -> Option<u32> {
        self.rows.get(&(enclosing, name)).copied()
    }

    fn open_class(&mut self, enclosing: u32, name: &'a str, span: Span, head: Option<&'a Class<'a>>) -> u32 {
        *self.rows.entry((enclosing, name)).or_insert_with(|| {
            self.classes.push(ClassOutline { name, enclosing, span, head, items: Vec::new() });
            self.classes.len() as u32
        })
    }

    fn collect(&mut self, mut items: &'a [Item<'a>], row: u32, namespace: &str, arena: &'a Bump, reporter: &Reporter) {
        let qualify =
            |name: &'a str| if namespace.is_empty() { name } else { arena.alloc_str(&format!("{namespace}.{name}")) };
        while let Some(mut item) = items.split_off_first() {
            match item.value {
                ItemKind::Class(class) => {
                    let Some(Attribute { word: name, .. }) = class.words.last() else {
                        reporter.error(Code::Syntax.at(item.span, "the class has no name"));
                        continue;
                    };
                    let enclosing = if row == GLOBAL_CLASS { 0 } else { row };
                    let inner = self.open_class(enclosing, qualify(name.value), item.span.to(name.span), Some(class));
                    self.collect(class.body.items, inner, "", arena, reporter);
                    item = &TAKEN;
                }
                ItemKind::Directive(directive) if row == GLOBAL_CLASS || directive.name == ".export" => {
                    let mut body = &[][..];
                    if let [At { value: ItemKind::Block(block), .. }, rest @ ..] = items {
                        (body, items) = (block.items, rest);
                    }
                    match (directive.name, directive.atoms) {
                        (".namespace", [Atom::Word(name)]) if namespace.len() + name.len() > MAX_NAMESPACE_BYTES => {
                            let message = format!("a namespace can be {MAX_NAMESPACE_BYTES} bytes long at most");
                            reporter.error(Code::Limit.at(item.span, message));
                        }
                        (".namespace", [Atom::Word(name)]) => self.collect(body, row, qualify(name), arena, reporter),
                        (".namespace", _) => misplaced(item, "here", reporter),
                        _ => self.declarations.push(Declaration { item, directive, body }),
                    }
                    item = &TAKEN;
                }
                _ => {}
            }
            self.classes[row as usize - 1].items.push(item);
        }
    }
}
