//! A method in the middle of translation: statements whose slots are not yet offsets.

use crate::tree::Tree;
use cilvm_runtime::Kind;
use cilvm_runtime::code::Node;
use cilvm_runtime::ir::Label;
use std::ops::Range;

/// A virtual register: a scalar, a field of a split struct, or a struct that is never looked into.
pub type Reg = u32;

/// What the number in a [`Node::Slot`] or a [`Node::Link`] stands for until the frame is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    Reg(Reg),
    /// All the registers of a struct, given by the first.
    Whole(Reg),
    /// An offset in the frame, within a variable that pointers may reach.
    Memory(u32),
    /// An offset into the next callee's frame.
    Outgoing(u32),
}

pub const MANY_USES: u8 = 3;
pub const MAX_OFFSET: u32 = (1 << 30) - 1;

impl Location {
    #[inline]
    pub fn number(self) -> u32 {
        let (tag, index) = match self {
            Location::Reg(reg) => (0, reg),
            Location::Whole(reg) => (1, reg),
            Location::Memory(offset) => (2, offset),
            Location::Outgoing(offset) => (3, offset),
        };
        tag << 30 | index.min(MAX_OFFSET)
    }

    #[inline]
    pub fn node(self) -> Node {
        Node::Slot(self.number())
    }

    #[inline]
    pub fn of(node: Node) -> Option<Location> {
        let (Node::Slot(number) | Node::Link { result: number, .. }) = node else { return None };
        let index = number & MAX_OFFSET;
        Some(match number >> 30 {
            0 => Location::Reg(index),
            1 => Location::Whole(index),
            2 => Location::Memory(index),
            _ => Location::Outgoing(index),
        })
    }

    /// Makes a slot or a link name this location.
    pub fn assign_to(self, node: &mut Node) {
        if let Node::Slot(number) | Node::Link { result: number, .. } = node {
            *number = self.number();
        }
    }
}

#[derive(Clone, Copy)]
pub struct Register {
    /// The first register of its group, which shares one stretch of the frame.
    pub first: Reg,
    pub count: u32,
    /// Within the group.
    pub offset: u32,
    /// Of the group.
    pub kind: Kind,
    /// Whether it must be current at every point, because a handler, the collector or a debugger may read it.
    pub is_pinned: bool,
    pub is_variable: bool,
}

#[derive(Clone)]
pub struct Statement {
    pub tree: Tree,
    /// False if it is known not to throw, whatever its nodes could do.
    pub may_trap: bool,
    /// How often its result is read, up to [`MANY_USES`], which a result that outlives the block has.
    pub uses: u8,
    /// Whether it loads the length of an array.
    pub is_length: bool,
    /// For an update: a pointer that it names once, where the load and the store that it replaced each read it.
    pub read_twice: Option<Location>,
}

#[derive(Clone)]
pub enum Instruction {
    Label(Label),
    Do(Statement),
    Switch(Statement, Box<[Label]>),
    /// Left by a pass in place of what it deleted.
    Nothing,
}

#[derive(Default)]
pub struct Function {
    pub code: Vec<Instruction>,
    pub registers: Vec<Register>,
    pub labels: u32,
    /// The labels that exceptions lead to.
    pub handlers: Vec<Label>,
    /// Where each variable of the body lives, if it is used.
    pub variables: Vec<Option<Location>>,
    /// The groups that are arguments, with their offsets.
    pub arguments: Vec<(Reg, u32)>,
    /// The end of the arguments and of the variables in memory.
    pub fixed_size: u32,
}

impl Statement {
    pub fn new(tree: Tree) -> Statement {
        Statement {
            may_trap: tree.iter().any(|located| located.node.can_trap()),
            tree,
            uses: MANY_USES,
            is_length: false,
            read_twice: None,
        }
    }

    #[inline]
    pub fn root(&self) -> Node {
        self.tree[0].node
    }

    #[inline]
    pub fn is_call(&self) -> bool {
        matches!(self.root(), Node::Call | Node::TailCall(_) | Node::CallNative { .. })
    }

    /// The position of the node that says where in the frame it writes.
    #[inline]
    pub fn destination_index(&self) -> Option<usize> {
        match self.root() {
            Node::Keep(_) | Node::Store(_) | Node::Copy(_) | Node::Zero(_) => {
                matches!(self.tree[1].node, Node::Slot(_)).then_some(1)
            }
            _ => self.is_call().then(|| self.tree.len() - 1),
        }
    }

