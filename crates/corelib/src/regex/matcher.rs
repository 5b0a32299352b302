//! Runs the steps of a pattern at each position of a text, until they match.
//!
//! Every number here comes from the guest. So arithmetic wraps, an index is checked, and a function gives `None` when
//! the program makes no sense.

use super::program::{NONE, Set, Sets, Step, anchor, op};
use super::stack::{Choice, Stack};
use crate::text::unicode;
use bytemuck::{Pod, Zeroable};

/// A call returns after about this many steps, a fraction of a millisecond.
const STEPS_PER_CALL: u64 = 1 << 16;

/// A step that has read this many characters and is not done is taken again, and goes on from there.
const LONGEST_SCAN: i32 = 1 << 16;

const NEWLINE: u16 = b'\n' as u16;

/// Values of [`Search::step`] that are no step.
const NEW_SEARCH: i32 = -1;
const NEW_ATTEMPT: i32 = -2;
const BACKTRACK: i32 = -3;

/// What the compiler knows of a pattern as a whole, and how far the search has come.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Search {
    direction: i32,
    /// The set of characters with which a match can begin.
    opening: i32,
    /// An anchor that holds wherever a match begins.
    leading_anchor: i32,
    /// The set of the unbounded loop that the pattern starts with. One failed attempt rules out the rest of its run.
    leading_run: i32,
    /// How many bits of `visited` each position takes.
    visits_per_position: i32,

    /// Where `\G` holds.
    origin: i32,
    /// Where the present attempt began.
    start: i32,
    position: i32,
    step: i32,
    pub height: i32,
    /// The positions that `visited` has marks for.
    visited_start: i32,
    visited_end: i32,
    /// How many characters the present step has read in its earlier turns.
    scanned: i32,
}

/// Why a call has returned. After any but the first two, the search can go on.
pub enum Outcome {
    Failed,
    Matched,
    Paused,
    StackIsFull,
    VisitedIsFull,
}

pub struct Matcher<'a> {
    search: Search,
    steps: &'a [Step],
    sets: Sets<'a>,
    text: &'a [u16],
    stack: Stack<'a>,
    visited: &'a mut [u8],
    work: u64,
}

impl<'a> Matcher<'a> {
    pub fn new(
        search: Search,
        steps: &'a [Step],
        sets: Sets<'a>,
        text: &'a [u16],
        stack: Stack<'a>,
        visited: &'a mut [u8],
    ) -> Self {
        Matcher { search, steps, sets, text, stack, visited, work: 0 }
    }

    pub fn state(&self) -> Search {
        Search { height: self.stack.height(), ..self.search }
    }

    /// The steps taken, with one for each character scanned.
    pub fn work(&self) -> u64 {
        self.work
    }

    pub fn run(&mut self) -> Option<Outcome> {
        while self.work < STEPS_PER_CALL {
            self.work += 1;
            if !self.stack.has_room() {
                return Some(Outcome::StackIsFull);
            }
            match self.search.step {
                NEW_SEARCH => self.begin_search(),
                NEW_ATTEMPT => {
                    if !self.begin_attempt() {
                        return Some(Outcome::Failed);
                    }
                }
                BACKTRACK => self.backtrack()?,
                index => {
                    let step = self.steps.get(index as usize)?;
                    match step.op {
                        op::ACCEPT => return Some(Outcome::Matched),
                        op::VISIT if !self.has_room_to_visit() => return Some(Outcome::VisitedIsFull),
                        _ => self.search.step = self.take(step, index)?,
                    }
                }
            }
        }
        Some(Outcome::Paused)
    }

    fn begin_search(&mut self) {
        self.stack.clear(NONE);
        self.search.scanned = 0;
        self.work += self.stack.registers().len() as u64 / 8;
        self.forget_visits();
        self.search.step = NEW_ATTEMPT;
    }

    /// Moves to the next position at which a match could begin, if there is one.
    #[inline(always)]
    fn begin_attempt(&mut self) -> bool {
        let Search { start, direction, .. } = self.search;
        let Some(rest) = self.text.get(start as usize..) else { return false };
        let is_cut = rest.len() > LONGEST_SCAN as usize;
        let rest = &rest[..rest.len().min(LONGEST_SCAN as usize)];
        // If there is no start in so long a stretch, an attempt is made after it all the same.
        let after_rest = is_cut.then_some(rest.len());
        let skipped = match (self.search.leading_anchor, self.sets.get(self.search.opening)) {
            _ if direction < 0 => Some(0),
            (anchor::START, _) => (start == 0).then_some(0),
            (anchor::SEARCH_START, _) => (start == self.search.origin).then_some(0),
            (anchor::LINE_START, _) if self.is_line_start(start) => Some(0),
            (anchor::LINE_START, _) => self.scan(rest, |unit| unit == NEWLINE).map(|index| index + 1).or(after_rest),
            (_, Some(opening)) => self.scan(rest, |unit| opening.has(unit)).or(after_rest),
            (_, None) => Some(0),
        };
        let Some(skipped) = skipped else { return false };
        self.search.start = start.wrapping_add(skipped as i32);
        self.search.position = self.search.start;
        self.search.step = 0;
        if self.search.visits_per_position != 0 && self.search.start >= self.search.visited_end {
            self.forget_visits();
        }
        true
    }

