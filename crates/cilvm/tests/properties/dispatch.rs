//! Every handler passes control on without growing the native stack.
//!
//! Rust does not promise sibling calls, so each shape of each instruction set is tried: it becomes the one instruction
//! of a function, which runs on random operands until it has often got through without a fault. A native then notes how
//! deep the native stack is. A handler that called the next one, rather than jump to it, would still be on that stack.

use crate::bare::{implementation, machine, method, program_with};
use crate::harness::program_text;
use cilvm::Backend;
use cilvm_ir::lowered::{Access, Body, CastMode, Op};
use cilvm_ir::ops::{BinaryOp, UnaryOp};
use cilvm_ir::{Extent, NativeId, NewException, NumType, Service, Target, TypeNumber};
use cilvm_loader::{Scalar, TypeKind};
use cilvm_metadata::Primitive;
use cilvm_runtime::{
    Call, Completion, FunctionId, FunctionKey, Machine, Native, NativeFn, NativeTable, Natives, Options, Outcome, Ptr,
    Raise, Ref, SLOT,
};
use cilvm_threaded::tree::{Edge, FrameOffset, Located, Node, Shape, symbol};
use cilvm_threaded::{Encoder, Interpreter, Job, Plan};
use fastrand::Rng;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;

/// Enough for some to meet no trap, which would empty the native stack, and to take both ways of a branch.
const SUCCESSES: usize = 24;
const MAX_ATTEMPTS: usize = 200_000;

/// The frame: a slot for each node, then values to pop, the top of the operand stack, and values above it.
const TOP: u32 = 2 * SLOT * Shape::MAX_NODES as u32;
const FRAME_SIZE: u32 = 2 * TOP;
const OBJECT_WORDS: usize = 16;

/// Lowering this gives real operands for the nodes that need them.
const SAMPLES: &str = "
    .class nested public sequential sealed Wide extends [mscorlib]System.ValueType { .pack 8 .size 64 }
    .field static int64 shared
    .field static valuetype Program/Wide wide
    .method static void Leaf() { ret }
    .method static void Samples(object, class [mscorlib]System.Action, native int) {
        ldarg.0 callvirt instance int32 [mscorlib]System.Object::GetHashCode() pop
        ldarg.1 callvirt instance void [mscorlib]System.Action::Invoke()
        ldarg.2 calli void()
        call void Program::Leaf()
        ldc.i8 0 stsfld int64 Program::shared
        ret
    }\n";

/// What the operands of a trial are drawn from.
struct Operands {
    rng: Rng,
    object: Ref,
    header: u64,
    function_pointer: u64,
    static_address: u64,
}

type Translate = Box<dyn FnOnce(Job) -> Result<Encoder, NewException>>;

// Back ends and natives are plain functions, so these carry their state.
thread_local! {
    static REAL_BACKEND: Cell<Backend> = Cell::default();
    static NEXT_TRANSLATION: Cell<Option<Translate>> = Cell::default();
    static SAMPLE_BODY: Cell<Body> = Cell::default();
    static OPERANDS: RefCell<Option<Operands>> = RefCell::default();
    static DEPTH: Cell<usize> = Cell::default();
}

fn translate(job: Job) -> Result<Encoder, NewException> {
    match NEXT_TRANSLATION.take() {
        Some(instead) => instead(job),
        None => (implementation(REAL_BACKEND.get()).translate)(job),
    }
}

fn note_depth(_: &mut Call) -> Result<Completion, Raise> {
    let here = 0u8;
    DEPTH.set(std::hint::black_box(&raw const here).addr());
    Ok(Completion::Value(0))
}

fn collect(call: &mut Call) -> Result<Completion, Raise> {
    call.collect();
    Ok(Completion::Value(0))
}

/// Fills the object, the static and, as its result, the frame. The first word also goes to the accumulators.
fn draw_operands(call: &mut Call) -> Result<Completion, Raise> {
    OPERANDS.with_borrow_mut(|operands| {
        let Operands { rng, object, header, function_pointer, static_address } = operands.as_mut().unwrap();
        let first = if rng.bool() { *header } else { object.0 };
        let mut draw = || rng.choice([object.0, object.0, *function_pointer, *function_pointer, 0, 1, 1]).unwrap();
        for address in (object.data()..).step_by(SLOT as usize).take(OBJECT_WORDS).chain([*static_address]) {
            call.write(Ptr::new(address), draw())?;
        }
        call.write(Ptr::new(object.0), first)?;
        call.write_result(&(0..FRAME_SIZE / SLOT).flat_map(|_| draw().to_le_bytes()).collect::<Vec<_>>())
            .map(Completion::Value)
    })
}

const fn probe(function: NativeFn) -> Native {
    Native { name: "", params: &[], function }
}

/// Their ids follow those of the services.
const PROBES: NativeTable =
    &[("", &[probe(|_| Ok(Completion::Value(0))), probe(note_depth), probe(collect), probe(draw_operands)])];
const NOTHING: u32 = 0;
const NOTE_DEPTH: u32 = 1;
const COLLECT: u32 = 2;
const DRAW_OPERANDS: u32 = 3;

