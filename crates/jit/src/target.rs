//! The machine that code is compiled for, and the two routines that stand between units and Rust.

use crate::Refusal;
use crate::convention::{self, Arguments, Results, offsets};
use crate::executable::Executable;
use cilvm_ir::SLOT;
use cilvm_runtime::compiled;
use cilvm_runtime::program::Gate;
use cranelift_codegen::control::ControlPlane;
use cranelift_codegen::cursor::{Cursor, FuncCursor};
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{InstBuilder, MemFlagsData, Signature, Value};
use cranelift_codegen::isa::{CallConv, OwnedTargetIsa};
use cranelift_codegen::settings::{self, Configurable};
use cranelift_codegen::{CompiledCode, Context};
use std::sync::LazyLock;

/// This processor, as Cranelift knows it.
pub struct Target {
    isa: OwnedTargetIsa,
    gate: Executable,
    serve: Executable,
}

impl Target {
    /// It is made on first use, and fails if there is no code generator for this machine or no executable memory.
    pub fn host() -> Result<&'static Target, Refusal> {
        static HOST: LazyLock<Result<Target, Refusal>> = LazyLock::new(Target::new);
        HOST.as_ref().map_err(Refusal::clone)
    }

    fn new() -> Result<Target, Refusal> {
        let mut flags = settings::builder();
        let verifies = cfg!(debug_assertions).to_string();
        let choices = [
            ("opt_level", "speed"),
            ("enable_verifier", &verifies),
            // The runtime finds hidden frames through them.
            ("preserve_frame_pointers", "true"),
            ("enable_probestack", "true"),
            ("probestack_strategy", "inline"),
            ("unwind_info", "false"),
        ];
        for (name, value) in choices {
            flags.set(name, value).map_err(Refusal::of_cranelift)?;
        }
        let builder = cranelift_native::builder().map_err(Refusal::of_cranelift)?;
        let isa = builder.finish(settings::Flags::new(flags)).map_err(Refusal::of_cranelift)?;
        let host = isa.default_call_conv();
        let gate = routine(&isa, convention::signature(host, &[I64; 3], &[I64]), write_gate)?;
        let serve = routine(&isa, convention::serve_signature(), |cursor, params| write_serve(cursor, params, host))?;
        Ok(Target { isa, gate, serve })
    }

    pub fn host_call_conv(&self) -> CallConv {
        self.isa.default_call_conv()
    }

    pub fn gate(&self) -> Gate {
        // SAFETY: `write_gate` made a function of this signature, in memory that is never freed.
        unsafe { std::mem::transmute::<*const u8, Gate>(self.gate.start()) }
    }

    /// The address of the routine with [`convention::serve_signature`].
    pub fn serve(&self) -> usize {
        self.serve.start().expose_provenance()
    }

    /// Compiles the function that a context holds.
    pub fn compile<'a>(&self, context: &'a mut Context) -> Result<&'a CompiledCode, Refusal> {
        compile(&self.isa, context)
    }
}

fn compile<'a>(isa: &OwnedTargetIsa, context: &'a mut Context) -> Result<&'a CompiledCode, Refusal> {
    let failure = |error: cranelift_codegen::CompileError| Refusal::of_cranelift(format!("{:?}", error.inner));
    let code = context.compile(&**isa, &mut ControlPlane::default()).map_err(failure)?;
    // Cranelift calls a library for what a very old processor lacks.
    if code.buffer.relocs().is_empty() { Ok(code) } else { Err(Refusal::of_cranelift("an instruction is missing")) }
}

fn routine(
    isa: &OwnedTargetIsa,
    signature: Signature,
    write: impl FnOnce(&mut FuncCursor, &[Value]),
) -> Result<Executable, Refusal> {
    let mut context = Context::new();
    let function = &mut context.func;
    let entry = function.dfg.make_block();
    function.layout.append_block(entry);
    let params: Vec<_> = signature.params.iter().map(|_| function.dfg.append_block_param(entry, I64)).collect();
    function.signature = signature;
    write(&mut FuncCursor::new(function).at_bottom(entry), &params);
    Ok(Executable::new(compile(isa, &mut context)?.code_buffer())?)
}

/// A [`Gate`]. If the unit has left, the meter has its fuel already.
fn write_gate(cursor: &mut FuncCursor, params: &[Value]) {
    let (context, fp, code) = (params[0], params[1], params[2]);
    let flags = MemFlagsData::new().with_notrap();
    let fuel = cursor.ins().load(I64, flags, context, offsets::SLICE as i32);
    let words = std::array::from_fn(|index| cursor.ins().load(I64, flags, fp, index as i32 * SLOT as i32));
    let signature = cursor.func.import_signature(convention::unit_signature());
    let call = cursor.ins().call_indirect(signature, code, &Arguments { context, fp, fuel, words }.to_array());
    let results = Results::from_slice(cursor.func.dfg.inst_results(call));
    let in_meter = cursor.ins().load(I64, flags, context, offsets::SLICE as i32);
    let fuel = cursor.ins().select(results.fp, results.fuel, in_meter);
    cursor.ins().store(flags, fuel, context, offsets::SLICE as i32);
    cursor.ins().return_(&[results.word]);
}

/// Saves every register, and adds its caller's native frame to the arguments of [`compiled::serve`].
fn write_serve(cursor: &mut FuncCursor, params: &[Value], host: CallConv) {
    let own_frame = cursor.ins().get_frame_pointer(I64);
    let frame = cursor.ins().load(I64, MemFlagsData::trusted(), own_frame, 0);
    let signature = cursor.func.import_signature(convention::signature(host, &[I64; 6], &[]));
    let serve = cursor.ins().iconst(I64, (compiled::serve as *const ()).expose_provenance() as i64);
    cursor.ins().call_indirect(signature, serve, &[params[0], params[1], params[2], frame, params[3], params[4]]);
    cursor.ins().return_(&[]);
}
