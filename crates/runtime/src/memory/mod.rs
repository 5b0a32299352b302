//! The sandbox: one lazily committed region that holds everything the guest can touch.
//!
//! ```text
//! address:  0          NULL_ZONE                                     NULL_ZONE + limit
//!           | no memory | statics | heap, with the guest's stacks in it | slack |
//! ```
//!
//! The table of cards and the [`Preamble`] lie just before the statics in the same mapping, where no guest address leads.

mod system;

pub(crate) use system::prefetch;

use crate::{ExceptionKind, Raise, Stop};
use bytemuck::Pod;
use cilvm_ir::{CARD_SHIFT, DIRTY_CARD, MAX_FIELD_OFFSET, NULL_ZONE};
use std::ops::Range;
use std::sync::{Mutex, PoisonError};
use system::Region;

/// As on .NET, an access below this is a null reference rather than a fault.
const NULL_PAGE: u64 = 1 << 16;
/// How many bytes may be accessed at a checked address plus a field's offset.
const SAFE_WIDTH: usize = 256;
/// How far past the limit an access can reach.
const SLACK: usize = MAX_FIELD_OFFSET as usize + SAFE_WIDTH;
/// A multiple of every system's size of page.
const PAGE: usize = 64 << 10;

/// One instance's region.
#[repr(C)]
pub struct Memory {
    /// The host address of guest address `NULL_ZONE`.
    pub base: *mut u8,
    /// Offsets below this pass the check. It follows the heap, so that a wild pointer cannot commit the rest.
    pub limit: u64,
    /// A byte for each card of the memory and of its slack. See [`cilvm_ir::Barrier`].
    pub cards: *mut u8,
    capacity: u64,
    /// `None` once it is retired.
    region: Option<Region>,
}

/// What compiled code needs most, placed so that the one register which holds the start of memory reaches it too. It is
/// current only while such code runs.
#[repr(C)]
pub struct Preamble {
    /// The station at which the code calls the runtime, and its count of fuel there. They come here because a machine
    /// register that a cold path insists on is lost to the hot path too.
    pub station: *const (),
    pub fuel: i64,
    /// The detail of its request, and then the answer.
    pub detail: u64,
    /// Set once the frames are the interpreter's. Each native frame then returns at once.
    pub has_left: bool,
    pub context: *mut (),
    /// [`Memory::cards`]
    pub cards: *mut u8,
    /// The host address beyond which compiled code makes no frame. That bounds the native stack too.
    pub end: usize,
    /// [`Memory::limit`]
    pub limit: u64,
}

/// Zeroed regions that a program's instances have left behind. Most of the cost of a new instance or a fork is the
/// kernel's, for mapping a region and faulting in its pages, and a region from here has paid that already.
#[derive(Default)]
pub(crate) struct SpareRegions(Mutex<Vec<Region>>);

impl SpareRegions {
    const MAX_COUNT: usize = 2;
    /// The bytes that each may keep committed.
    const MAX_COMMITTED: usize = 2 << 20;

