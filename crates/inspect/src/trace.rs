//! From pauses to events.
//!
//! The machine pauses before an instruction, and a reader wants the state after it. So an instruction stays open until
//! the next pause shows what became of it: control went on in the same frame, entered another, or reached a handler.

use crate::{MethodSummary, MethodText, SourceMaps, ValuePrinter, short_type_name};
use cilvm_loader::{Loader, MethodId};
use cilvm_metadata::{Flow, Instructions, Opcode};
use cilvm_runtime::{Coroutine, FrameView, Machine, Program};
use cilvm_verify::{Handler, Resolved, TypedInstruction};
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::Arc;

/// Says which methods a trace shows.
pub type MethodFilter = Arc<dyn Fn(&MethodSummary) -> bool + Send + Sync>;

/// Is told what a traced program does.
pub trait Observer {
    /// How many frames beneath the top have their variables read again after a write to memory. The others keep the
    /// values that they had. A bound keeps the trace of a deep recursion linear.
    const WATCHED_CALLERS: usize = 0;

    /// Something has happened in the last of `frames`. They are those of the methods that are shown, outermost first.
    fn event(&mut self, event: &Event, frames: &[Activation]);

    /// An instruction that is shown is about to run. Breaking ends the program as an interrupt does.
    fn step(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

/// What has happened in a frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A frame starts.
    Enters,
    /// An instruction has run.
    Ran,
    /// An instruction has started, and other frames run before it ends.
    Calls,
    /// Such an instruction has ended.
    Resumes,
    /// An instruction ends its frame, with these words about the result.
    Leaves(String),
    /// An instruction ends with this exception.
    Throws(String),
    /// An exception ends the frame.
    Unwinds,
    /// This handler or filter starts.
    Handles(String),
}

/// What has been told of a frame's current instruction.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Told {
    Nothing,
    Call,
    All,
}

/// One frame of a method that is shown. A filter has a frame of its own, which shares its method's variables.
pub struct Activation {
    method: Rc<TracedMethod>,
    /// The position of the current instruction in [`MethodText::instructions`].
    pub index: usize,
    /// The evaluation stack, bottom first.
    pub stack: Vec<String>,
    /// The value of each of [`MethodText::variables`].
    pub variables: Vec<String>,
    view: FrameView,
    told: Told,
}

struct TracedMethod {
    text: MethodText,
    is_shown: bool,
    /// By the index of their first instruction.
    entries: HashMap<usize, Entry>,
}

/// The start of a handler or a filter.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Filter,
    Handler(Handler),
}

/// Follows one run of a program that was translated with [`must_pause_in`].
pub struct Tracer<'a, O> {
    loader: Rc<Loader>,
    sources: &'a Arc<SourceMaps>,
    is_shown: &'a MethodFilter,
    observer: &'a mut O,
    values: ValuePrinter,
    methods: HashMap<MethodId, Option<Rc<TracedMethod>>>,
    frames: Vec<Activation>,
    /// What has been thrown since the last pause in a method that is shown.
    thrown: Option<String>,
}

/// Whether the machine has to pause before each instruction of a method, for a trace with this filter.
pub fn must_pause_in(loader: &Loader, method: MethodId, is_shown: &MethodFilter) -> bool {
    is_shown(&MethodSummary::of(loader, method)) || may_throw(loader, method)
}

/// Such a method is followed even if it is not shown: nothing else says which exception a finally handler runs for.
fn may_throw(loader: &Loader, method: MethodId) -> bool {
    let code = loader.body(method).ok().flatten().map_or(&[][..], |body| body.code);
    Instructions::new(code).flatten().any(|found| found.opcode == Opcode::Throw)
}

impl Activation {
    /// The method that runs in it.
    pub fn method(&self) -> &MethodText {
        &self.method.text
    }

    fn instruction(&self) -> &TypedInstruction {
        &self.method.text.typed.instructions[self.index]
    }

    /// Whether a pause before the instruction at `index` in `view` is in this same frame.
    fn goes_on_in(&self, view: &FrameView, index: usize) -> bool {
        let may_jump_to_start =
            || self.instruction().targets().contains(&0) || self.instruction().opcode == Opcode::Endfinally;
        self.is_at(view) && (index != 0 || may_jump_to_start() || self.method.entries.contains_key(&0))
    }

    fn is_at(&self, view: &FrameView) -> bool {
        (self.view.depth, self.view.frame.method) == (view.depth, view.frame.method)
    }
}

