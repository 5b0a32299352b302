//! An append-only table that gives each distinct key one number, and is read without locks.

use crate::{Generation, LoadError, Result};
use rustc_hash::FxHashMap;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub(crate) struct Interner<K, V> {
    numbers: Mutex<FxHashMap<K, u32>>,
    values: boxcar::Vec<V>,
    generation: Generation,
    what: &'static str,
    limit: usize,
}

impl<K: Hash + Eq, V> Interner<K, V> {
    pub fn new(generation: Generation, what: &'static str, limit: usize) -> Self {
        Interner { numbers: Mutex::default(), values: boxcar::Vec::new(), generation, what, limit }
    }

    /// Numbers start at 1, so that zeroed guest memory names nothing. `make` may intern other keys.
    pub fn intern(&self, key: K, make: impl FnOnce(&K) -> Result<V>) -> Result<u32> {
        if let Some(&number) = self.lock().get(&key) {
            return Ok(number);
        }
        if self.values.count() >= self.limit {
            return Err(LoadError::TooLarge { what: self.what, limit: self.limit });
        }
        let value = make(&key)?;
        Ok(*self.lock().entry(key).or_insert_with(|| self.generation.join(self.values.push(value) as u32 + 1)))
    }

    /// `number` is without its generation.
    #[inline]
    pub fn get(&self, number: u32) -> Option<&V> {
        self.values.get(number.checked_sub(1)? as usize)
    }

    /// About how many bytes it takes. Both of its containers may be half empty.
    pub fn footprint(&self) -> usize {
        2 * self.values.count() * (size_of::<(K, u32)>() + size_of::<V>())
    }

    fn lock(&self) -> MutexGuard<'_, FxHashMap<K, u32>> {
        self.numbers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Declares an id, and the loader's two ways of looking it up.
macro_rules! id {
    ($(#[$doc:meta])* $id:ident => $value:ident in $table:ident, $get:ident, $check:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(u32);

        impl $id {
            /// The id as the guest sees it; never 0.
            pub fn number(self) -> u32 {
                self.0
            }

            /// The latest generation of anything that it is made of.
            pub fn generation(self) -> $crate::Generation {
                $crate::Generation::split(self.0).0
            }
        }

        impl $crate::Loader {
            #[inline]
            pub fn $get(&self, id: $id) -> &$value {
                let (generation, number) = $crate::Generation::split(id.0);
                self.tables(generation).$table.get(number).expect("an id belongs to the loader that made it")
            }

            /// Checks a number that comes from guest memory.
            #[inline]
            pub fn $check(&self, number: u64) -> Option<$id> {
                let id = $id(u32::try_from(number).ok()?);
                let (generation, number) = $crate::Generation::split(id.0);
                self.generations.get(generation.index())?.$table.get(number).map(|_| id)
            }
        }
    };
}
pub(crate) use id;