    #[inline]
    pub fn destination(&self) -> Option<Location> {
        Location::of(self.tree[self.destination_index()?].node)
    }

    /// The slots that it reads, with their positions.
    pub fn sources(&self) -> impl Iterator<Item = (usize, Location)> + '_ {
        let destination = self.destination_index();
        let nodes = self.tree.iter().enumerate().filter(move |(index, _)| Some(*index) != destination);
        nodes.filter_map(|(index, located)| Some((index, Location::of(located.node)?)))
    }

    /// The source, if all it does is copy one slot to another.
    #[inline]
    pub fn moved(&self) -> Option<Location> {
        match (self.root(), self.tree.len(), self.destination_index()) {
            (Node::Keep(_) | Node::Copy(_), 3, Some(_)) => Location::of(self.tree[2].node),
            _ => None,
        }
    }
}

impl Instruction {
    #[inline]
    pub fn statement(&self) -> Option<&Statement> {
        if let Instruction::Do(statement) | Instruction::Switch(statement, _) = self { Some(statement) } else { None }
    }

    #[inline]
    pub fn statement_mut(&mut self) -> Option<&mut Statement> {
        if let Instruction::Do(statement) | Instruction::Switch(statement, _) = self { Some(statement) } else { None }
    }

    #[inline]
    pub fn root(&self) -> Option<Node> {
        self.statement().map(Statement::root)
    }

    #[inline]
    pub fn targets(&self) -> &[Label] {
        match self {
            Instruction::Switch(_, labels) => labels,
            Instruction::Do(statement) if let Node::Jump(label) | Node::Branch(label) = &statement.tree[0].node => {
                std::slice::from_ref(label)
            }
            _ => &[],
        }
    }

    pub fn targets_mut(&mut self) -> &mut [Label] {
        match self {
            Instruction::Switch(_, labels) => labels,
            Instruction::Do(statement) => match &mut statement.tree[0].node {
                Node::Jump(label) | Node::Branch(label) => std::slice::from_mut(label),
                _ => &mut [],
            },
            _ => &mut [],
        }
    }

    #[inline]
    pub fn falls_through(&self) -> bool {
        self.root().is_none_or(|root| root.falls_through())
    }
}

impl Function {
    /// A group with a register at each of `offsets`.
    pub fn new_group(&mut self, kind: Kind, offsets: impl ExactSizeIterator<Item = u32>) -> Reg {
        let (first, count) = (self.registers.len() as Reg, offsets.len() as u32);
        self.registers.extend(offsets.map(|offset| Register {
            first,
            count,
            offset,
            kind,
            is_pinned: false,
            is_variable: false,
        }));
        first
    }

    pub fn new_label(&mut self) -> Label {
        self.labels += 1;
        self.labels - 1
    }

    /// Puts each instruction before the one that is now at its position.
    pub fn insert(&mut self, mut insertions: Vec<(usize, Instruction)>) {
        if insertions.is_empty() {
            return;
        }
        insertions.sort_by_key(|insertion| insertion.0);
        let mut code = Vec::with_capacity(self.code.len() + insertions.len());
        let mut insertions = insertions.into_iter().peekable();
        for (position, instruction) in self.code.drain(..).enumerate() {
            code.extend(std::iter::from_fn(|| insertions.next_if(|next| next.0 == position)).map(|next| next.1));
            code.push(instruction);
        }
        self.code = code;
    }

    /// The position of each label; past the end for one that is not bound.
    pub fn label_positions(&self) -> Vec<usize> {
        let mut positions = vec![self.code.len(); self.labels as usize];
        for (position, instruction) in self.code.iter().enumerate() {
            if let Instruction::Label(label) = instruction {
                positions[*label as usize] = position;
            }
        }
        positions
    }
}

/// The registers that a location covers.
#[inline]
pub fn covered(registers: &[Register], location: Location) -> Range<Reg> {
    match location {
        Location::Reg(reg) => reg..reg + 1,
        Location::Whole(first) => first..first + registers[first as usize].count,
        Location::Memory(_) | Location::Outgoing(_) => 0..0,
    }
}
