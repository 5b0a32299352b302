//! The state of one abstract interpretation, and the small moves that all rules are made of.

use crate::advice::Role;
use crate::decode::Detail;
use crate::kinds::{Fit, are_twins, conversion, fit};
use crate::memo::Memo;
use crate::regions::Regions;
use crate::stacks::{Stacks, Traits, Value};
use crate::*;
use cilvm_loader::{Result, Scope, TypeId};
use cilvm_metadata::{MethodBody, Opcode, Primitive};
use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The most that `.maxstack` can declare.
pub(crate) const MAX_STACK_DEPTH: u32 = u16::MAX as u32;
/// A method may take this many steps for each byte of its code, which keeps time and memory linear.
const STEPS_PER_BYTE: usize = 16;
const LEAST_STEPS: usize = 1 << 20;

pub(crate) struct Interpreter<'a> {
    pub loader: &'a Loader,
    pub scope: Scope<'a>,
    pub body: MethodBody<'a>,
    pub returns: TypeId,
    pub mode: Mode,
    /// The method is about to run: the first fault ends the work, and a gap in the library is not one.
    pub is_running: bool,
    pub written: &'a Written<'a>,
    pub memo: Option<&'a Memo>,
    pub typed: TypedMethod,
    pub details: Vec<Detail>,
    pub regions: Regions,
    /// The locals whose type the library lacks, by index.
    pub missing_locals: Vec<(u16, LoadError)>,
    pub findings: Vec<Finding>,
    pub queue: BinaryHeap<Reverse<u32>>,
    pub steps_left: usize,
    pub has_mixed_join: bool,
    /// Whether any instruction can change argument 0.
    pub changes_this: OnceCell<bool>,
    /// The first instruction that leaves the stack deeper than `.maxstack`.
    pub first_overflow: Option<u32>,
    /// The index of the instruction being interpreted.
    pub at: u32,
    pub stack: Stack,
    /// How many values it has popped.
    pub popped: u16,
    /// Whether it has been reported, or has popped the result of one that was.
    pub is_faulty: bool,
}

/// A value that the current instruction has popped, and how far below the top it was.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Popped {
    pub ty: StackType,
    pub traits: Traits,
    pub origin: u32,
    pub depth: u16,
}

impl<'a> Interpreter<'a> {
    /// Without a mode, the method is about to run.
    pub fn new(loader: &'a Loader, method: MethodId, mode: Option<Mode>, written: &'a Written) -> Result<Self> {
        let no_body = || LoadError::Image(cilvm_metadata::Error::Malformed("a method has no body"));
        let body = loader.body(method)?.ok_or_else(no_body)?;
        let expected = body.code.len() / 2 + 1;
        Ok(Interpreter {
            loader,
            scope: loader.scope_of(method),
            returns: loader.signature(method)?.returns,
            mode: mode.unwrap_or_default(),
            is_running: mode.is_none(),
            written,
            memo: None,
            typed: TypedMethod {
                method,
                arguments: loader.argument_types(method)?,
                locals: Vec::new(),
                instructions: Vec::with_capacity(expected),
                clauses: Vec::new(),
                max_stack: 0,
                stacks: Stacks::with_capacity(expected),
                stacks_after: Vec::new(),
            },
            details: Vec::with_capacity(expected),
            regions: Regions::default(),
            missing_locals: Vec::new(),
            findings: Vec::new(),
            queue: BinaryHeap::new(),
            steps_left: LEAST_STEPS + body.code.len() * STEPS_PER_BYTE,
            has_mixed_join: false,
            changes_this: OnceCell::new(),
            first_overflow: None,
            at: 0,
            stack: Stack::default(),
            popped: 0,
            is_faulty: false,
            body,
        })
    }

    pub fn instruction(&self) -> &TypedInstruction {
        &self.typed.instructions[self.at as usize]
    }

    pub fn instruction_mut(&mut self) -> &mut TypedInstruction {
        &mut self.typed.instructions[self.at as usize]
    }

    pub fn detail(&self) -> &Detail {
        &self.details[self.at as usize]
    }

    /// The type that declares the method.
    pub fn owner(&self) -> TypeId {
        self.loader.method(self.typed.method).owner
    }

    pub fn opcode(&self) -> Opcode {
        self.instruction().opcode
    }

    pub fn place_of(&self, index: u32) -> Place {
        self.details.get(index as usize).map_or(Place::Header, |detail| Place::Instruction(detail.offset))
    }

    pub fn depth(&self) -> u32 {
        self.typed.stacks.depth(self.stack)
    }

