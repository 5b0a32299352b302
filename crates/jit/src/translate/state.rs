//! What is in machine registers at the point that translation has reached, and moving values to and from there.

use super::facts::Fact;
use super::places::Pointer;
use super::{Translator, type_of};
use crate::plan::Cell;
use cilvm_ir::NumType;
use cilvm_ir::three_address::{self as tac, Holder, Home, Operand, Reg};
use cranelift_codegen::ir::immediates::{Ieee32, Ieee64};
use cranelift_codegen::ir::types::{F32, F64, I32, I64};
use cranelift_codegen::ir::{InstBuilder, MemFlagsData, StackSlotData, StackSlotKind, Type, Value};
use smallvec::{SmallVec, smallvec};

/// A cell whose value is at hand.
#[derive(Clone, Copy)]
pub struct Held {
    pub cell: u32,
    pub value: Value,
    /// From the unit's own frame.
    pub slot: Option<u32>,
    /// Whether the slot may be out of date.
    pub is_dirty: bool,
}

/// What is known at one point of the code. A live cell that is not held is in its slot.
#[derive(Clone)]
pub struct State {
    /// The start of guest memory.
    pub base: Value,
    /// The unit's own frame.
    pub fp: Value,
    /// Ticks that have yet to be taken from the count of fuel. Putting that off leaves most edges with nothing to do.
    pub owed: i64,
    /// In order of cell. Only live ones are here, since a dead one's slot may be another's by now.
    pub held: Vec<Held>,
    pub facts: Vec<Fact>,
}

/// A part of a value.
#[derive(Clone, Copy)]
pub struct Piece {
    pub offset: u32,
    /// The bytes that it has outside a frame.
    pub width: u32,
    pub value: Value,
}

pub type Pieces = SmallVec<[Piece; 4]>;

/// A number or a struct, on its way somewhere.
#[derive(Clone)]
pub enum Contents {
    Pieces(Pieces),
    /// With its size.
    Memory(Pointer, u32),
    /// Its first word, which is all of it.
    Word(Value),
    Zero,
}

impl State {
    /// With nothing held or known.
    pub fn new(base: Value, fp: Value) -> State {
        State { base, fp, owed: 0, held: Vec::new(), facts: Vec::new() }
    }

    pub fn get(&self, cell: u32) -> Option<Held> {
        self.held.binary_search_by_key(&cell, |held| held.cell).ok().map(|place| self.held[place])
    }

    pub fn set(&mut self, held: Held) {
        match self.held.binary_search_by_key(&held.cell, |known| known.cell) {
            Ok(place) => self.held[place] = held,
            Err(place) => self.held.insert(place, held),
        }
    }
}

