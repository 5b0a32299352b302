//! Decides what goes into a unit: which blocks, which callees are inlined, and which targets an indirect call tries first.
//!
//! These choices follow what the interpreter has seen, so they differ from run to run. No guest can tell, because an
//! inlined callee keeps its own frame, fuel and polls.

mod method;
mod region;

pub use method::{Cell, Method, register_of};
pub use region::{MAX_STATEMENTS, Region};

use crate::Refusal;
use cilvm_ir::fuel::STATEMENT_COST;
use cilvm_ir::three_address::{BlockId, Call};
use cilvm_ir::{FunctionId, Selector, Target};
use cilvm_runtime::Program;
use cilvm_runtime::program::Function;
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// A callee of this many statements is about as large as the call, so it is inlined wherever it has run.
const TINY: u32 = 12;
/// The largest callee that is inlined outside a loop, and the largest inside one.
const MAX_CALLEE: u32 = 60;
const MAX_CALLEE_IN_LOOP: u32 = 160;
/// The statements that inlining may add to a unit.
pub const BUDGET: u32 = 500;
const MAX_DEPTH: usize = 6;
/// A callee counts as hot if it has been called this often.
const HOT_VISITS: u32 = 48;
/// An indirect call tests for at most this many subjects, each with at least this share of its calls.
const MAX_GUESSES: usize = 3;
const MIN_SHARE: f32 = 0.2;

/// What is compiled of one frame.
pub struct Plan<'p> {
    pub method: Rc<Method<'p>>,
    pub region: Region,
    /// By the index of a call. A direct call has one, and an indirect call those that it tests for.
    callees: FxHashMap<u32, Vec<Callee<'p>>>,
    /// By block: whether it makes a call that is not inlined, or inlines code that does.
    makes_calls: Vec<bool>,
}

/// A function that a call goes to, or is likely to.
pub struct Callee<'p> {
    /// The class or function pointer with which an indirect call goes there.
    pub subject: u32,
    pub function: &'p Function,
    pub inlined: Option<Plan<'p>>,
}

impl<'p> Plan<'p> {
    /// For the unit that starts at a block of a function. `budget` is at most [`BUDGET`].
    pub fn new(program: &'p Program, function: FunctionId, start: BlockId, budget: u32) -> Result<Plan<'p>, Refusal> {
        let method = Rc::new(Method::new(program, function)?);
        let region = Region::new(&method, start);
        if region.size(&method) > MAX_STATEMENTS {
            return Err(Refusal::TooLarge);
        }
        let methods = [(function, Some(Rc::clone(&method)))].into_iter().collect();
        Ok(Planner { program, methods, open: Vec::new(), budget }.plan(method, region, false))
    }

    pub fn callees(&self, index: u32) -> &[Callee<'p>] {
        self.callees.get(&index).map_or(&[], Vec::as_slice)
    }

    /// Whether machine registers are lost in a block.
    pub fn makes_calls(&self, block: BlockId) -> bool {
        self.makes_calls[block.index()]
    }

    /// The same for the call with this index.
    pub fn is_real_call(&self, index: u32, call: &Call) -> bool {
        match (call.target, self.callees(index)) {
            (Target::Function(_), [Callee { inlined: Some(plan), .. }]) => plan.makes_calls.contains(&true),
            _ => true,
        }
    }
}

struct Planner<'p> {
    program: &'p Program,
    /// `None` for one that cannot be inlined.
    methods: FxHashMap<FunctionId, Option<Rc<Method<'p>>>>,
    /// The unit's own function, then those being inlined.
    open: Vec<FunctionId>,
    budget: u32,
}

impl<'p> Planner<'p> {
    fn plan(&mut self, method: Rc<Method<'p>>, region: Region, is_in_loop: bool) -> Plan<'p> {
        let mut blocks = region.order.clone();
        // The calls in the deepest loops have the first claim on the budget.
        blocks.sort_by_key(|&block| std::cmp::Reverse(region.depth(block)));
        let makes_calls = vec![false; method.procedure.blocks.len()];
        let mut plan = Plan { method: Rc::clone(&method), region, callees: FxHashMap::default(), makes_calls };
        self.open.push(method.function.id);
        for block in blocks {
            let is_in_loop = is_in_loop || plan.region.depth(block) > 0;
            for (index, call) in method.calls_in(block) {
                let mut callees = self.likely_callees(&method, index, call);
                for callee in callees.iter_mut().filter(|_| !call.is_tail) {
                    callee.inlined = self.inline(callee.function, is_in_loop);
                }
                plan.callees.insert(index, callees);
                plan.makes_calls[block.index()] |= plan.is_real_call(index, call);
            }
        }
        self.open.pop();
        plan
    }

    fn likely_callees(&self, method: &Method, index: u32, call: &Call) -> Vec<Callee<'p>> {
        match call.target {
            Target::Function(id) => vec![Callee { subject: 0, function: self.program.function(id), inlined: None }],
            Target::Virtual(selector) | Target::Delegate(selector) => self.guesses(method, index, selector),
            Target::Native(..) | Target::Pointer(_) => Vec::new(),
        }
    }

    /// The program is that of the unit's own generation, so a subject that only some instances have finds no target.
    fn guesses(&self, method: &Method, index: u32, selector: Selector) -> Vec<Callee<'p>> {
        let shares = method.code.probes.of_call(index).map(|subjects| subjects.shares()).unwrap_or_default();
        let common = shares.into_iter().filter(|&(_, share)| share >= MIN_SHARE).take(MAX_GUESSES);
        let callee = |(subject, _)| {
            let function = self.program.known_target(selector, subject)?;
            Some(Callee { subject, function, inlined: None })
        };
        common.filter_map(callee).collect()
    }

    fn inline(&mut self, function: &'p Function, is_in_loop: bool) -> Option<Plan<'p>> {
        let is_hot = function.hotspot.visits() >= HOT_VISITS || function.hotspot.is_requested();
        let limit = match () {
            _ if self.open.contains(&function.id) || !is_hot => TINY,
            _ if is_in_loop => MAX_CALLEE_IN_LOOP,
            _ => MAX_CALLEE,
        };
        let limit = limit.min(self.budget);
        // Its cost includes its throws and its arguments, so this only spares translating what is far too large.
        let rough_size = u64::from(function.code()?.cost) / STATEMENT_COST;
        if self.open.len() > MAX_DEPTH || rough_size > 3 * u64::from(limit) {
            return None;
        }
        let method = self.inlinable(function.id)?;
        let region = Region::new(&method, BlockId::ENTRY);
        let size = region.size(&method);
        if size > limit {
            return None;
        }
        self.budget -= size;
        Some(self.plan(method, region, is_in_loop))
    }

    fn inlinable(&mut self, function: FunctionId) -> Option<Rc<Method<'p>>> {
        let known =
            self.methods.entry(function).or_insert_with(|| Method::new(self.program, function).ok().map(Rc::new));
        known.clone().filter(|method| method.code.tail_calls.is_empty() && !method.is_doomed(BlockId::ENTRY))
    }
}
