//! Replaces calls to small methods with their bodies.
//!
//! What is inlined depends only on the methods involved, never on what has been translated before, so fuel is the same
//! on every run. Methods with loops stay calls: the loop pays for the call, and every inlined jump goes forward.

use crate::builder::Builder;
use crate::linkage::{Callee, Outline};
use crate::{FunctionKey, Inlining, Linkage};
use cilvm_ir::lowered::{Access, Body, CallSite, Instruction, Label, Op, Var, Variable};
use cilvm_ir::{Inlined, Kind, Site, Target};
use cilvm_loader::{Loader, MethodId, ModuleId};
use cilvm_metadata::{Flow, MethodImplAttributes, Opcode, Table};
use smallvec::SmallVec;

/// Larger methods are not even lowered to be measured.
const MAX_IL_SIZE: usize = 640;
const MAX_DEPTH: usize = 10;
/// In bytes. The caller's frame has room for an inlined method's variables whether or not that runs.
const MAX_VARIABLE_SIZE: u32 = 256;
const ACCESSOR_SIZE: usize = 8;
/// How many operations ahead a throw is looked for: enough to put its message together.
const MAX_THROW_LENGTH: usize = 32;
// The most IL instructions in a method that is inlined sparingly, each call among them counting as several more.
const WEIGHT_IN_LOOP: usize = 64;
const WEIGHT_NEAR_WORK: usize = 22;
const WEIGHT_ELSEWHERE: usize = 10;
const CALL_WEIGHT: usize = 6;
/// An assembly with more is a [`Caller::Package`].
const MAX_PROGRAM_METHODS: usize = 1000;

/// Whose function is being translated, which hints at how often it will run.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Caller {
    /// A method of a small assembly, all of which is soon translated, and any of which may be hot.
    Program,
    /// Its `Main`, which runs once.
    Entry,
    /// A method of a large assembly, where translation costs more than most calls ever will.
    Package,
    /// A method of the class library, or a stub.
    Library,
}

impl Caller {
    fn of(loader: &Loader, method: MethodId) -> Caller {
        let module = loader.scope_of(method).module;
        match () {
            _ if module == ModuleId::LIBRARY => Caller::Library,
            _ if loader.image(module).row_numbers(Table::MethodDef).len() > MAX_PROGRAM_METHODS => Caller::Package,
            _ if loader.is_named(method, "Main") => Caller::Entry,
            _ => Caller::Program,
        }
    }
}

struct Inliner<'a> {
    out: Builder<'a>,
    policy: Inlining,
    budget: usize,
    caller: Caller,
    /// The function being translated, then the calls being inlined.
    open: SmallVec<[FunctionKey; MAX_DEPTH]>,
}

/// How a callee's names become the caller's.
#[derive(Default)]
struct Renaming {
    /// For each variable: its own in the caller, or the operation that gives the argument's value.
    variables: SmallVec<[Result<Var, Op>; 8]>,
    labels: SmallVec<[Label; 8]>,
    inlined: u32,
    /// The call's site, and the operation that is to have it because it stands in for the call's null check.
    null_check: Option<(usize, Site)>,
    exit: Option<Label>,
}

pub(super) fn inline_calls(linkage: &Linkage, key: FunctionKey, body: Body) -> Body {
    let loader = linkage.loader();
    let runs_once = key.method().is_some_and(|method| loader.is_named(method, ".cctor"));
    let calls = |instruction: &Instruction| matches!(&instruction.op, Op::Call(call) if matches!(call.target, Target::Function(_)));
    if runs_once || !body.code.iter().any(calls) {
        return body;
    }
    let policy = linkage.options().inlining;
    let mut inliner = Inliner {
        out: Builder::new(linkage),
        policy,
        budget: policy.budget + body.code.len(),
        caller: key.method().map_or(Caller::Library, |method| Caller::of(loader, method)),
        open: [key].into_iter().collect(),
    };
    let mut renaming =
        Renaming { variables: (0..body.variables.len() as Var).map(Ok).collect(), ..Renaming::default() };
    let in_loop = loop_depths(&body);
    let is_reentered = body.reentered_labels();
    for is_reentered in is_reentered {
        let label = inliner.out.label();
        renaming.labels.push(label);
        if is_reentered {
            inliner.out.reserve(label);
        }
    }
    let mut body = body;
    let code = std::mem::take(&mut body.code);
    inliner.out.body = Body { code: Vec::with_capacity(2 * code.len()), ..body };
    inliner.copy(&code, 0, &renaming, &|position| in_loop[position] > 0);
    inliner.out.body
}

