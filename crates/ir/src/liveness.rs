//! Which values are live where: one backward analysis for both forms of code.
//!
//! Only a value that some block reads before writing takes part in the dataflow. A handler can be entered from anywhere,
//! so what is live at one is *pinned*: live everywhere. In a method too large to analyse in linear time, all that take
//! part are pinned.

use crate::{Inlined, Phase, Point, Site};
use std::ops::RangeInclusive;

/// The number of reads that stands for "more than two, or beyond this block".
pub const MANY_USES: u8 = 3;

/// Blocks times the words of a set. It also bounds the number of ranges.
const MAX_WORDS: usize = 1 << 16;
const MAX_ROUNDS: usize = 24;
const MAX_PINNING_ROUNDS: usize = 4;
const LOCAL: u32 = u32::MAX;

/// Code as the analysis sees it: blocks, numbered from the entry, that read and write numbered values.
pub trait Flow {
    /// How many blocks there are.
    fn block_count(&self) -> usize;

    /// The blocks that control can go to from the end of one.
    fn successors(&self, block: usize) -> impl Iterator<Item = usize>;

    /// The blocks that exceptions lead to.
    fn handlers(&self) -> impl Iterator<Item = usize>;

    /// Tells `walk` what a block does, from its last operation to its first.
    fn walk_back(&self, block: usize, walk: &mut Walk);
}

/// A value that is live at every safepoint from one to another, both included.
#[derive(Clone, Copy, Debug)]
pub struct LiveRange {
    pub value: u32,
    pub first: Point,
    pub last: Point,
}

/// A walk backwards through a block, which counts the reads of each value since its next write.
pub struct Walk {
    reads: Vec<u8>,
    touched: Vec<u32>,
    is_pinned: Vec<bool>,
    /// Makes every value count as used, to find all that a block could read.
    assumes_uses: bool,
    recorder: Option<Recorder>,
}

/// Turns what is live at the safepoints that a walk passes into ranges.
struct Recorder {
    /// The latest in the code comes first.
    safepoints: Vec<RangeInclusive<Point>>,
    /// For each live value: how many safepoints had been passed when it became so.
    live_since: Vec<u32>,
    /// For each value: its latest range, and how many safepoints had been passed when that was closed.
    latest: Vec<Option<(u32, u32)>>,
    ranges: Vec<LiveRange>,
}

impl Recorder {
    fn close(&mut self, value: u32) {
        let since = self.live_since[value as usize];
        let passed = self.safepoints.len() as u32;
        if since == passed {
            return;
        }
        let first = *self.safepoints[passed as usize - 1].start();
        let range = match self.latest[value as usize] {
            Some((range, closed)) if closed == since => range,
            _ => {
                self.ranges.push(LiveRange { value, first, last: *self.safepoints[since as usize].end() });
                self.ranges.len() as u32 - 1
            }
        };
        self.ranges[range as usize].first = first;
        self.latest[value as usize] = Some((range, passed));
    }
}

impl Walk {
    /// How often what the value holds here is read, up to [`MANY_USES`].
    #[inline]
    pub fn uses(&self, value: u32) -> u8 {
        if self.assumes_uses || self.is_pinned[value as usize] { MANY_USES } else { self.reads[value as usize] }
    }

    /// Notes a write of the whole value.
    #[inline]
    pub fn write(&mut self, value: u32) {
        if std::mem::take(&mut self.reads[value as usize]) != 0 {
            self.close(value);
        }
    }

    /// Notes a read.
    #[inline]
    pub fn read(&mut self, value: u32) {
        self.add_reads(value, 1);
    }

    /// Notes a point at which the collector may see the frame.
    #[inline]
    pub fn safepoint(&mut self, point: Point) {
        self.safepoints(point..=point);
    }

    /// Notes the three phases of a call, between the write of its result and the reads of its arguments.
    #[inline]
    pub fn call(&mut self, index: u32) {
        self.safepoints(Point::at(index, Phase::Passing)..=Point::at(index, Phase::Returned));
    }

    fn safepoints(&mut self, points: RangeInclusive<Point>) {
        if let Some(recorder) = &mut self.recorder {
            recorder.safepoints.push(points);
        }
    }

