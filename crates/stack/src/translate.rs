//! Says what each lowered operation does to the operand stack.

use crate::operands::{Operands, Tree};
use crate::variables::Variables;
use cilvm_ir::fuel::OP_COST;
use cilvm_ir::lowered::{Access, Body, CallSite, Label, Op, Var};
use cilvm_ir::{Barrier, Extent, Kind, LENGTH_OFFSET, NumType, Phase, Point, SLOT, Target, add_to_frame};
use cilvm_loader::{Scalar, Storage};
use cilvm_threaded::tree::{Edge, FrameOffset, Node};
use cilvm_threaded::{Encoder, Job, Plan};

struct Translator<'a> {
    body: &'a Body,
    stack: Operands<'a>,
    variables: Variables,
    /// The stack at each label that a jump has led to.
    label_stacks: Vec<Option<Box<[Kind]>>>,
    is_reentered: Vec<bool>,
    fuses: bool,
}

pub fn translate(job: Job) -> Encoder {
    let body = job.body();
    let loader = job.loader();
    let fuses = job.optimises();
    let mut variables = Variables::new(loader, body);
    let mut encoder = job.encoder(Plan {
        variables: variables.offsets.iter().copied().map(Some).collect(),
        stack_base: variables.end,
        labels: body.labels.len(),
        handlers: body.handler_entries().collect(),
        sites: body.code.iter().map(|instruction| instruction.site).collect(),
        cost: body.code.len() as u64 * OP_COST,
        probes: Default::default(),
    });
    variables.roots.drain(..).for_each(|range| encoder.add_root(range));
    let is_reentered = body.reentered_labels();
    let known_stacks = is_reentered.iter().zip(&body.labels).map(|(is_known, stack)| is_known.then(|| stack.clone()));
    let label_stacks = known_stacks.collect();
    let stack = Operands::new(encoder, loader, variables.end);
    let mut translator = Translator { body, stack, variables, label_stacks, is_reentered, fuses };
    translator.run();
    translator.stack.encoder
}

fn slot_at(offset: u32) -> Node {
    Node::Slot(FrameOffset(offset))
}

/// The place that a lowered access becomes.
fn place_node(access: Access) -> Node {
    match access {
        Access::Field(offset) => Node::Field(offset),
        Access::Length => Node::Field(LENGTH_OFFSET),
        Access::Element => Node::Element,
        Access::Element2 => Node::Element2,
        Access::Span => Node::SpanElement,
        Access::Static(offset) => Node::Static(offset),
    }
}

