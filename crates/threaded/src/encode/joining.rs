//! Covers a run of statements with the fewest instructions, by dynamic programming from its end.

use crate::InstructionSet;
use crate::tree::{Located, Shape};
use smallvec::SmallVec;
use std::ops::Range;

/// The most statements that one instruction does.
const MAX_JOINED: usize = 5;
/// In units of one step down a statement's list of forms.
const DISPATCH_COST: u32 = 4;
const IMPOSSIBLE: u32 = u32::MAX / 2;

/// One way to write a statement.
struct Form {
    nodes: Range<usize>,
    shape: Shape,
}

/// The ways to write one statement.
struct Forms {
    /// The best first.
    forms: Range<usize>,
    joins_previous: bool,
}

/// The first instruction for the statements from some point on, and the cost of them all.
#[derive(Clone, Copy)]
struct Choice {
    cost: u32,
    handler: usize,
    length: usize,
    forms: [usize; MAX_JOINED],
}

/// Statements that have yet to be written.
#[derive(Default)]
pub(super) struct Pending {
    nodes: Vec<Located>,
    forms: Vec<Form>,
    statements: Vec<Forms>,
    choices: Vec<Choice>,
}

impl Pending {
    pub fn start_statement(&mut self, joins_previous: bool) {
        self.statements.push(Forms { forms: self.forms.len()..self.forms.len(), joins_previous });
    }

    pub fn add_form(&mut self, nodes: impl IntoIterator<Item = Located>) {
        let start = self.nodes.len();
        self.nodes.extend(nodes);
        if let Some(shape) = Shape::from_symbols(self.nodes[start..].iter().map(|located| located.node.symbol()))
            && let Some(statement) = self.statements.last_mut()
        {
            self.forms.push(Form { nodes: start..self.nodes.len(), shape });
            statement.forms.end += 1;
        }
    }

    /// Gives `write` each instruction's handler and nodes, and whether it is the last. Fails with the nodes of the run
    /// if no instruction does some statement.
    pub fn drain(
        &mut self,
        set: &InstructionSet,
        mut write: impl FnMut(usize, &[Located], bool),
    ) -> Result<(), Vec<Located>> {
        let count = self.statements.len();
        let nothing = Choice { cost: 0, handler: 0, length: 0, forms: [0; MAX_JOINED] };
        self.choices.clear();
        self.choices.resize(count + 1, nothing);
        for first in (0..count).rev() {
            self.choices[first].cost = IMPOSSIBLE;
            self.extend(set, first, Shape::EMPTY, Choice { cost: DISPATCH_COST, ..nothing });
        }
        let is_possible = self.choices[0].cost < IMPOSSIBLE;
        let mut first = 0;
        while is_possible && first < count {
            let Choice { handler, length, forms, .. } = self.choices[first];
            let nodes_of = |&form: &usize| &self.nodes[self.forms[form].nodes.clone()];
            first += length;
            match &forms[..length] {
                [only] => write(handler, nodes_of(only), first == count),
                forms => write(
                    handler,
                    &forms.iter().flat_map(nodes_of).copied().collect::<SmallVec<[_; 24]>>(),
                    first == count,
                ),
            }
        }
        let outcome = if is_possible { Ok(()) } else { Err(self.nodes.clone()) };
        self.nodes.clear();
        self.forms.clear();
        self.statements.clear();
        outcome
    }

    /// Tries each form of the next statement as an addition to an instruction that starts with statement `first`.
    fn extend(&mut self, set: &InstructionSet, first: usize, so_far: Shape, mut choice: Choice) {
        let statement =
            self.statements.get(first + choice.length).filter(|next| choice.length == 0 || next.joins_previous);
        let Some(forms) = statement.map(|statement| statement.forms.clone()).filter(|_| choice.length < MAX_JOINED)
        else {
            return;
        };
        choice.length += 1;
        for form in forms {
            choice.forms[choice.length - 1] = form;
            if let Some(shape) = so_far.joined(self.forms[form].shape) {
                let cost = choice.cost + self.choices[first + choice.length].cost;
                if cost < self.choices[first].cost
                    && let Some(handler) = set.index_of(shape)
                {
                    self.choices[first] = Choice { cost, handler, ..choice };
                }
                if set.may_continue(shape) {
                    self.extend(set, first, shape, choice);
                }
            }
            choice.cost += 1;
        }
    }
}