    #[inline(always)]
    fn scan(&mut self, text: &[u16], is_wanted: impl Fn(u16) -> bool) -> Option<usize> {
        let found = text.iter().position(|&unit| is_wanted(unit));
        self.work += found.unwrap_or(text.len()) as u64 / 2;
        found
    }

    #[inline(always)]
    fn backtrack(&mut self) -> Option<()> {
        match self.stack.backtrack(&mut self.work)? {
            Choice::At { step, position } => {
                self.search.step = step;
                self.search.position = position;
            }
            Choice::Run { step, position, limit } => {
                let run = self.steps.get(step as usize)?;
                self.search.step = match run.op {
                    op::RUN => self.settle_greedy(run, step, position.wrapping_sub(run.direction), limit)?,
                    _ => self.settle_lazy(run, step, position, limit, true)?,
                };
            }
            Choice::NoneLeft => {
                let Search { start, direction, leading_run, .. } = self.search;
                let ruled_out =
                    self.sets.get(leading_run).map_or(Some(0), |set| self.run_length(set, start, 1, i32::MAX));
                let Some(ruled_out) = ruled_out else { return Some(()) };
                self.search.start = start.wrapping_add(ruled_out).wrapping_add(direction);
                self.search.step = NEW_ATTEMPT;
            }
        }
        Some(())
    }

    /// Carries out a step, and gives the index of the one to take next.
    #[inline(always)]
    fn take(&mut self, step: &Step, index: i32) -> Option<i32> {
        let position = self.search.position;
        let next = index.wrapping_add(1);
        let next_if = |holds: bool| if holds { next } else { BACKTRACK };
        let jump_if = |holds: bool| if holds { step.target } else { next };
        Some(match step.op {
            op::FAIL => BACKTRACK,
            op::LITERAL => next_if(self.consume(step).is_some_and(|unit| i32::from(unit) == step.operand)),
            op::ONE => {
                let set = self.sets.get(step.set)?;
                next_if(self.consume(step).is_some_and(|unit| set.has(unit)))
            }
            op::RUN | op::LAZY_RUN => self.begin_run(step, index)?,
            op::ASSERT => next_if(self.holds(step, position)?),
            op::FORK if self.can_go_on(step, position) => self.stack.offer(step.target, position).map(|()| next)?,
            op::FORK | op::JUMP => step.target,
            op::MARK => self.stack.set(step.register, position).map(|()| next)?,
            op::JUMP_IF_AT_MARK => jump_if(self.stack.get(step.register)? == position),
            op::RETURN_TO_MARK => {
                self.search.position = self.stack.get(step.register)?;
                next
            }
            op::CAPTURE => {
                let mark = self.stack.get(step.register)?;
                self.stack.capture(step.operand, mark.min(position), mark.max(position)).map(|()| next)?
            }
            op::BALANCE => next_if(self.balance(step)?),
            op::JUMP_UNLESS_CAPTURED => jump_if(self.stack.last_capture(step.operand).is_none()),
            op::BACKREFERENCE | op::CASELESS_BACKREFERENCE => self.repeat_capture(step, index).unwrap_or(BACKTRACK),
            op::ISOLATE => self.stack.set(step.register, self.stack.height()).map(|()| next)?,
            op::COMMIT => self.stack.cut(self.stack.get(step.register)?).map(|()| next)?,
            op::RESET_COUNT => self.stack.set(step.register, 0).map(|()| next)?,
            op::COUNT => {
                self.stack.set(step.register, self.stack.get(step.register)?.wrapping_add(1)).map(|()| next)?
            }
            op::JUMP_IF_COUNT_WITHIN => jump_if((step.least..=step.most).contains(&self.stack.get(step.register)?)),
            op::VISIT => next_if(self.is_first_visit(step)?),
            _ => return None,
        })
    }

    /// The character that lies next to a position, in a direction.
    #[inline(always)]
    fn unit_beside(&self, position: i32, direction: i32) -> Option<u16> {
        let index = position.wrapping_add(direction.min(0));
        self.text.get(index as usize).copied()
    }

