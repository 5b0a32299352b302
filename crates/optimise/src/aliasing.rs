//! Which stores can change what a load reads.
//!
//! The rules are those that .NET's compiler also relies on. A guest that breaks them may read a stale value, which can
//! harm only itself.

use cilvm_ir::fuel::MAX_UNPOLLED_BYTES;
use cilvm_ir::three_address::{Action, AreaId, Expression, Operand, Place, Procedure, RecordId, Statement};
use cilvm_loader::Scalar;

/// Parts of memory that do not overlap, except that a pointer may reach any of them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Region<Pointer> {
    Area(AreaId),
    Statics,
    /// The fields of all objects.
    Members,
    /// The elements of all arrays.
    Elements,
    /// Near a pointer, which may have a name.
    Pointed(Option<Pointer>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Contents {
    Reference,
    /// It is neither a reference nor as wide as one, so no legal code uses it as one.
    Plain,
    Either,
}

/// The memory that a statement may touch. `Pointer` is how the pass at hand names the address that it starts from.
#[derive(Clone, Copy)]
pub struct Footprint<Pointer> {
    region: Region<Pointer>,
    offset: u32,
    pub size: u32,
    contents: Contents,
}

impl<Pointer: Copy + Eq> Footprint<Pointer> {
    /// Of a statement that loads or stores.
    pub fn of(procedure: &Procedure, statement: &Statement, name: impl FnOnce(Operand) -> Pointer) -> Option<Self> {
        let of_record = |record: RecordId| match procedure[record].root_words {
            0 => (procedure[record].extent.size, Contents::Plain),
            _ => (procedure[record].extent.size, Contents::Either),
        };
        let (size, contents) = match statement.action {
            Action::Assign(_, Expression::Load(scalar, _)) | Action::Store(scalar, ..) => of_scalar(scalar),
            Action::StoreReference(_) => of_scalar(Scalar::Ref),
            Action::LoadRecord(record, _) | Action::StoreRecord(_, record) => of_record(record),
            Action::ZeroMemory(_, extent) => (extent.size, Contents::Either),
            _ => return None,
        };
        let (region, offset) = match statement.action.place() {
            Some(&Place::Area(area, offset)) => (Region::Area(area), offset),
            Some(&Place::Static(offset)) => (Region::Statics, offset),
            Some(&Place::Field(_, offset)) if statement.is_member => (Region::Members, offset),
            Some(&Place::Field(address, offset)) => (Region::Pointed(Some(name(address))), offset),
            Some(Place::Span(_) | Place::Indexed(_)) => (Region::Pointed(None), 0),
            Some(Place::Element(_) | Place::Element2(_)) | None => (Region::Elements, 0),
        };
        Some(Footprint { region, offset, size, contents })
    }

    /// Of one field of the struct that this is the footprint of.
    pub fn part(self, offset: u32, scalar: Scalar) -> Self {
        let (size, contents) = of_scalar(scalar);
        Footprint { region: self.region, offset: self.offset.saturating_add(offset), size, contents }
    }

    /// Whether the two may share a byte.
    pub fn overlaps(&self, other: &Self) -> bool {
        use Contents::{Plain, Reference};
        if matches!((self.contents, other.contents), (Reference, Plain) | (Plain, Reference)) {
            return false;
        }
        match (self.region, other.region) {
            (Region::Elements, Region::Elements) | (Region::Pointed(None), _) => true,
            (own, its) if own == its => self.starts_before_end_of(other) && other.starts_before_end_of(self),
            (Region::Pointed(_), _) | (_, Region::Pointed(_)) => true,
            _ => false,
        }
    }

    fn starts_before_end_of(&self, other: &Self) -> bool {
        u64::from(self.offset) < u64::from(other.offset) + u64::from(other.size)
    }

    /// Whether a poll will come before it.
    pub fn is_polled(&self) -> bool {
        self.size > MAX_UNPOLLED_BYTES
    }
}

fn of_scalar(scalar: Scalar) -> (u32, Contents) {
    let contents = match scalar {
        Scalar::Ref => Contents::Reference,
        Scalar::I64 => Contents::Either,
        _ => Contents::Plain,
    };
    (scalar.size(), contents)
}

/// Whether an action writes the memory in its [`Footprint`].
pub fn is_store(action: &Action) -> bool {
    matches!(action, Action::Store(..) | Action::StoreReference(_) | Action::StoreRecord(..) | Action::ZeroMemory(..))
}

/// Whether other code may run during an action, and change any memory: a callee, the collector or another thread.
pub fn runs_other_code(action: &Action) -> bool {
    action.stops_before() || matches!(action, Action::Call(_))
}