fn is_in_library(loader: &Loader, method: MethodId) -> bool {
    loader.scope_of(method).module == ModuleId::LIBRARY
}

/// For each position, how many backward jumps span it.
fn loop_depths(body: &Body) -> Vec<i32> {
    let mut depths = vec![0; body.code.len()];
    let mut positions = vec![None; body.labels.len()];
    for (position, instruction) in body.code.iter().enumerate() {
        if let Op::Label(label) = instruction.op {
            positions[label as usize] = Some(position);
        }
        for start in instruction.op.targets().iter().filter_map(|&label| positions[label as usize]) {
            depths[start] += 1;
            depths[position] -= 1;
        }
    }
    (1..depths.len()).for_each(|position| depths[position] += depths[position - 1]);
    depths
}

/// `None` for a method that is too large to glance at, or has no IL.
fn outline(linkage: &Linkage, method: MethodId) -> Option<Outline> {
    let loader = linkage.loader();
    let forbids =
        MethodImplAttributes::NO_INLINING | MethodImplAttributes::NO_OPTIMIZATION | MethodImplAttributes::SYNCHRONIZED;
    let body = loader.body(method).ok().flatten().filter(|body| body.code.len() <= MAX_IL_SIZE)?;
    let is_inlinable = body.clauses.is_empty() && !loader.method(method).impl_flags.intersects(forbids);
    let mut outline = Outline { instructions: 0, calls: 0, returns: false, is_inlinable };
    for instruction in body.instructions() {
        let instruction = instruction.ok()?;
        let loops = instruction.targets().iter().any(|&target| target <= instruction.offset);
        outline.is_inlinable &= !loops && !matches!(instruction.opcode, Opcode::Tail | Opcode::Jmp | Opcode::Localloc);
        outline.returns |= matches!(instruction.opcode, Opcode::Ret | Opcode::Jmp);
        outline.instructions += usize::from(instruction.opcode != Opcode::Nop);
        outline.calls += usize::from(instruction.opcode.flow() == Flow::Call);
    }
    Some(outline)
}

impl<'a> Inliner<'a> {
    fn copy(&mut self, code: &[Instruction], skipped: usize, renaming: &Renaming, is_hot: &dyn Fn(usize) -> bool) {
        for (position, Instruction { op, site, is_member }) in code.iter().enumerate().skip(skipped) {
            let mut op = op.clone();
            let own_site = Site { inlined: renaming.inlined, ..*site };
            self.out.site = renaming.null_check.filter(|check| check.0 == position).map_or(own_site, |check| check.1);
            op.labels_mut().iter_mut().for_each(|label| *label = renaming.labels[*label as usize]);
            if let Some(var) = op.variable_mut() {
                match &renaming.variables[*var as usize] {
                    Ok(renamed) => *var = *renamed,
                    Err(value) => op = value.clone(),
                }
            }
            match op {
                Op::Label(label) => self.out.bind(label),
                Op::Return if renaming.inlined != 0 && position + 1 == code.len() => {}
                Op::Return if let Some(exit) = renaming.exit => self.out.emit(Op::Jump(exit)),
                Op::Call(call) if self.out.is_reachable => self.call(call, &code[position..], is_hot(position)),
                op => self.out.emit_access(op, *is_member),
            }
        }
    }

    /// The function that a call names, with its method and what a glance at that tells.
    fn glance(&self, call: &CallSite) -> Option<(&'a Callee, MethodId, Outline)> {
        let Target::Function(id) = call.target else { return None };
        let linkage = self.out.linkage;
        let function = linkage.callee(id);
        let (FunctionKey::Method(method) | FunctionKey::Unboxing(method)) = function.key else { return None };
        Some((function, method, (*function.outline.get_or_init(|| outline(linkage, method)))?))
    }

