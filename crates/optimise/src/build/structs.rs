//! Splits small structs into a register for each field.
//!
//! The whole of such a record is still copied to or from memory by one statement. But copies between variables are moves
//! of fields, which later passes mostly remove.

use super::{Builder, Name};
use cilvm_ir::three_address::*;
use cilvm_ir::{Extent, Kind, NumType, root_words};
use cilvm_loader::{Loader, Scalar, TypeId};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::rc::Rc;

const MAX_FIELDS: usize = 12;
/// Up to this many fields are passed to a call one by one.
const MAX_PASSED_FIELDS: u32 = 3;

/// Offsets and types, in order of offset. A narrow field has room for 32 bits, of which the upper mean nothing. Several
/// that lie in the same 32 bits are one `I32` here.
pub type Fields = Rc<[(u32, Scalar)]>;

#[derive(Clone)]
struct Struct {
    extent: Extent,
    root_words: u32,
    /// `None` if it is not split.
    fields: Option<Fields>,
}

/// What has been worked out about the structs of a method, by type and size.
#[derive(Default)]
pub struct Structs(FxHashMap<Kind, Struct>);

impl Structs {
    fn get(&mut self, loader: &Loader, kind: Kind) -> &Struct {
        self.0.entry(kind).or_insert_with(|| Struct {
            extent: Extent::of(loader, kind.storage()),
            root_words: root_words(loader, kind),
            fields: split(loader, kind),
        })
    }
}

fn split(loader: &Loader, kind: Kind) -> Option<Fields> {
    let Kind::Struct { ty, size } = kind else { return None };
    if size as usize > 8 * MAX_FIELDS {
        return None;
    }
    let mut fields = Vec::new();
    flatten(loader, ty, 0, &mut fields)?;
    fields.sort_unstable_by_key(|field| field.0);
    let fields = pack_narrow(&fields);
    let ends = fields.iter().skip(1).map(|field| field.0).chain([size.next_multiple_of(4)]);
    let has_room = fields.iter().zip(ends).all(|(&(offset, scalar), end)| offset + scalar.size().max(4) <= end);
    (has_room && (1..=MAX_FIELDS).contains(&fields.len())).then(|| fields.into())
}

fn pack_narrow(fields: &[(u32, Scalar)]) -> Vec<(u32, Scalar)> {
    let word_of = |&(offset, scalar): &(u32, Scalar)| (offset % 4 + scalar.size() <= 4).then_some(offset / 4);
    let words = fields.chunk_by(|a, b| word_of(a).is_some() && word_of(a) == word_of(b));
    words.map(|word| if let [alone] = word { *alone } else { (word[0].0 / 4 * 4, Scalar::I32) }).collect()
}

fn flatten(loader: &Loader, ty: TypeId, start: u32, fields: &mut Vec<(u32, Scalar)>) -> Option<()> {
    for &(field, offset) in &loader.layout(ty).ok().filter(|layout| layout.is_plain)?.fields {
        let ty = loader.field_type(field).ok()?;
        match loader.scalar(ty) {
            Some(scalar) => fields.push((start + offset, scalar)),
            None => flatten(loader, ty, start + offset, fields)?,
        }
    }
    Some(())
}

impl Builder<'_> {
    /// `None` unless it is a struct that is split.
    pub fn fields_of(&mut self, kind: Kind) -> Option<Fields> {
        if let Kind::Scalar(_) = kind { None } else { self.structs.get(self.loader, kind).fields.clone() }
    }

    pub fn temporary(&mut self, kind: Kind) -> Holder {
        match kind {
            Kind::Scalar(ty) => Holder::Reg(self.procedure.new_register(ty)),
            Kind::Struct { .. } => Holder::Record(self.new_record(kind)),
        }
    }

    pub fn new_record(&mut self, kind: Kind) -> RecordId {
        self.record_kinds.push(kind);
        let Struct { extent, root_words, fields } = self.structs.get(self.loader, kind);
        match fields {
            Some(fields) => {
                let parts = fields.iter().map(|&(offset, scalar)| (offset, Some(NumType::of(scalar))));
                self.procedure.new_record(*extent, *root_words, parts)
            }
            None => self.procedure.new_record(*extent, *root_words, [(0, None)].into_iter()),
        }
    }

    /// Copies a value to a holder of its kind.
    pub fn assign(&mut self, to: Holder, name: Name) {
        match (to, name) {
            (Holder::Record(to), Name::Held(Holder::Record(from))) => {
                let is_split = self.procedure[self.procedure[to].first].ty.is_some();
                if is_split && self.record_kinds[to.index()] == self.record_kinds[from.index()] {
                    self.move_fields(self.procedure[to].first, self.procedure[from].first, self.procedure[to].count);
                } else {
                    self.emit(Action::MoveRecord(to, from));
                }
            }
            (Holder::Reg(reg), Name::Address(var, offset)) => {
                let place = self.in_memory(var, offset);
                self.emit(Action::Assign(reg, Expression::Address(0, place)));
            }
            (Holder::Reg(reg), _) => {
                let operand = self.operand(name);
                self.emit(Action::Assign(reg, Expression::Move(operand)));
            }
            (Holder::Record(_), _) => unreachable!("lowered code stores only a struct in a struct"),
        }
    }

    pub fn move_fields(&mut self, to: Reg, from: Reg, count: u32) {
        for index in 0..count {
            self.emit(Action::Assign(Reg(to.0 + index), Expression::Move(Operand::Reg(Reg(from.0 + index)))));
        }
    }

    pub fn zero_registers(&mut self, registers: impl Iterator<Item = Reg>) {
        for reg in registers {
            match self.procedure[reg] {
                Register { ty: Some(ty), .. } => {
                    self.emit(Action::Assign(reg, Expression::Move(Operand::Const(ty, 0))))
                }
                Register { record, .. } => record.into_iter().for_each(|record| self.emit(Action::ZeroRecord(record))),
            }
        }
    }

    /// Adds what passes a value at an offset in a callee's frame, its last part first.
    pub fn add_argument(&mut self, arguments: &mut SmallVec<[Argument; 4]>, offset: u32, name: Name) {
        let value = self.value(name);
        let procedure = &self.procedure;
        match value {
            Value::Record(record)
                if procedure[record].count <= MAX_PASSED_FIELDS && procedure[procedure[record].first].ty.is_some() =>
            {
                let field = |reg: Reg| Argument {
                    offset: offset + procedure[reg].offset,
                    value: Value::Number(Operand::Reg(reg)),
                };
                arguments.extend(procedure.span(Holder::Record(record)).rev().map(Reg).map(field));
            }
            _ => arguments.push(Argument { offset, value }),
        }
    }
}
