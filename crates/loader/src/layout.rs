//! Sizes, alignments and field offsets, as on 64-bit .NET.

use crate::{Category, Definition, FieldId, LoadError, Loader, Result, TypeId, TypeKind, memoize};
use cilvm_metadata::{Primitive, Table, Token, TypeAttributes};
use std::cmp::Reverse;

pub const MAX_TYPE_SIZE: u32 = 128 << 20;
const MAX_REFERENCES: usize = 1 << 20;
const MAX_STRUCT_NESTING: usize = 300;
const POINTER_SIZE: u32 = 8;

/// How a value that fits a machine register is kept in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    I8,
    U8,
    I16,
    U16,
    I32,
    /// Also `native int` and unmanaged pointers.
    I64,
    F32,
    F64,
    /// An object reference or a managed pointer: what the collector follows.
    Ref,
}

impl Scalar {
    pub const fn size(self) -> u32 {
        match self {
            Scalar::I8 | Scalar::U8 => 1,
            Scalar::I16 | Scalar::U16 => 2,
            Scalar::I32 | Scalar::F32 => 4,
            Scalar::I64 | Scalar::F64 | Scalar::Ref => 8,
        }
    }
}

/// How a variable, field or element of some type is kept in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Storage {
    Scalar(Scalar),
    Struct { ty: TypeId, size: u32 },
}

impl Storage {
    pub const fn size(self) -> u32 {
        match self {
            Storage::Scalar(scalar) => scalar.size(),
            Storage::Struct { size, .. } => size,
        }
    }
}

/// The instance fields of a class or value type. Offsets leave out the object header.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub size: u32,
    pub align: u32,
    /// The offsets of all references, those in base classes and nested structs included.
    pub references: Box<[u32]>,
    /// Whether the listed fields account for every meaningful byte, once each.
    pub is_plain: bool,
    /// The type's own instance fields in order of declaration, with their offsets.
    pub fields: Box<[(FieldId, u32)]>,
}

/// A field that waits for its offset.
struct Piece<'a> {
    field: FieldId,
    size: u32,
    align: u32,
    references: &'a [u32],
    is_plain: bool,
    is_struct: bool,
    offset: u32,
}

impl Loader {
    /// A type parameter counts as a reference, and `void` as an empty struct.
    pub fn storage(&self, ty: TypeId) -> Result<Storage> {
        match self.scalar(ty) {
            Some(scalar) => Ok(Storage::Scalar(scalar)),
            None => Ok(Storage::Struct { ty, size: self.layout(ty)?.size }),
        }
    }

    /// `None` for a struct. Needs no layout.
    pub fn scalar(&self, ty: TypeId) -> Option<Scalar> {
        let info = self.ty(self.underlying_type(ty));
        Some(match (info.primitive, &info.kind) {
            (Some(Primitive::I1), _) => Scalar::I8,
            (Some(Primitive::Bool | Primitive::U1), _) => Scalar::U8,
            (Some(Primitive::I2), _) => Scalar::I16,
            (Some(Primitive::Char | Primitive::U2), _) => Scalar::U16,
            (Some(Primitive::I4 | Primitive::U4), _) => Scalar::I32,
            (Some(Primitive::I8 | Primitive::U8 | Primitive::I | Primitive::U), _) => Scalar::I64,
            (Some(Primitive::R4), _) => Scalar::F32,
            (Some(Primitive::R8), _) => Scalar::F64,
            (_, TypeKind::Pointer(_) | TypeKind::FunctionPointer(_)) => Scalar::I64,
            _ if info.is_value_type() => return None,
            _ => Scalar::Ref,
        })
    }

    /// The offsets of the references in a variable of this type.
    pub fn references(&self, ty: TypeId) -> Result<&[u32]> {
        Ok(match self.scalar(ty) {
            Some(Scalar::Ref) => &[0],
            Some(_) => &[],
            None => &self.layout(ty)?.references,
        })
    }

    #[inline]
    pub fn layout(&self, ty: TypeId) -> Result<&Layout> {
        self.ty(ty).layout.get().map_or_else(|| self.nested_layout(ty, &mut Vec::new()), Ok)
    }

    /// An instance field's offset from the start of its struct, or from the end of its object's header.
    pub fn field_offset(&self, field: FieldId) -> Result<u32> {
        let (info, fields) = (self.field(field), &self.layout(self.field(field).owner)?.fields);
        let position =
            fields.binary_search_by_key(&info.definition.row, |&(field, _)| self.field(field).definition.row);
        position.map(|position| fields[position].1).map_err(|_| LoadError::malformed("a static field has no offset"))
    }

