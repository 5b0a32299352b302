//! Carries the stack across jumps.
//!
//! At a label that only earlier code leads to, every incoming stack is known. Entries on which they agree pass through
//! as they are, and the others get a register, which moves inserted on each edge fill. At a label that later code leads
//! to, every entry gets one.

use super::{Builder, Value};
use crate::function::{Function, Instruction, Location, Statement};
use cilvm_runtime::code::Node;
use cilvm_runtime::ir::{Body, Label, Op};

#[derive(Clone)]
struct Edge {
    /// Where its moves go: before the jump, which they cannot disturb, since their registers are new.
    position: usize,
    stack: Vec<Value>,
}

pub struct Joins {
    is_reentered: Vec<bool>,
    edges: Vec<Vec<Edge>>,
    /// The registers that hold the stack at each reentered label that has been bound.
    stacks: Vec<Option<Vec<Location>>>,
    insertions: Vec<(usize, Instruction)>,
}

impl Joins {
    pub fn new(body: &Body) -> Joins {
        let count = body.labels.len();
        Joins {
            is_reentered: body.reentered_labels(),
            edges: vec![Vec::new(); count],
            stacks: vec![None; count],
            insertions: Vec::new(),
        }
    }
}

impl Builder<'_> {
    pub fn jump(&mut self, nodes: &[Node], operands: usize, op: &Op) {
        // What stays on the stack must not depend on which path assigns a variable.
        self.detach_below(operands);
        let leaves = self.operands(operands);
        for &label in op.targets() {
            match self.joins.stacks[label as usize].clone() {
                Some(registers) => {
                    self.stack.clone().into_iter().zip(registers).for_each(|(value, to)| self.assign(to, value))
                }
                None => {
                    let edge = Edge { position: self.function.code.len(), stack: self.stack.clone() };
                    self.joins.edges[label as usize].push(edge);
                }
            }
        }
        let statement: Statement = self.statement(&[nodes, &leaves]);
        self.fresh = None;
        self.function.code.push(match op {
            Op::Switch(labels) => Instruction::Switch(statement, labels.clone()),
            _ => Instruction::Do(statement),
        });
    }

    fn detach_below(&mut self, operands: usize) {
        let top = self.stack.split_off(self.stack.len() - operands);
        self.detach(|_, _| true);
        self.stack.extend(top);
    }

    /// Gives whether anything leads there.
    pub fn label(&mut self, label: Label, is_fallen_into: bool) -> bool {
        let (mut edges, is_reentered) =
            (std::mem::take(&mut self.joins.edges[label as usize]), self.joins.is_reentered[label as usize]);
        if is_fallen_into {
            self.detach_below(0);
            edges.push(Edge { position: self.function.code.len(), stack: std::mem::take(&mut self.stack) });
        }
        if edges.is_empty() && !is_reentered {
            return false;
        }
        let kinds = match edges.first() {
            Some(edge) => edge.stack.iter().map(|&value| self.kind_of(value)).collect(),
            None => self.body.labels[label as usize].clone(),
        };
        self.stack.clear();
        let mut registers = Vec::new();
        for (depth, &kind) in kinds.iter().enumerate() {
            if !is_reentered && edges.iter().all(|edge| edge.stack[depth] == edges[0].stack[depth]) {
                self.stack.push(edges[0].stack[depth]);
                continue;
            }
            let (value, location) = self.temporary(kind);
            for edge in &edges {
                let start = self.function.code.len();
                self.assign(location, edge.stack[depth]);
                self.joins.insertions.extend(self.function.code.drain(start..).map(|moving| (edge.position, moving)));
            }
            self.stack.push(value);
            registers.push(location);
        }
        self.fresh = None;
        self.function.code.push(Instruction::Label(label));
        if is_reentered {
            // A later jump overwrites the label's registers, so the code after it works on copies.
            self.stack = self.stack.clone().into_iter().map(|value| self.copy_of(value)).collect();
            self.joins.stacks[label as usize] = Some(registers);
        }
        true
    }

    pub fn finish(mut self) -> Function {
        self.function.insert(self.joins.insertions);
        self.function
    }
}
