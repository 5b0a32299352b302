//! Loads, stores and addresses. Those that go through a variable's own address become uses of its registers.

use super::{Builder, Name};
use cilvm_ir::lowered::{Access, Var, narrowing};
use cilvm_ir::ops::BinaryOp;
use cilvm_ir::three_address::*;
use cilvm_ir::{Extent, Kind, LENGTH_OFFSET, NumType, SLOT};
use cilvm_loader::{Scalar, Storage};

/// What an access comes down to.
enum Reached {
    /// With the type of the variable or field.
    Scalar(Reg, Scalar),
    /// A narrow field that starts at this bit of a register, which it shares with others.
    Bits(Reg, u32),
    /// This many consecutive registers of a variable.
    Fields(Reg, u32),
    Memory(Place),
}

fn is_alike(a: Scalar, b: Scalar) -> bool {
    a.size() == b.size() && NumType::of(a) == NumType::of(b)
}

fn int(value: u32) -> Operand {
    Operand::Const(NumType::I32, value.into())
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
                let index = fields.iter().rposition(|field| field.0 <= offset)?;
                let reg = Reg(self.procedure[record].first.0 + index as u32);
                let rest = &fields[index..];
                if let Storage::Scalar(wanted) = storage {
                    let (start, own) = rest[0];
                    if start == offset && is_alike(own, wanted) {
                        return Some(Reached::Scalar(reg, own));
                    }
                    let is_packed = own == Scalar::I32 && wanted.size() < 4 && offset - start <= 4 - wanted.size();
                    return is_packed.then(|| Reached::Bits(reg, 8 * (offset - start)));
                }
                let inner = self.fields_of(Kind::of(storage)).filter(|inner| inner.len() <= rest.len())?;
                let lines_up = inner.iter().zip(rest).all(|(a, b)| a.0 + offset == b.0 && is_alike(a.1, b.1));
                // The inner struct's last word may go on beyond it, with fields of the outer one.
                let is_own = |&(start, scalar): &(u32, Scalar)| start + scalar.size() <= storage.size();
                let is_alone = storage.size() == declared.size() || inner.iter().all(is_own);
                (lines_up && is_alone).then_some(Reached::Fields(reg, inner.len() as u32))
            }
            _ => None,
        }
    }

    /// Pops the operands of an access.
    fn reach(&mut self, access: Access, storage: Storage) -> Reached {
        let (Access::Field(offset), Some(&Name::Address(var, start))) = (access, self.stack.last()) else {
            let element = self.take_back_element(access, storage);
            return Reached::Memory(element.unwrap_or_else(|| self.place(access)));
        };
        self.pop();
        let offset = start.saturating_add(offset);
        self.registers_of(var, offset, storage).unwrap_or_else(|| Reached::Memory(self.in_memory(var, offset)))
    }

    /// If the last statement found an element only for this access to all of it, takes that back and gives its place.
    fn take_back_element(&mut self, access: Access, storage: Storage) -> Option<Place> {
        let (&address, beneath) = self.stack.split_last()?;
        let is_only_use = self.fresh.map(Name::Held) == Some(address) && !beneath.contains(&address);
        if !is_only_use || access != Access::Field(0) || !matches!(storage, Storage::Scalar(_)) {
            return None;
        }
        let last = self.statements().last()?;
        let Action::Assign(_, Expression::Address(size, place)) = last.action else { return None };
        if size != storage.size() || place.operands().len() < 2 {
            return None;
        }
        // Only the check of the element can fail, so a backtrace must show where that was.
        self.site = last.site;
        self.statements().pop();
        self.pop();
        Some(place)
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
            Reached::Bits(word, shift) => {
                let shifted = self.combine(BinaryOp::ShrUn, Operand::Reg(word), int(shift));
                self.narrowed(storage, Name::Held(Holder::Reg(shifted)))
            }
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

    fn combine(&mut self, op: BinaryOp, left: Operand, right: Operand) -> Reg {
        self.compute(NumType::I32, Expression::Binary(op, NumType::I32, [left, right]))
    }

    /// Replaces `size` bytes of a register.
    fn store_bits(&mut self, word: Reg, shift: u32, size: u32, name: Name) {
        let mask = (1 << (8 * size)) - 1;
        let value = self.operand(name);
        self.detach(Some(self.procedure.whole(word)));
        let others = self.combine(BinaryOp::And, Operand::Reg(word), int(!(mask << shift)));
        let narrowed = self.combine(BinaryOp::And, value, int(mask));
        let shifted = self.combine(BinaryOp::Shl, Operand::Reg(narrowed), int(shift));
        let merged = Expression::Binary(BinaryOp::Or, NumType::I32, [shifted, others].map(Operand::Reg));
        self.emit(Action::Assign(word, merged));
    }

    pub fn store(&mut self, storage: Storage, access: Access) {
        let name = self.pop();
        self.fresh.take_if(|fresh| Name::Held(*fresh) == name);
        match self.reach(access, storage) {
            Reached::Scalar(reg, own) => {
                // A whole variable is read without narrowing, unlike a field.
                let is_whole = self.procedure[reg].record.is_none();
                let name = if is_whole { self.narrowed(Storage::Scalar(own), name) } else { name };
                self.detach(Some(self.procedure.whole(reg)));
                self.assign(Holder::Reg(reg), name);
            }
            Reached::Bits(word, shift) => self.store_bits(word, shift, storage.size(), name),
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
            Reached::Bits(word, shift) => {
                return self.store_bits(word, shift, storage.size(), Name::Const(NumType::I32, 0));
            }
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
