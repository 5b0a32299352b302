//! One function as the compiler sees it: its canonical code, and where the interpreter keeps each value.

use crate::Refusal;
use cilvm_ir::fuel::MAX_SMALL_STRUCT;
use cilvm_ir::three_address::*;
use cilvm_ir::{FunctionId, NumType, SLOT};
use cilvm_register::{FrameLayout, Positions, Translation};
use cilvm_runtime::Program;
use cilvm_runtime::program::{Code, Function, Ip};
use rustc_hash::FxHashSet;
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

/// What fits one machine register: a register of the canonical code, or a word of a small struct that is not split.
#[derive(Clone, Copy)]
pub struct Cell {
    pub reg: Reg,
    pub ty: NumType,
    /// Within its record.
    pub offset: u32,
    /// The bytes that it has within that record. In a frame it always has room for its whole type.
    pub width: u32,
    /// In the frame. One that is never live at a safepoint may have none.
    pub slot: Option<u32>,
    /// Whether its slot must always be current.
    pub is_pinned: bool,
}

/// A function that has been translated.
pub struct Method<'p> {
    pub function: &'p Function,
    pub code: &'p Code,
    pub procedure: Procedure,
    pub analysis: Analysis,
    pub frame: FrameLayout,
    pub positions: Positions,
    pub cells: Vec<Cell>,
    /// For each register, and then for the end.
    first_cells: Vec<u32>,
    /// By index: the position that stands for a statement when it throws.
    landmarks: Vec<u32>,
    /// By block: whether it can only end in a throw.
    is_doomed: Vec<bool>,
    /// By block: how often the interpreter had started it when this was made.
    counts: Vec<u32>,
    /// By block: how many edges lead to it.
    sources: Vec<u32>,
    /// By register: how many statements index it as an array.
    indexings: Vec<u32>,
}