    #[inline(always)]
    fn consume(&mut self, step: &Step) -> Option<u16> {
        let unit = self.unit_beside(self.search.position, step.direction)?;
        self.search.position = self.search.position.wrapping_add(step.direction);
        Some(unit)
    }

    #[inline(always)]
    fn can_go_on(&self, step: &Step, position: i32) -> bool {
        let is_next = |guard: Set| self.unit_beside(position, step.direction).is_some_and(|unit| guard.has(unit));
        self.sets.get(step.guard).is_none_or(is_next)
    }

    /// How many characters of a set lie in a row from a position, up to `most`. With `None`, it must be asked again.
    #[inline(always)]
    fn run_length(&mut self, set: Set, position: i32, direction: i32, most: i32) -> Option<i32> {
        let scanned = std::mem::take(&mut self.search.scanned);
        let position = position.wrapping_add(scanned.wrapping_mul(direction));
        let Some((before, after)) = self.text.split_at_checked(position as usize) else { return Some(0) };
        let most = (most.wrapping_sub(scanned) as usize).min(LONGEST_SCAN as usize);
        let length = if direction > 0 {
            after.iter().take(most).take_while(|&&unit| set.has(unit)).count()
        } else {
            before.iter().rev().take(most).take_while(|&&unit| set.has(unit)).count()
        };
        self.work += length as u64 / 2;
        let total = scanned.wrapping_add(length as i32);
        if length == LONGEST_SCAN as usize {
            self.search.scanned = total;
            return None;
        }
        Some(total)
    }

    #[inline(always)]
    fn begin_run(&mut self, run: &Step, index: i32) -> Option<i32> {
        let start = self.search.position;
        let is_greedy = run.op == op::RUN;
        let wanted = if is_greedy { run.most } else { run.least };
        let Some(length) = self.run_length(self.sets.get(run.set)?, start, run.direction, wanted) else {
            return Some(index);
        };
        if length < run.least {
            return Some(BACKTRACK);
        }
        let after = |count: i32| start.wrapping_add(count.wrapping_mul(run.direction));
        if !is_greedy {
            return self.settle_lazy(run, index, after(length), after(run.most.min(self.text.len() as i32)), false);
        }
        // The operand says that no character of the run could begin what follows, so none is worth giving back.
        let shortest = if run.operand != 0 { length } else { run.least };
        self.settle_greedy(run, index, after(length), after(shortest))
    }

    /// Ends a greedy run at `position`, or as little short of it as lets the match go on.
    #[inline(always)]
    fn settle_greedy(&mut self, run: &Step, index: i32, mut position: i32, limit: i32) -> Option<i32> {
        while !self.can_go_on(run, position) {
            if position == limit {
                return Some(BACKTRACK);
            }
            if self.work > STEPS_PER_CALL {
                return self.settle_later(index, position, limit);
            }
            position = position.wrapping_sub(run.direction);
            self.work += 1;
            // What is given back lies in the text. This bounds the loop for a damaged program.
            self.unit_beside(position, run.direction).filter(|_| run.direction != 0)?;
        }
        self.end_run(index, position, limit)
    }

    /// Ends a lazy run at `position`, or as little beyond it as lets the match go on.
    fn settle_lazy(
        &mut self,
        run: &Step,
        index: i32,
        mut position: i32,
        limit: i32,
        mut must_grow: bool,
    ) -> Option<i32> {
        let set = self.sets.get(run.set).filter(|_| run.direction != 0)?;
        while must_grow || !self.can_go_on(run, position) {
            if position == limit || !self.unit_beside(position, run.direction).is_some_and(|unit| set.has(unit)) {
                return Some(BACKTRACK);
            }
            if self.work > STEPS_PER_CALL && !must_grow {
                return self.settle_later(index, position, limit);
            }
            position = position.wrapping_add(run.direction);
            must_grow = false;
            self.work += 1;
        }
        self.end_run(index, position, limit)
    }

    /// Has the next call go on with a run that cannot end at `position`, as if what follows it had failed.
    #[cold]
    fn settle_later(&mut self, index: i32, position: i32, limit: i32) -> Option<i32> {
        self.stack.offer_run(index, position, limit).map(|()| BACKTRACK)
    }

    #[inline(always)]
    fn end_run(&mut self, index: i32, position: i32, limit: i32) -> Option<i32> {
        if position != limit {
            self.stack.offer_run(index, position, limit)?;
        }
        self.search.position = position;
        Some(index.wrapping_add(1))
    }