impl Translator<'_> {
    /// Changes the count of fuel so that this many ticks are owed. Gives the new count, if it has changed.
    pub(super) fn settle_fuel(&mut self, owed: i64) -> Option<Value> {
        let change = owed - std::mem::replace(&mut self.state.owed, owed);
        (change != 0).then(|| {
            let before = self.ins().get_pinned_reg(I64);
            let after = self.add(before, change);
            self.ins().set_pinned_reg(after);
            after
        })
    }

    pub(super) fn load_slot(&mut self, ty: Type, slot: Option<u32>) -> Value {
        let (flags, fp) = (self.regions.guest, self.state.fp);
        self.ins().load(ty, flags, fp, slot.unwrap_or_default() as i32)
    }

    fn store_slot(&mut self, slot: Option<u32>, value: Value) {
        let (flags, fp) = (self.regions.guest, self.state.fp);
        if let Some(slot) = slot {
            self.ins().store(flags, value, fp, slot as i32);
        }
    }

    /// Brings up to date the slots of the cells that `is_wanted` accepts. Only a safepoint or an edge may do so.
    pub(super) fn flush_where(&mut self, is_wanted: impl Fn(u32) -> bool) {
        for place in 0..self.state.held.len() {
            let Held { cell, value, slot, is_dirty } = self.state.held[place];
            if is_dirty && is_wanted(cell) {
                self.store_slot(slot, value);
                self.state.held[place].is_dirty = false;
            }
        }
    }

    pub(super) fn flush(&mut self) {
        self.flush_where(|_| true);
    }

    /// The same for the cells with lower numbers, on a path that leaves. They stay dirty for the path that goes on.
    pub(super) fn store_cells_before(&mut self, end: u32) {
        for place in 0..self.state.held.partition_point(|held| held.cell < end) {
            let Held { value, slot, is_dirty, .. } = self.state.held[place];
            if is_dirty {
                self.store_slot(slot, value);
            }
        }
    }

    /// One of the current frame's, by its method's number for it.
    fn cell(&self, number: u32) -> (Cell, Option<u32>) {
        let cell = self.method().cells[number as usize];
        (cell, cell.slot.map(|slot| self.frame().offset + slot))
    }

    pub(super) fn read_cell(&mut self, number: u32) -> Value {
        let key = self.frame().first_cell + number;
        if let Some(held) = self.state.get(key) {
            return held.value;
        }
        let (cell, slot) = self.cell(number);
        let value = self.load_slot(type_of(cell.ty), slot);
        self.state.set(Held { cell: key, value, slot, is_dirty: false });
        value
    }

    pub(super) fn write_cell(&mut self, number: u32, value: Value) {
        let (cell, slot) = self.cell(number);
        if cell.is_pinned {
            self.store_slot(slot, value);
        }
        self.state.set(Held { cell: self.frame().first_cell + number, value, slot, is_dirty: !cell.is_pinned });
    }

    /// Notes a value that a cell's slot has too.
    pub(super) fn remember_cell(&mut self, number: u32, value: Value) {
        let (_, slot) = self.cell(number);
        self.state.set(Held { cell: self.frame().first_cell + number, value, slot, is_dirty: false });
    }

    /// For a register whose value will not be read again.
    pub(super) fn forget(&mut self, reg: Reg) {
        let first_cell = self.frame().first_cell;
        let cells = self.method().cells_of(Holder::Reg(reg));
        self.state.held.retain(|held| !cells.contains(&held.cell.wrapping_sub(first_cell)));
    }

    pub(super) fn constant(&mut self, ty: NumType, bits: u64) -> Value {
        match ty {
            NumType::I32 => self.ins().iconst(I32, i64::from(bits as u32)),
            NumType::I64 => self.word(bits),
            NumType::F32 => self.ins().f32const(Ieee32::with_bits(bits as u32)),
            NumType::F64 => self.ins().f64const(Ieee64::with_bits(bits)),
        }
    }

    pub(super) fn operand(&mut self, operand: Operand) -> Value {
        match operand {
            Operand::Const(ty, bits) => self.constant(ty, bits),
            Operand::Reg(reg) => self.read_cell(self.method().cells_of(Holder::Reg(reg)).start),
        }
    }

    pub(super) fn operands<const N: usize>(&mut self, operands: [Operand; N]) -> [Value; N] {
        operands.map(|operand| self.operand(operand))
    }

    pub(super) fn contents_of(&mut self, value: tac::Value) -> Contents {
        let record = match value {
            tac::Value::Number(operand) => {
                let value = self.operand(operand);
                return self.number(value);
            }
            tac::Value::Record(record) => Holder::Record(record),
        };
        let method = self.method();
        if method.cells_of(record).is_empty() {
            return Contents::Memory(self.home(Home::Held(record)), method.procedure.size_of(Home::Held(record)));
        }
        let piece = |number: u32| {
            let Cell { offset, width, .. } = method.cells[number as usize];
            Piece { offset, width, value: self.read_cell(number) }
        };
        Contents::Pieces(method.cells_of(record).map(piece).collect())
    }

    pub(super) fn number(&self, value: Value) -> Contents {
        Contents::Pieces(smallvec![Piece { offset: 0, width: self.value_type(value).bytes(), value }])
    }

    /// Gives a register or a record a new value.
    pub(super) fn define(&mut self, holder: Holder, contents: Contents) {
        let method = self.method();
        let numbers = method.cells_of(holder);
        if numbers.is_empty() {
            let home = Home::Held(holder);
            return self.store_contents(self.home(home), contents, method.procedure.size_of(home));
        }
        let cells = &method.cells[numbers.start as usize..numbers.end as usize];
        let start = if let Holder::Reg(reg) = holder { method.procedure[reg].offset } else { 0 };
        let contents = self.in_shape_of(cells, start, contents);
        let mut values = SmallVec::<[Value; 8]>::new();
        for (place, cell) in cells.iter().enumerate() {
            let offset = cell.offset - start;
            values.push(match contents {
                Contents::Pieces(ref pieces) => pieces[place].value,
                Contents::Memory(pointer, _) => self.load_bytes(pointer.plus(offset), type_of(cell.ty), cell.width),
                Contents::Word(word) => self.unpack(word, offset, type_of(cell.ty)),
                Contents::Zero => self.constant(cell.ty, 0),
            });
        }
        numbers.zip(values).for_each(|(number, value)| self.write_cell(number, value));
    }

    /// Pieces that are not those of the cells, as when one struct is taken for another, go by way of memory.
    fn in_shape_of(&mut self, cells: &[Cell], start: u32, contents: Contents) -> Contents {
        let Contents::Pieces(pieces) = &contents else { return contents };
        let fits = |(piece, cell): (&Piece, &Cell)| {
            piece.offset == cell.offset - start && self.value_type(piece.value) == type_of(cell.ty)
        };
        if pieces.len() == cells.len() && pieces.iter().zip(cells).all(fits) {
            return contents;
        }
        let offsets = pieces.iter().map(|piece| piece.offset).chain(cells.iter().map(|cell| cell.offset - start));
        let size = offsets.max().unwrap_or_default() + cilvm_ir::SLOT;
        let slot = self.cursor.func.create_sized_stack_slot(StackSlotData::new(StackSlotKind::ExplicitSlot, size, 3));
        let scratch = Pointer::outside_memory(self.ins().stack_addr(I64, slot, 0));
        // What the native stack held before is none of the guest's business.
        self.store_contents(scratch, Contents::Zero, size);
        self.store_contents(scratch, contents, size);
        Contents::Memory(scratch, size)
    }

    /// The pieces of a value of at most a word, as that word.
    pub(super) fn pack(&mut self, pieces: &[Piece]) -> Value {
        let mut word = None;
        for piece in pieces {
            let bits = self.bits_of(piece.value);
            let placed =
                if piece.offset == 0 { bits } else { self.ins().ishl_imm_u(bits, i64::from(8 * piece.offset)) };
            word = Some(word.map_or(placed, |word| self.ins().bor(word, placed)));
        }
        word.unwrap_or_else(|| self.word(0))
    }

    /// A number of any type as a word.
    pub(super) fn bits_of(&mut self, value: Value) -> Value {
        match self.value_type(value) {
            I64 => value,
            F64 => self.ins().bitcast(I64, MemFlagsData::new(), value),
            F32 => {
                let bits = self.ins().bitcast(I32, MemFlagsData::new(), value);
                self.ins().uextend(I64, bits)
            }
            _ => self.ins().uextend(I64, value),
        }
    }

    pub(super) fn unpack(&mut self, word: Value, offset: u32, ty: Type) -> Value {
        let shifted = if offset == 0 { word } else { self.ins().ushr_imm_u(word, i64::from(8 * offset)) };
        let bits = if ty.bytes() == I64.bytes() { shifted } else { self.ins().ireduce(I32, shifted) };
        if ty.is_float() { self.ins().bitcast(ty, MemFlagsData::new(), bits) } else { bits }
    }
}
