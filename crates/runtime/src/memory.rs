//! The sandbox: one lazily committed region that holds everything the guest can touch.
//!
//! ```text
//! address:  0          NULL_ZONE                                     NULL_ZONE + limit
//!           | no memory | statics | heap, with the guest's stacks in it | slack |
//! ```

use crate::{ExceptionKind, Raise, Stop};
use bytemuck::Pod;
use cilvm_ir::{MAX_FIELD_OFFSET, NULL_ZONE};
use memmap2::{MmapOptions, MmapRaw};
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

/// As on .NET, an access below this is a null reference rather than a fault.
const NULL_PAGE: u64 = 1 << 16;
/// How many bytes may be accessed at a checked address plus a field's offset.
const SAFE_WIDTH: usize = 256;

/// One instance's region.
#[repr(C)]
pub struct Memory {
    /// The host address of guest address `NULL_ZONE`.
    pub base: *mut u8,
    /// Offsets below this pass the check. It follows the heap, so that a wild pointer cannot commit the rest.
    pub limit: u64,
    capacity: u64,
    /// `None` once it is retired.
    map: Option<MmapRaw>,
}

/// Zeroed regions that a program's instances have left behind. Most of the cost of a new instance or a fork is the
/// kernel's, for mapping a region and faulting in its pages, and a region from here has paid that already.
#[derive(Default)]
pub(crate) struct SpareRegions(Mutex<Vec<MmapRaw>>);

impl SpareRegions {
    const MAX_COUNT: usize = 2;
    /// The bytes that each may keep committed.
    const MAX_COMMITTED: usize = 2 << 20;

    fn with<T>(&self, action: impl FnOnce(&mut Vec<MmapRaw>) -> T) -> T {
        action(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Memory {
    pub(crate) fn reserve(size: u64, spares: &SpareRegions) -> std::io::Result<Memory> {
        let length =
            usize::try_from(size).ok().and_then(|size| size.checked_add(MAX_FIELD_OFFSET as usize + SAFE_WIDTH));
        let length = length.ok_or(std::io::ErrorKind::OutOfMemory)?;
        let map = match spares.with(|spares| spares.pop()).filter(|spare| spare.len() == length) {
            Some(spare) => spare,
            None => MmapOptions::new().len(length).no_reserve_swap().map_anon()?.into(),
        };
        Ok(Memory { base: map.as_mut_ptr(), limit: 0, capacity: size, map: Some(map) })
    }

    /// Lets the guest reach this far. False if the region is not that large.
    pub(crate) fn extend_to(&mut self, limit: u64) -> bool {
        self.limit = if limit <= self.capacity { self.limit.max(limit) } else { self.limit };
        limit <= self.capacity
    }

    /// Empties the memory for good. If little of it was used, the region is zeroed and joins the spares.
    pub(crate) fn retire(&mut self, spares: &SpareRegions, statics_size: usize, heap: Range<usize>) {
        let statics = 0..statics_size.next_multiple_of(4 << 10).min(heap.start);
        let has_room = |spares: &mut Vec<_>| spares.len() < SpareRegions::MAX_COUNT;
        let is_wanted = cfg!(target_os = "linux")
            && statics.len() + heap.len() <= SpareRegions::MAX_COMMITTED
            && spares.with(has_room);
        if is_wanted && self.extend_to(heap.end as u64) {
            [statics.clone(), heap.clone()].into_iter().for_each(|used| self.all_mut()[used].fill(0));
        }
        self.base = std::ptr::dangling_mut();
        self.limit = 0;
        self.capacity = 0;
        // A wild pointer can have written anywhere, and the next instance must not see it.
        let is_clean = |map: &MmapRaw| discard(map, statics.end..heap.start) && discard(map, heap.end..map.len());
        if let Some(map) = self.map.take().filter(|map| is_wanted && is_clean(map)) {
            spares.with(|spares| has_room(spares).then(|| spares.push(map)));
        }
    }

    /// Asks for large pages from `offset` on, which spares a growing heap most of its page faults.
    pub(crate) fn expect_growth(&self, offset: u64) {
        #[cfg(target_os = "linux")]
        if let Some(map) = &self.map {
            let _ = map.advise_range(memmap2::Advice::HugePage, offset as usize, map.len() - offset as usize);
        }
        #[cfg(not(target_os = "linux"))]
        let _ = (offset, &self.map);
    }

    /// By offset rather than by address.
    #[inline]
    pub(crate) fn all(&self) -> &[u8] {
        // SAFETY: the mapping is this long and lives as long as `self`. Handlers write through raw pointers, but only
        // while the machine that owns `self` is borrowed mutably.
        unsafe { std::slice::from_raw_parts(self.base, self.limit as usize) }
    }

    #[inline]
    pub(crate) fn all_mut(&mut self) -> &mut [u8] {
        // SAFETY: as for `all`, and `self` is borrowed mutably.
        unsafe { std::slice::from_raw_parts_mut(self.base, self.limit as usize) }
    }

    /// The offsets of `length` bytes at a guest address. An empty range may be anywhere.
    #[inline]
    pub(crate) fn range(&self, address: u64, length: u64) -> Result<Range<usize>, Raise> {
        let start = address.wrapping_sub(NULL_ZONE);
        match start.checked_add(length) {
            Some(end) if end <= self.limit => Ok(start as usize..end as usize),
            _ if length == 0 => Ok(0..0),
            _ => Err(bad_address(address)),
        }
    }

    #[inline(always)]
    pub(crate) fn read<T: Pod>(&self, address: u64) -> Result<T, Raise> {
        let start = self.range(address, size_of::<T>() as u64)?.start;
        // SAFETY: the range is in the mapping, and any bytes make a `Pod`.
        Ok(unsafe { self.base.add(start).cast::<T>().read_unaligned() })
    }

    #[inline(always)]
    pub(crate) fn write<T: Pod>(&mut self, address: u64, value: T) -> Result<(), Raise> {
        let start = self.range(address, size_of::<T>() as u64)?.start;
        // SAFETY: the range is in the mapping, and a `Pod` has no padding.
        unsafe { self.base.add(start).cast::<T>().write_unaligned(value) };
        Ok(())
    }

    #[inline]
    pub(crate) fn address_of(&self, pointer: *const u8) -> u64 {
        (pointer.addr().wrapping_sub(self.base.addr()) as u64).wrapping_add(NULL_ZONE)
    }

    #[inline]
    pub(crate) fn pointer_to(&self, address: u64) -> *mut u8 {
        self.base.wrapping_add(address.wrapping_sub(NULL_ZONE) as usize)
    }
}

/// Gives pages back to the system, and says whether they now read as zero. Only Linux promises that.
#[cfg(target_os = "linux")]
fn discard(map: &MmapRaw, range: Range<usize>) -> bool {
    // SAFETY: the region is retired, so nothing borrows from it.
    unsafe { map.unchecked_advise_range(memmap2::UncheckedAdvice::DontNeed, range.start, range.len()).is_ok() }
}

#[cfg(not(target_os = "linux"))]
fn discard(_: &MmapRaw, _: Range<usize>) -> bool {
    false
}

/// What an access outside memory comes to.
#[cold]
pub(crate) fn bad_address(address: u64) -> Raise {
    if address < NULL_PAGE { ExceptionKind::NullReference.into() } else { Stop::MemoryFault(address).into() }
}