impl Translator<'_> {
    fn run(&mut self) {
        let cleared = self.variables.cleared.clone();
        if !cleared.is_empty() {
            self.stack.emit(&[Node::Zero(Extent::plain(cleared.end - cleared.start, SLOT)), slot_at(cleared.start)]);
        }
        let mut code = (0..).zip(self.body.code.iter().map(|instruction| &instruction.op)).peekable();
        let mut is_reachable = true;
        let mut is_pristine = true;
        while let Some((index, op)) = code.next() {
            self.stack.index = index;
            self.stack.may_join = self.fuses;
            is_pristine &= matches!(op, Op::ZeroVar(_) | Op::Guard(_));
            match *op {
                Op::Label(label) => is_reachable = self.label(label, is_reachable),
                Op::ZeroVar(var) if is_pristine && cleared.contains(&self.variables.offsets[var as usize]) => {}
                _ if is_reachable => {
                    let stored = code.peek().and_then(|&(_, next)| self.fusable_store(next));
                    if self.step(op, stored) {
                        code.next();
                    }
                    is_reachable = op.falls_through();
                }
                _ => {}
            }
        }
        self.stack.clear();
    }

    /// The variable that an operation stores to, if the one before it may do that too.
    fn fusable_store(&self, op: &Op) -> Option<Var> {
        if let Op::StoreVar(var) = *op {
            (self.fuses && !self.variables.polls_before(self.body, op)).then_some(var)
        } else {
            None
        }
    }

    /// Translates an operation, with all that goes before and after it. The rest is as for [`Translator::operation`].
    fn step(&mut self, op: &Op, stored: Option<Var>) -> bool {
        if self.variables.polls_before(self.body, op) {
            self.stop_before(Node::Poll);
        }
        let has_stored = self.operation(op, stored);
        for &label in op.targets() {
            self.label_stacks[label as usize].get_or_insert_with(|| self.stack.kinds());
        }
        if !self.fuses {
            self.stack.settle();
        }
        has_stored
    }

    fn point(&self, phase: Phase) -> Point {
        Point::at(self.stack.index, phase)
    }

    /// Notes that the collector may see the frame before the operation at hand, which takes the top `operands`.
    fn safepoint(&mut self, operands: usize) {
        self.stack.safepoint(operands, self.point(Phase::Before), self.point(Phase::Before));
    }

    /// Emits a node that has no operands, and that may hand the frame to the driver.
    fn stop_before(&mut self, node: Node) {
        self.stack.store_all();
        self.safepoint(0);
        self.stack.emit(&[node]);
    }

    fn allocate(&mut self, node: Node) {
        self.safepoint(node.children());
        self.value(NumType::I64, &[node], node.children());
    }

    fn edge(&self, label: Label) -> Edge {
        let distance = i64::from(self.stack.index) + 1 - i64::from(self.variables.label_positions[label as usize]);
        Edge::new(label, distance * OP_COST as i64)
    }

    /// Gives whether anything leads there.
    fn label(&mut self, label: Label, is_fallen_into: bool) -> bool {
        if is_fallen_into {
            self.stack.store_all();
            self.label_stacks[label as usize] = Some(self.stack.kinds());
        }
        let Some(kinds) = &self.label_stacks[label as usize] else { return false };
        self.stack.bind(label, kinds);
        if self.is_reentered[label as usize] {
            self.safepoint(0);
        }
        true
    }

    fn value(&mut self, ty: NumType, nodes: &[Node], operands: usize) {
        self.stack.value(Kind::Scalar(ty), &self.stack.tree(nodes), operands, true);
    }

    fn statement(&mut self, nodes: &[Node], operands: usize) {
        self.stack.statement(&self.stack.tree(nodes), operands, &[], None);
    }

    fn slot(&self, var: Var) -> Node {
        slot_at(self.variables.offsets[var as usize])
    }

    /// `stored` is the variable that the next operation stores to. Gives whether this one has done that too.
    fn operation(&mut self, op: &Op, stored: Option<Var>) -> bool {
        match *op {
            Op::Const(ty, bits) => self.value(ty, &[Node::Const(ty, bits)], 0),
            Op::LoadVar(var) => {
                let variable = self.body.variables[var as usize];
                let storage =
                    if variable.is_address_taken { variable.storage } else { self.body.kind_of(var).storage() };
                self.load_from(storage, self.stack.tree(&[self.slot(var)]), 0, true);
            }
            Op::StoreVar(var) => match self.body.kind_of(var) {
                Kind::Scalar(ty) => self.statement(&[Node::Store(ty.scalar()), self.slot(var)], 1),
                kind => self.statement(&[Node::Copy(self.struct_extent(kind)), self.slot(var)], 1),
            },
            Op::VarAddress(var) => self.value(NumType::I64, &[Node::AddressOf(0), self.slot(var)], 0),
            Op::ZeroVar(var) => match self.body.kind_of(var) {
                Kind::Scalar(_) => {
                    self.statement(&[Node::Store(Scalar::I64), self.slot(var), Node::Const(NumType::I64, 0)], 0)
                }
                kind => self.statement(&[Node::Zero(self.stack.extent(kind).padded()), self.slot(var)], 0),
            },
            Op::Dup => match (stored, self.stack.top_kind()) {
                (Some(var), Kind::Scalar(ty)) => {
                    self.stack.store_and_keep([Node::Store(ty.scalar()), self.slot(var)]);
                    return true;
                }
                _ => self.stack.duplicate(),
            },
            Op::Pop => self.stack.pop(),
            Op::Bury { depth, copies } => self.stack.bury(depth as usize, copies),
            Op::Unary(op) => self.value(op.types().1, &[Node::Unary(op)], 1),
            Op::Binary(op, ty) => self.value(op.types(ty).1, &[Node::Binary(op, ty)], 2),
            Op::Load(storage, access) => self.load(storage, access),
            Op::Store(storage, access) => self.store(storage, access),
            Op::Address(size, access) => {
                let (place, operands) = self.place(access, 0);
                let nodes: Tree = self.stack.tree(&[Node::AddressOf(size)]).into_iter().chain(place).collect();
                self.stack.value(Kind::I64, &nodes, operands, true);
            }
            Op::Zero(storage) => self.statement(&[Node::Zero(self.stack.extent(Kind::of(storage))), Node::Field(0)], 1),
            Op::StoreReference => self.statement(&[Node::StoreReference], 3),
            Op::NullCheck => self.statement(&[Node::NullCheck], 1),
            Op::New { ty, size } => self.allocate(Node::New { ty: ty.into(), size }),
            Op::NewArray { ty, element_size } => self.allocate(Node::NewArray { ty: ty.into(), element_size }),
            Op::Box(ty, class) => self.allocate(Node::Boxed(ty, class.into())),
            Op::Lazy(offset) => self.allocate(Node::Lazy(offset)),
            Op::Cast(mode, class) => self.value(NumType::I64, &[Node::Cast(mode, class.into())], 1),
            Op::Guard(offset) => self.stop_before(Node::Guard(offset)),
            Op::Label(_) => {}
            Op::Jump(label) => self.statement(&[Node::Jump(self.edge(label))], 0),
            Op::Branch(test, ty, label) => self.statement(&[Node::Branch(self.edge(label)), Node::Binary(test, ty)], 2),
            Op::BranchZero(test, ty, label) => {
                let head = self.stack.tree(&[Node::Branch(self.edge(label)), Node::Binary(test, ty)]);
                self.stack.statement(&head, 1, &[Node::Const(ty, 0)], None);
            }
            Op::Switch(ref labels) => {
                let table: Vec<_> = labels.iter().map(|&label| self.edge(label)).collect();
                self.stack.statement(&self.stack.tree(&[Node::Switch(table.len() as u32)]), 1, &[], Some(&table));
            }
            Op::Call(ref call) => return self.call(call, stored),
            Op::Return => match self.body.returns {
                None => self.statement(&[Node::ReturnVoid], 0),
                Some(Kind::Scalar(ty)) => self.statement(&[Node::Return(ty)], 1),
                Some(kind) => self.statement(&[Node::ReturnStruct(self.struct_extent(kind))], 1),
            },
            Op::Unreachable => self.stack.emit(&[Node::Unreachable]),
            Op::Step(index) => self.stop_before(Node::Step(index)),
        }
        false
    }

    /// For moving the struct on top of the stack into a whole variable or result.
    fn struct_extent(&self, kind: Kind) -> Extent {
        let is_in_frame = self.stack.waiting(0).is_none_or(|place| matches!(place[0].node, Node::Slot(_)));
        if is_in_frame { self.stack.extent(kind).padded() } else { self.stack.extent(kind) }
    }

    /// The nodes of a place whose last operand is `depth` below the top, and how many operands it takes from the stack.
    /// A field of a variable needs none: it is a slot itself.
    fn place(&mut self, access: Access, depth: usize) -> (Tree, usize) {
        if let Access::Field(offset) = access
            && let Some([address, variable]) = self.stack.waiting(depth).map(|tree| &tree[..])
            && let (Node::AddressOf(_), Node::Slot(FrameOffset(start))) = (address.node, variable.node)
            && !self.stack.is_rooted(depth)
        {
            self.stack.remove(depth);
            return (self.stack.tree(&[slot_at(start + offset)]), 0);
        }
        (self.stack.tree(&[place_node(access)]), access.operands())
    }

    fn load(&mut self, storage: Storage, access: Access) {
        match (storage, access) {
            (Storage::Struct { size, .. }, Access::Element | Access::Element2) => {
                self.value(NumType::I64, &[Node::AddressOf(size), place_node(access)], access.operands());
                self.load_from(storage, self.stack.tree(&[Node::Field(0)]), 1, true);
            }
            (_, Access::Field(0)) if self.load_in_place_of_address(storage) => {}
            _ => {
                let (place, operands) = self.place(access, 0);
                self.load_from(storage, place, operands, true);
            }
        }
    }

    /// Loads straight from a place whose address was about to be taken, such as a span's element.
    fn load_in_place_of_address(&mut self, storage: Storage) -> bool {
        let Some(address) = self.stack.waiting(0).filter(|_| !self.stack.is_rooted(0)).cloned() else { return false };
        if !matches!(address[0].node, Node::AddressOf(size) if size == storage.size()) {
            return false;
        }
        self.stack.forget(1);
        self.load_from(storage, address[1..].into(), 0, false) || !self.stack.value(Kind::I64, &address, 0, true)
    }

    fn load_from(&mut self, storage: Storage, mut place: Tree, operands: usize, required: bool) -> bool {
        if let Storage::Scalar(scalar) = storage
            && (scalar.size() < 4 || !matches!(place[0].node, Node::Slot(_)))
        {
            place.insert_from_slice(0, &self.stack.tree(&[Node::Load(scalar)]));
        }
        self.stack.value(Kind::of(storage), &place, operands, required)
    }

    fn store(&mut self, storage: Storage, access: Access) {
        let (place, operands) = self.place(access, 1.min(access.operands()));
        let store = if let Storage::Scalar(scalar) = storage {
            let is_checked = !matches!(place[0].node, Node::Slot(_) | Node::Static(_));
            Node::store(scalar, Barrier::of(Extent::of_scalar(scalar), is_checked))
        } else {
            Node::Copy(self.stack.extent(Kind::of(storage)))
        };
        let head: Tree = self.stack.tree(&[store]).into_iter().chain(place).collect();
        self.stack.statement(&head, operands + 1, &[], None);
    }

    /// The arguments become the start of the callee's frame, where they lie.
    fn call(&mut self, call: &CallSite, stored: Option<Var>) -> bool {
        self.stack.store_all();
        let last = self.stack.top_offset().saturating_sub(SLOT);
        self.stack.forget(call.params.len());
        let base = self.stack.top_offset();
        let stored = stored.filter(|_| call.returns.is_some() && !call.is_tail);
        let result = stored.map_or(base, |var| self.variables.offsets[var as usize]);
        self.add_call_roots(call, base, result);
        if call.checks_this {
            self.stack.emit(&[Node::NullCheck, slot_at(base)]);
        }
        let (root, target) = Node::call(call.target, call.is_tail, call.arguments_size());
        let subject = if let Target::Pointer(_) = call.target { last } else { base };
        let subject = target.filter(|target| target.children() > 0).map(|_| slot_at(subject));
        let link = Node::Link { base: FrameOffset(base), result: FrameOffset(result), result_size: call.result_size() };
        let nodes: smallvec::SmallVec<[_; 4]> =
            [Some(root), target, subject, Some(link)].into_iter().flatten().collect();
        self.stack.emit(&nodes);
        if let (Some(kind), None) = (call.returns, stored) {
            self.stack.push_result(kind);
        }
        stored.is_some()
    }

    /// What lies beneath a call is live throughout it, its arguments at its start and its result at its end.
    fn add_call_roots(&mut self, call: &CallSite, base: u32, result: u32) {
        let passing = self.point(Phase::Passing);
        let returned = self.point(Phase::Returned);
        self.stack.safepoint(0, passing, returned);
        let mut offset = base;
        for &kind in &call.params {
            self.stack.add_root(offset, kind, passing, passing);
            offset = add_to_frame(offset, kind.frame_size());
        }
        if let Some(kind) = call.returns {
            self.stack.add_root(result, kind, returned, returned);
        }
    }
}
