//! Memory that holds machine code. It is written first and made executable afterwards, and is never both.

use memmap2::{Mmap, MmapMut};
use std::sync::atomic::{AtomicUsize, Ordering};
use wasmtime_internal_jit_icache_coherence::{clear_cache, pipeline_flush_mt};

const PAGE: usize = 4 << 10;
const CACHE_LINE: usize = 64;

/// One piece of machine code.
pub struct Executable {
    map: Mmap,
    start: usize,
}

impl Executable {
    /// Fails if the system refuses executable memory.
    pub fn new(code: &[u8]) -> std::io::Result<Executable> {
        let size = code.len().next_multiple_of(PAGE);
        let start = staggered(size - code.len());
        let mut map = MmapMut::map_anon(size)?;
        map[start..][..code.len()].copy_from_slice(code);
        // On AArch64, a core could otherwise run what it has fetched from these addresses before.
        // SAFETY: the range is that of the map.
        unsafe { clear_cache(map.as_ptr().cast(), size) }.map_err(std::io::Error::other)?;
        let map = map.make_exec()?;
        pipeline_flush_mt().map_err(std::io::Error::other)?;
        Ok(Executable { map, start })
    }

    pub fn start(&self) -> *const u8 {
        self.map[self.start..].as_ptr()
    }

    /// The bytes that it takes.
    pub fn size(&self) -> usize {
        self.map.len()
    }
}

/// Where in its pages a piece starts. If all started at the first byte, they would compete for a few lines of the cache.
fn staggered(spare: usize) -> usize {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    const STRIDE: usize = 23;
    COUNT.fetch_add(STRIDE, Ordering::Relaxed) % (spare / CACHE_LINE + 1) * CACHE_LINE
}
