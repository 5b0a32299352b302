//! What a header says of its object: how large it is, and where its references are.

use super::WORD;
use cilvm_ir::{BOUNDS_SIZE, HEADER, SLOT, object_size};
use cilvm_loader::{Loader, TypeKind};
use cilvm_metadata::Primitive;
use rustc_hash::FxHashMap;
use std::ops::Range;

const RECENT: usize = 128;

/// What the objects of one type have in common.
#[derive(Clone, Copy)]
pub(super) struct Shape<'a> {
    number: u32,
    /// The size of an object whose length is 0, before it is rounded up.
    fixed: u32,
    /// What each unit of the header's length adds.
    stride: u32,
    is_array: bool,
    /// Among the fields, or within one element.
    pub references: &'a [u32],
}

impl Shape<'_> {
    /// Of a header that names no type, as a stack's does. Its length counts words.
    const UNTYPED: Self = Shape { number: 0, fixed: HEADER, stride: SLOT, is_array: false, references: &[] };

    /// The size that a header claims, which is at least a word.
    #[inline(always)]
    pub fn size(&self, header: u64) -> u64 {
        (u64::from(self.fixed) + (header >> 32) * u64::from(self.stride) + 7) & !7
    }

    /// Where the fields or the first element start. An array's fixed size ends with its spare byte.
    #[inline(always)]
    fn data(&self) -> usize {
        if self.is_array { self.fixed as usize - 1 } else { HEADER as usize }
    }

    /// Gives the references of a whole object, which is these words.
    #[inline(always)]
    pub fn visit_all(&self, object: &[u64], mut visit: impl FnMut(u64)) {
        let Some(data) = object.get(self.data() / WORD..) else { return };
        let mut visit_one = |fields: &[u64]| {
            // Backwards, so that a stack gives them up in the order in which they were probably allocated.
            for &offset in self.references.iter().rev() {
                fields.get(offset as usize / WORD).copied().map(&mut visit);
            }
        };
        match self.stride as usize / WORD {
            _ if !self.is_array => visit_one(data),
            0 | 1 => data.iter().rev().skip(1).copied().for_each(visit),
            words => data.chunks_exact(words).rev().for_each(visit_one),
        }
    }

    /// Gives those among some of its words.
    #[inline]
    pub fn visit_some(&self, object: &[u64], words: Range<usize>, mut visit: impl FnMut(u64)) {
        let data = self.data() / WORD;
        let end = words.end.min(object.len() - usize::from(self.is_array));
        let start = words.start.max(data);
        if start >= end {
            return;
        }
        if self.is_array && self.stride <= SLOT {
            return object[start..end].iter().rev().copied().for_each(visit);
        }
        let (mut element, stride) = match self.stride as usize / WORD {
            stride if self.is_array => (start - (start - data) % stride, stride),
            _ => (data, object.len()),
        };
        let mut skipped = self.references.partition_point(|&offset| element + offset as usize / WORD < start);
        while element < end {
            let indexes = self.references[skipped..].iter().map(|&offset| element + offset as usize / WORD);
            indexes.take_while(|&index| index < end).for_each(|index| visit(object[index]));
            skipped = 0;
            element += stride;
        }
    }
}

/// The shapes that one collection has met.
pub(super) struct Shapes<'a> {
    loader: &'a Loader,
    recent: [Shape<'a>; RECENT],
    known: FxHashMap<u32, Shape<'a>>,
}

impl<'a> Shapes<'a> {
    pub fn new(loader: &'a Loader) -> Self {
        Shapes { loader, recent: [Shape::UNTYPED; _], known: FxHashMap::default() }
    }

    /// The header may be forged.
    #[inline(always)]
    pub fn of(&mut self, header: u64) -> &Shape<'a> {
        let number = header as u32;
        if self.recent[number as usize % RECENT].number != number {
            self.recall(number);
        }
        &self.recent[number as usize % RECENT]
    }

    #[cold]
    fn recall(&mut self, number: u32) {
        let shape = self.known.get(&number).copied().or_else(|| {
            let shape = self.learn(number)?;
            self.known.insert(number, shape);
            Some(shape)
        });
        self.recent[number as usize % RECENT] = shape.unwrap_or(Shape { number, ..Shape::UNTYPED });
    }

    fn learn(&self, number: u32) -> Option<Shape<'a>> {
        let loader = self.loader;
        let ty = loader.type_from_number(number.into())?;
        let array = |rank: u32, stride, references| {
            Some(Shape { number, fixed: HEADER + rank * BOUNDS_SIZE + 1, stride, is_array: true, references })
        };
        let array_of =
            |element, rank| array(rank, loader.storage(element).ok()?.size(), loader.references(element).ok()?);
        match loader.ty(ty).kind {
            TypeKind::Vector(element) => array_of(element, 0),
            TypeKind::Array(element, rank) => array_of(element, rank),
            _ if loader.ty(ty).primitive == Some(Primitive::String) => array(0, size_of::<u16>() as u32, &[]),
            // Only a block of `localloc` has a length, which counts the bytes after its fields.
            _ => {
                let references = &loader.layout(ty).ok()?.references;
                Some(Shape { number, fixed: object_size(loader, ty).ok()?, stride: 1, is_array: false, references })
            }
        }
    }
}