    #[inline]
    fn add_reads(&mut self, value: u32, count: u8) {
        let reads = &mut self.reads[value as usize];
        if *reads == 0 {
            self.touched.push(value);
            if let Some(recorder) = &mut self.recorder {
                recorder.live_since[value as usize] = recorder.safepoints.len() as u32;
            }
        }
        *reads = (*reads + count).min(MANY_USES);
    }

    #[inline]
    fn close(&mut self, value: u32) {
        if let Some(recorder) = &mut self.recorder
            && !self.is_pinned[value as usize]
        {
            recorder.close(value);
        }
    }

    /// Ends a block, giving each value that is live at its start.
    fn finish(&mut self, mut visit: impl FnMut(u32)) {
        while let Some(value) = self.touched.pop() {
            if std::mem::take(&mut self.reads[value as usize]) != 0 {
                self.close(value);
                visit(value);
            }
        }
    }
}

/// A set of values for each block.
#[derive(Default)]
struct Sets {
    words: usize,
    bits: Vec<u64>,
}

impl Sets {
    fn new(blocks: usize, words: usize) -> Sets {
        Sets { words, bits: vec![0; blocks * words] }
    }

    fn of(&self, block: usize) -> &[u64] {
        &self.bits[block * self.words..][..self.words]
    }

    fn of_mut(&mut self, block: usize) -> &mut [u64] {
        &mut self.bits[block * self.words..][..self.words]
    }

    /// `globals` gives the value that each bit stands for.
    fn members<'a>(&'a self, block: usize, globals: &'a [u32]) -> impl Iterator<Item = u32> + 'a {
        self.of(block).iter().enumerate().flat_map(move |(index, &word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests.take_while(|&rest| rest != 0).map(move |rest| globals[index * 64 + rest.trailing_zeros() as usize])
        })
    }
}

/// What is live at the two ends of each block.
pub struct Liveness {
    /// The values that take part, by their bit in the sets.
    globals: Vec<u32>,
    live_in: Sets,
    live_out: Sets,
    walk: Walk,
}

/// What [`Liveness::record`] finds. Pinned values are in neither list.
pub struct Recording {
    pub ranges: Vec<LiveRange>,
    /// The values that may be read before anything has written them: arguments, and whatever must be cleared.
    pub live_on_entry: Vec<u32>,
}

impl Liveness {
    /// `is_pinned` has an entry for each value, and says which are pinned whatever the analysis finds.
    pub fn solve(flow: &impl Flow, is_pinned: Vec<bool>) -> Liveness {
        let reads = vec![0; is_pinned.len()];
        let walk = Walk { reads, touched: Vec::new(), is_pinned, assumes_uses: false, recorder: None };
        let mut liveness = Liveness { globals: Vec::new(), live_in: Sets::default(), live_out: Sets::default(), walk };
        if flow.block_count() == 1 && flow.successors(0).next().is_none() {
            return liveness;
        }
        let numbers = liveness.number_globals(flow);
        let is_affordable = flow.block_count() * liveness.globals.len().div_ceil(64) <= MAX_WORDS;
        // Pinning brings dead writes back to life, and with them what they read, so it takes rounds of its own.
        for _ in 0..MAX_PINNING_ROUNDS {
            if !is_affordable || !liveness.settle(flow, &numbers) {
                break;
            }
            if !liveness.pin_for_handlers(flow) {
                return liveness;
            }
        }
        liveness.globals.iter().for_each(|&value| liveness.walk.is_pinned[value as usize] = true);
        liveness.live_in = Sets::default();
        liveness.live_out = Sets::default();
        liveness
    }

    fn number_globals(&mut self, flow: &impl Flow) -> Vec<u32> {
        let mut numbers = vec![LOCAL; self.walk.reads.len()];
        self.walk.assumes_uses = true;
        for block in 0..flow.block_count() {
            flow.walk_back(block, &mut self.walk);
            self.walk.finish(|value| {
                if numbers[value as usize] == LOCAL {
                    numbers[value as usize] = self.globals.len() as u32;
                    self.globals.push(value);
                }
            });
        }
        self.walk.assumes_uses = false;
        numbers
    }

