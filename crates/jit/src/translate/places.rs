//! Accesses to guest memory, with the checks that keep them in the sandbox.
//!
//! The checks are the interpreter's, less those that a [`Fact`] makes needless.

use super::facts::Fact;
use super::state::{Contents, Piece};
use super::{Translator, type_of};
use crate::convention::preamble;
use crate::helpers;
use cilvm_ir::fuel::MAX_SMALL_STRUCT;
use cilvm_ir::three_address::{Home, Operand, Place};
use cilvm_ir::{BOUNDS_SIZE, ExceptionKind, HEADER, LENGTH_OFFSET, MAX_FIELD_OFFSET, NULL_ZONE, NumType, SLOT};
use cilvm_loader::Scalar;
use cilvm_runtime::program::Request;
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{Block, InstBuilder, Type, Value};

/// An instruction's displacement has a sign, and this leaves it room for the size of what is there.
const MAX_DISPLACEMENT: u32 = 1 << 29;

/// A host address that may be accessed for as many bytes as a small struct has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pointer {
    pub host: Value,
    /// The same as an offset into guest memory, where that is at hand.
    offset: Option<Value>,
    /// Added to both.
    pub plus: u32,
    /// How far `host` may already be beyond what was compared with the limit.
    hidden: u32,
}

impl Pointer {
    /// For one that is not reached through a guest address.
    pub fn outside_memory(host: Value) -> Pointer {
        Pointer { host, offset: None, plus: 0, hidden: 0 }
    }

    /// How much of the slack after the end of memory it may have used up.
    fn reach(self) -> u32 {
        self.plus.saturating_add(self.hidden)
    }

    pub fn plus(self, bytes: u32) -> Pointer {
        Pointer { plus: self.plus + bytes, ..self }
    }
}