    fn nested_layout(&self, ty: TypeId, enclosing: &mut Vec<TypeId>) -> Result<&Layout> {
        memoize(&self.ty(ty).layout, || {
            if enclosing.contains(&ty) || enclosing.len() > MAX_STRUCT_NESTING {
                return Err(self.bad_type(ty, "it contains itself"));
            }
            enclosing.push(ty);
            let layout = self.compute_layout(ty, enclosing);
            enclosing.pop();
            layout
        })
    }

    /// The alignment of the library's structs that processors hold in one wide register, or a pair.
    fn fixed_alignment(&self, ty: TypeId) -> Option<u32> {
        let info = self.ty(ty);
        let definition = info.definition().filter(|_| info.is_in_library() && info.is_value_type())?;
        match self.image(definition.module).raw_name(Table::TypeDef, definition.row)? {
            b"Int128" | b"UInt128" | b"Vector128`1" => Some(16),
            b"Vector256`1" => Some(32),
            b"Vector512`1" => Some(64),
            _ => None,
        }
    }

    fn compute_layout(&self, ty: TypeId, enclosing: &mut Vec<TypeId>) -> Result<Layout> {
        let info = self.ty(ty);
        let Some(definition) = info.definition() else { return Ok(Layout::default()) };
        let mut base = &Layout::default();
        if info.category == Category::Class {
            // From the top down, so that a long chain of classes does not become deep recursion.
            for class in self.self_and_bases(ty).skip(1).collect::<Result<Vec<_>>>()?.into_iter().rev() {
                base = self.nested_layout(class, enclosing)?;
            }
        }
        let declared = self.image(definition.module).class_layout(definition.row);
        let (packing, least_size) = declared.map_or((0, 0), |row| (u32::from(row.packing_size), row.class_size));
        if packing > 128 || packing.count_ones() > 1 {
            return Err(self.bad_type(ty, "its packing size is not a power of two up to 128"));
        }
        let mut pieces = Vec::new();
        for field in self.fields_of(ty) {
            let field = field?;
            if !self.field(field).is_static() {
                pieces.push(self.piece(field, packing, enclosing)?);
            }
        }
        let is_explicit = info.flags & TypeAttributes::LAYOUT_MASK == TypeAttributes::EXPLICIT_LAYOUT;
        let is_automatic_struct = info.is_value_type() && !info.flags.intersects(TypeAttributes::LAYOUT_MASK);
        let end = match is_explicit {
            true => self.place_explicitly(ty, &mut pieces, base.size)?,
            false => {
                // The runtime and the natives rely on the library's fields being in order of declaration.
                let keeps_order = info.is_in_library() && !is_automatic_struct
                    || info.flags.contains(TypeAttributes::SEQUENTIAL_LAYOUT)
                        && pieces.iter().all(|piece| piece.references.is_empty());
                place_in_turn(&mut pieces, base.size, keeps_order)
            }
        };
        let least_align = self.fixed_alignment(ty).unwrap_or(base.align.max(1));
        let align = pieces.iter().map(|piece| piece.align).fold(least_align, u32::max);
        let has_references = pieces.iter().any(|piece| !piece.references.is_empty());
        let natural_size = match info.is_value_type() {
            // Padded so that it can be copied in whole words, or as one integer.
            true if is_automatic_struct && least_size == 0 => {
                end.max(1).next_multiple_of(end.next_power_of_two().min(POINTER_SIZE.into()).max(align.into()))
            }
            true if least_size != 0 && !has_references => end.max(least_size.into()),
            true => end.max(least_size.into()).max(1).next_multiple_of(align.into()),
            false => end.max(u64::from(base.size) + u64::from(least_size)),
        };
        let repeats = if info.is_value_type() { self.inline_array_length(definition) } else { 1 };
        let size = natural_size.saturating_mul(repeats.into());
        let own_references = pieces.iter().map(|piece| piece.references.len()).sum::<usize>();
        let reference_count = base.references.len() + own_references * repeats as usize;
        if size > MAX_TYPE_SIZE.into() || reference_count > MAX_REFERENCES {
            return Err(self.bad_type(ty, "it is too large"));
        }
        self.count_entries(ty.generation(), reference_count)?;
        let mut references = base.references.to_vec();
        for start in (0..if has_references { repeats } else { 0 }).map(|index| index * natural_size as u32) {
            references.extend(
                pieces.iter().flat_map(|piece| piece.references.iter().map(move |at| start + piece.offset + at)),
            );
        }
        references.sort_unstable();
        references.dedup();
        Ok(Layout {
            size: size as u32,
            align,
            references: references.into(),
            is_plain: !is_explicit
                && repeats == 1
                && (least_size == 0 || least_size == 1 && pieces.is_empty())
                && pieces.iter().all(|piece| piece.is_plain),
            fields: pieces.iter().map(|piece| (piece.field, piece.offset)).collect(),
        })
    }

