//! Every handler passes control on without growing the native stack.
//!
//! Rust does not promise sibling calls, so each shape of each instruction set is tried: it becomes the one instruction
//! of a function, which runs on random operands until it has often got through without a fault. A native then notes how
//! deep the native stack is. A handler that called the next one, rather than jump to it, would still be on that stack.

use crate::bare::{implementation, machine, method, program_with};
use crate::harness::program_text;
use cilvm::Backend;
use cilvm_loader::{Scalar, TypeId, TypeKind};
use cilvm_metadata::Primitive;
use cilvm_runtime::code::{Bytes, Code, Encoder, FrameLayout, Located, Node, Shape, symbol};
use cilvm_runtime::ir::{Access, Body, CastMode, Op, Site, Target};
use cilvm_runtime::ops::{BinaryOp, UnaryOp};
use cilvm_runtime::{
    Call, Class, FunctionId, FunctionKey, Inlining, Kind, Machine, NativeFn, Outcome, Program, Ptr, Raise, Ref, SLOT,
};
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
    .field static int64 shared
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

type Translate = Box<dyn FnOnce(&Program, &Body) -> Result<Code, Raise>>;

// Back ends and natives are plain functions, so these carry their state.
thread_local! {
    static REAL_BACKEND: Cell<Backend> = Cell::default();
    static NEXT_TRANSLATION: Cell<Option<Translate>> = Cell::default();
    static SAMPLE_BODY: Cell<Body> = Cell::default();
    static OPERANDS: RefCell<Option<Operands>> = RefCell::default();
    static DEPTH: Cell<usize> = Cell::default();
}

fn translate(program: &Program, body: &Body) -> Result<Code, Raise> {
    match NEXT_TRANSLATION.take() {
        Some(instead) => instead(program, body),
        None => (implementation(REAL_BACKEND.get()).translate)(program, body),
    }
}

fn note_depth(_: &mut Call) -> Result<u64, Raise> {
    let here = 0u8;
    DEPTH.set(std::hint::black_box(&raw const here).addr());
    Ok(0)
}

fn collect(call: &mut Call) -> Result<u64, Raise> {
    call.collect();
    Ok(0)
}

/// Fills the object, the static and, as its result, the frame. The first word also goes to the accumulators.
fn draw_operands(call: &mut Call) -> Result<u64, Raise> {
    OPERANDS.with_borrow_mut(|operands| {
        let Operands { rng, object, header, function_pointer, static_address } = operands.as_mut().unwrap();
        let first = if rng.bool() { *header } else { object.0 };
        let mut draw = || rng.choice([object.0, object.0, *function_pointer, *function_pointer, 0, 1, 1]).unwrap();
        for address in (object.data()..).step_by(SLOT as usize).take(OBJECT_WORDS).chain([*static_address]) {
            call.write(Ptr::new(address), draw())?;
        }
        call.write(Ptr::new(object.0), first)?;
        call.write_result(&(0..FRAME_SIZE / SLOT).flat_map(|_| draw().to_le_bytes()).collect::<Vec<_>>())
    })
}

fn native(native: NativeFn) -> Node {
    Node::CallNative { native, data: 0, arguments: SLOT }
}

fn link(base: u32) -> Node {
    Node::Link { base, result: FRAME_SIZE, result_size: 8 * SLOT }
}

/// A node with harmless operands for each symbol.
fn samples(body: &Body, ty: TypeId) -> HashMap<u16, Node> {
    use Node::*;
    let mut nodes = vec![
        Slot(0),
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
        StoreReference,
        NullCheck,
        Jump(0),
        Branch(0),
        Switch(1),
        Node::Call,
        TailCall(SLOT),
        native(|_| Ok(0)),
        ReturnVoid,
        Count(0),
        link(TOP),
    ];
    nodes.extend(UnaryOp::ALL.iter().map(|&op| Unary(op)));
    nodes.extend([CastMode::Cast, CastMode::Test, CastMode::TestExact, CastMode::Unbox].map(|mode| Cast(mode, ty)));
    for class in [Class::I32, Class::I64, Class::F32, Class::F64] {
        nodes.extend([Const(class, 1), Boxed(class, ty), ToAcc(class), Keep(class), Push(class), Return(class)]);
        nodes.extend([Load(class.scalar()), Store(class.scalar())]);
        nodes.extend(BinaryOp::ALL.iter().map(|&op| Binary(op, class)));
    }
    nodes.extend(
        [Scalar::I8, Scalar::U8, Scalar::I16, Scalar::U16].into_iter().flat_map(|scalar| [Load(scalar), Store(scalar)]),
    );
    let sizes = (1..=Bytes::MAX_WORDS + 1).flat_map(|words| [4, 8].map(|align| Bytes { size: words * align, align }));
    nodes.extend(sizes.flat_map(|bytes| [Copy(bytes), Zero(bytes), ReturnStruct(bytes)]));
    for instruction in &body.code {
        match &instruction.op {
            Op::Call(call) if !matches!(call.target, Target::Native(..)) => nodes.extend(Node::call(call).1),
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
                Node::Slot(_) => Node::Slot(offset),
                Node::Above(_) => Node::Above(offset),
                Node::Field(_) => Node::Field(offset),
                Node::Const(Class::I64, _) if is_address => Node::Const(Class::I64, object.0),
                Node::Const(Class::I32, _) if matches!(nodes[..], [.., Node::Indexed, _]) => Node::Const(Class::I32, 2),
                node => node,
            },
        );
    }
    nodes
}