    pub fn kind_of(&self, ty: TypeId) -> StackType {
        stack_type(self.loader, ty)
    }

    pub fn object(&self) -> Result<StackType> {
        self.loader.primitive(Primitive::Object).map(StackType::Object)
    }

    pub fn push(&mut self, ty: StackType) {
        self.push_with(ty, Traits::empty());
    }

    pub fn push_with(&mut self, ty: StackType, mut traits: Traits) {
        self.require_closed(ty);
        traits.set(Traits::FAULTY, self.is_faulty);
        self.stack = self.typed.stacks.push(self.stack, Value { ty, traits, origin: self.at });
    }

    /// A parameter fits anything, so none may get into code that runs. A signature can name one that does not exist.
    fn require_closed(&mut self, kind: StackType) {
        if let (StackType::Parameter(ty), true) = (kind, self.is_running) {
            self.report(|this| Finding::new(Code::BadType, format!("{} has no type argument", this.name(ty))));
        }
    }

    pub fn pop(&mut self) -> Popped {
        let (Value { ty, traits, origin }, below) = self.typed.stacks.pop(self.stack).unwrap_or_else(|| {
            self.report(Self::underflow);
            (Value { ty: StackType::Null, traits: Traits::FAULTY, origin: self.at }, self.stack)
        });
        let depth = self.popped;
        (self.stack, self.popped) = (below, depth.saturating_add(1));
        self.is_faulty |= traits.contains(Traits::FAULTY);
        Popped { ty, traits, origin, depth }
    }

    pub fn convert(&mut self, value: Popped, conversion: Option<Conversion>) {
        if let Some(conversion) = conversion {
            self.instruction_mut().conversions.push((value.depth, conversion));
        }
    }

    /// Pops a value that is stored, passed or returned as a `ty`.
    pub fn pop_into(&mut self, ty: TypeId, role: Role) -> Popped {
        let (value, wanted) = (self.pop(), self.kind_of(ty));
        if value.ty != wanted {
            self.require_closed(wanted);
            let fit = match (value.ty, wanted, role) {
                // .NET checks calls more closely than stores.
                (StackType::Int32, StackType::Object(_), Role::Parameter(..)) => Fit::Invalid,
                (StackType::Value(a), StackType::Value(b), _) if are_twins(self.loader, a, b) => Fit::Tolerated,
                _ => fit(value.ty, wanted),
            };
            self.judge(fit, |this| this.mismatch(value, ty, role));
            self.convert(value, conversion(value.ty, wanted));
        }
        if self.mode >= Mode::Text {
            self.check_class(value, ty, role);
        }
        value
    }

    pub fn refuses(&self, fit: Fit) -> bool {
        fit >= match self.mode {
            Mode::Lenient => Fit::Invalid,
            Mode::Text => Fit::Tolerated,
            Mode::Strict => Fit::Unverifiable,
        }
    }

    /// Reports the current instruction if the mode refuses such a fit.
    #[inline]
    pub fn judge(&mut self, fit: Fit, explain: impl FnOnce(&Self) -> Finding) {
        if self.refuses(fit) {
            self.report(|this| match explain(this) {
                found if fit == Fit::Unverifiable => {
                    Finding { message: format!("to be verifiable, {}", found.message), ..found }
                }
                found => found,
            });
        }
    }

    /// Reports the current instruction: once at most, and not for what an earlier fault caused.
    #[cold]
    pub fn report(&mut self, explain: impl FnOnce(&Self) -> Finding) {
        if !self.is_faulty && !self.detail().has_error {
            let finding = explain(self);
            self.record(finding);
        }
        self.is_faulty = true;
    }

    #[cold]
    pub fn warn(&mut self, explain: impl FnOnce(&Self) -> Finding) {
        if !self.is_faulty && !self.detail().has_warning {
            self.record(explain(self).warning());
        }
    }

    /// Adds a finding, which is at the current instruction unless it names a place.
    pub fn record(&mut self, mut finding: Finding) {
        if finding.place == Place::Header {
            finding.place = self.place_of(self.at);
            finding.stack = self.instruction().stack.map(|stack| self.describe_stack(stack));
        }
        let detail = &mut self.details[self.at as usize];
        let flag = if finding.severity == Severity::Error { &mut detail.has_error } else { &mut detail.has_warning };
        if !std::mem::replace(flag, true) {
            self.findings.push(finding);
        }
    }

    pub fn has_errors(&self) -> bool {
        self.findings.iter().any(|finding| finding.severity == Severity::Error)
    }

    pub fn spend(&mut self, steps: usize) {
        self.steps_left = self.steps_left.saturating_sub(steps);
    }
}
