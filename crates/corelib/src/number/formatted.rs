//! A formatted number, and its way into the guest's memory.

use cilvm_runtime::{Raise, Ref, Span, Store};

use crate::pieces::{self, PIECE};

/// Copies of one digit that belong at a byte of a text. A precision can ask for a billion.
#[derive(Default)]
pub struct Padding {
    pub at: usize,
    pub fill: char,
    pub count: usize,
}

pub struct Formatted {
    pub text: String,
    pub padding: Padding,
}

impl Formatted {
    /// In UTF-16 units.
    pub fn len(&self) -> usize {
        self.text.encode_utf16().count() + self.padding.count
    }

    pub fn to_guest_string(&self, vm: &mut Store) -> Result<Ref, Raise> {
        if self.padding.count == 0 && self.text.len() <= PIECE {
            return vm.new_string_from(&self.text);
        }
        let string = vm.holding(self.text.len(), |vm| vm.allocate_string(self.len()))?;
        let room = vm.elements(string)?;
        self.write(vm, room).map(|()| string)
    }

    /// `room` has at least [`Formatted::len`] units.
    pub fn write(&self, vm: &mut Store, room: Span<u16>) -> Result<(), Raise> {
        let (before, after) = self.text.split_at(self.padding.at);
        let padding_start = write_text(vm, room, before)?;
        let padding_end = padding_start + self.padding.count;
        pieces::fill(vm, room.part(padding_start..padding_end), self.padding.fill as u16)?;
        write_text(vm, room.part(padding_end..room.len()), after).map(drop)
    }
}

/// Gives the number of units written.
fn write_text(vm: &mut Store, room: Span<u16>, text: &str) -> Result<usize, Raise> {
    let length = text.encode_utf16().count();
    let mut units = text.encode_utf16();
    let (room, meter) = vm.unpaid_slice_mut(room.part(0..length))?;
    pieces::for_each(meter, length, pieces::CONVERTING, |range| {
        room[range].iter_mut().zip(&mut units).for_each(|(slot, unit)| *slot = unit);
    })?;
    Ok(length)
}