    /// Inlines a call or keeps it. `following` is the code from the call on.
    fn call(&mut self, call: Box<CallSite>, following: &[Instruction], is_hot: bool) {
        let glance = if leads_to_throw(following) { None } else { self.glance(&call) };
        let returns = glance.is_none_or(|(.., outline)| outline.returns);
        if let Some((function, method, outline)) = glance.filter(|_| returns && !call.is_tail)
            && let Some(max_size) = self.size_allowed(&call, function.key, method, outline, is_hot)
            && let Some(callee) = self.lowered(function).filter(|callee| callee.code.len() <= max_size)
        {
            return self.inline(&call, function.key, callee, is_hot);
        }
        self.out.emit(Op::Call(call));
        if !returns {
            // What was known before the call then still holds on the ways around it.
            self.out.emit(Op::Unreachable);
        }
    }

    /// The most operations that are worth inlining at a call. `None` if the callee is not even worth lowering.
    fn size_allowed(
        &self,
        call: &CallSite,
        key: FunctionKey,
        method: MethodId,
        outline: Outline,
        is_hot: bool,
    ) -> Option<usize> {
        let loader = self.out.loader;
        let info = loader.method(method);
        let repeats = self.open.iter().filter(|&&open| open == key).count();
        // A method that calls itself with other type arguments may go on making new ones for ever.
        let is_sibling = |open: MethodId| open != method && loader.method(open).kind == info.kind;
        let has_sibling = self.open.iter().filter_map(|open| open.method()).any(is_sibling);
        if !outline.is_inlinable || has_sibling || repeats > self.policy.recursion || self.open.len() >= MAX_DEPTH {
            return None;
        }
        let is_demanded = info.impl_flags.contains(MethodImplAttributes::AGGRESSIVE_INLINING);
        // A call keeps its structs in memory, even in the code around it.
        let passes_structs = call.params.iter().chain(&call.returns).any(|kind| matches!(kind, Kind::Struct { .. }))
            || !info.is_static() && loader.ty(info.owner).is_value_type();
        let max_size = match () {
            _ if is_demanded && self.caller == Caller::Program => 2 * self.policy.max_hot_size,
            _ if is_demanded || is_hot || repeats > 0 || passes_structs || outline.calls == 0 => {
                self.policy.max_hot_size
            }
            _ => self.policy.max_size,
        };
        // Half of the budget is kept for loops. An accessor is no larger than its call, so it needs none.
        let budget = if is_hot { self.budget } else { self.budget.saturating_sub(self.policy.budget / 2) };
        let free = if outline.calls == 0 { ACCESSOR_SIZE } else { 0 };
        let max_size = max_size.min(budget.max(free));

        // Most calls in or of a library run once or never, and inlining one loads all that its callee names.
        let max_weight = match self.caller {
            _ if repeats > 0 => usize::MAX,
            Caller::Program | Caller::Entry if !is_in_library(loader, method) => usize::MAX,
            Caller::Package if is_demanded && !is_hot && !passes_structs => WEIGHT_ELSEWHERE,
            _ if is_demanded => usize::MAX,
            _ if is_hot && self.open.len() == 1 => WEIGHT_IN_LOOP,
            Caller::Program => WEIGHT_NEAR_WORK,
            _ if is_hot => WEIGHT_NEAR_WORK,
            _ => WEIGHT_ELSEWHERE,
        };
        let weight = outline.instructions + outline.calls * CALL_WEIGHT;
        (outline.instructions <= 2 * max_size && weight <= max_weight).then_some(max_size)
    }

