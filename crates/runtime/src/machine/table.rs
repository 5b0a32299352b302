//! The hash tables through which indirect calls and casts take constant time. Each instance fills its own, on demand.

/// Past this, a table starts again rather than grows.
const MAX_CAPACITY: usize = 1 << 18;
const MIN_CAPACITY: usize = 32;

#[inline(always)]
pub(crate) fn dispatch_key(selector: u32, subject: u32) -> u64 {
    u64::from(selector) << 32 | u64::from(subject)
}

/// A question about a target type and the class of an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CastQuestion {
    IsInstance = 1,
    Unboxes = 2,
    /// The target is an array's class: can the array hold the object?
    Holds = 3,
}

impl CastQuestion {
    #[inline(always)]
    pub fn key(self, target: u32, class: u32) -> u64 {
        dispatch_key(target << 2 | self as u32, class)
    }

    pub fn of_key(key: u64) -> (CastQuestion, u64, u64) {
        let question = match key >> 32 & 3 {
            1 => CastQuestion::IsInstance,
            2 => CastQuestion::Unboxes,
            _ => CastQuestion::Holds,
        };
        (question, key >> 34, key & u64::from(u32::MAX))
    }
}

/// Open addressing, at most an eighth full so that the first probe nearly always hits. No key is 0.
#[derive(Clone)]
pub(crate) struct Table<V> {
    entries: Box<[(u64, V)]>,
    mask: usize,
    count: usize,
    vacant: V,
}

impl<V: Copy> Table<V> {
    pub fn new(vacant: V) -> Self {
        Self::with_capacity(vacant, MIN_CAPACITY)
    }

    fn with_capacity(vacant: V, capacity: usize) -> Self {
        Table { entries: vec![(0, vacant); capacity].into(), mask: capacity - 1, count: 0, vacant }
    }

    /// The index that holds `key`, or else the vacant one where it belongs.
    #[inline(always)]
    fn find(&self, key: u64) -> Result<(usize, V), usize> {
        // The low half arrives last, so it is only added. Type ids are dense and function pointers multiples of 16.
        let (start, subject) = ((key >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40, u64::from(key as u32));
        let mut index = (start + subject + (subject >> 4)) as usize;
        loop {
            index &= self.mask;
            // SAFETY: the mask is one less than the length.
            let (found, value) = unsafe { *self.entries.get_unchecked(index) };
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

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<V> {
        self.find(key).ok().map(|(_, value)| value)
    }

    pub fn insert(&mut self, key: u64, value: V) {
        if self.count * 8 >= self.entries.len() {
            let capacity = (self.entries.len() * 4).min(MAX_CAPACITY);
            let old = std::mem::replace(self, Self::with_capacity(self.vacant, capacity)).entries;
            if old.len() < capacity {
                old.iter().filter(|entry| entry.0 != 0).for_each(|&(key, value)| self.insert(key, value));
            }
        }
        if let Err(index) = self.find(key) {
            self.entries[index] = (key, value);
            self.count += 1;
        }
    }
}
