//! The hash tables through which indirect calls and casts take constant time. Each instance fills its own, on demand.

use cilvm_ir::{Selector, TypeNumber};
use cilvm_loader::{Loader, TypeId};
use std::marker::PhantomData;

/// Past this, a table starts again rather than grows.
const MAX_CAPACITY: usize = 1 << 18;
const MIN_CAPACITY: usize = 32;
/// See [`scatter`].
pub const SCATTER_FACTOR: u64 = 0x9E37_79B9_7F4A_7C15;
/// See [`scatter`].
pub const SCATTER_SHIFT: u32 = 40;
/// Type ids are dense, and function pointers are multiples of 16.
pub const SUBJECT_SHIFT: u32 = 4;

/// What a table is searched by. No key's bits are 0.
pub trait Key: Copy {
    /// The upper half is fixed by the instruction that asks, and the lower comes from guest memory.
    fn bits(self) -> u64;
}

/// An indirect call, with the class or function pointer that decides where it goes.
#[derive(Clone, Copy, Debug)]
pub struct DispatchKey(u64);

impl DispatchKey {
    /// `subject` is untrusted.
    #[inline(always)]
    pub fn new(selector: Selector, subject: u32) -> DispatchKey {
        DispatchKey(u64::from(selector.0) << 32 | u64::from(subject))
    }

    pub(crate) fn selector(self) -> Selector {
        Selector((self.0 >> 32) as u32)
    }

    pub(crate) fn subject(self) -> u32 {
        self.0 as u32
    }
}

impl Key for DispatchKey {
    #[inline(always)]
    fn bits(self) -> u64 {
        self.0
    }
}

/// What can be asked about a target type and the class of an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CastQuestion {
    IsInstance = 1,
    Unboxes = 2,
    /// The target is an array's class: can the array hold the object?
    Holds = 3,
}

/// A question, with its two types.
#[derive(Clone, Copy, Debug)]
pub struct CastKey(u64);

impl CastKey {
    /// The types are untrusted.
    #[inline(always)]
    pub fn new(question: CastQuestion, target: TypeNumber, class: TypeNumber) -> CastKey {
        CastKey(u64::from(target.0 << 2 | question as u32) << 32 | u64::from(class.0))
    }

    pub(crate) fn from_bits(bits: u64) -> CastKey {
        CastKey(bits)
    }

    pub(crate) fn question(self) -> CastQuestion {
        match self.0 >> 32 & 3 {
            1 => CastQuestion::IsInstance,
            2 => CastQuestion::Unboxes,
            _ => CastQuestion::Holds,
        }
    }

    pub(crate) fn target(self, loader: &Loader) -> Option<TypeId> {
        loader.type_from_number(self.0 >> 34)
    }

    pub(crate) fn class(self, loader: &Loader) -> Option<TypeId> {
        loader.type_from_number((self.0 as u32).into())
    }
}

impl Key for CastKey {
    #[inline(always)]
    fn bits(self) -> u64 {
        self.0
    }
}

/// Open addressing, at most an eighth full so that the first probe nearly always hits.
pub struct Table<K, V> {
    /// The first of `entries`, for compiled code.
    start: *const Entry<V>,
    mask: usize,
    entries: Vec<Entry<V>>,
    count: usize,
    vacant: V,
    key: PhantomData<K>,
}

/// A key's bits, or 0 if the entry is vacant, and its value.
#[derive(Clone, Copy)]
#[repr(C)]
struct Entry<V>(u64, V);

impl<K, V: Copy> Clone for Table<K, V> {
    fn clone(&self) -> Self {
        let entries = self.entries.clone();
        Table { start: entries.as_ptr(), entries, ..*self }
    }
}

/// What compiled code must know to search a table.
#[derive(Clone, Copy)]
pub struct TableLayout {
    /// From the context to the pointer to the entries.
    pub start: usize,
    /// From the context to the mask for an index.
    pub mask: usize,
    /// An entry starts with the bits of its key, and its value follows.
    pub entry_size: usize,
}

/// The search for a key starts at the sum of this, of its lower half, and of that shifted right by [`SUBJECT_SHIFT`].
#[inline(always)]
pub fn scatter(upper_half: u32) -> u64 {
    u64::from(upper_half).wrapping_mul(SCATTER_FACTOR) >> SCATTER_SHIFT
}

impl<K: Key, V: Copy> Table<K, V> {
    pub(crate) fn new(vacant: V) -> Self {
        Self::with_capacity(vacant, MIN_CAPACITY)
    }

    fn with_capacity(vacant: V, capacity: usize) -> Self {
        let entries = vec![Entry(0, vacant); capacity];
        Table { start: entries.as_ptr(), mask: capacity - 1, entries, count: 0, vacant, key: PhantomData }
    }

    /// For one that lies at this offset in the context.
    pub const fn layout(offset: usize) -> TableLayout {
        let start = offset + std::mem::offset_of!(Self, start);
        TableLayout { start, mask: offset + std::mem::offset_of!(Self, mask), entry_size: size_of::<Entry<V>>() }
    }

    /// The index that holds `key`, or else the vacant one where it belongs.
    #[inline(always)]
    fn find(&self, key: u64) -> Result<(usize, V), usize> {
        // The low half arrives last, so it is only added.
        let start = scatter((key >> 32) as u32);
        let subject = u64::from(key as u32);
        let mut index = (start + subject + (subject >> SUBJECT_SHIFT)) as usize;
        loop {
            index &= self.mask;
            // SAFETY: the mask is one less than the length.
            let Entry(found, value) = unsafe { *self.start.add(index) };
            if found == key {
                return Ok((index, value));
            }
            std::hint::cold_path();
            if found == 0 {
                return Err(index);
            }
            index += 1;
        }
    }

    /// `None` if the driver has not been asked yet.
    #[inline(always)]
    pub fn get(&self, key: K) -> Option<V> {
        self.find(key.bits()).ok().map(|(_, value)| value)
    }

    pub(crate) fn insert(&mut self, key: K, value: V) {
        self.insert_bits(key.bits(), value);
    }

    fn insert_bits(&mut self, key: u64, value: V) {
        if self.count * 8 >= self.entries.len() {
            let capacity = (self.entries.len() * 4).min(MAX_CAPACITY);
            let old = std::mem::replace(self, Self::with_capacity(self.vacant, capacity)).entries;
            if old.len() < capacity {
                old.iter().filter(|entry| entry.0 != 0).for_each(|&Entry(key, value)| self.insert_bits(key, value));
            }
        }
        if let Err(index) = self.find(key) {
            self.entries[index] = Entry(key, value);
            self.start = self.entries.as_ptr();
            self.count += 1;
        }
    }
}