    fn piece(&self, field: FieldId, packing: u32, enclosing: &mut Vec<TypeId>) -> Result<Piece<'_>> {
        let ty = match self.field_type(field) {
            Ok(ty) => Some(ty),
            // A field whose class is missing is only ever null, so it need not stop its owner from loading.
            Err(error) if error.is_missing_type() && self.is_declared_as_class(field) => None,
            Err(error) => return Err(error),
        };
        let scalar = ty.map_or(Some(Scalar::Ref), |ty| self.scalar(ty));
        let (size, align, references, is_plain): (_, _, &[u32], _) = match (scalar, ty) {
            (Some(Scalar::Ref), _) | (_, None) => (POINTER_SIZE, POINTER_SIZE, &[0], true),
            (Some(scalar), _) => (scalar.size(), scalar.size(), &[], true),
            (None, Some(ty)) => {
                let layout = self.nested_layout(ty, enclosing)?;
                (layout.size, layout.align, &layout.references, layout.is_plain)
            }
        };
        let align = if packing != 0 && references.is_empty() { align.min(packing) } else { align };
        Ok(Piece { field, size, align, references, is_plain, is_struct: scalar.is_none(), offset: 0 })
    }

    fn is_declared_as_class(&self, field: FieldId) -> bool {
        use cilvm_metadata::{FieldRow, TypeSig};
        let Definition { module, row } = self.field(field).definition;
        let signature = self.image(module).row::<FieldRow>(row).and_then(|row| TypeSig::parse_field(row.signature));
        signature.is_ok_and(|ty| {
            !matches!(ty.unmodified(), TypeSig::ValueType(_) | TypeSig::Generic { is_value_type: true, .. })
        })
    }

    fn place_explicitly(&self, ty: TypeId, pieces: &mut [Piece], start: u32) -> Result<u64> {
        let mut references = Vec::new();
        for piece in pieces.iter_mut() {
            let Definition { module, row } = self.field(piece.field).definition;
            let offset = self.image(module).field_offset(row).filter(|&offset| offset <= MAX_TYPE_SIZE);
            piece.offset = start
                + offset.ok_or_else(|| self.bad_type(ty, "a field of its explicit layout has no valid offset"))?;
            references.extend(piece.references.iter().map(|at| piece.offset + at));
            if references.len() > MAX_REFERENCES {
                return Err(self.bad_type(ty, "it is too large"));
            }
        }
        references.sort_unstable();
        references.dedup();
        let overlaps_wrongly = |piece: &Piece| {
            let first = references.partition_point(|&at| at + POINTER_SIZE <= piece.offset);
            let covered = references[first..].iter().take_while(|&&at| at < piece.offset + piece.size);
            covered.count() != piece.references.len()
        };
        if references.iter().any(|at| at % POINTER_SIZE != 0) || pieces.iter().any(overlaps_wrongly) {
            return Err(
                self.bad_type(ty, "it contains an object field that is misaligned or overlapped by a non-object field")
            );
        }
        Ok(pieces.iter().map(|piece| u64::from(piece.offset + piece.size)).fold(start.into(), u64::max))
    }

    fn inline_array_length(&self, definition: Definition) -> u32 {
        let parent = Token::new(Table::TypeDef, definition.row);
        match self.attribute(definition.module, parent, "System.Runtime.CompilerServices", "InlineArrayAttribute") {
            Some(&[1, 0, a, b, c, d, ..]) => u32::from_le_bytes([a, b, c, d]).max(1),
            _ => 1,
        }
    }
}

/// Gives each piece the next aligned offset, and returns the end. Free to reorder, it wastes the least space.
fn place_in_turn(pieces: &mut [Piece], start: u32, keeps_order: bool) -> u64 {
    let mut order: Vec<&mut Piece> = pieces.iter_mut().collect();
    if !keeps_order {
        order.sort_by_key(|piece| (piece.is_struct, Reverse(piece.align), piece.references.is_empty()));
    }
    let mut end = u64::from(start);
    for piece in order {
        end = end.next_multiple_of(piece.align.into());
        piece.offset = end as u32;
        end += u64::from(piece.size);
    }
    end
}
