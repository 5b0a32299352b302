//! Lists a method's body.
//!
//! Exception clauses become nested `.try` blocks when that says exactly what they say, as it does for what compilers
//! emit. Otherwise they follow the code, as ranges between labels.

use super::listing::Listing;
use crate::MAX_NESTING;
use cilvm_metadata::*;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

pub fn label(offset: u32) -> String {
    format!("IL_{offset:04x}")
}

/// A range of code in the nested form.
struct Region {
    start: u32,
    end: u32,
    /// The index of its clause; for a protected block, the first of them.
    clause: usize,
    role: Role,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Protected,
    Filter,
    Handler,
    /// A protected block with all its handlers, which must nest as one. It has no braces of its own.
    Statement,
}

/// The regions in the order that they open, if the clauses can be written as blocks.
fn regions(clauses: &[ExceptionClause], is_boundary: impl Fn(u32) -> bool) -> Option<Vec<Region>> {
    let (mut regions, mut statements) = (Vec::new(), FxHashMap::default());
    for (clause, row) in clauses.iter().enumerate() {
        let statement = statements.entry((row.try_start, row.try_end)).or_insert_with(|| {
            regions.push(Region { start: row.try_start, end: row.try_end, clause, role: Role::Protected });
            Region { start: row.try_start, end: row.try_end, clause, role: Role::Statement }
        });
        let mut start = row.handler_start;
        if let ClauseKind::Filter(filter) = row.kind {
            regions.push(Region { start: filter, end: start, clause, role: Role::Filter });
            start = filter;
        }
        regions.push(Region { start: row.handler_start, end: row.handler_end, clause, role: Role::Handler });
        if start != statement.end {
            return None;
        }
        (statement.end, statement.clause) = (row.handler_end, clause);
    }
    regions.extend(statements.into_values());
    regions.sort_by_key(|region| (region.start, Reverse(region.end), region.role == Role::Statement));

    let mut open: Vec<&Region> = Vec::new();
    for region in &regions {
        while open.pop_if(|outer| outer.end <= region.start).is_some() {}
        // Statements and blocks alternate, and an inner statement's clauses come before those that protect it.
        let fits = open.last().is_none_or(|outer| {
            region.end <= outer.end
                && (region.role == Role::Statement) != (outer.role == Role::Statement)
                && (outer.role != Role::Protected || region.clause < outer.clause)
        });
        if !fits
            || region.start >= region.end
            || !is_boundary(region.start)
            || !is_boundary(region.end)
            || open.len() > MAX_NESTING / 2
        {
            return None;
        }
        open.push(region);
    }
    regions.retain(|region| region.role != Role::Statement);
    Some(regions)
}

impl Listing<'_> {
    pub(super) fn body(&mut self, body: &MethodBody) -> Result<()> {
        self.line(&format!(".maxstack {}", body.max_stack))?;
        self.locals(body)?;

        // Each instruction, or byte that starts none, and then the end of the code.
        let (mut offsets, size) = (vec![0], body.code.len() as u32);
        while let Some(&offset) = offsets.last().filter(|&&offset| offset < size) {
            let mut rest = Instructions::at(body.code, offset);
            offsets.push(if let Some(Ok(_)) = rest.next() { rest.offset() } else { offset + 1 });
        }
        let is_boundary = |offset| offsets.binary_search(&offset).is_ok();
        let nested = regions(&body.clauses, is_boundary);
        let (mut waiting, mut ends) = (nested.iter().flatten().peekable(), Vec::new());
        let mut is_end_named = nested.is_none();
        self.gap();
        for (&offset, &next) in offsets.iter().zip(&offsets[1..]) {
            while let Some(region) = waiting.next_if(|region| region.start == offset) {
                self.open(&self.region_head(region, &body.clauses[region.clause])?)?;
                ends.push(region.end);
            }
            let instruction = Instructions::at(body.code, offset).next().and_then(Result::ok);
            is_end_named |= instruction.as_ref().is_some_and(|instruction| instruction.targets().contains(&size));
            let target =
                |to: u32| if is_boundary(to) { label(to) } else { to.wrapping_sub(next).cast_signed().to_string() };
            let text = instruction.and_then(|instruction| self.speller.instruction(&instruction, target).ok());
            let raw = || {
                body.code[offset as usize..next as usize].iter().map(|byte| format!(".emitbyte {byte:#04x} ")).collect()
            };
            self.line(&format!("{}: {}", label(offset), text.unwrap_or_else(raw)))?;
            while ends.pop_if(|end| *end == next).is_some() {
                self.close()?;
            }
        }
        if is_end_named {
            self.line(&format!("{}:", label(size)))?;
        }
        if nested.is_none() {
            body.clauses.iter().try_for_each(|clause| self.clause_by_labels(clause, is_boundary))?;
        }
        Ok(())
    }

    fn locals(&mut self, body: &MethodBody) -> Result<()> {
        let Some(token) = body.locals else {
            return if body.init_locals { self.line(".zeroinit") } else { Ok(()) };
        };
        let types = TypeSig::parse_locals(self.image.get::<StandAloneSigRow>(token)?.signature)?;
        self.line(if body.init_locals { ".locals init (" } else { ".locals (" })?;
        for (index, ty) in types.iter().enumerate() {
            let comma = if index + 1 < types.len() { "," } else { "" };
            self.line(&format!("    [{index}] {}{comma}", self.speller.type_signature(ty)?))?;
        }
        self.line(")")
    }

    fn handler_keyword(&self, kind: ClauseKind) -> Result<String> {
        Ok(match kind {
            ClauseKind::Catch(class) => format!("catch {}", self.speller.type_token(class)?),
            ClauseKind::Filter(_) => "filter".to_owned(),
            ClauseKind::Finally => "finally".to_owned(),
            ClauseKind::Fault => "fault".to_owned(),
        })
    }

    fn region_head(&self, region: &Region, clause: &ExceptionClause) -> Result<String> {
        match (region.role, clause.kind) {
            (Role::Protected, _) => Ok(".try".to_owned()),
            (Role::Handler, ClauseKind::Filter(_)) => Ok(String::new()),
            (_, kind) => self.handler_keyword(kind),
        }
    }

    fn clause_by_labels(&mut self, clause: &ExceptionClause, is_boundary: impl Fn(u32) -> bool) -> Result<()> {
        let point = |offset| if is_boundary(offset) { label(offset) } else { offset.to_string() };
        let range = |start, end| format!("{} to {}", point(start), point(end));
        let filter =
            if let ClauseKind::Filter(start) = clause.kind { format!(" {}", point(start)) } else { String::new() };
        let (protected, handler) =
            (range(clause.try_start, clause.try_end), range(clause.handler_start, clause.handler_end));
        self.line(&format!(".try {protected} {}{filter} handler {handler}", self.handler_keyword(clause.kind)?))
    }
}