impl<'a, O: Observer> Tracer<'a, O> {
    /// Nothing is told until the first pause.
    pub fn new(
        program: &Program,
        sources: &'a Arc<SourceMaps>,
        is_shown: &'a MethodFilter,
        observer: &'a mut O,
    ) -> Self {
        let loader = Rc::new(program.loader().clone());
        Tracer {
            values: ValuePrinter::new(Rc::clone(&loader)),
            loader,
            sources,
            is_shown,
            observer,
            methods: HashMap::new(),
            frames: Vec::new(),
            thrown: None,
        }
    }

    /// Takes in a pause before the instruction at `index`, and gives whether the observer wants the call to go on.
    pub fn pause(&mut self, machine: &mut Machine, coroutine: Coroutine, index: u32) -> ControlFlow<()> {
        if machine.program().loader().generation() != self.loader.generation() {
            self.loader = Rc::new(machine.program().loader().clone());
            self.values.loader = Rc::clone(&self.loader);
        }
        if self.arrive(machine, coroutine, index) {
            self.observer.step()?;
            self.begin(machine);
        }
        ControlFlow::Continue(())
    }

    /// Tells how control came to a pause. Gives whether the instruction that is next is shown.
    fn arrive(&mut self, machine: &mut Machine, coroutine: Coroutine, index: u32) -> bool {
        let Some(view) = machine.frames_of(coroutine).next() else { return false };
        let Some(method) = self.method(view.frame.method) else { return false };
        let index = index as usize;
        let typed = &method.text.typed;
        if !method.is_shown {
            if typed.instructions[index].opcode == Opcode::Throw {
                self.thrown = self.values.exception(machine, typed, index, view.stack);
            }
            return false;
        }

        // The machine may keep the frame of a tail call, as it does while the callee is untranslated.
        let follows_tail_call = index > 0 && typed.instructions[index - 1].prefixes.tail;
        if follows_tail_call && self.frames.last().is_none_or(|top| !top.is_at(&view)) {
            return false;
        }

        let entry = method.entries.get(&index).copied();
        let mut kept = self.frames.partition_point(|frame| frame.view.depth < view.depth);
        let goes_on =
            entry != Some(Entry::Filter) && self.frames.get(kept).is_some_and(|frame| frame.goes_on_in(&view, index));
        if goes_on {
            kept += 1;
        } else if self.thrown.is_some() {
            kept = self.surviving(machine, coroutine, kept);
        }
        let stack = self.values.stack(machine, typed, index, view.stack);
        let is_leaving = self.frames.last().is_some_and(|top| top.instruction().opcode == Opcode::Leave);
        let thrown = self.thrown.take();
        if kept < self.frames.len() || entry.is_some() && !is_leaving {
            let caught = self.values.exception(machine, typed, index, view.stack).filter(|_| entry.is_some());
            self.close_by_exception(caught.or(thrown));
            while self.frames.len() > kept {
                self.tell(Event::Unwinds);
                self.frames.pop();
            }
        } else if goes_on {
            self.close(machine, stack.clone());
        } else {
            self.close_by_call();
        }

        if !goes_on {
            self.frames.push(Activation {
                method,
                index,
                stack: Vec::new(),
                variables: Vec::new(),
                view,
                told: Told::All,
            });
        }
        if let Some(top) = self.frames.last_mut() {
            top.index = index;
            top.stack = stack;
        }
        if entry.is_some() || !goes_on {
            self.read_variables(machine, true);
            self.tell(entry.map_or(Event::Enters, |entry| Event::Handles(self.entry_name(entry))));
        }
        true
    }

    /// Opens the instruction that is next. One whose result is already known is told at once.
    fn begin(&mut self, machine: &mut Machine) {
        let Some(top) = self.frames.last_mut() else { return };
        let typed = &top.method.text.typed;
        let instruction = top.instruction();
        let event = match instruction.opcode {
            Opcode::Ret => Event::Leaves(top.stack.last().map_or("returns".into(), |value| format!("returns {value}"))),
            Opcode::Endfilter if top.stack.last().is_some_and(|verdict| verdict == "0") => {
                Event::Leaves("declines".into())
            }
            Opcode::Endfilter => Event::Leaves("accepts".into()),
            opcode if opcode == Opcode::Jmp || instruction.prefixes.tail => Event::Leaves("gives up its frame".into()),
            Opcode::Throw if let Some(exception) = self.values.exception(machine, typed, top.index, top.view.stack) => {
                self.thrown = Some(exception.clone());
                top.stack.clear();
                Event::Throws(exception)
            }
            _ => return top.told = Told::Nothing,
        };
        top.told = Told::All;
        let has_ended = matches!(event, Event::Leaves(_));
        self.tell(event);
        self.frames.pop_if(|_| has_ended);
    }

