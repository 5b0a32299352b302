//! Decides what goes into a unit: which blocks, which callees are inlined, and which targets an indirect call tries first.
//!
//! These choices follow what the interpreter has seen, so they differ from run to run. No guest can tell, because an
//! inlined callee keeps its own frame, fuel and polls.

mod method;
mod region;

pub use method::{Cell, Method, register_of};
pub use region::Region;

use crate::Refusal;
use cilvm_ir::fuel::{MAX_SMALL_STRUCT, STATEMENT_COST};
use cilvm_ir::three_address::{Action, BlockId, Call, Expression, Statement, Terminator};
use cilvm_ir::{FunctionId, Selector, Target};
use cilvm_runtime::Program;
use cilvm_runtime::program::Function;
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// The statements that inlining may add to a unit.
const BUDGET: u32 = 400;
const MAX_DEPTH: usize = 8;
/// A callee is inlined if its size is at most this many statements times the weight of its call.
const SIZE_FOR_WEIGHT: f32 = 400.0;
const MAX_CALLEE: u32 = 140;
const MAX_RECURSIVE_CALLEE: u32 = 30;
/// In bytes. It keeps a unit within the runtime's window, and the offsets of its slots within 31 bits.
const MAX_INLINED_FRAME: u32 = 1 << 10;
/// Beside a callee that runs more statements than this, on average, the call itself costs nothing to speak of.
const MAX_WORK: f32 = 100.0;
/// An indirect call tests for at most this many subjects, each with at least this share of its calls.
const MAX_GUESSES: usize = 3;
const MIN_SHARE: f32 = 0.15;
/// A block that runs this much less often than the start of its region is laid out apart.
const RARITY: u32 = 64;

/// A call is rare if the unit's hottest block runs this many times for each.
const RARE_CALLS: u32 = 256;
/// A loop is unrolled if it has at most this many statements, and turns at least this often on average.
const MAX_UNROLLED: u32 = 14;
const MIN_UNROLLED_TURNS: u32 = 8;

/// How far a plan goes.
#[derive(Clone, Copy)]
pub struct Ambition {
    /// Leaves out what has not happened so far. If it then happens often, the hotspot is compiled again.
    pub speculates: bool,
    pub inlines: bool,
}

/// What is compiled of one frame.
pub struct Plan<'p> {
    pub method: Rc<Method<'p>>,
    pub region: Region,
    /// By the index of a call.
    calls: FxHashMap<u32, Callees<'p>>,
    /// By block, with those of the code that it inlines.
    effects: Vec<Effects>,
    is_thorough: bool,
}

/// What makes the compiler forget things.
#[derive(Clone, Copy, Default)]
pub struct Effects {
    /// Machine registers are lost.
    pub makes_calls: bool,
    /// The limit of memory may rise.
    pub allocates: bool,
}

impl Effects {
    pub const ALL: Effects = Effects { makes_calls: true, allocates: true };

    fn with(self, other: Effects) -> Effects {
        Effects { makes_calls: self.makes_calls || other.makes_calls, allocates: self.allocates || other.allocates }
    }
}

/// Where a call goes. A direct call has one callee, and an indirect call those that it tests for.
#[derive(Default)]
struct Callees<'p> {
    likely: Vec<Callee<'p>>,
    /// Whether any other would be a surprise.
    are_all: bool,
    /// Whether it is so rare that the runtime had better make it, which is slow but changes no machine register.
    is_rare: bool,
}

/// A function that a call goes to, or is likely to.
pub struct Callee<'p> {
    /// The class or function pointer with which an indirect call goes there.
    pub subject: u32,
    share: f32,
    pub function: &'p Function,
    pub inlined: Option<Plan<'p>>,
}

