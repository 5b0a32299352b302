//! A model of the operand stack that knows where each entry is, and turns operations into instructions.
//!
//! From the bottom up, entries are in memory, then at most one is in an accumulator, and the rest are *waiting*: their
//! computation has not been emitted. An operation takes as many waiting operands into its own instruction as the
//! instruction set allows. Waiting entries are emitted in order, and always before anything that has an effect.
//!
//! So whenever the collector can see the frame, the entries beneath the operation at hand are in memory.

use crate::instructions::INSTRUCTIONS;
use cilvm_ir::lowered::Label;
use cilvm_ir::{Extent, Kind, Point, SLOT, add_to_frame, root_words};
use cilvm_loader::Loader;
use cilvm_threaded::tree::{Edge, Located, Node};
use cilvm_threaded::{Encoder, RootRange};
use smallvec::SmallVec;

pub type Tree = SmallVec<[Located; 6]>;

#[derive(Clone)]
enum Held {
    Memory,
    Accumulator,
    /// A scalar's value, or the place of a struct. Only the lowest waiting entry can pop or read the accumulator.
    Waiting(Tree),
}

#[derive(Clone)]
struct Entry {
    kind: Kind,
    held: Held,
    /// The offset in the frame at which it is, or would be, in memory.
    offset: u32,
    /// The first safepoint that it has lived through.
    rooted_since: Option<Point>,
}

pub struct Operands<'a> {
    pub encoder: Encoder<'a>,
    /// Of the operation at hand.
    pub index: u32,
    /// Whether the next statement may share an instruction with the one before.
    pub may_join: bool,
    loader: &'a Loader,
    entries: Vec<Entry>,
    /// How many entries are in memory.
    in_memory: usize,
    stack_base: u32,
    last_safepoint: Point,
}

fn has(parts: &[&[Located]]) -> bool {
    INSTRUCTIONS.has(parts.iter().flat_map(|part| part.iter().map(|located| located.node.symbol())))
}

impl<'a> Operands<'a> {
    pub fn new(encoder: Encoder<'a>, loader: &'a Loader, stack_base: u32) -> Self {
        Operands {
            encoder,
            index: 0,
            may_join: false,
            loader,
            entries: Vec::new(),
            in_memory: 0,
            stack_base,
            last_safepoint: Point::ENTRY,
        }
    }

    pub fn tree(&self, nodes: &[Node]) -> Tree {
        nodes.iter().map(|&node| Located { node, index: self.index }).collect()
    }

    pub fn extent(&self, kind: Kind) -> Extent {
        Extent::of(self.loader, kind.storage())
    }

    fn emit_parts(&mut self, parts: &[&[Located]]) {
        self.encoder
            .emit(parts.iter().flat_map(|part| part.iter().copied()), std::mem::replace(&mut self.may_join, true));
    }

    pub fn emit(&mut self, nodes: &[Node]) {
        self.emit_parts(&[&self.tree(nodes)]);
    }

    /// The offset in the frame above the lowest `count` entries.
    fn offset_above(&self, count: usize) -> u32 {
        self.entries[..count]
            .last()
            .map_or(self.stack_base, |entry| add_to_frame(entry.offset, entry.kind.frame_size()))
    }

    pub fn top_offset(&self) -> u32 {
        self.offset_above(self.entries.len())
    }

    pub fn top_kind(&self) -> Kind {
        self.entries[self.entries.len() - 1].kind
    }

    pub fn kinds(&self) -> Box<[Kind]> {
        self.entries.iter().map(|entry| entry.kind).collect()
    }

    fn push(&mut self, kind: Kind, held: Held) {
        self.in_memory += usize::from(matches!(held, Held::Memory));
        self.entries.push(Entry { kind, held, offset: self.top_offset(), rooted_since: None });
    }

    /// Notes that the collector may see the entries beneath the top `operands`, from one point to another.
    pub fn safepoint(&mut self, operands: usize, first: Point, last: Point) {
        let beneath = self.entries.iter_mut().rev().skip(operands);
        beneath.take_while(|entry| entry.rooted_since.is_none()).for_each(|entry| entry.rooted_since = Some(first));
        self.last_safepoint = last;
    }

    /// Has the collector look at a value in the frame from one point to another.
    pub fn add_root(&mut self, offset: u32, kind: Kind, first: Point, last: Point) {
        self.encoder.add_root(RootRange { offset, words: root_words(self.loader, kind), first, last });
    }

    /// Drops entries whose values an operation has used up.
    pub fn forget(&mut self, count: usize) {
        for _ in 0..count {
            if let Some(Entry { kind, offset, rooted_since: Some(first), .. }) = self.entries.pop() {
                self.add_root(offset, kind, first, self.last_safepoint);
            }
        }
        self.in_memory = self.in_memory.min(self.entries.len());
    }

    /// Records a value that an instruction has just left: a scalar in the accumulator, or a struct above the top.
    pub fn push_result(&mut self, kind: Kind) {
        if let Kind::Struct { .. } = kind {
            self.emit(&[Node::Adjust(kind.frame_size() as i32)]);
        }
        self.push(kind, if let Kind::Struct { .. } = kind { Held::Memory } else { Held::Accumulator });
    }