    fn is_line_start(&self, position: i32) -> bool {
        self.unit_beside(position, -1).is_none_or(|unit| unit == NEWLINE)
    }

    #[inline(always)]
    fn holds(&self, step: &Step, position: i32) -> Option<bool> {
        Some(match step.operand {
            anchor::START => position == 0,
            anchor::END => position as usize == self.text.len(),
            anchor::END_OR_FINAL_NEWLINE => matches!(self.text.get(position as usize..)?, [] | [NEWLINE]),
            anchor::LINE_START => self.is_line_start(position),
            anchor::LINE_END => self.unit_beside(position, 1).is_none_or(|unit| unit == NEWLINE),
            anchor::SEARCH_START => position == self.search.origin,
            anchor::BOUNDARY | anchor::NOT_BOUNDARY => {
                let word = self.sets.get(step.set)?;
                let is_word = |direction| self.unit_beside(position, direction).is_some_and(|unit| word.has(unit));
                (is_word(-1) != is_word(1)) == (step.operand == anchor::BOUNDARY)
            }
            _ => return None,
        })
    }

    /// Takes the last capture off the group in slot `target`, and captures the text between it and this group's.
    fn balance(&mut self, step: &Step) -> Option<bool> {
        let Some(opener) = self.stack.last_capture(step.target) else { return Some(false) };
        self.stack.set(step.target, opener.previous)?;
        if step.operand != NONE {
            let mark = self.stack.get(step.register)?;
            let later_start = mark.min(self.search.position).max(opener.start);
            let earlier_end = mark.max(self.search.position).min(opener.end);
            self.stack.capture(step.operand, later_start.min(earlier_end), later_start.max(earlier_end))?;
        }
        Some(true)
    }

    /// Consumes the text that a group last captured and gives the step to take next, or gives `None`.
    fn repeat_capture(&mut self, step: &Step, index: i32) -> Option<i32> {
        let scanned = std::mem::take(&mut self.search.scanned) as usize;
        let capture = self.stack.last_capture(step.operand)?;
        let wanted = self.text.get(capture.start as usize..capture.end as usize)?;
        let position = self.search.position;
        let reached = position.wrapping_add((wanted.len() as i32).wrapping_mul(step.direction));
        let found = self.text.get(position.min(reached) as usize..position.max(reached) as usize)?;
        let lower = |unit: u16| unicode::with_case(unit.into(), false);
        let is_same = |a: u16, b: u16| a == b || (step.op == op::CASELESS_BACKREFERENCE && lower(a) == lower(b));
        let pairs = wanted.get(scanned..)?.iter().zip(found.get(scanned..)?).take(LONGEST_SCAN as usize);
        let same = pairs.take_while(|&(&a, &b)| is_same(a, b)).count();
        self.work += same as u64;
        if same == LONGEST_SCAN as usize {
            self.search.scanned = (scanned + same) as i32;
            return Some(index);
        }
        self.search.position = reached;
        (scanned + same == wanted.len()).then_some(index.wrapping_add(1))
    }

    /// The first bit of `visited` that belongs to a position.
    fn first_visit_bit(&self, position: i32) -> u64 {
        let distance = position.wrapping_sub(self.search.visited_start) as u32;
        u64::from(distance) * u64::from(self.search.visits_per_position as u32)
    }

    fn has_room_to_visit(&self) -> bool {
        self.first_visit_bit(self.search.position.wrapping_add(1)).div_ceil(8) <= self.visited.len() as u64
    }

    /// What happens after a step depends only on the position, and on how many of the loops around it have begun a pass
    /// there, since an empty pass ends a loop. Their marks are in `most` registers from `register` on.
    fn is_first_visit(&mut self, step: &Step) -> Option<bool> {
        let position = self.search.position;
        let marks = self.stack.registers().get(step.register as usize..)?.get(..step.most as usize)?;
        let empty_passes = marks.iter().filter(|&&mark| mark == position).count();
        self.work += marks.len() as u64;
        let bit = self.first_visit_bit(position) + u64::from(step.operand as u32) + empty_passes as u64;
        let byte = self.visited.get_mut((bit / 8) as usize)?;
        let is_first = *byte >> (bit % 8) & 1 == 0;
        *byte |= 1 << (bit % 8);
        self.search.visited_end = self.search.visited_end.max(position.wrapping_add(1));
        Some(is_first)
    }

    fn forget_visits(&mut self) {
        let used = self.first_visit_bit(self.search.visited_end).div_ceil(8).min(self.visited.len() as u64);
        self.visited[..used as usize].fill(0);
        self.work += used / 32;
        self.search.visited_start = self.search.start;
        self.search.visited_end = self.search.start;
    }
}