impl<'p> Plan<'p> {
    /// For the unit that starts at a block of a function.
    pub fn new(
        program: &'p Program,
        function: FunctionId,
        start: BlockId,
        ambition: Ambition,
    ) -> Result<Self, Refusal> {
        let method = Rc::new(Method::new(program, function)?);
        let region = Region::new(&method, start, ambition.speculates);
        if !region.is_affordable(&method) {
            return Err(Refusal::TooLarge);
        }
        let methods = [(function, Some(Rc::clone(&method)))].into_iter().collect();
        let hottest = region.order.iter().map(|&block| method.count(block)).max().unwrap_or_default();
        let rare_weight = if hottest >= RARE_CALLS { 1.0 / RARE_CALLS as f32 } else { 0.0 };
        let mut planner = Planner { program, ambition, methods, open: Vec::new(), budget: BUDGET, rare_weight };
        Ok(planner.plan(method, region, 1.0 / hottest.max(1) as f32))
    }

    pub fn callees(&self, index: u32) -> &[Callee<'p>] {
        self.calls.get(&index).map_or(&[], |callees| &callees.likely)
    }

    /// Whether the call with this index is counted on to go to one of its [`Plan::callees`].
    pub fn has_all_callees(&self, index: u32) -> bool {
        self.calls.get(&index).is_some_and(|callees| callees.are_all)
    }

    /// Whether the runtime is to make the call with this index.
    pub fn is_rare_call(&self, index: u32) -> bool {
        self.calls.get(&index).is_some_and(|callees| callees.is_rare)
    }

    pub fn effects_of(&self, blocks: &[BlockId]) -> Effects {
        blocks.iter().map(|block| self.effects[block.index()]).fold(Effects::default(), Effects::with)
    }

    /// Of the call with this index.
    pub fn effects_of_call(&self, index: u32) -> Effects {
        if self.is_rare_call(index) {
            return Effects { makes_calls: false, allocates: true };
        }
        let of_callee =
            |callee: &Callee| callee.inlined.as_ref().map_or(Effects::ALL, |plan| plan.effects_of(&plan.region.order));
        let of_others = if self.has_all_callees(index) { Effects::default() } else { Effects::ALL };
        self.callees(index).iter().map(of_callee).fold(of_others, Effects::with)
    }

    /// Whether a block is a short loop by itself, which turns many times and whose only cost in fuel is its fee.
    pub fn is_worth_unrolling(&self, block: BlockId) -> bool {
        let method = &self.method;
        let is_plain = |statement: &Statement| match &statement.action {
            Action::Assign(_, Expression::Cast(..)) | Action::StoreReference(_) | Action::Call(_) => false,
            action => !action.stops_before() && action.bytes_moved(&method.procedure.records) <= MAX_SMALL_STRUCT,
        };
        let Terminator::Branch(_, targets) = method.procedure[block].terminator else { return false };
        let exits: Vec<_> = targets.into_iter().filter(|&target| target != block).collect();
        self.is_thorough
            && matches!(exits[..], [exit] if method.count(exit) <= method.count(block) / MIN_UNROLLED_TURNS)
            && method.size_of(block) <= MAX_UNROLLED
            && method.procedure[block].statements.iter().all(is_plain)
    }

    pub fn is_rare(&self, block: BlockId) -> bool {
        self.method.count(block) < self.method.count(self.region.order[0]) / RARITY
    }
}

struct Planner<'p> {
    program: &'p Program,
    ambition: Ambition,
    /// `None` for one that cannot be inlined.
    methods: FxHashMap<FunctionId, Option<Rc<Method<'p>>>>,
    /// The unit's own function, then those being inlined.
    open: Vec<FunctionId>,
    budget: u32,
    /// A call of less weight than this is rare. None is in a unit without a profile.
    rare_weight: f32,
}

