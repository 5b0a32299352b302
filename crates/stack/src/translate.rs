//! Lays out the frame, and says what each lowered operation does to the operand stack.

use crate::operands::{Operands, Tree};
use cilvm_loader::{Scalar, Storage};
use cilvm_runtime::code::{Bytes, Code, Encoder, FrameLayout, MIN_FRAME, Node, add_to_frame};
use cilvm_runtime::ir::{Access, Body, CallSite, Label, Op, Target, Var};
use cilvm_runtime::{Class, Kind, Program, Raise, SLOT};

struct Translator<'a> {
    body: &'a Body,
    stack: Operands<'a>,
    offsets: Vec<u32>,
    /// The stack at each label that a jump has led to.
    label_stacks: Vec<Option<Box<[Kind]>>>,
    fuses: bool,
}

pub fn translate(program: &Program, body: &Body) -> Result<Code, Raise> {
    let mut end = 0;
    let mut offsets = Vec::with_capacity(body.variables.len());
    for var in 0..body.variables.len() {
        offsets.push(end);
        end = add_to_frame(end, body.kind_of(var as Var));
    }
    let (stack_base, locals_start) = (end.max(MIN_FRAME), offsets.get(body.arguments).copied().unwrap_or(end));
    let encoder =
        Encoder::new(program, body, FrameLayout { variables: offsets.iter().copied().map(Some).collect(), stack_base });
    let reentered = body.reentered_labels().into_iter().zip(&body.labels);
    let mut translator = Translator {
        body,
        stack: Operands::new(encoder, program.loader(), stack_base),
        offsets,
        label_stacks: reentered.map(|(is_reentered, stack)| is_reentered.then(|| stack.clone())).collect(),
        fuses: program.options().optimises,
    };
    if program.watches_collector() && stack_base > locals_start {
        translator
            .stack
            .emit(&[Node::Zero(Bytes { size: stack_base - locals_start, align: SLOT }), Node::Slot(locals_start)]);
    }
    translator.run();
    translator.stack.encoder.finish()
}

