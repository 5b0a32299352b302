//! Writes a method's body: labels, locals and exception clauses. `operands` encodes each instruction.

use super::Emitter;
use crate::syntax::ast::*;
use crate::{ClauseSource, Code, InstructionSource, LocalSource, Span};
use cilvm_metadata::{
    ClauseKind, ExceptionClause, MethodBody, Opcode, Primitive, Put, StandAloneSigRow, Token, convention,
};
use rustc_hash::FxHashMap;

const DEFAULT_MAX_STACK: u16 = 8;
/// The size of the clause table is stored in 24 bits.
const MAX_CLAUSES: usize = 0xFF_FFFF / 24 - 1;

/// A branch whose distance is written once every label is known.
pub struct Branch<'a> {
    pub opcode: Opcode,
    pub target: At<Place<'a>>,
    /// Where the distance goes, and the offset that it counts from.
    pub operand: usize,
    pub base: usize,
}

/// An offset in the code, written as a label or a number.
type Point<'a> = At<Place<'a>>;

enum PendingKind<'a> {
    Known(ClauseKind),
    Filter(Point<'a>),
}

#[derive(Default)]
pub struct Body<'a> {
    pub code: Vec<u8>,
    pub branches: Vec<Branch<'a>>,
    pub params: &'a [Param<'a>],
    pub has_hidden_this: bool,
    /// Built when an argument is first named.
    pub argument_names: FxHashMap<&'a str, usize>,
    /// The locals in scope: each one's index, and the depth of the block that declares it.
    pub local_names: FxHashMap<&'a str, (usize, usize)>,
    /// What each declaration in an open block replaced in `local_names`.
    shadowed: Vec<(&'a str, Option<(usize, usize)>)>,
    depth: usize,
    /// Each local's type as signature bytes; empty for a slot that was skipped.
    local_types: Vec<Vec<u8>>,
    locals: Vec<LocalSource>,
    init_locals: bool,
    max_stack: Option<At<u16>>,
    labels: FxHashMap<&'a str, At<u32>>,
    clauses: Vec<(PendingKind<'a>, [Point<'a>; 4], ClauseSource)>,
    instructions: Vec<InstructionSource>,
    /// The items that are about the method, not its code.
    declarations: Vec<&'a Item<'a>>,
}

impl<'a> Body<'a> {
    fn here(&self, span: Span) -> Point<'a> {
        At { value: Place::Numbered(self.code.len() as i64), span }
    }

    fn mark(&mut self, span: Span, operand_start: u32) {
        self.instructions.push(InstructionSource { offset: self.code.len() as u32, span, operand_start });
    }
}

