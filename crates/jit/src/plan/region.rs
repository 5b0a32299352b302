//! Which blocks of a method are compiled, in what order, and which loops they form.
//!
//! A jump to any other block hands the frame back to the interpreter. That is how a loop is compiled without the code
//! around it, and how throws, code that has never run and the far end of a huge method cost nothing to compile.

use super::Method;
use cilvm_ir::three_address::{Action, BlockId, Statement};
use rustc_hash::FxHashMap;

/// A unit takes no more than this many statements of one method, which bounds the time that compiling takes.
const MAX_STATEMENTS: u32 = 6000;
/// Each edge carries all that is live, so the work can grow as the square of a method's size. A unit ends before its
/// edges and calls carry more values than this in all.
const MAX_CARRIED: u64 = 50_000;
/// Loops are followed through this many blocks in all. Any that are left are treated as having several entries.
const MAX_LOOP_STEPS: usize = 1 << 16;
const OUTSIDE: u32 = u32::MAX;

/// The blocks that can go back to a head without passing it.
pub struct Loop {
    /// In the region's order, so the head is first. `None` if there is a way in that does not pass the head.
    pub members: Option<Vec<BlockId>>,
}

/// The part of a method that is compiled.
pub struct Region {
    /// Each block comes after all that lead to it, but for those that go back to the head of a loop.
    pub order: Vec<BlockId>,
    /// By block: its place in the order.
    ranks: Vec<u32>,
    /// By head.
    pub loops: FxHashMap<BlockId, Loop>,
    /// By block: how many loops it is in.
    depths: Vec<u32>,
    /// By block: whether it is left out only because it has not run.
    is_unforeseen: Vec<bool>,
}

impl Region {
    /// From the entry, the whole method. From the head of a loop, that loop. If it `speculates`, only what has run.
    pub fn new(method: &Method, start: BlockId, speculates: bool) -> Region {
        let affordable = start..first_too_far(method, start);
        let is_eligible = |block: BlockId| affordable.contains(&block) && !method.is_doomed(block);
        let mut is_wanted: Vec<_> = method.procedure.block_ids().map(is_eligible).collect();
        if start != BlockId::ENTRY {
            let rest = Region::reached(method, start, |block| is_wanted[block.index()]);
            let members = rest.loops.get(&start).and_then(|found| found.members.as_deref());
            is_wanted.fill(false);
            members.unwrap_or(&rest.order).iter().for_each(|member| is_wanted[member.index()] = true);
        }
        let mut is_unforeseen = vec![false; is_wanted.len()];
        for block in method.procedure.block_ids().rev().filter(|block| speculates && is_wanted[block.index()]) {
            let leads_on = method.procedure[block].terminator.targets().iter().all(|to| !is_unforeseen[to.index()]);
            is_unforeseen[block.index()] = method.count(block) == 0 && !(leads_on && is_trivial(method, block));
        }
        let region = Region::reached(method, start, |block| is_wanted[block.index()] && !is_unforeseen[block.index()]);
        Region { is_unforeseen, ..region }
    }

    fn reached(method: &Method, start: BlockId, is_wanted: impl Fn(BlockId) -> bool) -> Region {
        let count = method.procedure.blocks.len();
        let order = reverse_postorder(method, start, is_wanted);
        let mut ranks = vec![OUTSIDE; count];
        (0..).zip(&order).for_each(|(rank, block)| ranks[block.index()] = rank);
        let mut region =
            Region { order, ranks, loops: FxHashMap::default(), depths: vec![0; count], is_unforeseen: Vec::new() };
        region.find_loops(method);
        region
    }

    /// Whether compiling it takes no longer than one unit may. Only its first block can make it take longer.
    pub fn is_affordable(&self, method: &Method) -> bool {
        first_too_far(method, self.order[0]) > self.order[0]
    }

    pub fn contains(&self, block: BlockId) -> bool {
        self.ranks[block.index()] != OUTSIDE
    }

    /// Whether a block is left out only because it has not run.
    pub fn is_unforeseen(&self, block: BlockId) -> bool {
        self.is_unforeseen[block.index()]
    }

    /// How many loops a block is in.
    pub fn depth(&self, block: BlockId) -> u32 {
        self.depths[block.index()]
    }

    /// How many statements and terminators it has.
    pub fn size(&self, method: &Method) -> u32 {
        self.order.iter().map(|&block| method.size_of(block)).sum()
    }

    fn find_loops(&mut self, method: &Method) {
        let mut sources = vec![Vec::new(); self.ranks.len()];
        for &block in &self.order {
            method.procedure[block].terminator.targets().iter().for_each(|target| sources[target.index()].push(block));
        }
        let mut seen_for = vec![None; self.ranks.len()];
        let mut steps = 0;
        for &head in &self.order {
            let rank = |block: BlockId| self.ranks[block.index()];
            let mut waiting: Vec<_> = sources[head.index()].iter().filter(|&&it| rank(it) >= rank(head)).collect();
            if waiting.is_empty() {
                continue;
            }
            let mut members = vec![head];
            seen_for[head.index()] = Some(head);
            let mut has_one_entry = true;
            while let Some(&block) = waiting.pop()
                && has_one_entry
            {
                steps += 1;
                has_one_entry = rank(block) >= rank(head) && steps <= MAX_LOOP_STEPS;
                if seen_for[block.index()].replace(head) != Some(head) {
                    members.push(block);
                    waiting.extend(&sources[block.index()]);
                }
            }
            members.sort_unstable_by_key(|&member| rank(member));
            members.iter().for_each(|member| self.depths[member.index()] += 1);
            self.loops.insert(head, Loop { members: has_one_entry.then_some(members) });
        }
    }
}

/// The first block for which a unit from `start` has no room.
fn first_too_far(method: &Method, start: BlockId) -> BlockId {
    let mut statements = 0;
    let mut carried = 0;
    let mut end = start;
    for block in method.procedure.block_ids().skip(start.index()) {
        statements += method.size_of(block);
        carried += method.carried_from(block);
        if statements > MAX_STATEMENTS || carried > MAX_CARRIED {
            break;
        }
        end = block.next();
    }
    end
}

/// Whether compiling a block costs no more than handing back would.
fn is_trivial(method: &Method, block: BlockId) -> bool {
    const MAX_TRIVIAL: u32 = 4;
    let is_cheap =
        |statement: &Statement| !matches!(statement.action, Action::Call(_)) && !statement.action.stops_before();
    method.size_of(block) <= MAX_TRIVIAL && method.procedure[block].statements.iter().all(is_cheap)
}

/// It follows the layout where it can.
fn reverse_postorder(method: &Method, start: BlockId, is_wanted: impl Fn(BlockId) -> bool) -> Vec<BlockId> {
    let targets_of = |block: BlockId| {
        let mut targets = method.procedure[block].terminator.targets().to_vec();
        targets.sort_unstable();
        targets
    };
    let mut is_seen = vec![false; method.procedure.blocks.len()];
    is_seen[start.index()] = true;
    let mut path = vec![(start, targets_of(start))];
    let mut order = Vec::new();
    while let Some((block, targets)) = path.last_mut() {
        match targets.pop() {
            Some(target) if is_wanted(target) && !is_seen[target.index()] => {
                is_seen[target.index()] = true;
                path.push((target, targets_of(target)));
            }
            Some(_) => {}
            None => {
                order.push(*block);
                path.pop();
            }
        }
    }
    order.reverse();
    order
}