    /// Tells of the instruction in which the program ended, by an unhandled exception or otherwise.
    pub fn finish(mut self, by_exception: bool) {
        let thrown = self.thrown.take();
        if by_exception { self.close_by_exception(thrown) } else { self.close_by_call() }
    }

    fn close(&mut self, machine: &mut Machine, stack: Vec<String>) {
        let Some(top) = self.frames.last_mut() else { return };
        top.stack = stack;
        let event =
            if std::mem::replace(&mut top.told, Told::All) == Told::Nothing { Event::Ran } else { Event::Resumes };
        let may_write_memory = may_write_memory(top.instruction().opcode);
        self.read_variables(machine, may_write_memory);
        self.tell(event);
    }

    fn close_by_call(&mut self) {
        let Some(top) = self.frames.last_mut().filter(|top| top.told == Told::Nothing) else { return };
        top.told = Told::Call;
        top.stack.truncate(top.stack.len().saturating_sub(argument_count(&self.loader, top.instruction())));
        self.tell(Event::Calls);
    }

    fn close_by_exception(&mut self, exception: Option<String>) {
        let Some(top) = self.frames.last_mut().filter(|top| top.told != Told::All) else { return };
        top.told = Told::All;
        top.stack.clear();
        let event = match top.instruction().opcode {
            Opcode::Endfinally => Event::Ran,
            Opcode::Rethrow => Event::Throws(exception.unwrap_or_else(|| "the same exception".into())),
            _ => Event::Throws(exception.unwrap_or_else(|| "an exception".into())),
        };
        self.tell(event);
    }

    /// How many of the first `count` frames still stand. Code that is not shown may have caught an exception below
    /// them.
    fn surviving(&self, machine: &Machine, coroutine: Coroutine, count: usize) -> usize {
        let mut views = machine.frames_of(coroutine).peekable();
        let stands = |frame: &Activation| {
            while views.next_if(|view| view.depth > frame.view.depth).is_some() {}
            views.peek().is_some_and(|view| frame.is_at(view))
        };
        self.frames[..count].iter().rposition(stands).map_or(0, |last| last + 1)
    }

    fn read_variables(&mut self, machine: &mut Machine, of_callers_too: bool) {
        let callers = if of_callers_too { O::WATCHED_CALLERS } else { 0 };
        for frame in self.frames.iter_mut().rev().take(1 + callers) {
            frame.variables = self.values.variables(machine, &frame.method.text.declared, &frame.view);
        }
    }

    fn tell(&mut self, event: Event) {
        self.observer.event(&event, &self.frames);
    }

    fn entry_name(&self, entry: Entry) -> String {
        match entry {
            Entry::Filter => "filter".into(),
            Entry::Handler(Handler::Catch(class)) => format!("catch {}", short_type_name(&self.loader, class)),
            Entry::Handler(Handler::Filter(_) | Handler::Unreachable) => "catch".into(),
            Entry::Handler(Handler::Finally) => "finally".into(),
            Entry::Handler(Handler::Fault) => "fault".into(),
        }
    }

    fn method(&mut self, method: MethodId) -> Option<Rc<TracedMethod>> {
        let describe = || {
            let text = MethodText::new(&self.loader, self.sources, method).ok()?;
            let mut entries = HashMap::new();
            for clause in &text.typed.clauses {
                entries.insert(clause.handler.start as usize, Entry::Handler(clause.kind));
                if let Handler::Filter(start) = clause.kind {
                    entries.insert(start as usize, Entry::Filter);
                }
            }
            let is_shown = (self.is_shown)(&MethodSummary::of(&self.loader, method));
            Some(Rc::new(TracedMethod { text, is_shown, entries }))
        };
        self.methods.entry(method).or_insert_with(describe).clone()
    }
}

fn may_write_memory(opcode: Opcode) -> bool {
    let is_store = ["st", "init", "cp"].iter().any(|prefix| opcode.mnemonic().starts_with(prefix));
    opcode.flow() == Flow::Call || is_store && !matches!(opcode, Opcode::Stloc | Opcode::Starg)
}

/// How many entries of the stack a call hands to its callee.
fn argument_count(loader: &Loader, instruction: &TypedInstruction) -> usize {
    let (signature, extra) = match &instruction.operand {
        _ if instruction.opcode.flow() != Flow::Call => return 0,
        Resolved::Method(method) => (loader.signature(*method).ok(), 0),
        Resolved::VarargMethod(method, extra) => (loader.signature(*method).ok(), extra.len()),
        Resolved::Signature(signature, _) => (Some(&**signature), 1),
        _ => (None, 0),
    };
    let pops_this = instruction.opcode != Opcode::Newobj;
    signature.map_or(0, |signature| signature.params.len() + extra + usize::from(signature.has_this && pops_this))
}
