//! Checked access to guest memory, for natives and the host. Slices cost fuel by their length.
//!
//! Whatever is lent or written here may be given references, so its cards are marked. A native needs no barrier.

use super::Store;
use crate::{Meter, Ptr, Raise, Ref, Span, Stop};
use bytemuck::Pod;
use cilvm_ir::LENGTH_OFFSET;
use std::ops::Range;

/// A longer range must lie within one object or the statics, so that a wild length cannot make the host commit and
/// fill gigabytes that the program never allocated.
const MAX_LOOSE_RANGE: u64 = 1 << 20;
/// An exception remembers this many frames, so that rethrowing at every level of a deep stack stays linear.
pub(crate) const MAX_TRACE: usize = 1024;
/// In characters.
const LONGEST_EXCERPT: usize = 1 << 17;

impl Store {
    #[inline]
    fn range(&self, address: u64, length: u64) -> Result<Range<usize>, Raise> {
        let range = self.context.memory.range(address, length)?;
        if length > MAX_LOOSE_RANGE
            && !self.heap.is_one_object(address, length)
            && !self.program.linkage().statics_in_use().any(|used| used.start <= range.start && range.end <= used.end)
        {
            return Err(Stop::MemoryFault(address).into());
        }
        Ok(range)
    }

    #[inline]
    fn paid_range(&self, address: u64, length: u64) -> Result<Range<usize>, Raise> {
        let range = self.range(address, length)?;
        self.context.meter.spend(length);
        Ok(range)
    }

    /// Fails unless all of a range can be accessed. For work in steps, each of which would pass by itself.
    #[inline]
    pub fn check_range(&self, address: u64, length: u64) -> Result<(), Raise> {
        self.range(address, length).map(drop)
    }

    /// The bytes at a guest address. An empty range may be anywhere.
    #[inline]
    pub fn bytes(&self, address: u64, length: u64) -> Result<&[u8], Raise> {
        Ok(&self.context.memory.all()[self.paid_range(address, length)?])
    }

    /// The same, to write.
    #[inline]
    pub fn bytes_mut(&mut self, address: u64, length: u64) -> Result<&mut [u8], Raise> {
        let range = self.paid_range(address, length)?;
        Ok(self.context.memory.for_writing(range))
    }

    /// The two ranges may overlap.
    #[inline]
    pub fn copy(&mut self, to: u64, from: u64, length: u64) -> Result<(), Raise> {
        let written = self.move_bytes(to, from, length)?;
        self.context.memory.mark_cards(&written);
        self.context.meter.spend(length / 4);
        Ok(())
    }

    /// Marks no cards and costs no fuel, like running code's own moves between frames. Gives the offsets written.
    #[inline]
    pub(crate) fn move_bytes(&mut self, to: u64, from: u64, length: u64) -> Result<Range<usize>, Raise> {
        let from = self.range(from, length)?;
        let to = self.range(to, length)?;
        self.context.memory.all_mut().copy_within(from, to.start);
        Ok(to)
    }

    #[inline]
    pub(crate) fn write_words(&mut self, address: u64, words: &[u64]) -> Result<(), Raise> {
        (address..)
            .step_by(size_of::<u64>())
            .zip(words)
            .try_for_each(|(address, &word)| self.context.memory.write(address, word))
    }

    /// What a pointer points to, aligned or not.
    #[inline(always)]
    pub fn read<T: Pod>(&self, pointer: Ptr<T>) -> Result<T, Raise> {
        self.context.memory.read(pointer.address)
    }

    /// Stores through a pointer, aligned or not.
    #[inline(always)]
    pub fn write<T: Pod>(&mut self, pointer: Ptr<T>, value: T) -> Result<(), Raise> {
        self.context.memory.write(pointer.address, value)
    }

    /// A misaligned span is a memory fault.
    #[inline]
    pub fn slice<T: Pod>(&self, span: Span<T>) -> Result<&[T], Raise> {
        let slice = self.unpaid_slice(span)?;
        self.context.meter.spend(span.size());
        Ok(slice)
    }

    /// The same at no cost: for a native that pays as it reads, since it may read little, or for long.
    #[inline]
    pub fn unpaid_slice<T: Pod>(&self, span: Span<T>) -> Result<&[T], Raise> {
        match &self.context.memory.all()[self.range(span.address, span.size())?] {
            [] => Ok(&[]),
            bytes => bytemuck::try_cast_slice(bytes).map_err(|_| Stop::MemoryFault(span.address).into()),
        }
    }

