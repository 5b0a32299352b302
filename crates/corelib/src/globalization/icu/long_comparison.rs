//! Compares texts that are too long for one call of the collator, a segment of each at a time.
//!
//! The first difference of letters decides, wherever it is. So each pair of segments is made to hold the same letters
//! if it can, and their differences of accents and of case are kept until the end.

use std::cmp::Ordering;

use cilvm_runtime::{Raise, Store};

use super::collator::{Collator, GREATEST, Level};
use crate::globalization::collation::COST_PER_UNIT;
use crate::globalization::segments;
use crate::text::unicode::is_cluster_boundary;

impl Collator {
    /// As [`Collator::compare`], but it pays for its work and can be stopped.
    pub fn compare_long(&self, vm: &Store, mut left: &[u16], mut right: &[u16]) -> Result<Ordering, Raise> {
        let mut by_accents = Ordering::Equal;
        let mut by_case = Ordering::Equal;
        while !(left.is_empty() && right.is_empty()) {
            let mut one = &left[..segments::first_end(vm, left)?];
            let mut other = &right[..segments::first_end(vm, right)?];
            vm.afford((one.len() + other.len()) as u64 / 8)?;
            if one != other {
                let order = self.compare_paying(vm, Level::Letters, one, other)?;
                let (lesser, lesser_rest, greater) = match order {
                    Ordering::Less => (one, left, &mut other),
                    _ => (other, right, &mut one),
                };
                if order.is_ne() {
                    let ends_text = lesser.len() == lesser_rest.len();
                    if ends_text || !self.cut_to_same_letters(vm, greater, lesser)? {
                        return Ok(order);
                    }
                }
                by_accents = by_accents.then(self.compare_paying(vm, Level::Accents, one, other)?);
                by_case = by_case.then(self.compare_paying(vm, Level::All, one, other)?);
            }
            left = &left[one.len()..];
            right = &right[other.len()..];
        }
        Ok(by_accents.then(by_case))
    }

    fn compare_paying(&self, vm: &Store, level: Level, left: &[u16], right: &[u16]) -> Result<Ordering, Raise> {
        vm.afford((left.len() + right.len()) as u64 * COST_PER_UNIT)?;
        Ok(self.compare_at(level, left, right))
    }

    /// Shortens `greater` to the start of it that has the letters of `lesser`. False if it starts with others.
    fn cut_to_same_letters(&self, vm: &Store, greater: &mut &[u16], lesser: &[u16]) -> Result<bool, Raise> {
        if self.compare_paying(vm, Level::Letters, greater, &[lesser, &[GREATEST]].concat())?.is_gt() {
            return Ok(false);
        }
        let boundary_before = |at: usize| (0..=at).rfind(|&at| is_cluster_boundary(greater, at)).unwrap_or(0);
        let mut fitting = 0;
        let mut too_long = greater.len();
        while fitting + 1 < too_long {
            let middle = fitting.midpoint(too_long);
            if self.compare_paying(vm, Level::Letters, &greater[..boundary_before(middle)], lesser)?.is_le() {
                fitting = middle;
            } else {
                too_long = middle;
            }
        }
        *greater = &greater[..boundary_before(fitting)];
        // Without white space, a segment can end among the letters that the other text writes as one character.
        if self.compare_paying(vm, Level::Letters, greater, lesser)?.is_eq() {
            Ok(true)
        } else {
            Err(segments::too_long())
        }
    }
}