    /// Drops every entry, where control does not go on.
    pub fn clear(&mut self) {
        self.forget(self.entries.len());
    }

    /// Starts again at a label, where everything is in memory.
    pub fn bind(&mut self, label: Label, kinds: &[Kind]) {
        self.clear();
        kinds.iter().for_each(|&kind| self.push(kind, Held::Memory));
        self.encoder.bind(label, self.index, self.top_offset());
    }

    /// Emits the entry at `index`, all below it being in memory or cached, and leaves it cached if it is a scalar.
    fn cache(&mut self, index: usize) {
        let Entry { kind, ref mut held, .. } = self.entries[index];
        let Held::Waiting(tree) = held else { return };
        let tree = std::mem::take(tree);
        self.store_below(index);
        self.entries[index].held = match kind {
            Kind::Scalar(ty) => {
                self.emit_parts(&[&self.tree(&[Node::ToAcc(ty)]), &tree]);
                Held::Accumulator
            }
            Kind::Struct { .. } => {
                let [before, after] = self.struct_push(kind, &tree);
                self.emit_parts(&[&before, &tree, &after]);
                self.in_memory = index + 1;
                Held::Memory
            }
        };
    }

    /// What goes before and after a struct's place to push it.
    fn struct_push(&self, kind: Kind, place: &[Located]) -> [Tree; 2] {
        let extent =
            if matches!(place[0].node, Node::Slot(_)) { self.extent(kind).padded() } else { self.extent(kind) };
        [self.tree(&[Node::Copy(extent), Node::Above(0)]), self.tree(&[Node::Adjust(kind.frame_size() as i32)])]
    }

    /// Puts the lowest `count` entries in memory.
    fn store_below(&mut self, count: usize) {
        while self.in_memory < count {
            let index = self.in_memory;
            if let Entry { kind: Kind::Scalar(ty), held, .. } = &self.entries[index] {
                let push = self.tree(&[Node::Push(*ty)]);
                match held {
                    Held::Waiting(tree) if has(&[&push, tree]) => self.emit_parts(&[&push, &tree.clone()]),
                    _ => {
                        let spill = [Node::Push(ty.accumulator()), Node::Acc];
                        self.cache(index);
                        self.emit(&spill);
                    }
                }
            } else {
                self.cache(index);
            }
            self.entries[index].held = Held::Memory;
            self.in_memory = index + 1;
        }
    }

    pub fn store_all(&mut self) {
        self.store_below(self.entries.len());
    }

    /// Emits what waits among the lowest `count` entries.
    fn settle_below(&mut self, count: usize) {
        if count > 0 {
            self.cache(count - 1);
        }
    }

    pub fn settle(&mut self) {
        self.settle_below(self.entries.len());
    }

    /// Has the top entry in the accumulator, if it is a scalar.
    fn cache_top(&mut self) {
        self.settle();
        if let Some(Entry { kind: Kind::Scalar(ty), held: held @ Held::Memory, .. }) = self.entries.last_mut() {
            let fill = [Node::ToAcc(*ty), Node::Pop];
            *held = Held::Accumulator;
            self.in_memory -= 1;
            self.emit(&fill);
        }
    }

    /// The tree of the entry `depth` below the top, if it is waiting.
    pub fn waiting(&self, depth: usize) -> Option<&Tree> {
        if let Held::Waiting(tree) = &self.entries[self.entries.len() - 1 - depth].held { Some(tree) } else { None }
    }

    /// Whether the entry `depth` below the top must go to memory, since something above it may collect.
    pub fn is_rooted(&self, depth: usize) -> bool {
        self.entries[self.entries.len() - 1 - depth].rooted_since.is_some()
    }

    /// Takes out the waiting entry `depth` below the top, whose work an operation is taking over.
    pub fn remove(&mut self, depth: usize) {
        let index = self.entries.len() - 1 - depth;
        self.entries.remove(index);
        for index in index..self.entries.len() {
            self.entries[index].offset = self.offset_above(index);
        }
    }

    /// The operands from `first` on as children, if those from `kept` on go on waiting and the rest are emitted, with the
    /// bytes that must be dropped from the stack beforehand.
    fn children(&self, first: usize, kept: usize) -> (u32, Tree) {
        let is_cached = |index: usize| {
            index + 1 == kept && index >= self.in_memory && matches!(self.entries[index].kind, Kind::Scalar(_))
        };
        let stored_end = if kept > first && is_cached(kept - 1) { kept - 1 } else { kept };
        let base = self.offset_above(first);
        let pops = stored_end == first + 1 && matches!(self.entries[first].kind, Kind::Scalar(_));
        let mut tree = Tree::new();
        for (index, entry) in self.entries.iter().enumerate().skip(first) {
            let node = match &entry.held {
                Held::Waiting(waiting) if index >= kept => {
                    tree.extend_from_slice(waiting);
                    continue;
                }
                _ if index >= stored_end => Node::Acc,
                _ if pops => Node::Pop,
                _ => Node::Above(entry.offset - base),
            };
            tree.push(Located { node, index: self.index });
        }
        (if pops { 0 } else { self.offset_above(stored_end) - base }, tree)
    }

