//! Things that offer room, sorted by how much, so that one that fits is found in constant time.

use super::LINE;

/// Each doubling of size has this many bins, as a power of two.
const STEP_BITS: u32 = 2;

/// Within a bin the last to come is the first to go, as it is the likeliest to be in the cache.
#[derive(Clone, Default)]
pub(super) struct Bins<T> {
    bins: Vec<Vec<T>>,
    /// A bit for each bin that is not empty.
    occupied: u32,
}

/// The bin of a number of lines. Small numbers each have their own.
#[inline]
fn bin_of(lines: usize) -> u32 {
    let dropped_bits = (lines | 1 << STEP_BITS).ilog2() - STEP_BITS;
    (dropped_bits << STEP_BITS) + (lines >> dropped_bits) as u32
}

impl<T> Bins<T> {
    /// `room` is in bytes, and at most a block.
    #[inline]
    pub fn push(&mut self, room: usize, item: T) {
        let bin = bin_of(room / LINE);
        if self.bins.len() <= bin as usize {
            self.bins.resize_with(bin as usize + 1, Vec::new);
        }
        self.bins[bin as usize].push(item);
        self.occupied |= 1 << bin;
    }

    /// One of those with the least room that is sure to hold `bytes`.
    #[inline]
    pub fn pop(&mut self, bytes: usize) -> Option<T> {
        let first = bin_of(bytes.saturating_sub(1) / LINE) + 1;
        let bin = (self.occupied & u32::MAX.unbounded_shl(first)).trailing_zeros();
        let items = self.bins.get_mut(bin as usize)?;
        if items.len() == 1 {
            self.occupied &= !(1 << bin);
        }
        items.pop()
    }

    pub fn clear(&mut self) {
        self.bins.iter_mut().for_each(Vec::clear);
        self.occupied = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::heap::BLOCK;

    #[test]
    fn what_is_given_fits_and_little_is_passed_over() {
        for room in (LINE..=BLOCK).step_by(LINE) {
            let mut bins = Bins::default();
            bins.push(room, ());
            assert!(bins.pop(room + 8).is_none());
            assert!(bins.pop(room * 4 / 5).is_some());
            assert!(bins.pop(8).is_none());
        }
    }
}
