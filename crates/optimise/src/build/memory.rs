//! Loads, stores and addresses. Those that go through a variable's own address become uses of its registers.

use super::{Builder, Name};
use cilvm_ir::lowered::{Access, Var, narrowing};
use cilvm_ir::three_address::*;
use cilvm_ir::{Extent, Kind, LENGTH_OFFSET, NumType, SLOT};
use cilvm_loader::{Scalar, Storage};

/// What an access comes down to.
enum Reached {
    /// With the type of the variable or field.
    Scalar(Reg, Scalar),
    /// This many consecutive registers of a variable.
    Fields(Reg, u32),
    Memory(Place),
}

fn is_alike(a: Scalar, b: Scalar) -> bool {
    a.size() == b.size() && NumType::of(a) == NumType::of(b)
}

impl Builder<'_> {
    /// The registers of a variable that hold `storage` at an offset, if there are such.
    fn registers_of(&mut self, var: Var, offset: u32, storage: Storage) -> Option<Reached> {
        let declared = self.body.variables[var as usize].storage;
        match (self.home(var), declared, storage) {
            (Home::Held(Holder::Reg(reg)), Storage::Scalar(own), Storage::Scalar(wanted)) => {
                (offset == 0 && is_alike(own, wanted)).then_some(Reached::Scalar(reg, own))
            }
            (Home::Held(Holder::Record(record)), ..) => {
                let fields = self.fields_of(Kind::of(declared))?;
                let index = fields.iter().position(|field| field.0 == offset)?;
                let reg = Reg(self.procedure[record].first.0 + index as u32);
                let rest = &fields[index..];
                if let Storage::Scalar(wanted) = storage {
                    return is_alike(rest[0].1, wanted).then_some(Reached::Scalar(reg, rest[0].1));
                }
                let inner = self.fields_of(Kind::of(storage)).filter(|inner| inner.len() <= rest.len())?;
                let lines_up = inner.iter().zip(rest).all(|(a, b)| a.0 + offset == b.0 && is_alike(a.1, b.1));
                lines_up.then_some(Reached::Fields(reg, inner.len() as u32))
            }
            _ => None,
        }
    }

    /// Pops the operands of an access.
    fn reach(&mut self, access: Access, storage: Storage) -> Reached {
        let (Access::Field(offset), Some(&Name::Address(var, start))) = (access, self.stack.last()) else {
            return Reached::Memory(self.place(access));
        };
        self.pop();
        let offset = start.saturating_add(offset);
        self.registers_of(var, offset, storage).unwrap_or_else(|| Reached::Memory(self.in_memory(var, offset)))
    }

    fn place(&mut self, access: Access) -> Place {
        match (access, &self.stack[..]) {
            (Access::Static(offset), _) => Place::Static(offset),
            (Access::Field(offset), _) => Place::Field(self.pop_operands::<1>()[0], offset),
            (Access::Length, _) => Place::Field(self.pop_operands::<1>()[0], LENGTH_OFFSET),
            (Access::Element, _) => Place::Element(self.pop_operands()),
            (Access::Element2, _) => Place::Element2(self.pop_operands()),
            (Access::Span, &[.., span @ Name::Address(..), index]) => {
                self.stack.truncate(self.stack.len() - 2);
                for (offset, scalar) in [(0, Scalar::Ref), (SLOT, Scalar::I32)] {
                    self.stack.push(span);
                    self.load(Storage::Scalar(scalar), Access::Field(offset));
                }
                self.stack.push(index);
                Place::Indexed(self.pop_operands())
            }
            (Access::Span, _) => Place::Span(self.pop_operands()),
        }
    }

    pub fn load(&mut self, storage: Storage, access: Access) {
        if access == Access::Length {
            return self.apply(NumType::I32, |[array]| Expression::Length(array));
        }
        let name = match self.reach(access, storage) {
            Reached::Scalar(reg, _) => self.narrowed(storage, Name::Held(Holder::Reg(reg))),
            Reached::Fields(first, count) => {
                let copy = self.new_record(Kind::of(storage));
                self.move_fields(self.procedure[copy].first, first, count);
                Name::Held(Holder::Record(copy))
            }
            Reached::Memory(place) => self.load_from(storage, place),
        };
        self.stack.push(name);
    }

    pub fn load_from(&mut self, storage: Storage, place: Place) -> Name {
        if let Storage::Scalar(scalar) = storage {
            return Name::Held(Holder::Reg(self.compute(NumType::of(scalar), Expression::Load(scalar, place))));
        }
        let record = self.new_record(Kind::of(storage));
        self.emit(Action::LoadRecord(record, place));
        self.fresh = Some(Holder::Record(record));
        Name::Held(Holder::Record(record))
    }

    fn narrowed(&mut self, storage: Storage, name: Name) -> Name {
        let Some((_, op)) = narrowing(storage) else { return name };
        let operand = self.operand(name);
        Name::Held(Holder::Reg(self.compute(NumType::I32, Expression::Unary(op, operand))))
    }

    pub fn store(&mut self, storage: Storage, access: Access) {
        let name = self.pop();
        match self.reach(access, storage) {
            Reached::Scalar(reg, own) => {
                // A whole variable is read without narrowing, unlike a field.
                let is_whole = self.procedure[reg].record.is_none();
                let name = if is_whole { self.narrowed(Storage::Scalar(own), name) } else { name };
                self.detach(Some(self.procedure.whole(reg)));
                self.assign(Holder::Reg(reg), name);
            }
            Reached::Fields(first, count) => {
                let from = match name {
                    Name::Held(Holder::Record(own)) if self.kind_of(name) == Kind::of(storage) => own,
                    // A struct of another type is used as this one.
                    _ => {
                        let converted = self.new_record(Kind::of(storage));
                        self.assign(Holder::Record(converted), name);
                        converted
                    }
                };
                self.detach(Some(self.procedure.whole(first)));
                self.move_fields(first, self.procedure[from].first, count);
            }
            Reached::Memory(place) => self.store_to(storage, place, name),
        }
    }

    pub fn store_to(&mut self, storage: Storage, place: Place, name: Name) {
        let action = match (storage, self.value(name)) {
            (Storage::Scalar(scalar), Value::Number(operand)) => Action::Store(scalar, place, operand),
            (_, Value::Record(record)) => Action::StoreRecord(place, record),
            (Storage::Struct { .. }, Value::Number(_)) => unreachable!("lowered code stores only a struct in a struct"),
        };
        self.emit(action);
    }

    pub fn zero(&mut self, storage: Storage) {
        let (first, count) = match self.reach(Access::Field(0), storage) {
            Reached::Scalar(reg, _) => (reg, 1),
            Reached::Fields(first, count) => (first, count),
            Reached::Memory(place) => return self.emit(Action::ZeroMemory(place, Extent::of(self.loader, storage))),
        };
        self.detach(Some(self.procedure.whole(first)));
        self.zero_registers((first.0..first.0 + count).map(Reg));
    }

    pub fn address(&mut self, size: u32, access: Access) {
        if let (Access::Field(offset), Some(Name::Address(_, start))) = (access, self.stack.last_mut()) {
            *start = start.saturating_add(offset);
            return;
        }
        let place = self.place(access);
        self.apply(NumType::I64, |[]| Expression::Address(size, place));
    }
}
