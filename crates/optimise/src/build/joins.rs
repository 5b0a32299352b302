//! Ends blocks at jumps and starts them at labels, carrying the stack across.
//!
//! At a label that only earlier code leads to, every incoming stack is known. Entries on which they agree pass through
//! as they are, and the others get a temporary, which a move at the end of each incoming block fills. At a label that
//! later code leads to, every entry gets one.

use super::{Builder, Name};
use cilvm_ir::NumType;
use cilvm_ir::lowered::{Body, Label};
use cilvm_ir::ops::BinaryOp;
use cilvm_ir::three_address::*;

/// A way into a label that has yet to be bound.
#[derive(Clone)]
struct Edge {
    /// Its moves go before the terminator of this block, which they cannot disturb, since their temporaries are new.
    from: BlockId,
    stack: Vec<Name>,
}

#[derive(Clone, Default)]
struct Join {
    is_reentered: bool,
    edges: Vec<Edge>,
    block: Option<BlockId>,
    /// What holds the stack there, if it is reentered.
    holders: Vec<Holder>,
}

pub struct Joins {
    /// By label.
    joins: Vec<Join>,
    /// The targets that are to be filled in at the end: their block, their position in its terminator, and their label.
    jumps: Vec<(BlockId, usize, Label)>,
}

impl Joins {
    pub fn new(body: &Body) -> Joins {
        let joins = body.reentered_labels().into_iter().map(|is_reentered| Join { is_reentered, ..Join::default() });
        Joins { joins: joins.collect(), jumps: Vec::new() }
    }
}

impl Builder<'_> {
    pub fn jump(&mut self, label: Label) {
        let [] = self.leave_for(&[label]);
        self.end_block(Terminator::Jump(BlockId::ENTRY));
    }

    pub fn branch(&mut self, test: BinaryOp, ty: NumType, label: Label) {
        let operands = self.leave_for(&[label]);
        self.end_block(Terminator::Branch(Condition { test, ty, operands }, [self.current_block().next(); 2]));
        self.start_block();
    }

    pub fn switch(&mut self, labels: &[Label]) {
        let [index] = self.leave_for(labels);
        self.end_block(Terminator::Switch(index, vec![self.current_block().next(); labels.len() + 1].into()));
        self.start_block();
    }

    /// Pops the operands of a terminator, whose first targets are to be these labels, and takes the stack to them.
    fn leave_for<const N: usize>(&mut self, labels: &[Label]) -> [Operand; N] {
        // What stays on the stack must not depend on which path assigns a variable.
        let top: [Name; N] = std::array::from_fn(|index| self.stack[self.stack.len() - N + index]);
        self.stack.truncate(self.stack.len() - N);
        self.detach(None);
        let operands = top.map(|name| self.operand(name));
        let from = self.current_block();
        for (position, &label) in labels.iter().enumerate() {
            self.joins.jumps.push((from, position, label));
            let join = &mut self.joins.joins[label as usize];
            if join.block.is_none() {
                join.edges.push(Edge { from, stack: self.stack.clone() });
            } else {
                join.holders.clone().into_iter().zip(self.stack.clone()).for_each(|(to, name)| self.assign(to, name));
            }
        }
        operands
    }

    /// Gives whether anything leads there.
    pub fn label(&mut self, label: Label, is_fallen_into: bool) -> bool {
        if is_fallen_into {
            self.jump(label);
        }
        let join = &mut self.joins.joins[label as usize];
        let is_reentered = join.is_reentered;
        let edges = std::mem::take(&mut join.edges);
        if edges.is_empty() && !is_reentered {
            return false;
        }
        let kinds = match edges.first() {
            Some(edge) => edge.stack.iter().map(|&name| self.kind_of(name)).collect(),
            None => self.body.labels[label as usize].clone(),
        };
        self.start_block();
        self.stack.clear();
        let mut holders = Vec::new();
        for (depth, &kind) in kinds.iter().enumerate() {
            if !is_reentered && edges.iter().all(|edge| edge.stack[depth] == edges[0].stack[depth]) {
                self.stack.push(edges[0].stack[depth]);
                continue;
            }
            let holder = self.temporary(kind);
            for edge in &edges {
                self.assign(holder, edge.stack[depth]);
                let mut moves = std::mem::take(self.statements());
                self.procedure[edge.from].statements.append(&mut moves);
            }
            self.stack.push(Name::Held(holder));
            holders.push(holder);
        }
        if is_reentered {
            // A later jump overwrites the label's temporaries, so the code after it works on copies.
            self.stack = self.stack.clone().into_iter().map(|name| self.copy_of(name)).collect();
        }
        let block = Some(self.current_block());
        self.joins.joins[label as usize] = Join { is_reentered, edges: Vec::new(), block, holders };
        true
    }

    /// Fills in the targets, now that every label has its block.
    pub fn finish(self) -> Procedure {
        let Builder { mut procedure, joins: Joins { joins, jumps }, body, .. } = self;
        let block_of = |label: Label| joins[label as usize].block.expect("lowered code binds the labels that it uses");
        for (block, position, label) in jumps {
            procedure[block].terminator.targets_mut()[position] = block_of(label);
        }
        procedure.handlers = body.handler_entries().map(block_of).collect();
        procedure
    }
}
