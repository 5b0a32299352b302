//! Work on more elements than a native may go through without looking at its limits.
//!
//! Each helper takes a piece at a time, and pays for it with [`Meter::afford_ticks`], which may stop the native. So all
//! are for work that can start again. Prices are in ticks for each element, where reading a byte costs one.

use std::ops::Range;

use bytemuck::Pod;
use cilvm_runtime::{ArrayElement, Meter, Raise, Ref, Span, Stop, Store};

/// In elements. The slowest work on one piece takes a few milliseconds.
pub const PIECE: usize = 1 << 15;

/// The price of an element that is decoded, tested and stored.
pub const CONVERTING: u64 = 16;

/// The bytes that [`build`] keeps in the host's memory whatever the limit.
const ALWAYS_KEPT: u64 = 128 << 10;

/// `0..count`, cut into pieces.
#[inline]
pub fn ranges(count: usize) -> impl DoubleEndedIterator<Item = Range<usize>> {
    (0..count.div_ceil(PIECE)).map(move |index| index * PIECE..count.min((index + 1) * PIECE))
}

/// Calls `work` for each piece of `0..count`.
#[inline]
pub fn for_each(meter: &Meter, count: usize, price: u64, mut work: impl FnMut(Range<usize>)) -> Result<(), Stop> {
    for range in ranges(count) {
        meter.afford_ticks(range.len() as u64 * price)?;
        work(range);
    }
    Ok(())
}

/// The first index in `0..count` that `search` finds, or the last if `backwards`. It is given a piece, and answers with
/// an offset in that. Only what lies before the find is paid for.
#[inline]
pub fn find(
    meter: &Meter,
    count: usize,
    price: u64,
    backwards: bool,
    mut search: impl FnMut(Range<usize>) -> Option<usize>,
) -> Result<Option<usize>, Stop> {
    let mut passed = 0;
    while passed < count {
        let length = PIECE.min(count - passed);
        let start = if backwards { count - passed - length } else { passed };
        let found = search(start..start + length);
        let read = found.map_or(length, |offset| if backwards { length - offset } else { offset + 1 });
        meter.afford_ticks(read as u64 * price)?;
        if let Some(offset) = found {
            return Ok(Some(start + offset));
        }
        passed += length;
    }
    Ok(None)
}

/// The index of the first element that is wanted, or of the last if `backwards`.
#[inline]
pub fn position<T>(
    meter: &Meter,
    items: &[T],
    backwards: bool,
    is_wanted: impl Fn(&T) -> bool,
) -> Result<Option<usize>, Stop> {
    find(meter, items.len(), size_of::<T>() as u64, backwards, |range| {
        let mut piece = items[range].iter();
        if backwards { piece.rposition(&is_wanted) } else { piece.position(&is_wanted) }
    })
}

/// Whether two slices hold the same.
#[inline]
pub fn are_equal<T: PartialEq>(meter: &Meter, left: &[T], right: &[T]) -> Result<bool, Stop> {
    let differs = |range: Range<usize>| (left[range.clone()] != right[range]).then_some(0);
    Ok(left.len() == right.len() && find(meter, left.len(), size_of::<T>() as u64, false, differs)?.is_none())
}

/// Sets each element of a span.
#[inline]
pub fn fill<T: Pod>(vm: &mut Store, span: Span<T>, value: T) -> Result<(), Raise> {
    let (items, meter) = vm.unpaid_slice_mut(span)?;
    Ok(for_each(meter, items.len(), size_of::<T>() as u64, |range| items[range].fill(value))?)
}

/// Copies elements of the host's to the start of a span.
#[inline]
pub fn write<T: Pod>(vm: &mut Store, span: Span<T>, items: &[T]) -> Result<(), Raise> {
    let (room, meter) = vm.unpaid_slice_mut(span.part(0..items.len()))?;
    let copy = |range: Range<usize>| room[range.clone()].copy_from_slice(&items[range]);
    Ok(for_each(meter, items.len(), size_of::<T>() as u64, copy)?)
}

/// A new array of elements of the host's, which count against the memory limit meanwhile.
pub fn new_array<T: ArrayElement>(vm: &mut Store, items: &[T]) -> Result<Ref, Raise> {
    let array = vm.holding(size_of_val(items), |vm| vm.allocate_vector::<T>(items.len()))?;
    let room = vm.elements(array)?;
    write(vm, room, items).map(|()| array)
}

/// A string or an array whose length is known only once its elements have been produced.
///
/// `produce` appends a piece's worth, pays for that, and says whether there are more. Its second argument is where it
/// stands. What it produces is kept if that is little beside the room that is left. Otherwise it is only counted, and
/// then produced again straight into the object, so that no more memory is needed than the result takes.
#[inline]
pub fn build<T: Pod, Cursor: Default>(
    vm: &mut Store,
    allocate: impl FnOnce(&mut Store, usize) -> Result<Ref, Raise>,
    mut produce: impl FnMut(&Store, &mut Cursor, &mut Vec<T>) -> Result<bool, Raise>,
) -> Result<Ref, Raise> {
    let most_kept = ALWAYS_KEPT.max(vm.room() / 16) as usize / size_of::<T>();
    let mut buffer = Vec::new();
    let mut cursor = Cursor::default();
    let mut dropped = 0usize;
    while produce(vm, &mut cursor, &mut buffer)? {
        if dropped > 0 || buffer.len() > most_kept {
            dropped = dropped.saturating_add(buffer.len());
            buffer.clear();
            buffer.shrink_to(4 * PIECE);
        }
    }
    let length = dropped.saturating_add(buffer.len());
    let object = vm.holding(size_of_val(buffer.as_slice()), |vm| allocate(vm, length))?;
    let whole = vm.elements::<T>(object)?;
    if dropped == 0 {
        return write(vm, whole, &buffer).map(|()| object);
    }
    let mut cursor = Cursor::default();
    let mut written = 0;
    let mut has_more = true;
    while has_more {
        buffer.clear();
        has_more = produce(vm, &mut cursor, &mut buffer)?;
        // An input that is forged to overlap the result can change between the passes.
        buffer.truncate(length - written);
        write(vm, whole.part(written..length), &buffer)?;
        written += buffer.len();
    }
    Ok(object)
}

/// [`build`], for a result that `convert` makes from each `step` elements of a span in turn. It is given all of them,
/// and the range whose turn it is.
#[inline]
pub fn convert<From: Pod, To: Pod>(
    vm: &mut Store,
    input: Span<From>,
    step: usize,
    allocate: impl FnOnce(&mut Store, usize) -> Result<Ref, Raise>,
    convert: impl Fn(&[From], Range<usize>, &mut Vec<To>),
) -> Result<Ref, Raise> {
    build(vm, allocate, |vm, start: &mut usize, output| {
        let range = *start..input.len().min(*start + step);
        vm.meter().afford_ticks(range.len() as u64 * CONVERTING)?;
        *start = range.end;
        convert(vm.unpaid_slice(input)?, range, output);
        Ok(*start < input.len())
    })
}
