//! How units call each other and the runtime.
//!
//! Arguments lie in the callee's frame, as they do for the interpreter, so every unit has the same signature and a
//! forged call can do no more harm than it could there. The first words come in machine registers as well, which spares
//! the callee the wait for them. The context, the frame and the fuel go in and come back in registers, so that a caller
//! has nothing to save.

use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{AbiParam, Signature, Type, Value};
use cranelift_codegen::isa::CallConv;

/// How many words of the arguments are passed in registers.
pub const WORDS: usize = 3;

/// What a unit is called with.
pub struct Arguments {
    pub context: Value,
    pub fp: Value,
    pub fuel: Value,
    /// Each is the start of one word of the arguments, if that holds a single integer.
    pub words: [Value; WORDS],
}

/// What it gives back.
pub struct Results {
    pub context: Value,
    /// 0 if the code has left.
    pub fp: Value,
    pub fuel: Value,
    /// A result of up to a word.
    pub word: Value,
}

// The two orders are such that on x86-64 a value comes back in the register in which it went.
impl Arguments {
    pub fn to_array(&self) -> [Value; 6] {
        [self.words[0], self.context, self.fp, self.fuel, self.words[1], self.words[2]]
    }

    pub fn from_slice(values: &[Value]) -> Arguments {
        Arguments { context: values[1], fp: values[2], fuel: values[3], words: [values[0], values[4], values[5]] }
    }
}

impl Results {
    pub fn to_array(&self) -> [Value; 4] {
        [self.word, self.fuel, self.fp, self.context]
    }

    pub fn from_slice(values: &[Value]) -> Results {
        Results { word: values[0], fuel: values[1], fp: values[2], context: values[3] }
    }
}

pub fn signature(call_conv: CallConv, params: &[Type], returns: &[Type]) -> Signature {
    let list = |types: &[Type]| types.iter().copied().map(AbiParam::new).collect();
    Signature { params: list(params), returns: list(returns), call_conv }
}

pub fn unit_signature() -> Signature {
    signature(CallConv::Tail, &[I64; 6], &[I64; 4])
}

/// The way to [`cilvm_runtime::compiled::serve`] takes the context, the station, the frame, the fuel and the detail. It
/// changes no register, so a slow path costs the code around it nothing.
pub fn serve_signature() -> Signature {
    signature(CallConv::PreserveAll, &[I64; 5], &[])
}

/// Where things lie in the context.
pub mod offsets {
    use cilvm_runtime::context::table::TableLayout;
    use cilvm_runtime::context::{Callee, CastKey, Context, DispatchKey, Table};
    use std::mem::offset_of;

    pub const BASE: usize = offset_of!(Context, memory.base);
    pub const LIMIT: usize = offset_of!(Context, memory.limit);
    pub const SLICE: usize = offset_of!(Context, meter.slice);
    pub const END: usize = offset_of!(Context, activation.end);
    pub const ANSWER: usize = offset_of!(Context, activation.answer);
    pub const HAS_LEFT: usize = offset_of!(Context, activation.has_left);
    pub const FREE_RUNS: usize = offset_of!(Context, free_runs);
    pub const CALLEES: TableLayout = Table::<DispatchKey, Callee>::layout(offset_of!(Context, callees));
    pub const CASTS: TableLayout = Table::<CastKey, bool>::layout(offset_of!(Context, casts));
}
