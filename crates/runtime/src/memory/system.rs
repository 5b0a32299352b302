//! All that guest memory asks of the operating system and the processor. A port changes this file alone.

use memmap2::{MmapOptions, MmapRaw};
use std::ops::Range;

/// Zeroed address space, whose pages are committed as they are first written.
pub(super) struct Region(MmapRaw);

impl Region {
    /// Whether [`Region::discard`] can work. Only Linux promises that discarded pages read as zero.
    pub const CAN_DISCARD: bool = cfg!(target_os = "linux");

    pub fn reserve(length: usize) -> std::io::Result<Region> {
        Ok(Region(MmapOptions::new().len(length).no_reserve_swap().map_anon()?.into()))
    }

    pub fn start(&self) -> *mut u8 {
        self.0.as_mut_ptr()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}

#[cfg(target_os = "linux")]
impl Region {
    /// Gives pages back to the system, and says whether they now read as zero. It does nothing unless they are whole.
    pub fn discard(&mut self, range: Range<usize>) -> bool {
        let advice = memmap2::UncheckedAdvice::DontNeed;
        // The system would round a range outwards, and zero its neighbours.
        let is_boundary = |offset: usize| offset == self.len() || offset.is_multiple_of(rustix::param::page_size());
        let is_whole = range.end <= self.len() && is_boundary(range.start) && is_boundary(range.end);
        // SAFETY: the region is borrowed mutably, so nothing borrows its bytes.
        is_whole && unsafe { self.0.unchecked_advise_range(advice, range.start, range.len()).is_ok() }
    }

    /// Asks for large pages from `offset` on. It is only a hint.
    pub fn prefer_large_pages(&self, offset: usize) {
        let _ = self.0.advise_range(memmap2::Advice::HugePage, offset, self.len() - offset);
    }
}

#[cfg(not(target_os = "linux"))]
impl Region {
    pub fn discard(&mut self, _: Range<usize>) -> bool {
        false
    }

    pub fn prefer_large_pages(&self, _: usize) {}
}

/// Starts to bring an element into the cache. The index may be out of range.
#[inline(always)]
pub(crate) fn prefetch<T>(elements: &[T], index: usize) {
    let pointer = elements.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults, and every such processor has the instruction.
    unsafe {
        std::arch::x86_64::_mm_prefetch(pointer.cast(), std::arch::x86_64::_MM_HINT_T0);
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch never faults.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{0}]", in(reg) pointer, options(nostack, readonly, preserves_flags));
    }
    let _ = pointer;
}
