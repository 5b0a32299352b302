//! The write barrier: which stores must tell the collector of themselves, and how.
//!
//! Guest memory is divided into *cards*, and a table outside it has a byte for each. A store that may put a reference
//! into an object sets the byte of every card that it writes to, with no test. The collector then looks at those cards
//! alone, rather than at all old objects.

use crate::three_address::{Action, Operand, Procedure};
use crate::{Extent, SLOT};
use cilvm_loader::Scalar;

/// An offset into guest memory, shifted right by this, is the index of its card.
pub const CARD_SHIFT: u32 = 7;
/// What a store sets its card's byte to.
pub const DIRTY_CARD: u8 = 1;

/// The marking of cards that goes with a store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Barrier {
    /// The bytes that are stored.
    pub size: u32,
}

impl Barrier {
    /// That of a single reference.
    pub const REFERENCE: Barrier = Barrier { size: SLOT };

    /// What storing a value takes. Only a place that is checked can be in an object: the frame and the statics are
    /// roots, and are searched at every collection.
    #[inline(always)]
    pub fn of(value: Extent, is_place_checked: bool) -> Option<Barrier> {
        (value.has_references && is_place_checked).then_some(Barrier { size: value.size })
    }

    /// Offsets from the destination, with at least one in each card that a reference is stored to.
    #[inline(always)]
    pub fn offsets(self) -> impl Iterator<Item = u32> {
        let last = self.size.saturating_sub(SLOT);
        (0..last.div_ceil(1 << CARD_SHIFT) + 1).map(move |card| last.min(card << CARD_SHIFT))
    }
}

impl Procedure {
    /// The barrier that an action needs, if any. A constant is null, or no reference to the heap.
    pub fn barrier(&self, action: &Action) -> Option<Barrier> {
        match *action {
            Action::Store(scalar, place, Operand::Reg(_)) => Barrier::of(Extent::of_scalar(scalar), place.is_checked()),
            Action::StoreReference(_) => Barrier::of(Extent::of_scalar(Scalar::Ref), true),
            Action::StoreRecord(place, record) => Barrier::of(self[record].extent, place.is_checked()),
            _ => None,
        }
    }
}