const TO_THE_END: Edge = Edge { label: 0, fee: 0 };

fn native(probe: u32) -> Node {
    Node::CallNative(NativeId(Service::ALL.len() as u32 + probe), 0)
}

fn link(base: u32) -> Node {
    Node::Link { base: FrameOffset(base), result: FrameOffset(FRAME_SIZE), result_size: 8 * SLOT }
}

/// A node with harmless operands for each symbol.
fn samples(body: &Body, ty: TypeNumber) -> HashMap<u16, Node> {
    use Node::*;
    let mut nodes = vec![
        Slot(FrameOffset(0)),
        Above(0),
        Acc,
        Select,
        Update,
        Pop,
        AddressOf(SLOT),
        New { ty, size: 32 },
        NewArray { ty, element_size: SLOT },
        Field(SLOT),
        Element,
        Element2,
        SpanElement,
        Indexed,
        Adjust(0),
        Bury { bytes: 0, copies: 1 },
        Store(Scalar::Ref),
        StoreReference,
        NullCheck,
        Jump(TO_THE_END),
        Branch(TO_THE_END),
        Switch(1),
        Node::Call,
        TailCall(SLOT),
        native(NOTHING),
        ReturnVoid,
        Count(0),
        Poll,
        link(TOP),
    ];
    nodes.extend(UnaryOp::ALL.iter().map(|&op| Unary(op)));
    nodes.extend([CastMode::Cast, CastMode::Test, CastMode::TestExact, CastMode::Unbox].map(|mode| Cast(mode, ty)));
    for class in [NumType::I32, NumType::I64, NumType::F32, NumType::F64] {
        nodes.extend([Const(class, 1), Boxed(class, ty), ToAcc(class), Keep(class), Push(class), Return(class)]);
        nodes.extend([Load(class.scalar()), Store(class.scalar())]);
        nodes.extend(BinaryOp::ALL.iter().map(|&op| Binary(op, class)));
    }
    nodes.extend(
        [Scalar::I8, Scalar::U8, Scalar::I16, Scalar::U16].into_iter().flat_map(|scalar| [Load(scalar), Store(scalar)]),
    );
    let sizes = (1..=symbol::MAX_WORDS + 1).flat_map(|words| [4, 8].map(|align| Extent::plain(words * align, align)));
    nodes.extend(sizes.flat_map(|bytes| [Copy(bytes), Zero(bytes), ReturnStruct(bytes)]));
    for instruction in &body.code {
        match &instruction.op {
            Op::Call(call) if !matches!(call.target, Target::Native(..)) => {
                nodes.extend(Node::call(call.target, false, 0).1)
            }
            &Op::Store(_, Access::Static(offset)) => nodes.extend([Static(offset), Lazy(offset), Guard(offset)]),
            _ => {}
        }
    }
    nodes.into_iter().map(|node| (node.symbol(), node)).collect()
}

/// Gives each leaf and field a word of its own, and a constant that stands for an address a real one.
fn nodes_of(shape: Shape, samples: &HashMap<u16, Node>, object: Ref) -> Vec<Node> {
    let mut nodes: Vec<Node> = Vec::new();
    for (offset, symbol) in (0..).step_by(SLOT as usize).zip(shape.symbols()) {
        let is_address = matches!(
            nodes.last(),
            Some(Node::Field(_) | Node::Element | Node::Element2 | Node::SpanElement | Node::Indexed)
        );
        nodes.push(
            match *samples.get(&symbol).unwrap_or_else(|| panic!("`samples` lacks a node for symbol {symbol}")) {
                Node::Slot(_) => Node::Slot(FrameOffset(offset)),
                Node::Above(_) => Node::Above(offset),
                Node::Field(_) => Node::Field(offset),
                Node::Const(NumType::I64, _) if is_address => Node::Const(NumType::I64, object.0),
                Node::Const(NumType::I32, _) if matches!(nodes[..], [.., Node::Indexed, _]) => {
                    Node::Const(NumType::I32, 2)
                }
                node => node,
            },
        );
    }
    nodes
}

/// A function of these instructions. Every jump leads to the `return` after them.
fn encode<'a>(job: Job<'a>, instructions: &[Vec<Node>]) -> Encoder<'a> {
    let plan = Plan { stack_base: TOP, labels: 1, cost: 1, ..Plan::default() };
    let mut encoder = job.encoder(plan);
    let located = |&node: &Node| Located { node, index: 0 };
    let mut top = TOP;
    for nodes in instructions {
        match nodes.iter().any(|node| matches!(node, Node::Switch(_))) {
            true => encoder.switch(nodes.iter().map(located), &[TO_THE_END], false),
            false => encoder.emit(nodes.iter().map(located), false),
        }
        top = nodes.iter().fold(top, |top, node| match *node {
            Node::Pop => top - SLOT,
            Node::Push(_) | Node::Bury { .. } => top + SLOT,
            Node::Link { base, .. } => base.0,
            _ => top,
        });
    }
    encoder.bind(0, 0, top);
    encoder.emit([located(&Node::ReturnVoid)], false);
    encoder
}