    /// False if the sets have not settled in a few rounds.
    fn settle(&mut self, flow: &impl Flow, numbers: &[u32]) -> bool {
        let count = flow.block_count();
        self.live_in = Sets::new(count, self.globals.len().div_ceil(64));
        self.live_out = Sets::new(count, self.live_in.words);
        for round in 0..MAX_ROUNDS {
            let mut has_changed = false;
            let mut has_loop = false;
            for block in (0..count).rev() {
                let mut is_stale = round == 0;
                for successor in flow.successors(block) {
                    has_loop |= successor <= block;
                    for (out, &wanted) in self.live_out.of_mut(block).iter_mut().zip(self.live_in.of(successor)) {
                        is_stale |= wanted & !*out != 0;
                        *out |= wanted;
                    }
                }
                if is_stale {
                    has_changed = true;
                    flow.walk_back(block, self.start_walk(block));
                    let live_in = self.live_in.of_mut(block);
                    self.walk.finish(|value| {
                        let number = numbers[value as usize] as usize;
                        live_in[number / 64] |= 1 << (number % 64);
                    });
                }
            }
            if !has_changed || !has_loop {
                return true;
            }
        }
        false
    }

    /// Gives whether it pinned anything new.
    fn pin_for_handlers(&mut self, flow: &impl Flow) -> bool {
        let mut has_pinned = false;
        for value in flow.handlers().flat_map(|block| self.live_in.members(block, &self.globals)) {
            has_pinned |= !std::mem::replace(&mut self.walk.is_pinned[value as usize], true);
        }
        has_pinned
    }

    fn start_walk(&mut self, block: usize) -> &mut Walk {
        self.live_out.members(block, &self.globals).for_each(|value| self.walk.add_reads(value, MANY_USES));
        &mut self.walk
    }

    /// Lends `walk_back` a walk that stands at the end of a block.
    pub fn walk_block(&mut self, block: usize, walk_back: impl FnOnce(&mut Walk)) {
        walk_back(self.start_walk(block));
        self.walk.finish(|_| {});
    }

    /// Walks every block, the last first, and finds what is live at the safepoints. The entry is always one.
    pub fn record(&mut self, block_count: usize, mut walk_back: impl FnMut(usize, &mut Walk)) -> Recording {
        let values = self.walk.reads.len();
        let live_since = vec![0; values];
        let latest = vec![None; values];
        self.walk.recorder = Some(Recorder { safepoints: Vec::new(), live_since, latest, ranges: Vec::new() });
        for block in (1..block_count).rev() {
            self.walk_block(block, |walk| walk_back(block, walk));
        }
        walk_back(0, self.start_walk(0));
        self.walk.safepoint(Point::ENTRY);
        let mut live_on_entry = Vec::new();
        self.walk.finish(|value| live_on_entry.push(value));
        live_on_entry.retain(|&value| !self.is_pinned(value));
        let ranges = self.walk.recorder.take().map(|recorder| recorder.ranges).unwrap_or_default();
        Recording { ranges, live_on_entry }
    }

    /// Whether a value must be current at every point.
    pub fn is_pinned(&self, value: u32) -> bool {
        self.walk.is_pinned.get(value as usize) == Some(&true)
    }

    /// The values that are live at the start of a block. Pinned ones may be missing.
    pub fn live_in(&self, block: usize) -> impl Iterator<Item = u32> + '_ {
        self.live_in.members(block, &self.globals)
    }

    /// The same at its end.
    pub fn live_out(&self, block: usize) -> impl Iterator<Item = u32> + '_ {
        self.live_out.members(block, &self.globals)
    }
}

/// The points between which each method of a function is running, by [`Site::inlined`], given the site of every
/// operation. A variable that pointers may reach is live for that long.
pub fn scopes(inlined: &[Inlined], sites: impl Iterator<Item = Site>) -> Vec<RangeInclusive<Point>> {
    let hull = |a: &RangeInclusive<Point>, b: &RangeInclusive<Point>| *a.start().min(b.start())..=*a.end().max(b.end());
    let mut scopes = vec![Point::END..=Point::ENTRY; inlined.len() + 1];
    for (index, site) in (0..).zip(sites) {
        let scope = &mut scopes[site.inlined as usize];
        *scope = hull(scope, &(Point::at(index, Phase::Before)..=Point::at(index, Phase::Returned)));
    }
    for (index, inlined) in inlined.iter().enumerate().rev() {
        let caller = inlined.call.inlined as usize;
        scopes[caller] = hull(&scopes[caller], &scopes[index + 1]);
    }
    scopes[0] = Point::START..=Point::END;
    scopes
}
