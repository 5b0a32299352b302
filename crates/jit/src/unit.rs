//! Makes the unit for one hotspot: plans it, translates it, has Cranelift compile it, and hands it to the program.

use crate::executable::Executable;
use crate::plan::{Ambition, Plan};
use crate::target::Target;
use crate::translate::{Outline, Surroundings, translate};
use crate::{Jit, Refusal, Settings, policy};
use cilvm_ir::FunctionId;
use cilvm_ir::three_address::BlockId;
use cilvm_runtime::Program;
use cilvm_runtime::compiled::NATIVE_BYTES_PER_BYTE;
use cilvm_runtime::program::{Function, Hotspot, Ip, Station, Unit, Version};
use cranelift_codegen::{CompiledCode, Context};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// The most native stack that one unit may take.
const MAX_NATIVE_FRAME: u32 = 16 << 10;
/// A return address and a frame pointer.
const NATIVE_LINK: u32 = 16;

/// What a unit's code needs for as long as it can run.
struct Parts {
    _code: Executable,
    _outline: Outline,
    /// The bytes that they take, and the sum for all the compiler's units.
    footprint: usize,
    total: Arc<AtomicUsize>,
}

/// Code that an instance generated is freed with it, and makes room for more.
impl Drop for Parts {
    fn drop(&mut self) {
        self.total.fetch_sub(self.footprint, Relaxed);
    }
}

// SAFETY: the stations' pointers lead to each other and into the program that keeps them, and nothing changes them.
unsafe impl Send for Parts {}
// SAFETY: likewise.
unsafe impl Sync for Parts {}

/// Where a unit's code has been put.
pub struct Placed {
    pub start: *const u8,
    pub length: usize,
}

/// Compiles units, one after another. It keeps Cranelift's buffers between them.
pub struct Workshop {
    context: Context,
    target: &'static Target,
    settings: Settings,
    total: Arc<AtomicUsize>,
}

impl Workshop {
    pub fn new(jit: &Jit) -> Result<Workshop, Refusal> {
        let total = Arc::clone(&jit.bytes);
        Ok(Workshop { context: Context::new(), target: Target::host()?, settings: jit.settings, total })
    }

    /// `program` must be that of the function's own generation.
    pub fn install(&mut self, program: &Program, function: &Function, hotspot: &Hotspot) -> Result<Placed, Refusal> {
        if self.total.load(Relaxed) >= self.settings.max_bytes {
            return Err(Refusal::OverBudget);
        }
        let version = Arc::new(policy::next_version(&self.settings, function, hotspot));
        let (outline, compiled) = self.compile(program, &version, false)?;
        let code = Executable::new(compiled.code_buffer())?;
        let returns = return_addresses(&compiled, &outline, code.start().addr());
        let tables = outline.stations.len() * size_of::<Station>() + 2 * size_of_val(&*returns);
        let placed = Placed { start: code.start(), length: compiled.code_buffer().len() };
        let translated = function.code().ok_or(Refusal::Untranslated)?;
        let footprint = code.size() + tables;
        self.total.fetch_add(footprint, Relaxed);
        let unit = Unit {
            code: Ip(code.start()),
            gate: self.target.gate(),
            extent: outline.extent,
            window_share: window_share(&outline, &compiled),
            prepaid: if hotspot.block == 0 { translated.cost } else { 0 },
            result_size: translated.result_size,
            version,
            owner: Box::new(Parts { _code: code, _outline: outline, footprint, total: Arc::clone(&self.total) }),
        };
        // SAFETY: the code is that of the plan for this hotspot, and every call that it makes has been listed.
        unsafe { program.install(hotspot, unit, &returns) };
        Ok(placed)
    }

    /// The machine code for all of a function, as text.
    pub fn listing(&mut self, program: &Program, function: FunctionId) -> Result<String, Refusal> {
        let (_, compiled) = self.compile(program, &policy::final_version(function, 0), true)?;
        Ok(compiled.vcode.unwrap_or_default())
    }

    /// Inlining may leave a unit with more native stack than its frame entitles it to. It is then done without.
    fn compile(
        &mut self,
        program: &Program,
        version: &Version,
        keeps_text: bool,
    ) -> Result<(Outline, CompiledCode), Refusal> {
        let surroundings = Surroundings { target: self.target, version, leaves_at_polls: self.settings.stresses };
        let ambition = policy::ambition(version);
        for ambition in [ambition, Ambition { inlines: false, ..ambition }] {
            let plan = Plan::new(program, version.function, BlockId(version.block), ambition)?;
            self.context.clear();
            self.context.set_disasm(keeps_text);
            let outline = translate(&mut self.context.func, &plan, surroundings);
            let layout = self.target.compile(&mut self.context, version.is_thorough)?.buffer.frame_layout();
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

/// See [`Unit::window_share`].
fn window_share(outline: &Outline, compiled: &CompiledCode) -> u32 {
    let nearest = if outline.has_tail_call { 0 } else { outline.nearest_callee.unwrap_or(outline.extent) };
    let native_frame = compiled.buffer.frame_layout().map_or(MAX_NATIVE_FRAME, |layout| layout.frame_to_fp_offset);
    outline.extent - nearest + (native_frame + NATIVE_LINK).div_ceil(NATIVE_BYTES_PER_BYTE)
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
