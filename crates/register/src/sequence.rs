//! A method in the middle of translation: trees in the order of their code, whose slots are not yet offsets.

use crate::tree::{Location, Node, Tree};
use cilvm_ir::liveness::MANY_USES;
use cilvm_ir::three_address::{BlockId, Holder};
use cilvm_threaded::tree::Edge;

/// What will become an instruction, or a part of one.
#[derive(Clone)]
pub struct Candidate {
    pub tree: Tree,
    /// False if it is known not to throw, whatever its nodes could do.
    pub may_throw: bool,
    /// Whether the collector can see the frame in it. Nothing is moved across such a one.
    pub is_safepoint: bool,
    /// How often its result is read, up to [`MANY_USES`], which a result that outlives the block has.
    pub uses: u8,
    /// For a move: whether its destination has a whole slot to itself.
    pub fills_slot: bool,
    /// For an update: a pointer that it names once, where the load and the store that it replaced each read it.
    pub read_twice: Option<Location>,
}

#[derive(Clone)]
pub enum Entry {
    /// The start of a block that is not only fallen into.
    Label(BlockId),
    Do(Candidate),
    Switch(Candidate, Box<[Edge]>),
    /// Left in place of what was merged into another.
    Nothing,
}

pub struct Sequence {
    pub entries: Vec<Entry>,
    /// The position of each block's first entry, and then the end.
    pub block_starts: Vec<usize>,
}

impl Candidate {
    /// One that cannot throw.
    pub fn new(tree: Tree) -> Candidate {
        Candidate { tree, may_throw: false, is_safepoint: false, uses: MANY_USES, fills_slot: false, read_twice: None }
    }

    #[inline]
    pub fn root(&self) -> Node {
        self.tree[0].node
    }

    #[inline]
    pub fn is_call(&self) -> bool {
        matches!(self.root(), Node::Call | Node::TailCall(_) | Node::CallNative(..))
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

    /// Makes it write somewhere else.
    pub fn set_destination(&mut self, to: Location) {
        if let Some(index) = self.destination_index()
            && let Node::Slot(location) | Node::Link { result: location, .. } = &mut self.tree[index].node
        {
            *location = to;
        }
    }

    /// The slots that it reads, with their positions.
    pub fn sources(&self) -> impl Iterator<Item = (usize, Location)> + '_ {
        let destination = self.destination_index();
        let nodes = self.tree.iter().enumerate().filter(move |(index, _)| Some(*index) != destination);
        nodes.filter_map(|(index, located)| Some((index, Location::of(located.node)?)))
    }

    /// The source, if all it does is copy a register or a record to a slot.
    #[inline]
    pub fn moved(&self) -> Option<Holder> {
        match (self.root(), &self.tree[1..]) {
            (Node::Keep(_) | Node::Copy(_), [to, from]) if matches!(to.node, Node::Slot(_)) => {
                Location::of(from.node)?.holder()
            }
            _ => None,
        }
    }
}

impl Entry {
    #[inline]
    pub fn candidate(&self) -> Option<&Candidate> {
        if let Entry::Do(candidate) | Entry::Switch(candidate, _) = self { Some(candidate) } else { None }
    }

    #[inline]
    pub fn candidate_mut(&mut self) -> Option<&mut Candidate> {
        if let Entry::Do(candidate) | Entry::Switch(candidate, _) = self { Some(candidate) } else { None }
    }

    /// The jumps that it may take.
    #[inline]
    pub fn edges(&self) -> &[Edge] {
        match self {
            Entry::Switch(_, table) => table,
            Entry::Do(candidate) if let Node::Jump(edge) | Node::Branch(edge) = &candidate.tree[0].node => {
                std::slice::from_ref(edge)
            }
            _ => &[],
        }
    }

    #[inline]
    pub fn falls_through(&self) -> bool {
        self.candidate().is_none_or(|candidate| candidate.root().falls_through())
    }
}
