//! How units call each other and the runtime.
//!
//! Arguments lie in the callee's frame, as they do for the interpreter, so every unit has the same signature and a
//! forged call can do no more harm than it could there. The first words come in machine registers as well, which spares
//! the callee the wait for them. The start of guest memory and the frame go in and come back in registers, so that a
//! caller has nothing to save. The count of fuel is always in Cranelift's pinned register.

use cilvm_runtime::compiled;
use cranelift_codegen::cursor::FuncCursor;
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{AbiParam, Function, Inst, InstBuilder, MemFlagsData, Signature, Type, Value};
use cranelift_codegen::isa::CallConv;

/// How many words of the arguments are passed in registers.
pub const WORDS: usize = 3;

/// What a unit is called with.
pub struct Arguments {
    pub base: Value,
    pub fp: Value,
    /// The callee's own [`cilvm_runtime::program::Function`], for the stand-in that serves all those without a unit.
    pub function: Value,
    /// Each is the start of one word of the arguments, if that holds a single integer.
    pub words: [Value; WORDS],
}

/// What it gives back.
pub struct Results {
    pub base: Value,
    /// 0 if the code has left.
    pub fp: Value,
    /// A result of up to a word.
    pub word: Value,
}

// The two orders are such that on x86-64 a value comes back in the register in which it went.
impl Arguments {
    pub fn to_array(&self) -> [Value; 6] {
        [self.words[0], self.words[1], self.fp, self.base, self.words[2], self.function]
    }

    pub fn from_slice(values: &[Value]) -> Arguments {
        Arguments { fp: values[2], base: values[3], function: values[5], words: [values[0], values[1], values[4]] }
    }
}

impl Results {
    pub fn to_array(&self) -> [Value; 3] {
        [self.word, self.base, self.fp]
    }

    pub fn from_slice(values: &[Value]) -> Results {
        Results { word: values[0], base: values[1], fp: values[2] }
    }
}

pub fn signature(call_conv: CallConv, params: &[Type], returns: &[Type]) -> Signature {
    let list = |types: &[Type]| types.iter().copied().map(AbiParam::new).collect();
    Signature { params: list(params), returns: list(returns), call_conv }
}

pub fn unit_signature() -> Signature {
    signature(CallConv::Tail, &[I64; 6], &[I64; 3])
}

/// The way to [`cilvm_runtime::compiled::serve`]. It takes the start of memory in the register of the fuel, gives the
/// fuel back there and changes no other, so a slow path costs the code around it nothing.
pub fn serve_signature() -> Signature {
    signature(CallConv::PreserveAll, &[], &[])
}

/// Gives an empty function a signature of words and its first block, and gives the parameters.
pub fn start_function(function: &mut Function, signature: Signature) -> Vec<Value> {
    let entry = function.dfg.make_block();
    function.layout.append_block(entry);
    let params = signature.params.iter().map(|_| function.dfg.append_block_param(entry, I64)).collect();
    function.signature = signature;
    params
}

/// Calls a function in Rust, whose convention is `host`.
pub fn call_host(
    cursor: &mut FuncCursor,
    host: CallConv,
    function: *const (),
    arguments: &[Value],
    returns: &[Type],
) -> Inst {
    let params: Vec<_> = arguments.iter().map(|&argument| cursor.func.dfg.value_type(argument)).collect();
    let signature = cursor.func.import_signature(signature(host, &params, returns));
    let address = cursor.ins().iconst(I64, function.expose_provenance() as i64);
    cursor.ins().call_indirect(signature, address, arguments)
}

/// Reads the context from the preamble.
pub fn context_of(cursor: &mut FuncCursor, base: Value) -> Value {
    cursor.ins().load(I64, MemFlagsData::trusted(), base, preamble::CONTEXT)
}

/// Returns from a unit, to say that the code has left.
pub fn write_leaving(cursor: &mut FuncCursor) {
    let zero = cursor.ins().iconst(I64, 0);
    cursor.ins().return_(&Results { base: zero, fp: zero, word: zero }.to_array());
}

/// Ends a unit that cannot run, by having the driver make its call.
pub fn write_refusal(cursor: &mut FuncCursor, arguments: &Arguments, host: CallConv) {
    let frame = cursor.ins().get_frame_pointer(I64);
    let fuel = cursor.ins().get_pinned_reg(I64);
    let context = context_of(cursor, arguments.base);
    call_host(cursor, host, compiled::decline as *const (), &[context, arguments.function, frame, fuel], &[]);
    write_leaving(cursor);
}

/// Where things lie before the start of guest memory.
pub mod preamble {
    use cilvm_runtime::Preamble;
    use std::mem::offset_of;

    const START: i32 = -(size_of::<Preamble>() as i32);
    pub const STATION: i32 = START + offset_of!(Preamble, station) as i32;
    pub const FUEL: i32 = START + offset_of!(Preamble, fuel) as i32;
    pub const DETAIL: i32 = START + offset_of!(Preamble, detail) as i32;
    pub const HAS_LEFT: i32 = START + offset_of!(Preamble, has_left) as i32;
    pub const CONTEXT: i32 = START + offset_of!(Preamble, context) as i32;
    pub const CARDS: i32 = START + offset_of!(Preamble, cards) as i32;
    pub const END: i32 = START + offset_of!(Preamble, end) as i32;
    pub const LIMIT: i32 = START + offset_of!(Preamble, limit) as i32;
}

/// Where things lie in the context.
pub mod offsets {
    use cilvm_runtime::context::table::TableLayout;
    use cilvm_runtime::context::{Callee, CastKey, Context, DispatchKey, Table};
    use std::mem::offset_of;

    pub const BASE: usize = offset_of!(Context, memory.base);
    pub const SLICE: usize = offset_of!(Context, meter.slice);
    pub const RUN_NEXT: usize = offset_of!(Context, free_run.next);
    pub const RUN_END: usize = offset_of!(Context, free_run.end);
    pub const CALLEES: TableLayout = Table::<DispatchKey, Callee>::layout(offset_of!(Context, callees));
    pub const CASTS: TableLayout = Table::<CastKey, bool>::layout(offset_of!(Context, casts));
}
