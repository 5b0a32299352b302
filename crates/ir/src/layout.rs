//! Where things lie in guest memory: what translated code, the runtime and the class library must agree on.

use crate::Kind;
use cilvm_loader::{LoadError, Loader, Scalar, Storage, TypeId};

/// Every argument, local and stack entry takes a whole number of slots of this many bytes.
pub const SLOT: u32 = 8;
/// The size of an object's header: its type id, then its length if it is an array or a string.
pub const HEADER: u32 = 8;
/// Where in the header the length is.
pub const LENGTH_OFFSET: u32 = 4;
/// A rectangular array has a length and a lower bound for each dimension between its header and its elements.
pub const BOUNDS_SIZE: u32 = 8;
/// An access may add less than this to an address that it has checked.
pub const MAX_FIELD_OFFSET: u32 = 1 << 15;
/// The address of the first byte of guest memory. No positive `int32` reaches it, so few integers look like references
/// to the collector, and it still fits an instruction's immediate.
pub const NULL_ZONE: u64 = 1 << 31;
/// A callee's frame starts at least this far into its caller's, which bounds the number of frames in a segment.
pub const MIN_FRAME: u32 = 32;
/// A method whose frame would be larger is refused.
pub const MAX_FRAME: u32 = 1 << 30;

/// The bytes of a box that holds a scalar, and the least that any object takes.
pub const BOX_SIZE: u32 = HEADER + SLOT;

/// A larger struct is taken to hold addresses, without a look at its fields.
const MAX_SEARCHED_SIZE: u32 = 256;

/// The guest address of an offset into the statics, which come first in memory.
pub fn static_address(offset: u32) -> u64 {
    NULL_ZONE + u64::from(offset)
}

/// The bytes of an array or a string whose bounds and elements take `size`. At least one is spare, so that a pointer
/// just past the last element still points into the array, and keeps it alive.
#[inline(always)]
pub const fn array_size(size: u64) -> u64 {
    (size + (HEADER + SLOT) as u64) & !(SLOT as u64 - 1)
}

/// The bytes of an instance of a class, or of a box. One that may end in a buffer has a spare byte, as an array does.
pub fn object_size(loader: &Loader, ty: TypeId) -> Result<u32, LoadError> {
    if loader.ty(ty).is_value_type() && loader.scalar(ty).is_some() {
        return Ok(BOX_SIZE);
    }
    let layout = loader.layout(ty)?;
    Ok((HEADER + layout.size + u32::from(!layout.is_plain)).next_multiple_of(SLOT).max(BOX_SIZE))
}

/// The offset after a value that starts at `offset`. It stops growing once the frame is too large to be accepted.
pub fn add_to_frame(offset: u32, size: u32) -> u32 {
    (offset + size.next_multiple_of(SLOT)).min(MAX_FRAME + SLOT)
}

/// How many words at the start of a value the collector must look at: none if no address can be in it.
pub fn root_words(loader: &Loader, kind: Kind) -> u32 {
    let storage = kind.storage();
    if may_hold_address(loader, storage) { storage.size() / SLOT } else { 0 }
}

fn may_hold_address(loader: &Loader, storage: Storage) -> bool {
    let ty = match storage {
        Storage::Scalar(scalar) => return matches!(scalar, Scalar::I64 | Scalar::Ref),
        Storage::Struct { size, .. } if size < SLOT => return false,
        Storage::Struct { ty, .. } => ty,
    };
    let Ok(layout) = loader.layout(ty) else { return true };
    if layout.align < SLOT {
        return false;
    }
    if !layout.references.is_empty() || !layout.is_plain || layout.size > MAX_SEARCHED_SIZE {
        return true;
    }
    layout.fields.iter().any(|&(field, _)| {
        let storage = loader.field_type(field).and_then(|ty| loader.storage(ty));
        storage.is_ok_and(|storage| may_hold_address(loader, storage))
    })
}

/// The bytes of a struct that is copied or zeroed. Small ones move in words no wider than their fields, so that a load
/// is served straight from the store that wrote it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub size: u32,
    pub align: u32,
    /// Whether storing it in an object takes a [`crate::Barrier`].
    pub has_references: bool,
}

impl Extent {
    /// Of bytes that hold no reference, or that are only zeroed.
    pub const fn plain(size: u32, align: u32) -> Extent {
        Extent { size, align, has_references: false }
    }

    /// Of a whole value.
    pub fn of(loader: &Loader, storage: Storage) -> Extent {
        match storage {
            Storage::Scalar(scalar) => Extent::of_scalar(scalar),
            Storage::Struct { ty, size } => loader.layout(ty).map_or(Extent::plain(size, 1), |layout| Extent {
                size,
                align: layout.align,
                has_references: !layout.references.is_empty(),
            }),
        }
    }

    /// Of a scalar, which needs no alignment.
    pub fn of_scalar(scalar: Scalar) -> Extent {
        Extent { size: scalar.size(), align: 1, has_references: scalar == Scalar::Ref }
    }

    /// For a copy between whole variables, whose slots have room to spare.
    pub fn padded(self) -> Extent {
        Extent { size: self.size.next_multiple_of(4), ..self }
    }
}
