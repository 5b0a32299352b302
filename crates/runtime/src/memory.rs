//! The sandbox: one lazily committed region that holds everything the guest can touch.
//!
//! ```text
//! address:  0          NULL_ZONE                                     NULL_ZONE + limit
//!           | no memory | statics | heap, with the guest's stacks in it | slack |
//! ```

use crate::ir::MAX_FIELD_OFFSET;
use crate::{ExceptionKind, Raise, Stop};
use bytemuck::Pod;
use memmap2::{MmapOptions, MmapRaw};
use std::ops::Range;

/// The address of the region's first byte. No positive `int32` reaches it, so few integers look like references to the
/// collector, and it still fits an instruction's immediate.
pub const NULL_ZONE: u64 = 1 << 31;
/// As on .NET, an access below this is a null reference rather than a fault.
const NULL_PAGE: u64 = 1 << 16;
/// How many bytes may be accessed at a checked address plus a field's offset.
pub const SAFE_WIDTH: usize = 256;

pub struct Memory {
    pub(crate) base: *mut u8,
    /// Offsets below this pass the check.
    pub(crate) limit: u64,
    map: MmapRaw,
}

impl Memory {
    pub fn reserve(size: u64) -> std::io::Result<Memory> {
        let length =
            usize::try_from(size).ok().and_then(|size| size.checked_add(MAX_FIELD_OFFSET as usize + SAFE_WIDTH));
        let length = length.ok_or(std::io::ErrorKind::OutOfMemory)?;
        let map = MmapRaw::from(MmapOptions::new().len(length).no_reserve_swap().map_anon()?);
        Ok(Memory { base: map.as_mut_ptr(), limit: size, map })
    }

    /// Asks for large pages from `offset` on, which spares a growing heap most of its page faults.
    pub fn expect_growth(&self, offset: u64) {
        #[cfg(target_os = "linux")]
        let _ = self.map.advise_range(memmap2::Advice::HugePage, offset as usize, self.map.len() - offset as usize);
        #[cfg(not(target_os = "linux"))]
        let _ = (offset, &self.map);
    }

    /// By offset rather than by address.
    #[inline]
    pub fn all(&self) -> &[u8] {
        // SAFETY: the mapping is this long and lives as long as `self`. Handlers write through raw pointers, but only
        // while the machine that owns `self` is borrowed mutably.
        unsafe { std::slice::from_raw_parts(self.base, self.limit as usize) }
    }

    #[inline]
    pub fn all_mut(&mut self) -> &mut [u8] {
        // SAFETY: as for `all`, and `self` is borrowed mutably.
        unsafe { std::slice::from_raw_parts_mut(self.base, self.limit as usize) }
    }

    /// The offsets of `length` bytes at a guest address. An empty range may be anywhere.
    #[inline]
    pub fn range(&self, address: u64, length: u64) -> Result<Range<usize>, Raise> {
        let start = address.wrapping_sub(NULL_ZONE);
        match start.checked_add(length) {
            Some(end) if end <= self.limit => Ok(start as usize..end as usize),
            _ if length == 0 => Ok(0..0),
            _ => Err(bad_address(address)),
        }
    }

    #[inline]
    pub fn read<T: Pod>(&self, address: u64) -> Result<T, Raise> {
        Ok(bytemuck::pod_read_unaligned(&self.all()[self.range(address, size_of::<T>() as u64)?]))
    }

    #[inline]
    pub fn write<T: Pod>(&mut self, address: u64, value: T) -> Result<(), Raise> {
        let range = self.range(address, size_of::<T>() as u64)?;
        self.all_mut()[range].copy_from_slice(bytemuck::bytes_of(&value));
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

#[cold]
pub fn bad_address(address: u64) -> Raise {
    if address < NULL_PAGE { ExceptionKind::NullReference.into() } else { Stop::MemoryFault(address).into() }
}