    /// The same to write, with the meter by which to pay meanwhile.
    #[inline]
    pub fn unpaid_slice_mut<T: Pod>(&mut self, span: Span<T>) -> Result<(&mut [T], &Meter), Raise> {
        let range = self.range(span.address, span.size())?;
        let slice = match self.context.memory.for_writing(range) {
            [] => &mut [],
            bytes => bytemuck::try_cast_slice_mut(bytes).map_err(|_| Stop::MemoryFault(span.address))?,
        };
        Ok((slice, &self.context.meter))
    }

    /// As [`Store::slice`], to write.
    #[inline]
    pub fn slice_mut<T: Pod>(&mut self, span: Span<T>) -> Result<&mut [T], Raise> {
        let (slice, meter) = self.unpaid_slice_mut(span)?;
        meter.spend(span.size());
        Ok(slice)
    }

    /// One span to read and another to write. If they overlap, that is a memory fault.
    pub fn slice_pair<T: Pod, U: Pod>(&mut self, from: Span<T>, to: Span<U>) -> Result<(&[T], &mut [U]), Raise> {
        let nothing_if_empty = |range: Range<usize>| if range.is_empty() { 0..0 } else { range };
        let ranges = [self.paid_range(from.address, from.size())?, self.paid_range(to.address, to.size())?]
            .map(nothing_if_empty);
        self.context.memory.mark_cards(&ranges[1]);
        let slices = self.context.memory.all_mut().get_disjoint_mut(ranges).ok();
        let slices = slices
            .and_then(|[from, to]| bytemuck::try_cast_slice(from).ok().zip(bytemuck::try_cast_slice_mut(to).ok()));
        slices.ok_or_else(|| Stop::MemoryFault(to.address).into())
    }

    /// Spans that must not overlap, at no cost: for a native that may touch little of them, and charges for its work.
    /// It must store no references in them.
    #[inline]
    pub fn unpaid_bytes<const N: usize>(&mut self, spans: [Span<u8>; N]) -> Result<[&mut [u8]; N], Raise> {
        let mut ranges = [const { 0..0 }; N];
        for (range, span) in ranges.iter_mut().zip(spans).filter(|(_, span)| span.length != 0) {
            *range = self.range(span.address, span.size())?;
        }
        let first = spans.first().map_or(0, |span| span.address);
        self.context.memory.all_mut().get_disjoint_mut(ranges).map_err(|_| Stop::MemoryFault(first).into())
    }

    /// The number of elements of an array, or of characters of a string.
    #[inline]
    pub fn length(&self, object: Ref) -> Result<u32, Raise> {
        self.context.memory.read(object.0.wrapping_add(LENGTH_OFFSET.into()))
    }

    /// The elements of a vector, or the characters of a string.
    #[inline]
    pub fn elements<T>(&self, object: Ref) -> Result<Span<T>, Raise> {
        Ok(Span::new(object.data(), self.length(object)?))
    }

    /// The elements of a vector, taken to be `T`s whatever its type says.
    #[inline]
    pub fn array<T: Pod>(&self, array: Ref) -> Result<&[T], Raise> {
        self.slice(self.elements(array)?)
    }

    /// The same, to write.
    #[inline]
    pub fn array_mut<T: Pod>(&mut self, array: Ref) -> Result<&mut [T], Raise> {
        self.slice_mut(self.elements(array)?)
    }

    /// The UTF-16 units of a string.
    #[inline]
    pub fn string(&self, string: Ref) -> Result<&[u16], Raise> {
        self.array(string)
    }

    /// The same, to fill in a new one.
    #[inline]
    pub fn string_mut(&mut self, string: Ref) -> Result<&mut [u16], Raise> {
        self.array_mut(string)
    }

    /// With U+FFFD for each lone surrogate.
    pub fn rust_string(&self, string: Ref) -> Result<String, Raise> {
        self.string(string).map(String::from_utf16_lossy)
    }

    /// The same for a name or a message, of which no more is copied than anyone could want.
    pub fn excerpt(&self, string: Ref) -> Result<String, Raise> {
        let whole = self.elements(string)?;
        self.slice(whole.part(0..whole.len().min(LONGEST_EXCERPT))).map(String::from_utf16_lossy)
    }

    /// An exception's trace, for [`crate::Program::trace_frames`].
    pub fn stored_trace(&self, exception: Ref) -> Result<&[u64], Raise> {
        match self.context.memory.read::<Ref>(exception.data())? {
            Ref::NULL => Ok(&[]),
            trace => {
                let words = self.elements(trace)?;
                self.slice(words.part(0..words.len().min(MAX_TRACE)))
            }
        }
    }
}