    /// A callee's body, unless something in it rules inlining out.
    fn lowered(&self, function: &'a Callee) -> Option<&'a Body> {
        let lower = || crate::lower_alone(self.out.linkage, function.key).ok().map(Box::new);
        let body = function.inlinable.get_or_init(lower).as_deref()?;
        let returns = body.code.iter().any(|instruction| matches!(instruction.op, Op::Return));
        let is_light = body.variables.iter().all(|variable| variable.storage.size() <= MAX_VARIABLE_SIZE);
        (returns && is_light && !crate::lifetimes::needs_own_frame(body)).then_some(body)
    }

    fn inline(&mut self, call: &CallSite, key: FunctionKey, callee: &Body, is_hot: bool) {
        self.budget = self.budget.saturating_sub(callee.code.len());
        self.out.body.watches_memory |= callee.watches_memory;
        let site = self.out.site;
        let mut renaming = Renaming::default();
        let dereference = first_use_of_this(callee).filter(|_| call.checks_this);
        renaming.null_check = dereference.map(|position| (position, site));
        let must_check = call.checks_this && dereference.is_none();
        let skipped = self.bind_arguments(callee, &mut renaming, must_check);

        renaming.labels = callee.labels.iter().map(|_| self.out.label()).collect();
        let returns_early =
            callee.code[..callee.code.len() - 1].iter().any(|instruction| matches!(instruction.op, Op::Return));
        renaming.exit = returns_early.then(|| self.out.label());
        self.out
            .body
            .inlined
            .push(Inlined { method: key.method().filter(|&method| key == FunctionKey::Method(method)), call: site });
        renaming.inlined = self.out.body.inlined.len() as u32;
        self.open.push(key);
        self.copy(&callee.code, skipped, &renaming, &|_| is_hot);
        self.open.pop();
        renaming.exit.into_iter().for_each(|exit| self.out.bind(exit));
    }

    /// Takes the arguments off the stack, and gives how many of the callee's first operations that makes needless.
    fn bind_arguments(&mut self, callee: &Body, renaming: &mut Renaming, must_check: bool) -> usize {
        let mut reads = SmallVec::<[u32; 8]>::from_elem(0, callee.arguments);
        let mut is_changed = SmallVec::<[bool; 8]>::from_elem(false, callee.arguments);
        for instruction in &callee.code {
            match instruction.op {
                Op::LoadVar(var) if (var as usize) < callee.arguments => reads[var as usize] += 1,
                Op::StoreVar(var) | Op::ZeroVar(var) | Op::VarAddress(var) if (var as usize) < callee.arguments => {
                    is_changed[var as usize] = true
                }
                _ => {}
            }
        }
        // Arguments that the callee only pushes again, at once and in order, can stay where they are.
        let stays = |&position: &usize| {
            let is_pushed = matches!(callee.code.get(position), Some(Instruction { op: Op::LoadVar(var), .. }) if *var as usize == position);
            is_pushed && reads[position] == 1 && !is_changed[position] && !must_check
        };
        let staying = (0..callee.arguments).take_while(stays).count();
        renaming.variables = SmallVec::from_elem(Ok(0), callee.variables.len());
        for (position, &variable) in callee.variables.iter().enumerate().skip(staying).rev() {
            let is_constant = position < callee.arguments && !is_changed[position];
            // The callee cannot change a variable whose address is never taken.
            let value = self.out.last(0).filter(|op| match op {
                Op::LoadVar(var) => is_constant && !self.out.body.variables[*var as usize].is_address_taken,
                // A literal often serves only a throw. But making it may switch threads, which atomic code cannot bear.
                Op::Lazy(_) => is_constant && !callee.watches_memory,
                op => is_constant && matches!(op, Op::Const(..) | Op::VarAddress(_)),
            });
            renaming.variables[position] = match value.cloned() {
                Some(value) => {
                    self.out.replace(1, []);
                    Err(value)
                }
                None => {
                    let var = self.out.body.variables.len() as Var;
                    let is_assigned_once = variable.is_assigned_once || is_constant;
                    let scope = self.out.body.inlined.len() as u32 + 1;
                    self.out.body.variables.push(Variable { is_assigned_once, is_kept: false, scope, ..variable });
                    if position < callee.arguments {
                        self.out.emit(Op::StoreVar(var));
                    }
                    Ok(var)
                }
            };
        }
        if must_check {
            let this = renaming.variables[0].clone().map_or_else(|value| value, Op::LoadVar);
            self.out.replace(0, [this, Op::NullCheck]);
        }
        staying
    }
}

/// The position of the callee's first operation with any effect, if that goes through `this` and so checks it for null.
fn first_use_of_this(callee: &Body) -> Option<usize> {
    let position =
        callee.code.iter().position(|instruction| !matches!(instruction.op, Op::LoadVar(_) | Op::Const(..)))?;
    let depth = match callee.code[position].op {
        Op::Load(_, Access::Field(_)) | Op::Address(_, Access::Field(_)) => 1,
        Op::Store(_, Access::Field(_)) => 2,
        _ => return None,
    };
    matches!(callee.code[position.checked_sub(depth)?].op, Op::LoadVar(0)).then_some(position)
}

/// Whether code runs straight into a throw, and so is not worth making faster.
fn leads_to_throw(code: &[Instruction]) -> bool {
    let end = code
        .iter()
        .take(MAX_THROW_LENGTH)
        .map(|later| &later.op)
        .find(|op| !op.falls_through() || !op.targets().is_empty());
    matches!(end, Some(Op::Unreachable))
}
