//! A sort that can be stopped.
//!
//! The standard library's cannot, so it gets only parts that are soon done. Quicksort cuts a larger input into those.
//! Whenever it stops, the items are all still there, in some order.

use std::cmp::Ordering;
use std::marker::PhantomData;

use cilvm_runtime::{Meter, Stop};

use crate::pieces::{self, PIECE};

/// The most that the items of a part may weigh together: it is then sorted in a few milliseconds.
const HEAVIEST_PART: u64 = 1 << 16;
/// A pivot is the median of this many items.
const SAMPLE: usize = 31;

/// How items are ordered, and what that costs.
struct Sorter<'a, T, Compare, Weigh> {
    meter: &'a Meter,
    compare: Compare,
    weigh: Weigh,
    items: PhantomData<T>,
}

impl<T: Copy, Compare: Fn(&T, &T) -> Ordering, Weigh: Fn(&T) -> u64> Sorter<'_, T, Compare, Weigh> {
    fn sort(&self, items: &mut [T]) -> Result<(), Stop> {
        if items.len() > PIECE && self.is_sorted(items)? {
            return Ok(());
        }
        let mut parts = smallvec::SmallVec::<[&mut [T]; 1]>::from_buf([items]);
        while let Some(part) = parts.pop() {
            let weight = (part.len() as u64 <= HEAVIEST_PART).then(|| part.iter().map(&self.weigh).sum::<u64>());
            if let Some(weight) = weight.filter(|&weight| weight <= HEAVIEST_PART || part.len() < 2) {
                self.meter.afford(weight * u64::from(part.len().max(1).ilog2()))?;
                part.sort_unstable_by(&self.compare);
                continue;
            }
            let pivot = self.pivot(part)?;
            let (less, rest) = self.partition(part, |item| (self.compare)(item, &pivot).is_lt())?;
            if less.is_empty() {
                // The pivot is the least, so those that equal it are in their place.
                parts.push(self.partition(rest, |item| (self.compare)(item, &pivot).is_le())?.1);
            } else {
                // With the shorter part on top, few are waiting at once.
                parts.extend(if less.len() < rest.len() { [rest, less] } else { [less, rest] });
            }
        }
        Ok(())
    }

    fn is_sorted(&self, items: &[T]) -> Result<bool, Stop> {
        for [item, next] in items.array_windows() {
            self.meter.afford((self.weigh)(item))?;
            if (self.compare)(item, next).is_gt() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn pivot(&self, items: &[T]) -> Result<T, Stop> {
        // Evenly spaced places would fall in step with input that repeats.
        let place = |number: usize| ((number + items.len()).wrapping_mul(0x9E37_79B9) >> 7) % items.len();
        let mut sample: [T; SAMPLE] = std::array::from_fn(|number| items[place(number)]);
        let weight: u64 = sample.iter().map(&self.weigh).sum();
        if weight > HEAVIEST_PART {
            return Ok(sample[0]);
        }
        self.meter.afford(weight)?;
        Ok(*sample.select_nth_unstable_by(SAMPLE / 2, &self.compare).1)
    }

    /// Moves the items that go first to the front, and gives them and the rest.
    fn partition<'a>(
        &self,
        items: &'a mut [T],
        goes_first: impl Fn(&T) -> bool,
    ) -> Result<(&'a mut [T], &'a mut [T]), Stop> {
        let mut boundary = 0;
        let mut owed = 0;
        for index in 0..items.len() {
            // It always swaps, so that there is no branch to mispredict.
            let is_first = goes_first(&items[index]);
            owed += (self.weigh)(&items[index]);
            items.swap(boundary, index);
            boundary += usize::from(is_first);
            if owed >= HEAVIEST_PART {
                self.meter.afford(std::mem::take(&mut owed))?;
            }
        }
        self.meter.afford(owed)?;
        Ok(items.split_at_mut(boundary))
    }
}

/// Equal items end in no particular order. `weigh` gives the most fuel that comparing an item with any other takes.
pub fn by<T: Copy>(
    meter: &Meter,
    items: &mut [T],
    compare: impl Fn(&T, &T) -> Ordering,
    weigh: impl Fn(&T) -> u64,
) -> Result<(), Stop> {
    Sorter { meter, compare, weigh, items: PhantomData }.sort(items)
}

/// Sorts items whose keys are compared in an instant.
pub fn by_key<T: Copy, K: Ord>(meter: &Meter, items: &mut [T], key: impl Fn(&T) -> K) -> Result<(), Stop> {
    by(meter, items, |left, right| key(left).cmp(&key(right)), |_| 1)
}

/// The items that a function gives for `0..count`.
pub fn gather<T>(meter: &Meter, count: usize, item: impl Fn(usize) -> T) -> Result<Vec<T>, Stop> {
    let mut items = Vec::with_capacity(count);
    pieces::for_each(meter, count, pieces::CONVERTING, |range| items.extend(range.map(&item)))?;
    Ok(items)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_inputs_of_every_shape_end_up_sorted() {
        let shapes: [fn(u32) -> u32; 5] =
            [|at| at, |at| !at, |at| at % 3, |at| at.wrapping_mul(0x9E37_79B9), |at| at.min(300_000 - at)];
        for shape in shapes {
            let mut items: Vec<u32> = (0..300_000).map(shape).collect();
            let mut wanted = items.clone();
            wanted.sort_unstable();
            let meter = Meter::default();
            by_key(&meter, &mut items, |&item| item).unwrap();
            assert!(items == wanted && meter.fuel_used() < 30 * 300_000, "{}", meter.fuel_used());
        }
    }
}
