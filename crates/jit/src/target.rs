//! The machine that code is compiled for, and the routines that stand between units and Rust.

use crate::Refusal;
use crate::convention::{self, Arguments, Results, call_host, offsets, write_refusal};
use crate::executable::Executable;
use crate::remake;
use cilvm_ir::SLOT;
use cilvm_runtime::compiled;
use cilvm_runtime::program::{Function, Gate};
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
    /// Generates code, and optimises nothing.
    plain: OwnedTargetIsa,
    optimising: OwnedTargetIsa,
    gate: Executable,
    serve: Executable,
    stand_in: Executable,
}

impl Target {
    /// It is made on first use, and fails if there is no code generator for this machine or no executable memory.
    pub fn host() -> Result<&'static Target, Refusal> {
        static HOST: LazyLock<Result<Target, Refusal>> = LazyLock::new(Target::new);
        HOST.as_ref().map_err(Refusal::clone)
    }

    fn new() -> Result<Target, Refusal> {
        let plain = host_isa("none")?;
        let host = plain.default_call_conv();
        Ok(Target {
            gate: routine(&plain, convention::signature(host, &[I64; 3], &[I64]), write_gate)?,
            serve: routine(&plain, convention::serve_signature(), |cursor, _| write_serve(cursor, host))?,
            stand_in: routine(&plain, convention::unit_signature(), |cursor, params| {
                write_refusal(cursor, &Arguments::from_slice(params), host);
            })?,
            optimising: host_isa("speed")?,
            plain,
        })
    }

    pub fn host_call_conv(&self) -> CallConv {
        self.plain.default_call_conv()
    }

    pub fn gate(&self) -> Gate {
        // SAFETY: `write_gate` made a function of this signature, in memory that is never freed.
        unsafe { std::mem::transmute::<*const u8, Gate>(self.gate.start()) }
    }

    /// The routine with [`convention::serve_signature`].
    pub fn serve(&self) -> *const u8 {
        self.serve.start()
    }

    /// What is called in place of a unit that has not been made.
    pub fn stand_in(&self) -> *const u8 {
        self.stand_in.start()
    }

    /// Makes sure that a function's hotspot has code to call.
    pub fn prepare_callee(&self, function: &Function) {
        // SAFETY: the stand-in has a unit's signature, and is never freed.
        unsafe { function.hotspot.set_stand_in(self.stand_in()) };
    }

    /// Compiles the function that a context holds.
    pub fn compile<'a>(&self, context: &'a mut Context, optimises: bool) -> Result<&'a CompiledCode, Refusal> {
        if optimises {
            let outcome = context.optimize(&*self.optimising, &mut ControlPlane::default());
            outcome.map_err(|error| Refusal::of_cranelift(format!("{error:?}")))?;
            remake::constants(&mut context.func);
        }
        compile(&self.plain, context)
    }
}

fn host_isa(optimisation: &str) -> Result<OwnedTargetIsa, Refusal> {
    let mut flags = settings::builder();
    let verifies = cfg!(debug_assertions).to_string();
    let choices = [
        ("opt_level", optimisation),
        ("enable_verifier", &verifies),
        ("enable_pinned_reg", "true"),
        // The runtime finds hidden frames through them.
        ("preserve_frame_pointers", "true"),
        ("enable_probestack", "true"),
        ("probestack_strategy", "inline"),
        ("unwind_info", "false"),
    ];
    for (name, value) in choices {
        flags.set(name, value).map_err(Refusal::of_cranelift)?;
    }
    let mut builder = cranelift_native::builder().map_err(Refusal::of_cranelift)?;
    if cfg!(target_arch = "aarch64") {
        // The runtime looks stations up by return address, which a signature would hide. No guest can reach one.
        builder.set("sign_return_address", "false").map_err(Refusal::of_cranelift)?;
    }
    builder.finish(settings::Flags::new(flags)).map_err(Refusal::of_cranelift)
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
    let params = convention::start_function(&mut context.func, signature);
    let mut cursor = FuncCursor::new(&mut context.func);
    cursor.next_block();
    cursor.next_inst();
    write(&mut cursor, &params);
    Ok(Executable::new(compile(isa, &mut context)?.code_buffer())?)
}

/// A [`Gate`]. If the unit has left, the meter has its fuel already.
fn write_gate(cursor: &mut FuncCursor, params: &[Value]) {
    let (context, fp, code) = (params[0], params[1], params[2]);
    let flags = MemFlagsData::new().with_notrap();
    let callers_own = cursor.ins().get_pinned_reg(I64);
    let fuel = cursor.ins().load(I64, flags, context, offsets::SLICE as i32);
    cursor.ins().set_pinned_reg(fuel);
    let words = std::array::from_fn(|index| cursor.ins().load(I64, flags, fp, index as i32 * SLOT as i32));
    let signature = cursor.func.import_signature(convention::unit_signature());
    // The interpreter has found that there is room, so the unit will not need to name its function.
    let base = cursor.ins().load(I64, flags, context, offsets::BASE as i32);
    let arguments = Arguments { base, fp, function: code, words };
    let call = cursor.ins().call_indirect(signature, code, &arguments.to_array());

    let results = Results::from_slice(cursor.func.dfg.inst_results(call));
    let in_register = cursor.ins().get_pinned_reg(I64);
    let in_meter = cursor.ins().load(I64, flags, context, offsets::SLICE as i32);
    let fuel = cursor.ins().select(results.fp, in_register, in_meter);
    cursor.ins().store(flags, fuel, context, offsets::SLICE as i32);
    cursor.ins().set_pinned_reg(callers_own);
    cursor.ins().return_(&[results.word]);
}

/// Saves every register, and tells [`compiled::serve`] its caller's native frame.
fn write_serve(cursor: &mut FuncCursor, host: CallConv) {
    let base = cursor.ins().get_pinned_reg(I64);
    let own_frame = cursor.ins().get_frame_pointer(I64);
    let frame = cursor.ins().load(I64, MemFlagsData::trusted(), own_frame, 0);
    let call = call_host(cursor, host, compiled::serve as *const (), &[base, frame], &[I64]);
    let fuel = cursor.func.dfg.first_result(call);
    cursor.ins().set_pinned_reg(fuel);
    cursor.ins().return_(&[]);
}