impl Translator<'_> {
    /// Offsets into guest memory must be below this.
    pub(super) fn limit(&mut self) -> Value {
        let known = self.state.facts.iter().find_map(|&fact| if let Fact::Limit(it) = fact { Some(it) } else { None });
        known.unwrap_or_else(|| {
            let limit = self.load_preamble(preamble::LIMIT);
            self.learn(Fact::Limit(limit));
            limit
        })
    }

    /// At an offset in the current frame.
    pub(super) fn in_frame(&self, offset: u32) -> Pointer {
        Pointer::outside_memory(self.state.fp).plus(self.frame().offset + offset)
    }

    pub(super) fn home(&self, home: Home) -> Pointer {
        self.in_frame(self.method().offset_of(home))
    }

    /// At an offset into memory that is known to be in it.
    pub(super) fn in_memory(&mut self, offset: Value) -> Pointer {
        let base = self.state.base;
        Pointer { host: self.ins().iadd(base, offset), offset: Some(offset), plus: 0, hidden: 0 }
    }

    pub(super) fn in_statics(&mut self, offset: u32) -> Pointer {
        if offset > MAX_DISPLACEMENT {
            let offset = self.word(offset.into());
            return self.in_memory(offset);
        }
        Pointer { host: self.state.base, offset: Some(self.word(0)), plus: offset, hidden: 0 }
    }

    pub(super) fn offset_in_memory(&mut self, pointer: Pointer) -> Value {
        let start = pointer.offset.unwrap_or_else(|| {
            let base = self.state.base;
            self.ins().isub(pointer.host, base)
        });
        self.add(start, pointer.plus.into())
    }

    /// The guest's address for it, which need not be checked when it is used.
    pub(super) fn address_of(&mut self, pointer: Pointer) -> Value {
        let offset = self.offset_in_memory(pointer);
        let address = self.add(offset, NULL_ZONE as i64);
        self.learn(Fact::Checked { address, pointer });
        address
    }

    /// The slack after the end of memory covers only so many bytes beyond what was compared.
    pub(super) fn checked_already(&self, wanted: Value, field: u32) -> Option<Pointer> {
        self.state.facts.iter().rev().find_map(|fact| match *fact {
            Fact::Checked { address, pointer } if address == wanted => {
                (pointer.reach().saturating_add(field) < MAX_FIELD_OFFSET).then_some(pointer)
            }
            _ => None,
        })
    }

    fn require_in_memory(&mut self, offset: Value, failure: Block) {
        let limit = self.limit();
        let is_outside = self.ins().icmp(IntCC::UnsignedGreaterThanOrEqual, offset, limit);
        self.branch_off(is_outside, failure);
    }

    fn require_below(&mut self, index: Value, length: Value, failure: Block) {
        if !self.state.facts.contains(&Fact::Below { index, length }) {
            let is_outside = self.ins().icmp(IntCC::UnsignedGreaterThanOrEqual, index, length);
            self.branch_off(is_outside, failure);
            self.learn(Fact::Below { index, length });
        }
    }

    /// The sandbox: one comparison that is both the null check and the bounds check.
    pub(super) fn field(&mut self, address: Value, field: u32) -> Pointer {
        let pointer = self.checked_already(address, field).unwrap_or_else(|| {
            let failure = self.failure(Request::BadAddress, Some(address));
            self.check_address(address, failure)
        });
        pointer.plus(field)
    }

    fn check_address(&mut self, address: Value, failure: Block) -> Pointer {
        let offset = self.add(address, -(NULL_ZONE as i64));
        self.require_in_memory(offset, failure);
        let pointer = self.in_memory(offset);
        self.learn(Fact::Checked { address, pointer });
        pointer
    }

    /// Where `size` bytes lie. With `is_in_range`, an index is known to be below its length.
    pub(super) fn locate(&mut self, place: &Place, size: u32, is_in_range: bool) -> Pointer {
        match *place {
            Place::Area(area, offset) => self.home(Home::Area(area)).plus(offset),
            Place::Static(offset) => self.in_statics(offset),
            Place::Field(address, offset) => {
                let address = self.operand(address);
                self.field(address, offset)
            }
            Place::Element(operands) => self.element(operands, size, is_in_range),
            Place::Element2(operands) => {
                let [array, row, column] = self.operands(operands);
                self.grid_element(array, row, column, size)
            }
            Place::Span(operands) => {
                let [span, index] = self.operands(operands);
                let span = self.field(span, 0);
                let start = self.load_bytes(span, I64, SLOT);
                let length = self.load_bytes(span.plus(SLOT), I32, 4);
                self.span_element(start, length, index, size, is_in_range)
            }
            Place::Indexed(operands) => {
                let [start, length, index] = self.operands(operands);
                self.span_element(start, length, index, size, is_in_range)
            }
        }
    }

    pub(super) fn scaled(&mut self, index: Value, size: u32) -> Value {
        let index = if self.value_type(index) == I64 { index } else { self.ins().uextend(I64, index) };
        match size.is_power_of_two() {
            true => self.ins().ishl_imm_u(index, i64::from(size.ilog2())),
            false => self.ins().imul_imm_u(index, i64::from(size)),
        }
    }

    fn known_elements(&self, wanted: (Value, Option<Value>), wanted_size: u32) -> Option<(Pointer, Value)> {
        self.state.facts.iter().find_map(|fact| match *fact {
            Fact::Elements { of, size, first, count } if of == wanted && size == wanted_size => Some((first, count)),
            _ => None,
        })
    }

    fn known_element(&mut self, (first, count): (Pointer, Value), index: Value, size: u32, failure: Block) -> Pointer {
        self.require_below(index, count, failure);
        let distance = self.scaled(index, size);
        let offset = first.offset.map(|offset| self.ins().iadd(offset, distance));
        Pointer { host: self.ins().iadd(first.host, distance), offset, ..first }
    }

    /// A length in guest memory proves nothing. So the element's own address is checked as well or, to spare that the next
    /// time, the far end of the array.
    pub(super) fn element(&mut self, operands: [Operand; 2], size: u32, is_in_range: bool) -> Pointer {
        let [array, index] = self.operands(operands);
        let failure = self.failure(Request::BadElement(size), Some(array));
        if let Some(known) = self.known_elements((array, None), size) {
            return self.known_element(known, index, size, failure);
        }
        let object = self.checked_already(array, HEADER).unwrap_or_else(|| self.check_address(array, failure));
        let reach =
            self.upper_bound(index).saturating_mul(size.into()).saturating_add((object.reach() + HEADER).into());
        let is_near = reach < MAX_FIELD_OFFSET.into();
        if !is_near && self.method().is_indexed_often(operands[0]) {
            let count = self.length_of(array, object);
            self.check_element(object, count, size, failure);
            let first = object.plus(HEADER);
            self.learn(Fact::Elements { of: (array, None), size, first, count });
            return self.known_element((first, count), index, size, failure);
        }
        if !is_in_range {
            let length = self.length_of(array, object);
            self.require_below(index, length, failure);
        }
        if is_near {
            self.near_element(object, index, size, reach as u32)
        } else {
            self.check_element(object, index, size, failure)
        }
    }

    /// The slack after the end of memory covers an element that can only be so near to the start of its array.
    fn near_element(&mut self, array: Pointer, index: Value, size: u32, reach: u32) -> Pointer {
        let distance = self.scaled(index, size);
        let offset = array.offset.map(|offset| self.ins().iadd(offset, distance));
        let host = self.ins().iadd(array.host, distance);
        Pointer { host, offset, plus: array.plus + HEADER, hidden: reach - array.plus - HEADER }
    }

    fn check_element(&mut self, array: Pointer, index: Value, size: u32, failure: Block) -> Pointer {
        let start = self.offset_in_memory(array);
        let distance = self.scaled(index, size);
        let offset = self.ins().iadd(start, distance);
        self.require_in_memory(offset, failure);
        self.in_memory(offset).plus(HEADER)
    }

    /// Of an array or a string. It never changes.
    pub(super) fn length(&mut self, array: Value) -> Value {
        let object = self.field(array, LENGTH_OFFSET);
        self.length_of(array, Pointer { plus: object.plus - LENGTH_OFFSET, ..object })
    }

    fn length_of(&mut self, wanted: Value, object: Pointer) -> Value {
        let known = self.state.facts.iter().find_map(|fact| match *fact {
            Fact::Length { array, length } if array == wanted => Some(length),
            _ => None,
        });
        known.unwrap_or_else(|| {
            let length = self.load_bytes(object.plus(LENGTH_OFFSET), I32, 4);
            self.learn(Fact::Length { array: wanted, length });
            length
        })
    }

    fn span_element(&mut self, start: Value, length: Value, index: Value, size: u32, is_in_range: bool) -> Pointer {
        let distance = self.scaled(index, size);
        let address = self.ins().iadd(start, distance);
        if let Some(known) = self.known_elements((start, Some(length)), size) {
            let failure = self.aside(|this| {
                let is_below = this.ins().icmp(IntCC::UnsignedLessThan, index, length);
                let out_of_range = this.word(Request::OUT_OF_RANGE);
                let detail = this.ins().select(is_below, address, out_of_range);
                this.fail(Request::BadIndex, Some(detail));
            });
            return self.known_element(known, index, size, failure);
        }
        if !is_in_range {
            let failure = self.failure(Request::Throw(ExceptionKind::IndexOutOfRange), None);
            self.require_below(index, length, failure);
        }
        self.field(address, 0)
    }

    fn grid_element(&mut self, array: Value, row: Value, column: Value, size: u32) -> Pointer {
        let object = self.field(array, HEADER + 2 * BOUNDS_SIZE);
        let object = Pointer { plus: object.plus - HEADER - 2 * BOUNDS_SIZE, ..object };
        let out_of_range = self.failure(Request::Throw(ExceptionKind::IndexOutOfRange), None);
        let mut check = |dimension: u32, index: Value| {
            let bounds = object.plus(HEADER + dimension * BOUNDS_SIZE);
            let length = self.load_bytes(bounds, I32, 4);
            let first = self.load_bytes(bounds.plus(4), I32, 4);
            let index = self.ins().isub(index, first);
            self.require_below(index, length, out_of_range);
            [index, length].map(|number| self.ins().uextend(I64, number))
        };
        let [row, _] = check(0, row);
        let [column, columns] = check(1, column);
        let before = self.ins().imul(row, columns);
        let index = self.ins().iadd(before, column);
        let distance = self.scaled(index, size);
        let address = self.ins().iadd(array, distance);
        self.field(address, HEADER + 2 * BOUNDS_SIZE)
    }

    /// Before a loop: works out how many elements of an array or a span are in range and in memory. It cannot fail,
    /// since the loop may never use them.
    pub(super) fn measure_elements(&mut self, address: Value, length: Option<Value>, size: u32) {
        if size == 0 || self.known_elements((address, length), size).is_some() {
            return;
        }
        let offset = self.add(address, -(NULL_ZONE as i64));
        let limit = self.limit();
        let end = self.ins().umin(offset, limit);
        let bytes = self.ins().isub(limit, end);
        let room = self.ins().udiv_imm_u(bytes, i64::from(size));
        let claimed = length.unwrap_or_else(|| {
            let header = self.in_memory(end);
            self.load_bytes(header.plus(LENGTH_OFFSET), I32, 4)
        });
        let claimed = self.ins().uextend(I64, claimed);
        let count = self.ins().umin(claimed, room);
        let count = self.ins().ireduce(I32, count);
        // Cranelift would otherwise leave the calculation until it is needed, inside the loop.
        self.store_preamble(preamble::DETAIL, count);
        let first = self.in_memory(offset).plus(if length.is_none() { HEADER } else { 0 });
        self.learn(Fact::Elements { of: (address, length), size, first, count });
    }

    /// For a large struct, whose start has been checked.
    pub(super) fn check_far_end(&mut self, start: Pointer, size: u32) {
        if size > MAX_SMALL_STRUCT {
            let end = self.offset_in_memory(start.plus(size));
            let address = self.add(end, NULL_ZONE as i64);
            let failure = self.failure(Request::BadAddress, Some(address));
            self.require_in_memory(end, failure);
        }
    }

    pub(super) fn load(&mut self, scalar: Scalar, Pointer { host, plus, .. }: Pointer) -> Value {
        let (flags, plus) = (self.regions.guest, plus as i32);
        match scalar {
            Scalar::I8 => self.ins().sload8(I32, flags, host, plus),
            Scalar::U8 => self.ins().uload8(I32, flags, host, plus),
            Scalar::I16 => self.ins().sload16(I32, flags, host, plus),
            Scalar::U16 => self.ins().uload16(I32, flags, host, plus),
            _ => self.ins().load(type_of(NumType::of(scalar)), flags, host, plus),
        }
    }

    /// Reads `width` bytes. What lies above them in the result means nothing.
    pub(super) fn load_bytes(&mut self, from: Pointer, ty: Type, width: u32) -> Value {
        let flags = self.regions.guest;
        match width {
            1 => self.load(Scalar::U8, from),
            2 => self.load(Scalar::U16, from),
            _ => self.ins().load(ty, flags, from.host, from.plus as i32),
        }
    }

    pub(super) fn store_bytes(&mut self, to: Pointer, value: Value, width: u32) {
        let (flags, plus) = (self.regions.guest, to.plus as i32);
        match width {
            1 => _ = self.ins().istore8(flags, value, to.host, plus),
            2 => _ = self.ins().istore16(flags, value, to.host, plus),
            3 => {
                let third = self.ins().ushr_imm_u(value, 16);
                self.store_bytes(to, value, 2);
                self.store_bytes(to.plus(2), third, 1);
            }
            _ => _ = self.ins().store(flags, value, to.host, plus),
        }
    }

    /// Writes a piece where its frame gives it room for its whole type.
    pub(super) fn store_in_frame(&mut self, start: Pointer, piece: Piece) {
        self.store_bytes(start.plus(piece.offset), piece.value, self.value_type(piece.value).bytes());
    }

    /// Writes `size` bytes and no more.
    pub(super) fn store_contents(&mut self, to: Pointer, contents: Contents, size: u32) {
        match contents {
            Contents::Pieces(pieces) => {
                pieces.iter().for_each(|piece| self.store_bytes(to.plus(piece.offset), piece.value, piece.width));
            }
            Contents::Word(word) => self.store_bytes(to, word, SLOT),
            Contents::Memory(from, _) if from == to => {}
            Contents::Memory(from, available) => {
                let arguments = [self.host(to), self.host(from), self.word(size.min(available).into())];
                self.call_host(helpers::copy as *const (), &arguments, &[]);
            }
            Contents::Zero if size > MAX_SMALL_STRUCT => {
                let arguments = [self.host(to), self.word(size.into())];
                self.call_host(helpers::zero as *const (), &arguments, &[]);
            }
            Contents::Zero => {
                let mut done = 0;
                while done < size {
                    let width = if size - done >= SLOT { SLOT } else { (size - done).min(4) };
                    let zero = self.constant(if width == SLOT { NumType::I64 } else { NumType::I32 }, 0);
                    self.store_bytes(to.plus(done), zero, width);
                    done += width;
                }
            }
        }
    }

    fn host(&mut self, pointer: Pointer) -> Value {
        self.add(pointer.host, pointer.plus.into())
    }
}