impl<'p> Method<'p> {
    pub fn new(program: &'p Program, id: FunctionId) -> Result<Method<'p>, Refusal> {
        let function = program.function(id);
        let code = function.code().ok_or(Refusal::Untranslated)?;
        let Translation { procedure, analysis, frame, positions } = cilvm_register::retrace(program, id)?;
        let is_same = frame.outgoing() == code.stack_base && analysis.cost().max(1) == u64::from(code.cost);
        if !is_same {
            return Err(Refusal::Changed);
        }
        let (cells, first_cells) = cells(&procedure, &analysis, &frame);
        let landmarks = landmarks(code, &analysis);
        let count = |block: BlockId| match function.hotspot_at(block.0) {
            Some(hotspot) => hotspot.visits(),
            None => code.probes.blocks[block.index()].load(Relaxed),
        };
        Ok(Method {
            is_doomed: doomed_blocks(&procedure),
            counts: procedure.block_ids().map(count).collect(),
            indexings: indexings(&procedure),
            sources: procedure.predecessor_counts(),
            function,
            code,
            procedure,
            analysis,
            frame,
            positions,
            cells,
            first_cells,
            landmarks,
        })
    }

    /// How often the interpreter has started a block.
    pub fn count(&self, block: BlockId) -> u32 {
        self.counts[block.index()]
    }

    /// About how often it has gone from one block to another.
    pub fn edge_count(&self, from: BlockId, to: BlockId) -> u32 {
        if !self.is_join(to) {
            return self.count(to);
        }
        let others = self.procedure[from].terminator.targets().iter().filter(|&&other| !self.is_join(other));
        others.fold(self.count(from), |left, &other| left.saturating_sub(self.count(other))).min(self.count(to))
    }

    fn is_join(&self, block: BlockId) -> bool {
        self.sources[block.index()] > 1
    }

    /// Whether several statements index an operand as an array.
    pub fn is_indexed_often(&self, array: Operand) -> bool {
        register_of(array).is_some_and(|reg| self.indexings[reg.index()] > 1)
    }

    /// The statements of a block, and its terminator.
    pub fn size_of(&self, block: BlockId) -> u32 {
        self.procedure[block].statements.len() as u32 + 1
    }

    /// About how many cells a block passes on: to its calls, and to each block that it leads to.
    pub fn carried_from(&self, block: BlockId) -> u64 {
        let live = self.analysis.liveness.live_out(block.index());
        let cells: usize = live.map(|reg| self.cells_of(Holder::Reg(Reg(reg))).len()).sum();
        let targets: FxHashSet<_> = self.procedure[block].terminator.targets().iter().collect();
        let arguments = self.calls_in(block).flat_map(|(_, call)| &call.arguments);
        let passed = arguments.map(|argument| match argument.value {
            Value::Number(_) => 1,
            Value::Record(record) => self.cells_of(Holder::Record(record)).len() as u64,
        });
        cells as u64 * targets.len() as u64 + passed.sum::<u64>()
    }

    /// There are none for a large struct, which lives in its slot.
    pub fn cells_of(&self, holder: Holder) -> Range<u32> {
        let registers = self.procedure.span(holder);
        self.first_cells[registers.start as usize]..self.first_cells[registers.end as usize]
    }

    /// The offset in the frame of what lives there.
    pub fn offset_of(&self, home: Home) -> u32 {
        self.frame.home_offset(&self.procedure, home).unwrap_or_default()
    }

    /// An address within the interpreter's instruction for the statement with this index.
    pub fn landmark(&self, index: u32) -> Ip {
        self.code.at(self.landmarks[index as usize])
    }

    /// Whether a block can only end in a throw, which is not worth compiling.
    pub fn is_doomed(&self, block: BlockId) -> bool {
        self.is_doomed[block.index()]
    }

    /// Whether a block makes objects itself.
    pub fn allocates_in(&self, block: BlockId) -> bool {
        let allocates = |statement: &Statement| {
            matches!(
                statement.action,
                Action::Assign(_, Expression::New { .. } | Expression::NewArray { .. } | Expression::Box(..))
            )
        };
        self.procedure[block].statements.iter().any(allocates)
    }

    /// The calls in a block, with their indices.
    pub fn calls_in(&self, block: BlockId) -> impl Iterator<Item = (u32, &Call)> {
        let statements = (self.analysis.first_index(block)..).zip(&self.procedure[block].statements);
        statements.filter_map(|(index, statement)| match &statement.action {
            Action::Call(call) => Some((index, &**call)),
            _ => None,
        })
    }

    /// Gives each register that an action reads.
    pub fn visit_reads(&self, action: &Action, mut visit: impl FnMut(Reg)) {
        let mut records = smallvec::SmallVec::<[RecordId; 4]>::new();
        action.visit_reads(|&operand| register_of(operand).into_iter().for_each(&mut visit), |&it| records.push(it));
        records.into_iter().flat_map(|record| self.procedure.parts(Holder::Record(record))).for_each(visit);
    }

    /// The same for a terminator.
    pub fn visit_last_reads(&self, terminator: &Terminator, mut visit: impl FnMut(Reg)) {
        terminator.operands().iter().filter_map(|&operand| register_of(operand)).for_each(&mut visit);
        if let Terminator::Return(Some(Value::Record(record))) = *terminator {
            self.procedure.parts(Holder::Record(record)).for_each(visit);
        }
    }
}

/// `None` for a constant.
pub fn register_of(operand: Operand) -> Option<Reg> {
    if let Operand::Reg(reg) = operand { Some(reg) } else { None }
}

fn cells(procedure: &Procedure, analysis: &Analysis, frame: &FrameLayout) -> (Vec<Cell>, Vec<u32>) {
    let mut cells = Vec::with_capacity(procedure.registers.len());
    let mut first_cells = Vec::with_capacity(procedure.registers.len() + 1);
    for (reg, register) in (0..).map(Reg).zip(&procedure.registers) {
        first_cells.push(cells.len() as u32);
        let slot = frame.home_offset(procedure, Home::Held(Holder::Reg(reg)));
        let is_pinned = analysis.liveness.is_pinned(reg.0);
        let extent = register.record.map(|record| procedure[record].extent);
        let cell = |ty: NumType, offset: u32| {
            let width = ty.scalar().size().min(extent.map_or(SLOT, |extent| extent.size - offset));
            Cell { reg, ty, offset, width, slot: slot.map(|slot| slot + offset - register.offset), is_pinned }
        };
        match (register.ty, extent) {
            (Some(ty), _) => cells.push(cell(ty, register.offset)),
            (None, Some(extent)) if extent.size <= MAX_SMALL_STRUCT => {
                cells.extend(words_of(extent).map(|(offset, ty)| cell(ty, offset)));
            }
            (None, _) => {}
        }
    }
    first_cells.push(cells.len() as u32);
    (cells, first_cells)
}

/// The offset and type of each word in which a small struct is moved. Unless there would be many, they are no wider than
/// its fields, so that a load is served straight from the store that wrote it.
fn words_of(extent: cilvm_ir::Extent) -> impl Iterator<Item = (u32, NumType)> {
    const MAX_NARROW_BYTES: u32 = 32;
    let is_wide = extent.align >= SLOT || extent.size > MAX_NARROW_BYTES;
    let wide_end = if is_wide { extent.size / SLOT * SLOT } else { 0 };
    let wide = (0..wide_end).step_by(SLOT as usize).map(|offset| (offset, NumType::I64));
    wide.chain((wide_end..extent.size).step_by(4).map(|offset| (offset, NumType::I32)))
}

/// A statement that the interpreter has merged into another fails only if that does, so any position will do for it.
fn landmarks(code: &Code, analysis: &Analysis) -> Vec<u32> {
    let mut positions = vec![0; analysis.uses.len()];
    for landmark in &code.traps {
        if let Some(position) = positions.get_mut(landmark.index as usize) {
            *position = landmark.position;
        }
    }
    positions
}

fn indexings(procedure: &Procedure) -> Vec<u32> {
    let mut counts = vec![0; procedure.registers.len()];
    for statement in procedure.blocks.iter().flat_map(|block| &block.statements) {
        if let Some(Place::Element([Operand::Reg(array), _])) = statement.action.place() {
            counts[array.index()] += 1;
        }
    }
    counts
}

fn doomed_blocks(procedure: &Procedure) -> Vec<bool> {
    let mut is_doomed = vec![false; procedure.blocks.len()];
    for id in procedure.block_ids().rev() {
        let terminator = &procedure[id].terminator;
        is_doomed[id.index()] = !matches!(terminator, Terminator::Return(_))
            && terminator.targets().iter().all(|target| is_doomed[target.index()]);
    }
    is_doomed
}
