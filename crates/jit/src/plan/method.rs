//! One function as the compiler sees it: its canonical code, and where the interpreter keeps each value.

use crate::Refusal;
use cilvm_ir::fuel::MAX_SMALL_STRUCT;
use cilvm_ir::three_address::*;
use cilvm_ir::{FunctionId, NumType, SLOT, Target};
use cilvm_metadata::Opcode;
use cilvm_register::{FrameLayout, Positions, Translation};
use cilvm_runtime::program::{Code, Function, Ip};
use cilvm_runtime::{FunctionKey, Program};
use std::ops::Range;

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
        let is_doomed = doomed_blocks(program, &procedure);
        Ok(Method { function, code, procedure, analysis, frame, positions, cells, first_cells, landmarks, is_doomed })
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

fn doomed_blocks(program: &Program, procedure: &Procedure) -> Vec<bool> {
    let mut is_doomed = vec![false; procedure.blocks.len()];
    let only_throws = |statement: &Statement| match &statement.action {
        Action::Call(call) if let Target::Function(callee) = call.target => never_returns(program, callee),
        _ => false,
    };
    for id in procedure.block_ids().rev() {
        let block = &procedure[id];
        let leads_to_throw = !matches!(block.terminator, Terminator::Return(_))
            && block.terminator.targets().iter().all(|target| is_doomed[target.index()]);
        is_doomed[id.index()] = leads_to_throw || block.statements.iter().any(only_throws);
    }
    is_doomed
}

/// Whether a function is one of the short helpers that only throw.
fn never_returns(program: &Program, function: FunctionId) -> bool {
    const MAX_HELPER_BYTES: usize = 64;
    let FunctionKey::Method(method) = program.function(function).key else { return false };
    let body = program.loader().body(method).ok().flatten().filter(|body| body.code.len() <= MAX_HELPER_BYTES);
    body.is_some_and(|body| {
        let opcodes = || body.instructions().map_while(Result::ok).map(|instruction| instruction.opcode);
        opcodes().last() == Some(Opcode::Throw) && opcodes().all(|opcode| opcode != Opcode::Ret)
    })
}
