//! Sorting numbers and strings, and finding the sum and extremes of numbers.

use cilvm_runtime::{Call, ExceptionKind, Raise, Ref, Span};
use rustc_hash::FxHashMap;

use crate::globalization::collation::Collation;

/// `NumberKind` in `Sorting.cs`: the size in the low four bits, and flags.
#[derive(Clone, Copy)]
struct Kind(i32);

impl Kind {
    const SIGNED: i32 = 0x10;
    const FLOAT: i32 = 0x20;

    fn size(self) -> i32 {
        self.0 & 0xF
    }

    /// Maps a number to an integer that is ordered as `CompareTo` orders numbers: NaN first, and the zeros equal.
    fn rank<const SIZE: usize>(self, number: &[u8; SIZE]) -> u64 {
        let (bits, sign) = (widen(number), 1 << (8 * SIZE - 1));
        if self.0 & Kind::FLOAT == 0 {
            return bits ^ if self.0 & Kind::SIGNED == 0 { 0 } else { sign };
        }
        let infinity = if SIZE == 4 { f32::INFINITY.to_bits().into() } else { f64::INFINITY.to_bits() };
        match bits & !sign {
            magnitude if magnitude > infinity => 0,
            magnitude if bits & sign != 0 => sign - magnitude,
            magnitude => sign + magnitude,
        }
    }

    fn is_negative_zero<const SIZE: usize>(self, number: &[u8; SIZE]) -> bool {
        self.0 & Kind::FLOAT != 0 && widen(number) == 1 << (8 * SIZE - 1)
    }
}

fn widen<const SIZE: usize>(number: &[u8; SIZE]) -> u64 {
    let mut wide = [0; 8];
    wide[..SIZE].copy_from_slice(number);
    u64::from_le_bytes(wide)
}

/// The ranks of `numbers`, in which the least comes first unless `reversed`.
fn ranks<const SIZE: usize>(numbers: &[u8], kind: Kind, reversed: bool) -> impl Iterator<Item = u64> {
    let flip = if reversed { u64::MAX } else { 0 };
    numbers.as_chunks::<SIZE>().0.iter().map(move |number| kind.rank(number) ^ flip)
}

fn sort_cost(count: usize) -> u64 {
    count as u64 * u64::from(count.max(1).ilog2())
}

/// The rank of each string in a collation. Null has the lowest.
fn string_ranks(vm: &Call, strings: Span<Ref>, collation: Ref, options: i32) -> Result<Vec<u32>, Raise> {
    vm.check_size(strings.len() * size_of::<(&[u16], u64)>())?;
    // Each object is ranked once, or an array that names a long string many times would take years to sort.
    let mut positions = FxHashMap::default();
    let mut texts = Vec::new();
    let mut position_of = |string: Ref| -> Result<usize, Raise> {
        let position = *positions.entry(string).or_insert(texts.len());
        if position == texts.len() {
            texts.push(vm.string(string)?);
        }
        Ok(position)
    };
    let places = vm.slice(strings)?.iter().map(|&string| (!string.is_null()).then(|| position_of(string)).transpose());
    let places = places.collect::<Result<Vec<_>, _>>()?;
    let units: usize = texts.iter().map(|text| text.len()).sum();
    // Only forged strings, which overlap, can be longer together than the memory that holds them.
    vm.check_size(units)?;
    vm.afford(sort_cost(texts.len()).saturating_mul(1 + (units / (8 * texts.len() + 1)) as u64))?;
    let ranks = Collation::read(vm, collation, options)?.ranks(vm, &texts)?;
    Ok(places.into_iter().map(|place| place.map_or(0, |position| ranks[position] + 1)).collect())
}

cilvm_runtime::natives! {
    "System.Collections.Generic.Sorting" {
        fn SortNumbers(vm, numbers: Span<u8>, kind: i32) -> bool {
            let kind = Kind(kind);
            with_element_size!(kind.size(), SIZE => {
                vm.afford(sort_cost(numbers.len() / SIZE))?;
                let numbers = vm.slice_mut(numbers)?.as_chunks_mut::<SIZE>().0;
                let accepted = !numbers.iter().any(|number| kind.is_negative_zero(number));
                if accepted {
                    numbers.sort_unstable_by_key(|number| kind.rank(number));
                }
                accepted
            })
        }

        fn SortByNumbers(vm, order: Span<i32>, keys: Span<u8>, kind: i32, descending: bool) -> () {
            vm.afford(sort_cost(order.len()))?;
            vm.check_size(order.len() * size_of::<(u64, i32)>())?;
            let (kind, keys, indices) = (Kind(kind), vm.slice(keys)?, vm.slice(order)?.iter().copied());
            let mut ranked: Vec<(u64, i32)> =
                with_element_size!(kind.size(), SIZE => ranks::<SIZE>(keys, kind, descending).zip(indices).collect())?;
            ranked.sort_by_key(|&(rank, _)| rank);
            for (slot, (_, index)) in vm.slice_mut(order)?.iter_mut().zip(ranked) {
                *slot = index;
            }
            Ok(())
        }

        fn SortStrings(vm, strings: Span<Ref>, collation: Ref, options: i32) -> bool {
            let ranks = string_ranks(vm, strings, collation, options)?;
            let mut ranked: Vec<(u32, Ref)> = ranks.into_iter().zip(vm.slice(strings)?.iter().copied()).collect();
            vm.afford(sort_cost(ranked.len()))?;
            ranked.sort_unstable_by_key(|&(rank, string)| (rank, string.0));
            for &[(rank, string), (next_rank, next)] in ranked.array_windows() {
                if rank == next_rank && string != next && vm.string(string)? != vm.string(next)? {
                    return Ok(false);
                }
            }
            vm.slice_mut(strings)?.iter_mut().zip(ranked).for_each(|(slot, (_, string))| *slot = string);
            Ok(true)
        }

        fn RankStrings(vm, strings: Span<Ref>, collation: Ref, options: i32) -> Ref {
            let ranks = string_ranks(vm, strings, collation, options)?;
            vm.new_array::<i32>(bytemuck::cast_slice(&ranks))
        }

        fn FindExtreme(vm, numbers: Span<u8>, kind: i32, greatest: bool) -> i32 {
            let (kind, numbers) = (Kind(kind), vm.slice(numbers)?);
            with_element_size!(kind.size(), SIZE => {
                ranks::<SIZE>(numbers, kind, greatest).zip(0..).min_by_key(|&(rank, _)| rank).map_or(-1, |best| best.1)
            })
        }
    }

    "System.Linq.Enumerable" {
        fn SumInt32(vm, numbers: Span<i32>) -> i32 {
            let sum = vm.slice(numbers)?.iter().try_fold(0i32, |sum, &number| sum.checked_add(number));
            Ok(sum.ok_or(ExceptionKind::Overflow)?)
        }
    }
}
