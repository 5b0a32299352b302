//! From a [`Plan`] to Cranelift's IR.
//!
//! The interpreter's frame stays the home of every value. While it translates, the compiler keeps a [`State`]: which
//! values are also in machine registers, and which of those are newer than their slots. It writes those out before a
//! call, and on the cold path to the runtime. After a call it starts again from the slots. So a frame is always as the
//! interpreter would have it whenever anyone can look, and no code is needed to leave it.
//!
//! | File | Translates |
//! |---|---|
//! | `state` | Reading and writing registers and records |
//! | `flow`, `loops` | Blocks, and what is carried over the edges between them |
//! | `statements`, `arithmetic` | What a block does |
//! | `places`, `facts` | Accesses to guest memory, with the sandbox's checks; which of those are needless |
//! | `objects`, `tables` | Allocation and casts; searching the context's tables |
//! | `calls`, `frames` | Calls, whether made or inlined; starting and ending a frame |
//! | `stations` | Every way out to the runtime |

mod arithmetic;
mod calls;
mod facts;
mod flow;
mod frames;
mod loops;
mod objects;
mod places;
mod state;
mod statements;
mod stations;
mod tables;

use crate::convention::{self, Arguments, preamble};
use crate::plan::{Method, Plan};
use crate::target::Target;
use cilvm_ir::NumType;
use cilvm_ir::three_address::Holder;
use cilvm_runtime::program::{Station, Version};
use cranelift_codegen::cursor::{Cursor, FuncCursor};
use cranelift_codegen::ir::types::{F32, F64, I32, I64};
use cranelift_codegen::ir::{self, AliasRegionData, Block, BlockArg, InstBuilder, MemFlagsData, Type, Value};
use state::State;

/// What translation depends on besides the plan.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub target: &'a Target,
    pub version: &'a Version,
    pub leaves_at_polls: bool,
}

/// What must be known of a unit besides its code.
#[derive(Default)]
pub struct Outline {
    /// The code holds their addresses. Each call to another unit has its station's number as its source location.
    #[allow(clippy::vec_box, reason = "they must not move")]
    pub stations: Vec<Box<Station>>,
    /// See [`cilvm_runtime::program::Unit::extent`].
    pub extent: u32,
    /// How far above its own the nearest frame of another unit starts, if it calls any.
    pub nearest_callee: Option<u32>,
    /// Whether another unit may take over its frame.
    pub has_tail_call: bool,
}

/// A function whose code is being translated: the unit's own, or one that is inlined.
#[derive(Clone, Copy)]
struct Frame<'a> {
    plan: &'a Plan<'a>,
    /// From the unit's own frame.
    offset: u32,
    /// Cells are numbered through all the frames that are open.
    first_cell: u32,
    /// The call that it returns to; null for the unit's own.
    caller: *const Station,
    /// Where that caller wants the result, if it does.
    result: Option<Holder>,
}

/// Memory is in parts that cannot overlap, so a store to one does not make Cranelift read the others again.
#[derive(Clone, Copy)]
struct Regions {
    guest: MemFlagsData,
    host: MemFlagsData,
    cards: MemFlagsData,
}

struct Translator<'a> {
    cursor: FuncCursor<'a>,
    surroundings: Surroundings<'a>,
    regions: Regions,
    outline: Outline,
    exits: stations::Exits,
    frames: Vec<Frame<'a>>,
    state: State,
    /// Of the statement or terminator at hand.
    index: u32,
    /// How often the interpreter has been there.
    count: u32,
}

/// Fills an empty function with a plan's code.
pub fn translate<'a>(function: &'a mut ir::Function, plan: &'a Plan<'a>, surroundings: Surroundings<'a>) -> Outline {
    let arguments = Arguments::from_slice(&convention::start_function(function, convention::unit_signature()));
    let mut region = |user_id, name: &'static str| {
        let region = function.dfg.alias_regions.insert(AliasRegionData { user_id, description: name.into() });
        MemFlagsData::new().with_notrap().with_alias_region(Some(region))
    };
    let regions =
        Regions { guest: region(0, "guest"), host: region(1, "host").with_aligned(), cards: region(2, "cards") };

    let entry = function.layout.entry_block().expect("the function has been started");
    let mut translator = Translator {
        cursor: FuncCursor::new(function).at_bottom(entry),
        surroundings,
        regions,
        outline: Outline::default(),
        exits: stations::Exits::default(),
        frames: vec![Frame { plan, offset: 0, first_cell: 0, caller: std::ptr::null(), result: None }],
        state: State::new(arguments.base, arguments.fp),
        index: 0,
        count: 0,
    };
    translator.own_frame(&arguments);
    translator.outline
}