/// A function of these instructions. Every jump leads to the `return` after them.
fn encode(program: &Program, ty: TypeId, instructions: &[&[Node]]) -> Result<Code, Raise> {
    let body =
        Body { labels: vec![Box::default()], returns: Some(Kind::Struct { ty, size: 8 * SLOT }), ..Body::default() };
    let mut encoder = Encoder::new(program, &body, FrameLayout { variables: Vec::new(), stack_base: TOP });
    let located = |&node: &Node| Located { node, site: Site::default() };
    let mut top = TOP;
    for nodes in instructions {
        match nodes.iter().any(|node| matches!(node, Node::Switch(_))) {
            true => encoder.switch(nodes.iter().map(located), &[0], false),
            false => encoder.emit(nodes.iter().map(located), false),
        }
        top = nodes.iter().fold(top, |top, node| match *node {
            Node::Pop => top - SLOT,
            Node::Push(_) | Node::Bury { .. } => top + SLOT,
            Node::Link { base, .. } => base,
            _ => top,
        });
    }
    encoder.bind(0, top);
    encoder.emit([located(&Node::ReturnVoid)], false);
    encoder.finish()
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
    let traps = |shape: &Shape| shape.symbols().any(|symbol| symbol == symbol::UNREACHABLE || symbol == symbol::STEP);
    let shapes: Vec<_> = real.instructions.shapes().iter().copied().filter(|shape| !traps(shape)).collect();
    let blanks: String =
        (0..=2 * shapes.len()).map(|number| format!(".method static void M{number}() {{ ret }}\n")).collect();
    let hooked = cilvm_runtime::Backend { translate, inlining: Inlining { budget: 0, ..real.inlining }, ..real };
    let options = cilvm_runtime::Options { optimises: false, ..cilvm_runtime::Options::new(hooked) };
    let program = program_with(program_text(&(SAMPLES.to_owned() + &blanks), "ldc.i4.0 ret"), options);
    let (loader, leaf) = (program.loader(), method(&program, "Leaf"));
    let translate_as = |method, instead: Translate| -> FunctionId {
        let function = program.function_id(FunctionKey::Method(method));
        NEXT_TRANSLATION.set(Some(instead));
        program.translate(function).map(|_| function).unwrap()
    };
    let keep_body = |program: &Program, body: &Body| {
        SAMPLE_BODY.set(body.clone());
        translate(program, body)
    };
    translate_as(method(&program, "Samples"), Box::new(keep_body));
    let ty = loader.intern_type(TypeKind::Vector(loader.primitive(Primitive::Object).unwrap())).unwrap();
    let samples = samples(&SAMPLE_BODY.take(), ty);

    let mut machine = machine(&program);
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
        let encode = move |program: &Program, _: &Body| {
            encode(program, ty, &instructions.iter().map(Vec::as_slice).collect::<Vec<_>>())
        };
        translate_as(blanks.next().unwrap(), Box::new(encode))
    };
    // The driver enters threaded code from one depth at first, and from another after a trap, such as a collection's.
    let ways_in = [native(|_| Ok(0)), native(collect)];
    let baselines = ways_in.map(|first| define(vec![vec![first, link(TOP)], vec![native(note_depth), link(TOP)]]));
    let flat: Vec<_> =
        baselines.repeat(2).into_iter().filter_map(|function| depth_after(&mut machine, function)).collect();
    let mut failures = Vec::new();
    for shape in shapes {
        let nodes = nodes_of(shape, &samples, object);
        let trial = define(vec![
            vec![native(draw_operands), Node::Link { base: TOP, result: 0, result_size: FRAME_SIZE }],
            nodes.clone(),
        ]);
        let caller =
            define(vec![vec![Node::Call, Node::Direct(trial), link(TOP)], vec![native(note_depth), link(TOP)]]);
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
    Backend::ALL.iter().copied().for_each(check);
}