/// How far below this function the native stack was at the end. `None` if the guest failed.
#[inline(never)]
fn depth_after(machine: &mut Machine, function: FunctionId) -> Option<usize> {
    let here = 0u8;
    let start = std::hint::black_box(&raw const here).addr();
    matches!(machine.call(function, &[]), Outcome::Returned(_)).then(|| start.abs_diff(DEPTH.get()))
}

fn check(backend: Backend) {
    REAL_BACKEND.set(backend);
    let real = implementation(backend);
    let traps = |shape: &Shape| {
        shape.symbols().any(|symbol| [symbol::UNREACHABLE, symbol::STEP, symbol::REST].contains(&symbol))
    };
    // These have no nodes, so `probes` tries them.
    let is_probe = |shape: &Shape| shape.symbols().any(|symbol| (symbol::VISIT..symbol::DIRECT).contains(&symbol));
    let shapes: Vec<_> =
        real.instructions.shapes().iter().copied().filter(|shape| !traps(shape) && !is_probe(shape)).collect();
    let blanks: String =
        (0..=2 * shapes.len()).map(|number| format!(".method static valuetype Program/Wide M{number}() {{  ldsfld valuetype Program/Wide Program::wide ret }}\n")).collect();
    let hooked = Box::leak(Box::new(Interpreter { translate, ..*real }));
    let natives = Box::leak(Box::new(Natives::new(&[&[PROBES], cilvm_corelib::NATIVES].concat())));
    let options = Options { optimises: false, ..Options::new(hooked) };
    let program = program_with(program_text(&(SAMPLES.to_owned() + &blanks), "ldc.i4.0 ret"), natives, options);
    let (loader, leaf) = (program.loader(), method(&program, "Leaf"));
    let translate_as = |method, instead: Translate| -> FunctionId {
        let function = program.function_id(FunctionKey::Method(method));
        NEXT_TRANSLATION.set(Some(instead));
        program.translate(function).map(|_| function).unwrap()
    };

    translate_as(
        method(&program, "Samples"),
        Box::new(|job| {
            SAMPLE_BODY.set(job.body().clone());
            translate(job)
        }),
    );
    let ty = loader.intern_type(TypeKind::Vector(loader.primitive(Primitive::Object).unwrap())).unwrap();
    let samples = samples(&SAMPLE_BODY.take(), ty.into());

    let mut machine = machine(&program, natives);
    // With room for every index that is drawn.
    let (owner, function_pointer) = (loader.method(leaf).owner, FunctionKey::Method(leaf).pointer());
    let object = machine.allocate_vector::<Ref>(1 << 16).unwrap();
    let _root = machine.root(object);
    let static_address = machine.static_address(loader.fields_of(owner).next().unwrap().unwrap()).unwrap();
    let header = machine.read(Ptr::new(object.0)).unwrap();
    OPERANDS.set(Some(Operands { rng: Rng::with_seed(0), object, header, function_pointer, static_address }));

    let mut blanks =
        loader.methods_of(owner).flatten().filter(|&method| loader.simple_method_name(method).starts_with('M'));
    let mut define = |instructions: Vec<Vec<Node>>| {
        translate_as(blanks.next().unwrap(), Box::new(move |job| Ok(encode(job, &instructions))))
    };
    // The driver enters threaded code from one depth at first, and from another after a trap, such as a collection's.
    let ways_in = [native(NOTHING), native(COLLECT)];
    let baselines = ways_in.map(|first| define(vec![vec![first, link(TOP)], vec![native(NOTE_DEPTH), link(TOP)]]));
    let flat: Vec<_> =
        baselines.repeat(2).into_iter().filter_map(|function| depth_after(&mut machine, function)).collect();
    let mut failures = Vec::new();
    for shape in shapes {
        let nodes = nodes_of(shape, &samples, object);
        let trial = define(vec![
            vec![
                native(DRAW_OPERANDS),
                Node::Link { base: FrameOffset(TOP), result: FrameOffset(0), result_size: FRAME_SIZE },
            ],
            nodes.clone(),
        ]);
        let caller =
            define(vec![vec![Node::Call, Node::Direct(trial), link(TOP)], vec![native(NOTE_DEPTH), link(TOP)]]);
        let depths: Vec<_> =
            (0..MAX_ATTEMPTS).filter_map(|_| depth_after(&mut machine, caller)).take(SUCCESSES).collect();
        match depths.iter().filter(|depth| !flat.contains(depth)).count() {
            _ if depths.len() < SUCCESSES => failures.push(format!("no operands suit {nodes:?}")),
            0 => {}
            count => failures.push(format!("the native stack grew in {count} runs of {nodes:?}")),
        }
    }
    assert!(failures.is_empty(), "{} handlers of {backend:?} failed:\n{}", failures.len(), failures.join("\n"));
}

#[test]
fn no_handler_grows_the_native_stack() {
    Backend::ALL.iter().copied().filter(|backend| !backend.compiles()).for_each(check);
}