impl Translator<'_> {
    fn run(&mut self) {
        let (mut code, mut is_reachable) = (self.body.code.iter().peekable(), true);
        while let Some(instruction) = code.next() {
            (self.stack.site, self.stack.may_join) = (instruction.site, self.fuses);
            if let Op::Label(label) = instruction.op {
                is_reachable = self.label(label, is_reachable);
            } else if is_reachable {
                let stored =
                    code.peek().and_then(|next| if let Op::StoreVar(var) = next.op { Some(var) } else { None });
                if self.operation(&instruction.op, stored.filter(|_| self.fuses)) {
                    code.next();
                }
                for &label in instruction.op.targets() {
                    self.label_stacks[label as usize].get_or_insert_with(|| self.stack.kinds());
                }
                is_reachable = instruction.op.falls_through();
                if !self.fuses {
                    self.stack.settle();
                }
            }
        }
    }

    /// Gives whether anything leads there.
    fn label(&mut self, label: Label, is_fallen_into: bool) -> bool {
        if is_fallen_into {
            self.stack.store_all();
            self.label_stacks[label as usize] = Some(self.stack.kinds());
        }
        self.label_stacks[label as usize].as_ref().map(|kinds| self.stack.bind(label, kinds)).is_some()
    }

    fn value(&mut self, class: Class, nodes: &[Node], operands: usize) {
        self.stack.value(Kind::Scalar(class), &self.stack.tree(nodes), operands, true);
    }

    fn statement(&mut self, nodes: &[Node], operands: usize) {
        self.stack.statement(&self.stack.tree(nodes), operands, &[], None);
    }

    fn slot(&self, var: Var) -> Node {
        Node::Slot(self.offsets[var as usize])
    }

    /// `stored` is the variable that the next operation stores to. Gives whether this one has done that too.
    fn operation(&mut self, op: &Op, stored: Option<Var>) -> bool {
        match *op {
            Op::Const(class, bits) => self.value(class, &[Node::Const(class, bits)], 0),
            Op::LoadVar(var) => {
                let variable = self.body.variables[var as usize];
                let storage =
                    if variable.is_address_taken { variable.storage } else { self.body.kind_of(var).storage() };
                self.load_from(storage, self.stack.tree(&[self.slot(var)]), 0, true);
            }
            Op::StoreVar(var) => match self.body.kind_of(var) {
                Kind::Scalar(class) => self.statement(&[Node::Store(class.scalar()), self.slot(var)], 1),
                kind => self.statement(&[Node::Copy(self.struct_bytes(kind)), self.slot(var)], 1),
            },
            Op::VarAddress(var) => self.value(Class::I64, &[Node::AddressOf(0), self.slot(var)], 0),
            Op::ZeroVar(var) => match self.body.kind_of(var) {
                Kind::Scalar(_) => {
                    self.statement(&[Node::Store(Scalar::I64), self.slot(var), Node::Const(Class::I64, 0)], 0)
                }
                kind => self.statement(&[Node::Zero(self.stack.bytes(kind).padded()), self.slot(var)], 0),
            },
            Op::Dup => match (stored, self.stack.top_kind()) {
                (Some(var), Kind::Scalar(class)) => {
                    self.stack.store_and_keep([Node::Store(class.scalar()), self.slot(var)]);
                    return true;
                }
                _ => self.stack.duplicate(),
            },
            Op::Pop => self.stack.pop(),
            Op::Bury { depth, copies } => self.stack.bury(depth as usize, copies),
            Op::Unary(op) => self.value(op.classes().1, &[Node::Unary(op)], 1),
            Op::Binary(op, class) => self.value(op.classes(class).1, &[Node::Binary(op, class)], 2),
            Op::Load(storage, access) => self.load(storage, access),
            Op::Store(storage, access) => self.store(storage, access),
            Op::Address(size, access) => {
                let (place, operands) = self.place(access, 0);
                let nodes: Tree = self.stack.tree(&[Node::AddressOf(size)]).into_iter().chain(place).collect();
                self.stack.value(Kind::I64, &nodes, operands, true);
            }
            Op::Zero(storage) => self.statement(&[Node::Zero(self.stack.bytes(Kind::of(storage))), Node::Field(0)], 1),
            Op::StoreReference => self.statement(&[Node::StoreReference], 3),
            Op::NullCheck => self.statement(&[Node::NullCheck], 1),
            Op::New { ty, size } => self.value(Class::I64, &[Node::New { ty, size }], 0),
            Op::NewArray { ty, element_size } => self.value(Class::I64, &[Node::NewArray { ty, element_size }], 1),
            Op::Box(class, ty) => self.value(Class::I64, &[Node::Boxed(class, ty)], 1),
            Op::Cast(mode, ty) => self.value(Class::I64, &[Node::Cast(mode, ty)], 1),
            Op::Lazy(offset) => self.value(Class::I64, &[Node::Lazy(offset)], 0),
            Op::Guard(offset) => self.statement(&[Node::Guard(offset)], 0),
            Op::Label(_) => {}
            Op::Jump(label) => self.statement(&[Node::Jump(label)], 0),
            Op::Branch(test, class, label) => self.statement(&[Node::Branch(label), Node::Binary(test, class)], 2),
            Op::BranchZero(test, class, label) => {
                let head = self.stack.tree(&[Node::Branch(label), Node::Binary(test, class)]);
                self.stack.statement(&head, 1, &[Node::Const(class, 0)], None);
            }
            Op::Switch(ref labels) => {
                self.stack.statement(&self.stack.tree(&[Node::Switch(labels.len() as u32)]), 1, &[], Some(labels))
            }
            Op::Call(ref call) => return self.call(call, stored),
            Op::Return => match self.body.returns {
                None => self.statement(&[Node::ReturnVoid], 0),
                Some(Kind::Scalar(class)) => self.statement(&[Node::Return(class)], 1),
                Some(kind) => self.statement(&[Node::ReturnStruct(self.struct_bytes(kind))], 1),
            },
            Op::Unreachable => self.stack.emit(&[Node::Unreachable]),
            Op::Step(index) => {
                self.stack.store_all();
                self.stack.emit(&[Node::Step(index)]);
            }
        }
        false
    }

    /// For moving the struct on top of the stack into a whole variable or result.
    fn struct_bytes(&self, kind: Kind) -> Bytes {
        let is_in_frame = self.stack.waiting(0).is_none_or(|place| matches!(place[0].node, Node::Slot(_)));
        if is_in_frame { self.stack.bytes(kind).padded() } else { self.stack.bytes(kind) }
    }

    /// The nodes of a place whose last operand is `depth` below the top, and how many operands it takes from the stack.
    /// A field of a variable needs none: it is a slot itself.
    fn place(&mut self, access: Access, depth: usize) -> (Tree, usize) {
        if let Access::Field(offset) = access
            && let Some([address, variable]) = self.stack.waiting(depth).map(|tree| &tree[..])
            && let (Node::AddressOf(_), Node::Slot(start)) = (address.node, variable.node)
        {
            self.stack.remove(depth);
            return (self.stack.tree(&[Node::Slot(start + offset)]), 0);
        }
        (self.stack.tree(&[Node::place(access)]), access.operands())
    }

    fn load(&mut self, storage: Storage, access: Access) {
        match (storage, access) {
            (Storage::Struct { size, .. }, Access::Element | Access::Element2) => {
                self.value(Class::I64, &[Node::AddressOf(size), Node::place(access)], access.operands());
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
        let Some(address) = self.stack.waiting(0).cloned() else { return false };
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
            Node::Store(scalar)
        } else {
            Node::Copy(self.stack.bytes(Kind::of(storage)))
        };
        let head: Tree = self.stack.tree(&[store]).into_iter().chain(place).collect();
        self.stack.statement(&head, operands + 1, &[], None);
    }

    /// The arguments become the start of the callee's frame, where they lie.
    fn call(&mut self, call: &CallSite, stored: Option<Var>) -> bool {
        self.stack.store_all();
        let last = self.stack.top_offset().saturating_sub(SLOT);
        self.stack.forget(call.params.len());
        let (base, stored) = (self.stack.top_offset(), stored.filter(|_| call.returns.is_some() && !call.is_tail));
        if call.checks_this {
            self.stack.emit(&[Node::NullCheck, Node::Slot(base)]);
        }
        let (kind, target) = Node::call(call);
        let subject = target
            .filter(|target| target.children() > 0)
            .map(|_| Node::Slot(if let Target::Pointer(_) = call.target { last } else { base }));
        let link = Node::Link {
            base,
            result: stored.map_or(base, |var| self.offsets[var as usize]),
            result_size: call.result_size(),
        };
        self.stack.emit(
            &[Some(kind), target, subject, Some(link)].into_iter().flatten().collect::<smallvec::SmallVec<[_; 4]>>(),
        );
        call.returns.filter(|_| stored.is_none()).into_iter().for_each(|kind| self.stack.push_result(kind));
        stored.is_some()
    }
}