impl<'a> Emitter<'a, '_> {
    /// Returns the body's address, or 0 if there is no code, and the items that are the caller's to handle.
    pub(super) fn body(
        &mut self,
        row: u32,
        method: &Method<'a>,
        has_hidden_this: bool,
        needs_code: bool,
    ) -> (u32, Vec<&'a Item<'a>>) {
        let mut body = Body { params: method.params, has_hidden_this, ..Body::default() };
        let label_count = method.body.items.iter().filter(|item| matches!(item.value, ItemKind::Label(_))).count();
        body.labels.reserve(label_count);
        body.instructions.reserve(method.body.items.len() - label_count);
        body.code.reserve(body.instructions.capacity() * 3);
        self.block(&mut body, method.body);
        if body.code.is_empty() && needs_code {
            self.reporter
                .warn(Code::Adjusted.at(method.name.span, "the method has no instructions, and is given a `ret`"));
            body.mark(method.body.close, method.body.close.end);
            body.code.push(Opcode::Ret.encoding() as u8);
        }
        self.patch_branches(&mut body);
        self.check_local_slots(&mut body, method.name.span);
        let mut rva = 0;
        if !body.code.is_empty() {
            let (locals, clauses) = (self.locals_token(&body), self.clauses(&body));
            let max_stack = body.max_stack.map_or(DEFAULT_MAX_STACK, |declared| declared.value);
            let encoded = MethodBody { max_stack, init_locals: body.init_locals, locals, code: &body.code, clauses };
            rva = self.builder.add_body(&encoded, body.max_stack.is_none());
        }
        let source = &mut self.map.methods[row as usize - 1];
        source.rva = rva;
        source.max_stack = body.max_stack.map(|declared| declared.span);
        source.clauses = body.clauses.iter().map(|clause| clause.2).collect();
        (source.instructions, source.locals) = (body.instructions, body.locals);
        (rva, body.declarations)
    }

    fn block(&mut self, body: &mut Body<'a>, block: Block<'a>) {
        let outer_names = body.shadowed.len();
        body.depth += 1;
        for item in block.items.iter().take_while(|_| !self.reporter.is_stopped()) {
            match item.value {
                ItemKind::Instruction(opcode, operand) => {
                    body.mark(item.span, operand.span.start);
                    self.instruction(body, opcode, operand);
                }
                ItemKind::Label(name) => self.label(body, name, item.span),
                ItemKind::Block(inner) => self.block(body, inner),
                ItemKind::Try(statement) => self.try_statement(body, statement, item.span),
                ItemKind::Locals(locals) => self.locals(body, locals),
                ItemKind::Directive(Directive { name: ".zeroinit", .. }) => body.init_locals = true,
                ItemKind::Directive(&Directive { name: ".maxstack", atoms: &[Atom::Integer(depth)] }) => {
                    body.max_stack =
                        Some(item.map(|_| self.in_range(depth, 0..=0xFFFF, "`.maxstack`", item.span) as u16));
                }
                ItemKind::Directive(&Directive { name: ".emitbyte", atoms: &[Atom::Integer(byte)] }) => {
                    body.mark(item.span, item.span.end);
                    body.code.push(self.in_range(byte, -128..=255, "a byte", item.span) as u8);
                }
                ItemKind::Nothing => {}
                _ => body.declarations.push(item),
            }
        }
        body.depth -= 1;
        for (name, outer) in body.shadowed.drain(outer_names..).rev() {
            match outer {
                Some(outer) => body.local_names.insert(name, outer),
                None => body.local_names.remove(name),
            };
        }
    }

    fn label(&self, body: &mut Body<'a>, name: &'a str, span: Span) {
        if let Some(first) = body.labels.insert(name, At { value: body.code.len() as u32, span }) {
            let error = Code::DuplicateLabel.at(span, format!("the label `{name}` is defined twice"));
            self.reporter.error(error.also(first.span, "the first definition").help("rename one of them"));
        }
    }

    fn label_offset(&self, body: &Body, name: &str, span: Span) -> Option<u32> {
        let offset = body.labels.get(name).map(|label| label.value);
        if offset.is_none() {
            self.reporter.error_with(|| {
                (Code::UndefinedLabel.at(span, format!("the method has no label `{name}`")))
                    .help(format!("mark the target with `{name}:`"))
                    .suggest(name, body.labels.keys().copied())
            });
        }
        offset
    }

    fn patch_branches(&self, body: &mut Body) {
        for Branch { opcode, target, operand, base } in std::mem::take(&mut body.branches) {
            let distance = match target.value {
                Place::Numbered(distance) => distance,
                Place::Named(name) => {
                    self.label_offset(body, name, target.span).map_or(0, |to| i64::from(to) - base as i64)
                }
            };
            if opcode.long_form() == opcode {
                body.code[operand..operand + 4].copy_from_slice(&(distance as i32).to_le_bytes());
            } else if let Ok(distance) = i8::try_from(distance) {
                body.code[operand] = distance as u8;
            } else {
                let message = format!("`{opcode}` reaches from -128 to 127 bytes, and its target is {distance} away");
                self.reporter
                    .error(Code::BranchTooFar.at(target.span, message).help(format!("use `{}`", opcode.long_form())));
            }
        }
    }

    fn locals(&mut self, body: &mut Body<'a>, locals: &Locals<'a>) {
        match locals.init {
            Some(At { value: "init", .. }) => body.init_locals = true,
            Some(word) => self.reporter.error(Code::Syntax.at(word.span, "expected `init` or `(`")),
            None => {}
        }
        for local in locals.locals {
            let span = local.name.map_or(local.ty.span, |name| local.ty.span.to(name.span));
            let slot = match local.flags {
                &[.., At { value: Place::Numbered(slot), .. }] => slot,
                _ => body.locals.len() as i64,
            };
            let index = self.in_range(slot, 0..=0xFFFF, "a local's index", span) as usize;
            if index >= body.locals.len() {
                body.locals.resize(index + 1, LocalSource::default());
                body.local_types.resize(index + 1, Vec::new());
            }
            let mut ty = Vec::new();
            self.write_type(local.ty, &mut ty);
            if ty == [Primitive::Void as u8] {
                self.reporter.error(Code::BadDeclaration.at(span, "a local cannot be `void`"));
            } else if !body.local_types[index].is_empty() && body.local_types[index] != ty {
                let error = Code::DuplicateDefinition.at(span, format!("local {index} is declared with two types"));
                self.reporter.error(error.also(body.locals[index].span, "the first declaration"));
            }
            body.local_types[index] = ty;
            body.locals[index] = LocalSource { name: local.name.map(|name| name.value.into()), span };
            if let Some(name) = local.name {
                self.name_local(body, name, index);
            }
        }
    }

    fn name_local(&self, body: &mut Body<'a>, At { value: name, span }: Name<'a>, index: usize) {
        match body.local_names.get(name) {
            Some(&(first, depth)) if depth == body.depth => {
                let warning = Code::DuplicateDefinition.at(span, format!("two locals are named `{name}`"));
                self.reporter.warn(warning.also(body.locals[first].span, "the name means this one"));
            }
            _ => body.shadowed.push((name, body.local_names.insert(name, (index, body.depth)))),
        }
    }

    fn check_local_slots(&self, body: &mut Body, method: Span) {
        if let Some(skipped) = body.local_types.iter().position(Vec::is_empty) {
            let error = Code::BadDeclaration.at(method, format!("local {skipped} is skipped, so it has no type"));
            self.reporter.error(error.help("number the locals from 0, without gaps"));
            body.locals = Vec::new();
        }
    }

    fn locals_token(&mut self, body: &Body) -> Option<Token> {
        (!body.locals.is_empty()).then(|| {
            let mut signature = vec![convention::LOCALS];
            signature.put_compressed(body.locals.len() as u32);
            signature.extend(body.local_types.iter().flatten());
            self.builder.intern(StandAloneSigRow { signature: &signature })
        })
    }

    fn region(&mut self, body: &mut Body<'a>, region: Region<'a>) -> [Point<'a>; 2] {
        match region {
            Region::Range(start, end) => [start, end],
            Region::Block(block) => {
                let start = body.here(block.close);
                self.block(body, block);
                [start, body.here(block.close)]
            }
        }
    }

    fn try_statement(&mut self, body: &mut Body<'a>, statement: &Try<'a>, span: Span) {
        let [try_start, try_end] = self.region(body, statement.protected);
        for &At { value: Handler { kind, region }, .. } in statement.handlers {
            let word = |text: &str, span: Span| Span { end: span.end.min(span.start + text.len() as u32), ..span };
            let mut source = ClauseSource { protected: word(".try", span), handler: kind.span };
            let pending = match kind.value {
                HandlerKind::Catch(ty) => PendingKind::Known(ClauseKind::Catch(self.type_token(ty))),
                HandlerKind::Finally => PendingKind::Known(ClauseKind::Finally),
                HandlerKind::Fault => PendingKind::Known(ClauseKind::Fault),
                HandlerKind::FilterAt(start) => PendingKind::Filter(start),
                HandlerKind::FilterBlock(block) => {
                    source.handler = word("filter", kind.span);
                    PendingKind::Filter(self.region(body, Region::Block(block))[0])
                }
            };
            let [start, end] = self.region(body, region);
            body.clauses.push((pending, [try_start, try_end, start, end], source));
            if body.clauses.len() == MAX_CLAUSES + 1 {
                self.reporter
                    .error(Code::Limit.at(kind.span, format!("a method can have {MAX_CLAUSES} handlers at most")));
            }
        }
    }

    fn clauses(&self, body: &Body) -> Vec<ExceptionClause> {
        let offset = |point: Point| match point.value {
            Place::Numbered(offset) => offset as u32,
            Place::Named(name) => self.label_offset(body, name, point.span).unwrap_or(0),
        };
        let resolve = |(kind, points, _): &(PendingKind, [Point; 4], _)| {
            let kind = match *kind {
                PendingKind::Known(kind) => kind,
                PendingKind::Filter(start) => ClauseKind::Filter(offset(start)),
            };
            let [try_start, try_end, handler_start, handler_end] = points.map(offset);
            ExceptionClause { kind, try_start, try_end, handler_start, handler_end }
        };
        body.clauses.iter().map(resolve).collect()
    }
}
