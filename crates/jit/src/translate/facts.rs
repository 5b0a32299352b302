//! What the code has found out on the way to a point. A call ends it all.
//!
//! What a check has proved is about a value in a machine register, which nothing in guest memory can change. What a load
//! has given holds across a poll too: another thread can run only once the code has left.

use super::Translator;
use super::places::Pointer;
use cilvm_ir::three_address::{Operand, Place, Statement};
use cilvm_loader::Scalar;
use cranelift_codegen::ir::{InstructionData, Opcode, Value};

/// The oldest are dropped beyond this many.
const MAX_FACTS: usize = 48;
/// How many operations back a bound on a number is looked for.
const MAX_BOUND_DEPTH: u32 = 4;

/// Something that need not be checked or read again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fact {
    /// The limit of memory, until something is allocated.
    Limit(Value),
    /// A guest address is in memory, or within a field's offset of it.
    Checked {
        address: Value,
        pointer: Pointer,
    },
    /// The object at this host address has been made since the last collection could have been.
    New(Value),
    /// The lazy static at this offset has this value. Only a switch of threads, for which the code leaves, can undo that.
    Filled(u32, Value),
    Length {
        array: Value,
        length: Value,
    },
    /// What a load gives, until something may have been stored there.
    Loaded(Source, Scalar, Value),
    Below {
        index: Value,
        length: Value,
    },
    /// Any index below `count` is in range and in memory, for the array or for the span with this address and length.
    Elements {
        of: (Value, Option<Value>),
        size: u32,
        first: Pointer,
        count: Value,
    },
}

/// Where a load reads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Static(u32),
    /// An address and an offset.
    Field(Value, u32),
    /// An array, and an index or the constant that it is.
    Element(Value, Result<i64, Value>),
}

impl Translator<'_> {
    pub(super) fn learn(&mut self, fact: Fact) {
        let facts = &mut self.state.facts;
        if facts.len() == MAX_FACTS {
            facts.remove(facts.iter().position(|fact| !matches!(fact, Fact::Elements { .. })).unwrap_or_default());
        }
        facts.push(fact);
    }

    pub(super) fn note_new_object(&mut self, object: Pointer) {
        self.learn(Fact::New(object.host));
    }

    /// The collector ignores the cards of such an object.
    pub(super) fn is_in_new_object(&self, pointer: Pointer) -> bool {
        self.state.facts.contains(&Fact::New(pointer.host))
    }

    /// Comes before the runtime may allocate. That can raise the limit, and a collection makes new objects old and
    /// clears weak references.
    pub(super) fn expect_allocation(&mut self) {
        self.state.facts.retain(|fact| !matches!(fact, Fact::Limit(_) | Fact::New(_) | Fact::Loaded(..)));
    }

    /// `None` for a place whose loads are not remembered.
    pub(super) fn source(&mut self, place: &Place) -> Option<Source> {
        match *place {
            Place::Static(offset) => Some(Source::Static(offset)),
            Place::Field(address @ Operand::Reg(_), offset) => Some(Source::Field(self.operand(address), offset)),
            Place::Element(operands) => {
                let [array, index] = self.operands(operands);
                Some(Source::Element(array, self.known_integer(index).ok_or(index)))
            }
            _ => None,
        }
    }

    pub(super) fn loaded_already(&self, wanted: Source, as_scalar: Scalar) -> Option<Value> {
        self.state.facts.iter().find_map(|fact| match *fact {
            Fact::Loaded(source, scalar, value) if source == wanted && scalar == as_scalar => Some(value),
            _ => None,
        })
    }

    /// For a statement that stores `size` bytes. It keeps only what no program can make overlap without a wild pointer,
    /// because the optimiser has not seen across the calls that are inlined here.
    pub(super) fn forget_overwritten(&mut self, statement: &Statement, size: u32) {
        let place = statement.action.place();
        let stored = place.and_then(|place| self.source(place));
        let spares_statics = statement.is_member || matches!(place, None | Some(Place::Element(_) | Place::Area(..)));
        let are_apart = |start: u32, other: u32, scalar: Scalar| {
            start.saturating_add(size) <= other || other.saturating_add(scalar.size()) <= start
        };
        self.state.facts.retain(|fact| match (*fact, stored) {
            (Fact::Loaded(Source::Static(offset), scalar, _), Some(Source::Static(start))) => {
                are_apart(start, offset, scalar)
            }
            (Fact::Loaded(Source::Static(_), ..), _) => spares_statics,
            (Fact::Loaded(Source::Field(object, offset), scalar, _), Some(Source::Field(address, start))) => {
                object == address && are_apart(start, offset, scalar)
            }
            (Fact::Loaded(..), _) => false,
            _ => true,
        });
    }

    /// For the head of a loop, and for a new frame, which may lie where an earlier one was pointed into.
    pub(super) fn forget_loads(&mut self, is_stale: impl Fn(Source) -> bool) {
        self.state.facts.retain(|fact| !matches!(*fact, Fact::Loaded(source, ..) if is_stale(source)));
    }

    /// The most that an integer can be, without its sign, as far as its making shows.
    pub(super) fn upper_bound(&self, value: Value) -> u64 {
        self.bound_within(value, MAX_BOUND_DEPTH)
    }

    fn bound_within(&self, value: Value, depth: u32) -> u64 {
        let graph = &self.cursor.func.dfg;
        let widest = u64::MAX >> (u64::BITS - graph.value_type(value).bits());
        let Some(maker) = graph.value_def(value).inst().filter(|_| depth > 0) else { return widest };
        let bound = |operand: Value| self.bound_within(operand, depth - 1);
        let found = match graph.insts[maker] {
            InstructionData::UnaryImm { opcode: Opcode::Iconst, imm } => imm.bits() as u64,
            InstructionData::Load { opcode: Opcode::Uload8, .. } => u8::MAX.into(),
            InstructionData::Unary { opcode: Opcode::Ctz | Opcode::Clz | Opcode::Popcnt, .. } => u64::BITS.into(),
            InstructionData::Unary { opcode: Opcode::Uextend | Opcode::Ireduce, arg } => bound(arg),
            InstructionData::Binary { opcode: Opcode::Band, args: [a, b] } => bound(a).min(bound(b)),
            InstructionData::Binary { opcode: Opcode::Iadd | Opcode::Bor | Opcode::Bxor, args: [a, b] } => {
                bound(a).saturating_add(bound(b))
            }
            InstructionData::Binary { opcode: Opcode::Ushr, args: [a, b] } => {
                let distance = self.known_integer(b).unwrap_or(0) as u32 % graph.value_type(a).bits();
                bound(a) >> distance
            }
            _ => widest,
        };
        found.min(widest)
    }
}
