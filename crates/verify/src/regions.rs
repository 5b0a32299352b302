//! Exception regions as a tree, and the ways in which control may enter and leave them (I.12.4.2).

use crate::interpreter::Interpreter;
use crate::stacks::{Traits, Value};
use crate::*;
use cilvm_loader::Result;
use cilvm_metadata::{ClauseKind, ExceptionClause};
use std::cmp::Reverse;
use std::ops::Range;

const MAX_CLAUSES: usize = u16::MAX as usize;
const MAX_NESTING: u32 = 1024;

/// Of two regions with one range, the one listed first here is the outer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum RegionKind {
    Catch,
    Finally,
    Fault,
    Filter,
    Try,
}

impl RegionKind {
    pub fn name(self) -> &'static str {
        match self {
            RegionKind::Catch => "a catch handler",
            RegionKind::Finally => "a finally handler",
            RegionKind::Fault => "a fault handler",
            RegionKind::Filter => "a filter",
            RegionKind::Try => "a try block",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Region {
    pub kind: RegionKind,
    pub range: Range<u32>,
    /// Clauses that protect the same range share one try region, which names the first of them.
    pub clause: u32,
    parent: Option<u32>,
    depth: u32,
}

#[derive(Default)]
pub(crate) struct Regions {
    all: Vec<Region>,
    /// For each instruction; empty if the method has no clauses.
    innermost: Vec<Option<u32>>,
    /// The first instruction that each clause protects, with the clause's index, in order.
    starts: Vec<(u32, u32)>,
    /// How deep each clause's try block lies.
    depths: Vec<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Transfer {
    FallThrough,
    Branch,
    Leave,
}

impl Regions {
    /// The regions around an instruction, from the inside out.
    pub fn around(&self, index: u32) -> impl Iterator<Item = &Region> {
        let region = |number: Option<u32>| number.map(|number| &self.all[number as usize]);
        std::iter::successors(region(self.innermost_number(index)), move |inner| region(inner.parent))
    }

    fn innermost_number(&self, index: u32) -> Option<u32> {
        *self.innermost.get(index as usize)?
    }

    /// The positions in `starts` of the clauses whose try block starts at an instruction.
    fn starting_at(&self, index: u32) -> Range<usize> {
        self.starts.partition_point(|start| start.0 < index)..self.starts.partition_point(|start| start.0 <= index)
    }

    /// Nests the regions. On failure, gives the index of a clause and what is wrong with it.
    fn build(clauses: &[TypedClause], instructions: usize) -> Result<Regions, (u32, &'static str)> {
        let mut parts = Vec::new();
        for (clause, TypedClause { kind, protected, handler }) in (0..).zip(clauses) {
            let mut add = |kind, range| parts.push(Region { kind, range, clause, parent: None, depth: 0 });
            add(RegionKind::Try, protected.clone());
            match *kind {
                Handler::Finally => add(RegionKind::Finally, handler.clone()),
                Handler::Fault => add(RegionKind::Fault, handler.clone()),
                _ => add(RegionKind::Catch, handler.clone()),
            }
            if let Handler::Filter(start) = *kind {
                add(RegionKind::Filter, start..handler.start);
            }
        }
        parts.sort_by_key(|region| (region.range.start, Reverse(region.range.end), region.kind));
        let mut regions = Regions { depths: vec![0; clauses.len()], ..Regions::default() };
        let (mut open, mut parents) = (None, vec![None; clauses.len()]);
        for mut region in parts {
            if region.range.is_empty() {
                return Err((region.clause, "a block of this clause holds no instructions"));
            }
            open = regions.advance(open, region.range.start as usize);
            let outer = open.map(|number| &regions.all[number as usize]);
            let twin = outer.filter(|outer| outer.range == region.range && outer.kind == RegionKind::Try);
            (region.parent, region.depth) = match (twin, outer) {
                (Some(twin), _) => (twin.parent, twin.depth),
                (None, outer) => (open, outer.map_or(1, |outer| outer.depth + 1)),
            };
            let problem = match outer {
                Some(outer) if outer.range.end < region.range.end => "this clause's blocks overlap others in part",
                Some(outer) if outer.kind == RegionKind::Filter => "a filter cannot hold a try block",
                _ if *parents[region.clause as usize].get_or_insert(region.parent) != region.parent => {
                    "a try block and its handler must lie side by side, in the same enclosing block"
                }
                _ if region.depth > MAX_NESTING => "exception blocks nest more than 1024 deep",
                _ => "",
            };
            if !problem.is_empty() {
                return Err((region.clause, problem));
            }
            regions.depths[region.clause as usize] = region.depth;
            if region.kind == RegionKind::Try {
                regions.starts.push((region.range.start, region.clause));
            }
            if twin.is_none() {
                open = Some(regions.all.len() as u32);
                regions.all.push(region);
            }
        }
        regions.advance(open, instructions);
        Ok(regions)
    }

    /// Fills `innermost` up to `end`, and returns the region that is still open there.
    fn advance(&mut self, mut open: Option<u32>, end: usize) -> Option<u32> {
        while let Some(region) = open.map(|number| &self.all[number as usize]).filter(|r| r.range.end as usize <= end) {
            self.innermost.resize(region.range.end as usize, open);
            open = region.parent;
        }
        self.innermost.resize(end, open);
        open
    }
}

impl Interpreter<'_> {
    /// Returns whether the clauses make sense.
    pub fn build_regions(&mut self) -> bool {
        if self.body.clauses.is_empty() {
            return true;
        }
        if self.body.clauses.len() > MAX_CLAUSES {
            let message = format!("the method has more than {MAX_CLAUSES} exception clauses");
            self.findings.push(Finding::new(Code::TooComplex, message));
            return false;
        }
        let mut guess = 0;
        let clauses = (0..).zip(std::mem::take(&mut self.body.clauses)).map(|(number, clause)| {
            let typed = self.type_clause(number, clause, guess).inspect(|typed| guess = typed.handler.end);
            typed.ok_or((number, "a block of this clause starts or ends outside the code"))
        });
        let built = clauses.collect::<Result<Vec<_>, _>>().and_then(|clauses| {
            self.regions = Regions::build(&clauses, self.details.len())?;
            self.typed.clauses = clauses;
            Ok(())
        });
        if let Err((clause, problem)) = built {
            self.findings.push(Finding::new(Code::BadRegion, problem).at(Place::Clause(clause)));
        }
        for region in self.regions.all.iter().filter(|region| region.kind != RegionKind::Try) {
            self.typed.instructions[region.range.start as usize].is_target = true;
        }
        built.is_ok()
    }

    /// `guess` is the index of an instruction that the clause is likely to be near.
    fn type_clause(&mut self, number: u32, clause: ExceptionClause, guess: u32) -> Option<TypedClause> {
        let kind = match clause.kind {
            ClauseKind::Catch(token) => match self.load_type(token) {
                Ok(ty) => Handler::Catch(ty),
                Err(error) => {
                    if !(self.is_running && error.is_library_gap()) {
                        self.findings.push(self.load_finding(error).at(Place::Clause(number)));
                    }
                    Handler::Unreachable
                }
            },
            ClauseKind::Filter(offset) => Handler::Filter(self.boundary(offset, guess)?),
            ClauseKind::Finally => Handler::Finally,
            ClauseKind::Fault => Handler::Fault,
        };
        let range = |start, end| Some(self.boundary(start, guess)?..self.boundary(end, guess)?);
        let protected = range(clause.try_start, clause.try_end)?;
        Some(TypedClause { kind, protected, handler: range(clause.handler_start, clause.handler_end)? })
    }

    /// Puts inner clauses first, and keeps the order of those that protect the same code.
    pub fn sort_clauses(&mut self) {
        let mut clauses: Vec<_> = self.regions.depths.iter().zip(self.typed.clauses.drain(..)).collect();
        clauses.sort_by_key(|clause| Reverse(clause.0));
        self.typed.clauses.extend(clauses.into_iter().map(|clause| clause.1));
    }

    pub fn check_method_entry(&mut self) {
        if let Some(region) = self.regions.around(0).find(|region| region.kind != RegionKind::Try) {
            let message = format!("the method starts inside {}", region.kind.name());
            self.findings.push(Finding::new(Code::EntersRegion, message).at(self.place_of(0)));
        }
    }

    /// Makes the handlers reachable whose try block starts at the current instruction.
    pub fn start_handlers(&mut self) {
        for position in self.regions.starting_at(self.at) {
            if self.depth() > 0 {
                self.report(|this| this.leftover("where a try block starts", "keep the values in locals instead"));
                self.stack = Stack::default();
            }
            let clause = self.typed.clauses[self.regions.starts[position].1 as usize].clone();
            let object = self.object().unwrap_or(StackType::Null);
            match clause.kind {
                Handler::Catch(ty) => self.arrive_with(clause.handler.start, StackType::Object(ty), Traits::empty()),
                Handler::Filter(start) => {
                    self.arrive_with(start, object, Traits::empty());
                    self.arrive_with(clause.handler.start, object, Traits::empty());
                }
                Handler::Finally | Handler::Fault => self.arrive(clause.handler.start, Stack::default()),
                Handler::Unreachable if self.is_running => {}
                Handler::Unreachable => self.arrive_with(clause.handler.start, object, Traits::FAULTY),
            }
        }
    }

    fn arrive_with(&mut self, start: u32, ty: StackType, traits: Traits) {
        let stack = self.typed.stacks.push(Stack::default(), Value { ty, traits, origin: u32::MAX });
        self.arrive(start, stack);
    }

    /// Whether control may go from the current instruction to `to`. Reports it if not.
    #[inline]
    pub fn may_transfer(&mut self, to: u32, transfer: Transfer) -> bool {
        if self.regions.innermost_number(self.at) == self.regions.innermost_number(to) {
            return true;
        }
        let fault = self.bad_exit(to, transfer).or_else(|| self.bad_entry(to, transfer));
        fault.map(|finding| self.record(finding)).is_none()
    }

    fn exited(&self, to: u32) -> impl Iterator<Item = &Region> {
        self.regions.around(self.at).take_while(move |region| !region.range.contains(&to))
    }

    fn bad_exit(&self, to: u32, transfer: Transfer) -> Option<Finding> {
        let can_leave = |region: &Region| matches!(region.kind, RegionKind::Try | RegionKind::Catch);
        let region = self.exited(to).find(|region| transfer != Transfer::Leave || !can_leave(region))?;
        let name = region.kind.name();
        let message = match transfer {
            Transfer::FallThrough => format!("control runs off the end of {name}"),
            _ => format!("`{}` cannot jump out of {name}", self.opcode()),
        };
        let help = match region.kind {
            RegionKind::Try | RegionKind::Catch => format!("{name} ends with `leave` to a label outside it"),
            RegionKind::Finally => format!("{name} ends with `endfinally`"),
            RegionKind::Fault => format!("{name} ends with `endfault`"),
            RegionKind::Filter => format!("{name} ends with `endfilter`"),
        };
        Some(Finding::new(Code::LeavesRegion, message).help(help))
    }

    fn bad_entry(&self, to: u32, transfer: Transfer) -> Option<Finding> {
        // A catch handler may `leave` to anywhere in its own try block.
        let resumes = |entered: &Region| {
            self.exited(to).last().is_some_and(|left| {
                left.kind == RegionKind::Catch && self.typed.clauses[left.clause as usize].protected == entered.range
            })
        };
        let mut entered = self.regions.around(to).take_while(|region| !region.range.contains(&self.at));
        let region =
            entered.find(|region| region.kind != RegionKind::Try || region.range.start != to && !resumes(region))?;
        let (what, help) = match region.kind {
            RegionKind::Try => ("the middle of a try block", "a try block is entered only at its first instruction"),
            kind => (kind.name(), "only the runtime starts a handler or a filter"),
        };
        let message = match transfer {
            Transfer::FallThrough => format!("control runs on into {what}"),
            _ => format!("`{}` cannot jump into {what}", self.opcode()),
        };
        Some(Finding::new(Code::EntersRegion, message).label(self.place_of(to), "it would arrive here").help(help))
    }
}
