//! Remembers what the latest loads and stores found or left in memory, until something may have changed it.

use super::Propagation;
use super::values::{Definition, Location, Number};
use crate::aliasing::{Footprint, is_store};
use cilvm_ir::ops::BinaryOp;
use cilvm_ir::three_address::*;
use cilvm_ir::{MAX_FIELD_OFFSET, NumType};
use cilvm_loader::Scalar;

/// Every load and store looks at all cells, so there must be few.
const MAX_CELLS: usize = 32;
/// How many steps back from an address to its object are taken.
const MAX_SHORTENINGS: usize = 3;

/// What a load from somewhere would give.
#[derive(Clone, Copy)]
pub struct Cell {
    location: Location,
    scalar: Scalar,
    footprint: Footprint<Number>,
    value: Number,
}

/// A reference is loaded as any other word is.
fn as_loaded(scalar: Scalar) -> Scalar {
    if scalar == Scalar::Ref { Scalar::I64 } else { scalar }
}

impl Propagation<'_> {
    /// `None` for a place that itself depends on memory.
    pub fn location(&mut self, place: Place) -> Option<Location> {
        Some(match place {
            Place::Area(area, offset) => Location::Area(area, offset),
            Place::Static(offset) => Location::Static(offset),
            Place::Field(address, offset) => Location::Field(self.number(address), offset),
            Place::Element(operands) => Location::Element(self.numbers(operands)),
            Place::Element2(operands) => Location::Element2(self.numbers(operands)),
            Place::Indexed(operands) => Location::Indexed(self.numbers(operands)),
            Place::Span(_) => return None,
        })
    }

    fn footprint(&mut self, statement: &Statement) -> Option<Footprint<Number>> {
        Footprint::of(self.procedure, statement, |address| self.number(address))
    }

    /// Reaches memory from its object or its area, rather than from an address that was worked out from that.
    pub fn shorten_place(&mut self, statement: &mut Statement) {
        for _ in 0..MAX_SHORTENINGS {
            let Some((shorter, is_member)) = self.shorter_place(statement) else { return };
            statement.action.place_mut().into_iter().for_each(|place| *place = shorter);
            statement.is_member = is_member;
        }
    }

    /// With whether it starts from an object.
    fn shorter_place(&mut self, statement: &Statement) -> Option<(Place, bool)> {
        let (address, own) = match *statement.action.place()? {
            Place::Field(address, own) => (self.number(address), u64::from(own)),
            Place::Indexed(operands) => {
                let [start, length, index] = self.numbers(operands);
                let index = self.values.constant(index).filter(|&index| Some(index) < self.values.constant(length))?;
                let offset = index * self.size_reached(statement)?;
                return Some((self.field(start, offset)?, false));
            }
            _ => return None,
        };
        match self.values[address].definition {
            Definition::Address { of: Location::Field(object, offset), is_member, .. } => {
                Some((self.field(object, own + u64::from(offset))?, is_member))
            }
            Definition::Address { of: Location::Area(area, offset), .. } => {
                // Nothing checks an access to an area.
                let start = own + u64::from(offset);
                let fits = start + self.size_reached(statement)? <= self.procedure[area].size.into();
                fits.then_some((Place::Area(area, start as u32), false))
            }
            Definition::Binary(BinaryOp::Add, _, [start, offset]) if self.is_checked(start) => {
                Some((self.field(start, own.checked_add(self.values.constant(offset)?)?)?, false))
            }
            _ => None,
        }
    }

    fn size_reached(&mut self, statement: &Statement) -> Option<u64> {
        match statement.action {
            Action::Assign(_, Expression::Address(size, _)) => Some(size.into()),
            _ => self.footprint(statement).map(|footprint| footprint.size.into()),
        }
    }

    fn field(&self, address: Number, offset: u64) -> Option<Place> {
        let address = self.operand_for(address).filter(|_| offset < MAX_FIELD_OFFSET.into())?;
        Some(Place::Field(address, offset as u32))
    }

    /// A struct that is one number is loaded as that, and stored so if it cannot be a reference.
    pub fn unwrap_record(&self, action: &mut Action) {
        let procedure = self.procedure;
        let (Action::LoadRecord(record, place) | Action::StoreRecord(place, record)) = *action else { return };
        let Record { first, extent, root_words, .. } = procedure[record];
        match (&*action, procedure[first].ty.map(NumType::scalar).filter(|scalar| scalar.size() == extent.size)) {
            (Action::LoadRecord(..), Some(scalar)) => *action = Action::Assign(first, Expression::Load(scalar, place)),
            (_, Some(scalar)) if root_words == 0 => *action = Action::Store(scalar, place, Operand::Reg(first)),
            _ => {}
        }
    }

    pub fn forget_memory(&mut self) {
        self.forget_cells(|_| true);
    }

    fn forget_cells(&mut self, is_stale: impl Fn(&Cell) -> bool) {
        for key in 0..self.cells.all().len() {
            if self.cells.all()[key].as_ref().is_some_and(&is_stale) {
                self.cells.set(key, None);
            }
        }
    }

    fn remember(&mut self, location: Location, scalar: Scalar, footprint: Footprint<Number>, value: Number) {
        let cells = self.cells.all();
        let mut key = cells.iter().position(Option::is_none).unwrap_or(cells.len());
        if key >= MAX_CELLS {
            key = self.next_evicted;
            self.next_evicted = (key + 1) % MAX_CELLS;
        }
        self.cells.set(key, Some(Cell { location, scalar: as_loaded(scalar), footprint, value }));
    }

    /// What a load gives: a value that is remembered, or else a new one, which is from now on.
    fn recall(&mut self, location: Location, scalar: Scalar, footprint: Footprint<Number>) -> Number {
        let mut cells = self.cells.all().iter().flatten();
        if let Some(cell) = cells.find(|cell| cell.location == location && cell.scalar == as_loaded(scalar)) {
            return cell.value;
        }
        let value = self.unknown_in(scalar);
        self.remember(location, scalar, footprint, value);
        value
    }

    fn unknown_in(&mut self, scalar: Scalar) -> Number {
        let bits = match scalar {
            Scalar::U8 => 0xFF,
            Scalar::U16 => 0xFFFF,
            _ => u64::MAX,
        };
        self.values.unique(Definition::Unknown, bits)
    }

    pub fn loaded_value(&mut self, scalar: Scalar, place: Place, statement: &Statement) -> Number {
        match self.location(place).zip(self.footprint(statement)) {
            Some((location, footprint)) => self.recall(location, scalar, footprint),
            None => self.unknown_in(scalar),
        }
    }

    /// Where one register of a record comes from or goes to, if it is a number that lies wholly within the record.
    fn part_of(&self, whole: Option<Location>, reg: Reg, size: u32) -> Option<(Location, Scalar)> {
        let offset = self.procedure[reg].offset;
        let scalar = self.procedure[reg].ty?.scalar();
        let location = match whole.filter(|_| offset + scalar.size() <= size)? {
            Location::Area(area, start) => Location::Area(area, start.checked_add(offset)?),
            Location::Static(start) => Location::Static(start.checked_add(offset)?),
            Location::Field(address, start) => Location::Field(address, start + offset),
            _ => return None,
        };
        Some((location, scalar))
    }

    /// The load stays, but is dead if each field that is used was in a register already.
    pub fn visit_record_load(&mut self, record: RecordId, statement: &Statement) {
        let whole = statement.action.place().and_then(|&place| self.location(place));
        let Some(footprint) = self.footprint(statement) else { return };
        if footprint.is_polled() {
            self.forget_memory();
        }
        for reg in self.procedure.parts(Holder::Record(record)) {
            match self.part_of(whole, reg, footprint.size) {
                Some((location, scalar)) => {
                    let value = self.recall(location, scalar, footprint.part(self.procedure[reg].offset, scalar));
                    self.hold(reg, value);
                }
                None => self.hold_unknown(reg),
            }
        }
    }

    /// Does nothing for a statement that is no store.
    pub fn visit_store(&mut self, statement: &Statement) {
        let Some(footprint) = self.footprint(statement).filter(|_| is_store(&statement.action)) else { return };
        self.forget_cells(|cell| footprint.is_polled() || cell.footprint.overlaps(&footprint));
        let whole = statement.action.place().and_then(|&place| self.location(place));
        match (&statement.action, whole) {
            // A narrow store cuts its value short.
            (&Action::Store(scalar, _, value), Some(location)) if scalar.size() >= 4 => {
                let value = self.number(value);
                self.remember(location, scalar, footprint, value);
            }
            (&Action::StoreRecord(_, record), _) => {
                for reg in self.procedure.parts(Holder::Record(record)) {
                    if let Some((location, scalar)) = self.part_of(whole, reg, footprint.size) {
                        let value = self.number(Operand::Reg(reg));
                        self.remember(location, scalar, footprint.part(self.procedure[reg].offset, scalar), value);
                    }
                }
            }
            _ => {}
        }
    }
}