impl<'p> Planner<'p> {
    /// A block's count times `scale` is its *weight*: how often it runs, where 1 is the unit's own hottest block.
    fn plan(&mut self, method: Rc<Method<'p>>, region: Region, scale: f32) -> Plan<'p> {
        let mut blocks = region.order.clone();
        // The calls that are made most have the first claim on the budget.
        blocks.sort_by_key(|&block| std::cmp::Reverse(method.count(block)));
        let effects = vec![Effects::default(); method.procedure.blocks.len()];
        let mut plan = Plan {
            method: Rc::clone(&method),
            region,
            calls: FxHashMap::default(),
            effects,
            is_thorough: self.ambition.inlines,
        };
        self.open.push(method.function.id);
        for block in blocks {
            let weight = method.count(block) as f32 * scale;
            let mut effects = Effects { makes_calls: false, allocates: method.allocates_in(block) };
            for (index, call) in method.calls_in(block) {
                let mut callees = self.callees(&method, index, call);
                for callee in callees.likely.iter_mut().filter(|_| !call.is_tail) {
                    callee.inlined = self.inline(callee.function, weight * callee.share);
                }
                let is_known = matches!(call.target, Target::Function(_) | Target::Native(..)) && !call.is_tail;
                let is_inlined = callees.likely.iter().any(|callee| callee.inlined.is_some());
                callees.is_rare = self.ambition.inlines && weight < self.rare_weight && is_known && !is_inlined;
                plan.calls.insert(index, callees);
                effects = effects.with(plan.effects_of_call(index));
            }
            plan.effects[block.index()] = effects;
        }
        self.open.pop();
        plan
    }

    fn callees(&self, method: &Method, index: u32, call: &Call) -> Callees<'p> {
        match call.target {
            Target::Function(id) => {
                let callee = Callee { subject: 0, share: 1.0, function: self.program.function(id), inlined: None };
                Callees { likely: vec![callee], are_all: true, is_rare: false }
            }
            Target::Virtual(selector) | Target::Delegate(selector) if self.ambition.inlines => {
                self.guesses(method, index, selector).unwrap_or_default()
            }
            _ => Callees::default(),
        }
    }

    /// The program is that of the unit's own generation, so a subject that only some instances have finds no target.
    fn guesses(&self, method: &Method, index: u32, selector: Selector) -> Option<Callees<'p>> {
        let subjects = method.code.probes.of_call(index)?;
        let shares = subjects.shares();
        let are_few = subjects.is_complete() && shares.len() <= MAX_GUESSES;
        let common = shares.iter().filter(|&&(_, share)| are_few || share >= MIN_SHARE).take(MAX_GUESSES);
        let callee = |&(subject, share): &(u32, f32)| {
            let function = self.program.known_target(selector, subject)?;
            Some(Callee { subject, share, function, inlined: None })
        };
        let likely: Vec<_> = common.filter_map(callee).collect();
        let are_all = self.ambition.speculates && are_few && !likely.is_empty() && likely.len() == shares.len();
        Some(Callees { likely, are_all, is_rare: false })
    }

    fn inline(&mut self, function: &'p Function, weight: f32) -> Option<Plan<'p>> {
        let largest = if self.open.contains(&function.id) { MAX_RECURSIVE_CALLEE } else { MAX_CALLEE };
        let limit = ((weight * SIZE_FOR_WEIGHT) as u32).min(largest).min(self.budget);
        let repeats = self.open.iter().filter(|&&open| open == function.id).count();
        // Its cost includes what has never run, so this only spares translating what is far too large.
        let rough_size = u64::from(function.code()?.cost) / STATEMENT_COST;
        if !self.ambition.inlines || self.open.len() > MAX_DEPTH || repeats > 1 || rough_size > 5 * u64::from(limit) {
            return None;
        }
        let method = self.inlinable(function.id).filter(|method| method.code.frame_size <= MAX_INLINED_FRAME)?;
        let region = Region::new(&method, BlockId::ENTRY, self.ambition.speculates);
        let size = region.size(&method);
        let calls = method.count(BlockId::ENTRY).max(1) as f32;
        let work: f32 =
            region.order.iter().map(|&block| method.count(block) as f32 * method.size_of(block) as f32).sum();
        if size > limit || work / calls > MAX_WORK {
            return None;
        }
        self.budget -= size;
        Some(self.plan(method, region, weight / calls))
    }

    fn inlinable(&mut self, function: FunctionId) -> Option<Rc<Method<'p>>> {
        let known =
            self.methods.entry(function).or_insert_with(|| Method::new(self.program, function).ok().map(Rc::new));
        known.clone().filter(|method| method.code.tail_calls.is_empty() && !method.is_doomed(BlockId::ENTRY))
    }
}
