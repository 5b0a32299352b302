//! Visits the reachable instructions, lowest offset first, until no stack changes.

use crate::assignment::Question;
use crate::decode::NO_TARGET;
use crate::interpreter::{Interpreter, MAX_STACK_DEPTH};
use crate::regions::Transfer;
use crate::*;
use cilvm_metadata::Opcode;
use std::cmp::Reverse;

impl Interpreter<'_> {
    pub fn run(&mut self) {
        if !(self.declare_variables() && self.decode() && self.build_regions()) {
            return;
        }
        if self.details.is_empty() {
            let finding = Finding::new(Code::FallsOffEnd, "the method has no instructions");
            return self.findings.push(finding.help("a body needs at least `ret`"));
        }
        self.typed.stacks_after = vec![Stack::default(); self.details.len()];
        self.check_method_entry();
        self.arrive(0, Stack::default());
        while let Some(Reverse(start)) = self.queue.pop() {
            self.details[start as usize].is_queued = false;
            if !self.run_from(start) {
                return;
            }
        }
        if !self.is_running {
            self.check_whole_method();
        }
    }

    /// Interprets up to the next join or jump. Returns whether to go on with the method.
    fn run_from(&mut self, start: u32) -> bool {
        self.at = start;
        while !self.detail().is_dead_end {
            self.begin_instruction();
            self.start_handlers();
            let goes_on = self.interpret() && self.note_depth() && self.pass_control();
            self.spend(1 + usize::from(self.popped));
            if self.steps_left == 0 || self.typed.max_stack > MAX_STACK_DEPTH {
                let problem = match self.steps_left {
                    0 => "the method's paths are too tangled to check".to_owned(),
                    _ => format!("the stack grows past the limit of {MAX_STACK_DEPTH} values"),
                };
                self.findings.push(Finding::new(Code::TooComplex, problem).at(self.place_of(self.at)));
                return false;
            }
            if self.is_running && !self.findings.is_empty() {
                return false;
            }
            if !goes_on {
                break;
            }
            self.at += 1;
            self.instruction_mut().stack = Some(self.stack);
        }
        true
    }

    fn begin_instruction(&mut self) {
        self.instruction_mut().conversions.clear();
        (self.stack, self.popped, self.is_faulty) = (self.instruction().stack.unwrap_or_default(), 0, false);
        self.note_depth();
    }

    /// Returns whether control can pass the instruction.
    fn interpret(&mut self) -> bool {
        if matches!(self.instruction().operand, Resolved::Missing(_)) {
            return false;
        }
        let Err(error) = self.resolve_operand().and_then(|()| self.step()) else { return true };
        self.begin_instruction();
        if self.is_running && (error.is_library_gap() || matches!(error, LoadError::Inaccessible { .. })) {
            self.instruction_mut().operand = Resolved::Missing(error.into());
            return false;
        }
        self.report_load_error(error);
        self.skip_unresolved()
    }

    fn note_depth(&mut self) -> bool {
        let depth = self.depth();
        if depth > self.typed.max_stack {
            self.typed.max_stack = depth;
            if depth > self.body.max_stack.into() {
                self.first_overflow.get_or_insert(self.at);
            }
        }
        depth <= MAX_STACK_DEPTH
    }

    /// Hands the stack to each successor. Returns whether the next instruction is one that only this one leads to.
    fn pass_control(&mut self) -> bool {
        self.typed.stacks_after[self.at as usize] = self.stack;
        let transfer = if self.opcode() == Opcode::Leave { Transfer::Leave } else { Transfer::Branch };
        self.spend(self.instruction().targets().len());
        for position in 0..self.instruction().targets().len() {
            let target = self.instruction().targets()[position];
            match target {
                NO_TARGET => self.record(
                    Finding::new(Code::BadTarget, "the target of this branch is not the start of an instruction")
                        .help("a label needs an instruction after it, such as `ret`"),
                ),
                _ if self.may_transfer(target, transfer) => self.arrive(target, self.stack),
                _ => {}
            }
        }
        let next = self.at + 1;
        if !self.instruction().falls_through() || !self.may_transfer(next, Transfer::FallThrough) {
            return false;
        }
        match self.typed.instructions.get(next as usize) {
            None => self.record(
                Finding::new(Code::FallsOffEnd, "control runs off the end of the method").help("add `ret` after this"),
            ),
            Some(instruction) if instruction.is_target => self.arrive(next, self.stack),
            Some(_) => return true,
        }
        false
    }

    pub fn enqueue(&mut self, index: u32) {
        if !std::mem::replace(&mut self.details[index as usize].is_queued, true) {
            self.queue.push(Reverse(index));
        }
    }

    /// The checks that need the stacks of all instructions.
    fn check_whole_method(&mut self) {
        let follows_rules = !self.has_errors();
        self.resolve_unreached();
        if self.mode < Mode::Text {
            return;
        }
        if self.mode == Mode::Strict {
            self.check_verifiable_method();
        }
        // After a fault, the depth may be its doing.
        if let Some(index) = self.first_overflow.filter(|_| follows_rules && !self.written.omits_max_stack) {
            let (declared, needed) = (self.body.max_stack, self.typed.max_stack);
            let mut finding = Finding::new(Code::MaxStack, format!("the stack grows past `.maxstack {declared}`"))
                .at(self.place_of(index))
                .label(Place::MaxStack, "declared here")
                .help(format!("the method needs `.maxstack {needed}`; without the directive, it is computed"));
            finding.stack = self.typed.instructions[index as usize].stack.map(|stack| self.describe_stack(stack));
            self.findings.push(finding);
        }
        if !self.body.init_locals {
            let question = if self.mode == Mode::Strict { Question::Zeroing } else { Question::Mistake };
            for (local, index) in self.unassigned_reads(question).reads {
                let message = format!("{} can be read before anything is stored in it", self.describe_local(local));
                let finding = Finding::new(Code::UnassignedLocal, message)
                    .at(self.place_of(index))
                    .label(Place::Local(local), "declared without `init`")
                    .help("store a value on every path to here, or write `.locals init` to start all locals at zero");
                self.findings.push(finding);
            }
        }
    }

    pub fn finish(mut self) -> TypedMethod {
        let answer = self.unassigned_reads(Question::Zeroing);
        for local in answer.reads.iter().map(|read| read.0).chain(answer.undecided) {
            self.typed.locals[usize::from(local)].needs_zeroing = true;
        }
        for instruction in &mut self.typed.instructions {
            if instruction.stack.is_none() && instruction.targets().contains(&NO_TARGET) {
                instruction.operand = Resolved::None;
            }
        }
        if !self.has_mixed_join {
            self.typed.stacks_after = Vec::new();
        }
        self.sort_clauses();
        self.typed
    }
}
