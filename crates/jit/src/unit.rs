//! Makes the unit for one hotspot: plans it, translates it, has Cranelift compile it, and hands it to the program.

use crate::executable::Executable;
use crate::plan::{BUDGET, Plan};
use crate::target::Target;
use crate::translate::{Outline, Surroundings, translate};
use crate::{Refusal, Settings};
use cilvm_ir::three_address::BlockId;
use cilvm_runtime::Program;
use cilvm_runtime::compiled::NATIVE_BYTES_PER_BYTE;
use cilvm_runtime::program::{Function, Hotspot, Ip, Station, Unit};
use cranelift_codegen::{CompiledCode, Context};

/// The most native stack that one unit may take.
const MAX_NATIVE_FRAME: u32 = 16 << 10;
/// A return address and a frame pointer.
const NATIVE_LINK: u32 = 16;

/// What a unit's code needs for as long as it can run.
struct Parts {
    _code: Executable,
    _outline: Outline,
}

// SAFETY: the stations' pointers lead to each other and into the program that keeps them, and nothing changes them.
unsafe impl Send for Parts {}
// SAFETY: likewise.
unsafe impl Sync for Parts {}

/// Where a unit's code has been put.
pub struct Placed {
    pub start: *const u8,
    pub length: usize,
    /// The bytes that it takes, with its tables.
    pub footprint: usize,
}

/// Compiles units, one after another. It keeps Cranelift's buffers between them.
pub struct Workshop {
    context: Context,
    target: &'static Target,
    surroundings: Surroundings,
}

impl Workshop {
    pub fn new(settings: &Settings) -> Result<Workshop, Refusal> {
        let target = Target::host()?;
        let surroundings = Surroundings {
            host_call_conv: target.host_call_conv(),
            serve: target.serve(),
            leaves_at_polls: settings.leaves_at_polls,
        };
        Ok(Workshop { context: Context::new(), target, surroundings })
    }

    /// `program` must be that of the function's own generation.
    pub fn install(&mut self, program: &Program, function: &Function, hotspot: &Hotspot) -> Result<Placed, Refusal> {
        let start = BlockId(hotspot.block);
        let (outline, compiled) = self.compile(program, function, start, false)?;
        let code = Executable::new(compiled.code_buffer())?;
        let returns = return_addresses(&compiled, &outline, code.start().addr());
        let tables = outline.stations.len() * size_of::<Station>() + 2 * size_of_val(&*returns);
        let placed =
            Placed { start: code.start(), length: compiled.code_buffer().len(), footprint: code.size() + tables };
        let translated = function.code().ok_or(Refusal::Untranslated)?;
        let unit = Unit {
            code: Ip(code.start()),
            gate: self.target.gate(),
            extent: outline.extent,
            prepaid: if start == BlockId::ENTRY { translated.cost } else { 0 },
            result_size: translated.result_size,
            owner: Box::new(Parts { _code: code, _outline: outline }),
        };
        // SAFETY: the code is that of the plan for this hotspot, and every call that it makes has been listed.
        unsafe { program.install(hotspot, unit, &returns) };
        Ok(placed)
    }

    /// The machine code for the start of a function, as text.
    pub fn listing(&mut self, program: &Program, function: &Function) -> Result<String, Refusal> {
        let (_, compiled) = self.compile(program, function, BlockId::ENTRY, true)?;
        Ok(compiled.vcode.unwrap_or_default())
    }

    /// Inlining may leave a unit with more native stack than its frame entitles it to. It is then done without.
    fn compile(
        &mut self,
        program: &Program,
        function: &Function,
        start: BlockId,
        keeps_text: bool,
    ) -> Result<(Outline, CompiledCode), Refusal> {
        for budget in [BUDGET, 0] {
            let plan = Plan::new(program, function.id, start, budget)?;
            self.context.clear();
            self.context.set_disasm(keeps_text);
            let outline = translate(&mut self.context.func, &plan, self.surroundings);
            let layout = self.target.compile(&mut self.context)?.buffer.frame_layout();
            let native_frame = layout.map_or(u32::MAX, |layout| layout.frame_to_fp_offset + NATIVE_LINK);
            let allowed = outline.nearest_callee.map_or(u32::MAX, |bytes| bytes.saturating_mul(NATIVE_BYTES_PER_BYTE));
            if native_frame <= allowed.min(MAX_NATIVE_FRAME)
                && let Some(compiled) = self.context.take_compiled_code()
            {
                return Ok((outline, compiled));
            }
        }
        Err(Refusal::TooLarge)
    }
}

/// The address after each call to another unit, with its station.
fn return_addresses(compiled: &CompiledCode, outline: &Outline, start: usize) -> Vec<(usize, *const Station)> {
    let sources = compiled.buffer.get_srclocs_sorted();
    let station_of = |end: u32| {
        let source = sources.get(sources.partition_point(|source| source.end < end))?;
        let station = outline.stations.get(source.loc.bits() as usize).filter(|_| source.start < end)?;
        Some((start + end as usize, &raw const **station))
    };
    compiled.buffer.call_sites().filter_map(|call| station_of(call.ret_addr)).collect()
}