fn type_of(ty: NumType) -> Type {
    match ty {
        NumType::I32 => I32,
        NumType::I64 => I64,
        NumType::F32 => F32,
        NumType::F64 => F64,
    }
}

fn block_args(values: &[Value]) -> smallvec::SmallVec<[BlockArg; 8]> {
    values.iter().copied().map(BlockArg::Value).collect()
}

impl<'a> Translator<'a> {
    fn frame(&self) -> Frame<'a> {
        self.frames[self.frames.len() - 1]
    }

    fn method(&self) -> &'a Method<'a> {
        &self.frame().plan.method
    }

    fn ins(&mut self) -> impl InstBuilder<'_> {
        self.cursor.ins()
    }

    fn value_type(&self, value: Value) -> Type {
        self.cursor.func.dfg.value_type(value)
    }

    fn new_block(&mut self) -> Block {
        let block = self.cursor.func.dfg.make_block();
        self.cursor.func.layout.append_block(block);
        block
    }

    /// One that is laid out after all the others.
    fn new_cold_block(&mut self) -> Block {
        let block = self.new_block();
        self.cursor.func.layout.set_cold(block);
        block
    }

    fn add_param(&mut self, block: Block, ty: Type) -> Value {
        self.cursor.func.dfg.append_block_param(block, ty)
    }

    fn current_block(&self) -> Block {
        self.cursor.current_block().expect("the cursor is always in a block")
    }

    fn switch_to(&mut self, block: Block) {
        self.cursor.goto_bottom(block);
    }

    fn jump(&mut self, target: Block, values: &[Value]) {
        self.ins().jump(target, &block_args(values));
    }

    /// Goes to `target` if the condition holds. Translation goes on with the case that it does not.
    fn branch_off(&mut self, condition: Value, target: Block) {
        let next = self.new_block();
        if self.cursor.func.layout.is_cold(self.current_block()) {
            self.cursor.func.layout.set_cold(next);
        }
        self.ins().brif(condition, target, &[], next, &[]);
        self.switch_to(next);
    }

    fn word(&mut self, bits: u64) -> Value {
        self.ins().iconst(I64, bits as i64)
    }

    fn pointer<T>(&mut self, pointer: *const T) -> Value {
        self.word(pointer.expose_provenance() as u64)
    }

    fn add(&mut self, value: Value, amount: i64) -> Value {
        if amount == 0 { value } else { self.ins().iadd_imm_s(value, amount) }
    }

    fn load_preamble(&mut self, offset: i32) -> Value {
        let (flags, base) = (self.regions.host, self.state.base);
        self.ins().load(I64, flags, base, offset)
    }

    fn store_preamble(&mut self, offset: i32, value: Value) {
        let (flags, base) = (self.regions.host, self.state.base);
        self.ins().store(flags, value, base, offset);
    }

    fn context(&mut self) -> Value {
        self.load_preamble(preamble::CONTEXT)
    }

    /// Reads a field of the context.
    fn load_context(&mut self, ty: Type, offset: usize) -> Value {
        let (flags, context) = (self.regions.host, self.context());
        self.ins().load(ty, flags, context, offset as i32)
    }

    /// Calls a function in Rust.
    fn call_host(&mut self, function: *const (), arguments: &[Value], returns: &[Type]) -> ir::Inst {
        convention::call_host(&mut self.cursor, self.surroundings.target.host_call_conv(), function, arguments, returns)
    }

    fn result_of(&self, call: ir::Inst) -> Value {
        self.cursor.func.dfg.first_result(call)
    }
}
