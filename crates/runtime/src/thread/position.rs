//! Where in its code a frame stands, which gives its line in a backtrace and tells the collector what is live.

use crate::program::{Code, Ip, Landmark, RootRange};
use cilvm_ir::{Phase, Point, Site};

/// What a frame was doing when it stopped. A whole word, so that a position is written and read without stalls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(usize)]
pub enum Stance {
    /// It has just been called, has jumped or has entered a handler.
    Arriving,
    /// An instruction has had no effect yet, and will run when the frame goes on.
    Before,
    /// It is calling a native, or a function that has no frame yet.
    Passing,
    /// Its callee is running.
    Waiting,
    /// Its callee has left the result.
    Returned,
    /// An instruction has thrown, so only a handler can run in this frame.
    Throwing,
}

/// For [`Stance::Arriving`], `ip` is the next instruction. Otherwise it lies within the one that stopped.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Position {
    pub ip: Ip,
    pub stance: Stance,
}

impl Position {
    /// At the call that ends at `return_address`.
    #[inline(always)]
    pub fn at_call(return_address: Ip, stance: Stance) -> Position {
        Position { ip: return_address.offset(-1), stance }
    }

    fn landmark(self, code: &Code) -> Landmark {
        code.landmark(if self.stance == Stance::Arriving { &code.entries } else { &code.traps }, self.ip)
    }

    /// Its site, then the call of each method inlined there, ending in the function itself.
    pub(crate) fn sites(self, code: &Code) -> impl Iterator<Item = Site> + '_ {
        code.sites_from(self.landmark(code).site)
    }

    /// Gives the words of the frame that are live.
    pub(crate) fn visit_roots(self, code: &Code, mut visit: impl FnMut(&RootRange)) {
        let at = |phase| Point::at(self.landmark(code).index, phase);
        let point = match self.stance {
            Stance::Arriving if self.ip == code.at(0) => Point::ENTRY,
            Stance::Arriving | Stance::Before | Stance::Throwing => at(Phase::Before),
            Stance::Passing => at(Phase::Passing),
            Stance::Waiting => at(Phase::Waiting),
            Stance::Returned => at(Phase::Returned),
        };
        code.roots.visit(point, &mut |range| {
            if self.stance != Stance::Throwing || range.last == Point::END {
                visit(range);
            }
        });
    }
}
