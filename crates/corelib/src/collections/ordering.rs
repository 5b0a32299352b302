//! Sorting numbers and strings, and finding the sum and extremes of numbers.

use cilvm_runtime::{Call, ExceptionKind, Raise, Ref, Span};
use rustc_hash::FxHashMap;

use super::sort;
use crate::globalization::collation::Collation;
use crate::pieces::{self, CONVERTING};
use crate::text::guest::{or_empty, units};

/// Strings are ranked here only up to this length, at which comparing two takes no time to speak of.
const LONGEST_RANKED: usize = 1 << 20;
/// From this length on, a string is ranked once however often the array names it.
const LONG: usize = 256;
/// The bytes of the host's that ranking takes for each string, without any sort keys.
const RANKING_SIZE: usize = 56;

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

/// The rank of a number, in an order in which the least comes first unless `reversed`.
fn directed_rank<const SIZE: usize>(number: &[u8; SIZE], kind: Kind, reversed: bool) -> u64 {
    kind.rank(number) ^ if reversed { u64::MAX } else { 0 }
}

/// The rank of each string in a collation, where null has the lowest. `None` if the strings are too long, or there is
/// too little memory: the C# then sorts them, which takes none.
fn string_ranks(vm: &Call, strings: Span<Ref>, collation: Ref, options: i32) -> Result<Option<Vec<u32>>, Raise> {
    let Some(room) = vm.room_beside(strings.len() * RANKING_SIZE)? else { return Ok(None) };
    let mut texts = Vec::with_capacity(strings.len());
    // For each string, 1 more than its index in `texts`, or 0 for null.
    let mut places = Vec::with_capacity(strings.len());
    let mut places_of_long = FxHashMap::default();
    for &string in vm.unpaid_slice(strings)? {
        vm.afford(1)?;
        let text = vm.unpaid_slice(or_empty(vm, string)?)?;
        let next_place = texts.len() as u32 + 1;
        let place = match text.len() {
            _ if string.is_null() => 0,
            ..LONG => next_place,
            LONG..=LONGEST_RANKED => *places_of_long.entry(string).or_insert(next_place),
            _ => return Ok(None),
        };
        texts.extend((place == next_place).then_some(text));
        places.push(place);
    }
    let Some(ranks) = Collation::read(vm, collation, options)?.ranks(vm, &texts, room)? else { return Ok(None) };
    let rank_of = |index: usize| places[index].checked_sub(1).map_or(0, |place| ranks[place as usize] + 1);
    Ok(Some(sort::gather(vm.meter(), places.len(), rank_of)?))
}

cilvm_runtime::natives! {
    "System.Collections.Generic.Sorting" {
        fn SortNumbers(vm, numbers: Span<u8>, kind: i32) -> bool {
            let kind = Kind(kind);
            let (bytes, meter) = vm.unpaid_slice_mut(numbers)?;
            with_element_size!(kind.size(), SIZE => {
                let numbers = bytes.as_chunks_mut::<SIZE>().0;
                let negative_zero = pieces::position(meter, numbers, false, |number| kind.is_negative_zero(number))?;
                let accepted = negative_zero.is_none();
                if accepted {
                    sort::by_key(meter, numbers, |number| kind.rank(number))?;
                }
                accepted
            })
        }

        fn TrySortByNumbers(vm, order: Span<i32>, keys: Span<u8>, kind: i32, descending: bool) -> bool {
            if vm.room_beside(order.len() * size_of::<(u64, u32, i32)>())?.is_none() {
                return Ok(false);
            }
            let (kind, keys, indices) = (Kind(kind), vm.unpaid_slice(keys)?, vm.unpaid_slice(order)?);
            let mut ranked = with_element_size!(kind.size(), SIZE => {
                let keys = keys.as_chunks::<SIZE>().0;
                let entry = |at: usize| (directed_rank(&keys[at], kind, descending), at as u32, indices[at]);
                sort::gather(vm.meter(), keys.len().min(indices.len()), entry)?
            })?;
            sort::by_key(vm.meter(), &mut ranked, |&(rank, place, _)| u128::from(rank) << 32 | u128::from(place))?;
            // A stop would lose indices, so there is none from here on.
            vm.slice_mut(order)?.iter_mut().zip(ranked).for_each(|(slot, (.., index))| *slot = index);
            Ok(true)
        }

        fn SortStrings(vm, strings: Span<Ref>, collation: Ref, options: i32) -> bool {
            let Some(ranks) = string_ranks(vm, strings, collation, options)? else { return Ok(false) };
            let objects = vm.unpaid_slice(strings)?;
            let mut ranked = sort::gather(vm.meter(), objects.len(), |index| (ranks[index], objects[index]))?;
            sort::by_key(vm.meter(), &mut ranked, |&(rank, string)| (rank, string.0))?;
            for &[(rank, string), (next_rank, next)] in ranked.array_windows() {
                vm.afford(1)?;
                let may_differ = rank == next_rank && string != next;
                if may_differ && !pieces::are_equal(vm.meter(), units(vm, string)?, units(vm, next)?)? {
                    return Ok(false);
                }
            }
            // A stop would lose strings, so there is none from here on.
            vm.slice_mut(strings)?.iter_mut().zip(ranked).for_each(|(slot, (_, string))| *slot = string);
            Ok(true)
        }

        fn RankStrings(vm, strings: Span<Ref>, collation: Ref, options: i32) -> Ref {
            let Some(ranks) = string_ranks(vm, strings, collation, options)? else { return Ok(Ref::NULL) };
            pieces::new_array::<i32>(vm, bytemuck::cast_slice(&ranks))
        }

        fn FindExtreme(vm, numbers: Span<u8>, kind: i32, greatest: bool) -> i32 {
            let (kind, numbers) = (Kind(kind), vm.unpaid_slice(numbers)?);
            with_element_size!(kind.size(), SIZE => {
                let numbers = numbers.as_chunks::<SIZE>().0;
                let mut best = None;
                pieces::for_each(vm.meter(), numbers.len(), CONVERTING, |range| {
                    let ranks = numbers[range.clone()].iter().map(|number| directed_rank(number, kind, greatest));
                    best = best.into_iter().chain(ranks.zip(range)).min_by_key(|&(rank, _)| rank);
                })?;
                best.map_or(-1, |(_, index)| index as i32)
            })
        }
    }

    "System.Linq.Enumerable" {
        fn SumInt32(vm, numbers: Span<i32>) -> i32 {
            let numbers = vm.unpaid_slice(numbers)?;
            let mut sum = 0i32;
            for piece in numbers.chunks(pieces::PIECE) {
                vm.meter().afford_ticks(size_of_val(piece) as u64)?;
                let added = piece.iter().try_fold(sum, |sum, &number| sum.checked_add(number));
                sum = added.ok_or(ExceptionKind::Overflow)?;
            }
            Ok(sum)
        }
    }
}
