//! A growable row of bits, with the searches that marks and free space need.

use std::ops::Range;

const WORD: usize = u64::BITS as usize;

#[derive(Clone, Default)]
pub(super) struct Bits {
    pub words: Vec<u64>,
}

impl Bits {
    /// All clear. The pages of a long row are committed only as bits are set.
    pub fn new(length: usize) -> Bits {
        Bits { words: vec![0; length.div_ceil(WORD)] }
    }

    pub fn grow_to(&mut self, length: usize) {
        self.words.resize(length.div_ceil(WORD), 0);
    }

    /// False past the end.
    #[inline(always)]
    pub fn get(&self, index: usize) -> bool {
        self.words.get(index / WORD).is_some_and(|word| word >> (index % WORD) & 1 != 0)
    }

    /// Gives whether the bit was clear.
    pub fn insert(&mut self, index: usize) -> bool {
        let was_clear = !self.get(index);
        self.words[index / WORD] |= 1 << (index % WORD);
        was_clear
    }

    /// Gives whether the bit was set.
    pub fn remove(&mut self, index: usize) -> bool {
        let was_set = self.get(index);
        self.words[index / WORD] &= !(1 << (index % WORD));
        was_set
    }

    /// The first index in a range whose bit is `wanted`, or else the range's end.
    #[inline(always)]
    pub fn find(&self, range: Range<usize>, wanted: bool) -> usize {
        let mut index = range.start;
        while index < range.end {
            let word = self.words[index / WORD];
            let candidates = if wanted { word } else { !word } >> (index % WORD);
            if candidates != 0 {
                return range.end.min(index + candidates.trailing_zeros() as usize);
            }
            index = (index / WORD + 1) * WORD;
        }
        range.end
    }

    /// The last set bit at or before `index`, and not before `floor`, which starts a word.
    #[inline]
    pub fn find_back(&self, index: usize, floor: usize) -> Option<usize> {
        let mut position = index / WORD;
        let mut word = self.words[position] & u64::MAX >> (WORD - 1 - index % WORD);
        while word == 0 && position > floor / WORD {
            position -= 1;
            word = self.words[position];
        }
        Some(position * WORD + word.checked_ilog2()? as usize)
    }

    /// The stretches within a range whose bits are all `wanted`.
    #[inline]
    pub fn stretches(&self, mut range: Range<usize>, wanted: bool) -> impl Iterator<Item = Range<usize>> + '_ {
        std::iter::from_fn(
            #[inline(always)]
            move || {
                let start = self.find(range.clone(), wanted);
                range.start = self.find(start..range.end, !wanted);
                (start < range.end).then_some(start..range.start)
            },
        )
    }
}

/// Sets the bits from `first` to `last`, both included.
#[inline(always)]
pub(super) fn insert_all(words: &mut [u64], first: usize, last: usize) {
    let from_first = u64::MAX << (first % WORD);
    let to_last = u64::MAX >> (WORD - 1 - last % WORD);
    if first / WORD == last / WORD {
        words[first / WORD] |= from_first & to_last;
    } else {
        std::hint::cold_path();
        words[first / WORD] |= from_first;
        words[first / WORD + 1..last / WORD].fill(u64::MAX);
        words[last / WORD] |= to_last;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn searches_cross_words() {
        let mut bits = Bits::new(256);
        insert_all(&mut bits.words, 3, 3);
        insert_all(&mut bits.words, 60, 200);
        assert_eq!(bits.stretches(0..256, true).collect::<Vec<_>>(), [3..4, 60..201]);
        assert_eq!(bits.stretches(2..250, false).collect::<Vec<_>>(), [2..3, 4..60, 201..250]);
        assert_eq!([2, 59, 255].map(|index| bits.find_back(index, 0)), [None, Some(3), Some(200)]);
        assert!(!bits.insert(200) && bits.insert(201));
    }
}