    fn with<T>(&self, action: impl FnOnce(&mut Vec<Region>) -> T) -> T {
        action(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// How many cards this many bytes lie in.
fn card_count(bytes: usize) -> usize {
    bytes.div_ceil(1 << CARD_SHIFT)
}

impl Memory {
    pub(crate) fn reserve(size: u64, spares: &SpareRegions) -> std::io::Result<Memory> {
        let guest = usize::try_from(size).ok().filter(|&size| size < isize::MAX as usize);
        let guest = guest.ok_or(std::io::ErrorKind::OutOfMemory)? + SLACK;
        let cards = (card_count(guest) + size_of::<Preamble>()).next_multiple_of(PAGE);
        let region = match spares.with(|spares| spares.pop()).filter(|spare| spare.len() == cards + guest) {
            Some(spare) => spare,
            None => Region::reserve(cards + guest)?,
        };
        let base = region.start().wrapping_add(cards);
        Ok(Memory { base, limit: 0, cards: region.start(), capacity: size, region: Some(region) })
    }

    /// It may be written unless the memory is retired.
    #[inline(always)]
    pub(crate) fn preamble(&self) -> *mut Preamble {
        self.base.cast::<Preamble>().wrapping_sub(1)
    }

    /// Where in the region the guest's memory starts.
    fn guest_start(&self) -> usize {
        self.base.addr() - self.cards.addr()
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
        let is_wanted =
            Region::CAN_DISCARD && statics.len() + heap.len() <= SpareRegions::MAX_COMMITTED && spares.with(has_room);
        let reachable_end = self.limit as usize + SLACK;
        if is_wanted && self.extend_to(heap.end as u64) {
            [statics.clone(), heap.clone()].into_iter().for_each(|used| self.all_mut()[used].fill(0));
            // The cards of the statics are never read.
            let cards = card_count(heap.start)..card_count(reachable_end);
            // SAFETY: the table covers the slack.
            unsafe { self.cards.add(cards.start).write_bytes(0, cards.len()) };
        }
        let start = self.guest_start();
        self.base = std::ptr::NonNull::<u64>::dangling().as_ptr().cast();
        self.cards = self.base;
        self.limit = 0;
        self.capacity = 0;
        let Some(mut region) = self.region.take().filter(|_| is_wanted) else { return };
        // A wild pointer can have written anywhere, and the next instance must not see it.
        if region.discard(start + statics.end..start + heap.start) && region.discard(start + heap.end..region.len()) {
            spares.with(|spares| has_room(spares).then(|| spares.push(region)));
        }
    }

    /// Asks for large pages from `offset` on, which spares a growing heap most of its page faults.
    pub(crate) fn expect_growth(&self, offset: usize) {
        self.region.iter().for_each(|region| region.prefer_large_pages(self.guest_start() + offset));
    }

    /// Zeroes a range of offsets, and gives its pages back to the system if that can be done.
    pub(crate) fn release(&mut self, range: Range<usize>) {
        let start = self.guest_start();
        if !self.region.as_mut().is_some_and(|region| region.discard(start + range.start..start + range.end)) {
            self.all_mut()[range].fill(0);
        }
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

    /// The memory to read, and the cards of all of it to change.
    pub(crate) fn with_cards(&mut self) -> (&Memory, &mut [u8]) {
        // SAFETY: the table is at least this long, and nothing reaches it through a shared reference to `self`.
        let cards = unsafe { std::slice::from_raw_parts_mut(self.cards, card_count(self.limit as usize)) };
        (self, cards)
    }

    /// The write barrier, for a range of offsets.
    #[inline(always)]
    pub(crate) fn mark_cards(&mut self, range: &Range<usize>) {
        if range.is_empty() {
            return;
        }
        let cards = self.with_cards().1;
        let first = range.start >> CARD_SHIFT;
        let last = (range.end - 1) >> CARD_SHIFT;
        cards[first] = DIRTY_CARD;
        if last > first {
            cards[first + 1..=last].fill(DIRTY_CARD);
        }
    }

    /// Some bytes, whose cards are marked.
    #[inline]
    pub(crate) fn for_writing(&mut self, range: Range<usize>) -> &mut [u8] {
        self.mark_cards(&range);
        &mut self.all_mut()[range]
    }

    /// Copies whole cards' worth of bytes from another instance's memory, with the state of those cards.
    pub(crate) fn copy_from(&mut self, other: &Memory, range: Range<usize>) {
        self.all_mut()[range.clone()].copy_from_slice(&other.all()[range.clone()]);
        let cards = &mut self.with_cards().1[card_count(range.start)..card_count(range.end)];
        // SAFETY: the range has just been found in the other memory. Its cards are lent only by a method that borrows it
        // mutably, and the loan of the memory that comes with them is never copied from.
        cards.copy_from_slice(unsafe {
            std::slice::from_raw_parts(other.cards.add(card_count(range.start)), cards.len())
        });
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
        if size_of::<T>() >= size_of::<u64>() {
            self.mark_cards(&(start..start + size_of::<T>()));
        }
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

/// What an access outside memory comes to.
#[cold]
pub(crate) fn bad_address(address: u64) -> Raise {
    if address < NULL_PAGE { ExceptionKind::NullReference.into() } else { Stop::MemoryFault(address).into() }
}