    /// Finds the form of `head`, the top `count` entries and `tail` that emits the least beforehand, emits that, and
    /// gives the adjustment and the children. If the set has no form, `required` chooses between `None` and the plainest.
    fn take(&mut self, count: usize, head: &[Located], tail: &[Located], required: bool) -> Option<(Tree, Tree)> {
        let length = self.entries.len();
        let first = self.entries.len() - count;
        let first_waiting =
            (first..length).find(|&index| matches!(self.entries[index].held, Held::Waiting(_))).unwrap_or(length);
        let form = |this: &Self, kept| {
            let (dropped, children) = this.children(first, kept);
            (this.tree((dropped != 0).then_some(Node::Adjust(-(dropped as i32))).as_slice()), children)
        };
        let fits = |(_, (adjust, children)): &(usize, (Tree, Tree))| has(&[adjust, head, children, tail]);
        let found = match (first_waiting..=length).map(|kept| (kept, form(self, kept))).find(fits) {
            Some((kept, found)) => {
                self.settle_below(if kept > first_waiting { kept } else { 0 });
                found
            }
            None if required => {
                self.cache_top();
                form(self, length)
            }
            None => return None,
        };
        self.forget(count);
        Some(found)
    }

    /// An operation that makes a value of the top `count` entries. `nodes` come before them, and `tail` after.
    pub fn value(&mut self, kind: Kind, nodes: &[Located], count: usize, required: bool) -> bool {
        let [mut head, tail] = match kind {
            Kind::Scalar(ty) => [self.tree(&[Node::ToAcc(ty)]), Tree::new()],
            Kind::Struct { .. } => self.struct_push(kind, nodes),
        };
        let statement = head.len();
        head.extend_from_slice(nodes);
        let Some((adjust, children)) = self.take(count, &head, &tail, required) else { return false };
        if adjust.is_empty() {
            self.push(kind, Held::Waiting(head[statement..].iter().chain(&children).copied().collect()));
        } else {
            self.emit_parts(&[&adjust, &head, &children]);
            self.push_result(kind);
        }
        true
    }

    /// An operation with an effect, on the top `count` entries. If it may jump, all below them go to memory first.
    pub fn statement(&mut self, head: &[Located], count: usize, tail: &[Node], table: Option<&[Edge]>) {
        let below = self.entries.len() - count;
        let tail = self.tree(tail);
        match head[0].node {
            Node::Jump(_) | Node::Branch(_) | Node::Switch(_) | Node::Bury { .. } => self.store_below(below),
            _ => self.settle_below(below),
        }
        let (adjust, children) = self.take(count, head, &tail, true).unwrap_or_default();
        match table {
            Some(table) => self.encoder.switch(head.iter().chain(&children).copied(), table, self.may_join),
            None => self.emit_parts(&[&adjust, head, &children, &tail]),
        }
    }

    pub fn pop(&mut self) {
        let is_inert =
            |tree: &Tree| !tree.iter().any(|located| located.node.can_trap() || matches!(located.node, Node::Pop));
        if !self.waiting(0).is_some_and(is_inert) {
            self.settle();
        }
        if self.in_memory == self.entries.len() {
            self.emit(&[Node::Adjust(-(self.top_kind().frame_size() as i32))]);
        }
        self.forget(1);
    }

    pub fn duplicate(&mut self) {
        let kind = self.top_kind();
        let size = self.top_kind().frame_size();
        if let Some(tree) =
            self.waiting(0).filter(|tree| matches!(tree[..], [Located { node: Node::Slot(_) | Node::Const(..), .. }]))
        {
            return self.push(kind, Held::Waiting(tree.clone()));
        }
        self.cache_top();
        self.store_all();
        if let Kind::Struct { .. } = kind {
            self.emit(&[Node::Adjust(-(size as i32))]);
            self.emit(&[
                Node::Copy(self.extent(kind).padded()),
                Node::Above(size),
                Node::Above(0),
                Node::Adjust(size as i32),
            ]);
        }
        self.push_result(kind);
    }

    /// Stores the top entry, a scalar, in a slot and keeps it.
    pub fn store_and_keep(&mut self, store: [Node; 2]) {
        self.cache_top();
        self.emit(&[store[0], store[1], Node::Acc]);
    }

    pub fn bury(&mut self, depth: usize, copies: u32) {
        let above: SmallVec<[Kind; 8]> =
            self.entries[self.entries.len() - 1 - depth..][..depth].iter().map(|entry| entry.kind).collect();
        let bytes = self.top_offset() - SLOT - self.offset_above(self.entries.len() - 1 - depth);
        self.statement(&self.tree(&[Node::Bury { bytes, copies }]), 1, &[], None);
        self.forget(depth);
        std::iter::repeat_n(Kind::I64, copies as usize).chain(above).for_each(|kind| self.push(kind, Held::Memory));
    }
}
